"""The log of attempts at puzzles. It is only ever added to, and all else about practice is worked out from it."""

from typing import Any, Literal, NamedTuple, get_args

from game.club import reading
from game.club.days import is_day
from game.club.reading import Damaged
from game.table.messages import _

Kind = Literal["set", "return", "sprint", "played", "refused", "missed"]
NOBODY = "-"  # The owner of what is done on a device with no profiles.
_LONGEST_TEXT = 200
_HARDEST = 10_000


class Attempt(NamedTuple):
    id: str  # The same on every device, so that nothing counts twice.
    owner: str  # A profile's id, or NOBODY.
    time: int
    day: str
    subject: str
    kind: Kind
    position: str  # A query.
    right: bool
    difficulty: int
    skills: str  # Tags, with spaces between.
    run: str = ""  # The set, the Sprint or the game that it was part of.

    @property
    def key(self) -> str:
        return f"{self.owner}/{self.id}"


_SHAPE = (str, str, int, str, str, str, str, bool, int, str, str)
_KINDS = get_args(Kind)


def from_json(value: object) -> Attempt:
    """A list of the fields. A position is checked only if it is ever set again."""
    if isinstance(value, list):
        fields: list[Any] = [int(field) if type(field) is float and field.is_integer() else field for field in value]
        if tuple(map(type, fields)) == _SHAPE and _is_sound(attempt := Attempt(*fields)):
            return attempt
    raise Damaged(_("It is not a list of an attempt’s eleven fields, each of the right kind."))


def _is_sound(attempt: Attempt) -> bool:
    words = attempt.position + attempt.skills + attempt.run
    return (
        all(map(reading.is_tag, (attempt.id, attempt.owner, attempt.subject)))
        and attempt.kind in _KINDS
        and 0 <= attempt.time <= reading.LAST_MOMENT
        and abs(attempt.difficulty) <= _HARDEST
        and is_day(attempt.day)
        and len(words) <= 3 * _LONGEST_TEXT
        and words.isascii()
    )


def dumps(attempt: Attempt) -> str:
    return reading.spell(attempt)


def loads(text: str) -> Attempt | None:
    """None if it is damaged. It stays where it is, and is exported as set aside."""
    try:
        return from_json(reading.parse(text))
    except Damaged:
        return None
