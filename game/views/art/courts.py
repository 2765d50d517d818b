"""The king, queen, jack and jester, as lists of coloured outlines.

A figure is drawn from the waist up, from -50 to 50 across and from -90 to 0 down. Each layer names its colour, so that
one drawing serves all four suits.
"""

from game.views.art.brush import fill, trace
from game.views.art.canvas import Canvas

Layer = tuple[str, str]

_INK = "#23202e"
_COLOURS = {"gold": "#efb63e", "skin": "#fde3c4", "white": "#fffdf6", "steel": "#cfdae3", "leaf": "#3c8a58"}
_UNLINED = {"dots": _INK, "lips": "#c4162c", "blush": "#f6b9a0", "studs": "#ffe9a8"}
_PALETTES = {
    "S": {"robe": "#23386b", "trim": "#4f86bd", "hair": "#4a3a3a"},
    "H": {"robe": "#c4162c", "trim": "#7c1230", "hair": "#d98f2b"},
    "D": {"robe": "#d5372a", "trim": "#f08a45", "hair": "#8a4520"},
    "C": {"robe": "#1d3f3c", "trim": "#35917c", "hair": "#a8642a"},
}

_SHOULDERS = "M-47 0C-47 -20 -36 -28 -14 -33L14 -33C36 -28 47 -20 47 0Z"
_FACE = "M-13 -64L13 -64L13 -49C13 -39 6 -33 0 -33C-6 -33 -13 -39 -13 -49Z"
_FEATURES: tuple[Layer, ...] = (
    ("blush", "O-8 -46 2.8O8.6 -46 2.8"),
    ("dots", "O-5 -52.4 1.55O6.4 -52.4 1.55"),
    ("line", "M-9.4 -55.6Q-6 -58 -2.6 -56.2M3.4 -56.2Q7 -58 10 -55.6M1 -52L2.8 -45.6L0 -45"),
)

_KING: tuple[Layer, ...] = (
    ("robe", _SHOULDERS),
    ("trim", "M-14 -30L14 -30L11 0L-11 0Z"),
    ("gold", "M0 -16L6 -9L0 -2L-6 -9Z"),
    ("white", "M-15 -35L-33 -28Q-25 -14 -23 0L-11 0ZM15 -35L33 -28Q25 -14 23 0L11 0Z"),
    ("dots", "M-23 -28L-21.4 -23L-24.6 -23ZM-18.6 -19L-17 -14L-20.2 -14ZM-17 -9L-15.4 -4L-18.6 -4Z"),
    ("dots", "M23 -28L21.4 -23L24.6 -23ZM18.6 -19L17 -14L20.2 -14ZM17 -9L15.4 -4L18.6 -4Z"),
    ("studs", "O-35 -19 1.7O-39 -12 1.7O-32 -11 1.7O-42 -5 1.7O-35 -4 1.7"),
    ("steel", "M-15 -65Q-19 -50 -23 -42C-26 -34 -16 -31 -11 -36L11 -36C16 -31 26 -34 23 -42Q19 -50 15 -65Z"),
    ("skin", _FACE),
    *_FEATURES,
    ("steel", "M-13 -48Q-9 -40 0 -42Q9 -40 13 -48C17 -33 9 -24 0 -18C-9 -24 -17 -33 -13 -48Z"),
    ("line", "M-6 -33Q-6 -29 -3.6 -26M0 -32L0 -24M6 -33Q6 -29 3.6 -26"),
    ("lips", "M-3.4 -38.6L4.4 -38.6Q.5 -33.4 -3.4 -38.6Z"),
    ("white", "M.5 -43Q-5 -45 -11 -37.6Q-3 -36.6 .5 -40.4Q4 -36.6 12 -37.6Q6 -45 .5 -43Z"),
    ("robe", "M-15 -68C-17 -84 17 -84 15 -68Z"),
    ("gold", "M-16 -66L-21 -81L-9 -72L0 -84L9 -72L21 -81L16 -66ZO-21 -82 2.3O0 -85 2.3O21 -82 2.3"),
    ("gold", "M-17 -67L17 -67L16 -61L-16 -61Z"),
    ("lips", "O-9 -64 1.6O0 -64 1.8O9 -64 1.6"),
    ("steel", "M34 -30L34 -75L38 -85L42 -75L42 -30Z"),
    ("line", "M38 -73L38 -32"),
    ("gold", "M29 -32L47 -32L47 -27L40 -27L40 -10L36 -10L36 -27L29 -27ZO38 -8 3.2"),
    ("skin", "M34 -24L42 -24Q46 -19 42 -14L34 -14Q30 -19 34 -24Z"),
)

