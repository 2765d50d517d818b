"""A pupil's table: going from one round to the next, skipping a board, and stopping early."""

from game.core.messages import _, ngettext
from game.features.classroom.pupil.pupil_finish import did_well
from game.features.classroom.pupil.pupil_game import PupilGame
from game.views.markup.html import h
from game.views.markup.widgets import close_button
from game.views.pages.mode import Menu, Mode


class ContestMode(Mode):
    active: PupilGame

    @property
    def label(self) -> str:
        if self.active.rounds == 1:
            return self.active.pupil_try.entry.contest.name
        return _("Board {number} of {count}", number=self.active.round + 1, count=self.active.rounds)

    @property
    def instruction(self) -> str:
        """The boards look alike, so each after the first says that it is a new one."""
        if not self.active.round:
            return ""
        return _("Here is board {number} of {count}.", number=self.active.round + 1, count=self.active.rounds)

    @property
    def may_skip(self) -> bool:
        return True

    @property
    def celebrates(self) -> bool:
        return not self.active.others_unfinished

    def menu(self) -> Menu:
        stop = close_button(_("Stop and hand in"), "stop")
        return Menu(new_game=None, note=_("Home keeps this game for later."), buttons=stop)

    def command(self, command: str) -> object:
        if command == "skip":
            return self._skip()
        return self._stop() if command == "stop" else super().command(command)

    async def _skip(self) -> None:
        """Go on to a later board. From the last, the pupil chooses between an earlier one and finishing."""
        if self.active.match.result:
            return
        others = self.active.others_unfinished
        if later := [number for number in others if number > self.active.round]:
            self.active.turn_to(later[0])
            self._open_again()
            return
        count = len(others) + 1
        text = ngettext(
            "{n} board is not solved. If you finish now, you can’t go back to it.",
            "{n} boards are not solved. If you finish now, you can’t go back to them.",
            count,
        )
        buttons = h(
            "div.actions",
            close_button(_("Keep playing"), "", "primary"),
            bool(others) and close_button(_("Go back to board {number}", number=others[0] + 1), "back"),
            close_button(_("Finish now"), "finish"),
        )
        answer = await self.shell.dialog(_("Have you finished?"), h("p", text), buttons).answer()
        if answer == "back":
            self.active.turn_to(others[0])
            self._open_again()
        elif answer == "finish":
            self._end()

    async def _stop(self) -> None:
        text = _(self.active.pupil_try.entry.contest.examiner.stopping_text)
        is_done = self.active.match.result and not self.active.others_unfinished
        if is_done or await self.shell.confirm(_("Stop and hand in?"), text, _("Stop"), _("Keep playing")):
            self._end()

    def _end(self) -> None:
        self.active.stop()
        if did_well(self.active.pupil_try.entry):
            self.shell.sound("win")
        self._open_again()

    async def finish(self) -> bool:
        others = self.active.others_unfinished
        goes_back = bool(others) and others[-1] < self.active.round
        self._open_again(_("You skipped this board. Try it again!") if goes_back else "")
        return False

    def _open_again(self, saying: str = "") -> None:
        """The pupil's page shows the try's next round, or its result."""
        entry = self.active.pupil_try.entry
        self.shell.go(entry.contest.route, entry.id, replace=True, saying=saying)
