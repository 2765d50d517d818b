"""Write the front page's four pictures and the icon, as SVG: `python -m tools.pictures`.

They use no fonts: figures are strokes, and suits are the outlines that the cards use.
"""

from math import cos, sin, tau
from pathlib import Path

from game.views.art.colours import BLACK, COLOURS, CREAM, GOLD, WHITE, mix
from game.views.art.dice import PIPS
from game.views.art.suits import OUTLINES, ink

ASSETS = Path(__file__).parent.parent / "assets"
BURNT = "#2e1505"

# Each is 10 wide and 16 tall.
FIGURES = {
    "0": "M5 0C-1 0-1 16 5 16S11 0 5 0",
    "1": "M2 3 6 0V16",
    "2": "M1 2C5-2 12 1 8 7L1 16H10",
    "4": "M7.5 16V0L0 11.500H10",
    "5": "M9 0H2L1 7C12 3 13 20 1 15",
    "6": "M8.5 .5C-2-2-2 16 5 16 12 16 11 2 .6 9",
    "7": "M.5 0H9.500L3 16",
    "8": "M5 7.500C-1 7-1 0 5 0S11 7 5 7.500C-1.5 8-1.5 16 5 16S11.5 8 5 7.5",
    "x": "M1 4 9 12M9 4 1 12",
}


def gradient(name: str, shape: str, *colours: str) -> str:
    """Evenly spaced colours; `shape` is "linear" or "radial", then its attributes."""
    kind, _, attributes = shape.partition(" ")
    stops = "".join(f'<stop offset="{n / (len(colours) - 1):.2g}" stop-color="{c}"/>' for n, c in enumerate(colours))
    return f'<{kind}Gradient id="{name}" {attributes}>{stops}</{kind}Gradient>'


def place(body: str, x: float, y: float, size: float = 1, tilt: float = 0) -> str:
    """`body`, moved, scaled and turned by `tilt` degrees."""
    moves = f"translate({x:.4g} {y:.4g})" + (f"scale({size:g})" if size != 1 else "") + f"rotate({tilt:g})" * bool(tilt)
    if body.startswith("#"):
        return f'<use href="{body}" transform="{moves}"/>'
    return f'<g transform="{moves}">{body}</g>'


def line(path: str, colour: str, width: float) -> str:
    """A stroke."""
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'


def box(x: float, y: float, w: float, h: float, radius: float, paint: str, edge: str = "") -> str:
    """A rounded box."""
    outline = f' stroke="{edge}"' if edge else ""
    return f'<rect x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}" rx="{radius:g}" fill="{paint}"{outline}/>'


def figures(text: str, x: float, y: float, size: float, colour: str) -> str:
    """A number centred on a point."""
    strokes = "".join(
        f'<path transform="translate({13 * n - 6.5 * len(text) + 1.5:g} -8)" d="{FIGURES[c]}"/>'
        for n, c in enumerate(text)
    )
    return place(f'<g fill="none" stroke="{colour}" stroke-width="2.9">{strokes}</g>', x, y, size)


def star(outer: float, inner: float, points: int, paint: str) -> str:
    """An upright star round the origin."""
    reaches = [(inner if n % 2 else outer, n * tau / points / 2) for n in range(2 * points)]
    corners = " ".join(f"{round(r * sin(a), 1) + 0:g} {round(-r * cos(a), 1) + 0:g}" for r, a in reaches)
    return f'<path d="M{corners}Z" fill="{paint}"/>'


def marble(name: str, colour: int, starred: bool = False) -> str:
    """Defines a marble of radius 20."""
    glass = COLOURS[colour][1]
    vane = '<path d="M1 1C3-7 14-7 18 3 19-11 2-16-2-5Z" fill="#fff" opacity=".22"'
    swirl = "".join(f'{vane} transform="rotate({turn})"/>' for turn in (0, 120, 240))
    shades = mix(glass, WHITE, 0.3), glass, mix(glass, BLACK, 0.6)
    return (
        gradient(f"{name}g", 'radial cx=".62" cy=".72" r=".8"', *shades)
        + f'<g id="{name}"><circle cx="1.5" cy="3" r="20.5" fill="#0004"/><circle r="20" fill="url(#{name}g)"/>'
        + (place(star(13, 6, 5, "#17203f"), 0, 1) if starred else swirl)
        + '<ellipse cy="-10" rx="12" ry="8" fill="#fff3" transform="rotate(-28)"/>'
        + '<ellipse cy="-13.5" rx="4.4" ry="2.5" fill="#fff" transform="rotate(-36)"/></g>'
    )


def die(face: int, x: float, y: float, size: float, tilt: float) -> str:
    """A die 40 wide."""
    pips = "".join(f"M{across * 9.5:g} {down * 9.5 - 1:g}h0" for across, down in PIPS[face])
    body = (
        box(-19, -16, 41, 41, 10, "#0004") + box(-20, -20, 40, 40, 9, "#d3bf96") + box(-20, -20, 39, 37, 9, "#fffaec")
    )
    return place(body + line(pips, "#241812", 7.2), x, y, size, tilt)


