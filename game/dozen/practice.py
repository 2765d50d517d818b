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
from game.dozen import review
from game.dozen.board import Holes, all_holes, legal_fills, read_holes
from game.dozen.plink import OPEN
from game.dozen.position import DicePosition
from game.dozen.reasons import is_clear
from game.dozen.state import DiceState

_GAME = Option("game", "plink", words=("plink", "duel", "shootout"))
_TRIES = 60
_MOST_COMPARED = 12  # Large boards are slow to judge, and nearly every one gives a puzzle.
_NEAR_ENOUGH = 40
_NEAR_ENOUGH_IF_RARE = 150  # For a trap or a close second. There are few to choose from.
_EASIEST_TRAP = 860
_HARDEST_RARE = 1650  # Few traps or close seconds are harder, so looking for those would take too long.
_CLOSE = 0.7  # A second choice that keeps more than this share of the best chance is hard to tell from the best.
_CLOSE_FROM = 1200  # From this difficulty, most puzzles that are not traps have such a second choice.
_MISSES_A_GAME = 2


def task_for(position: DicePosition) -> Task:
    """Harder for more holes and more fills, for a close second, and where the rule of thumb is wrong."""
    if not position.roll:
        return Task(position.fields, 700, ("dice",))
    fills = legal_fills(position.available, position.roll)
    trap = not is_best(position, position.answer(fills[0]))  # The first has the fewest holes, highest first.
    closeness = _closeness(position)
    figure = 100 + 45 * len(position.available) + 70 * len(fills) + 300 * closeness + 260 * trap
    figure += 3000 * max(0, closeness - _CLOSE)
    return Task(position.fields, round(figure), ("exceptions" if trap else "highest",))


def _closeness(position: DicePosition) -> float:
    """What the best wrong answer is worth, as a share of the best answer."""
    answers = position.answers
    second = next((choice.value for choice in answers if not is_best(position, choice)), 0)
    return second / answers[0].value if second else 0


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
        "exceptions": N_("Looking one roll ahead"),
        "dice": N_("Choosing one die or two"),
    }
    first_difficulty = 950

    def make(self, chance: Stream, difficulty: float, focus: Mapping[str, str]) -> Task:
        skill = focus.get("skill", "")
        found = list[Task]()
        if skill == "dice":
            holes = frozenset(chance.shuffled([1, 2, 3])[: 1 + chance.below(3)])
            return task_for(_plink(holes, 0))
        traps_in_three = 0 if skill or difficulty < _EASIEST_TRAP else 2 if difficulty < _CLOSE_FROM else 1
        trap_only = skill == "exceptions" or chance.below(3) < traps_in_three
        close_only = not trap_only and difficulty >= _CLOSE_FROM and chance.below(8) > 0
        is_rare = trap_only or close_only
        if is_rare:
            difficulty = max(_EASIEST_TRAP, min(difficulty, _HARDEST_RARE))
        near_enough = _NEAR_ENOUGH_IF_RARE if is_rare else _NEAR_ENOUGH
        for tries in count(1):
            # Nearly all the clear traps and close seconds have five to seven empty holes.
            size = 5 + chance.below(3) if is_rare else max(3, min(11, round(difficulty / 140) + chance.below(5) - 2))
            holes = frozenset(chance.shuffled(range(1, 13))[:size])
            boards = (_plink(holes, roll) for roll in range(3, 13))
            tasks = [
                task_for(each) for each in boards if _is_a_puzzle(each, trap_only=trap_only, close_only=close_only)
            ]
            if tasks := [task for task in tasks if not skill or skill in task.skills]:
                found.append(chance.choice(tasks))
            if found and (
                tries >= _TRIES or len(found) >= _MOST_COMPARED or abs(found[-1].difficulty - difficulty) < near_enough
            ):
                break
        return min(found, key=lambda task: abs(task.difficulty - difficulty))

    def task(self, fields: Mapping[str, str], skill: str = "") -> Task:
        return task_for(read_puzzle(fields))

    def is_worth_setting(self, fields: Mapping[str, str]) -> bool:
        return is_clear(read_puzzle(fields))

    def files(self, fields: Mapping[str, str]) -> Sequence[str]:
        return read_puzzle(fields).files

    def findings(self, match: Match[DiceState], seat: int) -> Iterator[Finding]:
        if match.setup.options.get("dice") == OPEN:  # Every roll was known, so no fill was a choice between chances.
            return
        missed = [step for step in review.steps(match) if step.seat == seat and step.grade in ("mistake", "blunder")]
        clear = [step for step in missed if is_clear(step.position)]
        for step in sorted(clear, key=lambda step: step.grade != "blunder")[:_MISSES_A_GAME]:
            yield Finding("missed", task_for(step.position))


def _plink(holes: Holes, roll: int) -> DicePosition:
    return DicePosition("plink", mine=all_holes(12) - holes, roll=roll, one_die=True)


def _is_a_puzzle(position: DicePosition, *, trap_only: bool, close_only: bool) -> bool:
    """In a trap, “fewest holes, highest first” is wrong."""
    fills = legal_fills(position.available, position.roll)
    if len(fills) < 2:
        return False
    if trap_only and is_best(position, position.answer(fills[0])):
        return False
    return (not close_only or _closeness(position) > _CLOSE) and is_clear(position)


TRAINER = DiceTrainer()
