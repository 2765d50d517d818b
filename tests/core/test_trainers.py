"""The puzzles that each trainer makes."""

import pytest

from bench.learners import practise
from game import catalog
from game.core.chance import Stream
from game.core.practice import FACTS
from game.dozen.board import legal_fills
from game.dozen.position import DicePosition
from game.dozen.reasons import is_clear
from game.twelve import plays
from game.twelve.skills import lowest_level, skills_of

TRAINERS = catalog.trainers()


def made(subject, difficulty, count=12, **focus):
    return [TRAINERS[subject].make(Stream(f"s{k}", "test"), difficulty, focus) for k in range(count)]


@pytest.mark.parametrize("subject", TRAINERS)
def test_puzzles_follow_the_difficulty_asked_for_and_are_known_by_their_address(subject):
    easy, middling, hard = (made(subject, difficulty) for difficulty in (550, 950, 1400))
    means = [sum(task.difficulty for task in tasks) / len(tasks) for tasks in (easy, middling, hard)]
    assert means == pytest.approx([550, 950, 1400], abs=120)
    assert all(TRAINERS[subject].task(task.fields) == task for task in easy + middling + hard)


def test_every_skill_and_fact_can_be_practised_from_its_first_level():
    for skill in [*TRAINERS["cards"].skills, *FACTS]:
        for focus in ({}, {"level": str(lowest_level(skill))}):
            assert skill in made("cards", 400, 1, skill=skill, **focus)[0].skills
    for skill in TRAINERS["dice"].skills:
        assert made("dice", 400, 1, skill=skill)[0].skills == (skill,)


def test_every_dice_puzzle_is_a_real_decision_and_many_defeat_the_rule_of_thumb():
    losses = []
    for task in made("dice", 700) + made("dice", 1000) + made("dice", 1300):
        position = DicePosition.read("plink", task.fields)
        best = position.answers[0].value
        assert position.answers[-1].value <= 0.9 * best
        losses.append(1 - position.answer(legal_fills(position.available, position.roll)[0]).value / best)
    assert all(loss == 0 or loss >= 0.1 for loss in losses)
    assert 1 / 3 < sum(map(bool, losses)) / len(losses) < 1


@pytest.mark.parametrize(
    ("play", "skills"),
    [
        ("5S+7C", "add"),
        ("10S+8S+6D", "add subtract"),
        ("9H*4D", "times reds 4x9"),
        ("6D*10H+6S*KC", "add times reds products 6x10"),
        ("AS!*2C+AH", "subtract times aces 2x11"),
        ("AS*2C+10S", "add times aces"),
    ],
)
def test_a_play_is_tagged_with_what_it_needs(play, skills):
    assert " ".join(skills_of(plays.decode(play))) == skills


def test_a_sprints_seed_gives_the_same_hands_for_ever():
    hands = [TRAINERS["cards"].sprint_task("twelve", number).fields["hand"] for number in (0, 8, 20)]
    assert hands == ["4C,6C,7C,6S,3S", "9S,5C,4C,7S,5H", "AH,AC,10H,QD,6D"]


def test_the_hardest_dice_puzzles_mostly_have_a_close_second_and_are_still_fair():
    positions = [DicePosition.read("plink", task.fields) for task in made("dice", 2000, 20)]
    assert all(map(is_clear, positions))
    assert sum(each.answers[1].value > 0.75 * each.answers[0].value for each in positions) >= 13


@pytest.mark.parametrize("subject", TRAINERS)
@pytest.mark.parametrize("slip", [0.08, 0.02])
def test_a_learner_gets_about_three_in_four(subject, slip):
    marks = [mark for seed in "abcd" for mark in practise(TRAINERS[subject], slip, seed)[30:]]
    assert 0.6 < sum(marks) / len(marks) < 0.9
