"""The page on which a game is played, whatever the game and its mode."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.late import late
from game.core.messages import _
from game.play.master import Move
from game.play.taps import DOUBLE_TAP, SecondTaps
from game.views.markup.html import Child, h
from game.views.markup.widgets import command_button, stage
from game.views.pages.mode import Mode
from game.views.scenes import chrome
from game.views.scenes.scene import Box, Scene, Viewport
from game.views.shell.inputs import Input, Key
from game.views.shell.page import Page
from game.views.shell.shell import Shell

if TYPE_CHECKING:
    from game.views.pages import menu, result
else:
    menu = late("game.views.pages.menu")
    result = late("game.views.pages.result")

# In milliseconds after the last move.
_BEFORE_CONFETTI = 60  # The winning press is drawn first.
_BEFORE_RESULT = 1100  # Long enough to see the roll or the play that ended the game.
_BEFORE_TRIUMPH = 1900


async def ask_to_abandon(shell: Shell, title: str) -> bool:
    question = _("Your game of {game} isn't finished. Starting a new one abandons it.", game=title)
    return await shell.confirm(_("Abandon your game?"), question, _("Start a new game"), _("Keep playing"))


class GamePage(Page):
    """A subclass calls `play` from `open`. One that has a lobby or a form too shows that while `playing` is None."""

    playing: "Playing | None" = None
    _tables = 0  # How many tables it has shown. Each gets a stage of its own.

    def play(self, mode: Mode) -> None:
        """Set a game out on its table. It begins in `opened`; call that yourself if the page is open already."""
        self.stop()
        self.playing = Playing(mode)
        self.title = mode.kit.game.title
        self._tables += 1

    def stop(self) -> None:
        if self.playing:
            self.playing.close()
        self.playing = None

    def opened(self) -> None:
        if self.playing:
            self.playing.begin()

    def close(self) -> None:
        if self.playing:
            self.playing.close()

    @property
    def fills_window(self) -> bool:
        return self.playing is not None

    def markup(self) -> Child:
        assert self.playing
        return (
            h("h1.spoken", self.title, tabindex=-1),
            stage(self.playing.table.style, name=str(self._tables)),
            command_button(_("Read the table"), "read", "skip-link"),
        )

    def scene(self, viewport: Viewport) -> Scene:
        assert self.playing
        return self.playing.scene(viewport)

    def full_app_address(self) -> str | None:
        return self.playing.mode.full_app_address() if self.playing else None

    def press(self, command: str) -> object:
        return self.playing and self.playing.press(command)

    def drag(self, command: str, onto: str) -> object:
        meant = self.playing and self.playing.table.dragged(command, onto)
        return self.press(meant) if meant else None

    def key_command(self, key: Key) -> str:
        if self.playing is None:
            return ""
        if key.asks_for_help:
            return "keys"
        return "menu" if key.code == "Escape" else self.playing.table.key_command(key.code)

    def do_choose(self, field: Input) -> object:
        """The menu has the settings in it."""
        self.shell.choose(field)
        return None

    def interrupt(self) -> None:
        if self.playing:
            self.playing.interrupt()

    def carry_on(self) -> None:
        if self.playing:
            self.playing.carry_on()


class Playing:
    """One game on its table: guards it against second taps, opens its dialogs, and brings its result."""

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.shell = mode.shell
        self.active = mode.active
        self.table = mode.table = mode.kit.table(self.shell, self.active, mode)
        self._taps = SecondTaps(self.shell.data.clock)
        self._uncovered: Box | None = None  # Where Resume was, while a second tap may still land there.
        self._sheet: result.ResultSheet | None = None
        self._result_due = False  # The result was held back by another dialog.
        self._celebrating = False  # Between the last move and the result.
        self.table.master.listeners.append(self._moved)

    def begin(self) -> None:
        shell = self.shell
        shell.draw_now()
        assert shell.screen.stage
        self.table.stage = shell.screen.stage
        shell.speech.wording = self.mode.kit.for_voice
        shell.timers.frame(lambda: shell.timers.after("sounds", 0, shell.prepare_sounds))  # Once the table is painted.
        shell.timers.spawn(self._learn_key_caps())
        self.table.begin()
        self.mode.begin()
        if self.active.match.result:
            shell.timers.spawn(self._show_result(unasked=True))

    async def _learn_key_caps(self) -> None:
        if await self.shell.devices.keyboard.learn_layout():
            self.shell.draw()

    def close(self) -> None:
        self.table.closed = True
        self.table.master.interrupt()

    def interrupt(self) -> None:
        self.table.master.interrupt()
        self.mode.interrupt()

    def carry_on(self) -> None:
        self.table.master.carry_on()
        self.mode.carry_on()
        if self._result_due:
            self.shell.timers.spawn(self._show_result(unasked=True))

    def scene(self, viewport: Viewport) -> Scene:
        """The table's scene, with the buttons disabled that are guarded against a second tap."""
        scene = self.table.scene(viewport)
        if self._celebrating:
            scene = scene._replace(pieces=[*scene.pieces, *self.mode.kit.celebration(self.active.match, viewport)])
        if self.shell.speech.available:
            scene = chrome.with_speaker(scene)
        guarded = self._taps.guarded
        uncovered = self._uncovered
        if not (guarded or uncovered):
            return scene
        controls = [
            control._replace(enabled=False, explains=False)
            if control.press
            and (self.table.button_of(control.press) in guarded or (uncovered and uncovered.overlaps(control.box)))
            else control
            for control in scene.controls
        ]
        return scene._replace(controls=controls)

    def press(self, command: str) -> object:
        player, place = self.table.button_of(command)
        if self._taps.ignores(player, place):
            return None
        self._taps.moved_on(player)
        if command == "resume":
            controls = self.table.scene(self.table.stage.viewport).controls
            self._uncovered = next((control.box for control in controls if control.press == command), None)
            self.shell.timers.after("guard", DOUBLE_TAP, self._stop_guarding_uncovered)
        before = self._progress()
        work = self._command(command)
        if place and self._progress() != before:
            self._taps.changed(player, place)
            self.shell.timers.after(f"guard:{player}", DOUBLE_TAP, partial(self._stop_guarding, player))
        return work

    def _progress(self) -> tuple[int, int]:
        """It changes when a press makes a move, sends one to another device, or skips a replay."""
        return self.table.master.submitted, len(self.active.match.actions)

    def _stop_guarding(self, player: str) -> None:
        self._taps.moved_on(player)
        self.shell.draw()

    def _stop_guarding_uncovered(self) -> None:
        self._uncovered = None
        self.shell.draw()

    def _command(self, command: str) -> object:
        if command == "menu":
            return menu.open_menu(self.mode, self.press)
        if command == "result" and self.active.match.result:
            return self._show_result()
        if command == "rules":
            menu.open_rules(self.mode)
        elif command == "keys":
            menu.open_keys(self.table)
        elif command == "speak":
            self.shell.speech.say(self.table.instruction())
        elif command == "read":
            self.shell.announce(self.table.describe())
        else:
            return self.mode.command(command)
        return None

    def _moved(self, _move: Move[object]) -> None:
        self.mode.moved()
        self._celebrating = self.active.match.result is not None
        self.shell.draw()
        if outcome := self.active.match.result:
            triumph = self.mode.celebrates or self.table.is_triumph(outcome) or bool(self.table.praise())
            jackpot = len(outcome.scores) == 1 and bool(outcome.winners)
            self.shell.sound("jackpot" if jackpot else "win" if triumph else "lose")
            if triumph:
                self.shell.timers.after("confetti", _BEFORE_CONFETTI, partial(self._celebrate, 44 if jackpot else 26))
            wait = _BEFORE_TRIUMPH if triumph and self.shell.lively else _BEFORE_RESULT
            self.shell.timers.after("result", wait, lambda: self._show_result(unasked=True))

    def refresh_result(self) -> None:
        if self._sheet:
            self._sheet.refresh()

    def _celebrate(self, pieces: int) -> None:
        self.table.stage.throw(chrome.confetti(self.table.stage.viewport, pieces))

    async def _show_result(self, *, unasked: bool = False) -> None:
        self.shell.timers.cancel("result")
        await self.active.file()
        if self._celebrating:
            self._celebrating = False
            self.shell.draw()
        if self.table.closed or not await self.mode.finish() or self.table.closed:
            return
        if self.shell.covered:
            self._result_due = self._sheet is None or not self._sheet.dialog.is_open
        else:
            self._result_due = False
            self._sheet = result.ResultSheet(self.mode, unasked=unasked)
