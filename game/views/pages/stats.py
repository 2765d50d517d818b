"""Statistics, the history of games, and the dice page."""

from collections.abc import Collection, Mapping, Sequence

from game.club import days, statistics
from game.club.statistics import Entry, Group, Player, Point
from game.club.summary import SeatSummary, Summary
from game.views.common.charts import Series, bar_chart, line_chart, plain
from game.views.common.html import Child, Html, h, join
from game.views.common.widgets import button, choices, count, icon, link, marble, name, signed, table
from game.views.pages.daily import figures
from game.views.pages.front import TITLES

TABS = {"": "Progress", "history": "History", "dice": "Dice"}
PAGE = 25

_RACES = {1: "Solo", 2: "Two players", 3: "Three players", 4: "Teams"}
_MEASURES = {"accuracy": "Accuracy, %", "pace": "Seconds per hand", "score": "Score"}
_MOST_CHIPS = 6
_SMOOTH = 5


def tabs(current: str) -> Html:
    links = (
        h("a.button", label, href=f"#/stats/{tab}".rstrip("/"), aria_current="page" if tab == current else None)
        for tab, label in TABS.items()
    )
    return h("nav.stats-tabs", links, aria_label="Statistics")


def picker(people: Sequence[Player], chosen: str, *, everyone: bool) -> Html:
    """Whose games to show. A press, or a change of the list that stands in for a whole class, calls ``do_player``."""
    if len(people) < 2:
        return join()
    rows: list[tuple[str, str, int | None]] = [("", "Everyone", None)] * everyone
    rows += [(person.key, person.name, person.colour) for person in people]
    if len(rows) > _MOST_CHIPS:
        options = (h("option", label, value=key, selected=key == chosen) for key, label, _ in rows)
        return h("label.field", "Player", h("select", options, id="stats-player", data_change="player"))
    chips = (
        h(
            "button.person",
            colour is not None and marble(colour),
            name(label),
            type="button",
            id=f"stats-player-{number}",
            value=key,
            data_do="player",
            aria_pressed=key == chosen,
        )
        for number, (key, label, colour) in enumerate(rows)
    )
    return h("div.people", chips, role="group", aria_label="Player")


def nothing_yet(words: str) -> Html:
    return h(
        "section.card.vacant",
        icon("star"),
        h("h2", "Nothing here yet"),
        h("p", words),
        link("Pick a game", "#/", "primary"),
    )


def _board(game: str, size: int) -> str:
    return _RACES.get(size, "") if game == "twelve" else f"{size} holes"


def group_name(group: Group) -> str:
    kind = f", {group.kind}" * (group.kind != "plain")
    return f"{TITLES[group.game]}: {_board(group.game, group.size).lower()}{kind}"


def overview(groups: Mapping[Group, Sequence[Entry]]) -> Html:
    """A table for each game. Hinted, own-dice, daily and replayed games have rows of their own."""

    def row(group: Group) -> list[Child]:
        found = statistics.figures(groups[group])
        kind = group.kind != "plain" and [" ", h("span.tag", group.kind)]
        won = "–" if (group.game, group.size) == ("twelve", 1) else f"{found.won:,}"
        return [
            join(_board(group.game, group.size), kind),
            f"{found.played:,}",
            won,
            signed(found.best),
            plain(found.mean),
        ]

    def card(game: str) -> Html:
        head = ["Table" if game == "twelve" else "Board", "Played", "Won", "Best", "Mean"]
        rows = (row(group) for group in groups if group.game == game)
        return h("section.card", h("h2", TITLES[game]), table(TITLES[game], head, rows))

    return h("div.columns.records", map(card, dict.fromkeys(group.game for group in groups)))


def progress(groups: Sequence[Group], chosen: Group, drawn: Html) -> Html:
    options = (h("option", group_name(group), value=n, selected=group == chosen) for n, group in enumerate(groups))
    select = h(
        "label.field", h("span.spoken", "Games to chart"), h("select", options, id="stats-group", data_change="group")
    )
    return h("section.card.progress", h("div.card-head", h("h2", "Over time"), select), h("div", drawn, id="trends"))


def trends(group: Group, entries: Sequence[Entry], note: str) -> Html:
    """Charts of accuracy, and of seconds per hand for cards or the score for dice."""
    measures = ("accuracy", "pace" if group.game == "twelve" else "score")
    charts = [_trend(measure, points) for measure in measures if (points := statistics.trend(entries, measure))]
    if not note and len(entries) == 1:
        note = "Play again, and a line will show how you are getting on."
    elif not note and len(entries) > 40:
        note = "Each point is the mean of a run of games, the oldest on the left."
    return join(h("div.columns", charts), h("p.note", note))


def _trend(measure: str, points: Sequence[Point]) -> Html:
    one_day = points[0].day == points[-1].day
    labels = [_point_name(point, dated=not one_day) for point in points]
    title, values = _MEASURES[measure], [point.value for point in points]
    series = [Series(title, values)]
    if len(points) > _SMOOTH and points[-1].first == points[-1].last:  # Single games jump about too much to read.
        runs = (values[max(0, end - _SMOOTH) : end] for end in range(1, len(values) + 1))
        means = Series(f"Mean of the last {_SMOOTH}", [sum(run) / len(run) for run in runs])
        series = [means, Series("Each game", values, faint=True)]
    return line_chart(
        title,
        "Game" if one_day else "Date",
        labels,
        series,
        include=(0, 100) if measure == "accuracy" else (0,),
    )


