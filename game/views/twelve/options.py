"""Multiple of Twelve's fields in the options form and the settings."""

from collections.abc import Mapping, Sequence

from game.core.messages import _
from game.core.protocol import Setup
from game.core.seats import Seat
from game.data.preferences import Preferences
from game.twelve import discards
from game.twelve.levels import FULL, LEVELS, Level
from game.views.markup.forms import Offered, number_field
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import choices, switch
from game.views.twelve import examples


def rule_fields(fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
    """Only an address gives a race no clock or no extras. Their switches show then, so that nothing acts unseen."""
    level = LEVELS[int(fields["level"])]
    extras = level.is_full and fields["extras"] == "on"
    stuck = (
        _("Only then may you take an extra or throw a hand in.") if extras else _("Only then may you throw a hand in.")
    )
    wait = _("Seconds until you count as stuck")
    timed = switch(_("Timed"), "timed", fields["timed"] == "on", _("Untimed, there is no clock and no countdown."))
    hurried = fields["hurry"] == "on"
    return (
        level_field(level),
        _checking(fields["check"]) if len(seats) > 1 else hurried and timed,
        interval_field(fields["interval"]),
        level.is_full and limit_field(fields),
        number_field(wait, "wait", fields["wait"], range(61), stuck, called=wait),
        len(seats) > 1 and hurried and fields["timed"] == "off" and timed,
        not hurried and h("p.note", _("There is no clock. Take as long as you like over each hand.")),
        level.is_full and not extras and switch(_("Extras"), "extras", on=False),
    )


def interval_field(chosen: str, *, authors_only: bool = False) -> Html:
    intervals = [(str(worth), _("Every {worth}", worth=worth)) for worth in (20, 10)]
    if not authors_only:
        intervals.append((discards.FREE, _("Never")))
    note = _("A right sum always scores.") if chosen == discards.FREE else None
    return choices(_("Discards cost a point"), "interval", intervals, chosen, note)


def limit_field(fields: Mapping[str, str]) -> Html:
    return choices(_("Highest total"), "limit", [("144", "144"), ("none", _("No limit"))], fields["limit"])


def _levels() -> list[tuple[str, str]]:
    return [(str(number), str(number)) for number in LEVELS]


def level_field(level: Level) -> Html:
    about = examples.idea(level)
    note = [h("b", level.name), h("br"), about]
    return h("div.levels", choices(_("Level"), "level", _levels(), str(level.number), note))


def embedded(seats: int) -> list[Offered]:
    """A reader who plays alone has no clock, unless the blogger asks for one."""
    levels = [(str(number), f"{number} {level.name}") for number, level in LEVELS.items()]
    level = Offered(_("Level"), "level", levels, str(FULL.number))
    clock = Offered(_("Clock"), "timed", [("off", _("No clock")), ("on", _("Timed"))], "off")
    return [level, clock] if seats == 1 else [level]


def _checking(chosen: str) -> Html:
    notes = {
        "referee": _("A wrong claim is refused, and holds that player for two seconds."),
        "challenge": _("Every claim stands unless an opponent challenges it. A wrong challenge costs a point."),
    }
    ways = [("referee", _("Referee")), ("challenge", _("Challenge"))]
    return choices(_("Who checks the sums"), "check", ways, chosen, notes[chosen])


def seating_note(count: int) -> Child:
    if count == 1:
        return _("All ten hands to yourself.")
    return count == 4 and _("Two games, one member of each team against the other. The higher sum wins.")


def settings(preferences: Preferences, setup: Setup | None) -> Html:
    about = _(
        "Turn this off to take your time: in new games, the computer waits for you to finish each hand."
        " Dailies, the Sprint and shared games keep their clock."
    )
    clock = switch(_("Play cards against the clock"), "clock", bool(preferences["clock"]), about)
    if setup and sum(seat.is_here for seat in setup.seats) < 2:
        return clock
    seatings = (("auto", _("Automatic")), ("facing", _("Face to face")), ("beside", _("Side by side")))
    return join(clock, choices(_("Seats in a card race"), "seating", seatings, str(preferences["seating"])))
