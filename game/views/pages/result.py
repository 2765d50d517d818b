"""The sheet that ends every game."""

from game import routes
from game.core.messages import _, listed, ngettext, sentences
from game.core.protocol import Result
from game.views.kit.table import Table
from game.views.markup.html import Child, Html, h
from game.views.markup.podium import podium
from game.views.markup.remarks import aloud
from game.views.markup.widgets import command_button, icon, link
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
        praise = table.praise()
        star = not mode.awards_stars and icon("star")  # Beside real stars, these would look like two more to earn.
        self._account = (
            podium(table.match, result, outcome.caption),
            h(
                "div.working",
                praise and h("p.praise", star, h("span", praise), star),
                details,
                tabindex=0,
                role="group",
                aria_label=_("Details"),
            ),
        )
        kind = looks(outcome.headline, wide=outcome.wide, triumph=table.is_triumph(result) or bool(praise))
        self.dialog = mode.shell.dialog(
            outcome.headline, self._body(), kind=kind, on_press=self._press, unasked=unasked
        )
        mode.shell.speech.narrate(sentences(aloud(outcome.headline), praise))

    def _body(self) -> Child:
        active = self._mode.active
        again = self._mode.again_label
        return self._account, h(
            "div.onward",
            again and command_button(again, "again", "primary"),
            active.coaching and link(_("Review"), routes.REVIEW.address(active.id), "quiet"),
            active.coaching and command_button(_("Share"), "share", "quiet" if again else "primary"),
            link(_("Home"), routes.HOME.address(), "quiet" if again or active.coaching else "primary"),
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
