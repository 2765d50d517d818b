"""A hand's hint, given in three steps: the best total, then its cards, then the whole play."""

from typing import NamedTuple

from game.twelve import solver
from game.twelve.cards import Card
from game.twelve.plays import Play, cards_in, expression
from game.twelve.state import Meet


class Hint(NamedTuple):
    text: str
    spoken: str
    cards: tuple[Card, ...] = ()
    play: Play = ()


def hint(meet: Meet, seat: int) -> Hint:
    """As much as the player has asked for so far: nothing, if they haven't asked."""
    player = meet.race.player(seat)
    if player is None or not player.hand or not player.hint_step:
        return Hint("", "")
    answers = solver.ranked(player.hand, meet.rules.interval, meet.rules.limit)
    if not answers:
        way_out = "Try an extra." if any(meet.race.extras) else "Throw it in."
        return Hint(f"Bad luck: no play here. {way_out}", f"Bad luck: this hand holds no play. {way_out}")
    total, play = answers[0].total, solver.readable(answers[0].play)
    if player.hint_step == 1:
        return Hint(f"The best play makes {total}.", f"The best play makes {total}.")
    cards = tuple(card for card in player.hand if card in cards_in(play))  # In hand order, which gives nothing away.
    if player.hint_step == 2:
        written, spoken = " ".join(map(str, cards)), ", ".join(card.name for card in cards)
        return Hint(f"Make {total} from {written}", f"Make {total} from these cards: {spoken}.", cards)
    return Hint(f"{expression(play)} = {total}", f"{expression(play, spoken=True)} makes {total}.", cards, play)
