"""The mark that a hint, the coach and the review put round a hole or a card."""

from game.views.art.brush import stroke
from game.views.art.canvas import Canvas
from game.views.art.colours import CREAM

_BLUE = "#2563eb"  # As the ring round a button that a finger points at, in puzzle.css.


def marker(ctx: Canvas, w: float, h: float) -> None:
    """Blue brackets at the corners of the box. Their cream edge sets them off from both wood and felt."""
    width = 2.5 + min(w, h, 170) * 0.025
    out = width * 0.4
    arm = min(w, h) * 0.28
    bend = arm * 0.5
    ctx.beginPath()
    for x, across in ((-out, 1), (w + out, -1)):
        for y, down in ((-out, 1), (h + out, -1)):
            ctx.moveTo(x, y + down * arm)
            ctx.lineTo(x, y + down * bend)
            ctx.quadraticCurveTo(x, y, x + across * bend, y)
            ctx.lineTo(x + across * arm, y)
    ctx.lineCap = "round"
    stroke(ctx, CREAM, width + 3)
    stroke(ctx, _BLUE, width)
