"""The hand solver and the reading of typed hands."""

import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.twelve import best_net, plays, solver, totals
from game.twelve.cards import DECK, discard_worth
from game.twelve.hands import read_hand

REFERENCE = list(csv.DictReader((Path(__file__).parent / "reference/hands.csv").read_text().splitlines()))


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["hand"])
def test_the_reference_figures(row):
    hand = row["hand"]
    assert totals(hand) == [int(total) for total in row["totals"].split()]
    assert best_net(hand) == float(row["best_net"])
    assert best_net(hand, interval=10) == float(row["best_net_interval_10"])
    assert best_net(hand, limit=None) == float(row["best_net_no_limit"])


@settings(max_examples=60)
@given(st.permutations(DECK), st.integers(1, 7), st.sampled_from([10, 20]), st.sampled_from([144, None]))
def test_brute_force_finds_the_same_plays(deck, size, interval, limit):
    hand = tuple(deck[:size])
    expected = [play for play in plays.every_play(hand) if plays.scores(plays.total(play), limit)]
    answers = solver.ranked(hand, interval, limit)
    assert sorted(answer.play for answer in answers) == sorted(expected)
    nets = [
        plays.total(answer.play) // 12 * interval - discard_worth(set(hand) - set(plays.cards_in(answer.play)))
        for answer in answers
    ]
    assert [answer.scaled_net(interval) for answer in answers] == nets == sorted(nets, reverse=True)


@pytest.mark.parametrize(
    "text", ["6d, 10h", "6♦ T♥", "  6D   10H ", "6 ♦ 10 h", "6d10h", "6♦\ufe0f,10♥\ufe0f,", "6♢;\tth\n", "6D\u00a010H"]
)
def test_hands_are_read_as_people_type_them(text):
    assert [card.code for card in read_hand(text)] == ["6D", "10H"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("6D 10H 6♦", r"6 of diamonds \(6D\) is repeated"),
        ("10h Th", "10H"),
        ("6D 1H", "“1H” is an unknown card"),
        ("6D 7x", "7x"),
        ("6 7", "“6”"),
        ("6D joker", "joker"),
        ("AS 2S 3S 4S 5S 6S 7S 8S", "at most seven cards, and this one has 8"),
        (" , ", "empty"),
        (None, "None"),
    ],
)
@pytest.mark.parametrize("solve", [totals, best_net])
def test_a_bad_hand_is_named(solve, text, named):
    with pytest.raises(ValueError, match=named):
        solve(text)


@pytest.mark.parametrize("option", [{"interval": 0}, {"interval": "20"}, {"limit": -12}, {"limit": "144"}])
def test_a_bad_option_is_named(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        best_net("6S 6C", **option)


@given(st.text("0123456789AJQKTshdc♦♥ ,\ufe0f\u200bß") | st.text())
def test_any_text_is_a_hand_or_a_value_error(text):
    try:
        hand = read_hand(text)
    except ValueError:
        return
    assert read_hand(" ".join(map(str, hand))) == hand
