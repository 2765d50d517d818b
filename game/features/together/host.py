"""The host's device: it keeps the lobby, checks what guests ask for, and tells them all that happens."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from game import routes
from game.core.chance import fresh_seed
from game.core.errors import TableError
from game.core.messages import _, listed, ngettext
from game.core.protocol import Setup
from game.core.seats import tidy_name
from game.data.games import record
from game.data.store import validation
from game.data.store.key_value import Stale
from game.features.together import lobby as lobbies
from game.features.together import lobby_changes, wire_messages
from game.features.together.guest_channel import GuestChannel
from game.features.together.lobby import HOST, MOST_GUESTS, NOBODY, Device, Lobby
from game.features.together.peer import Peer
from game.features.together.rooms import load_room, typed_name
from game.features.together.wire_messages import Message
from game.play import matchmaking
from game.play.master import Master
from game.play.network import Channel
from game.play.real_time import RealTimeMaster
from game.views.shell.shell import Shell

_MOST_CHANNELS = 3 * MOST_GUESTS
_MOST_TOKENS = 3  # For one player. Each browser that they use has its own token.


class Host(Peer):
    role = "host"
    makes_moves = True
    lobby: Lobby

    def __init__(self, shell: Shell, room: str, profile: str, lobby: Lobby) -> None:
        super().__init__(shell, room, profile)
        self.me = HOST
        self.lobby = lobby
        self._tokens: dict[str, int] = {}  # Device numbers by token, to recognise a guest who comes back.
        self._guests: list[GuestChannel] = []
        self._finished: tuple[Lobby, list[str]] | None = None  # The previous game, for a guest who missed its end.

    @classmethod
    def new(cls, shell: Shell, setup: Setup) -> "Host":
        player = shell.data.roster().current
        lobby = lobbies.first_lobby(setup, Device(HOST, player.name or typed_name(shell.data)))
        return cls(shell, fresh_seed(), player.id, lobby)

    @classmethod
    def restored(cls, shell: Shell, room: str) -> "Host":
        stored = load_room(shell.data, room, cls.role)
        host = cls(shell, room, validation.field(stored, "profile", str), lobbies.from_json(stored.get("lobby")))
        tokens = validation.field(stored, "tokens", dict)
        host._tokens = {token: validation.number(tokens, token) for token in tokens}
        host.by_relay = validation.field(stored, "relay", bool)
        return host

    @property
    def address(self) -> str:
        return routes.HOST.address(self.lobby.setup.game, self.room)

    @property
    def is_mid_game(self) -> bool:
        return bool(self.active and self.active.match.actions) and not self.is_over

    @property
    def has_guests(self) -> bool:
        return any(guest.device != NOBODY for guest in self._guests)

    @property
    def is_full(self) -> bool:
        return sum(guest.device != NOBODY for guest in self._guests) >= MOST_GUESTS and not self.lobby.missing

    # What the host's player does

    def set_present(self, *, present: bool) -> None:
        self.present = present
        self.change(self.lobby)

    def attach(self, master: Master[object] | None, timed_master: RealTimeMaster[object] | None) -> None:
        super().attach(master, timed_master)
        if master:
            master.listeners.insert(0, lambda _move: self._update_guests())  # Before this device draws it.
        if timed_master:
            timed_master.news_listeners.insert(0, self._clock_changed)

    def _clock_changed(self, event: str) -> None:
        if event not in ("ready", "tick"):
            self._update_guests()

    def sit(self, seat: int, name: str) -> None:
        self._sit(HOST, seat, tidy_name(name))

    def stand(self, seat: int) -> None:
        self._stand(HOST, seat)

    def arrange(self, change: Callable[[Lobby], Lobby]) -> None:
        """Change the seats or the options. This does nothing once a game has started."""
        if not self.lobby.round:
            self.change(change(self.lobby))

    def follow_current_player(self) -> None:
        player = self.data.roster().current
        host, *guests = self.lobby.devices
        if self.lobby.round or (player.id == self.profile and player.name in ("", host.name)):
            return
        seat = self._main_seat(self.lobby, player.name)
        lobby = self.lobby._replace(devices=(host._replace(name=player.name), *guests))
        self.profile = player.id
        self.change(lobby if seat is None else lobby.with_holder(seat, HOST, name=player.name), always=True)

    def change_game(self, setup: Setup) -> None:
        """Set up another game with the same devices. The previous game must have been ended."""
        if len(self.lobby.devices) > 1:
            self.change(lobby_changes.for_another_game(self.lobby, setup))
        else:
            self.change(lobbies.first_lobby(setup, self.lobby.devices[0])._replace(hints=self.lobby.hints))

    def back_to_lobby(self) -> None:
        """End the game. Everyone keeps their seat for the next, except those who have left."""
        lobby = self.lobby
        self._drop_game()
        unfitted = {option.name: option.default for option in lobby.game.strengths}
        setup = lobby.setup._replace(seed=fresh_seed(), options={**lobby.setup.options, **unfitted})
        devices = tuple(device._replace(wants_rematch=False) for device in lobby.devices)
        fresh = lobby._replace(setup=setup, round="", covers=(0,) * len(lobby.covers), devices=devices, left=())
        for number in lobby.left:
            fresh = self._without(number, fresh)
        self.change(fresh)

    def _drop_game(self) -> None:
        if self.active and self.is_over:
            self._finished = self.lobby, list(self.active.match.actions)
        super()._drop_game()

    def cover(self, seats: Sequence[int], by: int) -> None:
        """Say who plays the seats of absent guests until they are back: see `Lobby.covers`. 0 undoes it."""
        lobby = self.lobby
        if lobby.round:
            covers = (by if seat in seats and lobby.is_vacant(seat) else was for seat, was in enumerate(lobby.covers))
            self.change(lobby._replace(covers=tuple(covers)))

    def dismiss(self, number: int) -> None:
        """Before a game, send a device away."""
        for guest in [guest for guest in self._guests if guest.device == number]:
            self._send_away(guest, "dismissed")
        self.arrange(partial(self._without, number))

    async def start(self) -> None:
        before = self.lobby
        if why := self.why_not_start():
            raise TableError(why)
        setup = await matchmaking.fitted(self.data, before.setup) if before.game.strengths else before.setup
        if self.lobby == before and not before.round:
            game_id = record.new_record(setup, 0, "").id
            self.lobby = before._replace(setup=setup, round=game_id)
            self._begin_game(self.lobby)
            self.change(self.lobby, always=True)

    def why_not_start(self) -> str:
        lobby = self.lobby
        if lobby.open_seats:
            seats = listed(lobby.setup.seats[seat].shown for seat in lobby.open_seats)
            count = len(lobby.open_seats)
            return ngettext("{seats}’s seat is still open.", "These seats are still open: {seats}.", count, seats=seats)
        if missing := [name for device in lobby.missing for name in lobby.names(device.number)]:
            return _("Waiting for {names} to come back to the table.", names=lobbies.short_list(missing))
        return ""

    async def rematch(self) -> None:
        """It starts at once if everyone is still in the room."""
        if not self.is_over:
            return
        self.back_to_lobby()
        if not self.why_not_start():
            await self.start()

    def disconnect(self) -> None:
        super().disconnect()
        for guest in self._guests:
            guest.channel.close()
        self._guests = []

    async def leave(self) -> None:
        for guest in list(self._guests):
            self._send_away(guest, "closed")
        await super().leave()

    # The lobby

    def change(self, lobby: Lobby, *, always: bool = False) -> None:
        """Adopt a lobby, brought up to date with who is present, and tell everyone if anything is different."""
        if self.closed:
            return
        here = {guest.device for guest in self._guests if guest.present and guest.silence < wire_messages.SILENCE}
        devices = tuple(
            each._replace(present=self.present if each.number == HOST else each.number in here)
            for each in lobby.devices
        )
        possible = {*lobby.game.bots, *(lobbies.lent_to(each.number) for each in devices)}
        covers = tuple(
            cover if holder not in here and cover in possible else 0
            for holder, cover in zip(lobby.holders, lobby.covers, strict=True)
        )
        was = self.lobby
        self.lobby = lobby._replace(devices=devices, covers=covers)
        if always or self.lobby != was:
            self._store(lobby=lobbies.to_json(self.lobby), tokens=self._tokens)
            self.on_change()
            self._update_guests()

    def _without(self, number: int, lobby: Lobby) -> Lobby:
        self._tokens = {token: known for token, known in self._tokens.items() if known != number}
        for seat in lobby.seats_of(number):
            lobby = lobby.with_holder(seat, NOBODY, name="")
        return lobby._replace(devices=tuple(device for device in lobby.devices if device.number != number))

    def _sit(self, number: int, seat: int, name: str) -> None:
        lobby = self.lobby
        if not lobby.round and (seat in lobby.seats_of(number) or seat in lobby.open_seats):
            self.change(lobby.with_holder(seat, number, name=name if name or lobby.holders[seat] == number else None))

    def _stand(self, number: int, seat: int) -> None:
        if seat in self.lobby.seats_of(number):
            self.arrange(lambda lobby: lobby.with_holder(seat, NOBODY, name=""))

    # The guests' channels

    def connect(self, channel: Channel) -> None:
        if self.closed or len(self._guests) >= _MOST_CHANNELS:
            channel.close()
            return
        guest = GuestChannel(channel, self.data.clock)
        self._guests.append(guest)
        run = self.timers.run
        channel.listen(lambda text: run(partial(self._receive, guest, text)), lambda: run(partial(self._drop, guest)))
        self._heartbeat()

    def _heartbeat(self) -> None:
        for guest in list(self._guests):
            if guest.device == NOBODY and guest.silence > 3 * wire_messages.SILENCE:
                self._send_away(guest, "")
        self.change(self.lobby)
        self._update_guests()
        if self._guests:
            self.timers.after(self._timer, wire_messages.HEARTBEAT, self._heartbeat)

    def _drop(self, guest: GuestChannel) -> None:
        """A device that holds no seat is forgotten, so that another can join."""
        if guest in self._guests:
            self._guests.remove(guest)
            gone = guest.device != NOBODY and not self.lobby.has_player_at(guest.device)
            self.change(self._without(guest.device, self.lobby) if gone else self.lobby)

    def _send_away(self, guest: GuestChannel, why: str) -> None:
        guest.channel.send(wire_messages.write("bye", why=why))
        guest.channel.close()
        self._guests.remove(guest)

    def _update_guests(self) -> None:
        for guest in self._guests:
            self._update_guest(guest)

    def _update_guest(self, guest: GuestChannel) -> None:
        active = self.active
        master = self.timed_master
        if self._finished and guest.missed_the_end(*self._finished):
            guest.send_state(*self._finished)
        elif active is None:
            guest.send_state(self.lobby, [])
        elif master:
            guest.send_state(self.lobby, active.match.actions, master.phase, master.count, master.time)
        else:
            guest.send_state(self.lobby, active.match.actions, time=active.clock)

    def _receive(self, guest: GuestChannel, text: str) -> None:
        message = guest.read(text) if guest in self._guests else None
        if message is None:
            return
        sent = guest.sent
        self.change(self.lobby)
        try:
            self._handle(guest, message)
        except Stale:
            raise
        except TableError:
            guest.refused = guest.heard
        behind = self.active and guest.have + wire_messages.MOST_MOVES // 2 < len(self.active.match.actions)
        if guest in self._guests and guest.sent == sent and (message["kind"] != "here" or behind):
            self._update_guest(guest)

    def _handle(self, guest: GuestChannel, message: Message) -> None:
        kind = message["kind"]
        number = guest.device
        lobby = self.lobby
        seated = bool(lobby.played_by(number))
        if kind == "hello":
            self._admit(guest, message)
        elif kind == "sit":
            self._sit(number, message["seat"], tidy_name(message["name"]))
        elif kind == "stand":
            self._stand(number, message["seat"])
        elif kind == "act":
            self._act(guest, message["seat"], message["intent"])
        elif kind == "clock" and seated and self.timed_master:
            (self.timed_master.resume if message["run"] else self.timed_master.pause)()
        elif kind == "rematch" and seated and self.is_over and guest.round == lobby.round:
            self._ask_for_rematch(number)
        elif kind == "leave":
            self._guest_left(guest)

    def _guest_left(self, guest: GuestChannel) -> None:
        """A guest has chosen to leave. During a game their seat stays, and the host says who plays it."""
        self._guests.remove(guest)
        guest.channel.close()
        lobby = self.lobby
        lent = lobbies.lent_to(guest.device)
        lobby = lobby._replace(covers=tuple(0 if cover == lent else cover for cover in lobby.covers))
        if lobby.round and lobby.seats_of(guest.device):
            self.change(lobby._replace(left=(*lobby.left, guest.device)))
        else:
            self.change(self._without(guest.device, lobby))

    def _act(self, guest: GuestChannel, seat: int, intent: str) -> None:
        """In a game of turns, an intent is refused if a move has been made that its sender had not seen."""
        lobby = self.lobby
        master = self.master
        if not (
            master
            and guest.round == lobby.round
            and seat < len(lobby.holders)
            and lobby.player_of(seat) == guest.device
            and (lobby.hints or not lobby.game.is_hint(intent))
            and (self.timed_master or guest.have == len(master.match.actions))
        ):
            raise TableError(_("It isn’t your turn."))
        master.take(seat, intent)

    def _ask_for_rematch(self, number: int) -> None:
        lobby = self.lobby
        devices = tuple(
            each._replace(wants_rematch=each.wants_rematch or each.number == number) for each in lobby.devices
        )
        if devices != lobby.devices:
            self.change(lobby._replace(devices=devices))
            if all(each.wants_rematch for each in devices if lobby.seats_of(each.number)):
                self.timers.spawn(self.rematch())
            else:
                names = lobby.names(number)
                wish = ngettext("{names} wants a rematch.", "{names} want a rematch.", len(names), names=listed(names))
                self.shell.notify(wish)

    def _admit(self, guest: GuestChannel, hello: Message) -> None:
        if hello["version"] != self.network.version or hello["table"] != self.room:
            self._send_away(guest, "version" if hello["table"] == self.room else "closed")
            return
        name = ""
        with suppress(TableError):
            name = tidy_name(hello["name"])
        lobby = self.lobby
        number = self._tokens.get(hello["token"])
        if number is None:
            number = self._returning_device(name, watch=hello["watch"])
        if number is None:
            if len(lobby.devices) > MOST_GUESTS:
                self._send_away(guest, "full")
                return
            device = Device(max(each.number for each in lobby.devices) + 1, name)
            number = device.number
            lobby = lobby._replace(devices=(*lobby.devices, device))
            lobby = lobby if lobby.round or hello["watch"] else lobby.with_newcomer(device)
        for old in [other for other in self._guests if other.device == number]:
            self._send_away(old, "replaced")
        self._remember_token(hello["token"], number)
        guest.device = number
        self.change(lobby._replace(left=tuple(each for each in lobby.left if each != number)), always=True)

    def _remember_token(self, token: str, number: int) -> None:
        """A device's first token always stays, so that whoever had a seat first can get it back."""
        self._tokens[token] = number
        known = [each for each, device in self._tokens.items() if device == number]
        if len(known) > _MOST_TOKENS:
            del self._tokens[known[1]]

    def _returning_device(self, name: str, *, watch: bool) -> int | None:
        """Recognise a player whose browser has forgotten the room: by name, or as the only missing one with no name.

        A nameless player is recognised only after direct pairing. Through a relay, it could be any newcomer.
        """
        lobby = self.lobby
        connected = {guest.device for guest in self._guests}
        lost = [each for each in lobby.devices if each.number not in (HOST, *connected) and not watch]
        same = [
            each.number for each in lost if name.casefold() in map(str.casefold, (each.name, *lobby.names(each.number)))
        ]
        return same[0] if len(same) == 1 and (name or (lobby.round and not self.by_relay)) else None
