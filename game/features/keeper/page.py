"""The scorekeeper for a game with real dice or cards. The kit's `Scorepad` decides what is entered, and how."""

from contextlib import suppress

from game import routes
from game.core.errors import TableError
from game.core.match import Match
from game.core.messages import _, ngettext, sentences
from game.data.store import validation
from game.data.store.key_value import Stale
from game.features.keeper.keeper_save import KeeperSave
from game.features.keeper.setup_page import start_afresh
from game.play.taps import SecondTaps
from game.views.kit.keeper import PendingEntry, PressResult, Row, Scorepad, line
from game.views.markup.html import Child, Html, h, join
from game.views.markup.podium import podium
from game.views.markup.remarks import press_button, tag
from game.views.markup.widgets import close_button, icon, link, page, player, stage
from game.views.markup.words import verdict
from game.views.pages import result
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.inputs import Key
from game.views.shell.page import Page

_LATEST = 5  # How many entries are shown. The earlier ones are folded away.
_USER = "keeper"  # Whose taps `SecondTaps` follows. There is only one user.
_TYPED = "typed:"  # Begins a command that came from the keyboard.


def _verdict(pad: Scorepad) -> str:
    """Who has won, or "" while the game goes on."""
    ending = pad.ending()
    return verdict(pad.seats, ending.result.winners) if ending else ""


