"""The review of open dice: each fill and each take-back, with the reasoning that was there to be found."""

from game.core.match import Match
from game.core.messages import _, listed
from game.dozen.board import Holes, sum_text
from game.dozen.open_dice import reasoning
from game.dozen.open_dice.game import OpenState, decision, holes_of
from game.views.dozen.board import board_scene
from game.views.dozen.open_dice import words
from game.views.dozen.open_dice.layout import board_of
from game.views.dozen.open_dice.picking import Picking
from game.views.kit.review import Review, ReviewStep
from game.views.markup.remarks import Remark
from game.views.scenes.scene import Scene, Viewport


class OpenReview(Review):
    kind = "dice"

    def __init__(self, match: Match[OpenState]) -> None:
        self._moves = [step for step in match.steps() if not match.game.is_hint(step[1])]
        self._end = match.state
        super().__init__(match, [ReviewStep(0, decision(before, action)) for before, action, _after in self._moves])

    def scene(self, viewport: Viewport) -> Scene:
        _before, action, after = self._moves[self.at]
        board = board_of(after.puzzle, Picking(after).fills)
        return board_scene(viewport, board._replace(rings=dict.fromkeys(holes_of(action), "picked"), pressable=False))

    def outcome(self) -> str:
        return words.take_backs(self._end.take_backs)

    def heading(self) -> str:
        left = self._moves[self.at][0].left
        return _("Rolls left: {rolls}.", rolls=listed(left.rolls))

    def judgement(self) -> Remark:
        before, action, after = self._moves[self.at]
        fill = holes_of(action)
        holes = sum_text(fill)
        solution = before.puzzle.solution
        judged = self.steps[self.at].decision
        if judged is None:
            note = _("That fill was right after all.") if fill in solution else _("That fill was in the way.")
            return Remark(_("Took back {holes}.", holes=holes), [note])
        headline = _("Filled {holes}.", holes=holes)
        if judged.is_mistake:
            lines = words.advice_lines(
                alone := _with_one_wrong(after, fill), reasoning.advice(alone.puzzle, alone.made)
            )
            return Remark(headline, lines, judged.grade)
        left = before.puzzle.after(*(made for made in before.made if made in solution))
        step = next((each for each in reasoning.plain_deductions(left) if each.fill == fill), None)
        if step is None and (simplest := reasoning.next_deduction(left)).fill == fill:
            step = simplest
        lines = words.reason_lines(left, step) if step else [_("That is part of the solution.")]
        return Remark(headline, lines, judged.grade)


def _with_one_wrong(state: OpenState, wrong: Holes) -> OpenState:
    """The board without its other wrong fills, so that a hint is about this one."""
    solution = state.puzzle.solution
    return state._replace(made=tuple(fill for fill in state.made if fill in solution or fill == wrong))
