"""One player's progress at one subject, worked out from their log of attempts.

The rating is Elo's, used as Maths Garden uses it (Klinkenberg, Straatemeier and van der Maas, 2011): it moves fast at
first, and puzzles are chosen that it expects to be solved three times in four. A right sum that
overlooks a better one leaves the rating alone or, where only the best is accepted, costs half as much as a wrong sum.
"""

import json
import zlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from math import log10
from typing import NamedTuple

from game.data import days
from game.data.progress.attempts import Attempt
from game.data.store import validation

AIM = 0.75
EASIER_BY = 400 * log10(AIM / (1 - AIM))
SETTLED = 20  # A rating is only a guess until this many puzzles have been rated.
ENOUGH = 3  # A skill is not judged until it has this many attempts.
RIGHT_TWICE = 2
LOWEST = 100  # The lowest rating. A player gets the easiest puzzles well above it.
SHORTEST_WAIT = 600_000  # Milliseconds before a mistake comes back.
_DAYS_TO_WAIT = (0, 1, 3, 7, 14, 30)  # Calendar days, indexed by how often the mistake has come back.
_MOST_RETURNS = 60
_REMEMBERED = 10  # How many of a skill's latest attempts are kept.
_MOST_POINTS = 80
_MOST_SPRINTS = 30
_WEAK = 0.8
_WEIGHTS: dict[str, float] = {"good": 0, "worse": 0.5}  # How far an outcome moves the rating, if not in full.
_VERSION = 4  # Raise it whenever `add` changes, and every stored total is worked out afresh.


Marks = dict[str, str]  # By skill: a 1 or a 0 for each attempt, the latest last.


class Return(NamedTuple):
    """A mistake that is waiting to be set again."""

    time: int  # When it was last attempted.
    day: int  # The number of that attempt's date.
    made: int = 0  # How often it has come back.
    rights: int = 0

    @property
    def due_day(self) -> int:
        return self.day + _DAYS_TO_WAIT[min(self.made, len(_DAYS_TO_WAIT) - 1)]

    def is_due(self, now: int, today: int) -> bool:
        """One that is dated after today was made under a wrong clock, and does not wait for that date."""
        return today < self.day or (today >= self.due_day and now >= self.time + SHORTEST_WAIT)


class Score(NamedTuple):
    """A skill's latest attempts."""

    right: int
    tries: int

    @property
    def share(self) -> float | None:
        """None while there is too little to judge by."""
        return self.right / self.tries if self.tries >= ENOUGH else None


