"""Help that teaches: the picture of a wrong sum, hints and their offer, the pad's points, and typed totals."""

import re
from itertools import islice

import pytest

from game import routes
from game.core.errors import IllegalAction
from game.play.idle import IDLE
from game.twelve.hands import read_hand
from game.twelve.plays import HIGHEST_TOTAL, decode, every_play
from game.twelve.typed_total import TypedTotal
from game.views.scenes.scene import Viewport
from game.views.twelve.sum_picture import WIDTH, in_words, sum_picture
from tests.play.steps import COUNTDOWN

DEAL = "#/twelve?seed=e46671"
SOLO = f"{DEAL}&players=1&timed=off"
PHONE = {"size": (360, 640), "touch": True}
EASY = "#/puzzle?hand=5S,7C,8S,9C,3S&level=1&interval=none"
FULL = "#/puzzle?hand=6D,10H,6S,10C,2H"
SIXTY = "6 of diamonds", "Times", "10 of hearts"
TIMED = f"{DEAL}&players=1"


def pad(tab):
    return " ".join(key.markup for key in tab.buttons(re.compile("Claim .*")))


def test_the_picture_has_a_dot_for_each_of_a_product_and_a_hop_for_each_term():
    play = decode("3H+6S*4C+5C")
    picture = sum_picture(play)
    assert picture.count("h0") == 24
    assert re.findall(r'class="hop n\d( red)?"><text.*?>(.*?)<', picture) == [("", "+24"), ("", "+5"), (" red", "−3")]
    assert in_words(play).endswith("Hop on 5 to 29. Hop back 3 to 26. That is between 24 and 36.")


@pytest.mark.parametrize("hand", ["AS AC KS QC AH AD 2H", "10H 9D 8H 2D 2S"])
def test_every_number_is_inside_the_picture(hand):
    for play in islice(every_play(read_hand(hand)), 1, 3000, 7):
        places = re.findall(r'<text[^>]* x="([^"]*)"', sum_picture(play))
        assert places and all(8 < float(x) < WIDTH - 8 for x in places), play


def test_a_wrong_sum_is_pictured_beside_the_cards_until_they_change(device):
    tab = device.open(EASY, **PHONE).press("5 of spades", "8 of spades", "Claim 12")
    assert tab.status.startswith("That makes 13, not 12.") and "Hop on 8 to 13." in tab.status
    assert "13" in tab.text("pictured")
    assert not tab.press("8 of spades").text("pictured")


def test_a_right_sum_is_right_and_a_bigger_one_is_even_better(device):
    tab = device.open(EASY)
    seen = tab.markup.text
    seen += tab.press("5 of spades", "7 of clubs", "Claim 12").markup.text
    assert "Right! 12 scores 1 point." in tab.status and "even better" in tab.status
    assert "More puzzles" in tab.press("Look for it").markup.text
    seen += tab.press("7 of clubs", "8 of spades", "9 of clubs", "Claim 24").markup.text
    assert "Nothing beats that" in tab.status and "Look for it" not in tab.markup.text
    seen += tab.press("Try again", "Show the answer").markup.text
    assert not re.search(r"\d\.\d|worth|discard|miss", seen, re.IGNORECASE)


def test_an_idle_player_is_offered_a_hint_which_costs_nothing(device):
    puzzle = device.open(EASY)
    assert "Need help?" not in puzzle.wait(IDLE - 1).markup.text
    assert "Need help?" in puzzle.wait(1).markup.text and puzzle.page.puzzle.hints == 0
    assert "Need help?" not in puzzle.press("5 of spades").markup.text
    race = device.open("#/twelve?level=1&players=1&timed=off").wait(IDLE)
    assert race.text("prompt", "You") == "Need help? Tap Hint." and "Hint" in race.text("offered")
    assert not race.match.actions
    assert race.press("Hint").text("prompt", "You").startswith("Start with the")


def test_the_pad_shows_points_only_where_there_is_no_clock(device):
    assert "10 points" in pad(device.open(FULL))
    assert "10 points" in pad(device.open(SOLO))
    timed = device.open(TIMED).wait(COUNTDOWN + IDLE)
    assert "point" not in pad(timed) and not timed.text("offered")
    sprint = device.open(routes.SPRINT.address()).press("Start").wait(IDLE)
    assert "point" not in pad(sprint) and "Need help" not in sprint.status


@pytest.mark.parametrize(("highest", "waiting"), [(36, []), (120, [12]), (144, [12]), (None, [12, 24])])
def test_every_total_is_claimed_at_its_last_digit_unless_it_begins_another(highest, waiting):
    typed = TypedTotal(highest)
    for total in range(12, (highest or HIGHEST_TOTAL) + 1, 12):
        commands = [f"digit:{digit}" for digit in str(total)] + ["enter"] * (total in waiting)
        assert [typed.press(command) for command in commands] == [None] * (len(commands) - 1) + [total]


@pytest.mark.parametrize("wrong", ["5", "0", "9", "25"])
def test_a_total_can_be_typed_straight_after_a_wrong_number(wrong):
    typed = TypedTotal(36)
    for digit in wrong[:-1]:
        typed.press(f"digit:{digit}")
    with pytest.raises(IllegalAction, match=f"No total on the pad starts with {wrong}"):
        typed.press(f"digit:{wrong[-1]}")
    assert [typed.press("digit:2"), typed.press("digit:4")] == [None, 24]


@pytest.mark.parametrize("address", [SOLO, TIMED])
def test_a_lone_racer_types_a_total_and_corrects_it(device, address):
    tab = device.open(address).wait(COUNTDOWN).press(*SIXTY).key("Digit6", "Digit1")
    assert "starts with 61" in tab.text("prompt") and tab.text("sum").endswith("61")
    assert not tab.key("Backspace").match.actions
    assert tab.key("Numpad0").match.state.race.players[0].gross == 5


def test_twelve_waits_for_enter_however_long(device):
    tab = device.open(FULL).press(*SIXTY).key("Digit1", "Digit2").wait(60_000)
    assert "Press Enter for 12" in tab.markup.text
    assert "That makes 60, not 12." in tab.key("Enter").status
    assert "That makes 60, but there is better." in tab.key("Digit6", "Digit0").status


def test_the_number_lines_numerals_grow_with_the_text(device):
    puzzle = (
        device.open("#/puzzle?hand=6S,7C,9H,6D,2H&level=3").press("6 of spades", "7 of clubs", "Claim 12").page.puzzle
    )

    def scale(text):
        (picture,) = (each for each in puzzle.scene(Viewport(375, 350, text=text)).controls if each.key == "picture")
        return picture.box.w / int(re.search(r'viewBox="0 0 (\d+)', str(picture))[1])

    assert scale(2) > 1.4 * scale(1)