def slab(w: float, h: float) -> str:
    """An oak board with its corner at the origin."""
    grain = "".join(
        f"M8 {y}q{w // 8} {y % 7 - 5} {w // 4} 0t{w // 4} 2 {w // 2 - 16} -3" for y in range(17, int(h) - 10, 15)
    )
    return (
        box(0, 12, w + 4, h + 3, 20, "#0004")
        + box(0, 7, w, h, 16, "#7c4618")
        + box(0, 0, w, h, 16, "url(#oak)")
        + line(grain, "#8a4a1628", 1.5)
        + box(7, 7, w - 14, h - 14, 10, "none", "#5c2e0cb0")
    )


OAK = gradient("oak", 'linear x2=".4" y2="1"', "#f0c580", "#d3984d")
HOLE = (
    gradient("bowl", 'radial cx=".58" cy=".78" r=".8"', "#a06428", "#5e3110", "#1e0d03")
    + gradient("lip", 'linear x2=".3" y2="1"', "#8a521c", "#ffe6b0")
    + '<circle id="hole" r="21.5" fill="url(#bowl)" stroke="url(#lip)" stroke-width="3"/>'
)


def svg(w: int, h: int, definitions: str, body: str) -> str:
    """A whole file."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="0 0 {w} {h}"'
        ' stroke-linecap="round" stroke-linejoin="round">'
        f"\n<defs>{definitions}</defs>\n{body}\n</svg>\n"
    )


def picture(cloth: str, definitions: str, *parts: str) -> str:
    """A scene on a lamplit cloth."""
    lamp = gradient("lamp", 'radial cy=".42" r=".75"', mix(cloth, "#ffe9b0", 0.14), cloth, mix(cloth, BLACK, 0.5))
    return svg(480, 270, lamp + definitions, "\n".join((box(0, 0, 480, 270, 0, "url(#lamp)"), *parts)))


def plink() -> str:
    """A marble ringing off a tin can, beside the board."""
    tin = gradient("tin", "linear", "#76828c", "#f4f8fa", "#b9c3ca", "#8b97a1", "#56616b")
    label = gradient("label", "linear", "#8e1424", "#e2414b", "#c4202f", "#a01626", "#6a0d1a")
    can = (
        '<ellipse cx="8" cy="66" rx="58" ry="17" fill="#0004"/>'
        '<path d="M-46-56V58a46 14 0 0 0 92 0V-56Z" fill="url(#tin)"/>'
        '<path d="M-46-32V38a46 14 0 0 0 92 0V-32a46 14 0 0 1-92 0" fill="url(#label)"/>'
        + line(
            "M-46-47a46 14 0 0 0 92 0M-46-40a46 14 0 0 0 92 0M-46 46a46 14 0 0 0 92 0m0 7a46 14 0 0 1-92 0",
            "#0004",
            1.5,
        )
        + line("M-45-26a46 14 0 0 0 90 0M-45 35a46 14 0 0 0 90 0", GOLD, 2)
        + '<ellipse cy="-56" rx="46" ry="14" fill="#aab5bd" stroke="#eef3f6" stroke-width="4"/>'
        + '<ellipse cy="-55" rx="30" ry="8" fill="none" stroke="#7d8992"/>'
        + place(star(27, 21, 12, CREAM), 0, 17)
        + figures("12", -1, 17, 1.15, "#8e1424")
    )
    holes = [(44 + 62 * (n % 3), 45 + 62 * (n // 3)) for n in range(6)]
    board = slab(212, 152) + "".join(place("#hole", *spot) for spot in holes)
    board += "".join(place("#ruby", *holes[n], 0.95) for n in (0, 2, 3, 4))
    return picture(
        "#1f6647",
        OAK + HOLE + tin + label + marble("ruby", 0),
        place(board, 34, 64, 1, -7),
        place(can, 368, 166, 1.08, 9),
        line("M232 44Q262 22 296 36M246 50Q266 38 290 48", "#fff6e380", 3),
        line("M362 62l9-20M378 72l20-13M388 86l22-2", GOLD, 5),
        place("#ruby", 331, 64, 1.15),
        die(5, 204, 222, 1.15, -16),
        die(2, 262, 212, 1.15, 18),
    )


def duel() -> str:
    """One colour knocking the other out of its hole."""
    board = slab(440, 110) + "".join(place("#hole", 56 + 82 * n, 52, 1.2) for n in range(5))
    board += "".join(place(name, 56 + 82 * n, 51, 1.14) for n, name in ((0, "#ruby"), (1, "#ruby"), (4, "#sky")))
    return picture(
        "#40285a",
        OAK + HOLE + marble("ruby", 0) + marble("sky", 1, starred=True),
        place(board, 20, 172),
        place(star(92, 46, 12, "#f2bf4b40") + star(74, 36, 12, GOLD) + star(50, 26, 12, CREAM), 240, 98, 1, 8),
        line("M62 58l58 14M44 88l70 12M70 122l48 5M418 52l-56 16M438 82l-70 14M412 116l-48 7", "#fff6e3a0", 5),
        place("#ruby", 189, 106, 2.3),
        place("#sky", 291, 100, 2.3, 14),
    )


def shootout() -> str:
    """A sheriff's star and a chalked scoreboard."""
    brass = gradient("brass", 'linear y2="1"', "#ffe9a8", GOLD, "#c4841c")
    tips = "".join(f"M{66 * sin(n * tau / 5):.0f} {-66 * cos(n * tau / 5):.0f}h0" for n in range(5))
    badge = (
        place(star(66, 35, 5, "#0005") + line(tips, "#0003", 16), 3, 6)
        + f'<g stroke="#8a5410" stroke-width="2">{star(66, 35, 5, "url(#brass)")}</g>'
        + line(tips, "#8a5410", 17)
        + line(tips, "#ffdc80", 13)
        + '<circle r="27" fill="#e2a632" stroke="#8a5410" stroke-width="2"/>'
        + star(20, 8.5, 5, "#fff0c0")
    )
    slate = slab(230, 190) + box(14, 14, 202, 162, 6, "#1d2624", BURNT) + line("M28 69H202M28 121H202", "#fff6e340", 2)
    for row, (name, score, tally) in enumerate((("#ruby", "200", 4), ("#sky", "178", 3), ("#amber", "145", 2))):
        y = 43 + 52 * row
        marks = "".join(f"M{76 + 9 * n} {y - 11}l-1 22" for n in range(tally)) + f"M69 {y + 7}l41-14" * (not row)
        slate += (
            place(name, 43, y, 0.75)
            + line(marks, "#fff6e3b0", 2.5)
            + figures(score, 168, y, 1.6, CREAM if row else GOLD)
        )
    return picture(
        "#8a4a1e",
        OAK + brass + marble("ruby", 0) + marble("sky", 1) + marble("amber", 2),
        line("M0 54H480M0 108H480M0 162H480M0 216H480", "#0003", 2),
        place(slate, 212, 30, 1, 4),
        place(badge, 112, 120, 1.2, -12),
        die(6, 128, 232, 1.1, 14),
    )


