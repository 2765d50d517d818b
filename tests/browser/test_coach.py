"""Ask the coach, on the real page."""

import re

import pytest
from playwright.sync_api import expect


def hole(page, number):
    return page.get_by_role("button", name=re.compile(f"^Hole {number},"))


def radio(page, group, name):
    return page.get_by_role("group", name=group).get_by_role("radio", name=name, exact=True)


def answers(page):
    return page.get_by_role("list", name="best first").get_by_role("listitem")


def test_a_board_and_a_roll_are_tapped_in_and_survive_a_reload(visit, ready):
    page = visit("#/coach", size=(360, 640), touch=True)
    expect(page.locator("#answer")).to_contain_text("0.45% to win")
    radio(page, "Holes on the board", "6").tap()
    hole(page, 1).tap()
    radio(page, "Your roll", "9").tap()
    expect(answers(page)).to_have_count(3)
    expect(page.locator("#status")).to_contain_text("Fill 4 + 5")
    radio(page, "Game", "Shoot Out").tap()
    expect(answers(page).first).to_contain_text("3 + 6")
    expect(page).to_have_url(re.compile("game=shootout&holes=6&mine=1&roll=9"))
    page.reload()
    expect(answers(ready(page)).first).to_contain_text("3 + 6")


def test_the_duels_table_is_fetched_only_when_asked_for_and_missed_kindly(new_page, ready, watch):
    watch.allow("duel-9")
    page, asked = new_page(service_workers="block"), []
    page.route("**/duel-*", lambda route: (asked.append(route.request.url), route.abort()))
    page.goto("#/coach?holes=9&mine=1,2,5")
    expect(ready(page).locator("#answer")).to_contain_text("Before you roll")
    assert asked == []
    radio(page, "Game", "Duel").check()
    expect(page.locator("#answer")).to_contain_text("Could not fetch duel-9.bin")
    page.unroute("**/duel-*")
    page.get_by_role("button", name="Try again").click()
    for number in (3, 4, 6, 8):
        hole(page, number).press("Enter")
        hole(page, number).press("Enter")
    expect(page.locator("#status")).to_contain_text("Hole 8 is the opponent’s. Before you roll: 48.7% to win.")
    expect(hole(page, 8)).to_be_focused()


def test_a_hand_is_typed_or_picked(visit):
    page = visit("#/coach?game=twelve")
    typed = page.get_by_label("Or type the hand")
    typed.press_sequentially("6d, T♥ 6s 10c")
    expect(answers(page).first).to_contain_text("= 120")
    radio(page, "Suit", "hearts").check()
    page.get_by_role("button", name="Pick 2 of hearts").click()
    expect(typed).to_have_value("6D 10H 6S 10C 2H")
    expect(answers(page)).to_have_count(7)
    expect(answers(page).first).to_contain_text("9.9 net")
    typed.fill("6D 10H 6d")
    typed.press("Enter")
    expect(typed).to_have_accessible_description(re.compile("6 of diamonds .* is repeated"))
    expect(answers(page)).to_have_count(7)
    page.get_by_role("button", name="6 of spades", exact=True).click()
    expect(typed).to_have_value("6D 10H 10C 2H")
    typed.fill("AS 2S 3S 4S 5S 6S 7S")
    page.get_by_role("button", name="Pick King of hearts").click()
    expect(page.locator("#notices")).to_contain_text("at most seven cards")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_it_fits_a_small_phone_and_is_clean_under_axe(visit, axe, theme):
    page = visit("#/coach?game=duel&mine=1,4&theirs=2&roll=12", size=(320, 568), color_scheme=theme)
    assert axe(page) == [] and page.evaluate("document.documentElement.scrollWidth") == 320
    page.goto("#/coach?game=twelve&hand=AS,AC,AH,10D,KS,QS,9D&limit=none")
    expect(page.get_by_role("list", name="Plays, best first")).to_be_visible()
    assert axe(page) == [] and page.evaluate("document.documentElement.scrollWidth") == 320
