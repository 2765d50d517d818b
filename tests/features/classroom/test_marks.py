"""A contest's marks are true, and its podium is fair."""

import random
import re
from pathlib import Path

import pytest

from game.core.seats import Seat
from game.features.classroom.contests import marks
from game.features.classroom.contests.contest import Contest, Entry, read_entry
from game.twelve import plays
from game.twelve.position import CardPosition
from game.twelve.skills import suspects
from game.views.markup import podium
from tests.features.classroom.test_class import CARDS, hand_in, start, teacher

RELEASED = Path(__file__).with_name("released_marks.txt").read_text().splitlines()[1:]
OPEN = Contest("abcd2347", "plink", 9, 3, hints=True, rules="dice=open")
SMALLEST = -1


def with_new_rules(contest):
    rules = contest.examiner.new_rules(contest.levels)
    return contest._replace(rules="&".join(map("=".join, rules.items())))


def cards(contest, ranks, name="Ann", seconds=10):
    """Each hand's play of that rank, best first. None throws it in, and the pupil stops when the ranks run out."""
    entry = Entry(contest, name.lower(), name, contest.level)
    (match,) = entry.matches()
    for number, rank in enumerate(ranks, 1):
        answers = CardPosition.of(match.state.players[0].hand, match.state.rules).answers
        answer = answers[min(rank, len(answers) - 1)] if answers and rank is not None else None
        move = f"c{answer.total}={plays.encode(answer.play)}" if answer else "t"
        match.play(f"{number * seconds * 1000}:0:{move}")
    return entry._replace(moves=[match.actions])


def boards(*styles, name="Ann"):
    """A style has a letter for each take-back (u) or hint (h), and ends in s if the board is solved."""
    entry = Entry(OPEN, name.lower(), name, OPEN.level)
    moves = []
    for match, style in zip(entry.matches(), styles, strict=False):
        fills = [".".join(map(str, sorted(fill))) for fill in match.state.puzzle.solution]
        steps = {"u": [f"f{fills[0]}", f"u{fills[0]}"], "h": ["h"], "s": [f"f{fill}" for fill in fills]}
        moves.append([move for letter in style for move in steps[letter]])
    return entry._replace(moves=moves)


def card(tab, element_id):
    return tab.markup.find(element_id).name


def placed(*entries):
    return [(each.number, [pupil.name for pupil in each.pupils]) for each in marks.places([*map(marks.mark, entries)])]


def test_finished_released_results_keep_their_scores_and_percentages():
    assert len(RELEASED) == 32
    for line in RELEASED:
        *figures, text = line.split(" ", 3)
        pupil = marks.mark(read_entry(text))
        assert [pupil.score, pupil.best, pupil.share] == [*map(int, figures)], text


@pytest.mark.parametrize("level", range(1, 7))
@pytest.mark.parametrize("is_new", [False, True])
def test_a_right_play_always_beats_throwing_in_or_stopping(level, is_new):
    chance = random.Random(level)
    for number in range(12):
        contest = Contest(f"seed{number}", "twelve", level, chance.randint(1, 4), clock=True)
        contest = with_new_rules(contest) if is_new else contest
        ranks = [chance.choice([0, SMALLEST, None]) for _hand in range(chance.randint(1, contest.length))]
        at = chance.randrange(len(ranks))
        slow = marks.mark(cards(contest, [*ranks[:at], SMALLEST, *ranks[at + 1 :]], "Slow", seconds=60))
        for other_ranks in ([*ranks[:at], None, *ranks[at + 1 :]], ranks[:at]):
            other = marks.mark(cards(contest, other_ranks, "Quick"))
            assert slow.score >= other.score and slow.share >= other.share
            if slow.questions[at].used:
                assert slow.score > other.score and marks.places([other, slow])[0].pupils == [slow]
                assert slow.share > other.share or not is_new


