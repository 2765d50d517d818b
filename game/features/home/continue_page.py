"""The page that lists all of a player's games in progress."""

from game import routes
from game.core.messages import _
from game.data import pupils
from game.features.home import continue_list
from game.features.home.page import SavesPage
from game.views.markup.html import Child, h
from game.views.markup.widgets import link, page
from game.views.pages.who_plays import who_plays


class ContinuePage(SavesPage):
    async def open(self) -> None:
        self.title = _("Games in progress")
        await super().open()

    def markup(self) -> Child:
        roster = self.data.roster()
        games = continue_list.links(self.games, roster, self.today, pupils.reminders(self.data)) or h(
            "section.card.vacant",
            h("p", _("You have no games in progress.")),
            link(_("Pick a game"), routes.HOME.address(), "primary"),
        )
        return page(self.title, who_plays(roster), games)
