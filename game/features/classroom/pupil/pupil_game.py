"""A pupil's try at a class contest. It is kept apart from the device's own games, since a tablet may serve a class."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.core.address import read_route
from game.core.chance import fresh_seed
from game.core.errors import IllegalAction, TableError
from game.core.messages import N_, _, ngettext
from game.core.seats import tidy_name
from game.data import pupils
from game.data.device_data import DeviceData
from game.data.pacing import paced
from game.data.store import validation
from game.data.store.documents import Documents
from game.data.store.key_value import Stale
from game.features.classroom.contests.contest import MOST_MOVES, Contest, Entry, read_entry
from game.play.active_game import ActiveGame

ASK_WHO = "ask"  # A field of the address. The page then asks who has the device, before a try is played on.


class Try(NamedTuple):
    entry: Entry
    began: int
    clock: int = 0  # Of the round being played.
    over: bool = False
    handed_in: bool = False  # By the pupil's own word.
    turned_to: int = 0  # The round that they skipped to, from 0.


def _key(entry: Entry) -> str:
    return f"{entry.contest.id}-{entry.id}"


def _read(data: dict[str, Any]) -> Try:
    entry = read_entry(validation.field(data, "entry", str))
    entry.matches()
    return Try(
        entry,
        validation.number(data, "began"),
        validation.number(data, "clock"),
        validation.field(data, "over", bool),
        validation.field(data, "handed_in", bool, default=False),
        validation.number(data, "turned_to", 0),
    )


def _write(pupil_try: Try) -> dict[str, object]:
    fields = pupil_try._asdict() | {"entry": pupil_try.entry.text}
    return {name: value for name, value in fields.items() if value or name not in ("handed_in", "turned_to")}


def _further(ours: Try, theirs: Try) -> Try:
    return max(ours, theirs, key=lambda each: (each.over, sum(map(len, each.entry.moves)), each.clock))


# A try is deleted only when someone asks. This device can't tell whether it has been handed in, or trust its own clock.
TRIES = Documents(
    "pupil",
    _read,
    _write,
    what=N_("A pupil’s try"),
    counted=lambda count: ngettext("{n} pupil’s try", "{n} pupils’ tries", count),
    exported=False,
    if_refused="warn",
    combine=_further,
)


def is_saved(data: DeviceData, pupil_try: Try) -> bool:
    """False while storage is refusing it, so that it would be lost with the page."""
    return TRIES.is_saved(data, _key(pupil_try.entry))


async def all_tries(data: DeviceData) -> list[Try]:
    """The tries at every contest on this device, newest first."""
    found = await paced(TRIES.get(data, key) for key in TRIES.keys(data))
    return sorted(filter(None, found), key=lambda each: each.began, reverse=True)


async def delete(data: DeviceData, unwanted: Iterable[Try]) -> None:
    """Their names go with them."""
    entries = [each.entry for each in unwanted]
    await TRIES.delete(data, [_key(entry) for entry in entries])
    for entry in entries:
        pupils.drop_reminder(data, entry.id)
        if pupils.pupil_now(data).is_called(entry.name):
            pupils.forget(data)


def tries(data: DeviceData, contest: Contest) -> list[Try]:
    """The tries at a contest on this device, oldest first."""
    found = (TRIES.get(data, key) for key in TRIES.keys(data, f"{contest.id}-"))
    return sorted((each for each in found if each and each.entry.contest.is_same(contest)), key=lambda each: each.began)


def begin(data: DeviceData, contest: Contest, name: str, level: int) -> Try:
    if not (name := tidy_name(name)):
        raise TableError(_("Type your name first."))
    now = data.clock.now()
    pupil_try = Try(Entry(contest, fresh_seed()[:8], name, contest.level or level, began=now), now)
    TRIES.put(data, _key(pupil_try.entry), pupil_try)
    return pupil_try


def continue_by(data: DeviceData, pupil_try: Try, copy: Contest) -> Try:
    """An unfinished try takes the title that a typed code lacked. It may lose its clock, but never gains one."""
    ours = pupil_try.entry.contest
    contest = ours._replace(title=ours.title or copy.title, untimed=ours.untimed or copy.untimed)
    if pupil_try.over or contest == ours:
        return pupil_try
    changed = pupil_try._replace(entry=pupil_try.entry._replace(contest=contest))
    TRIES.put(data, _key(changed.entry), changed)
    return changed


def level_key(contest: Contest, level: int) -> str:
    """What is remembered of a level that a pupil has played."""
    return f"{contest.game}/{contest.examiner.introduction}/{level}"


def address_of(contest: Contest, *, asks_who: bool) -> str:
    route = read_route(contest.route)
    return str(route._replace(fields={**route.fields, ASK_WHO: "on"}) if asks_who else route)


def take_up(data: DeviceData, pupil_try: Try) -> None:
    """Note that this try's pupil has the device now."""
    entry = pupil_try.entry
    before = pupils.pupil_now(data)
    met = {*(before.met if before.is_called(entry.name) else ()), level_key(entry.contest, entry.level)}
    is_shared = len(TRIES.keys(data, f"{entry.contest.id}-")) > 1
    pupils.remember(data, pupils.PupilNow(entry.name, entry.id, is_shared, tuple(sorted(met))))
    _update_reminder(data, pupil_try)


