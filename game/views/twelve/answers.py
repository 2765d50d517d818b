"""A hand's plays and their worth, written out."""

from collections.abc import Iterable

from game.core.messages import _, localised, ngettext
from game.core.position import is_best
from game.twelve.plays import expression
from game.twelve.position import CardPosition
from game.twelve.solver import Answer, readable
from game.views.markup.html import Html, h, join
from game.views.markup.ranking import rank_row, ranking
from game.views.twelve.hand import play_markup


def answer_markup(answer: Answer) -> Html:
    return join(play_markup(readable(answer.play)), " ", h("b.term", f"= {answer.total}"))


def answer_aloud(answer: Answer) -> str:
    return expression(readable(answer.play), spoken=True)


def answer_list(position: CardPosition, answers: Iterable[Answer]) -> Html:
    top = position.net(position.best or position.thrown_in)
    rows = (
        rank_row(
            rank,
            answer_markup(answer),
            _worth(position, answer),
            position.net(answer) / top if top > 0 else 0,
            best=is_best(position, answer),
        )
        for rank, answer in enumerate(answers, 1)
    )
    return ranking(_("Plays, best first"), rows)


def _worth(position: CardPosition, answer: Answer) -> str:
    if position.interval:
        return _("worth {points}", points=points(position.net(answer)))
    return ngettext("{n} point", "{n} points", answer.points)


def points(amount: float) -> str:
    """A net score, which is a whole number of twentieths: ``9.9``, ``−1.25``, ``3``."""
    return localised(f"{round(amount, 2):zg}")
