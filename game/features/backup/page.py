"""The page for export, import and erasing."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from functools import partial

from game import routes
from game.core import messages
from game.core.errors import TableError, quoted
from game.core.messages import _, listed, ngettext, sentences
from game.data import backups, declared, exports, holdings
from game.data.games.history import GAMES
from game.data.games.unfinished import IN_PROGRESS
from game.data.players.profiles import Profile
from game.data.store.documents import SET_ASIDE_RECORDS
from game.data.store.storage import SetAside
from game.features.backup import transfer
from game.features.backup.transfer import Imported
from game.views.markup.html import Child, Html, h
from game.views.markup.tiles import tiles
from game.views.markup.widgets import button, close_button, page
from game.views.pages import backup
from game.views.shell.inputs import File, Input
from game.views.shell.page import Page
from game.views.shell.shell import Shell


class BackupPage(Page):
    _busy = False
    _checked = 0  # How many games the running job has checked,
    _to_check = 0  # and how many there are.
    _report = ""
    _failed = False
    _has_imported = False  # Someone who has just restored a backup is not told that they have made none.

    async def open(self) -> None:
        self.title = _("Your data")
        await self._count_what_is_stored()

    async def _count_what_is_stored(self) -> None:
        self._figures = {
            _("Finished games"): await GAMES.count(self.data),
            _("In progress"): await IN_PROGRESS.count(self.data),
            _("Players"): len(self.data.roster().profiles),
        }
        self._backup = await backups.status(self.data)
        records = (SET_ASIDE_RECORDS.get(self.data, key) for key in SET_ASIDE_RECORDS.keys(self.data))
        self._set_aside = [item for item in records if item]

    def markup(self) -> Child:
        erasing = h(
            "section.card",
            h("h2", _("Start afresh")),
            h("p", _("Remove every game, player and setting from this device.")),
            h("div.actions", button(_("Erase everything"), "erase", "danger", id="erase")),
        )
        figures = tiles({label: messages.number(figure) for label, figure in self._figures.items()})
        set_aside = bool(self._set_aside) and _set_aside_card(self._set_aside)
        return page(self.title, figures, self._transfer_card(), set_aside, erasing, back=routes.MORE.address())

    def _transfer_card(self) -> Html:
        about = _(
            "Everything is kept in this browser and sent nowhere. Export it as one file to keep it safe, or to move it "
            "to another device. Importing adds to what is here, and never counts a game twice."
        )
        buttons = button(_("Export"), "export", "primary", id="export"), button(_("Import…"), "pick", id="import")
        file_field = h(
            "input",
            type="file",
            id="import-file",
            accept=".json,.txt,application/json",
            hidden=True,
            data_change="import",
        )
        progress = h(
            "progress",
            id="transfer-progress",
            aria_label=_("Checking games"),
            value=self._checked,
            max=self._to_check,
            hidden=not self._to_check,
        )
        style = "p.problem" if self._failed else "p.report" if self._report else "p"
        return h(
            "section.card",
            h("h2", _("Export and import")),
            h("p", about),
            (bool(self._backup.day) or not self._has_imported) and backup.status_line(self._backup),
            self._backup.has_class and backup.reason(),
            h("div.actions", buttons),
            file_field,
            progress,
            h(style, self._report, id="transfer-report"),
        )

    def _show_progress(self, done: int, total: int) -> None:
        self._checked, self._to_check = done, total
        if not self.closed:
            self.shell.draw()

    async def _run_job(self, job: Callable[[], Awaitable[str]], failure: str) -> None:
        """Run one job at a time, and report how it went. The job carries on if the player leaves the page."""
        if self._busy:
            return
        self._busy = True
        try:
            self._report = await job()
            self._failed = False
        except TableError as error:
            self._report = sentences(failure, str(error))
            self._failed = True
        finally:
            self._busy = False
            self._to_check = 0
        await self._count_what_is_stored()
        if self.closed:
            self.shell.notify(self._report)
        else:
            self.shell.scroll_to("#transfer-report")
            self.shell.announce(self._report)

    async def do_export(self, _button: Input) -> None:
        await self._run_job(self._export, _("Nothing was exported."))

    async def _export(self) -> str:
        return _("Exported as {file}.", file=await backup.hand_over(self.shell, self._show_progress))

    def do_pick(self, _button: Input) -> None:
        if not self._busy:
            self.shell.screen.click("import-file")

    async def do_import(self, field: Input) -> None:
        if field.file:
            failure = _("{file} was not imported, and nothing changed.", file=quoted(field.file.name, 60))
            await self._run_job(partial(self._import, field.file), failure)

    async def _import(self, file: File) -> str:
        exports.check_size(file.size)
        ask = partial(_ask_which_are_same, self.shell)
        ask_to_merge = partial(_ask_to_merge, self.shell)
        done = await transfer.import_file(self.data, await file.read(), self._show_progress, ask, ask_to_merge)
        self._read_settings_again()
        self.shell.devices.browser.ask_to_keep_storage()
        self._has_imported = True
        return report(done)

    async def do_erase(self, _button: Input) -> None:
        if not self._busy and await self.shell.confirm(
            _("Erase everything?"), await self._what_erasing_erases(), _("Erase everything")
        ):
            await self._run_job(self._erase, _("Not everything was erased."))

    async def _what_erasing_erases(self) -> str:
        things = holdings.in_words(await holdings.of_device(self.data))
        players = self.data.roster().everyone
        if len(players) > 1 or players[0].name:
            things.insert(0, ngettext("{n} player", "{n} players", len(players)))
        return sentences(
            _("This erases {things}.", things=listed(things)) if things else "",
            _("Every streak, level and setting on this device will go. This can't be undone."),
        )

    async def _erase(self) -> str:
        await holdings.erase_everything(self.data)
        self._read_settings_again()
        return _("Everything has been erased.")

    def _read_settings_again(self) -> None:
        self.shell.preferences.forget()
        self.shell.apply_preferences()


def _set_aside_card(items: Sequence[SetAside]) -> Html:
    rows = (h("li", h("span", h("b", messages.template(item.what)), " ", h("small", item.why))) for item in items)
    why = _("These could not be read, so they were put to one side. They are part of every export.")
    return h("section.card", h("h2", _("Set aside")), h("p", why), h("ul.rows", rows))


def report(done: Imported) -> str:
    """What an import kept, and what it could not."""
    kept = holdings.in_words(done.kept)
    if done.players:
        kept.append(ngettext("{n} player", "{n} players", done.players))
    if not kept:
        kept.append(ngettext("{n} finished game", "{n} finished games", 0))
    known = ngettext("{n} game was here already.", "{n} games were here already.", done.known) if done.known else ""
    refused = any(done.refused.values()) and _(
        "This browser's storage is blocked or full, so these were left out: {things}. Make room, and import again.",
        things=listed(_things(done.refused)),
    )
    merged = (
        _("Merged {name} into {other}.", name=gone.in_sentence, other=one.in_sentence) for gone, one in done.merged
    )
    removed = done.still_removed and _(
        "Still removed on this device: {names}. You can bring them back in Players.",
        names=listed([profile.in_sentence for profile in done.still_removed]),
    )
    imported = _("Imported {things}.", things=listed(kept))
    return sentences(imported, known, *merged, removed or "", refused or "", *done.clashes)


def _things(counts: Mapping[str, int]) -> list[str]:
    phrases = holdings.in_words(counts)
    if others := sum(count for name, count in counts.items() if not declared.kinds()[name].counted):
        phrases.append(ngettext("{n} setting or set-aside record", "{n} settings or set-aside records", others))
    return phrases


async def _ask_which_are_same(shell: Shell, newcomers: Sequence[Profile]) -> Collection[Profile]:
    """Ask whether each imported player with no name is the player now, and whether each namesake is the same person."""
    unnamed = [profile for profile in newcomers if not profile.name]
    namesakes = [profile for profile in newcomers if profile.name]
    same = [
        profile
        for number, profile in enumerate(unnamed)
        if await _ask_if_you(shell, profile if len(unnamed) > 1 else None, is_first=not number)
    ]
    for number, profile in enumerate(namesakes):
        answer = await _ask_if_same(shell, profile, len(namesakes) - number, is_first=not (number or unnamed))
        if answer == "all":
            return [*same, *namesakes[number:]]
        if answer == "same":
            same.append(profile)
    return same


async def _ask_to_merge(shell: Shell, gone: Profile, kept: Profile) -> bool:
    title = _("Merge {name} into {other}?", name=gone.in_sentence, other=kept.in_sentence)
    text = _("They are one player in the file, but two on this device. A merge can't be undone.")
    buttons = close_button(_("No, keep them apart"), "apart", "primary"), close_button(_("Merge"), "merge")
    answer = await shell.dialog(title, h("p", text), h("div.actions", buttons), unasked=True).answer()
    if not answer:
        raise TableError(_("The question about {name} was left unanswered.", name=gone.in_sentence))
    return answer == "merge"


async def _ask_if_you(shell: Shell, one_of_several: Profile | None, *, is_first: bool) -> bool:
    me = shell.data.roster().current
    title = _("Is this you, {name}?", name=me.name) if me.name else _("Is this you?")
    if one_of_several:
        who = _("The file has players with no name. One is shown there as {name}.", name=quoted(one_of_several.shown))
    else:
        who = _("The file has a player with no name.")
    text = _("If it is you, their games and practice join yours. If not, they get their own place in Players.")
    buttons = close_button(_("No, someone else"), "different"), close_button(_("Yes, it’s me"), "same", "primary")
    body = h("p", sentences(who, text)), h("div.actions", buttons)
    answer = await shell.dialog(title, body, unasked=is_first).answer()
    if not answer:
        raise TableError(_("The question about the player with no name was left unanswered."))
    return answer == "same"


async def _ask_if_same(shell: Shell, profile: Profile, left: int, *, is_first: bool) -> str:
    """Returns "same", "different", or "all" if the `left` names that remain are all the same people."""
    name = quoted(profile.name)
    text = _(
        "The file has a player called {name}, and so has this device. If they are the same person, their games "
        "and dailies are put together. If not, the newcomer's name gets a number.",
        name=name,
    )
    buttons = (
        close_button(_("Different people"), "different"),
        close_button(_("Same person"), "same", "primary"),
        left > 1 and close_button(ngettext("Same for {n} name", "Same for all {n} names", left), "all"),
    )
    title = _("Is this the same {name}?", name=name)
    answer = await shell.dialog(title, h("p", text), h("div.actions", buttons), unasked=is_first).answer()
    if not answer:
        raise TableError(_("The question about {name} was left unanswered.", name=name))
    return answer
