"""The record of one game: its set-up, its moves, and who played it when."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game import catalog
from game.core.chance import fresh_seed
from game.core.errors import TableError, quoted
from game.core.match import Match
from game.core.messages import _
from game.core.protocol import Game, Setup
from game.core.query import handicap_fields, join_query, read_setup, setup_fields, split_query, unstarted_setup
from game.data.days import FIRST_DAY, is_day, number_of
from game.data.store import validation
from game.data.store.validation import Damaged, fingerprint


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
    late: bool = False  # A daily that was finished on a later day than it began, too late for a streak.
    away: tuple[int, ...] = ()  # The seats that were played on another device. All other people played here.

    @property
    def deal(self) -> str:
        return self.id.rpartition("-")[0]

    @property
    def counts_tries(self) -> bool:
        return bool(self.daily) or self.challenge


def setup_query(setup: Setup) -> str:
    return join_query(setup_fields(catalog.find(setup.game), setup))


def deal_name(setup: Setup) -> str:
    """An id for a deal. It depends on the seed, options and opponents, but not on the players' names."""
    options = sorted((o.name, setup.options[o.name], o.default) for o in catalog.find(setup.game).options)
    chosen = [(name, value) for name, value, default in options if value != default]
    handicaps = handicap_fields(catalog.find(setup.game), setup.seats).items()
    strengths = [seat.strength for seat in setup.seats]
    return fingerprint(validation.serialize([setup.game, setup.seed, strengths, [*chosen, *handicaps]]))


def query_slot(game: str, fields: Mapping[str, str]) -> str:
    """The slot of the game that a route's query starts."""
    return f"{game}-{fingerprint(validation.serialize(sorted(fields.items())))}"


def turns_slot(game: str, game_id: str) -> str:
    """The slot of a game that is played by link."""
    return f"{game}-turns-{fingerprint(game_id)}"


def daily_name(day: str, game: str) -> str:
    return f"daily-{day}-{game}"


def daily_title(game: str, day: str) -> str:
    return _("{daily} #{number}", daily=catalog.find(game).daily_title, number=number_of(day))


def new_record(setup: Setup, now: int, today: str, *, daily: str = "") -> Record:
    deal = daily_name(daily, setup.game) if daily else deal_name(setup)
    profiles = tuple(seat.profile for seat in setup.seats)
    return Record(f"{deal}-{fresh_seed()}", setup.game, setup_query(setup), profiles, now, today, daily=daily)


def setup_of(record: Record) -> Setup:
    """A record's set-up, with its profiles in their seats."""
    return _setup(record, read_setup)


def _setup(record: Record, read: Callable[[Game[object], Mapping[str, str]], Setup]) -> Setup:
    fields = split_query(record.setup)
    if "seed" not in fields:
        raise Damaged(_("Its set-up has no seed."))
    try:
        setup = read(catalog.find(record.game), fields)
    except TableError as error:
        raise Damaged(str(error)) from None
    if len(record.profiles) != len(setup.seats):
        listed = len(record.profiles)
        seats = len(setup.seats)
        raise Damaged(_("It lists {listed} players for {seats} seats.", listed=listed, seats=seats))
    if record.daily and (len(setup.seats) > 1 or setup.seats[0].is_bot):
        raise Damaged(_("A daily is for one person."))
    if not any(record.profiles):
        return setup
    seats_taken = zip(setup.seats, record.profiles, strict=True)
    return setup._replace(seats=tuple(seat._replace(profile=profile) for seat, profile in seats_taken))


def replay(record: Record) -> Match[object]:
    """The match that a record describes, checked move by move."""
    try:
        match = Match(catalog.find(record.game), _setup(record, unstarted_setup), record.moves)
    except TableError as error:
        raise Damaged(str(error)) from None
    if record.ended and match.game.may_act(match.state) and not record.counts_tries:
        raise Damaged(_("It is marked as finished, but its moves stop short of a result."))
    return match


def to_json(record: Record) -> dict[str, Any]:
    """The record as an object. Fields at their defaults are left out."""
    data = {name: value for name, value in record._asdict().items() if value != Record._field_defaults.get(name)}
    if record.moves:
        data["moves"] = " ".join(record.moves)
    return {"version": validation.VERSION, **data, "profiles": list(record.profiles)}


def from_json(value: object) -> Record:
    """The record in a JSON object. Only its shape is checked: `replay` checks the rest."""
    data = validation.versioned(value)
    record = Record(
        validation.tag(data, "id"),
        validation.tag(data, "game"),
        validation.field(data, "setup", str),
        tuple(validation.field(data, "profiles", list)),
        validation.number(data, "started"),
        validation.field(data, "day", str),
        tuple(validation.field(data, "moves", str, "").split()),
        validation.number(data, "ended", 0),
        validation.field(data, "daily", str, ""),
        validation.field(data, "challenge", bool, False),
        validation.number(data, "attempt", 1, least=1),
        validation.field(data, "late", bool, False),
        tuple(validation.field(data, "away", list, [])),
    )
    if not all(type(seat) is int and 0 <= seat < len(record.profiles) for seat in record.away):
        raise Damaged(_("Its “{name}” can’t be {value}.", name="away", value=quoted(str(record.away))))
    if not all(profile == "" or validation.is_tag(profile) for profile in record.profiles):
        raise Damaged(_("Its “profiles” should list a player's id, or empty text, for each seat."))
    if not is_day(record.day) or (record.daily and not (is_day(record.daily) and record.daily >= FIRST_DAY)):
        raise Damaged(_("Its dates should be written YYYY-MM-DD."))
    if record.game not in catalog.GAMES:
        raise Damaged(_("There is no game called {name}.", name=quoted(record.game)))
    if record.daily and not catalog.find(record.game).daily_tries:
        raise Damaged(_("There is no daily called {name}.", name=quoted(record.game)))
    if not record.id.startswith(daily_name(record.daily, record.game) if record.daily else ""):
        raise Damaged(_("Its “id” doesn't name its daily."))
    return record
