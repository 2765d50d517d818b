"""A Daily Plink's winning line on a small board. It is plain markup, so that a dialog or a card can hold it."""

from game.core.messages import _
from game.dozen.board import Holes, sum_text
from game.dozen.winning_line import WinningLine
from game.views.markup.html import Child, Html, h, join


def line_board(line: WinningLine) -> Html:
    """Each marble bears the number of the roll that fills its hole. The list under the board says the same."""

    def step(tag: str, at: int, words: Child) -> Html:
        turning = line.left_by and at == line.shared
        return h(f"{tag}.turning" if turning else tag, h("i", at + 1, aria_hidden=True), words)

    filled_by = {hole: at for at, rolled in enumerate(line.rolls) for hole in rolled.fill}
    holes = (step("span", at, h("b", hole)) for hole, at in sorted(filled_by.items()))
    fills = (
        step("li", at, _("Roll {roll}, fill {holes}", roll=rolled.roll, holes=sum_text(rolled.fill)))
        for at, rolled in enumerate(line.rolls)
    )
    return join(h("div.line-board", holes, aria_hidden=True), h("ol.line-fills", fills, aria_label=line_title()))


def line_title() -> str:
    return _("The winning line")


def how_it_was_left(line: WinningLine) -> str:
    """The choice that left the line, and the one that stays on it."""
    if line.left_by is None:
        return ""
    number = line.shared + 1
    winning = line.rolls[line.shared]
    if not line.left_by_dice:
        made = _unbroken(line.left_by.fill)
        return _(
            "At step {number}, filling {best} wins, but not {made}.",
            number=number,
            best=_unbroken(winning.fill),
            made=made,
        )
    if len(winning.dice) == 1:
        return _("At step {number}, one die wins and two dice don’t.", number=number)
    return _("At step {number}, two dice win and one die doesn’t.", number=number)


def _unbroken(fill: Holes) -> str:
    """A fill that is not split over two lines."""
    return sum_text(fill).replace(" ", "\u00a0")
