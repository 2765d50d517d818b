"""An open-dice puzzle as a value, and its solutions. A fill's roll is its sum, so a fill needs no label."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from game.dozen.board import Holes, all_holes, legal_fills, sets_making

ROLLS = range(2, 13)


class Puzzle(NamedTuple):
    """A board, with the rolls that it still needs. What is left of a puzzle after some fills is a puzzle too."""

    size: int
    empty: Holes
    rolls: tuple[int, ...]  # Smallest first.

    @property
    def filled(self) -> Holes:
        return all_holes(self.size) - self.empty

    def ways(self, roll: int) -> list[Holes]:
        """The fills that the empty holes offer a roll."""
        return legal_fills(self.empty, roll)

    def after(self, *fills: Holes) -> "Puzzle":
        rolls = list(self.rolls)
        for fill in fills:
            rolls.remove(sum(fill))
        return Puzzle(self.size, self.empty.difference(*fills), tuple(rolls))

    @property
    def solution(self) -> tuple[Holes, ...]:
        """A fill for each of `rolls`, in that order. The puzzle must have a solution."""
        return tuple(sorted(next(solutions(self.empty, self.rolls)), key=sum))


def solved_by(size: int, fills: Iterable[Holes]) -> Puzzle:
    """The puzzle that these fills solve."""
    given = list(fills)
    return Puzzle(size, frozenset().union(*given), tuple(sorted(map(sum, given))))


@cache
def fills_topped_by(hole: int) -> tuple[tuple[int, Holes], ...]:
    """Each fill whose highest hole is this one, after its roll: by roll, then fewest holes, then highest first."""
    return tuple((roll, fill) for roll in ROLLS for fill in sets_making(roll, hole) if hole in fill)


def solutions(empty: Holes, rolls: tuple[int, ...]) -> Iterator[tuple[Holes, ...]]:
    """Every way to share the holes among rolls that add up to them. Swapping two equal rolls is the same way."""
    if not empty:
        yield ()
        return
    for roll, fill in fills_topped_by(max(empty)):
        if roll in rolls and fill <= empty:
            at = rolls.index(roll)
            for rest in solutions(empty - fill, rolls[:at] + rolls[at + 1 :]):
                yield (fill, *rest)
