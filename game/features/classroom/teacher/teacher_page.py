"""A contest on the teacher's device, in four tabs: its code, collecting results, the podium and the marks."""

from game import routes
from game.core.errors import TableError
from game.core.messages import N_, _
from game.features.classroom.contests import contest_results
from game.features.classroom.teacher.code_tab import CodeTab
from game.features.classroom.teacher.collect_tab import CollectTab
from game.features.classroom.teacher.marks_tab import MarksTab
from game.features.classroom.teacher.podium_tab import PodiumTab
from game.features.classroom.teacher.tab import Tab
from game.views.markup.html import Child
from game.views.markup.widgets import page, tab_bar
from game.views.shell.page import Page

TABS = {"code": N_("Code"), "collect": N_("Collect"), "board": N_("Podium"), "marks": N_("Marks")}
_KINDS: dict[str, type[Tab]] = {"code": CodeTab, "collect": CollectTab, "board": PodiumTab, "marks": MarksTab}


class ContestPage(Page):
    _is_following = False  # Another tab's changes are being read.
    _is_out_of_date = False

    async def open(self) -> None:
        self._tab = self.arguments["tab"] or "code"
        found = await contest_results.open_contest(self.data, self.arguments["id"].lower())
        if found is None:
            raise TableError(_("That contest isn’t on this device. A pupil needs the link under the teacher’s code."))
        if self._tab not in TABS:
            raise routes.no_such_page(self.route)
        self.contest = found.contest
        self.title = self.contest.name
        self.tab = _KINDS[self._tab](self, found)
        self._keys_at_opening = await self._entry_keys()
        await self.tab.read()

    def __getattr__(self, name: str) -> object:
        """Presses go to the tab."""
        if name.startswith("do_"):
            return getattr(self.tab, name)
        raise AttributeError(name)

    def opened(self) -> None:
        self.shell.timers.spawn(self._catch_up())

    async def _catch_up(self) -> None:
        """A page hears nothing from other tabs while it is opening."""
        if await self._entry_keys() != self._keys_at_opening:
            await self._follow_changes()

    async def _entry_keys(self) -> list[str]:
        return await contest_results.ENTRIES.keys(self.data, f"{self.contest.id}/")

    async def stored_elsewhere(self, key: str) -> None:
        """A result's link may have been opened in another tab."""
        if not contest_results.has_changed(self.contest, key):
            return
        if contest_results.CONTESTS.get(self.data, self.contest.id):
            await self._follow_changes()
        else:
            self.shell.reload()

    async def _follow_changes(self) -> None:
        """Changes that come while the results are being read cost one more reading, however many they are."""
        self._is_out_of_date = True
        if self._is_following:
            return
        self._is_following = True
        try:
            while self._is_out_of_date and not self.closed:
                self._is_out_of_date = False
                await self.tab.refresh()
        finally:
            self._is_following = False

    def markup(self) -> Child:
        labels = {routes.CONTEST.address(self.contest.id, tab): _(label) for tab, label in TABS.items()}
        tabs = tab_bar(_("Contest"), labels, routes.CONTEST.address(self.contest.id, self._tab))
        return page(self.title, tabs, self.tab.markup(), back=routes.CLASS.address(), wide=True)
