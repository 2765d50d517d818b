"""Playing cards. Faces are drawn on a card 100 wide and 140 tall, with the origin in its middle."""

from game.core.messages import _
from game.views.art.brush import circle, disc, fill, linear, rounded, shadow, star, stroke
from game.views.art.canvas import Canvas
from game.views.art.colours import CREAM, GOLD, faded
from game.views.art.courts import JESTER, court, figure
from game.views.art.suits import RED, ink, pip

PAPER = "#fffdf6"
SMALL = 72  # Narrower cards than this have no room for pips or a portrait.
_CORNER = 0.085
_CARD = (-50, -70, 100, 140)
_RANKS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

# How many pips stand in each row, under the index.
_ROWS = {2: (2,), 3: (3,), 4: (2, 2), 5: (2, 1, 2), 6: (3, 3), 7: (2, 3, 2), 8: (3, 2, 3), 9: (3, 3, 3), 10: (3, 4, 3)}
_PANEL = (-44, -11, 88, 75)
_TRIM = "#d9a232"


def card(ctx: Canvas, w: float, h: float, rank: int, suit: str, ace: int = 1) -> None:
    """The face of a card: rank 1 to 13, suit "S", "H", "D" or "C". It shows its sign, + if black and - if red.

    A picture card or an ace has a badge with its value, which for an `ace` is 1, 11, or 0 to show both.
    """
    _blank(ctx, w, h)
    (_small_face if w < SMALL else _large_face)(ctx, rank, suit, _worth(rank, ace))
    ctx.restore()


def plain_card(ctx: Canvas, w: float, h: float, rank: int, suit: str, ace: int = 1) -> None:
    """A face with no ornament: its value, as large as it can be, over its sign, any letter, and its suit."""
    _blank(ctx, w, h)
    worth = _worth(rank, ace)
    value = worth or _RANKS[rank]
    size = {1: 112, 2: 92}.get(len(value), 64)
    _letters(ctx, value, 0, size * 0.35 - 21, size, 94, ink(suit))
    if worth:
        _sign(ctx, -32, 47, 14, suit)
        _letters(ctx, _RANKS[rank], 0, 60, 38, 30, ink(suit))
        pip(ctx, 31, 47, 29, suit)
    else:
        _sign(ctx, -23, 47, 17, suit)
        pip(ctx, 22, 47, 36, suit)
    ctx.restore()


def _worth(rank: int, ace: int) -> str:
    """The value of a card whose rank does not say it."""
    return "10" if rank > 10 else "" if rank > 1 else str(ace or "1/11")


def _blank(ctx: Canvas, w: float, h: float) -> None:
    """Lay down a blank card, then save the canvas and switch to the card's 100 × 140 coordinates."""
    box = (0, 0, w, h)
    radius = w * _CORNER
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
    """A plus in a solid disc, or a minus in an open one: they differ even when too small to read."""
    red = ink(suit) == RED
    arm = radius * 0.56
    circle(ctx, x, y, radius * 0.93)
    fill(ctx, PAPER if red else ink(suit))
    stroke(ctx, ink(suit), radius * 0.14)
    ctx.fillStyle = RED if red else PAPER
    ctx.fillRect(x - arm, y - radius * 0.15, 2 * arm, radius * 0.3)
    if not red:
        ctx.fillRect(x - radius * 0.15, y - arm, radius * 0.3, 2 * arm)


def _badge(ctx: Canvas, x: float, y: float, radius: float, worth: str) -> None:
    disc(ctx, x, y, radius, linear(ctx, x, y - radius, x, y + radius, (0, "#ffe39a"), (1, GOLD)))
    stroke(ctx, "#a86f14", radius * 0.07)
    size = round(radius * (1.34 if len(worth) < 3 else 0.95))
    _letters(ctx, worth, x, y + size * 0.35, size, radius * 1.7, "#2f1d10")


def _small_face(ctx: Canvas, rank: int, suit: str, worth: str) -> None:
    if worth:
        _letters(ctx, _RANKS[rank], -23, -12, 62, 45, ink(suit))
        _badge(ctx, 24, -35, 23, worth)
    else:
        _letters(ctx, _RANKS[rank], 0, -1, 80, 88, ink(suit))
    pip(ctx, 19, 37, 46, suit)
    _sign(ctx, -26, 40, 16, suit)


def _large_face(ctx: Canvas, rank: int, suit: str, worth: str) -> None:
    """A large index over a panel, which holds pips to count, a portrait, or the ace's worth."""
    rounded(ctx, _PANEL, 5)
    fill(ctx, "#fbf0d2")
    stroke(ctx, faded(_TRIM, 0.7), 0.8)
    _letters(ctx, _RANKS[rank], -13 if rank == 10 else -20, -21.5, 57, 64, ink(suit))
    pip(ctx, 33, -52, 22, suit)
    _sign(ctx, 33, -26, 10, suit)
    if rank > 10:
        ctx.save()
        ctx.translate(-4, 63.6)
        ctx.scale(0.8, 0.8)
        court(ctx, rank, suit)
        ctx.restore()
        _badge(ctx, 26, 46, 20, worth)
    elif worth:
        star(ctx, 0, 26.5, 35, 29, 24)
        fill(ctx, faded(GOLD, 0.5))
        _badge(ctx, 0, 26.5, 26, worth)
    else:
        _pips(ctx, _ROWS[rank], suit)


def _pips(ctx: Canvas, rows: tuple[int, ...], suit: str) -> None:
    across, down = min(36, 82 / max(rows)), min(33, 68 / len(rows))
    for row, count in enumerate(rows):
        for column in range(count):
            x, y = (column - (count - 1) / 2) * across, 26.5 + (row - (len(rows) - 1) / 2) * down
            pip(ctx, x, y, min(across, down) * 0.88, suit)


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


def plain_back(ctx: Canvas, w: float, h: float) -> None:
    """A back with no ornament."""
    _blank(ctx, w, h)
    rounded(ctx, _CARD, 10, 6)
    fill(ctx, "#881828")
    ctx.restore()


def slot(ctx: Canvas, w: float, h: float) -> None:
    """An empty place for a card, printed on the felt."""
    rounded(ctx, (0, 0, w, h), w * _CORNER + 1, 1)
    fill(ctx, "#00000024")
    stroke(ctx, faded(CREAM, 0.36), 1.5)
    star(ctx, w / 2, h / 2, min(w, h) * 0.2, min(w, h) * 0.115, 12)
    fill(ctx, faded(CREAM, 0.12))


def glow(ctx: Canvas, w: float, h: float) -> None:
    """The gold band round a picked card of the same box."""
    box = (0, 0, w, h)
    radius = w * _CORNER
    band = 2.5 + min(w, h, 170) * 0.02
    colour = "#ffd04d"
    ctx.fillStyle = faded(colour, 0.1)
    for reach in (1.3, 1.7, 2.1, 2.5):
        rounded(ctx, box, radius, -band * reach)
        ctx.fill()
    rounded(ctx, box, radius, -band)
    fill(ctx, colour)
