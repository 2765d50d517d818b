"""Settings of this device that change no rule. A route may override them until the page is closed."""

from collections.abc import Mapping

from game.core.display_options import LANGUAGE, OPTIONS
from game.core.errors import BadOption
from game.core.options import Value, serialize
from game.data.device_data import DeviceData
from game.data.store.documents import settings

PREFERENCES = settings("preference")  # The loader reads "theme", "size" and "lang" too, before Python starts.


def read(fields: Mapping[str, str]) -> dict[str, Value]:
    return {name: OPTIONS[name].read(text) for name, text in fields.items() if name != LANGUAGE}


class Preferences:
    def __init__(self, data: DeviceData, *, silent: bool) -> None:
        self._data = data
        self._silent = silent
        self.forget()

    def forget(self) -> None:
        """Discard the cached values, so that they are read from storage again, as after an import."""
        self._values: dict[str, Value] = {"sound": False, "speech": False} if self._silent else {}

    def __getitem__(self, name: str) -> Value:
        if name not in self._values:
            try:
                self._values[name] = OPTIONS[name].read(PREFERENCES.get(self._data, name) or "")
            except BadOption:
                self._values[name] = OPTIONS[name].default
        return self._values[name]

    def override(self, fields: Mapping[str, str]) -> None:
        self._values |= read(fields)

    def choose(self, name: str, text: str) -> None:
        self.override({name: text})
        PREFERENCES.put(self._data, name, serialize(self[name]))
