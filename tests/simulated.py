"""A device and its tabs, without a browser: a test presses buttons by name, and moves the clock.

>>> with Device() as device:
...     tab = device.open("#/plink?seed=a").press("Roll")
>>> tab.status.startswith("Rolled 5")
True
"""

import asyncio
import copy
import re
from datetime import UTC, datetime

from game.data import exports, holdings
from game.data.device_data import DeviceData
from game.data.games import saves
from game.data.games.history import GAMES
from game.data.players.profiles import Profile
from game.data.store.documents import SET_ASIDE_RECORDS
from game.features.backup import transfer
from game.play.taps import DOUBLE_TAP
from game.views.markup.html import Html, h
from game.views.pages.sharing import ShareDialog
from game.views.scenes.scene import Viewport
from game.views.shell.devices import Devices
from game.views.shell.inputs import File, Input, Key
from game.views.shell.navigator import Navigator
from tests.data.games import NOON, Storage
from tests.markup import Markup, text_of, tidy
from tests.simulated_browser import Browser, Database, History, Screen, Timers

A_DAY = 86_400_000
ANY = re.compile("")


class Device:
    """Storage and a clock, which all its tabs share. It is in UTC."""

    def __init__(self, now=NOON):
        self.storage, self.database, self.time = Storage(), Database(), now
        self.format_1 = Storage()  # Where releases 1.0 and 1.1 write.
        self.tabs, self.told = [], []
        self.loop = asyncio.new_event_loop()
        self.data = self.new_data(self.told.append)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.settle()
        self.loop.close()

    def new_data(self, notify, frame=""):
        warn = lambda: data.tell("Your games are not being saved.")  # noqa: E731
        data = DeviceData(self.storage, self.format_1, self.database, self, notify, warn, frame)
        return data

    def now(self):
        return self.time

    ticks = now

    def today(self):
        return f"{datetime.fromtimestamp(self.time / 1000, UTC):%Y-%m-%d}"

    def open(self, address, **options):
        self.tabs.append(tab := Tab(self, **options))
        return tab.visit(address)

    def run(self, work):
        return self.loop.run_until_complete(work)

    def settle(self):
        """Let every coroutine go on until it is done, or waits for the player."""
        while self.loop._ready:
            self.run(asyncio.sleep(0))
        for tab in self.tabs:
            if tab.browser.faults:
                raise tab.browser.faults.pop()

    def wait(self, ms):
        """Let time pass, with every timer going off at its own moment."""
        end = self.time + ms
        while due := [
            (at, n, kind, name)
            for n, tab in enumerate(self.tabs)
            for kind, timers in enumerate(tab.all_timers)
            for name, (at, _task) in timers.waiting.items()
            if at <= end
        ]:
            at, n, kind, name = min(due)
            self.time = max(self.time, at)
            self.tabs[n].do(self.tabs[n].all_timers[kind].waiting.pop(name)[1])
        self.time = end

    def kill(self):
        """End every tab at once. None gets a chance to save anything."""
        self.tabs.clear()
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.settle()

    def add_player(self, name, *, claim=False, choose=True):
        """Add a player, whose id is the name in small letters.

        They take over from the unnamed player if they `claim` to, or if that one has nothing.
        """
        profile = Profile(name.lower(), name)
        takes_over = claim or self.run(holdings.is_blank(self.data))
        roster = self.data.roster().with_profile(profile)
        if takes_over and (unnamed := next((each for each in roster.profiles if not each.name), None)):
            roster = roster.merged(unnamed, profile)
        self.data.save_roster(roster)
        if choose:
            self.data.choose(profile.id)
        return roster.find(profile.id)

    def set_aside(self):
        """The damaged things that have been set aside."""
        return [SET_ASIDE_RECORDS.get(self.data, key) for key in SET_ASIDE_RECORDS.keys(self.data)]

    def export(self):
        return self.run(exports.export(self.data, lambda done, total: None)).encode()

    def import_file(self, content, same=lambda newcomers: newcomers):
        """`same` picks the newcomers who are their namesake here or, if they have no name, the player now.

        Players who are one in the file are merged.
        """

        async def ask(newcomers):
            return same(newcomers)

        async def merge(gone, kept):
            return True

        return self.run(transfer.import_file(self.data, content, lambda done, total: None, ask, merge))

    def filed(self):
        """The finished games' records, the first begun first."""
        games = (GAMES.loads(text).record for text in self.database.shelves["games"].values())
        return sorted(games, key=lambda game: (game.started, game.ended))

    def continues(self):
        """The games that are offered to continue."""
        return saves.in_progress(self.data)