_QUEEN: tuple[Layer, ...] = (
    ("trim", "M-14 -68C-28 -62 -25 -44 -35 -24L35 -24C25 -44 28 -62 14 -68Z"),
    ("robe", "M-45 0C-47 -20 -34 -28 -14 -30L14 -30C34 -28 47 -20 45 0Z"),
    ("hair", "M0 -72C-24 -72 -17 -50 -22 -40Q-27 -24 -10 -26L10 -26Q27 -24 22 -40C17 -50 24 -72 0 -72Z"),
    ("trim", "M-17 -16L17 -16L10 0L-10 0Z"),
    ("gold", "M-26 -27L-18 -28L18 -28L26 -27C22 -14 10 -10 0 -6C-10 -10 -22 -14 -26 -27Z"),
    ("skin", "M-5 -37L5 -37Q5 -29 19 -27C15 -18 8 -16 0 -12C-8 -16 -15 -18 -19 -27Q-5 -29 -5 -37Z"),
    ("white", "O-8.6 -27 1.8O-4.8 -24.2 1.8O8.6 -27 1.8O4.8 -24.2 1.8"),
    ("robe", "O0 -22 2.7"),
    ("studs", "O-34 -19 1.7O-38 -12 1.7O-30 -12 1.7O-34 -5 1.7O-26 -5 1.7O-22 -11 1.7O22 -11 1.7O26 -5 1.7"),
    ("skin", "M-12.6 -64L12.6 -64L12.6 -50C12.6 -41 5 -34 0 -34C-5 -34 -12.6 -41 -12.6 -50Z"),
    *_FEATURES,
    ("line", "M-8.6 -53.4Q-5 -55 -3 -53M4.4 -53Q6.4 -55 10 -53.4"),
    ("lips", "M-3.6 -41Q-1 -43.2 .6 -41.8Q2.2 -43.2 4.8 -41Q.6 -36.4 -3.6 -41Z"),
    ("hair", "M0 -65Q-5 -59 -14.6 -55Q-17 -70 0 -70Q17 -70 14.6 -55Q5 -59 0 -65Z"),
    ("gold", "O-14.4 -44 2O14.4 -44 2"),
    ("gold", "M-14 -66L-18 -77Q-11 -71 -9 -80Q-4 -73 0 -84Q4 -73 9 -80Q11 -71 18 -77L14 -66Q0 -70 -14 -66Z"),
    ("white", "O-18 -78 2O-9 -81.4 2O0 -85 2.2O9 -81.4 2O18 -78 2"),
    ("lips", "O0 -73 2"),
    ("leaf", "M36.8 -52L39.2 -52L39.2 -8L36.8 -8ZM39 -34Q40 -43 47.4 -43Q47 -35 39 -34Z"),
    ("white", "O38 -64 4.4O43.6 -60 4.4O41.6 -53.4 4.4O34.4 -53.4 4.4O32.4 -60 4.4"),
    ("gold", "O38 -58.2 3.4"),
    ("skin", "M35 -23L41 -23Q45 -18.6 41 -14L35 -14Q31 -18.6 35 -23Z"),
)

