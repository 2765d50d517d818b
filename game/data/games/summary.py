"""What statistics need to know of a finished game. A summary can always be rebuilt from its record."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from game import catalog
from game.core.match import Match
from game.core.seats import STRENGTHS
from game.data.days import is_day
from game.data.games.record import Record
from game.data.store import validation

S = TypeVar("S")

NOT_KNOWN = -1.0


class SeatSummary(NamedTuple):
    name: str
    profile: str
    strength: int
    colour: int
    score: int
    won: bool
    hints: int
    pace: float  # Mean seconds a hand.
    accuracy: float
    worth: float | None = None  # Mean net points a hand. Not every summary of a race has it.
    points: float | None = None  # The same before discards are counted.


class Summary(NamedTuple):
    id: str
    game: str
    size: int  # Holes on the board, or seats in a race.
    started: int
    ended: int
    day: str
    daily: str
    attempt: int
    own_dice: bool
    complete: bool  # It has a result: it was not given up.
    judged: bool  # The accuracies have been worked out.
    clock: int  # How long the race took, in milliseconds.
    totals: list[int]  # How often two dice made 2 to 12.
    faces: list[int]  # How often a die showed 1 to 6.
    seats: list[SeatSummary]
    late: bool = False
    level: int = 0  # As in `Facts`.
    handicap: bool = False
    away: Sequence[int] = ()  # As in `Record`.
    scoring: str = ""  # As in `Facts`.

    @property
    def deal(self) -> str:
        return self.id.rpartition("-")[0]

    @property
    def in_time(self) -> bool:
        """Whether a daily was played to the end on its own day. Not every record notes `late`, but all have times."""
        return self.complete and self.day == self.daily and not self.late and self.ended - self.started < _A_DAY


_SHAPE = (str, str, int, int, int, str, str, int, bool, bool, bool, int, list, list, list)
_SHAPES = {(*_SHAPE, *(bool, int, bool, list, str)[:more]) for more in (0, 1, 3, 4, 5)}
_SEAT_SHAPE = (str, str, int, int, int, bool, int, float, float)
_SEAT_SHAPES = {_SEAT_SHAPE, (*_SEAT_SHAPE, float), (*_SEAT_SHAPE, float, float)}
_SUMS = {f"{first}{second}": first + second for first in range(1, 7) for second in range(1, 7)}
_A_DAY = 86_400_000
_HUGE = 10**12  # No score, count or time comes near this.


def summarise(record: Record, match: Match[S]) -> Summary:
    """A game's summary without its accuracies, which need a solver: see `judged`."""
    result = match.result
    facts = match.facts
    seats = [
        SeatSummary(
            name=seat.name,
            profile=seat.profile,
            strength=seat.strength,
            colour=seat.colour,
            score=result.scores[number] if result else 0,
            won=bool(result and number in result.winners),
            hints=result.hints[number] if result else 0,
            pace=facts.paces.get(number, NOT_KNOWN),
            accuracy=NOT_KNOWN,
            worth=facts.worths.get(number),
            points=facts.points.get(number),
        )
        for number, seat in enumerate(match.setup.seats)
    ]
    sums = list(map(_SUMS.get, facts.rolls))
    shown = "".join(facts.rolls)
    return Summary(
        id=record.id,
        game=record.game,
        size=facts.size,
        started=record.started,
        ended=record.ended,
        day=record.day,
        daily=record.daily,
        attempt=record.attempt,
        own_dice=facts.own_dice,
        complete=result is not None,
        judged=result is None,
        clock=facts.clock,
        totals=[sums.count(total) for total in range(2, 13)] if shown else [],
        faces=[shown.count(face) for face in "123456"] if shown else [],
        seats=seats,
        late=record.late,
        level=facts.level,
        handicap=any(seat.has_handicap for seat in match.setup.seats),
        away=list(record.away) or (),
        scoring=facts.scoring,
    )


def judged(summary: Summary, match: Match[S]) -> Summary:
    """The summary with each person's accuracy. Fetch the game's `files_needed` first."""
    seats = [
        seat if seat.strength or figure is None else seat._replace(accuracy=round(float(figure), 2))
        for seat, figure in zip(summary.seats, match.game.accuracies(match.setup, match.actions), strict=True)
    ]
    return summary._replace(judged=True, seats=seats)


def dumps(summary: Summary) -> str:
    """The summary as a JSON list. The last fields are left out if they have their defaults."""
    *fields, seats, late, level, handicap, away, scoring = summary
    rows = [seat[:-2] if seat.worth is None else seat[:-1] if seat.points is None else seat for seat in seats]
    rest: list[object] = [late, level, handicap] if level or handicap else [late] if late else []
    if scoring:
        rest = [late, level, handicap, away, scoring]
    elif away:
        rest = [late, level, handicap, away]
    return validation.serialize([validation.VERSION, *fields, rows, *rest])


def loads(text: str) -> Summary | None:
    """Parse a summary, or return None if it must be rebuilt. Keep this fast: ten thousand are read at once."""
    try:
        row: Any = validation.parse(text)
        version, *fields = row
        if version != validation.VERSION or tuple(map(type, fields)) not in _SHAPES:
            return None
        found = Summary(*fields)
        if not (found.seats and _SEAT_SHAPES.issuperset(tuple(map(type, seat)) for seat in found.seats)):
            return None
        found.seats[:] = [SeatSummary(*seat) for seat in found.seats]
        if found.away == []:
            found = found._replace(away=())
        return found if _is_valid(found) else None
    except (ValueError, TypeError):
        return None


def _is_valid(found: Summary) -> bool:
    """Whether its values are all in range, so that every page can show it."""
    counts = [found.size, found.attempt, found.clock, *found.totals, *found.faces, *found.away]
    return (
        found.game in catalog.GAMES
        and is_day(found.day)
        and (not found.daily or (is_day(found.daily) and catalog.find(found.game).daily_tries > 0))
        and (not found.level or _has_level(found.game, found.level))
        and (len(found.totals), len(found.faces)) in ((0, 0), (11, 6))
        and type(sum(counts)) is int
        and 0 <= min(counts) <= max(counts) < _HUGE
        and all(
            0 <= seat.strength < len(STRENGTHS)
            and abs(seat.score) < _HUGE
            and abs(seat.pace) + abs(seat.accuracy) + abs(seat.worth or 0) + abs(seat.points or 0) < _HUGE
            for seat in found.seats
        )
    )


def _has_level(game: str, level: int) -> bool:
    levels = catalog.find(game).levels
    return levels is not None and level in levels.numbers
