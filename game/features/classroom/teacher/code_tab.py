"""The Code tab: what the class scans or types."""

from game import routes
from game.core.messages import _
from game.features.classroom.contests import contest_results
from game.features.classroom.teacher import reports
from game.features.classroom.teacher.tab import Tab
from game.views.markup.html import Child, Html, h, rich
from game.views.markup.widgets import switch
from game.views.pages import qr_code
from game.views.shell.inputs import Input
from game.views.shell.page import Page


class CodeTab(Tab):
    def __init__(self, page: Page, stored: contest_results.StoredContest) -> None:
        super().__init__(page, stored)
        self._qr_code = qr_code.PageCode(self.shell)
        self._shown = self.contest  # Or its copy with no clock.

    def markup(self) -> Html:
        shown = self._shown
        site = self.shell.devices.browser.site_address()
        note = _("Their result comes to this contest too.")
        words = h(
            "div.step",
            h("h2", _("Scan to play with no clock") if shown.untimed else _("Scan to play")),
            _to_type(site, shown.code),
            h("p", shown.description),
            qr_code.copyable(_("Link"), site + shown.route),
            shown.clock and switch(_("Show the code for a pupil with no clock"), "untimed", shown.untimed, note),
            qr_code.only_here(self.shell),
            h("div.actions", reports.collect_link(self.contest)),
        )
        return h("section.card.projector.class-code", h("div.qr", self._qr_code.of(site + shown.route), id="qr"), words)

    def do_choose(self, field: Input) -> None:
        self._shown = self.contest._replace(untimed=field.value == "on")

    def do_copy(self, _button: Input) -> object:
        return qr_code.copy_code(self.shell)


def _to_type(site: str, code: str) -> Child:
    """The gaps in the code are only drawn, so that it is ten characters however it is copied."""
    if not code:
        return h("p.note", _("This contest is from an earlier version, so it has no code to type. Its link works."))
    address = h("b.join-address", site.removeprefix("https://"), h("wbr"), routes.CONTEST_JOIN.address())
    parts = (h("span", part) for part in (code[:4], code[4:7], code[7:]))
    return (
        h("p", rich("Or go to {address} and type:", address=address)),
        h("div.typed-code", parts, role="group", aria_label=_("Code to type"), translate="no"),
    )
