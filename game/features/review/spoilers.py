"""Finds the game that a review is asked for, and refuses one that would spoil a daily."""

from typing import NamedTuple

from game import routes
from game.core.address import Route
from game.core.errors import TableError
from game.core.match import Match
from game.core.messages import _
from game.data import links
from game.data.device_data import DeviceData
from game.data.games import dailies, history, record, saves
from game.data.pacing import paced


class Reviewed(NamedTuple):
    match: Match[object]
    away: tuple[int, ...]  # The seats that were played on another device, if the game is in this one's history.


async def match_to_review(data: DeviceData, route: Route) -> Reviewed:
    """The finished game that ``#/review/<id>`` or ``#/shared/<payload>`` names."""
    roster = data.roster()
    players = []
    away: tuple[int, ...] = ()
    if routes.REPLAY.matches(route):
        match = (await paced(links.unpacking(routes.REPLAY.arguments(route)["payload"])))[-1]
        if match.result is None:
            raise TableError(_("This link holds a deal that nobody has played yet, so there is nothing to review."))
    else:
        found = await history.find(data, routes.REVIEW.arguments(route)["id"])
        if found is None:
            raise TableError(_("That game isn't in this device's history. To pass a game on, use its Share button."))
        match = found.match
        away = found.record.away
        if match.result is None:
            raise TableError(_("That game was abandoned, so it has no review."))
        if found.record.daily and (seat := match.setup.lone):
            players.append(roster.player_key(seat.profile, seat.name))
    if day := dailies.day_dealt_by(match.setup):
        if day >= data.clock.today() or await _has_begun(data, match.setup.game, day):
            players.append(roster.me)
        await _refuse_until_over(data, match.setup.game, day, players)
    return Reviewed(match, away)


async def _has_begun(data: DeviceData, game: str, day: str) -> bool:
    """Whether the player now has made a move at this daily."""
    in_progress = saves.find(data, record.daily_name(day, game))
    standing = (await dailies.daily_history(data, day)).standing(game, day)
    return bool(standing.tries or (in_progress and in_progress.touched))


async def _refuse_until_over(data: DeviceData, game: str, day: str, players: list[str]) -> None:
    """Refuse unless all these players have finished the daily: whoever played it, and a viewer who is to play it."""
    for player in players:
        if not (await dailies.daily_history(data, day, player)).standing(game, day).over:
            title = record.daily_title(game, day)
            raise TableError(_("No spoilers! The review of {daily} waits until that daily is over.", daily=title))
