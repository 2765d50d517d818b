"""The Duel's win chances, read from the tables that tools/duel_tables.py makes. docs/solvers.md gives the format.

A table is never decoded as a whole: a look-up adds up at most 128 of its differences, so the first hint is quick.
"""

import sys
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from game.dozen.board import SIZES, Holes, read_holes
from game.table.errors import TableError

OPPONENT, EMPTY, ROLLER = range(3)  # A hole's digit in a position's number.
SCALE = 65535
PLAIN = 5  # The table is differenced along every hole above this one.
BIAS = 128
ERROR = 1 / SCALE  # Two chances that differ by no more than this can't be told apart.


class MissingTable(TableError):
    """The table for a board is not there, or is damaged."""


def duel_win_chance(roller: Iterable[int], opponent: Iterable[int], *, board_size: int = 12) -> float:
    """The chance that the player about to roll wins, when both play perfectly. Each side is the holes that it holds.

    >>> round(duel_win_chance([], []), 4)
    0.5036
    """
    if isinstance(board_size, bool) or not hasattr(board_size, "__index__") or board_size not in SIZES:
        raise TableError(f"There is no board of {board_size!r} holes: a board has {SIZES[0]} to {SIZES[-1]}.")
    size = int(board_size)
    mine, theirs = read_holes(roller, size), read_holes(opponent, size)
    if shared := sorted(mine & theirs):
        raise TableError(f"Both sides hold {' and '.join(f'hole {hole}' for hole in shared)}: a hole takes one marble.")
    return chance(mine, theirs, size)


def chance(roller: Holes, opponent: Holes, size: int) -> float:
    """`duel_win_chance`, for values that are already known to be sound."""
    table, weight = _differences(size), weights(size)
    steps = [(hole, weight[hole]) for hole in roller] + [(hole, -weight[hole]) for hole in opponent]
    places = [len(table) // 2 + sum([step for hole, step in steps if hole <= PLAIN])]
    for hole, step in steps:
        if hole > PLAIN:
            places += [place + step for place in places]
    return (sum(map(table.__getitem__, places)) - BIAS * len(places)) % 65536 / SCALE


@cache
def weights(size: int) -> dict[int, int]:
    """What each hole's digit counts for in a position's number."""
    return {hole: 3 ** (hole - 1) for hole in range(1, size + 1)}


def table_file(size: int) -> Path:
    return Path(__file__).parent / "tables" / f"duel-{size}.bin"


@cache
def _differences(size: int) -> Sequence[int]:
    """A table's 16-bit numbers, put together from its two byte planes."""
    import zlib

    try:
        data = zlib.decompress(table_file(size).read_bytes())
    except OSError:
        raise MissingTable(f"The table of odds for the {size}-hole Duel could not be loaded.") from None
    except zlib.error:
        data = b""
    if len(data) != 2 * 3**size:
        raise MissingTable(f"The table of odds for the {size}-hole Duel is damaged.")
    words, low = bytearray(len(data)), int(sys.byteorder == "big")
    words[low::2], words[1 - low :: 2] = data[: 3**size], data[3**size :]
    return memoryview(words).cast("H")
