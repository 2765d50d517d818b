"""The scene of The Dirty Dozen's table, upright or sideways."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.core.messages import _
from game.core.seats import Seat
from game.dozen.board import NONE, Holes
from game.dozen.state import DiceState
from game.views.art import felt
from game.views.dozen import standings
from game.views.dozen.board import Board, draw_board, draw_dice, draw_roll
from game.views.kit.table import PendingAction
from game.views.markup.html import h
from game.views.markup.widgets import icon
from game.views.markup.words import Line
from game.views.scenes import chrome
from game.views.scenes.chrome import TARGET, captioned, on_felt, tool
from game.views.scenes.scene import Box, Scene, Sketch, Viewport, reused

if TYPE_CHECKING:
    from game.views.dozen.daily.earlier_tries import TriesGrid

_GAP = 6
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
    sideways = viewport.w > viewport.h * 1.15
    across, down = (780, 510) if sideways else (380, 680)
    least_w, least_h = (640, 350) if sideways else (330, 540)
    zoom = max(min(viewport.w / across, viewport.h / down), min(1, viewport.w / least_w, viewport.h / least_h))
    sketch = on_felt(viewport, zoom)
    line = 46 * min(viewport.text, 1.6)
    margin = 16 if zoom > 1.25 else _GAP
    tries = _TRIES if display.earlier else 0
    places = (_sideways if sideways else _upright)(sketch.area.inset(margin + 2, margin), state, line, tries)
    _draw_bar(sketch, places.bar, state, seats, display)
    if display.earlier:
        size = min(13, 48 / display.earlier.rows)
        sketch.text("tries", places.standings, "slate", display.earlier.markup(state.rolls), size=size)
    else:
        standings.draw(sketch, places.standings, state, seats)
    draw_board(sketch, places.board, _board(state, seats, display))
    chrome.draw_line(sketch, places.line, display.line)
    _draw_tray(sketch, places.tray, state, display)
    if display.pending_action:
        _draw_pending_action(sketch, places.actions, display.pending_action, may_take_back=display.may_take_back)
    else:
        _draw_actions(sketch, places.actions, _actions(state, display))
    return sketch.scene


def _upright(area: Box, state: DiceState, line: float, tries: float) -> _Places:
    area = area.middle(min(area.w, 520), area.h)
    tray = 2 * TARGET + 4 if state.rules.own_dice else max(64, area.h * 0.135)
    scores = tries or standings.height(state, max(94, area.h * 0.19))
    return _Places(*area.rows(TARGET, scores, None, line, tray, 54, gap=_GAP))


def _sideways(area: Box, state: DiceState, line: float, tries: float) -> _Places:
    left, right = area.columns(None, max(290, min(340, area.w * 0.34)), gap=12)
    board, line_box = left.rows(None, line, gap=_GAP)
    least_tray = 2 * TARGET + 4 if state.rules.own_dice else 80
    scores = tries or standings.height(state, area.h - TARGET - 54 - least_tray - 3 * _GAP)
    bar, scores_box, tray, actions = right.rows(TARGET, scores, None, 54, gap=_GAP if scores else _GAP + 2)
    return _Places(bar, scores_box, board, line_box, tray, actions)


def _draw_bar(sketch: Sketch, bar: Box, state: DiceState, seats: Sequence[Seat], display: DiceDisplay) -> None:
    mode = state.rules.mode
    bots = display.paces_bots and any(seat.is_bot for seat in seats)
    extra = {"plink": 56, "shootout": TARGET}.get(mode, 0)
    menu, title, figure, fast, rules = bar.columns(TARGET, None, extra, TARGET if bots else 0, TARGET, gap=4)
    tool(sketch, "menu", menu, "menu", _("Menu"))
    chrome.draw_title(sketch, title, display.title, display.subtitle)
    if mode == "plink":
        _draw_score(sketch, figure, sum(state.held[0]))
    elif mode == "shootout":
        tool(sketch, "scoreboard", figure, "list", _("Scoreboard"))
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
    rows = [totals[at : at + across] for at in range(0, len(totals), across)]
    for row, line in zip(rows, box.grid(1, len(rows), gap=3), strict=True):
        for total, key in zip(row, line.grid(len(row), 1, gap=3), strict=True):
            sketch.button(f"total:{total}", key, "key", total, size=20, label=_("Rolled {roll}", roll=total))


def _draw_tray(sketch: Sketch, tray: Box, state: DiceState, display: DiceDisplay) -> None:
    deep = tray.h > 160
    if deep or not state.rules.own_dice:
        sketch.paint((felt.tray, sketch.viewport.dark), tray)
    if state.rules.own_dice and _to_roll(state, display):
        _draw_totals(sketch, tray.inset(10) if deep else tray, 4 if deep else 6, one_die=display.one_die)
        return
    tall = tray.h > tray.w * 0.5
    dice, figure = (
        tray.middle(tray.w - 16, min(tray.h - 20, 190)).rows(None, min(52, tray.h * 0.3))
        if tall
        else tray.inset(8, 0).columns(None, tray.w * 0.26)
    )
    draw_dice(
        sketch, dice if state.dice else tray, state.dice, (state.rolls, len(state.rolloff)), most=min(84, dice.w * 0.33)
    )
    if state.dice:
        draw_roll(sketch, figure, state.roll, stuck=state.stuck)


def _draw_pending_action(sketch: Sketch, row: Box, pending_action: PendingAction, *, may_take_back: bool) -> None:
    back, rest = row.columns(66 if pending_action.urged else 0, None, gap=_GAP)
    if pending_action.urged:
        sketch.button("undo", back, "tool", captioned(icon("undo"), _("Take back")), enabled=may_take_back)
    boxes = rest.grid(len(pending_action.buttons), 1, gap=_GAP)
    css, size = ("main", 22) if pending_action.urged else ("tool", 17)
    for (press, words), box, key in zip(pending_action.buttons, boxes, ("main", "second"), strict=False):
        sketch.button(press, box, css, words, size=size, key=key)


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
    widths = (66, None, None if choice and not own else 0, 54 if actions.hints else 0)
    bare = own and not choice and not actions.over  # Real dice need no Roll button.
    back, main, one, last = row.columns(*((None, 0, 0, None) if bare else widths), gap=_GAP)
    sketch.button("undo", back, "tool", captioned(icon("undo"), _("Take back")), enabled=actions.may_take_back)
    if actions.over:
        sketch.button("result", main, "main", _("Result"), size=22, key="main")
    elif not own:
        sketch.button("roll", main, "main", _("Roll"), size=24, enabled=actions.to_roll, key="main")
        if choice:
            sketch.button("one", one, "main", _("One die"), size=18)
    elif choice:
        sketch.button("one", main, "tool", _("One die"), size=18, pressed=actions.one_die)
    if actions.hints:
        sketch.button("hint", last, "tool", captioned(icon("hint"), _("Hint")), enabled=actions.may_ask_for_hint)
