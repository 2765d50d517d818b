"""Where a daily's result leads."""

from game import catalog, routes
from game.core.messages import _, pgettext
from game.data.games.dailies import DailyHistory, Standing
from game.views.kit.goal import Goal
from game.views.kit.kit import kit_for


def onward(standing: Standing, daily_history: DailyHistory, today: str) -> Goal:
    """To another try, the same day's other daily, one of today's or, when those are all over, something else."""
    if not standing.over:
        return Goal(_("You get the same dice again. Can you find the fill to change?"))
    others = (daily_history.standing(game, day) for day in (standing.day, today) for game in catalog.dailies())
    waiting = next((other for other in others if not other.over and other.day <= today), None)
    if waiting is None:
        return kit_for(standing.game).daily().afterwards()
    title = catalog.find(waiting.game).daily_title
    address = routes.DAILY_GAME.address(waiting.game, waiting.day)
    if waiting.day != standing.day:
        return Goal(_("That day is done, and today has new dailies."), _("Play today’s {game}", game=title), address)
    return Goal(kit_for(waiting.game).daily().invitation(), pgettext("a daily", "Play {game}", game=title), address)
