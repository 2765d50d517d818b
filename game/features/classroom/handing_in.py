"""Handing in results: each is checked, stored and given a receipt."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from game import routes
from game.core.address import without_debris
from game.core.errors import TableError, quoted
from game.core.messages import _, number
from game.core.query import unescape
from game.core.seats import Seat
from game.data import links
from game.data.device_data import DeviceData
from game.data.pacing import paced
from game.data.store.key_value import NotSaved
from game.data.store.validation import Damaged
from game.features.classroom.contest import Contest, Entry, entry_in
from game.features.classroom.contest_results import (
    CONTESTS,
    ENTRIES,
    HandedIn,
    check_contest,
    key_of,
    replayed,
    results,
)
from game.views.markup.words import who

MOST_PUPILS = 300  # For handing in. An import may take a contest past it, as it must lose nothing.
_MOST_PASTED = 1_000_000
_RESULT_PREFIX = routes.CONTEST_RESULT.address() + "/"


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
    names = {each.entry.id: each.name for each in await results(data, contest)}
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
        check_contest(contest, entry)
        replayed(entry)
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
        copies = {key: stored[key] for key in map(key_of, entries) if key in stored}
        sound = await ENTRIES.read_with(self._data, copies, self._check_copy)
        self._unreadable = {key: text for key, text in copies.items() if key not in sound}
        self._count = len(await ENTRIES.keys(self._data, prefix))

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
