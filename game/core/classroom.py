"""What a class contest asks of a game: its rounds, and their marking."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.core.match import Match
from game.core.options import Option
from game.core.practice import Task
from game.core.protocol import Setup
from game.core.seats import Seat

S = TypeVar("S")


class Question(NamedTuple):
    """One thing that a pupil is marked on: a hand of cards, or a choice of fill that mattered."""

    task: Task  # Its skills are those of the pupil's answer if that was right, and else those of the best answer.
    right: bool
    is_best: bool  # Nothing beats the answer. A right answer may have overlooked a better one.
    slips: Sequence[Sequence[str]] = ()  # The skills of each claim that was refused.


class Marked(NamedTuple):
    score: int
    best: int  # The most that its cards or dice allowed.
    questions: Sequence[Question]
    hints: int


class Examiner(ABC, Generic[S]):
    level_label: str  # This and the next are untranslated messages.
    count_label: str
    counts: range  # How many hands or boards there may be.
    usual_count: int
    usual_level: int
    introduction = ""  # The stage of Learn whose first puzzle introduces the game, if not the level's usual one.
    has_clock = False
    has_calculator = False
    options: tuple[Option, ...] = ()  # The options of the game that a contest's link may name.

    @abstractmethod
    def levels(self) -> Mapping[int, str]:
        """The name of each level."""

    def new_rules(self, levels: Iterable[int]) -> dict[str, str]:
        """The `options` to write into a new contest, whose pupils may play at any of these levels."""
        return {}

    @abstractmethod
    def rounds(
        self, seed: str, pupil: Seat, level: int, count: int, *, timed: bool, rules: Mapping[str, str]
    ) -> list[Setup]:
        """The games that a pupil plays. The same seed and `rules` must always give the same ones."""

    @abstractmethod
    def mark(self, match: Match[S]) -> Marked:
        """Mark a pupil's game, which may have been stopped before its end."""
