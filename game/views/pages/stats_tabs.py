"""What the tabs of Statistics share: the links between them, and the choice of whose figures to show."""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game import routes
from game.core.address import read_route
from game.core.messages import N_, _
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import marble, name, page, tab_bar
from game.views.shell.page import Page
from game.views.shell.shell import Shell

TABS = {"": N_("Progress"), "practice": N_("Practice"), "history": N_("History"), "dice": N_("Dice")}

_MOST_BUTTONS = 6  # More players than this get a drop-down list.

# The key of the player who was picked, by the id of whoever was playing then. It lasts until Statistics is left.
_picked: WeakKeyDictionary[Shell, dict[str, str]] = WeakKeyDictionary()


class PlayerChoice(NamedTuple):
    key: str
    name: str
    colour: int | None


class StatsTabPage(Page):
    """A subclass sets `tab`, `picker` and `body`. Picking a player calls its ``do_player``."""

    tab = ""
    picker: Child = None
    body: Child = None

    @property
    def picked(self) -> str:
        """The key of the player whose figures were asked for, or ""."""
        return _picked.get(self.shell, {}).get(self.data.roster().me, "")

    def pick(self, key: str) -> None:
        _picked.setdefault(self.shell, {})[self.data.roster().me] = key

    def close(self) -> None:
        going_to = read_route(self.shell.devices.history.address())
        if not routes.STATS.matches(going_to):
            _picked.pop(self.shell, None)

    def players_changed(self) -> object:
        return self.open()

    def markup(self) -> Child:
        labels = {routes.STATS.address(tab): _(label) for tab, label in TABS.items()}
        tabs = tab_bar(_("Statistics"), labels, routes.STATS.address(self.tab))
        return page(self.title, tabs, self.picker, self.body, wide=True, back=routes.MORE.address())


def player_picker(players: Sequence[PlayerChoice], chosen: str, *, everyone: bool) -> Html | None:
    """With `everyone`, the first choice is all the players together, and its key is ""."""
    if len(players) < 2:
        return None
    if everyone:
        players = [PlayerChoice("", _("Everyone"), None), *players]
    if len(players) > _MOST_BUTTONS:
        options = (h("option", label, value=key, selected=key == chosen) for key, label, _colour in players)
        return h("label.field", _("Player"), h("select", options, id="stats-player", data_change="player"))
    buttons = (
        h(
            "button.person",
            colour is not None and marble(colour),
            name(label),
            type="button",
            id=f"stats-player-{place}",
            value=key,
            data_do="player",
            aria_pressed=key == chosen,
        )
        for place, (key, label, colour) in enumerate(players)
    )
    return h("div.people", buttons, role="group", aria_label=_("Player"))
