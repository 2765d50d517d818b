"""The dialogs that any table can open: its menu, the rules and the keys."""

from collections.abc import Callable, Coroutine

from game import routes
from game.core.messages import _
from game.views.kit.table import Table
from game.views.markup.html import h
from game.views.markup.widgets import close_button, link
from game.views.pages import rules_text, settings_form
from game.views.pages.mode import Mode


async def open_menu(mode: Mode, press: Callable[[str], object]) -> None:
    shell = mode.shell
    menu = mode.menu()
    keys = close_button(_("Keys"), "keys", "keys-button")
    answer = await shell.dialog(
        mode.kit.game.title,
        h("div.actions", close_button(_("Back to the game"), "", "primary"), link(_("Home"), routes.HOME.address())),
        menu.note and h("p.note", menu.note),
        menu.own_row and h("div.actions", menu.own_row),
        h("div.actions", menu.buttons, mode.table.menu_extras(), keys, menu.new_game),
        settings_form.fields(shell, [mode.kit], mode.active.match.setup._replace(seats=tuple(mode.table.seats))),
        menu.abandoning and h("div.actions", close_button(_("Abandon this game"), "abandon", "quiet")),
    ).answer()
    if mode.table.closed or not answer:
        return
    if answer != "abandon":
        if isinstance(work := press(answer), Coroutine):
            shell.draw()
            await work
    elif await shell.confirm(_("Abandon this game?"), menu.abandoning, _("Abandon"), _("Keep playing")):
        await mode.active.abandon()
        shell.go(routes.HOME.address())


def open_rules(mode: Mode) -> None:
    title = _("How to play {game}", game=mode.kit.game.title)
    mode.shell.dialog(title, rules_text.at_table(mode.kit, mode.table), kind="wide")


def open_keys(table: Table[object]) -> None:
    note = _("Keys go by their place on the keyboard, whatever its layout. Tab and Enter work everywhere.")
    table.shell.dialog(_("Keys"), table.key_sheet(), h("p.note", note))
