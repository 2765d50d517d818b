"""The screen on which games are played."""

from typing import Any

from game.views.common.html import h
from game.views.common.widgets import button
from game.web.device import dom
from game.web.session import open_session
from game.web.shell.screen import Screen
from game.web.tables.table import Sitting, Table


def _table_class(game: str) -> type[Table[Any]]:
    if game == "twelve":
        from game.web.tables.race import RaceTable

        return RaceTable
    from game.web.tables.dice import DiceTable

    return DiceTable


class PlayScreen(Screen):
    table: Table[Any] | None = None
    _tabbed = 0.0

    async def open(self) -> None:
        session = await open_session(self.app, self.route)
        if session:
            name = session.match.game.name
            one_tap = self.route.parts[0] == name and (not self.route.has_query or self.route.parts[1:] == ("new",))
            self.seat(session, "tips" if one_tap and not self.app.storage.get(f"guided:{name}") else "")

    def seat(self, sitting: Sitting, guide: str) -> None:
        self.title = sitting.match.game.title
        self.element.className = "playing"
        self.show(h("h1.spoken", self.title, tabindex=-1), h("div"), button("Read the table", "read", "skip-link"))
        self.table = _table_class(sitting.match.game.name)(self.app, sitting, guide)
        self.table.open(dom.find("div", self.element))

    def close(self) -> None:
        if self.table:
            self.table.close()

    def refresh(self) -> None:
        if self.table:
            self.table.refresh()

    def interrupt(self) -> None:
        if self.table:
            self.table.interrupt()

    def carry_on(self) -> None:
        if self.table:
            self.table.carry_on()
            if self.table.result_due:
                self.app.spawn(self.table.show_result())

    def do_read(self, _: dom.Element) -> None:
        if self.table:
            self.table.press("read")

    def _presses_focused_button(self, event: dom.Event, table: Table[Any]) -> bool:
        """Space presses a button that was reached by Tab. One that the mouse left the focus on doesn't keep it."""
        tabbed = self._tabbed > table.stage.released and not event.target.hasAttribute("aria-disabled")
        return bool(event.target.closest("button, a")) and (tabbed or event.code != "Space")

    def key(self, event: dom.Event) -> bool:
        """Single keys work only while the focus is on the table."""
        table, code = self.table, str(event.code)
        if table is None or event.target.closest("#notices"):
            return False
        if code in ("Space", "Enter", "NumpadEnter") and self._presses_focused_button(event, table):
            return bool(event.repeat)
        if code == "Tab":
            self._tabbed = event.timeStamp
        asks = event.key in ("?", "؟") or (code == "Slash" and event.shiftKey)
        command = "keys" if asks else "menu" if code == "Escape" else table.key_command(code)
        if command and not event.repeat:
            self.app.run(lambda: table.press(command))
        return bool(command)
