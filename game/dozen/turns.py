"""Rolling and filling, which are the same in all three games. The games differ in what happens when a turn ends.

Actions: ``r34`` rolls a 3 and a 4, ``r5`` one die, ``f1.2.4`` fills, ``u`` takes back, ``h`` notes a hint.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.core.chance import Stream, dice_pair
from game.core.errors import BadOption, IllegalAction, InvalidAction, quoted
from game.core.messages import _
from game.core.options import Option, whole_number
from game.core.protocol import Setup
from game.dozen.board import NONE, SIZES, Holes, sets_making, sum_text
from game.dozen.state import DiceRules, DiceState, Throw, Turn

EndTurn = Callable[[DiceState], DiceState]

TAKE_BACK = "u"
HINT = "h"

HOLES = Option("holes", 12, numbers=SIZES)
DICE = Option("dice", "app", words=("app", "own", "open"))  # Only Plink can be played with open dice.
ONE_DIE = Option("onedie", True)
FIRST = Option("first", "rolloff", words=("rolloff", "random"), numbers=range(1, 13))


def start(setup: Setup) -> DiceState:
    options = setup.options
    if options["dice"] == "open":
        raise BadOption(_("Open dice is a puzzle for one player, so only Plink the Can has it."))
    count = len(setup.seats)
    rules = DiceRules(
        setup.game,
        setup.seed,
        int(options["holes"]),
        own_dice=options["dice"] == "own",
        one_die=bool(options.get("onedie")),
        target=int(options.get("target", 0)),
        sweep=bool(options.get("sweep")),
        fair=bool(options.get("fair")),
    )
    state = DiceState(rules, "rolloff", 0, tuple(range(count)), (NONE,) * count, ((),) * count, (0,) * count)
    first = options.get("first", 1)
    if first == "rolloff":
        return state
    if first == "random":
        return led_by(state, Stream(setup.seed, "first").below(count))
    if int(first) > count:
        raise BadOption(_("Player {first} can't go first in a game of {count}.", first=first, count=count))
    return led_by(state, int(first) - 1)


def roll_action(dice: tuple[int, ...]) -> str:
    return "r" + "".join(map(str, dice))


def fill_action(holes: Holes) -> str:
    return "f" + ".".join(map(str, sorted(holes)))


def next_roll(state: DiceState, count: int = 2) -> str:
    """The action that rolls `count` of the seed's dice."""
    return roll_action(_next_pair(state)[:count])


def _next_pair(state: DiceState) -> tuple[int, int]:
    if state.phase == "rolloff":
        return Stream(state.rules.seed, "rolloff", len(state.rolloff)).pair()
    return dice_pair(state.rules.seed, state.rolls)


def legal(state: DiceState) -> Iterator[str]:
    if state.phase == "over":
        return
    if state.phase == "fill":
        yield from map(fill_action, state.fills)
    else:
        for count in (2, 1) if state.may_roll_one else (2,):
            if state.rules.own_dice:
                yield from map(roll_action, product(range(1, 7), repeat=count))
            else:
                yield next_roll(state, count)
    if state.earlier:
        yield TAKE_BACK
    if state.has_a_choice and not state.hinted:
        yield HINT


class _Move(NamedTuple):
    """The dice that an action rolls, and the holes that it fills."""

    dice: tuple[int, ...] = ()
    holes: Holes = NONE


@lru_cache(maxsize=256)
def _read(action: str) -> _Move:
    verb = action[:1]
    rest = action[1:]
    if verb == "r" and len(rest) in (1, 2) and not rest.strip("123456"):
        return _Move(dice=tuple(map(int, rest)))
    holes = [whole_number(part) or 0 for part in rest.split(".")]
    if verb == "f" and all(holes) and len(set(holes)) == len(holes):
        return _Move(holes=frozenset(holes))
    if action not in (TAKE_BACK, HINT):
        raise InvalidAction(_("{move} is not a move in The Dirty Dozen.", move=quoted(action)))
    return _Move()


def dice_of(action: str) -> tuple[int, ...]:
    """The dice that an action rolls, if it is a roll."""
    return _read(action).dice


def holes_of(action: str) -> Holes:
    """The holes that an action fills, if it is a fill."""
    return _read(action).holes


def rolls_that_stood(actions: Iterable[str]) -> list[str]:
    """The faces of each roll, except typed rolls that were taken back."""
    kept: list[str] = []
    for action in actions:
        if action == TAKE_BACK:
            kept.pop()
        elif action != HINT:
            kept.append(action)
    return [action[1:] for action in kept if action[0] == "r"]


def apply(state: DiceState, action: str, end_turn: EndTurn) -> DiceState:
    dice, holes = _read(action)
    if state.phase == "over":
        raise IllegalAction(_("The game is over."))
    if dice:
        return _roll(state, dice, end_turn)
    if holes:
        return _fill(state, holes, end_turn)
    return _take_back(state) if action == TAKE_BACK else _hint(state)


