"""What happened in a finished Duel, whose final score is always every hole to none."""

from itertools import pairwise
from typing import NamedTuple

from game.core.match import Match
from game.dozen import turns
from game.dozen.state import DiceState


class Story(NamedTuple):
    most_held: tuple[int, ...]  # By seat: the most holes held at once.
    lead_changes: int  # The leader is whoever holds more holes when a turn ends.
    knock_outs: int
    worst: tuple[int, int]  # The winner's holes and the loser's, when the winner was furthest behind.


def story(match: Match[DiceState]) -> Story:
    """Moves that were taken back are no part of it."""
    states = [match.game.start(match.setup)]
    for _before, action, after in match.steps():
        if action == turns.TAKE_BACK:
            states.pop()
        elif action != turns.HINT:
            states.append(after)
    winner = match.state.winners[0]
    scores = [(len(state.held[winner]), len(state.held[1 - winner])) for state in states if state.ended]
    leads = [own > other for own, other in scores if own != other]
    return Story(
        tuple(max(len(state.held[seat]) for state in states) for seat in (0, 1)),
        sum(first != second for first, second in pairwise(leads)),
        sum(len(after.filled & before.held[1 - before.seat]) for before, after in pairwise(states)),
        min(scores, key=lambda score: score[0] - score[1]),
    )
