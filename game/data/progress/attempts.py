"""The log of attempts at puzzles. It is only ever added to, and all else about practice is worked out from it."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, get_args

from game.core.errors import quoted
from game.core.messages import N_, _, ngettext
from game.core.practice import Outcome
from game.data.days import is_day
from game.data.store import validation
from game.data.store.database import Change
from game.data.store.logs import LongLog
from game.data.store.storage import Storage
from game.data.store.validation import Damaged

Kind = Literal["set", "return", "sprint", "played", "refused", "overlooked", "missed"]
TOTALS = "totals"  # The shelf of what has been worked out from the log.
_LONGEST_TEXT = 200
_HARDEST = 10_000


class Attempt(NamedTuple):
    id: str  # The same on every device, so that nothing counts twice.
    owner: str  # A player's id.
    time: int
    day: str
    subject: str
    kind: Kind
    position: str  # A query.
    right: bool
    difficulty: int
    skills: str  # Tags, with spaces between.
    run: str = ""  # The set, the Sprint or the game that it was part of.
    outcome: Outcome | Literal[""] = ""  # Only for a puzzle with a sum to work out. Release 1.1 did not record it.

    @property
    def key(self) -> str:
        return f"{self.owner}/{self.id}"

    @property
    def overlooked(self) -> bool:
        """Whether its sum was right, though there was a better one."""
        return self.outcome in ("good", "worse")


_SHAPE = (str, str, int, str, str, str, str, bool, int, str, str, str)
_KINDS = get_args(Kind)
_OUTCOMES = ("", *get_args(Outcome))


def from_json(value: object) -> Attempt:
    """A list of the fields, which may lack the last. A position is checked only if it is ever set again."""
    if not (isinstance(value, list) and len(value) in (len(_SHAPE) - 1, len(_SHAPE))):
        raise Damaged(_("It is not a list of a try’s fields."))
    fields: list[Any] = [int(field) if type(field) is float and field.is_integer() else field for field in value]
    attempt = Attempt(*fields)
    if tuple(map(type, attempt)) != _SHAPE:
        for name, kind in zip(Attempt._fields, _SHAPE, strict=True):
            validation.field(attempt._asdict(), name, kind)
    if name := _unsound_field(attempt):
        raise Damaged(_("Its “{name}” can’t be {value}.", name=name, value=quoted(str(getattr(attempt, name)))))
    return attempt


def _unsound_field(attempt: Attempt) -> str:
    words = attempt.position + attempt.skills + attempt.run
    sound = {
        "id": validation.is_tag(attempt.id),
        "owner": validation.is_tag(attempt.owner),
        "time": 0 <= attempt.time <= validation.LAST_MOMENT,
        "day": is_day(attempt.day),
        "subject": validation.is_tag(attempt.subject),
        "kind": attempt.kind in _KINDS,
        "outcome": attempt.outcome in _OUTCOMES,
        "difficulty": abs(attempt.difficulty) <= _HARDEST,
        "run": attempt.run.isascii() and len(attempt.run) <= _LONGEST_TEXT,
        "skills": attempt.skills.isascii() and len(attempt.skills) <= _LONGEST_TEXT,
        "position": attempt.position.isascii() and len(words) <= 3 * _LONGEST_TEXT,
    }
    return "" if all(sound.values()) else min(sound, key=sound.__getitem__)


class _Attempts(LongLog[Attempt]):
    async def derived_changes(self, data: Storage, entries: Mapping[str, Attempt | None]) -> Iterable[Change]:
        return [Change(TOTALS, key, None) for key in await data.database.keys(TOTALS)]

    def checked(self, key: str, value: Attempt) -> Attempt:
        if key != value.key:
            raise Damaged(_("Its “{name}” can’t be {value}.", name="key", value=quoted(key)))
        return value


ATTEMPTS = _Attempts(
    "attempts",
    lambda fields: from_json(fields.get("attempt")),
    lambda attempt: {"attempt": attempt if attempt.outcome else attempt[:-1]},
    what=N_("A practice try"),
    counted=lambda count: ngettext("{n} practice try", "{n} practice tries", count),
    per_player=True,
    if_refused="warn",
)
