"""The scene of The Dirty Dozen's table, upright or sideways."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.core.messages import _
from game.core.seats import Seat
from game.dozen.board import NONE, Holes
from game.dozen.state import DiceState
from game.views.art import felt
from game.views.dozen import standings
from game.views.dozen.board import Board, beside_total, draw_board, draw_dice, draw_roll, least_height, tray_height
from game.views.dozen.room import GAP, SHORT_BOARD, SHORT_GAP, Room, stack, table_room
from game.views.kit.table import PendingAction
from game.views.markup.html import h
from game.views.markup.widgets import icon
from game.views.markup.words import Line
from game.views.scenes import chrome
from game.views.scenes.chrome import TARGET, captioned, tool
from game.views.scenes.scene import Box, Scene, Sketch, Viewport, reused

if TYPE_CHECKING:
    from game.views.dozen.daily.earlier_tries import TriesGrid

_PEEK = 30
_TRIES = 76  # The height of a daily's earlier tries. It is the same on every try, so that the board keeps its shape.


class DiceDisplay(NamedTuple):
    """What the table shows besides the game's state."""

    title: str
    subtitle: str
    line: Line
    picked: Holes = NONE
    best: Holes = NONE  # Pointed out by a hint.
    refused: int = 0
    one_die: bool = False  # With real dice: the player rolled only one.
    persons_turn: bool = True
    may_take_back: bool = False
    hints: bool = True  # There is a Hint button.
    may_ask_for_hint: bool = False
    fast: bool = False
    paces_bots: bool = True  # Computer players move on this device.
    earlier: "TriesGrid | None" = None  # A daily's earlier tries, which take the place of standings.
    pending_action: PendingAction | None = None


class _Places(NamedTuple):
    bar: Box
    standings: Box
    board: Box
    line: Box
    tray: Box
    actions: Box


class _Actions(NamedTuple):
    """All that the bottom row of buttons depends on."""

    over: bool
    own_dice: bool
    to_roll: bool
    may_roll_one: bool
    one_die: bool
    may_take_back: bool
    hints: bool
    may_ask_for_hint: bool


def dice_scene(viewport: Viewport, state: DiceState, seats: Sequence[Seat], display: DiceDisplay) -> Scene:
    room = table_room(viewport)
    arrange = _sideways if room.sideways else _short if room.is_short else _upright
    places, scores = arrange(room, state, has_tries=bool(display.earlier))
    sketch = room.sketch(*places)
    _draw_bar(sketch, places.bar, state, seats, display)
    if display.earlier:
        size = min(13, 48 / display.earlier.rows)
        sketch.text("tries", places.standings, "slate", display.earlier.markup(state.rolls), size=size)
    else:
        standings.draw(sketch, places.standings, scores, state, seats)
    draw_board(sketch, places.board, _board(state, seats, display))
    chrome.draw_line(sketch, places.line, display.line)
    _draw_tray(sketch, places.tray, state, display)
    if display.pending_action:
        _draw_pending_action(sketch, places.actions, display.pending_action, may_take_back=display.may_take_back)
    else:
        _draw_actions(sketch, places.actions, _actions(state, display))
    return sketch.scene


def _scores(
    room: Room, state: DiceState, width: float, available: float, spare: float = 0, *, has_tries: bool
) -> standings.Plan:
    if has_tries:
        return standings.Plan(room.grown(_TRIES))
    return standings.plan(state, width, available, room.viewport.text, spare)


def _least_tray(room: Room, state: DiceState) -> float:
    return max(tray_height(room.viewport), room.grown(2 * TARGET + 4, 1.2) if state.rules.own_dice else 0)


def _upright(room: Room, state: DiceState, *, has_tries: bool) -> tuple[_Places, standings.Plan]:
    area = room.area
    line = room.grown(46)
    actions = room.grown(54, 1.25)
    tray = max(_least_tray(room, state), 0 if state.rules.own_dice else area.h * 0.135)
    board = least_height(room.viewport, room.zoom, area.w, state.rules.size)
    spare = area.h - room.bar - board - line - tray - actions - 5 * GAP
    usual = min(spare, room.grown(max(94, area.h * 0.19), 1.25))
    scores = _scores(room, state, area.w, usual, spare, has_tries=has_tries)
    if scores.height <= spare:
        return _Places(*area.rows(room.bar, scores.height, None, line, tray, actions, gap=GAP)), scores
    # It scrolls. The board, the dice and Roll stay together, and the scores come last.
    scores = _scores(room, state, area.w, math.inf, has_tries=has_tries)
    bar, line_box, slab, tray_box, row = stack(_with_peek(area, scores), board, room.bar, line, None, tray, actions)
    return _Places(bar, _under(row, scores.height), slab, line_box, tray_box, row), scores


