"""IndexedDB, as the app's `Database`."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from game.core.messages import _
from game.data.store.database import Change, Unavailable
from game.web.device import dom

NAME = "table-twelve-2"
_STORE = "shelves"  # Its keys are "<shelf>/<key>", so a new shelf needs no new version of the database.
_FORMAT_1 = {"games": "table-twelve", "summaries": "table-twelve", "attempts": "table-twelve-practice"}
_TIMEOUT = 10_000  # Milliseconds. Some browsers never answer a request to open.

_connections: dict[str, Any] = {}


async def _outcome(target: Any, *events: str, upgrade: Callable[[], None] = lambda: None) -> bool:
    """Wait for one of `events`. True if it was the first of them."""
    done: asyncio.Future[bool] = asyncio.get_event_loop().create_future()

    def handle(event: Any) -> None:
        if event.type == "upgradeneeded":
            upgrade()
        elif not done.done():
            if event.type == "error":
                event.preventDefault()  # Firefox would report it as uncaught.
            done.set_result(event.type == events[0])
            for kind in (*events, "upgradeneeded"):
                target.removeEventListener(kind, proxy)
            proxy.destroy()

    proxy = create_proxy(handle)
    for kind in (*events, "upgradeneeded"):
        target.addEventListener(kind, proxy)
    return await asyncio.shield(done)  # A request outlives a caller who gives up, and so must its listener.


async def _in_time(outcome: Awaitable[bool]) -> bool:
    """Like `asyncio.wait_for`, whose timer Pyodide would leave running after the answer has come."""
    async with asyncio.timeout(None) as limit:
        give_up = create_proxy(lambda: limit.reschedule(0))
        timer = js.setTimeout(give_up, _TIMEOUT)
        try:
            return await outcome
        finally:
            js.clearTimeout(timer)
            give_up.destroy()


async def _connect(name: str) -> Any:
    """None for a database of format 1 that does not exist. Making it would leave it without its stores."""
    if js.tableTwelve.databaseIsFake:
        raise Unavailable("")
    request = js.indexedDB.open(name, 1)
    is_missing = False

    def upgrade() -> None:
        nonlocal is_missing
        if name == NAME:
            request.result.createObjectStore(_STORE)
        else:
            is_missing = True
            request.transaction.abort()

    if await _in_time(_outcome(request, "success", "error", upgrade=upgrade)):
        connection = request.result
        connection.onversionchange = connection.close.bind(connection)  # So that it can be upgraded or deleted.
        return connection
    if is_missing:
        return None
    if request.error.name == "VersionError":
        raise Unavailable(_("Your history was saved by a newer version of Table Twelve, and is left untouched."))
    raise Unavailable(_("This browser won't open the database that holds your history."))


async def _transact(mode: str, work: Callable[[Any], list[Any]], name: str = NAME, store: str = _STORE) -> list[Any]:
    """Run `work`'s requests on one store, all or nothing, and give their results. A missing database gives none."""
    for _attempt in range(2):  # A connection may have been closed by the browser.
        transaction = None
        try:
            _connections[name] = _connections.get(name) or await _connect(name)
            if _connections[name] is None:
                return []
            transaction = _connections[name].transaction(store, mode, dom.js_object(durability="strict"))
            requests = work(transaction.objectStore(store))
        except (JsException, TimeoutError):
            if transaction is not None:
                transaction.abort()
            _connections.pop(name, None)
            continue
        if await _outcome(transaction, "complete", "abort"):
            return [json.loads(js.JSON.stringify(request.result)) for request in requests]
        break
    raise Unavailable(_("This browser's storage is blocked or full."))


def _span(shelf: str, prefix: str) -> Any:
    return js.IDBKeyRange.bound(f"{shelf}/{prefix}", f"{shelf}/{prefix}\uffff")


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


async def read(shelf: str, prefix: str = "") -> dict[str, str]:
    found, values = await _transact(
        "readonly", lambda store: [store.getAllKeys(_span(shelf, prefix)), store.getAll(_span(shelf, prefix))]
    )
    return {key.partition("/")[2]: _as_text(value) for key, value in zip(found, values, strict=True)}


async def keys(shelf: str, prefix: str = "") -> list[str]:
    (found,) = await _transact("readonly", lambda store: [store.getAllKeys(_span(shelf, prefix))])
    return [key.partition("/")[2] for key in found]


async def write(changes: Iterable[Change]) -> None:
    texts = {f"{change.shelf}/{change.key}": change.text for change in changes}

    def work(store: Any) -> list[Any]:
        for key in [key for key, text in texts.items() if text is None]:
            store.delete(key)
        added = json.dumps([(key, text) for key, text in texts.items() if text is not None])
        js.Map.new(js.JSON.parse(added)).forEach(store.put, store)  # One call into JavaScript, however many there are.
        return []

    await _transact("readwrite", work)


async def read_format_1(shelf: str) -> dict[str, str]:
    found = await _transact("readonly", lambda store: [store.getAllKeys(), store.getAll()], _FORMAT_1[shelf], shelf)
    return {str(key): _as_text(value) for key, value in zip(*found, strict=True)}


async def count_format_1() -> int:
    counts = []
    for shelf in ("games", "attempts"):
        counts += await _transact("readonly", lambda store: [store.count()], _FORMAT_1[shelf], shelf)
    return sum(counts)


async def destroy() -> None:
    """Format 1's go first, or an interruption would bring their contents back. Each tab's connection closes itself."""
    _connections.clear()
    for name in dict.fromkeys([*_FORMAT_1.values(), NAME]):
        await _delete(name)


async def _delete(name: str) -> None:
    try:
        request = js.indexedDB.deleteDatabase(name)
    except JsException:
        return  # Refused altogether, so there is nothing in it.
    try:
        await _in_time(_outcome(request, "success", "error"))
    except TimeoutError:
        raise Unavailable(_("Close Table Twelve's other tabs, then erase again.")) from None
