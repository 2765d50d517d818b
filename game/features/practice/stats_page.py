"""The Practice tab of Statistics."""

from contextlib import suppress

from game import catalog
from game.core.errors import TableError
from game.core.messages import _
from game.features.practice import skills, study
from game.features.practice.attempt_log import AttemptLog
from game.play.active_game import file_finished
from game.views.markup.html import join
from game.views.pages.stats_tabs import PlayerChoice, StatsTabPage, player_picker
from game.views.shell.inputs import Input


class PracticeStatsPage(StatsTabPage):
    tab = "practice"

    async def open(self) -> None:
        self.title = _("Statistics")
        await file_finished(self.data)
        await self._load()

    async def do_player(self, control: Input) -> None:
        self.pick(control.value)
        await self._load()

    async def _load(self) -> None:
        roster = self.data.roster()
        profile = roster.find(self.picked) or roster.current
        players = [PlayerChoice(each.id, each.shown, each.colour) for each in roster.choices]
        logs = {trainer: AttemptLog(self.data, profile, subject) for subject, trainer in catalog.trainers().items()}
        picked = self.picked
        fetched = set[str]()

        def show() -> None:
            own = profile == roster.current
            self.picker = player_picker(players, profile.id, everyone=False)
            self.body = join(
                skills.subject_page(trainer, log.progress, fetched, own=own) for trainer, log in logs.items()
            )

        async def add_latest_games() -> None:
            """This is slow, so it waits until the page is showing."""
            for trainer, log in logs.items():
                await study.study(log, trainer, self.shell.fetch)
                for path in skills.files_needed(trainer, log.progress):
                    with suppress(TableError):  # An odds table may fail to download.
                        await self.shell.fetch([path])
                        fetched.add(path)
            if self.picked == picked and not self.closed:
                show()
                self.shell.draw()

        for log in logs.values():
            await log.read()
        if self.picked == picked and not self.closed:
            show()
            self.shell.timers.after("study", 0, add_latest_games)
