"""The dice table's layout, at every size that is promised, without a browser."""

import pytest

from game.views.dozen import words as dice_words
from game.views.dozen.game.layout import DiceDisplay, dice_scene
from game.views.markup.words import Line
from game.views.scenes import chrome
from game.views.scenes.motion import Animator
from game.views.scenes.scene import Box, Motion, Piece, Viewport
from tests.core.games import match_of
from tests.views.fitting import SIZES, check

LOW = ["r66", "f12", "r65", "f11", "r55", "f10", "r54", "f9", "r44", "f8", "r43", "f7", "r33", "f6", "r54", "f4.5"]


@pytest.mark.parametrize(("w", "h"), SIZES)
def test_the_dice_table_fits(w, h):
    matches = [match_of("plink", f"holes={size}") for size in range(6, 13)]
    matches += [match_of("duel", "bots=0,1"), match_of("plink", "dice=own", LOW)]
    matches += [match_of("shootout", f"players={n}&dice={dice}") for n in (2, 4, 7, 12) for dice in ("app", "own")]
    for match in matches:
        display = DiceDisplay("Title", "", Line("Roll."))
        check(dice_scene(Viewport(w, h), match.state, match.setup.seats, display), w, h)


def test_the_duel_explains_hole_one():
    moves = ["r33", "f6", "r32", "f5", "r22", "f4", "r32", "f2.3"]
    match = match_of("duel", "holes=6&dice=own&first=1&players=Ann,Bob", moves)
    assert dice_words.prompt(match.state, match.setup.seats, frozenset()).text == (
        "Ann needs only hole 1, which two dice can’t make: no win until Bob takes a hole back."
    )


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
    animator.reduce_confetti(85)
    assert animator.poses(85) == flying
    assert (len(flying), len(animator.poses(1000))) == (10, 25)
