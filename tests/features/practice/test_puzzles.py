"""One position as a puzzle."""

from random import Random

import pytest

from game.data import links
from game.twelve.levels import LEVELS
from tests.play.solving import solve
from tests.play.steps import board, fill, hand

HAND = "#/puzzle?game=twelve&hand=6D,10H,6S,10C,2H"
BOARD = "#/puzzle?game=plink&mine=2,7,9,11,12&roll=11"


def test_a_hand_hides_its_answer_and_judges_each_try(device):
    tab = device.open(HAND)
    assert [card.code for card in hand(tab, "You")] == ["6D", "10H", "6S", "10C", "2H"]
    assert "120" not in tab.markup.text + tab.status
    tab.press("6 of diamonds", "Times", "10 of hearts")
    assert "60" not in tab.text("sum") + tab.status
    assert "That makes 60, not 72." in tab.press("Claim 72").status
    assert "but there is better. Another play scores more." in tab.press("Claim 60").status
    assert "120" not in tab.markup.text
    assert tab.press("Try again").text("sum") == "Your play"
    assert "You found it!" in solve(tab).status
    assert not tab.button("Claim 12").takes_presses
    assert not device.database.shelves["attempts"]


@pytest.mark.parametrize("two", ["2 of spades", "2 of clubs"])
def test_every_equally_good_answer_is_right(device, two):
    assert (
        "You found it!" in device.open("#/puzzle?hand=2S,2C,10S&level=1").press(two, "10 of spades", "Claim 12").status
    )


def test_hints_come_in_steps_and_the_answer_has_its_reason(device):
    tab = device.open(HAND)
    assert tab.press("Hint").status == "Start with the 6♦."
    assert tab.press("Hint").status == "Make 120 from 6♦ 10♥ 6♠ 10♣"
    assert "Make 120" in tab.press("2 of hearts").markup.text
    said = tab.press("Show the answer").status
    assert "= 120 It scores 10 points." in said
    assert "It beats making 72. It scores 4 points more." in said
    assert "120" not in tab.press("Try again").markup.text


def test_throwing_in_is_right_only_with_no_play(device):
    assert "does hold a play" in device.open(HAND).press("Throw in").status
    assert "Right: this hand holds no play." in device.open("#/puzzle?hand=2H,3S").press("Throw in").status


def test_a_shared_hand_with_no_play_can_be_answered_at_a_low_level(device):
    dead = "#/puzzle?hand=10S,10C,5S,5C,3S&level=1"
    assert "Right: this hand holds no play." in device.open(dead).press("Throw in").status
    assert "Right: this hand holds no play." in device.open(dead).key("KeyB").status
    assert "does hold a play" in device.open("#/puzzle?hand=10S,2C&level=1").press("Throw in").status


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_any_hand_that_can_be_shared_can_be_solved(device, level):
    chance = Random(level.number)
    tab = device.open("#/", size=(360, 640))
    for size in [*range(1, 8 if level.is_full else 6)] * 3:
        cards = ",".join(card.code for card in chance.sample(level.deck, size))
        tab.visit(f"#/puzzle?hand={cards}&level={level.number}&interval={chance.choice([10, 20])}")
        solve(tab) if tab.page.puzzle.position.best else tab.press("Throw in")
        assert tab.page.puzzle.status == "solved", cards


@pytest.mark.parametrize("game", ["plink", "duel", "shootout"])
def test_any_board_that_can_be_shared_can_be_solved(device, game):
    chance = Random(game)
    tab = device.open("#/", size=(360, 640))
    solved = 0
    for roll in [*range(13)] * 3:
        holes = [str(hole) for hole in chance.sample(range(1, 7), 6)]
        taken = chance.randrange(6)
        theirs = ",".join(holes[taken:-1]) if game == "duel" else ""
        tab.visit(f"#/puzzle?game={game}&holes=6&mine={','.join(holes[:taken])}&theirs={theirs}&roll={roll}")
        if tab.address != "#/":  # The Share button refuses the same positions that are refused here.
            assert solve(tab).page.puzzle.status == "solved", tab.address
            solved += 1
    assert solved > 10


@pytest.mark.parametrize(
    ("usual", "option", "rule"),
    [
        (HAND, "interval=10", "Here, add up the cards you don’t use. A total of 10 costs one point."),
        (HAND, "limit=none", "Here, totals over 144 score too."),
        (BOARD, "onedie=off", "Here, you always roll two dice."),
    ],
)
def test_a_puzzle_states_any_rule_that_changes_its_answer(device, usual, option, rule):
    assert "Here," not in device.open(usual).markup.text
    tab = device.open(f"{usual}&{option}")
    assert rule in tab.markup.text
    assert rule in tab.status


def test_a_level_shows_only_its_tools_and_totals(device):
    names = {each.label for each in device.open("#/puzzle?hand=2S,3S,7C&level=1").buttons()}
    cards = {"2 of spades", "3 of spades", "7 of clubs"}
    assert names == {*cards, "Clear", "Throw in", "Claim 12", "Claim 24", "Claim 36"}
    assert not device.open("#/practice?level=1").buttons("Throw in")
    tab = device.open("#/puzzle?hand=2H,6H,7C&level=3").press("2 of hearts", "Times")
    assert "only two black cards" in tab.status


def test_a_board_is_played_on_its_holes(device):
    tab = device.open(BOARD)
    assert tab.status.startswith("Rolled 11.")
    assert not [name for name in board(tab) if "best" in name]
    assert "There is a better one." in fill(tab, {5, 6}).status
    assert "Fill 5 + 6, and you get stuck on 2 or 6. That is 6 rolls in 36." in tab.press("Show the answer").status
    assert [name for name in board(tab) if "best" in name] == ["Hole 1, empty, best", "Hole 10, empty, best"]
    assert "You found it!" in tab.press("Try again").key("Digit1", "Digit0").status


def test_the_choice_of_dice_is_a_puzzle_too(device):
    tab = device.open("#/puzzle?game=shootout&holes=6&mine=2,3,4,5,6")
    assert "There is a better one." in tab.press("Two dice").status
    assert "You found it!" in tab.press("One die").status


def test_sharing_gives_a_link_that_can_be_pasted_and_a_way_to_embed(device):
    (shareable,) = device.open(HAND + "&suit=h&all=on").press("Share or embed this position").shareables
    assert (shareable.route, shareable.embed) == (HAND, HAND.replace("puzzle", "embed"))
    assert links.route_in(f"Look: https://example.org/{HAND}.") == HAND


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ("game=twelve", "has no cards"),
        ("hand=6D,6D", "is repeated"),
        ("hand=6D,1X", "unknown card"),
        ("hand=6D&level=1", "Level 1, Add, has no 6 of diamonds"),
        ("hand=6D&level=9", "from 1 to 6"),
        ("game=chess", "“game” must be"),
        ("", "has no roll"),
        ("holes=6&mine=9&roll=5", "no hole 9"),
        ("mine=x&roll=5", "numbers between commas"),
        ("roll=1", "Two dice can’t make 1"),
        ("roll=13", "from 0 to 12"),
        ("mine=2&roll=2", "No holes add up to 2"),
        ("holes=6&mine=1,2,3,4,5,6&roll=4", "Every hole is filled"),
        ("theirs=3&roll=5", "Only a Duel"),
        ("game=duel&mine=3&theirs=3&roll=5", "Both sides hold hole 3"),
    ],
)
def test_an_impossible_position_names_its_cause(device, query, why):
    tab = device.open(f"#/puzzle?{query}")
    assert (tab.address, len(tab.notices)) == ("#/", 1)
    assert why in tab.notices[0]
