"""What a class contest asks of a game: its rounds, and their marking."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from game.core.match import Match
from game.core.messages import N_, _, ngettext, number
from game.core.options import Option
from game.core.protocol import Setup
from game.core.seats import Seat

S = TypeVar("S")


class Question(NamedTuple):
    """One thing that a pupil is marked on: a hand of cards, a board of open dice, or a choice that mattered."""

    position: Mapping[str, str]  # The query fields that open it as a puzzle.
    is_best: bool  # Nothing beats the answer.
    overlooked: bool = False  # There was a clearly better answer, which the pupil did not try.
    needed: str = ""  # The skill that it took to see the best answer, if one stands out.
    used: Sequence[str] = ()  # The skills of the pupil's right sum.
    slips: Sequence[str] = ()  # For each wrong sum, the skill at fault, or "" if the claim doesn't show which.


class Marked(NamedTuple):
    score: int
    best: int  # The most that its cards or dice allowed.
    questions: Sequence[Question]
    hints: int
    zero: int = 0  # The score that is 0%.
    take_backs: int = 0
    tiebreak: int = 0  # Of two equal scores, the one with less of this is placed higher.
    unplayed: int = 0  # How much of `best` the pupil lost by leaving hands or boards unplayed.


class Line(NamedTuple):
    """A sentence about what a pupil did."""

    text: str
    kind: Literal["right", "wrong", "note"] = "note"


class Account(NamedTuple):
    """What a pupil did with one hand or board, for the teacher to read."""

    title: str
    position: Mapping[str, str]  # As in `Question`. It is empty if this can't be opened as a puzzle.
    lines: Sequence[Line]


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
    has_sums = False  # The pupil claims totals, which can be wrong.
    # The rest are untranslated messages.
    variant = ""  # The name to show for the game, if it is not the game's own title.
    topic = ""  # What to practise after a miss that no skill explains.
    stopping_text = N_("Boards that you have not played score nothing. You can’t go on afterwards.")
    total_label = N_("Points together")
    best_label = N_("Best answers found")
    missed_label = N_("Better plays overlooked")
    found_text = N_("Best answer found by {found} of {tried}")

    def for_rules(self, rules: Mapping[str, str]) -> "Examiner[Any]":
        """The examiner of a contest with these `options`. A contest from before 2.0 has none."""
        return self

    def score_text(self, score: int, best: int) -> str:
        return _("{score} of a possible {best}", score=number(score), best=number(best))

    def missed_text(self, count: int, total: int) -> str:
        """How many of a class's questions were overlooked. It stands under `missed_label`."""
        return ngettext("In {count} of {n} choice.", "In {count} of {n} choices.", total, count=count)

    def percent_text(self) -> str:
        """What a percentage is of."""
        return _("Percent of the best possible.")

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

    @abstractmethod
    def accounts(self, matches: Sequence[Match[S]]) -> list[Account]:
        """Each hand or board of a pupil's games, whether or not they reached it."""
