"""Setting the scorekeeper up: the options form, less what a real table has no use for."""

from game.club import remembered
from game.club.scorebook import Kept
from game.play.form import Form
from game.table.errors import BadOption
from game.table.messages import _
from game.table.options import spell
from game.table.query import setup_fields
from game.views.common.html import Html, h, join
from game.views.common.widgets import button, page
from game.views.pages import keeper, options
from game.web.device import dom
from game.web.screens.options import OptionsScreen


class KeeperFormScreen(OptionsScreen):
    async def open(self) -> None:
        self.keeping = keeper.Keeping(self.club, self.route.parts[1])
        self.kit, self.title = self.keeping.kit, keeper.title()
        game, kept = self.kit.game, self.keeping.book.kept
        self.form = Form(self.club, game, remembered.in_full(game, setup_fields(game, kept.setup) if kept else {}))
        self._mistakes = {}
        under_way = bool(kept and kept.entries)
        buttons = (
            button(_("Start afresh") if under_way else _("Start"), "start", "primary", id="start"),
            under_way and button(_("Apply changes"), "apply"),
        )
        cards = h("div.columns", h("section.card", id="seat-fields"), h("section.card", id="rule-fields"))
        self.show(page(game.title, cards, h("div.actions.start", buttons), back=keeper.HOME, wide=True))
        self._draw()

    def _rule_fields(self) -> Html:
        fields = {option: spell(value) for option, value in self.form.options.items()}
        return join(h("h2", _("Game")), self.keeping.kind.rule_fields(fields, self.form.seats))

    def _seat_fields(self) -> Html:
        return options.seat_fields(self.kit, self.form, self.club.roster().profiles, "", real_table=True)

    def _why_crowded(self) -> str:
        return ""

    async def do_start(self, _element: dom.Element) -> None:
        self._refuse_mistakes()
        if await self.keeping.start(self.app, self.form.setup):
            self.app.go(self.keeping.address, replace=True)

    def do_apply(self, _element: dom.Element) -> None:
        """Put a name or a rule right, and keep the entries."""
        self._refuse_mistakes()
        kept = self.keeping.book.kept
        if kept is None or len(kept.setup.seats) != len(self.form.seats):
            raise BadOption(_("The number of players can’t change during a game. Start afresh instead."))
        self.keeping.set_up(Kept(self.form.setup, kept.entries))
        self.app.go(self.keeping.address, replace=True)
