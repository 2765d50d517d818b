"""What a blogger can choose for an embed, and the lines of HTML that the choices make."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game import catalog, routes
from game.core.address import read_route, without_debris
from game.core.errors import BadOption
from game.core.messages import _
from game.core.options import serialize
from game.core.query import join_query, level_fields, read_setup, split_query
from game.core.seats import strength_name
from game.data import preferences
from game.data.players.seating import USUAL_RIVAL
from game.views.kit.kit import Kit, kit_for
from game.views.markup.forms import Offered
from game.views.markup.html import h
from game.views.pages.puzzle_page import open_puzzle

PUZZLE = "puzzle"  # Chosen in place of a game.
DAILY = "daily-"  # Before a game's name, it chooses that game's daily.
_ALONE = "none"  # Chosen in place of an opponent.
_FRIEND = "0"
_WITH_POSITIONS = (routes.COACH, routes.PUZZLE, routes.EMBED)


class Embed(NamedTuple):
    """A game with its options, a daily or a puzzle. `site` is the address of the folder that the app is served from."""

    site: str
    game: str
    route: str
    title: str
    is_puzzle: bool = False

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
        alt = _("Open a puzzle from {game}", game=game) if self.is_puzzle else _("Play {game}", game=self.title)
        return h("a", h("img", src=source, alt=alt, width=480, style="max-width:100%;height:auto"), href=self.link)


def defaults() -> dict[str, str]:
    """The choices that outlast a change of game. A game's own are in `offered`."""
    return {
        "game": catalog.DEFAULT_GAME,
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


def games() -> list[tuple[str, str]]:
    """Everything that can be embedded, each with its label."""
    dailies = ((DAILY + name, catalog.find(name).daily_title) for name in catalog.dailies())
    return [*((name, catalog.find(name).title) for name in catalog.GAMES), *dailies, (PUZZLE, _("A puzzle"))]


def _opponents(kit: Kit[object]) -> Offered:
    """Where a game can be played alone, that is the default: a race puts a reader under pressure of time."""
    label = _("The reader plays against")
    others = [(_FRIEND, _("A friend")), *((str(strength), strength_name(strength)) for strength in kit.game.bots)]
    if 1 in kit.game.seats:
        return Offered(label, "opponent", [(_ALONE, _("Nobody")), *others], _ALONE)
    return Offered(label, "opponent", others, str(USUAL_RIVAL))


def _seat_fields(kit: Kit[object], chosen: Mapping[str, str], more: Mapping[str, str]) -> dict[str, str]:
    """The fields that say who plays, unless the typed options say so."""
    game = kit.game
    if game.usual_seats == 1 or more.keys() & {"players", "bots"}:
        return {}
    count = game.seats_for({o.name: o.read(more[o.name]) if o.name in more else o.default for o in game.options})
    opponent = _opponents(kit).value_in(chosen)
    if opponent == _ALONE and count == game.usual_seats:
        return {"players": "1"}
    if opponent in (_ALONE, _FRIEND):
        return {"players": str(count)}
    return {"bots": ",".join([_FRIEND, *[opponent] * (count - 1)])}


def _game_options(kit: Kit[object], chosen: Mapping[str, str]) -> Sequence[Offered]:
    alone = kit.game.usual_seats == 1 or _opponents(kit).value_in(chosen) == _ALONE
    return kit.embed_options(chosen, 1 if alone else kit.game.usual_seats)


def offered(kit: Kit[object], chosen: Mapping[str, str]) -> list[Offered]:
    """The choices that belong to one game."""
    return [*([_opponents(kit)] if kit.game.usual_seats > 1 else []), *_game_options(kit, chosen)]


def _option_fields(kit: Kit[object], chosen: Mapping[str, str]) -> dict[str, str]:
    """Defaults are left out. A level never is, or a new player would be asked to pick one."""
    game = kit.game
    usual = {option.name: serialize(option.default) for option in game.options if option is not game.levels}
    values = {option.name: option.value_in(chosen) for option in _game_options(kit, chosen)}
    return {name: value for name, value in values.items() if value != usual.get(name)}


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
        title = _("{game}: a puzzle", game=catalog.find(position["game"]).title)
        return Embed(site, position["game"], address, title, is_puzzle=True)
    if chosen["game"].startswith(DAILY):
        daily = catalog.find(chosen["game"].removeprefix(DAILY))
        address = routes.DAILIES.address(fields={"game": daily.name}, preferences=_display(chosen))
        return Embed(site, daily.name, address, daily.daily_title)
    kit = kit_for(chosen["game"])
    game = kit.game
    more = split_query(chosen["more"].strip().lstrip("?&"))
    fields = _option_fields(kit, chosen)
    fields |= level_fields(game, fields | more)
    fields |= _seat_fields(kit, chosen, more)
    if kit.has_calculator and chosen["calculator"] == "on":
        fields["calculator"] = "on"
    if seed := chosen["seed"].strip():
        fields["seed"] = seed
    address = routes.GAME.address(game.name, fields=fields | _display(chosen) | more)
    route = read_route(address)  # Check it the way that a reader's page will read it.
    preferences.read(route.preferences)
    read_setup(game, route.fields)
    return Embed(site, game.name, address, game.title)
