"""The markup of the Progress and History tabs."""

from collections.abc import Collection, Mapping, Sequence
from math import floor

from game import routes
from game.core.messages import N_, _, ngettext, number, pgettext
from game.core.seats import shown_name
from game.data import days
from game.data.games import record
from game.data.games.summary import SeatSummary, Summary
from game.data.players.profiles import Roster
from game.features.stats import statistics
from game.features.stats.statistics import Entry, Group, Point
from game.views.kit.kit import kit_for
from game.views.markup.charts import Series, line_chart, plain
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import button, html_table, icon, link, marble, name, signed, strength_bars

_PAGE_LENGTH = 25

_MEASURES = {"accuracy": N_("Accuracy, %"), "pace": N_("Seconds per hand"), "score": N_("Score")}
_SMOOTH = 5  # How many games the moving average covers.


def nothing_yet(words: str) -> Html:
    return h(
        "section.card.vacant",
        icon("star"),
        h("h2", _("Nothing here yet")),
        h("p", words),
        link(_("Pick a game"), routes.HOME.address(), "primary"),
    )


def _size_name(played: Group | Summary) -> str:
    """How many played or how large the board was, and the level and the scoring unless they were the usual ones."""
    kit = kit_for(played.game)
    size = " · ".join(filter(None, [kit.size_name(played.size), kit.scoring_name(played.scoring)]))
    return _("Level {level} · {table}", table=size, level=played.level) if played.level else size


def _rounded(group: Group, value: float) -> float:
    return value if kit_for(group.game).has_decimals(group.scoring) else floor(value + 0.5)


def group_name(group: Group) -> str:
    kit = kit_for(group.game)
    name = f"{kit.game.title}: {_size_name(group)}"
    return name if group.kind == statistics.PLAIN else f"{name}, {_(group.kind)}"


def overview(groups: Mapping[Group, Sequence[Entry]]) -> Html:
    """An HTML table for each game. Each level, and each of the `KINDS`, has rows of their own."""

    def row(group: Group) -> list[Child]:
        kit = kit_for(group.game)
        found = statistics.figures(groups[group])
        kind = group.kind != statistics.PLAIN and [" ", h("span.tag", _(group.kind))]
        won = number(found.won) if kit.can_be_won(group.size) else "–"
        mean = plain(_rounded(group, found.mean))
        scores = [signed(found.best), mean] if kit.has_margins else []
        return [join(_size_name(group), kind), number(found.played), won, *scores]

    def card(game: str) -> Html:
        kit = kit_for(game)
        head = [
            kit.size_heading(),
            pgettext("how many games", "Played"),
            pgettext("how many games", "Won"),
            *([_("Best"), _("Average")] if kit.has_margins else []),
        ]
        rows = (row(group) for group in groups if group.game == game)
        return h("section.card", h("h2", kit.game.title), html_table(kit.game.title, head, rows))

    return h("div.columns.records", map(card, dict.fromkeys(group.game for group in groups)))


def progress(groups: Sequence[Group], chosen: Group, charts: Html) -> Html:
    options = (h("option", group_name(group), value=n, selected=group == chosen) for n, group in enumerate(groups))
    select = h(
        "label.field",
        h("span.spoken", _("Games to chart")),
        h("select", options, id="stats-group", data_change="group"),
    )
    return h(
        "section.card.progress", h("div.card-head", h("h2", _("Over time")), select), h("div", charts, id="trends")
    )


def charts_accuracy(group: Group) -> bool:
    return group.kind != statistics.DAILY or kit_for(group.game).daily().has_accuracy


def trends(group: Group, entries: Sequence[Entry], note: str) -> Html:
    """Charts of accuracy, and of the measure that the game's kit names."""
    kit = kit_for(group.game)
    measures = ["accuracy"] if charts_accuracy(group) else []
    if kit.has_margins:
        measures.append(kit.measure)
    charts = [_trend(group, measure, points) for measure in measures if (points := statistics.trend(entries, measure))]
    if not note and len(entries) == 1:
        note = _("Play again, and a line will show how you are getting on.")
    elif not note and len(entries) > statistics.MOST_POINTS:
        note = _("Each point is the average of a run of games, the oldest on the left.")
    return join(h("div.columns", charts), h("p.note", note))


