"""The wooden board with its holes and marbles, and the dice in their tray."""

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from game.core.messages import N_, _
from game.core.seats import Seat
from game.dozen.board import NONE, Holes
from game.views.art import dice as dice_art
from game.views.art import hint, marble, wood
from game.views.dozen.room import puzzle_room, stack
from game.views.markup.html import h
from game.views.scenes.scene import Art, Box, Motion, Scene, Sketch, Viewport, reused

_CELL = 0.74  # A hole's cell, width divided by height.
# How far a marble and a ring are inset from a hole's edge, as a share of the hole's width.
_MARBLE = 0.07
_RING = -0.08
_LEAST_CELL = 48  # A cell's least height in pixels, so that a finger can hit it.
_CELL_FOR_TEXT = 32  # The height of a cell whose big numeral is as large as the usual text.
_CELL_FOR_LARGE = 64
# In a lower cell, a dice picture would leave too little room for the numeral. It is multiplied by the square of the
# text size, so that the pictures soon give way as the text grows.
_CELL_FOR_PICTURES = 54
_UNEVEN = 0.9  # Rows of unequal length are used only if this share of their cells' height is still the largest.
_ROWS = (1, 2, 3, 4)


class Board(NamedTuple):
    """What a board shows. A press on a hole is reported as ``hole:7``."""

    size: int
    seats: Sequence[Seat]
    held: Sequence[Holes]  # By seat.
    seat: int = 0  # Whose marbles the picked holes get.
    picked: Holes = NONE
    rings: Mapping[int, str] = {}  # "open", "picked", "best" or "refused".
    pressable: bool = True
    shared: bool = False  # A Duel: the second side's marbles bear a star, and marbles are knocked out.
    rolls: Mapping[int, int] = {}  # By hole: the roll that filled it, to be written on its marble.


class _Hole(NamedTuple):
    number: int
    owner: int | None
    picker: int | None  # The seat that has picked it.
    ring: str
    seats: tuple[Seat, ...]
    shared: bool
    roll: int


# Translators: {label} is the name of a hole, such as “Hole 7, empty”.
_RINGED = {"open": N_("{label}, can be used"), "best": N_("{label}, best")}


def draw_board(sketch: Sketch, box: Box, board: Board) -> Box:
    """Draw the board as large as `box` allows, and return where it lies."""
    slab, cells = _draw_wood(sketch, box, board.size)
    seats = tuple(board.seats)
    owners = {hole: seat for seat, holes in enumerate(board.held) for hole in holes}
    for hole, cell in enumerate(cells, 1):
        picker = board.seat if hole in board.picked else None
        shown = _Hole(
            hole, owners.get(hole), picker, board.rings.get(hole, ""), seats, board.shared, board.rolls.get(hole, 0)
        )
        _draw_hole(sketch, cell, shown, board.pressable)
    if board.pressable:
        sketch.spare(_draw_marbles_and_rings, cells[0], seats, board.shared)
    return slab


def least_height(viewport: Viewport, zoom: float, width: float, size: int) -> float:
    """The height that a board of this width needs, for its holes to be easy to hit and their numbers to read."""
    cell = max(_LEAST_CELL, _CELL_FOR_TEXT * viewport.text, _CELL_FOR_LARGE * viewport.large) / min(zoom, 1)
    height = 0.0
    for rows in _ROWS:
        if share := _share(size, rows):
            height = (rows * cell / share + 10) / 0.92  # With its rims.
            if math.ceil(size / rows) * cell / share * _CELL <= width - 2 * _rim(width, height):
                break
    return height


def _share(size: int, rows: int) -> float:
    """How much the height of its cells counts when a grid is chosen. Four uneven rows are never used."""
    return 1 if size % rows == 0 else _UNEVEN if rows < 4 else 0


def _rim(width: float, height: float) -> float:
    return 0.04 * min(width, height) + 5


def _parts(viewport: Viewport, cell: Box) -> tuple[Box | None, Box, Box]:
    """The boxes of a hole's dice picture, the hole itself, and its number. The number may take the picture's room."""
    face = cell.fitted(_CELL)
    if viewport.large or face.h < _CELL_FOR_PICTURES * viewport.text**2:
        pit, numeral = face.inset(0, face.h * 0.04).rows(face.h * 0.5, None)
        return None, pit.middle(face.h * 0.48, face.h * 0.48), numeral
    mark, pit, numeral = face.inset(0, face.h * 0.045).rows(face.h * 0.2, face.h * 0.53, None)
    return mark.fitted(2.1), pit.middle(face.h * 0.48, face.h * 0.48), numeral


