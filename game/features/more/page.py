"""More: links to everything that the front page leaves out, grouped by who looks for it."""

from collections.abc import Mapping

from game import catalog, routes
from game.core.messages import _
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import link, page
from game.views.shell.page import Page


class MorePage(Page):
    async def open(self) -> None:
        self.title = _("More")

    def markup(self) -> Child:
        teaching = {
            _("Class contest"): routes.CLASS.address(),
            _("Things to print"): routes.PRINT.address(),
        }
        playing = {
            _("Join a class contest"): routes.CONTEST_JOIN.address(),
            _("Practice"): routes.PRACTICE.address(),
            _("Play together"): routes.TOGETHER.address(),
            _("Rules"): routes.RULES.address(),
            _("Paste a link"): routes.OPEN_LINK.address(),
        }
        options = {catalog.find(game).title: routes.OPTIONS.address(game) for game in catalog.GAMES}
        real_table = {
            _("Scorekeeper"): routes.KEEPER.address(),
            _("Ask the coach"): routes.COACH.address(),
        }
        own = {
            _("Settings"): routes.SETTINGS.address(),
            _("Players"): routes.PLAYERS.address(),
            _("Statistics"): routes.STATS.address(),
            _("Your data"): routes.BACKUP.address(),
        }
        app = {
            _("Embed"): routes.EMBED.address(),
            _("About"): routes.ABOUT.address(),
        }
        groups = (
            _group(_("For teachers"), teaching),
            _group(_("On this device"), own),
            _group(_("More ways to play"), playing),
            _group(_("Options: choose players and rules"), options),
            _group(_("With real dice or cards"), real_table),
            _group(_("This app"), app),
        )
        return page(self.title, h("div.columns", groups), wide=True)


def _group(heading: str, addresses: Mapping[str, str]) -> Html:
    return h("section.link-group", h("h2", heading), h("div", (link(label, to) for label, to in addresses.items())))
