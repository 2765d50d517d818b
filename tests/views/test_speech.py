"""Reading aloud, on the simulated device."""

import re

import pytest

from game.views.shell.speech import in_words
from game.views.twelve.aloud import without_suits
from tests.play.steps import COUNTDOWN, hand

PUZZLE = "#/puzzle?game=twelve&hand=6D,10H,6S,10C,2H"
RACE = "#/twelve?seed=a&players=1&timed=off"


def with_voice(tab):
    tab.browser.has_voice = True
    return tab.do(tab.shell.voices_changed)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("6♦ × K♥ + A♠(11) − 2♥ = 69", "6 times 10 plus 11 minus 2 makes 69"),
        ("Ace of spades as 1 plus Ace of clubs as 11.", "1 plus 11."),
        ("minus 6 of diamonds.", "minus 6."),
        ("6 of clubs times.", "6 times."),
        ("Your hand: 6 of clubs and 7♥.", "Your hand: 6 of clubs and 7 of hearts."),
    ],
)
def test_sums_are_read_as_a_child_says_them(written, said):
    assert in_words(without_suits(written)) == said


@pytest.mark.parametrize("address", [PUZZLE, RACE, "#/plink?seed=a", "#/learn/twelve", "#/learn/plink"])
def test_the_button_comes_with_the_voice_and_leaving_stops_it(device, address):
    tab = device.open(address)
    assert not tab.buttons("Read aloud")
    assert not tab.markup.find("speak")
    assert not with_voice(tab).browser.spoken
    (said,) = tab.press("Read aloud").browser.spoken
    assert said
    assert not re.search("[♠♥♦♣×+−=]", said)
    assert not tab.visit("#/settings").browser.speaking


def test_the_setting_needs_a_voice_and_is_kept(device):
    tab = device.open("#/settings")
    assert not tab.markup.find("speech")
    assert with_voice(tab).fill("speech", "on").browser.spoken == ["I will read to you."]
    assert with_voice(device.open("#/plink?seed=a")).press("Roll").browser.spoken[-1].startswith("Rolled 5")
    assert not tab.fill("speech", "off").browser.speaking


def test_a_late_voice_reads_the_instruction_and_then_picks_without_their_total(device):
    tab = with_voice(device.open(f"{PUZZLE}&speech=on"))
    assert tab.browser.spoken == [in_words(str(tab.page.puzzle.task))]
    tab.press("6 of diamonds", "Times", "10 of hearts")
    assert tab.browser.spoken[-1].startswith("6 times 10")
    assert not any("60" in said for said in tab.press("Read aloud").browser.spoken)
    assert not tab.hide().browser.speaking


def test_a_rival_does_not_interrupt(device):
    tab = with_voice(device.open("#/twelve?seed=a&bots=0,4&speech=on")).wait(COUNTDOWN)
    assert hand(tab)
    heard = list(tab.browser.spoken)
    assert heard[-1].startswith("Go! Pick cards")
    while not tab.match.state.race.players[1].done:
        tab.wait(1000)
    assert tab.browser.spoken == heard
