"""The four suits as outlines, since fonts draw them unevenly and some turn them into emoji."""

from game.views.art.brush import fill, trace
from game.views.art.canvas import Canvas

RED = "#c4162c"
BLACK = "#191a24"

# Each runs from -10 to 10 downwards.
OUTLINES = {
    "S": "M0 -10C2.5 -5.5 8.8 -2.6 8.8 2.3C8.8 7 3 7.8 .9 4.2Q1.2 8.2 3.6 10L-3.6 10Q-1.2 8.2 -.9 4.2"
    "C-3 7.8 -8.8 7 -8.8 2.3C-8.8 -2.6 -2.5 -5.5 0 -10Z",
    "H": "M0 10C-2.6 5 -9.4 1 -9.4 -4.3C-9.4 -10.4 -1.6 -11 0 -5C1.6 -11 9.4 -10.4 9.4 -4.3C9.4 1 2.6 5 0 10Z",
    "D": "M0 -10.4Q3.4 -4.6 8.2 0Q3.4 4.6 0 10.4Q-3.4 4.6 -8.2 0Q-3.4 -4.6 0 -10.4Z",
    "C": "O0 -5.5 4.5O-5.1 2.2 4.5O5.1 2.2 4.5M0 -4L3 1L.9 3Q1.2 8.2 3.6 10L-3.6 10Q-1.2 8.2 -.9 3L-3 1Z",
}


def ink(suit: str) -> str:
    """The colour that a suit is printed in."""
    return RED if suit in "HD" else BLACK


def pip(ctx: Canvas, x: float, y: float, height: float, suit: str) -> None:
    """One pip, centred on a point."""
    ctx.save()
    ctx.translate(x, y)
    ctx.scale(height / 20, height / 20)
    trace(ctx, OUTLINES[suit])
    fill(ctx, ink(suit))
    ctx.restore()
