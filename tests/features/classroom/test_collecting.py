"""Collecting: pastes that mail has changed, results from another device, and backups."""

import quopri
import random
import re
from urllib.parse import quote

import pytest

from game import routes
from game.core.errors import TableError
from game.data import days, links
from game.features.classroom.class_lists import classes, decisions
from game.features.classroom.class_lists.names import FullName
from game.features.classroom.collecting.batch import Batch, batch_in
from game.features.classroom.collecting.pasted import links_in
from game.features.classroom.contests import contest_results
from game.features.classroom.contests.contest import Entry
from game.features.classroom.contests.contest_results import CONTESTS, StoredContest
from tests.features.classroom.test_class import CARDS, hand_in, teacher
from tests.features.classroom.test_storage import class_of, pasted
from tests.simulated import A_DAY, Device

ANN, BOB, CY = (Entry(CARDS, name.lower(), name, 3, began=1780000000000) for name in ("Ann", "Bob", "Cy"))
TYPED = Entry(CARDS._replace(title=""), "di", "Di", 3)
ENCODINGS = {
    "plain": str,
    "percent": lambda text: quote(text, safe=""),
    "percent twice": lambda text: quote(quote(text, safe=""), safe=""),
    "quoted-printable": lambda text: text.replace("#", "=23").replace("/", "=2F"),
}


def url(entry):
    return f"https://example.org/t/{entry.route}"


def payload(entry):
    return entry.route.rpartition("/")[2]


def names(device):
    return [each.name for each in device.run(contest_results.results(device.data, CARDS))]


@pytest.fixture
def phone():
    with Device() as phone:
        phone.time += 2 * A_DAY
        yield phone


# Pastes


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("fold", ["\n", "\r\n ", "\n> > ", "=\r\n", "=\n> ", "=20\n", "%0D%0A", "<br>&gt; ", "\u200b"])
def test_a_link_is_found_wherever_it_is_folded(encoding, fold):
    link = ENCODINGS[encoding](url(BOB))
    for at in range(len(link) + 1):
        if fold[1:2].isdigit() and re.search(r"[%=](25)?.?$", link[:at]):
            continue  # An encoded fold was made before the link was encoded, so it is never inside an escape.
        text = f"{url(ANN)}\nBob wrote: {link[:at]}{fold}{link[at:]}\nBye {url(CY)}"
        assert [each.payload for each in links_in(text)] == [payload(ANN), payload(BOB), payload(CY)], at


@pytest.mark.parametrize("width", range(1, 80))
def test_a_whole_mail_is_read_at_any_width(width):
    lines = [line for each in (ANN, BOB) for line in re.findall(f".{{1,{width}}}", f"Aquí: {url(each)}")]
    text = "> " + "\n> ".join(lines)
    for mail in (text, quopri.encodestring(text.encode()).decode(), quote(text)):
        assert [each.payload for each in links_in(mail)] == [payload(ANN), payload(BOB)]


@pytest.mark.parametrize("after", ["\n", " ", "\nBest wishes\n"])
def test_a_link_cut_anywhere_is_found_and_costs_no_other(after):
    for at in range(url(BOB).index("#") + len("#/cl"), len(url(BOB))):
        ann, bob, cy = links_in(f"{url(ANN)}\n{url(BOB)[:at]}{after}{url(CY)}")
        assert (ann.source, cy.source, cy.payload) == (url(ANN), url(CY), payload(CY))
        assert bob.source.startswith(url(BOB)[:at])
        assert len(links_in(bob.source)) == 1
        with pytest.raises(TableError):
            links.unseal(bob.payload)


def test_the_contests_own_links_are_not_refused():
    text = f"{CARDS.route}\nhttps://x.org/#/class/join\n#/class/\nplay/1004 #/class/r2345678/marks {url(ANN)}"
    assert [each.payload for each in links_in(text)] == [payload(ANN)]


