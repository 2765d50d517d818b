"""An exercise is a puzzle of Learn: a board, and a few rolls on it.

Only the kind of each roll is settled in advance. The roll itself is chosen when it is made, so the exercise can be
finished whichever fills the player picks.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.core.chance import Stream
from game.dozen.board import ONE_DIE_HOLES, Holes, all_holes, legal_fills
from game.dozen.position import DicePosition
from game.dozen.reasons import is_clear, stuck_rolls, what_to_count


def fills_of(position: DicePosition) -> list[Holes]:
    """Fewest holes first. There are none before the roll."""
    return legal_fills(position.available, position.roll) if position.roll else []


def _fewest_holes(position: DicePosition) -> int:
    return min(map(len, fills_of(position)), default=0)


def _is_a_choice(position: DicePosition, *, highest_wins: bool) -> bool:
    """Whether there are two fills, of which the better is stuck next on fewer totals, and on fewer rolls in 36."""
    fills = fills_of(position)
    if len(fills) != 2 or any(position.after(fill).available <= ONE_DIE_HOLES for fill in fills):
        return False
    better, worse = fills if highest_wins else fills[::-1]
    return (
        max(fills[0]) > max(fills[1])
        and what_to_count(position, better, worse) == "stuck"
        and len(stuck_rolls(position.after(better))) < len(stuck_rolls(position.after(worse)))
        and position.answers[0].holes == better
        and is_clear(position)
    )


# The kinds of roll at which only the better fill is right.
_CHOICES: dict[str, Callable[[DicePosition], bool]] = {
    "high": lambda position: _is_a_choice(position, highest_wins=True),
    "low": lambda position: _is_a_choice(position, highest_wins=False),
}
# The kinds of roll, each with the test that a rolled position must pass.
_KINDS: dict[str, Callable[[DicePosition], bool]] = {
    "one": lambda position: _fewest_holes(position) == 1,
    "two": lambda position: _fewest_holes(position) == 2,
    "three": lambda position: _fewest_holes(position) == 3,
    "easy": lambda position: _fewest_holes(position) in (1, 2),
    "last": lambda position: position.roll == sum(position.available) and len(position.available) <= 2,
    "stuck": lambda position: not fills_of(position) and position.roll < sum(position.available),
    "knock": lambda position: (
        _fewest_holes(position) in (1, 2) and all(fill & position.theirs for fill in fills_of(position))
    ),
    **_CHOICES,
}


class Exercise(NamedTuple):
    position: DicePosition
    kinds: tuple[str, ...]  # Of the rolls still to be played. If the position has a roll, its kind is the first.
    seed: str = "first"

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> "Exercise":
        return cls(DicePosition.read(fields["game"], fields), tuple(fields["kinds"].split(",")), fields["seed"])

    @property
    def fields(self) -> dict[str, str]:
        return {**self.position.fields, "kinds": ",".join(self.kinds), "seed": self.seed}

    @property
    def is_a_choice(self) -> bool:
        """Whether only one of the roll's fills is right."""
        return bool(self.kinds) and self.kinds[0] in _CHOICES

    @property
    def right_fills(self) -> list[Holes]:
        return [self.position.answers[0].holes] if self.is_a_choice else fills_of(self.position)

    def rolled(self) -> "Exercise":
        chance = Stream(self.seed, f"roll{len(self.kinds)}")
        return self._replace(position=self.position.rolled(chance.choice(_rolls(self.position, self.kinds))))

    def after(self, fill: Holes) -> "Exercise":
        return Exercise(self.position.after(fill), self.kinds[1:], self.seed)

    @property
    def scores_to_choose_from(self) -> list[int]:
        """The score of the filled holes, and two numbers near it, in order."""
        score = sum(self.position.mine)
        near = [number for number in range(max(1, score - 4), score + 5) if number != score]
        return sorted([score, *Stream(self.seed, "scores").shuffled(near)[:2]])


@lru_cache(maxsize=256)
def _rolls(position: DicePosition, kinds: tuple[str, ...]) -> list[int]:
    """The rolls of the first kind after which, whatever is filled, the other kinds can follow."""
    later = kinds[1:]
    rolled = (position.rolled(roll) for roll in position.rolls)
    return [
        each.roll
        for each in rolled
        if _KINDS[kinds[0]](each) and (not later or all(_rolls(each.after(fill), later) for fill in fills_of(each)))
    ]


class Plan(NamedTuple):
    """How to deal an exercise."""

    kinds: str  # The kind of each roll, between commas.
    available: int  # How many holes the player has yet to fill.
    theirs: int = 0  # How many of those hold the opponent's marbles.
    highest: range = range(1, 13)  # What the highest of them may be.

    def deal(self, empty: DicePosition, seed: str) -> Exercise:
        """An exercise on the `empty` board, before its first roll."""
        chance = Stream(seed, "board")
        kinds = tuple(self.kinds.split(","))
        while True:
            holes = chance.shuffled(range(1, empty.size + 1))[: self.available]
            mine = all_holes(empty.size).difference(holes)
            position = empty._replace(mine=mine, theirs=frozenset(holes[: self.theirs]))
            if max(holes) in self.highest and _rolls(position, kinds):
                return Exercise(position, kinds, seed)
