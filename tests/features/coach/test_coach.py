"""Asking the coach."""

import pytest

from game import routes
from game.views.shell.inputs import Input
from game.views.twelve.kit import CardKit
from tests.views.reviews import PHONE, words


@pytest.fixture
def ask(device):
    return lambda fields: device.open(routes.COACH.address(fields=fields))


def answers(tab):
    return [words("<" + row) for row in tab.page.reply.markup.split("<li")[1:]]


def type_slowly(tab, text):
    """Type one character at a time, without leaving the box. Returns the problems that were shown."""
    problems = []
    for end in range(1, len(text) + 1):
        box = Input(tab.field("typed").attributes, text[:end])
        tab.do(lambda box=box: tab.shell.change(box, "input"))
        assert tab.field("typed").value == text[:end]
        problems += tab.markup.find("typed-problem").words
    return problems


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({}, "Before you roll: 0.45% to win."),
        ({"game": "shootout"}, "42.9 points on average"),
        ({"game": "duel"}, "50.4% to win"),
        ({"holes": "6", "mine": "4,5,6"}, "Roll one die: 33.3% to win."),
        ({"holes": "6", "mine": "1,3,4,5,6"}, "one die fits 1 of its 6 rolls. Two dice fit 1 of their 36."),
        ({"holes": "6", "mine": "1,3,4,5,6", "onedie": "off"}, "1 roll in 36 can be played."),
        ({"game": "duel", "holes": "6", "mine": "2,3,4,5,6"}, "two dice never make 1."),
        ({"holes": "6", "mine": "2,3,4,5,6", "roll": "1"}, "Wins the game"),
        ({"mine": "2", "roll": "2"}, "Stuck: no holes add up to 2. You score 2."),
        ({"game": "duel", "holes": "6", "theirs": "1,2,3,4,5,6", "roll": "5"}, "Your opponent holds every hole."),
        (
            {"game": "twelve", "hand": "6D,10H,6S,10C,2H"},
            "Make 120. It scores 10 points. It discards 2, which costs 0.1, so it is worth 9.9.",
        ),
        ({"game": "twelve", "hand": "KS QS KH QH 8D", "limit": "none"}, "Make 192."),
        ({"game": "twelve", "hand": "7S 9H 2D 3H 5H", "interval": "10"}, "Throwing it in costs 2.6"),
    ],
)
def test_the_coach_answers(ask, fields, said):
    page = ask(fields).page
    assert said in page.reply.spoken
    assert ask(page.fields).page.form.position == page.form.position


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"game": "chess"}, "chess"),
        ({"mine": "13"}, "hole 13"),
        ({"mine": "1,x"}, "1,x"),
        ({"roll": "13"}, "roll"),
        ({"game": "duel", "mine": "4", "theirs": "4"}, "hole 4"),
        ({"game": "twelve", "hand": "6D,6D"}, "6D"),
    ],
)
def test_a_bad_question_is_named(ask, fields, named):
    tab = ask(fields)
    assert tab.address == "#/" and named in tab.notices[-1]


def test_a_game_whose_kit_has_no_coach_form_is_not_offered(ask, monkeypatch):
    assert ask({}).markup.find("game-twelve")
    monkeypatch.setattr(CardKit, "coach_form", lambda self, fields: None)
    assert not ask({}).markup.find("game-twelve")
    assert "twelve" in ask({"game": "twelve"}).notices[-1]


def test_a_board_and_a_roll_are_kept_from_one_dice_game_to_the_next(ask):
    tab = ask({}).fill("holes-6")
    assert tab.command("hole:1").status.startswith("Hole 1 is yours.")
    tab.fill("roll-9")
    assert len(answers(tab)) == 3 and "Fill 4 + 5" in tab.status
    tab.fill("game-shootout")
    assert "3 + 6" in answers(tab)[0]
    assert tab.wait(200).address == "#/coach?game=shootout&holes=6&mine=1&roll=9"


def test_a_duels_hole_goes_from_yours_to_the_opponents_to_empty(ask):
    tab = ask({"game": "duel", "holes": "9", "mine": "1,2,5", "theirs": "3,4,6"})
    assert tab.command("hole:8").status.startswith("Hole 8 is yours.")
    assert tab.command("hole:8").status.startswith("Hole 8 is the opponent’s. Before you roll: 48.7% to win.")
    assert tab.command("hole:8").status.startswith("Hole 8 is empty.")


def test_a_hand_is_typed_or_picked(ask):
    tab = ask({"game": "twelve"})
    assert type_slowly(tab, "6d, T♥ 6 s 10c") == []
    assert "= 120" in answers(tab)[0] and tab.status == ""
    tab.fill("suit-h").press("Pick 2 of hearts")
    assert tab.shell.text_in("typed") == "6D 10H 6S 10C 2H"
    assert len(answers(tab)) == 7 and "worth 9.9" in answers(tab)[0]
    tab.fill("typed", "6D 10H 6d")
    assert "6 of diamonds (6D) is repeated" in tab.page.problem
    assert tab.field("typed").attributes["aria-invalid"] == "true"
    assert tab.command("card:2").status.startswith("6 of spades removed.")
    assert (tab.shell.text_in("typed"), tab.page.problem) == ("6D 10H 10C 2H", "")
    tab.fill("typed", "AS 2S 3S 4S 5S 6S 7S").press("Pick King of hearts")
    assert "at most seven cards" in tab.notices[-1]


def test_a_hand_with_an_unreadable_card_gets_no_answer_and_is_not_shared(ask):
    def marked():
        return [piece for piece in page.scene(PHONE).pieces if piece.key.startswith("glow")]

    tab = ask({"game": "twelve"})
    page = tab.page
    type_slowly(tab, "6d 10h")
    assert "Make 60." in page.reply.spoken and marked()
    type_slowly(tab, "6d 10h 6x 10c 2h")
    assert "“6x” is an unknown card" in page.reply.spoken and "Best" not in page.reply.markup and not marked()
    tab.fill("interval-10")
    assert answers(tab) == []
    tab.fill("typed", "6d 10h 6")
    assert "“6” is an unknown card" in page.problem and answers(tab) == []
    assert tab.press("Share or embed this position").notices == [page.problem] and not tab.shareables
    type_slowly(tab, "6d 10h 6s 10c 2h")
    assert "Make 120." in page.reply.spoken
    assert tab.press("Share or embed this position").shareables[0].route.startswith("#/puzzle?")


def test_a_missing_table_of_odds_can_be_fetched_again(ask):
    tab = ask({})
    tab.browser.unreachable = True
    assert "The table of odds is missing." in tab.fill("game-duel").status
    tab.browser.unreachable = False
    assert "50.4% to win" in tab.press("Try again").status
