"""The Progress, History and Dice tabs of Statistics."""

from game import routes
from game.core.errors import TableError
from game.core.messages import _, ngettext, sentences
from game.data.games import dailies, history
from game.data.games.summary import Summary
from game.features.stats import fairness, markup, statistics
from game.features.stats.statistics import Entry, Group, Player
from game.play.active_game import file_finished
from game.views.pages.stats_tabs import TABS, PlayerChoice, StatsTabPage, player_picker
from game.views.shell.inputs import Input

_JUDGING_PAUSE = 20  # Milliseconds between working out one game's accuracy and the next.
_REDRAW = 1500  # Milliseconds between redrawings of the charts meanwhile.


class StatsPage(StatsTabPage):
    """There may be thousands of games, so the body is made only when something that it shows has changed."""

    _group: Group | None = None  # The one that the player asked to chart.
    _first_listed = 0
    _own_dice = False

    async def open(self) -> None:
        self.title = _("Statistics")
        self.tab = self.arguments["tab"]
        if self.tab not in TABS:
            raise routes.no_such_page(self.route)
        await file_finished(self.data)
        summaries = await history.summaries(self.data)
        roster = self.data.roster()
        self._daily_tries = [game for game in summaries if game.daily]
        self._games = [game for game in summaries if game.complete]
        self._open_dailies = dailies.not_over(summaries, roster)
        self._players = {player.key: player for player in statistics.players(self._games, roster)}
        self._first_shown = statistics.first_shown(self._games, roster)
        if self._first_shown not in self._players:  # The player now has no name and no games.
            me = roster.current
            self._players = {me.id: Player(me.id, me.shown, me.colour, [])} | self._players
        self._judged: dict[str, Summary] = {}  # By id: the games whose accuracy has been worked out since opening.
        self._update()

    def _chosen_player(self) -> str:
        """The Progress tab always shows one player. The others begin with everyone, whose key is ""."""
        if self.picked in self._players:
            return self.picked
        return "" if self.tab else self._first_shown

    def _update(self) -> None:
        key = self._chosen_player()
        choices = [PlayerChoice(player.key, player.name, player.colour) for player in self._players.values()]
        self.picker = player_picker(choices, key, everyone=bool(self.tab))
        entries = self._players[key].entries if key else []
        games = [entry.game for entry in entries] if key else self._games
        self._game_count = len(games)
        self._charted: list[Entry] = []
        if self.tab == "dice":
            self.body = fairness.dice_tab(*statistics.rolls_seen(games, own_dice=self._own_dice), own=self._own_dice)
        elif not (games if self.tab else entries):
            self.body = markup.nothing_yet(_("Finish a game, and it will show here."))
        elif self.tab == "history":
            newest_first = sorted(games, key=lambda game: game.ended, reverse=True)
            self.body = markup.history(newest_first, self._first_listed, self._open_dailies, self.data.roster())
        else:
            self._show_progress(self._without_spare_tries(key, entries))

    def _without_spare_tries(self, player: str, entries: list[Entry]) -> list[Entry]:
        """A merge or an import can leave too many tries at a daily. The figures count the same ones as the dailies."""
        standings = dailies.DailyHistory(self._daily_tries, self.data.roster(), player).standings.values()
        spare = {attempt.id for standing in standings for attempt in standing.spare}
        return [entry for entry in entries if entry.game.id not in spare]

    def _show_progress(self, entries: list[Entry]) -> None:
        """Chart one group of games. Accuracies that are not known yet are worked out afterwards, the newest first."""
        groups = statistics.grouped(map(self._with_accuracy, entries))
        latest = max(groups, key=lambda group: (len(groups[group]) > 1, groups[group][-1].game.ended))
        group = self._group if self._group in groups else latest
        charted = groups[group]
        self._groups = list(groups)
        self._charted = charted
        overview = markup.overview(groups)
        unjudged = [at for at, entry in enumerate(charted) if not entry.game.judged and markup.charts_accuracy(group)]

        def chart(problem: str = "") -> None:
            note = problem or _working_note(len(unjudged))
            self.body = markup.progress(self._groups, group, markup.trends(group, charted, note)), overview
            self._charted_at = self.data.clock.ticks()

        async def judge_next() -> None:
            at = unjudged.pop()
            problem = await self._judge(charted[at].game)
            charted[at] = self._with_accuracy(charted[at])
            if self.closed or self._charted is not charted:
                return
            more = bool(unjudged) and not problem
            if more:
                self.shell.timers.after("judge", _JUDGING_PAUSE, judge_next)
            if not more or self.data.clock.ticks() - self._charted_at > _REDRAW:
                chart(problem)
                self.shell.draw()

        chart()
        if unjudged:
            self.shell.timers.after("judge", _JUDGING_PAUSE, judge_next)

    async def _judge(self, game: Summary) -> str:
        """Work out a game's accuracies. Returns what went wrong, or ""."""
        try:
            if judged := await history.judge(self.data, game, self.shell.fetch):
                self._judged[game.id] = judged
        except TableError as error:
            return sentences(_("Some accuracies are missing."), str(error))
        return ""

    def _with_accuracy(self, entry: Entry) -> Entry:
        game, seat = entry
        judged = self._judged.get(game.id)
        return Entry(judged, judged.seats[game.seats.index(seat)]) if judged else entry

    def do_player(self, control: Input) -> None:
        self.pick(control.value)
        self._first_listed = 0
        self._update()

    def do_group(self, field: Input) -> None:
        self._group = self._groups[int(field.value)]
        self._update()

    def do_page(self, button: Input) -> None:
        self._first_listed = int(button.value)
        self._update()
        self.shell.scroll_to(f"#{button.id}")
        self.shell.announce(_("Games {which}", which=markup.range_name(self._game_count, self._first_listed)))

    def do_choose(self, field: Input) -> None:
        self._own_dice = field.value == "own"
        self._update()


def _working_note(games: int) -> str:
    if not games:
        return ""
    return ngettext("Working out the accuracy of {n} game…", "Working out the accuracy of {n} games…", games)
