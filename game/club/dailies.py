"""The dailies: the same deal for everyone on a date. How a date becomes a deal never changes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game import catalog
from game.club import days
from game.club.profiles import Roster
from game.club.record import DAILY_GAMES
from game.club.summary import Summary
from game.table.errors import TableError, quoted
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


from game.dozen.daily import seed as plink_seed  # noqa: E402
from game.twelve.daily import best_possible as best_possible  # noqa: E402
from game.twelve.daily import hand_marks as hand_marks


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
