"""One player's finished games of one kind, from which a result takes their best score and their records."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from game.data.device_data import DeviceData
from game.data.games import history, summary
from game.data.games.summary import Summary
from game.data.pacing import paced


class Terms(NamedTuple):
    """Two scores are compared only if they were made on the same terms."""

    size: int
    level: int
    scoring: str
    own_dice: bool
    hinted: bool
    handicap: bool


class PastGame(NamedTuple):
    ended: int
    terms: Terms
    score: int
    won: bool
    lost: bool  # Someone else won, and this player did not.
    strengths: tuple[int, ...]  # Of each other seat. 0 is a person.
    people: tuple[str, ...]  # The other people, by `Roster.player_key`.


class Tally(NamedTuple):
    played: int
    won: int
    lost: int
    in_a_row: int  # Wins since the last game that was not won.


# By game and then by the summary's text, so it is never stale.
_parsed: dict[str, dict[str, Summary | None]] = {}


def as_played_by(game: Summary, player: str, player_key: Callable[[str, str], str]) -> PastGame | None:
    """A game from one player's side. None if they had no seat in it."""
    keys = ["" if seat.strength else player_key(seat.profile, seat.name) for seat in game.seats]
    if player not in keys:
        return None
    others = list(game.seats)
    own = others.pop(keys.index(player))
    keys.remove(player)
    return PastGame(
        game.ended,
        Terms(game.size, game.level, game.scoring, game.own_dice, own.hints > 0, game.handicap),
        own.score,
        own.won,
        not own.won and any(seat.won for seat in others),
        tuple(seat.strength for seat in others),
        tuple(filter(None, keys)),
    )


async def before(data: DeviceData, latest: Summary, player: str) -> list[PastGame]:
    """The player's games before `latest`, oldest first. Dailies and second tries at a deal are left out."""
    return await of(data, latest.game, player, lambda game: game.id != latest.id and game.ended <= latest.ended)


async def of(
    data: DeviceData, game_name: str, player: str, wanted: Callable[[Summary], bool] = lambda _game: True
) -> list[PastGame]:
    """The player's first tries at a game, oldest first."""
    parsed = _parsed.get(game_name, {})
    kept = {}
    name = f'"{game_name}"'
    player_key = cache(data.roster().player_key)

    def read(text: str) -> PastGame | None:
        if name not in text:
            return None
        game = kept[text] = parsed.get(text) or summary.loads(text)
        if not game or game.game != game_name or not wanted(game):
            return None
        return as_played_by(game, player, player_key) if is_first_try(game) else None

    games = await paced(map(read, (await history.summary_texts(data)).values()))
    _parsed[game_name] = kept
    return sorted(filter(None, games), key=attrgetter("ended"))


def is_first_try(game: Summary) -> bool:
    """Whether it was played to the end, on a deal that was neither picked nor seen before."""
    return game.complete and not game.daily and game.attempt == 1


def tally(games: Sequence[PastGame]) -> Tally:
    """`games` are oldest first."""
    wins = [game.won for game in games]
    return Tally(len(games), sum(wins), sum(game.lost for game in games), sum(takewhile(bool, reversed(wins))))
