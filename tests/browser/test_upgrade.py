"""The update from release 1.1.0, whose site is built from the repository's history, and upgrades that meet trouble."""

import json
import re

from playwright.sync_api import expect

from tests.browser import saves
from tests.browser.moves import holes, saved_for_offline
from tests.browser.playing import SHORTEST_PLINK, button, fill, offered_fills, play_dice, roll
from tests.browser.release import released_site
from tests.browser.stored import (
    FORMAT_1_PREFIX,
    SAMPLES,
    database,
    filed,
    go,
    notice,
    press,
    saved,
    store_format_1,
    stored,
)
from tests.browser.test_saves import FILL_UP

DUEL = "#/duel?seed=b&holes=7&first=1&players=Ann,Gran"


def add_player_in_the_release(page, name):
    press(go(page, "#/players"), "Add a player")
    page.get_by_label("Name").fill(name)
    press(page, "Add player")
    expect(button(page, f"Edit {name}")).to_be_visible()


def play_as(page, name):
    row = go(page, "#/players").locator(".who", has=page.get_by_text(name, exact=True))
    row.click()
    expect(row).to_have_attribute("aria-pressed", "true")


def answer_a_puzzle(page):
    press(go(page, "#/practice/dice"), "Show the answer")
    press(page, "Next puzzle")


def puzzles_rated(page):
    return go(page, "#/stats/practice").locator("dt:text-is('Puzzles rated') + dd")


def plinks(page):
    """The cells of the player's statistics for Plink the Can."""
    return go(page, "#/stats").get_by_role("region", name="Plink the Can").get_by_role("cell")


def players(page):
    return go(page, "#/players").locator(".who b")


def merge(page, gone, kept):
    press(go(page, "#/players"), f"Edit {gone}")
    press(page, "Merge…")
    press(page.get_by_role("dialog", name=f"Merge “{gone}” with…"), kept)
    press(page, "Merge")
    expect(button(page, f"Edit {gone}")).to_have_count(0)


def test_the_update_keeps_everything_and_takes_in_what_an_old_tab_plays_afterwards(built, new_host, new_page, ready):
    host = new_host(released_site("1.1.0"))
    old = new_page(service_workers="allow")
    old.goto(host.url)
    saved_for_offline(ready(old))
    play_dice(go(old, SHORTEST_PLINK))
    for name in ("Ann", "Annie"):
        add_player_in_the_release(old, name)
    play_as(old, "Annie")
    play_dice(go(old, SHORTEST_PLINK))
    play_as(old, "Ann")
    answer_a_puzzle(old)
    roll(go(old, DUEL))
    fill(old, offered_fills(old)[0])
    board = holes(old)
    go(old, "#/settings").locator("label:has([name=theme][value=dark])").click()
    expect(plinks(old)).to_have_text(["1", "0", "2", "2"])

    host.files = built
    page = old.context.new_page()
    page.goto(host.url)
    expect(button(ready(page), "Update")).to_be_visible(timeout=60_000)
    assert stored(page) == {}
    with page.expect_navigation():
        press(page, "Update")
    go(ready(page), "#/continue").get_by_role("link", name="Continue The Duel").click()
    assert (holes(ready(page)), saved(page)) == (board, saved(page, FORMAT_1_PREFIX))
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(players(page)).to_have_text(["Ann", "Annie"])
    expect(plinks(page)).to_have_text(["1", "0", "2", "2"])
    expect(puzzles_rated(page)).to_have_text("1")
    merge(page, "Annie", "Ann")
    expect(plinks(page).first).to_have_text("2")

    play_as(old, "Annie")
    answer_a_puzzle(old)
    play_dice(go(old, SHORTEST_PLINK))
    play_dice(go(old, DUEL))
    add_player_in_the_release(old, "Cy")
    assert "Annie" in stored(old, prefix=FORMAT_1_PREFIX)["players"]
    assert len(filed(page)) == 2  # So the old tab is still running the release.

    for _start in range(2):
        go(page, "#/").reload()
        expect(ready(page).get_by_role("link", name=re.compile("^Continue"))).to_have_count(0)
        expect(players(page)).to_have_text(["Ann", "Cy"])
        expect(plinks(page).first).to_have_text("3")
        expect(puzzles_rated(page)).to_have_text("2")
        assert [game.game for game, _match in saves.replay_everything(page)].count("duel") == 1
        assert (len(filed(page)), len(database(page)["attempts"])) == (4, len(old.evaluate(OLD_ATTEMPTS)))
        expect(notice(page)).to_be_empty()


OLD_ATTEMPTS = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("table-twelve-practice"));
    const keys = await done(database.transaction("attempts").objectStore("attempts").getAllKeys());
    database.close();
    return keys;
}"""


def test_a_nearly_full_device_says_so_and_finishes_the_upgrade_when_there_is_room(page, ready):
    sample = json.loads((SAMPLES / "storage-1.1.0.json").read_text(encoding="ascii"))
    del sample["localStorage"]["lang"]
    page.goto("embed.html")  # It starts no Python.
    store_format_1(page, sample).evaluate("localStorage.setItem('room', 'x'.repeat(2000))")
    page.evaluate(FILL_UP)
    page.evaluate("localStorage.removeItem('room')")
    page.goto("#/stats/history")
    expect(notice(ready(page))).to_contain_text("some can't be shown until this browser has more room")
    expect(page.get_by_role("heading", name="23 finished games")).to_be_visible()
    assert stored(page, prefix=FORMAT_1_PREFIX) == sample["localStorage"]

    page.evaluate("localStorage.removeItem('ballast0')")
    go(page, "#/").reload()
    expect(go(ready(page), "#/continue").locator(".resumes a")).to_have_count(10)
    expect(go(page, "#/class/838xq6gj/marks").locator("ul.pupils > li")).to_have_count(2)
    expect(notice(page)).to_be_empty()
