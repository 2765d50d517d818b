"""How a result lies on a small screen. What it says is tested in tests/play."""

import re

from playwright.sync_api import expect

from tests.browser.touring import every_screen
from tests.browser.window import NARROW, STATES, State, Window

NAMES = ",".join(f"{letter}{'W' * 23}" for letter in "ABCDEFGHIJKL")
ALL_UNCOVERED = """() => [...document.querySelectorAll(".podium .score, .onward .button")].every((element) => {
    const { left, right, bottom } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint((left + right) / 2, bottom - 3));
})"""


def test_the_winner_and_twelve_scores_are_in_view_without_scrolling(revisit, axe_in_both_themes):
    page = revisit(f"#/shootout?players={NAMES}&dice=own&first=1&target=2", size=(360, 640))
    for name in ("Rolled 2", re.compile("^Hole 2,"), "Rolled 2", "Yes, it was 2"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("region", name="Final scores").get_by_role("listitem")).to_have_count(12)
    for width, height in ((360, 640), (320, 568), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("heading", name=re.compile("^AW+ wins!"))).to_be_in_viewport(ratio=1)
        page.wait_for_function(ALL_UNCOVERED)
    assert axe_in_both_themes(page) == []
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("dialog", name="Send a replay")).to_be_visible()


def test_the_scores_and_the_main_button_show_at_once_and_home_has_a_neighbour(revisit):
    window = Window(revisit("#/players"))
    page = window.page
    tops = "(all) => all.map((each) => Math.round(each.getBoundingClientRect().top))"
    try:
        for name in every_screen(page, names=("result-alone", "result-rounds", "result-cards")):
            for state in (*STATES.values(), State(546, 260), State(375, 667, size="large")):
                window.enter(state)
                for each in page.locator(".podium :is(.score, .medal), .onward .primary").all():
                    expect(each, f"{name}, {state}").to_be_in_viewport(ratio=1)
                *_, before, home = page.locator(".onward .button").evaluate_all(tops)
                assert before == home, (name, state)
    finally:
        window.enter(NARROW)
