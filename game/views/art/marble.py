"""Glass marbles."""

from math import tau

from game.views.art.brush import circle, disc, fill, linear, radial, star, stroke, trace, unit_square
from game.views.art.canvas import Canvas
from game.views.art.colours import BLACK, COLOURS, WHITE, faded, luminance, mix

_VANE = "M0 0C.1 -.4 .66 -.42 .84 .1C.9 -.6 .04 -.84 -.16 -.3Q-.2 -.1 0 0Z"


def marble(ctx: Canvas, w: float, h: float, colour: int, emblem: int = 0) -> None:
    """A marble that fills its box. Emblem 1 puts a star in place of the swirl, to tell sides apart without colour."""
    glass = COLOURS[colour].glass
    bright = mix(glass, WHITE, 0.42)
    deep = mix(glass, BLACK, 0.58)
    unit_square(ctx, w, h)
    shade = radial(ctx, 0.08, 0.14, 1.14, (0.6, "#0c0602b0"), (0.85, "#0c060248"), (1, "#0c060200"))
    disc(ctx, 0.08, 0.14, 1.14, shade)
    disc(ctx, 0, 0, 1, radial(ctx, 0.22, 0.36, 1.45, (0, mix(glass, WHITE, 0.16)), (0.5, glass), (1, deep)))
    if emblem:
        _star(ctx, glass)
    else:
        _swirl(ctx, bright, deep)
    disc(ctx, 0, 0, 1, radial(ctx, 0, 0, 1, (0.62, faded(deep, 0)), (0.9, faded(deep, 0.3)), (1, faded(deep, 0.85))))
    _lights(ctx, bright)
    ctx.restore()


def plain_marble(ctx: Canvas, w: float, h: float, colour: int, emblem: int = 0) -> None:
    """A flat marble. Its thick black edge and its dot or star show even the palest colour on a white hole."""
    glass = COLOURS[colour].glass
    unit_square(ctx, w, h)
    disc(ctx, 0, 0, 1, glass)
    stroke(ctx, BLACK, 0.18)
    if emblem:
        _star(ctx, glass)
    elif luminance(glass) > 0.3:
        disc(ctx, 0, 0, 0.4, BLACK)
    ctx.restore()


def _swirl(ctx: Canvas, bright: str, deep: str) -> None:
    """Three vanes of paler glass, twisting out from the middle."""
    ctx.save()
    ctx.translate(0.04, 0.06)
    paint = radial(ctx, 0, 0, 0.9, (0, faded(mix(bright, WHITE, 0.2), 0.62)), (1, faded(bright, 0.2)))
    for _ in range(3):
        ctx.rotate(tau / 3)
        trace(ctx, _VANE)
        stroke(ctx, faded(deep, 0.1), 0.09)
        fill(ctx, paint)
    ctx.restore()


def _star(ctx: Canvas, glass: str) -> None:
    ink, edge = (mix(glass, "#060c28", 0.86), WHITE) if luminance(glass) > 0.3 else ("#fffaf0", BLACK)
    ctx.lineJoin = "round"
    star(ctx, 0, 0.06, 0.62, 0.28)
    stroke(ctx, faded(edge, 0.4), 0.17)
    stroke(ctx, ink, 0.06)
    fill(ctx, ink)


def _lights(ctx: Canvas, bright: str) -> None:
    """The highlight on the surface, and the glow that the glass focuses on the far side."""
    circle(ctx, 0, 0, 0.93)
    fill(ctx, radial(ctx, 0.42, 0.72, 0.6, (0, faded(mix(bright, WHITE, 0.4), 0.7)), (1, faded(bright, 0))))
    ctx.beginPath()
    ctx.ellipse(-0.2, -0.42, 0.62, 0.44, -0.45, 0, tau)
    fill(ctx, linear(ctx, -0.4, -0.85, -0.05, -0.05, (0, "#ffffff90"), (1, "#ffffff00")))
    ctx.beginPath()
    ctx.ellipse(-0.4, -0.54, 0.19, 0.115, -0.68, 0, tau)
    fill(ctx, "#fffffff2")
    disc(ctx, -0.64, -0.27, 0.05, "#ffffffb0")
