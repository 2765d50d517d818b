"""Worksheets of open dice, and their answers."""

from collections.abc import Mapping

from game.core.messages import _, ngettext
from game.dozen import turns
from game.dozen.board import SIZES, sum_text
from game.dozen.open_dice import dealing, reasoning
from game.dozen.open_dice.puzzle import Puzzle
from game.dozen.plink import GRADE, OPEN
from game.dozen.printing import BOARDS
from game.views.dozen.open_dice.words import grade_name, reason
from game.views.dozen.printing.small_board import small_board
from game.views.kit.printing import Exercise, SheetGroup, Worksheet, write_in
from game.views.markup.forms import select
from game.views.markup.html import Child, h

_OFFERED = ((6, "easy"), (8, "easy"), (9, "medium"), (12, "medium"), (12, "hard"))


def _fields(size: int, grade: str) -> dict[str, str]:
    return {"dice": OPEN, "holes": str(size), "grade": grade}


def _holes(size: int) -> str:
    return ngettext("{n} hole", "{n} holes", size)


def _name(size: int, grade: str) -> str:
    return _holes(size) if grade == dealing.ANY else f"{_holes(size)} · {grade_name(grade)}"


def make(fields: Mapping[str, str], seed: str) -> Worksheet:
    size = int(turns.HOLES.read(fields.get("holes", str(turns.HOLES.default))))
    grade = str(GRADE.read(fields.get("grade", dealing.ANY)))
    own = _fields(size, grade)
    exercises = []
    for each in dealing.run_seeds(seed, size, grade, BOARDS):
        puzzle = dealing.deal(each, size, grade)
        exercises.append(Exercise({"game": "plink", **own, "seed": each}, _question(puzzle), _answer(puzzle)))
    rule = _("Share the empty holes among the rolls. Black holes are already filled.")
    task = _("Beside each roll, write holes that add up to it. Use every empty hole once. There is only one answer.")
    about = _("Each board has one answer. Its rolls are listed in an order in which they can be worked out.")
    return Worksheet(own, _("Open dice: {board}", board=_name(size, grade)), rule, task, about, exercises)


def group() -> SheetGroup:
    about = _("Ten boards with all their rolls on show, to be solved by reasoning alone.")
    return SheetGroup(_("Worksheets of open dice"), about, [(_name(*each), _fields(*each)) for each in _OFFERED])


def form(fields: Mapping[str, str]) -> Child:
    grades = ((grade, grade_name(grade)) for grade in GRADE.words)
    return (
        select(_("Board"), "holes", ((size, _holes(size)) for size in SIZES), fields["holes"]),
        select(_("How hard"), "grade", grades, fields["grade"]),
    )


def changed(fields: Mapping[str, str], name: str, value: str) -> dict[str, str]:
    """A small board has too few hard puzzles for a sheet, so the field that was not chosen gives way."""
    new = {**fields, name: value}
    sizes = [size for size in SIZES if dealing.how_many(size, new["grade"]) >= BOARDS]
    if int(new["holes"]) in sizes:
        return new
    return new | ({"holes": str(sizes[0])} if name == "grade" else {"grade": "medium"})


def _question(puzzle: Puzzle) -> Child:
    blanks = (write_in(f"{roll} =") for roll in puzzle.rolls)
    return small_board(puzzle.size, puzzle.empty, "one-row"), h("p.roll-blanks", blanks)


def _answer(puzzle: Puzzle) -> Child:
    first = reasoning.next_deduction(puzzle)
    sums = []
    left = puzzle
    while left.rolls:
        fill = reasoning.next_deduction(left).fill
        sums.append(h("span", f"{sum(fill)} = {sum_text(fill)}"))
        left = left.after(fill)
    return h("p.best-answer.roll-answers", sums), h("p.small-print", reason(puzzle, first))
