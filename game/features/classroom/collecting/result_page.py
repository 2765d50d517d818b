"""A pupil's result, and the page that its link opens."""

from game import routes
from game.core.messages import _
from game.features.classroom.collecting import handing_in
from game.features.classroom.collecting.batch_page import what_collecting_means
from game.features.classroom.collecting.pasted import Link
from game.features.classroom.contests import contest_results, marks
from game.features.classroom.contests.contest import Entry, entry_in
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, close_button, name, page
from game.views.pages import qr_code
from game.views.shell.inputs import Input
from game.views.shell.page import Page
from game.views.shell.shell import Shell


class ResultCard:
    """The score, with the QR code and the link that hand it in. Its page needs a ``do_copy``."""

    def __init__(self, shell: Shell, entry: Entry, *, advice: Child, onward: Child = None) -> None:
        self._pupil = marks.mark(entry)
        self._address = shell.devices.browser.site_address() + entry.route
        self._code = qr_code.PageCode(shell)
        self._advice = advice
        self._onward = onward

    def markup(self) -> Html:
        pupil = self._pupil
        score = marks.score_text(pupil)
        words = h("div.step", self._advice, qr_code.copyable(_("Link to hand in"), self._address), self._onward)
        heading = h("h2", name(pupil.name), " ", h("span", score))
        code = h("div.qr", self._code.of(self._address), id="qr")
        return h("section.card.pupil-result", heading, h("div.projector", code, words))


class ResultPage(Page):
    """On the teacher's device, opening the link hands the result in. Any other device shows it, and may take it up."""

    async def open(self) -> None:
        self.title = _("Class contest")
        payload = self.arguments["payload"]
        entry = entry_in(payload)
        self._contest = entry.contest
        if found := await contest_results.open_contest(self.data, entry.contest.id):
            (receipt,) = await handing_in.hand_in(self.data, found.contest, [Link(payload)])
            self.shell.devices.browser.ask_to_keep_storage()
            if receipt.is_unsaved:  # The link stays in the address bar, as it may be the only copy.
                retry = h("div.actions", button(_("Try again"), "retry", "primary"))
                self._card = ResultCard(self.shell, entry, advice=h("p.warning", receipt.message), onward=retry)
                self.shell.announce(receipt.message)
            else:
                collect = routes.CONTEST.address(found.contest.id, "collect")
                self.shell.go(collect, replace=True, saying=receipt.message)
        else:
            advice = h("p", _("Show this code to your teacher, or send them the link."))
            take_up = h("div.actions", button(_("I am the teacher…"), "take_up", "quiet"))
            self._card = ResultCard(self.shell, entry, advice=advice, onward=take_up)

    async def do_take_up(self, _button: Input) -> None:
        answers = close_button(_("Cancel")), close_button(_("Collect on this device"), "yes", "primary")
        body = h("p", what_collecting_means()), h("div.actions", answers)
        if await self.shell.dialog(_("Are you the teacher?"), body).answer():
            contest_results.keep(self.data, contest_results.StoredContest(self._contest, self.data.clock.today()))
            self.shell.reload()

    def do_retry(self, _button: Input) -> None:
        self.shell.reload()

    def markup(self) -> Child:
        return page(self.title, self._card.markup())

    def do_copy(self, _button: Input) -> object:
        return qr_code.copy_code(self.shell)
