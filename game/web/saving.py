"""The store that games in progress and profiles live in, and the device's date and time."""

from functools import cache
from typing import TYPE_CHECKING

from js import Date, window

from game.club.store import Store
from game.views.common.html import h
from game.web.device import dom
from game.web.device.storage import Device

if TYPE_CHECKING:
    from game.web.app import App

_NOT_SAVED = "Your games are not being saved: this browser's storage is blocked or full. You can still play."

_FIND_FRAME = "for (let n = 0; n < parent.length; n++) if (parent[n] === window) return n; return 0"

_app: "App | None" = None
_told: set[str] = set()


@cache
def store() -> Store:
    return Store(Device(), _warn)


def attach(app: "App") -> None:
    """Say through which app the player hears of trouble with storage."""
    global _app
    _app = app


def tell(message: str) -> None:
    """Say something about stored data, unless it has been said on this visit."""
    if _app and message not in _told:
        _told.add(message)
        _app.notify(message, lasting=True)


def _warn() -> None:
    """An embed is too small for a notice, so there its footer says it."""
    footer = dom.find("#way-out")
    if footer is None:
        tell(_NOT_SAVED)
    elif not dom.find(".unsaved", footer):
        footer.insertAdjacentHTML("afterbegin", h("b.unsaved", "Not saved", title=_NOT_SAVED))


def frame_suffix(app: "App") -> str:
    """What keeps an embed's slots apart from the full app's, and from those of other embeds on its page."""
    if not app.embedded:
        return ""
    return f"-frame{_place_in_page()}"


@cache
def _place_in_page() -> int:
    """Python can't hold another origin's window, so one line of JavaScript finds this one among its frames."""
    return int(window.Function.new(_FIND_FRAME)())


def now() -> int:
    """Milliseconds since 1970."""
    return int(Date.now())


def today() -> str:
    """The date on the device's own calendar."""
    date = Date.new()
    return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"
