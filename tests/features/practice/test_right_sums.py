"""Below level 6 a right sum always scores: in practice, the Sprint, contests and worksheets."""

import re

import pytest

from game import routes
from game.core.query import split_query
from game.data.progress.attempts import Attempt
from game.features.classroom.contests import marks
from game.features.classroom.contests.contest import Entry, new_contest, read_entry
from game.features.practice.attempt_log import AttemptLog
from game.features.practice.progress import SHORTEST_WAIT, Progress, score_of
from game.twelve.position import CardPosition
from tests.features.classroom.test_class import hand_in, shown_entry, start
from tests.features.practice.test_practice import log, progress
from tests.play.solving import ONWARD, play_set, score_anything, solve
from tests.play.steps import BEFORE_RESULT, hand, taps_for

BANNED = re.compile(r"\d[.,]\d|[−-]\d|\b(gross|net|miss\w*|discard\w*|left over|None)\b", re.IGNORECASE)
TWO_TOTALS = "game=twelve&hand=8C,4C,5C,9S,6S&level=1"  # It makes 12 and 24.


def assert_kind(tab, allowed=()):
    for text in (tab.markup.text, tab.status, *(each.name for each in tab.markup.pressable)):
        assert [found[0] for found in BANNED.finditer(text) if found[0] not in allowed] == [], text


@pytest.mark.parametrize("level", range(1, 6))
@pytest.mark.parametrize("route", ["#/practice/cards", "#/puzzle/sheet"])
def test_the_smallest_right_sums_make_a_full_score(device, route, level):
    tab = device.open(f"{route}?level={level}")
    for _puzzle in range(10):
        assert tab.page.puzzle.fields["interval"] == "none"
        assert_kind(tab)
        assert_kind(score_anything(tab))
        tab.wait(5000).press(ONWARD)
    assert_kind(tab.reload())
    assert "10 of 10 right" in tab.markup.text
    assert not progress(device).returns


@pytest.mark.parametrize("level", range(1, 6))
def test_wrong_sums_hints_and_answers_never_mention_discards(device, level):
    tab = device.open(f"#/puzzle/sheet?level={level}&interval=none&seed=a")
    assert_kind(tab.press("Hint"))
    assert_kind(tab.press("Show the answer"))
    assert_kind(tab.wait(5000).press(ONWARD).press("Show the answer"))
    tab.visit(f"#/print/worksheet?level={level}")
    assert "interval=none" in tab.address
    assert "a bigger one is even better" in tab.markup.text
    assert not re.search(r"\d\.\d|[Ll]eft over|leave out|discard", tab.markup.text)


def test_a_released_sheet_keeps_its_rules_until_a_new_one_is_asked_for(device):
    tab = device.open("#/print/worksheet?level=3&seed=friday")
    assert (tab.address, "Discards:" in tab.markup.text) == ("#/print/worksheet?level=3&seed=friday", True)
    assert tab.press("Play these").page.puzzle.position.interval == 20
    assert "interval=none" in tab.back().press("New sheet").address
    assert tab.press("Play these").page.puzzle.position.interval is None


def test_a_sprint_takes_the_smallest_right_sums(device):
    tab = device.open("#/practice/sprint?seed=a&beat=3&from=Ann").press("Start")
    for _hand in range(15):
        assert tab.page.puzzle.fields["interval"] == "none"
        assert_kind(score_anything(tab))
    assert (tab.page.run.score, tab.page.run.misses) == (15, 0)
    assert {each.kind for each in log(device)} == {"sprint"}


def store_old_mistake(device):
    owner = device.data.roster().current
    old = Attempt(
        "old-000", owner.id, device.time, device.today(), "cards", "set", TWO_TOTALS, False, 500, "add", "old"
    )
    device.run(AttemptLog(device.data, owner, "cards").add([old]))


def test_an_old_mistake_is_no_wrong_sum_and_returns_without_discards_until_it_is_right_twice(device):
    store_old_mistake(device)
    assert score_of(progress(device).sums, "add") == (0, 0)
    tab = device.open("#/")
    for _time in range(2):
        assert list(progress(device).returns) == [TWO_TOTALS]
        play_set(tab.wait(24 * 6 * SHORTEST_WAIT).visit("#/practice"), count=2)
        assert tab.reload().page.puzzle.fields == split_query(TWO_TOTALS) | {"interval": "none"}
        play_set(score_anything(tab).wait(5000).press(ONWARD), count=7)
        assert "10 of 10 right" in tab.markup.text
        assert tab.press("Puzzle 3").page.puzzle.position.interval is None
    assert not progress(device).returns


