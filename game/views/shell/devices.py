"""What the app needs of the device that it runs on. `game.web` supplies these, and so does the tests' simulated device.

A method that can fail raises `TableError`, with a message for the player.
"""

from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.core.address import Route
from game.data.device_data import DeviceData

if TYPE_CHECKING:
    from game.play.network import Network


class History(Protocol):
    """The address bar, and the entries behind the Back button."""

    def address(self) -> str:
        """The part of the page's address from the ``#`` on."""

    def game(self) -> str:
        """The id of the game that this entry last showed, or ""."""

    def push(self, address: str, game: str) -> None: ...

    def replace(self, address: str, game: str) -> None: ...


class Files(Protocol):
    """The site's own files, and those that the player saves."""

    async def need_code_for(self, route: Route) -> None:
        """Wait for the modules of a route's page."""

    async def need_rest_of_app(self) -> None:
        """Wait for every module."""

    async def need_file(self, path: str) -> None:
        """Fetch a file of the package, such as ``game/dozen/tables/duel-12.bin``."""

    async def need_package(self, name: str) -> None:
        """Install a package that the site serves, such as ``segno``."""

    async def need_styles(self, path: str) -> None:
        """Apply a style sheet until the player leaves the page."""

    def asset_url(self, path: str) -> str: ...

    def download(self, name: str, content: str | bytes, kind: str) -> None: ...

    async def download_picture(self, name: str, path: str, size: tuple[int, int]) -> None:
        """Save one of the site's pictures as a PNG."""


class Clipboard(Protocol):
    """WebKit allows these only during the press itself, so call them before any `await`."""

    def copy(self, box_id: str) -> Awaitable[bool]:
        """Copy a text box's content. If that is refused, the text is left selected and the answer is False."""

    def can_paste(self) -> bool: ...

    def paste(self) -> Awaitable[str | None]:
        """None if it is refused."""

    def can_share(self) -> bool: ...

    def share(self, text: str, url: str = "") -> Awaitable[bool]:
        """Open the system's share sheet. False if it would not open."""


class Languages(Protocol):
    """The page's language. A change of language loads the page afresh."""

    def names(self) -> dict[str, str]:
        """Each language's own name, by its code."""

    def chosen(self, data: DeviceData) -> str: ...

    async def choose(self, choice: str, data: DeviceData, route: Route) -> None: ...

    def follow(self, route: Route) -> bool:
        """Load the page afresh if the route asks for another language, and say whether it does."""

    def trouble(self, route: Route, *, first: bool) -> str:
        """Why the page is not in the language that was asked for, or ""."""


class Camera(Protocol):
    """Shows what it sees in the page's ``video`` element, from `start` until `release`."""

    async def start(self) -> None: ...

    async def prepare_reader(self) -> None: ...

    async def codes(self) -> list[str]:
        """Wait for the next picture, and give the texts of the QR codes in it."""

    def release(self) -> None: ...


class Speaker(Protocol):
    async def prepare(self) -> None: ...

    def play(self, name: str) -> None: ...


class Voice(Protocol):
    """Reads text aloud in the page's language, without sending it anywhere."""

    def can_speak(self) -> bool:
        """Whether the device has such a voice. When that changes, it calls the shell's `voices_changed`."""

    def speak(self, text: str) -> None:
        """Stop whatever is being said, and say this. Call it only if `can_speak`."""

    def stop_speaking(self) -> None: ...


class Keyboard(Protocol):
    @property
    def layout(self) -> Mapping[str, str]:
        """What is printed on the keys, by their codes, where that is known."""

    async def learn_layout(self) -> bool:
        """True if this call found it out."""


class Browser(Protocol):
    def site_address(self) -> str:
        """The address of the full app, without a route. It is the same from inside an embed."""

    def source_address(self) -> str:
        """Where the publisher keeps the source code, or "" if they have not said."""

    def is_local(self) -> bool:
        """Whether that address works only on this computer."""

    def set_full_app_link(self, address: str | None) -> None:
        """Point an embed's “Open the full app” at an address. None means the page's own."""

    def keep_awake(self, on: bool) -> None: ...

    def ask_to_keep_storage(self) -> None:
        """Ask the browser not to evict what is stored. Some ask the player, so it asks once a visit."""

    def until_midnight(self) -> float:
        """Milliseconds."""

    def print_page(self) -> None: ...

    def log_error(self, error: Exception) -> None:
        """Record a fault of ours where a developer will see it."""


class Devices(NamedTuple):
    history: History
    files: Files
    clipboard: Clipboard
    languages: Languages
    new_camera: Callable[[], Camera]
    speaker: Callable[[], Speaker]  # It is loaded only once a sound is wanted.
    keyboard: Keyboard
    network: "Network"
    browser: Browser
    voice: Voice
