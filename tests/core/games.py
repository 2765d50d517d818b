"""Matches for tests: from a query, and played at random."""

from hypothesis import strategies as st

from game.catalog import new_match
from game.core.query import split_query


def match_of(game, query="", actions=()):
    return new_match(game, {"seed": "a"} | split_query(query), actions)


def _fields(**options):
    return st.fixed_dictionaries({name: st.sampled_from(values.split()) for name, values in options.items()})


_SWITCH = "on off"
_FIELDS = {
    "plink": _fields(holes="6 7 9 12", onedie=_SWITCH, dice="app own"),
    "duel": _fields(holes="6 7", first="rolloff random 2", dice="app own"),
    "shootout": _fields(holes="6 12", players="2 3 12", target="1 30 90", fair=_SWITCH, sweep=_SWITCH, onedie=_SWITCH),
    "twelve": _fields(players="1 2 3", check="referee challenge", interval="10 20 none", limit="144 none", wait="0 10")
    | _fields(teams="on", check="referee challenge"),
}


@st.composite
def played(draw, game):
    """A whole game of legal actions, each drawn at random."""
    seed = draw(st.integers(0, 10**6))
    match = new_match(game, draw(_FIELDS[game]) | {"seed": str(seed)})
    luck = draw(st.randoms(use_true_random=True))
    while not match.result:
        match.play(luck.choice(list(match.game.legal(match.state))))
    return match
