"""The list of profiles and the profile dialog, on a simulated device."""

import pytest

from game import catalog
from game.data.players.profiles import MAX_PROFILES, Profile, Roster
from game.data.progress import player_levels
from tests.play.solving import play_set, score_anything
from tests.play.steps import play_dice


def offered(tab):
    return [each.name for each in tab.markup.pressable]


def shown(device):
    return [profile.shown for profile in device.data.roster().profiles]


def remove(tab, name):
    return tab.press(f"Edit {name}", "Remove", "Remove")


def add(tab, name):
    return tab.press("Add a player").fill("profile-name", name).press("Add player")


def name_me(tab, name):
    return tab.press("Add my name").fill("profile-name", name).press("Save")


def names(device):
    return [profile.name for profile in device.data.roster().named]


def test_a_profile_is_added_changed_and_removed(device):
    tab = add(device.open("#/players"), "Ann")
    assert tab.status == "Added Ann."
    tab.press("Edit Ann").fill("profile-name", "Anna").fill("profile-colour-3").fill("profile-calculator", "on")
    tab.press("Save")
    (anna,) = device.data.roster().named
    assert (anna.name, anna.colour, anna.calculator) == ("Anna", 3, True)
    tab.press("Edit Anna", "Remove", "Remove")
    assert names(device) == []
    assert "Edit Anna" not in offered(tab) and "Bring back Anna" in offered(tab)


def test_a_name_that_is_taken_is_refused_and_the_dialog_stays(device):
    tab = add(name_me(device.open("#/players"), "Ann"), " ann")
    assert "already a player called “Ann”" in tab.notices[-1]
    tab.fill("profile-name", "Bo").press("Add player")
    assert names(device) == ["Ann", "Bo"]


def test_two_profiles_are_merged(device):
    tab = add(name_me(device.open("#/players"), "Ann"), "Annie").press("Edit Annie", "Merge…", "Ann", "Merge")
    assert names(device) == ["Ann"]
    assert "Annie" not in tab.markup.text
    assert tab.notices[-1] == "Merged “Annie” into “Ann”."


def test_the_first_name_goes_to_the_player_who_had_none(device):
    first = device.data.roster().me
    add(name_me(device.open("#/players"), "Ann"), "Bo")
    assert (names(device), device.data.roster().current[:2]) == (["Ann", "Bo"], (first, "Ann"))


def test_a_name_keeps_the_level_the_place_in_a_set_and_the_sprints(device):
    tab = device.open("#/twelve/new?level=1")
    play_set(tab.visit("#/practice"), count=2)
    score_anything(tab.visit("#/practice/sprint").press("Start")).wait(180_000)
    name_me(tab.visit("#/players"), "Ann")
    assert shown(device) == ["Ann"]
    assert "Your best 1" in tab.visit("#/practice/sprint").markup.text
    assert "Puzzle 3 of 10" in tab.visit("#/practice").markup.text
    assert device.run(player_levels.current_level(device.data, catalog.find("twelve"))) == 1


def test_someone_else_is_added_beside_the_player_with_no_name(device):
    play_dice(device.open("#/plink"))
    tab = add(device.open("#/players"), "Bo")
    assert len({profile.colour for profile in device.data.roster().profiles}) == 2
    assert "Nothing here yet" in tab.visit("#/stats").press("Bo").markup.text
    assert (shown(device), device.data.roster().current.shown) == (["You", "Bo"], "You")


def test_a_second_tab_does_not_rename_the_player_whom_the_first_has_named(device):
    second = device.open("#/players").press("Add a player")
    name_me(device.open("#/players"), "Ann")
    second.fill("profile-name", "Bo").press("Add player")
    assert shown(device) == ["Ann", "Bo"]


@pytest.mark.parametrize("others", [[], ["Bo"]])
def test_removing_the_player_now_is_undone_at_once(device, others):
    for name in (*others, "Ann"):
        device.add_player(name)
    tab = remove(device.open("#/players"), "Ann")
    assert shown(device) == (others or ["You"])
    tab.press("Undo")
    assert (shown(device), device.data.roster().me) == ([*others, "Ann"], "ann")
    assert "Removed" not in tab.markup.text


def test_a_player_is_brought_back_later_with_their_practice_and_displaces_nobody(device):
    device.add_player("Ann")
    play_set(device.open("#/practice"), count=2)
    tab = remove(device.open("#/players"), "Ann")
    play_dice(tab.visit("#/plink"))
    tab.visit("#/players").reload().press("Bring back Ann")
    assert (shown(device), device.data.roster().current.shown) == (["Ann", "You"], "You")
    assert "Puzzle 3 of 10" in tab.press("Ann Tap to play as them").visit("#/practice").markup.text


def test_a_removed_player_with_no_name_is_told_from_the_one_who_takes_over(device):
    play_dice(device.open("#/plink"))
    tab = remove(device.open("#/players"), "You")
    assert {"Edit You", "Bring back No name 1"} <= set(offered(tab))
    assert "Nothing here yet" in tab.visit("#/stats").markup.text
    tab.visit("#/players").press("Bring back No name 1")
    assert shown(device) == ["You"] and "Over time" in tab.visit("#/stats").markup.text


def test_erasing_says_what_it_erases_and_keeps_a_shared_game_until_both_are_erased(device):
    for name in ("Bo", "Ann"):
        device.add_player(name)
    play_dice(device.open("#/plink"))
    play_dice(device.open("#/duel?holes=6&players=Ann,Bo"))
    play_set(device.open("#/practice"), count=2)
    tab = remove(device.open("#/players"), "Ann").press("Erase Ann")
    assert "This erases 1 finished game and 2 practice tries." in tab.sheet_text
    tab.press("Cancel")
    assert len(device.filed()) == 2
    assert "Removed" not in tab.press("Erase Ann", "Erase for good").markup.text
    assert [game.game for game in device.filed()] == ["duel"]
    assert "Ann" not in offered(tab.visit("#/stats"))
    remove(tab.visit("#/players"), "Bo").press("Erase Bo", "Erase for good")
    assert (device.filed(), shown(device)) == ([], ["You"])


def test_nobody_is_erased_while_their_games_cannot_be_reached(device):
    device.add_player("Ann")
    play_dice(device.open("#/plink"))
    tab = remove(device.open("#/players"), "Ann")
    device.database.blocked = True
    assert "nothing was erased" in tab.press("Erase Ann", "Erase for good").notices[-1]
    assert device.data.roster().resolve("ann").removed


def test_a_guest_keeps_statistics_on_a_device_that_is_full_of_players(device):
    device.data.save_roster(Roster(tuple(Profile(f"p{number}", f"P{number}") for number in range(MAX_PROFILES))))
    play_dice(device.open("#/duel?holes=6&players=P0,Gran"))
    assert "Gran" not in device.open("#/players").markup.text
    assert "Over time" in device.open("#/stats").fill("stats-player", "=gran").markup.text
