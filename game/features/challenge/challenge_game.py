"""A deal that came in a link. Only a player's first game on it counts."""

from game import routes
from game.core.address import Route
from game.core.match import Match
from game.core.protocol import Setup
from game.data import links
from game.data.device_data import DeviceData
from game.data.games import challenges, history, record, saves, slots
from game.data.games.saves import Save
from game.data.pacing import paced
from game.data.players import seating
from game.play.active_game import Destination, SavedGame
from game.play.shown import LastShown


class ChallengeGame(SavedGame):
    """`rival` is the link's own game. `counted` and `is_own` are known once this one is filed."""

    def __init__(self, data: DeviceData, route: Route, saved: Save, rival: Match[object]) -> None:
        super().__init__(data, route, saved)
        self.rival = rival
        self.counted: Save | None = saved  # The player's first game on this deal. None if they gave it up.
        self.is_own = False  # The link was made from that very game.

    @property
    def is_practice(self) -> bool:
        return self.counted is None or self.counted.record.id != self.id

    async def file(self) -> None:
        await super().file()
        attempts = await _attempts(self.data, self.rival, self.player)
        if attempts and attempts[0] != self.id:
            found = await history.find(self.data, attempts[0])
            self.counted = found if found and found.match.result else None
            self.is_own = found is not None and _made_the_link(found, self.route, self.rival)

    async def rematch(self) -> Destination:
        """Begin the same deal again as practice, for the same player."""
        await self.file()
        earlier = await _attempts(self.data, self.rival, self.player)
        found = saves.find(self.data, _place(self.rival), self.match.setup)
        found = found or _begin(self.data, self.route, self.rival, self.match.setup, len(earlier) + 1)
        return Destination(str(self.route), found.record.id)


def _made_the_link(game: Save, route: Route, rival: Match[object]) -> bool:
    """Whether this is the very game that the link was made from, and not another with the same moves."""
    if links.REPLY in route.fields:
        return route.fields[links.REPLY] == links.mark_of(game.record.id)
    same_players = record.setup_query(game.match.setup) == record.setup_query(rival.setup)
    return not game.record.challenge and same_players and game.match.actions == rival.actions


def _place(rival: Match[object]) -> str:
    return slots.challenge_place(record.deal_name(rival.setup))


async def _attempts(data: DeviceData, rival: Match[object], player: str = "") -> list[str]:
    games = await history.summaries(data, record.deal_name(rival.setup) + "-")
    return [game.id for game in challenges.attempts(games, data.roster(), player)]


def _begin(data: DeviceData, route: Route, rival: Match[object], setup: Setup, attempt: int) -> Save:
    reply = {name: value for name, value in route.fields.items() if name == links.REPLY}
    address = routes.CHALLENGE.route(links.pack(rival), fields=reply)
    return saves.begin(data, _place(rival), setup, str(address), link=True, attempt=attempt)


async def open_challenge(data: DeviceData, route: Route, shown: LastShown) -> ChallengeGame | Destination:
    """Continue or begin the player's game on this deal. If they have finished it, open that game's result."""
    rival = (await paced(links.unpacking(routes.CHALLENGE.arguments(route)["payload"])))[-1]
    if found := await shown.reopen(data, _place(rival)):
        if shown.is_barred(data, found):
            return Destination(routes.HOME.address())
        return ChallengeGame(data, route, found, rival)
    earlier = await _attempts(data, rival)
    first = await history.find(data, earlier[0]) if earlier else None
    found = saves.find(data, _place(rival))
    if not found and first and first.match.result and not _made_the_link(first, route, rival):
        found = first
    if not found:
        deal = links.for_another(rival.setup, keep_players=not rival.actions)
        found = _begin(data, route, rival, seating.seated(deal, data.roster(), guest=True), len(earlier) + 1)
    return ChallengeGame(data, route, found, rival)
