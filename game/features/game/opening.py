"""Finds or begins the game that a route asks for."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from game import catalog, routes
from game.core.address import Route
from game.core.late import late
from game.core.protocol import Game, Setup
from game.core.query import read_setup
from game.data.device_data import DeviceData
from game.data.games import record, saves
from game.data.players import remembered, seating
from game.data.preferences import Preferences
from game.play import timing
from game.play.active_game import Destination, SavedGame, place_of
from game.play.shown import LastShown

if TYPE_CHECKING:
    from game.play import matchmaking
else:
    matchmaking = late("game.play.matchmaking")

MayAbandon = Callable[[str], Awaitable[bool]]  # Asks about an unfinished game, given its title.


class PlainGame(SavedGame):
    """An ordinary game, whose rematch follows the setting ``clock`` as it is by then."""

    def __init__(self, data: DeviceData, preferences: Preferences, route: Route, saved: saves.Save) -> None:
        super().__init__(data, route, saved)
        self._preferences = preferences

    def _next_setup(self) -> Setup:
        return timing.as_preferred(super()._next_setup(), self._preferences, self.route.fields)


async def begin_afresh(
    data: DeviceData, preferences: Preferences, game: Game[object], route: Route, may_abandon: MayAbandon
) -> SavedGame:
    """A new game from the route's fields and the remembered options."""
    setup = timing.as_preferred(await _one_tap(data, game, route), preferences, route.fields)
    active = await start_new(data, preferences, setup, may_abandon)
    if (
        game.levels
        and not active.resumed
        and (game.levels.name in route.fields or await matchmaking.is_new(data, game))
    ):
        await matchmaking.note_level(data, game, int(setup.options[game.levels.name]))
    return active


async def find_or_begin(
    data: DeviceData, preferences: Preferences, route: Route, shown: LastShown
) -> SavedGame | Destination:
    name = routes.GAME.arguments(route)["game"]
    game = catalog.find(name)
    place = place_of(route)
    if shown.game and saves.find_id(data, record.turns_slot(name, shown.game), shown.game):
        return Destination(
            routes.LINK_GAME.address(name, shown.game), shown.game
        )  # It has since become a game by link.
    found = await shown.reopen(data, place)
    if found and not shown.is_barred(data, found):
        return PlainGame(data, preferences, route, found)
    if route.has_query:
        setup = seating.seated(read_setup(game, route.fields), data.roster())
    else:
        setup = await _one_tap(data, game, route)
    setup = timing.as_preferred(setup, preferences, route.fields)
    found = saves.find(data, place, setup)
    if game.levels and not (found and found.touched):
        setup = await matchmaking.fitted(data, setup)
        found = saves.find(data, place, setup)  # Another tab may have begun one meanwhile.
    if not found or not (found.touched or found.match.setup == setup._replace(seed=found.match.setup.seed)):
        found = saves.begin(data, place, setup, str(route.as_stored()), instead_of=found)
    return PlainGame(data, preferences, route, found)


async def own_choices(data: DeviceData, game: Game[object], route: Route) -> dict[str, str]:
    """The route's fields and, in a game with levels, the current player's own."""
    return await matchmaking.with_own_choices(data, game, route.fields) if game.levels else route.fields


async def _one_tap(data: DeviceData, game: Game[object], route: Route) -> Setup:
    last = remembered.recall(data, game, await own_choices(data, game, route))
    if "players" in route.fields:  # The address says who plays.
        return seating.with_current_player(last.setup, data.roster(), last.profiles)
    return seating.for_current_player(last.setup, data.roster(), last.profiles)


async def start_new(data: DeviceData, preferences: Preferences, setup: Setup, may_abandon: MayAbandon) -> SavedGame:
    """Begin a game under the game's plain route. If one is unfinished there, its player may choose to keep it."""
    home = routes.GAME.route(setup.game)
    if setup.lone and setup.lone.profile:
        data.choose(setup.lone.profile)
    found = saves.find(data, setup.game, setup)
    if found and found.match.result:
        await SavedGame(data, home, found).file()
    elif found and found.touched and not await may_abandon(found.match.game.title):
        return PlainGame(data, preferences, home, found)
    if catalog.find(setup.game).strengths:
        setup = await matchmaking.fitted(data, setup)
    return PlainGame(data, preferences, home, saves.begin(data, setup.game, setup, str(home), instead_of=found))
