"""The interval: how much in discards costs a point. With `interval=none`, held as None, discards cost nothing."""

from game.core.options import Option, Value
from game.twelve.levels import Level

USUAL = 20
FREE = "none"
OPTION = Option("interval", USUAL, words=(FREE,), numbers=range(10, 21, 10))


def interval_from(value: Value) -> int | None:
    """The interval that a value of the option stands for."""
    return None if value == FREE else int(value)


def option_value(interval: int | None) -> Value:
    return FREE if interval is None else interval


def interval_at(level: Level) -> int | None:
    """The interval of whatever the app itself starts at a level. Below the full game, a right sum always scores."""
    return USUAL if level.is_full else None
