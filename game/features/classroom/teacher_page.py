"""A contest on the teacher's device, in four tabs: its code, collecting results, the podium and the marks."""

from collections.abc import Sequence

from game import routes
from game.core.errors import TableError, quoted
from game.core.messages import N_, _, alphabetical, ngettext, sentences
from game.features.classroom import contest_results, marks, reports
from game.features.classroom.contest_results import MOST_PUPILS, Receipt
from game.features.classroom.spreadsheet import spreadsheet
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, icon, name, page, tab_bar
from game.views.pages import qr_code, scanning
from game.views.shell.inputs import Input
from game.views.shell.page import Page

TABS = {"code": N_("Code"), "collect": N_("Collect"), "board": N_("Podium"), "marks": N_("Marks")}
_REPORTS = {"board": reports.podium_tab, "marks": reports.marks_tab}


class ContestPage(Page):
    _paste_report: Child = None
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
        self._day = found.day
        self.title = self.contest.name
        self._code = qr_code.PageCode(self.shell)
        self._keys_at_opening = await self._entry_keys()
        await self._read_results()

    def opened(self) -> None:
        self.shell.timers.spawn(self._catch_up())

    async def _catch_up(self) -> None:
        """A page hears nothing from other tabs while it is opening."""
        if await self._entry_keys() != self._keys_at_opening:
            await self._follow_changes()

    async def _entry_keys(self) -> list[str]:
        return await contest_results.ENTRIES.keys(self.data, f"{self.contest.id}/")

    async def _read_results(self) -> None:
        """Read what this tab shows."""
        if self._tab in _REPORTS:
            self._pupils = await contest_results.marked(self.data, self.contest)
            self._report = _REPORTS[self._tab](self.contest, self._pupils)
        elif self._tab == "collect":
            self._names = marks.unique_names(await contest_results.entries_of(self.data, self.contest))

    async def _refresh(self) -> None:
        await self._read_results()
        if not self.closed:
            self.shell.draw()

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
                await self._refresh()
        finally:
            self._is_following = False

    def markup(self) -> Child:
        labels = {routes.CONTEST.address(self.contest.id, tab): _(label) for tab, label in TABS.items()}
        tabs = tab_bar(_("Contest"), labels, routes.CONTEST.address(self.contest.id, self._tab))
        return page(self.title, tabs, self._body(), back=routes.CLASS.address(), wide=True)

    def _body(self) -> Html:
        if self._tab in _REPORTS:
            return self._report
        return self._code_tab() if self._tab == "code" else self._collect_tab()

    # The code

    def _code_tab(self) -> Html:
        address = self.shell.devices.browser.site_address() + self.contest.route
        words = h(
            "div.step",
            h("h2", _("Scan to play")),
            h("p", self.contest.description),
            qr_code.copyable(_("Link"), address),
            qr_code.only_here(self.shell),
            h("div.actions", reports.collect_link(self.contest)),
        )
        return h("section.card.projector", h("div.qr", self._code.of(address), id="qr"), words)

    def do_copy(self, _button: Input) -> object:
        return qr_code.copy_code(self.shell)

    # Collecting

    def _collect_tab(self) -> Html:
        box = h("textarea", id="results", rows=4, spellcheck="false", autocapitalize="off")
        controls = h(
            "section.card",
            h("div.actions", button([icon("scan"), _("Scan results")], "scan", "primary")),
            h("label.field", _("Or paste any text with their links in it"), box),
            h("div.actions", button(_("Add results"), "paste")),
            h("div.step", self._paste_report, id="receipts"),
        )
        return h("div.columns", controls, h("section.card", _handed_in(self._names), id="handed-in"))

    async def do_scan(self, _button: Input) -> None:
        self.shell.timers.spawn(self.shell.prepare_sounds())
        await scanning.scan_many(self.shell, _("Scan results"), self._hand_in_scanned)

    async def _hand_in_scanned(self, text: str) -> str:
        (receipt,) = await contest_results.hand_in(self.data, self.contest, contest_results.payloads_in(text)[:1])
        self.shell.sound("score" if receipt.is_new else "refuse" if receipt.problem else "pick")
        await self._refresh()
        return receipt.message

    async def do_paste(self, _button: Input) -> None:
        text = self.shell.text_in("results")
        payloads = contest_results.payloads_in(text)
        summary, problems = summarise(await contest_results.hand_in(self.data, self.contest, payloads))
        if self.closed:
            return
        if not problems and self.shell.text_in("results") == text:  # More may have been pasted meanwhile.
            self.shell.set_text("results", "")
        self._paste_report = h("p", h("b", summary)), [h("p.bad", problem) for problem in problems]
        self.shell.announce(sentences(summary, *problems))
        await self._refresh()

    # The marks

    def do_csv(self, _button: Input) -> None:
        text = spreadsheet(self.contest, reports.by_name(self._pupils))
        self.shell.devices.files.download(f"contest-{self._day}-{self.contest.id[:4]}.csv", text, "text/csv")

    async def do_remove(self, button: Input) -> None:
        pupil = next(each for each in self._pupils if each.entry.id == button.value)
        text = _("Their result leaves this contest. It can be handed in again.")
        if await self.shell.confirm(_("Remove {name}?", name=quoted(pupil.name)), text, _("Remove")):
            await contest_results.remove_entry(self.data, pupil.entry)
            await self._read_results()

    async def do_delete(self, _button: Input) -> None:
        text = _("The contest and every result in it go from this device. This can't be undone.")
        if await self.shell.confirm(_("Erase {name}?", name=quoted(self.contest.name)), text, _("Erase")):
            await contest_results.delete(self.data, self.contest.id)
            self.shell.go(routes.CLASS.address(), replace=True)


def _handed_in(names: Sequence[str]) -> Child:
    return (
        h("h2", ngettext("{n} result", "{n} results", len(names))),
        bool(names) and h("ul.names-in", (h("li.tag", name(each)) for each in alphabetical(names))),
        h("p.note", _("Handing in twice counts once. A contest takes up to {most} pupils.", most=MOST_PUPILS)),
        len(names) > MOST_PUPILS and h("p.note", _("This one has more. They all count, but no more can be handed in.")),
    )


def summarise(receipts: Sequence[Receipt]) -> tuple[str, list[str]]:
    """How many pasted results were new, repeated, unsaved and refused; and the reasons for the last two."""
    new = sum(each.is_new for each in receipts)
    unsaved = sum(each.is_unsaved for each in receipts)
    problems = [each.problem for each in receipts if each.problem and not each.is_unsaved]
    again = len(receipts) - new - unsaved - len(problems)
    summary = sentences(
        ngettext("Got {n} new result.", "Got {n} new results.", new) if new else "",
        ngettext("{n} was in already.", "{n} were in already.", again) if again else "",
        ngettext("{n} result was not saved.", "{n} results were not saved.", unsaved) if unsaved else "",
        ngettext("{n} was refused:", "{n} were refused:", len(problems)) if problems else "",
    )
    if unsaved:
        problems.append(_("This browser's storage is blocked or full. Make room, and add the results again."))
    return summary, list(dict.fromkeys(problems))
