"""The scorekeeper's first page: the choice of a game."""

from game import catalog, routes
from game.core.errors import TableError
from game.core.messages import _, listed
from game.features.keeper.keeper_save import KeeperSave
from game.views.kit.kit import kit_for
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import link, page
from game.views.markup.words import who
from game.views.shell.page import Page


class KeeperChoicePage(Page):
    async def open(self) -> None:
        self.title = _("Scorekeeper")
        self._cards = [self._card(name) for name in catalog.GAMES if kit_for(name).scorepad()]

    def markup(self) -> Child:
        about = h("p", _("Play with real dice or cards, and keep the score here."))
        return page(self.title, about, h("div.columns", self._cards), back=routes.MORE.address())

    def _card(self, name: str) -> Html:
        title = catalog.find(name).title
        try:
            save = KeeperSave(self.data, name)
        except TableError as error:
            return h("section.card", h("h2", title), h("p.warning", str(error)))
        kept = save.kept
        buttons = (
            kept and link(_("Continue"), routes.KEEPER_GAME.address(name), "primary"),
            link(_("New game"), routes.KEEPER_NEW.address(name), "" if kept else "primary"),
        )
        about = h("p", listed(map(who, kept.setup.seats)) if kept else _(save.pad_class.description))
        return h("section.card", h("h2", title), about, h("div.actions", buttons), aria_label=title)
