"""The shell: opens the screen for each route, runs its handlers, and speaks to the player."""

import asyncio
import gc
from collections.abc import Callable, Coroutine
from importlib import import_module
from typing import Any

from js import console, document, window

from game import catalog
from game.club.preferences import Preferences
from game.club.routes import Route, read_route
from game.club.store import Store
from game.table.errors import TableError, quoted
from game.views.common.html import Child, h, join
from game.views.common.widgets import closer, icon
from game.web.device import dom
from game.web.device.storage import Device
from game.web.device.timers import Timers
from game.web.shell.dialog import Dialog
from game.web.shell.events import Events
from game.web.shell.screen import Screen

_SCREENS = {
    "": "front.FrontScreen",
    "challenge": "play.PlayScreen",
    "coach": "coach.CoachScreen",
    "daily": "daily.DailyScreen",
    "data": "data.DataScreen",
    "embed": "embed.EmbedScreen",
    "learn": "learn.LearnScreen",
    "link": "link.LinkScreen",
    "players": "players.PlayersScreen",
    "review": "review.ReviewScreen",
    "rules": "rules.RulesScreen",
    "settings": "settings.SettingsScreen",
    "shared": "review.ReviewScreen",
    "stats": "stats.StatsScreen",
}
_UNEXPECTED = "Something went wrong, and it wasn't your doing. Your game is as you left it."


def _screen_for(route: Route) -> type[Screen]:
    first, *rest = route.parts or ("",)
    if first in catalog.GAMES and rest in ([], ["new"], ["options"]):
        path = "options.OptionsScreen" if rest == ["options"] else "play.PlayScreen"
    elif first == "daily" and len(rest) == 2:
        path = "play.PlayScreen"
    elif first in _SCREENS:
        path = _SCREENS[first]
    else:
        raise TableError(f"There is no page called {quoted('/'.join(route.parts))}.")
    module, name = path.split(".")
    screen: type[Screen] = getattr(import_module(f"game.web.screens.{module}"), name)
    return screen


