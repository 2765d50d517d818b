"""A class: its list, and finding whose each result is."""

from itertools import count

import pytest

from game import routes
from game.features.classroom.class_lists import classes
from game.features.classroom.class_lists.name_list import read_names
from game.features.classroom.collecting import handing_in
from game.features.classroom.collecting.pasted import links_in
from game.features.classroom.contests import contest_results
from game.features.classroom.contests.contest import Contest, Entry
from tests.simulated import A_DAY, Device

WEEK_1 = Contest("abcd2345", "twelve", 3, 2, hints=True, title="Friday sums")
WEEK_2 = WEEK_1._replace(id="abcd2346")
LIST = "Lee, Ann\nLópez, María\nGarcía Ruiz, María\nO’Neill, Seán\nPeña, José Luis"
_IDS = count()


def make_class(device, text=LIST):
    group = classes.create(device.data, "4B", read_names(text).readings[0].names)
    for contest in (WEEK_1, WEEK_2):
        classes.set_class(device.data, contest.id, group.id)
    return group


def hand_in(device, *names, contest=WEEK_1, began=0):
    """Returns the contest's Collect tab."""
    if not contest_results.CONTESTS.get(device.data, contest.id):
        contest_results.create(device.data, contest)
    for name in names:
        device.wait(10)
        entry = Entry(contest, f"try{next(_IDS)}", name, contest.level, began=began)
        device.run(handing_in.hand_in(device.data, contest, links_in(entry.route)))
    return device.open(routes.CONTEST.address(contest.id, "collect"))


def results(device, contest=WEEK_1):
    return device.run(contest_results.results(device.data, contest))


def shown(device, contest=WEEK_1):
    return ["?" if each.is_doubtful else each.name for each in results(device, contest) if each.counts]


@pytest.mark.parametrize(
    ("typed", "pupil"),
    [
        ("ANN  lee", "Ann Lee"),
        ("annlee", "Ann Lee"),
        ("Lee, Ann", "Ann Lee"),
        ("ann", "Ann Lee"),
        ("sean oneill", "Seán O’Neill"),
        ("Maria G.", "María García Ruiz"),
        ("jose pena", "José Luis Peña"),
        ("Jose-Luis", "José Luis Peña"),
        ("María", "?"),
        ("Anne", "?"),
        ("Ann Smith", "?"),
        ("Lee", "?"),
        ("Pepe", "?"),
    ],
)
def test_a_name_finds_its_pupil_or_is_doubtful(device, typed, pupil):
    make_class(device)
    hand_in(device, typed)
    assert shown(device) == [pupil]


def test_a_contest_joins_a_class_that_is_pasted_later(device):
    tab = hand_in(device, "ann").press("Paste a class list, to see who is missing")
    tab.fill("class-name", "4B").fill("names", "Lee\tAnn\nRay\tBo\nPoe\tCy").press("Keep this class")
    assert not classes.everything(device.data)  # The order of the columns is asked first.
    tab.fill("reading-1").fill("keep-2", "off").press("Keep this class")
    assert "1 still missing Bo Ray Handed in" in tab.markup.text
    assert shown(device) == ["Ann Lee"]


def test_a_doubtful_name_is_asked_about_once(device):
    make_class(device)
    hand_in(device, "Anne", "Pepe").press("Ann Lee", "Pick the pupil", "José Luis Peña")
    assert "José Luis Peña “pepe”" in hand_in(device, "pepe", "ANNE", contest=WEEK_2).markup.text
    assert shown(device, WEEK_2) == ["José Luis Peña", "Ann Lee"]


def test_a_name_that_two_pupils_have_typed_is_asked_about_each_time(device):
    make_class(device)
    hand_in(device, "María").press("María López")
    tab = hand_in(device, "Maria", "María", contest=WEEK_2).press("Different pupils")
    assert shown(device, WEEK_2) == ["?", "?"]
    tab.click(next(each for each in tab.markup.pressable if each.name == "María García Ruiz"))
    assert shown(device, WEEK_2) == ["María García Ruiz", "?"]
    hand_in(device, "María")
    assert shown(device) == ["María López", "?"]


@pytest.mark.parametrize(("first_began", "counting"), [(1_790_000_000_000, 1), (0, 0)])
def test_of_one_pupils_results_the_earlier_counts_until_swapped(device, first_began, counting):
    hand_in(device, "Ann", began=first_began)
    tab = hand_in(device, "Ann", began=1_780_000_000_000)
    assert shown(device) == ["Ann", "Ann (2)"]
    tab.press("One pupil")
    assert (shown(device), results(device)[counting].counts) == (["Ann"], True)
    tab.press("Count this one")
    assert (shown(device), results(device)[counting].counts) == (["Ann"], False)
    assert [each.name for each in device.run(contest_results.marked(device.data, WEEK_1))] == ["Ann"]


def test_the_marks_lead_to_an_open_question(device):
    tab = hand_in(device, "Ann", "Ann").press("Marks", "Say whose they are", "Different pupils", "Marks")
    assert "not clear" not in tab.markup.text
    assert shown(device) == ["Ann", "Ann (2)"]


