"""The faces of the computer players, as SVG on a 64-unit square.

Each sits on a disc of its seat's marble colour, and wears a neckerchief of that colour. faces.css moves them.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.views.markup.html import Child, Html, h, join

Mood = Literal["calm", "pleased", "impressed", "glum"]

_INK = "#33200f"
_WHITE = "#fffdf7"
_GOLD = "#fbcb4a"
_PINK = "#f4837d"
_MARBLE = "var(--marble)"


class _Character(NamedTuple):
    head: Html  # What lies under the eyes and the mouth.
    front: Html  # What lies over them.
    eye_y: float
    eye_x: float  # From the middle.
    mouth_y: float | None  # A bird has a beak instead.
    mouth_width: float = 4.5  # From the middle.


def _shape(path: str, fill: str) -> Html:
    return h("path", d=path, fill=fill)


def _patch(path: str, fill: str) -> Html:
    """A shape with no outline."""
    return h("path", d=path, fill=fill, stroke="none")


def _line(path: str, width: float = 1.7, colour: str = _INK) -> Html:
    return h("path", d=path, fill="none", stroke=colour, stroke_width=width)


def _oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx:g} {y:g}a{rx:g} {ry:g} 0 1 0 {2 * rx:g} 0a{rx:g} {ry:g} 0 1 0 {-2 * rx:g} 0z"


def _both_sides(*left: Child) -> Html:
    """Something on the left of the face, and its mirror image."""
    return join(left, h("g", left, transform="matrix(-1 0 0 1 64 0)"))


def _calf() -> _Character:
    """Greenhorn, whose horns are still green."""
    head = join(
        _both_sides(
            _shape("M19 21C12 18 11 10 15 5c1 6 5 8 11 10z", "#86d04e"),
            _shape("M17 25C11 20 4 22 2 26c2 7 10 9 15 6z", "#c9803f"),
            _patch("M14 27c-3-2-6-2-8 0 2 3 5 3.5 8 3z", "#f7b3a4"),
        ),
        _shape("M32 14c12 0 18 8 18 20s-7 19-18 19-18-7-18-19 6-20 18-20z", "#fff3dc"),
        _patch("M36 15.2c9 1.5 13.2 8 13.2 19-5 4-14 3-15-4-.6-5 3-9 1.8-15z", "#e0a060"),
        _shape("M25 17c-1-4 1-7 4-7l1 2c1-4 5-5 7-4l-1 4c4 0 5 3 3 6-4 3-10 3-14-1z", "#c9803f"),
        _shape(_oval(32, 45.5, 14, 9), "#f9bdb0"),
        _both_sides(_patch(_oval(27, 41.5, 1.3, 1.5), "#a8524a")),
    )
    return _Character(head, join(), 30.5, 8.5, 46.5)


def _puppy() -> _Character:
    """Deputy, in a hat that is too small."""
    head = join(
        _shape("M32 16c12 0 18 8 18 20 0 11-7 18-18 18s-18-7-18-18c0-12 6-20 18-20z", "#eeb264"),
        _patch("M30 20h4c0 10 1 15 6 19 7 6 2 14-8 14s-15-8-8-14c5-4 6-9 6-19z", "#fff3dc"),
        _both_sides(_shape("M20 19C10 17 3 28 4 41c.5 7 8 8 10 2 2-7 2-16 6-24z", "#8a4f26")),
        h(
            "g",
            _shape("M23 16l1.5-10c3-3 5 0 7.5 0s4.5-3 7.5 0L41 16z", "#4f86c6"),
            _patch("M24.4 11.5h15.2l.5 3.5H23.9z", _WHITE),
            _shape("M16 13c7 3 25 3 32 0-1 10-31 10-32 0z", "#4f86c6"),
            transform="rotate(9 32 20)",
        ),
    )
    return _Character(head, _shape("M28 39.5c1-2 7-2 8 0 0 2-2.5 3.5-4 3.5s-4-1.5-4-3.5z", _INK), 32, 8.5, 46)


def _walrus() -> _Character:
    """Sheriff, with a star and a great moustache."""
    head = join(
        _shape("M32 17c13 0 18 8 20 22 1 11-8 17-20 17s-21-6-20-17c2-14 7-22 20-22z", "#bb8a6c"),
        _shape("M19 20l2-15c4-5 7-1 11-1s7-4 11 1l2 15z", "#f7e7c3"),
        _shape("M3 14c9 7 49 7 58 0-1 15-57 15-58 0z", "#e6c88f"),
        h(
            "path",
            d="M32 5.5l2 4.2 4.6.6-3.4 3.2.9 4.5-4.1-2.2-4.1 2.2.9-4.5-3.4-3.2 4.6-.6z",
            fill=_GOLD,
            stroke_width=1.1,
        ),
    )
    front = join(
        _both_sides(
            _shape("M21.5 46c0 4 .3 7 1.2 9 .8 1.5 2.6 1.5 3.1 0 .5-2 .7-5 .7-9z", _WHITE),
            _shape("M32 39c-7-3-10 4-19 2 1 8 14 9 19 3z", "#f1ece4"),
        ),
        _shape(_oval(32, 39, 3.4, 2.2), _INK),
    )
    return _Character(head, front, 32.5, 9, 49, 3.6)


def _owl() -> _Character:
    """Legend, old and wise, in gold spectacles."""
    head = join(
        _shape("M8 7c7 5 12 6 24 6s17-1 24-6c0 6-1 10-4 14 7 18-1 33-20 33S5 39 12 21C9 17 8 13 8 7z", "#6f6597"),
        _patch("M32 27c-7-12-20-7-20 6 0 11 10 13 20 19 10-6 20-8 20-19 0-13-13-18-20-6z", "#f4efff"),
        _both_sides(
            _shape(_oval(22.5, 33, 8.6, 8.6), _WHITE),
            _line(_oval(22.5, 33, 8.6, 8.6), 2.2, "#e0a21c"),
            _shape("M30 22C27 15 16 15 10 24c7-4 13-4 20-2z", _WHITE),
        ),
        _line("M29 16l3 2 3-2", 1.4, "#b9b0dc"),
    )
    return _Character(head, join(), 33.5, 9.5, None)


def _chameleon() -> _Character:
    """Your match, who changes to suit whoever it plays."""
    skin = "#62cfa0"
    tail = "M42 55c7 6 18 4 18-3 0-6-8-6-8-1.5 0 2 2 2.5 3 1.5"
    head = join(
        _line(tail, 6.5),
        _line(tail, 3.5, skin),
        _shape("M21 22c-3-7 1-11 5-9 0-10 12-10 12 0 4-2 8 2 5 9z", "#ffb347"),
        _line("M32 11v7M26.5 16l1 3M37.5 16l-1 3", 1.6, "#ee6f3c"),
        _shape("M32 18c12 0 19 8 22 21 1 9-10 15-22 15S9 48 10 39c3-13 10-21 22-21z", skin),
        _patch("M12 43c10 4 30 4 40 0-3 7-12 10-20 10s-17-3-20-10z", "#e2f6b4"),
        _both_sides(
            _shape(_oval(18, 28, 10, 10), skin),
            _patch(_oval(18, 28, 7, 7), _WHITE),
            _patch(_oval(29.5, 37.5, 0.9, 0.9), _INK),
        ),
        _patch(_oval(32, 23.5, 1.8, 1.8) + _oval(32, 29, 1.3, 1.3), "#2c9c78"),
    )
    return _Character(head, join(), 28, 13.5, 43, 10)


_CHARACTERS = {1: _calf, 2: _puppy, 3: _walrus, 4: _owl, 5: _chameleon}  # By strength.


def _eye(x: float, y: float, mood: Mood) -> Html:
    """The left eye."""
    if mood == "pleased":
        return _line(f"M{x - 3.6:g} {y + 1.5:g}q3.6-6 7.2 0", 2.4)
    if mood == "impressed":
        return join(
            _patch(_oval(x, y, 4.7, 5.2), _INK),
            _patch(f"M{x:g} {y - 4.4:g}q.7 3.3 3.7 4-3 .7-3.7 4-.7-3.3-3.7-4 3-.7 3.7-4z", "#ffe9a0"),
        )
    if mood == "glum":
        return join(
            _patch(_oval(x, y + 1.5, 2.8, 3), _INK),
            _patch(_oval(x - 0.6, y + 2.3, 1, 1), _WHITE),
            _line(f"M{x - 4.5:g} {y - 1.8:g}q4.5 0 7.5-3.2"),
        )
    return join(_patch(_oval(x, y, 3.1, 3.8), _INK), _patch(_oval(x - 0.7, y - 1.4, 1.2, 1.2), _WHITE))


def _mouth(y: float, width: float, mood: Mood) -> Html:
    left = 32 - width
    if mood == "pleased":
        across = 2 * width + 2
        grin = f"M{left - 1:g} {y - 0.5:g}q{across / 2:g} 1.5 {across:g} 0c-1 8 {1 - across:g} 8 {-across:g} 0z"
        return join(_shape(grin, "#7c2226"), _patch(_oval(32, y + 3.5, width / 1.8, 1.4), _PINK))
    if mood == "impressed":
        return _shape(_oval(32, y + 2.2, 2.5, 3), "#7c2226")
    if mood == "glum":
        return _line(f"M{32 - width * 0.8:g} {y + 3.5:g}q{width * 0.8:g} -4 {width * 1.6:g} 0")
    return _line(f"M{left:g} {y:g}q{width:g} {3 + width / 3:g} {2 * width:g} 0")


def _beak(mood: Mood) -> Html:
    is_open = mood in ("pleased", "impressed")
    lower = is_open and _shape(_oval(32, 45.5, 4.4 if mood == "pleased" else 2.8, 4), "#7c2226")
    return join(lower, _shape("M27.5 40.5q4.5-5 9 0L32 46.5z", "#f7a32b"))


@lru_cache(maxsize=64)
def face(strength: int, colour: int, mood: Mood = "calm") -> Html:
    character = _CHARACTERS[strength]()
    eye_x = 32 - character.eye_x
    blush = mood in ("pleased", "impressed") and _patch(_oval(eye_x - 3, character.eye_y + 6.5, 3, 1.8), f"{_PINK}b0")
    head = h(
        "g.head",
        character.head,
        _both_sides(blush, _eye(eye_x, character.eye_y, mood)),
        _beak(mood) if character.mouth_y is None else _mouth(character.mouth_y, character.mouth_width, mood),
        character.front,
    )
    disc = h("circle", cx=32, cy=33, r=30, fill=_MARBLE, stroke="#fff6e3", stroke_opacity=0.7, stroke_width=1.2)
    neckerchief = _shape("M17 50q15 5 30 0c-2 6-9 10-15 13-6-3-13-7-15-13z", _MARBLE)
    drawing = h(
        "g", disc, neckerchief, head, stroke=_INK, stroke_width=1.5, stroke_linejoin="round", stroke_linecap="round"
    )
    return h(f"svg.face.{mood}.colour-{colour}", drawing, viewBox="0 0 64 64", aria_hidden=True)
