"""The Embed screen: what a blogger can choose, and the lines of HTML that the choices make."""

from collections.abc import Mapping
from typing import NamedTuple

from game import catalog
from game.table.query import join_query, read_setup, split_query
from game.table.seats import LEVELS
from game.views.common.html import Child, Html, h, join
from game.views.common.widgets import button, choices, page, switch

DEFAULTS = {
    "game": "plink",
    "opponent": "2",
    "holes": "7",
    "target": "200",
    "calculator": "off",
    "theme": "system",
    "seed": "",
    "more": "",
}
_OPPONENTS = (("0", "A friend"), *((str(level), LEVELS[level]) for level in range(1, len(LEVELS))))
_BOARDS = (("7", "Quick (7)"), ("9", "Medium (9)"), ("12", "Full (12)"))
_THEMES = (("system", "The reader’s"), ("light", "Light"), ("dark", "Dark"))
_LOCAL = "This address works only on this computer. Publish the site first, and copy the line from there."


class Embed(NamedTuple):
    """One game, set up one way, on the site at `site`."""

    site: str
    game: str
    route: str

    @property
    def title(self) -> str:
        return catalog.find(self.game).title

    @property
    def link(self) -> str:
        return self.site + self.route

    @property
    def address(self) -> str:
        return f"{self.site}embed.html{self.route}"

    @property
    def iframe(self) -> str:
        """680 pixels give the game a phone's height above the link to the full app."""
        size = {"width": "100%", "height": "680", "style": "border:0;max-width:720px"}
        return h("iframe", src=self.address, title=self.title, **size, loading="lazy")

    @property
    def picture(self) -> str:
        source = f"{self.site}pictures/{self.game}.svg"
        return h("a", h("img", src=source, alt=f"Play {self.title}", width=480), href=self.link)


def make_embed(site: str, chosen: Mapping[str, str]) -> Embed:
    """The embed for a blogger's choices. Raises BadOption for one that the game would refuse in front of readers."""
    game = chosen["game"]
    fields = {name: chosen[name] for name, owner in (("holes", "duel"), ("target", "shootout")) if owner == game}
    if game != "plink":
        fields |= {"players": "2"} if chosen["opponent"] == "0" else {"bots": f"0,{chosen['opponent']}"}
    if game == "twelve" and chosen["calculator"] == "on":
        fields["calculator"] = "on"
    if seed := chosen["seed"].strip():
        fields["seed"] = seed
    more = split_query(chosen["more"].strip().lstrip("?&"))
    if "players" in more:
        fields.pop("bots", None)
    fields |= more
    read_setup(catalog.find(game), fields)
    if chosen["theme"] != "system":
        fields["theme"] = chosen["theme"]
    return Embed(site, game, f"#/{game}?{join_query(fields)}".rstrip("?"))


def form(chosen: Mapping[str, str]) -> Html:
    """The choices that apply to the chosen game."""
    game = chosen["game"]
    games = [(name, catalog.find(name).title) for name in catalog.GAMES]
    return join(
        choices("Game", "game", games, game),
        game != "plink" and choices("The reader plays against", "opponent", _OPPONENTS, chosen["opponent"]),
        game == "duel" and choices("Holes", "holes", _BOARDS, chosen["holes"]),
        game == "shootout" and choices("Target", "target", [(n, n) for n in ("100", "200", "500")], chosen["target"]),
        game == "twelve" and switch("Calculator", "calculator", chosen["calculator"] == "on"),
        choices("Theme", "theme", _THEMES, chosen["theme"]),
        _text("Seed", "seed", chosen, "Optional. With one, every reader gets the same dice or cards."),
        _text("More options", "more", chosen, "Optional. As in a game’s address, such as dice=own or players=3."),
    )


def screen(chosen: Mapping[str, str], *, local: bool) -> Html:
    """The whole screen, with its results left for the caller to fill in."""
    results = [
        h("h2", "Paste this line into your post"),
        local and h("p.note", _LOCAL),
        _copyable("Line for an iframe", "iframe", rows=4),
        h("div.actions", button("Copy the line", "copy", "primary", data_field="iframe")),
        h("h2", "Where iframes are not allowed"),
        h("p.note", "Use a picture with a link. On Medium or Substack, upload the picture and give it the link."),
        h("img", id="embed-thumbnail", alt="", width=480, height=270),
        _copyable("Picture with a link", "picture", rows=3),
        h(
            "div.actions",
            button("Copy the HTML", "copy", data_field="picture"),
            button("Save the picture", "save_picture"),
        ),
        _copyable("Link alone", "link", rows=2),
        h("div.actions", button("Copy the link", "copy", data_field="link")),
    ]
    columns = h(
        "div.embed-maker",
        h("div.card", h("div", form(chosen), id="embed-form"), h("p.bad", id="embed-problem", role="alert")),
        h("section.embed-preview", h("h2", "Preview"), h("div", id="embed-preview")),
        h("section.card", results, id="embed-results"),
    )
    return page("Embed a game", columns, wide=True)


def _text(label: str, field: str, chosen: Mapping[str, str], note: str) -> Child:
    plain = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false", "aria_describedby": f"{field}-note"}
    box = h("input", type="text", id=field, name=field, value=chosen[field], data_change="choose", **plain)
    return h("div.field", h("label", label, for_=field), box, h("p.note", note, id=f"{field}-note"))


def _copyable(label: str, field: str, *, rows: int) -> Child:
    box = h("textarea", id=f"embed-{field}", rows=rows, readonly=True, spellcheck="false")
    return h("div.field", h("label", label, for_=f"embed-{field}"), box)
