"""A run of puzzles, such as a practice set, a Sprint or a worksheet."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from game.core.practice import Outcome


class Verdict(NamedTuple):
    """How an answer was judged."""

    outcome: Outcome
    skills: tuple[str, ...] = ()  # The skills that the answer used, rightly or wrongly.

    @property
    def right(self) -> bool:
        return self.outcome in ("best", "good")

    @property
    def scores(self) -> bool:
        """Whether its sum is right, even if the puzzle asked for a better one."""
        return self.right or self.outcome == "worse"


class PuzzleRun(ABC):
    """Keeps the player's place and marks. A subclass says which the puzzles are, and what is stored."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.number = 0  # The current puzzle, counting from 0.
        self.marks: dict[int, bool] = {}  # By puzzle number: whether the first answer was right.

    @property
    @abstractmethod
    def id(self) -> str:
        """It is kept in the browser's history, so that a reload comes back to this run."""

    @abstractmethod
    def fields_of(self, number: int) -> Mapping[str, str]:
        """The query fields that open the current puzzle, or an earlier one."""

    @property
    def is_over(self) -> bool:
        return self.number >= self.size

    @property
    def is_last(self) -> bool:
        return self.number == self.size - 1

    @property
    def answered(self) -> bool:
        return self.number in self.marks

    @property
    def score(self) -> int:
        return sum(self.marks.values())

    def answer(self, verdict: Verdict) -> None:
        """Only the first answer to a puzzle is marked."""
        self.marks.setdefault(self.number, verdict.right)

    async def move_to(self, number: int) -> None:
        """Make another puzzle the current one. Moving to `size` ends the run."""
        self.number = number
