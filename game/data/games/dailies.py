"""The dailies: the same deal for everyone on a date, and how each player has done at them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game import catalog
from game.core.errors import TableError, quoted
from game.core.messages import _, listed
from game.core.protocol import Setup
from game.core.seats import LONE
from game.data import days
from game.data.device_data import DeviceData
from game.data.games import history, saves
from game.data.games.record import Record
from game.data.games.summary import Summary
from game.data.players.profiles import Roster

_LATELY = 14  # For this many days after a streak's last, the player is told that it has ended.


def check(game: str, day: str, today: str) -> None:
    """Raise unless this daily can be played today."""
    if game not in catalog.GAMES or not catalog.find(game).daily_tries:
        games = listed(catalog.dailies())
        raise TableError(_("There is no daily called {name}: there are {games}.", name=quoted(game), games=games))
    check_day(day, today)


def check_day(day: str, today: str) -> None:
    if not days.is_day(day):
        raise TableError(
            _(
                "{text} is not a date. Write it as year-month-day, like {example}.",
                text=quoted(day),
                example=days.FIRST_DAY,
            )
        )
    if today < days.FIRST_DAY:
        raise TableError(
            _("This device thinks it is {date}. Put its date right to play the dailies.", date=days.in_words(today))
        )
    if day < days.FIRST_DAY:
        raise TableError(_("The dailies began on {date}.", date=days.in_words(days.FIRST_DAY)))
    if day > today:
        raise TableError(_("The daily for {date} isn't open yet. No peeking!", date=days.in_words(day)))


def setup_for(game: str, day: str) -> Setup:
    return catalog.new_match(game, catalog.find(game).daily_fields(day)).setup


def day_dealt_by(setup: Setup) -> str:
    """The date of the daily that has the same deal as this set-up, or ""."""
    day = setup.seed.removeprefix("daily-")[:10]
    return day if catalog.find(setup.game).daily_tries and setup.seed.startswith("daily-") and days.is_day(day) else ""


class Standing(NamedTuple):
    """One player's tries at one daily, oldest first."""

    game: str
    day: str
    tries: Sequence[Summary] = ()
    spare: Sequence[Summary] = ()  # Tries beyond those allowed, which a merge or an import can bring.

    @property
    def allowed(self) -> int:
        return catalog.find(self.game).daily_tries

    @property
    def won(self) -> bool:
        return any(attempt.seats[0].won for attempt in self.tries)

    @property
    def over(self) -> bool:
        return self.won or len(self.tries) >= self.allowed

    def with_try(self, attempt: Summary) -> "Standing":
        """The standing after a later try. One too many takes the last one's place if it alone was won or finished."""
        if not self.over:
            return self._replace(tries=(*self.tries, attempt))
        if _result(attempt) > max(map(_result, self.tries)):
            return self._replace(tries=(*self.tries[:-1], attempt), spare=(*self.spare, self.tries[-1]))
        return self._replace(spare=(*self.spare, attempt))

    def is_spare(self, game_id: str) -> bool:
        """Whether this try is one too many, as a merge or an import can leave."""
        return self.over and all(attempt.id != game_id for attempt in self.tries)

    @property
    def keeps_streak(self) -> bool:
        """Whether a try was played to the end on the daily's own day."""
        return any(attempt.in_time for attempt in (*self.tries, *self.spare))


def _result(attempt: Summary) -> tuple[bool, bool]:
    return attempt.seats[0].won, attempt.complete


class Streak(NamedTuple):
    current: int
    longest: int
    ended: int = 0  # The length of a streak of two days or more that has lately ended, until another begins.


class DailyHistory:
    """One player's dailies, by default the current one's. Tries count in the order in which they ended."""

    def __init__(self, summaries: Iterable[Summary], roster: Roster, player: str = "") -> None:
        self.standings: dict[tuple[str, str], Standing] = {}
        self.player = player or roster.me
        for summary in sorted(summaries, key=lambda summary: (summary.ended, summary.started, summary.id)):
            seat = summary.seats[0]
            if summary.daily and roster.player_key(seat.profile, seat.name) == self.player:
                standing = self.standing(summary.game, summary.daily)
                self.standings[summary.game, summary.daily] = standing.with_try(summary)

    def standing(self, game: str, day: str) -> Standing:
        return self.standings.get((game, day)) or Standing(game, day)

    def streak(self, today: str) -> Streak:
        """Days in a row with either daily played. Today doesn't break a streak until it is over."""
        runs: dict[int, int] = {}
        for number in sorted({days.number_of(s.day) for s in self.standings.values() if s.keeps_streak}):
            runs[number] = runs.get(number - 1, 0) + 1
        now = days.number_of(today)
        current = runs.get(now) or runs.get(now - 1, 0)
        lately = [days_long for last, days_long in runs.items() if now - _LATELY <= last < now]
        ended = lately[-1] if lately and lately[-1] > 1 and not current else 0
        return Streak(current, max(runs.values(), default=0), ended)


async def daily_history(data: DeviceData, day: str = "", player: str = "") -> DailyHistory:
    """A player's dailies, by default the current one's: all of them, or one date's."""
    return DailyHistory(await history.summaries(data, f"daily-{day}"), data.roster(), player)


def drop_spare_tries(data: DeviceData, daily_history: DailyHistory, games: Iterable[Record]) -> bool:
    """Drop those of these games in progress that are tries at a daily that is over. True if there were any."""
    dropped = False
    for game in games:
        spare = game.daily and daily_history.standing(game.game, game.daily).is_spare(game.id)
        if spare and data.roster().player_key(game.profiles[0], LONE) == daily_history.player:
            found = saves.find_id(data, game.deal, game.id)
            if found and found.slot:
                found.slot.release()
                dropped = True
    return dropped


def not_over(summaries: Iterable[Summary], roster: Roster) -> set[str]:
    """The ids of the tries that must not be reviewed yet, because their player has another try left."""
    tries: dict[tuple[str, str, str], list[Summary]] = {}
    for summary in summaries:
        if summary.daily:
            player = roster.player_key(summary.seats[0].profile, summary.seats[0].name)
            tries.setdefault((summary.game, summary.daily, player), []).append(summary)
    unfinished = (made for (game, day, _player), made in tries.items() if not Standing(game, day, made).over)
    return {attempt.id for made in unfinished for attempt in made}
