"""The text of the tables as the browser shows it: its size once it is fitted, and the contrast of what is painted."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button
from tests.browser.stored import go

_MEASURE_PAINT = Path(__file__).with_name("painted_text.js").read_text(encoding="utf-8")
_DRAWN = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_SMALLER_THAN = """(least) => [...document.querySelectorAll(".control, .control *")]
    .filter((each) => each.checkVisibility() && !each.closest(".spoken, kbd"))
    .map((each) => [each.dataset.glyph ?? [...each.childNodes].map((node) => node.data ?? "").join("").trim(), each])
    .map(([words, each]) => [words, parseFloat(getComputedStyle(each).fontSize)])
    .filter(([words, size]) => words && size < least)"""

RACE = "#/twelve?seed=text&players=2&bots=0,1&timed=off"
BOARD = "#/puzzle?game=plink&holes=12&roll=7"
HAND = "#/puzzle?hand=AS,10H,KD,QC,7D"
TABLES = {
    RACE: "",
    HAND: "",
    "#/learn/twelve/extras?clock=off": "",
    "#/plink?seed=text": "Roll",
    "#/duel?seed=text&first=1": "Roll",
    "#/shootout?seed=text&players=3&first=1": "Roll",
    "#/plink?dice=open&grade=hard&seed=text": "",
}


def resize(page, width, height, size):
    page.evaluate("(size) => (document.documentElement.dataset.size = size)", size)
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(_DRAWN)


@pytest.mark.parametrize(("text", "size", "least"), [(16, "large", 13), (32, "normal", 17)])
def test_the_smallest_text_of_each_table_has_grown(revisit, text, size, least):
    page = revisit("#/more", size=(375, 667), text=text, touch=True)
    small = {}
    for route, first_press in TABLES.items():
        go(page, f"{route}&size={size}")
        if first_press:
            page.keyboard.press("Shift")  # Two Enters in quick succession would be taken for one double press.
            button(page, first_press).press("Enter")
        expect(page.locator(".control.piece").first).to_be_attached()
        small[route] = page.evaluate(_SMALLER_THAN, least)
    assert small == {route: [] for route in TABLES}


def painted_contrast(page, route, looks, planted=None):
    """The least contrast of each text that is painted while the page takes on each of these looks."""
    go(page, "#/more").evaluate(_MEASURE_PAINT, planted)  # A stage looks up its canvas's methods only once.
    go(page, route)
    for width, scheme, size, forced in looks:
        page.emulate_media(color_scheme=scheme, forced_colors=forced)
        resize(page, width, 700, size)
    page.emulate_media(forced_colors="none")
    return page.evaluate("stopMeasuring()")


@pytest.mark.parametrize(
    ("route", "texts"), [(BOARD, {str(hole) for hole in range(1, 13)}), (HAND, {"A", "1", "10", "K", "Q", "7"})]
)
def test_painted_numerals_stand_out(revisit, route, texts):
    page = revisit("#/more")
    looks = [
        (900, "light", "normal", "none"),
        (360, "light", "normal", "none"),
        (361, "dark", "large", "none"),
        (901, "dark", "normal", "none"),
        (362, "dark", "normal", "active"),
    ]
    found = painted_contrast(page, route, looks)
    assert found.keys() == texts
    assert {text: ratio for text, ratio in found.items() if ratio < 4.5} == {}
    faint = painted_contrast(page, route, looks[1:2], planted="#8a8a8a")
    assert faint.keys() == texts
    assert max(faint.values()) < 4.5


def test_a_table_that_scrolls_shows_that_there_is_more_until_its_end(revisit):
    page = revisit("#/shootout?seed=text&players=4&first=1", size=(320, 256))
    shadow = "(opacity) => getComputedStyle(document.querySelector('#felt'), '::after').opacity === opacity"
    page.wait_for_function(shadow, arg="1")
    page.locator("#felt").evaluate("(felt) => felt.scrollTo(0, felt.scrollHeight)")
    page.wait_for_function(shadow, arg="0")