@reused
def _draw_wood(sketch: Sketch, box: Box, size: int) -> tuple[Box, list[Box]]:
    viewport = sketch.viewport
    slab, cells = _cells(box, size)
    sketch.paint((wood.plain_board,) if viewport.large else (wood.board, viewport.dark), slab)
    for hole, cell in enumerate(cells, 1):
        mark, pit, numeral = _parts(viewport, cell)
        if mark:
            sketch.paint((wood.mark, hole), mark)
        sketch.paint((wood.plain_hole if viewport.large else wood.hole,), pit)
        sketch.paint((wood.numeral, hole), numeral)
    return slab, cells


def _marble(viewport: Viewport, seat: Seat, emblem: int) -> Art:
    return marble.plain_marble if viewport.large else marble.marble, seat.colour, emblem


def _draw_marbles_and_rings(sketch: Sketch, cell: Box, seats: tuple[Seat, ...], shared: bool) -> None:
    _mark, pit, _numeral = _parts(sketch.viewport, cell)
    for number, seat in enumerate(seats):
        sketch.piece("", _marble(sketch.viewport, seat, number if shared else 0), pit.inset(pit.w * _MARBLE))
    for ring in ("picked", "refused"):
        sketch.piece("", (wood.ring, ring), pit.inset(pit.w * _RING))


