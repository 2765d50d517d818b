"""Players and their things, on the way into or out of a device."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.data import declared
from game.data.device_data import DeviceData
from game.data.games.history import GAMES
from game.data.games.unfinished import IN_PROGRESS
from game.data.players.profiles import Profile


class Bundle(NamedTuple):
    players: Sequence[Profile]
    values: Mapping[str, dict[str, Any]]  # By the name of their kind, and then by key.


def new_values() -> dict[str, dict[str, Any]]:
    return {name: {} for name in declared.kinds()}


def move_clock_past(data: DeviceData, values: Mapping[str, dict[str, Any]]) -> None:
    """Games that begin from now on must sort after these, whose device may have had a fast clock."""
    games = [each.record for kind in (GAMES, IN_PROGRESS) for each in values[kind.name].values()]
    data.clock.move_past(max((max(game.started, game.ended) for game in games), default=0))
