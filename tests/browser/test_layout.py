"""Nothing is hidden by a notch, a narrow screen, a long name, or the browser's own settings."""

import io

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.fitting import CLIPPED, OUTSIDE, OVERFLOWS
from tests.browser.moves import saved_for_offline
from tests.browser.playing import play_dice
from tests.browser.stored import go

UNDER_THE_TAG = """(tag) => [...document.querySelectorAll(".control")].filter((control) => {
    const [a, b] = [tag, control].map((each) => each.getBoundingClientRect());
    return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
}).map((control) => control.dataset.key)"""


def _fill_by_keys(page, holes):
    for hole in sorted(holes):
        page.keyboard.press("1234567890-="[hole - 1])


def test_a_long_game_fits_a_narrow_screen(revisit):
    page = revisit("#/shootout?players=Alexandra,Bartholomew&seed=a&target=125", size=(390, 700))
    sheet = play_dice(page, press_roll=lambda page: page.keyboard.press("KeyR"), press_holes=_fill_by_keys)
    expect(sheet.get_by_role("columnheader").last).to_have_text("Round 4")
    assert not sheet.locator(".scroller").evaluate(OVERFLOWS)
    page.set_viewport_size({"width": 320, "height": 568})
    page.wait_for_function("() => document.querySelector('canvas').width === 320")
    assert page.evaluate(OUTSIDE, 0) == []


def test_forced_dark_mode_hides_no_choice(revisit):
    page = revisit(size=(667, 375), color_scheme="dark")
    devtools = page.context.new_cdp_session(page)
    chosen = go(page, "#/plink/options?theme=light").locator("[name=holes]:checked + span")
    as_designed = _picture(chosen)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert ImageChops.difference(_picture(chosen), as_designed).getbbox() is None
    page.emulate_media(color_scheme="light")  # Now Chromium darkens the page whatever it asks, as some phones do.
    assert _bright_share(chosen) > 2 * _bright_share(page.locator("[name=holes][value='11'] + span"))
    devtools.send("Emulation.setAutoDarkModeOverride")


def _picture(element):
    return Image.open(io.BytesIO(element.screenshot())).convert("L")


def _bright_share(element):
    shades = _picture(element).histogram()
    return sum(shades[128:]) / sum(shades)


def test_a_minimum_font_size_clips_no_label(playwright, chromium_options, site_url, watch, ready):
    options = chromium_options | {"args": [*chromium_options["args"], "--blink-settings=minimumFontSize=16"]}
    with playwright.chromium.launch(**options) as browser:
        page = browser.new_page(viewport={"width": 320, "height": 568}, reduced_motion="reduce")
        watch.follow(page.context)
        page.goto(site_url)
        ready(page).evaluate("async () => { await document.fonts.ready }")
        for route in ["shootout?players=12", "twelve?players=2&timed=off&seating=facing", "duel?holes=12"]:
            expect(go(page, f"#/{route}&seed=a").locator(".control").first).to_be_visible()
            assert page.evaluate(CLIPPED) == [], route
        assert page.locator(".control[style*=scale]").count() > 0


def test_the_offline_tag_keeps_clear_of_the_controls(new_page, ready):
    """It appears during the countdown, and must still be clear once the cards have been dealt."""
    page = new_page(size=(430, 700), touch=True, service_workers="allow")  # A narrower table has no clear place.
    page.goto("#/twelve?players=2&seed=a&seating=facing")
    tag = saved_for_offline(ready(page)).locator("#offline-tag")
    expect(tag).to_be_visible()
    assert tag.evaluate(UNDER_THE_TAG) == []
    expect(page.get_by_role("button", name="of spades").first).to_be_visible()
    expect(tag).to_be_visible()
    assert tag.evaluate(UNDER_THE_TAG) == []


def test_with_large_text_a_puzzle_shows_its_task_and_then_how_to_try_again(revisit):
    page = revisit("#/puzzle?hand=6S,7C,9H,6D,2H", size=(375, 667), text=32)
    card = page.get_by_role("button", name="6 of spades")
    expect(page.locator(".remark .headline")).to_be_in_viewport(ratio=1)
    card.click()
    page.get_by_role("button", name="Claim 36").click()
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport(ratio=1)
    expect(card).to_be_in_viewport(ratio=1)
