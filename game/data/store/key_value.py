"""The key-value store, and the check that keeps one tab from overwriting another's work."""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Protocol

from game.core.errors import TableError
from game.core.messages import _


class NotSaved(TableError):
    def __init__(self) -> None:
        super().__init__(_("That was not saved: this browser's storage is blocked or full."))


class Stale(TableError):
    def __init__(self) -> None:
        super().__init__(_("This game has moved on in another tab. Here is where it stands now."))


class Backing(Protocol):
    """The device's own storage."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> bool:
        """False if it was refused."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class Store:
    """Keys are paths. Those that agree in their first two parts belong to one thing, such as one saved game."""

    def __init__(self, backing: Backing, on_refusal: Callable[[], None] = lambda: None) -> None:
        self._backing = backing
        self._on_refusal = on_refusal
        # The new value, which is None for a removal, and the stored one that it replaces.
        self._waiting: dict[str, tuple[str | None, str | None]] = {}
        self._index: list[str] | None = None

    @contextmanager
    def indexed(self) -> Iterator[None]:
        """Cache the list of the device's keys, for work that reads many of them. Never `await` inside this block."""
        outer = self._index
        self._index = self.keys() if self._index is None else self._index
        try:
            yield
        finally:
            self._index = outer

    def unsaved(self) -> list[str]:
        """The keys whose values are only in memory, and will be lost when the page closes."""
        return list(self._waiting)

    def get(self, key: str) -> str | None:
        self._drop_overwritten()
        return self._waiting[key][0] if key in self._waiting else self._backing.get(key)

    def set(self, key: str, value: str) -> None:
        """Store a value on the device, or raise `NotSaved` and change nothing."""
        if not self._backing.set(key, value):
            raise NotSaved
        self._waiting.pop(key, None)
        self._add_to_index(key)

    def set_or_wait(self, key: str, value: str) -> None:
        """Store a value. If the device refuses it, it waits in memory, and is tried again with each later one.

        Such values reach the device in order, so it holds an earlier state of a game, never a partial one.
        """
        self._drop_overwritten()
        self._add_to_index(key)
        if self._waiting or not self._backing.set(key, value):
            self._waiting[key] = value, self._backing.get(key)
            self.retry()

    def retry(self) -> None:
        """Write the values that are waiting in memory, for as long as the device takes them."""
        self._drop_overwritten()
        for key, (text, _was) in list(self._waiting.items()):
            if text is None:
                self._backing.remove(key)
            elif not self._backing.set(key, text):
                self._on_refusal()
                return
            del self._waiting[key]

    def on_device(self, keys: Iterable[str]) -> dict[str, str]:
        """What these keys would hold after a reload."""
        return {key: text for key in keys if (text := self._backing.get(key)) is not None}

    def keep_until_saved(self, removed: Mapping[str, str]) -> None:
        """Put removed values back on the device, unseen by this tab, until all that is waiting has been written."""
        for key, text in removed.items():
            if self._backing.get(key) is None:
                if not self._backing.set(key, text):
                    return
                self._waiting[key] = None, text

    def remove(self, key: str) -> None:
        if self._index is not None and key in self.keys(key):
            del self._index[bisect_left(self._index, key)]
        self._waiting.pop(key, None)
        self._backing.remove(key)

    def keys(self, prefix: str = "") -> list[str]:
        if self._index is not None:
            return self._index[bisect_left(self._index, prefix) : bisect_left(self._index, prefix + "\U0010ffff")]
        keys = {*self._backing.keys(), *self._waiting}
        return sorted(key for key in keys if key.startswith(prefix) and not self._awaits_removal(key))

    def _awaits_removal(self, key: str) -> bool:
        return key in self._waiting and self._waiting[key][0] is None

    def _add_to_index(self, key: str) -> None:
        if self._index is not None and key not in self.keys(key):
            insort(self._index, key)

    def _drop_overwritten(self) -> None:
        """Drop the values waiting in memory whose keys another tab has written since."""
        if self._waiting:
            lost = [key.split("/")[:2] for key, (_text, was) in self._waiting.items() if self._backing.get(key) != was]
            self._waiting = {key: pair for key, pair in self._waiting.items() if key.split("/")[:2] not in lost}


class WatchedKey:
    """One key, and the `text` that this tab last read from it or wrote to it."""

    def __init__(self, store: Store, key: str) -> None:
        self._store = store
        self.key = key
        self.text = store.get(key)

    @property
    def is_stale(self) -> bool:
        """Whether another tab has changed it since."""
        return self._store.get(self.key) != self.text

    def write(self, text: str, *, may_wait: bool) -> None:
        if self.is_stale:
            raise Stale
        if may_wait:
            self._store.set_or_wait(self.key, text)
        else:
            self._store.set(self.key, text)
        self.text = text

    def remove(self) -> None:
        self._store.remove(self.key)
        self.text = None
