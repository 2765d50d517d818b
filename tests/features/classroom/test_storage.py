"""A contest's results when there are several tabs, no room, damage, a wrong clock, or an import."""

import json
import random
import re

import pytest

from game.features.classroom.contests import contest_results
from game.features.classroom.contests.contest import Entry
from game.features.classroom.pupil import pupil_game
from tests.features.classroom.test_class import (
    ANN,
    BOB,
    CARDS,
    PLINK,
    entry,
    hand_in,
    names_in,
    play_cards,
    pupils,
    shown_entry,
    start,
    teacher,
)
from tests.simulated import A_DAY, Device


def class_of(count, prefix="p", contest=CARDS):
    return [Entry(contest, f"{prefix}{n}", f"{prefix.upper()} {n}", contest.level) for n in range(count)]


def pasted(entries):
    return "\n".join(f"https://example.org/{each.route}" for each in entries)


def at_once(device, *steps):
    """Begin each tab's step before any has gone on, so that they take turns wherever they wait."""
    for tab, step in steps:
        tab.shell.timers.run(step)
    device.settle()


def shelf(device):
    return device.database.shelves["contest-entry"]


def damage(device, entry_id, change):
    key = f"{CARDS.id}/{entry_id}"
    shelf(device)[key] = change(shelf(device)[key])
    return shelf(device)[key]


def with_bad_move(text):
    fields = json.loads(text)
    return json.dumps(fields | {"entry": fields["entry"] + "|0:0:c12=ZZ"})


DAMAGES = {
    "a move": with_bad_move,
    "cut short": lambda text: text[:30],
    "not an entry": lambda text: '{"version":2,"entry":"x","time":1}',
    "its contest": lambda text: text.replace("length=3", "length=4"),
    "its id": lambda text: text.replace("|p7|", "|p8|"),
}

# Several tabs


def test_four_result_links_opened_at_once_are_all_stored(device):
    contest_results.create(device.data, CARDS)
    entries = class_of(4)
    tabs = {device.open("#/"): each for each in entries}
    at_once(device, *((tab, lambda tab=tab: tab.shell.go(tabs[tab].route)) for tab in tabs))
    assert [tab.notices for tab in tabs] == [[f"Got {each.name} ✓"] for each in entries]
    assert names_in(teacher(device, "collect")) == [each.name for each in entries]


def test_two_tabs_pasting_35_each_keep_70(device, monkeypatch):
    monkeypatch.setattr("game.data.pacing._SLICE", -1)
    tabs = [teacher(device, "collect").fill("results", pasted(class_of(35, prefix))) for prefix in "ab"]
    at_once(device, *((tab, lambda tab=tab: tab.page.do_paste(None)) for tab in tabs))
    assert [tab.status for tab in tabs] == ["Got 35 new results."] * 2
    order = "".join(each.name[0] for each in pupils(device))
    assert sorted(order) == ["A"] * 35 + ["B"] * 35
    assert "ABAB" in order


def test_one_result_opened_in_two_tabs_at_once_is_new_in_one(device):
    contest_results.create(device.data, CARDS)
    tabs = [device.open("#/"), device.open("#/")]
    at_once(device, *((tab, lambda tab=tab: tab.shell.go(ANN.route)) for tab in tabs))
    assert sorted(tab.notices[0] for tab in tabs) == ["Ann has handed in already.", "Got Ann ✓"]


def test_another_tab_follows_a_removal_and_an_import(device, monkeypatch):
    hand_in(device, f"{ANN.route} {BOB.route}")
    backup = device.export()
    tab = teacher(device, "collect")

    written = []
    store = device.storage.set
    monkeypatch.setattr(device.storage, "set", lambda key, text: written.append(key) or store(key, text))

    def names_after(change):
        written.clear()
        change()
        for key in list(written):
            tab.do(lambda key=key: tab.shell.stored_elsewhere(key))
        return names_in(tab)

    assert names_after(lambda: device.run(contest_results.remove_entry(device.data, BOB))) == ["Ann"]
    assert names_after(lambda: device.import_file(backup)) == ["Ann", "Bob"]


# No room


