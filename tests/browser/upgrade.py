"""A family plays on the first release, takes the update to today's build, and finds everything there.

It is slow, so it runs only by name:  ./run test tests/browser/upgrade.py
"""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import saves
from tests.browser.moves import holes, saved_for_offline
from tests.browser.playing import (
    button,
    fill,
    hand,
    offered_fills,
    play_dice,
    play_hand,
    play_race,
    result,
    roll,
    seat,
)
from tests.browser.release import released_site
from tests.browser.stored import FORMAT_1_PREFIX, add_player, filed, go, notice, press, saved

DAY = "2026-03-29"
DICE_GAMES = ["#/plink?seed=a", "#/duel?seed=a&holes=6&bots=0,1", "#/shootout?seed=d&target=30&bots=0,1"]
RACE = "#/twelve?players=Kit&timed=off&wait=0&seed="
DUEL = "#/duel?seed=b&holes=7&first=1&players=Kit,Sam"
CHOSEN = {"theme": "dark", "pace": "fast", "seating": "beside"}
CACHED = """async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
    .flat().map(({ url }) => url)"""


@pytest.fixture
def released():
    return released_site()


def play_a_while(page):
    """Returns what each unfinished game shows."""
    go(page, "#/players")
    for name in ("Zoë", "Bo"):
        add_player(page, name)
    press(go(page, "#/"), "Zoë")
    go(page, "#/settings").get_by_label("Sound and vibration").uncheck(force=True)
    for name, value in CHOSEN.items():
        page.locator(f"label:has([name={name}][value={value}])").click()
    for route in DICE_GAMES:
        play_dice(go(page, route))
    play_race(go(page, f"{RACE}a"), ["Kit"])
    expect(result(page)).to_be_visible()
    go(page, f"#/daily/{DAY}").get_by_role("link", name="Play Daily Plink").click()
    play_dice(page)

    shown = {}
    for route in ("#/plink", DUEL):
        roll(go(page, route))
        fill(page, offered_fills(page)[0])
        shown[route] = holes(page)
    play_hand(seat(go(page, f"{RACE}b"), "Kit"))
    shown[RACE] = hand(seat(page, "Kit"))
    return shown


def figures(page):
    """The numbers in the playing profile's statistics. Only the release gave a Duel a best and an average score."""
    go(page, "#/stats")
    tables = [page.get_by_role("region", name=title).locator("td") for title in ("Plink the Can", "Duel", "Shoot Out")]
    for cells in tables:
        expect(cells.first).to_be_visible()
    plink, duel, shootout = (cells.all_text_contents() for cells in tables)
    return plink, duel[:2], shootout


def continuing(page, route):
    """The links to games in progress."""
    links = go(page, route).locator(".resumes a")
    expect(links).to_have_count(3)
    return sorted(links.evaluate_all("(all) => all.map((link) => link.hash)"))


def exported(page):
    with page.expect_download() as download:
        press(go(page, "#/data"), "Export")
    return json.loads(download.value.path().read_bytes())


def players_in(export):
    return [(player["id"], player["name"], player["colour"], player["calculator"]) for player in export["players"]]


def as_played(games):
    """The records by id, less their version and owners, which the update rewrites."""
    return {game["id"]: game | {"version": 0, "profiles": []} for game in games}


def finds_players_and_settings(page):
    expect(button(go(page, "#/continue"), "Zoë")).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Bo")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(go(page, "#/settings").get_by_label("Sound and vibration")).not_to_be_checked()
    for name, value in CHOSEN.items():
        expect(page.locator(f"[name={name}][value={value}]")).to_be_checked()


def test_the_update_from_the_first_release_keeps_everything(
    released, built, new_host, playwright, chromium_options, watch, ready, tmp_path
):
    def start_browser():
        profile = playwright.chromium.launch_persistent_context(
            tmp_path / "profile", reduced_motion="reduce", **chromium_options
        )
        watch.follow(profile)
        return profile

    host = new_host(released, folder="/games/", headers={"Cache-Control": "max-age=600"})
    more = '#front a[href="#/more"]'  # The release has no such link.
    with start_browser() as profile:
        page = profile.pages[0]
        page.goto(host.url)
        shown = play_a_while(saved_for_offline(ready(page)))
        before = continuing(page, "#/"), figures(page), saved(page, FORMAT_1_PREFIX)
        backup = exported(page)
        games = sorted(backup["games"], key=lambda game: game["started"])
        begun = {game["id"] for game in (*games, *backup["in_progress"])}
        assert [game["game"] for game in games] == ["plink", "duel", "shootout", "twelve", "plink"]

        host.files = built
        page.goto(host.url)
        expect(button(ready(page), "Update")).to_be_visible(timeout=60_000)
        expect(page.locator(more)).to_have_count(0)
        go(page, "#/plink")
        with page.expect_navigation():
            press(page, "Update")
        expect(ready(page).locator(more)).to_have_count(1)
        assert holes(page) == shown["#/plink"]
        assert (continuing(page, "#/continue"), figures(page), saved(page)) == before
        assert as_played(filed(page)) == as_played(games)
        finds_players_and_settings(page)
        play_dice(go(page, "#/plink"))
        saved_for_offline(go(page, "#/"))
        assert {url.removeprefix(host.url).split("?")[0] for url in page.evaluate(CACHED)} <= set(built)
        profile.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()

    with start_browser() as profile:
        page = profile.pages[0]
        page.goto(host.url)
        expect(ready(page).locator(more)).to_have_count(1)
        finds_players_and_settings(page)
        go(page, "#/continue").get_by_role("link", name="Continue The Duel").click()
        assert holes(page) == shown[DUEL]
        play_dice(page)
        go(page, "#/continue").get_by_role("link", name="Continue Multiple of Twelve").click()
        ready(page).get_by_role("button", name="Resume").click()
        assert hand(seat(page, "Kit")) == shown[RACE]
        play_race(page, ["Kit"])
        expect(result(page)).to_be_visible()

        expect(go(page, "#/stats/history").get_by_role("heading", name=re.compile("finished games"))).to_be_visible()
        for game in games[:-1]:  # The daily has tries left, so its review must wait.
            expect(go(page, f"#/review/{game['id']}").locator("#verdict")).not_to_be_empty()
        expect(go(page, f"#/daily/{DAY}").locator("#screen")).to_contain_text("2 tries left")
        for route in ("practice", "stats/practice", "class"):
            assert go(page, f"#/{route}").url.endswith(route)

        assert {game.id for game, match in saves.replay_everything(page) if match.result} == begun
        now = exported(page)
        assert as_played(now["stored"]["games"][game["id"]] for game in games) == as_played(games)
        assert players_in(backup) == players_in(now)
        expect(notice(page)).to_be_empty()
