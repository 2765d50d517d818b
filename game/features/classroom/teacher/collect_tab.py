"""The Collect tab: the camera, a box for links, and who has handed in."""

from collections.abc import Sequence

from game.core.messages import _
from game.features.classroom.collecting import handing_in, pasted, receipts
from game.features.classroom.collecting.pasted import Link
from game.features.classroom.collecting.receipts import Receipt
from game.features.classroom.contests import contest_results
from game.features.classroom.contests.contest_results import StoredContest
from game.features.classroom.teacher import other_device_card
from game.features.classroom.teacher.handed_in_tab import HandedInTab
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, icon
from game.views.pages import scanning
from game.views.pages.backup import BackupCard
from game.views.shell.inputs import Input
from game.views.shell.page import Page


class CollectTab(HandedInTab):
    _paste_report: Child = None

    def __init__(self, page: Page, stored: StoredContest) -> None:
        super().__init__(page, stored)
        self._stored = stored
        self._backup = BackupCard(self.shell)

    async def read(self) -> None:
        self._stored = contest_results.CONTESTS.get(self.data, self.contest.id) or self._stored
        self.page.title = self._stored.contest.name  # Results may bring the title that a typed code lacks.
        await self._backup.read()
        self._has_results = bool(await contest_results.ENTRIES.keys(self.data, f"{self.contest.id}/"))
        await super().read()

    def markup(self) -> Html:
        box = h("textarea", id="results", rows=4, spellcheck="false", autocapitalize="off")
        controls = h(
            "section.card",
            h("div.actions", button([icon("scan"), _("Scan results")], "scan", "primary")),
            h("label.field", _("Or paste any text with their links in it"), box),
            h("div.actions", button(_("Add results"), "paste"), receipts.file_button()),
            h("div.step", self._paste_report, id="receipts"),
        )
        other_device = other_device_card.markup(has_results=self._has_results)
        afterwards = h("div.step.beside", other_device, self._backup.markup())
        return h("div.columns.class-collect", controls, self.handed_in_card, afterwards)

    async def do_scan(self, _button: Input) -> None:
        self.shell.timers.spawn(self.shell.prepare_sounds())
        await scanning.scan_many(self.shell, _("Scan results"), self._hand_in_scanned)

    async def _hand_in(self, links: Sequence[Link]) -> list[Receipt]:
        got = await handing_in.hand_in(self.data, self.contest, links)
        self.shell.devices.browser.ask_to_keep_storage()
        return got

    async def _hand_in_scanned(self, text: str) -> str:
        got = await self._hand_in(pasted.links_in(text)[:1])
        is_refused = any(each.problem for each in got)
        self.shell.sound("score" if any(each.is_new for each in got) else "refuse" if is_refused else "pick")
        await self.refresh()
        return got[0].message if len(got) == 1 else receipts.in_words(got)

    async def do_paste(self, _button: Input) -> None:
        text = self.shell.text_in("results")
        got = await self._hand_in(pasted.links_in(text))
        if self.page.closed:
            return
        now = self.shell.text_in("results")
        if now.startswith(text) and not all(each.problem for each in got):  # More may have been pasted meanwhile.
            self.shell.set_text("results", receipts.left_over(got) + now.removeprefix(text))
        await self._report(got)

    def do_choose_file(self, _button: Input) -> None:
        self.shell.screen.click(receipts.FILE_FIELD)

    async def do_open_file(self, field: Input) -> None:
        if field.file:
            await self._report(await self._hand_in(await pasted.links_in_file(field.file)))

    async def _report(self, got: Sequence[Receipt]) -> None:
        self._paste_report = receipts.report(got)
        self.shell.announce(receipts.in_words(got))
        await self.refresh()

    async def do_invite(self, _button: Input) -> None:
        await other_device_card.invite(self.shell, self._stored)

    async def do_send(self, _button: Input) -> None:
        await other_device_card.send(self.shell, self._stored)

    async def do_save(self, _button: Input) -> None:
        await other_device_card.save(self.shell, self._stored)

    async def do_back_up(self, _button: Input) -> None:
        await self._backup.back_up()
