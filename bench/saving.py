"""Times the saving of moves. `history.py` runs this source in the page. It is a module so that mypy checks it."""

import time

from game.core.address import read_route
from game.features.game.opening import find_or_begin
from game.play.active_game import SavedGame
from game.play.shown import LastShown
from game.web.app import app

MOVES = 128


async def microseconds_a_move() -> float:
    route = read_route("#/shootout?target=99999&seed=bench")
    game = await find_or_begin(app.data, app.shell.preferences, route, LastShown())
    assert isinstance(game, SavedGame)
    spent = 0.0
    for _ in range(MOVES):
        move = next(iter(game.match.game.legal(game.match.state)))
        began = time.perf_counter()
        game.play(move)
        spent += time.perf_counter() - began
    await game.abandon()
    return spent / MOVES * 1e6
