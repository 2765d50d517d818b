"""Marking a contest: each pupil's score, the class's weak skills and hardest positions, and the podium."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game import catalog, routes
from game.core.classroom import Question
from game.core.errors import TableError
from game.core.messages import _, alphabetical
from game.core.practice import Trainer
from game.core.query import join_query
from game.features.classroom.contests.contest import Entry

PODIUM_PLACES = 3
_HARDEST_SHOWN = 4
_ENOUGH_QUESTIONS = 3  # To judge a pupil by.
_ENOUGH_MISSES = 2  # One miss may be chance.
_NEVER = 10**9  # In seconds, the time of a pupil who did not finish.


class Pupil(NamedTuple):
    entry: Entry
    name: str  # With a number after it, if an earlier pupil has the same name.
    score: int
    best: int
    time: int  # Milliseconds, or 0 with no clock.
    hints: int
    finished: bool
    questions: Sequence[Question]
    zero: int = 0  # This and the next three are as in `Marked`.
    take_backs: int = 0
    tiebreak: int = 0
    unplayed: int = 0

    @property
    def share(self) -> int:
        """The score as a whole percentage of the best possible. It is 100 only for a finished, perfect try."""
        if self.finished and self.score >= self.best:
            return 100
        span = self.best - self.zero
        return min(99, max(0, 100 * (self.score - self.zero) // span)) if span > 0 else 0

    @property
    def share_of_played(self) -> int | None:
        """The percentage on only the hands or boards that were played, or None if those had nothing to score."""
        if not self.unplayed:
            return self.share
        best = self.best - self.unplayed
        return self._replace(best=best, finished=True).share if best > self.zero else None

    @property
    def wrong_sums(self) -> int:
        return sum(len(question.slips) for question in self.questions)

    @property
    def overlooked(self) -> int:
        return sum(question.overlooked for question in self.questions)


def mark(entry: Entry) -> Pupil:
    """Check an entry by replaying it."""
    contest = entry.contest
    examiner = contest.examiner
    matches = entry.matches()
    rounds = list(map(examiner.mark, matches))
    hints = sum(each.hints for each in rounds)
    if hints and not contest.hints:
        raise TableError(_("It was played with hints, which this contest doesn’t allow."))
    return Pupil(
        entry,
        entry.name,
        sum(each.score for each in rounds),
        sum(each.best for each in rounds),
        sum(match.facts.clock for match in matches) if contest.timed else 0,
        hints,
        all(match.result for match in matches),
        [question for each in rounds for question in each.questions],
        sum(each.zero for each in rounds),
        sum(each.take_backs for each in rounds),
        sum(each.tiebreak for each in rounds),
        sum(each.unplayed for each in rounds),
    )


def score_text(pupil: Pupil) -> str:
    return pupil.entry.contest.examiner.score_text(pupil.score, pupil.best)


def _questions(pupils: Iterable[Pupil]) -> Iterator[Question]:
    return (question for pupil in pupils for question in pupil.questions)


# Skills


class WeakSkill(NamedTuple):
    skill: str
    wrong: int  # In how many questions it went wrong, or was overlooked.
    met: int  # How many questions showed whether it would.

    @property
    def is_clear(self) -> bool:
        """Whether there is enough to judge by."""
        return self.wrong >= _ENOUGH_MISSES


def _worst_first(wrong: Counter[str], met: Counter[str]) -> list[WeakSkill]:
    found = (WeakSkill(skill, count, met[skill]) for skill, count in wrong.items() if skill)
    return sorted(found, key=lambda weak: (-weak.wrong, weak.met, weak.skill))


def weak_skills(pupils: Iterable[Pupil]) -> list[WeakSkill]:
    """The skills that were at fault in wrong sums."""
    met = Counter[str]()
    wrong = Counter[str]()
    for question in _questions(pupils):
        if question.slips:
            wrong.update(set(question.slips))
        met.update({*question.slips, *question.used})
    return _worst_first(wrong, met)


def overlooked_skills(pupils: Iterable[Pupil]) -> list[WeakSkill]:
    """The skills that it would have taken to see the better answers that were overlooked."""
    judged = [question for question in _questions(pupils) if question.overlooked or question.is_best]
    met = Counter(question.needed for question in judged)
    return _worst_first(Counter(question.needed for question in judged if question.overlooked), met)


def too_little(pupils: Iterable[Pupil]) -> bool:
    """Whether these results hold too few answers to judge by."""
    return sum(len(pupil.questions) for pupil in pupils) < _ENOUGH_QUESTIONS


class Advice(NamedTuple):
    label: str
    address: str


def practice_of(trainer: Trainer[object], skill: str) -> Advice:
    return Advice(trainer.skill_name(skill), routes.PRACTICE.address(trainer.subject, fields={"skill": skill}))


def practise_next(results: Sequence[Pupil]) -> Advice | None:
    """From one pupil's results, in any games. Wrong sums come before overlooked answers, and one miss is not enough."""
    answers = [(pupil, question) for pupil in results for question in pupil.questions]
    wrong = [(_("Checking each sum"), question) for _pupil, question in answers if question.slips]
    topics = ((pupil.entry.contest.examiner.topic, question) for pupil, question in answers if question.overlooked)
    overlooked = [(_(topic), question) for topic, question in topics if topic]
    return (
        _skill_advice(weak_skills(results))
        or _topic_advice(wrong)
        or _skill_advice(overlooked_skills(results))
        or _topic_advice(overlooked)
    )


