"""Card tables and puzzles in small windows and with large text: they scroll, and lose nothing."""

import pytest

from game.views.art import cards as card_art
from game.views.scenes.scene import Viewport
from game.views.twelve.practice import CardPuzzle
from tests.core.games import match_of
from tests.views.fitting import SIZES, check
from tests.views.twelve.test_layout import race_on

WINDOWS = [(320, 256), (305, 256), (427, 240), (500, 300), (546, 260), (640, 300), (320, 568), (375, 667), (844, 390)]
STAGES = [(305, 300), (320, 120), (313, 209), (375, 352), (470, 150), (560, 200), (900, 600)]
LOOKS = [{}, {"text": 2}, {"text": 1.25, "large": True}]
HAND = "6S,7C,9H,6D,2H"


def hand_widths(scene):
    held = {control.drags for control in scene.controls}
    return [piece.box.w for piece in scene.pieces if piece.key in held]


def check_scrolled(scene, viewport, cards, least_card):
    w, h = scene.size
    assert w == viewport.w, "It scrolls one way only."
    assert len(hand_widths(scene)) == cards
    assert min(hand_widths(scene)) >= least_card
    check(scene, w, h, touch=False, least=24 if viewport.h < 400 else 30)


def totals(scene):
    return [control for control in scene.controls if control.label.startswith("Claim ")]


@pytest.mark.parametrize("size", WINDOWS)
@pytest.mark.parametrize("bots", ["0", "0,1", "0,1,1", "0,0", "0,0,1"])
def test_a_race_keeps_every_card_and_total(size, bots):
    match = match_of("twelve", f"players={bots.count(',') + 1}&bots={bots}&check=challenge")
    people = bots.count("0")
    for looks in LOOKS:
        for touch in (True, False):
            viewport = Viewport(*size, touch=touch, **looks)
            scene = race_on(viewport, match)
            check_scrolled(scene, viewport, 5 * people, 46 if people == 1 else 36)
            assert len(totals(scene)) == 12 * people


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("bots", ["0", "0,1,1", "0,0"])
def test_a_race_does_not_scroll_on_a_phone_or_anything_larger(size, bots):
    match = match_of("twelve", f"players={bots.count(',') + 1}&bots={bots}")
    for looks in LOOKS if bots == "0,0" else LOOKS[:1]:
        assert race_on(Viewport(*size, touch=True, **looks), match).size == size


def test_a_long_name_takes_the_room_that_a_strip_can_spare():
    def plate(name, size):
        scene = race_on(Viewport(*size), match_of("twelve", f"players={name}"))
        return next(control.box.w for control in scene.controls if control.key == "0/plate")

    assert plate("Maximiliana Cholmondeley", (1280, 800)) > 1.5 * plate("Al", (1280, 800))
    assert plate("Maximiliana Cholmondeley", (360, 640)) > 1.5 * plate("Al", (360, 640))


def lowest_key(scene):
    return max(control.box.bottom for control in scene.controls if control.press)


@pytest.mark.parametrize(
    ("size", "looks"),
    [
        *((size, LOOKS[0]) for size in [(320, 256), (305, 256), (546, 260)]),
        *((size, LOOKS[1]) for size in [(375, 667), (844, 390), (1280, 800)]),
        *((size, LOOKS[2]) for size in SIZES if min(size) >= 360),
    ],
)
@pytest.mark.parametrize("bots", ["0", "0,1", "0,1,1"])
def test_one_racer_sees_their_cards_and_every_key_without_scrolling(size, looks, bots):
    match = match_of("twelve", f"players={bots.count(',') + 1}&bots={bots}")
    assert lowest_key(race_on(Viewport(*size, **looks), match)) <= size[1]


@pytest.mark.parametrize("felt", [(320, 205), (358, 209)], ids=["in 320×256", "in 546×260"])
@pytest.mark.parametrize("level", ["3", "6"])
def test_a_puzzle_fits_the_felt_of_a_short_window(felt, level):
    scene = CardPuzzle({"hand": HAND, "level": level}).scene(Viewport(*felt))
    assert scene.size == felt
    assert "clear" in {control.press for control in scene.controls}


@pytest.mark.parametrize("size", STAGES)
@pytest.mark.parametrize("level", ["3", "6"])
def test_a_puzzle_keeps_every_card_and_total(size, level):
    for looks in LOOKS:
        viewport = Viewport(*size, **looks)
        scene = CardPuzzle({"hand": HAND, "level": level}).scene(viewport)
        check_scrolled(scene, viewport, 5, 54 if size[1] >= 300 else 45)
        assert len(totals(scene)) == {"3": 10, "6": 12}[level]


