"""What practice sets, worksheets and the Sprint share as runs of puzzles."""

import json

import pytest

from tests.play.solving import ONWARD, misclaim, play_set, score_anything, solve
from tests.play.steps import hand

RUNS = ["#/practice/cards?level=2", "#/puzzle/sheet?level=2"]


@pytest.mark.parametrize("address", RUNS)
def test_only_the_first_answer_is_marked_even_after_a_reload(device, address):
    tab = device.open(address).press("Hint").reload(killed=True)
    assert solve(tab).page.run.marks == {0: False}


@pytest.mark.parametrize("address", RUNS)
def test_next_moves_on_once_and_only_from_a_puzzle_that_is_over(device, address):
    tab = device.open(address).command("next")
    assert "Puzzle 1 of 10" in tab.markup.text
    assert "Puzzle 2 of 10" in solve(tab).command("next").command("next").markup.text


@pytest.mark.parametrize("address", RUNS)
def test_each_mark_of_the_result_opens_its_puzzle(device, address):
    tab = device.open(address)
    puzzles = play_set(tab, wrong=(3,))
    assert tab.status == "9 of 10 right."
    assert tab.reload().press("Puzzle 4: not yet").page.puzzle.fields == puzzles[3]
    assert tab.back().press("Puzzle 10: right").page.puzzle.fields == puzzles[9]


def test_a_worksheets_address_gains_its_seed(device):
    tab = solve(device.open("#/puzzle/sheet?level=2")).press(ONWARD)
    assert tab.address == f"#/puzzle/sheet?level=2&interval=none&seed={tab.page.run.seeded.seed}"


def test_a_sprint_is_paused_by_escape_a_dialog_a_hidden_tab_or_leaving(device):
    tab = device.open("#/practice/sprint").press("Start")
    assert "Paused" in tab.key("Escape").markup.text
    assert "Paused" in tab.press("Resume", "Keys").key("Escape").markup.text
    assert "Paused" in tab.press("Resume").hide().wait(5000).hide(False).markup.text
    tab.press("Resume").wait(1500).visit("#/").wait(5000)
    assert tab.back().page.run.time_left == 178_500


def test_a_stored_sprint_that_does_not_list_its_missed_hands_keeps_its_figures(device):
    tab = device.open("#/practice/sprint").press("Start")
    cards = hand(score_anything(misclaim(tab)))
    (key,) = [key for key in device.storage.data if key.endswith("/sprint")]
    stored = json.loads(device.storage.data[key])
    del stored["place"]["missed"]
    device.storage.data[key] = json.dumps(stored)
    assert hand(tab.reload(killed=True).press("Resume")) == cards
    assert (tab.page.run.score, tab.page.run.misses) == (1, 1)
