"""Opens the page that ``#/puzzle`` or ``#/practice`` asks for."""

from game import catalog
from game.club.routes import Route
from game.table.errors import TableError, quoted
from game.table.messages import _
from game.views.common.shell import Shell
from game.views.pages.practice import SPRINT, PracticePage, last_subject
from game.views.pages.puzzle import PuzzlePage, Share, SinglePuzzle
from game.views.pages.sheet_puzzles import SheetPuzzles
from game.views.pages.sprint import SprintPage


async def open_page(shell: Shell, route: Route, shown: str, share: Share) -> PuzzlePage:
    page = _page(shell, route, share)
    await page.open(route.fields, shown)
    return page


def _page(shell: Shell, route: Route, share: Share) -> PuzzlePage:
    kind, way = route.parts[0], "/".join(route.parts[1:]).lower()
    if kind == "puzzle" and not way:
        return SinglePuzzle(shell, share)
    if kind == "puzzle" and way == "sheet":
        return SheetPuzzles(shell, share)
    if kind == "practice" and way == SPRINT:
        return SprintPage(shell, share, next(each for each in catalog.trainers().values() if each.has_sprint))
    if kind == "practice" and way in ("", *catalog.trainers()):
        return PracticePage(shell, share, last_subject(shell, way, route.fields))
    raise TableError(_("There is no page called {name}.", name=quoted("/".join(route.parts))))