def set_handed_in(data: DeviceData, pupil_try: Try, *, handed_in: bool) -> None:
    """Raises `Stale` if the try has been cleared in another tab."""
    document = TRIES.open(data, _key(pupil_try.entry))
    if document.value is None:
        raise Stale
    changed = document.value._replace(handed_in=handed_in)
    document.write(changed)
    _update_reminder(data, changed)


def _update_reminder(data: DeviceData, pupil_try: Try) -> None:
    """The front page leads back to a try until it is handed in."""
    entry = pupil_try.entry
    if pupil_try.handed_in:
        pupils.drop_reminder(data, entry.id)
        return
    address = address_of(entry.contest, asks_who=pupils.pupil_now(data).is_shared and not pupil_try.over)
    reminder = pupils.Reminder(entry.id, entry.name, entry.contest.title, address, pupil_try.began, pupil_try.over)
    pupils.remind(data, reminder)


class PupilGame(ActiveGame[object]):
    """The round of a try that is to be played. Any method that saves raises `Stale` if another tab has played on."""

    def __init__(self, data: DeviceData, pupil_try: Try) -> None:
        matches = pupil_try.entry.matches()
        unfinished = [number for number, match in enumerate(matches) if not match.result]
        onward = [number for number in unfinished if number >= pupil_try.turned_to]
        self.round = next(iter(onward or unfinished), len(matches) - 1)
        self.others_unfinished = [number for number in unfinished if number != self.round]
        self.rounds = len(matches)
        super().__init__(matches[self.round])
        self.pupil_try = pupil_try
        self._data = data
        self.id = pupil_try.entry.id
        self._document = TRIES.open(data, _key(pupil_try.entry))
        self.coaching = pupil_try.entry.contest.hints
        self.resumed = bool(self.match.actions or pupil_try.clock)

    @property
    def clock(self) -> int:
        return max(self.pupil_try.clock, super().clock)

    def play(self, action: str) -> None:
        self.match.play(action, self._append)

    def _append(self, action: str) -> None:
        entry = self.pupil_try.entry
        if sum(map(len, entry.moves)) >= MOST_MOVES:
            raise IllegalAction(_("That is as many moves as a result can hold. Hand in from the menu."))
        moves = [*entry.moves, *[()] * (self.round + 1 - len(entry.moves))]
        moves[self.round] = (*self.match.actions, action)
        self._save(self.pupil_try._replace(entry=entry._replace(moves=tuple(moves)), turned_to=self.round))

    def turn_to(self, number: int) -> None:
        """Leave this round as it stands. The try opens on that one next."""
        self._save(self.pupil_try._replace(turned_to=number))

    def save_clock(self, ms: int, *, running: bool) -> None:
        try:
            if not self.pupil_try.over:
                self._save(self.pupil_try._replace(clock=max(1, ms)))
        except Stale:
            if running:  # A tab that is being left need not reload.
                raise

    async def file(self) -> None:
        if self.match.result and not self.others_unfinished:
            self.stop()

    def stop(self) -> None:
        """End the try where it stands."""
        if not self.pupil_try.over:
            self._save(self.pupil_try._replace(over=True))
            _update_reminder(self._data, self.pupil_try)

    def _save(self, pupil_try: Try) -> None:
        self._document.write(pupil_try)
        self.pupil_try = pupil_try
