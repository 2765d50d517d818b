"""A term's tables. For each game, the screen has one that scrolls sideways, and paper has as many as fit its weeks."""

from collections.abc import Sequence
from functools import lru_cache

from game import routes
from game.core.messages import _, ngettext, sentences
from game.data import days
from game.features.classroom.term import trend
from game.features.classroom.term.term import GameTable, Row, Term, Week
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import glyph, name

_WEEKS_BESIDE_ADVICE = 6  # On paper, so many fit in the table that has the trends.
_WEEKS_TO_A_TABLE = 14
_SIGNS = {trend.RISING: ("↑", ".rising"), trend.FALLING: ("↓", ".falling")}
_MOST_QUESTIONS = 5


def questions(term: Term) -> Child:
    """Links to the contests with results whose pupils the teacher has yet to name."""
    if not term.unsettled:
        return None
    words = ngettext(
        "In {n} contest, a result is waiting for you to say whose it is. Until then it is left out here.",
        "In {n} contests, results are waiting for you to say whose they are. Until then they are left out here.",
        len(term.unsettled),
    )
    links = (
        h(
            "a",
            each.contest.name,
            " · ",
            days.without_year(each.day),
            href=routes.CONTEST.address(each.contest.id, "collect"),
        )
        for each in term.unsettled[-_MOST_QUESTIONS:]
    )
    return h("section.card", h("p", words), h("p.skill-links", links))


def tables(term: Term, weeks: Sequence[str]) -> Html:
    key = h(
        "p.note",
        sentences(
            _("Each figure is a percent of the best possible, for the week that begins on that Monday."),
            _("(2) marks the average of two contests, and * a change of level."),
            _("A pupil who stopped early scored nothing for what they did not play."),
            _("A dash is a missed week, which lowers nothing."),
            _("A pupil’s average is the average of their weeks. All figures are rounded down."),
            _("A trend needs three weeks at one level."),
        ),
    )
    shown = [(game, some) for game in term.games if (some := [week for week in weeks if week in game.weeks])]
    return join(
        (_on_screen(game, some, key) for game, some in shown),
        h("div.term-paper", (_on_paper(term.name, game, some, key) for game, some in shown)),
    )


def _period(weeks: Sequence[str]) -> str:
    first = days.in_words(weeks[0], short=True)
    last = days.in_words(days.day_of(days.number_of(weeks[-1]) + 6), short=True)
    return _("Weeks from {first} to {last}", first=first, last=last)


def _on_screen(game: GameTable, weeks: Sequence[str], key: Html) -> Html:
    """A pupil's average, trend and advice share the cell of their name, which stays in view as the weeks scroll."""
    heads = h("span.wide-only", _("Trend")), " ", h("span.wide-only", _("Practise next"))
    corner = h("div", h("span", _("Pupil")), " ", heads)
    rows = (
        h(
            "tr",
            h("th", h("div", _pupil(row), " ", _trend(row), " ", _labelled_advice(row)), scope="row", abbr=row.name),
            _cells(row, weeks),
        )
        for row in game.rows
    )
    grid = h("table", h("thead", h("tr", h("th", corner, scope="col"), _week_heads(weeks))), h("tbody", rows))
    scroller = h("div.scroller", grid, tabindex=0, role="region", aria_label=game.title)
    return h("section.card.term-screen", h("h2", game.title), h("p.note", _period(weeks)), scroller, key)


def _pupil(row: Row) -> Html:
    # Translators: a pupil's average percentage over the term. Little room.
    average = row.average is not None and h("small", _("Average {percent}", percent=row.average))
    return h("span", h("b", name(row.name)), " ", average)


def _labelled_advice(row: Row) -> Html:
    """On a narrow screen it has no column of its own, so a label stands in for the column's heading."""
    return h("span", bool(row.advice) and h("small.narrow-only", _("Practise next")), " ", _advice(row))


def _on_paper(class_name: str, game: GameTable, weeks: Sequence[str], key: Html) -> list[Html]:
    def table(some: Sequence[str], *, has_advice: bool) -> Html:
        heads = [_("Average of all weeks"), _("Trend"), _("Practise next")] if has_advice else []
        top = h(
            "tr", h("th", _("Pupil"), scope="col"), _week_heads(some), (h("th", each, scope="col") for each in heads)
        )
        rows = (
            h(
                "tr",
                h("th", name(row.name), scope="row"),
                _cells(row, some),
                has_advice and [h("td", row.average), h("td.words", _trend(row)), h("td.words", _advice(row))],
            )
            for row in game.rows
        )
        return h(
            "section",
            h("p", h("b", name(class_name)), " · ", game.title, " · ", _period(some)),
            h("table.with-advice" if has_advice else "table", h("thead", top), h("tbody", rows)),
            key,
        )

    if len(weeks) <= _WEEKS_BESIDE_ADVICE:
        return [table(weeks, has_advice=True)]
    parts = (weeks[at : at + _WEEKS_TO_A_TABLE] for at in range(0, len(weeks), _WEEKS_TO_A_TABLE))
    return [
        table(game.weeks[-_WEEKS_BESIDE_ADVICE:], has_advice=True),
        *(table(part, has_advice=False) for part in parts),
    ]


def _week_heads(weeks: Sequence[str]) -> list[Html]:
    return [h("th", days.without_year(week), scope="col") for week in weeks]


def _cells(row: Row, weeks: Sequence[str]) -> list[Html]:
    missed = h("td", glyph("–"), h("span.spoken", _("No result")))
    return [_cell(row.weeks[week]) if week in row.weeks else missed for week in weeks]


def _cell(week: Week) -> Html:
    return _figures(week.share, week.contests, week.new_level, stopped_early=week.stopped_early)


@lru_cache(maxsize=1024)
def _figures(share: int, contests: int, new_level: str, *, stopped_early: bool) -> Html:
    moved = bool(new_level) and h("b", glyph("*"), h("span.spoken", " ", new_level), title=new_level)
    stopped = stopped_early and [" ", h("small.stopped", _("stopped early"))]
    return h("td", share, moved, contests > 1 and h("small", f" ({contests})"), stopped)


def _trend(row: Row) -> Html:
    sign, look = _SIGNS.get(row.trend, ("", ""))
    return h(f"span.trend{look}", bool(sign) and glyph(sign), _(row.trend))


def _advice(row: Row) -> Html:
    return h("a", row.advice, href=row.advice_address) if row.advice_address else h("span.trend", row.advice)
