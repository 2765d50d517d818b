"""The boards of a worksheet."""

import zlib

import pytest

from game.dozen import odds
from game.dozen.classroom import best_score
from game.dozen.printing import problems, rule_of_thumb


def test_a_seed_gives_the_same_sheet_for_ever():
    assert [(sorted(each.available), each.roll) for each in problems("friday")] == [
        ([1, 2, 3, 6, 8, 11, 12], 9),
        ([3, 5, 6, 8, 10, 11, 12], 8),
        ([1, 2, 3, 4, 8, 9, 10], 11),
        ([2, 5, 8, 10], 10),
        ([2, 3, 4, 6, 8], 9),
        ([1, 2, 7, 9, 10, 12], 11),
        ([1, 2, 3, 4, 5, 6, 9], 8),
        ([1, 4, 6, 7, 9, 11, 12], 10),
        ([1, 3, 5, 7, 8, 9, 11], 9),
        ([1, 3, 4, 5, 7, 9, 12], 8),
    ]


def test_sheets_and_contests_are_those_of_release_1_1():
    """The figures come from running that release's own code."""
    boards = [(sorted(each.available), each.roll) for seed in "abcdefgh" for each in problems(seed)]
    assert zlib.crc32(repr(boards).encode()) == 1103053787
    assert [best_score(f"friday-{number}", 9) for number in range(1, 6)] == [35, 38, 16, 45, 37]


@pytest.mark.parametrize("seed", "abcdefgh")
def test_each_is_a_real_decision_that_counting_throws_settles(seed):
    sheet = problems(seed)
    assert sum(rule_of_thumb(each) != each.answers[0].holes for each in sheet) == 4
    for position in sheet:
        best, *others = position.answers
        throws = [odds.playable_throws(position.available - choice.holes, 2) for choice in position.answers]
        assert throws[0] > max(throws[1:])
        assert all(choice.value <= 0.9001 * best.value for choice in others)
