"""The dialogs that any table can open: its menu, the rules and the keys."""

from typing import Any

from game.views.common.html import h
from game.views.common.widgets import closer, link
from game.views.pages import rules, settings
from game.web.screens.settings import Chooser
from game.web.shell.dialog import Dialog
from game.web.tables.table import Table


async def open_menu(table: Table[Any]) -> None:
    app, game = table.app, table.match.game
    playing = table.match.result is None and table.guide != "lesson"
    answer = await Dialog(
        app,
        game.title,
        h("div.actions", closer("Back to the game", "", "primary"), link("Home", "#/")),
        h("p.note", "Home keeps this game for later.") if playing else None,
        h("div.actions", table.menu_extras(), closer("Keys", "keys"), link("New game…", f"#/{game.name}/options")),
        settings.fields(app.preferences.__getitem__, game.name),
        h("div.actions", closer("Abandon this game", "abandon", "quiet")) if playing else None,
        owner=Chooser(app),
    ).answer()
    if table.closed:
        return
    if answer == "abandon":
        if await app.confirm("Abandon this game?", "It can’t be continued afterwards.", "Abandon", "Keep playing"):
            await table.sitting.abandon()
            app.go("#/")
    elif answer:
        app.run(lambda: table.press(answer))


def open_rules(table: Table[Any]) -> None:
    game = table.match.game
    Dialog(table.app, f"How to play {game.title}", rules.rules_of(game.name), rules.lesson_link(game.name), kind="wide")


def open_keys(table: Table[Any]) -> None:
    Dialog(
        table.app,
        "Keys",
        table.key_sheet(),
        h("p.note", "Keys go by their place on the keyboard, whatever its layout. Tab and Enter work everywhere."),
    )


OPENERS = {"menu": open_menu, "rules": open_rules, "keys": open_keys}
