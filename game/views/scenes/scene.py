"""A scene: what the canvas draws, and the real controls that lie over it, from one layout."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, TypeVarTuple

from game.core import messages
from game.views.markup.html import Child, join

P = ParamSpec("P")
T = TypeVar("T")
A = TypeVarTuple("A")
Art = tuple[Callable[..., None], *tuple[Any, ...]]  # A painter, and its arguments after (ctx, w, h).


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float
    turn: float = 0  # Degrees clockwise about the centre.

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def bottom(self) -> float:
        return self.y + self.h

    def middle(self, w: float, h: float) -> "Box":
        """A box of another size with the same centre."""
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h, self.turn)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        return self.middle(self.w - 2 * dx, self.h - 2 * (dx if dy is None else dy))

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h, self.turn)

    def overlaps(self, other: "Box") -> bool:
        """Each box's rotation is rounded to the nearest quarter turn."""
        x, y = self.centre
        other_x, other_y = other.centre
        sizes = [(box.h, box.w) if round(box.turn / 90) % 2 else (box.w, box.h) for box in (self, other)]
        widths, heights = map(sum, zip(*sizes, strict=True))
        return 2 * abs(x - other_x) < widths and 2 * abs(y - other_y) < heights

    def fitted(self, aspect: float) -> "Box":
        """The largest box inside this one whose width is `aspect` times its height."""
        w = min(self.w, self.h * aspect)
        return self.middle(w, w / aspect)

    def rows(self, *heights: float | None, gap: float = 0) -> list["Box"]:
        """Slices from the top down. Each None takes an equal share of what is left; a 0 takes no gap."""
        return [Box(self.x, at, self.w, size) for at, size in _slices(self.y, self.h, heights, gap)]

    def columns(self, *widths: float | None, gap: float = 0) -> list["Box"]:
        return [Box(at, self.y, size, self.h) for at, size in _slices(self.x, self.w, widths, gap)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        return [cell for row in self.rows(*[None] * rows, gap=gap) for cell in row.columns(*[None] * columns, gap=gap)]


@lru_cache(maxsize=256)
def _slices(at: float, length: float, sizes: tuple[float | None, ...], gap: float) -> Sequence[tuple[float, float]]:
    left_over = length - sum(size or 0 for size in sizes) - gap * (sum(size != 0 for size in sizes) - 1)
    slices = []
    for size in sizes:
        taken = max(1.0, left_over / sizes.count(None)) if size is None else size
        slices.append((at, taken))
        at += taken + gap if taken else 0
    return slices


class Viewport(NamedTuple):
    """The size of a stage in CSS pixels, and the player's display settings."""

    w: float
    h: float
    dark: bool = False
    text: float = 1  # The browser's text size, as a multiple of the usual 16 pixels.
    touch: bool = False  # The main pointer is a finger.
    large: bool = False  # The player has asked for big numerals and no ornament.

    def at_least(self, w: float, h: float) -> "Viewport":
        """The viewport to lay out a table in that needs this much room. If it is larger, the stage scrolls."""
        return self._replace(w=max(self.w, w), h=max(self.h, h))


class Motion(NamedTuple):
    """How a piece arrives or leaves. The kinds are in motion.py."""

    kind: str
    box: Box | None = None  # Where it comes from, or where it goes.
    delay: float = 0


class Piece(NamedTuple):
    key: str
    art: Art
    box: Box
    enter: Motion | None = None
    leave: Motion | None = None


class Control(NamedTuple):
    """A button if it has a `press`, which is what the stage reports; otherwise text."""

    key: str
    box: Box
    css: str
    markup: str = ""
    size: float = 16  # Of the text, which shrinks further if it doesn't fit.
    label: str = ""  # The accessible name, where the markup isn't it.
    press: str = ""
    enabled: bool = True
    pressed: bool | None = None
    group: str = ""  # The name of the seat that it belongs to.
    drags: str = ""  # The key of the piece that a drag from here carries.
    explains: bool = False  # A press is reported even while it isn't enabled, so that the rules can say why not.
    says: str = ""  # If it is the line that tells a player what to do: its words, to be read aloud.
    listed: bool = False  # Its `group` is a list, and it is one of the items.

    @property
    def takes_presses(self) -> bool:
        return bool(self.press) and (self.enabled or self.explains)


class Spare(NamedTuple):
    """A drawing that the next press may need, such as the next hand. Its pieces are painted in advance."""

    setting: tuple[Viewport, float, Box, str]
    draw: Callable[..., object]
    arguments: tuple[object, ...]

    def pieces(self) -> list[Piece]:
        sketch = Sketch(*self.setting)
        self.draw(sketch, *self.arguments)
        return sketch.scene.pieces


class Scene(NamedTuple):
    backdrop: list[Piece]
    pieces: list[Piece]
    controls: list[Control]
    spares: list[Spare]
    size: tuple[float, float]  # That of the viewport that it was laid out in.


@lru_cache(maxsize=128)
def _placed(box: Box, frame: Box, zoom: float) -> Box:
    dx, dy = box.x + (box.w - frame.w) / 2, box.y + (box.h - frame.h) / 2
    if frame.turn:
        cos, sin = math.cos(math.radians(frame.turn)), math.sin(math.radians(frame.turn))
        dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
    x, y = frame.x + (frame.w - box.w) / 2 + dx, frame.y + (frame.h - box.h) / 2 + dy
    return Box(x * zoom, y * zoom, round(box.w * zoom, 2), round(box.h * zoom, 2), box.turn + frame.turn)


class Sketch:
    """Builds a scene in a layout's own units, which may be enlarged, moved and turned on the way to the screen."""

    def __init__(self, viewport: Viewport, zoom: float = 1, frame: Box | None = None, group: str = "") -> None:
        self.viewport = viewport
        self.zoom = zoom
        self.scene = Scene([], [], [], [], (viewport.w, viewport.h))
        self.area = Box(0, 0, frame.w, frame.h) if frame else Box(0, 0, viewport.w / zoom, viewport.h / zoom)
        self.group = group
        self.frame = frame or self.area

    def part(self, frame: Box, group: str = "") -> "Sketch":
        """A sketch on the same scene, whose coordinates are relative to `frame` and turned with it."""
        part = Sketch(self.viewport, self.zoom, frame, group)
        part.scene = self.scene
        return part

    def place(self, box: Box) -> Box:
        """Where a box of this sketch lies on the screen."""
        return _placed(box, self.frame, self.zoom)

    def paint(self, art: Art, box: Box) -> None:
        """Add to the backdrop."""
        self.scene.backdrop.append(Piece("", art, self.place(box)))

    def piece(self, key: str, art: Art, box: Box, enter: Motion | None = None, leave: Motion | None = None) -> None:
        """Add a piece. The boxes of its motions must already be in screen coordinates: see `place`."""
        self.scene.pieces.append(Piece(key, art, self.place(box), enter, leave))

    def spare(self, draw: Callable[["Sketch", *A], object], *arguments: *A) -> None:
        """Draw something unseen between presses, so that its sprites and `reused` parts are cached when needed."""
        self.scene.spares.append(Spare((self.viewport, self.zoom, self.frame, self.group), draw, arguments))

    def text(
        self, key: str, box: Box, css: str, *content: Child, size: float = 16, label: str = "", says: str = ""
    ) -> None:
        looks = self.place(box), css, join(*content), self._text_size(size)
        control = Control(key, *looks, label, group=self.group, says=says)
        self.scene.controls.append(control)

    def button(
        self,
        press: str,
        box: Box,
        css: str,
        *content: Child,
        size: float = 16,
        label: str = "",
        enabled: bool = True,
        pressed: bool | None = None,
        key: str = "",
        drags: str = "",
        explains: bool = False,
        in_list: str = "",
    ) -> None:
        """`in_list` names the list that the button is an item of, if any."""
        group = in_list or self.group
        looks = self.place(box), css, join(*content), self._text_size(size)
        self.scene.controls.append(
            Control(key or press, *looks, label, press, enabled, pressed, group, drags, explains, listed=bool(in_list))
        )

    def capped(self, size: float, most: float) -> float:
        """A text size that grows with the player's own, but to no more than `most`."""
        return min(size, most / self.viewport.text)

    def _text_size(self, size: float) -> float:
        return round(size * self.zoom * self.viewport.text, 1)


@lru_cache(maxsize=512)  # One shared cache, so that the open table's drawings push out those of closed tables.
def _drawn(
    draw: Callable[..., Any], setting: tuple[Viewport, float, Box, str, object], /, *args: Any, **kwargs: Any
) -> tuple[Scene, Any]:
    viewport, zoom, frame, group, _language = setting
    sketch = Sketch(viewport, zoom, frame, group)
    return sketch.scene, draw(sketch, *args, **kwargs)


def reused(draw: Callable[Concatenate[Sketch, P], T]) -> Callable[Concatenate[Sketch, P], T]:
    """Caches what a function draws, by its arguments, which must be hashable.

    A press changes little of a table, and this saves laying out the rest again.
    """

    cached: Callable[..., tuple[Scene, T]] = _drawn

    def draw_again(sketch: Sketch, /, *args: P.args, **kwargs: P.kwargs) -> T:
        setting = sketch.viewport, sketch.zoom, sketch.frame, sketch.group, messages.language()
        part, result = cached(draw, setting, *args, **kwargs)
        scene = sketch.scene
        scene.backdrop.extend(part.backdrop)
        scene.pieces.extend(part.pieces)
        scene.controls.extend(part.controls)
        scene.spares.extend(part.spares)
        return result

    return draw_again
