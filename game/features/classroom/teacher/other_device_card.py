"""The card on Collect from which a contest, or its results, go to another of the teacher's devices."""

from game.core.messages import _, ngettext
from game.features.classroom.collecting.batch import Batch
from game.features.classroom.contests import contest_results
from game.features.classroom.contests.contest_results import StoredContest
from game.features.classroom.exports.file_names import file_name
from game.views.markup.html import Html, h
from game.views.markup.widgets import button
from game.views.pages import sharing
from game.views.shell.shell import Shell


def markup(*, has_results: bool) -> Html:
    why = _("No camera here? Your phone can collect, and then send all its results back in one link or file.")
    actions = (
        button(_("Collect on a phone"), "invite"),
        has_results and (button(_("Send these results"), "send"), button(_("Save them as a file"), "save")),
    )
    return h("section.card", h("h2", _("Another device")), h("p.note", why), h("div.actions", actions))


async def invite(shell: Shell, stored: StoredContest) -> None:
    intro = _("Scan this with your own phone. It is for you, not for the class.")
    (route,) = Batch(stored).routes
    await sharing.share(shell, sharing.Shareable(_("Collect on a phone"), intro, stored.contest.name, route, "scan"))


async def send(shell: Shell, stored: StoredContest) -> None:
    """As a link if they fit in one, and otherwise as a file."""
    batch = await _batch(shell, stored)
    route, *more = batch.routes
    if more:
        shell.notify(_("There are too many results for one link, so they go as a file."))
        _download(shell, batch)
        return
    intro = ngettext(
        "Open this link on your other device to add {n} result to those there. It has a pupil’s name in it.",
        "Open this link on your other device to add {n} results to those there. It has pupils’ names in it.",
        len(batch.entries),
    )
    await sharing.share(shell, sharing.Shareable(_("Send these results"), intro, stored.contest.name, route, "scan"))


async def save(shell: Shell, stored: StoredContest) -> None:
    _download(shell, await _batch(shell, stored))


async def _batch(shell: Shell, stored: StoredContest) -> Batch:
    return Batch(stored, [each.entry.text for each in await contest_results.results(shell.data, stored.contest)])


def _download(shell: Shell, batch: Batch) -> None:
    name = file_name(batch.stored.contest.name, batch.stored.day, "txt")
    shell.devices.files.download(name, batch.as_file(shell.devices.browser.site_address()), "text/plain")
    shell.notify(_("On your other device, open {file} from this contest’s Collect page.", file=name))
