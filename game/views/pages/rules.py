"""The rules."""

from game.views.common.html import Html, h
from game.views.common.rules import credits as credits
from game.views.common.rules import lesson_link as lesson_link
from game.views.dozen import rules as d
from game.views.twelve import rules as t


def rules_of(game: str) -> Html:
    return h("div.rules", {"plink": d.plink, "duel": d.duel, "shootout": d.shootout, "twelve": t.twelve}[game]())
