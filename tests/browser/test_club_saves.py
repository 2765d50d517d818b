"""Games in progress on the real page: reloads, killed tabs, two tabs, and storage that fails."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.club import abandon, filed, go, notice, press, saved, stored
from tests.browser.moves import holes
from tests.browser.playing import button, fill, hand, offered_fills, play_dice, play_hand, result, roll, seat, status

REFUSE = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"
NO_DATABASE = """const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (name, ...rest) {
    if (name === "table-twelve" && !window.allowed) throw new DOMException("", "SecurityError");
    return open.call(this, name, ...rest);
}"""
VALUES = "Object.values(localStorage).sort().join()"
FILL_UP = """() => {
    for (let size = 1 << 22, n = 0; size; n++) {
        try { localStorage.setItem("ballast" + n, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def rolled(total):
    return re.compile(rf"(rolled|add up to) {total}\b", re.IGNORECASE)


def second_tab(page, ready):
    tab = page.context.new_page()
    tab.goto(page.url)
    return ready(tab)


def test_a_reload_brings_back_the_roll_and_each_mode_keeps_its_own_game(visit, ready):
    page = visit("#/plink")
    total, board = roll(page), holes(page)
    page.reload()
    assert holes(ready(page)) == board
    expect(status(page)).to_contain_text(rolled(total))
    plink = saved(page)["plink"]

    roll(go(page, "#/plink?seed=other"))
    roll(go(page, "#/duel?first=1&holes=7"))
    go(page, "#/")
    expect(page.get_by_role("link", name=re.compile("^Continue"))).to_have_count(3)
    assert saved(page)["plink"] == plink

    go(page, "#/plink")
    page.evaluate("location.hash = '#/plink/new'")
    press(page, "Keep playing")
    expect(status(page)).to_contain_text(rolled(total))
    abandon(page)
    assert ("plink" in saved(page), len(saved(page)), filed(page)) == (False, 2, [])


def test_a_result_is_shown_again_on_reload_and_counts_once(visit, ready):
    page = visit("#/plink")
    headline = play_dice(page).get_by_role("heading").first.inner_text()
    page.reload()
    expect(result(ready(page)).get_by_role("heading").first).to_have_text(headline)
    press(page, "Play again")
    roll(page)
    (game,) = filed(page)
    assert game["id"] != json.loads(stored(page)["game/plink"])["id"]


def test_a_stale_tab_catches_up_and_the_result_counts_once(visit, ready):
    first = visit("#/plink?seed=tabs")
    second = second_tab(first, ready)
    roll(second)
    fill(second, offered_fills(second)[0])
    roll(second)
    ahead, choice = saved(second), offered_fills(second)[0]
    first.wait_for_function(f"all => {VALUES} === all", arg=second.evaluate(VALUES))
    press(first, "Roll")
    expect(notice(first)).to_contain_text("moved on in another tab")
    assert holes(ready(first)) == holes(second)
    assert saved(first) == ahead

    play_dice(second)
    first.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes(':game/'))")
    fill(first, choice)
    expect(result(first)).to_be_visible()
    assert len(filed(first)) == 1


def test_a_killed_tab_brings_the_race_back_paused_and_wins_no_time(visit, ready):
    page = visit("#/twelve?seed=killed&players=1&wait=0")
    play_hand(seat(page))
    cards, url = hand(seat(page)), page.url
    key = next(key for key in stored(page) if key.endswith("/clock"))
    page.wait_for_function("key => JSON.parse(localStorage['table-twelve:' + key]).ms > 1500", arg=key)
    seen = json.loads(stored(page)[key])
    page.evaluate("Storage.prototype.setItem = () => {}")  # A killed tab gets no last word.
    context = page.context
    page.close()

    page = context.new_page()
    page.goto(url)
    expect(button(ready(page), "Resume")).to_be_visible()
    expect(page.get_by_role("button", name=cards[0].name)).to_have_count(0)
    clock = json.loads(stored(page)[key])
    assert (bool(seen["running"]), clock["running"]) == (True, 0)
    assert clock["ms"] > seen["ms"]
    press(page, "Resume")
    assert hand(seat(page)) == cards


@pytest.mark.parametrize("script", [REFUSE, REFUSE + ";" + NO_DATABASE], ids=["store", "both"])
def test_with_storage_refused_play_goes_on_and_the_player_is_told_once(page, ready, script):
    page.add_init_script(script)
    page.goto("#/plink?seed=refused")
    total = roll(ready(page))
    expect(notice(page)).to_contain_text("not being saved")
    press(page, "Dismiss")
    go(page, "#/").get_by_role("link", name="Continue Plink the Can").click()
    expect(status(page)).to_contain_text(rolled(total))
    fill(page, {total})
    play_dice(page)
    expect(notice(page)).not_to_contain_text("not being saved")
    expect(go(page, "#/stats/history").get_by_role("heading", name="1 finished game")).to_be_visible()


def test_a_full_device_catches_up_when_there_is_room(visit):
    page = visit("#/plink?seed=full")
    page.evaluate(FILL_UP)
    roll(page)
    expect(notice(page)).to_contain_text("not being saved")
    assert list(saved(page).values()) == [[]]
    press(page, "Dismiss")
    page.evaluate("localStorage.removeItem('ballast0')")
    fill(page, offered_fills(page)[0])
    assert [len(moves) for moves in saved(page).values()] == [2]


def test_a_game_that_the_database_refuses_is_filed_later(page, ready):
    page.add_init_script(NO_DATABASE)
    page.goto("#/plink?seed=later")
    play_dice(ready(page))
    assert sum(key.startswith("unfiled/") for key in stored(page)) == 1
    page.evaluate("window.allowed = true")
    go(page, "#/stats")
    assert (len(filed(page)), [key for key in stored(page) if "/" in key]) == (1, [])


def test_a_damaged_save_is_set_aside_and_a_newer_one_is_left_alone(visit, ready):
    page = visit("#/plink")
    roll(page)
    total = roll(go(page, "#/shootout?first=1"))
    go(page, "#/data")
    stored(page, {"game/plink/0": '["r77"]', "game/duel": '{"version":2}', "game/duel/0": "new"})

    roll(go(page, "#/plink"))
    expect(notice(page)).to_contain_text("set aside")
    (item,) = [json.loads(text) for key, text in stored(page).items() if key.startswith("aside/")]
    assert item["data"]["game/plink/0"] == '["r77"]'
    press(page, "Dismiss")

    go(page, "#/duel")
    expect(notice(page)).to_contain_text("newer version")
    expect(button(page, "Roll")).to_be_visible()
    assert (stored(page)["game/duel"], stored(page)["game/duel/0"]) == ('{"version":2}', "new")
    expect(status(go(page, "#/shootout?first=1"))).to_contain_text(rolled(total))
