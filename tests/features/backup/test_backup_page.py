"""The “Your data” page."""

import json
from pathlib import Path

import pytest

from game.data.players.profiles import Profile, Roster
from tests.play.solving import play_set
from tests.play.steps import play_dice
from tests.simulated import Device

EXPORT = (Path(__file__).parents[2] / "samples" / "export-v1.json").read_bytes()


def report(tab):
    return tab.markup.find("transfer-report").name


def test_each_job_is_reported_and_the_figures_follow_it(device):
    tab = device.open("#/data").upload("import-file", "mine.json", EXPORT)
    assert report(tab) == tab.status == "Imported 7 finished games, 2 games in progress and 2 players."
    assert "Finished games 7" in tab.markup.text
    assert (tab.screen.theme, tab.browser.keeps_storage) == ("dark", True)
    exported = tab.press("Export").browser.downloads[f"table-twelve-{device.today()}.json"]
    assert len(json.loads(exported)["stored"]["games"]) == 7
    tab.press("Erase everything", "Cancel")
    assert len(device.filed()) == 7
    tab.press("Erase everything", "Erase everything")
    assert report(tab) == "Everything has been erased."
    assert "Finished games 0" in tab.markup.text
    assert tab.screen.theme == "system"


def test_a_bad_file_changes_nothing_and_says_why(device):
    tab = device.open("#/data")
    before = dict(device.storage.data)
    last_game_illegal = json.loads(EXPORT)
    last_game_illegal["games"][-1]["moves"] += " 0:0:t"
    for content, words in [
        (json.dumps(last_game_illegal).encode(), "can't be read. Move 11 can't be played"),
        (EXPORT[:-9], "cut short"),
    ]:
        assert words in report(tab.upload("import-file", "mine.json", content))
    assert (device.storage.data, device.filed()) == (before, [])


@pytest.mark.parametrize(
    ("answer", "words", "players"),
    [
        ("Same person", "Imported 7 finished games", ["Zoë 🎲", "<b>Bo</b>"]),
        ("Different people", "Imported 7 finished games", ["Zoë 🎲", "Zoë 🎲 2", "<b>Bo</b>"]),
        (None, "nothing changed", ["Zoë 🎲"]),
    ],
)
def test_importing_a_namesake_asks_whether_they_are_the_same(device, answer, words, players):
    device.data.save_roster(Roster((Profile("here", "Zoë 🎲"),)))
    tab = device.open("#/data").upload("import-file", "mine.json", EXPORT)
    assert tab.sheet.title == "Is this the same “Zoë 🎲”?"
    assert words in report(tab.press(answer) if answer else tab.key("Escape"))
    assert [profile.name for profile in device.data.roster().profiles] == players


def test_leaving_the_question_about_a_namesake_imports_nothing(device):
    device.data.save_roster(Roster((Profile("here", "Zoë 🎲"),)))
    tab = device.open("#/settings").visit("#/data").upload("import-file", "mine.json", EXPORT).back()
    assert "nothing changed" in tab.notices[-1]
    assert device.filed() == []


def practice_with_no_name():
    with Device() as other:
        play_set(other.open("#/practice"), count=2)
        return other.export()


@pytest.mark.parametrize(
    ("answer", "players"), [("Yes, it’s me", ["You"]), ("No, someone else", ["You", "No name 1", "No name 2"])]
)
def test_each_player_with_no_name_is_asked_about_once_and_their_practice_can_be_reached(device, answer, players):
    tab = device.open("#/plink")
    play_dice(tab)
    for content in (practice_with_no_name(), practice_with_no_name()):
        tab.visit("#/data").upload("import-file", "theirs.json", content)
        assert tab.sheet.title == "Is this you?"
        assert "2 practice tries" in report(tab.press(answer))
        assert not tab.upload("import-file", "theirs.json", content).dialogs
    profiles = device.data.roster().profiles
    assert [profile.shown for profile in profiles] == players
    device.data.choose(profiles[-1].id)
    assert "Puzzle 3 of 10" in tab.visit("#/practice").markup.text


@pytest.mark.parametrize("answer", ["Yes, it’s me", "No, someone else"])
@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_a_released_export_with_no_profile_is_asked_about_once(device, release, answer):
    content = (Path(__file__).parents[2] / "samples" / f"export-{release}-lone.json").read_bytes()
    device.add_player("Ann")
    tab = device.open("#/data").upload("import-file", "old.json", content)
    assert tab.sheet.title == "Is this you, Ann?"
    tab.press(answer)
    roster = device.data.roster()
    assert not tab.upload("import-file", "old.json", content).dialogs
    assert device.data.roster() == roster


def test_erase_everything_says_what_it_erases(device):
    tab = device.open("#/data").upload("import-file", "mine.json", EXPORT).press("Erase everything")
    assert "This erases 2 players, 7 finished games and 2 games in progress." in tab.sheet_text