class Tab:
    """One tab: the real `Navigator`, with a simulated screen and devices. A `frame` is an embed."""

    def __init__(self, device, size=(1280, 800), touch=False, frame="", network=None):
        self.device = device
        self.history = History()
        self.screen = Screen(Viewport(*size, touch=touch))
        self.browser = Browser(self.screen)
        self.network = network
        self.shareables = []
        self._frame = frame
        self._load()

    def _load(self):
        self.data = self.device.new_data(self.screen.notify, self._frame)
        one = self.browser
        devices = Devices(self.history, one, one, one, lambda: one, lambda: one, one, self.network, one, one)
        self.shell = Navigator(
            self.data, self.screen, devices, lambda on_fault: Timers(self.device, on_fault), embedded=bool(self._frame)
        )
        self.all_timers = (self.shell.timers, self.shell.lasting_timers)

    # What the player does

    def visit(self, address, game=""):
        if not self.history.entries:
            self.history.push(address, game)
            self._load()  # So that the shell knows its first route.
            return self.do(self.shell.reload)
        return self.do(lambda: self.shell.go(address, game))

    def reload(self, *, killed=False):
        """Load the page again. One that was `killed` got no chance to save anything."""
        if not killed:
            self.screen.hidden = True
            self.do(self.shell.interrupt)
        self.shell.screen = copy.copy(self.screen)  # Whatever the old page was still waiting for can no longer be seen.
        self.screen.hidden = False
        self.screen.dialogs = []
        self.screen.notices = []
        self._load()
        return self.do(self.shell.reload)

    def back(self):
        self.history.at -= 1
        return self.do(lambda: self.shell.reload(by_back=True))

    def hide(self, hidden=True):
        self.screen.hidden = hidden
        return self.do(self.shell.visibility_changed)

    def resize(self, w, h):
        self.screen.window = self.screen.window._replace(w=w, h=h)
        return self.do(self.shell.resized)

    def wait(self, ms):
        self.device.wait(ms)
        return self

    def press(self, *names, group=None):
        """Press buttons by their accessible names, as a careful person would.

        A button that is guarded against a second tap is waited for. What a button shares is added to `shareables`,
        and its dialog is closed.
        """
        for name in names:
            guarded = any(timer.startswith("guard") for timer in self.shell.timers.waiting)
            if guarded and not self.dialogs and not all(each.takes_presses for each in self.buttons(name, group)):
                self.wait(DOUBLE_TAP)
            assert self.tap(name, group), f"{name} is disabled"
            self._take_shared()
        return self

    def _take_shared(self):
        if self.dialogs and isinstance(self.dialogs[-1].owner, ShareDialog):
            self.shareables.append(self.dialogs[-1].owner.shareable)
            self.do(self.dialogs[-1].close)

    def tap(self, name, group=None):
        """Press at once, and say whether the button took it. It may be in the scene, the page or the top dialog."""
        if not self.dialogs and self.buttons(name, group):
            control = self.button(name, group)
            return control.takes_presses and self.command(control.press)
        pressable = self.screen.front.pressable
        found = [each for each in pressable if _matches(name, each.name)]
        assert len(found) == 1, f"{name}: {[*map(name_of, self.buttons()), *(each.name for each in pressable)]}"
        return self.click(found[0])

    def command(self, command):
        """Press a button of the scene by its command."""
        return self.do(lambda: self.shell.press(command))

    def click(self, element):
        attributes = element.attributes
        if attributes.get("aria-disabled") == "true" or "disabled" in attributes:
            return False
        if not attributes.get("href", "#/").startswith("#/"):  # It leads out of the app.
            return False
        return self.do(lambda: self.shell.click(Input(attributes, attributes.get("value", ""))))

    def field(self, field_id):
        found = self.screen.front.find(field_id)
        assert found, f"{field_id}: {[each.attributes.get('id') for each in self.screen.front.fields]}"
        return found

    def fill(self, field_id, value=None):
        """Type in a text box and leave it, pick from a list, set a switch "on" or "off", or tick a radio button."""
        field = self.field(field_id)
        value = field.value if value is None else str(value)
        assert field.tag != "select" or value in [option.attributes["value"] for option in field.options]
        self.screen.set_text(field_id, value)
        for event in ("input", "change"):
            if f"data-{event}" in field.attributes:
                self.do(lambda event=event: self.shell.change(Input(field.attributes, value), event))
        return self

    def upload(self, field_id, name, content):
        chosen = File(name, len(content), lambda: asyncio.sleep(0, content))
        return self.do(lambda: self.shell.change(Input(self.field(field_id).attributes, file=chosen), "change"))

    def hold_up(self, *codes):
        """Show QR codes to the camera."""
        return self.do(lambda: self.browser.in_view.put_nowait(list(codes)))

    def key(self, *codes):
        """Press keys by their positions, such as "KeyR", "Digit7" or "Escape"."""
        for code in codes:
            if not self.dialogs:
                text = code[3:].lower() if code.startswith("Key") else code.removeprefix("Digit")
                self.do(lambda code=code, text=text: self.shell.key(Key(code, text)))
                self._take_shared()
            elif code == "Escape":
                self.do(self.dialogs[-1].close)
        return self

    def do(self, handler):
        self.shell.timers.run(handler)
        self.device.settle()
        return self

    # What the player sees

    address = property(lambda self: self.history.address())
    page = property(lambda self: self.shell.page)
    playing = property(lambda self: getattr(self.page, "playing", None))
    match = property(lambda self: self.playing.active.match)
    dialogs = property(lambda self: self.shell.dialogs)
    status = property(lambda self: self.screen.status)
    notices = property(lambda self: self.screen.notices)
    sounds = property(lambda self: self.browser.sounds)
    scene = property(lambda self: self.screen.stage and self.screen.stage.scene)

    @property
    def markup(self):
        """The page's own, without its scene or any dialog."""
        return self.screen.page

    @property
    def sheet(self):
        """The topmost dialog."""
        return self.dialogs[-1]

    @property
    def sheet_text(self):
        return text_of(self.sheet.body)

    def buttons(self, name=ANY, group=None):
        """Those of the scene."""
        controls = self.scene.controls if self.scene else ()
        return [
            each for each in controls if each.press and group in (None, each.group) and _matches(name, name_of(each))
        ]

    def button(self, name, group=None):
        found = self.buttons(name, group)
        assert len(found) == 1, f"{name}: {[name_of(each) for each in self.buttons()]}"
        return found[0]

    def text(self, css="", group=None):
        """The words in the scene, or in its controls of one class."""
        found = (each for each in self.scene.controls if group in (None, each.group))
        return tidy(" ".join(Markup(each.markup).text for each in found if not css or css in each.css.split()))


def name_of(control):
    return control.label or Markup(h("button", Html(control.markup))).pressable[0].name


def _matches(wanted, name):
    return wanted == name if isinstance(wanted, str) else bool(wanted.search(name))
