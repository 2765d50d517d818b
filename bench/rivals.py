"""Scripted players against Your match, and against each other with the suggested handicap.

They are not Your match's model. Each goes through a hand's sums in its own order, easy ones first, at its own speed,
misses and miscalculates some, has good and bad days, and gets quicker with practice. Their games are summarised,
stored as text and read back, and the next game is set up from those by the app's own code. A draw counts as half a win.
"""

from collections.abc import Iterator, Mapping
from math import exp
from random import Random
from statistics import fmean
from typing import NamedTuple

from bench.tournament import wilson
from game import catalog
from game.core.match import Match
from game.core.protocol import RaceHistory, Result, Setup
from game.core.query import level_fields, read_setup
from game.core.seats import YOUR_MATCH
from game.data.games import record, summary
from game.data.games.summary import Summary
from game.data.players.profiles import Profile, Roster
from game.data.progress import race_stats
from game.twelve import actions, bots, plays
from game.twelve.actions import Action
from game.twelve.game import GAME
from game.twelve.position import CardPosition
from game.twelve.state import GameState

LEVELS = (1, 3, 6)
CAREERS = 12
RACES = 39  # In a career.
FIRST_COUNTED = 10
FAMILIES = 40
RACES_APART = 3  # That each of a pair has played before they meet.
RACES_TOGETHER = 12
FAIR = (0.4, 0.6)
ROSTER = Roster((Profile("bench"),))


class Script(NamedTuple):
    name: str
    seconds: float  # To take a hand in. Each sum that it tries takes a fifth as long, or more if it is hard.
    tries: int  # How many scoring plays it goes through before it takes the best that it has seen.
    cards: int  # The most that it can hold in its head.
    sees: float  # The chance that it sees a play that it tries.
    slips: float  # The chance that a claim is wrong.

    def quicker(self, times: float) -> "Script":
        return self._replace(seconds=self.seconds / times)


SCRIPTS = BEGINNER, CHILD, CASUAL, KEEN, EXPERT = (
    Script("Beginner", 40, tries=2, cards=3, sees=0.5, slips=0.3),
    Script("Child", 20, tries=3, cards=4, sees=0.65, slips=0.2),
    Script("Casual", 9, tries=5, cards=4, sees=0.75, slips=0.1),
    Script("Keen", 4, tries=12, cards=5, sees=0.85, slips=0.05),
    Script("Expert", 1.5, tries=200, cards=7, sees=0.97, slips=0.01),
)
PAIRS = {
    "Child, and the same three times as quick": (CHILD, CHILD.quicker(3)),
    "Keen, and the same three times as slow": (KEEN.quicker(1 / 3), KEEN),
    "Child, and one quicker and more skilful": (CHILD, KEEN.quicker(0.9)),
}


def intend(script: Script, state: GameState, seat: int, luck: Random) -> Action | None:
    """Its next move. After a refused claim, or on taking an extra, it starts on the hand again."""
    player = state.race.player(seat)
    if player is None or not player.hand:
        return None
    position = CardPosition.of(player.hand, state.rules)
    within = (answer for answer in position.answers if len(plays.cards_in(answer.play)) <= script.cards)
    tried = sorted(within, key=lambda answer: bots.effort(answer.play) * luck.uniform(0.7, 1.3))[: script.tries]
    seen = [answer for answer in tried if luck.random() < script.sees]
    work = 1 + sum(bots.effort(answer.play) for answer in tried[:8]) / 20
    again = 0.4 if player.refused or player.taken else 1
    start = max(player.dealt, player.held_until, state.race.clock if player.taken else 0)
    time = start + round(1000 * script.seconds * work * again * luck.lognormvariate(0, 0.35))
    if seen:
        answer = max(seen, key=position.net)
        wrong = luck.random() < script.slips
        claim = answer.total if not wrong else 24 if answer.total == 12 else answer.total - 12
        return Action(time, seat, actions.CLAIM, (claim,), answer.play)
    time = max(time, state.stuck_at(player))
    extras = [index for index, card in enumerate(state.race.extras) if card]
    if extras and not player.taken and luck.random() < 0.5:
        return Action(time, seat, actions.EXTRA, (extras[0],))
    return Action(time, seat, actions.THROW_IN)


def play(setup: Setup, scripts: Mapping[int, Script], luck: Random) -> Match[GameState]:
    """One race. Each script is up to about a third quicker or slower on the day."""
    match = Match(GAME, setup)
    today = {seat: script.quicker(luck.lognormvariate(0, 0.15)) for seat, script in scripts.items()}

    def next_of(seat: int) -> Action | None:
        if seat in today:
            return intend(today[seat], match.state, seat, luck)
        return bots.plan(match.state, seat, setup.seats[seat].strength)

    intended = {seat: next_of(seat) for seat in range(len(setup.seats))}
    while match.result is None:
        action = min(filter(None, intended.values()), key=lambda action: action.time)
        if action.verb != actions.EXTRA or match.state.race.extras[action.numbers[0]]:
            match.play(str(action._replace(time=max(action.time, match.state.race.clock))))
        waiting = [seat for seat in intended if seat not in today and intended[seat] is None]
        intended |= {seat: next_of(seat) for seat in (action.seat, *waiting)}
    return match


