"""The score sheet before it is final: in a pause, while plays may be challenged, and between the games of Teams."""

from game.play.real_time import RealTimeMaster
from game.table.messages import _, sentences
from game.twelve import actions, race
from game.twelve.state import Meet
from game.views.common.forms import presser
from game.views.common.html import Child, Html, h, join
from game.views.common.shell import Shell
from game.views.common.widgets import closer, marble
from game.views.common.words import who
from game.views.twelve.sheet import score_sheet

_NEXT = "next"


async def settle(shell: Shell, master: RealTimeMaster[Meet], *, unasked: bool) -> bool:
    """Show the sheet, and carry out what the players answer. True if they start the second game."""

    def press(key: str) -> None:
        seat, _colon, intent = key.partition(":")
        before = master.state.race.phase
        master.act(int(seat), intent)
        if master.state.race.phase == before:
            dialog.show(_body(master))
        else:
            dialog.close(_NEXT)

    while not master.match.result:
        master.catch_up()
        dialog = shell.dialog(_title(master.state), _body(master), kind="wide", on_press=press, unasked=unasked)
        if not await dialog.answer():
            break
        if master.state.race.phase == "racing":
            return True
        unasked = True  # Whoever accepted last, another finger may be on its way.
    return False


def _title(meet: Meet) -> str:
    if meet.between_races:
        return _("Game 1 is over")
    return _("Check the plays") if meet.race.phase == "sheet" else _("Plays so far")


def _body(master: RealTimeMaster[Meet]) -> Html:
    meet, seats = master.state, master.seats
    onward: Child
    if meet.between_races:
        first, second = (who(seats[seat]) for _earlier, seat in race.TEAMS)
        note = _("Next: {first} against {second}.", first=first, second=second)
        onward = presser(_("Start game 2"), f"0:{actions.NEXT_RACE}", "primary")
    elif meet.race.phase == "sheet":
        note, onward = _what_may_be_challenged(meet), _accepting(master)
    else:
        note, onward = _("The race is paused."), closer(_("Back to the game"), "", "primary")
    return join(h("p", note), score_sheet(meet, seats), h("div.actions.sticky", onward))


def _what_may_be_challenged(meet: Meet) -> str:
    if not any(race.open_to_challenge(meet, each.seat) for each in meet.race.players if each.seat in meet.people):
        return _("There is no play for you to challenge.")
    if len(meet.races) > 1:
        which = _("An opponent’s plays in game 2 can still be challenged, each once.")
    else:
        which = _("An opponent’s plays can still be challenged, each once.")
    return sentences(which, _("A wrong play scores nothing, but a wrong challenge costs a point."))


def _accepting(master: RealTimeMaster[Meet]) -> list[Html]:
    """Each person accepts for themselves. Where computer players raced alone, whoever is watching does."""
    meet, people = master.state, master.people
    if len(people) < 2:
        seat = people[0] if people else meet.race.players[0].seat
        return [presser(_("Accept the score sheet"), f"{seat}:{actions.ACCEPT}", "primary")]

    def button(seat: int) -> Html:
        name, waiting = who(master.seats[seat]), seat in meet.yet_to_accept
        label = _("Accept for {name}", name=name) if waiting else _("Accepted for {name} ✓", name=name)
        inside, kind = [marble(master.seats[seat].colour), label], "primary" if waiting else ""
        return presser(inside, f"{seat}:{actions.ACCEPT}", kind, id=f"accept-{seat}", aria_disabled=not waiting)

    return list(map(button, people))
