"""A contest's marks as CSV."""

import csv
import io
from collections.abc import Sequence

from game.core.messages import _
from game.features.classroom.contest import Contest
from game.features.classroom.marks import Pupil, weak_skills


def as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet would convert, such as ``=1+1``, ``May 2`` or ``true``."""
    plain = name[:1].isalpha() and not name[-1].isdigit() and name.casefold() not in ("true", "false")
    return name if plain else f"'{name}"


def spreadsheet(contest: Contest, pupils: Sequence[Pupil]) -> str:
    """It begins with a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    skills = [weak.skill for weak in weak_skills(pupils)]
    heads = [_("Name"), _(contest.examiner.level_label), _("Score"), _("Best possible"), _("Percent"), _("Seconds")]
    wrong_in = (_("Wrong: {skill}", skill=contest.trainer.skill_name(skill)) for skill in skills)
    rows.writerow([*heads, _("Hints"), _("Finished"), *wrong_in])
    for pupil in pupils:
        wrong = {weak.skill: weak.wrong for weak in weak_skills([pupil])}
        figures = pupil.entry.level, pupil.score, pupil.best, pupil.share, pupil.time // 1000 if contest.clock else ""
        finished = _("yes") if pupil.finished else _("no")
        rows.writerow(
            [as_text(pupil.name), *figures, pupil.hints, finished, *(wrong.get(skill, 0) for skill in skills)]
        )
    return "\ufeff" + text.getvalue()
