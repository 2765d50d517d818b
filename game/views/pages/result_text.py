"""How a finished game went for the one person in it, in a few words."""

from typing import Any, NamedTuple

from game.core.match import Match
from game.core.messages import N_, _, number
from game.data.games.challenges import merit
from game.views.kit.kit import kit_of


class _Ways(NamedTuple):
    """One result in three forms: as a label, in the first person, and in the third person."""

    alone: str
    mine: str
    theirs: str


_SCORED = _Ways(N_("Scored {figure}"), N_("I scored {figure} at {game}."), N_("Dare: {name} scored {figure}"))
_WON = _Ways(N_("Won"), N_("I won at {game}."), N_("Dare: {name} won"))
_LOST = _Ways(N_("Lost"), N_("I lost at {game}."), N_("Dare: {name} lost"))
_WON_BY = _Ways(N_("Won by {figure}"), N_("I won by {figure} at {game}."), N_("Dare: {name} won by {figure}"))
_LOST_BY = _Ways(N_("Lost by {figure}"), N_("I lost by {figure} at {game}."), N_("Dare: {name} lost by {figure}"))
_LEVEL = _Ways(N_("A draw"), N_("I drew at {game}."), N_("Dare: {name} drew"))
_SEVERAL = _Ways(N_("Finished {figure}"), N_("We finished {figure} at {game}."), N_("Dare: it finished {figure}"))


class ResultText(NamedTuple):
    ways: _Ways
    figure: str = ""

    def alone(self) -> str:
        return _(self.ways.alone, figure=self.figure)

    def mine(self, game: str) -> str:
        return _(self.ways.mine, figure=self.figure, game=game)

    def theirs(self, name: str) -> str:
        return _(self.ways.theirs, figure=self.figure, name=name)


def describe_result(match: Match[Any]) -> ResultText:
    """Winning comes first: a game can be won from behind on points, and then no margin is given."""
    scores, winners, _hints = match.result or ((), (), ())
    rank = merit(match)
    if len(scores) == 1:
        return ResultText(_WON) if winners else ResultText(_SCORED, number(scores[0]))
    if rank is None:
        shown = kit_of(match).shown_scores(match)
        return ResultText(_SEVERAL, " : ".join(map(number, sorted(shown, reverse=True))))
    if not winners:
        return ResultText(_LEVEL)
    margin = (rank.lead if rank.won else -rank.lead) if kit_of(match).has_margins else 0
    if margin > 0:
        return ResultText(_WON_BY if rank.won else _LOST_BY, number(margin))
    return ResultText(_WON if rank.won else _LOST)
