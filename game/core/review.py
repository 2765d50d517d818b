"""What reviews of all games share: how a decision is judged, the accuracy figure, and the split into luck and skill."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

# Games for beginners have no misses: an answer below the best is "right" if it scored, and "blank" if it didn't.
Grade = Literal["best", "right", "blank", "slip", "mistake", "blunder"]


class Decision(NamedTuple):
    """A choice that mattered: the values of the best option, the chosen one and the worst. Best and worst differ."""

    best: float
    chosen: float
    worst: float
    grade: Grade

    @property
    def is_mistake(self) -> bool:
        """Whether the choice was worse than the best, however slightly."""
        return self.grade != "best"

    @property
    def cost(self) -> float:
        return self.best - self.chosen

    @property
    def kept(self) -> float:
        """The share, from 0 to 1, of what was at stake that the choice kept."""
        return 1 - self.cost / (self.best - self.worst)


class Split(NamedTuple):
    """One player's outcome: start + luck − cost + gifts − waived = result."""

    start: float
    luck: float  # What the rolls gave, whoever rolled them.
    cost: float  # What the player's own mistakes cost.
    gifts: float  # What the opponent's choices cost the opponent, in a Duel.
    waived: float  # Points passed up once the game was safely won, which is no mistake.
    result: float


def accuracy(decisions: Iterable[Decision]) -> float | None:
    """The mean share kept of what was at stake, from 0 to 100. None if there was no real decision."""
    shares = [decision.kept for decision in decisions]
    return 100 * sum(shares) / len(shares) if shares else None


def grade(cost: float, mistake: float, blunder: float) -> Grade:
    """The word for a mistake of this cost, given the thresholds for a mistake and for a blunder."""
    return "best" if cost <= 0 else "slip" if cost < mistake else "mistake" if cost < blunder else "blunder"
