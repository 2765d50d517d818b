"""The text of The Dirty Dozen's table: the prompt line, and what a screen reader hears."""

from collections.abc import Sequence

from game.core.messages import _, listed, ngettext, pgettext, sentences
from game.core.seats import Seat
from game.dozen import turns
from game.dozen.board import NONE, Holes, all_holes, sum_text
from game.dozen.duel import lacks_only_hole_one
from game.dozen.state import DiceState
from game.views.dozen.standings import goal
from game.views.markup.words import Line, verdict, who


def prompt(state: DiceState, seats: Sequence[Seat], picked: Holes) -> Line:
    if state.phase == "over":
        return Line(sentences(_turn_end(state, seats), _ending(state, seats)), "cheer" if state.winners else "alarm")
    if state.phase == "fill":
        return Line(_to_fill(state, seats, picked))
    if state.ended:
        text = sentences(_turn_end(state, seats), _finish_news(state), _next_up(state, seats))
        return Line(text, "alarm" if state.stuck else "cheer")
    return Line(sentences(_rolloff_news(state, seats), _next_up(state, seats)))


def _addressee(state: DiceState, seats: Sequence[Seat]) -> str:
    """The name of the player whose turn it is, or empty if it is obvious who is meant."""
    seat = seats[state.seat]
    return "" if len(seats) == 1 or seat.is_you else who(seat)


def _to_fill(state: DiceState, seats: Sequence[Seat], picked: Holes) -> str:
    seat = seats[state.seat]
    roll = state.roll
    if not seat.is_here:
        return _("{name} rolled {roll}…", name=who(seat), roll=roll)
    if picked:
        return _(
            "{holes} so far: {rest} more to make {roll}.", holes=sum_text(picked), rest=roll - sum(picked), roll=roll
        )
    if name := _addressee(state, seats):
        return _("{name}, pick holes that add up to {roll}.", name=name, roll=roll)
    return _("Pick holes that add up to {roll}.", roll=roll)


def _next_up(state: DiceState, seats: Sequence[Seat]) -> str:
    seat = seats[state.seat]
    if state.phase == "rolloff":
        return _to_roll_off(state, seats)
    if _needs_hole_one(state):
        return _hole_one(seat, seats[1 - state.seat])
    if _other_between_rolls(state, seats):
        return _filled(seat, state.filled)
    if state.ended or not seat.is_here:
        return _("Your turn.") if seat.is_you else _("{name}’s turn.", name=who(seat))
    return _to_roll(state, _addressee(state, seats))


def _needs_hole_one(state: DiceState) -> bool:
    return state.rules.mode == "duel" and lacks_only_hole_one(state, state.seat)


def _other_between_rolls(state: DiceState, seats: Sequence[Seat]) -> bool:
    """Whether a computer or remote player has just filled and will roll again, with nothing else to explain."""
    return not seats[state.seat].is_here and bool(state.filled) and not state.ended and not _needs_hole_one(state)


def _to_roll_off(state: DiceState, seats: Sequence[Seat]) -> str:
    seat = seats[state.seat]
    name = _addressee(state, seats)
    if not seat.is_here:
        return _("{name} rolls for first turn…", name=who(seat))
    if not state.rules.own_dice:
        return _("{name}, roll to see who starts.", name=name) if name else _("Roll to see who starts.")
    if name:
        return _("{name}, roll your own dice to see who starts.", name=name)
    return _("Roll your own dice to see who starts.")


def _to_roll(state: DiceState, name: str) -> str:
    if state.may_roll_one:
        if name:
            return _("Only small holes are left. {name}, roll one die or two.", name=name)
        return _("Only small holes are left. Roll one die or two.")
    if state.rules.own_dice:
        if name:
            return _("{name}, roll your own dice, and tap their total.", name=name)
        return _("Roll your own dice, and tap their total.")
    if state.filled:
        return _("{name}, roll again.", name=name) if name else _("Roll again.")
    return _("{name}, roll the dice.", name=name) if name else _("Roll the dice.")


def _hole_one(seat: Seat, rival: Seat) -> str:
    if seat.is_you:
        return _(
            "You need only hole 1, which two dice can’t make: no win until {rival} takes a hole back.", rival=who(rival)
        )
    if rival.is_you:
        return _(
            "{name} needs only hole 1, which two dice can’t make: no win until you take a hole back.", name=who(seat)
        )
    return _(
        "{name} needs only hole 1, which two dice can’t make: no win until {rival} takes a hole back.",
        name=who(seat),
        rival=who(rival),
    )


def _rolloff_news(state: DiceState, seats: Sequence[Seat]) -> str:
    if not state.rolloff or state.rolls:
        return ""
    if state.phase == "roll":
        seat = seats[state.seat]
        roll = state.rolloff_round[state.seat]
        # The tray shows the last roll, so say whose it is if it is not the winner's.
        last = "" if state.roller == state.seat else _last_roll(state, seats)
        if seat.is_you:
            return sentences(last, _("You start, with {roll}.", roll=roll))
        return sentences(last, _("{name} starts, with {roll}.", name=who(seat), roll=roll))
    if state.seat == state.order[0]:
        return _("A tie on {roll}!", roll=state.rolloff_round[state.seat])
    return _last_roll(state, seats)


def _last_roll(state: DiceState, seats: Sequence[Seat]) -> str:
    if seats[state.roller].is_you:
        return _("You rolled {roll}.", roll=state.roll)
    return _("{name} rolled {roll}.", name=who(seats[state.roller]), roll=state.roll)


