"""A play is a sum of terms; a term is one card, or the product of two of one colour."""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from typing import NamedTuple

from game.core.errors import IllegalAction, InvalidAction, quoted
from game.core.messages import _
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
        left, right = term
        return left.value * right.value
    if len(term) > 2:  # Against the rules, but the scorekeeper shows such a play when it is disputed.
        return reduce(lambda product, pick: product * pick.value, term, 1)
    pick = term[0]
    return -pick.value if pick.card.red else pick.value


def total(play: Play) -> int:
    return sum(map(term_value, play))


def cards_in(play: Play) -> tuple[Card, ...]:
    return tuple([pick.card for term in play for pick in term])


def scores(amount: int, limit: int | None = LIMIT) -> bool:
    """Whether a total is one that scores."""
    return amount > 0 and amount % 12 == 0 and (limit is None or amount <= limit)


def check_term(term: Term) -> None:
    if len(term) > 2:
        raise IllegalAction(_("Only two cards can be multiplied together, never three."))
    if len(term) == 2 and term[0].card.red != term[1].card.red:
        raise IllegalAction(_("For ×, pick two black cards or two red cards."))


def check_play(play: Play, hand: Sequence[Card]) -> None:
    """Raise unless the play can be made from the hand. Its total is not checked."""
    if not play:
        raise IllegalAction(_("Tap some cards first. Then tap what they make."))
    used = cards_in(play)
    for card in used:
        if card not in hand:
            raise IllegalAction(_("The {card} is not in this hand.", card=card.name))
        if used.count(card) > 1:
            raise IllegalAction(_("Each card is used once, but the {card} is there twice.", card=card.name))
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
    return "+".join("*".join(map(_encode_pick, term)) for term in play)


def _encode_pick(pick: Pick) -> str:
    return f"{pick.card.code}!" if pick.value == 11 else pick.card.code


def decode(text: str) -> Play:
    return tuple([tuple(map(_decode_pick, term.split("*"))) for term in text.split("+")]) if text else ()


@cache
def _decode_pick(text: str) -> Pick:
    card = BY_CODE.get(text.removesuffix("!"))
    high = text.endswith("!")
    if card is None or (high and card.rank != 1):
        raise InvalidAction(_("{text} is not a card.", text=quoted(text)))
    return Pick(card, 11 if high else min(card.values))


def expression(play: Play, *, spoken: bool = False) -> str:
    """The play with its signs, as in ``6♦ × 10♥ − 2♥``, or in words for a screen reader. Never its total."""
    return _spoken(play) if spoken else _written(play)


def _written(play: Play) -> str:
    text = ""
    for term in play:
        text += " − " if term_value(term) < 0 else " + " if text else ""
        text += " × ".join(f"{pick.card}({pick.value})" if pick.card.rank == 1 else str(pick.card) for pick in term)
    return text.strip()


def _spoken(play: Play) -> str:
    text = ""
    for term in play:
        said = reduce(lambda left, right: _("{left} times {right}", left=left, right=right), map(_say, term))
        if term_value(term) > 0:
            text = _("{left} plus {right}", left=text, right=said) if text else said
        else:
            text = _("{left} minus {right}", left=text, right=said) if text else _("minus {card}", card=said)
    return text


def _say(pick: Pick) -> str:
    return _("{ace} as {value}", ace=pick.card.name, value=pick.value) if pick.card.rank == 1 else pick.card.name
