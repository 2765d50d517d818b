"""The contests that a teacher keeps, each with the entries handed in."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from game import routes
from game.core.address import without_debris
from game.core.errors import TableError, quoted
from game.core.messages import N_, _, ngettext, number
from game.core.query import split_query, unescape
from game.core.seats import Seat
from game.data import links
from game.data.days import is_day
from game.data.device_data import DeviceData
from game.data.pacing import paced
from game.data.store import validation
from game.data.store.documents import Documents
from game.data.store.key_value import NotSaved, Stale
from game.data.store.logs import Log
from game.data.store.validation import Damaged
from game.features.classroom import marks
from game.features.classroom.contest import Contest, Entry, entry_in, read_contest, read_entry
from game.views.markup.words import who

T = TypeVar("T")

MOST_PUPILS = 300  # For handing in. An import may take a contest past it, as it must lose nothing.
_MOST_PASTED = 1_000_000
_RESULT_PREFIX = routes.CONTEST_RESULT.address() + "/"


class StoredContest(NamedTuple):
    contest: Contest
    day: str  # When it was made.


class HandedIn(NamedTuple):
    entry: Entry
    time: int  # It orders the entries, so that the second Ann stays the second.


def _read_contest(data: dict[str, Any]) -> StoredContest:
    day = validation.field(data, "day", str)
    if not is_day(day):
        raise Damaged(_("Its dates should be written YYYY-MM-DD."))
    return StoredContest(read_contest(split_query(validation.field(data, "contest", str))), day)


def _read_handed_in(data: dict[str, Any]) -> HandedIn:
    return HandedIn(read_entry(validation.field(data, "entry", str)), validation.number(data, "time"))


def _mark(entry: Entry) -> marks.Pupil:
    try:
        return marks.mark(entry)
    except TableError as error:
        raise Damaged(_("The result of {name} breaks the rules. {why}", name=quoted(entry.name), why=error)) from None


def _key(entry: Entry) -> str:
    return f"{entry.contest.id}/{entry.id}"


def _check_key(key: str, entry: Entry) -> None:
    if key != _key(entry):
        raise Damaged(_("Its “{name}” can’t be {value}.", name="key", value=quoted(key)))


def _check_contest(contest: Contest, entry: Entry) -> None:
    if entry.contest != contest:
        other = quoted(entry.contest.name)
        raise Damaged(_("The result of {name} is from another contest: {other}.", name=quoted(entry.name), other=other))


class _Entries(Log[HandedIn]):
    def checked(self, key: str, value: HandedIn) -> HandedIn:
        _check_key(key, value.entry)
        _mark(value.entry)
        return value


CONTESTS = Documents(
    "contest",
    _read_contest,
    lambda stored: {"contest": stored.contest.query, "day": stored.day},
    what=N_("A class contest"),
    counted=lambda count: ngettext("{n} class contest", "{n} class contests", count),
)
ENTRIES = _Entries(
    "contest-entry",
    _read_handed_in,
    lambda handed_in: {"entry": handed_in.entry.text, "time": handed_in.time},
    what=N_("A pupil’s result"),
    counted=lambda count: ngettext("{n} pupil’s result", "{n} pupils’ results", count),
)


async def _read_entries(data: DeviceData, contest: Contest, step: Callable[[Entry], T]) -> list[T]:
    """What `step` makes of each entry, in the order in which they were handed in. A damaged one is set aside."""

    def read(key: str, handed_in: HandedIn) -> tuple[int, T]:
        _check_key(key, handed_in.entry)
        _check_contest(contest, handed_in.entry)
        return handed_in.time, step(handed_in.entry)

    found = await ENTRIES.read_with(data, await ENTRIES.texts(data, f"{contest.id}/"), read)
    return [value for _time, value in sorted(found.values(), key=lambda each: each[0])]


async def open_contest(data: DeviceData, contest_id: str) -> StoredContest | None:
    """Each entry names its contest, so a contest that was damaged is made again from its entries."""
    document = CONTESTS.open(data, contest_id)
    if document.value or document.error:
        return document.value
    entries = await ENTRIES.read(data, f"{contest_id}/")
    contests = Counter(each.entry.contest for each in entries.values() if each.entry.contest.id == contest_id)
    if not contests:
        return None
    stored = StoredContest(max(contests, key=contests.__getitem__), data.clock.today())
    with suppress(NotSaved, Stale):  # It can be shown all the same.
        document.write(stored)
    return stored


async def entries_of(data: DeviceData, contest: Contest) -> list[Entry]:
    """They are not replayed."""
    return await _read_entries(data, contest, lambda entry: entry)


async def marked(data: DeviceData, contest: Contest) -> list[marks.Pupil]:
    """Each pupil's marks, from replaying their entry."""
    pupils = await _read_entries(data, contest, _mark)
    names = marks.unique_names(pupil.entry for pupil in pupils)
    return [pupil._replace(name=name) for pupil, name in zip(pupils, names, strict=True)]


async def everything(data: DeviceData) -> list[tuple[StoredContest, int]]:
    """Each contest, and how many entries it has. The newest is first."""
    counts = Counter(key.partition("/")[0] for key in await ENTRIES.keys(data))
    found = dict(await paced((each, CONTESTS.get(data, each)) for each in CONTESTS.keys(data)))
    found |= {each: await open_contest(data, each) for each in counts if not found.get(each)}
    newest_first = sorted(filter(None, found.values()), key=lambda stored: stored.day, reverse=True)
    return [(stored, counts[stored.contest.id]) for stored in newest_first]


