"""The card table's layout, at every size that is promised, without a browser."""

import pytest

from game.twelve import plays
from game.twelve.draft import Draft
from game.views.scenes.scene import Viewport
from game.views.twelve import keys as race_keys
from game.views.twelve import words as race_words
from game.views.twelve.game.layout import RaceDisplay, race_scene
from game.views.twelve.game.places import fits, race_layout
from game.views.twelve.game.seat import SeatDisplay
from tests.core.games import match_of
from tests.views.fitting import SIZES, check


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


@pytest.mark.parametrize(("w", "h"), [(320, 256), (360, 640), (410, 307), (546, 260), (844, 390)])
def test_three_people_in_a_small_window_scroll_only_downwards(w, h):
    layout = race_layout(Viewport(w, h, touch=True), 3, 0, "auto")
    scene = race_on(Viewport(w, h, touch=True), match_of("twelve", "players=3&wait=0"))
    check(scene, w, max(h, layout.height), touch=False)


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


@pytest.mark.parametrize(("w", "h"), SIZES)
@pytest.mark.parametrize("bots", ["0", "0,1", "0,1,1", "0,0"])
def test_the_hand_is_the_largest_thing_on_the_table(w, h, bots):
    match = match_of("twelve", f"players={bots.count(',') + 1}&bots={bots}")
    held = {f"card:{card.code}" for player in match.state.race.players for card in player.hand}
    pieces = race_on(Viewport(w, h, touch=True), match).pieces
    smallest = min(piece.box.h for piece in pieces if piece.key in held)
    assert smallest > 1.5 * max(piece.box.h for piece in pieces if piece.key not in held)
