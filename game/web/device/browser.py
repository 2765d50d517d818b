"""The shell's `Browser`: this module is one."""

import traceback
from functools import cache
from typing import TYPE_CHECKING

from js import URL, Boolean, Date, console, navigator, tableTwelve, window

from game.core.late import late

if TYPE_CHECKING:
    from game.web.device import awake
else:
    awake = late("game.web.device.awake")


def site_address() -> str:
    page = "index.html" if window.location.pathname.endswith("/index.html") else "./"
    return str(URL.new(page, window.location.href).href)


def source_address() -> str:
    return str(tableTwelve.plan.source)


def is_local() -> bool:
    host = str(window.location.hostname)
    return host in ("localhost", "[::1]", "0.0.0.0") or host.endswith(".localhost") or host.startswith("127.")


def set_full_app_link(address: str | None) -> None:
    tableTwelve.setWayOut(address)


def keep_awake(on: bool) -> None:
    awake.keep(on)


@cache  # Firefox asks the player, so once a visit is enough.
def ask_to_keep_storage() -> None:
    storage = getattr(navigator, "storage", None)
    if storage and hasattr(storage, "persist"):
        storage.persist().catch(Boolean)


def until_midnight() -> float:
    date = Date.new()
    return float(Date.new(date.getFullYear(), date.getMonth(), date.getDate() + 1).getTime() - date.getTime())


def print_page() -> None:
    window.print()


def log_error(error: Exception) -> None:
    console.error("".join(traceback.format_exception(error)))