class App:
    def __init__(self) -> None:
        self.embedded = bool(dom.root.hasAttribute("data-embed"))
        self.storage = Store(Device())  # For preferences, whose loss needs no warning.
        self.preferences = Preferences(self.storage, silent=self.embedded)
        self.timers = Timers(self.run)
        self.screen: Screen | None = None
        self.dialogs: list[Dialog] = []
        self._opening: asyncio.Future[None] | None = None
        self._tasks: set[asyncio.Future[None]] = set()
        self._started = False
        self._recovered_at = float("-inf")
        self._said = ""

    # Going places

    def go(self, fragment: str, *, replace: bool = False) -> None:
        """Open a route afresh, even if it is the current one."""
        replace = replace or self.embedded or fragment == window.location.hash  # A frame must leave Back to its host.
        (window.history.replaceState if replace else window.history.pushState)(None, "", fragment)
        self.reload()

    def rewrite(self, fragment: str) -> None:
        """Change the address without opening anything."""
        window.history.replaceState(window.history.state, "", fragment)

    def reload(self, problem: str = "") -> None:
        """Open the current route again, from what is stored."""
        if self._opening:
            self._opening.cancel()
        dom.root.dataset.state = "loading"
        self._opening = asyncio.ensure_future(self._open(problem))

    async def _open(self, problem: str) -> None:
        route = read_route(window.location.hash)
        try:
            self._leave()
            self.preferences.override(route.preferences)
            self.apply_theme()
            self.screen = screen = _screen_for(route)(self, route)
            dom.root.dataset.route = "other" if route.parts else "front"
            dom.find("#front").hidden = bool(route.parts)
            dom.find("#screen").hidden = not route.parts
            await screen.open()
        except Exception as error:
            problem = self._explain(error)
            if route.parts:
                window.history.replaceState(None, "", "#/")
                self.reload(problem)
                return
        else:
            document.title = f"{screen.title} · Table Twelve" if screen.title else "Table Twelve"
        if problem:
            self.notify(problem)
        if self._opening is asyncio.current_task():
            self._arrive(route)

    def _leave(self) -> None:
        screen, self.screen = self.screen, None
        self.timers.cancel_all()
        for dialog in reversed(self.dialogs):
            dialog.close()
        if screen:
            screen.close()
            for notice in document.querySelectorAll(".notice.passing"):
                notice.remove()
        element = dom.find("#screen")
        element.className = ""
        element.replaceChildren()

    def _arrive(self, route: Route) -> None:
        dom.root.dataset.state = "ready"
        if self._started:
            window.scrollTo(0, 0)
        if self._started or route.parts:
            self.keep_focus()
        if not self._started and not self.embedded:
            self.timers.frame(lambda: import_module("game.web.shell.offline").start(self))
        if not self._started:
            gc.freeze()  # All that start-up made is here to stay: collections in mid-game needn't look at it.
        self._started = True

    def keep_focus(self) -> None:
        """If the focus has nowhere to be, give it to the screen's heading."""
        active = document.activeElement
        if not active or active == document.body or not active.getClientRects().length:
            dom.focus(dom.find("main:not([hidden]) h1[tabindex]") or dom.find("main:not([hidden])"))

    # Speaking to the player

    def announce(self, text: str) -> None:
        """Tell a screen reader. Words said twice running get a spare space, or they would be read only once."""
        self._said = text + "\u00a0" * (text == self._said)
        region = dom.find(".dialog-status", self.dialogs[-1].element) if self.dialogs else dom.find("#status")
        region.textContent = self._said

    def notify(self, message: str, action: Child = None, *, lasting: bool = False) -> None:
        """Show a message until it is dismissed, or (unless it is `lasting`) until the player leaves the screen.

        `action` is markup to put beside it, such as a link or a button that the caller listens to.
        """
        if self.dialogs and not lasting:
            dom.find(".dialog-message", self.dialogs[-1].element).textContent = message
            return
        notices = dom.find("#notices")
        for notice in list(notices.children):
            if notice.firstChild.textContent == message or (not lasting and notice.classList.contains("passing")):
                notice.remove()
        dismiss = h("button.round", icon("close"), type="button", data_dismiss=True, aria_label="Dismiss")
        notices.insertAdjacentHTML(
            "beforeend", h("div.notice" + ".passing" * (not lasting), h("p", message), action, dismiss)
        )

    async def confirm(self, title: str, text: str, yes: str, no: str = "Cancel") -> bool:
        dom.root.dataset.state = "ready"  # A screen may ask as it opens, and the loader must not take that for a stall.
        buttons = h("div.actions", closer(no), closer(yes, "yes", "danger"))
        return await Dialog(self, title, join(h("p", text), buttons)).answer() == "yes"

    def sound(self, name: str) -> None:
        if name and self.preferences["sound"]:
            from game.web.device import sound

            sound.play(name)

    @property
    def dark(self) -> bool:
        theme = self.preferences["theme"]
        return theme == "dark" or (theme == "system" and dom.matches("(prefers-color-scheme: dark)"))

    @property
    def attended(self) -> bool:
        """Whether the player can see the screen."""
        return not self.dialogs and not document.hidden

    def apply_theme(self) -> None:
        if self.preferences["theme"] == "system":
            dom.root.removeAttribute("data-theme")
        else:
            dom.root.dataset.theme = self.preferences["theme"]

    # Running handlers

    def run(self, handler: Callable[[], object]) -> None:
        """Call a handler, async or not, so that whatever goes wrong in it reaches the player."""
        try:
            outcome = handler()
        except Exception as error:
            self._recover(error)
            return
        if asyncio.iscoroutine(outcome):
            self.spawn(outcome)

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        async def guarded() -> None:
            try:
                await work
            except Exception as error:
                self._recover(error)

        task = asyncio.ensure_future(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _explain(self, error: Exception) -> str:
        if isinstance(error, TableError):
            return str(error)
        import traceback

        console.error("".join(traceback.format_exception(error)))
        return _UNEXPECTED

    def _recover(self, error: Exception) -> None:
        """After a fault the screen is rebuilt from the save. If it fails again at once, go home rather than loop."""
        message = self._explain(error)
        if isinstance(error, TableError):
            self.notify(message)
            return
        time = window.performance.now()
        if time - self._recovered_at < 2000:
            window.history.replaceState(None, "", "#/")
        self._recovered_at = time
        self.reload(message)


def main() -> None:
    app = App()
    Events(app).listen()
    app.reload()
