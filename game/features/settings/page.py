"""The settings page."""

from game import catalog, routes
from game.core.display_options import LANGUAGE
from game.core.messages import _
from game.views.kit.kit import kit_for
from game.views.markup.forms import select
from game.views.markup.html import Child, h
from game.views.markup.widgets import link, page
from game.views.pages import settings_form
from game.views.shell.inputs import Input
from game.views.shell.page import Page


class SettingsPage(Page):
    _fetching = ""  # The language that has been picked, while it is on its way.

    async def open(self) -> None:
        self.title = _("Settings")

    def markup(self) -> Child:
        languages = self.shell.devices.languages
        choices = [("auto", _("Like my device")), *languages.names().items()]
        chosen = self._fetching or languages.chosen(self.data)
        language = select(_("Language"), LANGUAGE, choices, chosen, "language")
        fields = settings_form.fields(self.shell, map(kit_for, catalog.GAMES))
        more = link(_("Players"), routes.PLAYERS.address()), link(_("Your data"), routes.BACKUP.address())
        return page(self.title, h("div.card", language, fields), h("div.actions", more), back=routes.MORE.address())

    def do_choose(self, field: Input) -> None:
        self.shell.choose(field)

    def do_language(self, field: Input) -> object:
        self._fetching = field.value
        return self._change_language(field.value)

    async def _change_language(self, code: str) -> None:
        try:
            await self.shell.devices.languages.choose(code, self.data, self.route)
        finally:
            self._fetching = ""
