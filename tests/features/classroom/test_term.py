"""A class's term: its page, its trends and its workbook."""

import io
import re
from datetime import datetime

import openpyxl
import pytest

from game.data.store.database import Change
from game.features.classroom.class_lists import classes
from game.features.classroom.class_lists.names import FullName
from game.features.classroom.contests import contest_results, marks
from game.features.classroom.contests.contest import Contest, Entry
from game.features.classroom.exports.file_names import file_name
from game.features.classroom.term import trend
from game.features.classroom.term.term import read_term
from game.twelve import plays
from game.twelve.position import CardPosition
from tests.simulated import A_DAY

MONDAY = 1_780_315_200_000  # Noon on 1 June 2026.
ODD_NAMES = ["=1+1", "<r>&</r>", "007", "http://a.b/c", "{=A1}"]


def entry(contest, name, hands, began):
    """The best play in each of the first hands."""
    made = Entry(contest, f"r{name.encode().hex()[:12]}", name, contest.level, began=began)
    (match,) = made.matches()
    for _hand in range(hands):
        best = CardPosition.of(match.state.race.players[0].hand, match.state.rules).answers[0]
        match.play(f"{1000 * len(match.actions)}:0:c{best.total}={plays.encode(best.play)}")
    return made._replace(moves=[match.actions])


def make_class(device, *names):
    device.time = MONDAY
    return classes.create(device.data, "5º B/Año", [FullName(name, name) for name in names])


def hold(device, group, day, hands_by_name, level=2):
    """A contest that is made now, and played `day` days after the first Monday."""
    contest = Contest(f"term{day}", "twelve", level, 3, title=f"Sums {day}", rules="interval=none")
    contest_results.create(device.data, contest)
    classes.set_class(device.data, contest.id, group.id)
    for at, (name, hands) in enumerate(hands_by_name.items()):
        made = entry(contest, name, hands, MONDAY + day * A_DAY)
        handed_in = contest_results.HandedIn(made, made.began + at)
        device.run(contest_results.ENTRIES.append(device.data, {contest_results.key_of(made): handed_in}))
    return contest


@pytest.fixture
def group(device):
    group = make_class(device, "Ann", "Bo", "Zoë")
    hold(device, group, 0, {"Ann": 1, "bo": 3})
    hold(device, group, 7, {"Ann": 2})
    hold(device, group, 14, {"Ann": 3, "Bo": 3})
    hold(device, group, 17, {"Ann": 3, "Bo": 0})
    hold(device, group, 21, {"Bo": 3, "Kit": 3}, level=3)
    device.time = MONDAY + 30 * A_DAY
    return group


def term_of(device, group):
    return device.run(read_term(device.data, group, lambda *_: None, lambda: False))


def workbook(tab):
    tab.browser.has_packages = True
    ((name, content),) = tab.press("Export for Excel").browser.downloads.items()
    return name, openpyxl.load_workbook(io.BytesIO(content))


def test_weeks_are_those_of_playing_and_a_missed_one_is_no_zero(device, group):
    term = term_of(device, group)
    assert term.weeks == ["2026-06-01", "2026-06-08", "2026-06-15", "2026-06-22"]
    ann, bo, zoe = term.games[0].rows
    assert [(week.share, week.contests, bool(week.new_level)) for week in bo.weeks.values()] == [
        (100, 1, False),
        (50, 2, False),
        (100, 1, True),
    ]
    assert (bo.average, bo.trend, ann.trend) == (83, trend.NEW_LEVEL, trend.RISING)
    assert (zoe.average, zoe.trend, zoe.advice) == (None, "No results yet", "")
    assert [each.contest.id for each in term.unsettled] == ["term21"]


@pytest.mark.parametrize(
    ("shares", "expected"),
    [
        ([10, 90], trend.TOO_FEW),
        ([40, 55, 70], trend.RISING),
        ([50, 48, 62, 60, 75, 72], trend.RISING),
        ([90, 80, 60], trend.FALLING),
        ([100, 100, 100], trend.STEADY),
        ([70, 72, 75], trend.STEADY),
        ([30, 90, 50], trend.UNEVEN),
        ([0] * 9 + [80] * 8, trend.STEADY),
    ],
)
def test_a_trend_is_claimed_only_when_the_weeks_bear_it_out(shares, expected):
    assert trend.trend([trend.Point(f"{week:02}", 3, share, share) for week, share in enumerate(shares)]) == expected


def test_averages_are_rounded_down_like_single_results():
    assert (trend.mean([33, 100, 100]), trend.mean([99, 100]), trend.mean([100, 100])) == (77, 99, 100)


def test_a_pupil_who_stops_early_with_every_hand_right_is_not_slipping(device):
    group = make_class(device, "Ann")
    for week, hands in enumerate((3, 2, 1)):
        hold(device, group, 7 * week, {"Ann": hands})
    device.time = MONDAY + 30 * A_DAY
    (ann,) = term_of(device, group).games[0].rows
    assert (ann.trend, [week.stopped_early for week in ann.weeks.values()]) == (trend.STOPPED, [False, True, True])
    text = device.open(f"#/class/term/{group.id}").markup.text
    assert "Practise next Nothing stands out" in text and re.search(r"\d ?stopped early", text)


