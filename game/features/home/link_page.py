"""The page into which a link is pasted. On an iPhone, a tapped link opens Safari and not the installed app."""

from collections.abc import Awaitable

from game import routes
from game.core.errors import TableError
from game.core.messages import _
from game.data import links
from game.views.markup.html import Child, h
from game.views.markup.widgets import button, page
from game.views.shell.inputs import Input
from game.views.shell.page import Page


class OpenLinkPage(Page):
    _problem = ""

    async def open(self) -> None:
        self.title = _("Open a link")

    def markup(self) -> Child:
        box = h(
            "textarea",
            id="pasted",
            rows=4,
            data_enter="open",
            data_input="typing",
            spellcheck="false",
            autocapitalize="off",
            aria_describedby="link-problem",
            aria_invalid=bool(self._problem) or None,
        )
        paste = self.shell.devices.clipboard.can_paste() and button(_("Paste"), "paste")
        card = h(
            "section.card.paste",
            h(
                "p",
                _("Been sent a turn, a dare or a game? Paste the link, or the whole message, to open it here."),
            ),
            h("label", _("Paste a link"), for_="pasted"),
            box,
            h("p.problem", self._problem, id="link-problem", role="alert"),
            h("div.actions", paste, button(_("Open"), "open", "primary")),
            h("p.note", _("Your games in progress stay as they are.")),
        )
        return page(self.title, card, back=routes.MORE.address())

    def do_paste(self, _button: Input) -> object:
        return self._take(self.shell.devices.clipboard.paste())

    async def _take(self, pasting: Awaitable[str | None]) -> None:
        text = await pasting
        if self.closed:
            return
        if text is None:
            self._refuse(_("This browser won't paste for you. Paste into the box yourself."))
        else:
            self.shell.set_text("pasted", text)
            self._open(text)

    def do_typing(self, _box: Input) -> None:
        self._problem = ""

    def do_open(self, _button: Input) -> None:
        self._open(self.shell.text_in("pasted"))

    def _open(self, text: str) -> None:
        try:
            self.shell.go(links.route_in(text))
        except TableError as error:
            self._refuse(str(error))

    def _refuse(self, why: str) -> None:
        self._problem = why
        self.shell.focus("#pasted")
