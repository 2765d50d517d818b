"""The sizes of window and of text in which every screen must work."""

from typing import NamedTuple

from tests.browser.fitting import MISFITS, OUTSIDE


class State(NamedTuple):
    width: int
    height: int
    text: int = 16  # The browser's font size, in pixels.
    size: str = "normal"  # Our own setting.
    notch: int = 0


NARROW = State(320, 568)
STATES = {
    "notch": State(667, 375, notch=47),
    "200% text": State(320, 568, text=32),
    "320×256": State(320, 256),
    "size=large": State(320, 569, size="large"),
    "narrow": NARROW,
}
_DRAWN = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class Window:
    """Puts a page into one state after another, without opening its screen again."""

    def __init__(self, page):
        self.page = page
        self._devtools = page.context.new_cdp_session(page)

    def enter(self, state):
        insets = {"left": state.notch, "right": state.notch, "bottom": state.notch // 2}
        self._devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": state.text}})
        self.page.evaluate("(size) => (document.documentElement.dataset.size = size)", state.size)
        self.page.set_viewport_size({"width": state.width, "height": state.height})
        self.page.evaluate(_DRAWN)

    def faults(self, pieces=0):
        """What is wrong in each state. It ends in `NARROW`."""
        found = []
        for name, state in STATES.items():
            self.enter(state)
            outside = [f"outside: {each}" for each in self.page.evaluate(OUTSIDE, state.notch)]
            found += [f"{name}: {fault}" for fault in outside + self.page.evaluate(MISFITS, pieces)]
        return found
