"""Writes tables as an Excel workbook. XlsxWriter is installed when the first one is asked for."""

import io
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.late import late
from game.data import days
from game.data.pacing import paced
from game.views.shell.shell import Shell

if TYPE_CHECKING:
    import xlsxwriter
else:
    xlsxwriter = late("xlsxwriter")

_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_DAY_ZERO = days.number_of("1899-12-30")  # A workbook holds a date as the number of days since then.
_SHORT_DATE = 14  # Two of Excel's own formats, which follow the reader's region.
_PERCENT = 9
_WIDEST = 40  # Characters.


class Date(NamedTuple):
    day: str


class Percent(NamedTuple):
    whole: int  # From 0 to 100.


Cell = str | int | Date | Percent | None  # None is an empty cell.


class Sheet(NamedTuple):
    name: str
    headings: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]


def _width(cell: Cell) -> int:
    return 10 if isinstance(cell, Date) else len(cell) if isinstance(cell, str) else 5


def _heading_width(heading: Cell) -> int:
    """A heading may take two lines, but no word of it may break."""
    if isinstance(heading, str):
        return max(len(heading) * 2 // 3, *map(len, heading.split()))
    return _width(heading)


class _Writer:
    def __init__(self, file: io.BytesIO) -> None:
        self.book = xlsxwriter.Workbook(file, {"in_memory": True})
        self._body = self._formats({})
        self._head = self._formats({"bold": True, "bottom": 1, "bg_color": "#F1E3C8", "text_wrap": True})

    def _formats(self, look: dict[str, object]) -> dict[type, Any]:
        kinds = {str: "@", int: 0, Date: _SHORT_DATE, Percent: _PERCENT}
        return {kind: self.book.add_format({**look, "num_format": shape}) for kind, shape in kinds.items()}

    def add(self, sheet: Sheet) -> Iterator[None]:
        """Write a sheet, a row at each step."""
        page = self.book.add_worksheet(sheet.name)
        widths = list(map(_heading_width, sheet.headings))
        self._write_row(page, 0, sheet.headings, self._head)
        for at, row in enumerate(sheet.rows, 1):
            self._write_row(page, at, row, self._body)
            widths = list(map(max, widths, map(_width, row)))
            yield
        for column, width in enumerate(widths):
            page.set_column(column, column, min(width, _WIDEST) + 3)  # With room for the filter's button.
        page.set_row(0, 32)
        page.freeze_panes(1, 1)
        page.autofilter(0, 0, len(sheet.rows), len(widths) - 1)
        page.repeat_rows(0)
        page.repeat_columns(0)

    def _write_row(self, page: Any, at: int, row: Sequence[Cell], formats: dict[type, Any]) -> None:
        """Never by `write`, which takes some texts for formulas or links."""
        for column, cell in enumerate(row):
            if isinstance(cell, str):
                page.write_string(at, column, cell, formats[str])
            elif isinstance(cell, Date):
                page.write_number(at, column, days.number_of(cell.day) - _DAY_ZERO, formats[Date])
            elif isinstance(cell, Percent):
                page.write_number(at, column, cell.whole / 100, formats[Percent])
            elif cell is not None:
                page.write_number(at, column, cell, formats[int])


async def save_workbook(
    shell: Shell, name: str, sheets: Sequence[Sheet], progress: Callable[[int, int], None] = lambda _done, _all: None
) -> None:
    """Hand the teacher a workbook. `progress` is given how many rows are written, and how many there are."""
    await shell.devices.files.need_package("xlsxwriter")
    file = io.BytesIO()
    writer = _Writer(file)
    total = sum(len(sheet.rows) for sheet in sheets)
    await paced((step for sheet in sheets for step in writer.add(sheet)), lambda done: progress(done, total))
    writer.book.close()
    shell.devices.files.download(name, file.getvalue(), _MEDIA_TYPE)
