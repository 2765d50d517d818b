"""Everything on a device as one JSON file, and how such a file is merged into another device."""

import codecs
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from game import catalog
from game.club import damaged as aside
from game.club import profiles, reading, record, slots, summary
from game.club.damaged import SetAside
from game.club.profiles import Profile
from game.club.reading import Damaged, TooNew
from game.club.record import Record
from game.club.slots import Slot
from game.club.store import Store
from game.club.summary import Summary
from game.table.errors import TableError, quoted
from game.table.query import join_query, setup_fields

T = TypeVar("T")

FORMAT = "table-twelve"
MAX_BYTES = 64_000_000
MAX_SETTING = 20_000


class Unfinished(NamedTuple):
    record: Record
    slot: str
    address: str
    clock: int


class Parcel(NamedTuple):
    players: Sequence[Profile] = ()
    games: Sequence[Record] = ()
    in_progress: Sequence[Unfinished] = ()
    settings: Mapping[str, str] = {}
    set_aside: Sequence[SetAside] = ()


# Writing


def gather(store: Store, games: Sequence[Record], unreadable: Sequence[SetAside], now: int) -> Parcel:
    """The finished games with all that the store holds. What can't be read goes along as set aside."""
    kept, unfinished = [*aside.listed(store).values(), *unreadable], []
    for name in slots.names(store):
        slot = Slot(store, name)
        try:
            if (head := slot.load(now)) and slot.touched:
                record.replay(head.record)
                unfinished.append(
                    _unfinished(_unfinished_json(Unfinished(head.record, name, head.address, slot.clock)))
                )
        except TableError as error:
            kept.append(SetAside("A game in progress", str(error), slot.raw()))
    try:
        players = list(profiles.load(store).profiles)
    except TableError as error:
        players = []
        kept.append(SetAside("The list of players", str(error), {profiles.KEY: store.get(profiles.KEY) or ""}))
    settings = {key: text for key in store.keys("") if _is_setting(key, text := store.get(key) or "")}
    return Parcel(players, games, unfinished, settings, kept)


def write(parcel: Parcel) -> str:
    """The file's text: ASCII, with a line for each player and game."""
    lists: dict[str, list[Any]] = {
        "players": [profile._asdict() for profile in parcel.players],
        "games": [record.to_json(game) for game in parcel.games],
        "in_progress": [_unfinished_json(game) for game in parcel.in_progress],
        "set_aside": [item._asdict() for item in parcel.set_aside],
    }
    parts = [f'"format":"{FORMAT}","version":{reading.VERSION}', f'"settings":{reading.spell(parcel.settings)}']
    parts += [f'"{name}":[' + ",".join("\n" + reading.spell(item) for item in lists[name]) + "\n]" for name in lists]
    return "{" + ",\n".join(parts) + "}\n"


def _unfinished_json(game: Unfinished) -> dict[str, Any]:
    return record.to_json(game.record) | {"slot": game.slot, "address": game.address, "clock": game.clock}


# Reading


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Damaged(f"It is larger than {MAX_BYTES // 1_000_000} MB, which no real export is.")


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    check_size(len(data))
    decoder: Callable[[bytes, str, bool], tuple[str, int]] = codecs.utf_8_decode
    if data.startswith(codecs.BOM_UTF32_LE) or data[1:4] == b"\0\0\0":
        decoder = codecs.utf_32_le_decode
    elif data.startswith(b"\0\0"):
        decoder = codecs.utf_32_be_decode
    elif data.startswith((codecs.BOM_UTF16_BE, b"\0")):
        decoder = codecs.utf_16_be_decode
    elif data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0":  # An export begins with ASCII.
        decoder = codecs.utf_16_le_decode
    try:
        return decoder(data, "strict", True)[0].lstrip("\ufeff").rstrip("\0\x1a")
    except UnicodeDecodeError:
        raise Damaged("It isn't text in UTF-8 or UTF-16. If you edited it, save it again as UTF-8.") from None


def read(data: bytes) -> Parcel:
    """A file's contents, checked for shape. `checked` replays the games, which takes longer."""
    value = reading.parse(decode(data))
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise Damaged("It is JSON, but not an export from Table Twelve.")
    top = reading.versioned(value)
    reading.field(top, "games", list)
    settings = reading.field(top, "settings", dict, {})
    for key, text in settings.items():
        if not _is_setting(key, text):
            raise Damaged(f"Its setting {quoted(key)} isn't one of ours.")
    parcel = Parcel(
        _each(top, "players", "Player", profiles.profile_from_json),
        _each(top, "games", "Game", _finished),
        _each(top, "in_progress", "Game in progress", _unfinished),
        settings,
        _each(top, "set_aside", "Set-aside record", aside.from_json),
    )
    if len(parcel.players) > profiles.MAX_PROFILES:
        raise Damaged(f"It lists more than {profiles.MAX_PROFILES} players.")
    return parcel


