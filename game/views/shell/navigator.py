"""Opens the page for each address, draws it, and passes it what the player does."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from importlib import import_module

from game import routes
from game.core.address import Route, read_route
from game.core.errors import TableError
from game.core.messages import _
from game.data import catch_up
from game.data.players import profiles
from game.data.store.key_value import Stale
from game.play.shown import LastShown
from game.play.timers import Task
from game.views.markup.html import join
from game.views.shell.inputs import Input, Key
from game.views.shell.page import Page
from game.views.shell.shell import Shell

_FAILING_AGAIN = 2000  # Milliseconds within which a second fault is taken for the same one.


def page_class(pattern: routes.Pattern) -> type[Page]:
    found: type[Page] = getattr(import_module(pattern.module), pattern.page.rpartition(".")[2])
    return found


class Navigator(Shell):
    page: Page | None = None  # From when it has opened until the player leaves it.

    _opening: "asyncio.Future[None] | None" = None
    _made: Page | None = None  # The same page, from before it opens.
    _address = ""  # The address that it was opened for.
    _leaving = False  # Another page has been asked for, and the old one is still showing.
    _started = False
    _has_caught_up = False
    _must_check_database = False
    _handling = False
    _awake = False
    _recovered_at = float("-inf")
    _busy: tuple[object, ...] = ()  # The controls whose last press is still being handled.

    # Navigation

    def go(self, address: str, game: str = "", *, replace: bool = False, saying: str = "") -> None:
        history = self.devices.history
        if replace or self.embedded or address == history.address():  # An embed must leave Back to its host page.
            history.replace(address, game)
        else:
            history.push(address, game)
        self.reload(saying)
        self.guard_second_tap()

    def rewrite(self, address: str | None = None, game: str | None = None) -> None:
        history = self.devices.history
        if history.address() == self._address:  # After Back, the address changes before we are told of it.
            history.replace(address or self._address, history.game() if game is None else game)
            self._address = history.address()

    def reload(self, problem: str = "", *, by_back: bool = False, was_stale: bool = False) -> None:
        if self._opening:
            self._opening.cancel()
        self.screen.start_loading()
        self._leaving = True
        self.shown = LastShown(self.devices.history.game(), by_back, was_stale)
        self._opening = self.timers.spawn(self._open(problem))

    async def _open(self, problem: str) -> None:
        self._address = self.devices.history.address()
        route = read_route(self._address)
        front = routes.HOME.matches(route)
        try:
            self._leave(front=front)
            if self.devices.languages.follow(route):
                return
            problem = problem or self.devices.languages.trouble(route, first=not self._started)
            page = await self._make_page(route)
            await page.open()
            if self._leaving:  # The page has sent the player on.
                return
            self.page = page
            self.draw_now()
            page.opened()
        except Exception as error:
            problem = self._explain(error)
            if not front:
                self.go(routes.HOME.address(), replace=True, saying=problem)
                return
        if problem:
            self.notify(problem)
        if not self._leaving:
            self._started = True
            self.screen.finish_loading(self.page.title if self.page else "")
            if self._must_check_database:
                self._must_check_database = False
                self.lasting_timers.spawn(self._check_database())

    async def _make_page(self, route: Route) -> Page:
        pattern = routes.find(route)
        if not self._has_caught_up:
            await self._catch_up(is_urgent=pattern is routes.HOME or pattern in routes.FIRST_TABLE)
        self.preferences.override(route.preferences)
        self.apply_preferences()
        await self.devices.files.need_code_for(route)
        self._made = page_class(pattern)(self, route)
        return self._made

    async def _catch_up(self, *, is_urgent: bool) -> None:
        """Take in what an earlier release has stored. An urgent page waits only if there is known to be something."""
        self.data.roster()  # The player has an id from the first visit.
        if is_urgent and not catch_up.store_has_changed(self.data):
            self._has_caught_up = True
            self._must_check_database = True
            return
        if await catch_up.take_in(self.data, self.devices.files.need_rest_of_app):
            self.preferences.forget()
        self._has_caught_up = True

    async def _check_database(self) -> None:
        """A game may have been finished in an earlier release without leaving a trace in the key-value store."""
        with suppress(TableError):  # The next start tries again.
            if await catch_up.take_in(self.data, self.devices.files.need_rest_of_app):
                self.timers.run(lambda: self._tell_page(lambda page: page.players_changed()))

    def _leave(self, *, front: bool) -> None:
        page = self._made
        self.page = self._made = None
        self._leaving = False
        self.close_dialogs()
        if page:
            page.closed = True
            page.close()
        self.timers.cancel_all()
        self.speech.stop()
        self.speech.wording = str
        self._keep_awake(False)
        self.screen.clear(front=front)

    # Drawing

    def draw(self) -> None:
        if not self._handling:
            self.draw_now()

    def draw_now(self) -> None:
        page = self.page
        if page is None or self._leaving:
            return
        regions = {name: join(markup) for name, markup in page.regions().items()}
        self.screen.show(regions, page.scene, fills_window=page.fills_window)
        self._keep_awake(page.keeps_awake)
        if self.embedded:  # Making the link can take a moment, so it waits until the press has been drawn.
            self.timers.after("full-app", 0, lambda: self.devices.browser.set_full_app_link(page.full_app_address()))

    def _keep_awake(self, on: bool) -> None:
        if on != self._awake:
            self._awake = on
            self.devices.browser.keep_awake(on)

    # What the player does. Each of these may return a coroutine, which the caller spawns.

    def click(self, control: Input) -> object:
        """A link or a button in the markup of the page or a dialog."""
        if "data-close" in control.attributes and self.dialogs:
            self.dialogs[-1].close(control.data("close"))
        elif "href" in control.attributes:
            self.go(control.attributes["href"], control.data("game"))
        else:
            return self.activate(control, "do")
        return None

    def activate(self, control: Input, event: str) -> object:
        """A control takes no press while its last one is still being handled, or while its page is being left."""
        identity = (self._receiver, dict(control.attributes))
        if self._leaving or identity in self._busy:
            return None
        work = self.change(control, event)
        if not asyncio.iscoroutine(work):
            return work
        self._busy += (identity,)
        return self._release_after(work, identity)

    async def _release_after(self, work: Awaitable[object], identity: object) -> None:
        try:
            await work
        finally:
            self._busy = tuple(other for other in self._busy if other is not identity)

    def change(self, control: Input, event: str) -> object:
        """Call the ``do_`` method that the control's attribute ``data-<event>`` names."""
        handler = getattr(self._receiver, f"do_{control.data(event)}", None)
        if handler is None or control.attributes.get("aria-disabled") == "true":
            return None
        return self._handle(partial(handler, control))

    @property
    def _receiver(self) -> object:
        return (self.dialogs and self.dialogs[-1].owner) or self.page

    def press(self, command: str) -> object:
        return self._tell_page(lambda page: page.press(command))

    def drag(self, command: str, onto: str) -> object:
        return self._tell_page(lambda page: page.drag(command, onto))

    def key(self, key: Key) -> bool:
        """Returns whether the key was used, in which case the browser should do nothing with it."""
        if self.page is None or self.dialogs:
            return False
        if _presses_focused_button(key):
            return key.repeat
        command = self.page.key_command(key)
        if command and (not key.repeat or self.page.repeats(command)):
            self.timers.run(partial(self.press, command))
        return bool(command)

    def _tell_page(self, event: Callable[[Page], object]) -> object:
        return self.page and self._handle(partial(event, self.page))

    def _handle(self, handler: Task) -> object:
        """Call a handler, and draw the page once afterwards. If the handler is async, draw again when it ends."""
        was_handling = self._handling
        self._handling = True
        try:
            work = handler()
        finally:
            self._handling = was_handling
            self.draw()
        return self._draw_after(work) if asyncio.iscoroutine(work) else None

    async def _draw_after(self, work: Awaitable[object]) -> None:
        try:
            await work
        finally:
            self.draw()

    # What happens around the page

    def resized(self) -> None:
        self.screen.measure_stage()
        self.draw()

    def interrupt(self) -> None:
        self._tell_page(lambda page: page.interrupt())

    def carry_on(self) -> None:
        self._tell_page(lambda page: page.carry_on())

    def visibility_changed(self) -> None:
        if self.screen.hidden:
            self.speech.stop()
        if self.attended:
            self.carry_on()
        else:
            self.interrupt()

    def stored_elsewhere(self, key: str) -> object:
        """Another tab has written a key of the store."""
        if key == profiles.KEY:
            return self._tell_page(lambda page: page.players_changed())
        work = self.page and self.page.stored_elsewhere(key)  # A game in another tab writes often, so nothing is drawn.
        return work if asyncio.iscoroutine(work) else None

    # Faults

    def recover(self, error: Exception) -> None:
        """After a fault the page is rebuilt from what is stored. If it fails again at once, go home instead."""
        message = self._explain(error)
        if isinstance(error, Stale):
            self.reload(message, was_stale=True)
        elif isinstance(error, TableError):
            self.notify(message)
        else:
            now = self.data.clock.ticks()
            if now - self._recovered_at < _FAILING_AGAIN:
                self.devices.history.replace(routes.HOME.address(), "")
            self._recovered_at = now
            self.reload(message)

    def _explain(self, error: Exception) -> str:
        if isinstance(error, TableError):
            return str(error)
        self.devices.browser.log_error(error)
        return _("Something went wrong, and it wasn't your doing. Your game is as you left it.")


def _presses_focused_button(key: Key) -> bool:
    """Enter or Space presses the button that has the focus. If that is disabled, Space keeps its other use."""
    if key.code not in ("Space", "Enter", "NumpadEnter") or not key.within("button, a"):
        return False
    return not (key.code == "Space" and key.within("[aria-disabled]"))
