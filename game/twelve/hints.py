"""A hand's hint, given in three steps: one card, then all the cards and their total, then the whole sum."""

from typing import NamedTuple

from game.core.messages import _
from game.twelve import solver
from game.twelve.cards import Card
from game.twelve.plays import Play, cards_in, expression
from game.twelve.position import CardPosition
from game.twelve.practice import best_answers
from game.twelve.state import GameState


class Hint(NamedTuple):
    text: str
    spoken: str
    cards: tuple[Card, ...] = ()
    play: Play = ()


def hint(state: GameState, seat: int) -> Hint:
    """As much as the player has asked for so far: nothing, if they haven't asked."""
    player = state.race.player(seat)
    if player is None or not player.hand or not player.hint_step:
        return Hint("", "")
    position = CardPosition.of(player.hand, state.rules)
    if best := best_answers(position):
        return hint_for(position, best[0], player.hint_step)
    if any(state.race.extras):
        return Hint(_("Bad luck: no play here. Try an extra."), _("Bad luck: this hand holds no play. Try an extra."))
    return Hint(_("Bad luck: no play here. Throw it in."), _("Bad luck: this hand holds no play. Throw it in."))


def hint_for(position: CardPosition, answer: solver.Answer, step: int) -> Hint:
    """Step 1, 2 or 3 towards an answer."""
    total = answer.total
    play = solver.readable(answer.play)
    if step == 1:
        first = cards_in(play)[0]
        return Hint(
            _("Start with the {card}.", card=str(first)), _("Start with the {card}.", card=first.name), (first,)
        )
    cards = tuple(card for card in position.hand if card in cards_in(play))  # In hand order, which gives nothing away.
    if step == 2:
        text = _("Make {total} from {cards}", total=total, cards=" ".join(map(str, cards)))
        names = ", ".join(card.name for card in cards)
        return Hint(text, _("Make {total} from these cards: {cards}.", total=total, cards=names), cards)
    spoken = _("{play} makes {total}.", play=expression(play, spoken=True), total=total)
    return Hint(f"{expression(play)} = {total}", spoken, cards, play)
