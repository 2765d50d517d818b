"""Who last played a class contest on this device, and the tries that the front page leads back to."""

from typing import Any, NamedTuple

from game.core.address import read_route
from game.core.seats import name_key, stored_name
from game.data.device_data import DeviceData
from game.data.store import validation
from game.data.store.documents import Documents

_NOW = "now"


class PupilNow(NamedTuple):
    """The pupil who has the device, until Next pupil is pressed."""

    name: str = ""
    try_id: str = ""  # The try that they last opened.
    is_shared: bool = False  # Someone else has played that contest here, so the next to arrive may be anyone.
    met: tuple[str, ...] = ()  # The levels that they have played or been introduced to.

    def is_called(self, name: str) -> bool:
        return bool(self.name) and name_key(name) == name_key(self.name)

    def owns(self, try_id: str, name: str) -> bool:
        return try_id == self.try_id or (not self.is_shared and self.is_called(name))


class Reminder(NamedTuple):
    """A try that has not been handed in."""

    try_id: str
    name: str
    title: str  # The contest's, or "".
    address: str
    began: int
    is_over: bool


def _read_pupil(fields: dict[str, Any]) -> PupilNow:
    return PupilNow(
        stored_name(validation.field(fields, "name", str)),
        validation.field(fields, "try_id", str),
        validation.field(fields, "is_shared", bool),
        tuple(map(str, validation.field(fields, "met", list))),
    )


def _read_reminder(fields: dict[str, Any]) -> Reminder:
    address = validation.field(fields, "address", str)
    return Reminder(
        validation.tag(fields, "try_id"),
        stored_name(validation.field(fields, "name", str)),
        stored_name(validation.field(fields, "title", str)),
        str(read_route(address)),
        validation.number(fields, "began"),
        validation.field(fields, "is_over", bool),
    )


PUPIL_NOW = Documents("pupil-now", _read_pupil, PupilNow._asdict, exported=False, if_refused="wait")
REMINDERS = Documents("pupil-reminder", _read_reminder, Reminder._asdict, exported=False, if_refused="wait")


def pupil_now(data: DeviceData) -> PupilNow:
    """Their name is "" if there is nobody."""
    return PUPIL_NOW.get(data, _NOW) or PupilNow()


def remember(data: DeviceData, pupil: PupilNow) -> None:
    if pupil != pupil_now(data):
        PUPIL_NOW.put(data, _NOW, pupil)


def forget(data: DeviceData) -> None:
    PUPIL_NOW.open(data, _NOW).delete()


def remind(data: DeviceData, reminder: Reminder) -> None:
    document = REMINDERS.open(data, reminder.try_id)
    if document.value != reminder:
        document.write(reminder)


def drop_reminder(data: DeviceData, try_id: str) -> None:
    if validation.is_tag(try_id):
        REMINDERS.open(data, try_id).delete()


def reminders(data: DeviceData) -> list[Reminder]:
    """Newest first."""
    found = (REMINDERS.get(data, key) for key in REMINDERS.keys(data))
    return sorted(filter(None, found), key=lambda each: each.began, reverse=True)
