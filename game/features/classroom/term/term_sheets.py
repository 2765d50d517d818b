"""A term as the sheets of a workbook. A contest that a pupil missed is an empty cell, so averages leave it out."""

from game.core.messages import _
from game.data.pacing import paced
from game.features.classroom.contests.contest_results import StoredContest
from game.features.classroom.exports.workbook import Cell, Date, Percent, Sheet
from game.features.classroom.term.term import GameTable, Row, Term

_LONGEST_NAME = 31  # Of a sheet, in Excel.


def _percent(share: int | None) -> Percent | None:
    return None if share is None else Percent(share)


def _sheet_name(title: str, game: GameTable, term: Term) -> str:
    return f"{title} · {game.title}"[:_LONGEST_NAME] if len(term.games) > 1 else title


async def _weeks(game: GameTable, name: str) -> Sheet:
    def cells(row: Row) -> list[Cell]:
        shares = (Percent(row.weeks[week].share) if week in row.weeks else None for week in game.weeks)
        return [row.name, _percent(row.average), _(row.trend), row.advice, *shares]

    headings: list[Cell] = [_("Pupil"), _("Average"), _("Trend"), _("Practise next"), *map(Date, game.weeks)]
    return Sheet(name, headings, await paced(map(cells, game.rows)))


async def _levels(game: GameTable, name: str) -> Sheet:
    def cells(row: Row) -> list[Cell]:
        return [row.name, *(row.weeks[week].levels if week in row.weeks else None for week in game.weeks)]

    return Sheet(name, [_("Pupil"), *map(Date, game.weeks)], await paced(map(cells, game.rows)))


async def _contests(term: Term, name: str) -> Sheet:
    rows = {game.title: game.rows for game in term.games}

    def cells(stored: StoredContest) -> list[Cell]:
        shares = (_percent(row.shares.get(stored.contest.id)) for row in rows[stored.contest.game_title])
        return [stored.contest.name, Date(stored.day), stored.contest.description, *shares]

    names = [row.name for row in term.games[0].rows]
    return Sheet(name, [_("Contest"), _("Date"), _("Game"), *names], await paced(map(cells, term.contests)))


async def term_sheets(term: Term) -> list[Sheet]:
    # Translators: Weeks, Contests and Levels name the sheets of a workbook: at most 31 letters, and none of []:*?/\
    weeks, contests, levels = _("Weeks"), _("Contests"), _("Levels")
    return [
        *[await _weeks(game, _sheet_name(weeks, game, term)) for game in term.games],
        await _contests(term, contests),
        *[await _levels(game, _sheet_name(levels, game, term)) for game in term.games],
    ]
