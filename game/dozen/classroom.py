"""A class contest of dice: a few boards of open dice, the same for everyone. Before 2.0 it was Plink."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from game.core.chance import dice_pair
from game.core.classroom import Account, Examiner, Line, Marked, Question
from game.core.match import Match
from game.core.messages import N_, _, listed, ngettext
from game.core.options import Option
from game.core.protocol import Setup
from game.core.query import read_setup
from game.core.seats import Seat
from game.dozen import review
from game.dozen.board import ONE_DIE_HOLES, Holes, all_holes, legal_fills, sum_text
from game.dozen.open_dice import dealing, reasoning
from game.dozen.open_dice.game import OpenState, holes_of
from game.dozen.plink import GAME, OPEN
from game.dozen.practice import task_for
from game.dozen.state import DiceState

S = TypeVar("S")

_DICE = Option("dice", "app", words=(OPEN,))


class _DiceExaminer(Examiner[S]):
    level_label = N_("Board")
    count_label = N_("Boards")
    counts = range(1, 11)
    usual_count = 3
    usual_level = 9
    options = (_DICE,)

    def levels(self) -> Mapping[int, str]:
        return {size: ngettext("{n} hole", "{n} holes", size) for size in (6, 7, 9, 10, 12)}

    def new_rules(self, levels: Iterable[int]) -> dict[str, str]:
        return {_DICE.name: OPEN}

    def for_rules(self, rules: Mapping[str, str]) -> Examiner[Any]:
        return EXAMINER if rules.get(_DICE.name) == OPEN else _PLINK_EXAMINER


def _board_title(number: int) -> str:
    return _("Board {number}", number=number)


class OpenDiceExaminer(_DiceExaminer[OpenState]):
    introduction = "one-way"
    variant = topic = N_("Open dice")
    total_label = N_("Boards solved together")
    best_label = N_("Solved with no take-backs or hints")
    missed_label = N_("Boards left unsolved")
    found_text = N_("Solved straight away by {found} of {tried}")

    def score_text(self, score: int, best: int) -> str:
        return ngettext("{score} of {n} board solved", "{score} of {n} boards solved", best, score=score)

    def missed_text(self, count: int, total: int) -> str:
        return ngettext(
            "{count} of {n} board, counting any that was skipped or not reached.",
            "{count} of {n} boards, counting any that were skipped or not reached.",
            total,
            count=count,
        )

    def percent_text(self) -> str:
        return _("Percent of boards solved. Take-backs and hints settle ties.")

    def rounds(
        self, seed: str, pupil: Seat, level: int, count: int, *, timed: bool, rules: Mapping[str, str]
    ) -> list[Setup]:
        return [board._replace(seats=(pupil,)) for board in _open_boards(seed, level, count)]

    def mark(self, match: Match[OpenState]) -> Marked:
        """Take-backs and hints count only on a solved board, so trying a board never costs more than skipping it."""
        state = match.state
        take_backs = state.take_backs if state.solved else 0
        tiebreak = take_backs + state.hints if state.solved else 0
        question = Question(_puzzle_fields(match), state.solved and not tiebreak, overlooked=not state.solved)
        unplayed = int(not match.actions)
        return Marked(int(state.solved), 1, [question], state.hints, 0, take_backs, tiebreak, unplayed)

    def accounts(self, matches: Sequence[Match[OpenState]]) -> list[Account]:
        return [
            Account(_board_title(number), _puzzle_fields(match), list(_open_lines(match)))
            for number, match in enumerate(matches, 1)
        ]


@lru_cache(maxsize=16)
def _open_boards(seed: str, size: int, count: int) -> Sequence[Setup]:
    """Different puzzles of three rolls or more, the easiest first."""

    def hardness(each: str) -> int:
        return dealing.GRADES.index(reasoning.grade_of(dealing.deal(each, size, dealing.ANY)))

    seeds = [dealing.offered_seed(seed, size)]
    while len(seeds) < count:
        seeds.append(dealing.offered_seed(dealing.next_seed(seeds[-1], size), size))
    seeds.sort(key=hardness)
    return [read_setup(GAME, {"seed": each, "holes": str(size), "dice": OPEN}) for each in seeds]


def _puzzle_fields(match: Match[OpenState]) -> dict[str, str]:
    return {"game": GAME.name, "dice": OPEN, "holes": str(match.state.puzzle.size), "seed": match.setup.seed}


def _fills_text(fills: Iterable[Holes]) -> str:
    return listed(sum_text(fill) for fill in fills)


def _open_lines(match: Match[OpenState]) -> Iterator[Line]:
    state = match.state
    if state.solved:
        yield Line(_("Solved: {fills}.", fills=_fills_text(state.made)), "right")
    elif state.made:
        yield Line(_("Not solved. Got as far as {fills}.", fills=_fills_text(state.made)))
    else:
        yield Line(_("Not solved.") if match.actions else _("Not played."))
    if taken_back := [holes_of(action) for action in match.actions if match.game.is_take_back(action)]:
        yield Line(_("Took back {holes}.", holes=_fills_text(taken_back)))
    if state.hints:
        yield Line(ngettext("{n} hint", "{n} hints", state.hints))


class PlinkExaminer(_DiceExaminer[DiceState]):
    def rounds(
        self, seed: str, pupil: Seat, level: int, count: int, *, timed: bool, rules: Mapping[str, str]
    ) -> list[Setup]:
        boards = (read_setup(GAME, {"seed": f"{seed}-{number + 1}", "holes": str(level)}) for number in range(count))
        return [board._replace(seats=(pupil,)) for board in boards]

    def mark(self, match: Match[DiceState]) -> Marked:
        state = match.state
        questions = [
            Question(step.position.fields, not costly, costly, task_for(step.position).skills[0])
            for step, costly in _judged_steps(match)
            if step.decision
        ]
        score = sum(state.held[0])
        best = best_score(match.setup.seed, state.rules.size)
        return Marked(score, best, questions, state.hints[0], unplayed=0 if match.result else best - score)

    def accounts(self, matches: Sequence[Match[DiceState]]) -> list[Account]:
        return [Account(_board_title(number), {}, list(_plink_lines(match))) for number, match in enumerate(matches, 1)]


def _judged_steps(match: Match[DiceState]) -> Iterator[tuple[review.Step, bool]]:
    """Each step, and whether it counts against the pupil: it was against the odds, and it lost points on these dice."""
    seed = match.setup.seed
    rolled = 0
    for step in review.steps(match):
        lost = False
        if step.cost:
            holes = step.position.available
            if step.kind == "fill":
                kept = sum(step.after.filled) + _to_come(seed, holes - step.after.filled, rolled + 1)
                lost = kept < _with_roll(seed, holes, rolled, step.position.roll)
            else:
                lost = _with_roll(seed, holes, rolled, step.after.roll) < _to_come(seed, holes, rolled)
        yield step, lost
        rolled += step.kind == "fill"


def _plink_lines(match: Match[DiceState]) -> Iterator[Line]:
    if not match.actions:
        yield Line(_("Not played."))
    for step, costly in _judged_steps(match):
        if step.kind == "stuck":
            yield Line(_("Rolled {roll}, and was stuck.", roll=step.after.roll))
        elif step.made and step.kind == "fill":
            yield Line(_("Rolled {roll}, and filled {holes}.", roll=step.position.roll, holes=step.made.name))
        if costly:
            yield Line(_("A better choice: {choice}.", choice=step.position.answers[0].name))


def best_score(seed: str, size: int) -> int:
    """The most that a seed's dice allow, to someone who knew them all beforehand."""
    return _to_come(seed, all_holes(size), 0)


@lru_cache(maxsize=8192)
def _to_come(seed: str, holes: Holes, rolled: int) -> int:
    pair = dice_pair(seed, rolled)
    rolls = (sum(pair), pair[0]) if holes <= ONE_DIE_HOLES else (sum(pair),)
    return max(_with_roll(seed, holes, rolled, roll) for roll in rolls)


def _with_roll(seed: str, holes: Holes, rolled: int, roll: int) -> int:
    return max((sum(fill) + _to_come(seed, holes - fill, rolled + 1) for fill in legal_fills(holes, roll)), default=0)


EXAMINER = OpenDiceExaminer()
_PLINK_EXAMINER = PlinkExaminer()
