"""A game of dice gone over roll by roll: what each roll gave, and what each choice cost.

A seat's *standing* is its win chance or, in Shoot Out, its expected score over the turns that it had. Only rolls
and choices move it, and it ends at the result, which is why luck and skill add up exactly.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.core import review as judging
from game.core.match import Match
from game.core.review import Decision, Grade, Split
from game.dozen import hints, odds, turns
from game.dozen.board import NONE, Holes, all_holes
from game.dozen.position import Choice, DicePosition
from game.dozen.state import DiceState

Kind = Literal["rolloff", "dice", "fill", "stuck"]
Move = tuple[DiceState, str, DiceState]


class Step(NamedTuple):
    """A roll with its fill, a roll with none, the choice of dice before a roll, or the whole roll-off."""

    kind: Kind
    facing: DiceState  # What the player saw when choosing; with nothing to choose, the state before the roll.
    after: DiceState
    luck: float  # This, `cost` and `waived` are from the point of view of `seat`.
    made: Choice | None = None
    decision: Decision | None = None  # None unless something was at stake.
    waived: float = 0  # Points passed up once the game was safely won.

    @property
    def position(self) -> DicePosition:
        position = DicePosition.of(self.facing)
        return position.rolled(self.after.roll) if self.kind == "stuck" else position

    @property
    def cost(self) -> float:
        return self.decision.cost if self.decision else 0

    @property
    def hinted(self) -> bool:
        return self.made is not None and self.facing.hinted

    @property
    def seat(self) -> int:
        return self.after.seat if self.kind == "rolloff" else self.facing.seat

    @property
    def grade(self) -> Grade | None:
        return self.decision.grade if self.decision else None


class ReviewedGame(NamedTuple):
    first: DiceState
    steps: list[Step]

    @property
    def mode(self) -> str:
        return self.first.rules.mode

    def decisions(self, seat: int) -> list[Decision]:
        return [step.decision for step in self.steps if step.decision and step.seat == seat]

    def accuracy(self, seat: int) -> float | None:
        """From 0 to 100, or None if the seat had no real decision."""
        return judging.accuracy(self.decisions(seat))

    def start(self, seat: int) -> float:
        """The seat's standing before the first roll."""
        first = self.first
        rules = self.first.rules
        if self.mode == "shootout":
            own = [step for step in self.steps if step.seat == seat and step.kind in ("fill", "stuck")]
            begun = sum(not step.facing.held[seat] for step in own)
            return begun * odds.points_to_come(all_holes(rules.size), one_die=rules.one_die)
        if first.phase == "rolloff":
            return 0.5
        value = _value(first)
        return value if seat == first.seat else 1 - value

    def standings(self, seat: int) -> list[float]:
        """The seat's standing at the start, and after each step."""
        against = -1 if self.mode == "duel" else 0
        found = [self.start(seat)]
        for step in self.steps:
            found.append(found[-1] + (step.luck - step.cost - step.waived) * (1 if step.seat == seat else against))
        return found

    def split(self, seat: int) -> Split:
        own = [step for step in self.steps if step.seat == seat]
        other = [step for step in self.steps if step.seat != seat] if self.mode == "duel" else []
        luck = sum(step.luck for step in own) - sum(step.luck for step in other)
        cost = sum(step.cost for step in own)
        gifts = sum(step.cost for step in other)
        waived = sum(step.waived for step in own)
        return Split(self.start(seat), luck, cost, gifts, waived, self._result(seat))

    def _result(self, seat: int) -> float:
        """A seat's final standing, from the last state. For an unfinished game, it is the standing at that point."""
        last = self.steps[-1].after if self.steps else self.first
        if last.phase != "over":
            return self.standings(seat)[-1]
        return last.totals[seat] if self.mode == "shootout" else float(seat in last.winners)


class Rolled(NamedTuple):
    roll: int
    fill: Holes  # Empty if the player was stuck, or has yet to choose.
    stuck: bool
    dice: tuple[int, ...] = ()


def rolls_and_fills(match: Match[DiceState]) -> list[Rolled]:
    """What was rolled and filled, unjudged. Whatever was taken back is left out."""
    found: list[Rolled] = []
    for _before, action, after in _final_moves(match):
        if turns.dice_of(action):
            found.append(Rolled(after.roll, NONE, after.stuck, after.dice))
        else:
            found[-1] = found[-1]._replace(fill=turns.holes_of(action))
    return found


def review(match: Match[DiceState]) -> ReviewedGame:
    """Raises `MissingTable` for a Duel whose table is not there."""
    return ReviewedGame(match.game.start(match.setup), list(steps(match)))


def steps(match: Match[DiceState]) -> Iterator[Step]:
    """The steps one at a time, so that a screen can draw between them."""
    value: float | None = None  # The position's worth to the player to act, where the last step has found it.
    for before, _action, after in _final_moves(match):
        if before.phase == "rolloff":
            if after.phase != "rolloff":
                yield Step("rolloff", before, after, _value(after) - 0.5 if after.rules.mode == "duel" else 0)
            continue
        position = DicePosition.of(before)
        if value is None:
            value = position.value_before_rolling()
        if before.has_a_choice:
            made = position.answer(after.filled) if position.roll else position.answer(dice=len(after.dice))
            yield _chosen(position, made, before, after, value)
            value = made.value
        if after.stuck:
            yield Step("stuck", before, after, _value_when_stuck(before, after) - value)
        if after.ended:
            value = None


def _chosen(position: DicePosition, made: Choice, facing: DiceState, after: DiceState, unrolled: float) -> Step:
    """The step for a choice. A difference below the precision of the Duel's odds tables counts as luck, not cost."""
    kind: Kind = "dice" if made.dice else "fill"
    if position.game == "shootout" and hints.wins_whatever_is_chosen(facing):
        best = position.answers[0].value
        return Step(kind, facing, after, best - unrolled, made, waived=best - made.value)
    decision = position.judge(made)
    best = decision.best if decision and decision.is_mistake else made.value
    return Step(kind, facing, after, best - unrolled, made, decision)


def _value(state: DiceState) -> float:
    return DicePosition.of(state).value_before_rolling()


def _value_when_stuck(before: DiceState, after: DiceState) -> float:
    if before.rules.mode == "duel":
        return 1 - _value(after)
    return sum(before.held[before.seat]) if before.rules.mode == "shootout" else 0


def _final_moves(match: Match[DiceState]) -> Iterator[Move]:
    """The rolls and fills that were not taken back."""
    stood: list[int] = []
    for number, action in enumerate(match.actions):
        if action == turns.TAKE_BACK:
            stood.pop()
        elif action != turns.HINT:
            stood.append(number)
    kept = set(stood)
    return (move for number, move in enumerate(match.steps()) if number in kept)
