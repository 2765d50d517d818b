"""The pages of an ordinary game."""

from functools import partial
from typing import TYPE_CHECKING

from game import catalog, routes
from game.core.late import late
from game.core.messages import _
from game.features.game import opening
from game.play.active_game import Destination, SavedGame
from game.views.markup.html import Child
from game.views.markup.widgets import close_button, link
from game.views.pages.game_page import GamePage, ask_to_abandon
from game.views.pages.mode import Menu, OrdinaryMode

if TYPE_CHECKING:
    from game.features.by_link import starting
    from game.features.game import resume
else:
    starting = late("game.features.by_link.starting")
    resume = late("game.features.game.resume")


class PlainMode(OrdinaryMode):
    def menu(self) -> Menu:
        by_link = self.active.could_go_by_link and close_button(_("Send my turn…"), "by-link")
        return super().menu()._replace(buttons=by_link)

    def command(self, command: str) -> object:
        if command == "by-link":
            return starting.change_seats(self.shell, self.active)
        return super().command(command)

    def way_to_another_game(self) -> Child:
        return link(_("Options"), routes.OPTIONS.address(self.kit.game.name), "quiet")

    def full_app_address(self) -> str | None:
        return resume.address_of(self.active)


class PlainGamePage(GamePage):
    async def open(self) -> None:
        found = await opening.find_or_begin(self.data, self.shell.preferences, self.route, self.shell.shown)
        if isinstance(found, Destination):
            self.shell.go(*found, replace=True)
        else:
            await self.play_saved(found)

    async def play_saved(self, active: SavedGame) -> None:
        self.shell.rewrite(game=active.id)
        if active.match.game is not catalog.find(active.match.game.name):  # A variant's views are not fetched first.
            await self.shell.devices.files.need_rest_of_app()
            if self.closed:
                return
        mode = await PlainMode(self.shell, active).offer_introduction()
        mode.starts_at_once = active.route.has_query
        self.play(mode)


class NewGamePage(PlainGamePage):
    async def open(self) -> None:
        game = catalog.find(self.arguments["game"])
        may_abandon = partial(ask_to_abandon, self.shell)
        active = await opening.begin_afresh(self.data, self.shell.preferences, game, self.route, may_abandon)
        self.shell.rewrite(str(active.route))  # So that a reload does not begin yet another.
        await self.play_saved(active)
