"""Documents: values in the key-value store that are read, changed and written back."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import reduce
from typing import Generic, TypeVar

from game.core.messages import N_
from game.data.pacing import paced
from game.data.store import validation
from game.data.store.key_value import NotSaved, Store, WatchedKey
from game.data.store.kinds import Added, Kind
from game.data.store.storage import SET_ASIDE, SetAside, Storage, read_set_aside
from game.data.store.validation import Damaged, TooNew

T = TypeVar("T")


class Documents(Kind[T]):
    """A kind of document. Each has a name, and a `per_player` one has a player too: by default, the player now."""

    def open(self, data: Storage, name: str, player: str = "") -> "Document[T]":
        keys = [f"{each}/{name}" for each in data.ids_of(player)] if self.per_player else [name]
        return Document(self, data, keys)

    def at(self, data: Storage, key: str, ids_of: Callable[[str], Sequence[str]]) -> "Document[T]":
        """The document with one of the `keys`, which for a `per_player` kind are ``<player>/<name>``."""
        player, _slash, name = key.partition("/")
        return Document(self, data, [f"{each}/{name}" for each in ids_of(player)] if self.per_player else [key])

    def get(self, data: Storage, name: str, player: str = "") -> T | None:
        return self.open(data, name, player).value

    def put(self, data: Storage, name: str, value: T, player: str = "") -> None:
        """Replace whatever is stored. To change what was read earlier, keep the `Document` and call its `write`."""
        self.open(data, name, player).write(value)

    def keys(self, data: Storage, prefix: str = "") -> list[str]:
        return [key.partition("/")[2] for key in self.store_in(data).keys(f"{self.name}/{prefix}")]

    def is_saved(self, data: Storage, key: str) -> bool:
        """False while the document is waiting in memory for the device to take it."""
        return f"{self.name}/{key}" not in self.store_in(data).unsaved()

    def store_in(self, data: Storage) -> Store:
        return data.quiet_store if self.if_refused == "wait" else data.store

    async def texts(self, data: Storage) -> dict[str, str]:
        return {key: self.store_in(data).get(f"{self.name}/{key}") or "" for key in self.keys(data)}

    async def add(self, data: Storage, arrived: Mapping[str, T]) -> Added:
        clashes: list[str] = []
        added = Added([], [], clashes)
        ids_of = data.id_lookup()

        def add_one(key: str) -> None:
            document = self.at(data, key, ids_of)
            ours = document.value
            value = arrived[key] if ours is None else self.combine(ours, arrived[key])
            if value != ours:
                try:
                    document.write(value, may_wait=False)
                    added.kept.append(key)
                except (NotSaved, Damaged, TooNew):
                    added.refused.append(key)
            elif clash := self.clash(value, arrived[key]):
                clashes.append(clash)

        await paced(map(add_one, arrived))
        return added

    async def delete(self, data: Storage, keys: Collection[str]) -> None:
        for key in keys:
            self.store_in(data).remove(f"{self.name}/{key}")


class Document(Generic[T]):
    """One tab's view of a document. Its `value` is None if there is none, or if it can't be read.

    Players who were merged may each have had a copy. Those are combined, and the next write leaves only one.
    """

    def __init__(self, kind: Documents[T], data: Storage, keys: list[str]) -> None:
        self._kind = kind
        self._data = data
        self.error: Damaged | TooNew | None = None  # Why what is stored can be neither read nor replaced.
        self._copies = [WatchedKey(kind.store_in(data), f"{kind.name}/{key}") for key in keys]
        values = [value for value in map(self._read, self._copies) if value is not None]
        self.value = reduce(kind.combine, values) if values else None

    def _read(self, copy: WatchedKey) -> T | None:
        if copy.text is None:
            return None
        try:
            return self._kind.loads(copy.text)
        except (Damaged, TooNew) as error:
            if not self._kind.what:
                self.error = error if isinstance(error, TooNew) else None
            elif self._data.set_aside(self._kind.what, error, {copy.key: copy.text}):
                copy.remove()
            else:
                self.error = error
        return None

    @property
    def is_stale(self) -> bool:
        """Whether another tab has written it since this one last read or wrote it."""
        return self._copies[0].is_stale

    def write(self, value: T, *, may_wait: bool = True) -> None:
        """Raises `Stale` if another tab has written it, and `NotSaved` unless both the kind and the caller may wait."""
        if self.error:
            if may_wait and self._kind.if_refused == "wait":
                return
            raise self.error
        own, *merged = self._copies
        own.write(self._kind.dumps(value), may_wait=may_wait and self._kind.if_refused != "raise")
        self.value = value
        if own.key not in self._kind.store_in(self._data).unsaved():
            for copy in merged:
                copy.remove()

    def delete(self) -> None:
        for copy in self._copies:
            copy.remove()
        self.value = None


def settings(
    name: str,
    *,
    per_player: bool = False,
    exported: bool = True,
    combine: Callable[[str, str], str] = lambda ours, _theirs: ours,
) -> Documents[str]:
    """Declare short texts that cost little to lose: nobody is told if one is damaged, or has to wait in memory."""
    return Documents(
        name,
        lambda fields: validation.field(fields, "text", str),
        lambda text: {"text": text},
        per_player=per_player,
        exported=exported,
        if_refused="wait",
        combine=combine,
    )


SET_ASIDE_RECORDS = Documents(SET_ASIDE, read_set_aside, SetAside._asdict, what=N_("A set-aside record"))
