"""The networking that playing together needs. The browser implements it with WebRTC, and the tests in memory."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.core.errors import TableError

PATIENCE = 12_000  # Milliseconds that a connection is given to open, once both ends know of each other.
RETRY = 5000  # Milliseconds between tries at a relay that can't be reached.


class RelayDown(TableError):
    """No relay answered. Unlike a refusal, this may be temporary."""


class HiddenAddress(TableError):
    """The device is on a network, but its browser hides the address: see `Network.use_camera`."""


class Channel(Protocol):
    """Sends texts between two devices. Each arrives whole, but they may be reordered, repeated or lost."""

    def listen(self, on_text: Callable[[str], object], on_close: Callable[[], object]) -> None: ...

    def send(self, text: str) -> None:
        """Send a text. This never raises, and does nothing on a closed channel."""

    def close(self) -> None:
        """Close the channel. Texts already sent are still delivered, and only the other end is notified."""


class Offer(Protocol):
    """The host's half of one direct connection. A code is letters, digits, hyphens and underscores."""

    code: str

    async def accept(self, answer: str) -> Channel:
        """Raises TableError, with the next thing to try, for a bad code or after `PATIENCE`."""

    def close(self) -> None: ...


class Answer(Protocol):
    """A guest's half of one direct connection."""

    code: str

    async def opened(self) -> Channel:
        """Waits for as long as the host takes. Raises TableError if the connection fails."""

    def close(self) -> None: ...


class Room(Protocol):
    def leave(self) -> None:
        """Close its channels, and stop looking for more."""


class Network(Protocol):
    version: str  # The same on two devices only if they run the same code.
    relay_hosts: Sequence[str]  # Every host that `enter` may contact. It is empty unless the publisher chose a relay.

    def watch(self, on_change: Callable[[], object]) -> None:
        """Call this whenever the device may have joined another network."""

    def use_camera(self) -> None:
        """Hold the camera open while an offer or an answer is made.

        On a network with no gateway, a browser tells its address only to a page that may use the camera.
        """

    async def offer(self) -> Offer:
        """Make an offer. This and the next two methods raise TableError, naming the cause and what to try next."""

    async def answer(self, offer: str) -> Answer: ...

    async def enter(self, room: str, on_channel: Callable[[Channel], object]) -> Room:
        """Join a room through the relay. Each other device in it gets a channel, and a new one if it reconnects."""