def _cells(box: Box, size: int) -> tuple[Box, list[Box]]:
    """The slab and each hole's cell, in whichever grid makes the holes largest."""
    rim = _rim(box.w, box.h)
    inner = box.inset(rim)

    def height(rows: int) -> float:
        return min(inner.h / rows, inner.w / math.ceil(size / rows) / _CELL)

    rows = max(_ROWS, key=lambda rows: height(rows) * _share(size, rows))
    columns = math.ceil(size / rows)
    cell_w = min(inner.w / columns, height(rows) * 1.25)
    cell_h = min(inner.h / rows, height(rows) * 1.15)
    grid = box.middle(cell_w * columns, cell_h * rows)
    counts = [size // rows + (row < size % rows) for row in range(rows)]
    if counts == [3, 2, 2]:
        counts = [2, 3, 2]
    lines = (line.middle(cell_w * n, cell_h) for line, n in zip(grid.rows(*[None] * rows), counts, strict=True))
    return grid.inset(-rim), [cell for line, n in zip(lines, counts, strict=True) for cell in line.grid(n, 1)]


@reused
def _draw_hole(sketch: Sketch, cell: Box, hole: _Hole, pressable: bool) -> None:
    """Draw what is in and round a hole, and its button."""
    number = hole.number
    owner = hole.owner
    picker = hole.picker
    mark, pit, _numeral = _parts(sketch.viewport, cell)
    if ring := hole.ring if picker is None else "picked":
        sketch.piece(
            f"ring:{number}", (hint.marker,) if ring == "best" else (wood.ring, ring), pit.inset(pit.w * _RING)
        )
    place = pit.inset(pit.w * _MARBLE)

    def put(seat: int, box: Box, leave: Motion) -> None:
        art = _marble(sketch.viewport, hole.seats[seat], seat if hole.shared else 0)
        sketch.piece(f"marble:{number}:{seat}", art, box, enter=Motion("drop"), leave=leave)

    if owner is not None:
        away = sketch.place(place.moved(place.w * (2 if number % 2 else -2), place.h))
        put(owner, place, Motion("knock", away, 90) if hole.shared else Motion("fade"))
    if picker is not None and picker != owner:  # It hovers over a marble that it would knock out.
        put(picker, place if owner is None else place.moved(place.w * 0.22, -place.h * 0.22), Motion("fade"))
    if hole.roll:
        tag = h("span", hole.roll, aria_hidden=True)
        disc = place.inset(place.w * (0.2 if mark else 0.16))
        sketch.text(
            f"tag:{number}", disc, "marble-tag", tag, size=disc.w * (0.6 if mark else 0.74) / sketch.viewport.text
        )
    if pressable:
        sketch.button(f"hole:{number}", cell, "piece", label=_hole_label(hole))
    else:
        sketch.text(f"still:{number}", cell, "", label=_hole_label(hole))


def _hole_label(hole: _Hole) -> str:
    if hole.picker is not None:
        return _("Hole {hole}, picked", hole=hole.number)
    if hole.owner is None:
        label = _("Hole {hole}, empty", hole=hole.number)
    elif hole.roll:
        label = _("Hole {hole}, filled by the {roll}", hole=hole.number, roll=hole.roll)
    elif not hole.shared:
        label = _("Hole {hole}, filled", hole=hole.number)
    elif hole.seats[hole.owner].is_you:
        label = _("Hole {hole}, your marble", hole=hole.number)
    else:
        label = _("Hole {hole}, {name}’s marble", hole=hole.number, name=hole.seats[hole.owner].shown)
    return _(_RINGED[hole.ring], label=label) if hole.ring in _RINGED else label


@reused
def draw_dice(sketch: Sketch, tray: Box, dice: tuple[int, ...], key: Hashable = 0, most: float = 96) -> None:
    """Dice in the middle of `tray`. They tumble in whenever `key` changes."""
    side = min(tray.h * 0.7, tray.w * 0.33, most)
    faces = dice or (0, 0)
    sketch.spare(_draw_every_face, tray.middle(side, side))
    for k, face in enumerate(faces):
        box = tray.middle(side, side).moved((k - (len(faces) - 1) / 2) * side * 1.3, 0)
        if face:
            tilt = (face * 7 + k * 11 + sum(dice) * 5) % 21 - 10
            thrown = Motion("tumble", sketch.place(box.moved(-side * 1.3, side * (0.7 - k))))
            sketch.piece(f"die:{key}:{k}", (dice_art.die, face), box._replace(turn=tilt), enter=thrown)
        else:
            sketch.piece(f"blank:{k}", (dice_art.die, 0), box)


def _draw_every_face(sketch: Sketch, box: Box) -> None:
    for face in range(1, 7):
        sketch.piece("", (dice_art.die, face), box)


def _total_size(viewport: Viewport) -> float:
    return 24 if viewport.large else 20


def tray_height(viewport: Viewport) -> float:
    """The least height of a tray that has the dice beside their total."""
    return max(64, 2.6 * _total_size(viewport) * min(viewport.text, 1.7))


def beside_total(viewport: Viewport, tray: Box, share: float) -> list[Box]:
    """Places for the dice and their total, side by side. The total's `share` of the width grows with the text."""
    return tray.columns(None, tray.w * (0.42 if tray.h < 46 else min(0.42, share * viewport.text)))


@reused
def draw_roll(sketch: Sketch, box: Box, roll: int, *, stuck: bool = False) -> None:
    caption = h("small", _("stuck on") if stuck else _("roll of"), " ")
    css = "figure" if box.h >= 46 else "figure low"
    sketch.text("roll-total", box, css, caption, h("b", roll), size=_total_size(sketch.viewport))


def board_scene(viewport: Viewport, board: Board, dice: Sequence[int] | None = None, key: Hashable = 0) -> Scene:
    """A board by itself on the felt, with its dice below or beside it, for pages that explain a position."""
    room = puzzle_room(viewport, 2.2)
    area = room.area
    shows_total = viewport.text > 1 or viewport.large
    beside = dice is not None and room.sideways and not shows_total
    if beside:
        area, tray = area.columns(None, min(170, area.w * 0.25), gap=8)
    below = 0 if beside or dice is None else tray_height(viewport) if shows_total else min(72, area.h * 0.2)
    slab, row = stack(area, least_height(viewport, room.zoom, area.w, board.size), None, below)
    sketch = room.sketch(row if below else slab)
    if dice is not None:
        if not beside:
            tray = row.middle(min(row.w, 360), row.h)
        if dice and shows_total:
            tray, figure = beside_total(viewport, tray, 0.3)
            draw_roll(sketch, figure, sum(dice))
        draw_dice(sketch, tray, tuple(dice), key, most=room.grown(56))
    draw_board(sketch, slab, board)
    return sketch.scene
