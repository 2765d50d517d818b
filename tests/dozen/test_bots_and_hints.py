"""Hints and computer players for the dice games."""

import re
from itertools import pairwise
from statistics import fmean

import pytest

from bench import tournament
from game.catalog import new_match
from game.dozen import bots, duel_odds, duel_win_chance, hints, plink_win_chance, points_to_come, review, turns
from game.dozen.position import DicePosition
from game.views.dozen.game.hints import hint_sheet

LEVELS = [1, 2, 3, 4]


def state_of(name, *actions, **fields):
    first = {} if name == "plink" else {"first": "1"}
    return new_match(name, {"dice": "own", "seed": "a", **first, **fields}, actions).state


def sheet(state):
    """Each choice's name and worth, as the hint lists them."""
    _title, body = hint_sheet(state, hints.ranked(state))
    return dict(re.findall("<span>(.*?)(?: ★)?</span> <span>(.*?)</span>", body))


def played(name, seed, **fields):
    return tournament.play_out(new_match(name, {"seed": str(seed), "holes": "6", **fields}))


def test_each_fill_has_its_exact_value_best_first():
    rest = frozenset(range(1, 13))
    for name, value in [
        ("plink", lambda fill: plink_win_chance(rest - fill)),
        ("shootout", lambda fill: 8 + points_to_come(rest - fill)),
        ("duel", lambda fill: duel_win_chance(fill, [])),
    ]:
        state = state_of(name, "r44")
        choices = hints.ranked(state)
        assert {choice.holes for choice in choices} == set(state.fills)
        assert [c.value for c in choices] == pytest.approx(sorted(map(value, state.fills), reverse=True))
        shown = [
            float(text.split()[0].rstrip("%")) / (1 if name == "shootout" else 100) for text in sheet(state).values()
        ]
        assert shown == pytest.approx([choice.value for choice in choices], rel=0.04)
        assert shown[0] > shown[1]


def test_the_best_fill_differs_between_plink_and_shoot_out():
    def best(name, held, dice):
        return DicePosition(name, 9, held, roll=sum(dice), one_die=True).answers[:1]

    boards = [frozenset({a, b}) for a in range(1, 10) for b in range(1, 10)]
    pairs = [(best("plink", held, (6, n)), best("shootout", held, (6, n))) for held in boards for n in range(1, 7)]
    assert any(plink[0].holes != shootout[0].holes for plink, shootout in pairs if plink)


def test_the_choice_of_dice():
    state = state_of("plink", "r33", "f6", "r23", "f5", "r22", "f4", holes="6")
    assert list(sheet(state).items()) == [
        ("One die", "33.3% to win"),
        ("Two dice", "19.0% to win"),
    ]
    assert hints.ranked(state_of("plink")) == []


@pytest.mark.parametrize("level", LEVELS)
def test_a_fill_that_wins_on_the_spot_is_taken(level):
    state = state_of("shootout", "r66", "f1.5.6", "r45", holes="6", sweep="on")
    assert sheet(state) == {"2 + 3 + 4": "Wins the game"}
    assert bots.choose(state, level) == "f2.3.4"


def test_reaching_the_target_wins_unless_others_may_still_answer():
    assert sheet(state_of("shootout", "r66", target="10"))["12"].startswith("Wins")
    assert not sheet(state_of("shootout", "r66", target="10", fair="on"))["12"].startswith("Wins")


def test_only_the_duel_needs_a_file():
    assert DicePosition.of(state_of("duel", holes="9")).files == ("game/dozen/tables/duel-9.bin",)
    assert DicePosition.of(state_of("shootout")).files == ()


def test_without_its_table_the_duel_goes_on(table_file):
    assert played("duel", 1, bots="4").result.winners
    with pytest.raises(duel_odds.MissingTable):
        hints.ranked(state_of("duel", "r44"))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("name", "fields"),
    [("plink", {}), ("plink", {"onedie": "off"}), ("duel", {"dice": "own"}), ("shootout", {"players": "12"})],
)
def test_bots_finish_every_game_and_repeat_themselves(name, fields, level):
    games = [played(name, 7, bots=str(level), **fields) for _ in range(2)]
    assert games[0].result and games[0].actions == games[1].actions


@pytest.mark.parametrize("level", LEVELS)
def test_bots_never_look_at_the_dice_to_come(level, monkeypatch):
    matches = [played(name, seed, bots=str(level)) for name in ("duel", "shootout") for seed in range(3)]
    steps = [step for match in matches for step in match.steps() if step[0].phase != "rolloff"]
    monkeypatch.setattr(turns, "dice_pair", lambda seed, k: (1, 1))
    assert any(before.may_roll_one for before, _, _ in steps)
    for before, action, _ in steps:
        again = bots.choose(before, level)
        assert again == action if before.phase == "fill" else len(again) == len(action)


def test_the_top_level_is_blind_to_the_seed():
    assert len({bots.choose(state_of("duel", "r56", seed=str(seed)), 4) for seed in range(20)}) == 1


@pytest.mark.parametrize("name", ["duel", "shootout"])
def test_each_level_is_more_accurate_than_the_one_below(name):
    def mean(level):
        found = (review.review(played(name, seed, bots=str(level), holes="8")).accuracy(0) for seed in range(40))
        return fmean(figure for figure in found if figure is not None)

    means = [mean(level) for level in LEVELS]
    assert all(higher > lower + 4 for lower, higher in pairwise(means)) and means[-1] == 100


def test_wilsons_interval():
    assert tournament.wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