def at_level(level: int, **fields: str) -> Setup:
    """A race as the app starts it: below level 6, with `interval=none`."""
    fields["level"] = str(level)
    return read_setup(GAME, fields | level_fields(GAME, fields))


class History:
    """The summaries that a device would hold."""

    def __init__(self) -> None:
        self._summaries: list[Summary] = []

    def file(self, match: Match[GameState]) -> None:
        now = len(self._summaries) + 1
        game = record.new_record(match.setup, now, "2026-01-01")._replace(ended=now)
        stored = summary.loads(summary.dumps(summary.summarise(game, match)))
        assert stored is not None
        self._summaries.append(stored)

    def histories(self, setup: Setup) -> dict[int, RaceHistory]:
        game = catalog.find(GAME.name)
        everyone = race_stats.by_player((race_stats.race_of(game, each) for each in self._summaries), ROSTER)
        return race_stats.by_seat(setup, ROSTER, everyone)

    def race_your_match(self, name: str, script: Script, level: int, seed: str, hurry: str = "on") -> Match[GameState]:
        setup = at_level(level, seed=seed, players=f"{name},", bots=f"0,{YOUR_MATCH}", hurry=hurry)
        match = play(GAME.matchmaker().fitted(setup, self.histories(setup)), {0: script}, Random(f"{seed} {name}"))
        self.file(match)
        return match


def share(result: Result | None) -> float:
    """Of the win, for seat 0."""
    return float(0 in result.winners) if result and result.winners else 0.5


def career(
    script: Script, level: int, number: int, races: int = RACES, hurry: str = "on"
) -> Iterator[Match[GameState]]:
    """A new player's races against Your match. They begin a quarter slower than they will end."""
    history = History()
    for count in range(races):
        practised = script.quicker(1 / (1 + 0.25 * exp(-count / 15)))
        yield history.race_your_match(script.name, practised, level, f"career-{number}-{count}", hurry)


def family(slow: Script, quick: Script, level: int, number: int, *, handicap: bool) -> Iterator[Match[GameState]]:
    """Each plays Your match a few times. Then they race each other, taking the suggestion afresh each time."""
    history = History()
    for count in range(RACES_APART if handicap else 0):
        history.race_your_match("Slow", slow, level, f"apart-{number}-{count}")
        history.race_your_match("Quick", quick, level, f"apart-{number}-{count}")
    for count in range(RACES_TOGETHER):
        setup = at_level(level, seed=f"family-{number}-{count}", players="Slow,Quick")
        suggested = GAME.matchmaker().handicapped(setup, history.histories(setup)) if handicap else setup
        assert suggested is not None
        match = play(suggested, {0: slow, 1: quick}, Random(setup.seed))
        history.file(match)
        yield match


def _report(title: str, matches: list[Match[GameState]], more: str) -> bool:
    """Print a line, and say whether it misses the target."""
    shares = [share(match.result) for match in matches]
    low, high = wilson(won := fmean(shares), len(shares))
    missed = not FAIR[0] <= won <= FAIR[1]
    figures = f"{won:5.1%} ({low:.1%} to {high:.1%}) of {len(shares)}, {shares.count(0.5) / len(shares):3.0%} drawn"
    print(f"{title} {figures}; {more}{'  MISSED' if missed else ''}", flush=True)
    return missed


def _pace(matches: list[Match[GameState]], seat: int) -> float:
    return fmean(match.facts.paces[seat] for match in matches)


def _worth(match: Match[GameState]) -> float:
    return (match.facts.worths if match.state.rules.interval else match.facts.points)[0]


def unhurried() -> int:
    missed = 0
    print(f"Races won against Your match with clock=off, from the {FIRST_COUNTED}th on (95% interval)")
    for level in LEVELS:
        for script in SCRIPTS:
            careers = (list(career(script, level, n, hurry="off")) for n in range(CAREERS))
            races = [match for each in careers for match in each[FIRST_COUNTED - 1 :]]
            gap = fmean(max(match.result.scores) - min(match.result.scores) for match in races if match.result)
            missed += _report(f"Level {level} {script.name:8}", races, f"{gap:.1f} points apart")
    return missed


def main() -> int:
    """Returns how many shares lie outside 40–60%."""
    missed = unhurried()
    print(f"Races won against Your match, from the {FIRST_COUNTED}th on (95% interval)")
    for level in LEVELS:
        for script in SCRIPTS:
            races = [match for n in range(CAREERS) for match in list(career(script, level, n))[FIRST_COUNTED - 1 :]]
            worth = fmean(map(_worth, races))
            form = f"{_pace(races, 0):.1f} s and {worth:.1f} net points a hand"
            missed += _report(f"Level {level} {script.name:8}", races, form)
    print("Races won by the slower of a pair, with the suggested handicap")
    for level in LEVELS:
        for title, (slow, quick) in PAIRS.items():
            races = [match for n in range(FAMILIES) for match in family(slow, quick, level, n, handicap=True)]
            plain = [match for n in range(FAMILIES // 4) for match in family(slow, quick, level, n, handicap=False)]
            without = fmean(share(match.result) for match in plain)
            more = f"{_pace(races, 0) / _pace(races, 1):.1f} times as slow; {without:.0%} of {len(plain)} with none"
            missed += _report(f"Level {level} {title:41}", races, more)
    return missed


if __name__ == "__main__":
    raise SystemExit(main())
