"""Reads a pasted list of names: one a line, “Surname, Given”, or a spreadsheet's columns."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from game.core.errors import TableError, quoted
from game.core.messages import _, number
from game.features.classroom.class_lists.classes import MOST_MEMBERS
from game.features.classroom.class_lists.names import FullName, match_key, tidy_full_name, words_of

MOST_CHARACTERS = 100_000
_MOST_LINES = 5000  # With the blank ones.
_MOST_COLUMNS_OFFERED = 4

# The words of headings and titles, in English and Spanish, as `words_of` gives them.
_SURNAME = {"surname", "surnames", "last", "lastname", "family", "familyname", "apellido", "apellidos"}
_GIVEN = {"first", "firstname", "given", "givenname", "forename", "forenames", "pila"}
_NAME = {"name", "names", "fullname", "nombre", "nombres"}
_PUPIL = {"pupil", "pupils", "student", "students", "child", "children", "learner", "learners", "studentname"}
_PUPIL |= {"alumno", "alumna", "alumnos", "alumnas", "alumnado", "estudiante", "estudiantes"}
_FILLER = {"full", "legal", "and", "of", "the", "s", "pupils", "childs", "completo", "y", "de", "del", "la", "a", "as"}
_FILLER |= {"primer", "segundo", "paterno", "materno", "1", "2", "1o", "2o", "1er", "apellido1", "apellido2"}
_HEADING = _SURNAME | _GIVEN | _NAME | _PUPIL | _FILLER
_NEVER_IN_A_NAME = {"class", "register", "roster", "school", "clase", "listado", "curso", "grupo", "colegio", "escuela"}
_TITLE = {"list", "grade", "year", "group", "room", "period", "term", "total", "page", "boys", "girls"}
_TITLE |= {"lista", "grado", "aula", "primaria", "pagina"}
_NOT_NAMES = {"male", "female", "boy", "girl", "yes", "no", "si", "true", "false", "hombre", "mujer", "nino"}
_NOT_NAMES |= {"masculino", "femenino", "present", "absent", "presente", "ausente"}
_SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}

_NUMBERING = re.compile(r"^(?:#?\d+[.):º°-]*\s+(?:[-–]\s+)?|\(?\d+[.)-]+|[-–•*·]\s*)")
_QUOTED = re.compile(r"""^["'“‘«](.*)["'”’»]$""")


class Reading(NamedTuple):
    """One way to understand the list."""

    names: tuple[FullName, ...]
    left_out: tuple[str, ...]  # Headings, titles and other lines with no name.


class NameList(NamedTuple):
    readings: list[Reading]  # The likeliest is first.
    is_sure: bool  # If not, the teacher must pick one.


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, columns: Sequence[int]) -> str:
        cells = (_cleaned(self.cells[column]) for column in columns if column < len(self.cells))
        return " ".join(filter(_has_letters, cells))

    @property
    def text(self) -> str:
        return " · ".join(filter(None, self.cells))


_Way = Callable[[_Row], FullName]


def read_names(text: str) -> NameList:
    """
    >>> read_names("Apellidos;Nombre\\nGarcía López;María José").readings[0].names
    (FullName(text='María José García López', given='María José'),)
    """
    if len(text) > MOST_CHARACTERS:
        raise TableError(_("That is too long: paste {most} characters at most at once.", most=number(MOST_CHARACTERS)))
    lines = text.replace("\ufeff", "").replace("\0", "").rstrip().splitlines()
    if len(lines) > _MOST_LINES:
        raise TableError(_("That is too long: paste {most} lines at most at once.", most=number(_MOST_LINES)))
    if sum(map(_has_letters, lines)) > 2 * MOST_MEMBERS:
        raise _too_many()
    delimiter, rows = _table(lines)
    if any(sum(map(bool, row.cells)) > 2 * MOST_MEMBERS for row in rows):
        raise _too_many()
    heading = next((row for row in rows[:12] if any(map(_heading_kind, row.cells))), None)
    above = [row for row in rows if heading and row.line <= heading.line]
    body = [row for row in rows[len(above) :] if not (_is_title(row) or any(map(_heading_kind, row.cells)))]
    if heading:
        body = [_rejoined(row, heading) for row in body] if delimiter == "," else body
        ways, is_sure = _ways_by_heading(heading, body)
    else:
        body = _below_titles(body)
        ways, is_sure = _ways_by_content(body)
        if delimiter == "," and ways and all(map(_is_surname_comma_given, (lines[row.line - 1] for row in body))):
            ways, is_sure = [lambda row: _whole(", ".join(row.cells)), *ways], True
    readings = [_reading(rows, body, way) for way in ways]
    if not heading and len(body) == 1 and len(body[0].cells) > 1:  # The names may be side by side on one line.
        cells = [_Row(body[0].line, [cell]) for cell in body[0].cells if cell]
        across = _reading(cells, cells, lambda row: _whole(row.at([0])))
        if len(across.names) > 1:
            readings.insert(0 if len(across.names) > 2 else len(readings), across)
            is_sure = is_sure and len(across.names) == 2
    by_names = {tuple(name.text for name in each.names): each for each in reversed(readings) if each.names}
    readings = [each for each in dict.fromkeys(readings) if each in by_names.values()]
    if not readings:
        raise TableError(_("There are no names in that. Put each pupil on a line of their own."))
    if len(readings[0].names) > MOST_MEMBERS:
        raise _too_many()
    return NameList(readings, is_sure or len(readings) == 1)


