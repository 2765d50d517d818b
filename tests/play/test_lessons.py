"""The guided games, and the tips that go with a first real one."""

import re

import pytest

from tests.play.steps import fill, play_dice


def test_a_first_game_has_tips_until_they_are_skipped(device):
    tab = device.open("#/plink")
    assert "Fill every hole with a marble to win" in tab.text("prompt")
    assert tab.press("Skip tips").reload().text("prompt") == "Roll the dice."
    assert "House options" in tab.press("Rules").sheet.text
    assert tab.press("Try a guided game").buttons("Skip tips")


@pytest.mark.parametrize("game", ["plink", "duel", "shootout"])
def test_a_guided_dice_game_is_won_and_leads_to_a_real_one(device, game):
    tab = device.open(f"#/learn/{game}").press("Roll")
    fill(tab, map(int, re.findall(r"\d", re.search(r"Try [^.]*", tab.status)[0])))
    assert "You win!" in play_dice(tab).title
    assert tab.press("Play a real game").address == f"#/{game}"


def test_the_guided_race_can_be_followed_word_for_word(device):
    tab = device.open("#/learn/twelve", size=(360, 640))
    for line, taps in (
        ("Tap 4♠, then 8♠.", ["4 of spades", "8 of spades"]),
        ("Tap 12", ["Claim 12"]),
        ("Tap 9♠, then 10♠, then 7♥.", ["9 of spades", "10 of spades", "7 of hearts", "Claim 12"]),
        ("Tap 3♥, then Times, then 8♥.", ["3 of hearts", "Times", "8 of hearts", "Claim 24"]),
        ("You’ve got it!", ["Finish"]),
    ):
        assert line in tab.text("prompt", "You")
        tab.press(*taps)
    assert tab.address == "#/twelve"
