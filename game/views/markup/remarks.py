"""A judgement in words, as the review and the coach both give one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.messages import _, pgettext, sentences
from game.core.review import Grade
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import command_button


class Remark(NamedTuple):
    headline: str
    lines: Sequence[str] = ()
    grade: Grade | None = None
    exact: str = ""  # The exact figures that the headline sums up.

    def __str__(self) -> str:
        return sentences(self.grade and aloud(grade_name(self.grade)), self.headline, self.exact, *self.lines)


def aloud(heading: str) -> str:
    """A heading with a full stop, at which a screen reader pauses."""
    if heading.endswith(tuple(".!?。！？؟")):
        return heading
    return pgettext("a heading, read aloud", "{heading}.", heading=heading)


def grade_name(grade: Grade) -> str:
    names = {
        "best": pgettext("grade", "Best"),
        "right": pgettext("grade", "Right"),
        "blank": _("No score"),
        "slip": pgettext("grade", "Near miss"),
        "mistake": pgettext("grade", "Miss"),
        "blunder": pgettext("grade", "Big miss"),
    }
    return names[grade]


def badge(grade: Grade) -> Html:
    return h(f"span.grade.{grade}", grade_name(grade))


def tag(word: str, kind: str = "") -> list[Child]:
    """A small label, to follow some text."""
    return [" ", h(f"span.tag.{kind}", word)]


def remark(said: Remark) -> Html:
    first = h("p.headline", said.grade and [badge(said.grade), " "], said.headline)
    exact = said.exact and h("p.exact", said.exact)
    return h(f"div.remark.{said.grade or 'plain'}", first, exact, (h("p", line) for line in said.lines if line))


def press_button(label: Child, key: str, kind: str = "", **attributes: str | bool | None) -> Html:
    """A `command_button` with a stable id, so that it keeps the focus when the page is drawn again."""
    return command_button(label, key, kind, id=f"try-{key}", **attributes)
