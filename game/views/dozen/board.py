"""The wooden board with its holes and marbles, and the dice in their tray."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.dozen.board import NONE, Holes
from game.table.messages import N_, _
from game.table.seats import Seat
from game.views.art import dice as dice_art
from game.views.art import felt, marble, wood
from game.views.common.scene import Box, Motion, Scene, Sketch, Viewport

_CELL = 0.74  # A hole's cell, width against height.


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


# Translators: {label} is the name of a hole, such as “Hole 7, empty”.
_RINGED = {"open": N_("{label}, can be used"), "best": N_("{label}, best")}


def draw_board(sketch: Sketch, box: Box, board: Board) -> Box:
    """Draw the board as large as `box` allows, and return where it lies."""
    slab, cells = _cells(box, board.size)
    sketch.paint((wood.board, sketch.viewport.dark), slab)
    for hole, cell in enumerate(cells, 1):
        face = cell.fitted(_CELL)
        mark, pit, numeral = face.inset(0, face.h * 0.045).rows(face.h * 0.2, face.h * 0.53, None)
        pit = pit.middle(face.h * 0.48, face.h * 0.48)
        sketch.paint((wood.mark, hole), mark.fitted(2.1))
        sketch.paint((wood.hole,), pit)
        sketch.paint((wood.numeral, hole), numeral)
        _draw_hole(sketch, pit, hole, board)
        if board.pressable:
            sketch.button(f"hole:{hole}", cell, "piece", label=_hole_label(hole, board))
        else:
            sketch.text(f"still:{hole}", cell, "", label=_hole_label(hole, board))
    return slab


def _cells(box: Box, size: int) -> tuple[Box, list[Box]]:
    """The slab and each hole's cell, in whichever grid makes the holes largest."""
    rim = 0.04 * min(box.w, box.h) + 5
    inner = box.inset(rim)

    def height(rows: int) -> float:
        return min(inner.h / rows, inner.w / math.ceil(size / rows) / _CELL)

    rows = max((1, 2, 3, 4), key=lambda rows: height(rows) * (1 if size % rows == 0 else 0.9 if rows < 4 else 0))
    columns = math.ceil(size / rows)
    cell_w = min(inner.w / columns, height(rows) * 1.25)
    cell_h = min(inner.h / rows, height(rows) * 1.15)
    grid = box.middle(cell_w * columns, cell_h * rows)
    counts = [size // rows + (row < size % rows) for row in range(rows)]
    if counts == [3, 2, 2]:
        counts = [2, 3, 2]
    lines = (line.middle(cell_w * n, cell_h) for line, n in zip(grid.rows(*[None] * rows), counts, strict=True))
    return grid.inset(-rim), [cell for line, n in zip(lines, counts, strict=True) for cell in line.grid(n, 1)]


def _owner(hole: int, board: Board) -> int | None:
    return next((seat for seat, holes in enumerate(board.held) if hole in holes), None)


def _draw_hole(sketch: Sketch, pit: Box, hole: int, board: Board) -> None:
    """Draw what is in and round a hole."""
    owner = _owner(hole, board)
    picked = hole in board.picked
    ring = "picked" if picked else board.rings.get(hole)
    if ring:
        sketch.piece(f"ring:{hole}", (wood.ring, ring), pit.inset(-pit.w * 0.08))
    place = pit.inset(pit.w * 0.07)

    def put(seat: int, box: Box, enter: str, leave: Motion) -> None:
        art = (marble.marble, board.seats[seat].colour, seat if board.shared else 0)
        sketch.piece(f"marble:{hole}:{seat}", art, box, enter=Motion(enter), leave=leave)

    if owner is not None:
        away = sketch.place(place.moved(place.w * (2 if hole % 2 else -2), place.h))
        put(owner, place, "drop", Motion("knock", away, 90) if board.shared else Motion("fade"))
    if picked and owner != board.seat:  # It hovers over a marble that it would knock out.
        hover = place if owner is None else place.moved(place.w * 0.22, -place.h * 0.22)
        put(board.seat, hover, "drop", Motion("fade"))


def _hole_label(hole: int, board: Board) -> str:
    if hole in board.picked:
        return _("Hole {hole}, picked", hole=hole)
    owner = _owner(hole, board)
    if owner is None:
        label = _("Hole {hole}, empty", hole=hole)
    elif not board.shared:
        label = _("Hole {hole}, filled", hole=hole)
    elif board.seats[owner].is_you:
        label = _("Hole {hole}, your marble", hole=hole)
    else:
        label = _("Hole {hole}, {name}’s marble", hole=hole, name=board.seats[owner].shown)
    ring = board.rings.get(hole, "")
    return _(_RINGED[ring], label=label) if ring in _RINGED else label


def draw_dice(sketch: Sketch, tray: Box, dice: Sequence[int], key: object = 0, most: float = 96) -> None:
    """Dice in the middle of `tray`. They tumble in whenever `key` changes."""
    side = min(tray.h * 0.7, tray.w * 0.33, most)
    faces = dice or (0, 0)
    for k, face in enumerate(faces):
        box = tray.middle(side, side).moved((k - (len(faces) - 1) / 2) * side * 1.3, 0)
        if face:
            tilt = (face * 7 + k * 11 + sum(dice) * 5) % 21 - 10
            thrown = Motion("tumble", sketch.place(box.moved(-side * 1.3, side * (0.7 - k))))
            sketch.piece(f"die:{key}:{k}", (dice_art.die, face), box._replace(turn=tilt), enter=thrown)
        else:
            sketch.piece(f"blank:{k}", (dice_art.die, 0), box)


def board_scene(viewport: Viewport, board: Board, dice: Sequence[int] | None = None, key: object = 0) -> Scene:
    """A board by itself on the felt, with its dice below or beside it, for pages that explain a position."""
    sketch = Sketch(viewport)
    sketch.paint((felt.felt, viewport.dark), sketch.area)
    area = sketch.area.inset(min(12, viewport.w * 0.025))
    if dice is not None:
        if area.w > area.h * 2.2:
            area, tray = area.columns(None, min(170, area.w * 0.25), gap=8)
        else:
            area, tray = area.rows(None, min(72, area.h * 0.2), gap=6)
        draw_dice(sketch, tray, dice, key, most=56)
    draw_board(sketch, area, board)
    return sketch.scene
