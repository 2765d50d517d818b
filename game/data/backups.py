"""When this device last handed over an export, and whether a teacher's things have changed since."""

import zlib
from typing import Any, NamedTuple

from game.core.messages import _
from game.data import declared
from game.data.days import is_day
from game.data.device_data import DeviceData
from game.data.store import validation
from game.data.store.documents import Documents
from game.data.store.logs import Log


class Backup(NamedTuple):
    day: str
    checksum: str  # Of the teacher's things, as they were then.


class Status(NamedTuple):
    day: str = ""  # Empty if there has been no backup.
    has_class: bool = False  # There is something of a teacher's on the device,
    is_behind: bool = False  # and no backup has all of it.


def _read(fields: dict[str, Any]) -> Backup:
    day = validation.field(fields, "day", str)
    if not is_day(day):
        raise validation.Damaged(_("Its dates should be written YYYY-MM-DD."))
    return Backup(day, validation.field(fields, "checksum", str))


BACKUPS = Documents("backup", _read, Backup._asdict, exported=False, if_refused="wait")


async def checksum(data: DeviceData) -> str:
    """Empty if the device has nothing of a teacher's. A log's entries never change, so their keys are enough."""
    lines: list[str] = []
    for kind in declared.teachers_kinds():
        texts = dict.fromkeys(await kind.keys(data), "") if isinstance(kind, Log) else await kind.texts(data)
        lines += [f"{kind.name}/{key}={text}" for key, text in texts.items()]
    text = "\n".join(sorted(lines))
    return text and f"{zlib.crc32(text.encode(errors='replace')):08x}"


def record(data: DeviceData, checksum: str) -> None:
    BACKUPS.put(data, "last", Backup(data.clock.today(), checksum))


async def status(data: DeviceData) -> Status:
    last = BACKUPS.get(data, "last") or Backup("", "")
    now = await checksum(data)
    return Status(last.day, bool(now), bool(now) and now != last.checksum)
