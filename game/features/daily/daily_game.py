"""A try at a daily."""

from itertools import takewhile

from game import routes
from game.core.address import Route
from game.core.match import Match
from game.core.protocol import Setup
from game.data.device_data import DeviceData
from game.data.games import dailies, history, record, saves
from game.data.games.dailies import DailyHistory, Standing, Streak
from game.data.games.saves import Save
from game.data.players import seating
from game.play.active_game import Destination, SavedGame
from game.play.shown import LastShown


class DailyGame(SavedGame):
    """`daily_history`, `standing`, `tries` and `streak` are its player's, and are updated when it is filed."""

    coaching = False

    def __init__(self, data: DeviceData, route: Route, saved: Save) -> None:
        super().__init__(data, route, saved)
        self.daily_history = DailyHistory((), data.roster())
        self.standing = Standing(saved.record.game, saved.record.daily)
        self.streak = Streak(0, 0)
        self.tries: list[Match[object]] = []

    async def recall(self, standing: Standing) -> None:
        """Fetch the tries that have been filed."""
        filed = await filed_tries(self.data, standing)
        self.tries = [saved.match for saved in filed]
        self.earlier = [saved.match for saved in takewhile(lambda saved: saved.record.id != self.id, filed)]

    async def file(self) -> None:
        await super().file()
        self.daily_history = await dailies.daily_history(self.data, player=self.player)
        self.standing = self.daily_history.standing(self.record.game, self.record.daily)
        self.streak = self.daily_history.streak(self.data.clock.today())
        self.coaching = self.standing.over and self.match.result is not None
        await self.recall(self.standing)

    async def rematch(self) -> Destination:
        """The same player's next try."""
        await self.file()
        found = saves.find(self.data, self.record.deal, self.match.setup)
        if not found and self.standing.over:  # Another tab has used the last try.
            return Destination(routes.DAILIES.address(self.standing.day))
        if not found:
            found = _begin(self.data, self.standing, self.match.setup)
        return Destination(str(self.route), found.record.id)


async def filed_tries(data: DeviceData, standing: Standing) -> list[Save]:
    found = [await history.find(data, attempt.id) for attempt in standing.tries]
    return [saved for saved in found if saved]


def _begin(data: DeviceData, standing: Standing, setup: Setup) -> Save:
    game = standing.game
    day = standing.day
    place = record.daily_name(day, game)
    address = routes.DAILY_GAME.address(game, day)
    return saves.begin(data, place, setup, address, daily=day, attempt=len(standing.tries) + 1)


async def open_daily(data: DeviceData, route: Route, shown: LastShown) -> DailyGame | Destination:
    found = await _find_or_begin(data, route, shown)
    if isinstance(found, DailyGame):
        game = found.record.game
        day = found.record.daily
        standing = (await dailies.daily_history(data, day, found.player)).standing(game, day)
        if found.match.result is None:  # A merge may have brought other tries since this one began.
            found.record = found.record._replace(attempt=max(found.record.attempt, len(standing.tries) + 1))
        await found.recall(standing)
    return found


async def _find_or_begin(data: DeviceData, route: Route, shown: LastShown) -> DailyGame | Destination:
    name, day = routes.DAILY_GAME.arguments(route).values()
    name = name.lower()
    overview = Destination(routes.DAILIES.address(day))
    dailies.check(name, day, max(day, data.clock.today()))
    place = record.daily_name(day, name)
    if found := await shown.reopen(data, place):
        return overview if shown.is_barred(data, found) else DailyGame(data, route, found)
    daily_history = await dailies.daily_history(data, day)
    standing = daily_history.standing(name, day)
    found = saves.find(data, place)
    if found and not dailies.drop_spare_tries(data, daily_history, [found.record]):
        return DailyGame(data, route, found)  # It goes on even if the date has gone back, as on a flight west.
    dailies.check_day(day, data.clock.today())
    if standing.over:
        ended = [attempt.id for attempt in standing.tries if attempt.complete]
        found = await history.find(data, ended[-1]) if ended else None
        return DailyGame(data, route, found) if found else overview
    return DailyGame(data, route, _begin(data, standing, seating.seated(dailies.setup_for(name, day), data.roster())))
