"""How a seed becomes an open-dice puzzle. A seed means the same puzzle for ever, so none of this may change.

A *layout* fills up to four holes beforehand and shares the rest among rolls. The layouts of a board are numbered. A
*run* visits every number once, in an order that its name decides, and deals the layouts that are puzzles. A puzzle has
one solution and so one layout, which is why a run repeats none. docs/contributors/open-dice.md has the details.
"""

from functools import cache, lru_cache
from itertools import islice
from math import gcd

from game.core.chance import Stream
from game.core.errors import BadOption
from game.core.messages import _, ngettext
from game.core.options import whole_number
from game.dozen.board import Holes, all_holes
from game.dozen.open_dice.puzzle import Puzzle, fills_topped_by, solutions, solved_by
from game.dozen.open_dice.reasoning import grade_of

GRADES = ("easy", "medium", "hard")
ANY = "any"

_MOST_FILLED = 4
_FEWEST_EMPTY = 4
_FEWEST_OFFERED_ROLLS = 3  # With fewer, there is little to work out.
_LONGEST_NAME = 55  # Of a run. This leaves room in a seed for a place.
# By size: how many puzzles there are of each of the `GRADES`.
_COUNTS = {
    6: (119, 11, 0),
    7: (439, 60, 7),
    8: (1348, 314, 67),
    9: (3241, 1246, 335),
    10: (6537, 4055, 985),
    11: (11314, 9720, 2427),
    12: (17676, 17328, 4585),
}


def how_many(size: int, grade: str = ANY) -> int:
    """How many different puzzles there are."""
    return sum(_COUNTS[size]) if grade == ANY else _COUNTS[size][GRADES.index(grade)]


@lru_cache(maxsize=64)
def deal(seed: str, size: int, grade: str = ANY) -> Puzzle:
    """The puzzle that a seed means. Raises BadOption if the board has none of that grade."""
    return _find(seed, size, grade)[0]


def next_seed(seed: str, size: int, grade: str = ANY) -> str:
    """The seed of the next puzzle in the same run. A run begins again only when it has dealt every puzzle."""
    return _find(seed, size, grade)[1]


def offered_seed(seed: str, size: int, grade: str = ANY) -> str:
    """The first seed of a run, from this one on, whose puzzle has three rolls or more. This one if there is none."""
    tried = seed
    for _puzzle in range(how_many(size, grade)):
        if len(deal(tried, size, grade).rolls) >= _FEWEST_OFFERED_ROLLS:
            return tried
        tried = next_seed(tried, size, grade)
    return seed


def run_seeds(seed: str, size: int, grade: str, count: int) -> list[str]:
    """The seeds of `count` different puzzles, beginning with this seed. Raises BadOption if there are fewer."""
    most = how_many(size, grade)
    if 0 < most < count:
        raise BadOption(
            ngettext(
                "There is only {n} such puzzle on {size} holes, not {count}. Ask for fewer, or for more holes.",
                "There are only {n} such puzzles on {size} holes, not {count}. Ask for fewer, or for more holes.",
                most,
                size=size,
                count=count,
            )
        )
    seeds = []
    for _number in range(count):
        seeds.append(seed)
        seed = next_seed(seed, size, grade)
    return seeds


@lru_cache(maxsize=64)
def _find(seed: str, size: int, grade: str) -> tuple[Puzzle, str]:
    """The first puzzle at or after a seed's place in its run, and the seed of the place after that."""
    if not how_many(size, grade):
        raise BadOption(_("No puzzle on {size} holes is that hard. Choose more holes, or an easier puzzle.", size=size))
    name, start = _name_and_place(seed)
    total = _layouts(all_holes(size), _MOST_FILLED)
    stream = Stream(name, "open")
    first = stream.below(total)
    stride = stream.below(total)
    while gcd(stride, total) != 1:
        stride = stream.below(total)
    place = start
    while True:
        puzzle = _puzzle_at(size, (first + place * stride) % total)
        place += 1
        if puzzle and (grade == ANY or grade_of(puzzle) == grade):
            return puzzle, f"{name}--{place % total}"


def _name_and_place(seed: str) -> tuple[str, int]:
    """``abc--17`` is place 17 of the run ``abc``. Any other seed is place 0 of its own run."""
    name, _hyphens, digits = seed.rpartition("--")
    place = whole_number(digits)
    return (name[:_LONGEST_NAME], place) if name and place is not None else (seed[:_LONGEST_NAME], 0)


def _puzzle_at(size: int, number: int) -> Puzzle | None:
    """The puzzle that a layout solves, unless it has another solution or too little to work out."""
    fills = _layout(size, number)
    empty = sum(map(len, fills))
    if empty < _FEWEST_EMPTY or len(fills) > empty - 2:
        return None
    puzzle = solved_by(size, fills)
    return puzzle if len(list(islice(solutions(puzzle.empty, puzzle.rolls), 2))) == 1 else None


def _layout(size: int, number: int) -> list[Holes]:
    """The fills of the layout with this number."""
    holes = all_holes(size)
    spare = _MOST_FILLED
    fills = []
    while holes:
        for count, fill, rest in _branches(holes, spare):
            if number < count:
                if fill:
                    fills.append(fill)
                else:
                    spare -= 1
                holes = rest
                break
            number -= count
    return fills


def _layouts(holes: Holes, spare: int) -> int:
    """How many layouts these holes have, if up to `spare` of them may be filled beforehand."""
    return sum([branch[0] for branch in _branches(holes, spare)]) if holes else 1


@cache
def _branches(holes: Holes, spare: int) -> list[tuple[int, Holes | None, Holes]]:
    """What can become of the highest hole: how many layouts follow, its fill, and the holes that are left.

    The last has no fill: the hole is filled beforehand.
    """
    top = max(holes)
    found: list[tuple[int, Holes | None, Holes]] = [
        (_layouts(rest := holes - fill, spare), fill, rest) for _roll, fill in fills_topped_by(top) if fill <= holes
    ]
    if spare:
        found.append((_layouts(holes - {top}, spare - 1), None, holes - {top}))
    return found
