"""The Code tab: what the class scans."""

from game.core.messages import _
from game.features.classroom import contest_results, reports
from game.features.classroom.tab import Tab
from game.views.markup.html import Html, h
from game.views.pages import qr_code
from game.views.shell.inputs import Input
from game.views.shell.page import Page


class CodeTab(Tab):
    def __init__(self, page: Page, stored: contest_results.StoredContest) -> None:
        super().__init__(page, stored)
        self._code = qr_code.PageCode(self.shell)

    def markup(self) -> Html:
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
