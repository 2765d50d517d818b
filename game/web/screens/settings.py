"""The settings screen."""

from typing import TYPE_CHECKING

from game.views.common.html import h
from game.views.common.widgets import link, page
from game.views.pages import settings
from game.web.device import dom
from game.web.shell.screen import Screen

if TYPE_CHECKING:
    from game.web.app import App


class Chooser:
    """Applies the changes made in a form of preferences."""

    def __init__(self, app: "App") -> None:
        self._app = app

    def do_choose(self, field: dom.Element) -> None:
        app = self._app
        app.preferences.choose(field.name, dom.value(field))
        app.apply_theme()
        if app.screen:
            app.screen.refresh()
        if field.name == "sound":
            app.sound("plink")


class SettingsScreen(Screen):
    title = "Settings"

    async def open(self) -> None:
        more = h("div.actions", link("Players", "#/players"), link("Your data", "#/data"))
        self.show(page(self.title, h("div.card", settings.fields(self.app.preferences.__getitem__)), more))

    def do_choose(self, field: dom.Element) -> None:
        Chooser(self.app).do_choose(field)
