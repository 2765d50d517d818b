"""Ask the coach: the page on which people at a real table set up a position."""

from collections.abc import Mapping

from game.table.options import Option
from game.views.common import widgets
from game.views.common.html import Html, h, join
from game.views.common.ranking import Reply
from game.views.common.walk import Remark, remark, try_button
from game.views.dozen.coach import DiceQuestion
from game.views.twelve.coach import CardQuestion, typing_box

Question = DiceQuestion | CardQuestion

_TITLES = {"plink": "Plink", "duel": "Duel", "shootout": "Shoot Out", "twelve": "Twelve"}
_GAME = Option("game", "plink", words=tuple(_TITLES))


def read_question(fields: Mapping[str, str]) -> Question:
    """The position that a route's fields spell. Those of other games are passed over."""
    game = str(_GAME.read(fields.get("game", "plink")))
    return CardQuestion.read(fields) if game == "twelve" else DiceQuestion.read(game, fields)


def game_of(question: Question) -> str:
    return question.game if isinstance(question, DiceQuestion) else "twelve"


def frame(question: Question) -> Html:
    """The screen, less the parts that change: #prompt, #gist, #picker, #answer and #settings."""
    cards = isinstance(question, CardQuestion)
    table = h(
        "section.card.asking",
        h("div.lead", h("p", id="prompt"), try_button("Clear", "clear", "small")),
        h("div.felt", id="felt", role="group", aria_label="The hand" if cards else "The board"),
        h("p.gist", h("span", id="gist"), aria_hidden=True),
        h("div.picker", id="picker"),
        isinstance(question, CardQuestion) and typing_box(question.hand),
        aria_label="Your position",
    )
    answer = h("section.card", h("h2", "The coach says"), h("div.step", id="answer"))
    settings = h("section.card", h("h2", "Your table’s rules"), h("div.step", id="settings"))
    return widgets.page(
        "Ask the coach",
        h("div.games-asked", widgets.choices("Game", "game", _TITLES.items(), game_of(question))),
        h("div.coaching.cards" if cards else "div.coaching.dice", table, h("div.answering", answer, settings)),
        wide=True,
    )


def missing(why: str) -> Reply:
    said = Remark("The Duel’s table of odds is missing.", [why])
    again = h("div.actions", widgets.button("Try again", "fetch", "primary", id="fetch"))
    return Reply(join(remark(said), again), said.headline, str(said))
