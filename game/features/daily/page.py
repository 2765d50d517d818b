"""A day's dailies, the streak, and the calendar of past days."""

from game import catalog, routes
from game.core.errors import TableError, quoted
from game.core.messages import _
from game.data import days
from game.data.games import dailies, record, saves
from game.features.daily import cards
from game.features.daily.calendar import calendar
from game.features.daily.daily_game import filed_tries
from game.views.markup.html import Child, h
from game.views.markup.widgets import page
from game.views.pages import daily_score, sharing
from game.views.pages.dated_page import DatedPage
from game.views.pages.who_plays import who_plays
from game.views.shell.inputs import Input


class DailiesPage(DatedPage):
    _asked: str | None = None  # The day in the address. None means whatever today is.

    async def open(self) -> None:
        self.title = _("Dailies")
        games = catalog.dailies()
        fields = dict(self.route.fields)
        path = self.arguments["day"]
        first = path.partition("/")[0].lower()
        named = first if first in games else ""
        game = fields.pop("game", named).strip().lower()
        self._asked = fields.pop("date", path if path and not named else None)
        for unknown in fields:
            raise TableError(_("The dailies have no option {name}. They take game and date.", name=quoted(unknown)))
        today = self.data.clock.today()
        day = today if self._asked is None else self._asked
        dailies.check(game or catalog.DEFAULT_DAILY, day, today)
        if game or self.route.fields:
            address = routes.DAILY_GAME.address(game or catalog.DEFAULT_DAILY, day, preferences=self.route.preferences)
            self.shell.go(address, replace=True)
        else:
            await super().open()

    async def load(self) -> None:
        self._history = await dailies.daily_history(self.data)
        self._day = self._asked or self.today
        self._month = self._day[:7]
        standings = [self._history.standing(game, self._day) for game in catalog.dailies()]
        self._tries = {standing.game: await filed_tries(self.data, standing) for standing in standings}

    def markup(self) -> Child:
        pair = h("div.pair", map(self._card, catalog.dailies()))
        ended = self._day == self.today and cards.ended_streak(self._history.streak(self.today))
        day = h("div.day", who_plays(self.data.roster()), cards.heading(self._day, self.today), ended, pair)
        month = h("section.card", calendar(self._history, self._month, self._day, self.today), id="calendar")
        past = h("div.past", cards.streaks(self._history, self.today), month)
        return page(self.title, h("div.dailies", day, past), wide=True)

    def _card(self, game: str) -> Child:
        found = saves.find(self.data, record.daily_name(self._day, game))
        standing = self._history.standing(game, self._day)
        tries = [saved.match for saved in self._tries[game]]
        return cards.card(standing, tries, self.shell.picture(game), begun=found is not None and found.touched)

    def do_month(self, button: Input) -> None:
        self._month = button.data("month")
        self.shell.announce(days.month_in_words(self._month))

    async def do_share(self, button: Input) -> None:
        standing = self._history.standing(button.data("game"), self._day)
        await sharing.share(
            self.shell, await daily_score.shareable(self.data, standing, self._history.streak(self.today))
        )
