"""A worksheet's puzzles on the screen, one after another. Attempts at them are not logged."""

from collections.abc import Mapping

from game import routes
from game.core.messages import _
from game.features.printing.worksheet import open_worksheet, sheet_fields
from game.play.puzzle_run import PuzzleRun
from game.views.markup.html import Child, h
from game.views.markup.remarks import press_button
from game.views.markup.widgets import icon, link
from game.views.pages.run_page import RunPage

_LETTERS = {True: "r", False: "w", None: "-"}


class SheetRun(PuzzleRun):
    """Nothing is stored. Instead its `id` holds the seed, the current puzzle's number and a letter for each mark."""

    def __init__(self, fields: Mapping[str, str], last_id: str) -> None:
        seed, number, letters = last_id.split(":") if last_id.count(":") == 2 else ("", "0", "")
        self.seeded = open_worksheet({"seed": seed, **fields})
        super().__init__(len(self.seeded.sheet.exercises))
        self.number = int(number)
        self.marks = {at: letter == "r" for at, letter in enumerate(letters) if letter != "-"}

    @property
    def id(self) -> str:
        letters = "".join(_LETTERS[self.marks.get(number)] for number in range(self.size))
        return f"{self.seeded.seed}:{self.number}:{letters}"

    def fields_of(self, number: int) -> Mapping[str, str]:
        return self.seeded.sheet.exercises[number].fields


class SheetPuzzlesPage(RunPage):
    run: SheetRun

    async def open_run(self, last_id: str) -> SheetRun:
        """The address gains the seed and the options that were chosen for it, so a reload gives the same sheet."""
        self.title = _("Worksheet")
        run = SheetRun(self.route.fields, last_id)
        self.shell.rewrite(self.pattern.address(fields=run.seeded.fields, preferences=self.route.preferences))
        return run

    def command(self, command: str) -> object:
        step = {"skip": 1, "previous": -1}.get(command)
        if step is None:
            return super().command(command)
        number = self.run.number + step
        return self.move_to(number) if 0 <= number <= self.run.size else None

    def bar_tools(self) -> Child:
        """Someone who has the printed sheet may want to check just one puzzle."""
        back = press_button(icon("undo"), "previous", "in-bar.small", aria_label=_("Previous puzzle"))
        skip = press_button(_("Skip"), "skip", "in-bar.small", aria_label=_("Skip this puzzle"))
        return self.run.number > 0 and back, not self.run.is_over and skip

    def card(self) -> Child:
        seeded = self.run.seeded
        more = self.pattern.address(fields=sheet_fields(seeded.game, seeded.sheet.fields))
        on_paper = routes.WORKSHEET.address(fields=seeded.fields)
        return self.result_view(
            h("p.note", _("Only the first try counts. Tap a mark to try that puzzle again.")),
            actions=(link(_("More puzzles"), more, "primary"), link(_("Print this sheet"), on_paper)),
        )
