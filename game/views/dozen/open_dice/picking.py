"""Which roll a player is working on, the holes that they have picked for it, and which roll has which fill."""

from game.core.errors import IllegalAction
from game.core.messages import _
from game.dozen.board import NONE, Holes, sum_text
from game.dozen.open_dice.game import OpenState, take_back_action
from game.dozen.turns import fill_action


class Picking:
    """One roll is always chosen, so a fill often needs only taps on its holes. A tap returns its intent, or ""."""

    def __init__(self, state: OpenState) -> None:
        self.rolls = state.puzzle.rolls
        self.fills = [NONE] * len(self.rolls)  # By roll. Of two equal rolls, each keeps the fill that it was given.
        self.chosen = 0
        self.picked = NONE
        self.follow(state)

    @property
    def roll(self) -> int:
        return self.rolls[self.chosen]

    def _waiting(self) -> list[int]:
        return [at for at, fill in enumerate(self.fills) if not fill]

    def follow(self, state: OpenState) -> None:
        """Catch up with the game. A roll that was taken back is chosen. After a fill, the smallest roll left is."""
        self._state = state
        self.picked = NONE
        for at, fill in enumerate(self.fills):
            if fill and fill not in state.made:
                self.fills[at] = NONE
                self.chosen = at
        for fill in state.made:
            if fill not in self.fills:
                self.choose_total(sum(fill))
                self.fills[self.chosen] = fill
                self.chosen = next(iter(self._waiting()), self.chosen)

    def choose_total(self, total: int) -> None:
        self.picked = NONE
        self.chosen = next(
            at for at in (self.chosen, *self._waiting()) if self.rolls[at] == total and not self.fills[at]
        )

    def step(self, by: int) -> None:
        """Choose the next roll that has no fill, or the one before."""
        waiting = self._waiting()
        self.tap_roll(waiting[(waiting.index(self.chosen) + by) % len(waiting)])

    def tap_roll(self, at: int) -> str:
        if self.fills[at]:
            return take_back_action(self.fills[at])
        self.chosen = at
        self.picked = NONE
        return ""

    def tap_hole(self, hole: int) -> str:
        """Raises IllegalAction, with the reason, if the hole is no use to the chosen roll."""
        for fill in self.fills:
            if hole in fill:
                return take_back_action(fill)
        trial = self.picked ^ {hole}
        if hole not in self.picked:
            self._check(hole, trial)
        if sum(trial) == self.roll:
            return fill_action(trial)
        self.picked = trial
        return ""

    def _check(self, hole: int, trial: Holes) -> None:
        left = self._state.left
        roll = self.roll
        if any(trial <= way for way in left.ways(roll)):
            return
        holes = sum_text(trial)
        if hole > left.size:
            why = _("There is no hole {hole} on this board.", hole=hole)
        elif hole not in left.empty:
            why = _("Hole {hole} was filled from the start.", hole=hole)
        elif sum(trial) < roll:
            why = _(
                "{holes} needs {rest} more to make {roll}. No other holes make {rest}.",
                holes=holes,
                rest=roll - sum(trial),
                roll=roll,
            )
        elif self.picked:
            why = _(
                "{holes} makes {total}, which is more than the {roll} you rolled.",
                holes=holes,
                total=sum(trial),
                roll=roll,
            )
        else:
            why = _("Hole {hole} is too big for the {roll}. Pick another roll first.", hole=hole, roll=roll)
        raise IllegalAction(why)
