"""The Duel: two players share one board, and the first to hold every hole wins."""

from functools import partial

from game.dozen import turns
from game.dozen.state import DiceState
from game.table.protocol import Game, Result


def end_turn(state: DiceState) -> DiceState:
    if state.stuck:
        return state._replace(seat=state.after(state.seat))
    return state._replace(phase="over", winners=(state.seat,))


def lacks_only_hole_one(state: DiceState, seat: int) -> bool:
    """Two dice never make 1, so this player can't finish until the opponent takes a hole back."""
    return len(state.held[seat]) == state.rules.size - 1 and 1 not in state.held[seat]


def result(state: DiceState) -> Result | None:
    return Result(tuple(map(len, state.held)), state.winners, state.hints) if state.phase == "over" else None


GAME = Game(
    name="duel",
    title="The Duel",
    seats=range(2, 3),
    usual_seats=2,
    options=(turns.HOLES, turns.FIRST, turns.DICE),
    start=turns.start,
    legal=turns.legal,
    apply=partial(turns.apply, end_turn=end_turn),
    result=result,
)