def test_results_wait_in_the_store_only_while_the_database_is_away(device):
    def waiting():
        return [key for key in device.storage.data if key.startswith("contest-entry/")]

    device.database.blocked = True
    assert hand_in(device, ANN.route)[0].is_new
    assert len(waiting()) == 1
    device.database.blocked = False
    assert [each.is_new for each in hand_in(device, f"{ANN.route} {BOB.route}")] == [False, True]
    assert (waiting(), len(shelf(device))) == ([], 2)
    assert not hand_in(device, BOB.route)[0].is_new


def test_a_paste_that_storage_refuses_stays_in_the_box(device):
    text = pasted(class_of(30))
    tab = teacher(device, "collect").fill("results", text)
    device.storage.full = True
    tab.press("Add results")
    assert tab.status.startswith("30 results were not saved. This browser's storage is blocked or full.")
    assert "Got" not in tab.markup.text
    assert (tab.shell.text_in("results"), names_in(tab)) == (text, [])
    device.storage.full = False
    assert tab.press("Add results").status == "Got 30 new results."
    assert len(names_in(tab.reload(killed=True))) == 30


def test_a_paste_that_fills_storage_counts_only_what_was_stored(device, monkeypatch):
    tab = teacher(device, "collect").fill("results", pasted(class_of(30)))
    limit = len(device.storage.data) + 12
    store = device.storage.set
    monkeypatch.setattr(device.storage, "set", lambda key, text: len(device.storage.data) < limit and store(key, text))
    tab.press("Add results")
    stored = len(pupils(device))
    assert 0 < stored < 30
    assert tab.status.startswith(f"Got {stored} new results. {30 - stored} results were not saved.")


def test_a_scan_that_storage_refuses_is_not_acknowledged(device):
    tab = teacher(device, "collect").press("Scan results")
    device.storage.full = True
    assert "The result of “Ann” was not saved" in tab.hold_up(ANN.route).sheet_text
    assert (tab.sounds, names_in(tab)) == (["refuse"], [])


def test_a_result_link_that_storage_refuses_can_be_tried_again(device):
    contest_results.create(device.data, CARDS)
    tab = device.open("#/")
    device.storage.full = True
    assert "The result of “Ann” was not saved" in tab.visit(ANN.route).markup.text
    assert (tab.address, tab.notices) == (ANN.route, [])
    device.storage.full = False
    assert tab.press("Try again").notices == ["Got Ann ✓"]


def test_a_contest_that_storage_refuses_shows_no_code(device):
    tab = device.open("#/class").fill("title", "Friday")
    device.storage.full = True
    tab.press("Show the class its code")
    assert (tab.address, tab.shell.text_in("title")) == ("#/class", "Friday")
    assert "not saved" in tab.notices[-1]


def test_a_pupil_can_play_without_storage_and_is_told_that_the_result_is_not_saved(device):
    tab = device.open(CARDS.route)
    device.storage.full = True
    result = shown_entry(play_cards(start(tab, "Ann")))
    assert "This result is not saved" in tab.markup.text
    assert "Ann Not saved" in tab.press("Next pupil").markup.text
    device.storage.full = False
    assert "not saved" not in tab.press(re.compile("Ann")).markup.text
    assert shown_entry(tab.reload(killed=True)) == result


# Damage


@pytest.mark.parametrize("kind", DAMAGES)
@pytest.mark.parametrize("page", ["marks", "board"])
def test_damage_costs_only_the_damaged_entry(device, kind, page):
    hand_in(device, pasted(class_of(30)))
    text = damage(device, "p7", DAMAGES[kind])
    tab = teacher(device, page)
    assert len(device.set_aside()) == 1
    assert (tab.address, len(pupils(device))) == (f"#/class/{CARDS.id}/{page}", 29)
    assert "set aside" in tab.notices[0]
    assert [list(item.data.values()) for item in device.set_aside()] == [[text]]


@pytest.mark.parametrize("kind", DAMAGES)
def test_a_damaged_entry_is_repaired_by_handing_it_in_again(device, kind):
    hand_in(device, pasted(class_of(9)))
    damage(device, "p7", DAMAGES[kind])
    assert [each.name for each in hand_in(device, pasted(class_of(9))) if each.is_new] == ["P 7"]
    assert len(pupils(device)) == 9


