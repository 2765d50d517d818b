"""Turns everything that releases 1.0 and 1.1 stored or exported (format 1) into format 2.

Format 1's data is left in place, since a tab that runs one of those releases may still be playing. A ledger notes what
has been taken in, so that nothing comes in twice, and nothing that was deleted here comes back. Every step can be
repeated, and the ledger is written last, so an interrupted migration is finished at the next start.
"""

from binascii import crc32
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from game import routes
from game.core.address import read_route
from game.core.errors import TableError, quoted
from game.core.messages import N_, _
from game.core.query import split_query
from game.data import bundle, declared, holdings
from game.data.bundle import Bundle
from game.data.device_data import DeviceData
from game.data.games import record, slots, summary, unfinished
from game.data.games.history import GAMES, Finished
from game.data.games.record import Record
from game.data.games.slots import Slot
from game.data.games.unfinished import IN_PROGRESS
from game.data.pacing import paced
from game.data.players import profiles
from game.data.players.profiles import ROSTER, Profile, Roster
from game.data.progress import attempts
from game.data.progress.attempts import ATTEMPTS
from game.data.store import validation
from game.data.store.database import Unavailable
from game.data.store.documents import SET_ASIDE_RECORDS, Documents
from game.data.store.key_value import NotSaved, Store
from game.data.store.kinds import Kind
from game.data.store.storage import SetAside
from game.data.store.validation import Damaged, TooNew, fingerprint

_NOBODY = "-"  # Format 1's owner of the practice that was done without a profile.
_NOBODY_KEY = "=you"  # The same player, in the names of settings.
_CONTESTS = "contest"
_ENTRIES = "contest-entry"
# A game by link's seats go into its record. The other two noted tips and offers that are no longer made.
_NOT_SETTINGS = ("turns", "guided", "ready")
_LEDGER: Documents[dict[str, Any]] = Documents(
    "format-1-ledger", lambda fields: validation.field(fields, "taken", dict), lambda taken: {"taken": taken}
)


