"""A picture of what a play makes: each product as an array of dots, and the sum as hops along a number line.

It is SVG, laid out for the size that it is shown at. Its colours are in sum_picture.css.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.core.messages import _, number, sentences
from game.twelve import plays
from game.twelve.plays import Play, Term
from game.views.markup.html import Html, h
from game.views.markup.widgets import signed
from game.views.scenes.scene import Box, Sketch, reused
from game.views.twelve.hand import row_height

WIDTH = 330  # Of a picture on a phone. A larger or a smaller one is scaled.
_NARROWEST = 200  # Enlarged text shortens the line as far as this, so that the picture is scaled up.
_LEAST_PRODUCT = 130  # The width that a product's dots and figures need.
_LINE_HEIGHT = 108  # The number line with its hops and its numbers.
_DOTS_HEIGHT = 58
_BELOW_LINE = 46  # Two rows of numbers: the twelves, and where the hops land.
_LEAST_SCALE = 0.75  # Any smaller, and its numbers are hard to read.
_MARGIN = 22
_SHORTENED = 52  # The length of the dotted part of the line, which stands for the numbers that are left out.
_RISE_FORWARD = 20
_RISE_BACK = 42
_DIGIT = 8.5  # The width of a digit or a sign.


def height_of(play: Play) -> int:
    """The height of a play's picture when it is `WIDTH` wide."""
    return _LINE_HEIGHT + (_DOTS_HEIGHT if _products(play) else 0)


def _least_width(play: Play, text: float) -> float:
    """The shorter the line, the larger its numerals are in the same box."""
    return min(WIDTH, max(WIDTH / text, _NARROWEST, _LEAST_PRODUCT * len(_products(play))))


def enlarged_height(play: Play, text: float) -> float:
    """The height that the picture needs on a phone, for its numerals to grow with the text."""
    return height_of(play) * WIDTH / _least_width(play, text)


def sum_picture(play: Play, width: float = WIDTH) -> Html:
    """The picture, named by `in_words`. A greater `width` gives a longer line, and the same height."""
    height = height_of(play)
    products = _products(play)
    places = Box(8, 7, width - 16, _DOTS_HEIGHT - 2).grid(len(products), 1) if products else []
    arrays = (_array(term, place) for term, place in zip(products, places, strict=True))
    line = _number_line(_stops(play), width, height - _BELOW_LINE)
    return h(
        "svg.sum-picture", arrays, line, viewBox=f"0 0 {width:.0f} {height}", role="img", aria_label=in_words(play)
    )


@reused
def draw_picture(sketch: Sketch, box: Box, key: str, play: Play, *, press: str = "", over_totals: bool = False) -> None:
    """The picture on the felt. Over the cards or the totals it has a `press`: it is a button, which puts it away."""
    picture = sum_picture(play, max(_least_width(play, sketch.viewport.text), height_of(play) * box.w / box.h))
    if press:
        label = sentences(in_words(play), _("Back to the totals") if over_totals else _("Back to the cards"))
        css = "pictured over-totals" if over_totals else "pictured"
        sketch.button(press, box, css, picture, h("span.away", "×"), label=label, key=key)
    else:
        sketch.text(key, box, "pictured", picture)


def least_height(play: Play, text: float) -> float:
    """Any lower, and the picture's numerals are hard to read at this text size."""
    return _LEAST_SCALE * (enlarged_height(play, text) if text >= 1.5 else height_of(play))


def share_with_cards(area: Box, play: Play, text: float = 1) -> tuple[Box, Box | None]:
    """Divides a hand's area between the picture and the cards, which keep the size of a full row on a phone.

    Where that would leave too small a picture for the `text` size, the cards get None.
    """
    height = height_of(play)
    width = _least_width(play, text)
    if area.w >= max(470, 2.3 * area.h) and area.h >= 100:
        picture, cards = area.columns(area.w * 0.56, None, gap=8)
        return picture.middle(picture.w, min(picture.h, 1.1 * height * picture.w / width)), cards
    room = area.h - row_height(min(area.w, 360)) - 7
    if room < least_height(play, text):
        return area, None
    picture, cards = area.rows(min(height * area.w / width, room, area.h * 0.65), None, gap=7)
    return picture, cards


