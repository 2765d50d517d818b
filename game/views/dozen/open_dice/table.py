"""The table of open dice."""

from game.core.errors import IllegalAction
from game.core.messages import _, ngettext, sentences
from game.core.protocol import Result
from game.dozen.board import NONE, Holes, sum_text
from game.dozen.open_dice import reasoning
from game.dozen.open_dice.game import OpenState, holes_of, take_back_action
from game.dozen.turns import HINT
from game.play.active_game import ActiveGame
from game.play.master import Move
from game.play.turns import TurnMaster
from game.views.dozen import keys
from game.views.dozen.open_dice import words
from game.views.dozen.open_dice.layout import OpenDisplay, open_scene
from game.views.dozen.open_dice.picking import Picking
from game.views.kit.table import Button, Outcome, Table, TableMode
from game.views.markup.html import Html, h, join
from game.views.markup.widgets import name
from game.views.markup.words import Line
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.shell import Shell


class OpenTable(Table[OpenState]):
    def __init__(self, shell: Shell, active: ActiveGame[OpenState], mode: TableMode) -> None:
        super().__init__(shell, TurnMaster(active, shell), mode)
        self._picking = Picking(self.state)
        self._grade = reasoning.grade_of(self.state.puzzle)
        self._refusal = ""
        self._refused_hole = 0
        self._hint = ""  # It stays on show, with its rings, until the next move.
        self._rest_of_hint: list[str] = []  # A long hint comes a line at a time, so that the board stays in view.
        self._best: Holes = NONE
        self._wrong: Holes = NONE

    def scene(self, viewport: Viewport) -> Scene:
        picking = self._picking
        seat = self.seats[0]
        facts = " · ".join(filter(None, [self.mode.label, _("open dice"), words.grade_name(self._grade)]))
        rings = dict.fromkeys(self._best, "best") | dict.fromkeys((*self._wrong, self._refused_hole), "refused")
        display = OpenDisplay(
            self.match.game.title,
            join(facts) if seat.is_you else h("span.named", name(seat.shown), " · ", facts),
            self._line(),
            picking.fills,
            picking.chosen,
            picking.picked,
            rings,
            hint=(_("Go on") if self._rest_of_hint else _("Hint")) if self.active.coaching else "",
            may_skip=self.mode.may_skip,
        )
        return open_scene(viewport, self.state.puzzle, display)

    def _line(self) -> Line:
        if self._refusal:
            return Line(self._refusal, "alarm")
        return Line(self._hint, "lesson") if self._hint else self._prompt()

    def _prompt(self) -> Line:
        state = self.state
        roll = self._picking.roll
        picked = self._picking.picked
        if state.solved:
            return Line(_("Every hole is filled."), "cheer")
        if picked:
            return Line(
                _(
                    "{holes} so far. Pick {rest} more to make {roll}.",
                    holes=sum_text(picked),
                    rest=roll - sum(picked),
                    roll=roll,
                )
            )
        if not state.left.ways(roll):
            return Line(_("You can’t make {roll} now. Tap a marble to take it back.", roll=roll), "lesson")
        only_task = _("Pick holes that make {roll}.", roll=roll)
        task = _("Pick holes that make {roll}, or pick another roll.", roll=roll)
        if len(state.left.rolls) == 1:
            task = only_task
        if self.match.actions:
            return Line(task)
        if state.puzzle.filled:
            task = sentences(_("The white marbles are done for you."), only_task)
        return Line(self.mode.instruction or sentences(_("Use every roll."), task))

    def begin(self) -> None:
        self.shell.announce(sentences(words.describe(self.state), "" if self.state.solved else self._prompt().text))
        super().begin()

    def key_command(self, code: str) -> str:
        command = keys.OPEN_KEYS.get(code, "")
        return "result" if keys.KEYS.get(code) == "roll" and self.state.solved else command

    def button_of(self, command: str) -> Button:
        """A second tap on the hole that finished a fill would take it back, and one on Take back would cost another."""
        return Button(changing=command if command.startswith(("hole:", "undo")) else "")

    def command(self, command: str) -> None:
        if self.state.solved:
            return
        kind, _colon, number = command.partition(":")
        self._refusal = ""
        self._refused_hole = 0
        try:
            # In the middle of a long hint, a tap on the hole that it marks asks for the next line.
            if kind == "hint" or (kind == "hole" and self._rest_of_hint and int(number) in self._best):
                self._give_hint()
            elif intent := self._tap(kind, int(number or 0)):
                self.master.submit(0, intent)
            else:
                self.shell.sound("pick")
                self.shell.announce(self._prompt().text)
        except IllegalAction as error:
            self._refusal = str(error)
            self._refused_hole = int(number) if kind == "hole" else 0
            self.shell.announce(self._refusal)
            self.shell.sound("refuse")

    def _tap(self, kind: str, number: int) -> str:
        """The intent that a press makes, or "" if it only changes what is picked."""
        picking = self._picking
        if kind == "hole":
            return picking.tap_hole(number)
        if kind == "undo" and not picking.picked:
            if not self.state.made:
                raise IllegalAction(_("There is nothing to take back."))
            return take_back_action(self._wrong or self.state.made[-1])
        if kind == "undo":
            picking.picked = NONE
            return ""
        self._forget_hint()
        if kind == "roll":
            return picking.tap_roll(number)
        picking.step(number)
        return ""

    def _forget_hint(self) -> None:
        self._hint = ""
        self._rest_of_hint = []
        self._best = NONE
        self._wrong = NONE

    def _give_hint(self) -> None:
        if not self.active.coaching:
            raise IllegalAction(_("Hints wait until this game is over."))
        if not self.state.hinted:
            self.master.submit(0, HINT)
        advice = reasoning.advice(self.state.puzzle, self.state.made)
        self._hint, *self._rest_of_hint = self._rest_of_hint or words.advice_lines(self.state, advice)
        self._picking.picked = NONE
        self._best = NONE
        self._wrong = NONE
        if isinstance(advice, reasoning.Mistake):
            self._wrong = NONE if self._rest_of_hint else advice.fill
        elif self._rest_of_hint:
            self._best = frozenset({advice.hole})
        else:
            self._picking.choose_total(sum(advice.fill))
            self._best = advice.fill
        more = _("Press “{button}”.", button=_("Go on")) if self._rest_of_hint else ""
        self.shell.announce(sentences(self._hint, more))

    def moved(self, move: Move[OpenState]) -> None:
        if move.action == HINT:
            return
        self._picking.follow(move.after)
        self._forget_hint()
        holes = holes_of(move.action)
        if self.match.game.is_take_back(move.action):
            said = _("Took back {holes}.", holes=sum_text(holes))
        else:
            said = _("Filled {holes}.", holes=sum_text(holes))
        self.shell.announce(sentences(said, self._prompt().text))
        if not move.after.solved:
            self.shell.sound("drop")

    def describe(self) -> str:
        return sentences(words.describe(self.state), "" if self.state.solved else self._line().text)

    def key_sheet(self) -> Html:
        return keys.open_sheet(self.shell.key_layout)

    def outcome(self, result: Result) -> Outcome:
        solved = {
            "easy": _("You solved an easy puzzle."),
            "medium": _("You solved a medium puzzle."),
            "hard": _("You solved a hard puzzle."),
        }
        body = h("div.ending", h("p", sentences(solved[self._grade], words.take_backs(self.state.take_backs))))
        filled = len(self.state.puzzle.empty)
        return Outcome(_("Plink! You win!"), body, caption=ngettext("hole filled", "holes filled", filled))
