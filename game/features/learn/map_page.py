"""The map: every stage of every game, with the current player's stars."""

from game import catalog, routes
from game.core.learn import Chapter, Stage
from game.core.messages import _, pgettext
from game.data.progress import stages
from game.features.learn.pictures import picture
from game.features.learn.stars import star_row
from game.features.learn.visit import full_game
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, icon, link, page
from game.views.pages.who_plays import who_plays
from game.views.shell.inputs import Input
from game.views.shell.page import Page


class MapPage(Page):
    async def open(self) -> None:
        self.title = _("Learn")

    def markup(self) -> Child:
        upcoming = stages.next_stage(self.data)
        games = [name for name in catalog.starting_with(catalog.FIRST_TO_LEARN) if catalog.chapters(name)]
        paths = h("div.paths", (self._path(name, upcoming) for name in games))
        later = (button(catalog.find(name).title, "jump", "small", data_game=name) for name in games[1:])
        jumps = h("div.actions", later, role="group", aria_label=_("Further down"))
        return page(self.title, who_plays(self.data.roster()), self._up_next(upcoming), jumps, paths, wide=True)

    def do_jump(self, pressed: Input) -> None:
        path = f"#path-{pressed.data('game')}"
        self.shell.scroll_to(path, to_top=True)
        self.shell.focus(f"{path} a")

    def do_who(self, button: Input) -> None:
        self.data.choose(button.data("profile"))

    def stored_elsewhere(self, key: str) -> None:
        if key.startswith(f"{stages.STARS.name}/"):
            self.shell.draw()

    def _address(self, game: str, stage: Stage) -> str:
        return routes.STAGE.address(game, stage.name, preferences=self.route.preferences)

    def _up_next(self, upcoming: tuple[str, Stage] | None) -> Html:
        if upcoming is None:
            return h("p.up-next.all-done", icon("star"), _("You have finished every stage!"))
        game, stage = upcoming
        is_first = stage == catalog.stages(game)[0] and game == catalog.FIRST_TO_LEARN
        lead = _("Start here") if is_first else _("Next stage")
        words = h("span.stop-words", h("small", lead), " ", h("b", _(stage.title)))
        return h("a.up-next", picture(stage), words, icon("next"), href=self._address(game, stage))

    def _path(self, name: str, upcoming: tuple[str, Stage] | None) -> Html:
        chapters = catalog.chapters(name)
        play = full_game(name, self.route.preferences)
        head = h("header", h("h2", catalog.find(name).title), link(play.label, play.address, "small"))
        body = h("div.chapters", (self._chapter(name, chapter, upcoming) for chapter in chapters))
        return h("section.path.long" if len(chapters) > 1 else "section.path", head, body, id=f"path-{name}")

    def _chapter(self, game: str, chapter: Chapter, upcoming: tuple[str, Stage] | None) -> Html:
        level = chapter.level > 0 and [h("small", _("Level {level}", level=chapter.level)), " "]
        stops = (self._stop(game, chapter, stage, is_next=(game, stage) == upcoming) for stage in chapter.stages)
        title = _(chapter.title)
        return h("section.chapter", title != catalog.find(game).title and h("h3", level, title), h("ol", stops))

    def _stop(self, game: str, chapter: Chapter, stage: Stage, *, is_next: bool) -> Html:
        count = stages.stars(self.data, game, stage)
        below = h("span.next-tag", pgettext("the stage to play next", "Next")) if is_next else star_row(count)
        # Each level's closing game has the same title, so a screen reader is told the level too.
        level = bool(stage.query and chapter.level) and h("span.spoken", _("Level {level}", level=chapter.level), " ")
        anchor = h(
            "a.stop.finished" if count else "a.stop",
            picture(stage),
            h("span.stop-words", h("b", _(stage.title)), " ", level, below),
            href=self._address(game, stage),
            aria_current="step" if is_next else None,
        )
        return h("li", anchor)
