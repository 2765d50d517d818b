"""The page of illustrated rules."""

from game import catalog, routes
from game.core.messages import _
from game.views.kit.kit import kit_for
from game.views.markup.html import Child, h
from game.views.markup.rule_parts import credits
from game.views.markup.widgets import link, page, tab_bar
from game.views.pages.rules_text import rules_of
from game.views.shell.page import Page


class RulesPage(Page):
    async def open(self) -> None:
        self.title = _("How to play")
        self.kit = kit_for(self.arguments["game"] or catalog.DEFAULT_GAME)

    def markup(self) -> Child:
        game = self.kit.game
        titles = {routes.RULES.address(name): kit_for(name).short_title for name in catalog.GAMES}
        tabs = tab_bar(_("Games"), titles, routes.RULES.address(game.name))
        play = link(_("Play {game}", game=game.title), routes.GAME.address(game.name), "primary")
        body = h("article.card", h("h2", game.title), rules_of(self.kit, play))
        return page(self.title, tabs, body, credits(), back=routes.MORE.address())
