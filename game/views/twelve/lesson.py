"""The guided first game of Multiple of Twelve: three hands, one new idea in each, and then the rest to play freely."""

from typing import NamedTuple

from game.twelve import plays
from game.twelve.cards import Card
from game.twelve.draft import Draft
from game.twelve.state import Player

SEED = "learn-3333"


class Step(NamedTuple):
    idea: str
    play: str  # What to build, as `plays.encode` writes it.


STEPS = (
    Step("Black cards add.", "4S+8S"),
    Step("Red cards subtract.", "9S+10S+7H"),
    Step("Two cards of one colour can multiply, and two reds make a plus.", "3H*8H"),
)


def tip(player: Player, draft: Draft) -> tuple[str, tuple[Card, ...]]:
    """What to tell the learner, and the cards to point at."""
    if len(player.done) >= len(STEPS):
        return "You’ve got it! Bigger totals score more, and unused cards cost a little. Play on, or tap Finish.", ()
    step = STEPS[len(player.done)]
    play = plays.decode(step.play)
    cards, total = plays.cards_in(play), plays.total(play)
    if {frozenset(term) for term in draft.play} == {frozenset(term) for term in play}:
        return f"That makes {total}, which is {total // 12} × 12. Tap {total} to claim a point for each twelve.", ()
    taps = ", then ".join(str(card) for card in cards) if len(play) > 1 else f"{cards[0]}, then Times, then {cards[1]}"
    return f"{step.idea} Tap {taps}.", cards
