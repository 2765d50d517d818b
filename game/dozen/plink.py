"""Plink the Can: fill every hole to win; get stuck and you lose."""

from functools import partial

from game.dozen import turns
from game.dozen.state import DiceState
from game.table.protocol import Game, Result


def end_turn(state: DiceState) -> DiceState:
    return state._replace(phase="over", winners=() if state.stuck else (0,))


def result(state: DiceState) -> Result | None:
    return Result((sum(state.held[0]),), state.winners, state.hints) if state.phase == "over" else None


GAME = Game(
    name="plink",
    title="Plink the Can",
    seats=range(1, 2),
    usual_seats=1,
    options=(turns.HOLES, turns.ONE_DIE, turns.DICE),
    start=turns.start,
    legal=turns.legal,
    apply=partial(turns.apply, end_turn=end_turn),
    result=result,
)
