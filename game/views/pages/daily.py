"""The dailies: the day's two cards, the calendar, the verdict on the result sheet, and the text to share."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.club import dailies, days
from game.club.dailies import Diary, Standing, Streak
from game.club.record import DAILY_GAMES
from game.table.match import Match
from game.views.common.html import Child, Html, h, join
from game.views.common.widgets import button, clock_text, count, icon, link, signed
from game.views.pages.sharing import act

_PITCH = {
    "plink": "The dice are fixed and hidden. It can be won, but not by always making the obvious fill. Three tries.",
    "twelve": "Ten hands, alone, with no extras. How near can you get to the best possible score? One try.",
}
_SQUARES = {"best": "🟩", "scored": "🟨", "missed": "⬜"}
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def outcome(standing: Standing) -> str:
    """How a daily stands, in a line."""
    tries, used = dailies.TRIES[standing.game], len(standing.tries)
    if not used:
        return "Not played yet"
    if standing.game == "twelve":
        game = standing.tries[0]
        best = dailies.best_possible(standing.day)
        return (
            f"{signed(game.seats[0].score)} of a possible {best}, in {clock_text(game.clock)}"
            if game.complete
            else "Given up"
        )
    if standing.won:
        return f"Won on try {used} of {tries}"
    best = max(attempt.seats[0].score for attempt in standing.tries)
    left = "No tries" if standing.over else "1 try" if tries - used == 1 else f"{tries - used} tries"
    return (
        f"{left} left. Best so far: {best} of {dailies.FULL_BOARD}"
        if not standing.over
        else f"Not won. Best: {best} of {dailies.FULL_BOARD}"
    )


def share_text(standing: Standing, marks: Sequence[str], streak: Streak, address: str) -> str:
    """A result that names no roll, hole, card or play. `marks` are a Daily Twelve's `hand_marks`."""
    title = dailies.title(standing.game, standing.day)
    if standing.game == "twelve":
        lines = [f"{title}: {outcome(standing)}", "".join(_SQUARES[mark] for mark in marks)]
    else:
        lines = [f"{title}: {len(standing.tries) if standing.won else 'X'}/{dailies.TRIES['plink']}"]
        for attempt in standing.tries:
            filled = attempt.seats[0].score * 6 // dailies.FULL_BOARD
            lines.append("🟩" * 6 if attempt.seats[0].won else "🟨" * filled + "⬜" * (6 - filled))
    lines += [f"🔥 {streak.current} days in a row"] * (streak.current > 1)
    return "\n".join(filter(None, [*lines, address]))


def verdict(standing: Standing, match: Match[Any], streak: Streak) -> Html:
    """What the result sheet adds after a try."""
    marks = dailies.hand_marks(standing.day, match.state) if standing.game == "twelve" else []
    waiting = "The dice will be the same. Hints and the review wait until the daily is over."
    return h(
        "section.verdict",
        h("h3", dailies.title(standing.game, standing.day)),
        h("p.outcome", outcome(standing)),
        marks and _marks(marks),
        standing.game == "plink" and _tries(standing),
        h("p.note", _streak_line(standing, streak) if standing.over else waiting),
        h(
            "div.actions.sharing",
            standing.over and [act("Share your result", "daily", "small"), act("Share this game", "game", "small")],
            link("All dailies", f"#/daily/{standing.day}", "small"),
        ),
    )


def _streak_line(standing: Standing, streak: Streak) -> str:
    if not standing.keeps_streak:
        return "A past day's daily doesn't add to your streak."
    return f"Your streak: {count(streak.current, 'day')}. New dailies come at midnight."


def _marks(marks: Sequence[str]) -> Html:
    signs = {"best": "★", "scored": "•", "missed": "×"}
    label = f"Best play found in {marks.count('best')} of {len(marks)} hands"
    tiles = (h(f"span.{mark}", signs[mark]) for mark in marks)
    return join(h("div.marks", tiles, aria_hidden=True), h("p.note", label))


def _tries(standing: Standing) -> Html:
    def slot(number: int) -> Html:
        if number >= len(standing.tries):
            return h("li.unused", h("span.spoken", "Not used"))
        attempt = standing.tries[number]
        seat = attempt.seats[0]
        if not attempt.complete:
            return h("li.lost", h("span", "×", aria_hidden=True), h("span.spoken", "Given up"))
        return h("li.won", icon("star"), h("span.spoken", "Won")) if seat.won else h("li.lost", seat.score)

    return h("ol.tries", map(slot, range(dailies.TRIES["plink"])), aria_label="Tries")


