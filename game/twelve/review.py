"""A race gone over hand by hand: the play, its time, the best play and the points missed."""

from typing import NamedTuple

from game.core import review as judging
from game.core.match import Match
from game.core.review import Decision, Grade
from game.twelve.plays import total
from game.twelve.position import CardPosition
from game.twelve.solver import Answer
from game.twelve.state import GameState, Played, RaceRules


class Hand(NamedTuple):
    race: int  # 0, or 1 for the second game of Teams.
    seat: int
    played: Played
    position: CardPosition
    made: Answer  # A wrong claim counts as thrown in, even if nobody challenged it.
    best: Answer | None
    decision: Decision | None  # In net points. None for a hand that held no play.

    @property
    def seconds(self) -> float:
        return (self.played.ended - self.played.dealt) / 1000

    @property
    def wrong(self) -> bool:
        """Whether the claim was not the play's total, challenged or not."""
        return total(self.played.play) != self.played.claim

    @property
    def missed(self) -> float:
        return self.decision.cost if self.decision else 0

    @property
    def grade(self) -> Grade | None:
        return self.decision.grade if self.decision else None


def review(match: Match[GameState]) -> list[Hand]:
    """Every finished hand, in the order dealt."""
    state = match.state
    found = [
        _hand(number, player.seat, played, state.rules)
        for number, race in enumerate(state.races)
        for player in race.players
        for played in player.done
    ]
    return sorted(found, key=lambda hand: (hand.race, hand.played.number))


def accuracy_of(hands: list[Hand], seat: int) -> float | None:
    """From 0 to 100, or None if none of the seat's hands held a play."""
    return judging.accuracy(hand.decision for hand in hands if hand.decision and hand.seat == seat)


def right_sums(hands: list[Hand]) -> tuple[int, int]:
    """How many of these hands scored with a right sum, and how many could have."""
    return sum(bool(hand.made.play) for hand in hands), sum(hand.best is not None for hand in hands)


def _hand(race: int, seat: int, played: Played, rules: RaceRules) -> Hand:
    position = CardPosition.of(played.cards, rules)
    made = position.answer(played.play) if total(played.play) == played.claim else position.thrown_in
    return Hand(race, seat, played, position, made, position.best, position.judge(made))
