"""The offline app: registers the service worker, and tells the player about readiness, installing and updates."""

from contextlib import suppress
from itertools import product
from typing import Any

import js
from js import document, navigator, window
from pyodide.ffi import JsException, create_proxy

from game import routes
from game.core.messages import N_, _
from game.views.markup.html import Child, h, join
from game.views.shell.shell import Shell
from game.web.device import dom
from game.web.host.screen import BrowserScreen

_READY = N_("Ready offline")
_SAVING = N_("Saving for offline play…")
_FILES = {
    "whole": _READY,
    "saving": _SAVING,
    "incomplete": N_("Some files for offline play are gone. They will be fetched again when there is a connection."),
}
"""What the service worker may say of its files."""
_IOS_STEPS = (
    N_("Open this page in Safari."),
    N_("Tap Share, the square with an arrow."),
    N_("Choose Add to Home Screen, then Add."),
)
_CHECK_FILES = "check files"
_TAKE_OVER = "take over"
_KEEP_CLEAR = ".control, a, button, input, select, textarea, summary, label, legend, h1, h2, h3, p, li, table, .notice"
_TAG_STEP = 4  # Pixels between the heights at which the tag is tried.


def start(shell: Shell, screen: BrowserScreen) -> None:
    """Called once the first page is up, so that none of this delays it."""
    shell.timers.spawn(Offline(shell, screen).start())


class Offline:
    """Fills `#offline` on the front page. An update is only ever offered: the page reloads when the player asks."""

    def __init__(self, shell: Shell, screen: BrowserScreen) -> None:
        self._shell = shell
        self._screen = screen
        self._workers: Any = None
        self._registration: Any = None
        self._state = _SAVING
        self._to_mention = False
        self._reload_wanted = False
        self._offers_update = False

    async def start(self) -> None:
        self._listen(document, "click", self._click)
        self._listen(window, "beforeinstallprompt", lambda event: self._show())
        self._listen(window, "appinstalled", lambda event: self._forget_prompt())
        with suppress(JsException):
            self._workers = getattr(navigator, "serviceWorker", None)
            if self._workers:
                await self._begin()
        if not self._registration:
            self._state = N_("Offline play needs an https address.")
            if window.isSecureContext:
                self._state = N_("Offline play is not available here.")
        self._show()

    async def _begin(self) -> None:
        self._listen(self._workers, "controllerchange", self._controller_changed)
        self._listen(self._workers, "message", self._worker_heard)
        self._workers.startMessages()
        self._to_mention = not self._workers.controller
        self._show()
        await js.tableTwelve.handOver()
        await self._register()
        if self._registration:
            self._listen(document, "visibilitychange", lambda event: self._look_again())
            self._listen(window, "online", lambda event: self._look_again())
            self._listen(window, "hashchange", self._route_changed)

    async def _register(self) -> None:
        """Registering again changes nothing, unless the browser has dropped the worker meanwhile."""
        registration = await self._workers.register("sw.js", dom.js_object(updateViaCache="none"))
        if not registration:
            return
        if registration != self._registration:
            self._registration = registration
            self._listen(registration, "updatefound", lambda event: self._follow_installation())
            self._follow_installation()
        self._review()

    def _listen(self, target: Any, kind: str, handler: Any) -> None:
        dom.listen(target, kind, lambda event: self._shell.timers.run(lambda: handler(event)))

    # The service worker's life

    def _follow_installation(self) -> None:
        if worker := self._registration.installing:
            self._listen(worker, "statechange", lambda event: self._review())

    def _review(self) -> None:
        """Have the active worker check its files, and ask a waiting one which version it holds."""
        registration = self._registration
        if registration.active:
            language = dom.root.lang
            registration.active.postMessage(_CHECK_FILES if language == "en" else dom.js_object(checkFilesIn=language))
            if registration.waiting:
                registration.waiting.postMessage("version")
        elif registration.installing or registration.waiting:
            self._state = _SAVING
        else:
            self._state = N_("Could not be saved for offline play. It will try again on your next visit.")
        self._show()

    def _route_changed(self, event: dom.Event) -> None:
        if routes.is_route_of(window.location.hash, routes.HOME):  # The front page is about to say how things stand.
            self._review()

    async def _look_again(self) -> None:
        """An installed app can stay open for weeks, so look whenever the player comes back to it."""
        if document.hidden:
            return
        self._review()
        with suppress(JsException):  # The server is out of reach, which is what the offline app is for.
            await self._register()
            if navigator.onLine and self._registration.active:
                await self._registration.update()

    def _controller_changed(self, event: dom.Event) -> None:
        if self._reload_wanted:
            window.location.reload()
        elif worker := self._workers.controller:
            worker.postMessage("version")  # Another tab may have taken an update.

    def _worker_heard(self, event: dom.Event) -> None:
        if not isinstance(event.data, str):
            self._files_checked(event.data.files)
        elif event.data != js.tableTwelve.plan.version:
            button = h("button.button.primary", _("Update"), type="button", id="update-app")
            self._shell.notify(_("A new version is ready. Your games are kept."), button, lasting=True)
            self._offers_update = True
            self._show()

    def _files_checked(self, verdict: str) -> None:
        self._state = _FILES[verdict]
        self._show()
        if self._state == _READY and self._to_mention:
            self._to_mention = False
            if dom.root.dataset.route != "front":
                _show_tag(self._screen)

    def _update(self) -> None:
        self._reload_wanted = True
        if waiting := self._registration.waiting:
            waiting.postMessage(_TAKE_OVER)
        else:
            window.location.reload()

    # Installing

    async def _click(self, event: dom.Event) -> None:
        if event.target.closest("#update-app"):
            self._update()
        elif event.target.closest("#install-app") and (offer := js.tableTwelve.installOffer):
            self._forget_prompt()  # The browser lets each offer be used once.
            await offer.prompt()
            await navigator.storage.persist()  # Or the browser may evict the app, and its games, when space is short.

    def _forget_prompt(self) -> None:
        js.tableTwelve.installOffer = None
        self._show()

    def _show(self) -> None:
        if place := dom.find("#offline"):
            state = h("p.offline-state.good" if self._state == _READY else "p.offline-state", _(self._state))
            dom.fill(place, join(state, not self._offers_update and _ways_to_install()))  # One offer at a time.


