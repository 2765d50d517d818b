"""Finds or begins the game that a route asks for."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from game import catalog
from game.club import profiles, remembered, saves
from game.club.club import Club
from game.club.routes import Route
from game.play.shown import Shown
from game.play.sitting import Destination, SavedSitting, place_of
from game.table.late import late
from game.table.protocol import Setup
from game.table.query import read_setup

if TYPE_CHECKING:
    from game.play import challenge, daily
else:
    challenge = late("game.play.challenge")
    daily = late("game.play.daily")

MayAbandon = Callable[[str], Awaitable[bool]]  # Asks about an unfinished game, given its title.


async def open_sitting(club: Club, route: Route, shown: Shown, may_abandon: MayAbandon) -> SavedSitting | Destination:
    name, *rest = route.parts
    if name == "daily":
        return await daily.open_daily(club, route, shown)
    if name == "challenge":
        return await challenge.open_challenge(club, route, shown)
    if rest == ["new"]:
        return await start_new(club, _one_tap(club, route), may_abandon)
    place = place_of(route)
    found = await shown.find(club, place)
    if found and not shown.is_barred(club, found):
        return SavedSitting(club, route, found)
    if route.has_query:
        setup = profiles.seated(read_setup(catalog.find(name), route.fields), club.roster())
    else:
        setup = _one_tap(club, route)
    found = saves.find(club, place, setup)
    if not found or not (found.touched or found.match.setup == setup._replace(seed=found.match.setup.seed)):
        found = saves.begin(club, place, setup, str(route), instead_of=found)
    return SavedSitting(club, route, found)


def _one_tap(club: Club, route: Route) -> Setup:
    last = remembered.recall(club.settings, catalog.find(route.parts[0]), route.fields)
    return profiles.handed_over(last.setup, club.roster(), last.profiles)


async def start_new(club: Club, setup: Setup, may_abandon: MayAbandon) -> SavedSitting:
    """A new game in the game's own place, or the one that is there if its player would rather keep it."""
    home = Route((setup.game,), {}, {})
    if setup.lone and setup.lone.profile:
        club.choose(setup.lone.profile)
    found = saves.find(club, setup.game, setup)
    if found and found.match.result:
        await SavedSitting(club, home, found).file()
    elif found and found.touched and not await may_abandon(found.match.game.title):
        return SavedSitting(club, home, found)
    return SavedSitting(club, home, saves.begin(club, setup.game, setup, str(home), instead_of=found))
