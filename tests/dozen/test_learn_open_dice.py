"""The stages of open dice: each needs its own kind of deduction, and none that comes later."""

import pytest

from game import catalog
from game.dozen.open_dice import dealing, reasoning
from game.dozen.open_dice.puzzle import solutions

STAGES = {stage.name: stage for stage in catalog.stages("plink")}
NEEDS = {"one-way": {"easy"}, "one-roll": {"medium"}, "dead-end": {"hard"}, "twelve-holes": {"medium"}}


def dealt(name, seed):
    stage = STAGES[name]
    fields = (stage.deal(seed, number) for number in range(stage.size))
    return [dealing.deal(each["seed"], int(each["holes"]), each["grade"]) for each in fields]


@pytest.mark.parametrize("name", NEEDS)
def test_a_run_needs_its_deduction_and_repeats_nothing(name):
    runs = [dealt(name, f"seed{number}") for number in range(25)]
    for run in runs:
        assert {reasoning.grade_of(puzzle) for puzzle in run} == NEEDS[name]
        assert len({(puzzle.empty, puzzle.rolls) for puzzle in run}) == len(run)
        assert all(len(list(solutions(puzzle.empty, puzzle.rolls))) == 1 for puzzle in run)
        assert all(len(puzzle.rolls) > 1 for puzzle in run)
    first, *others = zip(*runs, strict=True)
    assert len(set(first)) == 1
    assert all(len(set(puzzles)) > 1 for puzzles in others)
    assert reasoning.next_deduction(first[0]).grade == reasoning.grade_of(first[0])


def test_the_boards_grow_from_six_holes_to_twelve():
    assert {puzzle.size for name in NEEDS for puzzle in dealt(name, "any")} == set(range(6, 13))
