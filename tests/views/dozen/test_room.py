"""Every dice scene in small windows, with enlarged text, and with large numerals."""

from itertools import combinations

import pytest

from game.core.seats import Seat
from game.dozen.board import NONE
from game.dozen.open_dice import dealing
from game.dozen.practice import read_puzzle
from game.views.art import dice, marble, wood
from game.views.dozen.board import Board, board_scene
from game.views.dozen.daily.earlier_tries import TriesGrid
from game.views.dozen.game.layout import DiceDisplay, dice_scene
from game.views.dozen.open_dice.layout import OpenDisplay, open_scene
from game.views.dozen.open_dice.puzzle import OpenPuzzle
from game.views.dozen.practice import draw_table, draw_tray
from game.views.markup.words import Line
from game.views.scenes.scene import Viewport
from tests.core.games import match_of
from tests.views.fitting import SIZES, check

WINDOWS = [(305, 256), (320, 256), (546, 260), (320, 568), (375, 667), (667, 375), (768, 1024), (1280, 800)]
SETTINGS = [(1, False), (1.5, False), (2, False), (1.25, True), (2.5, True)]
DISPLAY = DiceDisplay("Title", "", Line("Roll."))
TABLES = [
    *(match_of("plink", f"holes={size}", ["r32"]) for size in (6, 7, 11, 12)),
    match_of("plink", "dice=own"),
    match_of("duel", "bots=0,1&first=1", ["r32"]),
    *(match_of("shootout", f"players={count}&first=1", ["r32"]) for count in (2, 4, 7, 12)),
    match_of("shootout", "players=12&dice=own"),
]


def scenes(viewport):
    """Each scene, with its number of holes and the controls that it must have besides."""
    for match in TABLES:
        rules = match.state.rules
        needed = {
            "menu",
            "prompt",
            "undo",
            "hint",
            *(["total:2", "total:12"] if rules.own_dice else ["main", "roll-total"]),
        }
        needed |= {"duel": {"plate:0", "plate:1"}, "shootout": {"slate"}}.get(rules.mode, set())
        yield dice_scene(viewport, match.state, match.setup.seats, DISPLAY), rules.size, needed
    daily = DISPLAY._replace(earlier=TriesGrid.of([TABLES[3]]))
    yield dice_scene(viewport, TABLES[3].state, TABLES[3].setup.seats, daily), 12, {"tries", "main"}
    puzzle = dealing.deal("room", 12, dealing.ANY)
    rolls = {f"roll:{at}" for at in range(len(puzzle.rolls))}
    display = OpenDisplay("Title", "", Line("Pick."), [NONE] * len(rolls), 0, NONE, {}, "Hint", may_skip=True)
    yield open_scene(viewport, puzzle, display), 12, rolls | {"undo", "skip"}
    yield OpenPuzzle({"seed": "room", "holes": "12"}).scene(viewport), 12, rolls
    position = read_puzzle({"game": "plink", "holes": "12", "roll": "7"})
    for buttons in (False, True):
        sketch, tray, row = draw_table(viewport, position, NONE, {}, buttons=buttons)
        draw_tray(sketch, tray, (3, 4), 0)
        if buttons:
            sketch.button("stuck", row, "tool")
        yield sketch.scene, 12, {"roll-total"}
    board = Board(12, [Seat("Ann")], [frozenset({3})])
    yield board_scene(viewport, board), 12, set()
    yield board_scene(viewport, board, (3, 4)), 12, {"roll-total"} if viewport.text > 1 else set()


def painted(scene, painter):
    return [piece for piece in (*scene.backdrop, *scene.pieces) if piece.art[0] is painter]


@pytest.mark.parametrize(("text", "large"), SETTINGS)
@pytest.mark.parametrize(("w", "h"), WINDOWS)
def test_nothing_is_lost_and_the_numerals_grow_with_the_text(w, h, text, large):
    least = max(28 * large, 14 * text if text > 1 else 9)
    for scene, size, needed in scenes(Viewport(w, h, text=text, large=large)):
        assert scene.size[0] == w  # It never scrolls sideways.
        check(scene, *scene.size, touch=False, least=24 if h < 300 else 30)
        assert {control.key for control in scene.controls} >= needed | {f"hole:{n + 1}" for n in range(size)}
        for one, other in combinations(scene.controls, 2):
            assert not one.box.inset(0.5).overlaps(other.box), (one.key, other.key)
        numerals = painted(scene, wood.numeral)
        assert len(numerals) == size
        assert min(min(each.box.h * 1.05, each.box.w * 0.8) for each in numerals) >= least, needed
        assert all(die.box.w >= (28 if h < 300 else 30) for die in painted(scene, dice.die)), needed
        if large:
            assert not any(painted(scene, ornament) for ornament in (wood.board, wood.mark, marble.marble))


@pytest.mark.parametrize(("text", "large"), SETTINGS)
def test_open_dice_keeps_its_message_in_view_in_a_short_window(text, large):
    puzzle = dealing.deal("room", 12, dealing.ANY)
    display = OpenDisplay("Title", "", Line("Pick."), [NONE] * len(puzzle.rolls), 0, NONE, {}, "Hint", may_skip=True)
    scene = open_scene(Viewport(546, 260, text=text, large=large), puzzle, display)
    line = next(control.box for control in scene.controls if control.key == "prompt")
    assert line.y + line.h <= 260


@pytest.mark.parametrize(("w", "h"), SIZES)
def test_no_table_scrolls_on_a_promised_screen_at_the_usual_text_size(w, h):
    for scene, _size, needed in scenes(Viewport(w, h)):
        assert scene.size == (w, h), needed


@pytest.mark.parametrize(("w", "h"), [(305, 256), (320, 256), (546, 260)])
def test_a_short_window_shows_every_hole_with_the_dice_and_roll(w, h):
    for match in TABLES:
        if not match.state.rules.own_dice:
            scene = dice_scene(Viewport(w, h), match.state, match.setup.seats, DISPLAY)
            buttons = [control for control in scene.controls if control.press]
            assert max(each.box.bottom for each in (*buttons, *painted(scene, dice.die))) <= h


def test_twelve_seats_have_two_columns_where_three_would_cut_their_names():
    def slate(w, h):
        scene = dice_scene(Viewport(w, h), TABLES[-2].state, TABLES[-2].setup.seats, DISPLAY)
        return next(control.css for control in scene.controls if control.key == "slate")

    assert "across-2" in slate(320, 568)
    assert "across-3" in slate(360, 640)


def test_a_duels_long_name_takes_the_room_that_a_short_one_leaves():
    def plates(names, w):
        match = match_of("duel", f"players={names}&first=1")
        scene = dice_scene(Viewport(w, 700), match.state, match.setup.seats, DISPLAY)
        return [round(control.box.w) for control in scene.controls if control.key.startswith("plate")]

    short, long = plates("Al,Bartholomew", 320)
    assert long > 1.3 * short
    assert plates("Bartholomew,Al", 320) == [long, short]
    assert len(set(plates("Al,Bo", 320))) == 1


def test_old_rounds_make_way_for_long_names():
    def rounds_shown(names):
        match = match_of("shootout", f"players={names}&first=1&dice=own", ["r11", "f2", "r11"] * 12)
        scene = dice_scene(Viewport(360, 640), match.state, match.setup.seats, DISPLAY)
        return next(control.markup for control in scene.controls if control.key == "slate").count(">R")

    assert rounds_shown("Al,Bo") > rounds_shown("Al,Maria Fernanda") >= 1
