"""How each person has done in their races, read from the summaries of finished games."""

from collections.abc import Iterable, Mapping

from game.club import history, summary
from game.club.club import Club
from game.club.database import SUMMARIES
from game.club.profiles import Roster
from game.club.summary import SeatSummary, Summary
from game.table.protocol import Game, Outing, Past, Setup


async def of_everyone(club: Club, game: Game[object]) -> dict[str, list[Outing]]:
    """By `Roster.player_key`, the latest first. Other games' summaries are passed over without being parsed."""
    texts = (await history.read(club, SUMMARIES)).values()
    found = [summary.loads(text) for text in texts if f'"{game.name}"' in text]
    for key in history.waiting(club):
        if unfiled := await history.find(club, key):
            found.append(summary.summarise(unfiled.record, unfiled.match))
    return gathered(game, {each.id: each for each in found if each}.values(), club.roster())


def gathered(game: Game[object], summaries: Iterable[Summary], roster: Roster) -> dict[str, list[Outing]]:
    """A second try at a deal says little of anyone's form, so it is left out."""
    hardest = int(game.levels.default) if game.levels else 0
    pasts: dict[str, list[Outing]] = {}
    for each in sorted(summaries, key=lambda each: each.ended, reverse=True):
        counts = each.game == game.name and each.complete and each.attempt == 1
        for seat in each.seats if counts else ():
            if not seat.level and seat.pace >= 0:
                outing = Outing(each.level or hardest, seat.pace, _worth(each, seat), seat.hints > 0)
                pasts.setdefault(roster.player_key(seat.profile, seat.name), []).append(outing)
    return pasts


def _worth(game: Summary, seat: SeatSummary) -> float:
    """Where a summary doesn't say, the hands played are estimated from the clock."""
    if seat.worth is not None:
        return seat.worth
    races = 2 if game.size == 4 else 1
    return seat.score / min(10, max(1, int(game.clock / races / 1000 / max(seat.pace, 0.1) + 0.1)))


def by_seat(setup: Setup, roster: Roster, pasts: Mapping[str, Past]) -> dict[int, Past]:
    people = ((number, seat) for number, seat in enumerate(setup.seats) if not seat.is_bot)
    return {number: pasts.get(roster.player_key(seat.profile, seat.name), ()) for number, seat in people}
