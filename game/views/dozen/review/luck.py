"""A game of dice as a whole: the chart, and the outcome split into luck and skill."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.messages import _, localised, pgettext, sentences
from game.core.review import Split
from game.core.seats import Seat
from game.dozen import figures
from game.dozen.review import ReviewedGame, Step
from game.views.kit.review import accuracy_text
from game.views.markup import charts, widgets
from game.views.markup.charts import Mark, Series
from game.views.markup.html import Html, h, join

NEGLIGIBLE = 1e-9  # A smaller amount is only a floating-point rounding error.
_MOST_MARKS = 30
_MOST_DECIMALS = 5


class Ledger(NamedTuple):
    """A `Split` as it is printed."""

    start: str
    luck: str
    cost: str
    gifts: str
    waived: str
    result: str


def report(review: ReviewedGame, seats: Sequence[Seat], seat: int) -> Html:
    split = review.split(seat)
    conclusion = _conclusion(split) if split.start else _no_turn(seats[seat])
    return join(
        h("section.card", h("h2", _("How it went")), _chart(review, seats, seat)),
        h("section.card", h("h2", _("Luck and skill")), h("p", conclusion), _ledger(review.mode, split)),
        len(seats) > 1 and h("section.card.whole", h("h2", _("Everyone")), _everyone(review, seats)),
    )


def _chart(review: ReviewedGame, seats: Sequence[Seat], seat: int) -> Html:
    steps = review.steps
    by_points = review.mode == "shootout"
    others = [other for other in range(len(seats)) if other != seat and by_points]
    series = [
        Series(seats[one].shown, review.standings(one), one != seat and len(others) > 2) for one in (seat, *others)
    ]
    mistakes = [at for at, step in enumerate(steps) if step.seat == seat and step.cost]
    marked = sorted(mistakes, key=lambda at: -steps[at].cost)[:_MOST_MARKS]
    chart = charts.line_chart(
        _("Expected score") if by_points else _("Chance of winning"),
        pgettext("heads a column of rolls", "After"),
        [pgettext("before the first roll", "Start"), *map(_label, steps)],
        series,
        figure=charts.plain if by_points else lambda chance: figures.percent(min(max(round(chance, 9), 0), 1)),
        tick=charts.plain if by_points else lambda chance: localised(f"{round(100 * chance, 3):zg}%"),
        include={"shootout": (), "duel": (0, 1), "plink": (0,)}[review.mode],
        marks=[Mark(at + 1, steps[at].grade or "") for at in marked],
        cursor=True,
    )
    if by_points:
        basis = _("The score to expect from all the turns that were played, with perfect play from there on.")
    else:
        basis = _("The chance after each roll, with perfect play from there on.")
    dots = _("Dots mark the costliest mistakes.") if len(marked) < len(mistakes) else _("Dots mark the mistakes.")
    return join(chart, h("p.note", sentences(basis, dots if marked else None)))


def _label(step: Step) -> str:
    if step.kind == "rolloff":
        return _("Roll-off")
    number = step.after.rolls
    return _("Dice for roll {number}", number=number) if step.kind == "dice" else _("Roll {number}", number=number)


def _printed(mode: str, split: Split) -> Ledger:
    """Uses enough decimals that no mistake shows as zero. Luck absorbs the rounding, so that the figures add up."""
    scale, unit = (1, "") if mode == "shootout" else (100, "%")
    decimals = 2 if mode == "plink" else 1
    while decimals < _MOST_DECIMALS and any(
        cost and not round(scale * cost, decimals) for cost in (split.cost, split.gifts)
    ):
        decimals += 1
    shown = Split(*(round(scale * value, decimals) for value in split))
    luck = round(shown.result - shown.start + shown.cost - shown.gifts + shown.waived, decimals)

    def signed(change: float) -> str:
        return localised(f"{change:+.{decimals}f}{unit}" if change else f"0{unit}")

    return Ledger(
        start=localised(f"{shown.start:.{decimals}f}{unit}"),
        luck=signed(luck),
        cost=signed(-shown.cost),
        gifts=signed(shown.gifts),
        waived=signed(-shown.waived),
        result=localised(f"{shown.result:g}{unit}"),
    )


def _ledger(mode: str, split: Split) -> Html:
    printed = _printed(mode, split)
    largest = max(abs(split.luck), split.cost, split.gifts, split.waived) or 1

    def row(label: str, figure: str, change: float | None = None) -> Html:
        bar = None if change is None else _change_bar(change / largest)
        return widgets.table_row(label, h("span", bar, h("b", figure)))

    rows = (
        row(_("Expected at the start") if mode == "shootout" else _("Chance at the start"), printed.start),
        row(_("What the rolls gave"), printed.luck, split.luck),
        row(_("What choices cost"), printed.cost, -split.cost),
        mode == "duel" and row(_("Opponent’s mistakes"), printed.gifts, split.gifts),
        split.waived > 0 and row(_("Not needed, once the game was won"), printed.waived, -split.waived),
    )
    ending = _("Score") if mode == "shootout" else _("Result: won") if split.result else _("Result: lost")
    return h("table.ledger", h("tbody", rows), h("tfoot", row(ending, printed.result)), aria_label=_("Luck and skill"))


def _change_bar(share: float) -> Html:
    """A bar that runs right from the centre for a gain, and left for a loss."""
    left = f"{50 + 50 * min(share, 0):.1f}%"
    width = f"{50 * abs(share):.1f}%"
    bar = h("rect.gain" if share > 0 else "rect.loss", x=left, y="15%", width=width, height="70%", rx=2)
    return h("svg", bar, h("line", x1="50%", x2="50%", y1=0, y2="100%"), aria_hidden=True)


def _no_turn(seat: Seat) -> str:
    if seat.is_you:
        return _("The game was over before your first turn.")
    return _("The game was over before this player’s first turn.")


def _conclusion(split: Split) -> str:
    lucky = split.luck > 0
    if not split.cost:
        if lucky:
            return _("No choice cost anything, and the dice were kind.")
        return _("No choice cost anything, and the dice were unkind.")
    if abs(split.luck) > abs(split.gifts - split.cost):
        if lucky:
            return _("The dice were kind, and they counted for more than the choices.")
        return _("The dice were unkind, and they counted for more than the choices.")
    if lucky:
        return _("The dice were kind, but the choices counted for more.")
    return _("The dice were unkind, but the choices counted for more.")


def _everyone(review: ReviewedGame, seats: Sequence[Seat]) -> Html:
    def row(number: int, seat: Seat) -> tuple[str, ...]:
        split = review.split(number)
        printed = _printed(review.mode, split)
        ending = printed.result if review.mode == "shootout" else _("Won") if split.result else _("Lost")
        return widgets.player(seat), accuracy_text(review.accuracy(number)), printed.luck, printed.cost, ending

    head = (_("Player"), _("Accuracy"), _("Luck"), _("Choices"), _("Result"))
    rows = (row(number, seat) for number, seat in enumerate(seats))
    return widgets.html_table(_("Every player’s luck and skill"), head, rows)
