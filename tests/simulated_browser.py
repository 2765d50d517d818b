"""What `game.web` gives the shell, without a browser. `tests/simulated.py` puts these together into tabs."""

import asyncio
from collections import defaultdict
from functools import cached_property

from game.core.errors import TableError
from game.data.preferences import PREFERENCES
from game.data.store.database import Unavailable
from game.play.active_game import Destination
from game.views.markup.html import join
from tests.markup import Markup

SITE = "https://games.example/"


class Database:
    """It refuses everything while `blocked`."""

    def __init__(self):
        self.shelves = defaultdict(dict)
        self.format_1 = defaultdict(dict)
        self.blocked = False

    async def _shelf(self, shelf):
        await asyncio.sleep(0)
        if self.blocked:
            raise Unavailable("This browser's storage is blocked or full.")
        return self.shelves[shelf]

    async def read(self, shelf, prefix=""):
        return {key: text for key, text in sorted((await self._shelf(shelf)).items()) if key.startswith(prefix)}

    async def keys(self, shelf, prefix=""):
        return sorted(key for key in await self._shelf(shelf) if key.startswith(prefix))

    async def read_format_1(self, shelf):
        await self._shelf("games")
        return dict(self.format_1[shelf])

    async def count_format_1(self):
        await self._shelf("games")
        return len(self.format_1["games"]) + len(self.format_1["attempts"])

    async def write(self, changes):
        await self._shelf("games")
        self.commit(list(changes))

    def commit(self, changes):
        for shelf, key, text in changes:
            self.shelves[shelf].pop(key, None)
            if text is not None:
                self.shelves[shelf][key] = text

    async def destroy(self):
        self.format_1.clear()
        self.shelves.clear()


class Timers:
    """`Device.wait` runs what is `waiting` when its time comes."""

    def __init__(self, device, on_fault):
        self._device = device
        self._on_fault = on_fault
        self.waiting = {}

    def run(self, handler):
        try:
            work = handler()
        except Exception as error:
            self._on_fault(error)
        else:
            if asyncio.iscoroutine(work):
                self.spawn(work)

    def after(self, name, ms, task):
        self.waiting[name] = (self._device.time + max(0, round(ms)), task)

    def frame(self, task):
        self.after(f"frame:{len(self.waiting)}", 0, task)

    def cancel(self, name):
        self.waiting.pop(name, None)

    def cancel_all(self):
        self.waiting.clear()

    def spawn(self, work):
        async def guarded():
            try:
                await work
            except Exception as error:
                self._on_fault(error)

        task = self._device.loop.create_task(guarded())
        task.add_done_callback(lambda _task: work.close())
        return task


class History:
    def __init__(self):
        self.entries = []
        self.at = -1

    def address(self):
        return self.entries[self.at].address if self.entries else ""

    def game(self):
        return self.entries[self.at].game

    def push(self, address, game):
        self.at += 1
        self.entries[self.at :] = [Destination(address, game)]

    def replace(self, address, game):
        self.entries[self.at] = Destination(address, game)


class Stage:
    def __init__(self, screen, compose):
        self._screen = screen
        self._compose = compose

    @property
    def viewport(self):
        return self._screen.window

    def draw(self, *, animate=True):
        if self._screen.stage is self:
            self.scene = self._compose(self.viewport)

    def throw(self, pieces):
        self._screen.thrown += pieces


