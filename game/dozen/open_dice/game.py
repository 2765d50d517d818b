"""The game of open dice, which Plink becomes with ``dice=open``.

Actions: ``f1.2.4`` fills those holes with the roll that they add up to, ``u1.2.4`` takes that fill back, and ``h``
notes a hint.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.errors import IllegalAction, InvalidAction, quoted
from game.core.match import Match
from game.core.messages import _
from game.core.options import whole_number
from game.core.protocol import Facts, Game, Plan, Result, Setup
from game.core.review import Decision, accuracy
from game.dozen.board import NONE, Holes, all_holes, sum_text
from game.dozen.open_dice import dealing, reasoning
from game.dozen.open_dice.puzzle import Puzzle
from game.dozen.state import DiceState
from game.dozen.turns import HINT, TAKE_BACK, fill_action


class OpenState(NamedTuple):
    puzzle: Puzzle
    made: tuple[Holes, ...] = ()  # The fills on the board, latest last.
    take_backs: int = 0
    hints: int = 0
    hinted: bool = False  # A hint was given for the board as it stands.

    @property
    def left(self) -> Puzzle:
        return self.puzzle.after(*self.made)

    @property
    def solved(self) -> bool:
        return len(self.made) == len(self.puzzle.rolls)


def take_back_action(fill: Holes) -> str:
    return TAKE_BACK + fill_action(fill)[1:]


def holes_of(action: str) -> Holes:
    """The holes that an action fills or takes back."""
    if action == HINT:
        return NONE
    holes = [whole_number(part) or 0 for part in action[1:].split(".")]
    if action[:1] not in ("f", TAKE_BACK) or not all(holes) or len(set(holes)) < len(holes):
        raise InvalidAction(_("{move} is not a move in The Dirty Dozen.", move=quoted(action)))
    return frozenset(holes)


def decision(state: OpenState, action: str) -> Decision | None:
    """A fill is judged by whether it is part of the solution. Other actions are not judged."""
    if action.startswith((TAKE_BACK, HINT)):
        return None
    return Decision(1, 1, 0, "best") if holes_of(action) in state.puzzle.solution else Decision(1, 0, 0, "mistake")


def _deal(setup: Setup) -> tuple[str, int, str]:
    return setup.seed, int(setup.options["holes"]), str(setup.options["grade"])


class OpenDice(Game[OpenState]):
    def __init__(self, plink: Game[DiceState]) -> None:
        self._plink = plink
        self.name = plink.name
        self.seats = plink.seats
        self.usual_seats = plink.usual_seats
        self.options = plink.options

    @property
    def title(self) -> str:
        return self._plink.title

    def start(self, setup: Setup) -> OpenState:
        return OpenState(dealing.deal(*_deal(setup)))

    def legal(self, state: OpenState) -> Iterator[str]:
        if state.solved:
            return
        left = state.left
        yield from (fill_action(fill) for roll in sorted(set(left.rolls)) for fill in left.ways(roll))
        yield from map(take_back_action, state.made)
        if not state.hinted:
            yield HINT

    def apply(self, state: OpenState, action: str) -> OpenState:
        holes = holes_of(action)
        if state.solved:
            raise IllegalAction(_("The game is over."))
        if action == HINT:
            if state.hinted:
                raise IllegalAction(_("That hint has been given already."))
            return state._replace(hints=state.hints + 1, hinted=True)
        if self.is_take_back(action):
            if holes not in state.made:
                raise IllegalAction(_("There is nothing to take back."))
            made = tuple(fill for fill in state.made if fill != holes)
            return state._replace(made=made, take_backs=state.take_backs + 1, hinted=False)
        left = state.left
        if max(holes) > left.size:
            raise IllegalAction(_("There is no hole {hole} on this board.", hole=max(holes)))
        if not holes <= left.empty:
            raise IllegalAction(_("Hole {hole} already has your marble in it.", hole=min(holes - left.empty)))
        if sum(holes) not in left.rolls:
            raise IllegalAction(_("No roll that is left makes {holes}.", holes=sum_text(holes)))
        return state._replace(made=(*state.made, holes), hinted=False)

    def result(self, state: OpenState) -> Result | None:
        return Result((sum(all_holes(state.puzzle.size)),), (0,), (state.hints,)) if state.solved else None

    def may_act(self, state: OpenState) -> Sequence[int]:
        return () if state.solved else (0,)

    def plan(self, state: OpenState, seat: int, strength: int) -> Plan | None:
        if state.solved:
            return None
        step = reasoning.advice(state.puzzle, state.made)
        return Plan(take_back_action(step.fill) if isinstance(step, reasoning.Mistake) else fill_action(step.fill))

    def is_hint(self, intent: str) -> bool:
        return intent == HINT

    def is_take_back(self, action: str) -> bool:
        return action.startswith(TAKE_BACK)

    def next_seed(self, setup: Setup) -> str:
        seed, size, grade = _deal(setup)
        return dealing.offered_seed(dealing.next_seed(seed, size, grade), size, grade)

    def accuracies(self, setup: Setup, actions: Sequence[str]) -> Sequence[float | None]:
        steps = Match(self, setup, actions).steps()
        return [accuracy(filter(None, (decision(before, action) for before, action, _after in steps)))]

    def facts(self, setup: Setup, actions: Sequence[str], state: OpenState) -> Facts:
        """Its rolls were not made by chance, so the statistics of dice get none."""
        grade = setup.options["grade"]
        scoring = "open" if grade == dealing.ANY else f"open-{grade}"
        return Facts(state.puzzle.size, tiebreak=state.take_backs, scoring=scoring, take_backs=state.take_backs)
