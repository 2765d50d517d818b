"""Every dice stage is played in every possible way, by the games' own rules, over many seeds."""

from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from game import catalog
from game.dozen import turns
from game.dozen.exercise import Exercise
from game.dozen.odds import playable_throws

GAMES = ("plink", "duel", "shootout")
STAGES = {
    stage.name: (game, stage)
    for game in GAMES
    for stage in catalog.stages(game)
    if stage.deal and "kinds" in stage.deal("", 0)
}
SEEDS = [f"seed{number}" for number in range(30)]
# The ideas that each stage may need. The last is its own.
IDEAS = {
    "fill": ["add two", "win"],
    "add-up": ["win", "add three", "add two"],
    "stuck": ["add two", "stuck"],
    "one-die": ["add two", "win", "one die"],
    "knock-out": ["add two", "win", "knock out"],
    "score": ["add two", "stuck", "score"],
    "high-first": ["add two", "add three", "highest"],
    "look-ahead": ["add two", "add three", "highest", "not the highest"],
}


def ways_through(exercise, ideas=frozenset()):
    """For each way of playing an exercise to its end, the ideas that the player could not do without."""
    if not exercise.kinds:
        yield ideas
        return
    game = catalog.find(exercise.position.game)
    before = exercise.position.rolled(0)
    if not exercise.position.roll:
        exercise = exercise.rolled()
    roll = exercise.position.roll
    dice = exercise.position.state.dice
    if before.may_roll_one:
        assert before.answers[0].dice == 1, "The stage teaches one die, so one die must be the better choice."
        ideas |= {"one die"}
        dice = (roll,)
    state = game.apply(before.state, turns.roll_action(dice))
    if state.stuck:
        assert len(exercise.kinds) == 1
        if before.game == "shootout":
            assert exercise.scores_to_choose_from.count(state.totals[0]) == 1
            ideas |= {"score"}
        yield ideas | {"stuck"}
        return
    ideas |= {1: set(), 2: {"add two"}, 3: {"add three"}}[min(map(len, state.fills))]
    if all(fill & before.theirs for fill in state.fills):
        ideas |= {"knock out"}
    if exercise.is_a_choice:
        best, other = exercise.position.answers
        assert exercise.right_fills == [best.holes] and other.value <= 0.9 * best.value
        assert playable_throws(before.available - best.holes) > playable_throws(before.available - other.holes)
        ideas |= {"highest" if max(best.holes) > max(other.holes) else "not the highest"}
    for fill in exercise.right_fills:
        won = game.apply(state, turns.fill_action(fill)).winners == (0,)
        yield from ways_through(exercise.after(fill), ideas | {"win"} if won else ideas)


def dealt(stage, seed):
    return [Exercise.read(stage.deal(seed, number)) for number in range(stage.size)]


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_needs_its_idea_and_no_later_one(name):
    game, stage = STAGES[name]
    # These puzzles are there for contrast: the roll can be made, one die is not allowed, it takes three holes,
    # or the highest hole is right after all.
    contrast = {"stuck": 1, "one-die": 2, "add-up": 4, "look-ahead": 2}.get(name)
    for seed in SEEDS:
        for number, exercise in enumerate(dealt(stage, seed)):
            ways = list(ways_through(exercise))
            assert ways
            assert exercise.position.game == game
            for ideas in ways:
                assert ideas <= set(IDEAS[name]), exercise
                assert (IDEAS[name][-1] in ideas) == (number != contrast), exercise


@pytest.mark.parametrize("name", STAGES)
def test_the_first_puzzle_is_fixed_and_the_others_are_fresh(name):
    _game, stage = STAGES[name]
    runs = [[exercise.position for exercise in dealt(stage, seed)] for seed in SEEDS]
    first, *others = zip(*runs, strict=True)
    assert len(set(first)) == 1
    assert all(len(set(positions)) > 1 for positions in others)
    assert dealt(stage, "again") == dealt(stage, "again")


def test_the_first_stage_is_won_with_one_tap_and_ends_on_a_whole_board():
    exercises = dealt(catalog.stages("plink")[0], "any")
    assert exercises[0].position.available == {exercises[0].position.roll}
    assert not exercises[-1].position.mine


def test_an_instruction_has_twelve_words_at_most_in_both_languages():
    with (Path(__file__).parents[2] / "locales/es.po").open("rb") as file:
        spanish = read_po(file)
    for stage in (stage for game in GAMES for stage in catalog.stages(game)):
        assert len(stage.instruction.split()) <= 12
        assert 0 < len(spanish[stage.instruction].string.split()) <= 12
