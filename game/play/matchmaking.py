"""Suiting a game to its players: their own level and rivals, and the strength of Your match."""

from collections.abc import Mapping

from game import catalog
from game.core.learn import Stage
from game.core.protocol import Game, Setup
from game.core.seats import YOUR_MATCH
from game.data.device_data import DeviceData
from game.data.players import remembered, seating
from game.data.progress import player_levels, race_stats, stages


def _last_alone(data: DeviceData, game: Game[object]) -> Setup | None:
    """The remembered set-up, if it would seat the current player and no other person."""
    last = remembered.recall(data, game, {})
    roster = data.roster()
    setup = seating.for_current_player(last.setup, roster, last.profiles)
    return setup if setup.lone and roster.player_key(setup.lone.profile, setup.lone.name) == roster.me else None


async def is_new(data: DeviceData, game: Game[object]) -> bool:
    """Whether one tap would start a game for someone whose level is not known."""
    return _last_alone(data, game) is not None and await player_levels.current_level(data, game) is None


async def with_own_choices(data: DeviceData, game: Game[object], asked: Mapping[str, str]) -> dict[str, str]:
    """The route's fields, with the current player's own level and opponents filled in where it gives none.

    The player's own choices take priority over the last ones used on this device.
    """
    last = _last_alone(data, game)
    if not (last and game.levels):
        return dict(asked)
    own = player_levels.noted(data, game)
    level = await player_levels.current_level(data, game)
    fields = {game.levels.name: str(level or game.levels.default)}
    last_seats = [seat.strength for seat in last.seats]
    seats = last_seats
    if own:
        seats = [seat.strength for seat in own.seats]
    elif level is None or (
        not remembered.is_remembered(data, game.name) and await race_stats.has_raced_your_match(data, game)
    ):
        seats = player_levels.first_rivals(game)
    if seats != last_seats and not asked.keys() & {"players", "bots", *game.seating_options}:
        fields |= {"players": str(len(seats)), "bots": ",".join(map(str, seats))}
    return fields | dict(asked)


def note_choices(data: DeviceData, game: Game[object], setup: Setup) -> None:
    """If one person is playing, store the level and opponents as that player's own choices."""
    if setup.lone:
        player = data.roster().player_key(setup.lone.profile, setup.lone.name)
        player_levels.note(
            data, game, player, player_levels.level_of(game, setup), [seat.strength for seat in setup.seats]
        )


async def note_level(data: DeviceData, game: Game[object], level: int) -> None:
    """Store a new level for the current player, keeping their opponents."""
    last = remembered.recall(data, game, await with_own_choices(data, game, {})).setup
    seats = [seat.strength for seat in last.seats] if last.lone else player_levels.first_rivals(game)
    player_levels.note(data, game, data.roster().me, level, seats)


async def note_learnt(data: DeviceData, game: Game[object], stage: Stage, player: str) -> None:
    """Call when a stage is finished. If it is of the highest level that the player has learnt, Play now gives that."""
    level = next(chapter.level for chapter in catalog.chapters(game.name) if stage in chapter.stages)
    if player == data.roster().me and level == stages.highest_level(data, game.name):
        await note_level(data, game, level)


async def fitted(data: DeviceData, setup: Setup) -> Setup:
    """The set-up with a strength chosen for the computer player "Your match", if it has a seat."""
    game = catalog.find(setup.game)
    if all(seat.strength != YOUR_MATCH for seat in setup.seats):
        return setup
    histories = race_stats.by_seat(setup, data.roster(), await race_stats.of_everyone(data, game))
    return game.matchmaker().fitted(setup, histories)


async def refitted(data: DeviceData, setup: Setup, asked: Mapping[str, str]) -> Setup:
    """Choose the strength of "Your match" again for a rematch, unless the route `asked` for one."""
    unsettled = {o.name: o.default for o in catalog.find(setup.game).strengths if o.name not in asked}
    return await fitted(data, setup._replace(options={**setup.options, **unsettled}))
