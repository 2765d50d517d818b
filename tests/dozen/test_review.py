"""The review of a game of dice: luck and skill, costs and accuracy."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalog import new_match
from game.dozen import hints, plink_win_chance, points_to_come, review

SETUPS = [
    ("plink", {}),
    ("plink", {"holes": "6", "onedie": "off"}),
    ("plink", {"holes": "6", "dice": "own"}),
    ("duel", {"holes": "6"}),
    ("duel", {"holes": "7", "first": "random", "dice": "own"}),
    ("shootout", {"holes": "6", "players": "3", "target": "60", "fair": "on", "dice": "own"}),
    ("shootout", {"holes": "6", "players": "12", "target": "40", "sweep": "on"}),
]


def accuracy(match, seat):
    return review.review(match).accuracy(seat)


def at_random(name, fields, seed):
    """A whole game, with hints and take-backs."""
    match, chance = new_match(name, {"seed": str(seed), **fields}), random.Random(seed)
    while match.result is None:
        match.play(chance.choice(list(match.game.legal(match.state))))
    return match


def plink(*actions, holes="12"):
    return new_match("plink", {"dice": "own", "holes": holes}, actions)


@pytest.mark.parametrize(("name", "fields"), SETUPS)
@settings(max_examples=25)
@given(seed=st.integers(0, 10**6))
def test_start_plus_luck_less_cost_is_the_result(name, fields, seed):
    match = at_random(name, fields, seed)
    found = review.review(match)
    assert sum(step.kind in ("fill", "stuck") for step in found.steps) == match.state.rolls
    for seat, score in enumerate(match.result.scores):
        start, luck, cost, gifts, waived, result = found.split(seat)
        assert result == (score if name == "shootout" else seat in match.result.winners)
        assert start + luck - cost + gifts - waived == pytest.approx(result, abs=1e-9)
        assert found.standings(seat)[-1] == pytest.approx(result, abs=1e-9)
        assert cost >= 0 and gifts >= 0 and waived >= 0
        assert (cost > 0) == any(decision.is_mistake for decision in found.decisions(seat))
        assert found.accuracy(seat) is None or 0 <= found.accuracy(seat) <= 100


@pytest.mark.parametrize(("name", "error"), [("plink", 1e-12), ("shootout", 1e-12), ("duel", 2e-5)])
def test_luck_averages_nothing_over_the_throws(name, error):
    fields = {"dice": "own", "holes": "7"} | ({} if name == "plink" else {"first": "1"})
    lucks = []
    for throw in (f"r{a}{b}" for a in range(1, 7) for b in range(1, 7)):
        match = new_match(name, fields, ["r66", "f1.2.4.5", throw])
        if match.state.phase == "fill":
            match.play(next(iter(match.game.legal(match.state))))
        lucks.append(review.review(match).steps[1].luck)
    assert max(lucks) > 0 and sum(lucks) / 36 == pytest.approx(0, abs=error)


def test_a_cost_is_the_gap_to_the_best_fill():
    step = review.review(plink("r45", "f4.5")).steps[0]
    board = set(range(1, 13))
    assert step.cost == pytest.approx(plink_win_chance(board - {9}) - plink_win_chance(board - {4, 5}))
    assert step.grade == "blunder"


def test_a_shoot_out_starts_from_the_mean_of_the_turns_played():
    match = at_random("shootout", {}, 3)
    assert review.review(match).start(1) == pytest.approx(len(match.state.scores[1]) * points_to_come(range(1, 13)))


def test_throwing_away_plinks_small_chance_scores_nothing():
    worst = hints.ranked(plink("r66").state)[-1]
    assert accuracy(plink("r66", "f" + worst.name.replace(" + ", ".")), 0) == 0
    assert accuracy(plink("r66", "f12"), 0) == 100


def test_forced_moves_are_left_out():
    assert accuracy(plink("r11", "f2", "r11"), 0) is None
    assert accuracy(plink("r45", "f4.5", "r11", "f2"), 0) == accuracy(plink("r45", "f4.5"), 0)


def test_choices_made_when_the_game_is_already_won_are_left_out():
    match = new_match("shootout", {"dice": "own", "first": "1", "target": "5"}, ["r66", "f1.2.3.6", "r11"])
    assert match.result and accuracy(match, 0) is None


def test_only_the_final_choice_counts():
    taken_back = review.review(plink("r11", "f2", "u", "u", "r66", "f1.2.3.6", "u", "h", "f12"))
    assert [(step.after.filled, step.cost, step.hinted) for step in taken_back.steps] == [({12}, 0, True)]


@pytest.mark.parametrize(("name", "fields"), [setup for setup in SETUPS if setup[1].get("dice") == "own"])
def test_taking_back_to_any_depth_leaves_no_trace(name, fields):
    for seed in range(10):
        match = at_random(name, fields, seed)
        stood = []
        for action in match.actions:
            if action == "u":
                stood.pop()
            elif action != "h":
                stood.append(action)
        depth = random.Random(seed).randrange(len(stood))
        twice = [*stood[:-1], *["u"] * depth, *stood[-1 - depth :]]
        plain, undone = (
            review.review(new_match(name, {"seed": str(seed), **fields}, moves)) for moves in (stood, twice)
        )
        assert plain.standings(0) == undone.standings(0) == review.review(match).standings(0)
        assert plain.decisions(0) == undone.decisions(0)


def test_the_choice_of_dice_is_a_decision():
    steps = review.review(plink("r33", "f6", "r23", "f5", "r22", "f4", "r66", holes="6")).steps
    assert [step.kind for step in steps[-2:]] == ["dice", "stuck"]
    assert steps[-2].cost > 0 and steps[-2].decision.kept == 0