class _Converter:
    """Collects format 1's things as format 2's. `unnamed` is the id for whoever played without a profile."""

    def __init__(self, unnamed: str, settings: Mapping[str, str]) -> None:
        self.unnamed = unnamed
        self.values = bundle.new_values()
        self.players: list[Profile] = []
        self.owners: dict[str, str] = {}  # Each id that has a game or an attempt, with the name of its seat if known.
        self._claims: dict[str, int] = {}  # By id: that profile owns what the unnamed player began before this time.
        self._settings = settings
        self._seats_here: dict[str, list[int]] = {}  # By id, for each room's latest game.

    def _put(self, kind_name: str, key: str, **fields: object) -> None:
        kind = declared.kinds()[kind_name]
        values = self.values[kind_name]
        value = kind.from_json({**fields, "version": validation.VERSION})
        owner, _slash, name = key.partition("/")
        player = next((each.id for each in self.players if owner in each.also), owner)
        if kind.per_player:
            key = f"{player}/{name}"
            if key in values:  # Two merged profiles each had one. Format 1 used that of the profile that was kept.
                value = kind.combine(value, values[key]) if owner == player else kind.combine(values[key], value)
        values[key] = value

    @contextmanager
    def setting_aside(self, what: str, texts: Mapping[str, str]) -> Iterator[None]:
        """If the block finds these texts damaged, keep them as a set-aside record."""
        try:
            yield
        except TableError as error:
            item = SetAside(what, str(error), texts)
            self.values[SET_ASIDE_RECORDS.name][item.key] = item

    # Players

    def player(self, value: object) -> None:
        profile = profiles.profile_from_json(value)
        if not profile.name:
            raise Damaged(_("Its “name” is blank."))
        if inherits := validation.number(validation.as_object(value), "inherits", 0):
            self._claims[profile.id] = inherits
        self.players.append(profile)

    def _claimant(self, time: int) -> str:
        """Whose claim was the first to be made after this time, or ""."""
        later = [player for player, made in self._claims.items() if time < made]
        return min(later, key=self._claims.__getitem__, default="")

    def _is_listed(self, profile_id: str) -> bool:
        return any(profile_id in player.ids for player in self.players)

    def removed_players(self) -> list[Profile]:
        """Format 1 forgot a removed profile, but kept its games and practice. It can now be restored."""
        unlisted = (each for each in self.owners if each != self.unnamed and not self._is_listed(each))
        return [Profile(each, self.owners[each], removed=True) for each in unlisted]

    # Games

    def _owned(self, game: Record, link_address: str) -> Record:
        """The record with the unnamed player's id in their seat, and with the seats that were played elsewhere."""
        seats = record.setup_of(game).seats
        by_link = read_route(link_address).fields.get("seats", "").split(".")  # Counted from 1.
        here = self._seats_here.get(game.id) or [number for number in range(len(seats)) if str(number + 1) in by_link]
        people = [number for number, seat in enumerate(seats) if not seat.is_bot]
        away = tuple(number for number in people if here and number not in here)
        claimant = self._claimant(game.started)
        is_lone = len(people) == 1
        owners = []
        for number, seat in enumerate(seats):
            owner = seat.profile
            if not owner and seat.is_you and not seat.is_bot and number not in away:
                owner = claimant or self.unnamed
            elif owner and claimant and is_lone and not game.ended and not self._is_listed(owner):
                owner = claimant  # A claim took the unfinished games of removed profiles too.
            if owner:
                self.owners[owner] = self.owners.get(owner) or ("" if seat.is_you else seat.name)
            owners.append(owner)
        return game._replace(profiles=tuple(owners), away=away)

    def game(self, value: object, summary_text: str = "") -> None:
        game = record.from_json(validation.versioned(value, 1))
        if not game.ended:
            raise Damaged(_("It has no “ended”."))
        game = self._owned(game, self._settings.get(f"turns:{fingerprint(game.id)}", ""))
        digest = summary.loads(summary_text.replace("[1,", f"[{validation.VERSION},", 1))
        if split_query(game.setup).get("onedie") == "off":
            digest = None  # Format 1's summary does not say that two dice were always rolled, so it is rebuilt.
        if digest and digest.id == game.id and len(digest.seats) == len(game.profiles):
            seats = [seat._replace(profile=owner) for seat, owner in zip(digest.seats, game.profiles, strict=True)]
            self.values[GAMES.name][game.id] = Finished(game, digest._replace(seats=seats, away=list(game.away) or ()))
        else:
            self.values[GAMES.name][game.id] = Finished(game)

    def game_in_progress(self, value: object) -> None:
        game = IN_PROGRESS.from_json(validation.versioned(value, 1))
        link_address = game.address if routes.is_route_of(game.address, routes.LINK_GAME) else ""
        self.values[IN_PROGRESS.name][game.record.id] = game._replace(record=self._owned(game.record, link_address))

    # Practice and contests

    def attempt(self, value: object) -> None:
        attempt = attempts.from_json(value)
        if attempt.owner == _NOBODY:
            attempt = attempt._replace(owner=self._claimant(attempt.time) or self.unnamed)
        self.owners.setdefault(attempt.owner, "")
        self.values[ATTEMPTS.name][attempt.key] = attempt

    def contest(self, value: object) -> None:
        """A damaged entry is set aside by itself."""
        fields = validation.versioned(value, 1)
        query = validation.field(fields, "contest", str)
        contest_id = split_query(query).get("id", "").lower()
        entries = validation.field(fields, "entries", list)
        self._put(_CONTESTS, contest_id, contest=query, day=fields.get("day"))
        for number, entry in enumerate(entries):
            with self.setting_aside(declared.kinds()[_ENTRIES].what, {contest_id: str(entry)}):
                self._put(
                    _ENTRIES, f"{contest_id}/{str(entry).partition('|')[0]}", entry=f"{query}|{entry}", time=number
                )

    def set_aside(self, value: object) -> None:
        item = SET_ASIDE_RECORDS.from_json({**validation.as_object(value), "version": validation.VERSION})
        self.values[SET_ASIDE_RECORDS.name][item.key] = item

    # Settings. Convert these last, when every player is known.

    def setting(self, key: str, text: str) -> None:
        name, _colon, rest = key.partition(":")
        game, _colon, hashed = rest.partition(":")
        if name == "options":
            self._options(game, text)
        elif name == "suggested":
            for player in self._everyone():
                self._put("suggested", f"{player}/{game}", text=text)
        elif name in ("own", "met"):
            self._put("level" if name == "own" else "levels-seen", f"{self._unhashed(hashed)}/{game}", text=text)
        elif name == "keeper":
            self._put("keeper", game, **{**validation.versioned(validation.parse(text), 1), "game": game})
        elif not name.startswith(_NOT_SETTINGS):
            self._put("preference", _setting_name(key), text=text)

    def _everyone(self) -> list[str]:
        return [self.unnamed, *(player.id for player in self.players)]

    def _options(self, game: str, text: str) -> None:
        """Format 1 kept one set-up for the whole device. It goes to the players in it or, if none were, to everyone."""
        seated: list[str] = []
        with suppress(TableError):
            stored = validation.parse(text)
            if isinstance(stored, list) and stored and isinstance(stored[-1], list):
                seated = list(filter(validation.is_tag, stored[-1]))
        for player in seated or self._everyone():
            self._put("options", f"{player}/{game}", text=text)

    def _unhashed(self, hashed: str) -> str:
        if hashed == fingerprint(_NOBODY_KEY):
            return self.unnamed
        ids = (*self.owners, *(each for player in self.players for each in player.ids))
        return next((each for each in ids if fingerprint(each) == hashed), f"guest-{hashed}")

    # What was stored, but never exported

    def bookmark(self, key: str, text: str) -> None:
        owner, _slash, name = key.partition("/")
        player = self.unnamed if owner in (_NOBODY, _NOBODY_KEY) else owner
        if name == "last":
            self._put("practice-subject", f"{player}/last", text=text)
        else:
            name = name if validation.is_tag(name) else fingerprint(name)
            self._put("practice", f"{player}/{name}", place=validation.parse(text))

    def pupil_try(self, key: str, text: str) -> None:
        self._put("pupil", key, **validation.as_object(validation.parse(text)))

    def room(self, key: str, text: str) -> None:
        """Convert rooms before games, since a room says which seats of its latest game were played here."""
        fields = validation.as_object(validation.parse(text))
        lobby = validation.field(fields, "lobby", dict, {})
        holders = validation.field(lobby, "holders", list, [])
        here = [number for number, holder in enumerate(holders) if holder == fields.get("me", 0)]
        self._seats_here[str(lobby.get("round"))] = here
        self._put("together", key, room=fields | {"profile": fields.get("profile") or self.unnamed})

    def keeper_draft(self, key: str, text: str) -> None:
        game = key.partition("/")[0]
        kept = self._settings.get(f"keeper:{game}", "")
        checksum, _space, draft = text.partition(" ")
        if checksum == _checksum(kept):
            fields = validation.as_object(validation.parse(kept))
            self._put("keeper-draft", game, text=f"{_checksum(str(fields.get('entries')))} {draft}")


