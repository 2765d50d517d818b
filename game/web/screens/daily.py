"""``#/daily`` and ``#/daily/<date>``: a day's two dailies, the streak, and the calendar of past days."""

from game.club import dailies, days, record
from game.club.routes import Route
from game.club.slots import Slot
from game.table.errors import TableError, quoted
from game.views.common.html import h
from game.views.common.widgets import page
from game.views.pages import daily as views
from game.views.pages import front as continuing
from game.web import history, players, saving
from game.web.device import dom, files
from game.web.shell.screen import Screen


class DailyScreen(Screen):
    title = "Dailies"
    today = ""

    async def open(self) -> None:
        saving.attach(self.app)
        fields, rest = dict(self.route.fields), self.route.parts[1:]
        named = rest[0].lower() if rest and rest[0].lower() in record.DAILY_GAMES else ""
        game = fields.pop("game", named).strip().lower()
        self.day = fields.pop("date", "/".join(rest) if rest and not named else saving.today())
        for unknown in fields:
            raise TableError(f"The dailies have no option {quoted(unknown)}. They take game and date.")
        dailies.check(game or "plink", self.day, saving.today())
        if game or self.route.fields:
            self.app.go(str(Route(("daily", game or "plink", self.day), {}, self.route.preferences)), replace=True)
            return
        self.month = self.day[:7]
        await self._load()

    async def _load(self) -> None:
        self.diary = await history.diary()
        self.today = saving.today()
        roster = players.roster()
        cards = (
            views.card(
                self.diary.standing(game, self.day),
                files.asset_url(f"assets/pictures/{game}.svg"),
                begun=Slot(saving.store(), record.daily_name(self.day, game) + roster.slot_suffix).touched,
            )
            for game in record.DAILY_GAMES
        )
        day = h("div.day", continuing.who(roster), views.heading(self.day, self.today), h("div.pair", cards))
        calendar = h("section.card", views.calendar(self.diary, self.month, self.day, self.today), id="calendar")
        past = h("div.past", views.streaks(self.diary, self.today), calendar)
        self.show(page(self.title, h("div.dailies", day, past), wide=True))

    def carry_on(self) -> None:
        """An installed app may be left open overnight."""
        if self.today not in ("", saving.today()):
            self.app.reload()

    def do_month(self, element: dom.Element) -> None:
        self.month = dom.attribute(element, "data-month")
        dom.fill(dom.find("#calendar"), views.calendar(self.diary, self.month, self.day, self.today))
        self.app.announce(days.in_words(self.month + "-01").partition(" ")[2])

    async def do_who(self, element: dom.Element) -> None:
        players.choose(dom.attribute(element, "data-profile"))
        await self._load()

    async def do_share(self, element: dom.Element) -> None:
        from game.web import sharing

        await sharing.share_daily(self.app, self.diary.standing(dom.attribute(element, "data-game"), self.day))
