"""A short guided game, on fixed dice or cards, that is saved nowhere and counts for nothing."""

from typing import TYPE_CHECKING

from game import catalog
from game.table.query import split_query
from game.views.common.html import Html, h
from game.views.twelve.lesson import SEED
from game.web.screens.play import PlayScreen

if TYPE_CHECKING:
    from game.web.app import App

LESSONS = {
    "plink": "seed=learn-129&holes=6",
    "duel": "seed=learn-13&holes=6&bots=0,1&first=1",
    "shootout": "seed=learn-0&holes=7&bots=0,1&first=1&target=30",
    "twelve": f"seed={SEED}&players=1&timed=off&wait=0&extras=off&calculator=on",
}


class Lesson:
    id = ""
    label = "Guided game"
    coaching = False
    clock = 0
    resumed = False
    rematch_label = "Play a real game"

    def __init__(self, app: "App", name: str) -> None:
        self._app = app
        self.match = catalog.new_match(name, split_query(LESSONS.get(name, "")))

    def play(self, action: str) -> None:
        self.match.play(action)

    def save_clock(self, ms: int, running: bool) -> None:
        """Nothing is kept."""

    async def finish(self) -> Html:
        return h("p", "That’s the whole game. The ", h("b", "?"), " button on any table brings the rules back.")

    async def act(self, name: str) -> None:
        """The result has no buttons of its own."""

    async def rematch(self) -> None:
        self._app.go(f"#/{self.match.game.name}")

    async def abandon(self) -> None:
        """Nothing is kept."""

    def close(self) -> None:
        """Nothing is kept."""


class LearnScreen(PlayScreen):
    async def open(self) -> None:
        self.seat(Lesson(self.app, "/".join(self.route.parts[1:]) or "plink"), "lesson")
