"""A board as it is printed in a worksheet's exercise."""

from game.core.messages import _, listed
from game.dozen.board import Holes
from game.views.markup.html import Html, h


def small_board(size: int, empty: Holes, kind: str = "") -> Html:
    holes = (h("span", hole) if hole in empty else h("span.taken") for hole in range(1, size + 1))
    description = _("Empty holes: {holes}.", holes=listed(sorted(empty)))
    return h(f"div.small-board.{kind}".rstrip("."), holes, role="img", aria_label=description)
