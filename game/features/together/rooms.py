"""What this device remembers of each room that it has been in, so that it can return to its seat."""

from typing import Any

from game.data.device_data import DeviceData
from game.data.store import validation
from game.data.store.documents import Documents

ROOMS: Documents[dict[str, Any]] = Documents(
    "together",
    lambda fields: validation.field(fields, "room", dict),
    lambda room: {"room": room},
    owners=lambda room: [str(room.get("profile", ""))],
    exported=False,
    if_refused="warn",
)


def room_key(room: str, role: str) -> str:
    return f"{room}-{role}"


def load_room(data: DeviceData, room: str, role: str) -> dict[str, Any]:
    """What this device has stored about a room, which may be nothing."""
    return ROOMS.get(data, room_key(room, role)) or {}
