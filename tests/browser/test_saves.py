"""Games in progress on the real page: reloads, killed tabs, two tabs, and storage that fails."""

import re

from playwright.sync_api import expect

from tests.browser.moves import holes, python
from tests.browser.playing import (
    SHORTEST_PLINK,
    button,
    fill,
    hand,
    offered_fills,
    play_dice,
    play_hand,
    result,
    roll,
    seat,
    status,
)
from tests.browser.stored import filed, go, notice, press, saved, stored

REFUSE = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"
NO_DATABASE = """const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (name, ...rest) {
    if (name !== "table-twelve-2" || window.database === "well") return open.call(this, name, ...rest);
    if (window.database !== "silent") throw new DOMException("", "SecurityError");
    window.unanswered = (window.unanswered ?? 0) + 1;
    return new EventTarget();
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


def test_a_reload_brings_back_a_roll_or_a_result_and_a_stale_tab_catches_up(revisit, ready):
    first = revisit(SHORTEST_PLINK)
    total, board = roll(first), holes(first)
    first.reload()
    assert holes(ready(first)) == board
    expect(status(first)).to_contain_text(rolled(total))

    second = second_tab(first, ready)
    fill(second, {total})
    ahead = saved(second)
    first.wait_for_function(f"all => {VALUES} === all", arg=second.evaluate(VALUES))
    fill(first, {total})
    expect(notice(first)).to_contain_text("moved on in another tab")
    assert (holes(ready(first)), saved(first)) == (holes(second), ahead)

    headline = play_dice(second).get_by_role("heading").first.inner_text()
    second.reload()
    expect(result(ready(second)).get_by_role("heading").first).to_have_text(headline)
    assert len(filed(second)) == 1
    second.close()


def test_the_front_page_continues_each_game_and_a_race_comes_back_paused(revisit):
    page = revisit("#/twelve?seed=left&players=1&wait=0")
    play_hand(seat(page))
    cards = hand(seat(page))
    for route in ("#/plink", "#/plink?seed=other"):
        roll(go(page, route))
    expect(go(page, "#/continue").get_by_role("link", name=re.compile("^Continue"))).to_have_count(3)
    page.get_by_role("link", name="Continue Multiple of Twelve").click()
    expect(button(page, "Resume")).to_be_visible()
    expect(page.get_by_role("button", name=cards[0].name)).to_have_count(0)
    press(page, "Resume")
    assert hand(seat(page)) == cards


def test_with_storage_refused_play_goes_on_and_the_player_is_told_once(page, ready):
    page.add_init_script(f"{REFUSE};{NO_DATABASE}")
    page.goto(SHORTEST_PLINK)
    total = roll(ready(page))
    expect(notice(page)).to_contain_text("not being saved")
    press(page, "Dismiss")
    go(page, "#/").get_by_role("link", name="Continue Plink the Can").click()
    expect(status(page)).to_contain_text(rolled(total))
    fill(page, {total})
    play_dice(page)
    expect(notice(page)).not_to_contain_text("not being saved")
    expect(go(page, "#/stats/history").get_by_role("heading", name="1 finished game")).to_be_visible()


def test_a_full_device_catches_up_when_there_is_room(revisit):
    page = revisit("#/plink?seed=full")
    page.evaluate(FILL_UP)
    roll(page)
    expect(notice(page)).to_contain_text("not being saved")
    assert list(saved(page).values()) == [[]]
    press(page, "Dismiss")
    page.evaluate("localStorage.removeItem('ballast0')")
    fill(page, offered_fills(page)[0])
    assert [len(moves) for moves in saved(page).values()] == [2]


def test_a_game_is_filed_later_if_the_database_refuses_it_or_never_answers(page, ready):
    def unfiled():
        return sum(key.startswith("games/") for key in stored(page))

    page.add_init_script(NO_DATABASE)
    page.goto(SHORTEST_PLINK)
    play_dice(ready(page))
    assert unfiled() == 1
    page.evaluate("window.database = 'silent'")
    python(page, "from game.web.device import database; timeout, database._TIMEOUT = database._TIMEOUT, 10")
    play_dice(go(page, f"{SHORTEST_PLINK}&holes=7"))
    assert (unfiled(), page.evaluate("unanswered > 0")) == (2, True)
    python(page, "database._TIMEOUT = timeout")
    page.evaluate("window.database = 'well'")
    go(page, "#/stats")
    assert (len(filed(page)), [key for key in stored(page) if key.startswith(("game/", "games/"))]) == (2, [])
