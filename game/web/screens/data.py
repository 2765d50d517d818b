"""``#/data``: export, import, what was set aside, and erasing."""

from collections.abc import Awaitable
from contextlib import suppress

from js import URL, Blob, document, window
from pyodide.ffi import JsException, to_js

from game.club import damaged
from game.club import exports
from game.club import slots
from game.club.preferences import Preferences
from game.table.errors import TableError, quoted
from game.views.common.widgets import count, page
from game.views.pages import data as views
from game.web import history, players, saving, transfer
from game.web.device import database, dom
from game.web.shell.screen import Screen


class DataScreen(Screen):
    title = "Your data"
    _busy = False
    _download = ""

    async def open(self) -> None:
        saving.attach(self.app)
        store, finished = saving.store(), len(history.waiting())
        with suppress(database.Unavailable):
            finished += await database.size()
        unfinished = sum(slots.Slot(store, name).touched for name in slots.names(store))
        people = len(players.profiles())
        self.show(page(self.title, views.data_page(finished, unfinished, people, list(damaged.listed(store).values()))))

    def close(self) -> None:
        if self._download:
            URL.revokeObjectURL(self._download)

    def _progress(self, done: int, total: int) -> None:
        if self.app.screen is self:
            bar = dom.find("#transfer-progress")
            bar.hidden, bar.max, bar.value = False, total, done

    async def _perform(self, work: Awaitable[str], failure: str) -> None:
        """Do one job, then show the page afresh with how it went."""
        self._busy, failed = True, False
        try:
            report = await work
        except TableError as error:
            report, failed = f"{failure} {error}", True
        finally:
            self._busy = False
        if self.app.screen is not self:
            self.app.notify(report)
            return
        await self.open()
        if line := dom.find("#transfer-report"):
            line.className, line.textContent = "problem" if failed else "report", report
            line.scrollIntoView(dom.js_object(block="nearest"))
            self.app.announce(report)

    async def do_export(self, _: dom.Element) -> None:
        if not self._busy:
            await self._perform(self._export(), "Nothing was exported.")

    async def _export(self) -> str:
        if window.origin == "null":
            raise TableError("This page is embedded where downloads are blocked. Open the full app instead.")
        text = await transfer.export(self._progress)
        self.close()
        self._download = URL.createObjectURL(Blob.new(to_js([text]), dom.js_object(type="application/json")))
        link = document.createElement("a")
        link.href, link.download = self._download, f"table-twelve-{saving.today()}.json"
        link.click()
        history.ask_to_keep()
        return f"Exported as {link.download}."

    def do_pick(self, _: dom.Element) -> None:
        if not self._busy:
            dom.find("#import-file").click()

    async def do_import(self, element: dom.Element) -> None:
        if element.files.length and not self._busy:
            file = element.files.item(0)
            await self._perform(self._import(file), f"{quoted(file.name, 60)} was not imported, and nothing changed.")

    async def _import(self, file: dom.Element) -> str:
        exports.check_size(file.size)
        try:
            data = (await file.arrayBuffer()).to_bytes()
        except JsException:
            raise TableError("The browser could not read it.") from None
        done = await transfer.take_in(data, self._progress)
        self._read_settings_again()
        history.ask_to_keep()
        parts = [count(done.games, "finished game")]
        parts += [count(done.in_progress, "game") + " in progress"] * bool(done.in_progress)
        parts += [count(done.players, "player")] * bool(done.players)
        known = f" {count(done.known, 'game')} {'was' if done.known == 1 else 'were'} here already." * bool(done.known)
        return f"Imported {' and '.join(filter(None, [', '.join(parts[:-1]), parts[-1]]))}.{known}"

    async def do_erase(self, _: dom.Element) -> None:
        text = "Every game, player, statistic and setting on this device will go. This can't be undone."
        if not self._busy and await self.app.confirm("Erase everything?", text, "Erase everything"):
            await self._perform(self._erase(), "Not everything was erased.")

    async def _erase(self) -> str:
        await transfer.erase()
        for key in list(self.app.storage.keys()):
            self.app.storage.remove(key)
        self._read_settings_again()
        return "Everything has been erased."

    def _read_settings_again(self) -> None:
        self.app.preferences = Preferences(self.app.storage, silent=self.app.embedded)
        self.app.apply_theme()
