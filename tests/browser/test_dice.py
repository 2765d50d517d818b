"""The Dirty Dozen on the real page, by real taps and keys."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    centre,
    fill,
    hole,
    offered_fills,
    play_dice,
    result,
    roll,
    status,
    tap_at,
)
from tests.browser.stored import abandon, go

PHONE = {"size": (360, 640), "touch": True}
WINNABLE = "#/plink?seed=w6&holes=6"  # Rolls 6, 9, 3, 3. Seed "a" rolls 5, 2, 5, 5, 4, 6, 7.
_PAINTED = """(points) => [...document.querySelectorAll('canvas')].every(
    (canvas, layer) => canvas.getContext('2d').getImageData(...points[layer], 1, 1).data[3] === 255)"""
_MARBLE_AT = """([x, y]) => {
    const ctx = document.querySelectorAll('canvas')[1].getContext('2d');
    const [red, , , alpha] = ctx.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data;
    return alpha === 255 && red > 120;
}"""


def prompt(page):
    return page.locator(".prompt")


def test_a_lost_plink_shows_its_roll_and_score_and_offers_another(revisit):
    page = revisit("#/plink?seed=a", **PHONE)
    button(page, "Roll").tap()
    expect(status(page)).to_have_text(re.compile("^Rolled 5"))
    hole(page, 2).tap()
    expect(hole(page, 2)).to_have_accessible_name("Hole 2, picked")
    hole(page, 3).tap()
    expect(hole(page, 3)).to_have_accessible_name("Hole 3, filled")
    button(page, "Roll").tap()
    expect(prompt(page)).to_contain_text("Stuck! No holes add up to 2. Score: 5 of 78.")
    expect(result(page)).to_contain_text("5 points of 78")
    button(page, "Play again").tap()
    expect(hole(page, 3)).to_have_accessible_name("Hole 3, empty")


def test_plink_is_won_by_keys_and_one_die_is_offered_just_when_it_applies(revisit):
    page = revisit(WINNABLE)
    for keys, offered in (("r6", 0), ("r45", 1), ("r3", 1), ("r12", 0)):
        page.keyboard.type(keys)
        expect(button(page, "One die")).to_have_count(offered)
    expect(result(page).get_by_role("heading")).to_have_text("Plink! You win!")


def test_it_is_sharp_at_any_ratio_and_taps_land_on_what_is_drawn_after_a_rotation(visit):
    page = visit("#/link", **PHONE)
    devtools = page.context.new_cdp_session(page)

    def screen(width, height, scale):
        metrics = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": False}
        devtools.send("Emulation.setDeviceMetricsOverride", metrics)

    def is_sharp(pixels):
        page.wait_for_function(f"() => document.querySelector('canvas').width === {pixels}")

    for number, scale in enumerate((1, 2.625, 3)):
        screen(360, 640, scale)
        roll(go(page, f"#/plink?seed=a&players=P{number}"))
        screen(640, 360, scale)
        is_sharp(round(640 * scale))
        point = centre(hole(page, 5))
        tap_at(page, point)
        page.wait_for_function(_MARBLE_AT, arg=point)

    screen(1200, 800, 1)
    go(page, "#/plink?seed=a")
    is_sharp(1200)
    screen(600, 400, 3)  # Zooming.
    is_sharp(1800)
    roll(page)
    assert offered_fills(page)[0] == {5}


def test_space_rolls_after_a_click_and_the_menu_abandons_a_game(revisit):
    page = revisit("#/duel?seed=a&first=1&players=Ann,<b>B")
    roll(page)
    fill(page, [2, 3])
    page.keyboard.press("Space")
    expect(prompt(page)).to_contain_text("Ann is stuck on 2. <b>B’s turn.")
    abandon(page)
    expect(page.get_by_role("link", name="Continue")).to_have_count(0)


def test_a_hint_is_played_from_its_dialog_and_the_best_computer_player_fetches_its_table(revisit):
    page = revisit("#/duel?seed=w18&holes=6&bots=0,4&first=1&pace=fast", **PHONE)
    roll(page)
    button(page, "Hint").click()
    page.get_by_role("dialog").get_by_role("button", name="to win").first.click()
    expect(status(page)).to_contain_text("You filled")
    expect(play_dice(page)).to_contain_text("Played with hints: You (1 hint).")
    expect(page.locator("#notices")).to_be_empty()


def test_the_table_is_painted_again_after_the_browser_drops_its_canvases(playwright, chromium_options, site_url, ready):
    with playwright.chromium.launch(**chromium_options) as own:
        page = own.new_page(reduced_motion="reduce", service_workers="block")
        page.goto(f"{site_url}#/plink?seed=a")
        roll(ready(page))
        fill(page, [2, 3])
        page.evaluate("async () => { await document.fonts.ready; await new Promise(requestAnimationFrame) }")
        page.evaluate("addEventListener('contextrestored', () => (window.restored = true), true)")
        own.new_browser_cdp_session().send("Browser.crashGpuProcess")
        page.wait_for_function("() => window.restored")
        page.wait_for_function(_PAINTED, arg=[centre(hole(page, 7)), centre(hole(page, 2))], timeout=15_000)
