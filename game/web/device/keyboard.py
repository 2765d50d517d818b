"""What is printed on the player's keys, where the browser will say."""

from js import window
from pyodide.ffi import JsException

layout: dict[str, str] = {}


async def learn_layout() -> None:
    keyboard = getattr(window.navigator, "keyboard", None)
    if layout or not keyboard or window.top != window:
        return
    try:
        layout.update((entry[0], entry[1]) for entry in (await keyboard.getLayoutMap()).entries())
    except JsException:
        return
