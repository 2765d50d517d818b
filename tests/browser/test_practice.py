"""Puzzles and practice, where they need a browser: focus, the database, and a small screen."""

import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from game.data import exports
from tests.browser.playing import button, seat, status
from tests.browser.stored import go, import_file
from tests.play.solving import score_anything
from tests.play.steps import play_race
from tests.simulated import Device

_CUT_OFF = "() => document.querySelector('#offers').getBoundingClientRect().bottom > innerHeight"


def test_the_coach_shares_a_position_that_plays_as_a_puzzle(revisit, axe):
    page = revisit("#/coach?game=twelve&hand=6D,10H,6S,10C,2H", size=(320, 568))
    button(page, "Share or embed this position").click()
    address = page.get_by_role("dialog").get_by_role("textbox").input_value()
    go(page, address[address.index("#") :])
    for name in ("6 of diamonds", "Times", "10 of hearts", "Claim 60"):
        button(seat(page, "You"), name).click()
    expect(status(page)).to_contain_text("there is better")
    assert axe(page) == []
    button(page, "Show the answer").click()
    expect(page.locator(".said")).to_contain_text("= 120")
    assert not page.evaluate(_CUT_OFF)


def test_practice_is_played_by_keys_kept_in_the_database_and_erased_with_the_rest(revisit, ready, axe):
    page = revisit(size=(360, 640))
    page.get_by_role("link", name="More").click()
    page.get_by_role("link", name="Practice").click()
    expect(status(page)).to_contain_text("Puzzle 1 of 10")
    page.keyboard.press("KeyA")
    page.keyboard.type("36")  # No one card makes 36.
    expect(status(page)).to_contain_text(re.compile("not 36|takes away too much"))  # The card may be black or red.
    button(page, "Try again").click()
    expect(page.locator("#felt")).to_be_focused()
    button(page, "Show the answer").press("Enter")
    expect(button(page, "Next puzzle")).to_be_focused()
    button(page, "Next puzzle").click()
    expect(page.locator("#felt")).to_be_focused()
    page.reload()
    expect(status(ready(page))).to_contain_text("Puzzle 2 of 10")
    expect(go(page, "#/stats/practice").locator(".tiles")).to_contain_text("Puzzles rated1")
    assert axe(page) == []
    for route in ("dice", "sprint"):
        assert axe(go(page, f"#/practice/{route}")) == []
    button(go(page, "#/data"), "Erase everything").click()
    button(page.get_by_role("dialog"), "Erase everything").click()
    expect(page.locator("#transfer-report")).to_contain_text("erased")
    expect(go(page, "#/stats/practice").get_by_text("Nothing to judge by yet.")).to_have_count(2)


def export_of_a_race_and_then_a_sprint():
    with Device() as device:
        tab = device.open("#/twelve?seed=a&players=1&timed=off&wait=0").press("Throw in")
        play_race(tab)
        score_anything(tab.wait(1000).visit("#/practice/sprint").press("Start"))
        return device.run(exports.export(device.data, lambda *_: None)).encode()


def test_statistics_include_an_imported_race_that_is_older_than_a_sprint(revisit):
    with ThreadPoolExecutor() as pool:  # Playwright's event loop has this thread.
        data = pool.submit(export_of_a_race_and_then_a_sprint).result()
    page = revisit("#/data")
    import_file(page, data)
    expect(go(page, "#/stats/practice").locator(".tiles")).to_contain_text("Mistakes to come back1")


def test_every_grade_has_its_colour_in_a_puzzle(revisit):
    page = revisit("#/puzzle?hand=10S,2C,2S,3C,7S&level=1")
    for name in ("10 of spades", "2 of clubs", "Claim 12"):
        button(seat(page, "You"), name).click()
    label = page.locator(".said .grade")
    expect(label).to_contain_text("Miss")
    for grade in ("best", "slip", "mistake", "blunder"):
        label.evaluate("(label, grade) => label.className = `grade ${grade}`", grade)
        expect(label).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
