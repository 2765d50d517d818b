from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from game import catalog
from game.core.chance import Stream
from game.core.errors import BadOption, IllegalAction, InvalidAction
from game.dozen.open_dice import dealing, reasoning
from game.dozen.open_dice.puzzle import Puzzle
from game.views.dozen.open_dice import words


@cache
def sharings(holes):
    """How many ways each list of rolls has of sharing the holes. It uses none of the game's code."""
    if not holes:
        return Counter({(): 1})
    found = Counter()
    for others in (each for count in range(4) for each in combinations(holes[:-1], count)):
        roll = holes[-1] + sum(others)
        if 2 <= roll <= 12:
            for rolls, ways in sharings(tuple(hole for hole in holes[:-1] if hole not in others)).items():
                found[tuple(sorted((*rolls, roll)))] += ways
    return found


def with_one_solution(holes):
    return [rolls for rolls, ways in sharings(tuple(holes)).items() if ways == 1]


def run(seed, size, grade, count):
    return [dealing.deal(each, size, grade) for each in dealing.run_seeds(seed, size, grade, count)]


def every_puzzle(size):
    """Follow a run until it comes back to its first seed, without using the table of counts."""
    seeds = [dealing.next_seed("all", size)]
    while (seed := dealing.next_seed(seeds[-1], size)) != seeds[0]:
        seeds.append(seed)
    return [dealing.deal(seed, size) for seed in seeds]


def open_match(seed="twelve", actions=(), **fields):
    return catalog.new_match("plink", {"dice": "open", "seed": seed, **fields}, actions)


@pytest.mark.parametrize(("size", "count"), [(6, 23), (12, 401)])
def test_an_empty_board_has_as_many_puzzles_as_the_rules_say(size, count):
    assert len(with_one_solution(range(1, size + 1))) == count


@pytest.mark.parametrize("size", [6, 7, 8])
def test_every_puzzle_can_be_dealt_and_is_counted(size):
    boards = (holes for count in range(max(4, size - 4), size + 1) for holes in combinations(range(1, size + 1), count))
    expected = {
        Puzzle(size, frozenset(holes), rolls)
        for holes in boards
        for rolls in with_one_solution(holes)
        if len(rolls) <= len(holes) - 2
    }
    dealt = every_puzzle(size)
    assert set(dealt) == expected and len(dealt) == len(expected) == dealing.how_many(size)
    grades = Counter(map(reasoning.grade_of, dealt))
    assert all(grades[grade] == dealing.how_many(size, grade) for grade in dealing.GRADES)


@pytest.mark.parametrize(
    ("seed", "size", "grade", "filled", "rolls", "following"),
    [
        ("twelve", 12, "any", [1, 7, 11], (2, 3, 9, 10, 11, 12, 12), "twelve--2"),
        ("twelve", 12, "hard", [2, 5, 6, 12], (4, 8, 8, 10, 11, 12), "twelve--16"),
        ("twelve", 6, "easy", [4], (2, 5, 10), "twelve--1"),
        ("twelve--17", 9, "medium", [2], (3, 9, 9, 11, 11), "twelve--22"),
        ("twelve", 7, "hard", [], (2, 8, 8, 10), "twelve--38"),
    ],
)
def test_a_seed_means_the_same_puzzle_for_ever(seed, size, grade, filled, rolls, following):
    puzzle = dealing.deal(seed, size, grade)
    assert (sorted(puzzle.filled), puzzle.rolls, dealing.next_seed(seed, size, grade)) == (filled, rolls, following)


@pytest.mark.parametrize(("seed", "size", "grade", "count"), [("a", 6, "any", 130), ("b" * 64, 7, "hard", 7)])
def test_a_run_deals_every_puzzle_once_and_refuses_more(seed, size, grade, count):
    assert len(set(run(seed, size, grade, count))) == count
    assert max(map(len, dealing.run_seeds(seed, size, grade, count))) <= 64
    with pytest.raises(BadOption, match=f"only {count} such puzzles on {size} holes, not {count + 1}"):
        run(seed, size, grade, count + 1)


@pytest.mark.parametrize(("size", "grade"), list(product((7, 12), dealing.GRADES)))
def test_deductions_solve_a_puzzle_and_the_hardest_is_its_grade(size, grade):
    for puzzle in run("solve", size, grade, 7):
        assert puzzle.rolls in with_one_solution(sorted(puzzle.empty))
        left = puzzle
        used = []
        while left.rolls:
            step = reasoning.next_deduction(left)
            assert step.fill in puzzle.solution
            assert all(end.roll or end.hole for _other, end in step.rivals)
            used.append(step.grade)
            left = left.after(step.fill)
        assert max(used, key=dealing.GRADES.index) == grade


def test_hints_lead_from_any_board_to_the_solution_and_take_back_only_wrong_fills():
    chance = Stream("wrong", "test")
    take_backs = 0
    for number in range(60):
        match = open_match(f"wrong{number}", holes=str(6 + number % 7))
        for _move in range(4):
            if fills := [action for action in match.game.legal(match.state) if action[0] == "f"]:
                match.play(chance.choice(fills))
        wrong = set(match.state.made) - set(match.state.puzzle.solution)
        while not match.result:
            assert words.advice_lines(match.state, reasoning.advice(match.state.puzzle, match.state.made))
            match.play(match.game.plan(match.state, 0, 1).intent)
        assert match.facts.take_backs == match.facts.tiebreak == len(wrong)
        take_backs += len(wrong)
    assert take_backs > 30


@pytest.mark.parametrize(
    ("empty", "rolls", "said"),
    [
        ({1, 2, 5, 6}, (3, 11), "The only way to make 3 is 1 + 2."),
        ({1, 2, 3, 6}, (3, 3, 6), "You have 2 rolls of 3, and just 2 ways: 3 and 1 + 2."),
        ({1, 2, 3, 9, 12}, (3, 12, 12), "Only the 12 can fill hole 12."),
    ],
)
def test_a_reason_can_be_counted_on_the_board(empty, rolls, said):
    puzzle = Puzzle(12, frozenset(empty), rolls)
    assert words.reason(puzzle, reasoning.next_deduction(puzzle)) == said


@pytest.mark.parametrize(
    ("action", "error", "why"),
    [
        ("f4", IllegalAction, "Hole 4 already"),
        ("f10", IllegalAction, "no hole 10"),
        ("f1.2", IllegalAction, "No roll that is left makes 1 . 2"),
        ("u2", IllegalAction, "nothing to take back"),
        *((action, InvalidAction, "not a move") for action in ("r34", "u", "f1.1", "")),
    ],
)
def test_a_bad_move_is_refused(action, error, why):
    with pytest.raises(error, match=why):
        open_match(holes="6", grade="easy").play(action)


@pytest.mark.parametrize(
    ("game", "fields", "why"),
    [
        ("duel", {"dice": "open"}, "only Plink"),
        ("shootout", {"dice": "open"}, "only Plink"),
        ("plink", {"grade": "hard"}, "Only open dice has a grade"),
        ("plink", {"dice": "open", "holes": "6", "grade": "hard"}, "No puzzle on 6 holes is that hard"),
    ],
)
def test_options_that_do_not_go_together_are_refused(game, fields, why):
    with pytest.raises(BadOption, match=why):
        catalog.new_match(game, fields)