def _short(room: Room, state: DiceState, *, has_tries: bool) -> tuple[_Places, standings.Plan]:
    scores = _scores(room, state, room.area.w, math.inf, has_tries=has_tries)
    tray = 64 if state.rules.own_dice else 45
    bar, line, slab, tray_box, row = stack(room.area, SHORT_BOARD, room.bar, 33, None, tray, 37, gap=SHORT_GAP)
    return _Places(bar, _under(row, scores.height), slab, line, tray_box, row), scores


def _sideways(room: Room, state: DiceState, *, has_tries: bool) -> tuple[_Places, standings.Plan]:
    area = room.area
    left, right = area.columns(None, max(290, min(room.grown(340), area.w * room.grown(0.34, 1.25))), gap=12)
    board = least_height(room.viewport, room.zoom, left.w, state.rules.size)
    line = room.grown(46, 1.6)
    beside = line if board + GAP + line > area.h else 0  # The line moves over if it would be out of view.
    slab, line_box = stack(left, board, None, line - beside)
    actions = room.grown(54, 1.25)
    tray = _least_tray(room, state)
    spare = area.h - room.bar - actions - tray - 3 * GAP - (beside and beside + GAP)
    scores = _scores(room, state, right.w, min(spare, spare + tray - 80), has_tries=has_tries)
    if scores.height <= spare:
        bar, scores_box, moved, tray_box, row = right.rows(room.bar, scores.height, beside, None, actions, gap=GAP)
    else:
        scores = _scores(room, state, right.w, math.inf, has_tries=has_tries)
        bar, moved, tray_box, row = stack(_with_peek(right, scores), tray, room.bar, beside, None, actions)
        scores_box = _under(row, scores.height)
    return _Places(bar, scores_box, slab, moved if beside else line_box, tray_box, row), scores


def _with_peek(area: Box, scores: standings.Plan) -> Box:
    """The area less a strip at its foot, where the top of the scores shows that there is more to scroll to."""
    return area._replace(h=area.h - min(_PEEK, scores.height))


def _under(box: Box, height: float) -> Box:
    return Box(box.x, box.bottom + (height and GAP), box.w, height)


def _draw_bar(sketch: Sketch, bar: Box, state: DiceState, seats: Sequence[Seat], display: DiceDisplay) -> None:
    mode = state.rules.mode
    bots = display.paces_bots and any(seat.is_bot for seat in seats)
    extra = {"plink": max(56, 38 * sketch.viewport.text), "shootout": TARGET}.get(mode, 0)
    menu, title, figure, fast, rules = bar.columns(TARGET, None, extra, TARGET if bots else 0, TARGET, gap=4)
    menu, fast, rules = (box.middle(box.w, min(box.h, TARGET)) for box in (menu, fast, rules))
    tool(sketch, "menu", menu, "menu", _("Menu"))
    chrome.draw_title(sketch, title, display.title, display.subtitle)
    if mode == "plink":
        _draw_score(sketch, figure, sum(state.held[0]))
    elif mode == "shootout":
        tool(sketch, "scoreboard", figure.middle(figure.w, menu.h), "list", _("Scoreboard"))
    if bots:
        tool(sketch, "fast", fast, "fast", _("Speed up computer players"), pressed=display.fast)
    tool(sketch, "rules", rules, "?", _("Rules"))


@reused
def _draw_score(sketch: Sketch, box: Box, score: int) -> None:
    sketch.text("score", box, "figure", h("b", score, data_count="score"), " ", h("small", _("points")), size=14)


def _board(state: DiceState, seats: Sequence[Seat], display: DiceDisplay) -> Board:
    held = state.held
    shared = state.rules.mode == "duel"
    if state.ended and not shared:  # A finished turn stays in view until the next roll.
        held = tuple(state.ended.holes if seat == state.ended.seat else NONE for seat in range(len(seats)))
    rings = dict.fromkeys(display.best, "best") | {display.refused: "refused"}
    return Board(state.rules.size, seats, held, state.seat, display.picked, rings, shared=shared)


def _to_roll(state: DiceState, display: DiceDisplay) -> bool:
    return display.persons_turn and state.phase != "fill"


