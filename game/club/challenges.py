"""Which game counts when a link's deal has been played more than once."""

from collections.abc import Iterable
from typing import Any

from game.club.profiles import Roster
from game.club.summary import Summary
from game.table.match import Match


def attempts(summaries: Iterable[Summary], roster: Roster) -> list[Summary]:
    """The current player's games among those of one deal, the first first. A game of several people is everyone's."""

    def is_mine(summary: Summary) -> bool:
        people = [seat for seat in summary.seats if not seat.level]
        if len(people) != 1 or not roster.profiles:  # A lone player is the same person under any name.
            return True
        return roster.player_key(people[0].profile, people[0].name, summary.started) == roster.me

    return sorted(filter(is_mine, summaries), key=lambda summary: (summary.started, summary.id))


def merit(match: Match[Any]) -> tuple[int, ...] | None:
    """What ranks one person's game against another's on the same deal: higher is better. None for several people.

    A win beats a loss. Then the lead over the best opponent counts (alone, the score), then speed in a timed race.
    """
    people = [number for number, seat in enumerate(match.setup.seats) if not seat.is_bot]
    result = match.result
    if len(people) != 1 or result is None:
        return None
    (me,) = people
    side = (me, me ^ 1) if match.setup.options.get("teams") else (me,)
    others = [score for seat, score in enumerate(result.scores) if seat not in side]
    against = sum(others) if len(side) > 1 else max(others, default=0)
    time = sum(race.clock for race in match.state.races) // 1000 if match.setup.options.get("timed") else 0
    return me in result.winners, sum(result.scores[seat] for seat in side) - against, -time
