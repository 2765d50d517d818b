"""Modal dialogs."""

import asyncio
from typing import TYPE_CHECKING

from js import document

from game.views.common.html import Child, h, join
from game.views.common.widgets import icon
from game.web.device import dom

if TYPE_CHECKING:
    from game.web.app import App


class Dialog:
    """Opens at once. ``data-close="x"`` closes it with the answer "x", and Escape with "".

    ``data-do`` and ``data-change`` inside it go to `owner`, or else to the current screen.
    """

    def __init__(self, app: "App", title: str, *body: Child, owner: object = None, kind: str = "") -> None:
        for twin in [dialog for dialog in app.dialogs if dialog.title == title]:
            twin.close()  # A quick second press can arrive before the first has opened its dialog.
        self.app = app
        self.title: str = title
        self.owner = owner
        self._answer: asyncio.Future[str] = asyncio.get_event_loop().create_future()
        self._opener = document.activeElement
        heading = f"dialog-title-{len(app.dialogs)}"
        self.element = document.createElement("dialog")
        self.element.className = kind
        self.element.setAttribute("aria-labelledby", heading)
        self.element.innerHTML = join(
            h(
                "div.dialog-head",
                h("h2", title, id=heading, tabindex=-1),
                h("button.round", icon("close"), type="button", data_close="", aria_label="Close"),
            ),
            h("div.dialog-body", *body),
            h("p.dialog-message", aria_live="assertive"),
            h("div.spoken.dialog-status", aria_live="polite"),  # The page's own status is inert behind a dialog.
        )
        document.body.append(self.element)
        app.dialogs.append(self)
        self.element.inert = app.embedded and not document.hasFocus()  # Or it would take the blog reader's focus.
        self.element.showModal()
        self.element.inert = False
        if app.screen:
            app.screen.interrupt()

    def show(self, *body: Child) -> None:
        """Replace everything under the title."""
        dom.fill(dom.find(".dialog-body", self.element), join(*body))

    async def answer(self) -> str:
        return await self._answer

    def close(self, answer: str = "") -> None:
        if self not in self.app.dialogs:
            return
        self.app.dialogs.remove(self)
        self.element.close()
        self.element.remove()
        if self._opener and self._opener.isConnected:
            dom.focus(self._opener)
        self.app.keep_focus()
        if not self._answer.done():
            self._answer.set_result(answer)
        if self.app.screen and self.app.attended:
            self.app.screen.carry_on()
