"""The sheet that ends every game."""

from functools import partial
from typing import Any

from game.views.common.html import Html, h
from game.views.common.widgets import button, count, link
from game.views.common.words import listed, who
from game.web.device import dom
from game.web.shell.dialog import Dialog
from game.web.stage.counters import Counters
from game.web.tables.table import Table


class _Presses:
    def __init__(self, table: Table[Any]) -> None:
        self._sitting = table.sitting

    async def do_rematch(self, _: dom.Element) -> None:
        await self._sitting.rematch()

    async def do_club(self, element: dom.Element) -> None:
        await self._sitting.act(dom.attribute(element, "data-name"))


async def show_result(table: Table[Any]) -> None:
    app, sitting = table.app, table.sitting
    extras = await sitting.finish()
    if table.closed:
        return
    table.result_due = bool(app.dialogs) and not dom.find("dialog.result")
    if app.dialogs:
        return
    app.storage.set(f"guided:{table.match.game.name}", "yes")
    headline, body = table.outcome()
    buttons = h(
        "div.actions.sticky",
        button(sitting.rematch_label, "rematch", "primary") if sitting.rematch_label else None,
        link("Review", f"#/review/{sitting.id}") if sitting.coaching and sitting.id else None,
        link("Home", "#/"),
    )
    occasion = sitting.label and table.match.game.name == "twelve"  # Its news mustn't hide under the long sheet.
    parts = (extras, body, _hints(table)) if occasion else (body, _hints(table), extras)
    wide = len(table.seats) > 1 and table.match.game.name != "duel"
    dialog = Dialog(app, headline, parts, buttons, owner=_Presses(table), kind="result" + " wide" * wide)
    app.run(partial(Counters(app.timers, start=0).watch, dialog.element))


def _hints(table: Table[Any]) -> Html | None:
    result = table.match.result
    used = [
        f"{who(seat)} ({count(n, 'hint')})"
        for seat, n in zip(table.seats, result.hints if result else (), strict=False)
        if n
    ]
    return h("p.note", h("span.tag", "Hinted"), f" Played with hints: {listed(used)}.") if used else None
