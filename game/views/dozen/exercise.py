"""A puzzle of a dice stage of Learn: the player rolls and fills, and is told what each try makes."""

from collections.abc import Mapping, Sequence
from typing import Literal

from game.core.learn import Stage
from game.core.messages import _, either, ngettext, pgettext
from game.dozen.board import NONE, ONE_DIE_HOLES, Holes, sum_text
from game.dozen.exercise import Exercise, fills_of
from game.dozen.learn import STUCK
from game.dozen.position import DicePosition
from game.dozen.reasons import counted_reason, risk_after
from game.play.puzzle_run import Verdict
from game.views.art import felt
from game.views.dozen import keys
from game.views.dozen.practice import describe, draw_table, draw_tray, in_place_of_tray
from game.views.kit.puzzle import Puzzle
from game.views.markup.html import Html, h
from game.views.markup.remarks import Remark
from game.views.scenes.finger import ON_HOLE, point_at
from game.views.scenes.scene import Scene, Viewport

# What the player must do next. At "score" a turn of Shoot Out is over, and they add it up.
Step = Literal["roll", "fill", "stuck", "score"]


class ExercisePuzzle(Puzzle):
    kind = "dice.learning"
    _picked: Holes
    _lit: Holes  # The holes that a hint or the answer points out.
    _urged: str  # The button that it points out.

    def __init__(self, stage: Stage, fields: Mapping[str, str], *, shows_how: bool) -> None:
        """If it `shows_how`, what to tap is always lit."""
        super().__init__(Remark(_(stage.instruction)))
        self._instruction = self.task
        self._start = Exercise.read(fields)
        self._shows_how = shows_how
        self._asks_if_stuck = stage is STUCK
        self._begin()

    def _begin(self) -> None:
        self._dice = self._start.position.state.dice  # The last roll, which stays in the tray.
        self._move_to(self._start)
        self.task = self._instruction

    def _move_to(self, exercise: Exercise) -> None:
        """Each step has hints of its own."""
        self._exercise = exercise
        self._picked = NONE
        self._lit = NONE
        self._urged = ""
        self.hints = 0
        self.task = Remark(self._question())
        if self._shows_how and exercise.kinds:
            self._point_out()

    @property
    def fields(self) -> dict[str, str]:
        return self._start.position.fields

    @property
    def position(self) -> DicePosition:
        return self._exercise.position

    @property
    def _step(self) -> Step:
        position = self.position
        if not position.roll:
            return "roll"
        if fills_of(position):
            return "fill"
        return "score" if position.game == "shootout" else "stuck"

    # What it shows

    def describe(self) -> str:
        return describe(self.position)

    def scene(self, viewport: Viewport) -> Scene:
        start = self._start
        has_row = self._asks_if_stuck or start.position.game == "shootout"
        rings = dict.fromkeys(self._lit, "best")
        sketch, tray, row = draw_table(viewport, self.position, self._picked, rings, buttons=has_row)
        # Rolling takes the tray's place, so that a second tap on it can't land on the next step's buttons.
        is_rolling = self._step == "roll" and not self.is_over
        if not is_rolling:
            is_stuck = self._step == "score" or (self._step == "stuck" and self.is_over)
            rolls_left = len(self._exercise.kinds) + (self._step == "roll")
            draw_tray(sketch, tray, self._dice, (start.seed, rolls_left), stuck=is_stuck)
        if not self.is_over and (buttons := self._buttons()):
            boxes = in_place_of_tray(tray, len(buttons)) if is_rolling else row.grid(len(buttons), 1, 6)
            for (command, words), box in zip(buttons.items(), boxes, strict=True):
                is_gold = command == self._urged or (is_rolling and len(buttons) == 1)
                sketch.button(command, box, "main" if is_gold else "tool", words, size=22)
        if start.position.game == "shootout" and (self._step != "score" or self.is_over):
            so_far = sum_text(self.position.mine) or "0"
            sketch.paint((felt.tray, viewport.dark), row)
            sketch.text("score", row, "figure", h("small", _("Your score"), " "), h("b", so_far), size=18)
        if not self.points_the_way:
            return sketch.scene
        return point_at(sketch.scene, viewport, self._pointed_at(), on_piece=ON_HOLE)

    @property
    def points_the_way(self) -> bool:
        return self._shows_how and not self.is_over and bool(self._pointed_at())

    def _pointed_at(self) -> str:
        if self._step != "fill":
            return self._urged
        holes = (self._picked - self._lit) or (self._lit - self._picked)
        return f"hole:{max(holes)}" if holes else ""

    def _buttons(self) -> dict[str, str]:
        """The words of each button, by its command."""
        if self._step == "score":
            return {f"score:{score}": str(score) for score in self._exercise.scores_to_choose_from}
        if self._step != "roll":
            return {"stuck": pgettext("a button", "Stuck")} if self._asks_if_stuck else {}
        return {"dice:1": _("One die"), "dice:2": _("Two dice")} if self.position.one_die else {"dice:2": _("Roll")}

    def key_command(self, code: str) -> str:
        if self._step == "score" and code in keys.SCORES:
            return dict(zip(keys.SCORES, self._buttons(), strict=False)).get(code, "")
        command = "stuck" if code == keys.STUCK else keys.KEYS.get(code, "")
        command = {"roll": "dice:2", "one": "dice:1", "undo": "again"}.get(command, command)
        if self._step == "roll":
            command = {"hole:1": "dice:1", "hole:2": "dice:2"}.get(command, command)
        is_known = command in ("hint", "read", "again", *self._buttons()) or command.startswith("hole")
        return command if is_known else ""

    def key_sheet(self) -> Html:
        buttons: list[tuple[str, Sequence[str]]] = [(_("Roll"), ["KeyR"])]
        if self._asks_if_stuck:
            buttons.append((pgettext("a button", "Stuck"), [keys.STUCK]))
        if self.position.game == "shootout":
            buttons.append((_("Scores, left to right"), keys.SCORES))
        return keys.puzzle_sheet(self.key_layout, buttons)

    # What the player does

    def _press(self, command: str, onto: str) -> str:
        name, _colon, number = command.partition(":")
        if name == "hole":
            return self._pick(int(number))
        if command not in self._buttons():
            return ""
        if name == "dice":
            return self._roll(int(number))
        return self._say_stuck() if name == "stuck" else self._say_score(int(number))

    def _say(self, headline: str, *lines: str) -> str:
        self.said = Remark(headline, lines)
        self.status = "open"
        return str(self.said)

    def _right(self, headline: str, *lines: str) -> str:
        return self._judge(Remark(headline, lines), Verdict("best"))

    def _wrong(self, headline: str, *lines: str) -> str:
        self._picked = NONE
        return self._judge(Remark(headline, lines), Verdict("wrong"))

    def _roll(self, dice: int) -> str:
        position = self.position
        if dice == 1 and not position.may_roll_one:
            return self._wrong(self._why_two_dice())
        if dice == 2 and position.may_roll_one:  # The rules allow it, so it is not marked wrong.
            self._urged = "dice:1"
            if position.available == {1}:
                return self._say(_("Two dice can never make 1."), _("Try one die."))
            return self._say(_("One die makes small numbers more often."), _("Try one die."))
        self._move_to(self._exercise.rolled())
        roll = self.position.roll
        self._dice = (roll,) if dice == 1 else self.position.state.dice
        return self._say(_("Rolled {roll}.", roll=roll), self._question())

    def _question(self) -> str:
        if self._step == "score":
            return _("Stuck! Add up your filled holes. Tap your score.")
        if self._step == "roll":
            return _("One die or two?") if self.position.one_die else _("Roll again.")
        is_about_dice = not self._start.position.roll and self.position.one_die
        return _("Tap the holes that make your roll.") if is_about_dice else self._instruction.headline

    def _pick(self, hole: int) -> str:
        position = self.position
        if self._step == "roll":
            return self._say(_("Roll first."), self.task.headline if self.position.one_die else "")
        if self._step == "score":
            return self._say(self._question())
        if hole not in position.available:
            return (
                self._say(_("Hole {hole} is filled.", hole=hole), self.task.headline) if hole in position.mine else ""
            )
        picked = self._picked ^ {hole}
        fills = fills_of(position)
        if picked in fills:
            return self._choose(picked) if self._exercise.is_a_choice else self._fill(picked)
        if not picked:
            self._picked = NONE
            return self._say(self.task.headline)
        made = _makes(picked) if len(picked) > 1 else _("That is {total}.", total=sum(picked))
        missing = position.roll - sum(picked)
        if any(picked < fill for fill in fills):
            self._picked = picked
            return self._say(made, ngettext("You need {n} more.", "You need {n} more.", missing))
        if not fills and self._asks_if_stuck:
            why = _("Can any holes make {roll}? If not, tap Stuck.", roll=position.roll)
        elif missing > 0:
            why = ngettext("You need {n} more, but no holes fit.", "You need {n} more, but no holes fit.", missing)
        else:
            why = _("Too much! You need {roll}.", roll=position.roll)
        if missing < 0 and fills:
            return self._wrong(made, why)
        self._picked = NONE  # Trying holes is how to find out what can't be made, so this is not marked wrong.
        return self._say(made, why)

    def _choose(self, fill: Holes) -> str:
        position = self.position
        if fill not in self._exercise.right_fills:
            return self._wrong(_("The other way is safer."), risk_after(position, fill))
        why = self._why_safer()
        self._move_to(self._exercise.after(fill))
        return self._right(_("Yes!"), why)

    def _why_safer(self) -> str:
        better, worse = self.position.answers
        return counted_reason(self.position, better.holes, worse.holes)

    def _fill(self, fill: Holes) -> str:
        knocked_out = fill & self.position.theirs
        self._move_to(self._exercise.after(fill))
        made = _makes(fill) if len(fill) > 1 else ""
        if self.position.finished:
            return self._right(_("Every hole is yours. You win!"), made)
        praise = _("Knocked out!") if knocked_out else _("Yes!")
        if self._shows_how and self.position.game == "shootout":
            made = _points(self.position.mine)
        return self._say(praise, made, self.task.headline) if self._exercise.kinds else self._right(praise, made)

    def _say_stuck(self) -> str:
        if self._step == "fill":
            return self._wrong(_("Look again. You can make {roll}.", roll=self.position.roll))
        self._picked = NONE
        return self._right(_("Yes!"), self._why_stuck(), _("In Plink, that ends the game."))

    def _say_score(self, score: int) -> str:
        filled = self.position.mine
        if score != sum(filled):
            self._lit = filled
            return self._wrong(_("Not {score}.", score=score), _makes(filled) if len(filled) > 1 else _points(filled))
        return self._right(_("Yes!"), _makes(filled) if len(filled) > 1 else "", _points(filled))

    def _why_stuck(self) -> str:
        return _("No empty holes make {roll}.", roll=self.position.roll)

    def _why_two_dice(self) -> str:
        return _("Hole {hole} is empty, so roll two dice.", hole=max(self.position.available))

    # Help

    def _clear(self) -> None:
        self._picked = NONE
        if self.is_over:
            self._begin()

    def _point_out(self) -> Remark:
        """Light all that there is to tap in this step, and say why."""
        position = self.position
        if self._step == "fill":
            self._lit = self._exercise.right_fills[0]
            if self._exercise.is_a_choice:
                return Remark(_("{fill} is safer.", fill=sum_text(self._lit)), [self._why_safer()])
            return Remark(_makes(self._lit) if len(self._lit) > 1 else _("Tap hole {hole}.", hole=position.roll))
        if self._step == "stuck":
            self._urged = "stuck"
            return Remark(self._why_stuck(), [_("You are stuck.")])
        if self._step == "score":
            self._lit = position.mine
            self._urged = f"score:{sum(position.mine)}"
            return Remark(_points(position.mine), [_makes(position.mine) if len(position.mine) > 1 else ""])
        self._urged = "dice:1" if position.may_roll_one else "dice:2"
        if position.may_roll_one:
            return Remark(_("Try one die."))
        return Remark(self._why_two_dice() if position.one_die else _("Roll again."))

    def _hint(self) -> Remark:
        """The first hint lights one hole, or what to look at. The next gives the whole step away."""
        position = self.position
        if self.hints > 1 or self._shows_how:
            return self._point_out()
        if self._exercise.is_a_choice:
            ways = either(map(sum_text, fills_of(position)))
            return Remark(_("You can fill {ways}.", ways=ways), [_("After each, which rolls would leave you stuck?")])
        if self._step == "fill" and len(fill := fills_of(position)[0]) > 1:
            self._lit = frozenset({max(fill)})
            return Remark(_("Start with hole {hole}.", hole=max(fill)))
        if self._step == "score":
            self._lit = position.mine
            return Remark(_("Add up {holes}.", holes=sum_text(position.mine)))
        if self._step == "roll" and position.one_die:
            self._lit = frozenset({max(position.available)})
            return Remark(
                _(
                    "Hole {hole} is empty. Is {hole} bigger than {limit}?",
                    hole=max(position.available),
                    limit=max(ONE_DIE_HOLES),
                )
            )
        return self._point_out()

    def _answer(self) -> Remark:
        """If the dice have yet to be rolled, it rolls them, so that there is an answer to show."""
        self._picked = NONE
        if self._step == "roll":
            self._roll(1 if self.position.may_roll_one else 2)
        said = self._point_out()
        is_one_hole = self._step == "fill" and len(self._lit) == 1 and not self._exercise.is_a_choice
        return Remark(_("Hole {hole} makes {hole}.", hole=self.position.roll)) if is_one_hole else said


def _makes(holes: Holes) -> str:
    return _("{holes} makes {total}.", holes=sum_text(holes), total=sum(holes))


def _points(filled: Holes) -> str:
    return ngettext("You score {n} point.", "You score {n} points.", sum(filled))