def checked(parcel: Parcel) -> Iterator[Summary]:
    """Replay every game, and yield the summary of each finished one."""
    for number, unfinished in enumerate(parcel.in_progress, 1):
        _numbered(f"Game in progress {number}", record.replay, unfinished.record)
    for number, game in enumerate(parcel.games, 1):
        yield summary.summarise(game, _numbered(f"Game {number}", record.replay, game))


def _numbered(label: str, reader: Callable[[Any], T], value: object) -> T:
    try:
        return reader(value)
    except (Damaged, TooNew) as error:
        raise type(error)(f"{label} in it can't be read. {error}") from None


def _each(top: dict[str, Any], name: str, label: str, reader: Callable[[object], T]) -> list[T]:
    return [_numbered(f"{label} {n}", reader, value) for n, value in enumerate(reading.field(top, name, list, []), 1)]


def _finished(value: object) -> Record:
    game = record.from_json(value)
    if not game.ended:
        raise Damaged("It has no “ended”.")
    return game


def _unfinished(value: object) -> Unfinished:
    game, data = record.from_json(value), reading.as_object(value)
    found = Unfinished(
        game, reading.tag(data, "slot"), slots.read_address(data), reading.number(data, "clock", 0, most=999_999_999)
    )
    home = record.daily_name(game.daily, game.game) if game.daily else "challenge-" if game.challenge else game.game
    if game.ended or not found.slot.startswith(home) or not found.address.startswith("#/" + home.partition("-")[0]):
        raise Damaged("Its “slot”, “address” and game don't go together.")
    return found


def _is_setting(key: str, text: object) -> bool:
    """Settings are the store's other keys. Their owners check them as they read them."""
    plain = reading.is_tag(key.replace(":", "-").replace("_", "-")) and key != profiles.KEY
    return plain and isinstance(text, str) and len(text) <= MAX_SETTING and text.isascii() and _is_shallow(text)


def _is_shallow(text: str) -> bool:
    return text.count("[") + text.count("{") <= 100


# Merging


def merge_into(store: Store, parcel: Parcel, finished: Collection[str], now: int) -> int:
    """Add all but the finished games, which `finished` names by now. Gives how many games in progress came in.

    Nothing on the device is replaced, save a game in progress by a later stage of itself.
    """
    if parcel.players:
        profiles.save(store, profiles.load(store).merged(parcel.players))
    for key, text in parcel.settings.items():
        if store.get(key) is None:
            store.set(key, text)
    for item in parcel.set_aside:
        aside.put(store, item)
    here = {}
    for name in slots.names(store):
        slot = Slot(store, name)
        try:
            head = slot.load(now)
        except TableError:
            continue
        if head and head.record.id in finished:
            slot.clear()
        elif head:
            here[head.record.id] = Unfinished(head.record, name, head.address, slot.clock)
    arrivals = {game.record.id: game for game in parcel.in_progress if game.record.id not in finished}
    return sum(_take_in(store, game, here.get(game_id)) for game_id, game in arrivals.items())


def _take_in(store: Store, game: Unfinished, twin: Unfinished | None) -> bool:
    arriving = game.record
    if twin:
        moves = twin.record.moves
        later = (len(arriving.moves), game.clock) > (len(moves), twin.clock) and arriving.moves[: len(moves)] == moves
        places = [(twin.slot, twin.address)] if later else []
    else:
        places = [] if "-frame" in game.slot else [(game.slot, game.address)]
        if not (arriving.daily or arriving.challenge):
            fields = setup_fields(catalog.find(arriving.game), record.replay(arriving).setup)
            places += [(record.query_slot(arriving.game, fields), f"#/{arriving.game}?{join_query(fields)}")]
        places = [place for place in places if _is_free(Slot(store, place[0]))]
    for name, address in places[:1]:
        slot = Slot(store, name)
        slot.start(arriving, address)
        if game.clock:
            slot.save_clock(game.clock)
    return bool(places)


def _is_free(slot: Slot) -> bool:
    try:
        slot.head()
    except TableError:
        return False
    return not slot.touched
