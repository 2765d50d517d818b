"""Handicaps in words, and their fields in the options form."""

from game.core.messages import _, ngettext, sentences
from game.core.seats import Seat
from game.twelve import race
from game.views.markup.forms import select
from game.views.markup.html import Html, h
from game.views.markup.words import who


def describe_for_player(seat: Seat) -> str:
    """A seat's handicap, addressed to its player."""
    delay = seat.handicap(race.DELAY.name)
    points = seat.handicap(race.HEADSTART.name)
    waits = ngettext(
        "Each of your hands lies face down for {n} second.", "Each of your hands lies face down for {n} seconds.", delay
    )
    starts = ngettext("You start with {n} point.", "You start with {n} points.", points)
    return sentences(waits if delay else "", starts if points else "")


def describe_for_all(seat: Seat) -> str:
    """A seat's handicap, addressed to everyone."""
    if seat.is_you:
        return describe_for_player(seat)
    name = who(seat)
    delay = seat.handicap(race.DELAY.name)
    points = seat.handicap(race.HEADSTART.name)
    waits = ngettext(
        "{name}’s hands lie face down for {n} second.",
        "{name}’s hands lie face down for {n} seconds.",
        delay,
        name=name,
    )
    starts = ngettext("{name} starts with {n} point.", "{name} starts with {n} points.", points, name=name)
    return sentences(waits if delay else "", starts if points else "")


def fields(number: int, seat: Seat) -> Html:
    delays = [(n, ngettext("{n} second", "{n} seconds", n) if n else _("No wait")) for n in race.DELAY.numbers]
    starts = [(n, ngettext("{n} point", "{n} points", n) if n else _("None")) for n in race.HEADSTART.numbers]

    def field(label: str, kind: str, amounts: list[tuple[int, str]]) -> Html:
        return select(h("span", label), f"{kind}:{number}", amounts, seat.handicap(kind), "handicap")

    delay = field(_("Hands lie face down"), race.DELAY.name, delays)
    return h("div.seat-row.handicap", delay, field(_("Head start"), race.HEADSTART.name, starts))
