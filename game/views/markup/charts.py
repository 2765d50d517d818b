"""Line and bar charts as SVG, each with the same figures in an HTML table. Their looks are in coach.css.

Coordinates are percentages, so a chart stretches to any width while its text stays the size of the page's.
"""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from game.core.messages import _, localised, ngettext
from game.views.markup.html import Html, h, join
from game.views.markup.widgets import html_table, name

Figure = Callable[[float], str]

CURSOR_ID = "chart-cursor"
MOST_POINTS = 1000
MOST_ROWS = 60
_MOST_DOTS = 30


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    faint: bool = False  # Drawn thin and grey, behind the others, and left out of the key.


class Mark(NamedTuple):
    """A point to pick out on a line chart's first series. `kind` becomes a class, such as "blunder"."""

    at: int
    kind: str


class Scale(NamedTuple):
    """An axis that ends on round numbers."""

    low: float
    high: float
    step: float

    @property
    def ticks(self) -> list[float]:
        return [self.low + self.step * k for k in range(round((self.high - self.low) / self.step) + 1)]

    def y_of(self, value: float) -> float:
        """How far down the chart a value lies, in per cent."""
        return round(100 * (self.high - value) / (self.high - self.low), 2)


def plain(value: float) -> str:
    """A number to one decimal place at most."""
    return localised(f"{value:z,.1f}".removesuffix(".0"))


def scale_for(values: Iterable[float]) -> Scale:
    """The tightest round scale, of five steps or so, that holds the values. Whole numbers get whole steps."""
    held = list(values) or [0]
    low, high = min(held), max(held)
    rough = (high - low or abs(high) or 4) / 5
    unit = 10.0 ** floor(log10(rough))
    step = next(unit * k for k in (1, 2, 5, 10) if unit * k >= rough * 0.999)
    if all(value == round(value) for value in held):
        step = max(step, 1)
    bottom = floor(low / step + 1e-6)
    return Scale(bottom * step, max(ceil(high / step - 1e-6), bottom + 1) * step, step)


def _across(at: int, count: int) -> str:
    """Where point `at` of `count` lies along a line chart."""
    return f"{100 * at / (count - 1) if count > 1 else 50:.2f}%"


def cursor_at(at: int, count: int) -> Html:
    """An upright line through point `at` of `count`."""
    x = _across(at, count)
    return h("svg", h("line.cursor", x1=x, x2=x, y1=0, y2="100%"))


def line_chart(
    title: str,
    heading: str,
    labels: Sequence[str],
    series: Sequence[Series],
    *,
    figure: Figure = plain,
    tick: Figure | None = None,
    include: Iterable[float] = (),
    marks: Iterable[Mark] = (),
    cursor: bool = False,
) -> Html:
    """Each series has a value for each label; `heading` says what the labels are. The scale also holds `include`.

    With `cursor`, the page fills the region `CURSOR_ID` from `cursor_at`, and a click on the chart calls ``do_chart``.
    """
    scale = scale_for([*include, *(value for line in series for value in line.values)])
    count = len(labels)
    kept = _sample(count, MOST_POINTS)
    lines = []
    dots = []
    for number, line in reversed(list(enumerate(series))):
        kind = "faint" if line.faint else f"series-{number % 3}"
        points = " ".join(f"{at},{scale.y_of(line.values[at])}" for at in kept)
        if number == 0:
            lines.append(h("polygon.area", points=f"0,100 {points} {count - 1},100"))
        lines.append(h(f"polyline.{kind}", points=points))
        if count <= _MOST_DOTS and not line.faint:
            dots += [_dot(kind, at, count, scale.y_of(line.values[at]), 3) for at in kept]
    dots += [_dot(f"mark.{mark.kind}", mark.at, count, scale.y_of(series[0].values[mark.at]), 4.5) for mark in marks]
    ends = {at: "start" if at == 0 else "end" if at == count - 1 else "middle" for at in _sample(count, 3)}
    drawing = join(
        _grid(scale, tick or figure),
        h("svg", lines, viewBox=f"0 0 {max(count - 1, 1)} 100", preserveAspectRatio="none"),
        cursor and h("g", id=CURSOR_ID, data_live=CURSOR_ID),
        dots,
        (_label(labels[at], _across(at, count), anchor if count > 1 else "middle") for at, anchor in ends.items()),
    )
    return _chart(title, heading, labels, series, figure, drawing, clickable=cursor)


