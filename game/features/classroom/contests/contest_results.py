"""The contests that a teacher keeps, each with the entries handed in."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from game.core.errors import TableError, quoted
from game.core.messages import N_, _, ngettext
from game.core.query import split_query
from game.core.seats import tidy_name
from game.data.days import is_day
from game.data.device_data import DeviceData
from game.data.pacing import paced
from game.data.store import validation
from game.data.store.database import Change, Unavailable
from game.data.store.documents import Documents, settings
from game.data.store.key_value import NotSaved, Stale
from game.data.store.kinds import Added
from game.data.store.logs import LongLog
from game.data.store.storage import Storage
from game.data.store.validation import Damaged
from game.features.classroom.class_lists import decisions
from game.features.classroom.class_lists.classes import CLASSES
from game.features.classroom.class_lists.matching import Matcher
from game.features.classroom.contests import attribution, marks
from game.features.classroom.contests.attribution import Result
from game.features.classroom.contests.contest import Contest, Entry, new_contest, read_contest, read_entry

T = TypeVar("T")

SUMMARIES = "contest-summaries"  # A shelf of the database. See summaries.py.


class StoredContest(NamedTuple):
    contest: Contest
    day: str  # When it was made.
    time: int = 0  # It orders the contests of one day. It is 0 if that is not known.


class HandedIn(NamedTuple):
    entry: Entry
    time: int  # It orders the entries, so that the second Ann stays the second.


def _read_contest(data: dict[str, Any]) -> StoredContest:
    day = validation.field(data, "day", str)
    if not is_day(day):
        raise Damaged(_("Its dates should be written YYYY-MM-DD."))
    contest = read_contest(split_query(validation.field(data, "contest", str)))
    return StoredContest(contest, day, validation.number(data, "time", 0))


def _write_contest(stored: StoredContest) -> dict[str, object]:
    fields: dict[str, object] = {"contest": stored.contest.query, "day": stored.day}
    return fields | {"time": stored.time} if stored.time else fields


def _read_handed_in(data: dict[str, Any]) -> HandedIn:
    return HandedIn(read_entry(validation.field(data, "entry", str)), validation.number(data, "time"))


def replayed(entry: Entry) -> marks.Pupil:
    try:
        return marks.mark(entry)
    except TableError as error:
        raise Damaged(_("The result of {name} breaks the rules. {why}", name=quoted(entry.name), why=error)) from None


def key_of(entry: Entry) -> str:
    return f"{entry.contest.id}/{entry.id}"


def _check_key(key: str, entry: Entry) -> None:
    if key != key_of(entry):
        raise Damaged(_("Its “{name}” can’t be {value}.", name="key", value=quoted(key)))


def check_contest(contest: Contest, entry: Entry) -> None:
    if not entry.contest.is_same(contest):
        other = quoted(entry.contest.name)
        raise Damaged(_("The result of {name} is from another contest: {other}.", name=quoted(entry.name), other=other))


def _merged(ours: StoredContest, theirs: StoredContest) -> StoredContest:
    """A device that took a contest up from a pupil's result has a later date for it, and perhaps no title."""
    if not ours.contest.is_same(theirs.contest):
        return ours
    contest = ours.contest._replace(title=ours.contest.title or theirs.contest.title)
    return ours._replace(contest=contest, day=min(ours.day, theirs.day))


# Other tabs hear of writes to the store, but not to the database. So this is written and removed
# again when results are imported or erased.
RESULTS_CHANGED = settings("results-changed", exported=False)


def _tell_other_tabs(data: Storage) -> None:
    RESULTS_CHANGED.put(data, "now", "")
    RESULTS_CHANGED.open(data, "now").delete()


class _Entries(LongLog[HandedIn]):
    away_text = N_("Pupils’ earlier results can’t be shown. {why}")

    async def add(self, data: Storage, arrived: Mapping[str, HandedIn]) -> Added:
        added = await super().add(data, arrived)
        if added.kept:
            _tell_other_tabs(data)
        return added

    async def delete(self, data: Storage, keys: Collection[str]) -> None:
        await super().delete(data, keys)
        if keys:
            _tell_other_tabs(data)

    def checked(self, key: str, value: HandedIn) -> HandedIn:
        _check_key(key, value.entry)
        replayed(value.entry)
        return value


CONTESTS = Documents(
    "contest",
    _read_contest,
    _write_contest,
    what=N_("A class contest"),
    counted=lambda count: ngettext("{n} class contest", "{n} class contests", count),
    combine=_merged,
)
ENTRIES = _Entries(
    "contest-entry",
    _read_handed_in,
    lambda handed_in: {"entry": handed_in.entry.text, "time": handed_in.time},
    what=N_("A pupil’s result"),
    counted=lambda count: ngettext("{n} pupil’s result", "{n} pupils’ results", count),
)


async def _read_entries(data: DeviceData, contest: Contest, step: Callable[[Entry], T]) -> list[tuple[T, int]]:
    """What `step` makes of each entry, and when it was handed in, in that order. A damaged one is set aside."""

    def read(key: str, handed_in: HandedIn) -> tuple[T, int]:
        _check_key(key, handed_in.entry)
        check_contest(contest, handed_in.entry)
        return step(handed_in.entry), handed_in.time

    found = await ENTRIES.read_with(data, await ENTRIES.texts(data, f"{contest.id}/"), read)
    return sorted(found.values(), key=lambda each: each[1])


