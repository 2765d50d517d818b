"""Ask the coach. The position lives in the address, so a reload or a bookmark brings it back."""

from collections.abc import Mapping

from game.table.errors import TableError
from game.table.options import spell
from game.views.common.html import h
from game.views.pages import coach
from game.views.pages.coach import Question
from game.views.twelve.coach import CardQuestion
from game.web.device import dom, files
from game.web.screens.staged import StagedScreen


class CoachScreen(StagedScreen):
    title = "Ask the coach"
    question: Question
    _answered = False

    async def open(self) -> None:
        self.question = coach.read_question(self.route.fields)
        self._lay_out()
        await self._answer()

    def press(self, key: str) -> object:
        fields, done = self.question.pressed(key)
        self._ask(fields)
        if isinstance(self.question, CardQuestion):
            dom.find("#typed").value = " ".join(card.code for card in self.question.hand)
            self._complain("")
        return self._answer(done)

    def do_choose(self, element: dom.Element) -> object:
        value = spell(bool(element.checked)) if element.type == "checkbox" else str(element.value)
        self._ask({**self.question.fields, str(element.name): value})
        if element.name == "game":
            self._lay_out()
        return self._answer(None if element.name == "suit" else "")

    def do_fetch(self, _: dom.Element) -> object:
        return self._answer("")

    def notice(self, event: dom.Event) -> None:
        """The answer follows the typing, but a half-typed card draws no complaint."""
        if event.type == "input" and event.target.id == "typed" and not self._read_typing(event.target):
            self._complain("")
            self.app.spawn(self._answer())

    async def do_typed(self, box: dom.Element) -> None:
        problem = self._read_typing(box)
        self._complain(problem)
        if problem:
            self.app.announce(problem)
        else:
            await self._answer("")

    def _read_typing(self, box: dom.Element) -> str:
        """Take up the typed hand, or say what is wrong with it."""
        try:
            self._ask({**self.question.fields, "hand": str(box.value)})
        except TableError as error:
            return str(error)
        return ""

    def _complain(self, problem: str) -> None:
        dom.find("#typed-problem").textContent = problem
        dom.find("#typed").setAttribute("aria-invalid", "true" if problem else "false")

    def _ask(self, fields: Mapping[str, str]) -> None:
        self.question = coach.read_question({"game": coach.game_of(self.question), **fields})
        self._answered = False
        asked = {"game": coach.game_of(self.question), **self.question.fields}
        self.app.timers.after("address", 200, lambda: self.app.rewrite(str(self.route._replace(fields=asked))))

    def _lay_out(self) -> None:
        self.lay_out(
            coach.frame(self.question), lambda viewport: self.question.scene(viewport, answered=self._answered)
        )

    async def _answer(self, done: str | None = None) -> None:
        """Show the position and its answer. With `done`, which says what changed, speak them too."""
        question = self.question
        self.update(prompt=question.prompt, picker=question.picker(), settings=question.settings())
        waiting = "Fetching the table of odds…"
        self.app.timers.after("waiting", 150, lambda: self.update(answer=h("p.note", waiting), gist=waiting))
        try:
            for path in question.files:
                await files.need_file(path)
            reply, answered = question.answer(), True
        except TableError as error:
            reply, answered = coach.missing(str(error)), False
        if self.app.screen is self and self.question is question:
            self.app.timers.cancel("waiting")
            self._answered = answered
            self.update(answer=reply.markup, gist=reply.gist)
            if done is not None:
                self.app.announce(f"{done} {reply.spoken}".strip())