def why_not(state: DiceState, picked: Holes, hole: int) -> str | None:
    """Why `hole` can't join the holes already picked towards a fill, or None if it can."""
    if state.phase == "over":
        return _("The game is over.")
    if state.phase != "fill":
        return _("Roll first, then fill holes that add up to the roll.")
    if reason := _why_unavailable(state, hole):
        return reason
    trial = picked | {hole}
    roll = state.roll
    if any(trial <= fill for fill in state.fills):
        return None
    holes = sum_text(trial)
    total = sum(trial)
    if total < roll:
        return _(
            "{holes} needs {rest} more to make {roll}. No other holes make {rest}.",
            holes=holes,
            rest=roll - total,
            roll=roll,
        )
    if picked:
        return _(
            "{holes} makes {total}, which is more than the {roll} you rolled.", holes=holes, total=total, roll=roll
        )
    return _("Hole {hole} is more than the {roll} you rolled.", hole=hole, roll=roll)


def _why_unavailable(state: DiceState, hole: int) -> str | None:
    if hole > state.rules.size:
        return _("There is no hole {hole} on this board.", hole=hole)
    return None if hole in state.available else _("Hole {hole} already has your marble in it.", hole=hole)


def led_by(state: DiceState, seat: int) -> DiceState:
    count = len(state.held)
    return state._replace(phase="roll", seat=seat, order=tuple((seat + k) % count for k in range(count)))


def _roll(state: DiceState, dice: tuple[int, ...], end_turn: EndTurn) -> DiceState:
    if state.phase == "fill":
        raise IllegalAction(_("A player who can fill must fill: pick holes that add up to {roll}.", roll=state.roll))
    if len(dice) == 1 and not state.may_roll_one:
        if state.rules.one_die:
            raise IllegalAction(_("One die may be rolled only when no hole above 3 is empty."))
        raise IllegalAction(_("This game is always played with two dice."))
    rules = state.rules
    phase = state.phase
    seat = state.seat
    if not rules.own_dice and dice != _next_pair(state)[: len(dice)]:
        raise IllegalAction(_("Those are not the dice that this game's seed rolls next."))
    # With real dice, undo reveals nothing, so any roll can be corrected.
    earlier = state.trail if rules.own_dice else ()
    if phase == "rolloff":
        return _roll_off(state._replace(dice=dice, roller=seat, earlier=earlier))
    own = state.held[seat]
    stuck = not any(map(own.isdisjoint, sets_making(sum(dice), rules.size)))
    # Here and in `_fill` the state is built in full, as `_replace` would take most of the time of importing a backup.
    rolled = DiceState(
        rules, "roll" if stuck else "fill", seat, state.order, state.held, state.scores, state.hints,
        dice, seat, stuck, NONE, Turn(seat, own) if stuck else None, state.rolls + 1, state.rolloff, False, (), earlier,
    )  # fmt: skip
    return end_turn(rolled) if stuck else rolled


def _roll_off(state: DiceState) -> DiceState:
    """Everyone rolls once; those tied for the highest roll again."""
    state = state._replace(rolloff=(*state.rolloff, Throw(state.seat, state.roll)))
    if state.seat != state.order[-1]:
        return state._replace(seat=state.after(state.seat))
    rolls = state.rolloff_round
    leaders = tuple(seat for seat in state.order if rolls[seat] == max(rolls.values()))
    return led_by(state, leaders[0]) if len(leaders) == 1 else state._replace(order=leaders, seat=leaders[0])


def _fill(state: DiceState, holes: Holes, end_turn: EndTurn) -> DiceState:
    if state.phase != "fill":
        raise IllegalAction(_("Roll first, then fill holes that add up to the roll."))
    rules = state.rules
    seat = state.seat
    dice = state.dice
    own = state.held[seat]
    if max(holes) > rules.size or not own.isdisjoint(holes):
        raise IllegalAction(_why_unavailable(state, min(holes - state.available)))
    if sum(holes) != sum(dice):
        raise IllegalAction(
            _(
                "A fill must add up to the roll: {holes} is {total}, not {roll}.",
                holes=sum_text(holes),
                total=sum(holes),
                roll=state.roll,
            )
        )
    held = [theirs - holes for theirs in state.held]
    held[seat] = own = own | holes
    ended = Turn(seat, own) if len(own) == rules.size else None
    filled = DiceState(
        rules, "roll", seat, state.order, tuple(held), state.scores, state.hints,
        dice, seat, False, holes, ended, state.rolls, state.rolloff, False, (), state.trail,
    )  # fmt: skip
    return end_turn(filled) if ended else filled


def _take_back(state: DiceState) -> DiceState:
    if state.before is None:
        if state.rules.own_dice:
            raise IllegalAction(_("There is nothing to take back."))
        raise IllegalAction(_("Only a fill can be taken back, and only until the next roll."))
    return state.before._replace(hints=state.hints)


def _hint(state: DiceState) -> DiceState:
    if not state.has_a_choice:
        raise IllegalAction(_("There is nothing to choose yet, so there is no hint. Roll first."))
    if state.hinted:
        raise IllegalAction(_("That hint has been given already."))
    return state._replace(hinted=True, hints=tuple(n + (seat == state.seat) for seat, n in enumerate(state.hints)))