def _ways_to_install() -> Child:
    if js.tableTwelve.installOffer:
        return h("button.button", _("Install"), type="button", id="install-app")
    if getattr(navigator, "standalone", None) is False and navigator.maxTouchPoints:  # Only Apple's browsers have it.
        steps = h("ol", [h("li", _(step)) for step in _IOS_STEPS])
        note = h("p", _("The installed app keeps its own games and players, apart from Safari's."))
        return h("details.install-steps", h("summary", _("Install on iPhone or iPad")), steps, note)
    return None


def _show_tag(screen: BrowserScreen) -> None:
    """Tell someone who came straight to a game, by a label that keeps clear of the game and goes at a touch."""
    document.body.insertAdjacentHTML("afterbegin", h("p", _(_READY), id="offline-tag", aria_hidden=True))
    tag = dom.find("#offline-tag")
    observer = js.MutationObserver.new(create_proxy(lambda *changes: _place_tag(tag, screen)))
    observer.observe(dom.find("#screen"), dom.js_object(subtree=True, childList=True, attributeFilter=["style"]))
    for kind in ("pointerdown", "keydown", "hashchange", "scroll", "resize"):
        for ending in (tag.remove.bind(tag), observer.disconnect.bind(observer)):
            window.addEventListener(kind, ending, dom.js_object(once=True, capture=True))
    _place_tag(tag, screen)


def _place_tag(tag: dom.Element, screen: BrowserScreen) -> None:
    """Leave the tag where it is if that is clear. Else take the lowest clear place, or hide it until there is one."""
    boxes = (element.getBoundingClientRect() for element in document.querySelectorAll(_KEEP_CLEAR) if element != tag)
    taken = [(box.left, box.top, box.right, box.bottom) for box in boxes]
    if screen.stage:  # Some pieces, such as dice, have no control over them.
        canvas = dom.find("canvas", screen.stage.host).getBoundingClientRect()
        placed = (piece.box.moved(canvas.left, canvas.top) for piece in screen.stage.pieces)
        taken += [(box.x, box.y, box.x + box.w, box.bottom) for box in placed]
    area = (dom.find(".playing > .stage") or document.body).getBoundingClientRect()  # Neither runs under a notch.
    width, height = tag.offsetWidth, tag.offsetHeight
    rows = range(int(min(area.bottom, window.innerHeight)) - height, int(max(area.top, 0)), -_TAG_STEP)
    columns = (area.left, (area.left + area.right - width) / 2, area.right - width)
    for y, x in [(tag.offsetTop, tag.offsetLeft), *product(rows, columns)]:
        if not any(left < x + width and x < right and top < y + height and y < low for left, top, right, low in taken):
            tag.style.cssText = f"left:{x:.0f}px;top:{y}px;bottom:auto"
            return
    tag.style.visibility = "hidden"
