"""A game that is being played: its match, and the saving of each move and of the result."""

from asyncio import Lock
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from game import routes
from game.core.address import Route
from game.core.chance import fresh_seed
from game.core.late import late
from game.core.match import Match
from game.core.protocol import Setup
from game.core.query import setup_fields
from game.core.seats import named
from game.data.device_data import DeviceData
from game.data.games import record, saves
from game.data.games.saves import Save
from game.data.players import seating
from game.data.store.key_value import Stale
from game.play.remote_players import RemotePlayers

if TYPE_CHECKING:
    from game.data.games import history
    from game.play import matchmaking
else:
    history = late("game.data.games.history")
    matchmaking = late("game.play.matchmaking")

S = TypeVar("S")


class Destination(NamedTuple):
    """Where the player goes next, and which game is meant there if the address could open several."""

    address: str
    game: str = ""


class ActiveGame(Generic[S]):
    """A match that is kept nowhere and counts for nothing."""

    id = ""
    resumed = False
    remote: RemotePlayers | None = None  # None if everyone plays on this device.
    coaching = False  # Hints and the review are allowed.
    earlier: Sequence[Match[S]] | None = None  # The same player's earlier tries, in a game that has tries.

    def __init__(self, match: Match[S]) -> None:
        self.match = match

    @property
    def clock(self) -> int:
        """Where the game's clock stood when it was last saved, which is never behind the last move."""
        return self.match.game.clock(self.match.state)

    @property
    def replaying(self) -> bool:
        """Whether moves that were made elsewhere have yet to be shown. Nobody acts until they have."""
        return False

    def may_take_back(self, count: int) -> bool:
        """Whether this device may still undo the last `count` moves."""
        return True

    def play(self, action: str) -> None:
        """Apply an action and save it. If this raises, nothing has changed."""
        self.match.play(action)

    def save_clock(self, ms: int, *, running: bool) -> None:
        """Save where the game's clock stands, if the game is saved at all."""

    def draft(self, seat: int) -> str:
        """What a seat had built but not submitted. It may be out of date, or invalid."""
        return ""

    def save_draft(self, seat: int, text: str) -> None:
        """Save what a seat has built so far, if the game is saved at all."""

    async def file(self) -> None:
        """Put the game in the history, unless that has been done."""

    async def abandon(self) -> None:
        """Give the game up."""

    async def rematch(self) -> Destination | None:
        """Begin the next game, and say where it is. None if the player stays on this page."""
        return Destination(routes.GAME.address(self.match.game.name))


