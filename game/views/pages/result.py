"""The sheet that ends every game."""

from asyncio import iscoroutine

from game import routes
from game.core.messages import _, listed, ngettext, sentences
from game.core.protocol import Result
from game.views.kit.goal import Goal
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
    """It opens at once, and adds what needs the history when that has been read. The game has been filed."""

    def __init__(self, mode: Mode, *, unasked: bool) -> None:
        self._mode = mode
        table = mode.table
        result = table.match.result
        assert result is not None
        outcome = table.outcome(result)
        praise = table.praise()
        star = not mode.awards_stars and icon("star")  # Beside real stars, these would look like two more to earn.
        shown, caption = mode.on_podium(outcome.caption)
        assert shown.result is not None
        self._podium = podium(shown, shown.result._replace(scores=mode.kit.shown_scores(shown)), caption)
        self._news = praise and h("p.praise", star, h("span", praise), star), mode.result_news()
        self._details = outcome.body, _hints(table, result)
        self._goal = mode.goal()
        self._again_label = mode.again_label
        kind = looks(outcome.headline, wide=outcome.wide, triumph=table.is_triumph(result) or bool(praise))
        self.dialog = mode.shell.dialog(
            outcome.headline, self._body(), kind=kind, on_press=self._press, unasked=unasked
        )
        mode.shell.speech.narrate(sentences(aloud(outcome.headline), praise, self._goal.line if self._goal else ""))
        mode.shell.timers.spawn(self._add_records())

    async def _add_records(self) -> None:
        await self._mode.look_back()
        self._goal = self._mode.goal()
        self.dialog.update(self._body())

    def _body(self) -> Child:
        active = self._mode.active
        again = self._mode.again_label
        goal = self._goal or Goal("")
        main = goal.label or again
        working = h(
            "div.working", self._news, goal.figures, self._details, tabindex=0, role="group", aria_label=_("Details")
        )
        review = active.coaching and link(_("Review"), routes.REVIEW.address(self._mode.reviewed_id), "quiet")
        share = active.coaching and command_button(_("Share"), "share", "quiet" if main else "primary")
        offered = (
            goal.label and command_button(goal.label, "goal", "primary"),
            again and command_button(again, "again", "quiet" if goal.label else "primary"),
            *((review, share) if main else (share, review)),
            self._mode.way_to_another_game(),
            link(_("Home"), routes.HOME.address(), "quiet" if main or active.coaching else "primary"),
        )
        first, *others = filter(None, offered)
        last_two = others and h("div.last-two", others[-2:])  # They wrap together, so Home is never alone on a row.
        onward = h("div.onward", goal.line and h("p.goal", goal.line), first, others[:-2], last_two)
        return self._podium, working, onward

    async def _press(self, command: str) -> None:
        if command == "goal" and self._goal:
            self._mode.shell.go(self._goal.address, replace=True)
        elif command in ("again", "share"):
            await (self._mode.again() if command == "again" else self._mode.share())
            self.refresh()
        elif iscoroutine(work := self._mode.command(command)):
            await work

    def refresh(self) -> None:
        """A game by link offers a rematch once its last turn is sent, and a closed table stops offering one."""
        if self._mode.again_label != self._again_label:
            self._again_label = self._mode.again_label
            self._goal = self._mode.goal()
            self.dialog.show(self._body())


def _hints(table: Table[object], result: Result) -> Html | None:
    if len(result.hints) == 1:
        count = result.hints[0]
        return h("p.note.hinted", ngettext("Used {n} hint.", "Used {n} hints.", count)) if count else None
    used = [
        ngettext("{name} ({n} hint)", "{name} ({n} hints)", hints, name=who(seat))
        for seat, hints in zip(table.seats, result.hints, strict=True)
        if hints
    ]
    if not used:
        return None
    return h("p.note.hinted", _("Played with hints: {players}.", players=listed(used)))
