"""The mode of a game by link: it replays the others' moves, and offers the link when it is their turn."""

from game import routes
from game.core.messages import _, sentences
from game.features.by_link import seating, starting
from game.features.by_link.link_game import LinkGame
from game.features.by_link.link_status import NEVER
from game.views.kit.goal import Goal
from game.views.kit.table import PendingAction
from game.views.markup.html import Child, h
from game.views.markup.widgets import close_button
from game.views.markup.words import who
from game.views.pages import sharing
from game.views.pages.mode import Menu, OrdinaryMode
from game.views.pages.sharing import Shareable

_PACE = 1400  # Milliseconds between the moves of a replay.


def shareable(active: LinkGame) -> Shareable:
    game = active.match.game.title
    if seat := active.awaited:
        name = who(seat)
        intro = _("{name} opens this link, watches what happened, and plays on. Then a link comes back.", name=name)
        if len(active.status.away(active.match.setup)) > 1:
            intro = _("{name} opens this link and plays on. The others can open it too, to watch.", name=name)
        message = _("{name}, it’s your turn in our game of {game}.", name=name, game=game)
    else:
        intro = _("The others watch how the game ended, and get its result and review.")
        message = _("Here is how our game of {game} ended.", game=game)
    return Shareable(_("Send my turn"), intro, message, active.link, "share")


class LinkMode(OrdinaryMode):
    active: LinkGame

    @property
    def label(self) -> str:
        names = seating.names(self.active.match.setup, self.active.status.seats)
        if self.active.replaying:
            return _("Replay · You are {names}", names=names)
        return _("By link · You are {names}", names=names)

    def pending_action(self) -> PendingAction | None:
        active = self.active
        if active.replaying:
            return PendingAction("", (("catch-up", _("Skip the replay")),), urged=False)
        if not (seat := active.awaited):
            return None
        if active.has_link_to_send:
            return PendingAction("", (("send", _("Send my turn") if active.match.actions else _("Send the game")),))
        again = _("Send again") if active.status.sent == active.status.shared else _("Pass it on")
        line = _("It’s {name}’s turn. Open the next link when it comes.", name=who(seat))
        return PendingAction(line, (("send", again), ("paste", _("Paste a link"))), urged=False)

    def menu(self) -> Menu:
        active = self.active
        stopped = not active.replaying and (active.awaited or active.match.result)
        buttons = (
            stopped and close_button(_("Send my turn"), "send"),
            active.may_watch_again and close_button(_("Watch the last turn again"), "again"),
            active.status.shared == NEVER and not active.match.result and close_button(_("Who plays here…"), "by-link"),
        )
        return super().menu()._replace(buttons=buttons)

    def cost_of_abandoning(self) -> str:
        return _("It is removed from this device. The others aren’t told, and a link from them brings it back.")

    def full_app_address(self) -> str:
        return self.active.link

    def begin(self) -> None:
        active = self.active
        shell = self.shell
        active.update_to_send()
        if active.notice and not active.match.result:  # After the end, `result_news` shows it instead.
            shell.notify(active.notice)
        if active.replaying:
            names = seating.names(active.match.setup, active.status.seats)
            shell.announce(_("You are {names}. Here is what the others have played.", names=names))
        elif pending_action := self.pending_action():
            what_to_do = pending_action.line or _("Press “{button}”.", button=pending_action.buttons[0][1])
            shell.announce(sentences(self.table.describe(), what_to_do))
        if shell.attended:
            self.carry_on()

    def interrupt(self) -> None:
        self.shell.timers.cancel("replay")

    def carry_on(self) -> None:
        active = self.active
        if active.replaying:
            silent = active.match.game.is_hint(active.unseen[0])
            wait = 0 if silent else _PACE
            self.shell.timers.after("replay", wait, self._show_next)
        elif active.awaited:  # The next link may have been opened in another tab.
            self.shell.timers.after("replay", 0, active.check_current)

    def _show_next(self) -> None:
        self.table.master.receive(self.active.unseen[0])

    def moved(self) -> None:
        self.active.update_to_send()
        if self.shell.attended:
            self.carry_on()

    def command(self, command: str) -> object:
        active = self.active
        if command == "catch-up" and active.replaying:
            self.interrupt()
            while len(active.unseen) > 1:
                active.play(active.unseen[0])
            self._show_next()
            self.shell.announce(self.table.describe())
        elif active.replaying and command != "scoreboard":
            self.shell.announce(_("Watch the replay first, or skip it."))
        elif command == "send":
            return self._send(shareable(active))
        elif command == "paste":
            self.shell.go(routes.OPEN_LINK.address())
        elif command == "again":
            active.watch_again()
            self.shell.go(str(active.route), active.id, replace=True)
        elif command == "by-link":
            return starting.change_seats(self.shell, active)
        elif command != "catch-up":
            return super().command(command)
        return None

    async def _send(self, turn: Shareable) -> None:
        await self.active.mark_sent()
        await sharing.share(self.shell, turn)

    def result_news(self) -> Child:
        return self.active.notice and h("p.note", self.active.notice)

    def goal(self) -> Goal | None:
        if self.active.has_link_to_send:
            return Goal(_("Send this last turn, so that everyone sees how it ended."))
        return super().goal()

    @property
    def again_label(self) -> str:
        return _("Send my turn") if self.active.has_link_to_send else super().again_label

    async def again(self) -> None:
        await (self._send(shareable(self.active)) if self.active.has_link_to_send else super().again())

    async def share(self) -> None:
        turn = shareable(self.active)
        chosen = await sharing.choose(self.shell, [turn, *await self.shareables()])
        if chosen is turn:
            await self._send(turn)
        elif chosen:
            await sharing.share(self.shell, chosen)
