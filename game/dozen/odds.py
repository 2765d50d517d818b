"""Plink and a Shoot Out turn, solved exactly.

A turn has at most twelve rolls, so every value is a whole number of 1/36¹². Working in those units makes equal
choices exactly equal, on every machine. Inside this module a set of holes is a mask, with hole 1 as its lowest bit.
"""

from collections.abc import Iterable
from functools import cache
from operator import mul
from typing import Literal

from game.core.errors import TableError, quoted
from game.core.messages import _
from game.dozen.board import ONE_DIE_HOLES, Holes, legal_fills, read_holes, sets_making

Goal = Literal["win", "points"]

UNIT: int = 36**12
WAYS = {  # In how many of 36 throws one die, or two, make each roll.
    1: dict.fromkeys(range(1, 7), 6),
    2: {roll: 6 - abs(roll - 7) for roll in range(2, 13)},
}
_WAYS_BY_ROLL = {dice: [ways.get(roll, 0) for roll in range(13)] for dice, ways in WAYS.items()}
_PENALTY = {"win": 0, "points": UNIT}  # For each point left open.


def plink_win_chance(open_holes: Iterable[int], *, one_die: bool = True) -> float:
    """The chance that perfect play fills all the open holes, before the roll.

    >>> round(1 / plink_win_chance(range(1, 13)))
    224
    """
    return worth(read_holes(open_holes), "win", _read_one_die(one_die)) / UNIT


def points_to_come(open_holes: Iterable[int], *, one_die: bool = True) -> float:
    """The most that the rest of a Shoot Out turn yields on average, before the roll.

    >>> points_to_come([3])
    0.5
    """
    return worth(read_holes(open_holes), "points", _read_one_die(one_die)) / UNIT


def best_plink_fill(open_holes: Iterable[int], roll: int, *, one_die: bool = True) -> Holes | None:
    """The perfect fill, or None when stuck. Of exactly equal fills: the fewest holes, then the highest."""
    holes = frozenset(open_holes)
    one_die = _read_one_die(one_die)
    return max(legal_fills(holes, roll), key=lambda fill: worth(holes - fill, "win", one_die), default=None)


def best_plink_dice(open_holes: Iterable[int]) -> int:
    """How many dice perfect play rolls: one only where that is allowed and strictly better."""
    holes = frozenset(open_holes)
    return 1 if holes <= ONE_DIE_HOLES and worth_rolling(holes, "win", 1) > worth_rolling(holes, "win", 2) else 2


def worth(open_holes: Holes, goal: Goal, one_die: bool) -> int:
    """The win chance, or the points to come, in `UNIT`s."""
    mask = _mask(open_holes)
    return _table(mask.bit_length(), goal, one_die)[mask] + _PENALTY[goal] * sum(open_holes)


def worth_rolling(open_holes: Holes, goal: Goal, dice: int) -> int:
    """`worth` for a player who has the choice of dice, and has made it for this roll."""
    mask = _mask(open_holes)
    size = mask.bit_length()
    at_stake = _PENALTY[goal] * sum(open_holes)
    return _mean(mask, _moves(size)[mask], _table(size, goal, True), -at_stake, dice) + at_stake


def playable_throws(available: Holes, dice: int = 2) -> int:
    """How many of the 36 throws have a fill."""
    return sum(ways for roll, ways in WAYS[dice].items() if legal_fills(available, roll))


def share_beaten(score: int, size: int, one_die: bool) -> float:
    """The share of perfectly played games of Plink that end on less than `score`."""
    return sum(final_scores(size, one_die)[:score]) / UNIT


@cache
def final_scores(size: int, one_die: bool) -> list[int]:
    """For each score from 0 up, the chance in `UNIT`s that perfect play for the win ends on it.

    Equal choices are settled as in `best_plink_fill` and `best_plink_dice`.
    """
    table = _table(size, "win", one_die)
    sums = _sums(size)
    fills = {roll: list(map(_mask, sets_making(roll, size))) for roll in range(1, 13)}
    scores = [0] * (sums[-1] + 1)
    reached = [0] * (len(table) - 1) + [UNIT]
    for mask in reversed(range(len(table))):
        if not (mask and reached[mask]):
            continue
        low = frozenset(hole for hole in ONE_DIE_HOLES if mask >> hole - 1 & 1)
        dice = best_plink_dice(low) if one_die and mask == _mask(low) else 2
        for roll, ways in WAYS[dice].items():
            share = reached[mask] * ways // 36
            if left := [mask ^ fill for fill in fills[roll] if fill & mask == fill]:
                reached[max(left, key=table.__getitem__)] += share
            else:
                scores[sums[-1] - sums[mask]] += share
    scores[-1] = reached[0]
    return scores


def _read_one_die(one_die: object) -> bool:
    """Check the `one_die` argument. Testing its truth would not do, since the text "off" is true."""
    if one_die not in (True, False):
        raise TableError(_("{name} is True or False, not {value}.", name="one_die", value=quoted(repr(one_die))))
    return bool(one_die)


def _mask(holes: Holes) -> int:
    return sum(1 << hole for hole in holes) >> 1


@cache
def _moves(size: int) -> list[list[tuple[int, int]]]:
    """For each mask on a board of `size` holes, every (roll, fill) that fits in it."""
    if size == 0:
        return [[]]
    smaller = _moves(size - 1)
    top = 1 << size - 1
    with_top = [(roll, _mask(fill)) for roll in range(1, 13) for fill in sets_making(roll) if max(fill) == size]
    return smaller + [
        moves + [(roll, fill) for roll, fill in with_top if fill & ~mask == top] for mask, moves in enumerate(smaller)
    ]


@cache
def _sums(size: int) -> list[int]:
    """What the holes of each mask add up to."""
    return [*_sums(size - 1), *(total + size for total in _sums(size - 1))] if size else [0]


@cache
def _table(size: int, goal: Goal, one_die: bool) -> list[int]:
    """For each mask, the mean *ending*: 1 for a win or, for points, minus the holes that are left open.

    A fill always leaves a smaller mask, so one pass upwards does it.
    """
    if size == 0:
        return [UNIT if goal == "win" else 0]
    table = list(_table(size - 1, goal, one_die))
    moves = _moves(size)
    sums = _sums(size)
    may_roll_one = one_die and size <= len(ONE_DIE_HOLES)
    penalty = _PENALTY[goal]
    for mask in range(len(table), 1 << size):
        facing = mask, moves[mask], table, -penalty * sums[mask]
        table.append(max(_mean(*facing, 1), _mean(*facing, 2)) if may_roll_one else _mean(*facing, 2))
    return table


def _mean(mask: int, moves: list[tuple[int, int]], table: list[int], stuck: int, dice: int) -> int:
    """The mean ending over the throws, each with its best fill. No fill ends worse than being stuck."""
    best = [stuck] * 13
    for roll, fill in moves:
        if (ending := table[mask ^ fill]) > best[roll]:
            best[roll] = ending
    mean: int = sum(map(mul, _WAYS_BY_ROLL[dice], best)) // 36
    return mean