def _setting_name(key: str) -> str:
    return key.replace(":", "-").replace("_", "-")


def _checksum(text: str) -> str:
    return str(crc32(text.encode(errors="replace")))


# Exports

_LISTS = {
    "players": (_Converter.player, N_("Player {number} in it can't be read. {why}")),
    "games": (_Converter.game, N_("Game {number} in it can't be read. {why}")),
    "in_progress": (_Converter.game_in_progress, N_("Game in progress {number} in it can't be read. {why}")),
    "attempts": (_Converter.attempt, N_("Practice try {number} in it can't be read. {why}")),
    "contests": (_Converter.contest, N_("Class contest {number} in it can't be read. {why}")),
    "set_aside": (_Converter.set_aside, N_("Set-aside record {number} in it can't be read. {why}")),
}


async def read_export(top: dict[str, Any]) -> Bundle:
    """The contents of a version 1 export."""
    validation.field(top, "games", list)
    settings = validation.field(top, "settings", dict, {})
    for key, text in settings.items():
        if not (validation.is_tag(_setting_name(key)) and isinstance(text, str)):
            raise Damaged(_("Its setting {name} isn't one of ours.", name=quoted(key)))
    converter = _Converter(_unnamed_id(top), settings)

    def convert() -> Iterator[None]:
        for name, (step, message) in _LISTS.items():
            for number, value in enumerate(validation.field(top, name, list, []), 1):
                try:
                    step(converter, value)
                except (Damaged, TooNew) as error:
                    raise type(error)(_(message, number=number, why=error)) from None
                yield
        for key, text in settings.items():
            with converter.setting_aside(N_("A setting"), {key: text}):
                converter.setting(key, text)

    await paced(convert())
    players = converter.players
    if converter.unnamed in converter.owners or not players:
        players.append(Profile(converter.unnamed))
    else:  # All that is left of them is settings, and the first profile most likely took over from them.
        players[0] = players[0]._replace(also=(*players[0].also, converter.unnamed))
    return Bundle([*players, *converter.removed_players()], converter.values)


