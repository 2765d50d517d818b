"""Handing in results: each is checked, stored and given a receipt."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game import routes
from game.core.errors import TableError, quoted
from game.core.messages import _
from game.core.query import unescape
from game.core.seats import tidy_name
from game.data import days, links
from game.data.device_data import DeviceData
from game.data.pacing import paced
from game.data.store import validation
from game.data.store.key_value import NotSaved
from game.data.store.validation import Damaged
from game.features.classroom.collecting.batch import Batch, batch_in
from game.features.classroom.collecting.pasted import Link
from game.features.classroom.collecting.receipts import Receipt
from game.features.classroom.contests.contest import Contest, Entry, entry_in, read_entry
from game.features.classroom.contests.contest_results import (
    CONTESTS,
    ENTRIES,
    HandedIn,
    StoredContest,
    check_contest,
    keep,
    key_of,
    replayed,
    results,
)

MOST_PUPILS = 300  # For handing in. An import may take a contest past it, as it must lose nothing.


class _Arrival(NamedTuple):
    entry: Entry
    source: str


async def hand_in(data: DeviceData, contest: Contest, pasted: Iterable[Link]) -> list[Receipt]:
    """Each result is checked by replaying it, and stored by itself. A bad one does not stop the rest."""
    checked = await paced(each for link in pasted for each in _checked(data, contest, link))
    entries = [each.entry for each in checked if isinstance(each, _Arrival)]
    collector = _Collector(data, contest)
    await collector.prepare(entries)
    receipts = await paced(collector.add(each.entry) if isinstance(each, _Arrival) else each for each in checked)
    await ENTRIES.move_to_database(data)
    if titled := next((entry.contest for entry in entries if entry.contest.title), None):
        _merge(data, StoredContest(titled, data.clock.today()), title_only=True)
    names = {each.entry.id: each.name for each in await results(data, contest)}
    return [
        receipt._replace(name=names.get(each.entry.id, each.entry.name), source=each.source)
        if isinstance(each, _Arrival)
        else receipt
        for each, receipt in zip(checked, receipts, strict=True)
    ]


def offered(pasted: Sequence[Link], today: str) -> Batch:
    """The contest of the first link that can be read, with all its results that can be."""
    batches = []
    errors = []
    for link in pasted:
        try:
            batches.append(batch_in(link.payload) if link.is_batch else _batch_of_one(entry_in(link.payload), today))
        except TableError as error:
            errors.append(error)
    if not batches:
        raise errors[0]
    stored = batches[0].stored
    return Batch(
        stored, [text for each in batches if each.stored.contest.is_same(stored.contest) for text in each.entries]
    )


def _batch_of_one(entry: Entry, today: str) -> Batch:
    return Batch(StoredContest(entry.contest, today), [entry.text])


def _merge(data: DeviceData, theirs: StoredContest, *, title_only: bool = False) -> None:
    """The results matter more than a title or a date, so it does no harm if storage refuses this."""
    if ours := CONTESTS.get(data, theirs.contest.id):
        with suppress(NotSaved):
            keep(data, theirs._replace(day=ours.day) if title_only else theirs)


def _checked(data: DeviceData, contest: Contest, link: Link) -> Iterator[_Arrival | Receipt]:
    """Each result in a link, or the receipt that refuses it."""
    try:
        batch = batch_in(link.payload) if link.is_batch else None
        texts = batch.entries if batch else [links.unseal(link.payload)]
    except TableError as error:
        yield Receipt("", problem=_naming(link, error), source=link.source)
        return
    if batch and not batch.stored.contest.is_same(contest):
        problem = _("These results are from another contest: {other}.", other=quoted(batch.stored.contest.name))
        yield Receipt("", problem=problem, source=link.source)
        return
    if batch:
        _merge(data, batch.stored)
    for text in texts:
        source = routes.CONTEST_RESULT.address(links.seal(text.encode())) if batch else link.source
        yield _checked_entry(data, contest, text, source)


def _checked_entry(data: DeviceData, contest: Contest, text: str, source: str) -> _Arrival | Receipt:
    name = ""
    try:
        entry = read_entry(text)
        name = entry.name
        _refuse_if_for_another(data, contest, entry.contest, name)
        check_contest(contest, entry)
        replayed(entry)
    except TableError as error:
        return Receipt(name, problem=str(error), source=source)
    return _Arrival(entry, source)


def _refuse_if_for_another(data: DeviceData, contest: Contest, theirs: Contest, name: str) -> None:
    """If it belongs to another contest on this device, name that as the teacher knows it. A typed code has no title."""
    stored = None if theirs.is_same(contest) else CONTESTS.get(data, theirs.id)
    if stored and stored.contest.is_same(theirs):
        raise TableError(
            _(
                "The result of {name} is from another contest: {other}, of {day}. Paste it into that one’s Collect.",
                name=quoted(name),
                other=quoted(stored.contest.name),
                day=days.in_words(stored.day, short=True),
            )
        )


def _naming(link: Link, error: TableError) -> str:
    """Why a link can't be read, with its pupil's name if that much of it is left, or else with how it ends."""
    fields = [] if link.is_batch else links.readable_start(link.payload).split("|")
    if len(fields) > 4 and validation.is_tag(fields[1]) and (name := tidy_name(unescape(fields[2]))):
        return _("{name}: {why}", name=quoted(name), why=error)
    ending = " ".join((link.source or link.payload)[-16:].split())
    return _("{name}: {why}", name=quoted("…" + ending), why=error)


class _Collector:
    """Stores checked entries, one at a time. Other tabs may be doing the same.

    Each goes to the store first, where those tabs see it at once, and waits there until the database has it.
    """

    def __init__(self, data: DeviceData, contest: Contest) -> None:
        self._data = data
        self._contest = contest
        self._count = 0
        self._copies: dict[str, str] = {}  # The stored texts of the entries that are handed in again, by key.
        self._unreadable: dict[str, str] = {}  # Stored texts that could be neither read nor set aside, by key.

    async def prepare(self, entries: Sequence[Entry]) -> None:
        """Set aside any damaged copies of these entries, so that handing them in again repairs them."""
        prefix = f"{self._contest.id}/"
        stored = await ENTRIES.texts(self._data, prefix)
        copies = {key: stored[key] for key in map(key_of, entries) if key in stored}
        sound = await ENTRIES.read_with(self._data, copies, self._check_copy)
        self._unreadable = {key: text for key, text in copies.items() if key not in sound}
        keys = await ENTRIES.keys(self._data, prefix)
        self._copies = {key: copies[key] for key in keys if key in copies}
        self._count = len(keys)

    def _check_copy(self, key: str, handed_in: HandedIn) -> HandedIn:
        check_contest(self._contest, handed_in.entry)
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
        key = key_of(entry)
        if CONTESTS.get(data, self._contest.id) is None:
            raise TableError(_("This contest has been erased."))
        if (text := self._copies.get(key, ENTRIES.text_in_store(data, key))) is not None:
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
