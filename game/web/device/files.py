"""The site's files that are not there from the start: pictures by name, odds tables, and late packages."""

import sys
from asyncio import Lock, sleep
from importlib import invalidate_caches
from pathlib import Path
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import JsException, to_js

from game import routes
from game.core.address import Route
from game.core.errors import TableError
from game.core.late import late
from game.core.messages import _
from game.play.taps import DOUBLE_TAP
from game.web.device import dom
from game.web.device.clock import ticks

if TYPE_CHECKING:
    import zipfile

    import micropip
else:
    micropip = late("micropip")
    zipfile = late("zipfile")

_SITE_PACKAGES = Path(__file__).parents[3]
_REST = "runtime/rest-of-app.bin"
_early_games = list(js.tableTwelve.plan.startEarly)
_download = ""
_last_saved = ("", 0.0)  # The name of the last download, and when it began.
_installed: set[str] = set()
_fetching: dict[str, Lock] = {}
"""One lock a file, so that two callers cause one download."""


def asset_url(path: str) -> str:
    """The address of a file such as `assets/pictures/plink.svg`, whose name the build has given a hash."""
    built = getattr(js.tableTwelve.plan.files, path, None)
    if built is None:
        raise TableError(_("This version of Table Twelve has no file {name}.", name=path))
    return str(js.tableTwelve.address(built))


async def download_picture(name: str, path: str, size: tuple[int, int]) -> None:
    picture = js.Image.new()
    picture.src = asset_url(path)
    await picture.decode()
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = size
    canvas.getContext("2d").drawImage(picture, 0, 0, *size)
    _save_as(name, canvas.toDataURL("image/png"))


def download(name: str, content: str | bytes, kind: str) -> None:
    """Hand the player a file (text as UTF-8). Each is kept in memory until the next. A double click saves one copy."""
    global _download, _last_saved
    if js.window.origin == "null":
        raise TableError(_("This page is embedded where downloads are blocked. Open the full app instead."))
    last_name, last_time = _last_saved
    if name == last_name and ticks() - last_time < DOUBLE_TAP:
        return
    _last_saved = (name, ticks())
    if _download:
        js.URL.revokeObjectURL(_download)
    _download = js.URL.createObjectURL(js.Blob.new(to_js([content]), dom.js_object(type=kind)))
    _save_as(name, _download)


def _save_as(name: str, url: str) -> None:
    link = js.document.createElement("a")
    link.href = url
    link.download = name
    link.click()


async def need_styles(path: str) -> None:
    link = js.document.createElement("link")
    link.rel = "stylesheet"
    link.href = asset_url(path)
    link.dataset.forPage = ""  # The host removes it when the page is left.
    if not await load(link):
        raise TableError(_("This page’s styles couldn’t be fetched. Check the connection, and try again."))


async def load(element: dom.Element) -> bool:
    """Add a script or a style sheet to the document, and say whether it loaded."""

    def begin(resolve: Any, _reject: Any) -> None:
        element.onload = element.onerror = resolve
        js.document.head.append(element)

    return bool((await js.Promise.new(begin)).type == "load")


async def need_code_for(route: Route) -> None:
    if not any(pattern.arguments(route).get("game") in _early_games for pattern in routes.FIRST_TABLE):
        await need_rest_of_app()


async def need_file(path: str) -> None:
    """Put a package file such as `game/dozen/tables/duel-12.bin` where code beside it expects it."""
    target = _SITE_PACKAGES / path
    async with _fetching.setdefault(path, Lock()):
        if not target.exists():
            content = await fetch(path)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content.to_bytes())


async def read_text(path: str) -> str:
    """One of the site's files that is fetched on first use, such as `runtime/trystero.js`."""
    return str((await fetch(path)).to_string("utf-8"))


async def need_rest_of_app() -> None:
    """The modules that a link to the first game's table did not wait for. See `game.site.first_table`."""
    async with _fetching.setdefault(_REST, Lock()):
        if not (_REST in _installed or hasattr(js.tableTwelve.downloads, "rest")):
            await _add_to_library(_REST)
            _installed.add(_REST)


async def _add_to_library(path: str) -> None:
    js.tableTwelve.addToLibrary(await js.tableTwelve.inflate(js.Response.new(await fetch(path))))
    sys.path_importer_cache.clear()  # Not `invalidate_caches`, which imports a module of the late library.


async def need_package(name: str) -> None:
    """Have micropip install one of the wheels that the site serves. Doing so at start-up would cost a second."""
    await sleep(0.05)  # Installing blocks the page, so let what is around the result be painted first.
    async with _fetching.setdefault("wheels", Lock()):
        if name in _installed:
            return
        wheel = await _save_wheel(name)
        if "micropip" not in sys.modules:
            await _install_micropip()
        await micropip.install(f"emfs:{wheel}", deps=False)
        _installed.add(name)


async def _install_micropip() -> None:
    """Unpack micropip, and the standard modules that only it and its wheels use."""
    await need_rest_of_app()
    await _add_to_library("runtime/late-library.bin")
    with zipfile.ZipFile(await _save_wheel("micropip")) as wheel:
        wheel.extractall(_SITE_PACKAGES)
    invalidate_caches()


async def _save_wheel(name: str) -> Path:
    wheel = Path("/tmp", asset_url(f"wheels/{name}").rpartition("/")[2])
    wheel.write_bytes((await fetch(f"wheels/{name}")).to_bytes())
    return wheel


async def fetch(path: str) -> Any:
    """A whole file, as an ArrayBuffer. The loader tries again if it must, and supplies the message if it fails."""
    asset_url(path)  # It says so if this version has no such file.
    try:
        return await js.tableTwelve.fetchFile(path)
    except JsException as error:
        raise TableError(error.message) from None
