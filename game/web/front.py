"""The front page's Continue links, its note on the dailies, and its choice of player."""

from typing import TYPE_CHECKING

from game.club import days, slots
from game.club.slots import Head, Slot
from game.table.errors import TableError
from game.views.common.html import join
from game.views.pages import front as continuing
from game.web import players, saving
from game.web.device import dom

if TYPE_CHECKING:
    from game.web.app import App

_A_DAY = 86_400_000


def fill(app: "App") -> None:
    saving.attach(app)
    roster = players.roster()
    number = days.number_of(saving.today())
    for selector, markup in (
        ("#continue", continuing.links(_in_progress(roster.slot_suffix), roster)),
        ("#who", continuing.who(roster)),
        ("#daily-note", join(f"#{number}" * (number > 0))),
    ):
        if element := dom.find(selector):
            dom.fill(element, markup)


def do_who(app: "App", element: dom.Element) -> None:
    players.choose(dom.attribute(element, "data-profile"))
    fill(app)


def _in_progress(suffix: str) -> list[Head]:
    """The games that can be continued, the newest first. Dailies and challenges are the current player's only."""
    found = []
    for name in slots.names(saving.store()):
        slot = Slot(saving.store(), name)
        try:
            head = slot.head()
        except TableError:
            from game.web.session import inspect

            inspect(slot)
            continue
        if head and not slot.touched:
            if saving.now() - head.record.started > _A_DAY:
                slot.clear()  # Opened once and never played.
        elif head and "-frame" not in name:
            deal = head.record.id.rpartition("-")[0]
            own = deal if head.record.daily else f"challenge-{deal}" if head.record.challenge else ""
            if not own or name.replace("-next", "") == own + suffix:
                found.append(head)
    return sorted(found, key=lambda head: head.record.started, reverse=True)
