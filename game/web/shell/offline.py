"""The offline app: registers the service worker, and tells the player about readiness, installing and updates."""

from typing import TYPE_CHECKING, Any

import js
from js import document, navigator, window
from pyodide.ffi import JsException

from game.views.common.html import Child, h, join
from game.web.device import dom

if TYPE_CHECKING:
    from game.web.app import App

_READY = "Ready offline"
_IOS_STEPS = (
    "Open this page in Safari.",
    "Tap Share, the square with an arrow.",
    "Choose Add to Home Screen, then Add.",
)
_IOS_NOTE = "The installed app keeps its own games and players, apart from Safari's."


def start(app: "App") -> None:
    """Called once the first screen is up, so that none of this delays it."""
    app.spawn(Offline(app).start())


class Offline:
    """Fills `#offline` on the front page. An update is only ever offered: the page reloads when the player asks."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._workers: Any = None
        self._registration: Any = None
        self._state = "Saving for offline play…"
        self._first_visit = False
        self._reload_wanted = False

    async def start(self) -> None:
        self._listen(document, "click", self._click)
        self._listen(window, "beforeinstallprompt", lambda _: self._show())
        self._listen(window, "appinstalled", lambda _: self._forget_prompt())
        try:
            self._workers = getattr(navigator, "serviceWorker", None)
            if self._workers:
                await self._register()
        except JsException:
            self._registration = None
        if not self._registration:
            secure = window.isSecureContext
            self._state = "Offline play is not available here." if secure else "Offline play needs an https address."
        self._show()

    async def _register(self) -> None:
        self._listen(self._workers, "controllerchange", self._controller_changed)
        self._listen(self._workers, "message", self._version_heard)
        self._workers.startMessages()
        self._first_visit = not self._workers.controller
        self._show()
        await js.tableTwelve.handOver()
        self._registration = registration = await self._workers.register("sw.js", dom.js_object(updateViaCache="none"))
        if not registration:
            return
        self._listen(registration, "updatefound", lambda _: self._follow_installation())
        self._listen(document, "visibilitychange", lambda _: self._look_for_update())
        self._listen(window, "online", lambda _: self._look_for_update())
        self._follow_installation()
        self._review()

    def _listen(self, target: Any, kind: str, handler: Any) -> None:
        dom.listen(target, kind, lambda event: self._app.run(lambda: handler(event)))

    # The service worker's life

    def _follow_installation(self) -> None:
        if worker := self._registration.installing:
            self._listen(worker, "statechange", lambda _: self._review())

    def _review(self) -> None:
        """Say how things stand, and ask a waiting worker which version it holds."""
        registration = self._registration
        if registration.active:
            if registration.active.state == "activated" and self._state != _READY:
                self._state = _READY
                self._mention()
            if registration.waiting:
                registration.waiting.postMessage("version")
        elif not registration.installing and not registration.waiting:
            self._state = "Could not be saved for offline play. It will try again on your next visit."
        self._show()

    def _mention(self) -> None:
        """Someone who came straight to a game is told too, by a tag that is in nobody's way and goes at a touch."""
        if self._first_visit and dom.root.dataset.route != "front":
            document.body.insertAdjacentHTML("afterbegin", h("p", _READY, id="offline-tag", aria_hidden=True))
            tag = document.body.firstChild
            for kind in ("pointerdown", "keydown", "hashchange"):
                window.addEventListener(kind, tag.remove.bind(tag), dom.js_object(once=True, capture=True))

    async def _look_for_update(self) -> None:
        """An installed app can stay open for weeks, so look whenever the player comes back to it."""
        if not document.hidden and navigator.onLine and self._registration.active:
            try:
                await self._registration.update()
            except JsException:
                return  # The server is out of reach, which is what the offline app is for.

    def _controller_changed(self, _: dom.Event) -> None:
        if self._reload_wanted:
            window.location.reload()
        elif worker := self._workers.controller:
            worker.postMessage("version")  # Another tab may have taken an update.

    def _version_heard(self, event: dom.Event) -> None:
        if event.data != js.tableTwelve.plan.version:
            button = h("button.button.primary", "Update", type="button", id="update-app")
            self._app.notify("A new version is ready. Your games are kept.", button, lasting=True)

    def _update(self) -> None:
        self._reload_wanted = True
        if waiting := self._registration.waiting:
            waiting.postMessage("take over")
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
            dom.fill(place, join(h("p.offline-state", self._state), _ways_to_install()))


def _ways_to_install() -> Child:
    if js.tableTwelve.installOffer:
        return h("button.button", "Install", type="button", id="install-app")
    if getattr(navigator, "standalone", None) is False and navigator.maxTouchPoints:  # Only Apple's browsers have it.
        steps = h("ol", [h("li", step) for step in _IOS_STEPS])
        return h("details.install-steps", h("summary", "Install on iPhone or iPad"), steps, h("p", _IOS_NOTE))
    return None
