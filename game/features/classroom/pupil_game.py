"""A pupil's try at a class contest. It is kept apart from the device's own games, since a tablet may serve a class."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.core.chance import fresh_seed
from game.core.errors import IllegalAction, TableError
from game.core.messages import N_, _, ngettext
from game.core.seats import tidy_name
from game.data.device_data import DeviceData
from game.data.pacing import paced
from game.data.store import validation
from game.data.store.documents import Documents
from game.data.store.key_value import Stale
from game.features.classroom.contest import MOST_MOVES, Contest, Entry, read_entry
from game.play.active_game import ActiveGame


class Try(NamedTuple):
    entry: Entry
    began: int
    clock: int = 0  # Of the round being played.
    over: bool = False


def _key(entry: Entry) -> str:
    return f"{entry.contest.id}-{entry.id}"


def _read(data: dict[str, Any]) -> Try:
    entry = read_entry(validation.field(data, "entry", str))
    entry.matches()
    return Try(
        entry, validation.number(data, "began"), validation.number(data, "clock"), validation.field(data, "over", bool)
    )


def _further(ours: Try, theirs: Try) -> Try:
    return max(ours, theirs, key=lambda each: (each.over, sum(map(len, each.entry.moves)), each.clock))


# A try is deleted only when someone asks. This device can't tell whether it has been handed in, or trust its own clock.
TRIES = Documents(
    "pupil",
    _read,
    lambda pupil_try: pupil_try._asdict() | {"entry": pupil_try.entry.text},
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
    await TRIES.delete(data, [_key(each.entry) for each in unwanted])


def tries(data: DeviceData, contest: Contest) -> list[Try]:
    """The tries at a contest on this device, oldest first."""
    found = (TRIES.get(data, key) for key in TRIES.keys(data, f"{contest.id}-"))
    return sorted((each for each in found if each and each.entry.contest == contest), key=lambda each: each.began)


def begin(data: DeviceData, contest: Contest, name: str, level: int) -> Try:
    if not (name := tidy_name(name)):
        raise TableError(_("Type your name first."))
    pupil_try = Try(Entry(contest, fresh_seed()[:8], name, contest.level or level), data.clock.now())
    TRIES.put(data, _key(pupil_try.entry), pupil_try)
    return pupil_try


class PupilGame(ActiveGame[object]):
    """A try's first unfinished round. Any method that saves raises `Stale` if another tab has played on."""

    def __init__(self, data: DeviceData, pupil_try: Try) -> None:
        matches = pupil_try.entry.matches()
        self.round = next((number for number, match in enumerate(matches) if not match.result), len(matches) - 1)
        self.rounds = len(matches)
        super().__init__(matches[self.round])
        self.pupil_try = pupil_try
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
        moves = (*entry.moves[: self.round], (*self.match.actions, action))
        self._save(self.pupil_try._replace(entry=entry._replace(moves=moves)))

    def save_clock(self, ms: int, *, running: bool) -> None:
        try:
            if not self.pupil_try.over:
                self._save(self.pupil_try._replace(clock=max(1, ms)))
        except Stale:
            if running:  # A tab that is being left need not reload.
                raise

    async def file(self) -> None:
        if self.match.result and self.round == self.rounds - 1:
            self.stop()

    def stop(self) -> None:
        """End the try where it stands."""
        if not self.pupil_try.over:
            self._save(self.pupil_try._replace(over=True))

    def _save(self, pupil_try: Try) -> None:
        self._document.write(pupil_try)
        self.pupil_try = pupil_try
