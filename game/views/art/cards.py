"""Playing cards. Faces are drawn on a card 100 wide and 140 tall, with the origin in its middle."""

from math import pi

from game.table.messages import _
from game.views.art.brush import circle, disc, fill, linear, rounded, shadow, star, stroke, trace
from game.views.art.canvas import Canvas
from game.views.art.colours import CREAM, GOLD, faded
from game.views.art.courts import JESTER, court, figure
from game.views.art.suits import RED, ink, pip

PAPER = "#fffdf6"
SMALL = 72  # Narrower cards than this trade their pips for one big index.
_CORNER = 0.085
_CARD = (-50, -70, 100, 140)
_RANKS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

# Where pips stand, in columns from -1 to 1 and rows from -1 to 1.
_FOUR = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_FOUR, (-1, 0), (1, 0))
_EIGHT = (*_FOUR, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
_LAYOUTS: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0, -1), (0, 1)),
    3: ((0, -1), (0, 0), (0, 1)),
    4: _FOUR,
    5: (*_FOUR, (0, 0)),
    6: _SIX,
    7: (*_SIX, (0, -0.5)),
    8: (*_SIX, (0, -0.5), (0, 0.5)),
    9: (*_EIGHT, (0, 0)),
    10: (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}


def card(ctx: Canvas, w: float, h: float, rank: int, suit: str) -> None:
    """The face of a card: rank 1 to 13, suit "S", "H", "D" or "C". A corner shows its sign, + if black and - if red."""
    _blank(ctx, w, h)
    if w < SMALL:
        _big_index(ctx, rank, suit)
    else:
        if rank > 10:
            _court(ctx, rank, suit)
        elif rank == 1:
            _ace(ctx, suit)
        else:
            size = 18.5 if rank > 8 else 20 if rank > 3 else 24
            for column, row in _LAYOUTS[rank]:
                pip(ctx, column * 17.5, row * 44, -size if row > 0 else size, suit)
        for _half in range(2):
            _letters(ctx, _RANKS[rank], -38.5, -47, 23, 19, ink(suit))
            pip(ctx, -38.5, -35, 12, suit)
            _sign(ctx, 39.5, -58.5, 6.4, suit)
            ctx.rotate(pi)
    ctx.restore()


def _blank(ctx: Canvas, w: float, h: float) -> None:
    """Lay down a blank card, then save the canvas and move into the card's own measure."""
    box, radius = (0, 0, w, h), w * _CORNER
    shadow(ctx, box, radius, 2 + w * 0.035, 4)
    rounded(ctx, box, radius, 0.4)
    fill(ctx, linear(ctx, 0, 0, w, h, (0, PAPER), (1, "#f7efdc")))
    stroke(ctx, "#b8ab8c", 0.8)
    ctx.save()
    ctx.translate(w / 2, h / 2)
    size = min(w / 100, h / 140)
    ctx.scale(size, size)
    ctx.textAlign = "center"
    ctx.textBaseline = "alphabetic"


def _letters(ctx: Canvas, text: str, x: float, baseline: float, size: int, widest: float, colour: str) -> None:
    ctx.font = f"800 {size}px Nunito, sans-serif"
    ctx.fillStyle = colour
    ctx.fillText(text, x, baseline, widest)


def _sign(ctx: Canvas, x: float, y: float, radius: float, suit: str) -> None:
    """A plus in a solid disc, or a minus in an open one: unlike even when too small to read."""
    red, arm = ink(suit) == RED, radius * 0.56
    circle(ctx, x, y, radius * 0.93)
    fill(ctx, PAPER if red else ink(suit))
    stroke(ctx, ink(suit), radius * 0.14)
    ctx.fillStyle = RED if red else PAPER
    ctx.fillRect(x - arm, y - radius * 0.15, 2 * arm, radius * 0.3)
    if not red:
        ctx.fillRect(x - radius * 0.15, y - arm, radius * 0.3, 2 * arm)


def _big_index(ctx: Canvas, rank: int, suit: str) -> None:
    if rank > 10:
        rounded(ctx, _CARD, 9, 4.5)
        fill(ctx, faded(GOLD, 0.16))
        stroke(ctx, "#d9a232", 2.4)
    _letters(ctx, _RANKS[rank], -1 if rank == 10 else -14, -7, 72, 82, ink(suit))
    pip(ctx, 17, 35, 50, suit)
    _sign(ctx, -27, 46, 15, suit)


