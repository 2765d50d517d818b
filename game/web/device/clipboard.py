"""Copying. WebKit allows it only within the press's own task, so call this before any `await`."""

from collections.abc import Awaitable

from js import document, navigator, window
from pyodide.ffi import JsException

from game.web.device import dom


def copy(box: dom.Element) -> Awaitable[bool]:
    """Copy a text box's content, and say whether that worked. If not, it is left selected."""
    done, pending = False, None
    if window.top != window:  # A frame has the clipboard only if its host allows it, but may copy its own selection.
        box.select()
        done = bool(document.execCommand("copy"))
    if not done and (clipboard := getattr(navigator, "clipboard", None)):
        pending = clipboard.writeText(box.value)

    async def outcome() -> bool:
        try:
            if pending is not None:
                await pending
                return True
        except JsException:
            pass
        if not done:
            box.focus()
            box.select()
        return done

    return outcome()