@pytest.mark.parametrize("level", range(1, 7))
@pytest.mark.parametrize("is_new", [False, True])
def test_right_sums_are_never_wrong_though_better_plays_were_overlooked(level, is_new):
    contest = Contest("abcd2345", "twelve", level, 10)
    contest = with_new_rules(contest) if is_new else contest
    modest, perfect, idle = (marks.mark(cards(contest, [rank] * 10)) for rank in (SMALLEST, 0, None))
    assert (marks.weak_skills([modest, perfect, idle]), modest.wrong_sums) == ([], 0)
    assert (idle.overlooked > 0, perfect.overlooked, perfect.share, idle.share) == (True, 0, 100, 0)
    assert not any("x" in weak.skill for weak in marks.overlooked_skills([modest, idle]))
    assert marks.practise_next([perfect]) is None and marks.practise_next([idle])


@pytest.mark.parametrize(
    ("play", "claim", "skills"),
    [
        ("7S*8C", 60, []),
        ("7S*8C", 48, ["7x8"]),
        ("3S*9C", 12, ["times"]),
        ("7S+6C", 12, ["add"]),
        ("9S+9C+6H", 24, ["subtract"]),
        ("7C+8D", 12, []),
        ("6D+2S", 12, []),
        ("4S+4C", 12, []),
        ("4S+6D+2H", 12, ["subtract"]),
        ("9S+8C+4H", 12, ["add", "subtract"]),
        ("7S*9C+6C", 60, ["7x9"]),
        ("10S*6C+2H*6H", 48, ["reds"]),
        ("AS+9C+4C", 24, ["aces"]),
        ("7S*8C+6C+3H", 72, []),
        ("10S", 12, []),
    ],
)
def test_only_what_a_claim_shows_is_blamed(play, claim, skills):
    assert list(suspects(plays.decode(play), claim)) == skills


def test_the_teacher_opens_a_pupils_hands_and_is_told_when_there_is_too_little(device):
    ann = cards(CARDS, [SMALLEST])
    blacks = [card for card in ann._replace(moves=()).matches()[0].state.players[0].hand if not card.red][:2]
    wrong = f"0:0:c120={blacks[0].code}*{blacks[1].code}"
    hand_in(device, ann._replace(moves=[[wrong, *ann.moves[0]]]).route)
    tab = teacher(device, "marks")
    assert "the claim doesn’t show which step" in tab.markup.text and "Multiplying" not in card(tab, "wrong-sums")
    assert tab.markup.text.index("Each pupil") < tab.markup.text.index("Wrong sums") < tab.markup.text.index("Export")
    assert "Too little to judge by." in card(tab, "pupil-ann")
    work = tab.press("Hands of Ann").sheet_text
    assert f"Claimed 120 for {blacks[0]} × {blacks[1]}, which makes {blacks[0].rank * blacks[1].rank}." in work
    assert work.count("Not played.") == 2
    tab.press("Correct the name").fill("new-name", "Anne").press("Save")
    assert card(tab, "pupil-ann").startswith("Anne")


def test_a_wrong_sum_in_the_hand_where_the_pupil_stopped_is_counted():
    (match,) = Entry(CARDS, "ann", "Ann", 3).matches()
    claim = f"0:0:c120={match.state.players[0].hand[0].code}"
    assert marks.mark(Entry(CARDS, "ann", "Ann", 3, [[claim]])).wrong_sums == 1


def thrown_in_after(wrong_claim):
    """A pupil who makes one wrong claim in each hand, and then throws it in."""
    entry = Entry(CARDS, "ben", "Ben", 3)
    (match,) = entry.matches()
    for number in range(1, 4):
        position = CardPosition.of(match.state.players[0].hand, match.state.rules)
        match.play(f"{number * 20_000}:0:{wrong_claim(position)}")
        match.play(f"{number * 20_000 + 5000}:0:t")
    return entry._replace(moves=[match.actions])