class SavedGame(ActiveGame[object]):
    """An ordinary game. Whatever saves raises `Stale` if another tab has played on."""

    coaching = True
    uses_names_now = True  # False where several devices must show the same names.

    def __init__(self, data: DeviceData, route: Route, saved: Save) -> None:
        super().__init__(saved.match)
        self.data = data
        self.route = route
        self.record = saved.record
        self.id = saved.record.id
        self.resumed = saved.touched
        self._slot = saved.slot
        self._drafts = saved.slot.drafts() if saved.slot else {}
        self._filing = Lock()
        self._setup_as_begun = saved.match.setup
        if self.uses_names_now:
            seats = seating.with_names_now(saved.match.setup.seats, data.roster())
            self.match.setup = saved.match.setup._replace(seats=named(seats))

    @property
    def player(self) -> str:
        """Whose game this is, whoever is playing now. "" for a game of several people."""
        seat = self.match.setup.lone
        return self.data.roster().player_key(seat.profile, seat.name) if seat else ""

    @property
    def clock(self) -> int:
        return max(self._slot.clock if self._slot else 0, super().clock)

    def play(self, action: str) -> None:
        self.match.play(action, self._save)

    @property
    def could_go_by_link(self) -> bool:
        people = sum(not seat.is_bot for seat in self.match.setup.seats)
        return self.match.game.by_link and people > 1 and not (self.remote or self.match.result)

    def as_saved(self) -> Save:
        """The save, so that another mode can take the game over."""
        if self._slot is None or self._slot.stale:
            raise Stale
        return Save(self.record, self.match, self._slot)

    def discard(self) -> None:
        """Drop a game that has not been begun, at no cost."""
        if self._slot and not self._slot.touched:
            self._slot.release()

    def _save(self, action: str) -> None:
        if self._slot is None:
            raise Stale
        self._slot.append(action)

    def save_clock(self, ms: int, *, running: bool) -> None:
        if self._slot and running:
            self._slot.save_clock(ms, self.data.clock.now())
        elif self._slot and (ms or self._slot.touched):
            with suppress(Stale):  # The player is leaving this tab, so it needn't report the other.
                self._slot.save_clock(ms)

    def draft(self, seat: int) -> str:
        return self._drafts.get(str(seat), "")

    def save_draft(self, seat: int, text: str) -> None:
        if self._slot and text != self.draft(seat):
            self._drafts[str(seat)] = text
            self._slot.save_drafts(self._drafts)

    async def file(self) -> None:
        async with self._filing:
            if self._slot:
                match = copy(self.match)
                match.setup = self._setup_as_begun  # A summary must agree with its record.
                self.record = await history.file(self.data, self.record, match, self._slot)
                self._slot = None

    async def abandon(self) -> None:
        """A try at a daily or a challenge is filed as given up. Any other game is deleted."""
        if self._slot is None:
            return
        if self._slot.stale:
            raise Stale
        if self.match.result or self.record.counts_tries:
            await self.file()
        else:
            self._slot.release()

    async def rematch(self) -> Destination | None:
        """The same players and options, with new dice or cards. If they have begun one in another tab, that is used."""
        await self.file()
        route = self.route
        roster = self.data.roster()
        setup = self._next_setup()
        if "seed" in route.fields:
            route = route._replace(fields=route.fields | {"seed": setup.seed})
        ids = [seat.profile for seat in setup.seats]
        if any(ids) and not any(map(roster.find, ids)):  # Its players have been removed.
            setup = seating.for_current_player(setup, roster, ids)
        else:
            setup = seating.seated(setup, roster, ids)  # They may have been renamed or merged.
        if self.match.game.strengths:
            setup = await matchmaking.refitted(self.data, setup, route.fields)
        found = saves.find(self.data, place_of(route), setup)
        if not (found and found.touched):
            found = saves.begin(self.data, place_of(route), setup, str(route.as_stored()), instead_of=found)
        return Destination(str(route), found.record.id)

    def _next_setup(self) -> Setup:
        return self._setup_as_begun._replace(seed=self.match.game.next_seed(self._setup_as_begun))

    def address_of_new(self, setup: Setup, seed: str = "") -> str:
        """The address of a new deal of `setup`, for one person. Opening it changes no remembered options.

        It has a place of its own, so it replaces no unfinished game. The player now is seated without being named.
        The setting ``clock`` is left out, since it is applied when the address is opened.
        """
        roster = self.data.roster()
        mine = (bool(seat.profile) and roster.player_key(seat.profile, "") == roster.me for seat in setup.seats)
        seats = [seat._replace(name="") if is_me else seat for seat, is_me in zip(setup.seats, mine, strict=True)]
        options = self.match.game.with_clock(setup.options, self.route.fields, on=True)
        fields = setup_fields(self.match.game, Setup(setup.game, seed or fresh_seed(), named(seats), options))
        return routes.GAME.address(setup.game, fields=fields)


def place_of(route: Route) -> str:
    """The name under which a route's game is saved. Each query has its own, so that a link never replaces a game."""
    name = routes.GAME.arguments(route)["game"]
    return record.query_slot(name, route.fields) if route.has_query else name


async def file_finished(data: DeviceData) -> None:
    """File the games that were left between their last move and their result, by Back or by closing the page."""
    for saved, address in saves.finished(data):
        keeps_slot = routes.is_route_of(address, routes.LINK_GAME)  # Its last turn has yet to be sent or watched.
        await history.file(data, saved.record, saved.match, None if keeps_slot else saved.slot)