class KeeperPage(Page):
    keeps_awake = True
    _message = ""  # Shown beside Undo: the last change.
    _refusal = ""  # Shown under the keys: why the last press was refused.

    async def open(self) -> None:
        self.title = _("Scorekeeper")
        self.save = KeeperSave(self.data, self.arguments["game"])
        if self.save.kept is None:
            self.shell.go(routes.KEEPER_NEW.address(self.arguments["game"]), replace=True)
            return
        self._taps = SecondTaps(self.data.clock)
        self._show(self.save.pad_class(*self.save.kept))
        self._restore_draft()

    def _show(self, pad: Scorepad) -> None:
        self.pad = pad
        self._records = self._records_card()  # It is long, and changes only with the entries.

    def _restore_draft(self) -> None:
        """Bring back what was half entered. A damaged draft is dropped, which loses no entry."""
        with suppress(ValueError, TypeError):
            fields = validation.parse(self.save.draft())
            if isinstance(fields, list):
                self.pad.restore(PendingEntry(*fields))

    def carry_on(self) -> None:
        if self.save.is_stale:
            self.shell.reload()
        else:
            self.data.store.retry()

    # What the player does

    def key_command(self, key: Key) -> str:
        cancels = key.text == "Escape" and self.pad.pending.at is not None
        command = "cancel" if cancels else self.pad.key_command(key.text)
        return command and _TYPED + command

    def press(self, command: str) -> object:
        typed = command.startswith(_TYPED)
        command = command.removeprefix(_TYPED)
        if command == "again":
            return self._start_afresh()
        if command == "result":
            return self._show_result()
        if not typed and self._taps.ignores(_USER, command):
            return None
        before = self.pad.pending
        was_over = self.pad.ending() is not None
        said = self._apply(command)
        pending = self.pad.pending
        if (before.mode, before.at) != (pending.mode, pending.at) or command.startswith(("change:", "next:", "start:")):
            self.shell.scroll_to("html", to_top=True)
            self.shell.focus("#doing")
            self.shell.guard_second_tap()
        if typed:
            self.shell.focus("#try-enter")  # So that the Enter key enters what was typed.
        if self._refusal and self.shell.scroll_to("#refusal"):
            self.shell.guard_second_tap()
        if said:
            self.shell.announce(said)
        return self._show_result() if self.pad.ending() and not was_over else None

    def _apply(self, command: str) -> str:
        """Returns what to tell a screen reader. A double tap makes one entry, except on a button that people repeat."""
        self._taps.moved_on(_USER)
        before = self.pad
        try:
            said = self._undo() if command == "undo" and self.save.earlier else self._edit(command)
        except Stale:
            raise
        except TableError as error:
            self._message = ""
            self._refusal = str(error)
            self._taps.changed(_USER, command)
            return self._refusal
        finally:
            self.save.save_draft(validation.serialize(self.pad.pending))
        self._refusal = ""
        if self.pad is before:
            return said
        self._message = sentences(said, self._changed_result(before))
        if command != "undo" and not before.is_repeatable(command):
            self._taps.changed(_USER, command)
        return sentences("" if self.save.is_saved else _("Not saved."), self._message, self.pad.announcement())

    def _undo(self) -> str:
        before = self.pad
        self._show(self.save.undo())
        if len(self.pad.seats) == len(before.seats):  # Otherwise the seat that was showing may be gone.
            self.pad.pending = before.cleared()
        return _("Undone.")

    def _edit(self, command: str) -> str:
        outcome = self._press_result(command)
        if outcome.entries is not None:
            pad = self.save.pad_class(self.pad.setup, outcome.entries)
            pad.check_change(self.pad)
            self.save.change(pad)
            self._show(pad)
        self.pad.pending = outcome.pending
        return outcome.said

    def _press_result(self, command: str) -> PressResult:
        pad = self.pad
        if command == "remove" and pad.pending.at is not None:
            return PressResult(pad.cleared(), _("The entry is removed."), pad.without(pad.pending.at))
        if command in ("cancel", "undo", "remove"):
            return PressResult(pad.cleared())
        if command.startswith("change:"):
            return PressResult(pad.start_changing(int(command.removeprefix("change:"))))
        return pad.pressed(command)

    def _changed_result(self, before: Scorepad) -> str:
        """What a correction did to a finished game's winner, if anything."""
        old = _verdict(before)
        new = _verdict(self.pad)
        if not old or old == new:
            return ""
        return sentences(_("The result has changed."), new) if new else _("The game is not over now.")

    async def _start_afresh(self) -> None:
        if await start_afresh(self.shell, self.save, self.pad.next_setup()):
            self.shell.reload()

    async def _show_result(self) -> None:
        ending = self.pad.ending()
        if ending is None:
            return
        top = podium(Match(self.save.kit.game, self.pad.setup), ending.result, ending.caption)
        working = h("div.working", ending.working, tabindex=0, role="group", aria_label=_("Details"))
        buttons = h(
            "div.onward",
            close_button(_("Rematch"), "again", "primary"),
            close_button(_("Entries"), "", "quiet"),
            link(_("Home"), routes.HOME.address(), "quiet"),
        )
        headline = _verdict(self.pad)
        kind = result.looks(headline, wide=True, triumph=bool(ending.result.winners))
        if await self.shell.dialog(headline, top, working, buttons, kind=kind).answer() == "again":
            await self._start_afresh()

    # What it shows

    def scene(self, viewport: Viewport) -> Scene:
        return self.pad.scene(viewport)

    def markup(self) -> Child:
        pad = self.pad
        winner = _verdict(pad)
        scoreboard = h("div.picker", winner and h("p.kept-verdict", winner), pad.scoreboard(), id="standing")
        entering = h(
            "section.card.entering",
            h("div", pad.prompt(), id="lead"),
            pad.shows_board and h("div", stage("felt"), role="group", aria_label=_("The board")),
            h("div.picker", pad.controls(), self._other_buttons(), id="pad"),
            h("p.warning", self._refusal, id="refusal", hidden=not self._refusal),
            aria_labelledby="doing",
        )
        undo = press_button([icon("undo"), _("Undo")], "undo", "small", aria_disabled=not self.save.earlier)
        unsaved = not self.save.is_saved and h(
            "p.warning",
            _("This browser's storage is blocked or full. Keep this page open, or the scores will be lost."),
        )
        said = h("p", unsaved and [h("b.bad", _("Not saved.")), " "], self._message)
        return page(
            self.save.kit.game.title,
            h("div", unsaved, id="unsaved", hidden=not unsaved),
            h("div.keeper", scoreboard, entering, self._records),
            h("div.kept-line.kept-said", said, undo, id="said"),
            back=routes.KEEPER.address(),
            wide=True,
        )

    def _other_buttons(self) -> Child:
        if self.pad.is_correcting:
            remove = press_button(_("Remove this entry"), "remove", "small")
            return h("div.actions", remove, press_button(_("Cancel"), "cancel", "small"))
        return self.pad.ending() and h("div.actions", press_button(_("See the result"), "result", "primary"))

    def _records_card(self) -> Html:
        players = link(_("Players and rules"), routes.KEEPER_PLAYERS.address(self.pad.setup.game))
        return h(
            "section.card",
            h("h2", _("Entries")),
            h("div.picker", self._entries(), id="entries"),
            h("details", h("summary", _("Score sheet")), h("div.picker", self.pad.sheet(), id="sheet")),
            h("div.actions", players, press_button(_("Start afresh"), "again")),
        )

    def _entries(self) -> Html:
        rows = self.pad.rows()
        if not rows:
            return h("p.note", _("Nothing is entered yet. Any entry can be changed here later."))
        lines = [self._entry(at, row) for at, row in enumerate(rows)][::-1]
        waiting = sum(row.waiting for row in rows)
        note = ngettext(
            "{n} entry is kept, but doesn’t count unless the game reaches it.",
            "{n} entries are kept, but don’t count unless the game reaches them.",
            waiting,
        )
        earlier = lines[_LATEST:] and h("details", h("summary", _("Earlier entries")), h("div.picker", lines[_LATEST:]))
        return join(waiting > 0 and h("p.warning", note), lines[:_LATEST], earlier)

    def _entry(self, at: int, row: Row) -> Html:
        owner = row.seat is not None and h("b", player(self.pad.seats[row.seat]))
        words = h("p", owner, " ", row.text, row.waiting and tag(_("Not counted")), id=f"entry-{at}")
        return line(words, press_button(_("Change"), f"change:{at}", "small", aria_describedby=f"entry-{at}"))
