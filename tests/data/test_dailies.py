"""The dailies' deals, tries, streaks and shared text."""

import pytest

from game import catalog
from game.core.chance import dice_pair
from game.core.errors import TableError
from game.data import days
from game.data.games import dailies
from game.data.games.dailies import DailyHistory
from game.data.players.profiles import Profile, Roster
from game.dozen.board import all_holes
from game.dozen.daily import obvious_play_wins
from game.dozen.turns import next_roll
from game.features.daily import cards as views
from game.twelve import best_net
from game.twelve.daily import best_possible, hand_marks
from game.twelve.race import deal
from game.views.pages import daily_score
from tests.data.games import ALONE, NOON, best_race, daily_plink, summary_of

PINNED = {
    "2025-01-01": (1, "daily-2025-01-01-5665", "22 43 61 44 65 66", "10H 7H KH 3C 3S", 53),
    "2026-03-29": (453, "daily-2026-03-29-187", "53 46 64 56 54 52", "QH 2D 3H 6C 10D", 61),
    "2026-12-25": (724, "daily-2026-12-25-1982", "43 45 61 63 34 66", "8C 10S JC 4S 6S", 71),
    "2028-02-29": (1155, "daily-2028-02-29-125", "16 56 22 32 65 66", "QS 10S 9H 3C KC", 73),
    "2040-01-01": (5479, "daily-2040-01-01-697", "35 42 15 41 66 26", "3D QC 8D KD QH", 76),
}


@pytest.mark.parametrize("day", PINNED)
def test_a_dates_deals_never_change(day):
    seed = dailies.setup_for("plink", day).seed
    dice = " ".join(f"{a}{b}" for a, b in (dice_pair(seed, k) for k in range(6)))
    hand = " ".join(card.code for card in deal(dailies.setup_for("twelve", day).seed)[1][9])
    assert (days.number_of(day), seed, dice, hand, best_possible(day)) == PINNED[day]


@pytest.mark.parametrize("day", [days.day_of(number) for number in range(700, 712)])
def test_perfect_play_wins_the_daily_plink_and_the_obvious_play_loses(day):
    assert daily_plink(day, perfect=True).result.winners == (0,)
    assert daily_plink(day, perfect=False).result.winners == ()


def test_the_obvious_play_is_recognised_when_it_wins():
    seed = next(f"s{n}" for n in range(99_999) if obvious_play_wins(f"s{n}", all_holes(12)))
    match = catalog.new_match("plink", {"seed": seed})
    while match.state.available - {1, 2, 3}:
        match.play(next_roll(match.state))
        match.play(next(iter(match.game.legal(match.state))))
    assert len(match.state.available) <= 3


@pytest.mark.parametrize("day", PINNED)
def test_the_best_possible_score_is_the_rounded_up_sum_and_can_be_made(day):
    total = sum(best_net(" ".join(card.code for card in hand)) for hand in deal(f"daily-{day}")[1])
    match = best_race(day)
    assert total - 1e-9 <= best_possible(day) < total + 1 - 1e-9
    assert match.result.scores == (best_possible(day),)
    assert hand_marks(day, match.state) == ["best"] * 10
    assert match.state.race.extras == ()


@pytest.mark.parametrize(
    ("game", "day", "words"),
    [
        ("duel", "2026-01-01", "no daily called"),
        ("plink", "2026-01-02", "isn't open yet"),
        ("plink", "2024-12-31", "began on 1 January 2025"),
        ("plink", "soon", "not a date"),
        ("plink", "0000-00-00", "not a date"),
        ("plink", "0001-01-01", "began on 1 January 2025"),
    ],
)
def test_a_daily_that_cannot_be_played_says_why(game, day, words):
    with pytest.raises(TableError, match=words):
        dailies.check(game, day, "2026-01-01")


DAY = "2026-03-29"
LOST, WON = daily_plink(DAY, perfect=False), daily_plink(DAY, perfect=True)


def tries(*matches, **changes):
    changes = {"day": DAY, "daily": DAY, "profiles": (ALONE.me,), **changes}
    return [summary_of(match, at=NOON + n, **changes) for n, match in enumerate(matches)]


def test_a_daily_plink_is_over_on_a_win_or_the_third_try_and_a_win_that_a_merge_brings_counts():
    def standing(*matches):
        found = DailyHistory(tries(*matches), ALONE).standing("plink", DAY)
        return found.over, found.won

    assert standing(LOST, LOST) == (False, False)
    assert standing(LOST, WON) == (True, True)
    assert standing(LOST, LOST, LOST) == standing(LOST, LOST, LOST, LOST) == (True, False)
    assert standing(LOST, LOST, LOST, WON) == (True, True)


def test_siblings_keep_separate_dailies():
    roster = Roster((Profile("ann", "Ann"), Profile("bo", "Bo")))
    games = tries(WON, profiles=("ann",)) + tries(LOST, profiles=("bo",))
    assert DailyHistory(games, roster).standing("plink", DAY).won
    assert views.outcome(DailyHistory(games, roster._replace(chosen="bo")).standing("plink", DAY)).startswith(
        "2 tries left"
    )


def test_a_trys_review_waits_until_its_own_player_has_finished():
    mine, theirs = tries(LOST), tries(LOST, WON, profiles=("bo",))
    assert dailies.not_over(mine + theirs, ALONE) == {mine[0].id}


def test_a_streak_counts_days_begun_on_their_own_date():
    def on(number, late=0):
        return tries(LOST, daily=days.day_of(number), day=days.day_of(number + late))

    daily_history = DailyHistory([*on(1), *on(2), *on(3), *on(4, late=1), *on(5), *on(6)], ALONE)
    assert [daily_history.streak(days.day_of(today)) for today in (6, 7, 8)] == [(2, 3, 0), (2, 3, 0), (0, 3, 2)]
    assert [daily_history.streak(days.day_of(today)).ended for today in (20, 21)] == [2, 0]


def test_the_shared_result_gives_nothing_away(device):
    standing = DailyHistory(tries(LOST, WON), ALONE).standing("plink", DAY)
    shareable = device.run(daily_score.shareable(device.data, standing, dailies.Streak(4, 4)))
    title, lost, won, _same_dice, streak = shareable.message.split("\n")
    assert (title, won, streak) == ("Daily Plink #453: 2/3", "🟩" * 6, "🔥 4 days in a row")
    assert set(lost) <= {"🟨", "⬜"}
    assert shareable.route == f"#/daily/{DAY}"
