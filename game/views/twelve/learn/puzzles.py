"""Which puzzle each stage uses."""

from collections.abc import Mapping

from game.core.learn import Stage
from game.core.messages import _
from game.views.kit.puzzle import Puzzle
from game.views.twelve.learn.challenge import ChallengePuzzle
from game.views.twelve.learn.full_game import DiscardPuzzle, ExtraPuzzle, ThrowPuzzle
from game.views.twelve.learn.sums import SumPuzzle

_PUZZLES: dict[str, type[SumPuzzle | ChallengePuzzle]] = {
    "discards": DiscardPuzzle,
    "throw-in": ThrowPuzzle,
    "extras": ExtraPuzzle,
    "challenge": ChallengePuzzle,
}


def stage_puzzle(stage: Stage, fields: Mapping[str, str], number: int) -> Puzzle:
    return _PUZZLES.get(stage.name, SumPuzzle)(_(stage.instruction), fields, first=number == 0)
