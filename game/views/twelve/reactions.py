"""How a race is taken: the look on a computer player's face, and the praise for the people who finish."""

from collections.abc import Sequence

from game.core.messages import _, ngettext
from game.core.seats import Seat
from game.twelve import plays
from game.twelve.state import GameState, Player
from game.views.markup.faces import Mood


def mood(state: GameState, player: Player) -> Mood:
    """A computer player reacts to the last hand that anyone finished. It is never pleased by another's trouble."""
    finished = [each for each in state.race.players if each.done]
    if player.taken:
        return "glum"
    if not finished:
        return "calm"
    latest = max(finished, key=lambda each: each.done[-1].ended)
    scored = latest.done[-1].points > 0
    if latest.seat == player.seat:
        return "pleased" if scored else "glum"
    return "impressed" if scored else "calm"


def praise(state: GameState, seats: Sequence[Seat]) -> str:
    """What the people at this screen did well, whoever won. Throwing in every hand earns none."""
    people = [player for race in state.races for player in race.players if seats[player.seat].is_here]
    hands = [played for player in people for played in player.done]
    if not any(played.play for played in hands):
        return ""
    right = sum(bool(played.play) and plays.total(played.play) == played.claim for played in hands)
    if not right:
        return _("Good try! Every game is practice.")
    if len(people) > 1:
        return ngettext("Well played! {n} right sum between you.", "Well played! {n} right sums between you.", right)
    return ngettext("Well played! You got {n} sum right.", "Well played! You got {n} sums right.", right)
