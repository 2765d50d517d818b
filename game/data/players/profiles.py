"""The players of a device. A player is an id; a name is a label on it, and may be missing."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from game.core.chance import fresh_seed
from game.core.errors import TableError, quoted
from game.core.messages import N_, _
from game.core.seats import COLOUR_COUNT, LONE, name_key, stored_name, tidy_name, with_number
from game.data.store import validation
from game.data.store.documents import Documents

MAX_PROFILES = 200
GUEST = "="  # A guest's key is this and their name.


class Profile(NamedTuple):
    id: str
    name: str = ""
    colour: int = 0
    calculator: bool = False
    also: tuple[str, ...] = ()  # The ids of the players who were merged into this one.
    removed: bool = False  # They are hidden, but keep everything, and can be restored.
    number: int = 0  # It tells apart players who have no name. The device's own has 0, and is shown as "You".

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.also

    @property
    def shown(self) -> str:
        return self.name or (_("No name {number}", number=self.number) if self.number else _(LONE))

    @property
    def in_sentence(self) -> str:
        """What to call them in the middle of a sentence, where "You" would read badly."""
        return quoted(self.shown) if self.name or self.number else _("the player with no name")


class Roster(NamedTuple):
    """Merging and removing change only the roster, so whatever reads a stored id must look it up here."""

    everyone: tuple[Profile, ...]  # At least one is not removed.
    chosen: str = ""
    first: str = ""  # The id that was made on the first visit.
    erased: tuple[str, ...] = ()  # The ids of the players who were erased for good.
    apart: tuple[tuple[str, ...], ...] = ()  # Pairs of ids that an import has been told not to merge.

    @property
    def profiles(self) -> tuple[Profile, ...]:
        """The players who have not been removed."""
        return tuple(profile for profile in self.everyone if not profile.removed)

    @property
    def named(self) -> tuple[Profile, ...]:
        return tuple(profile for profile in self.profiles if profile.name)

    @property
    def choices(self) -> tuple[Profile, ...]:
        """The players to offer a choice between. There are none while the only player has no name."""
        profiles = self.profiles
        return profiles if len(profiles) > 1 or profiles[0].name else ()

    @property
    def current(self) -> Profile:
        """The player now, who gets dailies, links and one-tap games."""
        return self.find(self.chosen) or self.profiles[0]

    @property
    def me(self) -> str:
        return self.current.id

    def resolve(self, profile_id: str) -> Profile | None:
        """The player who has this id, even if they have been removed."""
        return next((each for each in self.everyone if profile_id == each.id or profile_id in each.also), None)

    def find(self, profile_id: str) -> Profile | None:
        profile = self.resolve(profile_id)
        return None if profile is None or profile.removed else profile

    def knows(self, profile_id: str) -> bool:
        return profile_id in self.erased or self.resolve(profile_id) is not None

    def called(self, name: str) -> Profile | None:
        return next((each for each in self.profiles if name and each.name.casefold() == name.casefold()), None)

    def player_key(self, profile_id: str, name: str) -> str:
        """Whom a seat's result counts for: a player's id, or `GUEST` and the name of a guest."""
        if not profile_id:
            return GUEST + name_key(name)
        profile = self.resolve(profile_id)
        return profile.id if profile else profile_id

    def with_profile(self, profile: Profile) -> "Roster":
        """The roster with a player added or changed. Only a player who has no name yet may be left without one."""
        profile = profile._replace(name=tidy_name(profile.name))
        before = self.find(profile.id)
        if not profile.name and (before is None or before.name):
            raise TableError(_("Type a name first."))
        if (other := self.called(profile.name)) and other.id != profile.id:
            raise TableError(
                _("There is already a player called {name}. Add an initial, perhaps?", name=quoted(other.name))
            )
        return self._with(profile._replace(number=0) if profile.name else profile)._within_limit()

    def without(self, profile_id: str) -> "Roster":
        """The roster with a player removed. If they were the last, a new player with no name takes over."""
        profile = self.find(profile_id)
        if profile is None:
            return self
        roster = self._with(profile._replace(removed=True))
        if not roster.profiles:
            numbers = _free_numbers(roster.everyone)
            everyone = (
                each if each.name or each.number else each._replace(number=next(numbers)) for each in roster.everyone
            )
            roster = roster._replace(everyone=(*everyone, Profile(fresh_seed())))
        return roster._replace(chosen=roster.me)

    def restored(self, profile_id: str) -> "Roster":
        """The roster with a removed player back. If their name has been taken meanwhile, it gets a number."""
        profile = self.resolve(profile_id)
        if profile is None or not profile.removed:
            return self
        name = _Names(self.profiles).take(profile.name)
        return self._with(profile._replace(name=name, removed=False))._replace(chosen=self.me)._within_limit()

    def with_erased(self, profile: Profile) -> "Roster":
        roster = self.without(profile.id)
        others = tuple(each for each in roster.everyone if each.id != profile.id)
        return roster._replace(everyone=others, erased=(*self.erased, *profile.ids))

    def merged(self, gone: Profile, kept: Profile) -> "Roster":
        """The roster with two players made one, who has the name of `kept` and is found by either id."""
        others = tuple(each for each in self.everyone if each.id != gone.id or each.id == kept.id)
        return self._replace(everyone=others, chosen=self.me)._with(_combined(kept, gone))

    def possible_matches(self, others: Iterable[Profile]) -> list[tuple[Profile, Profile]]:
        """Each newcomer who may be someone here, with that player: their namesake, or the player now if unnamed."""
        ids = {each for profile in self.everyone for each in profile.ids}
        by_name = {profile.name.casefold(): profile for profile in self.profiles} | {"": self.current}
        newcomers = (other for other in others if not other.removed and ids.isdisjoint(other.ids))
        return [(other, by_name[other.name.casefold()]) for other in newcomers if other.name.casefold() in by_name]

    def possible_merges(self, others: Iterable[Profile]) -> list[tuple[Profile, Profile]]:
        """The pairs of players here who are one player among `others`: the one who would go, and the one to keep."""
        owner_of = {each: profile for profile in self.everyone for each in profile.ids}
        apart = {frozenset(owner_of.get(each) for each in pair) for pair in self.apart}
        pairs: dict[frozenset[Profile], tuple[Profile, Profile]] = {}
        for other in others:
            known = _best_first(dict.fromkeys(owner_of[each] for each in other.ids if each in owner_of), other)
            for twin in known[1:]:
                pairs.setdefault(frozenset((twin, known[0])), (twin, known[0]))
        return [pair for both, pair in pairs.items() if both not in apart]

    def kept_apart(self, one: Profile, other: Profile) -> "Roster":
        return self._replace(apart=(*self.apart, (one.id, other.id)))

    def joined_by(self, others: Iterable[Profile], same: Mapping[str, str] = {}, *, may_merge: bool = True) -> "Roster":
        """The roster with the missing players added. `same` says, by id, which player here a newcomer is.

        A player who is here keeps their name, and stays removed if they are. A repeated name gets a number,
        and so does a newcomer with no name. If it `may_merge`, players who are one among `others` become one here.
        """
        players = {profile.id: profile for profile in self.everyone}
        owner_of = {each: profile.id for profile in self.everyone for each in profile.ids}
        names = _Names(self.profiles)
        numbers = _free_numbers(self.everyone)
        chosen = self.chosen
        for other in others:
            ids = (*other.ids, same.get(other.id, ""))
            known = [players[each] for each in dict.fromkeys(owner_of[each] for each in ids if each in owner_of)]
            known = _best_first(known, other)
            kept = known[0] if known else other._replace(name="")
            if self.everyone and not (known or other.name):
                number = next(numbers)
                kept = kept._replace(number=number, colour=kept.colour or number % COLOUR_COUNT)
            for twin in known[1:] if may_merge else ():  # They were merged on the other device.
                del players[twin.id]
                kept = _combined(kept, twin._replace(name=""))  # A removed twin's name may have been taken since.
                chosen = self.me
            if other.name and not kept.name:
                name = other.name if kept.removed else names.take(other.name)
                kept = kept._replace(name=name, colour=other.colour, calculator=other.calculator, number=0)
            new_ids = (each for each in other.ids if each not in owner_of)
            kept = kept._replace(also=tuple(sorted({*kept.also, *new_ids} - {kept.id})))
            players[kept.id] = kept
            owner_of |= dict.fromkeys(kept.ids, kept.id)
        erased = tuple(each for each in self.erased if each not in owner_of)
        return self._replace(everyone=tuple(players.values()), chosen=chosen, erased=erased)

    def _with(self, profile: Profile) -> "Roster":
        players = {each.id: each for each in self.everyone} | {profile.id: profile}
        return self._replace(everyone=tuple(players.values()))

    def _within_limit(self) -> "Roster":
        check_limit(self.profiles)
        return self


def check_limit(profiles: Iterable[Profile]) -> None:
    if sum(bool(each.name) and not each.removed for each in profiles) > MAX_PROFILES:
        raise TableError(_("One device can keep {most} players at most.", most=MAX_PROFILES))


def check_name(name: str) -> None:
    """Refuse a typed name that would make its player look like the one who has none."""
    if name_key(name) in (name_key(LONE), name_key(_(LONE))):
        raise TableError(
            _("{name} is what we call a player with no name. Try a name or a nickname!", name=quoted(name))
        )


def _best_first(known: Iterable[Profile], other: Profile) -> list[Profile]:
    """The players here who share an id with `other`. The first is the one to keep if they are merged."""
    return sorted(known, key=lambda each: (each.removed, not each.name, each.name != other.name, each.name))


def _combined(kept: Profile, gone: Profile) -> Profile:
    also = tuple(sorted({*gone.ids, *kept.also} - {kept.id}))
    name = kept.name or gone.name
    number = 0 if name else min(kept.number, gone.number)
    return kept._replace(name=name, also=also, removed=kept.removed and gone.removed, number=number)


def _free_numbers(profiles: Iterable[Profile]) -> Iterator[int]:
    return count(max((profile.number for profile in profiles), default=0) + 1)


class _Names:
    """The names that are in use."""

    def __init__(self, profiles: Iterable[Profile]) -> None:
        self._taken = {profile.name.casefold() for profile in profiles}
        self._last_number: dict[str, int] = {}  # By name, so that many namesakes don't each count up from 2.

    def take(self, name: str) -> str:
        """The name, with a number if it is in use."""
        free = name
        number = self._last_number.get(name.casefold(), 1)
        while name and free.casefold() in self._taken:
            number += 1
            free = with_number(name, number)
        self._taken.add(free.casefold())
        self._last_number[name.casefold()] = number
        return free


def profile_from_json(value: object) -> Profile:
    data = validation.as_object(value)
    try:
        name = stored_name(validation.field(data, "name", str))
    except TableError as error:
        raise validation.Damaged(str(error)) from None
    return Profile(
        validation.tag(data, "id"),
        name,
        validation.number(data, "colour", 0, most=COLOUR_COUNT - 1),
        validation.field(data, "calculator", bool, False),
        _read_ids(data, "also"),
        validation.field(data, "removed", bool, False),
        validation.number(data, "number", 0),
    )


def _read_ids(data: dict[str, Any], name: str) -> tuple[str, ...]:
    ids = validation.field(data, name, list, [])
    if not all(map(validation.is_tag, ids)):
        raise validation.Damaged(_("Its “{name}” should list the ids of players.", name=name))
    return tuple(ids)


def _read_roster(data: dict[str, Any]) -> Roster:
    roster = Roster(
        tuple(map(profile_from_json, validation.field(data, "everyone", list))),
        validation.field(data, "chosen", str, ""),
        validation.field(data, "first", str, ""),
        _read_ids(data, "erased"),
        tuple(_read_ids({"apart": pair}, "apart") for pair in validation.field(data, "apart", list, [])),
    )
    if not roster.profiles:
        raise validation.Damaged(_("It is empty."))
    return roster


def _write_roster(roster: Roster) -> dict[str, object]:
    return roster._asdict() | {"everyone": [profile._asdict() for profile in roster.everyone]}


ROSTER = Documents("players", _read_roster, _write_roster, what=N_("The list of players"), if_refused="warn")
NAME = "roster"
KEY = f"{ROSTER.name}/{NAME}"


def readable_objects(text: str) -> list[dict[str, Any]]:
    """The players' objects that can still be read from the text of a damaged roster."""
    found = []
    for piece in text.split('{"id":')[1:]:  # A name can't hold this, since its quotation marks are escaped.
        for end in (at + 1 for at, char in enumerate(piece) if char == "}"):
            with suppress(validation.Damaged):
                fields = validation.as_object(validation.parse('{"id":' + piece[:end]))
                profile_from_json(fields)
                found.append(fields)
                break
    return found


def salvaged(text: str) -> Roster | None:
    roster = Roster(()).joined_by(map(profile_from_json, readable_objects(text)))
    return roster._replace(first=roster.me) if roster.profiles else None
