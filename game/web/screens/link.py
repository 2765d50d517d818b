"""``#/link``: paste a link, for the installed app, into which a tapped link doesn't always lead."""

from js import navigator
from pyodide.ffi import JsException, create_proxy

from game.club import links
from game.table.errors import TableError
from game.views.common.html import h
from game.views.common.widgets import button, page
from game.web.device import dom
from game.web.shell.screen import Screen

_INTRO = "Been sent a challenge, a deal or a game? Paste the link, or the whole message, to open it here."


class LinkScreen(Screen):
    title = "Open a link"
    _on_key: dom.Element = None

    async def open(self) -> None:
        can_paste = hasattr(getattr(navigator, "clipboard", None), "readText")
        card = h(
            "section.card.paste",
            h("p", _INTRO),
            h("label", "Paste a link", for_="pasted"),
            h(
                "textarea",
                id="pasted",
                rows=4,
                spellcheck="false",
                autocapitalize="off",
                aria_describedby="link-problem",
            ),
            h("p.problem", id="link-problem", role="alert"),
            h("div.actions", can_paste and button("Paste", "paste"), button("Open", "open", "primary")),
            h("p.note", "Your games in progress stay as they are."),
        )
        self.show(page(self.title, card))
        self._box = dom.find("#pasted")
        self._on_key = create_proxy(lambda event: self.app.run(lambda: self._enter(event)))
        self._box.addEventListener("keydown", self._on_key)

    def close(self) -> None:
        if self._on_key is not None:
            self._box.removeEventListener("keydown", self._on_key)
            self._on_key.destroy()

    def _enter(self, event: dom.Event) -> None:
        if event.key == "Enter" and not event.shiftKey and not event.isComposing:
            event.preventDefault()
            self.do_open(None)

    async def do_paste(self, _: dom.Element) -> None:
        try:
            self._box.value = await navigator.clipboard.readText()
        except JsException:
            self._refuse("This browser won't paste for you. Paste into the box yourself.")
        else:
            self.do_open(None)

    def do_open(self, _: dom.Element) -> None:
        try:
            self.app.go(links.route_in(self._box.value))
        except TableError as error:
            self._refuse(str(error))

    def _refuse(self, why: str) -> None:
        if self.app.screen is self:
            dom.find("#link-problem").textContent = why
            self._box.setAttribute("aria-invalid", "true")
            dom.focus(self._box)
