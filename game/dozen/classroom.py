"""A class contest of Plink: a few boards, with the same dice for everyone."""

from collections.abc import Mapping
from functools import cache, lru_cache

from game.core.chance import dice_pair
from game.core.classroom import Examiner, Marked, Question
from game.core.match import Match
from game.core.messages import N_, ngettext
from game.core.protocol import Setup
from game.core.query import read_setup
from game.core.seats import Seat
from game.dozen import review
from game.dozen.board import ONE_DIE_HOLES, Holes, all_holes, legal_fills
from game.dozen.plink import GAME
from game.dozen.practice import task_for
from game.dozen.state import DiceState


class DiceExaminer(Examiner[DiceState]):
    level_label = N_("Board")
    count_label = N_("Boards")
    counts = range(1, 11)
    usual_count = 3
    usual_level = 9

    def levels(self) -> Mapping[int, str]:
        return {size: ngettext("{n} hole", "{n} holes", size) for size in (6, 7, 9, 10, 12)}

    def rounds(
        self, seed: str, pupil: Seat, level: int, count: int, *, timed: bool, rules: Mapping[str, str]
    ) -> list[Setup]:
        boards = (read_setup(GAME, {"seed": f"{seed}-{number + 1}", "holes": str(level)}) for number in range(count))
        return [board._replace(seats=(pupil,)) for board in boards]

    def mark(self, match: Match[DiceState]) -> Marked:
        state = match.state
        questions = [
            Question(task_for(step.position), right=not step.cost, is_best=not step.cost)
            for step in review.steps(match)
            if step.decision
        ]
        return Marked(sum(state.held[0]), best_score(match.setup.seed, state.rules.size), questions, state.hints[0])


@lru_cache(maxsize=64)
def best_score(seed: str, size: int) -> int:
    """The most that a seed's dice allow, to someone who knew them all beforehand."""

    @cache
    def to_come(holes: Holes, rolled: int) -> int:
        pair = dice_pair(seed, rolled)
        rolls = (sum(pair), pair[0]) if holes <= ONE_DIE_HOLES else (sum(pair),)
        fills = (fill for roll in rolls for fill in legal_fills(holes, roll))
        return max((sum(fill) + to_come(holes - fill, rolled + 1) for fill in fills), default=0)

    return to_come(all_holes(size), 0)


EXAMINER = DiceExaminer()
