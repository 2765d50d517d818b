"""Ranked answers, as the review and the coach both list them."""

from collections.abc import Iterable

from game.core.messages import pgettext
from game.views.markup.html import Child, Html, h
from game.views.markup.remarks import grade_name, tag


def played_label() -> str:
    return pgettext("the choice made in the game", "Played")


def ranking(label: str, rows: Iterable[Html]) -> Html:
    return h("ol.ranking", rows, aria_label=label)


def rank_row(rank: int, what: Child, worth: Child, share: float, *, best: bool = False, played: bool = False) -> Html:
    """One answer, over a bar that is `share` of the width."""
    tags = {}
    if best:
        tags["best"] = grade_name("best")
    if played:
        tags["played"] = played_label()
    bar = h("svg", h("rect", width=f"{100 * min(max(share, 0), 1):.1f}%", height="100%"), aria_hidden=True)
    named = h("span.what", what, (tag(word, kind) for kind, word in tags.items()))
    return h(
        ".".join(["li", *tags]), bar, h("i", rank, aria_hidden=True), named, " ", h("span.worth", worth), value=rank
    )
