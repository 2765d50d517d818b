"""A stage that is a whole game, such as the race that closes a level. It is saved and filed like any other game."""

from game import catalog, routes
from game.core.messages import _
from game.core.query import read_setup, split_query
from game.data.games import record, saves
from game.data.games.saves import Save
from game.data.players import seating
from game.data.progress import stages
from game.features.learn import stars
from game.features.learn.visit import Visit, read_visit
from game.play import matchmaking, timing
from game.play.active_game import SavedGame
from game.views.markup.html import Child, h
from game.views.markup.widgets import link
from game.views.pages.game_page import GamePage
from game.views.pages.mode import Menu, SavedMode
from game.views.shell.shell import Shell


class StageMode(SavedMode):
    awards_stars = True

    def __init__(self, shell: Shell, active: SavedGame, visit: Visit) -> None:
        super().__init__(shell, active)
        self.visit = visit

    @property
    def label(self) -> str:
        return _(self.visit.stage.title)

    @property
    def instruction(self) -> str:
        return _(self.visit.stage.instruction)

    def menu(self) -> Menu:
        visit = self.visit
        way_out = link(_("Skip"), visit.then) if visit.then else link(_("All stages"), visit.map_address)
        return super().menu()._replace(new_game=way_out)

    def begin(self) -> None:
        if not self.active.resumed:
            self.shell.announce(self.instruction)

    @property
    def _goals(self) -> list[stars.Goal]:
        result = self.active.match.result
        return stars.game_goals(self.visit.stage, result) if result else []

    def moved(self) -> None:
        """The stars are saved with the last move, so leaving before the result is shown loses nothing."""
        if goals := self._goals:
            stages.award(self.shell.data, self.visit.game, self.visit.stage, stars.earned(goals), self.active.player)

    async def finish(self) -> bool:
        self.moved()  # In case the page was killed just after the last move was saved.
        await matchmaking.note_learnt(self.shell.data, self.kit.game, self.visit.stage, self.active.player)
        self.active.coaching = False  # The result has one way on, and so offers no review.
        return True

    def result_news(self) -> Child:
        data = self.shell.data
        visit = self.visit
        best = stages.stars(data, visit.game, visit.stage, self.active.player)
        saved = stages.is_saved(data, visit.game, visit.stage, self.active.player)
        note = stars.kept_note(stars.earned(self._goals), best, saved=saved)
        return h("div.game-stars", stars.goal_stars(self._goals), note)

    @property
    def again_label(self) -> str:
        return self.visit.onward.label

    async def again(self) -> None:
        self.shell.go(self.visit.onward.address, replace=True)


class StageGamePage(GamePage):
    async def open(self) -> None:
        visit = read_visit(self.route)
        if not visit.stage.query:
            raise routes.no_such_page(self.route)
        active = SavedGame(self.data, self.route, await self._find_or_begin(visit))
        self.shell.rewrite(game=active.id)
        self.play(StageMode(self.shell, active, visit))

    async def _find_or_begin(self, visit: Visit) -> Save:
        data = self.data
        shown = self.shell.shown
        place = record.query_slot(visit.game, {"stage": visit.stage.name})
        found = await shown.reopen(data, place)
        if found and not shown.is_barred(data, found):
            return found
        setup = read_setup(catalog.find(visit.game), split_query(visit.stage.query))
        setup = timing.as_preferred(seating.seated(setup, data.roster()), self.shell.preferences, {})
        if catalog.find(visit.game).strengths:
            setup = await matchmaking.fitted(data, setup)
        found = saves.find(data, place, setup)
        if found and found.touched:
            return found
        address = routes.STAGE_GAME.address(visit.game, visit.stage.name)
        return saves.begin(data, place, setup, address, instead_of=found)
