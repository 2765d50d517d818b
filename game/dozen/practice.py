"""Dice puzzles. Their difficulty is a model of a board's features, and has not been calibrated on people."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from game.core.chance import Stream
from game.core.errors import BadOption
from game.core.match import Match
from game.core.messages import N_, _
from game.core.options import Option, whole_number
from game.core.position import is_best
from game.core.practice import Finding, Task, Trainer
from game.dozen import odds, review
from game.dozen.board import Holes, all_holes, legal_fills, read_holes
from game.dozen.position import DicePosition
from game.dozen.state import DiceState

_GAME = Option("game", "plink", words=("plink", "duel", "shootout"))
_TRIES = 120
_NEAR_ENOUGH = 40
_REAL = 0.1  # In a generated puzzle, the worst fill loses at least this share of the win chance.
_CLEAR = 0.03  # And every wrong fill loses at least this share.
_MISSES_A_GAME = 2


def task_for(position: DicePosition) -> Task:
    """Harder for more holes and more fills, for a close second, and where the rule of thumb is wrong."""
    if not position.roll:
        return Task(position.fields, 700, ("dice",))
    fills = legal_fills(position.available, position.roll)
    answers = position.answers
    trap = not is_best(position, position.answer(fills[0]))  # The first has the fewest holes, highest first.
    second = next((choice.value for choice in answers if not is_best(position, choice)), 0)
    closeness = second / answers[0].value if second else 0
    figure = 100 + 45 * len(position.available) + 70 * len(fills) + 300 * closeness + 260 * trap
    return Task(position.fields, round(figure), ("exceptions" if trap else "highest",))


def read_puzzle(fields: Mapping[str, str]) -> DicePosition:
    """Read a puzzle strictly. The coach drops holes that don't fit the board, but a puzzle must be just as sent."""
    game = str(_GAME.read(fields.get("game", "plink")))
    position = DicePosition.read(game, fields)
    roll = whole_number(fields.get("roll", "").strip())
    for side in ("mine", "theirs"):
        read_holes((int(hole) for hole in fields.get(side, "").split(",") if hole.strip()), position.size)
    if fields.get("theirs", "").strip() and game != "duel":
        raise BadOption(_("Only a Duel has an opponent’s marbles on the board."))
    if position.finished:
        raise BadOption(_("Every hole is filled, so there is nothing left to solve."))
    if roll and not position.roll:
        raise BadOption(_("Two dice can’t make {total}.", total=roll))
    if roll and not legal_fills(position.available, roll):
        raise BadOption(_("No holes add up to {roll}, so there is nothing to solve.", roll=roll))
    if not (roll or position.may_roll_one):
        raise BadOption(_("This puzzle has no roll. Give one, as in roll=9."))
    return position


class DiceTrainer(Trainer[DiceState]):
    subject = "dice"
    title = N_("Dice")
    skills = {  # noqa: RUF012
        "highest": N_("Filling high holes first"),
        "exceptions": N_("Seeing when that is wrong"),
        "dice": N_("One die or two"),
    }
    first_difficulty = 950

    def make(self, chance: Stream, difficulty: float, focus: Mapping[str, str]) -> Task:
        skill = focus.get("skill", "")
        found = list[Task]()
        if skill == "dice":
            holes = frozenset(chance.shuffled([1, 2, 3])[: 1 + chance.below(3)])
            return task_for(_plink(holes, 0))
        for tries in count(1):
            size = max(5 if skill == "exceptions" else 3, min(10, round(difficulty / 170) + chance.below(5) - 2))
            holes = frozenset(chance.shuffled(range(1, 13))[:size])
            roll = 3 + chance.below(10)
            if _is_a_real_decision(holes, roll, trap_only=skill == "exceptions" or (not skill and tries % 4 > 0)):
                task = task_for(_plink(holes, roll))
                found += [task] if not skill or skill in task.skills else []
            if found and (tries >= _TRIES or abs(found[-1].difficulty - difficulty) < _NEAR_ENOUGH):
                break
        return min(found, key=lambda task: abs(task.difficulty - difficulty))

    def task(self, fields: Mapping[str, str], skill: str = "") -> Task:
        return task_for(read_puzzle(fields))

    def files(self, fields: Mapping[str, str]) -> Sequence[str]:
        return read_puzzle(fields).files

    def findings(self, match: Match[DiceState], seat: int) -> Iterator[Finding]:
        missed = [step for step in review.steps(match) if step.seat == seat and step.grade in ("mistake", "blunder")]
        for step in sorted(missed, key=lambda step: step.grade != "blunder")[:_MISSES_A_GAME]:
            yield Finding("missed", task_for(step.position))


def _plink(holes: Holes, roll: int) -> DicePosition:
    return DicePosition("plink", mine=all_holes(12) - holes, roll=roll, one_die=True)


def _is_a_real_decision(holes: Holes, roll: int, *, trap_only: bool) -> bool:
    """A trap is a choice where “fewest holes, highest first” gives away a tenth of the chance or more."""
    fills = legal_fills(holes, roll)
    if len(fills) < 2:
        return False
    chances = [odds.worth(holes - fill, "win", one_die=True) for fill in fills]
    losses = [1 - chance / max(chances) for chance in chances]
    clear = not any(0 < loss < _CLEAR for loss in losses)
    return clear and max(losses) >= _REAL and (losses[0] >= _REAL or not (trap_only or losses[0]))


TRAINER = DiceTrainer()
