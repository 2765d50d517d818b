"""What this device remembers of each room that it has been in, so that it can return to its seat."""

from typing import Any

from game.core.seats import tidy_name
from game.data.device_data import DeviceData
from game.data.store import validation
from game.data.store.documents import Documents, settings

ROOMS: Documents[dict[str, Any]] = Documents(
    "together",
    lambda fields: validation.field(fields, "room", dict),
    lambda room: {"room": room},
    owners=lambda room: [str(room.get("profile", ""))],
    exported=False,
    if_refused="warn",
)

# The name that someone with no player of their own last typed for themselves.
TYPED_NAME = settings("together_name", exported=False)


def typed_name(data: DeviceData) -> str:
    return tidy_name(TYPED_NAME.get(data, "last") or "")


def remember_name(data: DeviceData, name: str) -> None:
    if not data.roster().current.name and tidy_name(name) != typed_name(data):
        TYPED_NAME.put(data, "last", tidy_name(name))


def room_key(room: str, role: str) -> str:
    return f"{room}-{role}"


def load_room(data: DeviceData, room: str, role: str) -> dict[str, Any]:
    """What this device has stored about a room, which may be nothing."""
    return ROOMS.get(data, room_key(room, role)) or {}
