"""The page on which a device takes up a contest, or its results, from another of the teacher's devices."""

from collections.abc import Sequence

from game import routes
from game.core.messages import _, ngettext, sentences
from game.features.classroom.collecting import handing_in, pasted, receipts
from game.features.classroom.collecting.batch import Batch
from game.features.classroom.collecting.pasted import Link
from game.features.classroom.contests import contest_results
from game.features.classroom.contests.contest import Contest
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, icon, link, name, page
from game.views.pages import scanning
from game.views.shell.inputs import Input
from game.views.shell.page import Page


class BatchPage(Page):
    """Results of a contest that is here are added at once. Otherwise it asks, as a pupil may have opened the link."""

    _links: Sequence[Link] = ()
    _offered: Batch | None = None
    _report: Child = None

    async def open(self) -> None:
        self.title = _("Collect results")
        if payload := self.arguments["payload"]:
            await self._receive([Link(payload, is_batch=True)])

    async def _receive(self, links: Sequence[Link]) -> None:
        self._offered = handing_in.offered(links, self.data.clock.today())
        self._links = links
        if found := await contest_results.open_contest(self.data, self._offered.stored.contest.id):
            await self._collect(found.contest)

    async def _collect(self, contest: Contest) -> None:
        self.shell.devices.browser.ask_to_keep_storage()
        got = await handing_in.hand_in(self.data, contest, self._links)
        summary, problems = receipts.summarise(got)
        if self.closed:
            return
        collect = routes.CONTEST.address(contest.id, "collect")
        if problems:  # The link stays in the address bar, as it may be the only copy.
            actions = button(_("Try again"), "collect", "primary"), link(_("Collect results"), collect)
            self._report = receipts.report(got), h("div.actions", actions)
            self.shell.announce(sentences(summary, *problems))
        else:
            self.shell.go(collect, replace=True, saying=summary if got else "")

    async def do_collect(self, _button: Input) -> None:
        if self._offered:
            await self._collect(contest_results.keep(self.data, self._offered.stored).contest)

    async def do_scan(self, _button: Input) -> None:
        advice = _("Hold up the code from your other device, or a pupil’s result.")
        if text := await scanning.scan(self.shell, _("Scan a code"), advice):
            await self._receive(pasted.links_in(text))

    def do_choose_file(self, _button: Input) -> None:
        self.shell.screen.click(receipts.FILE_FIELD)

    async def do_open_file(self, field: Input) -> None:
        if field.file:
            await self._receive(await pasted.links_in_file(field.file))

    def markup(self) -> Child:
        body = self._question(self._offered) if self._offered else _ways_in()
        return page(self.title, h("section.card", body), back=routes.CLASS.address())

    def _question(self, offered: Batch) -> Child:
        contest = offered.stored.contest
        count = len(offered.entries)
        facts = [contest.description, *([ngettext("{n} result", "{n} results", count)] if count else [])]
        answers = button(_("Collect on this device"), "collect", "primary"), link(_("Cancel"), routes.HOME.address())
        question = h("p", h("b", _("Are you the teacher?")), " ", what_collecting_means()), h("div.actions", answers)
        return h("h2", name(contest.name)), h("p.note", " · ".join(facts)), self._report or question


def what_collecting_means() -> str:
    return _("This device will keep the contest, and collect pupils’ results. You can send them to another later.")


def _ways_in() -> tuple[Html, ...]:
    how = _("This device can collect for a contest that you made on another. Scan its code, or any pupil’s result.")
    actions = button([icon("scan"), _("Scan a code")], "scan", "primary"), receipts.file_button()
    return h("p", how), h("div.actions", actions)
