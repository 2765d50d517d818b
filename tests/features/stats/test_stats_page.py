"""The tabs of Statistics, on the simulated device."""

import pytest

from game.data.games import summary
from tests.data.games import daily_plink
from tests.play.steps import abandon, play_dice, play_like, play_race


def pressed(tab):
    return [each.name for each in tab.markup.pressable if each.attributes.get("aria-pressed") == "true"]


def finish_plink(device, seed):
    play_dice(device.open(f"#/plink?seed={seed}&holes=6"))


@pytest.mark.parametrize("tab", ["", "/history", "/dice"])
def test_an_empty_history_says_so(device, tab):
    assert "Nothing here yet" in device.open(f"#/stats{tab}").markup.text


def test_an_unknown_tab_is_named(device):
    assert device.open("#/stats/luck").notices == ["There is no page called “stats/luck”."]


def test_accuracies_are_worked_out_after_the_page_shows(device):
    for seed in "ab":
        finish_plink(device, seed)
    tab = device.open("#/stats")
    assert "Working out the accuracy of 2 games…" in tab.markup.text
    tab.wait(100)
    assert "Working out" not in tab.markup.text and "Accuracy, %" in tab.markup.text


def test_accuracies_that_cannot_be_worked_out_are_reported(device):
    play_dice(device.open("#/duel?seed=a&holes=6&players=Ann,Bo"))
    tab = device.open("#/stats")
    tab.browser.unreachable = True
    assert "Some accuracies are missing. Could not fetch it." in tab.wait(100).markup.text


def test_the_picked_player_is_kept_from_tab_to_tab_until_someone_else_is_playing(device):
    device.add_player("Bo")
    finish_plink(device, "a")
    device.add_player("Ann")
    tab = device.open("#/stats")
    assert pressed(tab) == ["Ann"] and "Nothing here yet" in tab.markup.text
    assert "Over time" in tab.press("Bo").markup.text
    assert pressed(tab.press("Practice").wait(0)) == ["Bo"] and "Practise" not in tab.markup.text
    assert pressed(tab.press("History")) == ["Bo"] and "1 finished game" in tab.markup.text
    assert pressed(tab.press("Practice", "Ann").wait(0)) == ["Ann"] and "Practise" in tab.markup.text
    device.add_player("Cy")
    assert pressed(tab.press("Progress")) == ["Cy"]


def test_the_history_is_listed_a_page_at_a_time(device):
    finish_plink(device, "a")
    shelf = device.database.shelves["summaries"]
    (game,) = map(summary.loads, shelf.values())
    for number in range(29):
        copy = game._replace(id=f"{number:016x}-copy")
        shelf[copy.id] = summary.dumps(copy)
        device.database.shelves["games"][copy.id] = ""
    tab = device.open("#/stats/history").press("Older")
    assert (tab.status, tab.screen.scrolled_to) == ("Games 26–30 of 30", "#older")
    assert not tab.tap("Older") and "1–25 of 30" in tab.press("Newer").markup.text


def test_the_dice_tab_keeps_own_dice_apart(device):
    finish_plink(device, "a")
    tab = device.open("#/stats/dice")
    assert "Are the dice fair?" in tab.markup.text
    assert "Games played with your own dice show here." in tab.fill("dice-own").markup.text


def merge(tab, gone, kept):
    return tab.visit("#/players").press(f"Edit {gone}", "Merge…", kept, "Merge")


def test_after_a_merge_dailies_count_the_win_and_history_has_the_present_name(device):
    address = f"#/daily/plink/{device.today()}"
    device.add_player("Ann")
    for _ in range(3):
        abandon(device.open(address).wait(1000).press("Roll"))
    device.add_player("Annie")
    tab = device.open(address)
    play_like(tab, daily_plink(device.today(), perfect=True))
    said = merge(tab, "Annie", "Ann").visit("#/daily").markup.text
    assert "Won on try" in said and "Plinks won 1" in said and "Days in a row 1" in said
    said = tab.visit("#/stats/history").markup.text
    assert "Annie" not in said and "Ann " in said and "won" in said


def test_after_a_merge_a_finished_daily_counts_before_one_that_was_given_up(device):
    address = f"#/daily/twelve/{device.today()}"
    device.add_player("Ann")
    tab = device.open(address).wait(5000)
    abandon(tab)
    device.add_player("Bo")
    play_race(tab.visit("#/").visit(address), groups=("Bo",))
    assert "of a possible" in merge(tab, "Bo", "Ann").visit("#/daily").markup.text


def test_after_a_merge_a_spare_try_is_in_the_history_but_not_in_the_figures(device):
    for player in ("Ann", "Annie"):
        device.add_player(player)
        tab = device.open(f"#/daily/plink/{device.today()}")
        play_like(tab, daily_plink(device.today(), perfect=True))
    assert "Plinks won 1" in merge(tab, "Annie", "Ann").visit("#/daily").markup.text
    assert "daily 1 1 " in tab.visit("#/stats").markup.text  # Played, and won.
    assert "2 finished games" in tab.visit("#/stats/history").markup.text


def test_statistics_open_on_the_player_now_after_a_look_at_a_siblings(device):
    device.add_player("Bo")
    finish_plink(device, "a")
    device.add_player("Ann")
    tab = device.open("#/stats").press("Bo")
    assert pressed(tab.visit("#/").visit("#/stats")) == ["Ann"]


def test_statistics_do_not_open_on_a_removed_sibling(device):
    device.add_player("Bo")
    finish_plink(device, "a")
    device.data.save_roster(device.data.roster().without("bo"))
    tab = device.open("#/stats")
    assert pressed(tab) == ["You"] and "Nothing here yet" in tab.markup.text


def test_statistics_open_on_the_guest_who_played_here(device):
    play_dice(device.open("#/duel?seed=a&holes=6&players=Host,Gran"))
    shelf = device.database.shelves["summaries"]
    (game,) = map(summary.loads, shelf.values())
    shelf[game.id] = summary.dumps(game._replace(away=[0]))
    assert pressed(device.open("#/stats")) == ["Gran"]