def bar_chart(
    title: str, heading: str, labels: Sequence[str], series: Sequence[Series], *, figure: Figure = plain
) -> Html:
    """Bars side by side over each label: the first series solid, the others hollow."""
    scale = scale_for([0, *(value for bars in series for value in bars.values)])
    slot = 100 / max(len(labels), 1)
    width = slot * 0.76 / max(len(series), 1)
    bars = [
        h(
            f"rect.series-{number % 3}",
            x=f"{slot * (at + 0.12) + width * number:.2f}%",
            y=f"{scale.y_of(max(value, 0))}%",
            width=f"{width * 0.9:.2f}%",
            height=f"{abs(scale.y_of(0) - scale.y_of(value)):.2f}%",
            rx=2,
        )
        for number, one in enumerate(series)
        for at, value in enumerate(one.values)
    ]
    under = (_label(labels[at], f"{slot * (at + 0.5):.2f}%", "middle") for at in _sample(len(labels), 12))
    return _chart(title, heading, labels, series, figure, join(_grid(scale, figure), bars, under), ".bars")


def _sample(count: int, most: int) -> Sequence[int]:
    """At most `most` indexes, evenly spread, with the first and the last among them."""
    return range(count) if count <= most else [k * (count - 1) // (most - 1) for k in range(most)]


def _dot(kind: str, at: int, count: int, down: float, radius: float) -> Html:
    return h(f"circle.{kind}", cx=_across(at, count), cy=f"{down}%", r=radius)


def _label(text: str, x: str, anchor: str) -> Html:
    return h("text", text, x=x, y="100%", dy="1.5em", text_anchor=anchor)


def _grid(scale: Scale, figure: Figure) -> Html:
    """Horizontal lines. Each is labelled, unless its label would be the same as the one below."""
    parts = []
    previous = ""
    for value in scale.ticks:
        y = f"{scale.y_of(value)}%"
        text = figure(value)
        parts.append(h("line.rule", x1=0, x2="100%", y1=y, y2=y))
        parts.append(h("text", text if text != previous else "", x=-7, y=y, dy="0.35em", text_anchor="end"))
        previous = text
    return join(parts)


def _chart(
    title: str,
    heading: str,
    labels: Sequence[str],
    series: Sequence[Series],
    figure: Figure,
    drawing: Html,
    kind: str = "",
    *,
    clickable: bool = False,
) -> Html:
    rows = _sample(len(labels), MOST_ROWS)
    bold = [(number, one) for number, one in enumerate(series) if not one.faint]
    key = (h("span", h(f"i.series-{number % 3}"), name(one.name)) for number, one in bold)
    figures = html_table(
        _("{title}, as a table", title=title),
        [heading, *(name(one.name) for one in series)],
        ([labels[at], *(figure(one.values[at]) for one in series)] for at in rows),
    )
    sampled = ngettext(
        "{shown} of the {n} point, evenly spaced.",
        "{shown} of the {n} points, evenly spaced.",
        len(labels),
        shown=len(rows),
    )
    label = _("Chart: {title}. Its table follows.", title=title)
    thinned = len(rows) < len(labels) and h("p.note", sampled)
    return h(
        f"figure.chart{kind}",
        h("figcaption", h("b", title), len(series) > 1 and h("span.key", key, aria_hidden=True)),
        h("div.plot", h("svg", drawing, role="img", aria_label=label, data_do="chart" if clickable else None)),
        h("details", h("summary", _("Show as a table")), figures, thinned),
    )
