"""The rolls and fills of a daily's tries, one under another, so that the next try can go differently."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.match import Match
from game.core.messages import _
from game.dozen.board import sum_text
from game.dozen.review import Rolled, rolls_and_fills
from game.dozen.state import DiceState
from game.views.markup.html import Html, h, join


class TriesGrid(NamedTuple):
    """A row of rolls over a row of fills for each try. A try gets its own rolls if using one die changed them."""

    tries: Sequence[Sequence[Rolled]]
    won: Sequence[bool]
    given_up: Sequence[bool]

    @classmethod
    def of(cls, matches: Sequence[Match[DiceState]]) -> "TriesGrid":
        won = [bool(match.state.winners) for match in matches]
        given_up = [not match.result for match in matches]
        return cls([rolls_and_fills(match) for match in matches], won, given_up)

    @property
    def rows(self) -> int:
        return len(self.tries) + len(self._headings())

    def markup(self, now: int = 0) -> Html:
        """`now` is the number of the roll that the try in progress has reached."""
        if not self.tries:
            return h("p.first-try", _("These dice can be won. If you get stuck, you get the same dice again."))
        headings = self._headings()
        rows = []
        for at, rolled in enumerate(self.tries):
            if at in headings:
                dice = (
                    h("td.now" if k == now else "td", h("span.die", roll)) for k, roll in enumerate(headings[at], 1)
                )
                rows.append(h("tr", h("th", _("Rolls"), scope="row"), dice))
            label = h("th", _("Try {number}", number=at + 1), scope="row")
            cells = [_fill(each) for each in rolled if each.fill or each.stuck]
            if self.given_up[at]:
                cells.append(_ending("–", _("Abandoned")))
            rows.append(h("tr.won" if self.won[at] else "tr", label, (h("td", cell) for cell in cells)))
        return h("table.retrace", h("tbody", rows), aria_label=_("Rolls and fills of each try"))

    def _headings(self) -> dict[int, list[int]]:
        """Each row of rolls, keyed by the index of the first try under it."""
        found: dict[int, list[int]] = {0: []}
        for at, rolled in enumerate(self.tries):
            rolls = [each.roll for each in rolled]
            last = max(found)
            if all(own == above for own, above in zip(rolls, found[last], strict=False)):
                found[last] = max(rolls, found[last], key=len)
            else:
                found[at] = rolls
        return found


def _fill(rolled: Rolled) -> Html:
    if rolled.fill:
        return h("span.fill", sum_text(rolled.fill).replace(" ", ""))
    return _ending("✕", _("Stuck"))


def _ending(sign: str, word: str) -> Html:
    return join(h("span.fill.stuck", sign, aria_hidden=True), h("span.spoken", word))
