"""Reads and writes a set-up as a query. Routes, links and saves all use this format."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from game.core.chance import fresh_seed, read_seed
from game.core.errors import BadOption, quoted
from game.core.messages import _, ngettext
from game.core.options import Option, Value, serialize, whole_number
from game.core.protocol import Game, Setup
from game.core.seats import COLOUR_COUNT, YOUR_MATCH, Seat, named, strength_name

S = TypeVar("S")

_COLOURS = Option("colours", 0, numbers=range(COLOUR_COUNT))
_CALCULATOR = Option("calculator", False)
_SEAT_FIELDS = ("players", "bots", "colours", "calculator")
_HEX = frozenset(b"0123456789abcdefABCDEF")


def unescape(text: str) -> str:
    """Undo percent-encoding. (`urllib.parse` would add to every start-up.)"""
    if text.isascii() and "%" not in text:
        return text
    first, *rest = text.encode(errors="replace").split(b"%")
    pieces = [
        bytes([int(piece[:2], 16)]) + piece[2:] if len(piece) > 1 and _HEX.issuperset(piece[:2]) else b"%" + piece
        for piece in rest
    ]
    return (first + b"".join(pieces)).decode(errors="replace")


def escape(text: str) -> str:
    return "".join(
        char if char.isascii() and (char.isalnum() or char in "-_,") else "".join(f"%{b:02X}" for b in char.encode())
        for char in text
    )


def split_query(query: str) -> dict[str, str]:
    """The fields of ``a=1&b=2``. Names are in lower case, and the last of a repeated name counts."""
    pairs = (field.replace("+", " ").partition("=") for field in query.split("&") if field)
    return {unescape(name).strip().lower(): unescape(value) for name, _equals, value in pairs}


def join_query(fields: Mapping[str, str]) -> str:
    """A comma at the very end is encoded, or it would be taken for the punctuation of a sentence around the link."""
    query = "&".join(f"{name}={escape(value)}" for name, value in fields.items())
    return query.removesuffix(",") + "%2C" if query.endswith(",") else query


def read_setup(game: Game[S], fields: Mapping[str, str]) -> Setup:
    """The set-up that a query's fields describe. Missing fields take their defaults; a missing seed is random."""
    setup = unstarted_setup(game, fields)
    game.variant(setup).start(setup)
    return setup


def unstarted_setup(game: Game[S], fields: Mapping[str, str]) -> Setup:
    """Like `read_setup`, but incompatible options are not refused until the caller starts the game."""
    known = ["seed", *_SEAT_FIELDS, *(option.name for option in (*game.options, *game.handicaps))]
    for name in fields:
        if name not in known:
            raise BadOption(
                _(
                    "{game} has no option {name}. It takes {known}.",
                    game=game.title,
                    name=quoted(name),
                    known=", ".join(known),
                )
            )
    options = {o.name: o.read(fields[o.name]) if o.name in fields else o.default for o in game.options}
    seed = read_seed(fields["seed"].strip()) if "seed" in fields else fresh_seed()
    return Setup(game.name, seed, _read_seats(game, fields, options), options)


def setup_fields(game: Game[S], setup: Setup) -> dict[str, str]:
    """The fields that `read_setup` turns back into `setup` (without its profiles), with defaults left out."""
    seats = setup.seats
    fields = {"seed": setup.seed}
    if seats != named([seat._replace(name="") for seat in seats]):
        fields["players"] = ",".join(_escape_name(seat.name) for seat in seats)
    elif len(seats) != game.usual_seats:
        fields["players"] = str(len(seats))
    if any(seat.is_bot for seat in seats):
        fields["bots"] = ",".join(str(seat.strength) for seat in seats)
    if any(seat.colour != number for number, seat in enumerate(seats)):
        fields["colours"] = ",".join(str(seat.colour) for seat in seats)
    if any(seat.calculator for seat in seats):
        fields["calculator"] = ",".join(serialize(seat.calculator) for seat in seats)
    fields |= handicap_fields(game, seats)
    return fields | {
        o.name: serialize(setup.options[o.name]) for o in game.options if setup.options[o.name] != o.default
    }


def level_in(game: Game[S], fields: Mapping[str, str]) -> int:
    """The level that a query asks for, or 0 in a game that has no levels."""
    option = game.levels
    return int(option.read(fields.get(option.name, serialize(option.default)))) if option else 0


