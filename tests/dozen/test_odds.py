"""Plink and Shoot Out's solver, against figures worked out apart from it and against a plain brute force."""

import csv
import subprocess
import sys
from fractions import Fraction
from functools import cache, partial
from itertools import combinations, product
from pathlib import Path

import pytest

import game.dozen
from game.dozen import odds, plink_win_chance, points_to_come

REFERENCE = list(csv.DictReader((Path(__file__).parent / "reference/plink.csv").read_text().splitlines()))


def subsets(holes):
    return [frozenset(some) for count in range(len(holes) + 1) for some in combinations(holes, count)]


@cache
def brute_force(holes, goal, one_die):
    if not holes:
        return Fraction(goal == "win")
    counts = (1, 2) if one_die and max(holes) <= 3 else (2,)
    return max(brute_force_rolling(holes, goal, one_die, count) for count in counts)


def brute_force_rolling(holes, goal, one_die, count):
    found = 0
    for dice in product(range(1, 7), repeat=count):
        fills = [fill for fill in subsets(holes) if sum(fill) == sum(dice)]
        gain = sum(dice) if goal == "points" else 0
        found += max((gain + brute_force(holes - fill, goal, one_die) for fill in fills), default=0)
    return Fraction(found, 6**count)


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["open"])
def test_the_reference_figures(row):
    holes = [int(hole) for hole in row["open"].split()]
    assert plink_win_chance(holes) == pytest.approx(float(row["win_chance"]), abs=1e-10)
    assert points_to_come(holes) == pytest.approx(float(row["points_to_come"]), abs=1e-8)


@pytest.mark.parametrize("one_die", [True, False])
@pytest.mark.parametrize("goal", ["win", "points"])
def test_brute_force_agrees_exactly(goal, one_die):
    for holes in subsets((1, 2, 3, 4, 5, 7, 12)):
        assert Fraction(odds.worth(holes, goal, one_die), odds.UNIT) == brute_force(holes, goal, one_die)


def test_perfect_plink_breaks_exact_ties_by_fewest_then_highest():
    ties = 0
    for holes, roll in product(subsets((1, 2, 3, 4, 5, 7, 8, 12)), range(1, 13)):
        fills = [fill for fill in subsets(holes) if sum(fill) == roll]
        chances = [brute_force(holes - fill, "win", True) for fill in fills]
        best = [fill for fill, chance in zip(fills, chances, strict=True) if chance == max(chances)]
        ties += len(best) > 1
        expected = max(best, key=lambda fill: (-len(fill), sorted(fill, reverse=True)), default=None)
        assert odds.best_plink_fill(holes, roll) == expected
    assert ties


def test_perfect_plink_rolls_one_die_only_where_it_is_better():
    for holes in subsets((1, 2, 3))[1:]:
        one, two = (brute_force_rolling(holes, "win", True, count) for count in (1, 2))
        assert odds.best_plink_dice(holes) == (1 if one > two else 2)
    assert odds.best_plink_dice({1, 4}) == 2


def test_the_ends_of_a_game():
    assert (plink_win_chance([]), points_to_come([])) == (1, 0)
    assert plink_win_chance([1], one_die=False) == 0


def test_holes_are_any_iterable():
    assert plink_win_chance(hole for hole in (3, 1)) == plink_win_chance({1, 3}) == 2 / 9


@pytest.mark.parametrize("solve", [plink_win_chance, points_to_come])
@pytest.mark.parametrize(("holes", "named"), [([1, 13], "13"), ([0], "0"), ([2.5], "2.5"), ("12", "'1'"), (7, "7")])
def test_bad_holes_are_named(solve, holes, named):
    with pytest.raises(ValueError, match=named):
        solve(holes)


@pytest.mark.parametrize("solve", [plink_win_chance, points_to_come, partial(odds.best_plink_fill, roll=1)])
@pytest.mark.parametrize("one_die", ["off", "", None, 2, [False]])
def test_one_die_is_true_or_false_and_nothing_else(solve, one_die):
    with pytest.raises(ValueError, match="one_die is True or False"):
        solve([1], one_die=one_die)


def test_only_the_public_names_are_exported():
    assert all(callable(getattr(game.dozen, name)) and name in dir(game.dozen) for name in game.dozen.__all__)
    assert not hasattr(game.dozen, "worth")


def test_opening_a_game_imports_no_solver_and_solving_needs_only_the_standard_library():
    script = """
import sys, game.catalog
for name in game.catalog.GAMES: game.catalog.new_match(name, {})
assert not [name for name in sys.modules if name.endswith(("odds", "solver"))]
print(game.dozen.duel_win_chance([], []) > 0.5, game.twelve.totals("6S 6C"))
"""
    root = Path(game.__file__).parent.parent
    done = subprocess.run([sys.executable, "-S", "-E", "-c", script], cwd=root, capture_output=True, text=True)
    assert done.stdout == "True [12, 36]\n", done.stderr
