"""The Dirty Dozen, played at a simulated table."""

import re

import pytest

from tests.markup import text_of
from tests.play.steps import board, fill, hole, offers, play_dice, roll, rows

WINNABLE = "#/plink?seed=w6&holes=6"  # Rolls 6, 9, 3, 3. Seed "a" rolls 5, 2, 5, 5, 4, 6, 7.


def typed(tab, keys):
    return tab.key(*(f"Digit{key}" if key.isdigit() else f"Key{key.upper()}" for key in keys))


def test_one_die_rolls_the_first_of_the_pair(device):
    tab = typed(device.open(WINNABLE), "r6r45")
    assert tab.press("One die").status.startswith("Rolled 2")


def test_a_hole_says_why_not_and_a_fill_is_taken_back_without_a_new_roll(device):
    tab = device.open("#/plink?seed=a")
    assert "Roll first" in tab.press(hole(1)).text("prompt")
    assert "Hole 9 is more than the 5 you rolled." in tab.press("Roll", hole(9)).text("prompt")
    fill(tab, [1, 4]).press("Take back").wait(1000)
    assert "Hole 4, empty" in board(tab)
    assert not tab.button("Roll").enabled
    assert roll(fill(tab, [5])) == 2
    assert not tab.button("Take back").enabled


def test_a_double_tap_rolls_once_even_when_the_first_roll_passes_the_turn(device):
    tab = fill(device.open("#/duel?seed=a&first=1&players=Ann,Bob").press("Roll"), [2, 3])
    tab.press("Roll").wait(100).tap("Roll")
    assert "Ann is stuck on 2. Bob’s turn." in tab.text("prompt")
    assert roll(tab) == 5
    assert "Bob filled 2 + 3, knocking out 2 and 3." in fill(tab, [2, 3]).status
    assert "Hole 2, Bob’s marble" in board(tab)


def test_a_duel_against_the_best_computer_player_ends(device):
    sheet = play_dice(device.open("#/duel?seed=w18&holes=6&bots=0,4&first=2&pace=fast"))
    assert sheet.title == "Legend wins!"
    assert "Rematch" in offers(sheet)


def test_a_shoot_out_goes_from_the_roll_off_to_a_scoreboard(device):
    tab = device.open("#/shootout?seed=a&players=Ann,<b>B,ليلى🎲&target=20&holes=7&fair=on")
    assert tab.text("prompt") == "Ann, roll to see who starts."
    sheet = play_dice(tab)
    names = [row[0] for row in rows(sheet.body)[1:]]
    assert all(name in shown for name, shown in zip(["Ann", "<b>B", "ليلى🎲"], names, strict=True))
    totals = [int(text) for text in re.findall(r"<td[^>]*><b[^>]*>(\d+)", sheet.body)]
    assert max(totals) >= 20 and min(totals) > 0
    assert "★" in names[totals.index(max(totals))]


def test_forced_fills_and_rolls_can_be_automatic_but_wait_after_a_take_back(device):
    tab = typed(device.open("#/plink?seed=a&autofill=on&autoroll=on"), "r14u")
    assert "Taken back. Pick holes that add up to 5." in tab.wait(5000).status
    assert typed(tab, "14").wait(1000).button("Take back").enabled
    assert "Hole 2, filled" in board(tab.wait(1000))


def test_own_dice_are_tapped_in_and_a_slip_can_be_put_right(device):
    tab = device.open("#/plink?dice=own&holes=6", size=(360, 640), touch=True).press("Rolled 9", "Take back")
    for total, holes in ((11, [5, 6]), (9, [2, 3, 4])):
        fill(tab.press(f"Rolled {total}"), holes)
    tab.press("Rolled 4", "I mistyped", "One die", "Rolled 1", hole(1), "Yes, it was 1")
    assert "You win" in tab.wait(2000).sheet.title


def test_a_hint_ranks_every_fill_and_marks_the_result(device):
    tab = device.open(WINNABLE).press("Roll", "Hint")
    choices = [name for name in offers(tab.sheet) if "to win" in name]
    assert len(choices) == 4
    assert "Hole 6, filled" in board(tab.press(choices[0]))
    assert "Used 1 hint." in text_of(play_dice(tab).body)


def test_a_result_waits_behind_the_menu(device):
    tab = fill(device.open("#/plink?seed=a").press("Roll"), [2, 3]).key("Space", "Escape").wait(3000)
    assert [dialog.title for dialog in tab.dialogs] == ["Plink the Can"]
    sheet = tab.press("Back to the game").sheet
    assert "Stuck on a roll of 2" in f"{sheet.title} {text_of(sheet.body)}"


def test_abandoning_asks_first(device):
    tab = device.open("#/plink?seed=a").press("Roll", "Menu", "Abandon this game", "Keep playing")
    assert (len(board(tab)), len(device.continues())) == (12, 1)
    tab.press("Menu", "Abandon this game", "Abandon")
    assert (tab.address, device.continues()) == ("#/", [])


def test_the_table_is_read_on_demand(device):
    tab = typed(device.open("#/duel?seed=a&holes=6&first=1&players=Ann,Bob"), "r14b")
    assert "Empty holes: 2, 3, 5 and 6. Ann holds 1 and 4. Bob holds none." in tab.status


def test_a_real_roll_whose_only_fill_ends_the_game_is_not_filled_automatically(device):
    tab = device.open("#/plink?dice=own&holes=6&autofill=on")
    fill(tab.press("Rolled 11"), [5, 6])
    fill(tab.press("Rolled 4"), [4]).press("Rolled 6").wait(5000)
    assert tab.match.result is None
    assert "Hole 1, filled" in board(tab.press("Take back", "One die", "Rolled 1").wait(1000))
    assert fill(tab.press("Rolled 5").wait(5000), [2, 3]).press("Yes, it was 5").match.result.winners == (0,)


def test_a_mistyped_roll_can_be_put_right_before_its_fill_wins(device):
    tab = device.open("#/plink?dice=own&holes=6")
    fill(tab.press("Rolled 11"), [5, 6])
    fill(tab.press("Rolled 10"), [1, 2, 3, 4])
    assert (tab.sheet.title, tab.match.result) == ("Did you roll 10?", None)
    assert (tab.key("Escape").match.state.roll, tab.match.result) == (10, None)
    fill(tab, [1, 2, 3, 4]).press("I mistyped", "Rolled 9")
    assert (tab.match.state.roll, tab.match.state.held, device.filed()) == (9, ({5, 6},), [])


@pytest.mark.parametrize("game", ["duel?holes=6", "shootout?target=20"])
def test_a_mistyped_roll_can_be_put_right_before_the_computer_ends_the_game(device, game):
    tab = device.open(f"#/{game}&seed=w18&dice=own&bots=0,4&first=1")
    while not tab.dialogs:
        state = tab.match.state
        if state.seat:
            tab.wait(500)
        elif state.phase == "fill":
            fill(tab, state.fills[0])
        else:
            before_the_roll = state
            tab.press("Rolled 2")
    assert (tab.sheet.title, tab.sheet.unasked, tab.match.result) == ("Was your last roll 2?", True, None)
    assert tab.reload().wait(5000).sheet.title == "Was your last roll 2?"
    assert tab.press("I mistyped").wait(9000).match.state == before_the_roll
    tab.press("Rolled 2")
    if tab.match.state.phase == "fill":
        fill(tab, [2])
    assert tab.wait(60_000).press("Yes, it was 2").match.result.winners == (1,)
