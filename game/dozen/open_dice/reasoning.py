"""How a person solves open dice: the next deduction, why a board is a dead end, and so a puzzle's grade."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.dozen.board import Holes
from game.dozen.open_dice.puzzle import Puzzle


class DeadEnd(NamedTuple):
    """After the `forced` fills, a `roll` has too few ways or no roll can fill a `hole`.

    If both are 0, nothing more is forced, and every way of going on fails later.
    """

    forced: tuple[Holes, ...] = ()
    roll: int = 0
    hole: int = 0

    @property
    def length(self) -> int:
        """How much there is to follow. One that can't be shown counts as longer than any that can."""
        return 1 + len(self.forced) if self.roll or self.hole else 100


class Deduction(NamedTuple):
    """A fill that must be right, and the reasoning that shows it.

    easy: its roll has no other way (or two equal rolls have just two ways).
    medium: nothing else can fill `hole`.
    hard: each of its `rivals`, the other ways to fill `hole`, leads to a dead end.
    """

    fill: Holes
    grade: str
    hole: int = 0
    rivals: tuple[tuple[Holes, DeadEnd], ...] = ()


class Mistake(NamedTuple):
    """A fill to take back. Either it is in the way of a deduction, or the board as it stands is a dead end."""

    fill: Holes
    why: Deduction | DeadEnd


def _ways(puzzle: Puzzle) -> dict[int, list[Holes]]:
    return {roll: puzzle.ways(roll) for roll in puzzle.rolls}


def _ways_to_fill(hole: int, ways: dict[int, list[Holes]]) -> list[Holes]:
    return [fill for fills in ways.values() for fill in fills if hole in fill]


def plain_deductions(puzzle: Puzzle) -> Iterator[Deduction]:
    """The deductions that need no looking ahead, simplest first."""
    ways = {}
    for roll in dict.fromkeys(puzzle.rolls):  # One at a time, since dealing usually needs only the first.
        ways[roll] = puzzle.ways(roll)
        if len(ways[roll]) == puzzle.rolls.count(roll):
            for fill in ways[roll]:
                yield Deduction(fill, "easy")
    for hole in sorted(puzzle.empty, reverse=True):
        fills = _ways_to_fill(hole, ways)
        if len(fills) == 1:
            yield Deduction(fills[0], "medium", hole)


def _forced(puzzle: Puzzle) -> Deduction | None:
    return next(plain_deductions(puzzle), None)


def grade_of(puzzle: Puzzle) -> str:
    """The hardest reasoning that a puzzle needs, when the simplest is always tried first."""
    grade = "easy"
    while len(puzzle.rolls) > 1:  # The last roll has only one way.
        step = _forced(puzzle)
        if step is None:
            return "hard"
        if step.grade == "medium":
            grade = "medium"
        puzzle = puzzle.after(step.fill)
    return grade


def plain_dead_end(puzzle: Puzzle) -> DeadEnd | None:
    """A roll with too few ways, or a hole that no roll can fill, on the board as it stands."""
    ways = _ways(puzzle)
    for roll, fills in ways.items():
        if len(fills) < puzzle.rolls.count(roll):
            return DeadEnd(roll=roll)
    holes = (hole for hole in sorted(puzzle.empty, reverse=True) if not _ways_to_fill(hole, ways))
    return next((DeadEnd(hole=hole) for hole in holes), None)


def dead_end(puzzle: Puzzle) -> DeadEnd:
    """Why a board that has no solution has none."""
    forced: list[Holes] = []
    while not (end := plain_dead_end(puzzle)):
        step = _forced(puzzle)
        if step is None:
            return DeadEnd()
        forced.append(step.fill)
        puzzle = puzzle.after(step.fill)
    return end._replace(forced=tuple(forced))


def next_deduction(puzzle: Puzzle) -> Deduction:
    """The simplest next step in an unfinished puzzle that has exactly one solution."""
    if step := _forced(puzzle):
        return step
    ways = _ways(puzzle)

    def by_trial(hole: int, fill: Holes) -> Deduction:
        rivals = (rival for rival in _ways_to_fill(hole, ways) if rival != fill)
        return Deduction(fill, "hard", hole, tuple((rival, dead_end(puzzle.after(rival))) for rival in rivals))

    trials = (by_trial(hole, fill) for fill in puzzle.solution for hole in fill)
    return min(trials, key=lambda trial: (sum(end.length for _rival, end in trial.rivals), -trial.hole))


def advice(puzzle: Puzzle, made: Sequence[Holes]) -> Deduction | Mistake:
    """What to do next, after the fills that were `made`."""
    solution = puzzle.solution
    wrong = [fill for fill in made if fill not in solution]
    step = next_deduction(puzzle.after(*(fill for fill in made if fill in solution)))
    if not wrong:
        return step
    end = dead_end(puzzle.after(*made))
    if end.length > 1 and step.grade != "hard":
        for fill in wrong:
            if fill & step.fill:
                return Mistake(fill, step)
    needed = [fill for fill in solution if fill not in made and (sum(fill) == end.roll or end.hole in fill)]
    in_the_way = (fill for fill in wrong for right in needed if fill & right or sum(fill) == sum(right))
    return Mistake(next(in_the_way, wrong[0]), end)
