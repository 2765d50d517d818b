"""A try at a dice position, with the answer hidden."""

from game.dozen import figures, turns
from game.dozen.board import NONE, Holes, sum_text
from game.dozen.position import Choice, DicePosition
from game.dozen.reasons import reason
from game.table.messages import _, ngettext, sentences
from game.table.position import is_best
from game.views.common.html import Html, h, join
from game.views.common.remarks import Remark, press_button, remark
from game.views.dozen.answers import amount


class DiceAttempt:
    def __init__(self, position: DicePosition, in_game: Choice | None = None) -> None:
        """`in_game` is what was chosen at the time, if the position comes from a game."""
        self.position, self.in_game = position, in_game
        self.picked: Holes = NONE
        self.said = self.task

    @property
    def task(self) -> Remark:
        if not self.position.roll:
            return Remark(_("Your turn."), [_("Would you roll one die or two?")])
        return Remark(
            _("Your turn."), [_("Pick the holes that you think make the best {roll}.", roll=self.position.roll)]
        )

    def press(self, key: str) -> str:
        """``hole:7`` or ``dice:1``. Returns what to tell a screen reader."""
        kind, number = key.split(":")
        self.said = self._pick(int(number)) if kind == "hole" else self._judged(self.position.answer(dice=int(number)))
        return str(self.said)

    def panel(self) -> Html:
        dice = h("div.actions", press_button(_("One die"), "dice:1"), press_button(_("Two dice"), "dice:2"))
        return join(None if self.position.roll else dice, remark(self.said))

    def _pick(self, hole: int) -> Remark:
        """Pick a hole or put it back. Once the holes make a fill it is judged, and the next press begins another."""
        position = self.position
        if hole not in self.picked:
            if sum(self.picked) == position.roll:
                self.picked = NONE
            if why := turns.why_not(position.state, self.picked, hole):
                return Remark(_("Not that one."), [why])
        self.picked ^= {hole}
        if not self.picked:
            return self.task
        if short := position.roll - sum(self.picked):
            more = ngettext("Pick {n} more.", "Pick {n} more.", short)
            return Remark(_("{holes} so far.", holes=sum_text(self.picked)), [more])
        return self._judged(position.answer(self.picked))

    def _judged(self, tried: Choice) -> Remark:
        """How a try compares with the game's choice and with the best, which it doesn't give away."""
        position, in_game = self.position, self.in_game
        decision = position.judge(tried)
        headline = _("{choice}: {worth}.", choice=tried.name, worth=figures.worth(position, tried))
        if decision and decision.is_mistake:
            short = amount(position.game, decision.cost)
            shortfall = (
                self._points_short(tried, short) if position.game == "shootout" else self._chance_short(tried, short)
            )
            return Remark(headline, [sentences(shortfall, _("Try another."))], decision.grade)
        worse = in_game if in_game and not is_best(position, in_game) else position.answers[-1]
        why = [reason(position, tried, worse)] if decision else []
        return Remark(sentences(headline, _("Nothing beats it.")), why, "best")

    def _points_short(self, tried: Choice, points: str) -> str:
        if self.in_game is None:
            return _("That is {points} expected points short of the best.", points=points)
        if tried == self.in_game:
            return _("The same as in the game, and {points} expected points short of the best.", points=points)
        if tried.value > self.in_game.value:
            return _("Better than in the game, and {points} expected points short of the best.", points=points)
        return _("No better than in the game, and {points} expected points short of the best.", points=points)

    def _chance_short(self, tried: Choice, chance: str) -> str:
        if self.in_game is None:
            return _("That is {chance} of win chance short of the best.", chance=chance)
        if tried == self.in_game:
            return _("The same as in the game, and {chance} of win chance short of the best.", chance=chance)
        if tried.value > self.in_game.value:
            return _("Better than in the game, and {chance} of win chance short of the best.", chance=chance)
        return _("No better than in the game, and {chance} of win chance short of the best.", chance=chance)
