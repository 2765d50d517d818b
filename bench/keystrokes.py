"""Whole games as the keys that play them, worked out ahead from their seeds."""

from collections.abc import Iterator
from itertools import count

from game.core.match import Match
from game.core.query import read_setup, split_query
from game.dozen import duel, plink, shootout, turns
from game.twelve import race, solver
from game.views.twelve.keys import key_maps

_HOLES = {n: f"Digit{n % 10}" for n in range(1, 11)} | {11: "Minus", 12: "Equal"}


def dice_rolls(game: str, query: str) -> Iterator[list[str]]:
    """The keys of each roll and its fill, taking the fewest holes."""
    rules = next(each for each in (plink.GAME, duel.GAME, shootout.GAME) if each.name == game)
    match = Match(rules, read_setup(rules, split_query(query)))
    while not match.result:
        fills = match.play(turns.next_roll(match.state)).fills
        if fills:
            match.play(turns.fill_action(fills[0]))
        yield ["KeyR", *(_HOLES[hole] for fill in fills[:1] for hole in fill)]


def long_duel(rolls: int) -> str:
    """The query of a Duel that `dice_rolls` has not finished after so many rolls."""
    queries = (f"seed=long-{k}&first=1" for k in count())
    return next(query for query in queries if sum(1 for _ in dice_rolls("duel", query)) > rolls)


def race_hands(seed: str, people: int) -> Iterator[list[str]]:
    """The keys of each hand's best play, the people taking turns. The race must have `wait=0`."""
    for number, hand in enumerate(race.deal(seed)[1]):
        keys = key_maps(people)[number % people]
        best = next(iter(solver.ranked(hand, 20, 144)), None)
        commands = [
            command
            for term in (best.play if best else ())
            for k, pick in enumerate(term)
            for command in ["times"] * k + [f"card:{hand.index(pick.card)}"] + ["ace"] * (pick.value == 11)
        ]
        yield [keys[command] for command in (*commands, *(_claim(best.total, people) if best else ["throw"]))]


def _claim(total: int, people: int) -> list[str]:
    """Two people have a key for each total. A lone player types it, with Enter to tell 12 from 120."""
    if people > 1:
        return [f"claim:{total // 12 - 1}"]
    return [f"digit:{digit}" for digit in str(total)] + ["enter"] * (total == 12)
