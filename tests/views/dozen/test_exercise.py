"""The dice stages of Learn, as a child meets them."""

import re

import pytest

from game import catalog, routes
from tests.markup import text_of
from tests.play.steps import play_dice
from tests.simulated import name_of

STAGES = [(game, stage) for game in ("plink", "duel", "shootout") for stage in catalog.stages(game) if stage.deal]
LIT = re.compile(r", best$")


def open_stage(device, game, name):
    return device.open(routes.STAGE.address(game, name))


def offers(tab):
    return [each.name for each in tab.markup.pressable]


def lit(tab):
    return [name_of(each) for each in tab.buttons(LIT)]


def tap_holes(tab, *holes):
    return tab.press(*(re.compile(f"^Hole {hole},") for hole in holes))


def tap_what_is_lit(tab):
    """A child who can neither read nor add taps the gold button or, if there is none, the ringed holes.

    A roll that the finger points at comes first.
    """
    for roll in [each for each in tab.buttons() if {"pointed", "roll"} <= set(each.css.split())]:
        assert not lit(tab)
        tab.command(roll.press)
    gold = [name_of(each) for each in tab.buttons() if "main" in each.css.split()]
    assert gold or lit(tab)
    tab.press(*(gold or lit(tab)))


def finish_puzzle(tab, *, hints):
    for _step in range(12):
        tab.press(*["Hint"] * hints)
        tap_what_is_lit(tab)
        if "Hint" not in offers(tab):
            assert tab.page.puzzle.status == "solved"
            return
    pytest.fail("The help led nowhere.")


def second_puzzle(device, game, name):
    tab = open_stage(device, game, name)
    finish_puzzle(tab, hints=0)
    return tab.press("Next")


@pytest.mark.parametrize(("game", "stage"), STAGES, ids=[stage.name for _game, stage in STAGES])
def test_a_child_who_follows_only_the_help_finishes(device, game, stage):
    tab = open_stage(device, game, stage.name)
    assert stage.instruction in tab.markup.text
    finish_puzzle(tab, hints=0)
    for _number in range(1, stage.size):
        assert not lit(tab.press("Next"))
        finish_puzzle(tab, hints=2)
    assert "You got to the end!" in tab.press("See your stars").markup.text


@pytest.mark.parametrize(("game", "stage"), STAGES, ids=[stage.name for _game, stage in STAGES])
def test_the_answer_can_be_shown_for_every_puzzle(device, game, stage):
    tab = open_stage(device, game, stage.name)
    for number in range(stage.size):
        tab.press("Show the answer")
        assert lit(tab) or re.search(r"You are stuck\.|The answer: \d+ = ", tab.markup.text)
        tab.press("Next" if number + 1 < stage.size else "See your stars")


def test_a_newcomer_wins_with_one_tap(device):
    assert "You win!" in tap_holes(device.open("#/learn/plink"), 4).markup.text


def test_a_fill_that_fails_says_what_the_holes_make(device):
    tab = open_stage(device, "plink", "add-up")
    assert "That is 1. You need 6 more, but no holes fit." in tap_holes(tab, 1).markup.text
    assert "Hole 3 is filled." in tap_holes(tab, 3).markup.text
    assert "That is 5. You need 2 more." in tap_holes(tab, 5).markup.text
    assert not tab.page.run.marks
    assert "5 + 8 makes 13. Too much! You need 7." in tap_holes(tab, 8).markup.text
    assert "Yes! 2 + 5 makes 7." in tap_holes(tab, 2, 5).markup.text
    assert tab.page.run.marks == {0: False}


def test_hints_climb_from_one_hole_to_the_whole_fill(device):
    tab = second_puzzle(device, "plink", "add-up")
    assert [len(lit(tab.press("Hint"))) for _hint in range(3)] == [1, 2, 2]


def test_stuck_is_right_only_when_no_holes_make_the_roll(device):
    tab = tap_holes(open_stage(device, "plink", "stuck"), 5).press("Stuck")
    assert "No empty holes make 3." in tab.markup.text
    assert "Look again." in tab.press("Next", "Stuck").markup.text
    assert tab.page.run.marks == {0: True, 1: False}


