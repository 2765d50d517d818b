"""Every figure in a reason is counted again here, die by die, and practice sets only what a count explains."""

import re
from itertools import combinations, product

import pytest

from game.core.chance import Stream
from game.dozen.board import all_holes
from game.dozen.position import DicePosition
from game.dozen.practice import TRAINER, read_puzzle
from game.dozen.reasons import is_clear, reason

STUCK = re.compile(r"Fill ([\d +]+), and (one die|you) (can’t )?gets? (?:you )?stuck([^.]*(?:\. That is [^.]*)?)\.")
SHARE = re.compile(r" on (?:([^.]+)\. That is )?(\d+) rolls? in (\d+)")
HARDEST = re.compile(r"(\d[\d +]*) leaves hole (\d+), which (\d+) rolls? in 36 can fill\.")
KNOCKED = re.compile(r"(\d[\d +]*) knocks out (no|\d+) marbles?\.")


def numbers(text):
    return {int(number) for number in re.findall(r"\d+", text)}


def totals(dice):
    return [sum(faces) for faces in product(range(1, 7), repeat=dice)]


def ways_to_make(holes, total):
    return [each for size in range(1, 5) for each in combinations(holes, size) if sum(each) == total]


def check_counts(position, text):
    """Returns the kind of reason, having checked that its counts are true and favour the first fill."""
    if found := STUCK.findall(text):
        shares = []
        for fill, subject, never, rest in found:
            rolls = totals(1 if subject == "one die" else 2)
            named, count, out_of = ("", 0, len(rolls)) if never else SHARE.fullmatch(rest).groups()
            stuck = [roll for roll in rolls if not ways_to_make(position.available - numbers(fill), roll)]
            assert (len(stuck), len(rolls)) == (int(count), int(out_of))
            assert not named or numbers(named) == set(stuck)
            shares.append(len(stuck) / len(rolls))
        assert shares[0] < shares[1]
        return "stuck"
    if found := HARDEST.findall(text):
        for fill, hole, count in found:
            left = position.available - numbers(fill)
            assert int(count) == sum(any(int(hole) in way for way in ways_to_make(left, roll)) for roll in totals(2))
        assert int(found[0][2]) > int(found[1][2])
        return "hardest"
    if found := KNOCKED.findall(text):
        counts = [int(count.replace("no", "0")) for _fill, count in found]
        assert counts == [len(numbers(fill) & position.theirs) for fill, _count in found]
        assert counts[0] > counts[1]
        return "knocked"
    assert text.startswith("No simple count shows why.")
    return "figures"


@pytest.mark.parametrize("game", ["plink", "duel", "shootout"])
def test_every_count_is_true_of_its_position(game):
    chance = Stream("reasons", game)
    kinds = set()
    for _board in range(400):
        holes = chance.shuffled(range(1, 10))[: 3 + chance.below(7)]
        theirs = frozenset(holes[: chance.below(4)] if game == "duel" else ())
        position = DicePosition(game, 9, all_holes(9) - set(holes), theirs, 3 + chance.below(10), game != "duel")
        for worse in position.answers[1:]:
            kinds.add(check_counts(position, reason(position, position.answers[0], worse)))
    assert kinds == {"stuck", "hardest", "figures", *(["knocked"] if game == "duel" else [])}


def test_a_reason_names_the_rolls_that_would_leave_you_stuck():
    position = DicePosition.read("duel", {"mine": "1,4,9", "theirs": "2,3,12", "roll": "8"})
    assert reason(position, position.answer(frozenset({8})), position.answer(frozenset({2, 6}))) == (
        "Fill 8, and you get stuck on 4. That is 3 rolls in 36. "
        "Fill 2 + 6, and you get stuck on 2, 4, 6 or 9. That is 13 rolls in 36."
    )


@pytest.mark.parametrize("skill", ["", "highest", "exceptions"])
def test_practice_sets_only_clear_choices_that_a_count_explains(skill):
    for difficulty in range(-200, 2700, 250):
        task = TRAINER.make(Stream("clear", str(difficulty)), difficulty, {"skill": skill} if skill else {})
        position = read_puzzle(task.fields)
        best, *others = position.answers
        for worse in (choice for choice in others if choice.value < best.value):
            assert best.value - worse.value >= max(0.005, best.value / 10)
            assert check_counts(position, reason(position, best, worse)) != "figures"


def test_a_mistake_that_turns_on_a_tiny_chance_does_not_come_back():
    tiny = {"game": "plink", "roll": "5"}
    assert read_puzzle(tiny).answers[0].value < 0.005
    assert not TRAINER.is_worth_setting(tiny)
    assert is_clear(read_puzzle({"mine": "1,2,6", "holes": "7", "roll": "7"}))
