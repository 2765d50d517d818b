"""The green felt, the tray set into it, and confetti."""

from math import hypot, tau

from game.views.art.brush import blend, disc, fill, linear, radial, rounded, scatter, shadow, star, stroke, unit_square
from game.views.art.canvas import Canvas
from game.views.art.colours import BLACK, CREAM, GOLD, WHITE, faded, mix

# By whether the theme is dark: the colours at the centre, half way out, and in the corners.
BAIZE = {False: ("#267350", "#1f6647", "#12432f"), True: ("#174736", "#10352a", "#081d17")}
SHEEN = 0.03
_THREADS = 96
_STRIP = 120
_CONFETTI = (GOLD, "#e8434f", "#8fd3f4", CREAM, "#f58fb5", "#b0d93b", "#ff8a3c")


def felt(ctx: Canvas, w: float, h: float, dark: bool) -> None:
    """Green felt from edge to edge, brightest in the centre."""
    lit, middle, corner = BAIZE[dark]
    ctx.save()
    ctx.scale(w, h)
    ctx.fillStyle = radial(ctx, 0.5, 0.42, 0.8, (0, lit), (0.5, middle), (1, corner))
    ctx.fillRect(0, 0, 1, 1)
    ctx.restore()
    _weave(ctx, w, h, SHEEN * (0.6 if dark else 1))


def plain(ctx: Canvas, w: float, h: float, dark: bool) -> None:
    """The felt's darkest green, with no texture."""
    ctx.fillStyle = BAIZE[dark][-1]
    ctx.fillRect(0, 0, w, h)


def _weave(ctx: Canvas, w: float, h: float, sheen: float) -> None:
    """Draw the cloth's texture cheaply: one gradient is a strip of threads, repeated in both directions."""
    chance = scatter(12)
    threads = [
        faded(WHITE, sheen * (0.3 + 0.7 * chance())) if n % 2 else faded(BLACK, sheen * (0.6 + 1.2 * chance()))
        for n in range(_THREADS + 1)
    ]
    reach = hypot(w, h) / 2
    strip = blend(ctx.createLinearGradient(0, 0, _STRIP, 0), ((n / _THREADS, c) for n, c in enumerate(threads)))
    for slant in (0.72, -0.72):
        ctx.save()
        ctx.beginPath()
        ctx.rect(0, 0, w, h)
        ctx.clip()
        ctx.translate(w / 2, h / 2)
        ctx.rotate(slant)
        ctx.translate(-reach, 0)
        ctx.fillStyle = strip
        for _ in range(int(2 * reach / _STRIP) + 1):
            ctx.fillRect(0, -reach, _STRIP, 2 * reach)
            ctx.translate(_STRIP, 0)
        ctx.restore()


def tray(ctx: Canvas, w: float, h: float, dark: bool) -> None:
    """A sunken mat of darker felt inside a walnut rim, at most 7 pixels wide."""
    box = (0, 0, w, h)
    short = min(w, h)
    radius = min(short * 0.2, 22)
    rim = min(max(short * 0.04, 3), 7)
    top, bottom = ("#74482a", "#3f2413") if dark else ("#96602f", "#573117")
    shadow(ctx, box, radius, 5, 3)
    rounded(ctx, box, radius)
    fill(ctx, linear(ctx, 0, 0, 0, h, (0, top), (1, bottom)))
    rounded(ctx, box, radius, rim * 0.35)
    stroke(ctx, linear(ctx, 0, 0, 0, h, (0, "#ffd9a070"), (1, "#ffd9a020")), rim * 0.22)
    ctx.save()
    rounded(ctx, box, radius, rim)
    fill(ctx, "#0d2c22" if dark else "#175239")
    stroke(ctx, "#1c0e05", 1)
    ctx.clip()
    rounded(ctx, (0, rim * 0.4, w, h + rim * 0.3), radius, rim)
    for width in (0.8, 1.5, 2.3, 3.2):
        stroke(ctx, "#00000014", rim * width)
    rounded(ctx, box, radius, rim * 1.9)
    stroke(ctx, faded(GOLD, 0.16), 1)
    ctx.restore()


def mat(ctx: Canvas, w: float, h: float) -> None:
    """A patch of darker felt behind one player's things."""
    rounded(ctx, (0, 0, w, h), min(h * 0.25, 16))
    fill(ctx, "#06201658")
    stroke(ctx, faded(GOLD, 0.14), 1)


def confetti(ctx: Canvas, w: float, h: float, index: int) -> None:
    """One scrap of paper: a slip, a star, a dot or a curl, in one of seven colours."""
    colour = _CONFETTI[index % len(_CONFETTI)]
    unit_square(ctx, w, h)
    paint = linear(ctx, -1, -1, 1, 1, (0, mix(colour, WHITE, 0.35)), (0.5, colour), (1, mix(colour, BLACK, 0.2)))
    match index % 4:
        case 0:
            rounded(ctx, (-0.95, -0.5, 1.9, 1), 0.12)
            fill(ctx, paint)
        case 1:
            star(ctx, 0, 0, 1, 0.46)
            fill(ctx, paint)
        case 2:
            disc(ctx, 0, 0, 0.6, paint)
        case _:
            ctx.beginPath()
            ctx.arc(0, 0.2, 0.72, tau * 0.45, tau)
            stroke(ctx, paint, 0.48)
    ctx.restore()
