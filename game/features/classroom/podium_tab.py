"""The Podium tab, for the projector."""

from game.features.classroom import contest_results, reports
from game.features.classroom.tab import Tab
from game.views.markup.html import Child


class PodiumTab(Tab):
    async def read(self) -> None:
        self._report = reports.podium_tab(self.contest, await contest_results.marked(self.data, self.contest))

    def markup(self) -> Child:
        return self._report
