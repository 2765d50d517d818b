"""What follows a daily: the winning line, its review, the rank, the way onward and the streak."""

import random

import pytest

from game import catalog
from game.core.match import Match
from game.data import links
from game.data.games import dailies
from game.dozen.review import rolls_and_fills
from game.dozen.turns import fill_action, roll_action
from game.dozen.winning_line import nearest_to
from game.twelve.daily import RANKS, rank
from tests.data.games import daily_plink
from tests.markup import text_of
from tests.play.steps import abandon, play_dice, play_like, play_race
from tests.simulated import A_DAY

DAY = "2026-03-29"
PLINK = f"#/daily/plink/{DAY}"


@pytest.fixture
def today(device):
    device.time = 20_541 * A_DAY + A_DAY // 2
    assert device.today() == DAY
    return device


def lose(tab):
    return text_of(play_like(tab, daily_plink(DAY, perfect=False)).body)


def moves(match):
    return [action for action in match.game.legal(match.state) if action[0] in "rf"]


def can_win(game, state):
    """By the rules alone, trying every move."""
    if state.phase == "over":
        return bool(state.winners)
    return any(can_win(game, game.apply(state, action)) for action in game.legal(state) if action[0] in "rf")


def test_the_line_wins_and_a_try_leaves_it_at_the_first_move_that_cannot():
    chance = random.Random(1)
    game = catalog.find("plink")
    setup = dailies.setup_for("plink", DAY)
    ways_left = set()
    for _try in range(60):
        match = Match(game, setup)
        careful = chance.randrange(24)  # For this many moves, it keeps the win.
        lost_by = None
        while match.result is None:
            safe = [move for move in moves(match) if can_win(game, game.apply(match.state, move))]
            move = chance.choice(safe if len(match.actions) < careful else moves(match))
            match.play(move)
            if move not in safe and lost_by is None:
                lost_by = (match.state.rolls, move[0] == "r")
        line = nearest_to(setup.seed, rolls_and_fills(match))
        actions = [action for each in line.rolls for action in (roll_action(each.dice), fill_action(each.fill))]
        assert Match(game, setup, actions).result.winners == (0,)
        assert lost_by == (line.left_by and (line.shared + 1, line.left_by_dice))
        ways_left.add(lost_by)
    assert None in ways_left and len(ways_left) > 2


def test_the_winning_line_waits_for_the_last_try_and_the_review_blames_no_dice(today):
    tab = today.open(PLINK)
    for _try in range(2):
        assert "winning line" not in lose(tab) + tab.visit("#/daily").markup.text
        tab.visit(PLINK)
    result = lose(tab)
    assert "The winning line" in result and "Try 3 was your best. At step" in result
    review = tab.press("Review").markup.text
    assert "Steps on the winning line" in review and "This left the winning line." in review
    assert not any(word in review.lower() for word in ("accuracy", "luck", "unkind", "%"))
    assert "To win" in tab.press("See how to win").markup.text
    assert "Try 3 was your best." in tab.visit("#/daily").markup.text
    assert "ccuracy" not in tab.visit("#/stats").wait(5000).markup.text
    today.add_player("Ann", claim=True)
    today.add_player("Bo")
    assert "winning line" not in today.open("#/daily").markup.text


def test_a_lost_daily_is_about_its_best_try(today):
    tab = today.open(PLINK)
    scores = []
    for pick in (0, -1, -1):
        play_dice(tab.visit(PLINK), lambda state, pick=pick: state.fills[pick])
        scores.append(tab.match.result.scores[0])
    assert scores[0] > scores[2]
    assert f"{scores[0]} points in your best try" in tab.sheet_text and "Try 1 was your best." in tab.sheet_text
    assert f"Stuck on {scores[0]} points" in tab.press("Review").markup.text


def test_throwing_in_every_hand_earns_no_medal_praise_or_rank(today):
    tab = today.open(f"#/daily/twelve/{DAY}")
    while not tab.match.result:
        tab.wait(5000).press("Throw in")
    sheet = tab.wait(10_000).sheet.body
    assert "No rank this time" in sheet and "medal bare" in sheet and "praise" not in sheet


def test_three_abandoned_tries_still_show_the_line(today):
    tab = today.open(PLINK)
    for _try in range(3):
        abandon(tab.visit(PLINK).press("Roll"))
    page = tab.visit("#/daily").markup.text
    assert "The winning line" in page and "was your best" not in page


def test_a_replay_does_not_spoil_a_past_daily_that_has_been_begun(today):
    today.time += 3 * A_DAY
    replay = f"#/shared/{links.pack(daily_plink(DAY, perfect=False))}"
    tab = today.open(replay)
    assert "The winning line" in tab.markup.text
    lose(tab.visit(PLINK))
    assert "No spoilers" in tab.visit(replay).notices[-1]


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (390, 844), (844, 390), (768, 1024), (1280, 800)])
def test_the_board_keeps_its_place_between_tries(today, size):
    tab = today.open(PLINK, size=size)
    boards = []
    for _try in range(3):
        boards.append([control.box for control in tab.scene.controls if control.press.startswith("hole")])
        lose(tab)
        tab.visit("#/").visit(PLINK)
    assert len(boards[0]) == 12 and boards[0] == boards[1] == boards[2]


def test_ranks_rise_with_the_score_and_name_the_points_to_the_next():
    assert [rank(score, 61) for score in (-9, 12, 13, 60, 61)] == [(-1, 10), (0, 1), (1, 12), (5, 1), (6, 0)]
    for score in range(-5, 61):
        place, short_by = rank(score, 61)
        assert (rank(score + short_by - 1, 61).place, rank(score + short_by, 61).place) == (place, place + 1)
    assert len(RANKS) == 7


def test_one_daily_leads_to_the_other_and_then_onward(today):
    tab = today.open(PLINK)
    play_like(tab, daily_plink(DAY, perfect=True))
    assert "Perfect" in text_of(play_race(tab.press("Play Daily Twelve")).body)
    assert "⭐ Perfect" in tab.press("Share", "Post your score").shareables[0].message
    assert "Perfect" in tab.visit("#/daily").markup.text
    assert tab.visit(f"#/daily/twelve/{DAY}").press("Practise cards").buttons("Clear")
    assert tab.visit(PLINK).press("Play open dice").match.setup.options["dice"] == "open"
    today.time += A_DAY
    assert "Daily Plink #454" in tab.visit(PLINK).press("Play today’s Daily Plink").text()


def test_a_streak_that_ends_keeps_its_best(today):
    def win_todays():
        day = today.today()
        return text_of(play_like(tab.visit(f"#/daily/plink/{day}"), daily_plink(day, perfect=True)).body)

    tab = today.open("#/daily")
    for gap in (1, 2):
        result = win_todays()
        today.time += gap * A_DAY
    assert "Your streak: 2 days. That is your best!" in result
    assert (
        "Your last streak was 2 days. You can start a new one. Your best is still 2 days."
        in tab.visit("#/daily").markup.text
    )
    result = win_todays()
    assert "Your streak: 1 day. Your best is still 2 days." in result
    assert "ended" not in tab.visit("#/daily").markup.text


def test_a_childs_review_counts_right_sums(device):
    tab = device.open("#/twelve?level=1&interval=none&players=1&timed=off")
    play_race(tab)
    review = tab.press("Review").markup.text
    assert "10/10" in review and "Right sums" in review
    assert "Accuracy" not in review and "decision" not in review