def test_a_damaged_move_is_repaired_by_an_import(device):
    hand_in(device, pasted(class_of(9)))
    backup = device.export()
    damage(device, "p7", with_bad_move)
    assert device.import_file(backup).kept["contest-entry"] == 1
    assert len(pupils(device)) == 9


@pytest.mark.parametrize("change", [*DAMAGES.values(), lambda text: '{"version":3}'])
def test_delete_works_even_if_the_damage_cannot_be_set_aside(device, change):
    hand_in(device, pasted(class_of(9)))
    text = damage(device, "p7", change)
    tab = device.open("#/")
    device.storage.full = True
    assert hand_in(device, class_of(9)[7].route)[0].problem
    assert len(tab.visit(f"#/class/{CARDS.id}/marks").page.tab._pupils) == 8
    assert text in shelf(device).values()
    assert tab.press("Erase this contest", "Erase").address == "#/class"
    assert not [key for key in device.storage.data if key.startswith("contest")]
    assert not shelf(device)


def test_no_changed_character_in_an_entry_closes_the_marks(device):
    hand_in(device, f"{entry(device, 'Cy')._replace(id='cy').route} {BOB.route}")
    key = f"{CARDS.id}/cy"
    text = shelf(device)[key]
    chance = random.Random(1)
    tab = device.open("#/")
    for at in range(len(text)):
        shelf(device)[key] = text[:at] + chance.choice("0123456789:|=*+-! xS") + text[at + 1 :]
        assert "Bob" in tab.visit(f"#/class/{CARDS.id}/marks").markup.text


def test_a_damaged_contest_is_made_again_from_its_entries(device):
    hand_in(device, pasted(class_of(3)))
    device.storage.data[f"contest/{CARDS.id}"] = "{"
    assert len(device.open(f"#/class/{CARDS.id}/marks").page.tab._pupils) == 3


# A shared tablet


@pytest.mark.parametrize("days", [31, 4000, -31])
def test_no_clock_deletes_a_result(device, days):
    result = entry(device, "Ann")
    device.tabs.clear()
    device.time += days * A_DAY
    start(device.open(PLINK.route), "Bob")
    assert shown_entry(device.open(CARDS.route).press("Ann Show the result to hand in")) == result


def test_the_names_on_a_tablet_are_cleared_contest_by_contest(device):
    entry(device, "Ann")
    entry(device, "Bob")
    start(device.open(PLINK.route), "Cy")
    tab = device.open("#/class").press("Clear the names from Friday sums")
    assert "2 pupils’ names and results will go" in tab.sheet_text
    assert "Friday sums 2 pupils’ tries" in tab.press("Cancel").markup.text
    assert "Friday sums" not in tab.press("Clear the names from Friday sums", "Clear the names").markup.text
    assert [each.entry.name for each in device.run(pupil_game.all_tries(device.data))] == ["Cy"]
    assert not any("Ann" in text for text in device.storage.data.values())


# Import


def test_an_imported_entry_leaves_the_local_one_of_its_id(device):
    hand_in(device, ANN.route)
    with Device() as other:
        hand_in(other, f"{ANN._replace(name='Impostor').route} {BOB.route}")
        content = other.export()
    device.import_file(content)
    assert sorted(each.name for each in pupils(device)) == ["Ann", "Bob"]
    damage(device, "ann", lambda text: '{"version":3}')
    device.import_file(content)
    assert shelf(device)[f"{CARDS.id}/ann"] == '{"version":3}'


def test_175_and_175_pupils_are_all_kept_and_the_limit_is_named(device):
    hand_in(device, pasted(class_of(175, "a")))
    with Device() as other:
        hand_in(other, pasted(class_of(175, "b")))
        content = other.export()
    report = device.open("#/data").upload("import-file", "other.json", content).status
    assert "175 pupils’ results" in report
    assert "storage" not in report
    assert len(teacher(device, "marks").page.tab._pupils) == 350
    tab = teacher(device, "collect").fill("results", ANN.route).press("Add results")
    assert "They all count, but no more can be handed in." in tab.markup.text
    assert tab.status == "1 was refused: There is no room for “Ann”: a contest takes 300 pupils."
    with Device() as third:
        assert third.import_file(device.export()).kept["contest-entry"] == 350
