import re

import pytest

from game.dozen.open_dice import dealing
from game.views.pages import sharing
from tests.play.steps import BEFORE_RESULT, fill, hole
from tests.simulated import Device, name_of

# Hole 4 is filled, and the rolls are 2, 5 and 10. The solution is 2, 5 and 1 + 3 + 6.
SMALL = "#/plink?dice=open&holes=6&grade=easy&seed=twelve"


def rolls(tab):
    return [name_of(each) for each in tab.buttons(group="Rolls") if each.listed]


def solve(tab):
    """The smallest roll is chosen by itself, so only holes are tapped."""
    for holes in tab.match.state.left.solution:
        fill(tab, holes)
    return tab.wait(BEFORE_RESULT)


def test_a_dead_end_is_no_loss_and_a_hint_says_what_to_take_back(device):
    tab = device.open(SMALL)
    assert rolls(tab) == ["2", "5", "10"]
    fill(tab.press("5"), [2, 3])
    assert rolls(tab.reload()) == ["2", "5 = 2+3: take back", "10"]
    assert tab.buttons("Hole 3, filled by the 5") and not tab.match.result
    assert "You can’t make 2 now. Take back the marbles in 2 + 3." in tab.press("Hint", "Hint").text("prompt")
    tab.press(hole(3), "2")
    assert "You took back 1 fill." in solve(tab).sheet_text
    assert tab.match.result.hints == (1,)
    assert (tab.match.facts.scoring, tab.match.facts.rolls) == ("open-easy", ())
    tab.press("Review")
    assert "Take back the marbles in 2 + 3." in tab.markup.text
    assert "That fill was in the way." in tab.press("Next step").markup.text
    assert "The only way to make 2 is hole 2." in tab.press("Next step").markup.text
    assert "6 holes · open dice · Easy" in device.open("#/stats").markup.text


def test_a_second_tap_does_not_take_a_fill_back(device):
    tab = device.open(SMALL).press(hole(2))
    tab.tap(hole(2))
    assert tab.match.actions == ["f2"]


def test_keys_fill_in_any_order_and_refusals_say_why(device):
    tab = device.open(SMALL)
    assert "too big for the 2" in tab.key("Digit6").status
    assert "filled from the start" in tab.key("Digit4").status
    tab.key("ArrowLeft", "Digit6", "Digit3", "Digit1", "ArrowRight", "Digit5", "KeyU")
    assert tab.match.actions == ["f1.3.6", "f5", "u5"]


def test_of_two_equal_rolls_the_chosen_one_gets_the_fill(device):
    tab = device.open("#/plink?dice=open&holes=7&grade=hard&seed=twelve")
    tab.command("roll:2")
    assert rolls(fill(tab, [1, 7])) == ["2", "8", "8 = 1+7: take back", "10"]


def test_a_long_hint_comes_a_line_at_a_time_and_counts_once(device):
    tab = device.open("#/plink?dice=open&holes=7&grade=hard&seed=twelve").press(hole(2))
    assert [tab.press(button).text("prompt") for button in ("Hint", "Go on", "Go on")] == [
        "There are 2 ways to fill hole 7.",
        "What if you fill 3 + 7? Holes 1, 4, 5 and 6 are left. You can’t make 8 now.",
        "So use the 8 to fill 1 + 7.",
    ]
    assert fill(tab, [1, 7]).match.actions == ["f2", "h", "f1.7"]


def test_a_tap_on_the_hole_that_a_long_hint_marks_goes_on_with_the_hint(device):
    tab = device.open("#/plink?dice=open&holes=7&grade=hard&seed=twelve").press(hole(2), "Hint")
    assert tab.command("hole:7").text("prompt").startswith("What if you fill 3 + 7?")


def test_an_offered_puzzle_has_three_rolls_or_more():
    for size in (6, 7):
        for seed in ("cgapghrw55pc", *map(str, range(20))):
            assert len(dealing.deal(dealing.offered_seed(seed, size), size).rolls) >= 3


def test_the_next_puzzle_starts_small_is_continued_and_grows(device):
    tab = device.open("#/plink/puzzle")
    puzzle = tab.match.state.puzzle
    assert puzzle.size == 6 and len(puzzle.rolls) >= 3
    fill(tab, puzzle.solution[0])
    assert tab.visit("#/").visit("#/plink/puzzle").match.state.made == puzzle.solution[:1]
    assert f"{len(puzzle.empty)} holes filled" in solve(tab).sheet_text
    assert tab.visit("#/plink/puzzle").match.state.puzzle.size == 7


def test_twelve_holes_lead_to_harder_puzzles(device):
    tab = device.open("#/plink?dice=open&grade=easy&seed=a")
    solve(solve(tab).press("Play a medium puzzle")).press("Play a hard puzzle")
    assert "You solved a hard puzzle." in solve(tab).sheet_text
    assert tab.visit("#/plink/puzzle").match.setup.options["grade"] == "hard"


def test_a_game_with_only_a_hint_does_not_take_the_main_button(device):
    tab = device.open(SMALL).press("Hint")
    assert "seed=twelve" not in tab.visit("#/start").address
    tab.visit(SMALL).press(hole(2))
    assert "seed=twelve" in tab.visit("#/start").address


def test_playing_again_repeats_no_puzzle(device):
    tab = device.open("#/plink?dice=open&holes=7&grade=hard")
    seen = set()
    for _board in range(7):
        seen.add(tab.match.state.puzzle)
        solve(tab).press("Play again").reload()
    assert len(seen) == 7
    assert device.open("#/plink").buttons("Roll")


def test_a_dare_is_won_by_taking_back_fewer_fills(device):
    tab = device.open(SMALL).press(hole(2), "Take back")
    link = sharing.challenge(solve(tab).match).route
    with Device() as friend:
        assert "You win the dare: you took back fewer fills" in solve(friend.open(link)).sheet_text


def test_the_form_offers_only_what_the_board_has(device):
    tab = device.open("#/plink/options?dice=open&holes=7&grade=hard")
    assert "There are 7 different puzzles." in tab.markup.text
    assert re.search("11 different puzzles.*too small", tab.fill("holes-6").markup.text)
    assert tab.fill("dice-app").press("Start").buttons("Roll")


@pytest.mark.parametrize("screen", ["stats/practice", "practice/dice", "stats", "stats/history", "stats/dice", "daily"])
def test_the_pages_that_read_finished_games_open_after_a_puzzle(device, screen):
    tab = solve(device.open(SMALL))
    assert tab.visit(f"#/{screen}").wait(5000).address == f"#/{screen}"