def in_words(play: Play) -> str:
    """What the picture shows."""
    said = [
        _("{rows} rows of {columns} dots make {total}.", rows=rows, columns=columns, total=rows * columns)
        if rows > 1
        else _("One row of dots makes {total}.", total=columns)
        for rows, columns in map(_rows_and_columns, _products(play))
    ]
    said.append(_("Start at 0."))
    for start, end in pairwise(_stops(play)):
        if end > start:
            said.append(_("Hop on {step} to {end}.", step=end - start, end=number(end)))
        else:
            said.append(_("Hop back {step} to {end}.", step=start - end, end=number(end)))
    return sentences(*said, _place_among_twelves(plays.total(play)))


def _place_among_twelves(total: int) -> str:
    if total < 12:
        return _("That is less than 12.")
    below = total - total % 12
    return _("That is between {below} and {above}.", below=below, above=below + 12) if total > below else ""


def _products(play: Play) -> list[Term]:
    return [term for term in _in_hopping_order(play) if len(term) == 2]


def _in_hopping_order(play: Play) -> Sequence[Term]:
    """The terms as they were picked. If those would hop below 0, the ones that take away come last."""
    if min(accumulate(map(plays.term_value, play), initial=0)) >= 0:
        return play
    return sorted(play, key=lambda term: plays.term_value(term) < 0)


def _stops(play: Play) -> list[int]:
    """0, and the total after each term."""
    return list(accumulate(map(plays.term_value, _in_hopping_order(play)), initial=0))


def _svg(selector: str, *content: str | int, **attributes: float) -> Html:
    return h(selector, *content, **{name: round(value, 1) for name, value in attributes.items()})


# Products


def _rows_and_columns(term: Term) -> tuple[int, int]:
    rows, columns = sorted(pick.value for pick in term)
    return rows, columns


def _array(term: Term, place: Box) -> Html:
    """The dots, and beside them the product in figures."""
    rows, columns = _rows_and_columns(term)
    fact = f"{term[0].value} × {term[1].value}"
    result = f"= {rows * columns}"
    roomy = place.w > 200
    text_width = (0.95 if roomy else 0.8) * _DIGIT * len(f"{fact} {result}" if roomy else fact)
    pitch = min(14, place.h / rows, (place.w - text_width - 8) / columns)
    whole = place.middle(pitch * columns + 6 + text_width, pitch * rows)
    # Each dot is a line of no length with round ends, so that one element draws them all.
    dots = "".join(
        f"M{whole.x + pitch * (column + 0.5):.1f} {whole.y + pitch * (row + 0.5):.1f}h0"
        for row in range(rows)
        for column in range(columns)
    )
    x = whole.x + pitch * columns + 6
    _x, y = place.centre
    figures = (
        [_svg("text.fact.large", f"{fact} {result}", x=x, y=y + 6)]
        if roomy
        else [_svg("text.fact", fact, x=x, y=y - 3), _svg("text.fact", result, x=x, y=y + 13)]
    )
    return h("g.red" if term[0].card.red else "g", h("path.dots", d=dots, stroke_width=round(pitch * 0.76, 1)), figures)


# The number line


