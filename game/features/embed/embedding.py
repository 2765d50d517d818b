"""What a blogger can choose for an embed, and the lines of HTML that the choices make."""

from collections.abc import Mapping
from typing import NamedTuple

from game import catalog, routes
from game.core.address import read_route, without_debris
from game.core.errors import BadOption
from game.core.messages import _, sentences
from game.core.query import join_query, level_fields, read_setup, split_query
from game.data import preferences
from game.views.kit.kit import kit_for
from game.views.markup.html import h
from game.views.pages.puzzle_page import open_puzzle
from game.views.scenes.scene import Viewport

_PHONE = Viewport(360, 640)  # The size of the frame for a reader on a phone.
PUZZLE = "puzzle"  # Chosen in place of a game.
_WITH_POSITIONS = (routes.COACH, routes.PUZZLE, routes.EMBED)


class Embed(NamedTuple):
    """A game with its options, or a puzzle. `site` is the address of the folder that the app is served from."""

    site: str
    game: str
    route: str
    is_puzzle: bool = False

    @property
    def title(self) -> str:
        game = catalog.find(self.game).title
        return _("{game}: a puzzle", game=game) if self.is_puzzle else game

    @property
    def link(self) -> str:
        return self.site + self.route

    @property
    def address(self) -> str:
        return f"{self.site}embed.html{self.route}"

    @property
    def iframe(self) -> str:
        """680 pixels are the height of a phone's screen, plus the bar with the link to the full app."""
        size = {"width": "100%", "height": "680", "style": "border:0;max-width:720px"}
        return h(
            "iframe", src=self.address, title=self.title, **size, loading="lazy", allow="clipboard-write; web-share"
        )

    @property
    def picture(self) -> str:
        """A linked picture. A puzzle uses its game's picture, so the alt text describes the link, not the picture."""
        source = f"{self.site}pictures/{self.game}.svg"
        game = catalog.find(self.game).title
        alt = _("Open a puzzle from {game}", game=game) if self.is_puzzle else _("Play {game}", game=game)
        return h("a", h("img", src=source, alt=alt, width=480, style="max-width:100%;height:auto"), href=self.link)


def defaults() -> dict[str, str]:
    own = {option.name: option.default for name in catalog.GAMES for option in kit_for(name).embed_options()}
    return own | {
        "game": catalog.DEFAULT_GAME,
        "opponent": "2",
        "calculator": "off",
        "theme": "system",
        "lang": "auto",
        "seed": "",
        "more": "",
        "position": "",
    }


def first_choices(fields: Mapping[str, str]) -> dict[str, str]:
    """The choices that the page opens with. Its route's fields, if there are any, are a position."""
    return defaults() | ({"game": PUZZLE, "position": join_query(fields)} if fields else {})


def is_unfinished(chosen: Mapping[str, str]) -> bool:
    """Whether a puzzle is chosen but has no position yet, which is not an error."""
    return chosen["game"] == PUZZLE and not chosen["position"].strip()


def _read_position(text: str) -> dict[str, str]:
    """A position's fields, from a pasted link or from a bare query."""
    text = without_debris(text).strip()
    before, mark, fragment = text.partition("#")
    route = read_route(fragment if mark else f"{routes.PUZZLE.address()}?{text}")
    if not mark and ("/" in before or "=" not in before):
        raise BadOption(_("That is not a position. Paste a link from the coach or from a puzzle."))
    if not any(pattern.matches(route) for pattern in _WITH_POSITIONS) or not route.fields.keys() - {"game"}:
        raise BadOption(_("That link holds no position. Paste one from the coach or from a puzzle."))
    return route.fields


def _display(chosen: Mapping[str, str]) -> dict[str, str]:
    """The display options that are not left to the reader."""
    return {name: chosen[name] for name, readers in (("theme", "system"), ("lang", "auto")) if chosen[name] != readers}


def make_embed(site: str, chosen: Mapping[str, str]) -> Embed:
    """The embed for a blogger's choices. Raises TableError if readers would get an error from it."""
    if chosen["game"] == PUZZLE:
        position = open_puzzle(_read_position(chosen["position"])).fields
        address = routes.PUZZLE.address(fields=position, preferences=_display(chosen))
        return Embed(site, position["game"], address, is_puzzle=True)
    kit = kit_for(chosen["game"])
    game = kit.game
    more = split_query(chosen["more"].strip().lstrip("?&"))
    fields = {option.name: chosen[option.name] for option in kit.embed_options()}
    fields |= level_fields(game, fields | more)
    if game.usual_seats > 1 and not more.keys() & {"players", "bots"}:
        count = game.seats_for({o.name: o.read(more[o.name]) if o.name in more else o.default for o in game.options})
        rivals = [chosen["opponent"]] * (count - 1)
        fields |= {"players": str(count)} if chosen["opponent"] == "0" else {"bots": ",".join(["0", *rivals])}
    if kit.has_calculator and chosen["calculator"] == "on":
        fields["calculator"] = "on"
    if seed := chosen["seed"].strip():
        fields["seed"] = seed
    address = routes.GAME.address(game.name, fields=fields | _display(chosen) | more)
    route = read_route(address)  # Check it the way that a reader's page will read it.
    preferences.read(route.preferences)
    if why := kit.too_crowded(_PHONE, read_setup(game, route.fields).seats):
        raise BadOption(sentences(_("That would not play in a narrow column."), why))
    return Embed(site, game.name, address)
