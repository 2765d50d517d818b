"""The text and pictures of Daily Twelve."""

from collections.abc import Sequence

from game import routes
from game.core.match import Match
from game.core.messages import _, ngettext, number
from game.data.games.dailies import Standing
from game.twelve.daily import RANKS, Rank, best_possible, hand_marks, rank
from game.twelve.state import GameState
from game.views.kit.daily import DailyKit
from game.views.kit.goal import Goal
from game.views.markup.html import Child, h
from game.views.markup.widgets import clock_text

_SQUARES = {"best": "🟩", "scored": "🟨", "missed": "⬜"}
_SIGNS = {"best": "★", "scored": "•", "missed": "×"}


class DailyTwelve(DailyKit[GameState]):
    def pitch(self) -> str:
        return _(
            "Ten hands, and one try. Cards that you don’t use cost points. How near can you get to the best score?"
        )

    def outcome(self, standing: Standing) -> str:
        game = standing.tries[0]
        if not game.complete:
            return _("Abandoned")
        score = number(game.seats[0].score)
        best = best_possible(standing.day)
        return _("{score} of a possible {best}, in {time}", score=score, best=best, time=clock_text(game.clock))

    def shared_lines(self, title: str, standing: Standing, match: Match[GameState] | None) -> list[str]:
        marks = hand_marks(standing.day, match.state) if match else []
        earned = _rank(standing)
        named = "" if earned is None or earned.place < 0 else f"⭐ {_name(earned.place)}"
        return [f"{title}: {self.outcome(standing)}", named, "".join(_SQUARES[mark] for mark in marks)]

    def invitation(self) -> str:
        return _("Daily Twelve is next: ten hands, and a rank to earn.")

    def afterwards(self) -> Goal:
        reason = _("New dailies come at midnight. Until then, a little practice can lift tomorrow’s rank.")
        return Goal(reason, _("Practise cards"), routes.PRACTICE.address("cards"))

    def rank(self, standing: Standing) -> Child:
        earned = _rank(standing)
        if earned is None:
            return None
        steps = (h("i.earned" if place <= earned.place else "i") for place in range(len(RANKS)))
        return h("div.rank", h("b", _name(earned.place)), h("span", steps, aria_hidden=True), h("p", _goal(earned)))

    def marks(self) -> dict[str, str]:
        return {"done": _("Twelve played")}

    def mark(self, standing: Standing) -> tuple[str, str]:
        return ("done", _("Daily Twelve played")) if standing.tries[0].complete else ("tried", _("Daily Twelve tried"))

    def picture(self, standing: Standing, tries: Sequence[Match[GameState]]) -> Child:
        if not tries:
            return None
        marks = hand_marks(standing.day, tries[0].state)
        label = _("Best play found in {best} of {hands} hands", best=marks.count("best"), hands=len(marks))
        signs = (h(f"span.{mark}", _SIGNS[mark]) for mark in marks)
        return h("div.hand-marks", signs, aria_hidden=True), h("p.note", label)


def _rank(standing: Standing) -> Rank | None:
    """None if the daily was given up."""
    game = standing.tries[0]
    return rank(game.seats[0].score, best_possible(standing.day)) if game.complete else None


def _name(place: int) -> str:
    return _(RANKS[place][0]) if place >= 0 else _("No rank this time")


def _goal(earned: Rank) -> str:
    if earned.place < 0:
        return _("Finish above 0 to earn one. Even a small play helps.")
    if not earned.short_by:
        return _("Nobody can score more with these cards.")
    return ngettext(
        "Next rank: “{rank}”, {n} point away.",
        "Next rank: “{rank}”, {n} points away.",
        earned.short_by,
        rank=_name(earned.place + 1),
    )
