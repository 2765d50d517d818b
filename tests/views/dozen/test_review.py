"""What the review of a game of dice says."""

import random
import re
from fractions import Fraction

import pytest

from game.catalog import new_match
from game.dozen.position import DicePosition
from game.views.dozen.attempt import DiceAttempt
from game.views.dozen.practice import DicePuzzle
from tests.views.reviews import PHONE, by_bots, labels, page_of, plink, words

OWN = {"dice": "own", "first": "1", "players": "2"}
SETUPS = [
    ("plink", {"holes": "6"}),
    ("plink", {"dice": "own", "onedie": "off"}),
    ("duel", {"holes": "7", "dice": "own"}),
    ("shootout", {"holes": "6", "players": "12", "target": "30", "fair": "on"}),
    ("shootout", {"holes": "6", "target": "60", "sweep": "on", "first": "2"}),
    ("shootout", {"target": "20", "dice": "own"}),
]


def ledger(page):
    table = re.search('<table class="ledger".*?</table>', page.report())[0]
    rows = re.findall('scope="row">(.*?)</th>.*?<b>(.*?)%?</b>', table)
    return {label: float(figure.replace("−", "-")) for label, figure in rows}


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(("name", "fields"), SETUPS)
def test_the_ledger_adds_up_and_shows_a_cost_just_when_there_is_a_mistake(name, fields, seed):
    match = new_match(name, {"seed": str(seed), **fields})
    chance = random.Random(seed)
    while match.result is None:
        match.play(chance.choice(list(match.game.legal(match.state))))
    page = page_of(match)
    for seat in range(len(match.setup.seats)):
        page.choose_seat(seat)
        figures = ledger(page)
        *parts, result = figures.values()
        assert sum(parts) == pytest.approx(result, abs=1e-9)
        assert (figures["What choices cost"] == 0) == ("No mistakes" in page.text("moves"))


@pytest.mark.parametrize(("name", "fields"), SETUPS)
def test_a_mistake_is_asked_without_its_answer_and_then_explained_as_a_sum_that_is_right(name, fields):
    checked = 0
    for seed in range(6):
        page = page_of(by_bots(name, seed=str(seed), **fields))
        review = page.review
        for at in (at for at, step in enumerate(review.steps) if step.decision and step.decision.is_mistake):
            asked = page.go(at) + words(page.markup()) + str(labels(review.scene(PHONE)))
            assert not re.search("keeps|best was|Ask the coach|, best", asked) and "ranking" not in review.panel()
            assert not any(piece.key.startswith("ring") for piece in review.scene(PHONE).pieces)
            best, made, gap = re.search(r"([\d.]+)%? − ([\d.]+)%? = ([\d.]+)%? more", page.retry()).groups()
            assert Fraction(best) - Fraction(made) == Fraction(gap) > 0 and gap in asked
            assert float(gap) == pytest.approx(review.step.cost * (1 if name == "shootout" else 100), abs=0.1)
            checked += 1
    assert checked


def test_points_passed_up_once_the_game_is_won_are_neither_a_cost_nor_bad_luck():
    def reviewed(fill):
        return page_of(new_match("shootout", {**OWN, "target": "20"}, ["r66", "f12", "r55", fill, "r11"]))

    page = reviewed("f1.2.3.4")
    assert "No mistakes" in page.text("moves") and "No choice cost anything" in page.report()
    figures = ledger(page)
    assert (figures["What choices cost"], figures["Not needed, once the game was won"]) == (0, -22.0)
    assert "the game was already safely won" in page.go(1)


def test_a_player_who_never_rolled_is_not_told_that_the_dice_were_unkind():
    page = page_of(new_match("shootout", {**OWN, "target": "2"}, ["r11", "f2", "r11"]))
    page.choose_seat(1)
    assert "over before this player’s first turn" in page.report() and "unkind" not in page.report()


def test_a_mistake_is_found_explained_and_put_right():
    page = page_of(plink())
    review = page.review
    assert "Stuck on 23 points" in page.markup()
    assert "Best choice in 1 of 2 decisions; 1 big miss." in page.text("verdict")
    assert "Roll 2 of 4. You rolled 9. Big miss. There was a much better fill than 4 + 5." in page.next_mistake()
    assert "The best choice adds 1.50% to the chance to win." in page.text("step")
    assert "Hole 9, empty" in labels(review.scene(PHONE)) and "Ask the coach" not in page.text("onward")
    assert "Filled 4 + 5; the best was 9. Chance to win: 2.51% − 1.01% = 1.50% more." in page.retry()
    assert "9 leaves hole" in review.panel() and "Hole 9, empty, best" in labels(review.scene(PHONE))
    page.retry()
    assert "best was" not in review.panel() and "Hole 9, empty" in labels(review.scene(PHONE))
    review.press("hole:11")
    assert "Hole 11 is more than the 9 you rolled." in review.panel()
    assert review.press("hole:4") == "4 so far. Pick 5 more."
    review.press("hole:5")
    assert "The same as in the game" in review.panel()
    said = review.press("hole:9")
    assert said.startswith("Best. You found it! Nothing beats that. 9: 2.51% to win.")
    assert "Result: lost 0%" in words(page.report())


def test_forced_and_stuck_rolls_say_so():
    page = page_of(plink())
    assert "Roll 3 of 4. You rolled 2. Filled 2, the only way." in page.go(2)
    assert "Stuck: no holes add up to 2." in page.step(1)
    assert page.review.coach_fields() == {"game": "plink", "holes": "12", "mine": "2,4,5,12", "roll": "2"}


def test_the_review_opens_on_the_first_roll_after_the_roll_off():
    match = by_bots("duel", holes="7")
    page = page_of(match)
    assert page.review.step_name() == f"Roll 1 of {match.state.rolls}"
    assert page.step(-1).startswith("The roll-off.")


@pytest.mark.parametrize("holes", [(2, 5), (5, 2)])
def test_after_a_wrong_try_the_next_starts_afresh_even_with_one_of_the_same_holes(holes):
    fields = {"holes": "6", "roll": "7"}
    attempt = DiceAttempt(DicePosition.read("plink", fields))
    for hole in (1, 2, 4, *holes):
        attempt.press(f"hole:{hole}")
    assert attempt.tried.holes == {2, 5}
    puzzle = DicePuzzle({"game": "plink", **fields})
    for hole in (1, 2, 4, *holes):
        said = puzzle.press(f"hole:{hole}")
    assert "2 + 5:" in said
