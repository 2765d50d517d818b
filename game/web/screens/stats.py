"""``#/stats``, ``#/stats/history`` and ``#/stats/dice``."""

import asyncio
from typing import ClassVar

from game.club import dailies, statistics
from game.club.statistics import Entry, Group
from game.club.summary import Summary
from game.table.errors import TableError, quoted
from game.views.common.html import Child
from game.views.common.widgets import count, page
from game.views.pages import stats as views
from game.web import history, players, saving
from game.web.device import dom
from game.web.device.timers import now
from game.web.shell.screen import Screen

_REDRAW = 1500  # Milliseconds between redrawings of the charts while accuracies are being worked out.


class StatsScreen(Screen):
    title = "Statistics"
    _looking_at: ClassVar[dict[str, str]] = {}  # The player picked here, by who was current, kept from tab to tab.
    _group: Group | None = None
    _first = 0
    _own_dice = False
    _drawing = 0  # Counts the drawings, so that work begun for an earlier one stops.

    async def open(self) -> None:
        saving.attach(self.app)
        self.tab = "/".join(self.route.parts[1:])
        if self.tab not in views.TABS:
            raise TableError(f"There is no page called {quoted('stats/' + self.tab)}.")
        everything, roster = await history.summaries(), players.roster()
        self.games = [game for game in everything if game.complete]
        self.waiting = dailies.not_over(everything, roster)
        self.me = roster.me
        self._judged: dict[str, Summary] = {}
        self.people = statistics.players(self.games, roster)
        self._draw()

    def close(self) -> None:
        self._drawing += 1

    def _draw(self) -> None:
        self._drawing += 1
        by_key = {person.key: person for person in self.people}
        key = self._looking_at.get(self.me, "")
        if key not in by_key:
            key = "" if self.tab else self.me if self.me in by_key else next(iter(by_key), "")
        entries = by_key[key].entries if key else []
        games = [game for game, _ in entries] if key else self.games
        body: Child
        if self.tab == "dice":
            body = views.dice(*statistics.rolls_seen(games, own_dice=self._own_dice), own=self._own_dice)
        elif not (games if self.tab else entries):
            body = views.nothing_yet("Finish a game, and it will show here.")
        elif self.tab == "history":
            self._listed = len(games)
            body = views.history(sorted(games, key=lambda game: game.ended, reverse=True), self._first, self.waiting)
        else:
            body = self._progress(entries)
        picker = views.picker(self.people, key, everyone=bool(self.tab))
        self.show(page(self.title, views.tabs(self.tab), picker, body, wide=True))

    def _progress(self, entries: list[Entry]) -> Child:
        groups = statistics.grouped(map(self._up_to_date, entries))
        self._groups = list(groups)
        latest = max(groups, key=lambda group: (len(groups[group]) > 1, groups[group][-1][0].ended))
        group = self._group if self._group in groups else latest
        pending = [place for place, (game, _) in enumerate(groups[group]) if not game.judged]
        if pending:
            self.app.spawn(self._judge(group, groups[group], pending, self._drawing))
        drawn = views.trends(group, groups[group], _working(len(pending)))
        return views.progress(self._groups, group, drawn), views.overview(groups)

    def _up_to_date(self, entry: Entry) -> Entry:
        game, seat = entry
        judged = self._judged.get(game.id)
        return (judged, judged.seats[game.seats.index(seat)]) if judged else entry

    async def _judge(self, group: Group, entries: list[Entry], pending: list[int], drawing: int) -> None:
        """Work out the accuracies that are not known yet, the newest first, and redraw as they come."""
        drawn, note = now(), ""
        while pending and not note:
            await asyncio.sleep(0.02)
            place = pending.pop()
            game, seat = entries[place]
            try:
                if judged := await history.judge(game):
                    self._judged[game.id] = judged
                    entries[place] = self._up_to_date((game, seat))
            except TableError as error:
                note = f"Some accuracies are missing. {error}"
            if drawing != self._drawing:
                return
            if pending and now() - drawn > _REDRAW and not dom.find("#trends details[open], #trends :focus"):
                dom.fill(dom.find("#trends"), views.trends(group, entries, _working(len(pending))))
                drawn = now()
        dom.fill(dom.find("#trends"), views.trends(group, entries, note))

    def do_player(self, element: dom.Element) -> None:
        self._looking_at[self.me], self._first = element.value, 0
        self._draw()

    def do_group(self, element: dom.Element) -> None:
        self._group = self._groups[int(element.value)]
        self._draw()

    def do_page(self, element: dom.Element) -> None:
        self._first = int(element.value)
        self._draw()
        dom.find(f"#{element.id}").scrollIntoView(dom.js_object(block="nearest"))
        self.app.announce(f"Games {views.page_name(self._listed, self._first)}")

    def do_choose(self, element: dom.Element) -> None:
        self._own_dice = element.value == "own"
        self._draw()


def _working(games: int) -> str:
    return f"Working out the accuracy of {count(games, 'game')}…" if games else ""
