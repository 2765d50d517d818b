"""A Shoot Out at a real table, kept by the scores of its turns.

Entries: ``s2`` seat 2 won the roll-off, and ``1.0.45`` seat 1 scored 45 in round 0.
A turn names its seat and its round, so correcting or removing one never hands a later one to someone else.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.dozen import endings, turns
from game.dozen.board import NONE, all_holes
from game.dozen.shootout import GAME
from game.dozen.state import DiceState
from game.table.errors import InvalidAction, quoted
from game.table.messages import _
from game.table.options import whole_number
from game.table.protocol import Setup


class Start(NamedTuple):
    seat: int

    def __str__(self) -> str:
        return f"s{self.seat}"


class Score(NamedTuple):
    seat: int
    round: int
    points: int

    def __str__(self) -> str:
        return f"{self.seat}.{self.round}.{self.points}"


def _read(text: str, seats: int) -> Start | Score:
    parts = [whole_number(part) for part in text.removeprefix("s").split(".")]
    numbers = [part for part in parts if part is not None]
    if len(numbers) != len(parts) or len(numbers) != (1 if text.startswith("s") else 3) or numbers[0] >= seats:
        raise InvalidAction(_("{entry} is not an entry of this game.", entry=quoted(text)))
    return Start(*numbers) if text.startswith("s") else Score(*numbers)


class DiceTally:
    """The game that the entries make. Those that it doesn't reach, as after a gap or its end, are `waiting`."""

    def __init__(self, setup: Setup, entries: Sequence[str]) -> None:
        self.entries = [_read(text, len(setup.seats)) for text in entries]
        state = GAME.start(setup)
        due: dict[tuple[int, int] | None, int] = {}
        for at, entry in enumerate(self.entries):
            if isinstance(entry, Score):
                endings.board_for(entry.points, state.rules)
            if due.setdefault((entry.seat, entry.round) if isinstance(entry, Score) else None, at) != at:
                raise InvalidAction(_("The entry {entry} repeats an earlier one.", entry=quoted(entry)))
        if state.phase == "rolloff" and None in due:
            state = turns.led_by(state, self.entries[due.pop(None)].seat)
        while state.phase == "roll" and (turn := (state.seat, len(state.scores[state.seat]))) in due:
            score = self.entries[due.pop(turn)]
            assert isinstance(score, Score)
            state = _scored(state, score.points)
        self.state = state
        self.waiting = frozenset(due.values())

    def next_turn(self, points: int) -> Score:
        return Score(self.state.seat, len(self.state.scores[self.state.seat]), points)


def _scored(state: DiceState, points: int) -> DiceState:
    board = endings.board_for(points, state.rules)
    held = tuple(board if seat == state.seat else NONE for seat in range(len(state.held)))
    return GAME.end_turn(state._replace(held=held, stuck=board != all_holes(state.rules.size)))
