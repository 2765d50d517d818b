"""The text and pictures of Daily Plink."""

from collections.abc import Sequence

from game import routes
from game.core.match import Match
from game.core.messages import _, ngettext, sentences
from game.data.games.dailies import Standing
from game.dozen.board import all_holes
from game.dozen.review import rolls_and_fills
from game.dozen.state import DiceState
from game.dozen.winning_line import has_daily_dice, nearest_to
from game.views.dozen.daily import earlier_tries
from game.views.dozen.daily.line_steps import how_it_was_left, line_steps, line_title
from game.views.kit.daily import DailyKit, Solution, best_try
from game.views.kit.goal import Goal
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import icon

_FULL_BOARD = sum(all_holes(12))
_BAR = 6  # The length of a bar in the shared text, in squares.


class DailyPlink(DailyKit[DiceState]):
    has_accuracy = False

    def pitch(self) -> str:
        return _(
            "The dice are fixed and hidden. It can be won, but not by always making the obvious fill. Three tries."
        )

    def outcome(self, standing: Standing) -> str:
        used = len(standing.tries)
        best = max(attempt.seats[0].score for attempt in standing.tries)
        if standing.won:
            return _("Won on try {number} of {tries}", number=used, tries=standing.allowed)
        if standing.over:
            return _("Not won. Best: {best} of {full}", best=best, full=_FULL_BOARD)
        return ngettext(
            "{n} try left. Best so far: {best} of {full}",
            "{n} tries left. Best so far: {best} of {full}",
            standing.allowed - used,
            best=best,
            full=_FULL_BOARD,
        )

    def shared_lines(self, title: str, standing: Standing, match: Match[DiceState] | None) -> list[str]:
        lines = [f"{title}: {len(standing.tries) if standing.won else 'X'}/{standing.allowed}"]
        for attempt in standing.tries:
            filled = attempt.seats[0].score * _BAR // _FULL_BOARD
            lines.append("🟩" * _BAR if attempt.seats[0].won else "🟨" * filled + "⬜" * (_BAR - filled))
        return [*lines, _("Same dice for everyone, and they can be won.")]

    def invitation(self) -> str:
        return _("Daily Plink is next. Its dice can be won: can you find how?")

    def afterwards(self) -> Goal:
        reason = _("New dailies come at midnight. Until then, try a board with every roll on show.")
        return Goal(reason, _("Play open dice"), routes.NEXT_PUZZLE.address("plink"))

    def solution(self, standing: Standing, tries: Sequence[Match[DiceState]]) -> Solution | None:
        """The line nearest to the best try, which is also the one that Review opens."""
        if standing.won or not tries:
            return None
        number, match = best_try(tries)
        if not has_daily_dice(match.state.rules):  # An imported record can name any seed.
            return None
        line = nearest_to(match.setup.seed, rolls_and_fills(match))
        left = line.left_by and sentences(_("Try {number} was your best.", number=number), how_it_was_left(line))
        return Solution(line_title(), (line_steps(line), left and h("p", left)))

    def marks(self) -> dict[str, str]:
        return {"done": _("Plink won"), "tried": _("Plink tried")}

    def mark(self, standing: Standing) -> tuple[str, str]:
        return ("done", _("Daily Plink won")) if standing.won else ("tried", _("Daily Plink tried"))

    def picture(self, standing: Standing, tries: Sequence[Match[DiceState]]) -> Child:
        if tries:
            grid = earlier_tries.TriesGrid.of(tries).markup()
            return h("div.scroller", grid, tabindex=0, role="region", aria_label=_("Tries"))
        return h("ol.tries", (_try(standing, number) for number in range(standing.allowed)), aria_label=_("Tries"))

    def tiles(self, standings: Sequence[Standing]) -> dict[str, Child]:
        return {_("Plinks won"): sum(standing.won for standing in standings)}


def _try(standing: Standing, number: int) -> Html:
    if number >= len(standing.tries):
        return h("li.unused", h("span.spoken", _("Not used")))
    attempt = standing.tries[number]
    if not attempt.complete:
        return h("li.lost", h("span", "×", aria_hidden=True), h("span.spoken", _("Abandoned")))
    seat = attempt.seats[0]
    return h("li.won", icon("star"), h("span.spoken", _("Won"))) if seat.won else h("li.lost", seat.score)
