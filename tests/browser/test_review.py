"""The review, on the real page."""

import re

import pytest
from playwright.sync_api import expect

from bench import tournament
from game.catalog import new_match
from game.club import links
from game.twelve import review as card_review

SIZES = [(320, 568), (844, 390), (2560, 1440)]


def by_bots(name, **fields):
    match = new_match(name, {"seed": "b", "bots": "1", **fields})
    return (tournament.play_cards if name == "twelve" else tournament.play_dice)(match)


def shared(match):
    return "#/shared/" + links.pack(match)


def plink():
    """A best fill, a blunder, a forced fill, and stuck."""
    return new_match("plink", {"dice": "own"}, ["r66", "f12", "r45", "f4.5", "r11", "f2", "r11"])


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def hole(page, number):
    return button(page, re.compile(f"^Hole {number},"))


def test_a_mistake_is_found_explained_and_put_right_by_touch(visit, axe):
    page = visit(shared(plink()), size=(360, 640), touch=True)
    status, step = page.locator("#status"), page.locator("#step")
    expect(page.locator("#verdict")).to_contain_text("Best choice in 1 of 2 decisions; 1 blunder.")
    button(page, "Next mistake").tap()
    expect(status).to_contain_text("Roll 2 of 4. You rolled 9. Blunder. Filled 4 + 5; the best was 9.")
    expect(step).to_contain_text("9 keeps 4 and 5 open")
    expect(page.get_by_role("img", name="Hole 9, empty, best")).to_be_attached()
    button(page, "Try it again").tap()
    expect(step).not_to_contain_text("best was")
    hole(page, 11).tap()
    expect(step).to_contain_text("Hole 11 is more than the 9 you rolled.")
    hole(page, 4).tap()
    hole(page, 5).tap()
    expect(step).to_contain_text("The same as in the game")
    assert axe(page) == []
    hole(page, 9).tap()
    expect(status).to_contain_text("Nothing beats it.")
    expect(page.get_by_role("row", name="Result: lost")).to_contain_text("0%")


def test_the_keyboard_alone_does_it_all_and_never_loses_the_focus(visit):
    page = visit(shared(plink()))
    status, press = page.locator("#status"), page.keyboard.press
    press("m")  # Letters wait for the focus to reach the table.
    press("ArrowRight")
    press("ArrowRight")
    expect(status).to_contain_text("Roll 3 of 4. You rolled 2. Filled 2, the only way.")
    press("Tab")
    expect(button(page, "Previous step")).to_be_focused()
    press("m")
    press("t")
    expect(hole(page, 1)).to_be_focused()
    for _ in range(8):
        press("Tab")
    press("Enter")
    expect(status).to_contain_text("Best. 9:")
    press("ArrowRight")
    expect(page.get_by_role("group", name="The table")).to_be_focused()
    page.get_by_role("slider").press("End")
    expect(status).to_contain_text("Stuck: no holes add up to 2.")
    expect(button(page, "Next step")).to_be_disabled()
    press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Next mistake")
    press("Escape")
    expect(page.get_by_role("slider")).to_be_focused()


def test_a_hand_is_played_again_with_the_cards(visit, axe):
    match = by_bots("twelve", teams="on", check="challenge")
    page = visit(shared(match))
    hand = next(hand for hand in card_review.review(match) if hand.seat == 3 and hand.missed)
    page.get_by_role("radio", name="Greenhorn 4").check()
    button(page, f"Show hand {hand.played.number + 1}").click()
    expect(page.locator("#step")).to_contain_text(f"Missed {round(hand.missed, 2):g} net point")
    button(page, "Try it again").click()
    for term in hand.best.play:
        for factor, pick in enumerate(term):
            if factor:
                button(page, "Times").click()
            button(page, pick.card.name).click()
            if pick.value == 11:
                button(page, "1 or 11").click()
    button(page, "Check").click()
    expect(page.locator("#status")).to_contain_text(f"Best. That makes {hand.best.total}")
    expect(button(page, "Check")).to_be_focused()
    assert axe(page) == []


def test_the_chart_leads_to_a_roll_and_the_game_can_be_shared(visit):
    match = by_bots("duel", holes="9")
    page = visit(shared(match))
    chart = page.get_by_role("img", name="Chart: Chance of winning")
    chart.click(position={"x": chart.bounding_box()["width"] - 1, "y": 50})
    expect(page.locator("#step")).to_contain_text(f"Roll {match.state.rolls} of {match.state.rolls}")
    button(page, "Share this game").click()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_missing_table_is_named_and_can_be_fetched_again(new_page, ready, watch):
    watch.allow("duel-7")
    page = new_page(service_workers="block")
    page.route("**/duel-7*", lambda route: route.abort())
    page.goto(shared(by_bots("duel", holes="7")))
    expect(ready(page).get_by_role("main")).to_contain_text("Could not fetch duel-7.bin")
    page.unroute("**/duel-7*")
    button(page, "Try again").click()
    expect(page.get_by_role("heading", name="Luck and skill")).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_game_fits_every_screen_and_is_clean_under_axe(visit, axe, theme):
    page = visit("#/coach", color_scheme=theme)
    for match in (
        by_bots("duel", holes="9", players="<b>Ann</b>,WWWWWWWWWWWWWWWWWWWWWWWW"),
        by_bots("shootout", players="12", target="60"),
        by_bots("twelve", players="3", check="challenge"),
    ):
        page.goto(shared(match))
        expect(page.get_by_role("heading", level=1)).to_contain_text(match.game.title)
        button(page, "Next mistake").click()
        page.locator("summary").first.click()
        expect(page.locator("#report")).to_contain_text(match.setup.seats[0].name)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")
        assert axe(page) == []


def test_a_result_leads_to_its_review_in_one_tap(visit):
    match = by_bots("plink", holes="7", onedie="off")
    page = visit("#/plink?seed=b&holes=7&onedie=off")
    for action in match.actions:
        if action.startswith("r"):
            button(page, "Roll").click()
            expect(page.locator("#status")).to_contain_text(f"Rolled {sum(map(int, action[1:]))}")
        else:
            for number in action[1:].split("."):
                hole(page, number).click()
    page.get_by_role("dialog").get_by_role("link", name="Review").click()
    expect(page.locator("#step")).to_contain_text(f"Roll 1 of {match.state.rolls}")