def level_fields(game: Game[S], fields: Mapping[str, str]) -> dict[str, str]:
    """The fields to add to a query that the app writes, for the options that go with its level."""
    options = game.options_at(level_in(game, fields))
    return {o.name: serialize(options[o.name]) for o in game.options if options.get(o.name, o.default) != o.default}


def seat_field_names(game: Game[S]) -> list[str]:
    """The names of the fields that describe the seats."""
    return [*_SEAT_FIELDS, *(option.name for option in game.handicaps)]


def handicap_fields(game: Game[S], seats: Sequence[Seat]) -> dict[str, str]:
    """The fields of the handicaps that anyone has."""
    lists = {option.name: [seat.handicap(option.name) for seat in seats] for option in game.handicaps}
    return {name: ",".join(map(str, values)) for name, values in lists.items() if any(values)}


def _read_seats(game: Game[S], fields: Mapping[str, str], options: Mapping[str, Value]) -> tuple[Seat, ...]:
    players = fields.get("players")
    count = whole_number(players.strip()) if players is not None else None
    names = _split_names(players) if players is not None and count is None else []
    if count is None:
        count = len(names) or max(game.seats_for(options), fields.get("bots", "").count(",") + 1)
    if count not in game.seats:
        raise BadOption(_wrong_number(game, count))
    strengths = _read_bots(game, fields, count)
    colours = _per_seat(_COLOURS, fields, list(range(count)))
    calculators = _per_seat(_CALCULATOR, fields, [False] * count)
    rows = zip(names or [""] * count, strengths, colours, calculators, strict=True)
    seats = [Seat(name, int(strength), int(colour), bool(aid)) for name, strength, colour, aid in rows]
    for option in (option for option in game.handicaps if option.name in fields):
        amounts = _per_seat(option, fields, [0] * count)
        seats = [seat.with_handicap(option.name, int(amount)) for seat, amount in zip(seats, amounts, strict=True)]
    return named(seats)


def _read_bots(game: Game[S], fields: Mapping[str, str], count: int) -> list[Value]:
    asked = (whole_number(text.strip()) for text in fields.get("bots", "").split(","))
    if YOUR_MATCH not in game.bots and YOUR_MATCH in asked:
        raise BadOption(
            _(
                "Computer player {number}, “{name}”, doesn’t play {game}. Choose one from 1 to {most}.",
                number=YOUR_MATCH,
                name=strength_name(YOUR_MATCH),
                game=game.title,
                most=game.bots[-1],
            )
        )
    return _per_seat(Option("bots", 0, numbers=range(game.bots.stop)), fields, [0] * count)


def _wrong_number(game: Game[S], count: int) -> str:
    fewest = game.seats[0]
    most = game.seats[-1]
    if len(game.seats) > 1:
        return _(
            "{game} is for {fewest} to {most} players, not {count}.",
            game=game.title,
            fewest=fewest,
            most=most,
            count=count,
        )
    return ngettext(
        "{game} is for {n} player, not {count}.",
        "{game} is for {n} players, not {count}.",
        most,
        game=game.title,
        count=count,
    )


def _per_seat(option: Option, fields: Mapping[str, str], defaults: list[Value]) -> list[Value]:
    """A list with one value for each seat. A single value goes for all of them."""
    if option.name not in fields:
        return defaults
    values = [option.read(text) for text in fields[option.name].split(",")]
    if len(values) not in (1, len(defaults)):
        raise BadOption(
            ngettext(
                "The option “{name}” lists {n} seat, but the game has {seats}.",
                "The option “{name}” lists {n} seats, but the game has {seats}.",
                len(values),
                name=option.name,
                seats=len(defaults),
            )
        )
    return values * (len(defaults) // len(values))


def _escape_name(name: str) -> str:
    escaped = name.replace("\\", "\\\\").replace(",", "\\,")
    return "\\" + escaped if name.isdigit() else escaped


def _split_names(text: str) -> list[str]:
    """Names between commas. A backslash makes the next character part of the name."""
    names = [""]
    chars = iter(text)
    for char in chars:
        if char == ",":
            names.append("")
        else:
            names[-1] += next(chars, char) if char == "\\" else char
    return names
