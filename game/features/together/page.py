"""The page of a room. It shows the table while a game can go on, and the lobby otherwise."""

from functools import partial

from game import routes
from game.core.address import read_route
from game.core.errors import TableError
from game.core.messages import _
from game.data.games import saves
from game.data.progress import player_levels
from game.features.together import invitations, joining, lobby_markup
from game.features.together.connections import connections_of
from game.features.together.guest import Guest
from game.features.together.host import Host
from game.features.together.host_controls import HostControls
from game.features.together.mode import RoomMode, SavedRoomMode
from game.features.together.peer import Peer, save_place
from game.features.together.rooms import remember_name
from game.play import introduction
from game.views.markup.html import Child
from game.views.markup.introduction import offer
from game.views.markup.widgets import link, page
from game.views.pages import qr_code, scanning
from game.views.pages.game_page import GamePage, ask_to_abandon
from game.views.shell.inputs import Input
from game.views.shell.shell import Shell


class TogetherPage(GamePage):
    """Until this device is in a room, the page shows an invitation, or the choice between hosting and joining."""

    peer: Peer | None = None
    _host_controls: HostControls | None = None
    _invitation: invitations.Invitation | None = None
    _joining = False
    _visiting_lobby = False  # The host has left the table to see the devices and seats.
    _announced = ""
    _introduction: introduction.Introduction | None = None

    async def open(self) -> None:
        self.title = _("Play together")
        self._connections = connections_of(self.shell)
        self._code = qr_code.PageCode(self.shell)
        self._visible = not self.shell.screen.hidden
        if self.pattern is routes.JOIN:
            self._invitation = joining.read(self.shell, self.arguments["code"])
        elif self.pattern is not routes.TOGETHER:
            await self._reopen(Host.role if self.pattern is routes.HOST else Guest.role)
        elif "/" in self.arguments["game"]:
            raise routes.no_such_page(self.route)
        elif self.arguments["game"]:
            await self._host(self.arguments["game"].lower())

    async def _host(self, game: str) -> None:
        busy = self._connections.game_under_way()
        if busy and not await ask_to_abandon(self.shell, busy.lobby.game.title):
            self.shell.go(busy.address, replace=True)
        else:
            self._enter(self._connections.host(game, self.route.fields))

    async def _reopen(self, role: str) -> None:
        game = self.arguments["game"]
        room = self.arguments["room"]
        if peer := await self._connections.reopen(game, role, room):
            self._enter(peer)
            return
        # An imported game comes without its room, so it goes on as an ordinary game on this device.
        found = saves.find_id(self.data, save_place(game, role, room), self.shell.shown.game)
        if not (found and found.slot):
            raise TableError(_("This device is not at that table. Ask the host for an invitation."))
        self.shell.go(saves.move_under_its_query(self.data, found), self.shell.shown.game, replace=True)

    def _enter(self, peer: Peer) -> None:
        self.peer = peer
        if inviter := self._connections.inviter:
            self._host_controls = HostControls(self, inviter, partial(self._visit_lobby, visiting=False))
        peer.on_change = self._room_changed
        peer.set_present(present=self._visible)
        self._room_changed()

    def opened(self) -> None:
        if self.playing and self.peer and self.shell.screen.stage:
            self.playing.table.stage = self.shell.screen.stage  # Attaching starts a guest's clock, which draws.
            self.peer.attach(self.playing.table.master, self.playing.table.timed_master)
        super().opened()

    def close(self) -> None:
        """The connections stay open."""
        self.stop()
        if (peer := self.peer) and not peer.closed:
            peer.on_change = _NewGameNotice(peer)
            peer.set_present(present=False)

    def stop(self) -> None:
        super().stop()
        if self.peer:
            self.peer.attach(None, None)

    def interrupt(self) -> None:
        self._follow_visibility()

    def carry_on(self) -> None:
        self._follow_visibility()
        super().carry_on()

    def _follow_visibility(self) -> None:
        """Only a hidden tab holds the game up. A dialog does not, since the other devices play on."""
        visible = not self.shell.screen.hidden
        if visible == self._visible:
            return
        self._visible = visible
        if self.peer:
            self.peer.set_present(present=visible and not self._visiting_lobby)
        inviter = self._connections.inviter
        if visible and inviter and inviter.problem:  # The player may be back from changing networks, as advised.
            inviter.host.timers.spawn(inviter.renew())

    # What it shows

    @property
    def keeps_awake(self) -> bool:
        return self.peer is not None

    def markup(self) -> Child:
        if self.playing:
            return super().markup()
        if self.peer:
            body = lobby_markup.lobby(self.peer, self._connections.inviter, self._code, visiting=self._visiting_lobby)
        elif self._invitation:
            return page(_("Play together"), joining.markup(self.shell, self._invitation))
        else:
            body = lobby_markup.host_or_join(self.data)
        back = "" if self.peer else routes.MORE.address()  # Most people in a lobby came by an invitation.
        return page(_("Play together"), self._introduction and offer(self._introduction), body, back=back, wide=True)

    def _room_changed(self) -> None:
        peer = self.peer
        if self.closed or peer is None or peer.closed:
            return
        if self.shell.devices.history.address() != peer.address:
            self.shell.rewrite(peer.address)
        if peer.is_playing and not self._visiting_lobby and (peer.present or peer.is_over):
            self._show_table(peer)
        else:
            self._show_lobby(peer)

    def _show_table(self, peer: Peer) -> None:
        active = peer.active
        playing = self.playing
        assert active is not None
        seats = peer.seats(active.match.setup)
        if playing and playing.active is active and (peer.is_over or playing.table.seats == seats):
            playing.refresh_result()
            return
        self._clear()
        self._announced = ""
        self._introduction = None
        active.resumed = bool(active.match.actions or active.clock)
        self.play((SavedRoomMode if peer.has_saved_game else RoomMode)(self.shell, active, peer, self._run))
        self.shell.draw_now()
        if self.shell.screen.stage:  # There is none while the page is still opening. The shell calls `opened` then.
            self.opened()
            self.shell.guard_second_tap(unasked=True)

    def _show_lobby(self, peer: Peer) -> None:
        if self.playing:
            self._clear()
            self.shell.draw_now()
            self.shell.guard_second_tap(unasked=True)
        self.shell.draw()
        self.shell.timers.spawn(self._offer_introduction(peer))
        if self._host_controls:
            self._host_controls.lobby_changed()
        status = lobby_markup.status(peer, visiting=self._visiting_lobby)
        if status != self._announced:
            self._announced = status
            self.shell.announce(status)

    async def _offer_introduction(self, peer: Peer) -> None:
        """A guest stays in the room meanwhile. If the host starts the game, it is held until they are back."""
        lobby = peer.lobby
        found = None
        if isinstance(peer, Guest) and peer.connected and lobby and lobby.seats_of(peer.me) and not lobby.round:
            level = player_levels.level_of(lobby.game, lobby.setup)
            found = await introduction.for_level(self.data, lobby.game, level, read_route(peer.address))
        found = found and found._replace(is_newcomer=False)  # The whole of Learn would keep the others waiting.
        if found != self._introduction and peer.lobby == lobby:
            self._introduction = found
            self.shell.draw()

    def _clear(self) -> None:
        """End the table, the timers and the dialogs of whatever was being shown."""
        self.stop()
        self.shell.timers.cancel_all()
        self.shell.close_dialogs()

    def _visit_lobby(self, *, visiting: bool) -> None:
        """A game is held while its host is in the lobby."""
        assert self.peer
        self._visiting_lobby = visiting
        self.peer.set_present(present=self.peer.is_over if visiting else self._visible)
        self._room_changed()

    # What the player does

    def do_press(self, button: Input) -> object:
        self.shell.guard_second_tap()
        return super().do_press(button)

    def press(self, command: str) -> object:
        return super().press(command) if self.playing else self._run(command)

    async def _run(self, command: str) -> None:
        """Carry out a command of the lobby, or one that `RoomMode` has put in the table's menu."""
        name, _colon, number = command.partition(":")
        seat = int(number or 0)
        peer = self.peer
        if name == "invitation":
            self.shell.go(invitations.invitation_in(self.shell.text_in("pasted-invitation")))
        elif name == "scan_invitation":
            advice = _("Point the camera at the code on the host’s screen.")
            if text := await scanning.scan(self.shell, _("Scan the invitation"), advice):
                self.shell.go(invitations.invitation_in(text))
        elif peer is None:
            await self._join(watch=name == "watch")
        elif name == "leave":
            await self._leave(peer)
        elif name == "sit":
            peer.sit(seat, "")
        elif name == "stand":
            peer.stand(seat)
        elif name == "devices":
            self._visit_lobby(visiting=True)
        elif self._host_controls:
            await self._host_controls.run(name, seat)
        elif name == "enter" and isinstance(peer, Guest):
            peer.problem = ""
            await peer.enter_relay()

    async def _join(self, *, watch: bool) -> None:
        if self._invitation and not self._joining:
            self._joining = True
            try:
                guest = await joining.join(self, self._invitation, watch=watch)
            finally:
                self._joining = False
            if guest and not self.closed:
                self._enter(guest)
                self.shell.guard_second_tap()

    async def _leave(self, peer: Peer) -> None:
        if not await _confirm_leaving(self.shell, peer):
            return
        if self.playing:
            self.playing.close()  # It stays on the screen until the front page opens.
        await self._connections.leave()
        self.shell.go(routes.HOME.address())

    def do_copy(self, _button: Input) -> object:
        return qr_code.copy_code(self.shell)

    def do_who(self, button: Input) -> None:
        self.data.choose(button.data("profile"))

    def do_name(self, field: Input) -> None:
        if peer := self.peer:
            seat = int(field.data("seat"))
            if peer.lobby and seat == min(peer.lobby.seats_of(peer.me), default=None):  # Others may share the device.
                remember_name(self.data, field.value)
            peer.sit(seat, field.value)

    def do_strength(self, field: Input) -> None:
        if self._host_controls:
            self._host_controls.set_strength(int(field.data("seat")), int(field.value))

    def do_choose(self, field: Input) -> object:
        if self._host_controls and not self.playing:  # The lobby's only switch.
            self._host_controls.allow_hints(on=field.value == "on")
            return None
        return super().do_choose(field)


async def _confirm_leaving(shell: Shell, peer: Peer) -> bool:
    """It asks only if a game would be lost, or other devices would lose their connection."""
    loses_game = peer.has_saved_game and not peer.is_over
    if loses_game and not peer.makes_moves:
        text = _("The game is dropped from this device. The host decides who plays your seat.")
        return await shell.confirm(_("Leave the table?"), text, _("Leave"), _("Stay"))
    if loses_game:
        text = _("The game ends for everyone, and can’t be continued.")
    elif isinstance(peer, Host) and peer.has_guests:
        text = _("Everyone will have to join again to play another game.")
    else:
        return True
    return await shell.confirm(_("Close the table?"), text, _("Close the table"), _("Stay"))


class _NewGameNotice:
    """Tells a guest who is on another page that the host has set up a new game, once for each game."""

    def __init__(self, peer: Peer) -> None:
        self._peer = peer
        self._round = peer.lobby.round if peer.lobby else ""

    def __call__(self) -> None:
        lobby = self._peer.lobby
        if lobby and lobby.round != self._round and not self._peer.makes_moves:
            self._round = lobby.round
            way_back = link(_("Back to the table"), self._peer.address, "small")
            self._peer.shell.notify(_("The host has set up another game."), way_back)
