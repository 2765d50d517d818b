"""The tin can of Plink the Can, and the fence that it stands on."""

from math import pi, tau

from game.views.art.brush import disc, fill, linear, rounded, shadow, star, stroke, trace
from game.views.art.canvas import Canvas

# The fence is drawn on a grid of this size.
WIDTH = 300
HEIGHT = 220
RAIL = 112  # The height of the top of the upper rail.

_TIN = ((0, "#7d8791"), (0.22, "#f7fafc"), (0.5, "#bcc5cd"), (1, "#59626c"))
_LABEL = ((0, "#9c1f22"), (0.22, "#f0605a"), (0.5, "#cf3030"), (1, "#741216"))
_CACTUS = "M262 176L262 128M262 158Q248 158 248 142M262 150Q275 150 275 135"


def fence(ctx: Canvas, w: float, h: float) -> None:
    """A framed picture of a rail fence in the desert."""
    ctx.save()
    ctx.scale(w / WIDTH, h / HEIGHT)
    frame = (0, 0, WIDTH, HEIGHT)
    shadow(ctx, frame, 18, 12)
    rounded(ctx, frame, 18)
    fill(ctx, linear(ctx, 0, 0, 0, 170, (0, "#5fb0dc"), (0.65, "#cfe6e2"), (1, "#ffe2a6")))
    ctx.save()
    ctx.clip()
    disc(ctx, 52, 46, 30, "#fff6d055")
    disc(ctx, 52, 46, 20, "#fff3c0")
    trace(ctx, "M0 170L0 140L22 138L34 96L70 96L84 140L170 150L196 118L222 118L236 146L300 152L300 170Z")
    fill(ctx, "#dba583")
    trace(ctx, "M0 166Q80 156 160 165Q230 172 300 162L300 220L0 220Z")
    fill(ctx, linear(ctx, 0, 160, 0, HEIGHT, (0, "#f0cb86"), (1, "#d29c52")))
    ctx.lineCap = "round"
    trace(ctx, _CACTUS)
    stroke(ctx, "#4d8a52", 9)
    for x in (36, 176):
        _plank(ctx, (x, RAIL - 12, 17, 94), "#a8703a", "#6b3f1a")
    for y in (RAIL, RAIL + 38):
        _plank(ctx, (-6, y, 216, 15), "#d9a362", "#96602c")
        trace(ctx, f"M4 {y + 6}Q60 {y + 3} 104 {y + 7}M84 {y + 11}Q130 {y + 8} 168 {y + 10}")
        stroke(ctx, "#6b3f1a55", 1)
        for nail in (44.5, 184.5):
            disc(ctx, nail, y + 7.5, 1.9, "#3a2412")
    ctx.restore()
    rounded(ctx, frame, 18, 2.5)
    stroke(ctx, "#fff6e3", 5)
    ctx.restore()


def _plank(ctx: Canvas, box: tuple[float, float, float, float], lit: str, shaded: str) -> None:
    x, y, _w, h = box
    rounded(ctx, box, 3)
    fill(ctx, linear(ctx, x, y, x, y + h, (0, lit), (1, shaded)))
    stroke(ctx, "#4a2a10", 1.2)


def can(ctx: Canvas, w: float, h: float) -> None:
    """An upright can with a red label, seen from a little above."""
    ctx.save()
    ctx.scale(w / 40, h / 56)
    _band(ctx, 4, 52)
    fill(ctx, linear(ctx, 0, 0, 40, 0, *_TIN))
    stroke(ctx, "#39414a", 1.2)
    _band(ctx, 13, 43)
    fill(ctx, linear(ctx, 0, 0, 40, 0, *_LABEL))
    for y in (8.5, 47.5):
        ctx.beginPath()
        ctx.ellipse(20, y, 19, 3.5, 0, 0, pi)
        stroke(ctx, "#39414a70", 0.9)
    disc(ctx, 20, 31.5, 10.5, "#fff3d6")
    star(ctx, 20, 32, 8.5, 3.7)
    fill(ctx, "#d9931c")
    for radius, paint in ((19, "#e9eef2"), (15, "#aab4bd")):
        ctx.beginPath()
        ctx.ellipse(20, 4, radius, radius * 0.185, 0, 0, tau)
        fill(ctx, paint)
        stroke(ctx, "#39414a", 0.9)
    ctx.restore()


def _band(ctx: Canvas, top: float, bottom: float) -> None:
    """Make the side of the can between two heights the current path."""
    upper = top + 4.7
    lower = bottom + 4.7
    trace(ctx, f"M1 {top}C1 {upper} 39 {upper} 39 {top}L39 {bottom}C39 {lower} 1 {lower} 1 {bottom}Z")
