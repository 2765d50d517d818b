"""What the dice table says is so."""

import re

from game.dozen.board import NONE
from game.views.dozen import standings, words
from game.views.scenes.scene import Box, Sketch, Viewport
from tests.core.games import match_of

TWO, FIVE = "r11 f2 r11", "r12 f3 r11 f2 r11"  # Turns, by what they score.
FAIR = "players=Ann,Bob,Cy&target=2&fair=on&first=1"


def played(query, moves, game="shootout"):
    return match_of(game, f"dice=own&{query}", moves.split())


def slate(match):
    sketch = Sketch(Viewport(360, 640))
    standings.draw(
        sketch, Box(0, 0, 340, 200), standings.plan(match.state, 340, 200, 1), match.state, match.setup.seats
    )
    return " ".join(re.sub("<[^>]*>", " ", " ".join(control.markup for control in sketch.scene.controls)).split())


def announced(match):
    *_, (before, action, after) = match.steps()
    return words.announcement(before, action, after, match.setup.seats)


def test_a_fair_finish_is_not_a_race_to_be_first():
    match = played(FAIR, "")
    assert slate(match).startswith("Target 2 ")
    assert standings.goal(match.state) in words.describe(match.state, match.setup.seats)
    assert (
        standings.goal(match.state) == "The round in which someone reaches 2 is the last, and the highest total wins."
    )
    assert standings.goal(played("players=2&target=60", "").state) == "First to 60."


def test_the_last_round_is_announced():
    match = played(FAIR, FIVE)
    assert slate(match).startswith("Last round ")
    assert announced(match) == "Rolled 2. Ann is stuck on 2: 5 points. Last round: 5 to beat. Bob’s turn."
    assert standings.goal(match.state).startswith("Last round: 2 has been reached.")
    over = played(FAIR, f"{FIVE} {TWO} {TWO}")
    assert "The last round was completed" in standings.score_sheet(over.state, over.setup.seats)


def test_a_tie_break_is_announced():
    tied = f"{TWO} {FIVE} {FIVE}"
    match = played(FAIR, tied)
    assert slate(match).startswith("Tie-break ")
    assert announced(match).endswith("Tied on 5: a tie-break! Bob’s turn.")
    assert "Tie-break: the leaders were tied" in words.describe(match.state, match.setup.seats)
    assert announced(played(FAIR, f"{tied} {TWO}")).endswith("Tie-break: 7 to beat. Cy’s turn.")
    over = played(FAIR, f"{tied} {TWO} {FIVE}")
    assert "a tie-break settled it" in standings.score_sheet(over.state, over.setup.seats)
    assert slate(played(FAIR, f"{tied} u")).startswith("Last round ")


def test_a_tied_roll_off_shows_one_round_at_a_time():
    assert slate(played("players=Ann,Bob,Cy", "r44 r12 r53")).endswith("Ann 8 Bob 3 Cy 8")
    assert slate(played("players=Ann,Bob,Cy", "r44 r12 r53 r11")).endswith("Ann 2 Bob – Cy –")
    assert slate(played("players=Ann,Bob,Cy", "r44 r56 r65 r11 r12")).endswith("Ann – Bob 2 Cy 3")
    assert slate(played("players=Ann,Bob", "r44 r44 r11", "duel")) == "Ann rolled 2 Bob"


def test_taking_back_across_a_turn_says_whose_fill_it_is_again():
    match = played("players=Ann,Bob&first=1", f"{TWO} r66 u u u")
    assert announced(match) == "Taken back. Ann, pick holes that add up to 2. Available: 1 and 2."


def test_youri_is_not_you():
    match = played("players=Youri,Bob&first=1", TWO, "duel")
    assert words.prompt(match.state, match.setup.seats, NONE).text == "Youri is stuck on 2. Bob’s turn."


def test_a_finished_shoot_out_is_read_with_the_board_that_it_shows():
    match = played("players=2&first=1&target=5", FIVE)
    assert "Filled: 2 and 3, for 5 points." in words.describe(match.state, match.setup.seats)
