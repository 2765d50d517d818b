"""Dailies and links on the real page."""

import re
from urllib.parse import quote

import segno
from playwright.sync_api import expect

from game.data import links
from tests.browser.playing import SHORTEST_PLINK, button, play_dice
from tests.browser.stored import add_player, filed, go, notice, press, shared_text
from tests.data.games import daily_plink, played

DAY = "2026-03-29"


def play_like(page, match):
    fills = (frozenset(map(int, move[1:].split("."))) for move in match.actions if move[0] == "f")
    rolls = (move for move in match.actions if move[0] == "r")
    one_die = page.get_by_role("button", name=re.compile("one die", re.IGNORECASE))
    return play_dice(
        page, lambda _: next(fills), lambda _: (button(page, "Roll") if len(next(rolls)) == 3 else one_die).click()
    )


def test_the_number_goes_by_the_local_date_in_every_zone_and_moves_on_at_midnight(page, ready):
    page.clock.install()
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
        page.clock.set_system_time(moment)
        expect(go(page, "#/").locator("#daily-note")).to_have_text(f"#{number}")

    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Europe/London"})
    page.clock.set_system_time(f"{DAY}T23:50+01:00")
    expect(go(page, "#/").locator("#daily-note")).to_have_text("#453")
    page.clock.fast_forward("11:00")
    expect(page.locator("#daily-note")).to_have_text("#454")

    play = go(page, "#/daily").get_by_role("link", name="Play Daily Plink")
    expect(play).to_have_attribute("href", "#/daily/plink/2026-03-30")
    page.clock.fast_forward("24:00:00")
    expect(play).to_have_attribute("href", "#/daily/plink/2026-03-31")

    page.clock.set_system_time("2026-04-02T08:00+01:00")  # A device that slept fires no timer.
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(play).to_have_attribute("href", "#/daily/plink/2026-04-02")
    expect(go(page, "#/daily?game=plink").get_by_text("Daily Plink #457, try 1 of 3")).to_be_visible()


def test_a_daily_is_played_from_its_page_and_shared_and_each_player_has_their_own(revisit, tour_faults):
    page = revisit(f"#/daily/{DAY}")
    page.get_by_role("link", name="Play Daily Plink").click()
    expect(play_like(page, daily_plink(DAY, perfect=True))).to_contain_text("Won on try 1 of 3")
    assert tour_faults(page) == []
    press(page, "Share")
    press(page, "Post your score")
    assert shared_text(page).startswith("Daily Plink #453: 1/3\n")

    go(page, "#/players")
    for name in ("Ann", "Bo"):
        add_player(page, name)
    expect(go(page, f"#/daily/{DAY}").get_by_role("button", name="Share Daily Plink")).to_be_visible()
    press(go(page, "#/continue"), "Bo")
    expect(go(page, f"#/daily/{DAY}").get_by_role("link", name="Play Daily Plink")).to_be_visible()


def test_a_challenge_is_handed_out_and_taken_up(revisit, axe):
    page = revisit(SHORTEST_PLINK)
    play_dice(page)
    press(page, "Share")
    press(page, "Dare a friend")
    assert "#/challenge/" in shared_text(page)
    theirs = played("plink", "dare", players="<b>Ann")
    go(page, f"#/challenge/{links.pack(theirs)}?utm_source=chat.")
    expect(page.get_by_text(re.compile(r"Dare: <b>Ann scored \d+"))).to_be_visible()
    expect(play_like(page, theirs)).to_contain_text("dare is a draw")
    assert axe(page) == []


def test_a_shared_deal_has_its_options_a_qr_code_and_three_ways_out(visit, axe):
    page = visit("#/duel/options?holes=7", permissions=["clipboard-read", "clipboard-write"])
    wheels = []
    page.on("request", lambda request: ".whl" in request.url and wheels.append(request.url))
    assert not page.evaluate("performance.getEntries().some((entry) => entry.name.includes('.whl'))")
    page.evaluate("navigator.share = async (what) => { window.shared = what; }; 0")
    press(page, "Share these dice")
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

    page.get_by_role("link", name="Play these dice").click()
    expect(page.get_by_role("button", name=re.compile(r"^Hole \d+,"))).to_have_count(7)


def test_a_pasted_link_opens_its_review_and_a_bad_one_says_why(revisit):
    payload = links.pack(played("plink"))
    page = revisit("#/link")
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
