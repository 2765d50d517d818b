"""The Dirty Dozen's fields in the options form, the settings and the embed maker."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from game.core.late import late
from game.core.messages import _
from game.core.protocol import Setup
from game.core.seats import Seat, named
from game.data.preferences import Preferences
from game.dozen.board import SIZES, all_holes
from game.dozen.shootout import TARGET
from game.views.dozen.lengths import DUEL_ROLLS, PLINK_ODDS
from game.views.dozen.rules import OPEN_DICE
from game.views.markup.forms import Offered, number_field, select, two_lines
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import choices, switch

if TYPE_CHECKING:
    from game.views.dozen.open_dice import kit as open_kit
else:
    open_kit = late("game.views.dozen.open_dice.kit")

Fields = Mapping[str, str]


def plink(fields: Fields) -> Child:
    dice = _whose_dice(fields, ("open", _("Open dice")))
    if fields["dice"] == "open":
        return dice, _holes(fields, ""), open_kit.grade_field(fields)
    worth = _("Perfect play wins once in {odds} games.", odds=PLINK_ODDS[int(fields["holes"])])
    return dice, _holes(fields, worth), two_dice(one_die=fields["onedie"] == "on")


def duel(fields: Fields, seats: Sequence[Seat]) -> Child:
    lengths = [
        (str(size), two_lines(word, _("{holes} holes, about {rolls} rolls", holes=size, rolls=DUEL_ROLLS[size])))
        for size, word in _lengths().items()
    ]
    others = [(size, _("{holes} holes: about {rolls} rolls", holes=size, rolls=n)) for size, n in DUEL_ROLLS.items()]
    return (
        choices(_("Length"), "holes", lengths, fields["holes"]),
        select(_("Or any board"), "holes:any", others, fields["holes"]),
        _first(fields, seats),
        _whose_dice(fields),
    )


def shootout(fields: Fields, seats: Sequence[Seat]) -> Child:
    return shootout_rules(fields, seats), _whose_dice(fields)


def shootout_rules(fields: Fields, seats: Sequence[Seat]) -> Child:
    targets = [("200", two_lines("200", _("short game"))), ("500", two_lines("500", _("long game")))]
    fair = _("Everyone gets as many turns. Without it, the first of two equal players wins 70% of games to 200.")
    return (
        choices(_("Target"), "target", targets, fields["target"]),
        number_field(
            h("span", _("Or any target")),
            "target:any",
            fields["target"],
            TARGET.numbers,
            called=_("Target"),
        ),
        switch(_("Fair finish"), "fair", fields["fair"] == "on", fair),
        switch(_("A full board wins at once"), "sweep", fields["sweep"] == "on"),
        _holes(fields, _("A full board scores {points}.", points=sum(all_holes(int(fields["holes"]))))),
        _first(fields, seats),
        two_dice(one_die=fields["onedie"] == "on"),
    )


def _lengths() -> dict[int, str]:
    return {7: _("Quick"), 9: _("Medium"), 12: _("Full")}


def _holes(fields: Fields, worth: str) -> Html:
    return choices(_("Holes"), "holes", [(str(size), size) for size in SIZES], fields["holes"], worth)


def _first(fields: Fields, seats: Sequence[Seat]) -> Html:
    starters = [("rolloff", _("The highest roll")), ("random", _("Anyone, at random"))]
    starters += [(str(number), seat.shown) for number, seat in enumerate(named(seats), 1)]
    return select(_("Who starts"), "first", starters, fields["first"])


def two_dice(*, one_die: bool) -> Html:
    note = _("Otherwise you may roll one when no hole above 3 is empty.")
    return switch(_("Always two dice"), "onedie:not", not one_die, note)


def _whose_dice(fields: Fields, *more: tuple[str, str]) -> Html:
    notes = {
        "own": _("Roll real dice and tap in each total. This is your board and scorekeeper."),
        "open": _(OPEN_DICE),
    }
    kinds = [("app", _("On screen")), ("own", _("My own dice")), *more]
    return choices(_("Dice"), "dice", kinds, fields["dice"], notes.get(fields["dice"], ""))


def settings(preferences: Preferences, setup: Setup | None) -> Html:
    dice = setup.options["dice"] if setup else "app"
    has_bots = setup is None or any(seat.is_bot for seat in setup.seats)
    paces = (("slow", _("Slow")), ("normal", _("Normal")), ("fast", _("Fast")))
    forced = _("When a roll has only one fill.")
    rolled = _("After a moment in which you can take a fill back.")
    return join(
        dice != "open" and switch(_("Play forced fills for me"), "autofill", bool(preferences["autofill"]), forced),
        dice == "app" and switch(_("Roll for me"), "autoroll", bool(preferences["autoroll"]), rolled),
        has_bots and choices(_("Computer players’ pace at dice"), "pace", paces, str(preferences["pace"])),
    )


def embedded_holes(default: int = SIZES[-1]) -> Offered:
    return Offered(_("Holes"), "holes", [(str(size), str(size)) for size in SIZES], str(default))


def embedded_plink(chosen: Mapping[str, str]) -> list[Offered]:
    dice = Offered(_("Dice"), "dice", [("app", _("On screen")), ("open", _("Open dice"))], "app")
    holes = embedded_holes()
    if dice.value_in(chosen) != "open":
        return [dice, holes]
    return [dice, holes, open_kit.embedded_grade(int(holes.value_in(chosen)))]


def embedded_target() -> Offered:
    return Offered(_("Target"), "target", [(points, points) for points in ("100", "200", "500")], "200")
