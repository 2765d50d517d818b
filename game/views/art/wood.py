"""The oak board: its slab, its holes, its markings, and the rings that point holes out."""

from itertools import pairwise
from math import copysign, sin, tau

from game.views.art.brush import (
    blend,
    circle,
    disc,
    fill,
    linear,
    radial,
    rounded,
    scatter,
    shadow,
    stroke,
    trace,
    unit_square,
)
from game.views.art.canvas import Canvas
from game.views.art.colours import CREAM, WHITE, faded
from game.views.art.dice import PIPS

# By whether the theme is dark: the lightest colour and the darkest.
OAK = {False: ("#ebbd76", "#d59c52"), True: ("#d6a45f", "#c58e48")}
GRAIN = "#8a4a16"
BURNT = "#1f0d02"
PLAIN = "#fff6e3"  # The slab, for a player who has asked for no ornament.
_GROWTH_RINGS = 26


def board(ctx: Canvas, w: float, h: float, dark: bool) -> None:
    """A slab of honey oak. Its bevel and inlay keep within 4% of the short side, plus 4 pixels, of the edge."""
    short = min(w, h)
    margin = short * 0.04 + 4
    radius = min(short * 0.075 + 4, 36)
    thickness = margin * 0.26
    face = (0, 0, w, h - thickness)
    shadow(ctx, (0, 0, w, h), radius, min(short * 0.05 + 3, 20), 6)
    rounded(ctx, (0, 0, w, h), radius)
    fill(ctx, "#66390f" if dark else "#80491a")
    ctx.save()
    rounded(ctx, face, radius)
    lit, shaded = OAK[dark]
    fill(ctx, linear(ctx, 0, 0, w * 0.4, h, (0, lit), (1, shaded)))
    ctx.clip()
    if h > w:
        ctx.translate(w, 0)
        ctx.rotate(tau / 4)
    _grain(ctx, max(w, h), short)
    _pores(ctx, max(w, h), short)
    ctx.restore()
    bevel = margin * 0.2
    rounded(ctx, face, radius, bevel / 2)
    stroke(ctx, linear(ctx, 0, 0, h * 0.1, h, (0, "#fff0c8b0"), (0.25, "#ffe2a840"), (1, "#6b380e60")), bevel)
    rounded(ctx, (0, 0.9, w, h - thickness), radius, margin * 0.56)
    stroke(ctx, "#fff0c870", max(margin * 0.1, 1))
    rounded(ctx, face, radius, margin * 0.56)
    stroke(ctx, "#5c2e0cc0", max(margin * 0.1, 1))


def plain_board(ctx: Canvas, w: float, h: float) -> None:
    """A pale slab with no grain."""
    rounded(ctx, (0, 0, w, h), min(min(w, h) * 0.075 + 4, 36), 1)
    fill(ctx, PLAIN)
    stroke(ctx, BURNT, 2)


def _grain(ctx: Canvas, length: float, breadth: float) -> None:
    """The wood's grain: arches along the centre of the plank, which straighten towards its edges."""
    chance = scatter(7)
    for year in range(_GROWTH_RINGS):
        _growth_ring(ctx, length, breadth, ((year + 0.75 * chance()) / _GROWTH_RINGS) ** 1.5 * 1.9 + 0.03)
        stroke(ctx, faded(GRAIN, 0.03 + 0.05 * chance()), breadth * (0.006 + 0.014 * chance()))
        stroke(ctx, faded(GRAIN, 0.09 + 0.11 * chance()), 0.6 + breadth * 0.0022 * chance())
    streaks = ((n / 96, faded(GRAIN, 0.1 * chance() ** 2)) for n in range(97))
    ctx.fillStyle = blend(ctx.createLinearGradient(0, 0, breadth * 0.008, breadth), streaks)
    ctx.fillRect(0, 0, length, breadth)


def _growth_ring(ctx: Canvas, length: float, breadth: float, age: float) -> None:
    """Make one ring the current path: out along one side of the plank's centre and back along the other."""
    tip = age * 3.4
    end = min(tip, 1.25)
    points = []
    for step in range(-7, 8):
        along = end - (end + 0.15) * (abs(step) / 7) ** (1.7 if end == tip else 1)
        across = copysign(0.27 * max(tip - along, 0) ** 0.6, step) if step else 0
        sway = 0.035 * sin(along * 5.5 + across * 3) + 0.011 * sin(along * 15 + across * 9 + age * 5)
        points.append((along * length, (0.46 + across + sway) * breadth))
    ctx.beginPath()
    ctx.moveTo(*points[0])
    for (x, y), (next_x, next_y) in pairwise(points[1:]):
        ctx.quadraticCurveTo(x, y, (x + next_x) / 2, (y + next_y) / 2)
    ctx.lineTo(*points[-1])


