"""Listens to the page, once, and passes each event to the dialog or screen that it is for."""

from collections.abc import Callable
from functools import partial

from js import document, window

from game.club import profiles
from game.web.device import dom
from game.web.device.storage import PREFIX
from game.web.shell.app import App


class Events:
    def __init__(self, app: App) -> None:
        self._app = app

    def listen(self) -> None:
        def guarded(handler: Callable[[dom.Event], object]) -> Callable[[dom.Event], None]:
            return lambda event: self._app.timers.run(partial(handler, event))

        for target, kind, handler in (
            (window, "hashchange", lambda _event: self._app.reload(by_back=True)),
            (window, "resize", self._changed),
            (window, "pagehide", lambda _: self._app.screen.interrupt() if self._app.screen else None),
            (window.matchMedia("(prefers-color-scheme: dark)"), "change", self._changed),
            (document, "visibilitychange", self._visibility),
            (document, "click", self._click),
            (document, "change", lambda event: self._delegate(event.target, "data-change")),
            (document, "input", lambda event: self._delegate(event.target, "data-input")),
            (document, "keydown", self._key),
            (window, "storage", self._stored),
        ):
            dom.listen(target, kind, guarded(handler))
        dom.listen(document, "cancel", guarded(self._cancel), capture=True)  # It doesn't bubble.
        dom.listen(document, "pointerdown", self._app.shield.pointer_down, capture=True)
        dom.listen(document, "keydown", self._app.shield.key_down, capture=True)

    def _stored(self, event: dom.Event) -> object:
        """Another tab has written something."""
        screen, key = self._app.screen, str(event.key).removeprefix(PREFIX)
        return screen and (screen.players_changed() if key == profiles.KEY else screen.stored_elsewhere(key))

    def _changed(self, _: dom.Event) -> None:
        if self._app.screen:
            self._app.screen.refresh()

    def _visibility(self, _: dom.Event) -> None:
        if self._app.screen:
            (self._app.screen.carry_on if self._app.attended else self._app.screen.interrupt)()

    def _cancel(self, event: dom.Event) -> None:
        if self._app.dialogs and event.target == self._app.dialogs[-1].element:
            event.preventDefault()
            self._app.dialogs[-1].close()

    def _click(self, event: dom.Event) -> object:
        target = event.target
        if dismiss := target.closest("[data-dismiss]"):
            dismiss.parentNode.remove()
            self._app.keep_focus()
            self._app.changed()
        elif (close := target.closest("[data-close]")) and self._app.dialogs:
            self._app.dialogs[-1].close(dom.attribute(close, "data-close"))
        elif (link := target.closest("a[href^='#/']")) and not (event.ctrlKey or event.metaKey or event.shiftKey):
            event.preventDefault()  # So that data-state is never "ready" for a screen that is about to go.
            self._app.go(dom.attribute(link, "href"), dom.attribute(link, "data-game"))
        else:
            return self._delegate(target, "data-do")
        return None

    def _delegate(self, target: dom.Element, marker: str) -> object:
        element = target.closest(f"[{marker}]")
        if not element or dom.attribute(element, "aria-disabled") == "true":
            return None
        owner = (self._app.dialogs and self._app.dialogs[-1].owner) or self._app.screen
        handler = getattr(owner, "do_" + dom.attribute(element, marker), None)
        return handler(element) if handler else None

    def _key(self, event: dom.Event) -> object:
        if not self._app.screen or event.ctrlKey or event.altKey or event.metaKey:
            return None
        if event.key == "Enter" and not (event.shiftKey or event.isComposing) and event.target.closest("[data-enter]"):
            event.preventDefault()
            return self._delegate(event.target, "data-enter")
        elsewhere = self._app.dialogs or dom.closest(event.target, "input, select, textarea")
        if not elsewhere and self._app.screen.key(event):
            event.preventDefault()
        return None