@dataclass
class Progress:
    rating: float = 0
    rated: int = 0
    stride: int = 1  # How many rated puzzles each point of the curve stands for.
    curve: list[tuple[int, str, int]] = field(default_factory=list)  # How many were rated by then, the day, the rating.
    sums: Marks = field(default_factory=dict)  # Whether each sum that used the skill was right.
    finds: Marks = field(default_factory=dict)  # Whether each best answer that needed the skill was found.
    returns: dict[str, Return] = field(default_factory=dict)  # By position.
    sprints: dict[str, int] = field(default_factory=dict)  # The latest runs' scores, as a paused run may be resumed.
    best_sprint: int = 0
    studied: int = 0  # The end time of the last game that `study` logged.
    latest: int = 0

    def add(self, attempt: Attempt) -> None:
        """Attempts come in the order of their times."""
        kind = attempt.kind
        right = attempt.right
        self.latest = attempt.time
        if kind == "set":
            self._rate(attempt)
        elif kind == "sprint":
            score = self.sprints.pop(attempt.run, 0) + right
            self.sprints[attempt.run] = score
            self.best_sprint = max(self.best_sprint, score)
            if len(self.sprints) > _MOST_SPRINTS:
                del self.sprints[next(iter(self.sprints))]
        if attempt.id.startswith("game-"):
            self.studied = attempt.time
        self._mark_skills(attempt)
        if kind == "return":
            self._returned(attempt)
        elif not right and kind != "overlooked" and attempt.position not in self.returns:
            self.returns[attempt.position] = Return(attempt.time, days.number_of(attempt.day))
            if len(self.returns) > _MOST_RETURNS:
                del self.returns[next(iter(self.returns))]

    def _mark_skills(self, attempt: Attempt) -> None:
        """Only a refused claim is a wrong sum. A game or a Sprint is hurried, so it is not judged on best answers."""
        if attempt.kind == "refused":
            _mark(self.sums, attempt, right=False)
        elif attempt.right or attempt.overlooked:
            _mark(self.sums, attempt, right=True)
        if attempt.kind in ("set", "return", "overlooked") and not attempt.overlooked and attempt.outcome != "wrong":
            _mark(self.finds, attempt, right=attempt.right)

    def _ratings(self, attempt: Attempt) -> tuple[float, float]:
        """The rating before an attempt, and after it."""
        before = self.rating if self.rated else attempt.difficulty + EASIER_BY
        expected = 1 / (1 + 10 ** max(-8, min(8, (attempt.difficulty - before) / 400)))
        step = max(72, 440 / (1 + self.rated / 14)) * _WEIGHTS.get(attempt.outcome, 1)
        return before, max(LOWEST, before + step * (attempt.right - expected))

    def gain(self, attempt: Attempt) -> int:
        """How much an attempt would change the rounded rating."""
        before, after = self._ratings(attempt)
        return round(after) - round(before) if attempt.kind == "set" else 0

    def _rate(self, attempt: Attempt) -> None:
        _before, self.rating = self._ratings(attempt)
        self.rated += 1
        if self.rated % self.stride == 0:
            self.curve.append((self.rated, attempt.day, round(self.rating)))
            if len(self.curve) == _MOST_POINTS:
                self.curve = self.curve[1::2]
                self.stride *= 2

    def _returned(self, attempt: Attempt) -> None:
        if waiting := self.returns.get(attempt.position):
            rights = waiting.rights + attempt.right
            self.returns[attempt.position] = Return(attempt.time, days.number_of(attempt.day), waiting.made + 1, rights)
            if rights >= RIGHT_TWICE:
                del self.returns[attempt.position]

    def aim(self, first: int) -> float:
        """The difficulty of the next puzzle."""
        return self.rating - EASIER_BY if self.rated else first

    def due(self, now: int, today: str) -> list[str]:
        """The positions of the mistakes that are due to come back, the longest waiting first."""
        day = days.number_of(today)
        due = [(each.due_day, each.time, key) for key, each in self.returns.items() if each.is_due(now, day)]
        return [position for _day, _time, position in sorted(due)]


def _mark(marks: Marks, attempt: Attempt, *, right: bool) -> None:
    for skill in attempt.skills.split():
        marks[skill] = (marks.get(skill, "") + "01"[right])[-_REMEMBERED:]


def score_of(marks: Marks, skill: str) -> Score:
    latest = marks.get(skill, "")
    return Score(latest.count("1"), len(latest))


def weakest(marks: Marks, among: Iterable[str]) -> str:
    """Of the skills that can be judged, the one that goes worst, or "" if all go well."""
    shares = {skill: share for skill in among if (share := score_of(marks, skill).share) is not None and share < _WEAK}
    return min(shares, key=shares.__getitem__, default="")


def dumps(progress: Progress) -> str:
    text = validation.serialize([_VERSION, asdict(progress)])
    return f"{_checksum(text)} {text}"


def loads(stored: str) -> Progress | None:
    """None if it is damaged or out of date, and so must be worked out again."""
    checksum, _space, text = stored.partition(" ")
    if not text.startswith(f"[{_VERSION},") or checksum != _checksum(text):
        return None
    progress = Progress(**json.loads(text)[1])
    progress.curve = [(number, day, rating) for number, day, rating in progress.curve]
    progress.returns = {position: Return(*fields) for position, fields in progress.returns.items()}
    return progress


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
