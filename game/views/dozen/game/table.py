"""The table of The Dirty Dozen."""

from typing import TYPE_CHECKING

from game.core.errors import IllegalAction, InvalidAction
from game.core.late import late
from game.core.messages import _, sentences
from game.core.protocol import Result
from game.dozen import turns
from game.dozen.board import NONE, Holes, sum_text
from game.dozen.state import DiceState
from game.play.active_game import ActiveGame
from game.play.dozen import DiceMaster
from game.play.master import Move
from game.views.dozen import standings, words
from game.views.dozen.game.layout import DiceDisplay, dice_scene
from game.views.kit.table import Button, Outcome, Table, TableMode
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import close_button, name
from game.views.markup.words import Line, verdict, who
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.shell import Shell

if TYPE_CHECKING:
    from game.dozen import hints
    from game.views.dozen import keys, results
    from game.views.dozen.daily import earlier_tries
    from game.views.dozen.game import hints as hint_views
else:
    hints = late("game.dozen.hints")
    hint_views = late("game.views.dozen.game.hints")
    results = late("game.views.dozen.results")
    keys = late("game.views.dozen.keys")
    earlier_tries = late("game.views.dozen.daily.earlier_tries")


class DiceTable(Table[DiceState]):
    master: DiceMaster

    def __init__(self, shell: Shell, active: ActiveGame[DiceState], mode: TableMode, tags: list[str]) -> None:
        super().__init__(shell, DiceMaster(active, shell), mode)
        self._tags = tags
        self._earlier = None if active.earlier is None else earlier_tries.TriesGrid.of(active.earlier)
        self._best: Holes = NONE
        self._refusal = ""
        self._refused_hole = 0
        self.master.ask_before_ending = lambda *move: shell.timers.spawn(self._confirm_ending(*move))

    def scene(self, viewport: Viewport) -> Scene:
        return dice_scene(viewport, self.state, self.seats, self._display())

    def _display(self) -> DiceDisplay:
        master = self.master
        pending_action = self.mode.pending_action()
        if self._refusal:
            line = Line(self._refusal, "alarm")
        elif pending_action and pending_action.line:
            line = Line(pending_action.line)
        elif self.mode.instruction and not self.match.actions:
            line = Line(self.mode.instruction, "lesson")
        else:
            line = words.prompt(self.state, self.seats, master.picked)
        return DiceDisplay(
            self.match.game.title,
            self._subtitle(),
            line,
            master.picked,
            self._best,
            self._refused_hole,
            master.one_die,
            persons_turn=master.persons_turn,
            may_take_back=master.may_take_back,
            hints=self.active.coaching,
            may_ask_for_hint=master.may_ask_for_hint,
            fast=self.shell.preferences["pace"] == "fast",
            paces_bots=master.makes_moves,
            earlier=self._earlier,
            pending_action=pending_action,
        )

    def _subtitle(self) -> Html:
        """In a solo game, which has no standings, the subtitle begins with the player's name."""
        facts = " · ".join(filter(None, [self.mode.label, *self._tags]))
        if len(self.seats) > 1 or self.seats[0].is_you:
            return join(facts)
        return h("span.named", name(self.seats[0].shown), facts and " · ", facts)

    def _prompt(self) -> str:
        return words.prompt(self.state, self.seats, self.master.picked).text

    def begin(self) -> None:
        if self.active.resumed:
            rolled = _("Rolled {roll}.", roll=self.state.roll) if self.state.phase == "fill" else ""
            self.shell.announce(sentences(rolled, self.describe()))
        else:
            self.shell.announce(self._prompt())
        super().begin()

    # Presses

    def key_command(self, code: str) -> str:
        command = keys.KEYS.get(code, "")
        if command == "roll" and (pending_action := self.mode.pending_action()):
            return pending_action.buttons[0][0]
        if command.startswith("hole") and self.state.rules.own_dice and self.state.phase != "fill":
            return command.replace("hole", "total")
        return "result" if command == "roll" and self.match.result else command

    def button_of(self, command: str) -> Button:
        """Guard Roll from a double tap: it may by then be the next player's, or be Result or a pending action.

        With real dice, a second tap on a total that left a player stuck would be entered for the next player.
        """
        if command in ("roll", "one", "result") or (
            (pending_action := self.mode.pending_action()) and command in dict(pending_action.buttons)
        ):
            return Button(changing="roll")
        return Button(changing=command if command.startswith("total") else "")

    def command(self, command: str) -> object:
        name, _colon, number = command.partition(":")
        if name == "scoreboard":
            self._show_scoreboard()
        elif name == "fast":
            self.shell.preferences.choose("pace", "normal" if self.shell.preferences["pace"] == "fast" else "fast")
            self.master.carry_on()
        elif self.match.result is None:
            self._refusal = ""
            self._refused_hole = 0
            try:
                return self._move(name, int(number or 0))
            except (IllegalAction, InvalidAction) as error:
                self._refusal = str(error)
                self._refused_hole = int(number) if name == "hole" else 0
                self.shell.announce(str(error))
                self.shell.sound("refuse")
        return None

    def _move(self, name: str, number: int) -> object:
        master = self.master
        before = self.state
        if name == "hint":
            master.check_hint()
            return self._show_hint()
        if name == "total":
            intent = master.real_roll(number)
            if master.would_end_game(intent):
                return self._confirm_last_roll(number, intent)
            master.act(intent)
        elif name in ("roll", "one"):
            master.roll(1 if name == "one" else 2)
        else:
            if name == "hole":
                master.pick(number)
            else:
                master.take_back()
            if self.state is before:
                self.shell.sound("pick")
                self.shell.announce(self._prompt())
        return None

    async def _confirm_last_roll(self, total: int, intent: str) -> None:
        """A mistyped roll can be taken back, but not once it has ended the game."""
        title = _("Stuck on {roll}?", roll=total)
        why = _("No holes add up to that, so it ends the game.")
        if await self.shell.confirm(title, why, _("Yes, it was {roll}", roll=total), _("I mistyped")):
            self.master.act(intent)

    async def _confirm_ending(self, seat: int, intent: str, roll: int) -> None:
        """The last chance to correct a mistyped roll. Closing the dialog decides nothing."""
        state = self.state
        by_computer = self.seats[seat].is_bot
        if by_computer:
            title = _("Was your last roll {roll}?", roll=roll)
            why = _("{name}’s next move ends the game.", name=who(self.seats[seat]))
        else:
            title = _("Did you roll {roll}?", roll=roll)
            why = _("Filling {holes} ends the game.", holes=sum_text(turns.holes_of(intent)))
        no = close_button(_("I mistyped"), "no")
        yes = close_button(_("Yes, it was {roll}", roll=roll), "yes", "primary")
        answer = await self.shell.dialog(title, h("p", why), h("div.actions", no, yes), unasked=by_computer).answer()
        if self.closed or self.state is not state:
            return
        if answer == "yes":
            self.master.finish(seat, intent)
        elif answer == "no":
            self.master.take_back_roll()

    def moved(self, move: Move[DiceState]) -> None:
        _seat, action, before, after = move
        if action == turns.HINT:
            return
        self._best = NONE
        self._refusal = ""
        self._refused_hole = 0
        pending_action = self.mode.pending_action()
        onward = ""
        if pending_action and pending_action.urged:
            onward = _("Press “{button}”.", button=pending_action.buttons[0][1])
        said = words.announcement(before, action, after, self.seats)
        self.shell.announce(sentences(said, onward))
        if turns.dice_of(action):
            sound = "stuck" if after.stuck else "roll"
        else:
            knocked = action != turns.TAKE_BACK and any(after.filled & held for held in before.held)
            sound = "knock" if knocked else "drop"
        if after.phase != "over":
            self.shell.sound(sound)

    def refused(self, seat: int, reason: str) -> None:
        self._refusal = reason
        self.shell.announce(reason)
        self.stage.draw()

    # Hints and sheets

    async def _show_hint(self) -> None:
        state = self.state
        master = self.master
        await self.shell.fetch(self.match.game.files_needed(state))
        if self.state is not state or self.closed or self.shell.covered:
            return
        choices = hints.ranked(state)
        self._best = choices[0].holes
        if state.hinted:
            self.stage.draw()
        else:
            master.act(turns.HINT)
        if answer := await self.shell.dialog(*hint_views.hint_sheet(state, choices)).answer():
            choice = choices[int(answer)]
            if choice.holes:
                master.act(turns.fill_action(choice.holes))
            elif state.rules.own_dice:
                master.one_die = choice.dice == 1
                self.stage.draw()
            else:
                master.roll(choice.dice)

    def _show_scoreboard(self) -> None:
        if self.state.rules.mode == "shootout":
            note = h("p.note", sentences(standings.goal(self.state), _("Running totals are in brackets.")))
            self.shell.dialog(
                _("Scoreboard"), note, standings.scoreboard(self.state, self.seats), kind="wide all-rounds"
            )

    def describe(self) -> str:
        picked = _("Picked: {holes}.", holes=sum_text(self.master.picked)) if self.master.picked else ""
        return sentences(words.describe(self.state, self.seats), picked)

    def key_sheet(self) -> Html:
        return keys.sheet(self.shell.key_layout)

    def menu_extras(self) -> Child:
        return close_button(_("Scoreboard"), "scoreboard") if self.state.rules.mode == "shootout" else None

    def outcome(self, result: Result) -> Outcome:
        mode = self.state.rules.mode
        summary = results.summary(self.match, self.seats)
        headline = results.plink_headline(self.match) if mode == "plink" else verdict(self.seats, result.winners)
        return Outcome(headline, summary, wide=mode == "shootout", caption=standings.caption(self.state))