def test_a_picture_of_dots_leaves_a_phones_cards_as_wide_as_their_row():
    viewport = Viewport(360, 419, touch=True)
    puzzle = CardPuzzle({"hand": HAND, "level": "3"})
    before = hand_widths(puzzle.scene(viewport))
    for command in ("card:0", "times", "card:1", "claim:3"):
        puzzle.press(command)
    scene = puzzle.scene(viewport)
    assert [control for control in scene.controls if "6 rows of 7 dots" in control.markup]
    check_scrolled(scene, viewport, 5, 0.9 * before[0])


@pytest.mark.parametrize(("size", "text"), [((375, 667), 2), ((844, 390), 2), ((320, 256), 1), ((546, 260), 1)])
@pytest.mark.parametrize("bots", ["0", "0,1", "0,1,1"])
def test_one_racer_sees_every_score_without_scrolling(size, text, bots):
    players = bots.count(",") + 1
    scene = race_on(Viewport(*size, text=text), match_of("twelve", f"players={players}&bots={bots}"))
    in_view = [control for control in scene.controls if "plate" in control.css and control.box.bottom <= size[1]]
    assert len([control for control in in_view if control.key.startswith("score:")] or in_view) == players


@pytest.mark.parametrize("size", STAGES)
@pytest.mark.parametrize("level", ["1", "3", "6"])
def test_the_picture_of_a_wrong_sum_never_covers_the_cards_that_must_change(size, level):
    for looks in LOOKS:
        viewport = Viewport(*size, **looks)
        puzzle = CardPuzzle({"hand": "6S,7C,9S,6C,2C", "level": level})
        for command in ("card:0", "card:1", "claim:0"):
            puzzle.press(command)
        scene = puzzle.scene(viewport)
        assert [control for control in scene.controls if "pictured" in control.css]
        check_scrolled(scene, viewport, 5, 40)
        puzzle.press("card:1")
        assert totals(puzzle.scene(viewport))


@pytest.mark.parametrize("size", [(360, 640), (375, 667), (390, 844)])
def test_large_lays_a_racers_cards_in_two_rows_above_wide_tools(size):
    scene = race_on(Viewport(*size, text=1.25, large=True), match_of("twelve", "players=2&bots=0,1"))
    assert scene.size == size
    assert len({control.box.y for control in scene.controls if control.drags}) == 2
    assert min(hand_widths(scene)) > size[0] / 5
    assert next(control for control in scene.controls if control.label == "Throw in").box.w > 100


def test_large_gives_plain_cards_and_bigger_totals_of_one_size():
    match = match_of("twelve", "players=1")
    usual = race_on(Viewport(375, 667), match)
    large = race_on(Viewport(375, 667, large=True), match)
    assert {piece.art[0] for piece in large.pieces if piece.key.startswith("card:")} == {card_art.plain_card}
    (size,) = {control.size for control in totals(large)}
    assert size > 1.3 * totals(usual)[0].size


@pytest.mark.parametrize("name", ["make-12", "times", "ace-as-11", "discards", "throw-in", "extras", "challenge"])
def test_a_stage_of_learn_keeps_its_cards_and_buttons(device, name):
    def drawn(scene):
        return {piece.key for piece in scene.pieces if piece.key.startswith("card:") and piece.box.w >= 40}

    def buttons(scene):
        return {control.press for control in scene.controls if control.press and "lying" not in control.press}

    page = device.open(f"#/learn/twelve/{name}").page
    roomy = page.scene(Viewport(360, 419))
    for size in STAGES:
        for looks in LOOKS:
            scene = page.scene(Viewport(*size, **looks))
            check(scene, *scene.size, touch=False, least=24 if size[1] < 300 else 30)
            assert buttons(scene) == buttons(roomy)
            assert (
                drawn(scene)
                >= {f"card:{card.code}" for card in getattr(page.puzzle, "dealt", page.puzzle).position.hand}
                > set()
            )


def test_two_who_share_a_phone_with_large_text_get_numerals_in_place_of_captions():
    def drawn(viewport):
        return str(race_on(viewport, match_of("twelve", "players=Ann,Bo&timed=off")).controls)

    for caption in ("<small>discards", "<small>Take", "key scored"):
        assert caption in drawn(Viewport(375, 667))
        assert caption not in drawn(Viewport(375, 667, text=2))
