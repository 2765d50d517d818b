"""The Duel's tables, against reference figures, the game's own recurrence and a plain value iteration."""

import csv
import random
import zlib
from itertools import combinations, product
from pathlib import Path

import numpy as np
import pytest

from game.catalog import new_match
from game.dozen import duel_odds, duel_win_chance, turns
from game.dozen.board import SIZES
from tools import duel_tables

REFERENCE = list(csv.DictReader((Path(__file__).parent / "reference/duel.csv").read_text().splitlines()))
THROWS = list(product(range(1, 7), repeat=2))


def sides(digits):
    return tuple(frozenset(hole for hole, digit in enumerate(digits, 1) if digit == own) for own in (2, 0))


def decoded(size):
    """A whole table, read as docs/contributors/solvers.md says."""
    low, high = np.frombuffer(zlib.decompress(duel_odds.table_file(size).read_bytes()), np.uint8).reshape(2, -1)
    table = low + 256 * high.astype(np.int64) - 128
    for hole in range(6, size + 1):
        by_digit = table.reshape(-1, 3, 3 ** (hole - 1))
        by_digit[:, [0, 2]] += by_digit[:, [1]]
    return table % 65536 / 65535


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: f"{row['holes']}:{row['roller']}")
def test_the_reference_figures(row):
    roller, opponent = (map(int, row[side].split()) for side in ("roller", "opponent"))
    chance = duel_win_chance(roller, opponent, board_size=int(row["holes"]))
    assert chance == pytest.approx(float(row["roller_win_chance"]), abs=1e-5)


@pytest.mark.parametrize("size", SIZES)
def test_every_position_obeys_the_recurrence(size):
    table = decoded(size)
    assert np.abs(duel_tables.sweep(table, duel_tables.layers(size)) - table).max() < 2e-5


@pytest.mark.parametrize("size", SIZES)
def test_look_ups_obey_the_rules_as_the_game_plays_them(size):
    match = new_match("duel", {"holes": str(size), "dice": "own", "first": "1"})
    apply, chance, table = match.game.apply, random.Random(size), decoded(size)

    def worth(state):
        if state.phase == "fill":
            return max(worth(apply(state, turns.fill_action(fill))) for fill in state.fills)
        if state.phase == "over":
            return 1
        value = duel_win_chance(state.held[state.seat], state.held[1 - state.seat], board_size=size)
        return 1 - value if state.seat else value

    for _ in range(60):
        digits = chance.choices((0, 1, 2), (3, 1, 3), k=size)
        state = match.state._replace(held=sides(digits))
        assert worth(state) == table[sum(digit * 3**place for place, digit in enumerate(digits))]
        if size not in map(len, state.held):
            mean = sum(worth(apply(state, turns.roll_action(dice))) for dice in THROWS) / 36
            assert worth(state) == pytest.approx(mean, abs=2e-5)


def test_a_plain_value_iteration_agrees_on_six_holes():
    board = frozenset(range(1, 7))
    fills = [frozenset(fill) for count in range(1, 5) for fill in combinations(board, count)]
    values = {sides(digits): 0.5 for digits in product(range(3), repeat=6)}
    values[board, frozenset()], values[frozenset(), board] = 1, 0
    moves = {
        (own, other): [[(own | f, other - f) for f in fills if sum(f) == roll and not f & own] for roll in range(2, 13)]
        for own, other in values
        if board not in (own, other)
    }
    for _ in range(120):
        for (own, other), by_roll in moves.items():
            best = [max(map(values.get, afters), default=1 - values[other, own]) for afters in by_roll]
            values[own, other] = sum((6 - abs(at - 5)) * value for at, value in enumerate(best)) / 36
    assert max(abs(duel_win_chance(*held, board_size=6) - value) for held, value in values.items()) < 1e-5


@pytest.mark.parametrize("size", [6, 7, 8, 9])
def test_the_script_makes_the_stored_tables(size):
    made = duel_tables.pack(duel_tables.solve(size), size)
    assert zlib.decompress(made) == zlib.decompress(duel_odds.table_file(size).read_bytes())


def test_all_the_tables_fit_in_500_kb():
    assert sum(duel_odds.table_file(size).stat().st_size for size in SIZES) <= 500_000


@pytest.mark.parametrize(
    ("roller", "opponent", "size", "named"),
    [
        ([13], [], 12, "hole 13"),
        ([], [10], 9, "hole 10"),
        ([1, 4], [4, 5], 12, "Both sides hold hole 4"),
        ([], [], 5, "board of 5"),
        ([], [], 9.0, "board of 9.0"),
        ([], None, 12, "None"),
    ],
)
def test_bad_input_is_named(roller, opponent, size, named):
    with pytest.raises(ValueError, match=named):
        duel_win_chance(roller, opponent, board_size=size)


def test_a_missing_or_damaged_table_is_named_and_can_arrive_later(table_file):
    whole = (Path(duel_odds.__file__).parent / "tables/duel-7.bin").read_bytes()
    with pytest.raises(duel_odds.MissingTable, match="7-hole Duel could not be loaded"):
        duel_win_chance([], [], board_size=7)
    for damaged in (whole[:-9], b"<html>", zlib.compress(b"short")):
        table_file.write_bytes(damaged)
        with pytest.raises(duel_odds.MissingTable, match="damaged"):
            duel_win_chance([], [], board_size=7)
    table_file.write_bytes(whole)
    assert duel_win_chance([], [], board_size=7) == pytest.approx(0.52688, abs=2e-5)
