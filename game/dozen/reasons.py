"""Why one choice is better than another, in plain words. Every figure in them can be counted on the board."""

from game.dozen import odds
from game.dozen.board import ONE_DIE_HOLES, Holes
from game.dozen.hints import Choice
from game.dozen.state import DiceState
from game.table.review import listed


def reason(state: DiceState, better: Choice, worse: Choice) -> str:
    """``3 + 4 keeps 1, 2 and 5 open: ...``"""
    if better.dice:
        return _about_dice(state.available, better, worse)
    kept = listed(sorted(worse.holes - better.holes))
    return f"{better.name} keeps {kept} open: {_advantage(state, better, worse)}."


def _advantage(state: DiceState, better: Choice, worse: Choice) -> str:
    good, bad = (_throws(state, state.available - choice.holes) for choice in (better, worse))
    if good > bad:
        return f"{good} throws in 36 can be played next, against {bad} after {worse.name}"
    if state.rules.mode == "duel":
        theirs = state.held[1 - state.seat]
        more, fewer = len(better.holes & theirs), len(worse.holes & theirs)
        if more > fewer:
            return f"it also knocks out {more} marble{'s' * (more > 1)}, against {fewer or 'none'} for {worse.name}"
    highest = max(better.holes ^ worse.holes)
    if highest in better.holes:
        return f"small holes fit into more rolls, so hole {highest} is best filled while you can"
    return (
        f"the next roll is no safer, but those holes fit together better later than the ones that {worse.name} leaves"
    )


def _throws(state: DiceState, available: Holes) -> int:
    """How many throws in 36 have a fill, with the better number of dice."""
    may_roll_one = state.rules.one_die and available <= ONE_DIE_HOLES
    return max(odds.playable_throws(available, dice) for dice in ((1, 2) if may_roll_one else (2,)))


def _about_dice(available: Holes, better: Choice, worse: Choice) -> str:
    good, bad = (odds.playable_throws(available, choice.dice) for choice in (better, worse))
    return (
        f"With only {listed(sorted(available))} open, {better.name.lower()} can be played {good} times in 36, "
        f"and {worse.name.lower()} {bad} times."
    )
