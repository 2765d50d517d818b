"""Marking a contest: each pupil's score, the class's weak skills and hardest positions, and the podium."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.classroom import Question
from game.core.errors import TableError
from game.core.messages import _
from game.core.query import join_query
from game.features.classroom.contest import Entry

_PODIUM_PLACES = 3
_HARDEST_SHOWN = 4


class Pupil(NamedTuple):
    entry: Entry
    name: str  # With a number after it, if an earlier pupil has the same name.
    score: int
    best: int
    time: int  # Milliseconds, or 0 with no clock.
    hints: int
    finished: bool
    questions: Sequence[Question]

    @property
    def share(self) -> int:
        """The score as a whole percentage of the best possible. It is 100 only for a finished, perfect try."""
        if self.finished and self.score >= self.best:
            return 100
        return min(99, max(0, 100 * self.score // self.best)) if self.best > 0 else 0


def mark(entry: Entry) -> Pupil:
    """Check an entry by replaying it."""
    contest = entry.contest
    matches = entry.matches()
    rounds = list(map(contest.examiner.mark, matches))
    hints = sum(each.hints for each in rounds)
    if hints and not contest.hints:
        raise TableError(_("It was played with hints, which this contest doesn’t allow."))
    return Pupil(
        entry,
        entry.name,
        sum(each.score for each in rounds),
        sum(each.best for each in rounds),
        sum(match.facts.clock for match in matches) if contest.clock else 0,
        hints,
        all(match.result for match in matches),
        [question for each in rounds for question in each.questions],
    )


class WeakSkill(NamedTuple):
    skill: str
    wrong: int
    met: int  # How many questions involved it.


def weak_skills(pupils: Iterable[Pupil]) -> list[WeakSkill]:
    """The skills that went wrong, the most often first: in a refused claim, or in a question with no right answer."""
    met = Counter[str]()
    wrong = Counter[str]()
    for question in (question for pupil in pupils for question in pupil.questions):
        slipped = {skill for skills in question.slips for skill in skills}
        met.update(slipped.union(question.task.skills))
        wrong.update(slipped.union(() if question.right else question.task.skills))
    return sorted(
        (WeakSkill(skill, wrong[skill], met[skill]) for skill in wrong), key=lambda t: (-t.wrong, t.met, t.skill)
    )


class HardPosition(NamedTuple):
    position: str  # A query.
    missed: int
    tried: int


def hardest(pupils: Iterable[Pupil]) -> list[HardPosition]:
    tried = Counter[str]()
    missed = Counter[str]()
    for question in (question for pupil in pupils for question in pupil.questions):
        tried[position := join_query(question.task.fields)] += 1
        missed[position] += not question.is_best
    found = (HardPosition(position, missed[position], tried[position]) for position in tried if missed[position])
    return sorted(found, key=lambda hard: (-hard.missed, hard.tried))[:_HARDEST_SHOWN]


def podium(pupils: Sequence[Pupil]) -> list[tuple[int, Pupil]]:
    """The first places, by share and then by time.

    Nobody must be able to tell who came last, so at least two pupils are left off, unless all tie for first.
    """

    def rank(pupil: Pupil) -> tuple[int, int]:
        return -pupil.share, pupil.time // 1000 if pupil.finished else 10**9

    ranks = sorted(map(rank, pupils))
    placed = sorted(((1 + bisect_left(ranks, rank(pupil)), pupil) for pupil in pupils), key=lambda each: each[0])
    for places in range(_PODIUM_PLACES, 0, -1):
        top = [(place, pupil) for place, pupil in placed if place <= places and pupil.share]
        everyone_won = len(top) == len(pupils) and top and top[-1][0] == 1
        if len(pupils) - len(top) >= 2 or everyone_won:
            return top
    return []