def _finish_news(state: DiceState) -> str:
    """Between the turns of a fair finish, once the target has been reached."""
    if not state.last_round:
        return ""
    best = max(state.totals)
    if not state.tie_break:
        return _("Last round: {total} to beat.", total=best)
    if state.seat == state.order[0]:
        return _("Tied on {total}: a tie-break!", total=best)
    return _("Tie-break: {total} to beat.", total=best)


def _turn_end(state: DiceState, seats: Sequence[Seat]) -> str:
    if state.ended is None:
        return ""
    seat = seats[state.ended.seat]
    roll = state.roll
    if state.rules.mode == "shootout":
        return _turn_scored(state, seat, sum(state.ended.holes))
    if state.rules.mode == "plink":
        return _("Stuck! No holes add up to {roll}.", roll=roll) if state.stuck else _("Plink! Every hole is filled.")
    if not state.stuck:
        return _("You filled the whole board.") if seat.is_you else _("{name} filled the whole board.", name=who(seat))
    if seat.is_you:
        return _("You are stuck on {roll}.", roll=roll)
    return _("{name} is stuck on {roll}.", name=who(seat), roll=roll)


def _turn_scored(state: DiceState, seat: Seat, score: int) -> str:
    if state.stuck and seat.is_you:
        return ngettext(
            "You are stuck on {roll}: {n} point.", "You are stuck on {roll}: {n} points.", score, roll=state.roll
        )
    if state.stuck:
        return ngettext(
            "{name} is stuck on {roll}: {n} point.",
            "{name} is stuck on {roll}: {n} points.",
            score,
            name=who(seat),
            roll=state.roll,
        )
    if seat.is_you:
        return ngettext("You filled the whole board: {n} point.", "You filled the whole board: {n} points.", score)
    return ngettext(
        "{name} filled the whole board: {n} point.", "{name} filled the whole board: {n} points.", score, name=who(seat)
    )


def _ending(state: DiceState, seats: Sequence[Seat]) -> str:
    if state.rules.mode == "plink" and not state.winners:
        return _("Score: {score} of {most}.", score=sum(state.held[0]), most=sum(all_holes(state.rules.size)))
    return verdict(seats, state.winners)


def _filled(seat: Seat, fill: Holes, knocked_out: Holes = NONE) -> str:
    holes = sum_text(fill)
    knocked = listed(sorted(knocked_out))
    if knocked_out and seat.is_you:
        return _("You filled {holes}, knocking out {knocked}.", holes=holes, knocked=knocked)
    if knocked_out:
        return _("{name} filled {holes}, knocking out {knocked}.", name=who(seat), holes=holes, knocked=knocked)
    if seat.is_you:
        return _("You filled {holes}.", holes=holes)
    return _("{name} filled {holes}.", name=who(seat), holes=holes)


def announcement(before: DiceState, action: str, after: DiceState, seats: Sequence[Seat]) -> str:
    """One action, and what comes next. After a roll it begins ``Rolled 7``."""
    seat = seats[before.seat]
    line = prompt(after, seats, NONE).text
    if action == turns.TAKE_BACK:
        return sentences(_("Taken back."), line, _usable(after))
    if fill := turns.holes_of(action):
        said = _filled(seat, fill, fill & NONE.union(*before.held))
        return said if _other_between_rolls(after, seats) else sentences(said, line)
    if not turns.dice_of(action):
        return ""
    if not seat.is_here:
        said = _("Rolled {roll} for {name}.", roll=after.roll, name=who(seat))
        return said if after.phase == "fill" else sentences(said, line)
    return sentences(_("Rolled {roll}.", roll=after.roll), line, _usable(after))


def _usable(state: DiceState) -> str:
    if state.phase != "fill":
        return ""
    return _("Available: {holes}.", holes=listed(hole for hole in sorted(state.available) if hole <= state.roll))


def describe(state: DiceState, seats: Sequence[Seat]) -> str:
    """The whole table in words, on demand."""
    board = _shared_board(state, seats) if state.rules.mode == "duel" else _own_board(state)
    standing = _standing(state, seats) if state.rules.mode == "shootout" else ""
    return sentences(board, standing, prompt(state, seats, NONE).text, _usable(state))


def _empty(state: DiceState, *held: Holes) -> str:
    return _("Empty holes: {holes}.", holes=listed(sorted(all_holes(state.rules.size).difference(*held))))


def _own_board(state: DiceState) -> str:
    """The board of the player to act or, once the game is over, of its last turn."""
    held = state.ended.holes if state.ended and state.phase == "over" else state.held[state.seat]
    holes = listed(sorted(held))
    filled = ngettext("Filled: {holes}, for {n} point.", "Filled: {holes}, for {n} points.", sum(held), holes=holes)
    return sentences(_empty(state, held), filled)


def _shared_board(state: DiceState, seats: Sequence[Seat]) -> str:
    return sentences(_empty(state, *state.held), *map(_holding, seats, state.held))


def _holding(seat: Seat, held: Holes) -> str:
    holes = listed(sorted(held))
    if seat.is_you:
        return _("You hold {holes}.", holes=holes)
    return _("{name} holds {holes}.", name=who(seat), holes=holes)


def _standing(state: DiceState, seats: Sequence[Seat]) -> str:
    totals = (
        pgettext("in a list of totals", "{name} {total}", name=who(seat), total=total)
        for seat, total in zip(seats, state.totals, strict=True)
    )
    return sentences(_("Totals: {totals}.", totals=listed(totals)), goal(state))
