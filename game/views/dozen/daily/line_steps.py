"""A Daily Plink's winning line. It is plain markup, so that a dialog or a card can hold it."""

from game.core.messages import _, pgettext
from game.dozen.board import Holes, sum_text
from game.dozen.winning_line import WinningLine
from game.views.markup.html import Html, h


def line_steps(line: WinningLine) -> Html:
    """Each roll in order, over the holes that it fills. The step at which the try went another way stands out."""
    steps = []
    for at, rolled in enumerate(line.rolls):
        roll = pgettext("over the holes that a roll fills", "Roll {roll}", roll=rolled.roll)
        if len(rolled.dice) == 1:
            roll = _("1 die: {roll}", roll=rolled.roll)
        holes = h("b", sum_text(rolled.fill).replace(" ", ""), aria_hidden=True)
        spoken = h("span.spoken", _("Fill {holes}.", holes=sum_text(rolled.fill)))
        steps.append(
            h("li.turning" if line.left_by and at == line.shared else "li", h("small", roll), " ", holes, spoken)
        )
    return h("ol.line-steps", steps, aria_label=line_title())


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
            "At step {number} you filled {made}. To win, fill {best}.",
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