def _unnamed_id(top: dict[str, Any]) -> str:
    """An id made from the oldest thing in an export, so that every export from one device gives the same."""
    firsts = (values[0] for name in _LISTS if name != "players" and (values := validation.field(top, name, list, [])))
    first = next(firsts, top)
    return fingerprint(validation.serialize(first.get("id", first) if isinstance(first, dict) else first))


# A device's own storage


def _convert_storage(
    converter: _Converter, old: Store, stored: Mapping[str, str], shelves: Mapping[str, Mapping[str, str]]
) -> Iterator[None]:
    def under(prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): text for key, text in stored.items() if key.startswith(prefix)}

    if "players" in stored:
        with converter.setting_aside(ROSTER.what, {"players": stored["players"]}):
            try:
                fields = validation.versioned(validation.parse(stored["players"]), 1)
                for value in validation.field(fields, "players", list):
                    converter.player(value)
            except Damaged:
                converter.players.clear()
                for value in profiles.readable_objects(stored["players"]):
                    with suppress(Damaged):
                        converter.player(value)
                raise
    for prefix, step in (
        ("practice/", converter.bookmark),
        ("together/", converter.room),
        ("keeper/", converter.keeper_draft),
    ):
        for key, text in under(prefix).items():
            with suppress(TableError):  # Format 1 ignored these too, if they were damaged.
                step(key, text)
    for key, text in (under("unfiled/") | dict(shelves["games"])).items():
        with converter.setting_aside(GAMES.what, {key: text}):
            converter.game(validation.parse(text), shelves["summaries"].get(key, ""))
        yield
    for name in slots.names(old):
        slot = Slot(old, name)  # Slots are laid out alike in both formats.
        with converter.setting_aside(slots.WHAT, slot.raw()):
            if (game := unfinished.in_slot(slot)) and slot.touched:
                converter.game_in_progress(IN_PROGRESS.to_json(game) | {"version": 1})
        yield
    for key, text in shelves["attempts"].items():
        with converter.setting_aside(ATTEMPTS.what, {key: text}):
            converter.attempt(validation.parse(text))
        yield
    kinds = declared.kinds()
    for key, text in under("contest/").items():
        with converter.setting_aside(kinds[_CONTESTS].what, {f"contest/{key}": text}):
            converter.contest(validation.parse(text))
        yield
    for key, text in under("aside/").items():
        with converter.setting_aside(SET_ASIDE_RECORDS.what, {f"aside/{key}": text}):
            converter.set_aside(validation.parse(text))
    for key, text in under("pupil/").items():
        with converter.setting_aside(kinds["pupil"].what, {f"pupil/{key}": text}):
            converter.pupil_try(key, text)
        yield
    for key, text in stored.items():
        if key != "players" and validation.is_tag(_setting_name(key)):
            what = kinds["keeper"].what if key.startswith("keeper:") else N_("A setting")
            with converter.setting_aside(what, {key: text}):
                converter.setting(key, text)


