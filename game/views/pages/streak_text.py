"""A streak of dailies, in words. The front page, the dailies and their results all use them."""

from game.core.messages import _, ngettext, sentences
from game.data.games.dailies import Streak


def ended_text(streak: Streak) -> str:
    """Kind words for a streak that has just ended, or "" if none has."""
    if not streak.ended:
        return ""
    return sentences(
        ngettext(
            "Your last streak was {n} day. You can start a new one.",
            "Your last streak was {n} days. You can start a new one.",
            streak.ended,
        ),
        _best(streak),
    )


def running_text(streak: Streak) -> str:
    """The streak that is going on, beside the best one."""
    now = ngettext("Your streak: {n} day.", "Your streak: {n} days.", streak.current)
    if streak.current < streak.longest:
        return sentences(now, _best(streak))
    return sentences(now, _("That is your best!") if streak.current > 1 else "")


def _best(streak: Streak) -> str:
    return ngettext("Your best is still {n} day.", "Your best is still {n} days.", streak.longest)
