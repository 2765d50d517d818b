"""A play is a sum of terms; a term is one card, or the product of two of one colour."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.table.errors import IllegalAction, InvalidAction, quoted
from game.twelve.cards import BY_CODE, Card

LIMIT = 144
HIGHEST_TOTAL = 348  # The last multiple of twelve under 11×11 + 11×11 + 10×10 + 10.


class Pick(NamedTuple):
    """A card in a play, and what it counts as."""

    card: Card
    value: int


Term = tuple[Pick, ...]
Play = tuple[Term, ...]


def term_value(term: Term) -> int:
    if len(term) == 2:
        return term[0].value * term[1].value
    return -term[0].value if term[0].card.red else term[0].value


def total(play: Play) -> int:
    return sum(map(term_value, play))


def cards_in(play: Play) -> tuple[Card, ...]:
    return tuple(pick.card for term in play for pick in term)


def scores(amount: int, limit: int | None = LIMIT) -> bool:
    """Whether a total is one that scores."""
    return amount > 0 and amount % 12 == 0 and (limit is None or amount <= limit)


def check_term(term: Term) -> None:
    if len(term) > 2:
        raise IllegalAction("Only two cards can be multiplied together, never three.")
    if term[0].card.red != term[-1].card.red:
        raise IllegalAction("Red × black isn't allowed: pick two of one colour.")


def check_play(play: Play, hand: Sequence[Card]) -> None:
    """Raise unless the play can be made from the hand. Its total is not looked at."""
    if not play:
        raise IllegalAction("Pick some cards first, then claim their total.")
    used = cards_in(play)
    for card in used:
        if card not in hand:
            raise IllegalAction(f"The {card.name} is not in this hand.")
        if used.count(card) > 1:
            raise IllegalAction(f"Each card is used once, but the {card.name} is there twice.")
    for term in play:
        check_term(term)


def every_play(hand: Sequence[Card]) -> Iterator[Play]:
    """Every play that the hand can make, whatever its total, and the empty one."""
    if not hand:
        yield ()
        return
    first, *rest = hand
    picks = [Pick(first, value) for value in first.values]
    for play in every_play(rest):
        yield play
        yield from (((pick,), *play) for pick in picks)
    for other in rest:
        if other.red == first.red:
            for play in every_play([card for card in rest if card != other]):
                yield from (((pick, Pick(other, value)), *play) for pick in picks for value in other.values)


def encode(play: Play) -> str:
    """``6D*10H+AS!``, where ``!`` marks an ace counted as 11."""
    return "+".join("*".join(pick.card.code + "!" * (pick.value == 11) for pick in term) for term in play)


def decode(text: str) -> Play:
    return tuple(tuple(map(_decode_pick, term.split("*"))) for term in text.split("+")) if text else ()


def _decode_pick(text: str) -> Pick:
    card = BY_CODE.get(text.removesuffix("!"))
    high = text.endswith("!")
    if card is None or (high and card.rank != 1):
        raise InvalidAction(f"{quoted(text)} is not a card.")
    return Pick(card, 11 if high else card.values[0])


def expression(play: Play, *, spoken: bool = False) -> str:
    """The play with its signs, as in ``6♦ × 10♥ − 2♥``, or in words for a screen reader. Never its total."""
    plus, minus, times = (" plus ", " minus ", " times ") if spoken else (" + ", " − ", " × ")
    text = ""
    for term in play:
        text += minus if term_value(term) < 0 else plus if text else ""
        text += times.join(_say(pick) if spoken else _write(pick) for pick in term)
    return text.strip()


def _write(pick: Pick) -> str:
    return f"{pick.card}({pick.value})" if pick.card.rank == 1 else str(pick.card)


def _say(pick: Pick) -> str:
    return f"{pick.card.name} as {pick.value}" if pick.card.rank == 1 else pick.card.name
