"""The mode of a game that is played in a room."""

from collections.abc import Callable

from game.core.messages import _
from game.features.together.peer import Peer
from game.play.active_game import ActiveGame
from game.views.kit.goal import Goal
from game.views.markup.html import Child
from game.views.markup.widgets import close_button, command_button
from game.views.pages.mode import Menu, Mode, OrdinaryMode
from game.views.shell.shell import Shell


class RoomMode(Mode):
    """Used as it is on a device that has no seat of its own, and so saves nothing."""

    def __init__(
        self, shell: Shell, active: ActiveGame[object], peer: Peer, on_room_command: Callable[[str], object]
    ) -> None:
        super().__init__(shell, active)
        self._peer = peer
        self._on_room_command = on_room_command
        self._hosting = peer.makes_moves
        self._seated = any(seat.is_here for seat in peer.seats(active.match.setup))

    @property
    def label(self) -> str:
        return "" if self._seated else _("Watching")

    def menu(self) -> Menu:
        is_needed = self.active.match.result is None and (self._hosting or self._seated)
        note = _("The game goes on while this menu is open. Going Home pauses it for everyone.") if is_needed else ""
        if not self._hosting:
            return Menu(None, note, close_button(_("Leave the table"), "leave"))
        own_row = close_button(_("Devices and seats"), "devices"), close_button(_("Close the table"), "leave")
        return Menu(close_button(_("New game…"), "new-game"), note, own_row)

    def command(self, command: str) -> object:
        if command in ("devices", "leave", "new-game"):
            return self._on_room_command(command)
        return super().command(command)

    def way_to_another_game(self) -> Child:
        return self._hosting and command_button(_("New game…"), "new-game", "quiet")


class SavedRoomMode(RoomMode, OrdinaryMode):
    """On a device that saves the game, the result also has advice and a Rematch button."""

    @property
    def again_label(self) -> str:
        return "" if self._peer.why_sent_away else super().again_label

    def goal(self) -> Goal | None:
        """A goal that leads to another game would take this device out of the room."""
        if why := self._peer.why_sent_away:
            return Goal(why)
        goal = super().goal()
        return Goal(_("The table is still open for another game.")) if goal and goal.label else goal
