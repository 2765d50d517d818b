"""The figures on a dice game's result, each against a computation of its own."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from game.catalog import new_match
from game.core.match import Match
from game.dozen import duel_odds, hindsight, odds
from game.dozen.board import NONE, all_holes, legal_fills
from game.dozen.duel_story import Story, story
from game.views.dozen.results import QUICK_DUEL
from tests.data.games import played


def scores_by_fractions(size, one_die):
    """Follows the exported solver's choices through every throw of the dice."""

    @cache
    def left_empty(holes):
        if not holes:
            return {0: Fraction(1)}
        dice = odds.best_plink_dice(holes) if one_die else 2
        found = Counter()
        for roll, ways in Counter(map(sum, product(range(1, 7), repeat=dice))).items():
            fill = odds.best_plink_fill(holes, roll, one_die=one_die)
            for left, chance in (left_empty(holes - fill) if fill else {sum(holes): 1}).items():
                found[left] += chance * Fraction(ways, 6**dice)
        return found

    most = sum(all_holes(size))
    return [left_empty(all_holes(size))[most - score] for score in range(most + 1)]


@pytest.mark.parametrize(("size", "one_die"), [(6, True), (7, False), (9, True)])
def test_the_scores_of_perfect_games_are_exact(size, one_die):
    chances = [Fraction(chance, odds.UNIT) for chance in odds.final_scores(size, one_die)]
    assert chances == scores_by_fractions(size, one_die) and sum(chances) == 1


def test_a_win_beats_every_perfect_game_but_the_wins():
    assert odds.share_beaten(78, 12, True) == pytest.approx(1 - 0.0044596825, abs=1e-10)
    assert odds.share_beaten(55, 10, True) == pytest.approx(1 - 0.0499211000, abs=1e-10)
    assert odds.share_beaten(2, 12, True) == 0


def best_of_every_line(game, state):
    if result := game.result(state):
        return result.scores[0]
    return max(best_of_every_line(game, game.apply(state, move)) for move in game.legal(state) if move[0] in "rf")


@pytest.mark.parametrize("fields", [{"holes": 6}, {"holes": 7, "onedie": "off"}, {"holes": 12}])
def test_the_best_that_a_seed_allowed_is_the_best_of_every_way_to_play_it(fields):
    for seed in range(40):
        match = played("plink", str(seed), **fields)
        assert hindsight.best_score(match) == best_of_every_line(match.game, match.game.start(match.setup))


def with_real_dice(name, moves, **fields):
    match = new_match(name, {"dice": "own", "holes": "6", **fields})
    return Match(match.game, match.setup, moves.split())


def test_real_dice_allow_only_the_rolls_that_stood():
    match = with_real_dice("plink", "r66 u r12 f1.2 r11")
    assert (match.result.scores, hindsight.best_score(match)) == ((3,), 5)


def test_a_duels_story_leaves_out_what_was_taken_back():
    first = "r55 f1.2.3.4 r11"
    second = "r12 f1.2 u f3 r66 f1.5.6 r66"  # Ahead by 4 to 2, and stuck.
    third = "r56 f5.6 r22 f1.3"
    match = with_real_dice("duel", f"{first} {second} {third}", first="1")
    assert story(match) == Story(most_held=(6, 4), lead_changes=2, knock_outs=6, worst=(2, 4))


def test_the_rule_of_thumb_wins_almost_half_of_quick_duels_as_the_result_says():
    """Value iteration over every position of "fewest holes, highest first" against the perfect player's choices."""
    board = all_holes(QUICK_DUEL)
    start = [(NONE, NONE, True), (NONE, NONE, False)]  # The roller's holes, the other's, and whether the rule rolls.
    moves = {}
    waiting = list(start)
    while waiting:
        position = own, other, by_rule = waiting.pop()
        if position in moves or own == board:
            continue
        moves[position] = []
        for roll, ways in odds.WAYS[2].items():
            after = [(own | fill, other - fill, by_rule) for fill in legal_fills(board - own, roll)]
            if not by_rule:
                after.sort(key=lambda each: -1 if each[0] == board else -duel_odds.chance(*each[:2], QUICK_DUEL))
            reached = after[0] if after else (other, own, not by_rule)
            moves[position].append((ways / 36, reached))
            waiting.append(reached)
    low = dict.fromkeys(moves, 0.0) | {(board, NONE, True): 1.0, (board, NONE, False): 0.0}
    order = sorted(moves, key=lambda position: -len(position[0]))
    for _ in range(80):
        for position in order:
            low[position] = sum(chance * low[reached] for chance, reached in moves[position])
    assert sum(map(low.get, start)) / 2 == pytest.approx(0.498, abs=0.0005)
