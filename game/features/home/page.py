"""The front page. It is plain HTML in index.html, and Python adds only what depends on the saves."""

from collections.abc import Mapping

from game import routes
from game.core.address import read_route
from game.core.messages import _, ngettext
from game.data import days, pupils
from game.data.games import dailies, saves, unfinished
from game.data.games.history import GAMES
from game.features.home import continue_list, next_step, today
from game.features.home.next_step import Step
from game.views.markup.html import Child, h
from game.views.markup.widgets import link, marble, name
from game.views.pages.dated_page import DatedPage
from game.views.pages.streak_text import ended_text
from game.views.pages.who_plays import who_plays
from game.views.shell.inputs import Input

_SHORT_NAME = 6  # Characters. On a phone, a longer name needs the room of the line under the title.


class SavesPage(DatedPage):
    """A page about the current player's games in progress."""

    async def load(self) -> None:
        await self.read_history()

    async def read_history(self) -> dailies.DailyHistory:
        """Read the player's dailies, and keep in `games` only those that can really be continued."""
        history = await dailies.daily_history(self.data)
        dailies.drop_spare_tries(self.data, history, [game.record for game in saves.in_progress(self.data)])
        # An import that could not reach the database may have brought back the beginning of a finished game.
        finished = set(await GAMES.keys(self.data))
        unfinished.games_in(self.data.store, finished)  # This clears away the games that are finished.
        self.games = saves.in_progress(self.data)
        return history

    async def find_step(self, history: dailies.DailyHistory) -> Step:
        step = next_step.contest(self.data) or next_step.under_way(self.data, self.games)
        return step or await next_step.new_goal(self.data, self.games, history, self.today)


class StartPage(SavesPage):
    """Where the main button leads until Python has read the saves. It sends the player on to their next step."""

    async def load(self) -> None:
        step = await self.find_step(await self.read_history())
        route = read_route(step.address)
        if route.has_query or not step.game:  # Giving a saved game's address a query would make it another game's.
            route = route._replace(preferences={**route.preferences, **self.route.preferences})
        self.shell.go(str(route), step.game, replace=True)


class HomePage(SavesPage):
    _dailies: dailies.DailyHistory | None = None
    _step: Step | None = None

    async def load(self) -> None:
        self.games = saves.in_progress(self.data)
        if not self.shell.embedded:  # The history is read only once the page takes presses.
            under_way = next_step.under_way(self.data, self.games) if self.games else None
            self._step = next_step.contest(self.data) or under_way
            self.shell.timers.after("history", 0, self._load_history)

    async def _load_history(self) -> None:
        player = self.data.roster().me
        history = await self.read_history()
        step = await self.find_step(history)
        if player == self.data.roster().me:  # Otherwise the new player's history is on its way.
            self._dailies = history
            self._step = step
            self.shell.draw()

    def regions(self) -> Mapping[str, Child]:
        if self.shell.embedded:
            return {"continue": (self._way_back(), continue_list.links(self.games, self.data.roster(), self.today))}
        number = days.number_of(self.today)
        regions: dict[str, Child] = {
            "who": self._player_button(),
            "unfinished": self._other_games(),
            "daily-note": number > 0 and _("#{number}", number=number),
        }
        if self._step:
            regions["next"] = self._step.button()
        if self._dailies:
            regions["daily-left"] = today.what_is_left(self._dailies, self.today)
            regions["daily-streak"] = today.streak(self._dailies, self.today)
            regions["streak-ended"] = ended_text(self._dailies.streak(self.today))
        return regions

    def _other_games(self) -> Child:
        """A link to the whole list, unless the main button already offers all of it."""
        reminders = pupils.reminders(self.data)
        playing = [*(game.record.id for game in self.games), *(each.try_id for each in reminders if not each.is_over)]
        results = [each.try_id for each in reminders if each.is_over]
        offered = {self._step.game} if self._step else set()
        if set(playing) - offered:
            words = ngettext("{n} game in progress", "{n} games in progress", len(playing))
        elif set(results) - offered:
            words = ngettext("{n} result for your teacher", "{n} results for your teacher", len(results))
        else:
            return None
        return link(words, routes.UNFINISHED.address(), "quiet")

    def _player_button(self) -> Child:
        roster = self.data.roster()
        if not roster.choices:
            return None
        player = roster.current
        return h(
            "button.person.long-name" if len(player.shown) > _SHORT_NAME else "button.person",
            marble(player.colour),
            name(player.shown),
            type="button",
            data_do="players",
            aria_haspopup="dialog",
            aria_label=_("Playing as {name}", name=player.shown),
        )

    def do_players(self, _button: Input) -> None:
        manage = link(_("Add or change players"), routes.PLAYERS.address())
        self.shell.dialog(_("Who is playing?"), who_plays(self.data.roster()), manage)

    async def do_who(self, button: Input) -> None:
        self.shell.close_dialogs()
        await super().do_who(button)

    def _way_back(self) -> Child:
        """An embed's reader came for one game, so they can always get back to it."""
        first = self.shell.first_route.as_stored()
        if not self.shell.embedded or self.pattern.matches(first):
            return None
        return all(game.address != str(first) for game in self.games) and continue_list.way_back(str(first))