async def open_contest(data: DeviceData, contest_id: str) -> StoredContest | None:
    """Each entry names its contest, so a contest that was damaged is made again from its entries."""
    document = CONTESTS.open(data, contest_id)
    if document.value or document.error:
        return document.value
    entries = await ENTRIES.read(data, f"{contest_id}/")
    copies = [each.entry.contest for each in entries.values() if each.entry.contest.id == contest_id]
    if not copies:
        return None
    ((contest, _count),) = Counter(each.identity for each in copies).most_common(1)
    title = max((each.title for each in copies if each.is_same(contest)), key=bool)
    stored = StoredContest(contest._replace(title=title), data.clock.today())
    with suppress(NotSaved, Stale):  # It can be shown all the same.
        document.write(stored)
    return stored


async def results(data: DeviceData, contest: Contest, matcher: Matcher | None = None) -> list[Result]:
    """Every result with its pupil, in the order in which they were handed in. They are not replayed."""
    return attribution.results_of(data, contest.id, await _read_entries(data, contest, lambda entry: entry), matcher)


async def all_marked(data: DeviceData, contest: Contest) -> list[tuple[marks.Pupil, int]]:
    """The marks of every result, under the name that was typed, and when each was handed in."""
    return await _read_entries(data, contest, replayed)


async def marked(data: DeviceData, contest: Contest) -> list[marks.Pupil]:
    """The marks of each result that counts, from replaying it."""
    pupils = await all_marked(data, contest)
    found = attribution.results_of(data, contest.id, ((pupil.entry, time) for pupil, time in pupils))
    return [pupil._replace(name=each.name) for (pupil, _time), each in zip(pupils, found, strict=True) if each.counts]


async def everything(data: DeviceData) -> list[tuple[StoredContest, int]]:
    """Each contest, and how many entries it has. The newest is first."""
    counts = Counter(key.partition("/")[0] for key in await ENTRIES.keys(data))
    found = dict(await paced((each, CONTESTS.get(data, each)) for each in CONTESTS.keys(data)))
    found |= {each: await open_contest(data, each) for each in counts if not found.get(each)}
    newest_first = sorted(filter(None, found.values()), key=lambda stored: (stored.day, stored.time), reverse=True)
    return [(stored, counts[stored.contest.id]) for stored in newest_first]


def create(data: DeviceData, contest: Contest) -> None:
    CONTESTS.put(data, contest.id, StoredContest(contest, data.clock.today(), data.clock.now()))


def create_new(data: DeviceData, fields: Mapping[str, str]) -> Contest:
    """Store a new contest with these choices, under an id that none of the others has."""
    contest = new_contest(fields, taken=CONTESTS.keys(data))
    create(data, contest)
    return contest


def rename(data: DeviceData, contest_id: str, title: str) -> None:
    """Codes and links that are already out keep working, since a title is no part of a contest's identity."""
    document = CONTESTS.open(data, contest_id)
    stored = document.value
    if stored is None:
        raise TableError(_("This contest has been erased."))
    document.write(stored._replace(contest=stored.contest._replace(title=tidy_name(title))))


def keep(data: DeviceData, theirs: StoredContest) -> StoredContest:
    """Store a contest from another device, or merge it with the one that is here."""
    theirs = theirs._replace(contest=theirs.contest._replace(untimed=False))
    document = CONTESTS.open(data, theirs.contest.id)
    stored = _merged(document.value, theirs) if document.value else theirs
    if stored != document.value:
        document.write(stored)
    return stored


async def _delete_summary(data: DeviceData, contest_id: str) -> None:
    """It holds pupils' names, so it must not outlast their results."""
    with suppress(Unavailable):
        await data.database.write([Change(SUMMARIES, contest_id, None)])


async def delete(data: DeviceData, contest_id: str) -> None:
    await _delete_summary(data, contest_id)
    await ENTRIES.delete(data, await ENTRIES.keys(data, f"{contest_id}/"))
    decisions.DECISIONS.open(data, contest_id).delete()
    CONTESTS.open(data, contest_id).delete()


async def remove_entry(data: DeviceData, entry: Entry) -> None:
    await _delete_summary(data, entry.contest.id)
    found = await results(data, entry.contest)
    try:
        attribution.keep_numbers(data, found, entry)
    except NotSaved:  # Storage is full, and the removal makes room.
        await ENTRIES.delete(data, [key_of(entry)])
        with suppress(NotSaved):
            attribution.keep_numbers(data, found, entry)
    await ENTRIES.delete(data, [key_of(entry)])


def has_changed(contest: Contest, key: str) -> bool:
    """Whether a key that another tab has written may change this contest, its results or its class."""
    own = (f"{CONTESTS.name}/{contest.id}", f"{decisions.DECISIONS.name}/{contest.id}")
    return key in own or key.startswith(
        (f"{ENTRIES.name}/{contest.id}/", f"{CLASSES.name}/", f"{RESULTS_CHANGED.name}/")
    )
