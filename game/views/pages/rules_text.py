"""A game's illustrated rules, for their page and for the table's dialog."""

from game import routes
from game.core.messages import _
from game.views.kit.kit import Kit
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import link


def rules_of(kit: Kit[object], *more: Child) -> Html:
    onward = h("div.actions", more, link(_("Learn by playing"), routes.FIRST_STAGE.address(kit.game.name)))
    return join(h("div.rules", kit.rules()), onward)
