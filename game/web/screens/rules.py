"""The illustrated rules."""

from game import catalog
from game.views.common.html import h
from game.views.common.widgets import link, page
from game.views.pages import rules
from game.web.shell.screen import Screen


class RulesScreen(Screen):
    title = "How to play"

    async def open(self) -> None:
        game = catalog.find("/".join(self.route.parts[1:]) or "plink")
        tabs = (
            h(
                "a.button.small",
                catalog.find(name).title,
                href=f"#/rules/{name}",
                aria_current=(name == game.name and "page") or None,
            )
            for name in catalog.GAMES
        )
        play = link(f"Play {game.title}", f"#/{game.name}", "primary")
        body = h("article.card", h("h2", game.title), rules.rules_of(game.name), rules.lesson_link(game.name, play))
        self.show(page(self.title, h("nav.actions", tabs, aria_label="Games"), body, rules.credits()))
