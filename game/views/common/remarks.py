"""A judgement in words, as the review and the coach both give one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.table.messages import pgettext, sentences
from game.table.review import Grade
from game.views.common.html import Child, Html, h
from game.views.common.widgets import button

_SIGNS = {"best": "✓", "slip": "?!", "mistake": "?", "blunder": "??"}


class Remark(NamedTuple):
    headline: str
    lines: Sequence[str] = ()
    grade: Grade | None = None

    def __str__(self) -> str:
        return sentences(self.grade and aloud(grade_name(self.grade)), self.headline, *self.lines)


def aloud(heading: str) -> str:
    """A heading with a full stop, at which a screen reader pauses."""
    return pgettext("a heading, read aloud", "{heading}.", heading=heading)


def grade_name(grade: Grade) -> str:
    names = {
        "best": pgettext("grade", "Best"),
        "slip": pgettext("grade", "Slip"),
        "mistake": pgettext("grade", "Mistake"),
        "blunder": pgettext("grade", "Blunder"),
    }
    return names[grade]


def badge(grade: Grade) -> Html:
    return h(f"span.grade.{grade}", h("i", _SIGNS[grade], aria_hidden=True), grade_name(grade))


def tag(word: str, kind: str = "") -> list[Child]:
    """A small label, to follow some text."""
    return [" ", h(f"span.tag.{kind}" if kind else "span.tag", word)]


def remark(said: Remark) -> Html:
    first = h("p.headline", said.grade and [badge(said.grade), " "], said.headline)
    return h(f"div.remark.{said.grade or 'plain'}", first, (h("p", line) for line in said.lines if line))


def press_button(label: Child, key: str, kind: str = "", **attributes: str | bool | None) -> Html:
    """A button whose press goes the same way as a press on a piece."""
    return button(label, "press", kind, id=f"try-{key}", data_press=key, **attributes)
