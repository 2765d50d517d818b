"""A game's illustrated rules, for their page and for the table's dialog."""

from typing import TYPE_CHECKING

from game import routes
from game.core.messages import _
from game.views.kit.kit import Kit
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import link

if TYPE_CHECKING:
    from game.views.kit.table import Table


def rules_of(kit: Kit[object], *more: Child) -> Html:
    return join(h("div.rules", kit.rules()), _onward(kit, *more))


def at_table(kit: Kit[object], table: "Table[object]") -> Html:
    return join(h("div.rules", table.rules(kit.rules())), _onward(kit))


def _onward(kit: Kit[object], *more: Child) -> Html:
    return h("div.actions", more, link(_("Learn by playing"), routes.FIRST_STAGE.address(kit.game.name)))
