"""What The Dirty Dozen says: the line on the table, and what a screen reader hears."""

from collections.abc import Sequence

from game.dozen.board import Holes, all_holes, sum_text
from game.dozen.duel import lacks_only_hole_one
from game.dozen.state import DiceState
from game.table.seats import Seat
from game.views.common.widgets import count
from game.views.common.words import Line, does, listed, verdict, who, whose


def prompt(state: DiceState, seats: Sequence[Seat], picked: Holes) -> Line:
    seat = seats[state.seat]
    if state.phase == "over":
        return Line(f"{_turn_end(state, seats)} {_ending(state, seats)}".strip(), "cheer" if state.winners else "alarm")
    if state.phase == "fill":
        if seat.is_bot:
            return Line(f"{who(seat)} rolled {state.roll}…")
        if picked:
            return Line(f"{sum_text(picked)} so far: {state.roll - sum(picked)} more to make {state.roll}.")
        return Line(f"{_addressed(seats, state.seat, 'Pick')} holes that add up to {state.roll}.")
    if state.ended:
        return Line(f"{_turn_end(state, seats)} {_next_up(state, seats)}", "alarm" if state.stuck else "cheer")
    return Line(f"{_rolloff_news(state, seats)} {_next_up(state, seats)}".strip())


def _addressed(seats: Sequence[Seat], seat: int, verb: str) -> str:
    return verb if len(seats) == 1 or seats[seat].name == "You" else f"{who(seats[seat])}, {verb.lower()}"


def _next_up(state: DiceState, seats: Sequence[Seat]) -> str:
    seat, own = seats[state.seat], state.rules.own_dice
    roll = _addressed(seats, state.seat, "Roll")
    if state.phase == "rolloff":
        return (
            f"{who(seat)} rolls for first turn…"
            if seat.is_bot
            else f"{roll}{' your own dice' * own} to see who starts."
        )
    if state.rules.mode == "duel" and lacks_only_hole_one(state, state.seat):
        other = seats[1 - state.seat]
        rival = "you take" if other.name == "You" else does(other, "take")
        return f"{does(seat, 'need')} only hole 1, which two dice can’t make: no win until {rival} a hole back."
    if state.ended:
        return f"{whose(seat)} turn."
    if seat.is_bot:
        return f"{who(seat)} filled {sum_text(state.filled)}." if state.filled else f"{whose(seat)} turn."
    if state.may_roll_one:
        return (
            f"Nothing above 3 is open: {roll[0].lower() + roll[1:] if roll == 'Roll' else roll} two dice, or just one."
        )
    if own:
        return f"{roll} your own dice, and tap their total."
    return f"{roll} again." if state.filled else f"{roll} the dice."


def _rolloff_news(state: DiceState, seats: Sequence[Seat]) -> str:
    if not state.rolloff or state.rolls:
        return ""
    if state.phase == "roll":
        return f"{does(seats[state.seat], 'start')}, with {dict(state.rolloff)[state.seat]}."
    if state.seat == state.order[0]:
        return f"A tie on {dict(state.rolloff)[state.seat]}!"
    return f"{who(seats[state.roller])} rolled {state.roll}."


def _turn_end(state: DiceState, seats: Sequence[Seat]) -> str:
    if state.ended is None:
        return ""
    seat, mode = seats[state.ended.seat], state.rules.mode
    if mode == "plink":
        return f"Stuck! No open holes add up to {state.roll}." if state.stuck else "Plink! Every hole is filled."
    news = f"{does(seat, 'are')} stuck on {state.roll}" if state.stuck else f"{who(seat)} filled the whole board"
    return news + (f": {count(sum(state.ended.holes), 'point')}." if mode == "shootout" else ".")


def _ending(state: DiceState, seats: Sequence[Seat]) -> str:
    if state.rules.mode == "plink" and not state.winners:
        return f"Score: {sum(state.held[0])} of {sum(all_holes(state.rules.size))}."
    return verdict(seats, state.winners)


def announcement(before: DiceState, action: str, after: DiceState, seats: Sequence[Seat]) -> str:
    """One action, and what comes next. After a roll it begins ``Rolled 7``."""
    seat = seats[before.seat]
    line = prompt(after, seats, frozenset()).text
    if action[0] == "r":
        said = f"Rolled {after.roll}" + (f" for {who(seat)}." if seat.is_bot else ".")
        if after.phase == "fill":
            return said if seat.is_bot else f"{said} {line} {_usable(after)}"
        return f"{said} {line}"
    if action[0] == "f":
        knocked = after.filled & frozenset().union(*before.held)
        said = f"{who(seat)} filled {sum_text(after.filled)}"
        said += f", knocking out {listed(sorted(knocked))}." if knocked else "."
        return said if line.startswith(f"{who(seat)} filled {sum_text(after.filled)}") else f"{said} {line}"
    return f"Taken back. {line}" if action == "u" else ""


def _usable(state: DiceState) -> str:
    return f"Available: {listed(hole for hole in sorted(state.available) if hole <= state.roll)}."


def reading(state: DiceState, seats: Sequence[Seat]) -> str:
    """The whole table in words, on demand."""
    empty = all_holes(state.rules.size).difference(*state.held)
    parts = [f"Empty holes: {listed(sorted(empty))}."]
    if state.rules.mode == "duel":
        parts += [f"{does(seat, 'hold')} {listed(sorted(held))}." for seat, held in zip(seats, state.held, strict=True)]
    else:
        parts.append(
            f"Filled: {listed(sorted(state.held[state.seat]))}, for {count(sum(state.held[state.seat]), 'point')}."
        )
    if state.rules.mode == "shootout":
        totals = listed(f"{who(seat)} {total}" for seat, total in zip(seats, state.totals, strict=True))
        parts.append(f"Totals: {totals}. The target is {state.rules.target}.")
    return " ".join([*parts, prompt(state, seats, frozenset()).text, *[_usable(state)] * (state.phase == "fill")])
