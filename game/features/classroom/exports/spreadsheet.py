"""A contest's marks as a table, for a workbook or for CSV."""

import csv
import io
from collections.abc import Sequence

from game.core.messages import _
from game.features.classroom.contests.contest import Contest
from game.features.classroom.contests.marks import Pupil, overlooked_skills, weak_skills
from game.features.classroom.exports.workbook import Cell, Percent, Sheet


def marks_sheet(contest: Contest, pupils: Sequence[Pupil]) -> Sheet:
    """The columns that every contest has come first, then one for each skill that went wrong or was overlooked."""
    wrong_in = [weak.skill for weak in weak_skills(pupils)]
    overlooked_in = [weak.skill for weak in overlooked_skills(pupils)]
    headings = [
        *(_("Name"), _(contest.examiner.level_label), _("Score"), _("Best possible"), _("Percent"), _("Seconds")),
        *(_("Hints"), _("Finished"), _("Wrong sums"), _(contest.examiner.missed_label), _("Take-backs")),
        *(_("Wrong: {skill}", skill=contest.trainer.skill_name(skill)) for skill in wrong_in),
        *(_("Overlooked: {skill}", skill=contest.trainer.skill_name(skill)) for skill in overlooked_in),
    ]

    def row(pupil: Pupil) -> list[Cell]:
        wrong = {weak.skill: weak.wrong for weak in weak_skills([pupil])}
        overlooked = {weak.skill: weak.wrong for weak in overlooked_skills([pupil])}
        seconds: Cell = _("No clock") if pupil.entry.untimed else pupil.time // 1000 if contest.clock else None
        return [
            *(pupil.name, pupil.entry.level, pupil.score, pupil.best, Percent(pupil.share), seconds),
            *(pupil.hints, _("yes") if pupil.finished else _("no"), pupil.wrong_sums, pupil.overlooked),
            pupil.take_backs,
            *(wrong.get(skill, 0) for skill in wrong_in),
            *(overlooked.get(skill, 0) for skill in overlooked_in),
        ]

    return Sheet(_("Marks"), headings, list(map(row, pupils)))


def as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet would convert, such as ``=1+1``, ``May 2`` or ``true``."""
    plain = name[:1].isalpha() and not name[-1].isdigit() and name.casefold() not in ("true", "false")
    return name if plain else f"'{name}"


def spreadsheet(contest: Contest, pupils: Sequence[Pupil]) -> str:
    """CSV. It begins with a byte-order mark, without which Excel garbles accents."""
    sheet = marks_sheet(contest, pupils)
    text = io.StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(sheet.headings)
    for name, *cells in sheet.rows:
        rows.writerow([as_text(str(name)), *(cell.whole if isinstance(cell, Percent) else cell for cell in cells)])
    return "\ufeff" + text.getvalue()
