"""What a beginner is told after a slip."""

import pytest

from game.twelve.plays import decode
from game.views.twelve.sum_picture import in_words
from tests.play.steps import hand, play_race
from tests.simulated import name_of, text_of


@pytest.mark.parametrize(
    ("stage", "presses", "said"),
    [
        ("times", ["3 of spades", "4 of clubs", "Claim 12"], "Good cards! Tap ×, then 3♠."),
        ("ace-as-11", ["Ace of spades", "King of clubs", "3 of spades", "Claim 24"], "Now flip the ace."),
        ("throw-in", ["2 of spades", "3 of clubs", "Claim 12"], "Throw the hand in."),
        ("take-away", ["3 of hearts", "Claim 12"], "That takes away too much. Try a black card too."),
        ("extras", ["2 of clubs", "Claim 12"], "You need an extra card."),
        ("extras", ["Extra: 3 of diamonds"], "It costs 1 point. This card doesn’t help."),
    ],
)
def test_the_words_give_the_next_step_and_no_button_competes_with_the_finger(device, stage, presses, said):
    tab = device.open(f"#/learn/twelve/{stage}").press(*presses)
    assert said in tab.markup.text
    assert "Try again" not in tab.markup.text


def test_the_pile_is_the_one_that_the_words_speak_of(device):
    tab = device.open("#/learn/twelve/discards")
    assert "−1 point" not in tab.text()
    assert "= 23" in tab.press("9 of clubs", "3 of spades", "Claim 12").text()


@pytest.mark.parametrize(("play", "hops"), [("5S+3H+7C", "5 to 5. Hop back 3"), ("3H+5S+7C", "5 to 5. Hop on 7")])
def test_the_hops_follow_the_tray_unless_that_goes_below_zero(play, hops):
    assert in_words(decode(play)).startswith(f"Start at 0. Hop on {hops}")


def test_a_shown_answer_has_a_dot_of_its_own_after_a_reload(device):
    tab = device.open("#/learn/twelve/make-12").press("Show the answer", "Next").reload()
    assert 'class="shown"' in tab.page.place()


def test_a_race_says_what_to_do_and_its_result_lists_no_slip(device):
    tab = device.open("#/twelve?level=1&players=1&timed=off&interval=none&wait=0&seed=a")
    assert "Tap Clear" in tab.press(hand(tab)[0].name, "Claim 36").text("prompt", "You")
    assert "Refused" not in text_of(play_race(tab.wait(2000).press("Clear")).body)


@pytest.mark.usefixtures("introductions")
def test_a_newcomers_gold_button_is_learn(device):
    gold = [name_of(each) for each in device.open("#/twelve").buttons() if "main" in each.css.split()]
    assert gold == ["Learn from the beginning"]