def _ace(ctx: Canvas, suit: str) -> None:
    star(ctx, 0, 0, 37, 31.5, 24)
    fill(ctx, faded(GOLD, 0.4))
    disc(ctx, 0, 0, 29.5, PAPER)
    stroke(ctx, "#d9a232", 0.9)
    pip(ctx, 0, 1.5 if suit == "H" else 0 if suit == "D" else -1.5, 40, suit)


def _court(ctx: Canvas, rank: int, suit: str) -> None:
    """A double-ended figure in a frame that steps round the indices."""
    trace(ctx, "M-27 -63L30 -63L30 -49L43 -49L43 26L27 26L27 63L-30 63L-30 49L-43 49L-43 -26L-27 -26Z")
    fill(ctx, "#fbf0d2")
    stroke(ctx, "#d9a232", 0.8)
    ctx.save()
    ctx.scale(0.68, 0.68)
    for _half in range(2):
        court(ctx, rank, suit)
        ctx.rotate(pi)
    rounded(ctx, (-48, -3, 96, 6), 2)
    fill(ctx, "#efb63e")
    stroke(ctx, "#23202e", 1)
    ctx.restore()


def joker(ctx: Canvas, w: float, h: float) -> None:
    """The jester, who costs twenty in a discard pile."""
    _blank(ctx, w, h)
    disc(ctx, 0, -12, 40, "#fbe9b8")
    _letters(ctx, _("JOKER"), 0, 56, 24, 84, "#5a2d96")
    ctx.translate(0, 27)
    ctx.scale(0.98, 0.98)
    figure(ctx, JESTER, {"robe": RED, "trim": "#5a2d96"})
    ctx.restore()


def back(ctx: Canvas, w: float, h: float) -> None:
    """The back of every card: a twelve-pointed star on a claret lattice."""
    _blank(ctx, w, h)
    ctx.save()
    rounded(ctx, _CARD, 10, 6)
    fill(ctx, linear(ctx, -50, -70, 50, 70, (0, "#a11f30"), (1, "#6e1120")))
    ctx.clip()
    ctx.beginPath()
    for x in range(-126, 127, 18 if w < SMALL else 9):
        for lean in (-50, 50):
            ctx.moveTo(x - lean, -70)
            ctx.lineTo(x + lean, 70)
    stroke(ctx, faded(GOLD, 0.3), 1.4 if w < SMALL else 0.7)
    ctx.restore()
    rounded(ctx, _CARD, 13, 10.5)
    stroke(ctx, GOLD, 1.3)
    disc(ctx, 0, 0, 27, "#6e1120")
    stroke(ctx, GOLD, 1.6)
    star(ctx, 0, 0, 23, 13, 12)
    fill(ctx, linear(ctx, -15, -20, 15, 20, (0, "#ffe39a"), (1, "#d99a26")))
    disc(ctx, 0, 0, 9, "#6e1120")
    disc(ctx, 0, 0, 4.5, CREAM)
    ctx.restore()


def slot(ctx: Canvas, w: float, h: float) -> None:
    """An empty place for a card, printed on the felt."""
    rounded(ctx, (0, 0, w, h), w * _CORNER + 1, 1)
    fill(ctx, "#00000024")
    stroke(ctx, faded(CREAM, 0.36), 1.5)
    star(ctx, w / 2, h / 2, min(w, h) * 0.2, min(w, h) * 0.115, 12)
    fill(ctx, faded(CREAM, 0.12))


def glow(ctx: Canvas, w: float, h: float, kind: str) -> None:
    """What shows round a card of the same box: a gold band if "picked", blue corner brackets if "best"."""
    box, radius, band = (0, 0, w, h), w * _CORNER, 2.5 + min(w, h, 170) * 0.02
    colour = {"picked": "#ffd04d", "best": "#9fe0ff"}[kind]
    ctx.save()
    ctx.fillStyle = faded(colour, 0.1)
    for reach in (1.3, 1.7, 2.1, 2.5):
        rounded(ctx, box, radius, -band * reach)
        ctx.fill()
    if kind == "best":
        arm, out = w * 0.3, band * 1.5
        ctx.beginPath()
        for x in (-out, w - arm):
            for y in (-out, h - arm):
                ctx.rect(x, y, arm + out, arm + out)
        ctx.clip()
    rounded(ctx, box, radius, -band * (1.4 if kind == "best" else 1))
    fill(ctx, colour)
    ctx.restore()
