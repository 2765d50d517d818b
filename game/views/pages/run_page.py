"""The page of a run of puzzles: the player's place in it, the way to the next puzzle, and the result."""

from collections.abc import Iterable

from game import routes
from game.core.messages import _, sentences
from game.play.puzzle_run import PuzzleRun, Verdict
from game.play.shown import Gone
from game.views.kit.puzzle import Puzzle
from game.views.markup.html import Child, Html, h
from game.views.markup.remarks import aloud, press_button
from game.views.markup.widgets import icon
from game.views.pages.puzzle_page import PuzzlePage, open_puzzle

_PIP_CLASSES = {True: "right", False: "wrong", None: "later"}


def pips(marks: Iterable[bool | None], label: str = "") -> Html:
    """A row of dots: right, wrong, or None for unanswered. Screen readers skip it unless it has a `label`."""
    dots = (h(f"i.{_PIP_CLASSES[mark]}") for mark in marks)
    return h("span.pips", dots, role="img", aria_label=label) if label else h("span.pips", dots, aria_hidden=True)


class RunPage(PuzzlePage):
    """A subclass gives `open_run`, and a `card` that it makes with `result_view`."""

    run: PuzzleRun

    async def open_run(self, last_id: str) -> PuzzleRun:
        """`last_id` is the id of the run that this page showed before a reload, or ""."""
        raise NotImplementedError

    async def load(self) -> None:
        shown = self.shell.shown
        self.run = await self.open_run(shown.game)
        if shown.was_stale and shown.game and self.run.id != shown.game:
            raise Gone
        self.deal()

    def deal(self) -> None:
        """Show the run's current puzzle."""
        self.shell.rewrite(game=self.run.id)
        if not self.run.is_over:
            self.show_puzzle(self.puzzle_of(self.run.number))

    def puzzle_of(self, number: int) -> Puzzle:
        return open_puzzle(self.run.fields_of(number))

    @property
    def shows_puzzle(self) -> bool:
        return not self.run.is_over

    def judged(self, verdict: Verdict) -> None:
        self.run.answer(verdict)
        self.shell.rewrite(game=self.run.id)
        super().judged(verdict)

    def command(self, command: str) -> object:
        if command != "next":
            return super().command(command)
        may_go_on = self.shows_puzzle and self.puzzle.may_go_on and self.run.answered
        return self.move_to(self.run.number + 1) if may_go_on else None

    async def move_to(self, number: int) -> None:
        await self.run.move_to(number)
        if not self.closed:
            self.deal()
            self.shell.sound("win" if self.run.is_over else "deal")
            self.refresh()
            self.shell.announce(self.describe(), aloud=self.instruction())
            await self.shell.fetch(self.puzzle.files)

    # During the run

    def labels(self) -> list[str]:
        return [_("Puzzle {number} of {count}", number=self.run.number + 1, count=self.run.size)]

    def describe(self) -> str:
        return (
            sentences(*map(aloud, self.labels()), super().describe()) if self.shows_puzzle else aloud(self.headline())
        )

    def place(self, prefix: Child = None) -> Child:
        marks = map(self.run.marks.get, range(self.run.size))
        return h("p.place", h("span", prefix, " · ".join(self.labels())), pips(marks))

    def next_buttons(self) -> Child:
        return press_button(_("See how you did") if self.run.is_last else _("Next puzzle"), "next", "primary")

    # The result

    def headline(self) -> str:
        return _("{right} of {count} right", right=self.run.score, count=self.run.size)

    def result_view(self, *summary: Child, actions: Child, figures: Child = None, marked: bool = True) -> Child:
        """If it is `marked`, each puzzle has a tick or a cross, which is a link to that puzzle."""
        marks = marked and h("ol.marks", map(self._mark, range(self.run.size)))
        tag = "section.card.set-result.marked" if marked else "section.card.set-result"
        return h(tag, h("h2", self.headline(), tabindex=-1), marks, summary), figures, h("div.actions", actions)

    def _mark(self, number: int) -> Html:
        address = routes.PUZZLE.address(fields=self.run.fields_of(number))
        if self.run.marks.get(number):
            label = _("Puzzle {number}: right", number=number + 1)
            return h("li", h("a.right", icon("tick"), href=address, aria_label=label))
        label = _("Puzzle {number}: not yet", number=number + 1)
        return h("li", h("a.wrong", icon("close"), href=address, aria_label=label))
