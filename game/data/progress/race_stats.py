"""How each person has done in their races, read from the summaries of finished games."""

from collections.abc import Iterable, Mapping
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from game.core.protocol import Game, RaceHistory, RaceStats, Setup
from game.core.seats import YOUR_MATCH
from game.data.device_data import DeviceData
from game.data.games import history, summary
from game.data.games.summary import SeatSummary, Summary
from game.data.pacing import paced
from game.data.players.profiles import Roster


class Race(NamedTuple):
    """The stats of the people in one summary."""

    id: str
    ended: int
    people: list[tuple[str, str, RaceStats]]  # Each with their profile and name.
    against_your_match: bool


# A cache by game and then by the summary's text, so it is never stale.
_parsed: dict[str, dict[str, Race | None]] = {}


async def of_everyone(data: DeviceData, game: Game[object]) -> dict[str, list[RaceStats]]:
    """Everyone's races, latest first, by `Roster.player_key`."""
    return by_player(await _races(data, game), data.roster())


async def has_raced_your_match(data: DeviceData, game: Game[object]) -> bool:
    """Whether the current player has finished a race against the computer player "Your match"."""
    races = [race for race in await _races(data, game) if race.against_your_match]
    return data.roster().me in by_player(races, data.roster())


async def _races(data: DeviceData, game: Game[object]) -> Iterable[Race]:
    """Each of this game's summaries is parsed only once."""
    parsed = _parsed.setdefault(game.name, {})
    name = f'"{game.name}"'

    def race_in(text: str) -> Race | None:
        if text not in parsed:
            found = summary.loads(text)
            parsed[text] = found and race_of(game, found)
        return parsed[text]

    texts = [text for text in (await history.summary_texts(data)).values() if name in text]
    races = await paced(map(race_in, texts))
    _parsed[game.name] = dict(zip(texts, races, strict=True))
    return {race.id: race for race in races if race}.values()


def race_of(game: Game[object], found: Summary) -> Race:
    """The stats in one summary. A second try at a deal says little about a player's ability, so it is left out."""
    level = found.level or (int(game.levels.default) if game.levels else 0)
    counts = found.game == game.name and found.complete and found.attempt == 1
    people = [
        (
            seat.profile,
            seat.name,
            RaceStats(level, seat.pace if seat.pace >= 0 else None, _worth(found, seat), seat.points),
        )
        for seat in found.seats
        if counts and not seat.strength and (seat.pace >= 0 or seat.worth is not None)
    ]
    return Race(found.id, found.ended, people, any(seat.strength == YOUR_MATCH for seat in found.seats))


def by_player(races: Iterable[Race], roster: Roster) -> dict[str, list[RaceStats]]:
    """Each person's stats in these races, latest first, by `Roster.player_key`."""
    histories: dict[str, list[RaceStats]] = {}
    player_key = cache(roster.player_key)
    for race in sorted(races, key=attrgetter("ended"), reverse=True):
        for profile, name, race_stats in race.people:
            histories.setdefault(player_key(profile, name), []).append(race_stats)
    return histories


def _worth(game: Summary, seat: SeatSummary) -> float:
    """Mean net points for a hand. If the summary lacks it, the number of hands is estimated from the clock."""
    if seat.worth is not None:
        return seat.worth
    races = 2 if game.size == 4 else 1
    return seat.score / min(10, max(1, int(game.clock / races / 1000 / max(seat.pace, 0.1) + 0.1)))


def by_seat(setup: Setup, roster: Roster, histories: Mapping[str, RaceHistory]) -> dict[int, RaceHistory]:
    people = ((number, seat) for number, seat in enumerate(setup.seats) if not seat.is_bot)
    return {number: histories.get(roster.player_key(seat.profile, seat.name), ()) for number, seat in people}
