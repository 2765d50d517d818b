"""How a result lies on a small screen. What it says is tested in tests/play."""

import re

from playwright.sync_api import expect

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
