"""The scorekeeper, on the real page. Its rules and storage are tested without a browser."""

from playwright.sync_api import expect


def test_both_games_are_kept_on_a_small_phone_that_is_clean_under_axe(revisit, ready, axe):
    page = revisit("#/keeper/shootout", size=(360, 640))

    def button(name, within=page):
        return within.get_by_role("button", name=name, exact=True)

    page.get_by_label("Name").first.fill("Ann")
    page.get_by_label("Or any target").fill("50")
    assert axe(page) == []
    button("Start").click()
    button("Ann").click()
    page.keyboard.type("45\n4")
    expect(page.get_by_role("list", name="Totals")).to_contain_text("Ann 45")
    page.reload()
    ready(page).keyboard.type("0\n")
    button("Tap the board").click()
    button("Hole 2, empty").click()
    button("Hole 12, empty").click()
    assert axe(page) == []
    button("Enter").click()
    expect(page.get_by_role("dialog", name="Ann wins!")).to_contain_text("40")
    button("Rematch").click()
    button("Start afresh", page.get_by_role("dialog", name="Start afresh?")).click()
    expect(page.get_by_role("list", name="Totals")).to_contain_text("Ann 0")

    page.goto("#/keeper/twelve")
    button("Start").click()
    seat = page.get_by_role("group", name="Player 2")
    button("Claim 24", seat).dblclick()
    expect(page.locator("#standing")).to_contain_text("1 hand of 10")
    assert axe(page) == []
    for name in ("Dispute", "6 of spades", "Times", "4 of spades"):
        button(name).last.click()
    assert axe(page) == []
    button("Check").click()
    expect(page.locator("#status")).to_contain_text("costs Player 1 a point")
    button("Count discards").click()
    button("Add Joker").click()
    assert axe(page) == [] and page.evaluate("document.documentElement.scrollWidth") == 360
