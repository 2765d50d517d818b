"""The tour of every screen. Opening one is slow, so each is opened once, and then taken through every state."""

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import MISFITS
from tests.browser.stored import add_player, go
from tests.browser.touring import every_embed, every_screen
from tests.browser.window import NARROW, Window
from tests.screens import SCREENS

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


def test_the_dialogs_about_players_work_in_every_state(window, axe_in_both_themes):
    page = window.page
    add_player(page, "Ann")
    add_player(page, LONG_NAME)
    report = []
    for route, *steps in (("#/", "Playing as"), ("#/players", "Edit Ann", "Merge")):
        go(page, route)
        for step in steps:
            page.get_by_role("button", name=step).click()
            expect(page.locator("dialog[open]")).to_be_visible()
            report += [f"{step}, {fault}" for fault in window.faults() + axe_in_both_themes(page)]
    assert not report, "\n".join(report)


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
        (seats, "squeezed", "h2 { width: 3em }"),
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
