"""Every scoring play of a hand, best first.

A play's *net* is its points, less what its unused cards will cost in the discard pile. The solver keeps it as a
whole number of 1/interval points, so that equal plays are exactly equal. With no interval (None), unused cards cost
nothing, and a play's net is its points.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.errors import TableError
from game.core.messages import _
from game.twelve.cards import Card, discard_worth
from game.twelve.hands import read_hand
from game.twelve.plays import LIMIT, Pick, Play, Term, scores, term_value

Sum = tuple[int, int, Play]  # A play's total, the discard worth of its cards, and the play.


class Answer(NamedTuple):
    """A scoring play or, with no cards and a total of 0, throwing the hand in."""

    play: Play
    total: int
    left: int  # What its unused cards add to the discard pile.

    @property
    def points(self) -> int:
        return self.total // 12

    def scaled_net(self, interval: int | None) -> int:
        """The net, times the interval if there is one."""
        return self.points * interval - self.left if interval else self.points

    def net(self, interval: int | None) -> float:
        return self.scaled_net(interval) / (interval or 1)


def totals(hand: str, *, limit: int | None = LIMIT) -> list[int]:
    """The scoring totals that a hand can make, ascending. `limit=None` lifts the limit.

    >>> totals("AS AC 2H 3D 5H")
    [12, 24]
    """
    _check_limit(limit)
    return sorted({answer.total for answer in ranked(read_hand(hand), limit=limit)})


def best_net(hand: str, *, interval: int | None = 20, limit: int | None = LIMIT) -> float:
    """The best play's points, less its unused cards' worth ÷ `interval`; with no play, the cost of throwing in.

    With `interval=None`, unused cards cost nothing.

    >>> best_net("6D 10H 6S 10C 2H")
    9.9
    """
    _check_limit(limit)
    if interval is not None and not _is_count(interval):
        raise TableError(
            _("The interval is a whole number above 0, such as 20 or 10, not {value}.", value=repr(interval))
        )
    return scaled_best_net(read_hand(hand), interval, limit) / (interval or 1)


def scaled_best_net(hand: Sequence[Card], interval: int | None = 20, limit: int | None = LIMIT) -> int:
    """`best_net` times the interval, which is exact."""
    answers = ranked(tuple(hand), interval, limit)
    return (answers[0] if answers else Answer((), 0, discard_worth(hand))).scaled_net(interval)


@lru_cache(maxsize=32)
def ranked(hand: tuple[Card, ...], interval: int | None = 20, limit: int | None = LIMIT) -> tuple[Answer, ...]:
    """Every scoring play: by net, then by total, then the fewest terms."""
    worth = discard_worth(hand)
    answers = [Answer(play, total, worth - used) for total, used, play in sums(hand) if scores(total, limit)]
    return tuple(sorted(answers, key=lambda answer: (-answer.scaled_net(interval), -answer.total, len(answer.play))))


def best_of_each_total(answers: Iterable[Answer]) -> list[Answer]:
    """The first play of each total, in the order given."""
    first: dict[int, Answer] = {}
    for answer in answers:
        first.setdefault(answer.total, answer)
    return list(first.values())


def readable(play: Play) -> Play:
    """The same play in the order that people say it: products, then added cards, then subtracted ones."""
    return tuple(sorted(play, key=lambda term: (-len(term), -term_value(term))))


def sums(hand: tuple[Card, ...]) -> list[Sum]:
    """Every play of the hand, scoring or not. The first card is left out, stands alone or is multiplied."""
    known: dict[tuple[Card, ...], list[Sum]] = {(): [(0, 0, ())]}

    def led_by(term: Term, rest: tuple[Card, ...]) -> list[Sum]:
        value = term_value(term)
        worth = discard_worth(pick.card for pick in term)
        return [(total + value, used + worth, (term, *play)) for total, used, play in of(rest)]

    def of(cards: tuple[Card, ...]) -> list[Sum]:
        if cards not in known:
            first = cards[0]
            rest = cards[1:]
            found = list(of(rest))
            for pick in _picks(first):
                found += led_by((pick,), rest)
                for at, other in enumerate(rest):
                    for partner in _picks(other) if other.red == first.red else ():
                        found += led_by((pick, partner), rest[:at] + rest[at + 1 :])
            known[cards] = found
        return known[cards]

    return of(hand)


def _picks(card: Card) -> list[Pick]:
    return [Pick(card, value) for value in card.values]


def _is_count(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool) and number > 0


def _check_limit(limit: int | None) -> None:
    if limit is not None and not _is_count(limit):
        raise TableError(
            _("The limit is a whole number above 0, or None for no limit, not {value}.", value=repr(limit))
        )
