"""Sums of cards as a voice reads them: by their numbers alone, as a child would say them."""

from game.core.messages import _
from game.twelve.cards import DECK


def without_suits(text: str) -> str:
    """A card that is in no sum keeps its name.

    >>> without_suits("Pick 7♥. 6♦ × K♥ + A♠(11). 6 of clubs times Queen of spades.")
    'Pick 7 of hearts. 6 × 10 + 11. 6 times 10.'
    """
    values: dict[str, int] = {}
    for card in DECK:
        if card.rank == 1:
            values |= {_("{ace} as {value}", ace=card.name, value=value): value for value in card.values}
            values |= {f"{card}({value})": value for value in card.values}
        else:
            values |= dict.fromkeys((card.name, str(card)), card.values[0])
    signs = [
        _("{left} times {right}", left="", right=""),
        _("{left} plus {right}", left="", right=""),
        _("{left} minus {right}", left="", right=""),
        _("minus {card}", card=""),
        _("{play} times.", play=""),
        *(f" {sign} " for sign in "×+−"),
    ]
    for written, value in values.items():
        if written in text:
            for sign in signs:
                text = text.replace(written + sign, f"{value}{sign}").replace(sign + written, f"{sign}{value}")
    for card in DECK:
        text = text.replace(str(card), card.name)
    return text
