"""Dailies and links on the real page."""

import re
from datetime import datetime
from urllib.parse import quote

import pytest
import segno
from playwright.sync_api import expect

from game.club import dailies, links
from tests.browser.club import abandon, filed, go, notice, press, saved, shared_text
from tests.browser.playing import button, play_dice, play_race, result, roll
from tests.club.games import daily_plink, played

DAY = "2026-03-29"
SET_DATE = """window.Date = new Proxy(Date, {
    construct: (Real, given) => (given.length || !window.moment ? new Real(...given) : new Real(window.moment)),
})"""


def set_time(page, moment):
    page.evaluate("moment => (window.moment = moment)", datetime.fromisoformat(moment).timestamp() * 1000)
    return page


@pytest.fixture
def on_the_day(new_page, ready):
    """The front page, in London at 23:59 on the day that its clocks go forward."""
    page = new_page(timezone_id="Europe/London")
    page.add_init_script(SET_DATE)
    page.goto("./")
    return set_time(ready(page), f"{DAY}T23:59+01:00")


def play_like(page, match):
    fills = (frozenset(map(int, move[1:].split("."))) for move in match.actions if move[0] == "f")
    rolls = (move for move in match.actions if move[0] == "r")
    one_die = page.get_by_role("button", name=re.compile("one die", re.IGNORECASE))
    return play_dice(
        page, lambda _: next(fills), lambda _: (button(page, "Roll") if len(next(rolls)) == 3 else one_die).click()
    )


def test_the_number_goes_by_the_local_date_in_every_zone(page, ready):
    page.add_init_script(SET_DATE)
    page.goto("./")
    devtools = ready(page).context.new_cdp_session(page)
    for zone, moment, number in [
        ("Etc/GMT+12", "2026-03-29T11:00Z", 452),
        ("Pacific/Kiritimati", "2026-03-29T11:00Z", 454),
        ("Europe/London", "2026-03-29T00:00Z", 453),
        ("Europe/London", "2026-03-29T22:59Z", 453),
        ("Europe/London", "2026-03-29T23:00Z", 454),  # A day of 23 hours,
        ("America/New_York", "2026-11-01T04:00Z", 670),
        ("America/New_York", "2026-11-02T04:59Z", 670),  # and one of 25.
        ("America/New_York", "2026-11-02T05:00Z", 671),
    ]:
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        expect(go(set_time(page, moment), "#/").locator("#daily-note")).to_have_text(f"#{number}")


def test_a_daily_plink_begun_at_2359_counts_for_its_day_and_hides_its_review_until_it_is_over(on_the_day, axe):
    page = go(on_the_day, "#/daily")
    page.get_by_role("link", name="Play Daily Plink").click()
    expect(page.get_by_text("Daily Plink #453, try 1 of 3")).to_be_visible()
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    set_time(page, "2026-03-30T00:05+01:00")
    sheet = play_like(page, daily_plink(DAY, perfect=False))
    expect(sheet).to_contain_text("2 tries left")
    expect(sheet.get_by_role("link", name="Review")).to_have_count(0)
    go(page, f"#/review/{filed(page)[0]['id']}")
    expect(notice(page)).to_contain_text("No spoilers")

    go(page, f"#/daily/plink/{DAY}")
    abandon(page)
    sheet = play_like(go(page, f"#/daily/plink/{DAY}"), daily_plink(DAY, perfect=True))
    expect(sheet).to_contain_text("Won on try 3 of 3")
    expect(sheet).to_contain_text("Your streak: 1 day")
    expect(sheet.get_by_role("link", name="Review")).to_be_visible()
    assert axe(page) == []
    press(page, "Share your result")
    assert shared_text(page).startswith("Daily Plink #453: 3/3\n🟨")

    expect(result(go(page, f"#/daily/plink/{DAY}"))).to_contain_text("Won on try 3 of 3")
    assert len(filed(page)) == 3
    go(page, "#/daily?game=plink")
    expect(page.get_by_text("Daily Plink #454, try 1 of 3")).to_be_visible()
    go(page, "#/daily/plink/2026-03-31")
    expect(notice(page)).to_contain_text("isn't open yet")


