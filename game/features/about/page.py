"""About: the credits, the version, what is kept and where, and how the app is made."""

from game import __version__, routes
from game.core.messages import _
from game.views.markup.html import Child, Html, h
from game.views.markup.rule_parts import credits
from game.views.markup.widgets import link, page
from game.views.shell.page import Page


class AboutPage(Page):
    async def open(self) -> None:
        self.title = _("About")

    def markup(self) -> Child:
        games = h("section.card", h("h2", _("Table Twelve {version}", version=__version__)), credits())
        return page(self.title, games, _what_is_kept(), self._how_it_is_made(), back=routes.MORE.address())

    def _how_it_is_made(self) -> Html:
        source = self.shell.devices.browser.source_address()
        links = (_outside(_("Licences"), "licences.txt"), source and _outside(_("Source code"), source))
        return h(
            "section.card",
            h("h2", _("How it is made")),
            h("p", _("This is Python, running in your browser. PyScript and Pyodide make that possible.")),
            h("p", _("Our code, pictures and sounds are free to use, under the MIT licence.")),
            h("div.actions", links),
        )


def _what_is_kept() -> Html:
    return h(
        "section.card",
        h("h2", _("What is kept, and where")),
        h("p", _("Your players, games, stars and settings are kept in this browser, on this device.")),
        h("p", _("There are no accounts, adverts or tracking. Others see only what you share or play with them.")),
        h("p", _("Clearing this browser’s data erases it all. You can export a copy first.")),
        h("div.actions", link(_("Your data"), routes.BACKUP.address())),
    )


def _outside(label: str, address: str) -> Html:
    """It opens in a new tab, since an installed app has no Back button."""
    return h("a.button", label, href=address, target="_blank", rel="noopener")
