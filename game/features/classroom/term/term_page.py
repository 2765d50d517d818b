"""A class's term on one page: its pupils by weeks, to read, print or export."""

from game import routes
from game.core.errors import TableError
from game.core.messages import _
from game.features.classroom.class_lists import classes
from game.features.classroom.exports.file_names import file_name
from game.features.classroom.exports.workbook import save_workbook
from game.features.classroom.term import term_markup
from game.features.classroom.term.term import Term, concerns_a_term, read_term
from game.features.classroom.term.term_sheets import term_sheets
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, link, page
from game.views.pages.backup import BackupCard
from game.views.shell.inputs import Input
from game.views.shell.page import Page

_MOST_WEEKS = 42  # Shown at once. A school year has fewer.


class TermPage(Page):
    _term: Term | None = None
    _tables: Child = None
    _periods_back = 0
    _progress = (0, 0)  # How much is done, out of how much.
    _is_exporting = False
    _is_reading = False
    _is_out_of_date = False

    async def open(self) -> None:
        group = classes.find(self.data, self.arguments["id"].lower())
        if group is None:
            raise TableError(_("That class isn’t on this device."))
        self._class_id = group.id
        self._backup = BackupCard(self.shell)
        self.title = group.name
        await self.shell.devices.files.need_styles("assets/styles/paper.css")

    def opened(self) -> None:
        self.shell.timers.spawn(self._read())

    async def stored_elsewhere(self, key: str) -> None:
        if concerns_a_term(key):
            await self._read()

    async def _read(self) -> None:
        """Changes that come while the term is being read cost one more reading, however many they are."""
        self._is_out_of_date = True
        if self._is_reading:
            return
        self._is_reading = True
        try:
            while self._is_out_of_date and not self.closed:
                self._is_out_of_date = False
                if (group := classes.find(self.data, self._class_id)) is None:
                    self.shell.reload()
                    return
                self.title = group.name
                self._term = await read_term(self.data, group, self._show_progress, lambda: self.closed)
                await self._backup.read()
                self._show_period(self._periods_back)
                self._show_progress(0, 0)
        finally:
            self._is_reading = False

    def _show_progress(self, done: int, total: int) -> None:
        self._progress = (done, total)
        if not self.closed:
            self.shell.draw()

    def _show_period(self, periods_back: int) -> None:
        """The tables are made once, since the page is drawn again at each step of an export."""
        assert self._term is not None
        weeks = self._term.weeks
        self._periods_back = max(0, min(periods_back, (len(weeks) - 1) // _MOST_WEEKS))
        end = len(weeks) - self._periods_back * _MOST_WEEKS
        shown = weeks[max(0, end - _MOST_WEEKS) : end]
        self._tables = shown and term_markup.tables(self._term, shown)

    def regions(self) -> dict[str, Child]:
        return {"screen": self.markup(), "term": self._tables}

    def markup(self) -> Child:
        tables = h("div", id="term", data_live="term")
        backup = h("div.print-controls.term-controls", self._backup.markup())
        controls = h("div.print-controls.term-controls", self._controls())
        return page(self.title, controls, tables, backup, back=self._class_address, wide=True)

    @property
    def _class_address(self) -> str:
        return routes.CLASS_LIST.address(self._class_id)

    def _controls(self) -> Child:
        term = self._term
        if term is None:
            return self._progress_bar(_("Marking the results…"))
        if not term.weeks:
            way_on = link(_("Pupils and contests"), self._class_address, "primary")
            return h("section.card.vacant", h("h2", _("No results yet")), way_on)
        has_earlier = (self._periods_back + 1) * _MOST_WEEKS < len(term.weeks)
        buttons = (
            button(_("Export for Excel"), "workbook", "primary"),
            button(_("Print"), "print"),
            len(term.weeks) > _MOST_WEEKS
            and [
                button(_("Earlier weeks"), "period", value=1, disabled=not has_earlier),
                button(_("Later weeks"), "period", value=-1, disabled=not self._periods_back),
            ],
        )
        return (
            h("p.note", _("This page is for you, not for the projector.")),
            h("div.actions", buttons),
            self._is_exporting and self._progress_bar(_("Making the workbook…")),
            term_markup.questions(term),
        )

    def _progress_bar(self, label: str) -> Html:
        done, total = self._progress
        return h("label.term-progress", label, h("progress", value=done, max=total or 1))

    def do_period(self, button: Input) -> None:
        self._show_period(self._periods_back + int(button.value))

    async def do_back_up(self, _button: Input) -> None:
        await self._backup.back_up()

    def do_print(self, _button: Input) -> None:
        self.shell.devices.browser.print_page()

    async def do_workbook(self, _button: Input) -> None:
        assert self._term is not None
        self._is_exporting = True
        self._show_progress(0, 0)
        try:
            name = file_name(self.title, self.data.clock.today(), "xlsx")
            await save_workbook(self.shell, name, await term_sheets(self._term), self._show_progress)
        finally:
            self._is_exporting = False
            self._show_progress(0, 0)
