"""What to tell a player whose claim was wrong: what the cards make, and what to do next."""

from itertools import combinations

from game.core.errors import IllegalAction
from game.core.messages import _
from game.twelve import plays
from game.twelve.draft import Draft
from game.twelve.levels import Level
from game.twelve.plays import Play
from game.views.twelve.working import really_makes


def is_too_low_to_show(play: Play, interval: int | None) -> bool:
    """Where discards cost nothing, a player is not expected to know the numbers below zero."""
    return interval is None and plays.total(play) < 0


def what_it_makes(play: Play, claim: int, interval: int | None) -> str:
    return _("That takes away too much.") if is_too_low_to_show(play, interval) else really_makes(play, claim)


def next_step(play: Play, claim: int, level: Level, limit: int | None) -> str:
    """The one step that would mend the play, or "" if there is no such step."""
    draft = Draft(play)
    if draft.ace and plays.total(draft.flip().play) == claim:
        return _("Good cards! Now flip the ace.")
    lone = [term[0].card for term in play if len(term) == 1]
    for first, second in combinations(lone, 2):
        try:
            joined = draft.join(first, second).checked(level)
        except IllegalAction:
            continue
        if plays.total(joined.play) == claim:
            if second == draft.cards[-1]:
                return _("Good cards! Tap ×, then {card}.", card=str(first))
            return _("Good cards! Tap Clear, then use {first} × {second}.", first=str(first), second=str(second))
    total = plays.total(play)
    if plays.scores(total, limit):
        return _("Good cards! Now tap {total}.", total=total)
    return ""
