"""The record of one game: its set-up, its moves, and who played it when."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game import catalog
from game.club import reading
from game.club.days import is_day
from game.club.reading import Damaged
from game.table.chance import Stream, fresh_seed
from game.table.errors import TableError
from game.table.match import Match
from game.table.protocol import Setup
from game.table.query import join_query, read_setup, setup_fields, split_query

DAILY_GAMES = ("plink", "twelve")


class Record(NamedTuple):
    id: str  # The deal's name, a hyphen and twelve random characters, so that games of one deal sort together.
    game: str
    setup: str  # A query, seed included.
    profiles: tuple[str, ...]  # For each seat, the profile that it counts for, or "".
    started: int  # Milliseconds since 1970.
    day: str  # The local date on which it began.
    moves: tuple[str, ...] = ()
    ended: int = 0  # 0 while in progress. A daily or a challenge that ended without a result was given up.
    daily: str = ""  # The date whose daily this is.
    challenge: bool = False  # It was opened from a link.
    attempt: int = 1  # Which try at a daily or a link's deal this is.


def fingerprint(text: str) -> str:
    """Sixteen hexadecimal digits that stand for `text`."""
    return f"{Stream(text.encode(errors='replace').hex(), 'fingerprint').number():016x}"


def setup_query(setup: Setup) -> str:
    return join_query(setup_fields(catalog.find(setup.game), setup))


def deal_name(setup: Setup) -> str:
    """The same for everyone who gets these dice or cards, options and opponents, whatever they are called."""
    options = sorted((o.name, setup.options[o.name], o.default) for o in catalog.find(setup.game).options)
    chosen = [(name, value) for name, value, default in options if value != default]
    return fingerprint(reading.spell([setup.game, setup.seed, [seat.level for seat in setup.seats], chosen]))


def query_slot(game: str, fields: Mapping[str, str]) -> str:
    """The slot of the game that a route's query starts."""
    return f"{game}-{fingerprint(reading.spell(sorted(fields.items())))}"


def daily_name(day: str, game: str) -> str:
    return f"daily-{day}-{game}"


def new_record(setup: Setup, now: int, today: str, *, daily: str = "") -> Record:
    deal = daily_name(daily, setup.game) if daily else deal_name(setup)
    profiles = tuple(seat.profile for seat in setup.seats)
    return Record(f"{deal}-{fresh_seed()}", setup.game, setup_query(setup), profiles, now, today, daily=daily)


def replay(record: Record) -> Match[Any]:
    """The match that a record describes, checked move by move."""
    try:
        game, fields = catalog.find(record.game), split_query(record.setup)
        if "seed" not in fields:
            raise Damaged("Its set-up has no seed.")
        setup = read_setup(game, fields)
        if len(record.profiles) != len(setup.seats):
            raise Damaged(f"It lists {len(record.profiles)} profiles for {len(setup.seats)} seats.")
        if record.daily and (len(setup.seats) > 1 or setup.seats[0].is_bot):
            raise Damaged("A daily is for one person.")
        seats = tuple(seat._replace(profile=p) for seat, p in zip(setup.seats, record.profiles, strict=True))
        match = Match(game, setup._replace(seats=seats), record.moves)
    except TableError as error:
        raise Damaged(str(error)) from None
    if record.ended and match.result is None and not (record.daily or record.challenge):
        raise Damaged("It is marked as finished, but its moves stop short of a result.")
    return match


def to_json(record: Record) -> dict[str, Any]:
    """The record as an object. Fields at their defaults are left out."""
    data = {name: value for name, value in record._asdict().items() if value != Record._field_defaults.get(name)}
    if record.moves:
        data["moves"] = " ".join(record.moves)
    return {"version": reading.VERSION, **data, "profiles": list(record.profiles)}


def from_json(value: object) -> Record:
    """The record that an object spells. Only its shape is checked: `replay` checks the rest."""
    data = reading.versioned(value)
    record = Record(
        reading.tag(data, "id"),
        reading.tag(data, "game"),
        reading.field(data, "setup", str),
        tuple(reading.field(data, "profiles", list)),
        reading.number(data, "started"),
        reading.field(data, "day", str),
        tuple(reading.field(data, "moves", str, "").split()),
        reading.number(data, "ended", 0),
        reading.field(data, "daily", str, ""),
        reading.field(data, "challenge", bool, False),
        reading.number(data, "attempt", 1, least=1),
    )
    if not all(profile == "" or reading.is_tag(profile) for profile in record.profiles):
        raise Damaged("Its “profiles” should list a profile's id, or empty text, for each seat.")
    if not is_day(record.day) or (record.daily and not is_day(record.daily)):
        raise Damaged("Its dates should be written YYYY-MM-DD.")
    if record.game not in (DAILY_GAMES if record.daily else catalog.GAMES):
        raise Damaged(f"There is no {'daily' if record.daily else 'game'} called “{record.game}”.")
    if not record.id.startswith(daily_name(record.daily, record.game) if record.daily else ""):
        raise Damaged("Its “id” doesn't name its daily.")
    return record


def dumps(record: Record) -> str:
    return reading.spell(to_json(record))


def loads(text: str) -> Record:
    return from_json(reading.parse(text))
