"""The card game's sums, worked out without any of the game's code.

A card is `(rank, is_red)`, and a sum is a list of terms, each a list of `(place in the hand, value)`.
"""

from itertools import product
from math import prod


def sums(hand, places=None):
    places = list(range(len(hand))) if places is None else places
    if not places:
        yield []
        return
    first, *rest = places
    yield from sums(hand, rest)
    for term in [[first], *([first, other] for other in rest if hand[other][1] == hand[first][1])]:
        worths = [(1, 11) if hand[place][0] == 1 else (min(hand[place][0], 10),) for place in term]
        for values, others in product(product(*worths), sums(hand, [place for place in rest if place not in term])):
            yield [list(zip(term, values, strict=True)), *others]


def total(hand, terms):
    return sum(
        prod(value for _place, value in term) * (-1 if len(term) == 1 and hand[term[0][0]][1] else 1) for term in terms
    )


def scoring(hand):
    return [terms for terms in sums(hand) if total(hand, terms) in range(12, 145, 12)]


def rules_used(hand, terms):
    """The rules that one must know to make this sum, besides adding."""
    products = [term for term in terms if len(term) == 2]
    picks = [pick for term in terms for pick in term]
    used = {
        "minus": any(len(term) == 1 and hand[term[0][0]][1] for term in terms),
        "times": products,
        "red times": any(hand[term[0][0]][1] for term in products),
        "times twice": len(products) > 1,
        "picture": any(hand[place][0] > 10 for place, _value in picks),
        "ace as 1": any(value == 1 for _place, value in picks),
        "ace as 11": any(value == 11 for _place, value in picks),
    }
    return {rule for rule, is_used in used.items() if is_used}
