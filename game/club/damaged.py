"""Damaged data is set aside, never deleted, so that it can still be exported and mended."""

from collections.abc import Mapping
from typing import NamedTuple

from game.club import reading
from game.club.record import fingerprint
from game.club.store import Store
from game.table.errors import TableError

PREFIX = "aside/"


class SetAside(NamedTuple):
    what: str
    why: str
    data: Mapping[str, str]  # The stored values, by key, exactly as they were found.

    @property
    def key(self) -> str:
        return PREFIX + fingerprint(reading.spell(sorted(self.data.items())))


def put(store: Store, item: SetAside) -> bool:
    """Keep a copy. Only if this returns True may the original go."""
    if store.set(item.key, reading.spell(item._asdict())):
        return True
    store.remove(item.key)
    return False


def from_json(value: object) -> SetAside:
    item = reading.as_object(value)
    data = reading.field(item, "data", dict)
    if not all(isinstance(text, str) for text in data.values()):
        raise reading.Damaged("Its “data” should hold only text.")
    return SetAside(reading.field(item, "what", str), reading.field(item, "why", str), data)


def listed(store: Store) -> dict[str, SetAside]:
    found = {}
    for key in store.keys(PREFIX):
        text = store.get(key) or ""
        try:
            found[key] = from_json(reading.parse(text))
        except TableError as error:
            found[key] = SetAside("A set-aside record", str(error), {key: text})
    return found
