"""A puzzle that is taller than its window scrolls, and still takes taps and drags."""

import pytest
from playwright.sync_api import expect

PUZZLE = "#/puzzle?hand=6S,7C,9H,6D,2H&level=3"


def middle(page, name):
    box = page.get_by_role("button", name=name, exact=True).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, x, y, dx, dy):
    # A page that has just opened ignores, for a moment, the spot that the last test touched.
    page.wait_for_function("at => document.elementFromPoint(...at).id !== 'shield'", arg=[x, y])
    devtools = page.context.new_cdp_session(page)
    for step in range(7):
        point = {"x": x + dx * step / 6, "y": y + dy * step / 6}
        devtools.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]}
        )
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    devtools.detach()


@pytest.mark.parametrize(("size", "scroller"), [((546, 205), "#felt"), ((320, 256), ".puzzle")])
def test_a_swipe_across_the_cards_multiplies_and_a_swipe_up_scrolls(revisit, size, scroller):
    page = revisit(PUZZLE, size=size, touch=True)
    sum_line = page.locator(".control.sum")
    x, y = middle(page, "6 of spades")
    swipe(page, x, y, middle(page, "7 of clubs")[0] - x, 0)
    expect(sum_line).to_contain_text("6 of spades times 7 of clubs")
    swipe(page, *middle(page, "9 of hearts"), 0, -90)
    page.wait_for_function("found => document.querySelector(found).scrollTop > 30", arg=scroller)
    expect(sum_line).not_to_contain_text("9 of hearts")