def card(rank: str, suit: str, spots: tuple[tuple[float, float], ...]) -> str:
    """A card 116 wide, round the origin."""
    index = figures(rank, -43, -64, 0.95, ink(suit)) + place(f"#{suit}", -44, -43, 0.65)
    pips = "".join(place(f"#{suit}", x * 18.5, y * 47, 0.92, 180 * (y > 0)) for x, y in spots)
    paper = box(-56, -75, 118, 163, 12, "#0004") + box(-58, -81, 116, 162, 10, "#fffdf6", "#b8ab8c")
    return paper + index + place(index, 0, 0, 1, 180) + pips


def twelve() -> str:
    """A six times a ten, which is five twelves."""
    suits = "".join(f'<path id="{suit}" d="{OUTLINES[suit]}" fill="{ink(suit)}"/>' for suit in "DH")
    six = tuple((x, y) for x in (-1, 1) for y in (-1, 0, 1))
    ten = (*((x, y / 3) for x in (-1, 1) for y in (-3, -1, 1, 3)), (0, -2 / 3), (0, 2 / 3))
    return picture(
        "#1d4470",
        suits,
        place(card("6", "D", six), 94, 134, 1.02, -8),
        figures("x", 181, 135, 2.4, GOLD),
        place(card("10", "H", ten), 268, 134, 1.02, 7),
        line("M338 128h20m0 14h-20", GOLD, 6),
        place(place(star(47, 38, 12, "#0004"), 2, 4) + star(47, 38, 12, GOLD), 416, 135),
        figures("60", 416, 135, 1.9, BURNT),
    )


def icon(corner: int = 108, size: float = 1) -> str:
    """A ruby marble on a round board of twelve holes; `size` shrinks it to survive a launcher's mask."""
    board = '<circle cy="20" r="214" fill="#0004"/><circle cy="10" r="208" fill="#7c4618"/>'
    board += '<circle r="208" fill="url(#oak)"/>'
    board += "".join(
        place("#hole", 163 * round(sin(n * tau / 12), 3), 163 * round(cos(n * tau / 12), 3), 1.12) for n in range(12)
    )
    board += place("#hole", 0, 0, 5.3) + place("#ruby", 0, -3, 5.3)
    lamp = gradient("lamp", 'radial cy=".4" r=".8"', "#2b8059", "#12432f")
    body = box(0, 0, 512, 512, corner, "url(#lamp)") + place(board, 256, 251, size)
    return svg(512, 512, lamp + OAK + HOLE + marble("ruby", 0), body)


def drawings() -> dict[str, str]:
    """Each file's text, by its path under assets/."""
    pictures = {f"pictures/{draw.__name__}.svg": draw() for draw in (plink, duel, shootout, twelve)}
    return pictures | {"icons/icon.svg": icon()}


if __name__ == "__main__":
    for path, text in drawings().items():
        (ASSETS / path).write_text(text, encoding="utf-8")