class Screen:
    lively = True

    def __init__(self, window):
        self.window = window
        self.hidden = False
        self.stage = None
        self.regions = {}
        self.dialogs = []
        self.typed = {}  # By the id of a text box: the value in its markup, and what was typed over that.
        self.title = self.theme = self.status = self.focused = self.revealed = self.scrolled_to = ""
        self.notices = []
        self.thrown = []

    @cached_property
    def page(self):
        return Markup(join(self.regions.values()))

    @property
    def front(self):
        """The markup that takes presses: the topmost dialog's, or else the page's."""
        return Markup(self.dialogs[-1].body) if self.dialogs else self.page

    def set_theme(self, theme):
        self.theme = theme

    def set_size(self, size):
        self.window = self.window._replace(large=size == "large")

    def start_loading(self):
        self.title = None

    def clear(self, *, front):
        self.stage = None
        self.regions = {}
        self.typed = {}
        vars(self).pop("page", None)

    def show(self, regions, scene, *, fills_window):
        if any(self.regions.get(name) != markup for name, markup in regions.items()):
            self.regions |= regions
            vars(self).pop("page", None)
            has_stage = 'class="stage' in self.regions.get("screen", "")
            self.stage = (self.stage or Stage(self, scene)) if has_stage else None
        if self.stage:
            self.stage.draw()

    def finish_loading(self, title):
        self.title = title

    def measure_stage(self):
        pass

    def show_dialog(self, dialog):
        if dialog not in self.dialogs:
            self.dialogs.append(dialog)

    def close_dialog(self, dialog):
        self.dialogs.remove(dialog)

    def notify(self, message, action=None, *, lasting=False):
        self.notices.append(message)

    def withdraw(self, message):
        self.notices = [notice for notice in self.notices if notice != message]

    def announce(self, text):
        self.status = text

    def focus(self, *selectors):
        self.focused = selectors[0]

    def reveal(self, selector, share=0.4):
        self.revealed = selector

    def scroll_to(self, selector, *, to_top):
        self.scrolled_to = selector
        return False

    def _box(self, box_id):
        markups = (*(Markup(dialog.body) for dialog in self.dialogs), self.page)
        return next((box for markup in markups if (box := markup.find(box_id))), None)

    def text_in(self, box_id):
        box = self._box(box_id)
        if box is None:
            return ""
        under, typed = self.typed.get(box_id, (None, ""))
        return typed if under == box.value else box.value

    def set_text(self, box_id, text):
        if box := self._box(box_id):
            self.typed[box_id] = (box.value, text)

    def click(self, element_id):
        assert self._box(element_id)

    def guard_second_tap(self, *, unasked=False):
        pass


class Browser:
    """The shell's `Files`, `Clipboard`, `Languages`, `Camera`, `Speaker`, `Voice`, `Keyboard` and `Browser`."""

    def __init__(self, screen):
        self._screen = screen
        self.layout = {}
        self.unreachable = False  # The package's big files can't be fetched.
        self.has_packages = False  # QR codes are slow to draw, so a test that needs one sets this.
        self.clipboard = ""
        self.downloads = {}
        self.in_view = asyncio.Queue()  # The codes that are held up to the camera.
        self.sounds = []
        self.has_voice = False
        self.spoken = []
        self.speaking = False
        self.faults = []
        self.printed = 0
        self.awake = self.keeps_storage = False
        self.full_app_link = None

    async def need_code_for(self, route):
        pass

    async def need_rest_of_app(self):
        pass

    async def need_file(self, path):
        if self.unreachable:
            raise TableError("Could not fetch it.")

    async def need_package(self, name):
        if not self.has_packages:
            raise TableError("Could not fetch it.")

    async def need_styles(self, path):
        pass

    def asset_url(self, path):
        return SITE + path

    def download(self, name, content, kind):
        self.downloads[name] = content

    async def download_picture(self, name, path, size):
        self.downloads[name] = path

    def copy(self, box_id):
        self.clipboard = self._screen.text_in(box_id)
        return asyncio.sleep(0, True)

    def can_paste(self):
        return True

    def paste(self):
        return asyncio.sleep(0, self.clipboard)

    def can_share(self):
        return False

    def names(self):
        return {"en": "English", "es": "Español"}

    def chosen(self, data):
        return PREFERENCES.get(data, "lang") or "auto"

    async def choose(self, choice, data, route):
        PREFERENCES.put(data, "lang", choice)

    def follow(self, route):
        return False

    def trouble(self, route, *, first):
        return ""

    async def start(self):
        self.in_view = asyncio.Queue()

    async def prepare_reader(self):
        pass

    async def codes(self):
        return await self.in_view.get()

    def release(self):
        self.in_view.put_nowait([])

    async def prepare(self):
        pass

    def play(self, name):
        self.sounds.append(name)

    def can_speak(self):
        return self.has_voice

    def speak(self, text):
        assert self.has_voice
        self.spoken.append(text)
        self.speaking = True

    def stop_speaking(self):
        self.speaking = False

    async def learn_layout(self):
        return False

    def site_address(self):
        return SITE

    def source_address(self):
        return ""

    def is_local(self):
        return False

    def set_full_app_link(self, address):
        self.full_app_link = address

    def keep_awake(self, on):
        self.awake = on

    def ask_to_keep_storage(self):
        self.keeps_storage = True

    def until_midnight(self):
        return 12 * 3_600_000

    def print_page(self):
        self.printed += 1

    def log_error(self, error):
        self.faults.append(error)