def test_what_was_refused_is_named_and_stays_and_what_was_taken_leaves(device):
    stranger = url(Entry(CARDS._replace(id="zzzz2345", title="Monday"), "zo", "Zoë", 3))
    refused = [f"Bob: {url(BOB)[:-9]}", f"{stranger[:60]}\n> {stranger[60:]}", "https://x.org/#/class/res"]
    text = "\n".join(["Hello", url(ANN), refused[0], url(CY), refused[1], url(TYPED), refused[2]])
    tab = teacher(device, "collect").fill("results", text).press("Add results")
    assert (names(device), tab.shell.text_in("results")) == (["Ann", "Cy", "Di"], "\n".join(refused))
    assert tab.status.startswith("Got 3 new results. 3 were refused: “Bob”: This link has been")
    assert "“Zoë” is from another contest" in tab.status
    assert "#/class/res”: This link has been cut short." in tab.status
    assert tab.press("Add results").status.startswith("3 were refused:")


# Another device


def test_a_phone_takes_up_the_contest_and_sends_its_results_back(device, phone):
    hand_in(device, url(ANN))
    desktop = teacher(device, "collect").press("Collect on a phone")
    tab = phone.open(desktop.shareables[-1].route)
    assert ("Are you the teacher?" in tab.markup.text, CONTESTS.keys(phone.data)) == (True, [])
    tab.press("Collect on this device", "Scan results")
    assert (CONTESTS.get(phone.data, CARDS.id)[:2], tab.browser.keeps_storage) == ((CARDS, device.today()), True)
    for each in (TYPED, ANN, BOB):
        tab.hold_up(url(each))
    route = tab.press("Done", "Send these results").shareables[-1].route
    assert links.route_in(f"See https://x.org/{route}.") == route
    assert desktop.visit(route).notices[-1] == "Got 2 new results. 1 was in already."
    assert desktop.fill("results", route).press("Add results").status == "3 were in already."
    assert names(device) == ["Ann", "Di", "Bob"]


def test_a_pupil_who_opens_their_own_link_is_not_made_a_teacher(phone):
    tab = phone.open(ANN.route).press("I am the teacher…", "Cancel")
    assert CONTESTS.keys(phone.data) == []
    assert tab.press("I am the teacher…", "Collect on this device").notices == ["Got Ann ✓"]


@pytest.mark.parametrize("way", ["link", "backup"])
def test_either_way_the_title_and_the_earlier_date_are_kept(device, phone, way):
    hand_in(device, url(ANN))
    phone.open("#/class").press("Collect for another device", "Scan a code").hold_up(url(TYPED)).press(
        "Collect on this device"
    )
    assert CONTESTS.get(phone.data, CARDS.id)[:2] == (TYPED.contest, phone.today())
    for source, target in ((phone, device), (device, phone)):
        if way == "link":
            target.open(teacher(source, "collect").press("Send these results").shareables[-1].route)
        else:
            target.import_file(source.export())
        assert (CONTESTS.get(target.data, CARDS.id)[:2], sorted(names(target))) == (
            (CARDS, device.today()),
            ["Ann", "Di"],
        )


def test_a_result_brings_the_title_that_a_typed_code_lacked(phone):
    tab = phone.open(TYPED.route).press("I am the teacher…", "Collect on this device")
    assert "Friday sums" in tab.fill("results", url(ANN)).press("Add results").markup.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_carries_the_results_however_it_was_saved(device, phone, encoding):
    hand_in(phone, pasted([ANN, BOB]))
    ((name, text),) = teacher(phone, "collect").press("Save them as a file").browser.downloads.items()
    content = text.replace("\n", "\r\n").encode(encoding)
    tab = device.open("#/class/results").upload("results-file", name, content).press("Collect on this device")
    assert (names(device), tab.upload("results-file", name, content).status) == (["Ann", "Bob"], "2 were in already.")


