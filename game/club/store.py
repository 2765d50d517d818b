"""A key-value store that never fails its user: what the device won't take waits in memory."""

from collections.abc import Callable
from typing import Protocol


class Backing(Protocol):
    """The device's own storage."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> bool:
        """False if it was refused."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class Store:
    """Writes reach the backing in the order they were made, so a full device holds an earlier game, never a torn one.

    Keys are paths. Those that agree in their first two parts belong to one thing, such as one saved game.
    """

    def __init__(self, backing: Backing, on_refusal: Callable[[], None] = lambda: None) -> None:
        self._backing = backing
        self._on_refusal = on_refusal
        self._waiting: dict[str, tuple[str, str | None]] = {}  # The new value, and the stored one that it replaces.

    def get(self, key: str) -> str | None:
        self._yield_to_other_tabs()
        return self._waiting[key][0] if key in self._waiting else self._backing.get(key)

    def set(self, key: str, value: str) -> bool:
        """Store a value, and say whether it will outlast the page."""
        self._yield_to_other_tabs()
        if not self._waiting and self._backing.set(key, value):
            return True
        self._waiting[key] = value, self._backing.get(key)
        for waiting, (text, _) in list(self._waiting.items()):
            if not self._backing.set(waiting, text):
                self._on_refusal()
                return False
            del self._waiting[waiting]
        return True

    def remove(self, key: str) -> None:
        self._waiting.pop(key, None)
        self._backing.remove(key)

    def keys(self, prefix: str = "") -> list[str]:
        return sorted(key for key in {*self._backing.keys(), *self._waiting} if key.startswith(prefix))

    def _yield_to_other_tabs(self) -> None:
        """What another tab has stored meanwhile wins over what waits here."""
        if self._waiting:
            lost = [key.split("/")[:2] for key, (_, was) in self._waiting.items() if self._backing.get(key) != was]
            self._waiting = {key: pair for key, pair in self._waiting.items() if key.split("/")[:2] not in lost}
