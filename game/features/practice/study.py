"""Adds the sums and the mistakes in a player's latest games to their log of attempts."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from game import catalog
from game.core.errors import TableError
from game.core.practice import Trainer
from game.core.query import join_query
from game.data.games import dailies, history
from game.data.games.saves import Save
from game.data.games.summary import Summary
from game.data.pacing import paced
from game.data.progress.attempts import Attempt
from game.data.store import validation
from game.features.practice.attempt_log import AttemptLog

MOST_GAMES = 20


async def study(log: AttemptLog, trainer: Trainer[object], fetch: Callable[[Sequence[str]], Awaitable[None]]) -> None:
    """Log the games that have ended since the last call. Skip a daily with tries left, to keep it secret."""
    data = log.data
    since = (await log.read()).studied
    games = await history.summaries(data)
    roster = data.roster()
    me = roster.player_key(log.owner, "")
    game_names = {name for name in catalog.GAMES if catalog.trainer_of(name) is trainer}
    unfinished_dailies = dailies.not_over(games, roster)

    def seat_in(game: Summary) -> int | None:
        for number, seat in enumerate(game.seats):
            if not seat.strength and roster.player_key(seat.profile, seat.name) == me:
                return number
        return None

    new_games = (game for game in games if game.ended > since and game.game in game_names and game.complete)
    own = [
        (game, seat) for game in new_games if game.id not in unfinished_dailies and (seat := seat_in(game)) is not None
    ]
    found: list[Attempt] = []
    for game, seat in sorted(own, key=lambda each: each[0].ended)[-MOST_GAMES:]:
        with suppress(TableError):  # An odds table may fail to download.
            if saved := await history.find(data, game.id):
                await fetch(saved.match.game.files_needed(saved.match.state))
                found += await _attempts(log, trainer, saved, seat)
    if found:
        await log.add(found)


async def _attempts(log: AttemptLog, trainer: Trainer[object], saved: Save, seat: int) -> list[Attempt]:
    game = saved.record
    run = f"game-{validation.fingerprint(game.id)}-{seat}"
    return [
        Attempt(
            f"{run}-{number:03}",
            log.owner,
            game.ended,
            game.day,
            log.subject,
            kind,
            join_query(task.fields),
            kind == "played",
            task.difficulty,
            " ".join(task.skills),
            run,
        )
        for number, (kind, task) in enumerate(await paced(trainer.findings(saved.match, seat)))
    ]
