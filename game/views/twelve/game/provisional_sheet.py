"""The score sheet before it is final: in a pause, while plays may be challenged, and between the games of Teams."""

from game.core.messages import _, listed, sentences
from game.play.master import Move
from game.play.real_time import RealTimeMaster
from game.twelve import actions, race
from game.twelve.state import GameState
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import close_button, command_button, marble
from game.views.markup.words import who, you_first
from game.views.shell.shell import Shell
from game.views.twelve.score_sheet import score_sheet

_NEXT = "next"


async def settle(shell: Shell, master: RealTimeMaster[GameState], *, unasked: bool) -> bool:
    """Show the sheet, and carry out what the players answer. True if they start the second game."""

    def press(key: str) -> None:
        seat, _colon, intent = key.partition(":")
        master.act(int(seat), intent)

    def moved(move: Move[GameState]) -> None:
        """Update the sheet after any move, including one made on another device."""
        if move.after.race.phase == move.before.race.phase:
            dialog.show(_body(master))
        else:
            dialog.close(_NEXT)

    while not master.match.result:
        master.catch_up()
        if master.match.result:
            break
        dialog = shell.dialog(_title(master.state), _body(master), kind="wide", on_press=press, unasked=unasked)
        master.listeners.append(moved)
        answer = await dialog.answer()
        master.listeners.remove(moved)
        if not answer:
            break
        if master.state.race.phase == "racing":
            return True
        unasked = True  # Guard the next sheet from a late tap that was meant for this one.
    return False


def _title(state: GameState) -> str:
    if state.between_races:
        return _("Game 1 is over")
    return _("Check the plays") if state.race.phase == "sheet" else _("Plays so far")


def _body(master: RealTimeMaster[GameState]) -> Html:
    state = master.state
    seats = master.seats
    onward: Child
    if state.between_races:
        first, second = you_first(seats[seat] for _earlier, seat in race.TEAMS)
        note = _("Next: {first} against {second}.", first=first, second=second)
        onward = [
            command_button(_("Start game 2"), f"{seat}:{actions.NEXT_RACE}", "primary")
            for seat in _local_seats(master)[:1]
        ]
    elif state.race.phase == "sheet":
        note = _what_may_be_challenged(state, master.people)
        onward = _accepting(master)
    else:
        note = _("The race goes on while you look.") if master.remote else _("The game is paused.")
        onward = close_button(_("Back to the game"), "", "primary")
    return join(h("p", note), score_sheet(state, seats), h("div.actions.sticky", onward))


def _local_seats(master: RealTimeMaster[GameState]) -> list[int]:
    """The seats that this device may act for. In a race of computer players only, that is the first seat."""
    return master.people or ([] if master.remote else [master.state.race.players[0].seat])


def _what_may_be_challenged(state: GameState, people: list[int]) -> str:
    if not any(race.open_to_challenge(state, seat) for seat in people):
        return _("There is no play for you to challenge.")
    if len(state.races) > 1:
        which = _("An opponent’s plays in game 2 can still be challenged, each once.")
    else:
        which = _("An opponent’s plays can still be challenged, each once.")
    return sentences(which, _("A wrong play scores nothing, but a wrong challenge costs a point."))


def _accepting(master: RealTimeMaster[GameState]) -> list[Html]:
    """Each person accepts for themselves."""
    state = master.state
    people = _local_seats(master)
    others = listed(who(master.seats[seat]) for seat in state.yet_to_accept if seat not in people)
    if master.remote and not set(people) & set(state.yet_to_accept):
        return [h("p", _("Waiting for {names} to accept.", names=others))]
    if len(people) == 1:
        return [command_button(_("Accept the score sheet"), f"{people[0]}:{actions.ACCEPT}", "primary")]

    def button(seat: int) -> Html:
        name = who(master.seats[seat])
        waiting = seat in state.yet_to_accept
        label = _("Accept for {name}", name=name) if waiting else _("Accepted for {name} ✓", name=name)
        inside = [marble(master.seats[seat].colour), label]
        kind = "primary" if waiting else ""
        return command_button(inside, f"{seat}:{actions.ACCEPT}", kind, id=f"accept-{seat}", aria_disabled=not waiting)

    return list(map(button, people))
