"""The scene of open dice. Each roll has a colour, and its marbles have that colour and its number."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.messages import _
from game.core.seats import Seat
from game.dozen.board import NONE, Holes, faces
from game.dozen.open_dice.puzzle import Puzzle
from game.views.dozen.board import Board, draw_board, least_height
from game.views.dozen.room import GAP, SHORT_BOARD, SHORT_GAP, stack, table_room
from game.views.dozen.rules import die
from game.views.markup.html import h
from game.views.markup.widgets import icon
from game.views.markup.words import Line
from game.views.scenes import chrome
from game.views.scenes.chrome import TARGET, captioned, tool
from game.views.scenes.scene import Box, Scene, Sketch, Viewport, reused

_ROLL_COLOURS = (0, 1, 2, 3, 4, 7, 6, 9, 10, 11)  # A puzzle has at most ten rolls.
_PEARL = 5  # The colour of the marbles that are there from the start.
_SEATS = tuple(Seat("", 0, colour) for colour in (*_ROLL_COLOURS, _PEARL))


class OpenDisplay(NamedTuple):
    title: str
    subtitle: str
    line: Line
    fills: Sequence[Holes]  # By roll.
    chosen: int
    picked: Holes
    rings: Mapping[int, str]
    hint: str  # The word on the Hint button, or "" if there is none.
    may_skip: bool


def board_of(puzzle: Puzzle, fills: Sequence[Holes]) -> Board:
    """The board with a fill, or none, for each roll."""
    held = [*fills, *[NONE] * (len(_ROLL_COLOURS) - len(fills)), puzzle.filled]
    return Board(puzzle.size, _SEATS, held, rolls={hole: sum(fill) for fill in fills for hole in fill})


def open_scene(viewport: Viewport, puzzle: Puzzle, display: OpenDisplay) -> Scene:
    room = table_room(viewport)
    area = room.area
    count = len(puzzle.rolls)
    line_height = room.grown(58, 1.8)
    if room.sideways:
        left, right = area.columns(None, max(290, min(340, area.w * 0.36)), gap=12)
        least = least_height(viewport, room.zoom, left.w, puzzle.size)
        if least + GAP + line_height <= left.h:
            rows = math.ceil(count / 4)
            board, line = stack(left, least, None, line_height)
            bar, rolls, actions = stack(right, room.grown(54, 1.4) * rows, room.bar, None, room.grown(54, 1.25))
        else:  # Under the board, the message would be out of view.
            rows = math.ceil(count / 5)
            (board,) = stack(left, least, None)
            beside = (room.bar, line_height, None, room.grown(50, 1.25))
            bar, line, rolls, actions = stack(right, room.grown(54, 1.4) * rows, *beside)
    elif room.is_short:
        rows = math.ceil(count / 5)
        bar, line, board, rolls, actions = stack(area, SHORT_BOARD, room.bar, 36, None, 44 * rows, 37, gap=SHORT_GAP)
    else:
        rows = math.ceil(count / 5)
        least = least_height(viewport, room.zoom, area.w, puzzle.size)
        heights = (line_height, 10 + room.grown(54, 1.4) * rows, room.grown(50, 1.25))
        bar, board, line, rolls, actions = stack(area, least, room.bar, None, *heights)
    sketch = room.sketch(board, line, actions)
    solved = all(display.fills)
    # The rolls are drawn first, so that a screen reader meets them first.
    draw_rolls(sketch, rolls, rows, puzzle.rolls, display.fills, display.chosen)
    menu, title, rules = bar.columns(TARGET, None, TARGET, gap=4)
    menu, rules = (box.middle(box.w, min(box.h, TARGET)) for box in (menu, rules))
    tool(sketch, "menu", menu, "menu", _("Menu"))
    chrome.draw_title(sketch, title, display.title, display.subtitle)
    tool(sketch, "rules", rules, "?", _("Rules"))
    shown = board_of(puzzle, display.fills)._replace(seat=display.chosen, picked=display.picked, rings=display.rings)
    # The marbles' numbers lie above the canvas, so on a solved board they would show through the falling can.
    draw_board(sketch, board, shown._replace(rolls={}) if solved else shown)
    chrome.draw_line(sketch, line, display.line)
    if solved:
        sketch.button("result", actions, "main", _("Result"), size=22, key="main")
    else:
        may_take_back = bool(display.picked) or any(display.fills)
        _draw_actions(sketch, actions, may_take_back=may_take_back, hint=display.hint, may_skip=display.may_skip)
    return sketch.scene


def draw_rolls(sketch: Sketch, box: Box, rows: int, rolls: Sequence[int], fills: Sequence[Holes], chosen: int) -> None:
    columns = math.ceil(len(rolls) / rows)
    width = min(box.w / columns, 104)
    lines = box.middle(box.w, min(box.h, 84 * rows)).grid(1, rows)
    for row, line in enumerate(lines):
        places = range(len(rolls))[row * columns : (row + 1) * columns]
        for at, cell in zip(places, line.middle(width * len(places), line.h).grid(len(places), 1), strict=True):
            fill = fills[at]
            _draw_roll(sketch, cell.inset(3), at, rolls[at], fill, chosen=at == chosen and not fill)


@reused
def _draw_roll(sketch: Sketch, box: Box, at: int, roll: int, fill: Holes, *, chosen: bool) -> None:
    viewport = sketch.viewport
    holes = "+".join(map(str, sorted(fill)))
    if fill:
        below = h("small", "= ", holes)
    elif viewport.large or viewport.text >= 1.5:  # The total takes the room of the dice pictures.
        below = None
    else:
        below = h("span.pair", map(die, faces(roll)), aria_hidden=True)
    sketch.button(
        f"roll:{at}",
        box,
        " ".join(["key", "roll", "used" if fill else "waiting", f"colour-{_ROLL_COLOURS[at]}"]),
        h("b", roll),
        " ",
        below,
        size=min(22, box.h / 3.1 / viewport.text) if below else min(box.w / 1.9, box.h / 2) / viewport.text,
        label=_("{roll} = {holes}: take back", roll=roll, holes=holes) if fill else "",
        pressed=None if fill else chosen,
        in_list=_("Rolls"),
    )


@reused
def _draw_actions(sketch: Sketch, row: Box, *, may_take_back: bool, hint: str, may_skip: bool) -> None:
    back, *rest = row.grid(1 + bool(hint) + may_skip, 1, gap=GAP)
    sketch.button("undo", back, "tool", captioned(icon("undo"), _("Take back")), enabled=may_take_back)
    if hint:
        sketch.button("hint", rest[0], "tool", captioned(icon("hint"), hint))
    if may_skip:
        sketch.button("skip", rest[-1], "tool", captioned(icon("fast"), _("Skip")))