def card(standing: Standing, picture: str, *, begun: bool) -> Html:
    """One daily, with the way into it."""
    game, day, title = standing.game, standing.day, dailies.TITLES[standing.game]
    played = [attempt for attempt in standing.tries if attempt.complete]
    verb = "Continue" if begun else "Try again at" if standing.tries else "Play"
    actions: list[Child] = [link(f"{verb} {title}", f"#/daily/{game}/{day}", "primary")]
    if standing.over:
        actions = [button("Share", "share", "primary", data_game=game, aria_label=f"Share {title}")]
        actions += [h("a.button", "Review", href=f"#/review/{a.id}", aria_label=f"Review {title}") for a in played[-1:]]
    return h(
        "section.card.daily",
        h("img", src=picture, alt="", width=160, height=100),
        h("h2", dailies.title(game, day)),
        h("p.outcome", outcome(standing)) if standing.tries else h("p", _PITCH[game]),
        game == "plink" and bool(standing.tries) and _tries(standing),
        h("div.actions", actions),
    )


def heading(day: str, today: str) -> Html:
    date = f"{_WEEKDAYS[days.weekday(day)]} {days.in_words(day)}"
    back = day != today and link("Back to today", "#/daily", "small")
    return h("div.dateline", h("p", h("b", "Today" if day == today else "A past day"), " ", h("span", date)), back)


def streaks(diary: Diary, today: str) -> Html:
    streak = diary.streak(today)
    standings = diary.standings.values()
    tiles = {
        "Days in a row": streak.current,
        "Longest streak": streak.longest,
        "Dailies played": len(standings),
        "Plinks won": sum(standing.won for standing in standings),
    }
    return figures(tiles)


def figures(tiles: Mapping[str, Child]) -> Html:
    return h("dl.tiles", (h("div", h("dt", label), h("dd", value)) for label, value in tiles.items()))


def calendar(diary: Diary, month: str, chosen: str, today: str) -> Html:
    """A month (``YYYY-MM``) of past days, each a link, marked with how its two dailies went."""
    first = days.number_of(f"{month}-01")
    dates = [day for day in map(days.day_of, range(first, first + 31)) if day.startswith(month)]
    cells = [h("td")] * days.weekday(dates[0]) + [h("td", _date(diary, day, chosen, today)) for day in dates]
    cells += [h("td")] * (-len(cells) % 7)

    def turn(way: str, label: str, day: str) -> Html:
        off = not days.FIRST_DAY <= day <= today
        attributes = {"data_do": "month", "data_month": day[:7], "aria_label": label, "id": f"month-{way}"}
        return h("button.round", icon(way), type="button", aria_disabled=off, **attributes)

    title = days.in_words(dates[0]).partition(" ")[2]
    weeks = (h("tr", cells[at : at + 7]) for at in range(0, len(cells), 7))
    names = h("tr", (h("th", h("abbr", day[:2], title=day), scope="col") for day in _WEEKDAYS))
    return join(
        h(
            "div.month",
            turn("back", "Earlier month", days.day_of(first - 1)),
            h("h2", title, id="month-title"),
            turn("next", "Later month", days.day_of(first + len(dates))),
        ),
        h("table.calendar", h("thead", names), h("tbody", weeks), aria_labelledby="month-title"),
        h(
            "p.note.legend",
            h("span", h("i.dot.plink.done"), "Plink won"),
            h("span", h("i.dot.plink.tried"), "Plink tried"),
            h("span", h("i.dot.twelve.done"), "Twelve played"),
        ),
    )


def _date(diary: Diary, day: str, chosen: str, today: str) -> Html:
    number = int(day[-2:])
    if day > today:
        return h("span.later", number)
    dots, said = [], [days.in_words(day)]
    for game in DAILY_GAMES:
        standing = diary.standing(game, day)
        if standing.tries:
            done = standing.won or (game == "twelve" and standing.tries[0].complete)
            dots.append(h(f"i.dot.{game}.{'done' if done else 'tried'}"))
            said.append(f"{dailies.TITLES[game]} {'won' if standing.won else 'played' if done else 'tried'}")
    return h(
        "a.today" if day == today else "a",
        number,
        h("span", dots),
        href=f"#/daily/{day}",
        aria_label=", ".join(said),
        aria_current="date" if day == chosen else None,
    )
