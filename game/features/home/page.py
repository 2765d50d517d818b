"""The front page. It is plain HTML in index.html, and Python adds only what depends on the saves."""

from collections.abc import Mapping

from game.data import days
from game.data.games import dailies, saves, unfinished
from game.data.games.history import GAMES
from game.features.home import continue_list, today
from game.views.markup.html import Child
from game.views.pages.dated_page import DatedPage
from game.views.pages.who_plays import who_plays


class HomePage(DatedPage):
    _dailies: dailies.DailyHistory | None = None

    async def load(self) -> None:
        self._games = saves.in_progress(self.data)
        if not self.shell.embedded:  # The history is read only once the page takes presses.
            self.shell.timers.after("dailies", 0, self._load_dailies)

    async def _load_dailies(self) -> None:
        self._dailies = await dailies.daily_history(self.data)
        dailies.drop_spare_tries(self.data, self._dailies, [game.record for game in self._games])
        # An import that could not reach the database may have brought back the beginning of a finished game.
        finished = set(await GAMES.keys(self.data))
        unfinished.games_in(self.data.store, finished)  # This clears away the games that are finished.
        self._games = saves.in_progress(self.data)
        self.shell.draw()

    def regions(self) -> Mapping[str, Child]:
        roster = self.data.roster()
        number = days.number_of(self.today)
        regions: dict[str, Child] = {
            "continue": (self._way_back(), continue_list.links(self._games, roster)),
            "who": who_plays(roster),
            "daily-note": number > 0 and f"#{number}",
        }
        if self._dailies:
            regions["daily-left"] = today.what_is_left(self._dailies, self.today)
            regions["daily-streak"] = today.streak(self._dailies, self.today)
        return regions

    def _way_back(self) -> Child:
        """An embed's reader came for one game, so they can always get back to it."""
        first = self.shell.first_route.in_any_language()
        if not self.shell.embedded or self.pattern.matches(first):
            return None
        return all(game.address != str(first) for game in self._games) and continue_list.way_back(str(first))
