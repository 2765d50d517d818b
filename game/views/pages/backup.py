"""Making a backup, and saying when the last was made. A backup is an export."""

from game.core.messages import _, sentences
from game.data import backups, days, exports
from game.views.markup.html import Html, h
from game.views.markup.widgets import button
from game.views.shell.shell import Shell


async def hand_over(shell: Shell, progress: exports.Progress = lambda _done, _total: None) -> str:
    """Export everything, and return the file's name. The backup is recorded only once the browser has the file."""
    name = f"table-twelve-{shell.data.clock.today()}.json"
    checksum = await backups.checksum(shell.data)  # First, as a result that arrives meanwhile may miss the file.
    text = await exports.export(shell.data, progress)
    shell.devices.files.download(name, text, "application/json")
    backups.record(shell.data, checksum)
    shell.devices.browser.ask_to_keep_storage()
    return name


def reason() -> Html:
    return h(
        "p.note",
        _("A browser may erase your classes and results: Safari does after a week without a visit, such as a holiday."),
    )


def status_line(status: backups.Status) -> Html:
    if not status.day:
        words = _("No backup has been made on this device.")
    else:
        newer = _("There are newer results or changes.") if status.is_behind else ""
        words = sentences(_("Last backup: {day}.", day=days.in_words(status.day)), newer)
    return h("p", h("b", words) if status.is_behind else words, id="last-backup")


class BackupCard:
    """For a teacher's pages. Its page needs a ``do_back_up`` that returns `back_up()`."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._status = backups.Status()
        self._is_busy = False

    async def read(self) -> None:
        self._status = await backups.status(self._shell.data)

    async def refresh(self) -> None:
        await self.read()
        self._shell.draw()

    async def back_up(self) -> None:
        if self._is_busy:
            return
        self._is_busy = True
        try:
            name = await hand_over(self._shell)
        finally:
            self._is_busy = False
        await self.read()
        self._shell.notify(_("Your backup is the download {file}. Keep it somewhere safe.", file=name))

    def markup(self) -> Html | None:
        """Nothing, until there is something to lose."""
        if not self._status.has_class:
            return None
        label = _("Backing up…") if self._is_busy else _("Back up now")
        actions = button(label, "back_up", "primary" if self._status.is_behind else "", id="back-up")
        return h(
            "section.card.backup", h("h2", _("Backup")), status_line(self._status), reason(), h("div.actions", actions)
        )
