"""The stage that an address names, and where the learner goes after it."""

from collections.abc import Mapping
from typing import NamedTuple

from game import catalog, routes
from game.core.address import Route, read_route
from game.core.errors import BadOption, TableError, quoted
from game.core.learn import Stage
from game.core.messages import _
from game.data.progress import player_levels


class Onward(NamedTuple):
    label: str
    address: str


class Visit(NamedTuple):
    game: str
    stage: Stage
    then: str  # The address that sent the learner here for an introduction, or "".
    preferences: Mapping[str, str]  # Those of the address. They are passed on from stage to stage.

    @property
    def map_address(self) -> str:
        return routes.LEARN.address(preferences=self.preferences)

    @property
    def following(self) -> Stage | None:
        stages = catalog.stages(self.game)
        later = stages[stages.index(self.stage) + 1 :]
        return later[0] if later else None

    @property
    def onward(self) -> Onward:
        if self.then:
            return Onward(_("Let’s play!"), self.then)
        if stage := self.following:
            return Onward(_("Next stage"), routes.STAGE.address(self.game, stage.name, preferences=self.preferences))
        games = catalog.starting_with(catalog.FIRST_TO_LEARN)
        later = [name for name in games[games.index(self.game) + 1 :] if catalog.stages(name)]
        if later and not catalog.find(self.game).levels:  # A path of levels leads up to its own full game.
            first = catalog.stages(later[0])[0]
            return Onward(_("Next stage"), routes.STAGE.address(later[0], first.name, preferences=self.preferences))
        return full_game(self.game, self.preferences)


def full_game(name: str, preferences: Mapping[str, str]) -> Onward:
    """The game that a path of stages leads to. One that has levels is played at its highest, against Your match."""
    game = catalog.find(name)
    if not game.levels:
        return Onward(_("Play {game}", game=game.title), routes.GAME.address(name, preferences=preferences))
    fields = {game.levels.name: str(game.levels.default), "bots": ",".join(map(str, player_levels.first_rivals(game)))}
    return Onward(_("Play the full game"), routes.GAME.address(name, fields=fields, preferences=preferences))


def read_then(route: Route) -> str:
    """The address in a route's `then`, or "" if it has none. Raises BadOption unless it is a page of this app."""
    text = route.fields.get("then", "")
    if not text:
        return ""
    then = read_route(text)
    try:
        routes.find(then)
    except TableError:
        raise BadOption(_("“then” must be an address in Table Twelve, not {text}.", text=quoted(text))) from None
    return str(then)


def read_visit(route: Route) -> Visit:
    arguments = routes.find(route).arguments(route)
    game = arguments["game"].lower()
    for stage in catalog.stages(game):
        if stage.name == arguments["stage"].lower():
            return Visit(game, stage, read_then(route), route.preferences)
    raise routes.no_such_page(route)