@reused
def _draw_totals(sketch: Sketch, box: Box, across: int, *, one_die: bool) -> None:
    """The keys for tapping in a roll of real dice."""
    totals = range(1, 7) if one_die else range(2, 13)
    size = 26 if sketch.viewport.large else 20
    rows = [totals[at : at + across] for at in range(0, len(totals), across)]
    for row, line in zip(rows, box.grid(1, len(rows), gap=3), strict=True):
        for total, key in zip(row, line.grid(len(row), 1, gap=3), strict=True):
            sketch.button(f"total:{total}", key, "key", total, size=size, label=_("Rolled {roll}", roll=total))


def _draw_tray(sketch: Sketch, tray: Box, state: DiceState, display: DiceDisplay) -> None:
    deep = tray.h > 160
    if deep or not state.rules.own_dice:
        sketch.paint((felt.tray, sketch.viewport.dark), tray)
    if state.rules.own_dice and _to_roll(state, display):
        _draw_totals(sketch, tray.inset(10) if deep else tray, 4 if deep else 6, one_die=display.one_die)
        return
    text = sketch.viewport.text
    tall = tray.h > tray.w * 0.5 * min(text, 1.5)
    dice, figure = (
        tray.middle(tray.w - 16, min(tray.h - 20, 190 * text)).rows(None, min(52 * text, tray.h * min(0.5, 0.3 * text)))
        if tall
        else beside_total(sketch.viewport, tray.inset(8, 0), 0.27)
    )
    draw_dice(
        sketch, dice if state.dice else tray, state.dice, (state.rolls, len(state.rolloff)), most=min(84, dice.w * 0.33)
    )
    if state.dice:
        draw_roll(sketch, figure, state.roll, stuck=state.stuck)


def _tool_growth(sketch: Sketch, row: Box) -> float:
    """How much wider Take back and Hint are for larger text."""
    return max(1, min(sketch.viewport.text, row.w / 225))


def _draw_take_back(sketch: Sketch, box: Box, *, enabled: bool) -> None:
    size = sketch.capped(16, box.w * 0.26)  # Large text leaves a margin at each side.
    sketch.button("undo", box, "tool", captioned(icon("undo"), _("Take back")), size=size, enabled=enabled)


def _draw_pending_action(sketch: Sketch, row: Box, pending_action: PendingAction, *, may_take_back: bool) -> None:
    back, rest = row.columns(66 * _tool_growth(sketch, row) if pending_action.urged else 0, None, gap=GAP)
    if pending_action.urged:
        _draw_take_back(sketch, back, enabled=may_take_back)
    boxes = rest.grid(len(pending_action.buttons), 1, gap=GAP)
    css, size = ("main", 22) if pending_action.urged else ("tool", 17)
    for (press, words), box, key in zip(pending_action.buttons, boxes, ("main", "second"), strict=False):
        sketch.button(press, box, css, h("span", words), size=size, key=key)


def _actions(state: DiceState, display: DiceDisplay) -> _Actions:
    return _Actions(
        over=state.phase == "over",
        own_dice=state.rules.own_dice,
        to_roll=_to_roll(state, display),
        may_roll_one=display.persons_turn and state.may_roll_one,
        one_die=display.one_die,
        may_take_back=display.may_take_back,
        hints=display.hints,
        may_ask_for_hint=display.may_ask_for_hint,
    )


@reused
def _draw_actions(sketch: Sketch, row: Box, actions: _Actions) -> None:
    choice = actions.may_roll_one
    own = actions.own_dice
    two_rolls = choice and not own
    growth = 1 if two_rolls else _tool_growth(sketch, row)
    widths = (66 * growth, None, None if two_rolls else 0, 54 * growth if actions.hints else 0)
    bare = own and not choice and not actions.over  # Real dice need no Roll button.
    back, main, one, last = row.columns(*((None, 0, 0, None) if bare else widths), gap=GAP)
    _draw_take_back(sketch, back, enabled=actions.may_take_back)
    if actions.over:
        sketch.button("result", main, "main", _("Result"), size=sketch.capped(22, max(22, main.w * 0.23)), key="main")
    elif not own:
        sketch.button("roll", main, "main", _("Roll"), size=24, enabled=actions.to_roll, key="main")
        if choice:
            sketch.button("one", one, "main", _("One die"), size=18)
    elif choice:
        sketch.button("one", main, "tool", _("One die"), size=18, pressed=actions.one_die)
    if actions.hints:
        sketch.button("hint", last, "tool", captioned(icon("hint"), _("Hint")), enabled=actions.may_ask_for_hint)
