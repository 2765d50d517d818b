"""localStorage under our own prefix. Where the browser refuses it or it is full, memory stands in."""

from typing import Any

from js import window
from pyodide.ffi import JsException

PREFIX = "table-twelve:"  # Other sites may share this origin.


class Storage:
    def __init__(self) -> None:
        self._unsaved: dict[str, str] = {}
        self._real: Any = None
        try:
            self._real = window.localStorage or None
        except JsException:
            return

    def get(self, key: str) -> str | None:
        if key in self._unsaved or self._real is None:
            return self._unsaved.get(key)
        value = self._real.getItem(PREFIX + key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> bool:
        """Store a value. False means that it will last only as long as this page."""
        if self._real is not None:
            try:
                self._real.setItem(PREFIX + key, value)
            except JsException:
                pass
            else:
                self._unsaved.pop(key, None)
                return True
        self._unsaved[key] = value
        return False

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if self._real is not None:
            self._real.removeItem(PREFIX + key)

    def keys(self) -> list[str]:
        stored = [] if self._real is None else window.Object.keys(self._real).to_py()
        return sorted({key.removeprefix(PREFIX) for key in stored if key.startswith(PREFIX)} | self._unsaved.keys())
