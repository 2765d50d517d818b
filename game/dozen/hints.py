"""Every choice open to the player to act, with its exact value, best first."""

from typing import NamedTuple

from game.dozen import duel_odds, odds
from game.dozen.board import NONE, Holes, sum_text
from game.dozen.state import DiceState

WINS = "Wins the game"
_GOALS: dict[str, odds.Goal] = {"plink": "win", "shootout": "points"}


class Choice(NamedTuple):
    """A fill (`dice` is 0), or a number of dice to roll (`holes` is empty)."""

    holes: Holes
    dice: int
    value: float  # The chooser's win chance or, in Shoot Out, the mean score of the whole turn.
    text: str

    @property
    def name(self) -> str:
        return ("One die", "Two dice")[self.dice - 1] if self.dice else sum_text(self.holes)


def files_needed(state: DiceState) -> tuple[str, ...]:
    """What the browser must fetch before it asks for a hint, a review or a perfect player's move."""
    return (f"game/dozen/tables/duel-{state.rules.size}.bin",) if state.rules.mode == "duel" else ()


def ranked(state: DiceState) -> list[Choice]:
    """Raises `MissingTable` in a Duel whose table is not there. The order of equal choices is that of `fills`."""
    options = valued(state)
    extra = _extra_digits(state, [value for _, _, value in options])
    return [Choice(holes, dice, value, _text(state, holes, value, extra)) for holes, dice, value in options]


def valued(state: DiceState) -> list[tuple[Holes, int, float]]:
    """`ranked` without the words: each (holes, dice, value)."""
    if state.may_roll_one:
        goal = _GOALS[state.rules.mode]
        found = [(NONE, dice, _alone(state, NONE, odds.worth_rolling(state.available, goal, dice))) for dice in (2, 1)]
    else:
        found = [(fill, 0, value_before_rolling(state, fill)) for fill in state.fills]
    return sorted(found, key=lambda option: -option[2])


def value_before_rolling(state: DiceState, fill: Holes = NONE) -> float:
    """What the position is worth to the player to act, with `fill` made and the next roll to come."""
    rules = state.rules
    if rules.mode == "duel":
        return duel_odds.chance(state.held[state.seat] | fill, state.held[1 - state.seat] - fill, rules.size)
    return _alone(state, fill, odds.worth(state.available - fill, _GOALS[rules.mode], rules.one_die))


def wins_on_the_spot(state: DiceState, fill: Holes) -> bool:
    """Whether nothing after this fill can take the game away.

    Every fill of a roll scores alike, and one that clears the board is the only fill, so the mean never prefers
    another to it.
    """
    rules, seat = state.rules, state.seat
    if fill == state.available and (rules.mode != "shootout" or rules.sweep):
        return True
    if rules.mode != "shootout":
        return False
    total = state.totals[seat] + sum(state.held[seat] | fill)
    ahead = all(total > state.totals[other] for other in state.order if other != seat)
    return total >= rules.target and (not rules.fair or (seat == state.order[-1] and ahead))


def percent(chance: float, extra: int = 0) -> str:
    """A chance to two or three figures, and `extra` more."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    places = 1 + (chance < 0.1) + (chance < 0.001) + (chance < 0.0001)
    return f"{chance:.{places + extra}%}"


def figure(mode: str, value: float, extra: int = 0) -> str:
    """A value as a bare figure."""
    return f"{value:.{1 + extra}f}" if mode == "shootout" else percent(value, extra)


def _alone(state: DiceState, fill: Holes, worth: int) -> float:
    """The solver's worth as a value. A Shoot Out turn's value includes the holes that it has filled."""
    scored = sum(state.held[state.seat] | fill) if state.rules.mode == "shootout" else 0
    return (scored * odds.UNIT + worth) / odds.UNIT


def _extra_digits(state: DiceState, values: list[float]) -> int:
    """How many more digits it takes for unequal values to read differently. The Duel's tables hold only one more."""
    mode = state.rules.mode
    most = 1 if mode == "duel" else 2
    return next((n for n in range(most) if len({figure(mode, v, n) for v in values}) == len(set(values))), most)


def _text(state: DiceState, fill: Holes, value: float, extra: int) -> str:
    mode = state.rules.mode
    shown, wins = figure(mode, value, extra), bool(fill) and wins_on_the_spot(state, fill)
    if wins and fill == state.available:
        return WINS
    if mode == "shootout":
        return f"Wins; {shown} points on average" if wins else f"{shown} points on average"
    return f"{shown} to win"
