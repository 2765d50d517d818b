"""The offer of a level's one-hand introduction, to someone who meets that level for the first time."""

from collections.abc import Sequence
from typing import NamedTuple

from game import catalog, routes
from game.core.address import Route
from game.core.messages import _
from game.core.protocol import Game
from game.data.device_data import DeviceData
from game.data.progress import player_levels, race_stats, stages
from game.play.active_game import SavedGame


class Introduction(NamedTuple):
    game: str
    level: int
    players: Sequence[str]  # The ids of those to whom it is offered.
    is_newcomer: bool  # They know no level of the game, so they are also offered Learn from its first stage.
    back: Route  # Where the introduction leads afterwards,
    game_id: str = ""  # and which game is meant there.

    @property
    def question(self) -> str:
        if self.is_newcomer:
            return _("New to this game?")
        if self.level == max(chapter.level for chapter in catalog.chapters(self.game)):
            return _("New to the full game?")
        title = next(chapter.title for chapter in catalog.chapters(self.game) if chapter.level == self.level)
        return _("New to “{level}”?", level=_(title))

    @property
    def address(self) -> str:
        return address_of(self.game, self.level, self.back, self.game_id)

    @property
    def first_stage(self) -> str:
        return routes.FIRST_STAGE.address(self.game, preferences=self.back.preferences)

    def note_answered(self, data: DeviceData) -> None:
        """It has been taken or declined, so it is not offered again."""
        for player in self.players:
            stages.note_met(data, self.game, self.level, player)


def address_of(game: str, level: int, back: Route, game_id: str = "", *, stage: str = "") -> str:
    """One puzzle that introduces a level and then leads `back`. A game without levels gives its first stage's.

    With `stage`, the puzzle comes from the stage of that name instead.
    """
    fields = {"then": str(back), **({"game": game_id} if game_id else {})}
    if stage := stage or catalog.introduction(game, level):
        return routes.STAGE.address(game, stage, fields=fields, preferences=back.preferences)
    return routes.FIRST_STAGE.address(game, fields=fields, preferences=back.preferences)


async def for_level(
    data: DeviceData, game: Game[object], level: int, back: Route, players: Sequence[str] = ()
) -> Introduction | None:
    """None if all the `players` have played the level, learnt it or answered its offer. By default, the player now."""
    unmet = [player for player in players or [data.roster().me] if not stages.has_met(data, game.name, level, player)]
    if not (unmet and catalog.introduction(game.name, level)):
        return None
    races = await race_stats.of_everyone(data, game)
    new = [player for player in unmet if all(race.level != level for race in races.get(player, ()))]
    if not new:
        return None
    is_newcomer = any(not (races.get(player) or stages.highest_level(data, game.name, player)) for player in new)
    return Introduction(game.name, level, new, is_newcomer, back)


async def for_game(active: SavedGame) -> Introduction | None:
    """The offer for the people in a game that has yet to begin. Guests count as the player now."""
    match = active.match
    people = [seat for seat in match.setup.seats if not seat.is_bot]
    if active.resumed or not people:
        return None
    roster = active.data.roster()
    players = [roster.player_key(seat.profile, "") for seat in people if seat.profile]
    level = player_levels.level_of(match.game, match.setup)
    offer = await for_level(active.data, match.game, level, active.route, players)
    return offer and offer._replace(game_id=active.id)
