"""Where the page starts: it hands the browser's devices to the shell, and opens the first page."""

import gc
from contextlib import suppress
from typing import TYPE_CHECKING

from game.core.errors import TableError
from game.core.late import late
from game.core.messages import _
from game.data.device_data import DeviceData
from game.data.games import slots
from game.views.shell.devices import Devices
from game.views.shell.navigator import Navigator
from game.web.device import browser, clock, dom, files, frame, history, keyboard
from game.web.device.storage import FORMAT_1_PREFIX, PREFIX, Device
from game.web.device.timers import Timers
from game.web.device.voice import BrowserVoice
from game.web.host import languages, notices
from game.web.host.events import Events
from game.web.host.screen import BrowserScreen

if TYPE_CHECKING:
    from game.web.device import camera, clipboard, database, network, sound
    from game.web.host import offline
else:
    camera = late("game.web.device.camera")
    clipboard = late("game.web.device.clipboard")
    database = late("game.web.device.database")
    network = late("game.web.device.network")
    sound = late("game.web.device.sound")
    offline = late("game.web.host.offline")


class App:
    def __init__(self) -> None:
        own_slots = f"{slots.FRAME}{frame.place_in_page()}" if dom.embedded else ""
        self.screen = screen = BrowserScreen()
        self.data = DeviceData(
            Device(PREFIX),
            Device(FORMAT_1_PREFIX),
            database,
            clock,
            lambda message: screen.notify(message, lasting=True),
            self._warn_unsaved,
            own_slots,
        )
        self._voice = BrowserVoice()
        devices = Devices(
            history=history,
            files=files,
            clipboard=clipboard,
            languages=languages,
            new_camera=lambda: camera.Camera(dom.find("video")),
            speaker=lambda: sound.speaker,
            keyboard=keyboard,
            network=network,
            browser=browser,
            voice=self._voice,
        )
        self.shell = Navigator(self.data, screen, devices, Timers, embedded=dom.embedded)
        screen.timers = self.shell.timers
        screen.on_press = self.shell.press
        screen.on_drag = self.shell.drag
        screen.on_first_page = self._finish_start

    def _warn_unsaved(self) -> None:
        why = _("Your games are not being saved: this browser's storage is blocked or full. You can still play.")
        if not notices.unsaved_in_footer(why):
            self.data.tell(why)

    def _finish_start(self) -> None:
        if not dom.embedded:
            self.shell.timers.frame(lambda: offline.start(self.shell, self.screen))
        self.shell.timers.frame(self._fetch_ahead)
        lasting = self.shell.lasting_timers
        lasting.frame(lambda: lasting.after("voices", 0, lambda: self._voice.find(self.shell.voices_changed)))
        gc.freeze()  # What start-up made is never freed, so collections in mid-game need not look at it.
        gc.enable()  # The page's script disabled it, since imports leave little garbage.

    @staticmethod
    async def _fetch_ahead() -> None:
        with suppress(TableError):  # The first page that needs it tries again, and says what is wrong.
            await files.need_rest_of_app()


app: App


def main() -> None:
    global app
    languages.set_up()
    app = App()
    Events(app.shell, app.screen).listen()
    app.shell.reload()
