"""Listens to the document, once, and passes each event to the shell as a plain value."""

from collections.abc import Callable
from functools import partial

from js import document, window
from pyodide.ffi import JsException

from game.core.errors import TableError
from game.core.messages import _
from game.views.shell.inputs import File, Input, Key
from game.views.shell.navigator import Navigator
from game.web.device import dom
from game.web.device.storage import PREFIX
from game.web.host import notices
from game.web.host.fingers import ExtraFingers
from game.web.host.screen import BrowserScreen


class Events:
    def __init__(self, shell: Navigator, screen: BrowserScreen) -> None:
        self._shell = shell
        self._screen = screen

    def listen(self) -> None:
        shell = self._shell
        shield = self._screen.shield
        fingers = ExtraFingers()

        def guarded(handler: Callable[[dom.Event], object]) -> Callable[[dom.Event], None]:
            return lambda event: shell.timers.run(partial(handler, event))

        for target, kind, handler in (
            (window, "hashchange", lambda _event: shell.reload(by_back=True)),
            (window, "resize", lambda _event: shell.resized()),
            (window, "pagehide", lambda _event: shell.interrupt()),
            (window, "storage", lambda event: shell.stored_elsewhere(str(event.key).removeprefix(PREFIX))),
            (window.matchMedia("(prefers-color-scheme: dark)"), "change", lambda _event: shell.resized()),
            (document, "visibilitychange", lambda _event: shell.visibility_changed()),
            (document, "click", self._click),
            (document, "change", self._change),
            (document, "input", self._change),
            (document, "keydown", self._key),
            (document, "touchstart", fingers.touch_start),
            (document, "touchend", fingers.touch_end),
        ):
            dom.listen(target, kind, guarded(handler))
        dom.listen(document, "cancel", guarded(self._cancel), capture=True)  # It doesn't bubble.
        dom.listen(document, "pointerdown", shield.pointer_down, capture=True)
        dom.listen(document, "mousedown", shield.mouse_down, capture=True)  # A tap raises these too.
        dom.listen(document, "mouseup", shield.mouse_up, capture=True)
        dom.listen(document, "keydown", shield.key_down, capture=True)
        for kind in ("pointerup", "click", "keydown", "input"):
            dom.listen(document, kind, guarded(self._before_action), capture=True)
        notices.watch_height()

    def _before_action(self, event: dom.Event) -> None:
        if notices.is_passing_shown() and _is_action(event):
            self._screen.clear_messages()

    def _cancel(self, event: dom.Event) -> None:
        if event.target == self._screen.top_dialog:
            event.preventDefault()
            self._shell.dialogs[-1].close()

    def _click(self, event: dom.Event) -> object:
        if dismiss := event.target.closest("[data-dismiss]"):
            dismiss.parentNode.remove()
            self._screen.keep_focus()
            self._screen.guard_second_tap()
            return None
        element = event.target.closest("[data-close], [data-do], a[href^='#/']")
        if not element:
            return None
        if element.hasAttribute("href"):
            if event.ctrlKey or event.metaKey or event.shiftKey:
                return None
            event.preventDefault()  # So that data-state is never "ready" for a page that is about to go.
        bounds = element.getBoundingClientRect()
        across = (event.clientX - bounds.left) / (bounds.width or 1)
        return self._shell.click(Input(_attributes(element), dom.attribute(element, "value"), across))

    def _change(self, event: dom.Event) -> object:
        field = event.target
        if not field.hasAttribute(f"data-{event.type}"):
            return None
        if field.type != "range":  # A page never refuses a slider's move, and dragging one must be quick.
            self._screen.forget_markup()
        if field.type != "file":
            return self._shell.change(Input(_attributes(field), dom.value(field)), event.type)
        chosen = _file(field.files.item(0)) if field.files.length else None
        field.value = ""  # Or choosing the same file again would be no change.
        return self._shell.change(Input(_attributes(field), file=chosen), event.type)

    def _key(self, event: dom.Event) -> object:
        target = event.target
        if event.ctrlKey or event.altKey or event.metaKey:
            return None
        if event.key == "Enter" and not (event.shiftKey or event.isComposing) and target.hasAttribute("data-enter"):
            event.preventDefault()
            return self._shell.activate(Input(_attributes(target), dom.value(target)), "enter")
        if dom.closest(target, "input:not([type=range]), select, textarea, #notices"):
            return None
        document.documentElement.setAttribute("data-keyboard", "")  # Outside a text box, only a real one types.
        key = Key(event.code, event.key, event.shiftKey, event.repeat, lambda found: bool(dom.closest(target, found)))
        if self._shell.key(key):
            event.preventDefault()
        return None


def _attributes(element: dom.Element) -> dict[str, str]:
    return {name: dom.attribute(element, name) for name in element.getAttributeNames()}


def _file(chosen: dom.Element) -> File:
    async def read() -> bytes:
        try:
            return bytes((await chosen.arrayBuffer()).to_bytes())
        except JsException:
            raise TableError(_("The browser could not read it.")) from None

    return File(chosen.name, chosen.size, read)


def _is_action(event: dom.Event) -> bool:
    """Whether the player is pressing or typing something, and not just scrolling, tabbing or copying a message."""
    target = event.target
    if event.type == "input":
        return True
    if target.closest("#notices"):
        return False
    if event.type == "keydown":
        key = str(getattr(event, "key", ""))  # Autofill sends one with no key.
        return (len(key) == 1 or key == "Enter") and not (event.repeat or event.ctrlKey or event.metaKey)
    # A table's buttons act as the pointer lifts, and all others on the click.
    return bool(target.closest("button.control" if event.type == "pointerup" else "button:not(.control), a"))
