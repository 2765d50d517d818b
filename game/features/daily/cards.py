"""The dailies: the card that offers each one, and what is added to its result sheet."""

from collections.abc import Sequence

from game import catalog, routes
from game.core.match import Match
from game.core.messages import _, pgettext
from game.data import days
from game.data.games import record
from game.data.games.dailies import DailyHistory, Standing, Streak
from game.features.daily.calendar import WEEKDAYS
from game.features.daily.daily_game import DailyGame
from game.views.kit.daily import Solution
from game.views.kit.kit import kit_for
from game.views.markup.html import Child, Html, h
from game.views.markup.tiles import tiles
from game.views.markup.widgets import button, link
from game.views.pages import streak_text


def outcome(standing: Standing) -> str:
    """How a daily stands, in a line."""
    return kit_for(standing.game).daily().outcome(standing) if standing.tries else _("Not played yet")


def verdict(active: DailyGame) -> Html:
    """What the result sheet adds after a try."""
    standing = active.standing
    kit = kit_for(standing.game).daily()
    solution = _solution(standing, active.tries)
    spare = _("This try doesn’t count, because the daily was already over. Here is the result that counts.")
    return h(
        "section.verdict",
        solution and h("section.solution", h("h3", solution.title), solution.body),
        h("h3", record.daily_title(standing.game, standing.day)),
        standing.is_spare(active.id) and h("p", spare),
        bool(standing.tries) and kit.rank(standing),
        h("p.outcome", outcome(standing)),
        kit.picture(standing, active.tries),
        h("p.note", _note(standing, active.streak)),
        link(_("All dailies"), routes.DAILIES.address(standing.day), "quiet.small"),
    )


def best_try_id(standing: Standing) -> str:
    """The finished try with the highest score, or "". Of equals, it is the latest."""
    finished = [attempt for attempt in reversed(standing.tries) if attempt.complete]
    return max(finished, key=lambda attempt: attempt.seats[0].score).id if finished else ""


def _solution(standing: Standing, tries: Sequence[Match[object]]) -> Solution | None:
    return kit_for(standing.game).daily().solution(standing, tries) if standing.over else None


def _note(standing: Standing, streak: Streak) -> str:
    if not standing.over:
        return _("Hints and the review wait until the daily is over.")
    if not (standing.keeps_streak and streak.current):
        return _("A daily adds to your streak only when it is finished on its own day.")
    return streak_text.running_text(streak)


def card(standing: Standing, tries: Sequence[Match[object]], picture: str, *, begun: bool) -> Html:
    """One daily, with the way into it. Its solution is folded away, as the next player may be looking on."""
    game = standing.game
    day = standing.day
    kit = kit_for(standing.game).daily()
    solution = _solution(standing, tries)
    played = bool(standing.tries) and (kit.rank(standing), h("p.outcome", outcome(standing)), kit.picture(standing, ()))
    return h(
        "section.card.daily",
        h("img", src=picture, alt="", width=160, height=100),
        h("h2", record.daily_title(game, day)),
        played or h("p", kit.pitch()),
        solution and h("details", h("summary", solution.title), h("div.solution", solution.body)),
        h("div.actions", _ways_in(standing, begun=begun)),
    )


def _ways_in(standing: Standing, *, begun: bool) -> Child:
    title = catalog.find(standing.game).daily_title
    if not standing.over:
        if begun:
            label = _("Continue {game}", game=title)
        elif standing.tries:
            label = _("Try again at {game}", game=title)
        else:
            label = pgettext("a daily", "Play {game}", game=title)
        return link(label, routes.DAILY_GAME.address(standing.game, standing.day), "primary")
    best = best_try_id(standing)
    share = button(_("Share"), "share", data_game=standing.game, aria_label=_("Share {game}", game=title))
    if not best:
        return share
    label = _("Review {game}", game=title)
    return share, h("a.button", _("Review"), href=routes.REVIEW.address(best), aria_label=label)


def heading(day: str, today: str) -> Html:
    date = _("{weekday} {date}", weekday=_(WEEKDAYS[days.weekday(day)]), date=days.in_words(day))
    back = day != today and link(_("Back to today"), routes.DAILIES.address(), "small")
    return h(
        "div.dateline", h("p", h("b", _("Today") if day == today else _("A past day")), " ", h("span", date)), back
    )


def ended_streak(streak: Streak) -> Child:
    ended = streak_text.ended_text(streak)
    return ended and h("p.card.ended", ended, " ", _("Play one of today’s dailies to start a new streak."))


def streaks(daily_history: DailyHistory, today: str) -> Html:
    streak = daily_history.streak(today)
    standings = daily_history.standings.values()
    figures: dict[str, Child] = {
        _("Days in a row"): streak.current,
        _("Longest streak"): streak.longest,
        _("Dailies played"): len(standings),
    }
    for game in catalog.dailies():
        figures |= kit_for(game).daily().tiles([standing for standing in standings if standing.game == game])
    return tiles(figures)