def _skill_advice(skills: Iterable[WeakSkill]) -> Advice | None:
    for weak in skills:
        if weak.is_clear:
            trainer = next(each for each in catalog.trainers().values() if each.knows(weak.skill))
            return practice_of(trainer, weak.skill)
    return None


def _topic_advice(missed: Sequence[tuple[str, Question]]) -> Advice | None:
    """For misses that no one skill explains, each with its topic. It opens the latest of them as a puzzle."""
    counts = Counter(topic for topic, _question in missed)
    for topic, question in reversed(missed):
        if counts[topic] >= _ENOUGH_MISSES:
            return Advice(topic, routes.PUZZLE.address(fields=question.position))
    return None


# The class


class HardPosition(NamedTuple):
    position: str  # A query.
    missed: int
    tried: int


def hardest(pupils: Iterable[Pupil]) -> list[HardPosition]:
    tried = Counter[str]()
    missed = Counter[str]()
    for question in _questions(pupils):
        tried[position := join_query(question.position)] += 1
        missed[position] += not question.is_best
    found = (HardPosition(position, missed[position], tried[position]) for position in tried if missed[position])
    return sorted(found, key=lambda hard: (-hard.missed, hard.tried))[:_HARDEST_SHOWN]


class Place(NamedTuple):
    number: int
    pupils: Sequence[Pupil]  # All who tied for it, by name.
    is_named: bool = True


def places(pupils: Sequence[Pupil]) -> list[Place]:
    """By score, then by the game's own tiebreak, then by time.

    A pupil who was excused the clock shares the best place among those with their score.
    """

    def standing(pupil: Pupil) -> tuple[int, float, int]:
        """Percentages are rounded and stop at 0, so the exact score comes next."""
        span = pupil.best - pupil.zero
        short = pupil.best - pupil.score
        return -pupil.share, short / span if span > 0 else short, pupil.tiebreak

    def seconds(pupil: Pupil) -> int:
        return pupil.time // 1000 if pupil.finished or not pupil.entry.contest.clock else _NEVER

    found = []
    ahead = 0
    for _standing, group in groupby(sorted(pupils, key=standing), standing):
        equals = list(group)
        quickest = min((seconds(each) for each in equals if not each.entry.untimed), default=0)
        by_time: dict[int, list[Pupil]] = {}
        for each in equals:
            by_time.setdefault(quickest if each.entry.untimed else seconds(each), []).append(each)
        for _time, tied in sorted(by_time.items()):
            found.append(Place(ahead + 1, alphabetical(tied, lambda pupil: pupil.name)))
            ahead += len(tied)
    return found


def podium(pupils: Sequence[Pupil]) -> list[Place]:
    """The first places. Nobody must be able to tell who came last.

    So the last place is left off, unless all tie for first. A place whose names would leave only one pupil off is
    shown without them, if it is the first or a tie.
    """
    everyone = places(pupils)
    top = []
    for place in everyone[:-1] or everyone:
        left_off = len(pupils) - (place.number - 1 + len(place.pupils))
        if place.number > PODIUM_PLACES or not place.pupils[0].share:
            break
        if left_off != 1:
            top.append(place)
        elif place.number == 1 or len(place.pupils) > 1:
            top.append(place._replace(is_named=False))
    return top
