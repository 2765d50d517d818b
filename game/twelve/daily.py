"""Daily Twelve: how well a date's ten hands can be played, and were."""

from functools import cache
from typing import Literal, NamedTuple

from game.core.messages import N_
from game.twelve.cards import discard_worth
from game.twelve.race import deal
from game.twelve.solver import scaled_best_net
from game.twelve.state import GameState, Played

Mark = Literal["best", "scored", "missed"]

# Each rank, and the percentage of the best possible score that earns it. The first takes one point.
RANKS = (
    (N_("Good start"), 0),
    (N_("On your way"), 20),
    (N_("Very good"), 40),
    (N_("Great"), 55),
    (N_("Brilliant"), 70),
    (N_("Amazing"), 85),
    (N_("Perfect"), 100),
)


class Rank(NamedTuple):
    place: int  # An index of `RANKS`, or -1 for a score that earns none.
    short_by: int  # The points that the next rank needs. 0 at the top.


def rank(score: int, best: int) -> Rank:
    """The rank of a score, on a day whose cards allow `best`."""
    needed = [max(1, -(-best * percent // 100)) for _name, percent in RANKS]
    earned = sum(score >= points for points in needed)
    return Rank(earned - 1, needed[earned] - score if earned < len(needed) else 0)


@cache
def _best_nets(day: str) -> tuple[int, ...]:
    """Each hand's `best_net`, in twentieths of a point so that they add up exactly."""
    _extras, hands = deal(f"daily-{day}")
    return tuple(map(scaled_best_net, hands))


def best_possible(day: str) -> int:
    """The highest score that a date's ten hands allow."""
    return -(-sum(_best_nets(day)) // 20)


def hand_marks(day: str, state: GameState) -> list[Mark]:
    """For each hand that was played: "best" if nothing was better, else "scored" or "missed"."""

    def mark(hand: Played, best: int) -> Mark:
        if 20 * hand.points - discard_worth(hand.discards) >= best:
            return "best"
        return "scored" if hand.points else "missed"

    return list(map(mark, state.players[0].done, _best_nets(day)))
