"""The settings screen."""

from game import catalog
from game.table.errors import TableError
from game.table.messages import _
from game.views.common.html import h
from game.views.common.kit import kit_for
from game.views.common.widgets import link, page
from game.views.pages import settings
from game.web.device import dom
from game.web.shell import languages
from game.web.shell.screen import Screen


class SettingsScreen(Screen):
    async def open(self) -> None:
        self.title = _("Settings")
        fields = settings.fields(self.app.preferences, map(kit_for, catalog.GAMES))
        language = settings.language(languages.names(), languages.chosen(self.club.settings))
        more = h("div.actions", link(_("Players"), "#/players"), link(_("Your data"), "#/data"))
        self.show(page(self.title, h("div.card", language, fields), more))

    def do_choose(self, field: dom.Element) -> None:
        self.app.choose(field)

    async def do_language(self, field: dom.Element) -> None:
        try:
            await languages.choose(dom.value(field), self.club.settings, self.route)
        except TableError:
            field.value = languages.chosen(self.club.settings)
            raise
