"""The embed maker: choose a game, a daily or a puzzle, see it as readers will, and copy its line of HTML."""

from collections.abc import Awaitable, Mapping

from game import routes
from game.core.errors import TableError
from game.core.messages import _
from game.features.embed import embedding
from game.features.embed.embedding import DAILY, PUZZLE, Embed
from game.views.kit.kit import kit_for
from game.views.markup.forms import select
from game.views.markup.html import Child, Html, escape, h, join
from game.views.markup.widgets import button, choices, page, switch
from game.views.shell.inputs import Input
from game.views.shell.page import Page

_PICTURE_SIZE = (1440, 810)


class EmbedPage(Page):
    _embed: Embed | None = None  # The last valid one. It stays in the page, hidden, while the choices are not valid.
    _valid = False
    _problem = ""
    _previews = 0  # How many embeds have been previewed.

    async def open(self) -> None:
        self.title = _("Embed a game")
        self._chosen = embedding.first_choices(self.route.fields)
        self._make_embed()

    def _make_embed(self, *, quietly: bool = False) -> None:
        site = self.shell.devices.browser.site_address().removesuffix("index.html")
        try:
            embed = embedding.make_embed(site, self._chosen)
        except TableError as error:
            self._valid = False
            self._problem = "" if quietly or embedding.is_unfinished(self._chosen) else str(error)
            return
        self._valid = True
        self._problem = ""
        if embed != self._embed:
            self._embed = embed
            self._previews += 1

    def markup(self) -> Child:
        embed = self._embed
        hidden = not self._valid
        form = h("div", _form(self._chosen, self.shell.devices.languages.names()), id="embed-form")
        preview = h("div", embed and self._preview(embed), id="embed-preview")
        columns = h(
            "div.embed-maker",
            h("div.card", form, h("p.bad", self._problem, id="embed-problem", role="alert")),
            h("section.embed-preview", h("h2", _("Preview")), preview, hidden=hidden),
            h("section.card", embed and self._results(embed), id="embed-results", hidden=hidden),
        )
        return page(self.title, columns, wide=True, back=routes.MORE.address())

    def _preview(self, embed: Embed) -> Html:
        """Each embed has its own id, and so a new iframe. A changed ``src`` would add a step to the Back button."""
        title = _("Preview of {game}", game=embed.title)
        return h("iframe", src=embed.address, title=title, id=f"preview-{self._previews}")

    def _results(self, embed: Embed) -> Child:
        only_here = _("This address works only on this computer. Publish the site first, and copy the line from there.")
        advice = _("Use a picture with a link. On Medium or Substack, upload the picture and give it the link.")
        caveat = _("This picture shows the game, not your position. The link opens the puzzle.")
        return (
            h("h2", _("Paste this line into your post")),
            self.shell.devices.browser.is_local() and h("p.note", only_here),
            _copyable(_("Line for an iframe"), "iframe", embed.iframe, rows=4),
            h("div.actions", button(_("Copy the line"), "copy", "primary", data_field="iframe")),
            h("h2", _("Where iframes are not allowed")),
            h("p.note", advice),
            h("img", id="embed-thumbnail", src=self.shell.picture(embed.game), alt="", width=480, height=270),
            h("p.note", caveat, hidden=not embed.is_puzzle),
            _copyable(_("Picture with a link"), "picture", embed.picture, rows=3),
            h(
                "div.actions",
                button(_("Copy the HTML"), "copy", data_field="picture"),
                button(_("Save the picture"), "save_picture"),
            ),
            _copyable(_("Link alone"), "link", embed.link, rows=2),
            h("div.actions", button(_("Copy the link"), "copy", data_field="link")),
        )

    def do_choose(self, field: Input) -> None:
        if field.name == "game":  # Another game starts with its own defaults.
            self._chosen = {name: self._chosen[name] for name in embedding.defaults()}
        self._chosen[field.name] = field.value
        self._make_embed()

    def do_type(self, field: Input) -> None:
        """The line follows each letter. An error is shown only when the typing is done."""
        self._chosen[field.name] = field.value
        self._make_embed(quietly=True)

    def do_copy(self, button: Input) -> object:
        return self._report(self.shell.devices.clipboard.copy(f"embed-{button.data('field')}"))

    async def _report(self, copied: Awaitable[bool]) -> None:
        refused = _("This browser would not copy it. The text is selected, so copy it yourself.")
        self.shell.notify(_("Copied.") if await copied else refused)

    async def do_save_picture(self, _button: Input) -> None:
        """It is saved as a PNG, since the hosts that refuse iframes refuse SVG too."""
        if self._embed:
            game = self._embed.game
            path = f"assets/pictures/{game}.svg"
            await self.shell.devices.files.download_picture(f"table-twelve-{game}.png", path, _PICTURE_SIZE)


def _form(chosen: Mapping[str, str], languages: Mapping[str, str]) -> Html:
    """The choices that apply to the chosen game."""
    themes = (("system", _("The reader’s")), ("light", _("Light")), ("dark", _("Dark")))
    game = choices(_("Game"), "game", embedding.games(), chosen["game"])
    theme = choices(_("Theme"), "theme", themes, chosen["theme"])
    language = select(_("Language"), "lang", [("auto", _("The reader’s")), *languages.items()], chosen["lang"])
    if chosen["game"] == PUZZLE:
        note = _("Paste a link from the coach or from a puzzle, or type its fields, such as hand=6D,10H,6S,10C,2S.")
        coach = h("p", h("a", _("Set up a position with the coach"), href=routes.COACH.address()))
        return join(game, theme, language, coach, _text_field(_("Position"), "position", chosen, note))
    if chosen["game"].startswith(DAILY):
        return join(game, h("p.note", _("Readers get that day’s deal, whenever they come.")), theme, language)
    kit = kit_for(chosen["game"])
    return join(
        game,
        (choices(each.label, each.name, each.values, each.value_in(chosen)) for each in embedding.offered(kit, chosen)),
        kit.has_calculator and switch(_("Calculator"), "calculator", chosen["calculator"] == "on"),
        theme,
        language,
        _text_field(_("Seed"), "seed", chosen, _("Optional. With one, every reader gets the same dice or cards.")),
        _text_field(
            _("More options"), "more", chosen, _("Optional. As in a game’s address, such as dice=own or sound=on.")
        ),
    )


def _text_field(label: str, field: str, chosen: Mapping[str, str], note: str) -> Child:
    plain = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false", "aria_describedby": f"{field}-note"}
    box = h(
        "input",
        type="text",
        id=field,
        name=field,
        value=chosen[field],
        data_change="choose",
        data_input="type",
        **plain,
    )
    return h("div.field", h("label", label, for_=field), box, h("p.note", note, id=f"{field}-note"))


def _copyable(label: str, field: str, text: str, *, rows: int) -> Child:
    """`text` is escaped even if it is `Html`, since the blogger copies its source."""
    box = h("textarea", Html(escape(text)), id=f"embed-{field}", rows=rows, readonly=True, spellcheck="false")
    return h("div.field", h("label", label, for_=f"embed-{field}"), box)