@pytest.mark.parametrize(("level", "outcome"), [(4, "good"), (6, "worse")])
def test_a_better_sum_overlooked_is_logged_and_shown_apart_from_a_wrong_sum(device, level, outcome):
    tab = device.open(f"#/practice/cards?level={level}")
    while len({answer.total for answer in tab.page.puzzle.position.answers}) == 1:
        tab.visit("#/").visit(f"#/practice/cards?level={level}")
        play_set(tab, count=1)
    score_anything(tab)
    played, better = log(device)[-2:]
    assert (played.outcome, played.right, better.kind) == (outcome, level < 6, "overlooked")
    kept = progress(device)
    assert "0" not in "".join(kept.sums.values())
    assert all(kept.finds[skill].endswith("0") for skill in better.skills.split())
    assert len(kept.returns) == (level == 6)
    assert "best play found" in tab.visit("#/stats/practice").markup.text


def test_a_wrong_sum_counts_against_the_skills_that_it_used(device):
    tab = device.open("#/practice/cards?level=1")
    first, second = hand(tab)[:2]
    solve(tab.press(first.name, second.name, "Claim 36").press("Try again"))
    assert [(each.kind, each.outcome) for each in log(device)] == [("set", "wrong"), ("refused", "")]
    assert (progress(device).sums, progress(device).finds) == ({"add": "0"}, {})


def test_the_rating_tells_the_outcomes_apart():
    def change(outcome, *, right):
        attempt = Attempt("a", "ann", 0, "2026-05-28", "cards", "set", TWO_TOTALS, right, 800, "add", "a", outcome)
        return Progress(rating=800, rated=200).gain(attempt)

    assert [change(outcome, right=True) for outcome in ("best", "good")] == [36, 0]
    assert [change(outcome, right=False) for outcome in ("worse", "wrong")] == [-18, -36]


def play_smallest_sums(tab):
    while tab.playing and hand(tab, None):
        answer = CardPosition.of(tuple(hand(tab, None)), tab.match.state.rules).answers[-1]
        tab.wait(1000).press(*taps_for(answer.play), f"Claim {answer.total}")
        assert_kind(tab)
    return tab.wait(BEFORE_RESULT)


def test_a_right_sum_in_a_race_does_not_return_as_a_mistake(device):
    tab = device.open("#/twelve?seed=a&players=1&level=4&interval=none&timed=off")
    play_smallest_sums(tab).visit("#/practice/cards").wait(200)
    assert [each.kind for each in log(device)] == ["played"] * 10


def test_in_a_new_contest_every_right_sum_scores_and_no_skill_goes_wrong(device):
    contest = new_contest({"game": "twelve", "level": "0", "length": "5"})._replace(id="abcd2345")
    tab = play_smallest_sums(start(device.open(contest.route), "Ann", 4))
    assert_kind(tab)
    entry = shown_entry(tab)
    pupil = marks.mark(entry)
    assert 5 <= pupil.score < pupil.best
    assert (pupil.wrong_sums, marks.weak_skills([pupil])) == (0, [])
    assert marks.hardest([pupil])
    assert hand_in(device, entry.route, contest)[0].is_new
    for page in ("podium", "marks"):
        assert_kind(tab.visit(routes.CONTEST.address(contest.id, page)))
    assert Entry(contest, "a", "Bob", 6).matches()[0].state.rules.interval == 20


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("id=abcd2345&game=twelve&level=1&length=3|a1|Ann|1|0:0:c12=9S+3C 0:0:c12=7S+5S 0:0:c12=4C+8C", (1, 4, 25)),
        (
            "id=abcd2345&game=twelve&level=0&length=3|a1|Ann|4|0:0:c24=2D*8D+8S 0:0:c24=8S*3S 0:0:c24=9C+5H*3H",
            (4, 9, 44),
        ),
    ],
)
def test_a_released_contest_keeps_its_marks(text, figures):
    """The figures are those that release 1.1.0's own code gives."""
    pupil = marks.mark(read_entry(text))
    assert (pupil.score, pupil.best, pupil.share) == figures
