"""Asks who plays on this device."""

from collections.abc import Iterable

from game.core.messages import _, listed
from game.core.protocol import Setup
from game.features.by_link import turn_links
from game.features.by_link.turn_links import Seats
from game.views.markup.html import Html, h, join
from game.views.markup.widgets import close_button, command_button, marble, name
from game.views.markup.words import who
from game.views.shell.shell import Shell


def names(setup: Setup, seats: Iterable[int]) -> str:
    return listed(who(setup.seats[seat]) for seat in sorted(seats))


async def ask(shell: Shell, setup: Setup, intro: str, likely: Seats = frozenset()) -> Seats:
    """The seats that play here, which are never all of the people's. It is empty if the player cancels."""
    title = _("Who plays on this device?")
    everyone = turn_links.people(setup)
    chosen = set(likely)
    labels = {seat: (marble(setup.seats[seat].colour), name(setup.seats[seat].shown)) for seat in sorted(everyone)}
    if len(everyone) == 2:
        buttons = (
            close_button(label, str(seat), "primary" if seat in likely else "") for seat, label in labels.items()
        )
        note = h("p.note", _("Choose your own name."))
        answer = await shell.dialog(title, h("p", intro), h("div.actions.seating", buttons), note).answer()
        return frozenset({int(answer)} if answer else ())

    def body() -> Html:
        switches = (
            command_button(label, str(seat), id=f"seat-{seat}", aria_pressed=seat in chosen)
            for seat, label in labels.items()
        )
        note = _("Leave out whoever plays elsewhere.") if chosen == everyone else _("Choose one, or several.")
        return join(
            h("p", intro),
            h("div.actions.seating", switches),
            h("p.note", note),
            h("div.actions", command_button(_("Continue"), "done", "primary", id="seated")),
        )

    def press(key: str) -> None:
        if key != "done":
            chosen.symmetric_difference_update({int(key)})
            dialog.show(body())
        elif not chosen:
            shell.notify(_("Choose who plays here first."))
        elif chosen == everyone:
            shell.notify(_("Someone has to play elsewhere, or there is nobody to send a turn to."))
        else:
            dialog.close(key)

    dialog = shell.dialog(title, body(), on_press=press)
    return frozenset(chosen if await dialog.answer() else ())
