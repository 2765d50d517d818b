"""A game of dice as a whole: the chart, and the outcome split into luck and skill."""

from collections.abc import Sequence

from game.dozen import hints
from game.dozen.review import Review
from game.table.review import Split
from game.table.seats import Seat
from game.views.common import charts, widgets
from game.views.common.charts import Mark, Series
from game.views.common.html import Html, h, join
from game.views.common.walk import accuracy_text

_MOST_MARKS = 30


def amount(mode: str, value: float) -> str:
    """A gain or a loss, with its unit. A small one gets more digits, so that it doesn't read as nothing."""
    shown = value if mode == "shootout" else 100 * value
    places = next((places for places in range(1, 4) if shown >= 10 ** (1 - places)), 4)
    return f"{shown:.{places}f} expected points" if mode == "shootout" else f"{shown:.{places}f}% of win chance"


def report(found: Review, seats: Sequence[Seat], seat: int) -> Html:
    split = found.split(seat)
    ledger = h("section.card", h("h2", "Luck and skill"), h("p", _moral(split)), _ledger(found.mode, split))
    everyone = h("section.card.whole", h("h2", "Everyone"), _everyone(found, seats)) if len(seats) > 1 else None
    return join(h("section.card", h("h2", "How it went"), _chart(found, seats, seat)), ledger, everyone)


def _chart(found: Review, seats: Sequence[Seat], seat: int) -> Html:
    steps, by_points = found.steps, found.mode == "shootout"
    labels = ["Start", *("Roll-off" if step.kind == "rolloff" else f"Roll {step.after.rolls}" for step in steps)]
    labels = [
        f"Dice for {label.lower()}" if at and steps[at - 1].kind == "dice" else label for at, label in enumerate(labels)
    ]
    others = [other for other in range(len(seats)) if other != seat and by_points]
    series = [Series(seats[one].name, found.standings(one), one != seat and len(others) > 2) for one in (seat, *others)]
    faults = [at for at, step in enumerate(steps) if step.seat == seat and step.grade not in (None, "best")]
    marked = sorted(faults, key=lambda at: -steps[at].cost)[:_MOST_MARKS]
    chart = charts.line_chart(
        "Expected score" if by_points else "Chance of winning",
        "After",
        labels,
        series,
        figure=charts.plain if by_points else lambda chance: hints.percent(min(max(round(chance, 9), 0), 1)),
        tick=charts.plain if by_points else lambda chance: f"{round(100 * chance, 3) + 0:g}%",
        include=() if by_points else (0, 1) if found.mode == "duel" else (0,),
        marks=[Mark(at + 1, steps[at].grade or "") for at in marked],
        cursor=True,
    )
    basis = "The score to expect from all the turns that were played" if by_points else "The chance after each roll"
    dots = f" Dots mark the {'costliest ' * (len(marked) < len(faults))}mistakes." if marked else ""
    return join(chart, h("p.note", f"{basis}, with perfect play from there on.{dots}"))


def _figures(mode: str, split: Split) -> list[str]:
    """Start, luck, own choices, the opponent's and the result. Luck takes up the rounding, so that they add up."""
    places, scale, unit = (1, 1, "") if mode == "shootout" else (2 if mode == "plink" else 1, 100, "%")
    start, _, cost, gifts, result = (round(scale * value, places) for value in split)
    changes = (round(result - start + cost - gifts, places), -cost, gifts)
    signed = (f"{change:+.{places}f}{unit}".replace("-", "−") if change else f"0{unit}" for change in changes)
    return [f"{start:.{places}f}{unit}", *signed, f"{result:g}{unit}"]


def _ledger(mode: str, split: Split) -> Html:
    start, luck, cost, gifts, result = _figures(mode, split)
    largest = max(abs(split.luck), split.cost, split.gifts) or 1

    def row(label: str, figure: str, change: float | None = None) -> Html:
        bar = None if change is None else _swing(change / largest)
        return h("tr", h("th", label, scope="row"), h("td", h("span", bar, h("b", figure))))

    rows = (
        row("Expected at the start" if mode == "shootout" else "Chance at the start", start),
        row("What the rolls gave", luck, split.luck),
        row("What choices cost", cost, -split.cost),
        mode == "duel" and row("Opponent’s mistakes", gifts, split.gifts),
    )
    ending = row("Score" if mode == "shootout" else "Result: won" if split.result else "Result: lost", result)
    return h("table.ledger", h("tbody", rows), h("tfoot", ending), aria_label="Luck and skill")


def _swing(share: float) -> Html:
    """A bar to the right of the middle for a gain, and to the left for a loss."""
    left, width = f"{50 + 50 * min(share, 0):.1f}%", f"{50 * abs(share):.1f}%"
    bar = h("rect.gain" if share > 0 else "rect.loss", x=left, y="15%", width=width, height="70%", rx=2)
    return h("svg", bar, h("line", x1="50%", x2="50%", y1=0, y2="100%"), aria_hidden=True)


def _moral(split: Split) -> str:
    dice = "kind" if split.luck > 0 else "unkind"
    if split.cost < 1e-9:
        return f"No choice cost anything, and the dice were {dice}."
    if abs(split.luck) > abs(split.gifts - split.cost):
        return f"The dice were {dice}, and they counted for more than the choices."
    return f"The dice were {dice}, but the choices counted for more."


def _everyone(found: Review, seats: Sequence[Seat]) -> Html:
    def row(number: int, seat: Seat) -> tuple[str, ...]:
        split = found.split(number)
        _, luck, cost, _, result = _figures(found.mode, split)
        ending = result if found.mode == "shootout" else "Won" if split.result else "Lost"
        return widgets.player(seat), accuracy_text(found.accuracy(number)), luck, cost, ending

    head = ("Player", "Accuracy", "Luck", "Choices", "Result")
    return widgets.table("Every player’s luck and skill", head, (row(*one) for one in enumerate(seats)))
