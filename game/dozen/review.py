"""A game of dice gone over roll by roll: what each roll gave, and what each choice cost.

A seat's *standing* is its win chance or, in Shoot Out, its expected score over the turns that it had. Only rolls
and choices move it, and it ends at the result, which is why luck and skill add up exactly.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.dozen import duel_odds, hints, odds, turns
from game.dozen.board import NONE, all_holes
from game.dozen.state import DiceState
from game.table import review as judging
from game.table.match import Match
from game.table.review import Decision, Grade, Split

Kind = Literal["rolloff", "dice", "fill", "stuck"]
Move = tuple[DiceState, str, DiceState]


class Step(NamedTuple):
    """A roll with its fill, a roll with none, the choice of dice before a roll, or the whole roll-off."""

    kind: Kind
    facing: DiceState  # What the player saw when choosing; with nothing to choose, the state before the roll.
    after: DiceState
    luck: float  # Both are to the account of the player, `seat`.
    cost: float = 0
    decision: Decision | None = None  # None unless something was at stake.
    hinted: bool = False

    @property
    def seat(self) -> int:
        return self.after.seat if self.kind == "rolloff" else self.facing.seat

    @property
    def grade(self) -> Grade | None:
        return grade(self.facing.rules.mode, self.decision) if self.decision else None


class Review(NamedTuple):
    first: DiceState
    steps: list[Step]

    @property
    def mode(self) -> str:
        return self.first.rules.mode

    def decisions(self, seat: int) -> list[Decision]:
        return [step.decision for step in self.steps if step.decision and step.seat == seat]

    def accuracy(self, seat: int) -> float | None:
        return judging.accuracy(self.decisions(seat))

    def start(self, seat: int) -> float:
        """The seat's standing before the first roll."""
        first, rules = self.first, self.first.rules
        if self.mode == "shootout":
            own = [step for step in self.steps if step.seat == seat and step.kind in ("fill", "stuck")]
            begun = sum(not step.facing.held[seat] for step in own)
            return begun * odds.points_to_come(all_holes(rules.size), one_die=rules.one_die)
        if first.phase == "rolloff":
            return 0.5
        value = hints.value_before_rolling(first)
        return value if seat == first.seat else 1 - value

    def standings(self, seat: int) -> list[float]:
        """The seat's standing at the start, and after each step."""
        against = -1 if self.mode == "duel" else 0
        found = [self.start(seat)]
        for step in self.steps:
            found.append(found[-1] + (step.luck - step.cost) * (1 if step.seat == seat else against))
        return found

    def split(self, seat: int) -> Split:
        own = [step for step in self.steps if step.seat == seat]
        other = [step for step in self.steps if step.seat != seat] if self.mode == "duel" else []
        luck = sum(step.luck for step in own) - sum(step.luck for step in other)
        cost, gifts = sum(step.cost for step in own), sum(step.cost for step in other)
        return Split(self.start(seat), luck, cost, gifts, self._result(seat))

    def _result(self, seat: int) -> float:
        """Read off the last state. A game that stops short of its end is worth its standing there."""
        last = self.steps[-1].after if self.steps else self.first
        if last.phase != "over":
            return self.standings(seat)[-1]
        return last.totals[seat] if self.mode == "shootout" else float(seat in last.winners)


def review(match: Match[DiceState]) -> Review:
    """Raises `MissingTable` for a Duel whose table is not there."""
    return Review(match.game.start(match.setup), list(steps(match)))


def accuracy(match: Match[DiceState], seat: int) -> float | None:
    """From 0 to 100, or None if the seat had no real decision."""
    return review(match).accuracy(seat)


def grade(mode: str, decision: Decision) -> Grade:
    """Plink's chances are small, so there a cost is set against the chance that there was."""
    if mode == "plink":
        return judging.grade(decision.cost / decision.best, 0.1, 0.35)
    return judging.grade(decision.cost, *((0.01, 0.03) if mode == "duel" else (1, 4)))


def judge(facing: DiceState, values: list[float], chosen: float) -> Decision | None:
    """The decision among these values, best first. What the Duel's tables can't tell apart counts as equal."""
    error = 1.5 * duel_odds.ERROR if facing.rules.mode == "duel" else 0
    best, worst = values[0], values[-1]
    if best - worst <= error:
        return None
    if facing.rules.mode == "shootout" and hints.wins_on_the_spot(facing, facing.fills[0] if facing.fills else NONE):
        return None
    return Decision(best, best if best - chosen <= error else chosen, worst)


def steps(match: Match[DiceState]) -> Iterator[Step]:
    """The steps one at a time, so that a screen can draw between them."""
    value: float | None = None  # The position's worth to the player to act, where the last step has found it.
    for before, action, after in _final_moves(match):
        if before.phase == "rolloff":
            if after.phase != "rolloff":
                luck = hints.value_before_rolling(after) - 0.5 if after.rules.mode == "duel" else 0
                yield Step("rolloff", before, after, luck)
        elif before.phase == "fill":
            options = hints.valued(before)
            chosen = next(worth for holes, _, worth in options if holes == after.filled)
            yield _choice("fill", before, after, [option[2] for option in options], chosen, value)
            value = None if after.ended else chosen
        else:
            if before.may_roll_one:
                options = hints.valued(before)
                value = next(worth for _, dice, worth in options if dice == len(action) - 1)
                yield _choice("dice", before, after, [option[2] for option in options], value, None)
            elif value is None:
                value = hints.value_before_rolling(before)
            if after.stuck:
                yield Step("stuck", before, after, _value_when_stuck(before, after) - value)
                value = None


def _choice(
    kind: Kind, facing: DiceState, after: DiceState, values: list[float], chosen: float, unrolled: float | None
) -> Step:
    luck = 0 if unrolled is None else values[0] - unrolled
    return Step(kind, facing, after, luck, values[0] - chosen, judge(facing, values, chosen), facing.hinted)


def _value_when_stuck(before: DiceState, after: DiceState) -> float:
    if before.rules.mode == "duel":
        return 1 - hints.value_before_rolling(after)
    return sum(before.held[before.seat]) if before.rules.mode == "shootout" else 0


def _final_moves(match: Match[DiceState]) -> Iterator[Move]:
    """The rolls and fills that stood."""
    stood: list[int] = []
    for number, action in enumerate(match.actions):
        if action == turns.TAKE_BACK:
            stood.pop()
        elif action != turns.HINT:
            stood.append(number)
    kept = set(stood)
    return (move for number, move in enumerate(match.steps()) if number in kept)