def test_two_dice_are_never_called_wrong_but_one_die_may_be(device):
    tab = open_stage(device, "plink", "one-die")
    assert "Two dice can never make 1." in tab.press("Two dice").markup.text
    tap_holes(tab.press("One die"), 1).press("Next")
    finish_puzzle(tab, hints=2)
    assert "is empty, so roll two dice." in tab.press("Next", "One die").markup.text
    assert tab.page.run.marks == {0: True, 1: False, 2: False}


def test_the_riskier_fill_is_answered_with_its_count(device):
    tab = tap_holes(open_stage(device, "plink", "look-ahead"), 3, 7)
    assert (
        "The other way is safer. Fill 3 + 7, and you get stuck on 3, 5, 7, 9 or 11. That is 18 rolls in 36."
        in tab.markup.text
    )
    assert (
        "Yes! Fill 4 + 6, and you get stuck on 4, 6, 8 or 11. That is 15 rolls in 36."
        in tap_holes(tab, 4, 6).markup.text
    )
    assert tab.page.run.marks == {0: False}


def test_a_dead_end_is_taken_back_at_no_cost_and_the_finger_leads_out(device):
    tab = open_stage(device, "plink", "dead-end").press(re.compile("^10"))
    assert "Take back the marbles in 1 + 2 + 7." in tap_holes(tab, 1, 2, 7).markup.text
    while pointed := [each for each in tab.buttons() if "pointed" in each.css.split()]:
        tab.wait(1000).command(pointed[0].press)
    assert tab.page.run.marks == {0: True}


@pytest.mark.parametrize(("game", "onward"), [("plink", "#/learn/duel/knock-out"), ("duel", "#/learn/shootout/score")])
def test_a_closing_game_earns_stars_and_leads_to_the_next_game(device, game, onward):
    tab = open_stage(device, game, "game")
    assert "Play to the end" in text_of(play_dice(tab).body)
    assert tab.press("Next stage").address == onward


def test_a_marble_is_knocked_out(device):
    tab = tap_holes(device.open("#/learn/duel"), 5)
    assert "Knocked out!" in tab.markup.text
    assert tab.buttons("Hole 5, your marble")


def test_a_wrong_score_is_answered_with_the_sum(device):
    tab = device.open("#/learn/shootout")
    while not tab.buttons(re.compile(r"^\d+$")):
        tap_what_is_lit(tab)
    score = sum(tab.page.puzzle.position.mine)
    wrong = next(name_of(each) for each in tab.buttons() if each.css == "tool")
    assert f"Not {wrong}. 2 + {score - 2} makes {score}." in tab.press(wrong).markup.text
    assert f"You score {score} points." in tab.press(str(score)).markup.text


def test_a_second_tap_on_roll_lands_on_no_button(device):
    tab = device.open("#/learn/shootout")
    for _roll in range(2):
        tap_what_is_lit(tab)
        roll = tab.button("Roll").box
        assert not any(each.box.overlaps(roll) for each in tab.press("Roll").buttons())


@pytest.mark.parametrize(("game", "name", "last"), [("plink", "stuck", "stuck"), ("shootout", "score", "score")])
def test_stuck_and_the_scores_have_keys(device, game, name, last):
    tab = open_stage(device, game, name)
    pressed = []
    for _number in range(3):
        puzzle = tab.page.puzzle
        for _step in range(8):
            if puzzle.is_over:
                break
            gold = [each.press for each in tab.press("Hint", "Hint").buttons() if "main" in each.css.split()]
            if gold:
                tab.key(next(code for code in ("KeyR", "KeyA", "KeyS", "KeyD") if puzzle.key_command(code) == gold[0]))
                pressed.append(gold[0].partition(":")[0])
            else:
                tap_what_is_lit(tab)
        assert puzzle.status == "solved"
        tab.press(re.compile("^(Next|See your stars)$"))
    assert last in pressed


def test_a_tap_on_a_hole_when_stuck_points_to_the_stuck_button(device):
    said = tap_holes(device.open("#/learn/plink/stuck"), 6).markup.text
    assert "Can any holes make 3? If not, tap Stuck." in said and "You need" not in said
