"""Which button a card stage's finger points at."""

from collections.abc import Sequence

from game.core.messages import _
from game.twelve import plays
from game.twelve.cards import Card
from game.twelve.draft import Draft
from game.twelve.plays import Play


def next_press(hand: Sequence[Card], draft: Draft, play: Play) -> str:
    """The press that takes a draft one step towards claiming a play. Its cards may have been picked in any order."""
    picks = {pick.card: pick for term in play for pick in term}
    terms = [[pick.card for pick in term] for term in play]
    if draft.ace and picks.get(draft.ace.card, draft.ace) != draft.ace:
        return "ace"
    lone = [built[0].card for built in draft.play if len(built) == 1 and built[0] == picks.get(built[0].card)]
    for pair in terms:
        if len(pair) == 2 and set(pair) <= set(lone) and draft.cards[-1] in pair:  # Only the × was forgotten.
            other = next(card for card in pair if card != draft.cards[-1])
            return f"card:{hand.index(other)}" if draft.joining else "times"
    for built in draft.play:
        term = next((term for term in terms if built[0].card in term), None)
        if term is None or any(pick.card not in term or pick != picks[pick.card] for pick in built):
            return "clear"
        if len(built) < len(term):
            if built != draft.play[-1]:
                return "clear"
            partner = next(card for card in term if card != built[0].card)
            return f"card:{hand.index(partner)}" if draft.joining else "times"
        terms.remove(term)
    if draft.joining:
        return "times"
    return f"card:{hand.index(terms[0][0])}" if terms else f"claim:{plays.total(play) // 12 - 1}"


def in_words(button: str) -> str:
    """What the finger says, for someone who can't see it."""
    return _("Next, tap “{button}”.", button=button)