def _too_many() -> TableError:
    return TableError(_("A class takes up to {most} pupils.", most=MOST_MEMBERS))


def _reading(rows: Sequence[_Row], body: Sequence[_Row], way: _Way) -> Reading:
    names = {}
    for row in body:
        name = way(row)
        if "\ufffd" in name.text:
            problem = _("A letter of {name} was lost in copying. Type it again.", name=quoted(name.text))
            raise TableError(_("Line {line}: {problem}", line=row.line, problem=problem))
        try:
            text = tidy_full_name(name.text)
        except TableError as error:
            raise TableError(_("Line {line}: {problem}", line=row.line, problem=error)) from None
        if _has_letters(text):
            names[row.line, row.text] = FullName(text, tidy_full_name(name.given) or text)
    used = {line for line, _text in names}
    return Reading(tuple(names.values()), tuple(row.text for row in rows if row.line not in used))


# Rows and cells


def _table(lines: Sequence[str]) -> tuple[str, list[_Row]]:
    """The character between columns, which is one that half of the lines have, and the rows that are not blank."""
    lines = ["" if re.fullmatch(r'"?sep=.?"?\s*|```\w*', line) else line for line in lines]
    for delimiter in "\t;|,":
        rows = _rows(lines, delimiter)
        if rows and 2 * sum(len(row.cells) > 1 for row in rows) >= len(rows):
            return delimiter, rows
    if any(_heading_kind(cell) for row in _rows(lines, "\t") if len(row.cells) > 1 for cell in row.cells):
        return "\t", _rows(lines, "\t")
    return "", _rows([line.replace("\t", " ") for line in lines], "\t")


def _rows(lines: Sequence[str], delimiter: str) -> list[_Row]:
    try:
        reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True, strict=True)
        rows = [_Row(reader.line_num, cells) for cells in reader]
    except csv.Error:  # A quotation mark is not closed, or is part of a name.
        rows = [_Row(at, line.replace('"', "").split(delimiter)) for at, line in enumerate(lines, 1)]
    tidied = (_Row(row.line, [" ".join(cell.split()) for cell in row.cells]) for row in rows)
    return [row for row in tidied if any(char.isalnum() for char in row.text)]


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _cleaned(cell: str) -> str:
    """Without its number in the list, its quotation marks, and any e-mail address, date or long number."""
    words = _QUOTED.sub(r"\1", _NUMBERING.sub("", cell)).split()
    kept = " ".join(word for word in words if "@" not in word and sum(map(str.isdigit, word)) < 3)
    return _QUOTED.sub(r"\1", kept.strip(" ,;-–")).strip()


def _is_name(cell: str) -> bool:
    cell = _cleaned(cell)
    is_code = any(map(str.isdigit, cell)) or (len(cell) == 1 and cell.isascii()) or match_key(cell) in _NOT_NAMES
    return _has_letters(cell) and not is_code


def _is_title(row: _Row) -> bool:
    """Such as “Class 4B”, “Teacher: Ms Lee” or “Total 28”."""
    first, *others = filter(None, row.cells)
    words = set(words_of(" ".join(word for word in first.split() if "@" not in word)))
    has_number = any(map(str.isdigit, _NUMBERING.sub("", first)))
    is_label = ":" in _NUMBERING.sub("", first) or first.startswith("# ")
    if any(map(_is_name, others)):
        return is_label
    only_codes = all(len(word) == 1 or any(map(str.isdigit, word)) for word in words) and has_number and not others
    is_titled = bool(words & (_TITLE | _PUPIL)) and (has_number or words <= _TITLE | _HEADING)
    return is_label or only_codes or bool(words & _NEVER_IN_A_NAME) or (is_titled and words != {"page"})


def _below_titles(rows: list[_Row]) -> list[_Row]:
    """Lines of one cell are titles if they stand above a table in which every row has several."""
    is_wide = [sum(map(bool, row.cells)) > 1 for row in rows]
    start = is_wide.index(True) if any(is_wide) else 0
    return rows[start:] if all(is_wide[start:]) and len(rows) - start > max(2, start) else rows


# Which columns hold the name


def _heading_kind(cell: str) -> Literal["", "surname", "given", "name", "whole", "surname-first"]:
    words = words_of(cell)
    found = {word.rstrip("12") or word for word in words}
    if not set(words) <= _HEADING or not found - _FILLER | found & _PUPIL:
        return ""
    if found & _SURNAME:
        if not found & (_GIVEN | {"nombre", "nombres"}) and not ("," in cell or "and" in found):
            return "surname"
        return "surname-first" if words[0] in _SURNAME else "whole"
    if found & _GIVEN:
        return "given"
    return "name" if found & _NAME else "whole"


