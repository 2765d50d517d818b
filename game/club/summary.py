"""What statistics need to know of a finished game. A summary can always be rebuilt from its record."""

from typing import Any, NamedTuple

from game.club import reading
from game.club.record import Record
from game.table.match import Match

NOT_KNOWN = -1.0


class SeatSummary(NamedTuple):
    name: str
    profile: str
    level: int
    colour: int
    score: int
    won: bool
    hints: int
    pace: float  # Mean seconds a hand.
    accuracy: float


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

    @property
    def deal(self) -> str:
        return self.id.rpartition("-")[0]


_SHAPE = (str, str, int, int, int, str, str, int, bool, bool, bool, int, list, list, list)
_SEAT_SHAPE = (str, str, int, int, int, bool, int, float, float)


def summarise(record: Record, match: Match[Any]) -> Summary:
    """Everything but the accuracies, which take a solver: see `judged`."""
    result, setup, cards = match.result, match.setup, record.game == "twelve"
    paces = _paces(match) if cards else {}
    seats = [
        SeatSummary(
            name=seat.name,
            profile=seat.profile,
            level=seat.level,
            colour=seat.colour,
            score=result.scores[number] if result else 0,
            won=bool(result and number in result.winners),
            hints=result.hints[number] if result else 0,
            pace=paces.get(number, NOT_KNOWN),
            accuracy=NOT_KNOWN,
        )
        for number, seat in enumerate(setup.seats)
    ]
    rolls = [] if cards else _rolls(match.actions)
    sums, shown = [int(roll[0]) + int(roll[1]) for roll in rolls if len(roll) == 2], "".join(rolls)
    return Summary(
        id=record.id,
        game=record.game,
        size=len(seats) if cards else int(setup.options["holes"]),
        started=record.started,
        ended=record.ended,
        day=record.day,
        daily=record.daily,
        attempt=record.attempt,
        own_dice=setup.options.get("dice") == "own",
        complete=result is not None,
        judged=result is None,
        clock=sum(race.clock for race in match.state.races) if cards else 0,
        totals=[sums.count(total) for total in range(2, 13)] if rolls else [],
        faces=[shown.count(face) for face in "123456"] if rolls else [],
        seats=seats,
    )


def _rolls(actions: list[str]) -> list[str]:
    """The faces of each roll, less the typed rolls that were taken back."""
    kept: list[str] = []
    for action in actions:
        if action == "u":
            kept.pop()
        elif action != "h":
            kept.append(action)
    return [action[1:] for action in kept if action[0] == "r"]


def _paces(match: Match[Any]) -> dict[int, float]:
    return {
        player.seat: round(sum(hand.ended - hand.dealt for hand in player.done) / len(player.done) / 1000, 2)
        for player in match.state.players
        if player.done
    }


def judged(summary: Summary, match: Match[Any]) -> Summary:
    """The summary with each person's accuracy. A Duel needs its table."""
    from game.dozen import review as dice
    from game.twelve import review as cards

    def accuracy(number: int) -> float:
        figure = cards.accuracy(match, number) if summary.game == "twelve" else dice.accuracy(match, number)
        return NOT_KNOWN if figure is None else round(float(figure), 2)

    seats = [seat if seat.level else seat._replace(accuracy=accuracy(n)) for n, seat in enumerate(summary.seats)]
    return summary._replace(judged=True, seats=seats)


def dumps(summary: Summary) -> str:
    return reading.spell([reading.VERSION, *summary])


def loads(text: str) -> Summary | None:
    """None if it must be rebuilt. Ten thousand are read at once, so this checks types and little else."""
    try:
        row: Any = reading.parse(text)
        if row[0] != reading.VERSION or tuple(map(type, row[1:])) != _SHAPE:
            return None
        totals, faces, seats = row[-3:]
        if (len(totals), len(faces)) not in ((0, 0), (11, 6)) or type(sum(totals, sum(faces))) is not int:
            return None
        if {tuple(map(type, seat)) for seat in seats} != {_SEAT_SHAPE}:
            return None
        return Summary._make([*row[1:-1], list(map(SeatSummary._make, seats))])
    except (reading.Damaged, TypeError, LookupError):
        return None
