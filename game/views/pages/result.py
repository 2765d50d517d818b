"""The sheet that ends every game."""

from game import routes
from game.core.messages import _, listed, ngettext
from game.core.protocol import Result
from game.views.kit.table import Table
from game.views.markup.html import Child, Html, h
from game.views.markup.podium import podium
from game.views.markup.widgets import command_button, link
from game.views.markup.words import who
from game.views.pages.mode import Mode

_LONG_HEADLINE = 22  # Characters. A longer headline is set smaller.


def looks(headline: str, *, wide: bool, triumph: bool) -> str:
    """The classes of a result's dialog."""
    wanted = {"wide": wide, "triumph": triumph, "wordy": len(headline) > _LONG_HEADLINE}
    return " ".join(["result", *(look for look, applies in wanted.items() if applies)])


class ResultSheet:
    """It opens at once. The game has been filed."""

    def __init__(self, mode: Mode, *, unasked: bool) -> None:
        self._mode = mode
        table = mode.table
        result = table.match.result
        assert result is not None
        outcome = table.outcome(result)
        details = mode.result_news(), outcome.body, _hints(table, result)
        self._account = (
            podium(table.match, result, outcome.caption),
            h("div.working", details, tabindex=0, role="group", aria_label=_("Details")),
        )
        kind = looks(outcome.headline, wide=outcome.wide, triumph=table.is_triumph(result))
        self.dialog = mode.shell.dialog(
            outcome.headline, self._body(), kind=kind, on_press=self._press, unasked=unasked
        )

    def _body(self) -> Child:
        active = self._mode.active
        again = self._mode.again_label
        return self._account, h(
            "div.onward",
            again and command_button(again, "again", "primary"),
            active.coaching and link(_("Review"), routes.REVIEW.address(active.id)),
            active.coaching and command_button(_("Share"), "share", "" if again else "primary"),
            link(_("Home"), routes.HOME.address()),
        )

    async def _press(self, command: str) -> None:
        label = self._mode.again_label
        await (self._mode.again() if command == "again" else self._mode.share())
        if self._mode.again_label != label:  # A game by link offers a rematch once its last turn has been sent.
            self.dialog.show(self._body())


def _hints(table: Table[object], result: Result) -> Html | None:
    used = [
        ngettext("{name} ({n} hint)", "{name} ({n} hints)", hints, name=who(seat))
        for seat, hints in zip(table.seats, result.hints, strict=True)
        if hints
    ]
    if not used:
        return None
    return h("p.note", h("span.tag", _("Hinted")), " ", _("Played with hints: {players}.", players=listed(used)))