def _rejoined(row: _Row, heading: _Row) -> _Row:
    """Under one heading for the whole name, “Lee, Ann” is one cell even if it has no quotation marks."""
    columns = [at for at, cell in enumerate(heading.cells) if _heading_kind(cell)]
    spare = len(row.cells) - len(heading.cells)
    if len(columns) > 1 or spare <= 0:
        return row
    start = columns[0]
    end = start + spare + 1
    name = ", ".join([row.cells[start], *filter(_is_name, row.cells[start + 1 : end])])
    return _Row(row.line, [*row.cells[:start], name, *row.cells[end:]])


def _ways_by_heading(heading: _Row, body: Sequence[_Row]) -> tuple[list[_Way], bool]:
    def columns(*kinds: str) -> list[int]:
        found = [at for at, cell in enumerate(heading.cells) if _heading_kind(cell) in kinds]
        return [at for at in found if any(row.at([at]) for row in body)]

    if len(heading.cells) == 1 and any(len(row.cells) > 1 for row in body):  # It is a title over several columns.
        return _ways_by_content(body)
    surnames = columns("surname")
    given = columns("given") or columns("name")
    if surnames and given:
        return [_in_columns(given[:1], surnames)], True
    if whole := columns("name", "whole", "surname-first") or given:
        is_reversed = _heading_kind(heading.cells[whole[0]]) == "surname-first"
        has_commas = all("," in row.at(whole[:1]) or " " not in row.at(whole[:1]) for row in body)
        ways = [way for column in whole for way in _in_one_column(column)]
        return ways, len(whole) == 1 and (has_commas or not is_reversed)
    return _ways_by_content(body)


def _ways_by_content(body: Sequence[_Row]) -> tuple[list[_Way], bool]:
    width = max((len(row.cells) for row in body), default=0)
    if width == 1:
        return _in_one_column(0), True
    cells: dict[int, list[str]] = {}
    for row in body:
        for at, cell in enumerate(row.cells):
            if cell:
                cells.setdefault(at, []).append(cell)
    columns = [at for at in sorted(cells) if 2 * sum(map(_is_name, cells[at])) > len(cells[at])]
    varied = [at for at in columns if len(set(cells[at])) > 1 or len(cells[at]) < 4]  # Not the teacher's name.
    columns = (varied or columns)[:_MOST_COLUMNS_OFFERED]
    if len(columns) == 1:
        return _in_one_column(columns[0]), True
    ways = []
    for one, other in combinations(columns, 2):
        ways += [_in_columns([one], [other]), _in_columns([other], [one])]
    for first, second, third in zip(columns, columns[1:], columns[2:], strict=False):  # There may be two surnames.
        ways += [_in_columns([first], [second, third]), _in_columns([third], [first, second])]
    return [*ways, *(_in_one_column(at)[0] for at in columns)], False


def _is_surname_comma_given(line: str) -> bool:
    """A spreadsheet puts no space after its commas, so “Lee,Ann” may be two columns in either order."""
    parts = [part for part in line.split(",") if _is_name(part) and match_key(part) not in _SUFFIXES]
    return len(parts) < 2 or (len(parts) == 2 and parts[1].startswith((" ", "\xa0")))


def _in_columns(given: Sequence[int], surnames: Sequence[int]) -> _Way:
    def way(row: _Row) -> FullName:
        first = row.at(given)
        last = row.at(surnames)
        return FullName(f"{first} {last}", first) if first and last else _whole(first or last)

    return way


def _in_one_column(column: int) -> list[_Way]:
    """As it is written; with its last word as the given name; and after two surnames."""

    def surnames_first(row: _Row, count: int) -> FullName:
        words = row.at([column]).split()
        if len(words) < 2 or "," in row.at([column]):
            return _whole(row.at([column]))
        count = min(count, len(words) - 1)
        return FullName(" ".join(words[count:] + words[:count]), " ".join(words[count:]))

    return [
        lambda row: _whole(row.at([column])),
        lambda row: surnames_first(row, 99),
        lambda row: surnames_first(row, 2),
    ]


def _whole(cell: str) -> FullName:
    """“Ann Lee”, or “Lee, Ann”."""
    first, *others = (_cleaned(part.strip()) for part in cell.split(","))
    parts = [part for part in (first, *filter(_is_name, others)) if _has_letters(part)]
    suffixes = [part for part in parts[1:] if match_key(part) in _SUFFIXES]
    parts = [part for part in parts if part not in suffixes]
    if len(parts) > 1:
        return FullName(" ".join([parts[1], parts[0], *parts[2:], *suffixes]), parts[1])
    text = " ".join(parts + suffixes)
    return FullName(text, text.partition(" ")[0])
