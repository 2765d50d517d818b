"""The new idea of each level, and its example on the rules page."""

from typing import NamedTuple

from game.core.messages import N_, _, ngettext
from game.twelve import plays
from game.twelve.hands import read_hand
from game.twelve.levels import Level
from game.views.markup.html import Html, h
from game.views.twelve.hand import card_markup, play_markup
from game.views.twelve.sum_picture import sum_picture


class Example(NamedTuple):
    idea: str  # A translatable message.
    hand: str
    play: str  # The hand's best play, as `plays.encode` writes it.


EXAMPLES = {
    1: Example(N_("Add up some of your cards to make 12, 24 or 36."), "9S 7C 10S 5S 3C", "9S+7C+5S+3C"),
    2: Example(
        N_("Black cards add, and red cards take away. Make 12, 24 or 36."),
        "10S 3H 8C 6D 5H",
        "10S+8C+6D",
    ),
    3: Example(
        N_("Two black cards may be multiplied, once in a play. Red cards still take away."),
        "6S 7C 9H 6D 2H",
        "6S*7C+6D",
    ),
    4: Example(
        N_("Your one product may be of two red cards. Two reds make a plus, so it is added."),
        "5H 9D 7C 3S 2C",
        "5H*9D+3S",
    ),
    5: Example(
        N_("J, Q and K are each worth 10. An ace is 1 or 11, as you like."),
        "QS 4C AS 7D 3H",
        "QS*4C+AS!+3H",
    ),
    6: Example(
        N_("A play may have several products. If you are stuck, you may take an extra, at the cost of a joker."),
        "6D 10H 6S 10C 2H",
        "6D*10H+6S*10C",
    ),
}


def idea(level: Level) -> str:
    return _(EXAMPLES[level.number].idea)


def _how(play: plays.Play) -> str:
    if any(pick.value == 11 for term in play for pick in term):
        return _("To make an ace 11, tap it and then Flip ace.")
    if any(len(term) == 2 for term in play):
        return _("To multiply, tap a card, then Times, then the other.")
    return _("Tap a card to pick it, and again to put it back.")


def worked_example(level: Level) -> Html:
    """The level's idea, a hand, and its best play a term at a time."""
    example = EXAMPLES[level.number]
    hand = read_hand(example.hand)
    play = plays.decode(example.play)
    used = plays.cards_in(play)
    total = plays.total(play)
    cards = (h("span.used" if card in used else "span", card_markup(card)) for card in hand)
    held = _("An example hand: {cards}.", cards=", ".join(card.name for card in hand))
    claim = ngettext("Tap {total} to score {n} point.", "Tap {total} to score {n} points.", total // 12, total=total)
    return h(
        "div.worked-example",
        h("p", idea(level)),
        h("div.picture", cards, role="img", aria_label=held),
        h("p", play_markup(play), f" = {total}"),
        sum_picture(play),
        h("p.note", _how(play)),
        h("p", h("b", claim), " ", _("Each twelve is a point.")),
    )