def _point_name(point: Point, *, dated: bool) -> str:
    if dated:
        return f"{days.in_words(point.day, short=True)[:-4]}’{point.day[2:4]}"
    return f"Game {point.first}" if point.first == point.last else f"{point.first}–{point.last}"


def history(games: Sequence[Summary], first: int, waiting: Collection[str]) -> Html:
    """One page of games, each a link to its review, or to its daily if the review is `waiting` for that to end."""
    shown = games[first : first + PAGE]
    turn = len(games) > PAGE and h(
        "div.pager",
        button("Newer", "page", "small", id="newer", value=first - PAGE, aria_disabled=first == 0),
        h("span.note", page_name(len(games), first)),
        button("Older", "page", "small", id="older", value=first + PAGE, aria_disabled=first + PAGE >= len(games)),
    )
    rows = h("ul.rows", (_game(game, waiting=game.id in waiting) for game in shown))
    return h("section.card", h("h2", count(len(games), "finished game")), rows, turn)


def page_name(total: int, first: int) -> str:
    return f"{first + 1:,}–{min(first + PAGE, total):,} of {total:,}"


def _game(game: Summary, *, waiting: bool) -> Html:
    title = f"Daily {game.game.title()} #{days.number_of(game.daily)}" if game.daily else TITLES.get(game.game, "")
    tags = ["hinted"] * any(seat.hints for seat in game.seats) + ["own dice"] * game.own_dice
    tags += [f"try {game.attempt}"] * (game.attempt > 1) + ["not over"] * waiting
    scores = (_score(seat) for seat in sorted(game.seats, key=lambda seat: (not seat.won, -seat.score))[:4])
    more = len(game.seats) > 4 and h("span", f"and {len(game.seats) - 4} more")
    about = h(
        "span",
        h("b", title),
        ([" ", h("span.tag", tag)] for tag in tags),
        " ",
        h("small", f"{days.in_words(game.day, short=True)} · {_board(game.game, game.size)}"),
    )
    way_in = h(
        "a.game",
        not waiting and h("span.spoken", "Review "),
        about,
        " ",
        h("span.scores", scores, more),
        icon("next"),
        href=f"#/daily/{game.daily}" if waiting else f"#/review/{game.id}",
    )
    return h("li", way_in)


def _score(seat: SeatSummary) -> Html:
    won = seat.won and [icon("star"), h("span.spoken", ", won")]
    return h("span.player", marble(seat.colour), name(seat.name), " ", h("b", signed(seat.score)), won, " ")


def dice(totals: Sequence[int], faces: Sequence[int], *, own: bool) -> Html:
    """The rolls seen, beside what fair dice give."""
    source = choices("Dice", "dice", [("app", "The app's"), ("own", "Your own")], "own" if own else "app")
    rolls = sum(totals)
    if not rolls:
        words = (
            "Games played with your own dice show here." if own else "The rolls of your finished dice games show here."
        )
        return join(h("section.card", source), nothing_yet(words))
    mean = sum(total * seen for total, seen in enumerate(totals, 2)) / rolls
    charts = (
        _bars("Totals of two dice", "Total", 2, totals, statistics.TOTAL_CHANCES),
        _bars("Faces of single dice", "Face", 1, faces, statistics.FACE_CHANCES),
    )
    note = "" if own else "Dice that were played twice count once. A Daily Plink's are picked, so they are left out."
    return join(
        h("section.card", source, h("h2", "Are the dice fair?"), h("p", fairness(totals)), note and h("p.note", note)),
        figures(
            {
                "Rolls of two dice": f"{rolls:,}",
                "Mean roll (7 expected)": f"{mean:.2f}",
                "Sevens (16.7% expected)": f"{totals[5] / rolls:.1%}",
            }
        ),
        h("div.columns", (h("section.card", chart) for chart in charts)),
    )


def _bars(title: str, heading: str, lowest: int, seen: Sequence[int], chances: Sequence[float]) -> Html:
    labels = [str(lowest + place) for place in range(len(seen))]
    expected = [sum(seen) * chance for chance in chances]
    return bar_chart(title, heading, labels, [Series("Seen", seen), Series("Expected", expected)])


def fairness(totals: Sequence[int]) -> str:
    chance = statistics.as_uneven(totals)
    if chance is None:
        return f"Too soon to say: it takes {statistics.ENOUGH_ROLLS} rolls. Until then, even fair dice look lumpy."
    if chance >= 0.05:
        return (
            f"They look fair. Perfect dice stray this far from the expected totals {min(chance, 0.99):.0%} of the time."
        )
    if chance >= 0.001:
        return f"A little unusual: perfect dice stray this far once in {1 / chance:.0f} histories. That does happen."
    return "Very unusual: perfect dice stray this far less than once in a thousand histories."