class _Axis(NamedTuple):
    """The numbers from `low` to `high` lie from `left` to `right`. If `low` is above 0, 0 is drawn just before it."""

    low: int
    high: int
    left: float
    right: float

    @classmethod
    def showing(cls, stops: Sequence[int], width: float) -> "_Axis":
        """It reaches the twelve above the total. A long first hop is shortened, so that later ones can be seen."""
        high = max(12, *stops, -(-stops[-1] // 12) * 12)
        low = (min(stops[1:]) - 1) // 12 * 12
        if low >= 24:
            return cls(low, high, _MARGIN + _SHORTENED, width - _MARGIN)
        return cls(min(stops), high, _MARGIN, width - _MARGIN)

    @property
    def unit(self) -> float:
        return (self.right - self.left) / (self.high - self.low)

    def x_of(self, value: int) -> float:
        return _MARGIN if value < self.low else self.left + (value - self.low) * self.unit


def _number_line(stops: Sequence[int], width: float, y: float) -> Iterator[Html]:
    axis = _Axis.showing(stops, width)
    if axis.low > 0:
        yield h("path.axis.left-out", d=f"M{_MARGIN} {y}H{axis.left}")
    yield h("path.axis", d=f"M{axis.left - 8} {y}H{axis.right + 8:.1f}")
    ones = range(axis.low, axis.high + 1) if axis.unit >= 4 else ()
    yield h("path.ticks", d="".join(f"M{axis.x_of(value):.1f} {y - 3}v6" for value in (0, *ones)))
    yield _svg("text.stop", 0, x=axis.x_of(0), y=y + 19)
    yield from _twelves(axis, y)
    yield from _hops(stops, axis, y)
    yield from _landings(stops, axis, y)


def _twelves(axis: _Axis, y: float) -> Iterator[Html]:
    """Every twelve has a mark. Where they are crowded, only some have their number."""
    every = int(28 // (12 * axis.unit)) + 1
    for value in range(max(12, axis.low), axis.high + 1, 12):
        x = axis.x_of(value)
        yield _svg("circle.twelve", cx=x, cy=y, r=4.5)
        if (axis.high - value) // 12 % every == 0:
            yield _tag("twelve", value, x, y + 7, 16)


def _tag(kind: str, value: int, x: float, top: float, height: float) -> Html:
    """A number on a coloured label."""
    text = signed(value)
    width = height * (0.45 * len(text) + 0.45)
    label = _svg("rect", x=x - width / 2, y=top, width=width, height=height, rx=height / 2.6)
    return h(f"g.{kind}", label, _svg("text", text, x=x, y=top + height * 0.79))


def _hops(stops: Sequence[int], axis: _Axis, y: float) -> Iterator[Html]:
    """An arrow for each term. Those that go back rise higher, to pass over the others."""
    hops = list(pairwise(stops))
    labels = {(start, end): f"+{end - start}" if end > start else signed(end - start) for start, end in hops}
    middles = {hop: sum(map(axis.x_of, hop)) / 2 for hop in hops}
    for forward in (True, False):
        row = sorted(hop for hop in hops if (hop[1] > hop[0]) == forward)
        spread = _spread([middles[hop] for hop in row], [_DIGIT * len(labels[hop]) for hop in row], axis.right + 18)
        middles.update(zip(row, spread, strict=True))
    figures = []
    for k, (start, end) in enumerate(hops):
        x0 = axis.x_of(start)
        x1 = axis.x_of(end)
        rise = _RISE_FORWARD if end > start else _RISE_BACK
        top = y - 5 - (rise - 5) * 4 / 3  # A curve reaches three quarters of the way to its control points.
        arc = h("path", d=f"M{x0:.1f} {y - 2}C{x0:.1f} {top:.1f} {x1:.1f} {top:.1f} {x1:.1f} {y - 7}", pathLength=1)
        head = h("polygon", points=f"{x1 - 4:.1f},{y - 10} {x1 + 4:.1f},{y - 10} {x1:.1f},{y - 2}")
        label = _svg("text", labels[start, end], x=middles[start, end], y=y - rise - 5)
        group = f"g.hop.n{k}" if end > start else f"g.hop.n{k}.red"
        yield h(group, arc, head)
        figures.append(h(group, label))
    yield from figures  # Last, so that no arrow crosses one.


def _spread(middles: Sequence[float], widths: Sequence[float], right: float) -> list[float]:
    """Moves a row of labels apart until none overlaps the next, or passes `right`."""
    placed = list(middles)
    for k in range(1, len(placed)):
        placed[k] = max(placed[k], placed[k - 1] + (widths[k - 1] + widths[k]) / 2 + 2)
    for k in reversed(range(len(placed))):
        placed[k] = min(placed[k], right - widths[k] / 2)
        right = placed[k] - widths[k] / 2 - 2
    return placed


def _landings(stops: Sequence[int], axis: _Axis, y: float) -> Iterator[Html]:
    """The total, and each number on the way that there is room for."""
    end = axis.x_of(stops[-1])
    taken = [(end, 38), (axis.x_of(0), 19)]
    for value in stops[1:-1]:
        x = axis.x_of(value)
        drop = 19 if min(value % 12, -value % 12) * axis.unit > 24 else 38  # The lower row, if a twelve is near.
        if value % 12 and value != stops[-1] and all(abs(x - other) > 30 for other, row in taken if row == drop):
            taken.append((x, drop))
            yield _svg("text.stop", signed(value), x=x, y=y + drop)
    pointer = h("path", d=f"M{end - 4:.1f} {y + 26}l4 -5l4 5z")
    yield h("g.landing", _svg("circle", cx=end, cy=y, r=4.5), pointer, _tag("total", stops[-1], end, y + 25, 19))
