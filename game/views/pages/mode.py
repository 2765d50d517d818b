"""A mode says how a game is being played: plain, daily, dare, by link, together, contest or a stage of Learn.

Shared code never asks which mode it has. The mode supplies its own label, menu and result.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from game import routes
from game.core.late import late
from game.core.match import Match
from game.core.messages import _
from game.play.active_game import ActiveGame, SavedGame
from game.views.kit.kit import kit_of
from game.views.kit.table import Invitation, PendingAction, Table
from game.views.markup.html import Child
from game.views.markup.widgets import link
from game.views.shell.shell import Shell

if TYPE_CHECKING:
    from game.play import introduction as introductions
    from game.views.kit.goal import Goal
    from game.views.pages import next_goal, sharing
else:
    introductions = late("game.play.introduction")
    next_goal = late("game.views.pages.next_goal")
    sharing = late("game.views.pages.sharing")


class Menu(NamedTuple):
    """What a mode puts in the table's menu. Each `close_button` closes it with a command."""

    new_game: Child  # The way to another game.
    note: str = ""  # What Home does to this game.
    own_row: Child = None  # Buttons that have a row to themselves.
    buttons: Child = None  # Buttons that go before the table's own.
    abandoning: str = ""  # What abandoning the game costs, or "" if it cannot be abandoned.


class Mode:
    """The mode of a game that is saved nowhere. `GamePage.play` sets `table`."""

    table: Table[object]
    invitation: Invitation | None = None
    introduction: "introductions.Introduction | None" = None  # On offer until the game begins.
    starts_at_once = False  # Unless a clock would run, the game does not wait for an answer to that offer.
    awards_stars = False  # Its result shows the stars that the game has earned.

    def __init__(self, shell: Shell, active: ActiveGame[object]) -> None:
        self.shell = shell
        self.active = active
        self.kit = kit_of(active.match)

    # At the table

    @property
    def label(self) -> str:
        """What kind of game this is, if it is not an ordinary one."""
        return ""

    @property
    def instruction(self) -> str:
        """What the table says in place of its usual prompt, until the player begins."""
        return ""

    @property
    def may_skip(self) -> bool:
        """Whether a table on which a player can be stuck for ever offers the command ``skip``."""
        return False

    @property
    def celebrates(self) -> bool:
        """Whether the end of this game is celebrated whatever the score."""
        return False

    @property
    def briefing(self) -> str:
        """What is special about this game, for a table that waits to be started."""
        return ""

    def pending_action(self) -> PendingAction | None:
        return None

    def menu(self) -> Menu:
        return Menu(link(_("New game…"), routes.OPTIONS.address(self.kit.game.name)))

    def command(self, command: str) -> object:
        """Any command but those that open the table's dialogs. This may return a coroutine."""
        return self.table.command(command)

    def full_app_address(self) -> str | None:
        """See `Page.full_app_address`."""
        return None

    def begin(self) -> None:
        """The table is on the screen."""

    def moved(self) -> None:
        """Anyone's move has been made."""

    def interrupt(self) -> None:
        """See `Page.interrupt`."""

    def carry_on(self) -> None:
        """See `Page.carry_on`."""

    # The result. By now the game has been filed.

    async def finish(self) -> bool:
        """Get the result ready. Returns False if this mode has gone on to something else instead of showing it."""
        return True

    def on_podium(self, caption: str) -> tuple[Match[object], str]:
        """The finished game whose scores head the result, and their caption. `caption` is the table's own."""
        return self.active.match, caption

    @property
    def reviewed_id(self) -> str:
        """The game that the result's Review opens."""
        return self.active.id

    def result_news(self) -> Child:
        """What goes above the table's own account of the game."""
        return None

    def goal(self) -> "Goal | None":
        """The reason to go on. It is asked for as the result opens, and again after `look_back`."""
        return None

    async def look_back(self) -> None:
        """Read whatever the goal needs from the history. The result is already showing."""

    @property
    def again_label(self) -> str:
        """The words on the button that calls `again`, or "". It is the main button unless the goal has one."""
        return ""

    async def again(self) -> None:
        if onward := await self.active.rematch():
            self.shell.go(*onward)

    def way_to_another_game(self) -> Child:
        """A quiet link or button on the result. A button's command goes to `command`."""
        return None

    async def shareables(self) -> Sequence["sharing.Shareable"]:
        """What the result's Share button offers."""
        match = self.active.match
        if match.game.seeded(match.setup):
            return [sharing.challenge(match), sharing.replay(match)]
        return [sharing.replay(match)]  # Real dice can't be dealt again.

    async def share(self) -> None:
        await sharing.share_one_of(self.shell, await self.shareables())


class SavedMode(Mode):
    """The mode of a game that is saved on this device."""

    active: SavedGame

    async def offer_introduction(self) -> Self:
        if self.kit.game.levels:
            self.introduction = await introductions.for_game(self.active)
        return self

    def menu(self) -> Menu:
        if self.active.match.result:
            return super().menu()
        return super().menu()._replace(note=_("Home keeps this game for later."), abandoning=self.cost_of_abandoning())

    def cost_of_abandoning(self) -> str:
        return _("It can’t be continued afterwards.")

    @property
    def again_label(self) -> str:
        return _("Rematch") if len(self.active.match.setup.seats) > 1 else _("Play again")

    async def again(self) -> None:
        if onward := await self.active.rematch():
            self.shell.go(*onward, replace=True)


class OrdinaryMode(SavedMode):
    """The mode of a saved game whose goal comes from its players' earlier games."""

    @cached_property
    def _next_goal(self) -> "next_goal.NextGoal":
        return next_goal.NextGoal(self.active, self.kit)

    def goal(self) -> "Goal | None":
        return self._next_goal.goal()

    async def look_back(self) -> None:
        await self._next_goal.read_history()