def test_a_file_opened_in_the_wrong_place_says_where_it_goes(device):
    tab = teacher(device, "collect").upload("results-file", "all.json", device.export())
    assert tab.notices[-1] == "“all.json” is a backup. Import it in Your data."
    content = Batch(StoredContest(CARDS._replace(id="zzzz2345", title="Monday"), "2026-01-01")).as_file("").encode()
    assert "from another contest: “Monday”" in tab.upload("results-file", "a.txt", content).status
    assert "Collect page" in tab.visit("#/data").upload("import-file", "a.txt", content).status


def test_too_many_results_for_a_link_all_go_in_the_file():
    chance = random.Random(1)
    texts = [each._replace(id=chance.randbytes(100).hex()).text for each in class_of(300)]
    batch = Batch(StoredContest(CARDS, "2026-01-01"), texts)
    assert len(batch.routes) > 1
    assert [text for link in links_in(batch.as_file("")) for text in batch_in(link.payload).entries] == texts


def test_a_link_of_results_that_storage_refuses_can_be_tried_again(device):
    route = Batch(StoredContest(CARDS, "2020-01-01"), [ANN.text, BOB.text]).routes[0]
    tab = teacher(device, "collect")
    device.storage.full = True
    assert "2 results were not saved" in tab.visit(route).markup.text
    device.storage.full = False
    assert tab.press("Try again").notices[-1] == "Got 2 new results."


# Backups


def test_the_pages_say_when_the_last_backup_was_and_whether_it_is_behind(device):
    assert "Back up now" not in device.open("#/class").markup.text
    hand_in(device, url(ANN))
    tab = teacher(device, "collect")
    assert "No backup has been made" in tab.markup.text
    assert "newer" not in tab.press("Back up now").markup.text
    said = f"Last backup: {days.in_words(device.today())}."
    assert (said in tab.markup.text, tab.browser.keeps_storage) == (True, True)
    device.time += 9 * A_DAY
    tab.fill("results", url(BOB)).press("Add results")
    for address in (tab.address, "#/class", "#/data"):
        assert f"{said} There are newer results or changes." in tab.visit(address).markup.text
    assert said not in tab.press("Export").markup.text
    assert "newer" not in tab.markup.text


def test_a_download_that_fails_is_no_backup(device, monkeypatch):
    def refuse(*_file):
        raise TableError("Downloads are blocked.")

    tab = teacher(device, "collect")
    monkeypatch.setattr(tab.browser, "download", refuse)
    assert tab.press("Back up now").notices == ["Downloads are blocked."]
    assert "No backup has been made" in tab.reload().markup.text


def test_a_restore_reports_only_what_came_and_asks_for_no_backup(device, phone):
    hand_in(device, url(ANN))
    (text,) = teacher(device, "collect").press("Back up now").browser.downloads.values()
    shown = phone.open("#/data").upload("import-file", "backup.json", text.encode()).markup.text
    assert "Imported 1 class contest" in shown and "No backup has been made" not in shown


def test_a_restored_backup_has_the_class_the_decisions_and_the_results(device, phone):
    hand_in(device, pasted([ANN, TYPED]))
    group = classes.create(device.data, "4B", [FullName("Ann Lee", "Ann")])
    tab = device.open(f"#/class/list/{group.id}").press("Back up now")
    classes.set_class(device.data, CARDS.id, group.id)
    assert "newer results or changes" in tab.reload().markup.text
    (text,) = tab.visit(routes.TERM.address(group.id)).press("Back up now").browser.downloads.values()
    phone.open("#/class").press("Restore a backup").upload("import-file", "backup.json", text.encode())
    assert (classes.everything(phone.data), names(phone)) == ([group], ["Ann Lee", "Di"])
    assert decisions.of_contest(phone.data, CARDS.id) == decisions.of_contest(device.data, CARDS.id)
    assert CONTESTS.get(phone.data, CARDS.id) == CONTESTS.get(device.data, CARDS.id)
