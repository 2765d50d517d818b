"""Every text of a table is laid out larger as the player's text size grows.

The browser may then shrink a text to fit: tests/browser/test_table_text.py measures what is left.
"""

import pytest

from game.twelve import plays
from game.twelve.draft import Draft
from game.views.scenes.scene import Viewport
from game.views.twelve.practice import CardPuzzle
from tests.core.games import match_of
from tests.views.dozen.test_room import scenes as dice_scenes
from tests.views.twelve.test_layout import race_on

# The smallest size that a control's text may be given, in pixels. Its captions are about three quarters of that.
LEAST = [({}, 12), ({"text": 1.25, "large": True}, 14), ({"text": 1.5}, 16), ({"text": 2}, 21)]
PLAYED = ["0:0:t", "0:1:t"]


def card_scenes(viewport):
    draft = Draft(plays.decode("QH*5D+7C"))
    for options in ("", "&timed=off", "&check=challenge&limit=none", "&level=1", "&level=3&interval=none"):
        yield race_on(viewport, match_of("twelve", f"players=2&bots=0,1&wait=0{options}", PLAYED), draft)
    for level in "36":
        yield CardPuzzle({"hand": "6S,7C,9H,6D,2H", "level": level}).scene(viewport)


def too_small(scene, least):
    words = (
        control for control in scene.controls if control.markup and control.css.split()[0] not in ("piece", "finger")
    )
    return {control.key: control.size for control in words if control.size < least}


@pytest.mark.parametrize(("looks", "least"), LEAST)
@pytest.mark.parametrize("size", [(360, 640), (375, 667), (844, 390), (768, 1024), (1280, 800)])
def test_no_text_of_a_table_is_left_small(size, looks, least):
    viewport = Viewport(*size, touch=True, **looks)
    for scene in (*card_scenes(viewport), *(scene for scene, _holes, _needed in dice_scenes(viewport))):
        assert too_small(scene, least) == {}


@pytest.mark.parametrize(("looks", "least"), LEAST)
@pytest.mark.parametrize("name", ["twelve/make-12", "twelve/discards", "twelve/extras", "twelve/challenge", "plink"])
def test_no_text_of_a_lesson_is_left_small(device, name, looks, least):
    assert too_small(device.open(f"#/learn/{name}").page.scene(Viewport(360, 419, **looks)), least) == {}
