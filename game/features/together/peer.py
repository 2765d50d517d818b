"""What the host and a guest both do: keep the lobby, and their own copy of the game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress

from game.core.address import read_route
from game.core.match import Match
from game.core.protocol import Setup
from game.core.seats import LONE, Seat, name_key
from game.data.games import saves
from game.data.players import seating
from game.data.store.key_value import Stale
from game.features.together.lobby import NOBODY, Lobby
from game.features.together.rooms import ROOMS, room_key
from game.play.active_game import ActiveGame, SavedGame
from game.play.master import Master
from game.play.network import Room
from game.play.real_time import RealTimeMaster
from game.play.shown import LastShown
from game.views.shell.shell import Shell


class Peer(ABC):
    """This device in a room. It is the game's `RemotePlayers`. `on_change` hears of any change other than a move."""

    role: str
    makes_moves: bool

    def __init__(self, shell: Shell, room: str, profile: str) -> None:
        self.shell = shell
        self.data = shell.data
        self.network = shell.devices.network
        self.timers = shell.lasting_timers  # They keep running when the player leaves the page, as the connections do.
        self._timer = f"{self.role}-{room}"
        self.room = room
        self.profile = profile  # The player whom this device's next game in the room counts for.
        self.lobby: Lobby | None = None
        self.me = NOBODY  # This device's number in the lobby.
        self.active: ActiveGame[object] | None = None
        self.master: Master[object] | None = None
        self.timed_master: RealTimeMaster[object] | None = None  # The same master, if it has a clock.
        self.present = False
        self.closed = False
        self.by_relay = False
        self.relay_room: Room | None = None
        self.on_change: Callable[[], object] = lambda: None

    @property
    @abstractmethod
    def address(self) -> str: ...

    @property
    def is_over(self) -> bool:
        return self.active is not None and self.active.match.result is not None

    @property
    def why_sent_away(self) -> str:
        """A sentence if the host has closed the table or taken this device off it, or else ""."""
        return ""

    @property
    def has_saved_game(self) -> bool:
        """Whether there is a game that this device saves. A guest who only watches saves nothing."""
        return bool(self.active and self.active.id)

    @property
    def is_playing(self) -> bool:
        """Whether there is a table to show: a game that no missing device holds up, or a finished one."""
        return self.is_over or bool(self.active and self.lobby and not self.lobby.missing)

    # RemotePlayers

    def seats(self, setup: Setup) -> tuple[Seat, ...]:
        lobby = self.lobby
        assert lobby is not None
        return tuple(
            seat._replace(strength=cover)
            if cover > 0
            else seat._replace(away=not seat.is_bot and lobby.player_of(number) != self.me)
            for number, (seat, cover) in enumerate(zip(setup.seats, lobby.covers, strict=True))
        )

    def ask(self, seat: int, intent: str) -> None:
        raise NotImplementedError  # Only a guest asks. The host makes the moves itself,

    def ask_to_run(self, *, run: bool) -> None:
        raise NotImplementedError  # and runs the clock.

    # What the player does

    @abstractmethod
    def set_present(self, *, present: bool) -> None:
        """Say whether the room's page is visible on this device."""

    @abstractmethod
    def follow_current_player(self) -> None:
        """Give this device's seat to the player now, under the name that they have now. A game keeps its players."""

    @abstractmethod
    def sit(self, seat: int, name: str) -> None:
        """Take a seat or, if it is this device's already, rename it."""

    @abstractmethod
    def stand(self, seat: int) -> None: ...

    @abstractmethod
    async def rematch(self) -> None: ...

    def attach(self, master: Master[object] | None, timed_master: RealTimeMaster[object] | None) -> None:
        self.master = master
        self.timed_master = timed_master

    def disconnect(self) -> None:
        """Drop every connection. What is saved stays, so the game can be taken up again."""
        self.closed = True
        self.timers.cancel(self._timer)
        if self.relay_room:
            self.relay_room.leave()

    async def leave(self) -> None:
        """Leave the room and forget it. An unfinished game is abandoned."""
        self.disconnect()
        ROOMS.open(self.data, room_key(self.room, self.role)).delete()
        await _abandon(self.active)

    def _drop_game(self) -> None:
        """Let go of a game that the room is no longer playing."""
        self.timers.spawn(_abandon(self.active))
        self.active = None

    # Storage

    def _store(self, **stored: object) -> None:
        fields = {"profile": self.profile, "relay": self.by_relay, "time": self.data.clock.now(), **stored}
        ROOMS.put(self.data, room_key(self.room, self.role), fields)

    def _place(self, lobby: Lobby) -> str:
        return save_place(lobby.setup.game, self.role, self.room)

    async def restore_game(self) -> None:
        """Load the game from storage, where another tab may have changed or abandoned it."""
        lobby = self.lobby
        if lobby and lobby.round and (found := await LastShown(lobby.round).find(self.data, self._place(lobby))):
            self.active = SharedGame(self, found)
        elif self.has_saved_game and not self.is_over:
            self.active = None

    def _begin_game(self, lobby: Lobby) -> None:
        """Start the lobby's game on this device, or continue it if it is saved here."""
        setup = self._own_setup(lobby)
        if not (self.makes_moves or lobby.seats_of(self.me)):
            self.active = ActiveGame(Match(lobby.game, setup))
            self.active.remote = self
            return
        place = self._place(lobby)
        found = saves.find_id(self.data, place, lobby.round)
        if found is None:
            people = {number for number, seat in enumerate(setup.seats) if not seat.is_bot}
            away = people.difference(lobby.seats_of(self.me))
            found = saves.begin(self.data, place, setup, self.address, game_id=lobby.round, away=away)
        self.active = SharedGame(self, found)

    def _own_setup(self, lobby: Lobby) -> Setup:
        """The set-up as this device files it. If its player has been removed, the player now takes their place."""
        roster = self.data.roster()
        player = roster.find(self.profile) or roster.current
        own = lobby.seats_of(self.me)
        setup = seating.played_here(lobby.setup, roster, own, player.id, self._main_seat(lobby))
        seats = list(setup.seats)
        if len(own) == 1 and seats[own[0]].is_unnamed:
            seats[own[0]] = seats[own[0]]._replace(name=LONE)
        return setup._replace(seats=tuple(seats))

    def _main_seat(self, lobby: Lobby, name: str = "") -> int | None:
        """The seat of this device's own player: the one called `name`, else by the device's name, else the first."""
        own = lobby.seats_of(self.me)
        device = lobby.device(self.me)
        by_name = {name_key(lobby.setup.seats[seat].name): seat for seat in own}
        for each in (name, device.name if device else ""):
            if name_key(each) in by_name:
                return by_name[name_key(each)]
        return own[0] if own else None


class SharedGame(SavedGame):
    uses_names_now = False

    def __init__(self, peer: Peer, saved: saves.Save) -> None:
        super().__init__(peer.data, read_route(peer.address), saved)
        self.remote = self._peer = peer
        self.coaching = bool(peer.lobby and peer.lobby.hints) or saved.match.result is not None

    async def file(self) -> None:
        await super().file()
        self.coaching = self.coaching or self.match.result is not None

    async def rematch(self) -> None:
        await self.file()
        await self._peer.rematch()


async def _abandon(active: ActiveGame[object] | None) -> None:
    """A game that another tab has played on is left to that tab."""
    if active:
        with suppress(Stale):
            await active.abandon()


def save_place(game: str, role: str, room: str) -> str:
    return f"{game}-{role}-{room}"