async def _read_device(data: DeviceData) -> tuple[_Converter, bool]:
    """What format 1 holds, converted, and whether its database could be read."""
    old = Store(data.format_1)
    stored = {key: old.get(key) or "" for key in old.keys("")}
    shelves: dict[str, Mapping[str, str]] = {"games": {}, "summaries": {}, "attempts": {}}
    is_whole = True
    try:
        shelves = {shelf: await data.database.read_format_1(shelf) for shelf in shelves}
    except Unavailable as error:
        is_whole = not str(error)
    roster = data.roster()
    converter = _Converter(roster.first or roster.me, stored)
    await paced(_convert_storage(converter, old, stored, shelves))
    return converter, is_whole


async def not_taken_in(data: DeviceData) -> Bundle:
    """What format 1 holds and the ledger lacks, as when there was no room. Games and attempts are never in that."""
    converter, _is_whole = await _read_device(data)
    ledger = _LEDGER.get(data, "ledger") or {}
    roster = data.roster()
    erased = set(roster.erased)
    values = bundle.new_values()
    for name, kind in declared.kinds().items():
        for key, value in converter.values[name].items():
            if f"{name}/{key}" not in ledger and not kind.belongs_to(erased, key, value):
                values[name][key] = value
    players = (*converter.players, *converter.removed_players())
    return Bundle([player for player in players if not any(map(roster.knows, player.ids))], values)


async def take_in(data: DeviceData) -> bool:
    """Add what format 1 holds and this device lacks. False if some of it has to wait for the next start."""
    converter, is_whole = await _read_device(data)
    old = Store(data.format_1)
    ledger = dict(_LEDGER.get(data, "ledger") or {})
    try:
        await _take_players(data, converter, ledger, _chosen(old), is_whole=is_whole)
        bundle.move_clock_past(data, converter.values)
        refused = [await _take(data, kind, converter.values[name], ledger) for name, kind in declared.kinds().items()]
        _take_drafts(data, old)
        _LEDGER.put(data, "ledger", ledger)
        if any(refused):
            raise NotSaved
    except (NotSaved, TooNew):
        data.tell(_("Your earlier games are safe, but some can't be shown until this browser has more room."))
        return False
    return is_whole


def _chosen(old: Store) -> str:
    with suppress(TableError):
        return validation.field(validation.as_object(validation.parse(old.get("players") or "")), "current", str, "")
    return ""


async def _take_players(
    data: DeviceData, converter: _Converter, ledger: dict[str, Any], chosen: str, *, is_whole: bool
) -> None:
    """Raises `NotSaved` unless the roster is stored, since nothing may be filed under an id that could be lost."""
    newcomers = [player for player in converter.players if not any(map(data.roster().knows, player.ids))]
    is_unused = is_whole and converter.unnamed not in converter.owners
    heir = ""
    if newcomers and is_unused and await holdings.is_blank(data):
        heir = newcomers[0].id
    elif newcomers:
        heir = await _who_claimed(data, converter, newcomers)
    before = data.roster()
    arrived = [*converter.players, *converter.removed_players()]
    roster = before.joined_by(player for player in arrived if set(player.ids).isdisjoint(before.erased))
    unnamed = roster.find(converter.unnamed)
    if unnamed and not unnamed.name and (kept := roster.find(heir)):
        roster = roster.merged(unnamed, kept)
    if newcomers and not before.choices:
        roster = roster._replace(chosen=(roster.find(chosen) or newcomers[0]).id)
    for player in converter.players:
        roster = _renamed(roster, player, ledger.get(f"name/{player.id}"))
        ledger[f"name/{player.id}"] = player.name
    ROSTER.open(data, profiles.NAME).write(roster, may_wait=False)


def _renamed(roster: Roster, player: Profile, earlier_name: str | None) -> Roster:
    """Follow an old tab's change of name, unless the player has been renamed here too."""
    here = roster.find(player.id)
    with suppress(TableError):
        if here and here.name == earlier_name != player.name:
            return roster.with_profile(here._replace(name=player.name))
    return roster


