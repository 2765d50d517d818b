"""The ideas that the stages teach, each as a test of whether a scoring play uses it."""

from collections.abc import Callable

from game.twelve.plays import Pick, term_value
from game.twelve.solver import Answer

PILE_LIMIT = 20  # Discards that add up to this much cost a point.


def _picks(answer: Answer) -> list[Pick]:
    return [pick for term in answer.play for pick in term]


def _added(answer: Answer) -> int:
    return sum(len(term) == 1 and term_value(term) > 0 for term in answer.play)


def _taken_away(answer: Answer) -> int:
    return sum(term_value(term) < 0 for term in answer.play)


def _products(answer: Answer) -> int:
    return sum(len(term) == 2 for term in answer.play)


def _has_red_product(answer: Answer) -> bool:
    return any(len(term) == 2 and term[0].card.red for term in answer.play)


IDEAS: dict[str, Callable[[Answer], bool]] = {
    "pair": lambda answer: _added(answer) == 2,
    "three-cards": lambda answer: _added(answer) == 3,
    "24": lambda answer: answer.total >= 24,
    "four-cards": lambda answer: _added(answer) >= 4,
    "take-away": lambda answer: _taken_away(answer) > 0,
    "take-away-24": lambda answer: _taken_away(answer) > 0 and answer.total >= 24,
    "take-away-twice": lambda answer: _taken_away(answer) > 1,
    "times": lambda answer: _products(answer) > 0,
    "times-add": lambda answer: _products(answer) > 0 and _added(answer) > 0,
    "times-take": lambda answer: _products(answer) > 0 and _taken_away(answer) > 0,
    "big-totals": lambda answer: answer.total > 36,
    "two-reds": _has_red_product,
    "two-reds-add": lambda answer: _has_red_product(answer) and _added(answer) > 0,
    "two-reds-take": lambda answer: _has_red_product(answer) and _taken_away(answer) > 0,
    "picture": lambda answer: any(pick.card.rank > 10 for pick in _picks(answer)),
    "picture-times": lambda answer: any(
        len(term) == 2 and pick.card.rank > 10 for term in answer.play for pick in term
    ),
    "ace-1": lambda answer: any(pick.value == 1 for pick in _picks(answer)),
    "ace-11": lambda answer: any(pick.value == 11 for pick in _picks(answer)),
    "all-signs": lambda answer: all((_products(answer), _added(answer), _taken_away(answer))),
    "two-products": lambda answer: _products(answer) > 1,
    "small-pile": lambda answer: answer.left < PILE_LIMIT,
    "any": lambda _answer: True,
}
