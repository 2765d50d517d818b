"""A term as the sheets of a workbook. A contest that a pupil missed is an empty cell, so averages leave it out."""

from game.core.messages import _
from game.data.pacing import paced
from game.features.classroom.contests.contest_results import StoredContest
from game.features.classroom.exports.workbook import Cell, Date, Percent, Sheet
from game.features.classroom.term.term import Row, Term


def _percent(share: int | None) -> Percent | None:
    return None if share is None else Percent(share)


async def term_sheets(term: Term) -> list[Sheet]:
    def by_week(row: Row) -> list[Cell]:
        shares = (Percent(row.weeks[week].share) if week in row.weeks else None for week in term.weeks)
        return [row.name, _percent(row.average), _(row.trend), row.advice, *shares]

    def levels(row: Row) -> list[Cell]:
        return [row.name, *(row.weeks[week].levels if week in row.weeks else None for week in term.weeks)]

    def by_contest(stored: StoredContest) -> list[Cell]:
        shares = (_percent(row.shares.get(stored.contest.id)) for row in term.rows)
        return [stored.contest.name, Date(stored.day), stored.contest.description, *shares]

    dates = list(map(Date, term.weeks))
    names = [row.name for row in term.rows]
    # Translators: Weeks, Contests and Levels name the sheets of a workbook: at most 31 letters, and none of []:*?/\
    titles = _("Weeks"), _("Contests"), _("Levels")
    return [
        Sheet(
            titles[0],
            [_("Pupil"), _("Average"), _("Trend"), _("Practise next"), *dates],
            await paced(map(by_week, term.rows)),
        ),
        Sheet(titles[1], [_("Contest"), _("Date"), _("Game"), *names], await paced(map(by_contest, term.contests))),
        Sheet(titles[2], [_("Pupil"), *dates], await paced(map(levels, term.rows))),
    ]