def test_guesses_blame_no_skill_and_hide_no_overlooked_play(device):
    entry = thrown_in_after(lambda position: f"c120={position.hand[0].code}")
    ben = marks.mark(entry)
    assert (ben.wrong_sums, marks.weak_skills([ben]), ben.overlooked) == (3, [], 3)
    assert marks.practise_next([ben]).label == "Checking each sum"
    hand_in(device, entry.route)
    tab = teacher(device, "marks")
    assert "In 3 of the 3 hands that were played." in card(tab, "overlooked")
    assert "The slip" not in tab.press("Hands of Ben").sheet_text


def test_the_best_play_with_a_wrong_total_was_not_overlooked():
    def claim(position):
        best = position.answers[0]
        return f"c{24 if best.total == 12 else 12}={plays.encode(best.play)}"

    ben = marks.mark(thrown_in_after(claim))
    assert (ben.wrong_sums, ben.overlooked) == (3, 0)


def test_boards_that_were_skipped_or_not_reached_are_unsolved(device):
    entries = [boards("s", "", "s", name="Skipped"), boards("s", name="One"), boards("s", "u", "s", name="Tried")]
    hand_in(device, " ".join(each.route for each in entries), OPEN)
    tab = teacher(device, "marks", OPEN)
    assert "4 of 9 boards, counting" in card(tab, "overlooked")
    assert "Boards left unsolved: 2" in card(tab, "pupil-one")
    assert "Solved straight away by 0 of 3" in teacher(device, "board", OPEN).markup.text


def test_throw_in_counts_down_in_a_contest_with_no_clock(device):
    tab = start(device.open(CARDS.route), "Ann")

    def throw_in():
        return next(each.markup for each in tab.scene.controls if "Throw in" in each.markup)

    assert re.search(r"\b\d+ s\b", throw_in())
    tab.wait(10_000)
    assert not re.search(r"\b\d+ s\b", throw_in())


def test_open_dice_rank_by_boards_and_then_by_take_backs_and_hints(device):
    entries = [
        boards("uus", "s", "us", name="All"),
        boards("s", "uuu", "s", name="Tried"),
        boards("s", "", "s", name="Skipped"),
        boards("hs", "s", name="Hinted"),
        boards("us", "s", name="Undid"),
        boards("s", name="One"),
    ]
    assert placed(*entries) == [(1, ["All"]), (2, ["Skipped", "Tried"]), (4, ["Hinted", "Undid"]), (6, ["One"])]
    best = marks.mark(entries[0])
    assert (best.share, best.overlooked, best.take_backs, marks.practise_next([best])) == (100, 0, 3, None)
    hand_in(device, " ".join(each.route for each in entries), OPEN)
    tab = teacher(device, "marks", OPEN)
    assert "3 of 3 boards solved · 3 take-backs" in card(tab, "pupil-all")
    assert "Not solved." in tab.press("Boards of Tried").sheet_text
    board = teacher(device, "board", OPEN).markup
    assert device.open(board.pressable[-1].attributes["href"]).page.puzzle.board.size == 9


@pytest.mark.parametrize("size", [6, 7, 9, 10, 12])
def test_a_new_dice_contest_repeats_no_puzzle(size):
    contest = with_new_rules(Contest("abcd2345", "plink", size, 10))
    assert len({match.state.puzzle for match in Entry(contest, "a", "Ann", size).matches()}) == 10


def test_at_released_plink_a_choice_that_lost_no_points_is_not_held_against_a_pupil(device):
    chance = random.Random(1)
    lucky = 0
    unlucky = None
    for number in range(60):
        entry = Entry(Contest(f"seed{number}", "plink", 7, 1), "ann", "Ann", 7)
        (match,) = entry.matches()
        while not match.result:
            match.play(chance.choice([each for each in match.game.legal(match.state) if each not in ("h", "u")]))
        pupil = marks.mark(entry._replace(moves=[match.actions]))
        if pupil.share == 100:
            lucky += (match.game.accuracies(match.setup, match.actions)[0] or 0) < 100 and bool(pupil.questions)
            assert (pupil.overlooked, marks.hardest([pupil]), marks.overlooked_skills([pupil])) == (0, [], [])
        elif pupil.overlooked:
            unlucky = pupil.entry
    assert lucky
    hand_in(device, unlucky.route, unlucky.contest)
    assert "A better choice" in teacher(device, "marks", unlucky.contest).press("Boards of Ann").sheet_text