def create(data: DeviceData, contest: Contest) -> None:
    CONTESTS.put(data, contest.id, StoredContest(contest, data.clock.today()))


async def delete(data: DeviceData, contest_id: str) -> None:
    await ENTRIES.delete(data, await ENTRIES.keys(data, f"{contest_id}/"))
    CONTESTS.open(data, contest_id).delete()


async def remove_entry(data: DeviceData, entry: Entry) -> None:
    await ENTRIES.delete(data, [_key(entry)])


def has_changed(contest: Contest, key: str) -> bool:
    """Whether a key that another tab has written is this contest's, or one of its entries'."""
    return key == f"{CONTESTS.name}/{contest.id}" or key.startswith(f"{ENTRIES.name}/{contest.id}/")


class Receipt(NamedTuple):
    """What happened when one result was handed in."""

    name: str
    is_new: bool = False
    problem: str = ""
    is_unsaved: bool = False  # The problem is that storage refused it.

    @property
    def message(self) -> str:
        if self.problem:
            return self.problem
        pupil = who(Seat(self.name))
        return _("Got {name} ✓", name=pupil) if self.is_new else _("{name} has handed in already.", name=pupil)


def payloads_in(text: str) -> list[str]:
    """The payload of every result link in pasted text."""
    if len(text) > _MOST_PASTED:
        raise TableError(_("That is too long: paste {most} characters at most at once.", most=number(_MOST_PASTED)))
    pieces = without_debris(unescape(unescape(text))).split(_RESULT_PREFIX)[1:]
    if not pieces:
        raise TableError(
            _("There is no pupil’s result in that. A result’s link has “{mark}” in it.", mark=_RESULT_PREFIX)
        )
    return [links.payload_at(piece[: 2 * links.MAX_PAYLOAD])[0] for piece in pieces]


async def hand_in(data: DeviceData, contest: Contest, payloads: Iterable[str]) -> list[Receipt]:
    """Each result is checked by replaying it, and stored by itself. A bad one does not stop the rest."""
    checked = await paced(_checked(contest, payload) for payload in payloads)
    collector = _Collector(data, contest)
    await collector.prepare([each for each in checked if isinstance(each, Entry)])
    receipts = await paced(collector.add(each) if isinstance(each, Entry) else each for each in checked)
    entries = await entries_of(data, contest)
    names = dict(zip((entry.id for entry in entries), marks.unique_names(entries), strict=True))
    return [
        receipt._replace(name=names.get(each.id, each.name)) if isinstance(each, Entry) else receipt
        for each, receipt in zip(checked, receipts, strict=True)
    ]


def _checked(contest: Contest, payload: str) -> Entry | Receipt:
    """The entry in a payload, or the receipt that refuses it."""
    name = ""
    try:
        entry = entry_in(payload)
        name = entry.name
        _check_contest(contest, entry)
        _mark(entry)
    except TableError as error:
        return Receipt(name, problem=str(error))
    return entry


class _Collector:
    """Stores checked entries, one at a time. Other tabs may be doing the same."""

    def __init__(self, data: DeviceData, contest: Contest) -> None:
        self._data = data
        self._contest = contest
        self._count = 0
        self._unreadable: dict[str, str] = {}  # Stored texts that could be neither read nor set aside, by key.

    async def prepare(self, entries: Sequence[Entry]) -> None:
        """Set aside any damaged copies of these entries, so that handing them in again repairs them."""
        prefix = f"{self._contest.id}/"
        stored = await ENTRIES.texts(self._data, prefix)
        copies = {key: stored[key] for key in map(_key, entries) if key in stored}
        sound = await ENTRIES.read_with(self._data, copies, self._check_copy)
        self._unreadable = {key: text for key, text in copies.items() if key not in sound}
        self._count = len(await ENTRIES.keys(self._data, prefix))

    def _check_copy(self, key: str, handed_in: HandedIn) -> HandedIn:
        _check_contest(self._contest, handed_in.entry)
        return ENTRIES.checked(key, handed_in)

    def add(self, entry: Entry) -> Receipt:
        try:
            return Receipt(entry.name, is_new=self._store(entry))
        except NotSaved:
            problem = _(
                "The result of {name} was not saved: this browser's storage is blocked or full.",
                name=quoted(entry.name),
            )
            return Receipt(entry.name, problem=problem, is_unsaved=True)
        except TableError as error:
            return Receipt(entry.name, problem=str(error))

    def _store(self, entry: Entry) -> bool:
        """Returns whether it was new."""
        data = self._data
        key = _key(entry)
        if CONTESTS.get(data, self._contest.id) is None:
            raise TableError(_("This contest has been erased."))
        if (text := ENTRIES.text_in_store(data, key)) is not None:
            if text != self._unreadable.get(key):
                return False
            with suppress(Damaged):
                ENTRIES.loads(text)  # This raises if it is from a newer version.
            raise NotSaved  # There was no room to set the damaged copy aside.
        if self._count >= MOST_PUPILS:
            name = quoted(entry.name)
            raise TableError(
                _("There is no room for {name}: a contest takes {most} pupils.", name=name, most=MOST_PUPILS)
            )
        time = data.clock.now()
        data.clock.move_past(time)
        ENTRIES.append_to_store(data, key, HandedIn(entry, time))
        self._count += 1
        return True
