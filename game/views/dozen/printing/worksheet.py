"""Worksheets of Plink, and their answers."""

from collections.abc import Mapping, Sequence

from game.core.errors import BadOption, quoted
from game.core.messages import _, listed, pgettext, sentences
from game.core.options import Option
from game.dozen import figures, odds
from game.dozen.board import faces
from game.dozen.plink import OPEN
from game.dozen.position import Choice, DicePosition
from game.dozen.printing import problems, rule_of_thumb
from game.views.dozen.printing import open_dice
from game.views.dozen.printing.small_board import small_board
from game.views.dozen.rules import die
from game.views.kit.printing import Exercise, SheetGroup, Worksheet, Worksheets, write_in
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import heading_row, table_row

_DICE = Option("dice", OPEN, words=(OPEN,))


class DiceWorksheets(Worksheets):
    options = ("dice", "holes", "grade")

    def make(self, fields: Mapping[str, str], seed: str) -> Worksheet:
        if "dice" in fields:
            _DICE.read(fields["dice"])
            return open_dice.make(fields, seed)
        for name in self.options:
            if name in fields:
                raise BadOption(_("Only a sheet of open dice takes {name}. Add “dice=open”.", name=quoted(name)))
        rule = _("Fill empty holes that add up to the roll. Black holes are already filled.")
        task = _("Which way is best? Count how many of the 36 rolls you could play next.")
        about = sentences(
            _("Each table has every way to make the roll, best first. The chance to win is with perfect play."),
            _("On this sheet the best way always leaves the most rolls that can be played; in a game it may not."),
        )
        exercises = [Exercise(each.fields, _question(each), _answer(each)) for each in problems(seed)]
        return Worksheet({}, _("Dice decisions"), rule, [task, _odds_table()], about, exercises)

    def groups(self) -> Sequence[SheetGroup]:
        about = _("Ten boards, each with a roll. Filling the highest hole is often best, but not always.")
        return [SheetGroup(_("Worksheets of dice"), about, [(_("Dice decisions"), {})]), open_dice.group()]

    def form(self, fields: Mapping[str, str]) -> Child:
        return open_dice.form(fields) if "dice" in fields else None

    def changed(self, fields: Mapping[str, str], name: str, value: str) -> dict[str, str]:
        return open_dice.changed(fields, name, value)


def _odds_table() -> Html:
    ways = odds.WAYS[2]
    rolls = table_row(pgettext("what was rolled", "Roll"), *ways)
    return h("table.ruled.look-up", rolls, table_row(_("Rolls in 36"), *ways.values()))


def _question(position: DicePosition) -> Child:
    rolled = h("div.rolled", h("span", map(die, faces(position.roll)), aria_hidden=True), h("b", position.roll))
    board = small_board(position.size, position.available)
    return h("div.dealt", board, rolled), h("p.answer-line", write_in(_("Best fill")))


def _answer(position: DicePosition) -> Child:
    best = position.answers[0]
    usual = rule_of_thumb(position)
    labels = (pgettext("holes to fill", "Fill"), _("Leaves"), _("Rolls in 36"), _("To win"))
    head = h("thead", heading_row(labels))
    exception = best.holes != usual and _("“Fewest holes, highest first” is wrong here.")
    return (
        h("p.best-answer", _("A roll of {roll}: fill {holes}.", roll=position.roll, holes=listed(sorted(best.holes)))),
        h("table.fills", head, h("tbody", (_fill(position, choice) for choice in position.answers))),
        exception and h("p.small-print", exception),
    )


def _fill(position: DicePosition, choice: Choice) -> Html:
    left = position.available - choice.holes
    cells = (", ".join(map(str, sorted(left))), odds.playable_throws(left, 2), figures.percent(choice.value))
    return table_row(choice.name, *cells)
