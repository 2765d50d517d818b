"""The tables' layouts, at every size that is promised, without a browser."""

from itertools import combinations

import pytest

from game.twelve import plays
from game.twelve.draft import Draft
from game.views.common import chrome
from game.views.common.motion import Animator
from game.views.common.scene import Box, Motion, Piece, Viewport
from game.views.common.words import Line
from game.views.dozen import words as dice_words
from game.views.dozen.layout import DiceDisplay, dice_scene
from game.views.twelve import keys as race_keys
from game.views.twelve import lesson as race_lesson
from game.views.twelve import words as race_words
from game.views.twelve.layout import RaceDisplay, race_scene
from game.views.twelve.places import fits
from game.views.twelve.seat import SeatDisplay
from tests.table.games import match_of

UPRIGHT = [(320, 568), (360, 640), (360, 800), (390, 844), (500, 500), (768, 1024), (800, 1280), (1440, 2560)]
SIZES = [*UPRIGHT, *((h, w) for w, h in UPRIGHT)]
LOW = ["r66", "f12", "r65", "f11", "r55", "f10", "r54", "f9", "r44", "f8", "r43", "f7", "r33", "f6", "r54", "f4.5"]


def on_screen(box):
    return box.middle(box.h, box.w) if box.turn % 180 else box


def check(scene, w, h, touch=True):
    """Every control is in view, no two buttons overlap, and on a 360-pixel phone each is at least 44 pixels."""
    assert len({control.key for control in scene.controls}) == len(scene.controls)
    assert len({piece.key for piece in scene.pieces}) == len(scene.pieces)
    for item in (*scene.controls, *scene.pieces):
        box = on_screen(item.box)
        assert box.x > -1 and box.y > -1 and box.x + box.w < w + 1 and box.y + box.h < h + 1, item.key
    buttons = [(control.key, on_screen(control.box)) for control in scene.controls if control.press]
    for key, box in buttons:
        assert min(box.w, box.h) >= (43.99 if touch and min(w, h) >= 360 and max(w, h) >= 640 else 30), key
    for (one, a), (other, b) in combinations(buttons, 2):
        overlap = min(min(a.x + a.w, b.x + b.w) - max(a.x, b.x), min(a.y + a.h, b.y + b.h) - max(a.y, b.y))
        assert overlap < 0.5, (one, other)


@pytest.mark.parametrize(("w", "h"), SIZES)
def test_the_dice_table_fits(w, h):
    matches = [match_of("plink", f"holes={size}") for size in range(6, 13)]
    matches += [match_of("duel", "bots=0,1"), match_of("plink", "dice=own", LOW)]
    matches += [match_of("shootout", f"players={n}&dice={dice}") for n in (2, 4, 7, 12) for dice in ("app", "own")]
    for match in matches:
        for guided in (False, True):
            display = DiceDisplay("Title", "", Line("Roll."), guided=guided)
            check(dice_scene(Viewport(w, h), match.state, match.setup.seats, display), w, h)


def race_on(viewport, match, draft=None, seating="auto", stage="running"):
    people = [player.seat for player in match.state.race.players if not match.setup.seats[player.seat].is_bot]
    seats = {seat: SeatDisplay(draft or Draft()) for seat in people}
    return race_scene(viewport, match.state, match.setup.seats, RaceDisplay("Title", "", 0, stage, 3, seats, seating))


@pytest.mark.parametrize(("w", "h"), SIZES)
@pytest.mark.parametrize("bots", ["0", "0,1", "0,1,1", "0,0", "0,0,1", "0,0,0", "1,1"])
def test_the_race_table_fits(w, h, bots):
    query = f"players={bots.count(',') + 1}&bots={bots}&wait=0&check=challenge&limit=none"
    if not fits(Viewport(w, h), bots.count("0")):
        assert bots == "0,0,0" and min(w, h) < 768
        return
    for moves in ([], ["0:0:x0", "0:0:x1"]):
        for touch in (True, False):
            check(race_on(Viewport(w, h, touch=touch), match_of("twelve", query, moves)), w, h, touch)


def test_three_people_do_not_fit_a_phone():
    assert not fits(Viewport(390, 844), 3)
    assert not fits(Viewport(844, 390), 3)


def test_the_far_side_faces_its_player_on_a_touch_screen_and_not_at_a_keyboard():
    def turns(viewport):
        return {c.group: c.box.turn for c in race_on(viewport, match_of("twelve")).controls if c.label == "Claim 12"}

    assert turns(Viewport(360, 640, touch=True)) == {"Player 1": 0, "Player 2": 180}
    assert turns(Viewport(844, 390, touch=True)) == {"Player 1": 90, "Player 2": -90}
    assert turns(Viewport(1280, 800)) == {"Player 1": 0, "Player 2": 0}


@pytest.mark.parametrize("stage", ["paused", "countdown"])
def test_no_card_is_drawn_or_named_unless_the_race_is_running(stage):
    scene = race_on(Viewport(360, 640), match_of("twelve"), stage=stage)
    assert not [piece for piece in scene.pieces if piece.art[0].__name__ == "card"]
    assert not [c for c in scene.controls if " of " in c.label or "pip-card" in c.markup]


@pytest.mark.parametrize("calculator", [True, False])
def test_only_a_calculator_shows_or_says_the_total(calculator):
    match = match_of("twelve", f"players=1&calculator={calculator}")
    draft = Draft(plays.decode("QH*5D+7C"))
    shown = " ".join(c.markup + c.label for c in race_on(Viewport(360, 640), match, draft).controls)
    assert ("57" in shown) == ("57" in race_words.draft_words(draft, match.setup.seats[0])) == calculator


def test_no_key_has_two_jobs():
    for people in (1, 2):
        codes = [code for keys in race_keys.key_maps(people) for code in keys.values()]
        assert len(codes) == len(set(codes))


def test_the_duel_explains_hole_one():
    moves = ["r33", "f6", "r32", "f5", "r22", "f4", "r32", "f2.3"]
    match = match_of("duel", "holes=6&dice=own&first=1&players=Ann,Bob", moves)
    assert dice_words.prompt(match.state, match.setup.seats, frozenset()).text == (
        "Ann needs only hole 1, which two dice can’t make: no win until Bob takes a hole back."
    )


def test_the_race_lesson_asks_only_for_plays_that_score():
    match = match_of("twelve", f"players=1&seed={race_lesson.SEED}")
    for step in race_lesson.STEPS:
        match.play(f"0:0:c{plays.total(plays.decode(step.play))}={step.play}")
    assert [hand.points for hand in match.state.players[0].done] == [1, 1, 2]


def test_pieces_arrive_move_and_leave_and_then_all_is_still():
    here, there = Box(0, 0, 10, 10), Box(100, 0, 10, 10)
    marble = Piece("marble", (print,), here, enter=Motion("drop"), leave=Motion("knock", there))
    animator = Animator()
    for time, pieces, rest in ((0, [marble], [here]), (1000, [marble._replace(box=there)], [there]), (2000, [], [])):
        animator.update(pieces, time)
        (pose,) = animator.poses(time + 40)
        assert animator.busy and pose.box not in rest
        assert [pose.box for pose in animator.poses(time + 900)] == rest
        assert not animator.busy


def test_a_slow_device_is_thrown_less_confetti_and_none_vanishes_in_the_air():
    animator = Animator()
    animator.throw(chrome.confetti(Viewport(360, 640), 40), 0)
    flying = animator.poses(85)
    animator.economise(85)
    assert animator.poses(85) == flying
    assert (len(flying), len(animator.poses(1000))) == (10, 25)
