"""Carries a game from an embed to the full app in a link, since the two keep their games apart."""

from game import routes
from game.core.address import Route
from game.core.match import Match
from game.core.messages import _
from game.core.query import split_query
from game.data import links
from game.data.device_data import DeviceData
from game.data.games import history, record, saves
from game.data.pacing import paced
from game.data.players import seating
from game.data.store import validation
from game.play.active_game import Destination, SavedGame, place_of
from game.views.shell.page import Page


class ResumePage(Page):
    async def open(self) -> None:
        self.shell.go(*await take_in(self.data, self.route), replace=True)


def address_of(active: SavedGame) -> str | None:
    """The address that opens this game as it stands. None if the game has grown too long for a link."""
    try:
        payload = links.pack(active.match, active.id)
    except links.BadLink:
        return None
    return routes.RESUME.address(active.record.game, payload, preferences=active.route.preferences)


async def take_in(data: DeviceData, route: Route) -> Destination:
    """Save the game in a link. If it is here already, the copy that has got further goes on, and no move is lost."""
    game_id, _space, text = links.unseal(routes.RESUME.arguments(route)["payload"]).partition(" ")
    match = (await paced(links.replaying(text)))[-1]
    if not validation.is_tag(game_id) or game_id.rpartition("-")[0] != record.deal_name(match.setup):
        raise links.BadLink(_("This link has been altered. Ask for it again, and copy all of it."))
    home = routes.GAME.route(
        match.game.name, fields=split_query(record.setup_query(match.setup)), preferences=route.preferences
    )
    filed = await history.find(data, game_id)
    if filed and filed.match.result and _goes_on_from(filed.match, match):
        return Destination(str(home), game_id)
    here = saves.all_at(data, place_of(home))
    for saved in here:
        if saved.slot and _goes_on_from(match, saved.match):
            for action in match.actions[len(saved.match.actions) :]:
                saved.match.play(action, saved.slot.append)
        if _goes_on_from(saved.match, match):
            return Destination(str(home), saved.record.id)
    if filed or any(saved.record.id == game_id for saved in here):
        game_id = ""  # The two copies were played differently, so this one becomes a game of its own.
    setup = seating.seated(match.setup, data.roster())
    saved = saves.begin(data, place_of(home), setup, str(home.as_stored()), game_id=game_id)
    assert saved.slot
    for action in match.actions:
        saved.match.play(action, saved.slot.append)
    return Destination(str(home), saved.record.id)


def _goes_on_from(later: Match[object], earlier: Match[object]) -> bool:
    return later.actions[: len(earlier.actions)] == earlier.actions