def test_a_pupil_who_stops_early_and_does_worse_is_slipping():
    points = [trend.Point("1", 3, 90, 90), trend.Point("2", 3, 40, 70), trend.Point("3", 3, 20, 50)]
    assert trend.trend(points) == trend.FALLING


def test_dice_are_never_averaged_with_cards(device, group):
    (alone,) = term_of(device, group).games
    for day in (1, 28):
        contest = Contest(f"dice{day}", "plink", 6, 3, rules="dice=open")
        contest_results.keep(device.data, contest_results.StoredContest(contest, "2026-06-01"))
        classes.set_class(device.data, contest.id, group.id)
        made = Entry(contest, "bo", "Bo", contest.level, [[]], began=MONDAY + day * A_DAY)
        handed_in = contest_results.HandedIn(made, made.began)
        device.run(contest_results.ENTRIES.append(device.data, {contest_results.key_of(made): handed_in}))
    cards, dice = term_of(device, group).games
    assert cards == alone
    assert (dice.weeks, [row.average for row in dice.rows]) == (["2026-06-01", "2026-06-29"], [None, 0, None])
    tab = device.open(f"#/class/term/{group.id}")
    assert re.search("Multiple of Twelve.*Bo Average 83.*Open dice.*Bo Average 0", tab.markup.text, re.DOTALL)
    _name, book = workbook(tab)
    assert book.sheetnames[:3] == ["Weeks · Multiple of Twelve", "Weeks · Open dice", "Contests"]
    assert [sheet["B3"].value for sheet in book.worksheets[:2]] == [0.83, 0]
    assert [cell.value for cell in book["Contests"][3]][3:] == [None, 0, None]


def test_advice_is_a_link_and_survives_the_summary(device):
    group = make_class(device, "Ann")
    contest = hold(device, group, 0, {})
    made = Entry(contest, "ann", "Ann", 2)
    (match,) = made.matches()
    while not match.result:
        match.play(f"{20_000 * (len(match.actions) + 1)}:0:t")
    made = made._replace(moves=[match.actions])
    device.run(contest_results.ENTRIES.append(device.data, {"term0/ann": contest_results.HandedIn(made, MONDAY)}))
    expected = marks.practise_next([contest_results.replayed(made)])
    (row,) = term_of(device, group).games[0].rows
    assert (row.advice, row.advice_address) == expected


def test_summaries_are_used_and_follow_the_results(device, group, monkeypatch):
    def shelf():
        return device.run(device.data.database.read(contest_results.SUMMARIES))

    first = term_of(device, group)
    damaged = shelf()["term0"].replace("Ann", "Zoë")
    device.run(device.data.database.write([Change(contest_results.SUMMARIES, "term0", damaged)]))
    assert term_of(device, group) == first
    with monkeypatch.context() as patch:
        patch.delattr(contest_results, "all_marked")
        assert term_of(device, group) == first
    hold(device, group, 7, {"zoe": 3})
    assert term_of(device, group).games[0].rows[2].average == 100
    device.run(contest_results.delete(device.data, "term7"))
    assert "term7" not in shelf()


def test_the_workbook_has_numbers_dates_and_gaps(device, group):
    tab = device.open(f"#/class/list/{group.id}").press("Week by week")
    name, book = workbook(tab)
    assert (name, book.sheetnames) == ("5º B-Año 2026-07-01.xlsx", ["Weeks", "Contests", "Levels"])
    head, _ann, bo, _zoe = book["Weeks"].values
    assert head[:5] == ("Pupil", "Average", "Trend", "Practise next", datetime(2026, 6, 1))
    assert bo == ("Bo", 0.83, "New level: too soon to tell", "Nothing stands out", 1, None, 0.5, 1)
    assert (book["Weeks"].freeze_panes, book["Weeks"]["B3"].number_format) == ("B2", "0%")
    assert [cell.value for cell in book["Contests"][5]][3:] == [1, 0, None]


def test_a_name_is_always_text_in_a_contests_workbook(device):
    contest = hold(device, make_class(device), 0, dict.fromkeys(ODD_NAMES, 3))
    name, book = workbook(device.open(f"#/class/{contest.id}/marks"))
    assert name == "Sums 0 2026-06-01.xlsx"
    cells = book["Marks"]["A"][1:]
    assert {(cell.value, cell.data_type, cell.hyperlink) for cell in cells} == {(each, "s", None) for each in ODD_NAMES}


def test_an_export_that_cannot_fetch_its_package_can_be_tried_again(device, group):
    tab = device.open(f"#/class/term/{group.id}")
    assert not tab.press("Export for Excel").browser.downloads
    assert "Making the workbook" not in tab.markup.text
    assert workbook(tab)


@pytest.mark.parametrize(
    ("title", "stem"),
    [("../a\\b", "a-b "), ("???", ""), ("con.1", "con 1 "), ("a\u202eb\tc", "ab c "), ("é" * 200, "é" * 100 + " ")],
)
def test_file_names_are_safe(title, stem):
    assert file_name(title, "2026-06-01", "csv") == f"{stem}2026-06-01.csv"
