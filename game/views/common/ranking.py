"""Ranked answers, as the review and the coach both list them."""

from collections.abc import Iterable
from typing import NamedTuple

from game.twelve.solver import Answer, readable
from game.views.common.html import Child, Html, h, join
from game.views.twelve.hand import play_markup


class Reply(NamedTuple):
    """What the coach says."""

    markup: Html
    gist: Child  # One line for beside the table, on a screen too small to show both.
    spoken: str


def ranking(label: str, rows: Iterable[Html]) -> Html:
    return h("ol.ranking", rows, aria_label=label)


def rank_row(rank: int, what: Child, worth: Child, share: float, *, best: bool = False, played: bool = False) -> Html:
    """One answer, over a bar that is `share` of the width."""
    tags = [
        [" ", h(f"span.tag.{word.lower()}", word)] for word, applies in (("Best", best), ("Played", played)) if applies
    ]
    bar = h("svg", h("rect", width=f"{100 * min(max(share, 0), 1):.1f}%", height="100%"), aria_hidden=True)
    kind = "li" + ".best" * best + ".played" * played
    return h(
        kind, bar, h("i", rank, aria_hidden=True), h("span.what", what, tags), " ", h("span.worth", worth), value=rank
    )


def answer_markup(answer: Answer) -> Html:
    return join(play_markup(readable(answer.play)), " ", h("b.term", f"= {answer.total}"))


def points(amount: float) -> str:
    """A net score, which is a whole number of twentieths: ``9.9``, ``−1.25``, ``3``."""
    return f"{round(amount, 2) + 0:g}".replace("-", "−")
