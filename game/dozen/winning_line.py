"""How a Daily Plink is won. Its dice are fixed, so each choice either keeps the win or loses it: there are no odds."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.chance import dice_pair
from game.dozen.board import ONE_DIE_HOLES, Holes, all_holes, legal_fills
from game.dozen.review import Rolled
from game.dozen.state import DiceRules

_BOARD = all_holes(12)


class WinningLine(NamedTuple):
    """Rolls and fills that win. They begin with as many of one try's as any winning line can."""

    rolls: Sequence[Rolled]
    shared: int  # How many of them the try made too.
    left_by: Rolled | None  # What the try did next. None if it won, or was given up while it still could.

    @property
    def left_by_dice(self) -> bool:
        """Whether the try left the line by its choice between one die and two, and not by a fill."""
        return self.left_by is not None and self.left_by.dice != self.rolls[self.shared].dice


def has_daily_dice(rules: DiceRules) -> bool:
    """Whether a game of Plink has a daily's rules and seed, and so can be won."""
    usual = rules.size == len(_BOARD) and rules.one_die and not rules.own_dice
    return usual and rules.seed.startswith("daily-") and _way_to_win(rules.seed, _BOARD, 0) is not None


def nearest_to(seed: str, played: Sequence[Rolled]) -> WinningLine:
    """The winning line nearest to a try. The seed's dice must allow a win."""
    holes = _BOARD
    shared = 0
    for rolled in played:
        if not rolled.fill or _way_to_win(seed, holes - rolled.fill, shared + 1) is None:
            break
        holes -= rolled.fill
        shared += 1
    rest = _way_to_win(seed, holes, shared)
    assert rest is not None
    left_by = next((rolled for rolled in played[shared:] if rolled.fill or rolled.stuck), None)
    if left_by:  # If the number of dice that was rolled could still win, the fill is what left the line.
        rest = _way_with(seed, holes, shared, left_by.dice) or rest
    return WinningLine((*played[:shared], *rest), shared, left_by)


@lru_cache(maxsize=4096)
def _way_to_win(seed: str, holes: Holes, rolled: int) -> tuple[Rolled, ...] | None:
    """Rolls and fills that fill these open holes, after `rolled` rolls. None if there are none."""
    if not holes:
        return ()
    pair = dice_pair(seed, rolled)
    two_dice = _way_with(seed, holes, rolled, pair)
    return two_dice or (_way_with(seed, holes, rolled, pair[:1]) if holes <= ONE_DIE_HOLES else None)


def _way_with(seed: str, holes: Holes, rolled: int, dice: tuple[int, ...]) -> tuple[Rolled, ...] | None:
    """The same, once the next roll's dice are settled."""
    for fill in legal_fills(holes, sum(dice)):
        if (rest := _way_to_win(seed, holes - fill, rolled + 1)) is not None:
            return (Rolled(sum(dice), fill, False, dice), *rest)
    return None
