"""The review of a try at Daily Plink: its own rolls and then, if it was lost, the rest of the winning line."""

from typing import NamedTuple

from game.core.match import Match
from game.core.messages import _, ngettext
from game.core.review import Decision
from game.dozen.board import NONE, Holes, sum_text
from game.dozen.review import Rolled, rolls_and_fills
from game.dozen.state import DiceState
from game.dozen.winning_line import nearest_to
from game.views.dozen.board import Board, board_scene
from game.views.dozen.daily.line_steps import how_it_was_left, line_steps, line_title
from game.views.kit.review import Rating, Review, ReviewStep
from game.views.markup.html import Html, h
from game.views.markup.remarks import Remark
from game.views.scenes.scene import Scene, Viewport

_LEFT_THE_LINE = Decision(best=1, chosen=0, worst=0, grade="mistake")


class _Step(NamedTuple):
    number: int  # From 1, in the try or in the winning line.
    rolled: Rolled
    held: Holes  # With this step's fill.
    played: bool  # False for a step of the winning line that the try did not make.


class DailyReview(Review):
    kind = "dice.daily-try"

    def __init__(self, match: Match[DiceState]) -> None:
        played = rolls_and_fills(match)
        line = nearest_to(match.setup.seed, played)
        self._line = line
        self._size = match.state.rules.size
        self._shown = _steps(played, played=True) + _steps(list(line.rolls), played=False)[line.shared :]
        decisions = (_LEFT_THE_LINE if line.left_by and at == line.shared else None for at in range(len(self._shown)))
        super().__init__(match, [ReviewStep(0, decision) for decision in decisions])

    def first_step(self) -> int:
        return self._line.shared if self._line.left_by else 0

    def outcome(self) -> str:
        if self.result.winners:
            return _("Plinked the can!")
        return ngettext("Stuck on {n} point", "Stuck on {n} points", self.result.scores[0])

    def rating(self) -> Rating:
        shared = self._line.shared
        steps = len(self._line.rolls)
        words = _("Every step was on the winning line.")
        if self._line.left_by:
            words = _("A win takes {count} steps.", count=steps)
        return Rating(_("Steps on the winning line"), f"{shared}/{steps}", 100 * shared / steps, words)

    def next_label(self) -> str:
        return _("See how to win") if self._is_turning_point else _("Where it went wrong")

    def next_mistake(self) -> int | None:
        """From the choice that left the line, this goes to the line's own choice."""
        if self._is_turning_point:
            return next(at for at, step in enumerate(self._shown) if not step.played)
        return super().next_mistake()

    @property
    def _is_turning_point(self) -> bool:
        return self.at in self.mistakes

    def step_name(self) -> str:
        step = self._shown[self.at]
        if step.played:
            return _("Step {number} of this try", number=step.number)
        return _("Step {number} of the winning line", number=step.number)

    def heading(self) -> str:
        step = self._shown[self.at]
        if step.played:
            return _("The roll was {roll}", roll=step.rolled.roll)
        return _("To win: the roll is {roll}", roll=step.rolled.roll)

    def scene(self, viewport: Viewport) -> Scene:
        step = self._shown[self.at]
        rings = dict.fromkeys(step.rolled.fill, "picked" if step.played else "best")
        if self._is_turning_point and not self._line.left_by_dice:
            rings |= dict.fromkeys(self._line.rolls[self.at].fill, "best")
        board = Board(self._size, self.seats, [step.held], rings=rings, pressable=False)
        return board_scene(viewport, board, step.rolled.dice, "still")

    def judgement(self) -> Remark:
        step = self._shown[self.at]
        rolled = step.rolled
        holes = sum_text(rolled.fill)
        done = (
            _("Filled {holes}.", holes=holes)
            if rolled.fill
            else _("Stuck: no holes add up to {roll}.", roll=rolled.roll)
        )
        if self._is_turning_point:
            return Remark(done, [_("This left the winning line."), how_it_was_left(self._line)], "mistake")
        if step.played and self.at > self._line.shared:
            return Remark(done, [_("The win had gone at step {number}.", number=self._line.shared + 1)])
        full = len(step.held) == self._size
        note = _("That fills the board!") if full else _("This is on the winning line.")
        return Remark(done if step.played else _("Fill {holes}.", holes=holes), [note], "best")

    def report(self) -> Html:
        return h("section.card.whole.solution", h("h2", line_title()), line_steps(self._line))


def _steps(rolls: list[Rolled], *, played: bool) -> list[_Step]:
    steps = []
    held = NONE
    for number, rolled in enumerate(rolls, 1):
        held |= rolled.fill
        steps.append(_Step(number, rolled, held, played))
    return steps
