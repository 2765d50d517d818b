"""Light local profiles, so that people who share a device keep their own statistics and dailies."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.club import reading
from game.club.store import Store
from game.table.errors import TableError, quoted
from game.table.protocol import Setup
from game.table.seats import COLOUR_COUNT, Seat, named, tidy_name

KEY = "players"
MAX_PROFILES = 200
LONE = "You"  # What the table calls an unnamed person who is the only one there.


class Profile(NamedTuple):
    id: str
    name: str
    colour: int = 0
    calculator: bool = False
    inherits: int = 0  # The lone player's games begun before this moment are theirs.


class Roster(NamedTuple):
    profiles: tuple[Profile, ...] = ()
    chosen: str = ""

    def find(self, profile_id: str) -> Profile | None:
        return next((profile for profile in self.profiles if profile.id == profile_id), None)

    def called(self, name: str) -> Profile | None:
        return next((profile for profile in self.profiles if profile.name.casefold() == name.casefold()), None)

    @property
    def current(self) -> Profile | None:
        """Who plays dailies, links and one-tap games."""
        return self.find(self.chosen) or next(iter(self.profiles), None)

    @property
    def me(self) -> str:
        """The current player, as `player_key` names them."""
        return self.current.id if self.current else f"={LONE.casefold()}"

    @property
    def slot_suffix(self) -> str:
        """What marks the current player's own slots. The lone player's heir goes on with the lone player's."""
        heir = next((profile for profile in self.profiles if profile.inherits), None)
        return f"-{self.current.id}" if self.current and self.current != heir else ""

    def player_key(self, profile_id: str, name: str, started: int) -> str:
        """Whom a seat's result counts for: a profile's id, or ``=`` and the name of a guest."""
        if profile_id:
            return profile_id
        heirs = (profile.id for profile in self.profiles if started < profile.inherits)
        return (next(heirs, "") if name == LONE else "") or f"={name.casefold()}"

    def with_profile(self, profile: Profile) -> "Roster":
        """The roster with a profile added or changed."""
        profile = profile._replace(name=tidy_name(profile.name))
        if not profile.name:
            raise TableError("Type a name first.")
        if (other := self.called(profile.name)) and other.id != profile.id:
            raise TableError(f"There is already a player called {quoted(other.name)}. Add an initial, perhaps?")
        if self.find(profile.id):
            return self._replace(profiles=tuple(profile if p.id == profile.id else p for p in self.profiles))
        if len(self.profiles) >= MAX_PROFILES:
            raise TableError(f"One device can keep {MAX_PROFILES} players at most.")
        return self._replace(profiles=(*self.profiles, profile))

    def without(self, profile_id: str) -> "Roster":
        return self._replace(profiles=tuple(profile for profile in self.profiles if profile.id != profile_id))

    def merged(self, others: Iterable[Profile]) -> "Roster":
        """The roster with the profiles that it lacks. A newcomer who shares a name gets a number."""
        roster = self
        for profile in others:
            if not roster.find(profile.id):
                seats = named([Seat(known.name) for known in (*roster.profiles, profile)])
                roster = roster.with_profile(profile._replace(name=seats[-1].name))
        return roster


def profile_from_json(value: object) -> Profile:
    data = reading.as_object(value)
    try:
        name = tidy_name(reading.field(data, "name", str))
    except TableError as error:
        raise reading.Damaged(str(error)) from None
    if not name:
        raise reading.Damaged("Its “name” is blank.")
    colour = reading.number(data, "colour", 0, most=COLOUR_COUNT - 1)
    calculator = reading.field(data, "calculator", bool, False)
    return Profile(reading.tag(data, "id"), name, colour, calculator, reading.number(data, "inherits", 0))


def load(store: Store) -> Roster:
    text = store.get(KEY)
    if text is None:
        return Roster()
    data = reading.versioned(reading.parse(text))
    profiles = tuple(map(profile_from_json, reading.field(data, "players", list)))
    return Roster(profiles, reading.field(data, "current", str, ""))


def salvaged(text: str) -> tuple[Profile, ...]:
    """The profiles of a damaged roster that can still be read."""
    sound = []
    for piece in text.split('{"id":')[1:]:  # A name can't hold this, since its quotation marks are escaped.
        fields, last, rest = piece.partition('"inherits":')
        try:
            sound.append(profile_from_json(reading.parse('{"id":' + fields + last + rest.partition("}")[0] + "}")))
        except reading.Damaged:
            continue
    return Roster().merged(sound[:MAX_PROFILES]).profiles


def save(store: Store, roster: Roster) -> None:
    """Store the roster. It raises rather than write over one that can't be read."""
    load(store)
    players = [profile._asdict() for profile in roster.profiles]
    store.set(KEY, reading.spell({"version": reading.VERSION, "players": players, "current": roster.chosen}))


def seated(setup: Setup, roster: Roster, profile_ids: Sequence[str] = (), *, guest: bool = False) -> Setup:
    """The set-up with profiles in their seats: those listed, those named, and the current one for a lone person.

    A `guest` set-up came from another device, where a name may mean someone else.
    """
    if not roster.profiles:
        return setup
    seats = list(setup.seats)
    for number, seat in enumerate(seats):
        listed = roster.find(profile_ids[number]) if number < len(profile_ids) else None
        profile = listed or (None if guest or seat.name == LONE else roster.called(seat.name))
        if profile is None and seat.name == LONE and (profile := roster.current):
            swap = [other._replace(colour=seat.colour) if other.colour == profile.colour else other for other in seats]
            seats, seat = swap, seat._replace(colour=profile.colour, calculator=seat.calculator or profile.calculator)
        if profile and not seat.is_bot and all(other.profile != profile.id for other in seats):
            seats[number] = seat._replace(name=profile.name, profile=profile.id)
    return setup._replace(seats=named(seats))


def handed_over(setup: Setup, roster: Roster, profile_ids: Sequence[str]) -> Setup:
    """Remembered options for a one-tap start. A profile that played alone gives its seat to the current one."""
    people = [number for number, seat in enumerate(setup.seats) if not seat.is_bot]
    last = profile_ids[people[0]] if len(people) == 1 and people[0] < len(profile_ids) else ""
    if last in ("", roster.me):
        return seated(setup, roster, profile_ids)
    seats = tuple(seat if seat.is_bot else seat._replace(name=LONE, calculator=False) for seat in setup.seats)
    return seated(setup._replace(seats=seats), roster)
