"""Finding, starting and listing games in progress. A game belongs to its players from the moment that it starts."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from game import catalog, routes
from game.core.errors import TableError
from game.core.match import Match
from game.core.messages import _
from game.core.protocol import Setup
from game.core.query import split_query
from game.core.seats import name_key
from game.data.device_data import DeviceData
from game.data.games import record, slots
from game.data.games.record import Record
from game.data.games.slots import Head, Slot
from game.data.players.profiles import Roster
from game.data.store.validation import Damaged, TooNew

_A_DAY = 86_400_000


class Save(NamedTuple):
    record: Record
    match: Match[object]
    slot: Slot | None = None  # None once the game has been filed.

    @property
    def touched(self) -> bool:
        return self.slot is None or self.slot.touched


class _Entry(NamedTuple):
    slot: Slot
    head: Head
    setup: Setup


def belongs_to_another(setup: Setup, roster: Roster, away: Collection[int] = ()) -> bool:
    """Whether just one person plays this game here, and that is a player other than the player now.

    A guest's game is open to anyone.
    """
    here = [seat for number, seat in enumerate(setup.seats) if not (seat.is_bot or number in away)]
    if len(here) != 1 or not here[0].profile:
        return False
    return roster.player_key(here[0].profile, "") != roster.me


def _seated(setup: Setup, roster: Roster) -> set[str]:
    return {roster.player_key(seat.profile, "") for seat in setup.seats if seat.profile}


def _may_share_a_person(guests: Setup, wanted: Setup) -> bool:
    """Whether a game of guests has a seat with no name, or with the name of a player in `wanted`."""
    names = {name_key(seat.name) for seat in wanted.seats if seat.profile}
    return any(seat.is_unnamed or name_key(seat.name) in names for seat in guests.seats if not seat.is_bot)


def _is_for(setup: Setup, roster: Roster, wanted: Setup | None) -> bool:
    """Whether a saved game should be continued instead of starting `wanted`."""
    seated = _seated(setup, roster)
    others = _seated(wanted, roster) if wanted else set()
    if not seated:
        return not (wanted and others) or _may_share_a_person(setup, wanted)
    if wanted and wanted.lone and others:
        return others <= seated
    return roster.me in seated or seated == others


def _entries(data: DeviceData, names: list[str]) -> Iterator[_Entry]:
    """What can be read of these slots, without their moves."""
    for name in names:
        slot = Slot(data.store, name)
        try:
            if slots.frame_of(name) == data.frame and (head := slot.head()):
                yield _Entry(slot, head, record.setup_of(head.record))
        except TableError:
            _open(data, slot)


def _at(data: DeviceData, place: str) -> list[_Entry]:
    """The games at a place: those that were played first, and then in the order of their slots."""
    by_prefix = place.partition("-")[0] not in catalog.GAMES  # A daily's slot may have a player's id in its name.
    names = slots.names(data.store)
    near = [name for name in names if (name.startswith(place) if by_prefix else slots.place_of(name) == place)]
    return sorted(_entries(data, near), key=lambda entry: not entry.slot.touched)


def _open(data: DeviceData, slot: Slot) -> Save | None:
    """The game in a slot, replayed. A damaged one is set aside, and a too new one is left. The player is told."""
    try:
        head = slot.load(data.clock.now())
        if head and not (head.record.counts_tries or slot.name.startswith(head.record.game)):
            raise Damaged(_("It is in another game's place."))
        return head and Save(head.record, record.replay(head.record), slot)
    except (Damaged, TooNew) as error:
        if data.set_aside(slots.WHAT, error, slot.raw()):
            slot.clear()
    return None


def find(data: DeviceData, place: str, wanted: Setup | None = None) -> Save | None:
    """The game at a place that belongs to whoever is playing now, or to the players of `wanted`."""
    roster = data.roster()
    found = (_open(data, entry.slot) for entry in _at(data, place) if _is_for(entry.setup, roster, wanted))
    return next(filter(None, found), None)


def has_only_hints(data: DeviceData, head: Head) -> bool:
    """Whether the player asked for a hint in this game, and made no other move."""
    game = catalog.find(head.record.game)
    entries = _entries(data, slots.names(data.store))
    try:
        moves = next((entry.slot.moves() for entry in entries if entry.head.record.id == head.record.id), None)
    except TableError:  # The player is told of the damage when the game is opened.
        return False
    return bool(moves and all(map(game.is_hint, moves)))


def find_id(data: DeviceData, place: str, game_id: str) -> Save | None:
    return next((_open(data, entry.slot) for entry in _at(data, place) if entry.head.record.id == game_id), None)


def begin(
    data: DeviceData,
    place: str,
    setup: Setup,
    address: str,
    *,
    instead_of: Save | None = None,
    daily: str = "",
    link: bool = False,
    attempt: int = 1,
    game_id: str = "",
    away: Iterable[int] = (),
) -> Save:
    """Start a game in an empty slot. `address` is the route that continues it.

    A game that is played on other devices too has the same `game_id` on all of them, and lists their seats as `away`.
    """
    if instead_of and instead_of.slot:
        instead_of.slot.release()
    game = record.new_record(setup, data.clock.now(), data.clock.today(), daily=daily)
    game = game._replace(id=game_id or game.id, challenge=link, attempt=attempt, away=tuple(sorted(away)))
    slot = slots.free(data.store, place + data.frame)
    slot.start(game, address)
    return Save(game, Match(catalog.find(setup.game), setup), slot)


def move_under_its_query(data: DeviceData, found: Save) -> str:
    """Move a game to the route that has its whole set-up in the query, and return that route."""
    name = found.record.game
    fields = split_query(record.setup_query(found.match.setup))
    slot = slots.free(data.store, record.query_slot(name, fields) + data.frame)
    address = routes.GAME.address(name, fields=fields)
    slot.start(found.record, address)
    if found.slot:
        slot.save_clock(found.slot.clock)
        found.slot.release()
    return address


def finished(data: DeviceData) -> list[tuple[Save, str]]:
    """The games that have a result but are still in a slot, whoever's they are, each with its address."""
    found = []
    with data.store.indexed():
        for slot, head, _setup in _entries(data, slots.names(data.store)):
            try:
                match = record.replay(head.record._replace(moves=slot.moves()))
            except TableError:
                continue  # Opening the game reports the damage.
            if match.result:
                found.append((Save(head.record, match, slot), head.address))
    return found


def all_at(data: DeviceData, place: str) -> list[Save]:
    """The games at a place, whoever's they are."""
    return [saved for entry in _at(data, place) if (saved := _open(data, entry.slot))]


def in_progress(data: DeviceData) -> list[Head]:
    """The games that whoever is playing now can continue, the newest first."""
    roster = data.roster()
    found = []
    with data.store.indexed():
        for slot, head, setup in _entries(data, slots.names(data.store)):
            if not slot.touched:
                if data.clock.now() - head.record.started > _A_DAY:
                    slot.clear()  # Opened once and never played.
            elif not belongs_to_another(setup, roster, head.record.away):
                found.append(head)
    return sorted(found, key=lambda head: head.record.started, reverse=True)
