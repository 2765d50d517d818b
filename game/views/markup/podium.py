"""The top of every result: who won, and everyone's final score."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from game.core.match import Match
from game.core.messages import _, listed, number
from game.core.protocol import Result
from game.core.seats import Seat
from game.views.markup.faces import Mood
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import portrait, strength_bars
from game.views.markup.words import who

S = TypeVar("S")

_CROWD = 7  # With this many scores, a phone has no room for whole names.
_STEPS = 3
_SHORT_NAME = 9  # Characters. A longer name is set smaller on a step, and gets a wider column under the steps.
_WORDS_ACROSS = 20  # Characters. So many fit across the steps on a phone with large text.


class Finisher(NamedTuple):
    """A player, or a team."""

    seats: Sequence[Seat]
    score: int
    won: bool
    place: int = 1  # Those who tied share a place.


def finishers(match: Match[S], result: Result) -> list[Finisher]:
    """Winners come first, since a game can be won from behind on points."""
    seats = match.setup.seats
    sides = [
        Finisher([seats[seat] for seat in side], sum(result.scores[seat] for seat in side), side[0] in result.winners)
        for side in match.game.sides(match.setup)
    ]
    placed = (
        side._replace(place=1 + sum((other.won, other.score) > (side.won, side.score) for other in sides))
        for side in sides
    )
    return sorted(placed, key=lambda side: side.place)


def podium(match: Match[S], result: Result, caption: str) -> Html:
    """`caption` says what the scores count, or what settled the game."""
    order = finishers(match, result)
    if len(order) > 1:
        return steps(order, caption)
    medal = "b.medal" if order[0].score > 0 else "b.medal.bare"  # It takes a point to earn a medal.
    return section(h("p.alone", order[0].won and crown(), h(medal, _score(order[0], 0))), caption)


def steps(order: Sequence[Finisher], caption: str) -> Html:
    """The first three on the podium's steps, and the others in a list under it."""
    top = order[:_STEPS]
    others = order[_STEPS:]
    three = ".three" + _long_words(top) if len(top) == _STEPS else ""
    stand = h("ol.steps-up" + three + _long_names(top), map(_step, top, range(_STEPS)))
    rest = h("ol.others" + _long_names(others), map(_other_row, others))
    return section([stand, rest if others else None], caption, crowded=len(order) >= _CROWD)


def _long_names(sides: Sequence[Finisher]) -> str:
    """The class of a list that has a long name in it."""
    return ".long-names" if any(len(seat.shown) > _SHORT_NAME for side in sides for seat in side.seats) else ""


def _long_words(sides: Sequence[Finisher]) -> str:
    """The class of steps whose names stay whole only in small type, even if the player asked for large."""
    longest = (
        max(len(word) for seat in side.seats for word in seat.shown.replace("-", " ").split(" ")) for side in sides
    )
    return ".long-words" if sum(longest) > _WORDS_ACROSS else ""


def section(figures: Child, caption: str, *, crowded: bool = False) -> Html:
    tag = "section.podium.crowded" if crowded else "section.podium"
    return h(tag, figures, caption and [" ", h("p.caption", caption)], aria_label=_("Final scores"))


def _step(side: Finisher, at: int) -> Html:
    kind = f"li.place-{side.place}.winner" if side.won else f"li.place-{side.place}"
    return h(kind, side.won and crown(), _names(side), h("b.score", _score(side, at)), value=side.place)


def _other_row(side: Finisher) -> Html:
    return h("li", h("span.place", side.place), " ", _names(side), h("b.score", number(side.score)), value=side.place)


def _names(side: Finisher) -> list[str]:
    mood: Mood = "pleased" if side.won else "calm" if side.place == 1 else "glum"
    portraits = [portrait(seat, mood) for seat in side.seats]
    if len(side.seats) > 1:
        return [h("span.marbles.several", portraits), h("span.names", listed(map(who, side.seats))), " "]
    marbles = h("span.marbles", portraits)
    return [marbles, h("span.player", h("span.names", who(side.seats[0])), strength_bars(side.seats[0].strength)), " "]


def _score(side: Finisher, at: int) -> Html:
    """A score of digits alone is animated, counting up from 0."""
    shown = number(side.score)
    return h("span", shown, data_count=f"final{at}" if shown.isdigit() else None)


def crown() -> Html:
    shape = h("path", d="M3 17L1 4l7 5 4-8 4 8 7-5-2 13z")
    return h("svg.crown", shape, viewBox="0 0 24 18", role="img", aria_label=_("Winner"))
