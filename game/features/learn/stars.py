"""How stars are earned, and how that is shown. Each star has one goal."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.learn import MOST_STARS, Stage
from game.core.messages import _, ngettext
from game.core.protocol import Result
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import icon


class Goal(NamedTuple):
    words: str
    reached: bool


def puzzle_goals(size: int, gold: int) -> list[Goal]:
    """`gold` is how many were right at the first try, with no hint. Three stars allow one slip in a longer stage."""
    needed = (max(1, size // 2), size - 1 if size > 2 else size)
    dots = (Goal(ngettext("Get {n} gold dot", "Get {n} gold dots", count), gold >= count) for count in needed)
    return [Goal(_("Play to the end"), True), *dots]


def game_goals(stage: Stage, result: Result) -> list[Goal]:
    """The learner has the first seat. A win earns every star, whatever its score."""
    won = 0 in result.winners
    if stage.goal:
        second = Goal(_("Score {points}, or win", points=stage.goal), won or result.scores[0] >= stage.goal)
    else:
        second = Goal(_("Use no hint, or win"), won or not result.hints[0])
    return [Goal(_("Play to the end"), True), second, Goal(_("Win the game"), won)]


def earned(goals: Sequence[Goal]) -> int:
    return sum(goal.reached for goal in goals)


def _star(lit: bool) -> Html:
    return h("i.won-star.lit" if lit else "i.won-star", icon("star"))


def in_words(count: int) -> str:
    return ngettext("{n} star", "{n} stars", count)


def star_row(count: int) -> Html:
    """Screen readers skip a row that has no star."""
    row = (_star(number < count) for number in range(MOST_STARS))
    if not count:
        return h("span.stars", row, aria_hidden=True)
    return h("span.stars", row, role="img", aria_label=in_words(count))


def goal_stars(goals: Sequence[Goal]) -> Html:
    """Three big stars, each with its goal under it."""
    items = (h("li", _star(goal.reached), h("span", goal.words)) for goal in goals)
    return h("ol.goals", items, aria_label=in_words(earned(goals)))


def kept_note(count: int, best: int, *, saved: bool) -> Child:
    """What has become of the stars just earned, if it needs saying."""
    if not saved:
        return h("p.note", _("This device has no room to save your stars."))
    return best > count and h("p.note.best-stars", _("You keep your best:"), star_row(best))
