"""What every tab of a contest's page is."""

from game.features.classroom.contests.contest_results import StoredContest
from game.views.markup.html import Child
from game.views.shell.page import Page


class Tab:
    """Its ``do_x`` methods take presses, as a page's do."""

    def __init__(self, page: Page, stored: StoredContest) -> None:
        self.page = page
        self.shell = page.shell
        self.data = page.data
        self.contest = stored.contest
        self.day = stored.day

    async def read(self) -> None:
        """Load what `markup` needs. It is called again whenever another browser tab changes the contest."""

    async def refresh(self) -> None:
        await self.read()
        if not self.page.closed:
            self.shell.draw()

    def markup(self) -> Child:
        raise NotImplementedError