async def _who_claimed(data: DeviceData, converter: _Converter, newcomers: Sequence[Profile]) -> str:
    """The new profile to which an old tab has given things that are the unnamed player's here, or ""."""
    ids = {player.id for player in newcomers}
    unnamed = data.ids_of(converter.unnamed)
    logged = {key.partition("/")[2] for each in unnamed for key in await ATTEMPTS.keys(data, f"{each}/")}
    for attempt in converter.values[ATTEMPTS.name].values():
        if attempt.owner in ids and attempt.id in logged:
            return str(attempt.owner)
    here = {key: game.record for key, game in (await GAMES.read(data)).items()}
    here |= {key: game.record for key, game in unfinished.games_in(data.store).items()}
    for key, game in (converter.values[GAMES.name] | converter.values[IN_PROGRESS.name]).items():
        for theirs, ours in zip(game.record.profiles, here[key].profiles if key in here else (), strict=False):
            if theirs in ids and ours in unnamed:
                return str(theirs)
    return ""


async def _take(data: DeviceData, kind: Kind[Any], values: dict[str, Any], ledger: dict[str, Any]) -> bool:
    """Add one kind's new values, and note them in the ledger. True if any was refused."""
    erased = set(data.roster().erased)
    values = {key: value for key, value in values.items() if not kind.belongs_to(erased, key, value)}
    if kind in (GAMES, ATTEMPTS):  # Only erasing deletes from these, so they need no ledger.
        known = set(await (GAMES if kind is GAMES else ATTEMPTS).keys(data))
        return bool((await kind.add(data, {key: values[key] for key in values if key not in known})).refused)
    marks = {key: _checksum(kind.dumps(value)) for key, value in values.items()}
    taken = {key: ledger.get(f"{kind.name}/{key}") for key in values}
    changed = {key: value for key, value in values.items() if marks[key] != taken[key]}
    if kind is IN_PROGRESS:
        playing = unfinished.games_in(data.store)
        games = {key: game for key, game in changed.items() if not taken[key] or key in playing}
        refused = (await IN_PROGRESS.add(data, games, keep_places=True)).refused
    elif isinstance(kind, Documents):
        refused = [key for key, value in changed.items() if not _take_document(data, kind, key, value, taken[key])]
    else:  # A contest's entries, which are not wanted once the contest has been deleted.
        contests = await declared.kinds()[_CONTESTS].texts(data)
        entries = {key: entry for key, entry in changed.items() if not taken[key]}
        refused = [key for key in entries if f"{_CONTESTS}/{key.partition('/')[0]}" not in ledger]
        wanted = {key: entry for key, entry in entries.items() if key.partition("/")[0] in contests}
        refused += (await kind.add(data, wanted)).refused
    ledger |= {f"{kind.name}/{key}": marks[key] for key in changed.keys() - refused}
    return bool(refused)


def _take_document(data: DeviceData, kind: Documents[Any], key: str, value: object, taken: str | None) -> bool:
    """`taken` is the checksum of the copy that was taken in before, if one was. False if there is no room."""
    document = kind.at(data, key, data.ids_of)
    ours = document.value
    if ours is None and taken:
        return True  # It has been deleted here.
    if ours is not None and _checksum(kind.dumps(ours)) != taken:
        value = kind.combine(ours, value)
    try:
        document.write(value, may_wait=False)
    except (NotSaved, Damaged, TooNew):
        return False
    return True


def _take_drafts(data: DeviceData, old: Store) -> None:
    """Copy the plays that were half built in a race, if the race stands where it did."""
    playing = unfinished.games_in(data.store)
    for name in slots.names(old):
        with suppress(TableError):
            source = Slot(old, name)
            game = unfinished.in_slot(source) if source.drafts() else None
            if game and (local := playing.get(game.record.id)) and local.record.moves == game.record.moves:
                slot = Slot(data.store, local.slot)
                slot.head()
                slot.follow(local.record.moves, local.clock)
                slot.save_drafts(source.drafts() | slot.drafts())