_JACK: tuple[Layer, ...] = (
    ("trim", _SHOULDERS),
    ("line", "M-36 -21Q-40 -12 -39 -3M-30 -24Q-33 -13 -31 -3"),
    ("robe", "M-25 -30L-14 -33L14 -33L25 -30Q20 -15 23 0L-23 0Q-20 -15 -25 -30Z"),
    ("gold", "M-26 -30L-17 -32.4L22 -4L22 0L13 0Z"),
    ("studs", "O9 -22 1.7O15 -19 1.7O-9 -6 1.7O-15 -10 1.7"),
    ("hair", "M-16 -66Q-18 -52 -21 -44C-22 -37 -14 -36 -10 -39L10 -39C14 -36 22 -37 21 -44Q18 -52 16 -66Z"),
    ("white", "M-9 -38L-17 -32L-9 -22L0 -29L9 -22L17 -32L9 -38Z"),
    ("skin", _FACE),
    *_FEATURES,
    ("line", "M-3.6 -40.6Q1 -37.6 5.4 -41.2"),
    ("hair", "M-14 -64L12 -66Q0 -57 -14 -56Z"),
    ("white", "M3 -70C4 -83 17 -89 30 -86Q27 -84 27 -81Q23 -81 22 -77Q18 -77 16 -72Z"),
    ("robe", "M-16 -63C-29 -69 -19 -80 -2 -79C12 -79 27 -72 16 -64Z"),
    ("gold", "M-17 -66Q0 -71 17 -67L16 -62Q0 -66 -16 -61Z"),
    ("trim", "O9 -68 3.2"),
    ("hair", "M36.6 -66L39.4 -66L39.4 0L36.6 0Z"),
    ("steel", "M38 -82L41.4 -71L38 -65L34.6 -71ZM36.6 -61L30 -65Q25 -56 30 -47L36.6 -52ZM39.4 -60L47 -56L39.4 -53Z"),
    ("skin", "M34 -24L42 -24Q46 -19 42 -14L34 -14Q30 -19 34 -24Z"),
)

JESTER: tuple[Layer, ...] = (
    ("robe", "M0 -36L-14 -36Q-28 -34 -36 -20L-19 -23L-19 -7L-6 -18L0 -3Z"),
    ("trim", "M0 -36L14 -36Q28 -34 36 -20L19 -23L19 -7L6 -18L0 -3Z"),
    ("skin", _FACE),
    *_FEATURES,
    ("white", "M-6.6 -42Q.5 -40.4 7.6 -42Q.5 -32 -6.6 -42Z"),
    ("gold", "M-9 -64C-10 -76 -4 -86 8 -88C3 -80 10 -74 9 -64Z"),
    ("trim", "M0 -62C-6 -82 -32 -84 -37 -58C-28 -69 -18 -66 -14 -55Z"),
    ("robe", "M0 -62C6 -82 32 -84 37 -58C28 -69 18 -66 14 -55Z"),
    ("gold", "O-37 -55 3.6O37 -55 3.6O11 -87 3.2O-37 -18 3O37 -18 3O-19 -5 3O19 -5 3O0 -2 3"),
)

COURTS = {11: _JACK, 12: _QUEEN, 13: _KING}


def figure(ctx: Canvas, layers: tuple[Layer, ...], palette: dict[str, str]) -> None:
    """Draw a figure with its waist at the origin, its robe, trim and hair coloured as `palette` says."""
    colours = _COLOURS | _UNLINED | palette
    ctx.save()
    ctx.strokeStyle = _INK
    ctx.lineWidth = 1.05
    ctx.lineJoin = ctx.lineCap = "round"
    for colour_name, outline in layers:
        trace(ctx, outline)
        if colour_name != "line":
            fill(ctx, colours[colour_name])
        if colour_name not in _UNLINED:
            ctx.stroke()
    ctx.restore()


def court(ctx: Canvas, rank: int, suit: str) -> None:
    """One end of a court card."""
    figure(ctx, COURTS[rank], _PALETTES[suit])