def _trend(group: Group, measure: str, points: Sequence[Point]) -> Html:
    one_day = points[0].day == points[-1].day
    labels = [_point_name(point, dated=not one_day) for point in points]
    title = _(_MEASURES[measure])
    values = [_rounded(group, point.value) for point in points]
    series = [Series(title, values)]
    if len(points) > _SMOOTH and points[-1].first == points[-1].last:  # Single games jump about too much to read.
        runs = (values[max(0, end - _SMOOTH) : end] for end in range(1, len(values) + 1))
        means = Series(
            _("Average of the last {games}", games=_SMOOTH), [_rounded(group, sum(run) / len(run)) for run in runs]
        )
        series = [means, Series(_("Each game"), values, faint=True)]
    include = (0, 100) if measure == "accuracy" else (0,)
    return line_chart(title, _("Game") if one_day else _("Date"), labels, series, include=include)


def _point_name(point: Point, *, dated: bool) -> str:
    if dated:
        return _("{date} ’{year}", date=days.without_year(point.day), year=point.day[2:4])
    return _("Game {number}", number=point.first) if point.first == point.last else f"{point.first}–{point.last}"


def history(games: Sequence[Summary], first: int, waiting: Collection[str], roster: Roster) -> Html:
    """A batch of games. Each links to its review, except those in `waiting`, whose daily is not over yet."""
    older = first + _PAGE_LENGTH
    pager = len(games) > _PAGE_LENGTH and h(
        "div.pager",
        button(_("Newer"), "page", "small", id="newer", value=first - _PAGE_LENGTH, aria_disabled=first == 0),
        h("span.note", range_name(len(games), first)),
        button(_("Older"), "page", "small", id="older", value=older, aria_disabled=older >= len(games)),
    )
    rows = h("ul.rows", (_game(game, roster, waiting=game.id in waiting) for game in games[first:older]))
    return h("section.card", h("h2", ngettext("{n} finished game", "{n} finished games", len(games))), rows, pager)


def range_name(total: int, first: int) -> str:
    return _(
        "{first}–{last} of {total}",
        first=number(first + 1),
        last=number(min(first + _PAGE_LENGTH, total)),
        total=number(total),
    )


def _game(game: Summary, roster: Roster, *, waiting: bool) -> Html:
    kit = kit_for(game.game)
    title = record.daily_title(game.game, game.daily) if game.daily else kit.game.title
    applies = {
        _("hinted"): any(seat.hints for seat in game.seats),
        _("own dice"): game.own_dice,
        _("handicap"): game.handicap,
        _("try {number}", number=game.attempt): game.attempt > 1,
        _("more tries left"): waiting,
    }
    tags = [tag for tag in applies if applies[tag]]
    best_first = sorted(game.seats, key=lambda seat: (not seat.won, -seat.score))
    scores = (_score(statistics.as_now(seat, roster), with_figure=kit.has_margins) for seat in best_first[:4])
    more = len(game.seats) > 4 and h("span", ngettext("and {n} more", "and {n} more", len(game.seats) - 4))
    about = h(
        "span",
        h("b", title),
        ([" ", h("span.tag", tag)] for tag in tags),
        " ",
        h("small", f"{days.in_words(game.day, short=True)} · {_size_name(game)}"),
    )
    row_link = h(
        "a.game",
        not waiting and h("span.spoken", _("Review"), " "),
        about,
        " ",
        h("span.scores", scores, more),
        icon("next"),
        href=routes.DAILIES.address(game.daily) if waiting else routes.REVIEW.address(game.id),
    )
    return h("li", row_link)


def _score(seat: SeatSummary, *, with_figure: bool) -> Html:
    """Where every game ends on the same score, the winner has a word in place of a figure."""
    said = h("span.spoken", ", ", _("won")) if with_figure else h("b", _("won"))
    won = seat.won and [icon("star"), said]
    return h(
        "span.player",
        marble(seat.colour),
        name(shown_name(seat.name, seat.strength)),
        strength_bars(seat.strength),
        " ",
        with_figure and h("b", signed(seat.score)),
        won,
        " ",
    )
