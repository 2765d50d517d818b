"""Export, import, erasing, profiles and statistics, on the real page."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from game.data.bundle import Bundle
from game.data.games.history import Finished
from game.data.players import profiles
from game.dozen.review import review
from game.views.markup.charts import plain
from tests.browser.playing import SHORTEST_PLINK, play_dice, roll
from tests.browser.stored import (
    FORMAT_1_PREFIX,
    SAMPLES,
    add_player,
    database,
    filed,
    go,
    import_file,
    notice,
    press,
    saved,
    store_format_1,
    stored,
)
from tests.data.games import NOON, played, record_of
from tests.model import pages
from tests.simulated import Device

EXPORT = (SAMPLES / "export-v1.json").read_bytes()
STORAGE = json.loads((SAMPLES / "storage-v1.json").read_text(encoding="ascii"))


def exported(page):
    with page.expect_download() as download:
        press(page, "Export")
    return download.value.path().read_bytes()


def erase_everything(page):
    press(page, "Erase everything")
    press(page.get_by_role("dialog"), "Erase everything")
    expect(page.locator("#transfer-report")).to_have_text("Everything has been erased.")


def games_and_settings(page):
    preferences = {key: text for key, text in stored(page).items() if key.startswith("preference/")}
    return preferences, saved(page), database(page)["games"]


def test_export_erase_and_import_give_back_everything_once(page, ready):
    """It starts on what the first release stored, which hands Zoë the games that she claimed."""
    page.goto("embed.html")  # It starts no Python.
    store_format_1(page, STORAGE).goto("#/data")
    ready(page)
    before = games_and_settings(page)
    assert (before[1].keys(), before[2].keys()) == ({"duel", "twelve"}, STORAGE["games"].keys())
    page.evaluate("localStorage.setItem('another-site', 'kept')")
    data = exported(page)
    moves = {game["id"]: game["moves"] for game in json.loads(EXPORT)["games"]}
    assert {key: game["moves"] for key, game in json.loads(data)["stored"]["games"].items()} == moves

    erase_everything(page)
    assert (stored(page, prefix=FORMAT_1_PREFIX), games_and_settings(page)) == ({}, ({}, {}, {}))
    assert "table-twelve" not in page.evaluate("async () => (await indexedDB.databases()).map(({ name }) => name)")
    assert page.evaluate("localStorage.getItem('another-site')") == "kept"

    mailed = data.decode().replace("\n", "\r\n").encode("utf-16")
    assert import_file(page, mailed) == "Imported 7 finished games, 2 games in progress and 2 players."
    assert import_file(page, data) == "Imported 0 finished games. 7 games were here already."
    assert games_and_settings(page) == before
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    erase_everything(page)
    import_file(page, EXPORT)  # The first release's own export of the same device.
    assert games_and_settings(page) == before


def test_a_deeply_nested_file_does_not_overflow_the_browsers_stack(revisit):
    page = revisit("#/data")
    before = stored(page)
    assert "nested more than 16 levels" in import_file(page, b"[" * 500_000)
    assert (stored(page), filed(page)) == (before, [])


def test_a_damaged_summary_is_rebuilt_and_a_damaged_game_is_set_aside(revisit):
    page = revisit()
    import_file(page, EXPORT)
    summaries = database(page)["summaries"]
    rebuilt, unsummarised, damaged, newer = list(STORAGE["games"])[:4]
    games = {damaged: '{"version":2,"mo', newer: '{"version":3}'}
    database(page, games=games, summaries={rebuilt: "[2,", unsummarised: None, damaged: None, newer: "[3]"})
    expect(go(page, "#/stats/history").get_by_role("heading", name="4 finished games")).to_be_visible()
    expect(notice(page)).to_contain_text("set aside")
    expect(notice(page)).to_contain_text("newer version")
    shelves = database(page)
    assert all(shelves["summaries"][key] == summaries[key] for key in (rebuilt, unsummarised))
    assert (shelves["games"][newer], shelves["summaries"][newer]) == ('{"version":3}', "[3]")
    kept = [json.loads(text)["data"] for key, text in stored(page).items() if key.startswith("set-aside/")]
    assert {damaged: games[damaged]} in kept


def test_a_newer_database_is_left_alone(visit):
    page = visit()
    version = """async (wanted) => {
        const request = indexedDB.open("table-twelve-2", wanted ?? undefined);
        return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.version)));
    }"""
    page.evaluate(version, 2)
    go(page, "#/stats")
    expect(notice(page)).to_contain_text("saved by a newer version")
    assert page.evaluate(version, None) == 2


def test_the_first_profile_claims_the_lone_players_statistics(revisit):
    matches = [played("plink", f"s{n}", holes=9) for n in range(4)]
    page = revisit()
    me = json.loads(stored(go(page, "#/players"))[profiles.KEY])["first"]
    games = [record_of(match, at=NOON + n, profiles=(me,)) for n, match in enumerate(matches)]
    import_file(page, Bundle([], {"games": {game.id: Finished(game) for game in games}}))
    go(page, "#/players")
    for opening, name in (("Add my name", "<b>Ann</b>"), ("Add a player", " <B>ann</b>")):
        press(page, opening)
        page.get_by_role("textbox", name="Name").fill(name)
        page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("already a player called “<b>Ann</b>”")
    page.get_by_label("Name").fill("بو")
    press(page, "Add player")

    go(page, "#/stats")
    scores = [match.result.scores[0] for match in matches]
    won = sum(len(match.result.winners) for match in matches)
    row = page.get_by_role("region", name="Plink the Can").get_by_role("cell")
    expect(row).to_have_text(["4", str(won), str(max(scores)), plain(sum(scores) / 4)])
    chart = page.locator("figure", has_text="Accuracy").locator("td")
    expect(chart).to_have_text([plain(round(review(match).accuracy(0), 2)) for match in matches])
    press(page, "بو")
    expect(page.get_by_text("Nothing here yet")).to_be_visible()

    press(page, "<b>Ann</b>")
    page.get_by_role("link", name="Dice").click()
    expect(page.get_by_role("definition").first).to_have_text(str(sum(match.state.rolls for match in matches)))
    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name="Review Plink the Can").first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Review")


def test_every_screen_is_accessible_and_fits(revisit, axe):
    page = revisit("#/data")
    import_file(page, EXPORT)
    for scheme, size in (("light", (1280, 800)), ("dark", (320, 568))):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        check_screens(go(page, f"#/?theme={scheme}"), axe, size)


def check_screens(page, axe, size):
    for route in ("", "daily", "daily/2026-03-29", "stats", "stats/history", "stats/dice", "data", "link", "players"):
        assert axe(go(page, f"#/{route}")) == [], route
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0], route
    press(page, "Edit Zoë 🎲")
    assert axe(page) == []
    press(go(page, "#/daily/2026-03-29"), "Share Daily Twelve")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert axe(page) == []


def names(page):
    return go(page, "#/players").locator(".who b")


def test_a_double_click_answers_the_question_about_a_namesake_once(revisit, tour_faults):
    page = revisit("#/players", size=(360, 640), touch=True)
    add_player(page, "Zoë 🎲")
    go(page, "#/data").set_input_files("#import-file", SAMPLES / "export-v1.json")
    expect(page.get_by_role("dialog", name="Is this the same “Zoë 🎲”?")).to_be_visible()
    assert tour_faults(page) == []
    page.get_by_role("button", name="Different people").dblclick()
    expect(page.locator("#transfer-report")).to_contain_text("Imported 7 finished games")
    expect(names(page)).to_have_count(3)
    expect(names(page).filter(has_text="Zoë 🎲 2")).to_have_count(1)


def test_two_profiles_are_merged_with_their_games(revisit, axe):
    page = revisit("#/players")
    for name in ("Ann", "Annie"):
        add_player(page, name)
        page.get_by_role("button", name=re.compile(rf"^{name}\b")).click()
        play_dice(go(page, SHORTEST_PLINK))
        go(page, "#/players")
    for answer, left in (("Cancel", ["Ann", "Annie"]), ("Merge", ["Ann"])):
        for name in ("Edit Annie", "Merge…"):
            press(page, name)
        assert axe(page) == []
        press(page.get_by_role("dialog", name="Merge “Annie” with…"), "Ann")
        press(page, answer)
        expect(page.locator(".who b")).to_have_text(left)
    expect(page.locator(".who")).to_contain_text("Playing now")
    expect(go(page, "#/stats").get_by_role("region", name="Plink the Can").get_by_role("cell").first).to_have_text("2")


def test_screens_follow_a_change_of_player_in_another_tab(revisit):
    page = revisit("#/players")
    for name in ("Ann", "Bo"):
        add_player(page, name)
    roll(go(page, "#/plink"))
    roster = json.loads(stored(page)[profiles.KEY])
    ids = {each["name"]: each["id"] for each in roster["everyone"]}
    with page.context.new_page() as other:
        other.goto("embed.html")  # Any page of this origin will do, and this one starts no Python.
        for route, name, continues in (
            ("#/continue", "Bo", 0),
            ("#/continue", "Ann", 1),
            ("#/players", "Bo", 0),
            ("#/daily", "Ann", 0),
        ):
            go(page, route)
            stored(other, {profiles.KEY: json.dumps(roster | {"chosen": ids[name]})})
            expect(page.get_by_role("button", pressed=True)).to_contain_text(name)
            expect(page.get_by_role("link", name="Continue")).to_have_count(continues)


def exports_before_and_after_a_merge():
    with Device() as other:
        other.add_player("Ann")
        other.add_player("Bartholomew")
        apart = other.export()
        pages.merge(other.open("#/players"), "Bartholomew", "Ann")
        return apart, other.export()


def test_an_imports_other_questions_work_in_every_state(revisit, tour_faults):
    with ThreadPoolExecutor() as thread:  # Playwright's event loop is running in this one.
        apart, merged = thread.submit(exports_before_and_after_a_merge).result()
    lone = (SAMPLES / "export-1.1.0-lone.json").read_bytes()
    page = revisit("#/players")
    add_player(page, "Maximiliana Cholmondeley")
    import_file(page, apart)
    for content, question, answer in ((merged, "Merge", "No, keep them apart"), (lone, "Is this you", "Yes, it’s me")):
        go(page, "#/players")
        file = {"name": "games.json", "mimeType": "text/plain", "buffer": content}
        go(page, "#/data").set_input_files("#import-file", file)
        expect(page.get_by_role("dialog", name=question)).to_be_visible()
        assert tour_faults(page) == []
        press(page, answer)
        expect(page.locator("#transfer-report")).not_to_be_empty()
