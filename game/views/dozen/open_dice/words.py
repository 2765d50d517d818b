"""What is said about open dice. Every reason is one that can be counted on the board."""

from game.core.messages import _, listed, ngettext, pgettext, sentences
from game.dozen.board import Holes, sum_text
from game.dozen.open_dice.game import OpenState
from game.dozen.open_dice.puzzle import Puzzle
from game.dozen.open_dice.reasoning import DeadEnd, Deduction, Mistake

_MOST_LISTED = 5  # A longer list of holes is harder to read than the board.


def grade_name(grade: str) -> str:
    names = {
        "any": pgettext("how hard a puzzle is", "Any"),
        "easy": pgettext("how hard a puzzle is", "Easy"),
        "medium": pgettext("how hard a puzzle is", "Medium"),
        "hard": pgettext("how hard a puzzle is", "Hard"),
    }
    return names[grade]


def grade_meaning(grade: str) -> str:
    meanings = {
        "any": _("Puzzles of every kind, mixed."),
        "easy": _("There is always a roll with only one way to make it."),
        "medium": _("You will need to find a hole that only one roll can fill."),
        "hard": _("You will need to think ahead, to see which way gets stuck."),
    }
    return meanings[grade]


def reason(puzzle: Puzzle, step: Deduction) -> str:
    """Why a deduction's fill is right. `puzzle` is what was left when it was deduced."""
    return sentences(*reason_lines(puzzle, step))


def reason_lines(puzzle: Puzzle, step: Deduction) -> list[str]:
    """The same, a thought at a time. The last line is the conclusion."""
    roll = sum(step.fill)
    holes = sum_text(step.fill)
    if step.grade == "easy":
        ways = puzzle.ways(roll)
        if len(ways) > 1:
            each = listed([sum_text(way) for way in ways])
            return [
                _(
                    "You have {count} rolls of {roll}, and just {count} ways: {ways}.",
                    count=len(ways),
                    roll=roll,
                    ways=each,
                )
            ]
        if len(step.fill) == 1:
            return [_("The only way to make {roll} is hole {roll}.", roll=roll)]
        return [_("The only way to make {roll} is {holes}.", roll=roll, holes=holes)]
    if step.grade == "medium":
        if len(step.fill) == 1:
            return [_("Only the {roll} can fill hole {hole}.", roll=roll, hole=step.hole)]
        return [_("Only the {roll} can fill hole {hole}, with {holes}.", roll=roll, hole=step.hole, holes=holes)]
    return [
        _("There are {count} ways to fill hole {hole}.", count=len(step.rivals) + 1, hole=step.hole),
        *(
            sentences(
                _("What if you fill {holes}?", holes=sum_text(other)),
                _holes_left(puzzle.after(other)),
                _dead_end(puzzle.after(other), end),
            )
            for other, end in step.rivals
        ),
        _("So use the {roll} to fill {holes}.", roll=roll, holes=holes),
    ]


def _holes_left(puzzle: Puzzle) -> str:
    if not 1 < len(puzzle.empty) <= _MOST_LISTED:
        return ""
    return _("Holes {holes} are left.", holes=listed(sorted(puzzle.empty)))


def _equation(fill: Holes) -> str:
    if len(fill) == 1:
        return _("the {roll} in hole {roll}", roll=sum(fill))
    return _("the {roll} in {holes}", roll=sum(fill), holes=sum_text(fill))


def _dead_end(puzzle: Puzzle, end: DeadEnd) -> str:
    forced = end.forced and _("Then you must put {fills}.", fills=listed([_equation(fill) for fill in end.forced]))
    if end.hole:
        last = _("No roll is left that can fill hole {hole}.", hole=end.hole)
    elif not end.roll:
        last = _("Every way to go on from there gets stuck.")
    elif puzzle.after(*end.forced).ways(end.roll):
        last = _("Too few ways are left for your rolls of {roll}.", roll=end.roll)
    else:
        last = _("You can’t make {roll} now.", roll=end.roll)
    return sentences(forced or "", last)


def advice_lines(state: OpenState, advice: Deduction | Mistake) -> list[str]:
    """A hint, a thought at a time. The last line says what to do."""
    if isinstance(advice, Deduction):
        return reason_lines(state.left, advice)
    take_back = ngettext(
        "Take back the marble in hole {holes}.",
        "Take back the marbles in {holes}.",
        len(advice.fill),
        holes=sum_text(advice.fill),
    )
    if isinstance(advice.why, DeadEnd):
        why = _dead_end(state.left, advice.why)
        if advice.why.forced:
            return [_("Look at the board as it is now."), why, take_back]
        return [sentences(why, take_back)]
    solution = state.puzzle.solution
    before = state.puzzle.after(*(fill for fill in state.made if fill in solution))
    return [sentences(take_back, reason(before, advice.why))]


def take_backs(count: int) -> str:
    if not count:
        return _("You took nothing back.")
    return ngettext("You took back {n} fill.", "You took back {n} fills.", count)


def describe(state: OpenState) -> str:
    """The whole board and its rolls."""
    left = state.left
    made = state.made and _("You have put {fills}.", fills=listed([_equation(fill) for fill in state.made]))
    if state.solved:
        return sentences(_("Every hole is filled."), made or "")
    return sentences(
        _("Rolls left: {rolls}.", rolls=listed(left.rolls)),
        _("Empty holes: {holes}.", holes=listed(sorted(left.empty))),
        made or "",
    )