@pytest.mark.parametrize(
    ("shares", "shown"),
    [
        ([90], [(1, 1, True)]),
        ([90, 10], [(1, 1, False)]),
        ([90, 90], [(1, 2, True)]),
        ([90, 50, 10], [(1, 1, True)]),
        ([90, 70, 50, 10], [(1, 1, True), (2, 1, True)]),
        ([90, 80, 70, 60, 50], [(1, 1, True), (2, 1, True), (3, 1, True)]),
        ([90] * 7 + [10], [(1, 7, False)]),
        ([90] * 14 + [50, 40], [(1, 14, True)]),
        ([90, 50, 50, 50, 10], [(1, 1, True), (2, 3, False)]),
        ([90, 10, 10, 10, 10], [(1, 1, True)]),
        ([0, 0], []),
    ],
)
def test_the_podium_shows_ties_and_never_tells_who_came_last(shares, shown):
    entry = Entry(CARDS, "a", "Ann", 3)
    everyone = [marks.Pupil(entry, str(number), share, 100, 0, 0, True, ()) for number, share in enumerate(shares)]
    assert [(each.number, len(each.pupils), each.is_named) for each in marks.podium(everyone)] == shown


def test_all_who_tie_are_crowned_and_the_total_is_the_sum_of_the_marks(device):
    tied = [cards(CARDS, [0, 0, 0], f"Top{number}") for number in range(14)]
    others = [cards(CARDS, [None] * 3, name) for name in ("Low", "Lower")]
    hand_in(device, " ".join(each.route for each in (*tied, others[0])))
    text = teacher(device, "board").markup.text
    assert "First place: 14 pupils tied" in text and "Top" not in text and "Low" not in text
    hand_in(device, others[1].route)
    board = teacher(device, "board").markup
    assert sum(each.attributes.get("aria-label") == "Winner" for each in board.elements) == 14
    scores = [marks.mark(each).score for each in (*tied, *others)]
    assert min(scores) < 0 and str(sum(scores)) in [each.name for each in board.elements if each.tag == "dd"]
    assert "Low" not in board.text


@pytest.mark.parametrize(
    ("names", "is_small"), [("Wilhelmina-Rose Dad Kit", False), ("Maximiliana Featherstone Kit", True)]
)
def test_names_on_the_steps_are_set_small_only_if_their_longest_words_need_it(names, is_small):
    finishers = [podium.Finisher([Seat(name)], 10, won=False) for name in names.split()]
    assert ("long-words" in podium.steps(finishers, "")) == is_small


def test_a_pupil_with_no_clock_shares_the_best_place_of_their_score():
    timed = CARDS._replace(clock=True)
    entries = (
        cards(timed, [0] * 3, "Slow", seconds=20),
        cards(timed._replace(untimed=True), [0] * 3, "Excused", seconds=90),
        cards(timed, [0] * 3, "Quick"),
    )
    assert placed(*entries) == [(1, ["Excused", "Quick"]), (3, ["Slow"])]


def test_a_renamed_contest_keeps_its_name_and_takes_results_from_the_old_link(device):
    hand_in(device, cards(CARDS, [0]).route)
    tab = teacher(device, "marks").press("Rename the contest").fill("new-name", "Week 9").press("Save")
    assert "Week 9" in tab.markup.text and CARDS.title not in tab.markup.text
    assert hand_in(device, cards(CARDS, [0], "Bob").route)[0].is_new
    assert "Week 9" in tab.reload().markup.text and "Bob" in tab.markup.text
