"""The Collect tab: the camera, a box for links, and who has handed in."""

from collections.abc import Sequence

from game.core.messages import _, ngettext, sentences
from game.features.classroom import handing_in
from game.features.classroom.handed_in_tab import HandedInTab
from game.features.classroom.handing_in import Receipt
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, icon
from game.views.pages import scanning
from game.views.shell.inputs import Input


class CollectTab(HandedInTab):
    _paste_report: Child = None

    def markup(self) -> Html:
        box = h("textarea", id="results", rows=4, spellcheck="false", autocapitalize="off")
        controls = h(
            "section.card",
            h("div.actions", button([icon("scan"), _("Scan results")], "scan", "primary")),
            h("label.field", _("Or paste any text with their links in it"), box),
            h("div.actions", button(_("Add results"), "paste")),
            h("div.step", self._paste_report, id="receipts"),
        )
        return h("div.columns", controls, self.handed_in_card)

    async def do_scan(self, _button: Input) -> None:
        self.shell.timers.spawn(self.shell.prepare_sounds())
        await scanning.scan_many(self.shell, _("Scan results"), self._hand_in_scanned)

    async def _hand_in_scanned(self, text: str) -> str:
        (receipt,) = await handing_in.hand_in(self.data, self.contest, handing_in.payloads_in(text)[:1])
        self.shell.sound("score" if receipt.is_new else "refuse" if receipt.problem else "pick")
        await self.refresh()
        return receipt.message

    async def do_paste(self, _button: Input) -> None:
        text = self.shell.text_in("results")
        payloads = handing_in.payloads_in(text)
        summary, problems = summarise(await handing_in.hand_in(self.data, self.contest, payloads))
        if self.page.closed:
            return
        if not problems and self.shell.text_in("results") == text:  # More may have been pasted meanwhile.
            self.shell.set_text("results", "")
        self._paste_report = h("p", h("b", summary)), [h("p.bad", problem) for problem in problems]
        self.shell.announce(sentences(summary, *problems))
        await self.refresh()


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
