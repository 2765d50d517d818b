"""Logs: entries that are each stored once, under a key of their own, and never changed."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from game.core.messages import N_, _
from game.data.pacing import paced
from game.data.store.database import Change, Unavailable
from game.data.store.key_value import NotSaved
from game.data.store.kinds import Added, Kind
from game.data.store.storage import Storage
from game.data.store.validation import Damaged, TooNew

T = TypeVar("T")
R = TypeVar("R")

_BATCH = 500  # Entries added in one write to the database, during which the page can't answer.


class Log(Kind[T]):
    """A log in the key-value store, where other tabs hear of each entry. A `per_player` key is ``<player>/<id>``."""

    async def append(self, data: Storage, entries: Mapping[str, T]) -> None:
        """Store entries that are not in the log yet. Raises `NotSaved` unless the kind may wait."""
        for key, value in entries.items():
            self.append_to_store(data, key, value)

    def append_to_store(self, data: Storage, key: str, value: T) -> None:
        write = data.store.set if self.if_refused == "raise" else data.store.set_or_wait
        write(f"{self.name}/{key}", self.dumps(value))

    async def keys(self, data: Storage, prefix: str = "") -> list[str]:
        return [key.partition("/")[2] for key in data.store.keys(f"{self.name}/{prefix}")]

    async def texts(self, data: Storage, prefix: str = "") -> dict[str, str]:
        pairs = await paced((key, self.text_in_store(data, key)) for key in await self.keys(data, prefix))
        return {key: text for key, text in pairs if text is not None}  # Another tab may have deleted one meanwhile.

    def text_in_store(self, data: Storage, key: str) -> str | None:
        return data.store.get(f"{self.name}/{key}")

    def in_store(self, data: Storage, prefix: str = "") -> dict[str, str]:
        return {key.partition("/")[2]: data.store.get(key) or "" for key in data.store.keys(f"{self.name}/{prefix}")}

    async def read(self, data: Storage, prefix: str = "") -> dict[str, T]:
        """The entries whose keys begin with `prefix`. A damaged one is set aside, and costs no other."""
        return await self.parsed(data, await self.texts(data, prefix))

    async def parsed(self, data: Storage, texts: Mapping[str, str]) -> dict[str, T]:
        return await self.read_with(data, texts, lambda _key, value: value)

    async def read_with(self, data: Storage, texts: Mapping[str, str], step: Callable[[str, T], R]) -> dict[str, R]:
        """What `step` makes of each key and entry. If it raises `Damaged`, as `checked` may, the entry is set aside."""
        found = {}
        unreadable = {}

        def parse(key: str) -> None:
            try:
                found[key] = step(key, self.loads(texts[key]))
            except (Damaged, TooNew) as error:
                unreadable[key] = error

        await paced(map(parse, texts))
        for key, error in unreadable.items():
            await self.set_aside(data, key, texts[key], error)
        return found

    async def set_aside(self, data: Storage, key: str, text: str, error: Damaged | TooNew) -> None:
        if data.set_aside(self.what, error, {key: text}):
            with suppress(Unavailable):
                await self.delete(data, [key])

    async def count(self, data: Storage) -> int:
        return len(await self.keys(data))

    async def add(self, data: Storage, arrived: Mapping[str, T]) -> Added:
        """An entry that is here already stays as it is, unless it is damaged."""
        offered = {self._identity(key): key for key in arrived}
        here = {key: text for key, text in (await self.texts(data)).items() if self._identity(key) in offered}

        def check(key: str, ours: T) -> T:
            return ours if ours == arrived.get(key) else self.checked(key, ours)  # What arrives has been checked.

        sound = await self.read_with(data, here, check)
        known = {self._identity(key) for key in here if key in sound or self._is_too_new(here[key])}
        return await self._add_new(data, {key: arrived[key] for each, key in offered.items() if each not in known})

    def _is_too_new(self, text: str) -> bool:
        try:
            self.loads(text)
        except (Damaged, TooNew) as error:
            return isinstance(error, TooNew)
        return False

    def _identity(self, key: str) -> str:
        """An entry counts once, whichever player each copy of it is filed under."""
        return key.partition("/")[2] if self.per_player else key

    async def _add_new(self, data: Storage, entries: Mapping[str, T]) -> Added:
        added = Added([], [])

        def add_one(key: str) -> None:
            try:
                data.store.set(f"{self.name}/{key}", self.dumps(entries[key]))
                added.kept.append(key)
            except NotSaved:
                added.refused.append(key)

        await paced(map(add_one, entries))
        return added

    async def delete(self, data: Storage, keys: Collection[str]) -> None:
        for key in keys:
            data.store.remove(f"{self.name}/{key}")


class LongLog(Log[T]):
    """A log that may grow large. It is a shelf of the database, and entries wait in the store while that is away."""

    away_text = N_("Your earlier games can't be shown. {why}")

    async def derived_changes(self, data: Storage, entries: Mapping[str, T | None]) -> Iterable[Change]:
        """What else must change in the database when these entries are added, or deleted if they are None."""
        return ()

    def hold(self, data: Storage, entries: Mapping[str, T]) -> list[str]:
        """Copy entries to the store at once, where they outlive a page that is closed before `append` has ended.

        Returns the keys that were copied. `append` removes the copies.
        """
        held = []
        for key, value in entries.items():
            if self.text_in_store(data, key) is None:
                with suppress(NotSaved):  # The database may yet have room.
                    data.store.set(f"{self.name}/{key}", self.dumps(value))
                    held.append(key)
        return held

    def release(self, data: Storage, keys: Iterable[str]) -> None:
        """Remove the store's copies of entries that the database has."""
        for key in keys:
            data.store.remove(f"{self.name}/{key}")

    async def append(self, data: Storage, entries: Mapping[str, T], derived: Iterable[Change] | None = None) -> None:
        """`derived`, if given, is written instead of `derived_changes`."""
        try:
            await self._write_to_database(data, entries, derived)
        except Unavailable:
            await super().append(data, entries)
        else:
            self.release(data, entries)

    async def keys(self, data: Storage, prefix: str = "", held: Collection[str] = ()) -> list[str]:
        """Those that are `held` are left out unless the database has them."""
        keys = [key for key in await super().keys(data, prefix) if key not in held]
        with suppress(Unavailable):
            keys += await data.database.keys(self.name, prefix)
        return sorted(set(keys))

    async def texts(self, data: Storage, prefix: str = "") -> dict[str, str]:
        return self.in_store(data, prefix) | await read_shelf(data, self.name, prefix, self.away_text)

    async def move_to_database(self, data: Storage, held: Collection[str] = ()) -> None:
        """Move the entries that wait in the store, except those `held`, if the database will now take them."""
        if waiting := {key: text for key, text in self.in_store(data).items() if key not in held}:
            entries = await self.parsed(data, waiting)
            with suppress(Unavailable):
                known = set(await data.database.keys(self.name))
                await self._write_to_database(data, {key: entries[key] for key in entries if key not in known})
                self.release(data, entries)

    async def _add_new(self, data: Storage, entries: Mapping[str, T]) -> Added:
        keys = list(entries)
        for start in range(0, len(keys), _BATCH):
            try:
                await self._write_to_database(data, {key: entries[key] for key in keys[start : start + _BATCH]})
            except Unavailable:
                rest = await super()._add_new(data, {key: entries[key] for key in keys[start:]})
                return Added(keys[:start] + rest.kept, rest.refused)
        return Added(keys, [])

    async def delete(self, data: Storage, keys: Collection[str]) -> None:
        await super().delete(data, keys)
        try:
            await self._write_to_database(data, dict.fromkeys(keys))
        except Unavailable as error:
            if str(error):
                raise

    async def _write_to_database(
        self, data: Storage, entries: Mapping[str, T | None], derived: Iterable[Change] | None = None
    ) -> None:
        if entries:
            changes = await paced(
                Change(self.name, key, None if value is None else self.dumps(value)) for key, value in entries.items()
            )
            changes += await self.derived_changes(data, entries) if derived is None else derived
            await data.database.write(changes)


async def read_shelf(data: Storage, shelf: str, prefix: str = "", away_text: str = LongLog.away_text) -> dict[str, str]:
    """A shelf's texts. If the database is away there are none, and the player is told."""
    try:
        return await data.database.read(shelf, prefix)
    except Unavailable as error:
        if str(error):
            data.tell(_(away_text, why=error))
        return {}
