"""Who is in a room, and who holds which seat. The host keeps it, and every guest has a copy."""

from functools import lru_cache
from typing import Any, NamedTuple

from game import catalog
from game.core.messages import _, listed, ngettext
from game.core.protocol import Game, Setup
from game.core.query import read_setup, split_query
from game.core.seats import Seat, named, numbered, tidy_name
from game.data.games import record
from game.data.store import validation
from game.data.store.validation import Damaged

MOST_GUESTS = 6
_MOST_NAMED = 2
HOST = 0  # The host's number among the devices.
NOBODY = -1  # The holder of an open seat, or of a computer player's.


def lent_to(number: int) -> int:
    """The entry in `Lobby.covers` for a seat that is lent to a device. It is negative, and a strength is positive."""
    return -1 - number


class Device(NamedTuple):
    number: int
    name: str = ""  # Its player's, if they gave one.
    present: bool = True  # It is connected, and the room's page is visible on it.
    wants_rematch: bool = False


class Lobby(NamedTuple):
    setup: Setup
    holders: tuple[int, ...]  # For each seat, a device's number.
    covers: tuple[int, ...]  # For each seat, who plays it while its device is away: a strength, `lent_to`, or 0.
    devices: tuple[Device, ...]
    hints: bool = False
    round: str = ""  # The id of the game being played. "" until the host starts one.
    left: tuple[int, ...] = ()  # The devices whose players chose to leave during this game.

    @property
    def game(self) -> Game[object]:
        return catalog.find(self.setup.game)

    def device(self, number: int) -> Device | None:
        return next((device for device in self.devices if device.number == number), None)

    def seats_of(self, number: int) -> list[int]:
        return [seat for seat, holder in enumerate(self.holders) if holder == number]

    def player_of(self, seat: int) -> int:
        """The device whose people play a seat just now."""
        cover = self.covers[seat]
        if cover > 0:
            return NOBODY
        return -1 - cover if cover else self.holders[seat]

    def played_by(self, number: int) -> list[int]:
        """The seats that a device plays just now, whether they are its own or lent to it."""
        return [seat for seat in range(len(self.holders)) if self.player_of(seat) == number]

    def has_player_at(self, number: int) -> bool:
        """Whether a device does more than watch."""
        return bool(self.seats_of(number) or self.played_by(number))

    @property
    def unattended(self) -> list[int]:
        """The seats that hold a game up, because the guest who plays them is away."""
        away = {device.number for device in self.devices if device.number != HOST and not device.present}
        return [seat for seat in range(len(self.holders)) if self.player_of(seat) in away]

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat in self.seats_of(NOBODY) if not self.setup.seats[seat].is_bot]

    def is_vacant(self, seat: int) -> bool:
        """Whether a guest's seat has nobody at its device."""
        device = self.device(self.holders[seat])
        return device is not None and device.number != HOST and not device.present

    @property
    def missing(self) -> list[Device]:
        """The devices that a game can't go on without."""
        needed = {HOST, *map(self.player_of, range(len(self.holders)))}
        return [device for device in self.devices if device.number in needed and not device.present]

    def names(self, number: int) -> list[str]:
        """What to call the people at a device."""
        device = self.device(number)
        unseated = (device and device.name) or (_("The host") if number == HOST else _("A guest"))
        return [self.setup.seats[seat].shown for seat in self.seats_of(number)] or [unseated]

    def with_seats(self, seats: list[Seat], holders: list[int], gone: int | None = None) -> "Lobby":
        """A seat with no name is numbered, never called “You”, which means someone else on each device."""
        people = (
            seat._replace(name=numbered(number)) if not seat.is_bot and seat.is_unnamed else seat
            for number, seat in enumerate(seats, 1)
        )
        options = self.setup.options
        if len(seats) != len(self.holders):
            options = self.game.reseated(options, len(seats), gone)
        setup = self.setup._replace(seats=named(list(people)), options=options)
        self.game.start(setup)  # Raises if the seats and the options don't go together.
        return self._replace(setup=setup, holders=tuple(holders), covers=(0,) * len(seats))

    def with_holder(self, seat: int, holder: int, *, name: str | None = None, strength: int = 0) -> "Lobby":
        """With one seat changed, before a game. It keeps its name unless it is given one, or changes kind."""
        seats = list(self.setup.seats)
        holders = list(self.holders)
        kept = seats[seat].name if seats[seat].strength == strength else ""
        seats[seat] = seats[seat]._replace(name=kept if name is None else name, strength=strength)
        holders[seat] = holder
        return self.with_seats(seats, holders)

    @property
    def can_add_seat(self) -> bool:
        """Whether one more seat would leave the game what it is."""
        count = len(self.holders) + 1
        return count in self.game.seats and self.game.reseated(self.setup.options, count) == dict(self.setup.options)

    def with_new_seat(self) -> "Lobby":
        colour = min(set(range(len(self.holders) + 1)) - {seat.colour for seat in self.setup.seats})
        return self.with_seats([*self.setup.seats, Seat("", colour=colour)], [*self.holders, NOBODY])

    def can_remove_seat(self, seat: int) -> bool:
        count = len(self.holders) - 1
        has_teams = len(self.game.sides(self.setup)) < len(self.holders)
        return seat in self.open_seats and count > 1 and count in self.game.seats and not has_teams

    def without_seat(self, seat: int) -> "Lobby":
        seats = list(self.setup.seats)
        holders = list(self.holders)
        del seats[seat], holders[seat]
        return self.with_seats(seats, holders, seat)

    def with_newcomer(self, device: Device) -> "Lobby":
        """The lobby with a newcomer in the open seat of their name, or else in the first, or else in a new one."""
        lobby = self.with_new_seat() if not self.open_seats and self.can_add_seat else self
        if not lobby.open_seats:
            return lobby
        seats = lobby.setup.seats
        theirs = [seat for seat in lobby.open_seats if seats[seat].name.casefold() == device.name.casefold()]
        unnamed = [seat for seat in lobby.open_seats if device.name and seats[seat].is_unnamed]
        seat = (theirs or unnamed or lobby.open_seats)[0]
        return lobby.with_holder(seat, device.number, name=device.name or None)


