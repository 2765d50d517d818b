"""The one host of every page: it puts markup into the document, and scenes onto a stage."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from js import document, window

from game.core.late import late
from game.core.messages import _
from game.play.taps import SecondTaps
from game.play.timers import Timers
from game.views.markup.html import Child, Html
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.dialog import Dialog
from game.web.device import clock, dom
from game.web.host import notices
from game.web.host.shield import Shield
from game.web.stage.counters import Counters
from game.web.stage.stage import Stage

if TYPE_CHECKING:
    from game.web.host import dialogs
else:
    dialogs = late("game.web.host.dialogs")

_CLICK_POLL = 30  # Milliseconds between checks of whether a click is over.


class BrowserScreen:
    """The shell's `Screen`. `game.web.app` sets the callbacks and the timers before it is used."""

    timers: Timers
    on_press: Callable[[str], object]
    on_drag: Callable[[str, str], object]
    on_first_page: Callable[[], object]

    def __init__(self) -> None:
        self.shield = Shield(SecondTaps(clock))
        self.stage: Stage | None = None
        self._stage_name = ""
        self._element = dom.find("#screen")
        self._status = dom.find("#status")
        self._said = ""
        self._theme = ""
        self._markup: dict[str, Html] = {}  # What each region holds.
        self._fills_window = False
        self._dialogs: dict[Dialog, dialogs.DialogElement] = {}
        self._started = False

    @property
    def window(self) -> Viewport:
        return Viewport(window.innerWidth, window.innerHeight)

    @property
    def hidden(self) -> bool:
        return bool(document.hidden)

    @property
    def lively(self) -> bool:
        return dom.lively()

    def _is_dark(self) -> bool:
        return self._theme == "dark" or (self._theme == "system" and dom.matches("(prefers-color-scheme: dark)"))

    def set_theme(self, theme: str) -> None:
        self._theme = theme
        if theme == "system":
            dom.root.removeAttribute("data-theme")
        else:
            dom.root.dataset.theme = theme

    def set_size(self, size: str) -> None:
        dom.root.dataset.size = size

    # A page

    def start_loading(self) -> None:
        dom.root.dataset.state = "loading"

    def clear(self, *, front: bool) -> None:
        if self._started:
            notices.clear_passing()
        self._close_stage()
        self._status.textContent = self._said = ""
        self._markup.clear()
        self._set_fills_window(False)
        self._element.replaceChildren()
        for styles in dom.find_all("link[data-for-page]", document.head):
            styles.remove()
        dom.root.dataset.route = "front" if front else "other"
        dom.find("#front").hidden = not front
        self._element.hidden = front

    def show(self, regions: Mapping[str, Html], scene: Callable[[Viewport], Scene], *, fills_window: bool) -> None:
        self._set_fills_window(fills_window)
        changed = {name: markup for name, markup in regions.items() if markup != self._markup.get(name)}
        self._markup |= changed
        for name, markup in changed.items():
            if element := dom.find(f"#{name}"):  # An embed's front page lacks some regions.
                dom.fill(element, markup)
        if changed and self._replace_stage(scene):
            return
        if self.stage:
            self.stage.draw()

    def forget_markup(self) -> None:
        """The player has changed a field, so the document may differ from the last markup even if the next is equal."""
        self._markup.clear()

    def _set_fills_window(self, fills_window: bool) -> None:
        if fills_window != self._fills_window:
            self._fills_window = fills_window
            self._element.className = "playing" if fills_window else ""

    def _replace_stage(self, scene: Callable[[Viewport], Scene]) -> bool:
        """Follow the markup, if its stage has come, gone or been replaced. Returns whether it has."""
        element = dom.find(".stage", self._element)
        name = dom.attribute(element, "data-live") if element else ""
        if self.stage and self.stage.host == element and name == self._stage_name:
            return False
        self._close_stage()
        if element:
            element.replaceChildren()
            self.stage = Stage(self.timers, self._is_dark, element, scene, self.on_press, self.on_drag)
            self._stage_name = name
        return True

    def _close_stage(self) -> None:
        if self.stage:
            self.stage.close()
        self.stage = None

    def measure_stage(self) -> None:
        if self.stage:
            self.stage.refresh()

    def finish_loading(self, title: str) -> None:
        document.title = _("{page} · Table Twelve", page=title) if title else _("Table Twelve")
        dom.root.dataset.state = "ready"
        if self._started or not self._element.hidden:
            self.keep_focus()
        if self._started:
            window.scrollTo(0, 0)
            self.guard_second_tap()
        else:
            self._started = True
            self.on_first_page()

    # Dialogs and messages

    @property
    def top_dialog(self) -> dom.Element:
        """Its element, or None."""
        return list(self._dialogs.values())[-1].element if self._dialogs else None

    def show_dialog(self, dialog: Dialog) -> None:
        if dialog in self._dialogs:
            self._dialogs[dialog].update(dialog)
            return
        dom.root.dataset.state = "ready"  # A page may ask as it opens, and the loader must not take that for a stall.
        self._dialogs[dialog] = dialogs.DialogElement(dialog, len(self._dialogs))
        Counters(self.timers, start=0).watch(self.top_dialog)

    def close_dialog(self, dialog: Dialog) -> None:
        self._dialogs.pop(dialog).close()
        self.keep_focus()

    def notify(self, message: str, action: Child = None, *, lasting: bool = False) -> None:
        if not lasting:
            self.timers.cancel("notice")
            if self.shield.is_mid_click:  # A field is checked as a click takes its focus. The page must not move yet.
                self.timers.after("notice", _CLICK_POLL, partial(self.notify, message, action))
                return
        if self._dialogs and not lasting:
            dom.find(".dialog-message", self.top_dialog).textContent = message
        else:
            notices.post(message, action, lasting=lasting)
            self.guard_second_tap()  # The page has moved down.

    def withdraw(self, message: str) -> None:
        notices.withdraw(message)

    def clear_messages(self) -> None:
        """The player is doing something else, or trying again. A problem that remains will be reported afresh."""
        if self._dialogs:
            dom.find(".dialog-message", self.top_dialog).textContent = ""
        elif not notices.offer_takes_room() and notices.clear_passing():
            self.measure_stage()  # It has more room now.

    def announce(self, text: str) -> None:
        """Words said twice running get a spare space, or a screen reader would read them only once."""
        self._said = text + "\u00a0" if text == self._said else text
        region = dom.find(".dialog-status", self.top_dialog) if self._dialogs else self._status
        region.textContent = self._said

    # What markup cannot say

    def focus(self, *selectors: str) -> None:
        dom.focus(next(filter(None, map(dom.find, selectors)), None))

    def keep_focus(self) -> None:
        """If the focus has nowhere to be, give it to the page's heading."""
        active = document.activeElement
        if not active or active == document.body or not active.getClientRects().length:
            self.focus("main:not([hidden]) h1[tabindex]", "main:not([hidden])")

    def scroll_to(self, selector: str, *, to_top: bool) -> bool:
        before = window.scrollY
        if element := dom.find(selector):
            element.scrollIntoView(dom.js_object(block="start" if to_top else "nearest"))
        return bool(window.scrollY != before)

    def reveal(self, selector: str, share: float = 0.4) -> None:
        """Scroll an element's parent just enough to show how the element begins. An embed's host page stays still.

        Of a tall element, it shows as much as fills this `share` of the parent.
        """
        if element := dom.find(selector):
            parent = element.parentElement
            top = element.getBoundingClientRect().top - parent.getBoundingClientRect().top + parent.scrollTop
            lowest = parent.clientHeight - min(element.offsetHeight, parent.clientHeight * share)
            parent.scrollTop = min(max(parent.scrollTop, top - lowest), top)

    def text_in(self, box_id: str) -> str:
        box = document.getElementById(box_id)
        return dom.value(box) if box else ""

    def set_text(self, box_id: str, text: str) -> None:
        if box := document.getElementById(box_id):
            box.value = text

    def click(self, element_id: str) -> None:
        document.getElementById(element_id).click()

    def guard_second_tap(self, *, unasked: bool = False) -> None:
        self.shield.changed(self.top_dialog or document.body, unasked=unasked)
