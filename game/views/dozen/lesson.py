"""The tips of a guided dice game. They follow the state, so the learner may play as they like."""

from collections.abc import Sequence

from game.dozen.board import NONE, Holes, sum_text
from game.dozen.state import DiceState
from game.table.seats import Seat
from game.views.common.words import listed

_AIMS = {
    "plink": "Fill every hole with a marble to win. Tap Roll to throw the dice.",
    "duel": "Hold every hole at once to win. Your turn lasts until you are stuck. Tap Roll.",
    "shootout": "Each turn starts on an empty board, and scores the numbers that you fill. Tap Roll.",
}
_STUCK = {
    "duel": "A roll that no holes can make ends the turn. All the marbles stay where they are.",
    "shootout": "Stuck! The turn scores its filled holes, and the board is cleared for the next player.",
}


def tip(state: DiceState, seats: Sequence[Seat], fills_made: int) -> tuple[str, Holes] | None:
    """What to tell a learner who has made so many fills, and the holes to point at. None leaves the usual line."""
    mode = state.rules.mode
    if state.phase in ("over", "rolloff"):
        return None
    if state.stuck and not seats[state.roller].is_bot and fills_made < 8:
        return f"You rolled {state.roll}. {_STUCK[mode]}", NONE
    if seats[state.seat].is_bot:
        return None
    if state.phase == "fill":
        return _fill_tip(state, fills_made)
    if fills_made == 0 and not state.rules.own_dice:
        return _AIMS[mode], NONE
    if state.may_roll_one:
        return "Only low holes are left, so you may roll just one die. Pick whichever suits them.", NONE
    if fills_made == 1 and state.filled:
        return "Well done! Roll again. Until you do, Take back lets you change your mind.", NONE
    return None


def _fill_tip(state: DiceState, fills_made: int) -> tuple[str, Holes] | None:
    fills, roll = state.fills, state.roll
    rival = state.held[1 - state.seat] if state.rules.mode == "duel" else NONE
    if fills_made == 0:
        example = next((fill for fill in fills if len(fill) == 2), fills[0])
        return f"You rolled {roll}. Tap holes that add up to exactly {roll}. Try {listed(sorted(example))}.", example
    knock = max(fills, key=lambda fill: len(fill & rival))
    if knock & rival and fills_made < 7:
        return f"Your rival’s holes count as open too. Fill {sum_text(knock)} to knock a marble out!", knock
    if fills_made < 3 and len(fills) > 1:
        ways = listed(map(sum_text, fills[:2]), "or")
        return f"You choose how to make {roll}: {ways}. Big holes are hardest, so fill them early.", NONE
    return None
