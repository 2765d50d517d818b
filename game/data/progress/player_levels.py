"""For a game that has levels: each player's own level and opponents."""

from game.core.errors import TableError
from game.core.protocol import Game, Setup
from game.core.query import join_query, read_setup, split_query
from game.core.seats import YOUR_MATCH
from game.data.device_data import DeviceData
from game.data.players import remembered
from game.data.progress import race_stats
from game.data.store.documents import settings

CHOSEN = settings("level", per_player=True)  # By game: the level and opponents, as a query.


def level_of(game: Game[object], setup: Setup) -> int:
    return int(setup.options[game.levels.name]) if game.levels else 0


def first_rivals(game: Game[object]) -> list[int]:
    """The strength of each seat in a new player's first game."""
    return [0, *[YOUR_MATCH] * (game.usual_seats - 1)]


def note(data: DeviceData, game: Game[object], player: str, level: int, seats: list[int]) -> None:
    """Keep the level that a player has chosen, and who sits in each seat."""
    if game.levels:
        fields = {game.levels.name: str(level), "players": str(len(seats)), "bots": ",".join(map(str, seats))}
        CHOSEN.put(data, game.name, join_query(fields), player)


def noted(data: DeviceData, game: Game[object]) -> Setup | None:
    """What the current player last chose, if anything that can be read."""
    text = CHOSEN.get(data, game.name)
    try:
        return read_setup(game, split_query(text)) if text else None
    except TableError:
        return None


async def current_level(data: DeviceData, game: Game[object]) -> int | None:
    """The current player's level: the one that they chose, or else that of their last race. None if they are new."""
    if own := noted(data, game):
        return level_of(game, own)
    if remembered.is_remembered(data, game.name):
        return level_of(game, remembered.recall(data, game, {}).setup)
    race_history = (await race_stats.of_everyone(data, game)).get(data.roster().me)
    return race_history[0].level if race_history else None
