"""The page on which a daily is played."""

from collections.abc import Sequence

from game.core.match import Match
from game.core.messages import _
from game.data.games import record
from game.features.daily import cards
from game.features.daily.daily_game import DailyGame, open_daily
from game.features.daily.onward import onward
from game.play.active_game import Destination
from game.views.kit.daily import best_try
from game.views.kit.goal import Goal
from game.views.markup.html import Child
from game.views.pages import daily_score, sharing
from game.views.pages.game_page import GamePage
from game.views.pages.mode import SavedMode


class DailyMode(SavedMode):
    active: DailyGame

    @property
    def label(self) -> str:
        game = self.active.record
        title = record.daily_title(game.game, game.daily)
        tries = self.kit.game.daily_tries
        if tries == 1:
            return title
        return _("{daily}, try {number} of {tries}", daily=title, number=min(game.attempt, tries), tries=tries)

    def cost_of_abandoning(self) -> str:
        if self.active.record.attempt >= self.kit.game.daily_tries:
            return _("It can’t be continued afterwards, and you will have no try left at this daily.")
        return _("It can’t be continued afterwards, and it uses up one of your tries at this daily.")

    async def finish(self) -> bool:
        if self.active.streak.current == 2:  # A player who has come back has something to lose.
            self.shell.devices.browser.ask_to_keep_storage()
        return True

    @property
    def briefing(self) -> str:
        return self.kit.daily().pitch()

    @property
    def reviewed_id(self) -> str:
        """Once the daily is over, its result is about the best try."""
        standing = self.active.standing
        if not standing.over or standing.is_spare(self.active.id):
            return self.active.id
        return cards.best_try_id(standing) or self.active.id

    def on_podium(self, caption: str) -> tuple[Match[object], str]:
        if self.reviewed_id == self.active.id:
            return super().on_podium(caption)
        _number, match = best_try(self.active.tries)
        return match, _("points in your best try")

    def result_news(self) -> Child:
        return cards.verdict(self.active)

    def goal(self) -> Goal:
        active = self.active
        return onward(active.standing, active.daily_history, active.data.clock.today())

    @property
    def again_label(self) -> str:
        return "" if self.active.standing.over else _("Try again")

    async def shareables(self) -> Sequence[sharing.Shareable]:
        active = self.active
        return [await daily_score.shareable(active.data, active.standing, active.streak), sharing.replay(active.match)]


class DailyGamePage(GamePage):
    async def open(self) -> None:
        found = await open_daily(self.data, self.route, self.shell.shown)
        if isinstance(found, Destination):
            self.shell.go(*found, replace=True)
        else:
            self.shell.rewrite(game=found.id)
            self.play(await DailyMode(self.shell, found).offer_introduction())
