"""The dailies: the same deal for everyone on a date. How a date becomes a deal never changes."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count
from typing import Any, NamedTuple

from game import catalog
from game.club import days
from game.club.profiles import Roster
from game.club.record import DAILY_GAMES
from game.club.summary import Summary
from game.dozen.board import ONE_DIE_HOLES, Holes, all_holes, legal_fills
from game.table.chance import Stream, dice_pair
from game.table.errors import TableError, quoted
from game.table.match import Match
from game.table.protocol import Setup

TRIES = {"plink": 3, "twelve": 1}
TITLES = {"plink": "Daily Plink", "twelve": "Daily Twelve"}
FULL_BOARD = 78


def check(game: str, day: str, today: str) -> None:
    """Raise unless this daily can be played today."""
    if game not in DAILY_GAMES:
        raise TableError(f"There is no daily called {quoted(game)}: there are plink and twelve.")
    if days.number_of(days.read_day(day)) < 1:
        raise TableError(f"The dailies began on {days.in_words(days.FIRST_DAY)}.")
    if day > today:
        raise TableError(f"The daily for {days.in_words(day)} isn't open yet. No peeking!")


def title(game: str, day: str) -> str:
    return f"{TITLES[game]} #{days.number_of(day)}"


def setup_for(game: str, day: str) -> Setup:
    if game == "plink":
        return catalog.new_match(game, {"seed": plink_seed(day)}).setup
    return catalog.new_match(game, {"seed": f"daily-{day}", "players": "1", "extras": "off"}).setup


def day_dealt_by(setup: Setup) -> str:
    """The date whose daily this set-up would give away, or ""."""
    day = setup.seed[6:16]
    return day if setup.game in DAILY_GAMES and setup.seed.startswith("daily-") and days.is_day(day) else ""


@cache
def plink_seed(day: str) -> str:
    """The first of ``daily-<date>-0``, ``-1``, … that perfect play wins and the obvious play loses."""
    seeds = (f"daily-{day}-{number}" for number in count())
    return next(seed for seed in seeds if perfect_play_wins(seed) and not obvious_play_wins(seed, all_holes(12)))


def perfect_play_wins(seed: str) -> bool:
    holes, dice = all_holes(12), Stream(seed, "dice")
    while holes:
        fill = _perfect_fill(holes, dice.pair())
        if fill is None:
            return False
        holes -= fill
    return True


@cache
def _perfect_fill(holes: Holes, pair: tuple[int, int]) -> Holes | None:
    from game.dozen.odds import best_plink_dice, best_plink_fill

    return best_plink_fill(holes, sum(pair[: best_plink_dice(holes)]))


def obvious_play_wins(seed: str, holes: Holes, rolled: int = 0) -> bool:
    """Whether "fewest holes, highest first" wins, with even the luckiest choices between one die and two."""
    if not holes:
        return True
    pair = dice_pair(seed, rolled)
    rolls = (sum(pair), pair[0]) if holes <= ONE_DIE_HOLES else (sum(pair),)
    fills = [fill for roll in rolls for fill in legal_fills(holes, roll)[:1]]
    return any(obvious_play_wins(seed, holes - fill, rolled + 1) for fill in fills)


@cache
def _best_nets(day: str) -> tuple[int, ...]:
    """Each hand's `best_net`, in twentieths of a point so that they add up exactly."""
    from game.twelve.race import deal
    from game.twelve.solver import scaled_best_net

    return tuple(scaled_best_net(hand) for hand in deal(f"daily-{day}")[1])


def best_possible(day: str) -> int:
    """The highest score that a date's ten hands allow."""
    return -(-sum(_best_nets(day)) // 20)


def hand_marks(day: str, match: Match[Any]) -> list[str]:
    """For each hand of a Daily Twelve: "best" if nothing was better, else "scored" or "missed"."""
    from game.twelve.cards import discard_worth

    def mark(hand: Any, best: int) -> str:
        return (
            "best" if 20 * hand.points - discard_worth(hand.discards) >= best else "scored" if hand.points else "missed"
        )

    return list(map(mark, match.state.players[0].done, _best_nets(day)))


class Standing(NamedTuple):
    """One player's tries at one daily, the first first."""

    game: str
    day: str
    tries: Sequence[Summary] = ()

    @property
    def won(self) -> bool:
        return any(attempt.seats[0].won for attempt in self.tries)

    @property
    def over(self) -> bool:
        return self.won or len(self.tries) >= TRIES[self.game]

    @property
    def keeps_streak(self) -> bool:
        """It was begun on its own day, and a try was played to the end."""
        return any(attempt.complete for attempt in self.tries) and self.tries[0].day == self.day


class Streak(NamedTuple):
    current: int
    longest: int


class Diary:
    """One player's dailies (by default the current one's), less any spare tries that an import brought."""

    def __init__(self, summaries: Iterable[Summary], roster: Roster, player: str = "") -> None:
        self.standings: dict[tuple[str, str], Standing] = {}
        me = player or roster.me
        for summary in sorted(summaries, key=lambda summary: (summary.started, summary.id)):
            seat = summary.seats[0]
            if summary.daily and roster.player_key(seat.profile, seat.name, summary.started) == me:
                standing = self.standing(summary.game, summary.daily)
                if not standing.over:
                    self.standings[summary.game, summary.daily] = standing._replace(tries=(*standing.tries, summary))

    def standing(self, game: str, day: str) -> Standing:
        return self.standings.get((game, day)) or Standing(game, day)

    def streak(self, today: str) -> Streak:
        """Days in a row with either daily played. Today doesn't break a streak until it is over."""
        runs: dict[int, int] = {}
        for number in sorted({days.number_of(s.day) for s in self.standings.values() if s.keeps_streak}):
            runs[number] = runs.get(number - 1, 0) + 1
        now = days.number_of(today)
        return Streak(runs.get(now) or runs.get(now - 1, 0), max(runs.values(), default=0))


def not_over(summaries: Iterable[Summary], roster: Roster) -> set[str]:
    """The ids of the tries whose player still has another, so whose review must wait."""
    tries: dict[tuple[str, str, str], list[Summary]] = {}
    for summary in summaries:
        if summary.daily:
            player = roster.player_key(summary.seats[0].profile, summary.seats[0].name, summary.started)
            tries.setdefault((summary.game, summary.daily, player), []).append(summary)
    unfinished = (made for (game, day, _), made in tries.items() if not Standing(game, day, made).over)
    return {attempt.id for made in unfinished for attempt in made}
