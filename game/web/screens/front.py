"""The front page. It is plain HTML in index.html; Python only adds what depends on the saves."""

from game.club import days, saves
from game.views.common.html import join
from game.views.pages import front
from game.web.device import dom
from game.web.screens.dated import DatedScreen


class FrontScreen(DatedScreen):
    async def open(self) -> None:
        await self.redraw()

    async def draw(self) -> None:
        roster, number, games = self.club.roster(), days.number_of(self.today), saves.in_progress(self.club)
        first = self.app.first_route
        lost = self.app.embedded and first.parts and all(game.address != str(first) for game in games)
        for selector, markup in (
            ("#continue", join(front.way_back(str(first)) if lost else None, front.links(games, roster))),
            ("#who", front.who(roster)),
            ("#daily-note", join(number > 0 and f"#{number}")),
        ):
            if element := dom.find(selector):
                dom.fill(element, markup)

    async def do_who(self, element: dom.Element) -> None:
        self.club.choose(dom.attribute(element, "data-profile"))
        await self.draw()
