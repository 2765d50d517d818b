"""The Dirty Dozen on the real page, by real taps and keys."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, fill, hole, offered_fills, play_dice, result, roll, status, tap_at

PHONE = {"size": (360, 640), "touch": True}
WINNABLE = "#/plink?seed=w6&holes=6"  # Rolls 6, 9, 3, 3. Seed "a" rolls 5, 2, 5, 5, 4, 6, 7.


def prompt(page):
    return page.locator(".prompt")


def test_a_lost_plink_shows_its_roll_and_score_and_offers_another(visit):
    page = visit("#/plink?seed=a", **PHONE)
    button(page, "Roll").tap()
    expect(status(page)).to_have_text(re.compile("^Rolled 5"))
    hole(page, 2).tap()
    expect(hole(page, 2)).to_have_accessible_name("Hole 2, picked")
    hole(page, 3).tap()
    expect(hole(page, 3)).to_have_accessible_name("Hole 3, filled")
    button(page, "Roll").tap()
    expect(prompt(page)).to_contain_text("Stuck! No open holes add up to 2. Score: 5 of 78.")
    expect(result(page)).to_contain_text("5 points of 78")
    button(page, "Play again").tap()
    expect(hole(page, 3)).to_have_accessible_name("Hole 3, empty")


def test_plink_is_won_by_keys_and_one_die_is_offered_just_when_it_applies(visit):
    page = visit(WINNABLE)
    for keys, offered in (("r6", 0), ("r45", 1), ("r3", 1), ("r12", 0)):
        page.keyboard.type(keys)
        expect(button(page, "One die")).to_have_count(offered)
    expect(result(page).get_by_role("heading")).to_have_text("Plink! You win!")


def test_one_die_rolls_the_first_of_the_pair(visit):
    page = visit(WINNABLE)
    page.keyboard.type("r6r45")
    button(page, "One die").click()
    expect(status(page)).to_have_text(re.compile("^Rolled 2"))


def test_a_hole_says_why_not_and_a_fill_is_taken_back_without_a_new_roll(visit):
    page = visit("#/plink?seed=a")
    hole(page, 1).click()
    expect(prompt(page)).to_contain_text("Roll first")
    roll(page)
    hole(page, 9).click()
    expect(prompt(page)).to_contain_text("Hole 9 is more than the 5 you rolled.")
    fill(page, [1, 4])
    button(page, "Take back").click()
    expect(hole(page, 4)).to_have_accessible_name("Hole 4, empty")
    expect(button(page, "Roll")).to_be_disabled()
    fill(page, [5])
    assert roll(page) == 2
    expect(button(page, "Take back")).to_be_disabled()


def test_a_double_tap_rolls_once_even_when_the_first_roll_passes_the_turn(visit):
    page = visit("#/duel?seed=a&first=1&players=Ann,Bob")
    roll(page)
    fill(page, [2, 3])
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    button(page, "Roll").dblclick()
    expect(prompt(page)).to_contain_text("Ann is stuck on 2. Bob’s turn.")
    page.clock.resume()
    assert roll(page) == 5
    fill(page, [2, 3])
    expect(status(page)).to_contain_text("Bob filled 2 + 3, knocking out 2 and 3.")
    expect(hole(page, 2)).to_have_accessible_name("Hole 2, Bob’s marble")


def test_a_duel_against_the_best_computer_player_ends(visit):
    page = visit("#/duel?seed=w18&holes=6&bots=0,4&first=2&pace=fast", **PHONE)
    expect(play_dice(page).get_by_role("heading")).to_have_text("Legend wins!")
    expect(button(page, "Rematch")).to_be_visible()


def test_a_shoot_out_goes_from_the_roll_off_to_a_scoreboard(visit):
    page = visit("#/shootout?seed=a&players=Ann,<b>B,ليلى🎲&target=20&holes=7&fair=on")
    expect(prompt(page)).to_have_text("Ann, roll to see who starts.")
    sheet = play_dice(page)
    expect(sheet.get_by_role("rowheader")).to_contain_text(["Ann", "<b>B", "ليلى🎲"])
    totals = [int(text) for text in sheet.locator("td > b").all_text_contents()]
    assert max(totals) >= 20 and min(totals) > 0
    expect(sheet.get_by_role("rowheader").nth(totals.index(max(totals)))).to_contain_text("★")


def test_forced_fills_and_rolls_can_be_automatic_but_wait_after_a_take_back(visit):
    page = visit("#/plink?seed=a&autofill=on&autoroll=on")
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    page.keyboard.type("r14u")
    page.clock.run_for(5000)
    expect(status(page)).to_contain_text("Taken back. Pick holes that add up to 5.")
    page.keyboard.type("14")
    page.clock.run_for(1000)
    expect(button(page, "Take back")).to_be_enabled()
    page.clock.run_for(1000)
    expect(hole(page, 2)).to_have_accessible_name("Hole 2, filled")


def test_own_dice_are_tapped_in_and_a_slip_can_be_put_right(visit):
    page = visit("#/plink?dice=own&holes=6", **PHONE)
    button(page, "Rolled 9").tap()
    button(page, "Take back").tap()
    for total, holes in ((11, [5, 6]), (9, [2, 3, 4])):
        button(page, f"Rolled {total}").tap()
        fill(page, holes)
    button(page, "Rolled 4").tap()
    button(page, "I mistyped").tap()
    button(page, "One die").tap()
    button(page, "Rolled 1").tap()
    fill(page, [1])
    expect(result(page)).to_contain_text("You win")


def test_a_hint_ranks_every_fill_and_marks_the_result(visit):
    page = visit(WINNABLE)
    roll(page)
    button(page, "Hint").click()
    choices = page.get_by_role("dialog").get_by_role("button", name="to win")
    expect(choices).to_have_count(4)
    choices.first.click()
    expect(hole(page, 6)).to_have_accessible_name("Hole 6, filled")
    expect(play_dice(page)).to_contain_text("Played with hints: You (1 hint).")


def test_space_rolls_after_a_click_and_a_result_waits_behind_the_menu(visit):
    page = visit("#/plink?seed=a")
    roll(page)
    fill(page, [2, 3])
    page.clock.install()
    page.keyboard.press("Space")
    page.keyboard.press("Escape")
    expect(button(page, "Back to the game")).to_be_visible()
    page.clock.run_for(3000)
    button(page, "Back to the game").click()
    expect(result(page)).to_contain_text("Stuck on a roll of 2")


def test_abandoning_asks_first(visit):
    page = visit("#/plink?seed=a")
    roll(page)
    for answer in ("Keep playing", "Abandon"):
        expect(hole(page, 1)).to_be_visible()
        for name in ("Menu", "Abandon this game", answer):
            button(page, name).click()
    expect(page.get_by_role("heading", name="Table Twelve")).to_be_visible()
    expect(page.locator("#continue")).to_be_empty()


@pytest.mark.parametrize("scale", [1, 2.625, 3])
def test_it_is_sharp_and_taps_land_on_what_is_drawn_after_a_rotation(visit, scale):
    page = visit("#/plink?seed=a", scale=scale, reduced_motion="reduce", **PHONE)
    roll(page)
    page.set_viewport_size({"width": 640, "height": 360})
    page.wait_for_function(f"() => document.querySelector('canvas').width === {round(640 * scale)}")
    box = hole(page, 5).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tap_at(page, (x, y))
    page.wait_for_function(
        """([x, y]) => {
            const ctx = document.querySelectorAll('canvas')[1].getContext('2d');
            const [red, , , alpha] = ctx.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data;
            return alpha === 255 && red > 120;
        }""",
        arg=[x, y],
    )


def test_zooming_repaints_at_the_new_ratio(visit):
    page = visit("#/plink?seed=a", size=(1200, 800))
    zoomed = {"width": 600, "height": 400, "deviceScaleFactor": 3, "mobile": False}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", zoomed)
    page.wait_for_function("() => document.querySelector('canvas').width === 1800")
    roll(page)
    assert offered_fills(page)[0] == {5}
