"""Sentences about players, whose names may be "You" or run right to left."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core import messages
from game.core.messages import _
from game.core.seats import Seat


class Line(NamedTuple):
    """The one line on the table that says what to do now."""

    text: str
    tone: str = ""  # "alarm", "cheer" or "lesson".


def who(seat: Seat) -> str:
    """A name for the middle of a sentence. A right-to-left one is isolated, or it would reorder its neighbours."""
    name = seat.shown
    backwards = not name.isascii() and any(
        "\u0590" <= char <= "\u08ff" or "\u200e" <= char <= "\u202e" or "\ufb1d" <= char <= "\ufefc" for char in name
    )
    return f"\u2068{name}\u2069" if backwards else name


def you_first(seats: Iterable[Seat]) -> list[str]:
    """Names for “A against B”. “You” comes first, since after a preposition many languages would change the word."""
    return [who(seat) for seat in sorted(seats, key=lambda seat: not seat.is_you)]


def _is_reader(seat: Seat, seats: Sequence[Seat]) -> bool:
    """In a game between devices, the only player on this one is “you”, whatever their name."""
    is_alone_here = [each for each in seats if each.is_here] == [seat]
    return seat.is_you or (is_alone_here and any(each.away for each in seats))


def verdict(seats: Sequence[Seat], winners: Sequence[int]) -> str:
    if not winners:
        return _("It’s a draw")
    others = [who(seats[seat]) for seat in winners if not _is_reader(seats[seat], seats)]
    if not others:
        return _("You win!")
    if len(others) < len(winners):
        return _("You and {names} win!", names=messages.listed(others))
    if len(others) == 1 and seats[winners[0]].is_your_match:
        return _("The chameleon wins!")
    if len(others) == 1:
        return _("{name} wins!", name=others[0])
    return _("{names} win!", names=messages.listed(others))
