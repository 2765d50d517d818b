"""Damaged data is set aside, never deleted, so that it can still be exported and mended."""

from collections.abc import Mapping
from typing import NamedTuple

from game.club import reading
from game.club.store import Store
from game.table.errors import TableError
from game.table.messages import N_, _

PREFIX = "aside/"

# What was damaged is stored in English, and translated as it is shown.
IN_PROGRESS, FINISHED, PLAYERS = N_("A game in progress"), N_("A finished game"), N_("The list of players")
ATTEMPT, CONTEST = N_("A practice attempt"), N_("A class contest")
_ITSELF = N_("A set-aside record")


class SetAside(NamedTuple):
    what: str
    why: str
    data: Mapping[str, str]  # The stored values, by key, exactly as they were found.

    @property
    def key(self) -> str:
        return PREFIX + reading.fingerprint(reading.spell(sorted(self.data.items())))


def put(store: Store, item: SetAside) -> bool:
    """Keep a copy. Only if this returns True may the original go."""
    return store.keep(item.key, reading.spell(item._asdict()))


def from_json(value: object) -> SetAside:
    item = reading.as_object(value)
    data = reading.field(item, "data", dict)
    if not all(isinstance(text, str) for text in data.values()):
        raise reading.Damaged(_("Its “data” should hold only text."))
    return SetAside(reading.field(item, "what", str), reading.field(item, "why", str), data)


def everything(store: Store) -> dict[str, SetAside]:
    found = {}
    for key in store.keys(PREFIX):
        text = store.get(key) or ""
        try:
            found[key] = from_json(reading.parse(text))
        except TableError as error:
            found[key] = SetAside(_ITSELF, str(error), {key: text})
    return found
