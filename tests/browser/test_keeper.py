"""The scorekeeper, on the real page. Its rules and storage are tested without a browser."""

from playwright.sync_api import expect

from tests.browser.playing import button
from tests.browser.window import NARROW, STATES, Window


def test_both_games_are_kept_on_a_small_phone_that_is_clean_under_axe(revisit, ready, axe):
    page = revisit("#/keeper/shootout", size=(360, 640))

    page.get_by_label("Name").first.fill("Ann")
    page.get_by_label("Or any target").fill("50")
    assert axe(page) == []
    button(page, "Start").click()
    button(page, "Ann").click()
    page.keyboard.type("45\n4")
    expect(page.get_by_role("list", name="Totals")).to_contain_text("Ann 45")
    page.reload()
    ready(page).keyboard.type("0\n")
    button(page, "Tap the board").click()
    button(page, "Hole 2, empty").click()
    button(page, "Hole 12, empty").click()
    assert axe(page) == []
    button(page, "Enter").click()
    expect(page.get_by_role("dialog", name="Ann wins!")).to_contain_text("40")
    button(page, "Rematch").click()
    button(page.get_by_role("dialog", name="Start afresh?"), "Start afresh").click()
    expect(page.get_by_role("list", name="Totals")).to_contain_text("Ann 0")

    page.goto("#/keeper/twelve")
    button(page, "Start").click()
    seat = page.get_by_role("group", name="Player 2")
    button(seat, "Claim 24").dblclick()
    expect(page.locator("#standing")).to_contain_text("1 hand of 10")
    assert axe(page) == []
    for name in ("Challenge", "6 of spades", "Times", "4 of spades"):
        button(page, name).last.click()
    assert axe(page) == []
    button(page, "Check").click()
    expect(page.locator("#status")).to_contain_text("costs Player 1 a point")
    button(page, "Count discards").click()
    button(page, "Next player").click()
    button(page, "Add Joker").click()
    button(page, "Add K").dblclick()
    button(page, "Add Q").dblclick()
    expect(page.locator("#pad")).to_contain_text("5 discards, worth 60")
    assert axe(page) == [] and page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_player_is_replaced_in_mid_game_and_every_score_stays_with_its_person(revisit, axe):
    page = revisit("#/keeper/shootout", size=(360, 640))
    button(page, "Add a player").click()
    for seat, name in enumerate(("Ann", "Bob", "Cy")):
        page.get_by_label("Name").nth(seat).fill(name)
    button(page, "Start").click()
    button(page, "Ann").click()
    page.keyboard.type("10\n20\n30\n")
    page.get_by_role("link", name="Players and rules").click()
    button(page.get_by_role("group", name="Player 1"), "Leave the game").click()
    button(page, "Add a player").click()
    page.keyboard.type("Dee")
    assert axe(page) == []
    button(page, "Apply changes").click()
    totals = page.get_by_role("list", name="Totals").get_by_role("listitem")
    expect(totals).to_have_text(["Ann Has left 10", "Dee 0", "Bob 20", "Cy 30"])
    expect(page.locator("#doing")).to_have_text("Dee Round 2")
    assert axe(page) == []


def test_a_refusal_shows_with_the_enter_key_at_every_size(revisit):
    page = revisit("#/keeper/shootout")
    button(page, "Start").click()
    button(page, "Player 1").click()
    window = Window(page)
    try:
        for number, state in enumerate(STATES.values(), 90):
            window.enter(state)
            page.keyboard.type(str(number))
            page.evaluate("scrollTo(0, 0)")
            button(page, "Enter").click()
            expect(page.locator("#refusal")).to_contain_text(f"No turn scores {number}")
            expect(page.locator("#refusal")).to_be_in_viewport(ratio=0.95)
            expect(button(page, "Enter")).to_be_in_viewport(ratio=1)
    finally:
        window.enter(NARROW)
