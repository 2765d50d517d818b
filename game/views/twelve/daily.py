"""The text and pictures of Daily Twelve."""

from collections.abc import Sequence

from game.core.match import Match
from game.core.messages import _, number
from game.data.games.dailies import Standing
from game.twelve.daily import best_possible, hand_marks
from game.twelve.state import GameState
from game.views.kit.daily import DailyKit
from game.views.markup.html import Child, h
from game.views.markup.widgets import clock_text

_SQUARES = {"best": "🟩", "scored": "🟨", "missed": "⬜"}
_SIGNS = {"best": "★", "scored": "•", "missed": "×"}


class DailyTwelve(DailyKit[GameState]):
    def pitch(self) -> str:
        return _("Ten hands, alone, with no extras. How near can you get to the best possible score? One try.")

    def outcome(self, standing: Standing) -> str:
        game = standing.tries[0]
        if not game.complete:
            return _("Abandoned")
        score = number(game.seats[0].score)
        best = best_possible(standing.day)
        return _("{score} of a possible {best}, in {time}", score=score, best=best, time=clock_text(game.clock))

    def shared_lines(self, title: str, standing: Standing, match: Match[GameState] | None) -> list[str]:
        marks = hand_marks(standing.day, match.state) if match else []
        return [f"{title}: {self.outcome(standing)}", "".join(_SQUARES[mark] for mark in marks)]

    def marks(self) -> dict[str, str]:
        return {"done": _("Twelve played")}

    def mark(self, standing: Standing) -> tuple[str, str]:
        return ("done", _("Daily Twelve played")) if standing.tries[0].complete else ("tried", _("Daily Twelve tried"))

    def picture(self, standing: Standing, tries: Sequence[Match[GameState]]) -> Child:
        if not tries:
            return None
        marks = hand_marks(standing.day, tries[0].state)
        label = _("Best play found in {best} of {hands} hands", best=marks.count("best"), hands=len(marks))
        return h("div.marks", (h(f"span.{mark}", _SIGNS[mark]) for mark in marks), aria_hidden=True), h("p.note", label)
