"""What the buttons do that only the host has in the lobby."""

from collections.abc import Callable, Sequence

from game.core.messages import _
from game.features.together.inviting import Inviter
from game.features.together.lobby import HOST, NOBODY, lent_to
from game.features.together.lobby_options import LobbyOptions
from game.features.together.seats_markup import borrowers
from game.views.markup.html import h
from game.views.markup.widgets import close_button, name
from game.views.pages import scanning
from game.views.shell.page import Page

_STAND_IN = 2  # The strength of the computer player that takes over a seat.
_REPLY_BOX = "pasted-reply"


class HostControls:
    def __init__(self, page: Page, inviter: Inviter, back_to_game: Callable[[], None]) -> None:
        self._page = page
        self._shell = page.shell
        self._inviter = inviter
        self._host = inviter.host
        self._back_to_game = back_to_game
        self._options: LobbyOptions | None = None

    def lobby_changed(self) -> None:
        if self._options and self._options.dialog.is_open:
            self._options.refresh()
        if not (self._inviter.invitation or self._inviter.problem):
            self._host.timers.spawn(self._inviter.prepare())

    async def run(self, command: str, seat: int) -> None:
        """Each command belongs to one of these three."""
        await self._invite(command)
        await self._set_up(command, seat)
        await self._play_without_guest(command, seat)

    # Inviting

    async def _invite(self, command: str) -> None:
        if command == "reply":
            await self._connect(self._shell.text_in(_REPLY_BOX))
        elif command == "scan_reply":
            advice = _("Point the camera at the code on the guest’s screen.")
            if text := await scanning.scan(self._shell, _("Scan the reply"), advice):
                await self._connect(text)
        elif command in ("relay", "direct"):
            await self._inviter.choose_way(by_relay=command == "relay")
        elif command in ("renew", "camera"):
            if command == "camera":
                self._host.network.use_camera()
            await self._inviter.renew()

    async def _connect(self, reply: str) -> None:
        await self._inviter.connect(reply)
        if self._page.closed:
            return
        if self._shell.text_in(_REPLY_BOX) == reply:
            self._shell.set_text(_REPLY_BOX, "")
        if not self._inviter.problem:
            self._shell.scroll_to("html", to_top=True)  # The status and the next invitation are above the box.

    # Setting up a game

    async def _set_up(self, command: str, seat: int) -> None:
        host = self._host
        lobby = host.lobby
        if command == "start":
            await host.start()
        elif command == "grow" and lobby.can_add_seat:
            host.arrange(lambda now: now.with_new_seat())
        elif command == "shrink" and lobby.can_remove_seat(seat):
            host.arrange(lambda now: now.without_seat(seat))
        elif command == "dismiss" and lobby.holders[seat] not in (HOST, NOBODY):
            host.dismiss(lobby.holders[seat])
        elif command == "options" and not lobby.round:
            self._options = LobbyOptions(host)
        elif command == "new-game":
            await self._new_game()

    def set_strength(self, seat: int, strength: int) -> None:
        if self._host.lobby.holders[seat] == NOBODY:
            self._host.arrange(lambda lobby: lobby.with_holder(seat, NOBODY, strength=strength))

    def allow_hints(self, *, on: bool) -> None:
        self._host.arrange(lambda lobby: lobby._replace(hints=on))

    async def _new_game(self) -> None:
        if self._host.is_mid_game:
            text = _("This game ends for everyone. They all keep their seats for the next one.")
            if not await self._shell.confirm(_("Start a new game?"), text, _("Start a new game"), _("Keep playing")):
                return
        if not self._page.closed:
            self._host.back_to_lobby()

    # Saying who plays for a guest who is away

    async def _play_without_guest(self, command: str, seat: int) -> None:
        unattended = self._host.lobby.unattended
        if command in ("computer", "computers"):
            self._cover([seat] if command == "computer" else unattended, _STAND_IN)
        elif command in ("here", "finish"):
            self._cover([seat] if command == "here" else unattended, lent_to(HOST))
        elif command == "lend":
            await self._lend(seat)
        elif command == "uncover":
            self._host.cover([seat], 0)
        elif command == "back":
            self._back_to_game()

    def _cover(self, seats: Sequence[int], by: int) -> None:
        self._host.cover(seats, by)
        self._back_to_game()

    async def _lend(self, seat: int) -> None:
        lobby = self._host.lobby
        owner = lobby.setup.seats[seat].shown
        note = h("p", _("{name} gets the seat again on coming back.", name=owner))
        buttons = h("div.actions", (close_button(name(who), str(device)) for device, who in borrowers(lobby).items()))
        answer = await self._shell.dialog(_("Who plays for {name}?", name=owner), note, buttons).answer()
        if answer and not self._page.closed:
            self._cover([seat], lent_to(int(answer)))