def table_is_full() -> str:
    return _("This table is full: {most} devices can join. Share one that is in already.", most=MOST_GUESTS)


def short_list(names: list[str]) -> str:
    """A list of names that is short enough to leave the QR code under it on the screen."""
    if len(names) <= _MOST_NAMED:
        return listed(names)
    return listed([*names[: _MOST_NAMED - 1], ngettext("{n} other", "{n} others", len(names) - _MOST_NAMED + 1)])


def empty_lobby(setup: Setup, devices: tuple[Device, ...]) -> Lobby:
    """A lobby in which nobody has a seat yet."""
    lobby = Lobby(setup, (NOBODY,) * len(setup.seats), (), devices)
    return lobby.with_seats([seat._replace(profile="") for seat in setup.seats], list(lobby.holders))


def first_lobby(setup: Setup, host: Device) -> Lobby:
    lobby = empty_lobby(setup, (host,))
    return lobby.with_newcomer(host) if lobby.open_seats else lobby


def to_json(lobby: Lobby) -> dict[str, Any]:
    return lobby._asdict() | {"game": lobby.setup.game, "setup": record.setup_query(lobby.setup)}


def from_json(value: object) -> Lobby:
    """Raises TableError. It comes from storage or from another device, so nothing in it is taken on trust."""
    data = validation.as_object(value)
    setup = _setup(validation.tag(data, "game"), validation.field(data, "setup", str))
    holders, covers, rows = (validation.field(data, name, list) for name in ("holders", "covers", "devices"))
    round_ = validation.field(data, "round", str)
    left = validation.field(data, "left", list, [])
    if not (
        len(holders) == len(covers) == len(setup.seats) > 1
        and all(type(number) is int for number in holders + covers + left)
        and 0 < len(rows) <= MOST_GUESTS + 1
        and all(isinstance(row, list) and tuple(map(type, row)) == (int, str, bool, bool) for row in rows)
        and set(holders) <= {NOBODY, *(number for number, *_rest in rows)}
        and set(covers) <= {0, *catalog.find(setup.game).bots, *(lent_to(number) for number, *_rest in rows)}
        and (not round_ or (validation.is_tag(round_) and round_.startswith(f"{record.deal_name(setup)}-")))
    ):
        raise Damaged(_("Its seats and its devices don’t go together."))
    devices = tuple(Device(number, tidy_name(name), present, again) for number, name, present, again in rows)
    hints = validation.field(data, "hints", bool)
    return Lobby(setup, tuple(holders), tuple(covers), devices, hints, round_, tuple(left))


@lru_cache(maxsize=4)
def _setup(game: str, query: str) -> Setup:
    fields = split_query(query)
    if "seed" not in fields:
        raise Damaged(_("Its set-up has no seed."))
    return read_setup(catalog.find(game), fields)