def test_a_daily_twelve_is_scored_against_the_best_possible_for_each_player(on_the_day):
    page = go(on_the_day, f"#/daily/twelve/{DAY}")
    play_race(page)
    best = dailies.best_possible(DAY)
    expect(result(page)).to_contain_text(re.compile(rf"{best} of a possible {best}, in \d+:\d\d"))
    go(page, "#/players")
    for name in ("Ann", "Bo"):
        press(page, "Add a player")
        page.get_by_label("Name").fill(name)
        press(page, "Add player")
    expect(go(page, "#/daily").get_by_role("button", name="Share Daily Twelve")).to_be_visible()
    press(go(page, "#/"), "Bo")
    expect(go(page, "#/daily").get_by_role("link", name="Play Daily Twelve")).to_be_visible()


def test_a_challenge_deals_the_same_dice_and_only_the_first_attempt_counts(visit, axe):
    sender = visit("#/plink?seed=dare&players=%3Cb%3EAnn")
    play_dice(sender)
    press(sender, "Challenge a friend")
    address = shared_text(sender)
    (theirs,) = filed(sender)
    expect(play_dice(go(sender, address[address.index("#") :]))).to_contain_text("This was your own challenge")
    sender.close()

    page = visit("#/plink")
    roll(page)
    mine = saved(page)["plink"]
    go(page, address[address.index("#") :] + "?utm_source=chat.")
    expect(page.get_by_text(re.compile(r"Challenge: <b>Ann scored \d+"))).to_be_visible()
    expect(play_dice(page)).to_contain_text("dead heat")
    assert filed(page)[0]["moves"] == theirs["moves"]
    assert axe(page) == []

    press(page, "Practise this deal")
    expect(page.get_by_text("Practice: only your first attempt counts")).to_be_visible()
    sheet = play_dice(page, lambda fills: fills[-1])
    expect(sheet).to_contain_text("dead heat")
    expect(sheet.get_by_role("columnheader")).to_have_text(["Figure", "<b>Ann", "Your first try", "This try"])
    assert saved(page) == {"plink": mine}
    expect(result(go(go(page, "#/"), address[address.index("#") :]))).to_contain_text("dead heat")


def test_a_shared_deal_has_its_options_a_qr_code_and_three_ways_out(visit, axe):
    page = visit("#/duel/options?holes=7", permissions=["clipboard-read", "clipboard-write"], service_workers="block")
    wheels = []
    page.on("request", lambda request: ".whl" in request.url and wheels.append(request.url))
    assert not page.evaluate("performance.getEntries().some((entry) => entry.name.includes('.whl'))")
    page.evaluate("navigator.share = async (what) => { window.shared = what; }; 0")
    press(page, "Share this deal")
    address, dialog = shared_text(page), page.get_by_role("dialog")
    assert links.unpack(address.rpartition("/")[2]).setup.options["holes"] == 7
    expect(dialog).to_contain_text("only work on this computer")

    squares = dialog.get_by_role("img", name="QR code").locator("path").get_attribute("d")
    rows = segno.make_qr(address, error="L").matrix
    dark = {(x + 4, y + 4) for y, row in enumerate(rows) for x, module in enumerate(row) if module}
    assert {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", squares)} == dark
    assert any("segno" in url for url in wheels)
    assert axe(page) == []

    press(page, "Share…")
    assert page.evaluate("shared.url") == address
    press(page, "Copy link")
    expect(dialog).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == address
    page.evaluate("navigator.clipboard.writeText = navigator.share = () => Promise.reject(new Error('No')); 0")
    press(page, "Share…")
    expect(dialog).to_contain_text("It is selected")
    assert page.evaluate(
        "({ selectionStart, selectionEnd } = document.activeElement, selectionEnd - selectionStart)"
    ) == len(address)

    page.get_by_role("link", name="Play this deal").click()
    expect(page.get_by_role("button", name=re.compile(r"^Hole \d+,"))).to_have_count(7)


def test_a_pasted_link_opens_its_review_and_a_bad_one_says_why(visit):
    payload = links.pack(played("plink"))
    page = visit("#/link")
    page.get_by_label("Paste a link").fill(f"https://example.org/#/shared/{payload[:-3]}")
    press(page, "Open")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    page.get_by_label("Paste a link").fill("Look! " + quote(f"https://example.org/#/shared/{payload}", safe="") + ".")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Review")

    go(page, "#" + quote(f"/shared/{payload}", safe="") + ".")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Review")
    for bad, words in [(payload[:-1] + "x", "altered"), (links.seal(b"plink seed=a R f1"), "breaks the rules")]:
        go(page, f"#/challenge/{bad}")
        expect(notice(page)).to_contain_text(words)
    assert filed(page) == []
