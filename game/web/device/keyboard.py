"""What is printed on the player's keys, where the browser will say."""

from js import window
from pyodide.ffi import JsException

layout: dict[str, str] = {}


async def learn_layout() -> bool:
    """True if this call found it out."""
    keyboard = getattr(window.navigator, "keyboard", None)
    if layout or not keyboard or window.top != window:
        return False
    try:
        layout.update((code, cap) for code, cap in (await keyboard.getLayoutMap()).entries())
    except JsException:
        return False
    return bool(layout)
