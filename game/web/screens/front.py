"""The front page. It is plain HTML in index.html; Python only adds what depends on the saves."""

from typing import TYPE_CHECKING

from game.club import days, saves
from game.club.slots import Head
from game.table.late import late
from game.views.common.html import join
from game.views.pages import front
from game.web.device import dom
from game.web.screens.dated import DatedScreen

if TYPE_CHECKING:
    from game.club import dailies
    from game.views.pages import today
else:
    dailies = late("game.club.dailies")
    today = late("game.views.pages.today")


class FrontScreen(DatedScreen):
    async def open(self) -> None:
        await self.redraw()

    async def draw(self) -> None:
        roster, number, games = self.club.roster(), days.number_of(self.today), saves.in_progress(self.club)
        first = self.app.first_route.in_any_language()
        lost = self.app.embedded and first.parts and all(game.address != str(first) for game in games)
        for selector, markup in (
            ("#continue", join(front.way_back(str(first)) if lost else None, front.links(games, roster))),
            ("#who", front.who(roster)),
            ("#daily-note", join(number > 0 and f"#{number}")),
        ):
            if element := dom.find(selector):
                dom.fill(element, markup)
        if not self.app.embedded:  # The history is read only once the page takes presses.
            self.app.timers.after("dailies", 0, lambda: self._show_dailies(games))

    async def _show_dailies(self, games: list[Head]) -> None:
        diary = await dailies.diary(self.club)
        if dailies.drop_spare_tries(self.club, diary, [game.record for game in games]):
            dom.fill(dom.find("#continue"), front.links(saves.in_progress(self.club), self.club.roster()))
        dom.fill(dom.find("#daily-left"), today.what_is_left(diary, self.today))
        dom.fill(dom.find("#daily-streak"), today.streak(diary, self.today))

    async def do_who(self, element: dom.Element) -> None:
        self.club.choose(dom.attribute(element, "data-profile"))
        await self.draw()