def _pores(ctx: Canvas, length: float, breadth: float) -> None:
    """The short dark ticks and pale flecks that make oak look like oak."""
    chance = scatter(3)
    for colour, count in ((faded(GRAIN, 0.17), 170), ("#fff0c830", 50)):
        ctx.fillStyle = colour
        for _ in range(count):
            ctx.fillRect(chance() * length, chance() * breadth, 2 + length * 0.03 * chance() ** 2, 0.7)


def hole(ctx: Canvas, w: float, h: float) -> None:
    """A drilled hollow with a chamfered lip, shaded under the near wall and lit on the far one."""
    unit_square(ctx, w, h)
    disc(ctx, 0, 0, 1, linear(ctx, -0.3, -1, 0.3, 1, (0, "#7a4516"), (0.5, "#b97d38"), (1, "#ffe6b0")))
    bowl = ctx.createRadialGradient(0.2, 0.5, 0, 0.1, 0.26, 1.15)
    disc(ctx, 0, 0, 0.88, blend(bowl, ((0, "#a06428"), (0.45, "#744016"), (0.75, "#3d1d08"), (1, "#1e0d03"))))
    fill(ctx, radial(ctx, 0, 0, 0.88, (0.72, "#1e0d0300"), (1, "#1e0d0380")))
    ctx.restore()


def plain_hole(ctx: Canvas, w: float, h: float) -> None:
    """An empty circle, so that a filled hole differs from it by more than colour."""
    unit_square(ctx, w, h)
    disc(ctx, 0, 0, 0.88, WHITE)
    stroke(ctx, BURNT, 0.13)
    ctx.restore()


def mark(ctx: Canvas, w: float, h: float, number: int) -> None:
    """The dice that show a hole's number: one up to 6, and then two as nearly equal as can be."""
    faces = (number,) if number <= 6 else ((number + 1) // 2, number // 2)
    side = min(h, w / 2.1)
    for place, face in enumerate(faces):
        ctx.save()
        ctx.translate(w / 2 + (place - (len(faces) - 1) / 2) * side * 1.08, h / 2)
        ctx.scale(side / 2, side / 2)
        rounded(ctx, (-0.93, -0.86, 1.86, 1.86), 0.36)
        stroke(ctx, "#fff0c880", 0.1)
        rounded(ctx, (-0.93, -0.93, 1.86, 1.86), 0.36)
        fill(ctx, "#ffeec450")
        stroke(ctx, "#4a2409", 0.11)
        trace(ctx, "".join(f"O{across * 0.45} {down * 0.45} .175" for across, down in PIPS[face]))
        fill(ctx, BURNT)
        ctx.restore()


def numeral(ctx: Canvas, w: float, h: float, number: int) -> None:
    """A hole's number, branded into the wood, as tall as the box allows."""
    size = min(h * 1.05, w * 0.8)
    baseline = h / 2 + size * 0.38
    ctx.save()
    ctx.font = f'{size:.1f}px "Alfa Slab One", serif'
    ctx.textAlign = "center"
    ctx.textBaseline = "alphabetic"
    for colour, drop in (("#fff0c8a0", max(size * 0.04, 0.8)), (BURNT, 0)):
        ctx.fillStyle = colour
        ctx.fillText(str(number), w / 2, baseline + drop, w)
    ctx.restore()


def ring(ctx: Canvas, w: float, h: float, kind: str) -> None:
    """A ring round a hole: thin if "open", bold if "picked", struck through if "refused"."""
    colour, edge, width = {
        "open": (CREAM, "#4a240990", 0.06),
        "picked": ("#0b6b45", CREAM, 0.17),
        "refused": ("#c0152b", CREAM, 0.15),
    }[kind]
    unit_square(ctx, w, h)
    ctx.lineJoin = "round"
    radius = 0.96 - width / 2
    if kind == "picked":
        circle(ctx, 0, 0, 1.06)
        stroke(ctx, radial(ctx, 0, 0, 1.22, (0.76, "#fff6c8d0"), (1, "#fff6c800")), 0.32)
    circle(ctx, 0, 0, radius)
    if kind == "refused":
        ctx.moveTo(-radius * 0.707, -radius * 0.707)
        ctx.lineTo(radius * 0.707, radius * 0.707)
    stroke(ctx, edge, width + (0.06 if kind == "open" else 0.1))
    stroke(ctx, colour, width)
    ctx.restore()
