"""The illustrated rules."""

from game import catalog
from game.table.messages import _
from game.views.pages.rules import rules_page
from game.web.shell.screen import Screen


class RulesScreen(Screen):
    async def open(self) -> None:
        self.title = _("How to play")
        self.show(rules_page("/".join(self.route.parts[1:]) or catalog.first()))
