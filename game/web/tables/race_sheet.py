"""The score sheet before it is final: in a pause, while plays may be challenged, and between the games of Teams."""

from typing import TYPE_CHECKING

from game.twelve import actions
from game.twelve.actions import Action
from game.views.common.html import Html, h, join
from game.views.common.widgets import closer
from game.views.common.words import who
from game.views.twelve.sheet import score_sheet
from game.web.device import dom
from game.web.shell.dialog import Dialog

if TYPE_CHECKING:
    from game.web.tables.race import RaceTable


class _Sheet:
    def __init__(self, table: "RaceTable") -> None:
        self.table = table
        meet = table.state
        title = (
            "Game 1 is over"
            if meet.between_races
            else "Check the plays"
            if meet.race.phase == "sheet"
            else "Plays so far"
        )
        self.dialog = Dialog(table.app, title, self._body(), owner=self, kind="wide")

    def _body(self) -> Html:
        meet, seats = self.table.state, self.table.seats
        if meet.between_races:
            note, onward = (
                f"Next, {who(seats[1])} races {who(seats[3])}.",
                closer("Start game 2", actions.NEXT_RACE, "primary"),
            )
        elif meet.race.phase == "sheet":
            note = "Any play can still be challenged. A wrong play scores nothing, but a wrong challenge costs a point."
            onward = closer("Accept the score sheet", actions.ACCEPT, "primary")
        else:
            note, onward = "The race is paused.", closer("Back to the game", "", "primary")
        return join(h("p", note), score_sheet(meet, seats), h("div.actions.sticky", onward))

    def do_challenge(self, element: dom.Element) -> None:
        by, *which = map(int, dom.attribute(element, "data-which").split("."))
        self.table.play(Action(self.table.time, by, actions.CHALLENGE, tuple(which)))
        self.table.stage.draw()
        self.dialog.show(self._body())


async def settle(table: "RaceTable") -> None:
    """Show the sheet, and carry out what the players answer, until the game is over or goes on."""
    while not (table.match.result or table.closed):
        while table.state.race.phase == "sheet" and (move := table.next_bot_move()):
            table.play(move)
        table.stage.draw()
        answer = await _Sheet(table).dialog.answer()
        if not answer or table.closed:
            return
        table.play(Action(table.time, table.state.race.players[0].seat, answer))
        if answer == actions.NEXT_RACE:
            table.resume()
            return
