"""Opens a game's rules."""

from game import routes
from game.views.shell.page import Page


class LessonPage(Page):
    async def open(self) -> None:
        self.shell.go(routes.RULES.address(self.arguments["game"]), replace=True)
