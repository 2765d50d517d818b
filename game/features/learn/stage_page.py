"""The page of a stage's puzzles, and of its stars. With `then` in its address it is a one-puzzle introduction."""

from game import catalog, routes
from game.core.messages import _, sentences
from game.data.progress import stages
from game.features.learn import stars
from game.features.learn.stage_run import StageRun
from game.features.learn.visit import read_then, read_visit
from game.play import matchmaking
from game.play.puzzle_run import Verdict
from game.views.kit.kit import kit_for
from game.views.kit.puzzle import Puzzle
from game.views.markup.html import Child, Html, h
from game.views.markup.remarks import press_button
from game.views.markup.widgets import icon, link, name, stage
from game.views.pages.run_page import RunPage
from game.views.scenes import chrome
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.page import Page

_CONFETTI = 14  # Pieces for each star.


class FirstStagePage(Page):
    """Opens a game's first stage, or its rules if it has no stages."""

    async def open(self) -> None:
        game = self.arguments["game"].lower()
        route = self.route
        if path := catalog.stages(game):
            address = routes.STAGE.address(game, path[0].name, fields=route.fields, preferences=route.preferences)
        else:
            address = read_then(route) or routes.RULES.address(game, preferences=route.preferences)
        self.shell.go(address, replace=True)


class StagePage(RunPage):
    run: StageRun

    async def open(self) -> None:
        route = self.route
        self.visit = visit = read_visit(route)
        if visit.stage.deal is None:
            game = routes.STAGE_GAME.address(
                visit.game, visit.stage.name, fields=route.fields, preferences=route.preferences
            )
            self.shell.go(game, replace=True)
            return
        for chapter in catalog.chapters(visit.game):
            if visit.then and chapter.introduction == visit.stage.name:
                stages.note_met(self.data, visit.game, chapter.level)
        await super().open()

    async def open_run(self, last_id: str) -> StageRun:
        """A reload keeps the run and its player. After a change of player, Back does not."""
        visit = self.visit
        self.title = _(visit.stage.title)
        roster = self.data.roster()
        if visit.then:
            return StageRun(visit.stage, 1, roster.me)
        run = StageRun.restored(visit.stage, last_id)
        player = run and roster.find(run.player)
        if run and player and (player == roster.current or not self.shell.shown.by_back):
            return run
        return StageRun(visit.stage, visit.stage.size, roster.me)

    def players_changed(self) -> None:
        if not self.data.roster().find(self.run.player):
            self.shell.reload()

    def puzzle_of(self, number: int) -> Puzzle:
        return kit_for(self.visit.game).stage_puzzle(self.visit.stage, self.run.fields_of(number), number)

    # Stars

    @property
    def _goals(self) -> list[stars.Goal]:
        return stars.puzzle_goals(self.run.size, self.run.score)

    def judged(self, verdict: Verdict) -> None:
        """The stars are saved as the last puzzle ends, so leaving before they are shown loses nothing."""
        if self.puzzle.status == "shown":
            self.run.shown.add(self.run.number)
        super().judged(verdict)
        visit = self.visit
        felt = self.shell.screen.stage
        is_first_of_all = self.run.number == 0 and visit.stage == catalog.stages(visit.game)[0]
        if felt and is_first_of_all and self.puzzle.status == "solved":  # A newcomer's first win.
            felt.throw(chrome.confetti(felt.viewport, 2 * _CONFETTI))
        if self.puzzle.is_over and self.run.is_last and not visit.then:
            stages.award(self.data, visit.game, visit.stage, stars.earned(self._goals), self.run.player)
            game = catalog.find(visit.game)
            self.shell.lasting_timers.spawn(matchmaking.note_learnt(self.data, game, visit.stage, self.run.player))

    async def move_to(self, number: int) -> None:
        await super().move_to(number)
        felt = self.shell.screen.stage
        if self.run.is_over and felt and not self.closed:
            felt.throw(chrome.confetti(felt.viewport, _CONFETTI * stars.earned(self._goals)))

    # During the run

    def command(self, command: str) -> object:
        if self.visit.then and command in ("skip", "next"):
            if command == "skip" or self.puzzle.may_go_on:
                self.shell.go(self.visit.then, self.route.fields.get("game", ""), replace=True)
            return None
        return super().command(command)

    def way_back(self) -> Html:
        if self.visit.then:
            return super().way_back()
        return h("a.round", icon("back"), href=self.visit.map_address, aria_label=_("All stages"))

    def bar_tools(self) -> Child:
        return self.visit.then and press_button(_("Skip"), "skip", "in-bar.small")

    def labels(self) -> list[str]:
        if self.visit.then:
            return []
        return [_("{number} of {count}", number=self.run.number + 1, count=self.run.size)]

    def place(self, prefix: Child = None) -> Child:
        if self.visit.then:
            return None
        player = self.data.roster().find(self.run.player)
        whose = player and player.name and [name(player.name), " · "]
        return h("p.place", h("span", whose, self.labels()), self._dots())

    def _dots(self) -> Html:
        """Gold for right at the first try with no hint, green for solved later, and grey for a shown answer."""
        run = self.run
        over = run.number + (self.shows_puzzle and self.puzzle.may_go_on)
        done = ["shown" if at in run.shown else "right" for at in range(over)]
        kinds = ("gold" if run.marks.get(at) else done[at] if at < over else "later" for at in range(run.size))
        return h("span.pips.stage-pips", (h(f"i.{kind}") for kind in kinds), aria_hidden=True)

    def next_buttons(self) -> Child:
        at_the_end = self.visit.onward.label if self.visit.then else _("See your stars")
        label = at_the_end if self.run.is_last else _("Next")
        return press_button([label, icon("next")], "next", "primary.big-next")

    # The finish

    def scene(self, viewport: Viewport) -> Scene:
        return super().scene(viewport) if self.shows_puzzle else chrome.on_felt(viewport).scene

    def headline(self) -> str:
        return (_("You got to the end!"), _("Well done!"), _("Brilliant!"))[stars.earned(self._goals) - 1]

    def describe(self) -> str:
        if self.shows_puzzle:
            return super().describe()
        return sentences(self.headline(), stars.in_words(stars.earned(self._goals)))

    def card(self) -> Child:
        visit = self.visit
        player = self.run.player
        best = stages.stars(self.data, visit.game, visit.stage, player)
        saved = stages.is_saved(self.data, visit.game, visit.stage, player)
        onward = visit.onward
        return h(
            "section.card.set-result.finish",
            h("div.prize", stage(name="finish"), h("h2", self.headline(), tabindex=-1), stars.goal_stars(self._goals)),
            h(
                "div.after-prize",
                self._dots(),
                h("p", _("Gold: right first time, with no hint. Green: you got there. Brown: you saw the answer.")),
                stars.kept_note(stars.earned(self._goals), best, saved=saved),
                link([onward.label, icon("next")], onward.address, "primary.big-next"),
            ),
        )
