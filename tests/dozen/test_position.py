"""A board and a roll as a value: its address, its answers and its judge."""

import pytest

from game.catalog import new_match
from game.core.errors import IllegalAction
from game.core.position import is_best
from game.dozen import bots
from game.dozen.position import DicePosition


@pytest.mark.parametrize(
    ("name", "fields"), [("plink", {}), ("plink", {"onedie": "off"}), ("duel", {}), ("shootout", {"target": "80"})]
)
def test_every_position_of_a_game_is_found_again_at_its_address(name, fields):
    for seed in range(10):
        match = new_match(name, {"seed": str(seed), "holes": "6", **fields})
        while match.result is None:
            position = DicePosition.of(match.state)
            assert DicePosition.read(name, position.fields) == position == DicePosition.of(position.state)
            assert {choice.holes for choice in position.answers if choice.holes} == set(match.state.fills)
            match.play(bots.choose(match.state, 2))


def test_the_judge_sets_an_answer_between_the_best_and_the_worst():
    position = DicePosition.read("plink", {"roll": "9"})
    best, *_others, worst = position.answers
    assert position.judge(best) == (best.value, best.value, worst.value, "best")
    assert position.judge(worst) == (best.value, worst.value, worst.value, "blunder")
    assert is_best(position, best) and not is_best(position, position.answer(frozenset({4, 5})))
    with pytest.raises(IllegalAction):
        position.answer(frozenset({4, 6}))


def test_a_forced_fill_is_no_decision():
    position = DicePosition.read("plink", {"roll": "2"})
    assert [position.judge(choice) for choice in position.answers] == [None]
