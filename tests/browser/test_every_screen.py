"""The tour of every screen. Opening one is slow, so each is opened once, and then taken through every state."""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import MISFITS, OUTSIDE
from tests.browser.playing import button
from tests.browser.stored import add_player, go
from tests.browser.touring import every_embed, every_screen
from tests.screens import SCREENS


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
PARTS = 3  # So that several workers can share the tour.
LONG_NAME = "W" * 24

# While a screen opens, the window is resized and hidden, keys are pressed, and another tab writes.
_PESTER = """() => {
    const { port1, port2 } = new MessageChannel(), root = document.documentElement;
    window.pestered = 0;
    port1.onmessage = () => {
        if (root.dataset.state !== "loading") return;
        pestered++;
        dispatchEvent(new Event("resize"));
        document.dispatchEvent(new Event("visibilitychange"));
        for (const key of ["table-twelve-2:preference/theme", "table-twelve-2:players/roster"])
            dispatchEvent(new StorageEvent("storage", { key }));
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "F7", code: "F7", bubbles: true }));
        port2.postMessage(0);
    };
    window.pesterer = new MutationObserver(() => port2.postMessage(0));
    pesterer.observe(root, { attributeFilter: ["data-state"] });
}"""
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


@pytest.fixture
def window(revisit):
    window = Window(revisit("#/players", size=NARROW[:2]))
    yield window
    window.page.evaluate("window.pesterer?.disconnect()")
    window.enter(NARROW)


@pytest.mark.parametrize("part", range(PARTS))
def test_every_screen_works_in_every_state(window, axe_in_both_themes, part):
    page = window.page
    names = list(SCREENS)[part::PARTS]
    add_player(page, LONG_NAME)
    page.evaluate(_PESTER)
    report = []
    for name in every_screen(page, names=names):
        report += [f"{name}, {fault}" for fault in window.faults(SCREENS[name].pieces)]
        report += [f"{name}, axe: {fault}" for fault in axe_in_both_themes(page)]
    assert not report, "\n".join(report)
    assert page.evaluate("pestered") > len(names)


def test_every_embed_works_in_every_state(new_page, ready, axe_in_both_themes):
    window = Window(new_page(size=NARROW[:2]))
    report = []
    for name in every_embed(window.page, ready):
        report += [f"{name}, {fault}" for fault in window.faults()]
        report += [f"{name}, axe: {fault}" for fault in axe_in_both_themes(window.page)]
    assert not report, "\n".join(report)


def test_a_wide_dialog_keeps_clear_of_a_notch(window):
    page = go(window.page, "#/twelve?players=1&timed=off")
    button(page, "Menu").press("Enter")
    button(page, "Plays so far").click()
    expect(page.locator("dialog.wide")).to_be_visible()
    assert window.faults() == []


def test_the_tour_finds_each_kind_of_fault(window):
    seats = SCREENS["options-seats"]
    table = SCREENS["table-plink"]
    planted = [
        (table, "tiny", ".control.piece { scale: .2 }"),
        (table, "out of reach", ".control.piece { translate: 0 900px }"),
        (table, "clipped", ".control.main { font-size: 200px !important }"),
        (table, "contrast", ".control.title { color: #17513a }"),
        (seats, "clipped", ".note { height: 4px; overflow: hidden }"),
        (seats, "clipped", "legend { width: 2em; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }"),
        (seats, "squeezed", "h2 { width: 1em }"),
        (seats, "contrast", ".button.primary { color: #fff }"),
        (seats, "sideways", ".card { width: 200vw }"),
        (seats, "narrow box", "input { max-width: 4em }"),
        (seats, "alone", ".seat-row { flex-wrap: wrap } .seat-fields { flex-basis: 100% }"),
        (seats, "crowded", ".actions.start { height: 70vh }"),
    ]
    page = window.page
    for stop, kind, css in planted:
        if not page.url.endswith(stop.route):
            assert go(page, stop.route).evaluate(MISFITS, stop.pieces) == []
        page.evaluate("(css) => (document.adoptedStyleSheets = [new CSSStyleSheet()])[0].replaceSync(css)", css)
        kinds = {fault.partition(":")[0] for fault in page.evaluate(MISFITS, stop.pieces)}
        page.evaluate("document.adoptedStyleSheets = []")
        assert kind in kinds, css
    go(page, table.route).locator(".control.piece").first.evaluate("(piece) => piece.remove()")
    assert page.evaluate(MISFITS, table.pieces) == ["missing: 11 of 12 pieces"]
