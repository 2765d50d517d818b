"""A guest's device: it asks the host for what its players want, and follows what the host says has happened."""

from functools import partial
from typing import NamedTuple, get_args

from game import routes
from game.core.chance import fresh_seed
from game.core.errors import TableError
from game.core.messages import _
from game.core.seats import tidy_name
from game.data.store import validation
from game.data.store.key_value import Stale
from game.features.together import invitations, wire_messages
from game.features.together import lobby as lobbies
from game.features.together.lobby import Lobby
from game.features.together.peer import Peer
from game.features.together.rooms import load_room
from game.features.together.wire_messages import Message
from game.play.master import Master
from game.play.network import PATIENCE, RETRY, Answer, Channel, RelayDown
from game.play.real_time import Phase, RealTimeMaster
from game.views.shell.shell import Shell

_GIVE_UP = 3 * wire_messages.HEARTBEAT  # Milliseconds after which an unanswered intent may be sent again.
_FINAL_REASONS = ("dismissed", "closed")


class _Asked(NamedTuple):
    number: int
    intent: str
    at: float


class Guest(Peer):
    """`reply` is what to show the host while pairing, and `problem` why there is no connection.

    A guest can't tell a blocked network from a slow host, so a reply that is `overdue` remains valid.
    """

    role = "guest"
    makes_moves = False

    def __init__(self, shell: Shell, room: str, game: str) -> None:
        super().__init__(shell, room, profile="")
        self.game = game
        self.name = ""
        self.watch = False
        self.reply = ""
        self.problem = ""
        self.overdue = False
        self._removed_because = ""  # One of `_FINAL_REASONS`, if the host has sent this device away.
        self._token = fresh_seed()
        self._answer: Answer | None = None
        self._channel: Channel | None = None
        self._heard_at: float | None = None  # None until the host has answered on this channel.
        self._heard = 0  # The number of the last message received,
        self._sent = 0  # and of the last one sent.
        self._asked: dict[int, _Asked] = {}  # By seat.
        self._clock: tuple[Phase, int, int] = ("paused", 0, 0)
        self._behind = False  # The host has moves that have yet to arrive.
        self._was_connected = False
        self._entering = False
        self._changing_player = False  # The player now takes the seat as soon as the room is between games.

    def restore(self) -> None:
        """Raises TableError if nothing is stored about this room, or it is damaged."""
        stored = load_room(self.data, self.room, self.role)
        self.profile, self.name = (validation.field(stored, key, str) for key in ("profile", "name"))
        self.by_relay, self.watch = (validation.field(stored, key, bool) for key in ("relay", "watch"))
        self._token = validation.tag(stored, "token")
        self.me = validation.field(stored, "me", int)
        self.lobby = lobbies.from_json(stored["lobby"]) if stored.get("lobby") else None
        self._removed_because = next((why for why in _FINAL_REASONS if why == stored.get("farewell")), "")
        self.problem = _reason(self._removed_because)

    def _save(self) -> None:
        lobby = lobbies.to_json(self.lobby) if self.lobby else None
        self._store(
            token=self._token, name=self.name, watch=self.watch, me=self.me, lobby=lobby, farewell=self._removed_because
        )

    @property
    def address(self) -> str:
        return routes.GUEST.address(self.lobby.setup.game if self.lobby else self.game, self.room)

    @property
    def connected(self) -> bool:
        return self._heard_at is not None and self.data.clock.ticks() - self._heard_at < wire_messages.SILENCE

    @property
    def has_seat(self) -> bool:
        return bool(self.lobby and self.lobby.has_player_at(self.me) and not self._removed_because)

    @property
    def why_sent_away(self) -> str:
        return _reason(self._removed_because)

    @property
    def is_playing(self) -> bool:
        return self.is_over or (super().is_playing and self.connected and not self._behind)

    # Connecting to the host

    async def join(self, invitation: invitations.Invitation) -> None:
        self.problem = ""
        self.by_relay = not invitation.serial
        self._save()
        if self.by_relay:
            await self.enter_relay()
            return
        answer = await self.network.answer(invitation.offer)
        self._forget_answer()
        self._answer = answer
        self.reply = str(invitations.Reply(self.room, invitation.serial, answer.code))
        self.timers.after(f"{self._timer}-search", PATIENCE, self._mark_overdue)
        self.timers.spawn(self._await_host(answer))

    def _mark_overdue(self) -> None:
        if self.reply:
            self.overdue = True
            self.on_change()

    async def _await_host(self, answer: Answer) -> None:
        try:
            channel = await answer.opened()
        except TableError:  # From here, a blocked network and an invitation that was used look alike.
            if self._answer is answer:
                self._answer = None
                self.reply = ""
                self.problem = _(
                    "That invitation didn’t work. Scan the host’s new one. If that fails too, try the same Wi-Fi or a "
                    "hotspot."
                )
                self.on_change()
        else:
            self._answer = None
            self._use_channel(None)
            self.connect(channel)

    def _forget_answer(self) -> None:
        if self._answer:
            self._answer.close()
        self._answer = None
        self.reply = ""
        self.overdue = False

    async def enter_relay(self) -> None:
        """Look for the host through the relay. This is retried for as long as the relay is down."""
        if self.by_relay and self.relay_room is None and not (self._entering or self.closed):
            self._entering = True
            try:
                self.relay_room = await self.network.enter(self.room, self.connect)
            except TableError as error:
                if self.by_relay:  # The player may have turned to pairing meanwhile.
                    self.problem = str(error)
                if isinstance(error, RelayDown):
                    self.timers.after(f"{self._timer}-retry", RETRY, self.enter_relay)
            else:
                self.problem = ""
                self.timers.after(f"{self._timer}-search", PATIENCE, self._host_not_found)
            self._entering = False
            if self.closed and self.relay_room:
                self.relay_room.leave()
        self.on_change()

    def _host_not_found(self) -> None:
        if not (self.connected or self.closed or self.problem):
            self.problem = _(
                "The host can’t be reached yet. Their table must be open. If it is, this network may be blocking the "
                "connection: try another, or pair in the same room."
            )
            self.on_change()

    def connect(self, channel: Channel) -> None:
        """Through a relay there are channels to other guests too. The host's is the one that sends `call`."""
        if self.closed:
            channel.close()
            return
        run = self.timers.run
        rate_limit = wire_messages.RateLimit(self.data.clock)
        channel.listen(
            lambda text: run(partial(self._receive, channel, rate_limit, text)),
            lambda: run(partial(self._channel_closed, channel)),
        )

    def _use_channel(self, channel: Channel | None) -> None:
        old = self._channel
        self._channel = channel
        self._heard_at = None
        self._heard = 0
        self._asked.clear()
        if old and not self.by_relay:
            old.close()

    def _channel_closed(self, channel: Channel) -> None:
        if channel is self._channel:
            self._use_channel(None)
            self._report_change()

    def _heartbeat(self) -> None:
        if self._channel:
            self._send("here")
            self.timers.after(self._timer, wire_messages.HEARTBEAT, self._heartbeat)
        self._report_change()

    def _report_change(self, *, changed: bool = False) -> None:
        """Call `on_change` if the connection has come or gone, or anything else has `changed`."""
        if changed or self._was_connected != self.connected:
            self._was_connected = self.connected
            self.on_change()

    def disconnect(self) -> None:
        super().disconnect()
        self._forget_answer()
        self._use_channel(None)

    async def leave(self) -> None:
        self._send("leave")
        await super().leave()

    # Sending to the host

    def _send(self, kind: str, **fields: object) -> None:
        if self._channel:
            self._sent += 1
            round_ = self.lobby.round if self.lobby else ""
            have = len(self.active.match.actions) if self.active else 0
            self._channel.send(
                wire_messages.write(kind, number=self._sent, round=round_, have=have, present=self.present, **fields)
            )

    def ask(self, seat: int, intent: str) -> None:
        """Send one intent at a time for a seat, so that a second press can't land on the next position."""
        now = self.data.clock.ticks()
        if seat not in self._asked or now - self._asked[seat].at > _GIVE_UP:
            self._asked[seat] = _Asked(self._sent + 1, intent, now)
            self._send("act", seat=seat, intent=intent)

    def ask_to_run(self, *, run: bool) -> None:
        if self.has_seat:
            self._send("clock", run=run)
        else:
            self.shell.notify(_("This device is watching. Ask a player to pause or resume."))

    def set_present(self, *, present: bool) -> None:
        self.present = present
        self._send("here")

    def follow_current_player(self) -> None:
        player = self.data.roster().current
        self._changing_player = player.id != self.profile or player.name not in ("", self.name)
        self._change_player()

    def _change_player(self) -> None:
        lobby = self.lobby
        if not (self._changing_player and self.connected and lobby) or lobby.round:
            return
        player = self.data.roster().current
        self._changing_player = False
        self.profile = player.id
        self.name = player.name
        self._save()
        if (seat := self._main_seat(lobby, player.name)) is not None:
            self.sit(seat, player.name)

    def sit(self, seat: int, name: str) -> None:
        self._send("sit", seat=seat, name=tidy_name(name))

    def stand(self, seat: int) -> None:
        self._send("stand", seat=seat)

    async def rematch(self) -> None:
        if self.connected:
            self._send("rematch")
            self.shell.notify(
                _("You have asked for a rematch. It starts when the host says so.")
                if self.lobby and self.lobby.seats_of(lobbies.HOST)
                else _("You have asked for a rematch. It starts when every player has.")
            )
        else:
            self.active = None
            self.on_change()

    # Receiving from the host

    def attach(self, master: Master[object] | None, timed_master: RealTimeMaster[object] | None) -> None:
        super().attach(master, timed_master)
        self._follow_clock()

    def _follow_clock(self) -> None:
        if self.timed_master:
            self.timed_master.follow(*self._clock)

    def _receive(self, channel: Channel, rate_limit: wire_messages.RateLimit, text: str) -> None:
        message = wire_messages.from_host(text) if not self.closed and rate_limit.allows() else None
        if message is None:
            return
        if message["kind"] == "call" and (channel is self._channel or not self.connected):
            if channel is not self._channel:
                self._use_channel(channel)
            version = self.network.version
            self._send("hello", version=version, table=self.room, token=self._token, name=self.name, watch=self.watch)
            self.timers.after(self._timer, wire_messages.HEARTBEAT, self._heartbeat)
        elif channel is self._channel and message["kind"] == "bye":
            self._sent_away(message["why"])
        elif channel is self._channel and message["kind"] == "table" and message["number"] > self._heard:
            try:
                lobby = lobbies.from_json(message["lobby"])
            except TableError:
                return
            self._heard = message["number"]
            self._heard_at = self.data.clock.ticks()
            self._follow(lobby, message)

    def _sent_away(self, why: str) -> None:
        self.problem = _reason(why)
        self.reply = ""
        self.by_relay = self.by_relay and not self.problem
        if why in _FINAL_REASONS:
            self._removed_because = why
            if not self.is_over:
                self._drop_game()
        if self.relay_room and not self.by_relay:
            self.relay_room.leave()
            self.relay_room = None
        self._use_channel(None)
        self._save()
        self._report_change(changed=True)

    def _follow(self, lobby: Lobby, message: Message) -> None:
        was = self.lobby
        before = (self.lobby, self.me, self.active, self._behind, self.reply, self.problem)
        self.lobby = lobby
        self.me = message["you"]
        self.reply = ""
        self.problem = ""
        if lobby != was or self._removed_because or (lobby.round and self.active is None):
            self._removed_because = ""
            self._save()
        if was is None or lobby.round != was.round:
            if self.active and self.present and not (self.is_over or lobby.round):
                self.shell.notify(_("The host has stopped that game, to set up a new one."))
            self._drop_game()
        if lobby.round and (self.active is None or (lobby.seats_of(self.me) and not self.has_saved_game)):
            self._begin_game(lobby)
        self._take_moves(message["first"], message["moves"])
        self._behind = self.active is not None and len(self.active.match.actions) < message["count"]
        if message["phase"] in get_args(Phase):
            self._clock = message["phase"], message["countdown"], message["time"]
        if self._behind and message["moves"]:
            self._send("here")
        self._report_change(changed=before != (lobby, self.me, self.active, self._behind, "", ""))
        self._follow_clock()
        self._clear_answered(message["heard"], message["refused"])
        self._change_player()

    def _take_moves(self, first: int, moves: list[object]) -> None:
        """Play the host's moves, and stop at the first that breaks the rules."""
        active = self.active
        if active is None or first > len(active.match.actions):
            return
        master = self.master if self.master and self.master.active is active else None
        try:
            for action in moves[len(active.match.actions) - first :]:
                (master.receive if master else active.play)(str(action))
        except Stale:  # Another tab has changed the save. The host's next message brings the game back.
            self.active = None
            return
        except TableError:
            return
        if active.match.result and moves:
            self.timers.spawn(active.file())

    def _clear_answered(self, heard: int, refused: int) -> None:
        for seat, asked in list(self._asked.items()):
            if asked.number <= heard:
                del self._asked[seat]
                if asked.number == refused and self.master:
                    self.master.refused(seat, asked.intent)


def _reason(why: str) -> str:
    reasons = {
        "full": lobbies.table_is_full(),
        "version": invitations.other_version(),
        "replaced": _("Your seat has moved to another tab or device. Play there, or join again here."),
        "dismissed": _("The host has taken this device off the table. Ask them for a new invitation."),
        "closed": _("The host has closed this table. Ask them for a new invitation."),
    }
    return reasons.get(why, "")