def test_removing_or_correcting_a_name_renames_nobody_else(device):
    hand_in(device, "Ann", "Ann", "Ann", "Ann")
    device.run(contest_results.remove_entry(device.data, results(device)[0].entry))
    assert shown(device) == ["Ann (2)", "Ann (3)", "Ann (4)"]
    tab = hand_in(device).press("Ann (3)").fill("new-name", " ").press("Save")
    assert "Type the pupil’s name." in tab.sheet_text
    tab.fill("new-name", "Anna").press("Save")
    assert shown(device) == ["Ann (2)", "Anna", "Ann (4)"]


def test_editing_the_list_leaves_earlier_results_with_their_pupils(device):
    group = make_class(device)
    hand_in(device, "Ann", "Seán")
    device.wait(10)
    tab = device.open(routes.CLASS_LIST.address(group.id))
    tab.fill("names", "Ann Lee\nAnn Poe\nAnn Lee").press("Add to the class")
    tab.press("Seán O’Neill").fill("new-name", "Shaun Ray").press("Save", "Shaun Ray", "Has left the class")
    assert shown(device) == ["Ann Lee", "Shaun Ray"]
    assert [each.name for each in classes.find(device.data, group.id).pupils][:3] == [
        "Ann Lee",
        "Ann Lee (2)",
        "Ann Poe",
    ]
    assert "Shaun" not in hand_in(device, "Ann", "Ann Lee", "Sean", contest=WEEK_2).markup.text
    assert shown(device, WEEK_2) == ["?", "?", "?"]
    tab.press("Erase this class", "Erase")
    assert shown(device) == ["Ann", "Seán"]


def test_run_it_again_keeps_all_but_the_hands(device):
    group = make_class(device)
    tab = hand_in(device, "Ann").press("Run it again")
    again = tab.page.contest
    assert again.id != WEEK_1.id
    assert (again.title, again.level, again.length, again.hints) == ("Friday sums", 3, 2, True)
    assert classes.class_of(device.data, again.id) == group


def test_a_released_plink_contest_can_be_run_again(device):
    tab = hand_in(device, "Ann", contest=Contest("abcd2347", "plink", 7, 2)).press("Run it again")
    assert (tab.page.contest.level, tab.page.contest.length) == (7, 2)
    assert tab.page.contest.id != "abcd2347"


def test_two_tabs_keep_each_others_changes_to_a_list(device):
    group = make_class(device, "Ann Lee")
    first, second = (device.open(routes.CLASS_LIST.address(group.id)) for _tab in range(2))
    first.press("Ann Lee").fill("new-name", "Anna Lee")
    second.fill("names", "Bo Ray").press("Add to the class")
    first.press("Save")
    second.do(lambda: second.shell.stored_elsewhere(f"class/{group.id}"))
    assert "2 pupils Anna Lee Bo Ray" in second.markup.text


def test_imports_in_both_directions_lose_no_decision(device):
    group = make_class(device)
    tab = hand_in(device, "Anne", "Pepe", "Seán", "Sean")
    with Device() as phone:
        phone.import_file(device.export())
        tab.press("Ann Lee")
        classes.rename(device.data, group.id, "5B")
        hand_in(phone).press("One pupil", "Pick the pupil", "A new pupil")
        phone.import_file(device.export())
        device.import_file(phone.export())
        for each in (device, phone):
            assert shown(each) == ["Ann Lee", "Pepe", "Seán O’Neill"]
            assert classes.find(each.data, group.id).name == "5B"


def test_a_pupil_who_joins_later_is_not_missing_from_an_older_contest(device):
    group = make_class(device, "Ann")
    hand_in(device, "Ann")
    classes.add_pupils(device.data, group.id, read_names("Forgotten").readings[0].names)
    device.wait(3 * A_DAY)
    classes.add_pupils(device.data, group.id, read_names("Newcomer").readings[0].names)
    older = hand_in(device).markup.text
    assert "1 still missing" in older
    assert "Forgotten" in older
    assert "Newcomer" not in older
    assert "Newcomer" in hand_in(device, "Ann", contest=WEEK_2).markup.text


@pytest.mark.parametrize(
    ("title", "following"),
    [("Week 9 sums", ["Week 11 sums", "Week 10 sums"]), ("Year 4", ["Year 4", "Year 4"])],
)
def test_run_it_again_counts_weeks_and_the_newest_is_listed_first(device, title, following):
    first = WEEK_1._replace(title=title)
    made = [hand_in(device, "Ann", contest=first).press("Run it again").page.contest for _ in range(2)]
    listed = [stored.contest for stored, _count in device.run(contest_results.everything(device.data))]
    assert listed == [made[1], made[0], first]
    assert [each.title for each in listed[:2]] == following


def test_a_pupils_earlier_try_has_the_plain_name_and_the_podium_says_that_a_question_waits(device):
    make_class(device)
    hand_in(device, "ann lee", began=2000)
    hand_in(device, "Ann Lee", began=1000)
    assert shown(device) == ["Ann Lee (2)", "Ann Lee"]
    assert "can’t tell who handed in" in device.open(routes.CONTEST.address(WEEK_1.id, "board")).markup.text


def test_a_result_from_another_contest_here_is_refused_under_the_teachers_title(device):
    hand_in(device)
    late = Entry(WEEK_1._replace(title=""), "late", "Ann", WEEK_1.level)
    tab = hand_in(device, contest=WEEK_2).fill("results", late.route).press("Add results")
    assert "another contest: “Friday sums”, of " in tab.status
