"""Which way a pupil's percentages are going. They can be compared only within one game and one level."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from game.core.messages import N_

TOO_FEW = N_("Too few weeks to tell")
NEW_LEVEL = N_("New level: too soon to tell")
RISING = N_("Improving")
FALLING = N_("Slipping")
STOPPED = N_("Lower, but stopped early")
STEADY = N_("Steady")
UNEVEN = N_("Up and down")

_LEAST_WEEKS = 3
_MOST_WEEKS = 8
_REAL_CHANGE = 10  # Percentage points, from the first of those weeks to the last.
_STANDARD_ERRORS = 2.5  # How far the slope must stand out from the scatter of the weeks.
_STEADY_RANGE = 15


class Point(NamedTuple):
    week: str
    level: int
    share: int
    share_of_played: int | None  # As in `Pupil`.


def mean(shares: Iterable[int]) -> int:
    """Rounded down, as a single result is."""
    numbers = list(shares)
    return sum(numbers) // len(numbers)


def trend(points: Sequence[Point]) -> str:
    """A message. `points` are of one game, in order of time. It is judged at the pupil's latest level.

    A pupil is slipping only if they also do worse in the hands or boards that they play.
    """
    direction = _trend(points)
    played = [each._replace(share=each.share_of_played) for each in points if each.share_of_played is not None]
    return STOPPED if direction == FALLING and _trend(played) != FALLING else direction


def _trend(points: Sequence[Point]) -> str:
    if not points:
        return TOO_FEW
    latest_weeks = sorted({point.week for point in points})[-_MOST_WEEKS:]
    played = [point for point in points if point.week >= latest_weeks[0]]
    by_week: dict[str, list[int]] = {}
    for point in played:
        if point.level == played[-1].level:
            by_week.setdefault(point.week, []).append(point.share)
    if len(by_week) < _LEAST_WEEKS:
        return NEW_LEVEL if any(point.level != played[-1].level for point in played) else TOO_FEW
    return _direction([mean(shares) for shares in by_week.values()])


def _direction(shares: Sequence[int]) -> str:
    """By the straight line that fits them best."""
    count = len(shares)
    offsets = [at - (count - 1) / 2 for at in range(count)]
    spread = sum(offset**2 for offset in offsets)
    slope = sum(offset * share for offset, share in zip(offsets, shares, strict=True)) / spread
    middle = sum(shares) / count
    scatter = sum((share - middle - slope * offset) ** 2 for offset, share in zip(offsets, shares, strict=True))
    is_clear = abs(slope) >= _STANDARD_ERRORS * sqrt(scatter / (count - 2) / spread)
    is_one_way = list(shares) in (sorted(shares), sorted(shares, reverse=True))
    if abs(slope) * (count - 1) >= _REAL_CHANGE and (is_clear or is_one_way):
        return RISING if slope > 0 else FALLING
    return STEADY if is_one_way or max(shares) - min(shares) <= _STEADY_RANGE else UNEVEN
