"""The table of The Dirty Dozen."""

from functools import partial

from game.dozen import turns
from game.dozen.board import NONE, Holes, faces, sum_text
from game.dozen.state import DiceState
from game.table.errors import IllegalAction, InvalidAction, TableError
from game.views.common.html import Child, Html, h, join
from game.views.common.scene import Scene, Viewport
from game.views.common.widgets import closer
from game.views.common.words import Line, verdict
from game.views.dozen import keys, lesson, standings
from game.views.dozen import words as dice_words
from game.views.dozen.layout import DiceDisplay, dice_scene
from game.web.device import keyboard
from game.web.device.files import asset_url, need_file
from game.web.shell.dialog import Dialog
from game.web.tables.table import DOUBLE_TAP, Table

_BOT_PACE = {"slow": 1500, "normal": 850, "fast": 220}
_MISTYPED = 4000  # Before a computer player rolls, in which a real roll that was tapped in can be put right.
_FORCED_FILL = 550
_SECOND_THOUGHTS = 1300  # Before an automatic roll, in which the fill can be taken back.


class DiceTable(Table[DiceState]):
    picked: Holes = NONE
    best: Holes = NONE
    refusal: tuple[int, str] = (0, "")  # The hole, if it was one, and why.
    locked = False
    one_die = False
    waiting = True  # For the player, who has only just come or has taken something back: nothing is done for them.

    @property
    def _persons_turn(self) -> bool:
        return not self.seats[self.state.seat].is_bot

    def scene(self, viewport: Viewport) -> Scene:
        state = self.state
        line, best = dice_words.prompt(state, self.seats, self.picked), self.best
        if tip := self._tip():
            line, best = Line(tip.text, "lesson"), best or tip.holes
        if self.refusal[1]:
            line = Line(self.refusal[1], "alarm")
        notes = [
            self.sitting.label,
            f"{state.rules.size} holes" * (state.rules.size < 12),
            "own dice" * state.rules.own_dice,
        ]
        display = DiceDisplay(
            self.match.game.title,
            " · ".join(filter(None, notes)),
            line,
            self.picked,
            best,
            self.refusal[0],
            self.locked,
            self.one_die,
            hints=self.sitting.coaching,
            guided=bool(self.guide),
            skippable=bool(tip) or self.guide == "lesson",
            fast=self.app.preferences["pace"] == "fast",
        )
        return dice_scene(viewport, state, self.seats, display)

    def _tip(self) -> lesson.Tip | None:
        return lesson.tip(self.match, self.picked) if self.guide else None

    def begin(self) -> None:
        tip = self._tip()
        waiting = f"Rolled {self.state.roll}. " * (self.state.phase == "fill")
        self.app.announce(waiting + self.reading() if self.sitting.resumed else tip.text if tip else self._prompt())
        self.carry_on()

    def _prompt(self) -> str:
        return dice_words.prompt(self.state, self.seats, self.picked).text

    # Presses

    def key_command(self, code: str) -> str:
        command = keys.KEYS.get(code, "")
        if command.startswith("hole") and self.state.rules.own_dice and self.state.phase != "fill":
            return command.replace("hole", "total")
        return "result" if command == "roll" and self.match.result and not self.locked else command

    def command(self, command: str) -> object:
        name, _, number = command.partition(":")
        if name == "scoreboard":
            self._show_scoreboard()
        elif name == "fast":
            self.app.preferences.choose("pace", "normal" if self.app.preferences["pace"] == "fast" else "fast")
            self.carry_on()
        elif name == "skip":
            self.stop_guiding()
        elif self.match.result is None and not (self.locked and name in ("roll", "one", "total")):
            self.refusal = (0, "")
            try:
                return self._move(name, int(number or 0))
            except (IllegalAction, InvalidAction) as error:
                self.refusal = (int(number) if name == "hole" else 0, str(error))
                self.app.announce(str(error))
                self.app.sound("refuse")
        self.stage.draw()
        return None

    def _move(self, name: str, number: int) -> object:
        state = self.state
        if name == "undo":
            self._take_back()
        elif not self._persons_turn:
            raise IllegalAction("Wait a moment: the computer is playing.")
        elif name == "hole":
            self._pick(number)
        elif name == "hint":
            return self._hint()
        elif not state.rules.own_dice:
            self._play(turns.next_roll(state, 1 if name == "one" else 2))
        elif name == "total":
            return self._enter_roll(number)
        elif name == "one" and state.may_roll_one:
            self.one_die = not self.one_die
            self.stage.draw()
        else:
            raise IllegalAction("Roll your own dice, and tap their total.")
        return None

    def _pick(self, hole: int) -> None:
        state = self.state
        if hole not in self.picked and (reason := turns.why_not(state, self.picked, hole)):
            raise IllegalAction(reason)
        self.picked ^= {hole}
        if sum(self.picked) == state.roll:
            self._play(turns.fill_action(self.picked))
            return
        self.app.sound("pick")
        self.app.announce(self._prompt())
        self.stage.draw()

    def _take_back(self) -> None:
        before = self.state.before
        if self.picked:
            self.picked = NONE
            self.app.announce(self._prompt())
            self.stage.draw()
        elif before and self.seats[before.seat].is_bot:
            raise IllegalAction("Only your own fill can be taken back.")
        else:
            self._play(turns.TAKE_BACK)

    def _enter_roll(self, total: int) -> object:
        single = self.state.may_roll_one and (self.one_die or total == 1)
        if not (total <= 6 if single else total >= 2):
            raise IllegalAction(f"{'One die' if single else 'Two dice'} can’t make {total}.")
        action = turns.roll_action((total,) if single else faces(total))
        if self.match.game.apply(self.state, action).phase == "over":
            return self._confirm_last_roll(total, action)
        self._play(action)
        return None

    async def _confirm_last_roll(self, total: int, action: str) -> None:
        """A mistyped roll can be taken back, but not once it has ended the game."""
        if await self.app.confirm(
            f"Stuck on {total}?", "No holes add up to that, so it ends the game.", f"Yes, it was {total}", "I mistyped"
        ):
            self._play(action)

    def _play(self, action: str) -> None:
        before = self.state
        self.sitting.play(action)
        after, rolled = self.state, action[0] == "r"
        self.picked, self.best, self.refusal, self.one_die = NONE, NONE, (0, ""), False
        self.waiting = action == turns.TAKE_BACK
        self.locked = (rolled and after.phase != "fill") or after.phase == "over"
        if self.locked:
            self.app.timers.after("unlock", DOUBLE_TAP, self._unlock)
        tip = self._tip()
        self.app.announce(
            dice_words.announcement(before, action, after, self.seats) + (f" {tip.advice}" if tip else "")
        )
        self.stage.draw()
        if after.phase == "over":
            self.end()
        else:
            knocked = action[0] == "f" and any(after.filled & held for held in before.held)
            self.app.sound("stuck" if rolled and after.stuck else "roll" if rolled else "knock" if knocked else "plink")
        self.carry_on()

    def _unlock(self) -> None:
        self.locked = False
        self.stage.draw()

    # What happens by itself

    def interrupt(self) -> None:
        self.app.timers.cancel("auto")

    def carry_on(self) -> None:
        self.interrupt()
        state, preferences, after = self.state, self.app.preferences, partial(self.app.timers.after, "auto")
        if state.phase == "over" or not self.app.attended:
            return
        if not self._persons_turn:
            pace = _BOT_PACE[str(preferences["pace"])]
            correctable = state.before is not None and not self.seats[state.before.seat].is_bot
            grace = (_MISTYPED if state.rules.own_dice else _SECOND_THOUGHTS) * correctable
            after(max(pace * (2 if state.ended else 1), grace), self._play_bot)
        elif self.waiting:
            return
        elif preferences["autofill"] and len(state.fills) == 1:
            after(_FORCED_FILL, partial(self._play, turns.fill_action(state.fills[0])))
        elif preferences["autoroll"] and state.phase != "fill" and not (state.may_roll_one or state.rules.own_dice):
            after(_SECOND_THOUGHTS * (1.4 if state.ended else 1), partial(self._play, turns.next_roll(state)))

    async def _play_bot(self) -> None:
        from game.dozen import bots

        state, level = self.state, self.seats[self.state.seat].level
        if level == 4 and state.phase == "fill":
            await self._fetch_tables(quietly=True)
        if self.state is state and not self.closed and self.app.attended:
            self._play(bots.choose(state, level))

    async def _fetch_tables(self, *, quietly: bool = False) -> None:
        from game.dozen.hints import files_needed

        try:
            for path in files_needed(self.state):
                await need_file(path)
        except TableError as error:
            if not quietly:
                raise
            self.app.notify(f"{error} Until it arrives, the computer plays by rule of thumb.")

    # Hints and sheets

    def _hint(self) -> object:
        if not self.sitting.coaching:
            raise IllegalAction("Hints wait until this game is over.")
        if not self.state.hinted:
            self.match.game.apply(self.state, turns.HINT)
        self.interrupt()
        return self._show_hint()

    async def _show_hint(self) -> None:
        from game.dozen.hints import ranked
        from game.views.dozen.hints import hint_sheet

        state = self.state
        await self._fetch_tables()
        if self.state is not state or self.closed or self.app.dialogs:
            return
        choices = ranked(state)
        if not state.hinted:
            self.sitting.play(turns.HINT)
        self.best = choices[0].holes
        self.stage.draw()
        if answer := await Dialog(self.app, *hint_sheet(state, choices)).answer():
            choice = choices[int(answer)]
            if choice.holes:
                self._play(turns.fill_action(choice.holes))
            elif state.rules.own_dice:
                self.one_die = choice.dice == 1
                self.stage.draw()
            else:
                self._play(turns.next_roll(state, choice.dice))

    def _show_scoreboard(self) -> None:
        if self.state.rules.mode == "shootout":
            note = h("p.note", standings.goal(self.state), " Running totals are in brackets.")
            Dialog(self.app, "Scoreboard", note, standings.scoreboard(self.state, self.seats), kind="wide")

    def reading(self) -> str:
        return dice_words.reading(self.state, self.seats) + (
            f" Picked: {sum_text(self.picked)}." if self.picked else ""
        )

    def key_sheet(self) -> Html:
        return keys.sheet(keyboard.layout)

    def menu_extras(self) -> Child:
        return closer("Scoreboard", "scoreboard") if self.state.rules.mode == "shootout" else None

    def outcome(self) -> tuple[str, Html]:
        state, summary = self.state, standings.summary(self.state, self.seats, by_chance=not self.sitting.label)
        if state.rules.mode != "plink":
            return verdict(self.seats, state.winners), summary
        if not state.winners:
            return "Stuck!", summary
        return "Plink! You win!", join(h("img.trophy", src=asset_url("assets/pictures/plink.svg"), alt=""), summary)
