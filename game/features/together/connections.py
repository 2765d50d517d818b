"""The one room that a tab is in. It outlasts the page, so opening a review drops no connection."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from game import catalog
from game.core.errors import BadOption, TableError
from game.core.messages import _
from game.core.query import read_setup
from game.core.seats import tidy_name
from game.data.games import slots
from game.data.store import validation
from game.features.together import invitations
from game.features.together.guest import Guest
from game.features.together.host import Host
from game.features.together.inviting import Inviter
from game.features.together.peer import Peer
from game.features.together.rooms import ROOMS, load_room
from game.views.shell.shell import Shell

_FORGET_AFTER = 7 * 86_400_000  # Milliseconds for which a room with no game in progress is remembered.


class Connections:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.peer: Peer | None = None
        self.inviter: Inviter | None = None
        shell.devices.network.watch(self._network_changed)

    def _network_changed(self) -> None:
        if self.inviter:
            self._shell.lasting_timers.spawn(self.inviter.renew())
        elif isinstance(self.peer, Guest):
            self._shell.lasting_timers.spawn(self.peer.enter_relay())

    def _switch_to(self, peer: Peer) -> None:
        self.disconnect()
        self.peer = peer
        self.inviter = Inviter(peer) if isinstance(peer, Host) else None

    def disconnect(self) -> None:
        if self.peer:
            self.peer.disconnect()
        if self.inviter:
            self.inviter.close()
        self.peer = self.inviter = None

    async def leave(self) -> None:
        if self.peer:
            await self.peer.leave()
        self.disconnect()

    def game_under_way(self) -> Host | None:
        """The host, if this tab is one and has guests in the middle of a game. A new lobby would end that game."""
        host = self.peer
        return host if isinstance(host, Host) and host.has_guests and host.is_mid_game else None

    def host(self, game: str, fields: Mapping[str, str]) -> Host:
        """Open a lobby, with any guests that this tab has. An unfinished game with no guests connected is kept."""
        setup = read_setup(catalog.find(game), fields)
        if len(setup.seats) < 2:
            raise BadOption(_("Playing together takes two seats or more, and this game has one."))
        host = self.peer
        if isinstance(host, Host) and (host.has_guests or not host.is_mid_game):
            host.back_to_lobby()
            host.follow_current_player()
            host.change_game(setup)
        else:
            self._forget_old_rooms()
            host = Host.new(self._shell, setup)
            self._switch_to(host)
        host.change(host.lobby, always=True)
        return host

    async def join(self, invitation: invitations.Invitation, name: str, *, watch: bool) -> Guest:
        """A device that has been in this room before keeps its identity and its seat."""
        guest = await self._guest_in(invitation.room, invitation.game)
        name = tidy_name(name)
        if not guest.has_seat:
            player = self._shell.data.roster().current
            guest.profile = player.id
            guest.name = player.name or name
            guest.watch = watch
        if guest is not self.peer:
            self._forget_old_rooms()
            self._switch_to(guest)
        guest.follow_current_player()
        await guest.join(invitation)
        return guest

    async def _guest_in(self, room: str, game: str) -> Guest:
        if isinstance(self.peer, Guest) and self.peer.room == room:
            return self.peer
        guest = Guest(self._shell, room, game)
        with suppress(TableError):
            guest.restore()
            await guest.restore_game()
        return guest

    def has_seat_in(self, invitation: invitations.Invitation) -> bool:
        guest = Guest(self._shell, invitation.room, invitation.game)
        with suppress(TableError):
            guest.restore()
        return guest.has_seat

    async def reopen(self, game: str, role: str, room: str) -> Peer | None:
        """Return to the room that an address names. None if this device has nothing stored about it."""
        peer = self.peer
        if peer is None or (peer.role, peer.room) != (role, room):
            try:
                if role == Host.role:
                    peer = Host.restored(self._shell, room)
                else:
                    peer = Guest(self._shell, room, game)
                    peer.restore()
            except TableError:
                return None
            self._switch_to(peer)
        await peer.restore_game()
        if isinstance(peer, Host) and peer.lobby.round and peer.active is None:
            peer.back_to_lobby()
        peer.follow_current_player()
        if isinstance(peer, Guest) and peer.by_relay:
            self._shell.lasting_timers.spawn(peer.enter_relay())
        return peer

    def _forget_old_rooms(self) -> None:
        data = self._shell.data
        in_use = " ".join(slots.names(data.store))
        recently = data.clock.now() - _FORGET_AFTER
        for key in ROOMS.keys(data):
            room, _dash, role = key.rpartition("-")
            with suppress(TableError):
                if room in in_use or validation.number(load_room(data, room, role), "time") > recently:
                    continue
            ROOMS.open(data, key).delete()


@cache
def connections_of(shell: Shell) -> Connections:
    return Connections(shell)
