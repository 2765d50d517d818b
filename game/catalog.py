"""The list of games. Each is imported only when it is asked for."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any

from game.table.errors import BadOption, quoted
from game.table.match import Match
from game.table.protocol import Game
from game.table.query import read_setup

MODULES = {
    "plink": "game.dozen.plink",
    "duel": "game.dozen.duel",
    "shootout": "game.dozen.shootout",
    "twelve": "game.twelve.race",
}


def find(name: str) -> Game[Any]:
    if name not in MODULES:
        raise BadOption(f"There is no game called {quoted(name)}.")
    game: Game[Any] = import_module(MODULES[name]).GAME
    return game


def new_match(name: str, fields: Mapping[str, str], actions: Iterable[str] = ()) -> Match[Any]:
    """A match of the game `name`, set up by a query's fields."""
    game = find(name)
    return Match(game, read_setup(game, fields), actions)
