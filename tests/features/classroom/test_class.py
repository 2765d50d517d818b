"""A class contest, from the pupils' tablets to the teacher's spreadsheet."""

import csv
import io
import re

import pytest

from game.data import exports, links
from game.dozen.classroom import best_score
from game.features.classroom.collecting import handing_in, pasted, receipts
from game.features.classroom.contests import contest_results, marks
from game.features.classroom.contests.contest import Contest, Entry, contest_in, entry_in
from game.features.classroom.exports import spreadsheet
from game.features.classroom.pupil import pupil_game
from game.twelve.position import CardPosition
from tests.play.steps import BEFORE_RESULT, COUNTDOWN, fill, hand, taps_for
from tests.simulated import Device

CARDS = Contest("abcd2345", "twelve", 3, 3, title="Friday sums")
PLINK = Contest("abcd2346", "plink", 7, 2)


def start(tab, name, level=1):
    if tab.markup.find("level"):
        tab.fill("level", level)
    return tab.fill("pupil-name", name).press("Start").wait(COUNTDOWN)


def shown_entry(tab):
    """The entry in the link that a pupil's page offers to hand in."""
    return entry_in(tab.field("code").value.rpartition("/")[2])


def play_cards(tab, rank=0, hands=99):
    """Each hand's play of that rank, best first."""
    while tab.playing and hand(tab, None) and hands:
        answer = CardPosition.of(tuple(hand(tab, None)), tab.match.state.rules).answers[rank]
        tab.wait(1000).press(*taps_for(answer.play), f"Claim {answer.total}")
        hands -= 1
    return tab.wait(BEFORE_RESULT)


def entry(device, name, rank=0, contest=CARDS, level=1):
    return shown_entry(play_cards(start(device.open(contest.route), name, level), rank))


def hand_in(device, text, contest=CARDS):
    if not contest_results.CONTESTS.get(device.data, contest.id):
        contest_results.create(device.data, contest)
    return device.run(handing_in.hand_in(device.data, contest, pasted.links_in(text)))


def pupils(device, contest=CARDS):
    return device.run(contest_results.marked(device.data, contest))


def teacher(device, tab, contest=CARDS):
    if not contest_results.CONTESTS.get(device.data, contest.id):
        contest_results.create(device.data, contest)
    return device.open(f"#/class/{contest.id}/{tab}")


def test_the_teachers_choices_make_a_link_that_holds_them(device):
    def created():
        link = tab.press("Show the class its code", "Copy").browser.clipboard
        return contest_in(links.route_in(f"Go to {link}.").split("/")[3])

    tab = device.open("#/class").fill("clock", "on").fill("level", 0).fill("title", " Año  5 ")
    contest = created()
    assert contest[1:9] == ("twelve", 0, 5, True, False, False, "Año 5", "interval=none&percent=gain")
    assert (contest, tab.browser.keeps_storage) == (
        device.run(contest_results.open_contest(device.data, contest.id)).contest,
        True,
    )
    assert "Año 5" in tab.visit("#/class").markup.text
    tab.fill("level", 6)
    assert "interval" not in created().query
    tab.visit("#/class").fill("clock", "on").fill("game-plink")
    assert created()[1:9] == ("plink", 9, 3, False, False, False, "", "dice=open")


def test_a_pupil_plays_so_many_hands_with_the_contests_aids_and_leaves_no_history(device):
    tab = start(device.open(CARDS._replace(calculator=True, clock=True).route), "Ann")
    assert not tab.buttons("Hint") and tab.text("badge") == "2"
    assert "=" in tab.press(hand(tab, "Ann")[0].name).text("sum")
    done = marks.mark(shown_entry(play_cards(tab.press("Clear"))))
    assert (done.share, len(done.questions), done.time, tab.playing) == (100, 3, pytest.approx(3000, abs=1400), None)
    assert f"{done.best} of a possible {done.best}" in tab.markup.text
    assert not device.filed() and not device.continues()


def test_a_reload_gives_no_second_try_and_the_next_pupil_follows(device):
    tab = play_cards(start(device.open(CARDS.route), "Ann"), hands=1)
    cards = hand(tab, "Ann")
    assert hand(tab.reload(killed=True).press("Resume"), "Ann") == cards
    start(tab.visit(CARDS.route), " ann ").press("That was me", "Resume")
    assert hand(tab, "Ann") == cards
    start(play_cards(tab).press("Next pupil"), "Ann").press("I am someone else")
    assert len(tab.match.actions) == 0 and len(pupil_game.tries(tab.data, CARDS)) == 2
    assert "Type your name first." in start(tab.visit(CARDS.route), "  ").notices


def test_a_pupil_can_stop_early_and_plink_is_marked_against_what_its_dice_allowed(device):
    tab = start(device.open(PLINK.route), "Ann")
    while "Board 1 of 2" in tab.text("title"):
        state = tab.match.state
        (
            tab.wait(BEFORE_RESULT)
            if tab.match.result
            else fill(tab, state.fills[-1])
            if state.phase == "fill"
            else tab.press("Roll")
        )
    done = marks.mark(shown_entry(tab.press("Menu", "Stop and hand in", "Stop")))
    assert done.best == sum(best_score(f"{PLINK.id}-{board}", 7) for board in (1, 2))
    assert (done.finished, 0 < done.score <= done.best, tab.playing) == (False, True, None)


def test_a_paste_takes_every_link_once_and_keeps_two_of_one_name(device):
    ann = entry(device, "Ann")
    with Device() as other:
        twin = entry(other, "Ann", -1)
        stranger = entry(other, "Zoë", contest=CARDS._replace(id="zzzz2345", title="Monday"))
    folded = "\n> ".join(re.findall(".{1,40}", f"https://x.org/{twin.route}"))
    text = f"[9:01] https://x.org/{ann.route}, then\n{folded}\n"
    text += f"{ann.route[:-20]} {stranger.route}) {ann.route.replace('#', '%23')}"
    got = hand_in(device, text)
    assert [each.message for each in got[:2] + got[3:]] == [
        "Got Ann ✓",
        "Got Ann (2) ✓",
        "The result of “Zoë” is from another contest: “Monday”.",
        "Ann has handed in already.",
    ]
    assert "cut short" in got[2].problem
    assert receipts.summarise(got)[0] == "Got 2 new results. 1 was in already. 2 were refused:"
    with pytest.raises(ValueError, match="no pupil’s result"):
        hand_in(device, "Hello")


def test_a_result_is_checked_by_replaying_it_and_the_limit_is_stated(device, monkeypatch):
    ann = entry(device, "Ann")
    (moves,) = ann.moves
    for forged, why in (
        (ann._replace(moves=[moves[::-1]]), "“Ann” breaks the rules"),
        (ann._replace(moves=[("0:0:h", *moves)]), "with hints"),
        (ann._replace(moves=[moves, moves]), "more rounds"),
        (ann._replace(level=1), "not a pupil’s result"),
        (ann._replace(contest=CARDS._replace(calculator=True)), "another contest"),
    ):
        assert why in hand_in(device, forged.route)[0].problem
    monkeypatch.setattr(handing_in, "MOST_PUPILS", 1)
    assert "no room for “Ann”: a contest takes 1" in hand_in(device, ann.route + ann._replace(id="b").route)[1].problem


def test_levels_compare_by_share_and_the_hardest_hands_are_puzzles(device):
    contest = CARDS._replace(level=0)
    made = [entry(device, *each[:2], contest, each[2]) for each in (("Ann", 0, 1), ("Bob", -1, 6), ("Cy", -1, 6))]
    hand_in(device, " ".join(each.route for each in made), contest)
    ann, bob, _cy = pupils(device, contest)
    assert (ann.share, bob.best > ann.best) == (100, True)
    board = teacher(device, "board", contest).markup
    assert "Ann" in board.text and "Bob" not in board.text and "Best answer found by 0 of 2" in board.text
    assert hand(device.open(board.pressable[-1].attributes["href"]))


def test_the_marks_name_the_facts_that_went_wrong_with_a_link_for_each(device):
    contest = CARDS._replace(id="fact32")
    tab = start(device.open(contest.route), "Ann")
    blacks = [card for card in hand(tab, "Ann") if not card.red][:2]
    low, high = sorted(card.rank for card in blacks)
    claim = low * (high + 1)  # The next answer in the times table.
    tab.press(blacks[0].name, "Times", blacks[1].name, f"Claim {claim}").wait(2000).press("Clear")
    hand_in(device, shown_entry(play_cards(tab)).route, contest)
    found = {each.name: each.attributes.get("href") for each in teacher(device, "marks", contest).markup.pressable}
    assert f"{low}x{high}" in device.open(found[f"{low} × {high}"]).page.run.task.skills


def test_the_csv_keeps_accents_and_names_as_text(device):
    names = ["=1+1", "+A1", "-2", "@x", "Zoë Ñ", 'A, "B"; C', "3/4", "May 2", "TRUE", "李"]
    ann = entry(device, "Ann", -1)
    hand_in(device, " ".join(ann._replace(id=f"e{n}", name=name).route for n, name in enumerate(names)))
    data = spreadsheet.spreadsheet(CARDS, pupils(device)).encode()
    assert data.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert [row[0] for row in rows] == [
        "'=1+1",
        "'+A1",
        "'-2",
        "'@x",
        "Zoë Ñ",
        'A, "B"; C',
        "'3/4",
        "'May 2",
        "'TRUE",
        "李",
    ]
    assert {len(row) for row in rows} == {len(head)}


def test_contests_are_exported_merged_set_aside_if_damaged_and_deleted(device):
    ann = entry(device, "Ann|é")
    bob = entry(device, "Bob")
    hand_in(device, ann.route)
    data = device.run(exports.export(device.data, lambda *_: None)).encode()
    with Device(device.time - 1000) as other:
        hand_in(other, bob.route)
        assert [other.import_file(data).kept["contest-entry"] for _ in "ab"] == [1, 0]
        assert [each.name for each in pupils(other)] == ["Bob", "Ann|é"]
        other.run(contest_results.remove_entry(other.data, bob))
        assert len(pupils(other)) == 1
        other.run(contest_results.delete(other.data, CARDS.id))
        assert not other.run(contest_results.everything(other.data))
    device.storage.data[f"contest/{CARDS.id}"] = "{"
    assert [(each.contest, count) for each, count in device.run(contest_results.everything(device.data))] == [
        (CARDS, 1)
    ]
    assert "set aside" in device.told[0]


ANN = Entry(CARDS, "ann", "Ann", 3)
BOB = Entry(CARDS, "bob", "Bob", 3)


def names_in(tab):
    return [each.name for each in tab.markup.elements if each.tag == "li"]


def test_a_paste_is_cleared_but_for_what_was_refused(device):
    tab = teacher(device, "collect").fill("results", ANN.route).press("Add results")
    assert (tab.status, tab.shell.text_in("results"), names_in(tab)) == ("Got 1 new result.", "", ["Ann"])
    text = f"{BOB.route} {ANN.route[:-20]}"
    tab.fill("results", text).press("Add results")
    assert (tab.shell.text_in("results"), names_in(tab)) == (ANN.route[:-20], ["Ann", "Bob"])
    assert "1 was refused:" in tab.markup.text and "cut short" in tab.markup.text


def test_the_camera_takes_one_result_after_another(device):
    tab = teacher(device, "collect").press("Scan results")
    assert "Got Ann ✓" in tab.hold_up(ANN.route).sheet_text
    assert "no pupil’s result" in tab.hold_up("Hello").sheet_text
    assert "Ann has handed in already." in tab.hold_up(ANN.route).sheet_text
    assert names_in(tab.hold_up(BOB.route)) == ["Ann", "Bob"]
    assert tab.sounds == ["score", "pick", "score"]


def test_a_results_link_hands_it_in_only_on_the_teachers_device_and_other_tabs_follow(device):
    assert "Show this code to your teacher" in device.open(ANN.route).markup.text
    others = [teacher(device, "collect").fill("results", "typed"), teacher(device, "marks")]
    tab = device.open(ANN.route)
    assert (tab.address, tab.notices) == (f"#/class/{CARDS.id}/collect", ["Got Ann ✓"])
    for other in others:
        other.do(lambda other=other: other.shell.stored_elsewhere(f"contest/{CARDS.id}"))
        assert "Ann" in other.markup.text
    assert others[0].shell.text_in("results") == "typed"


def test_the_teacher_removes_a_pupil_exports_the_rest_and_deletes_the_contest(device):
    hand_in(device, f"{ANN.route} {BOB.route}")
    tab = teacher(device, "marks").press("Remove Bob", "Cancel", "Remove Ann", "Remove", "Export as CSV")
    assert "Ann" not in tab.markup.text
    _head, row = tab.browser.downloads[f"Friday sums {device.today()}.csv"].splitlines()
    assert row.startswith('"Bob"')
    assert "no page called" in device.open(f"#/class/{CARDS.id}/prizes").notices[-1]
    assert tab.press("Erase this contest", "Erase").address == "#/class"
    assert "isn’t on this device" in tab.visit(f"#/class/{CARDS.id}").notices[-1]


def test_a_pupil_picks_a_level_and_may_stop_early(device):
    tab = device.open(CARDS._replace(level=0).route).fill("pupil-name", "Ann").fill("level", 4)
    assert "New game" not in tab.press("Start").wait(COUNTDOWN).press("Menu").sheet_text
    tab.press("Stop and hand in", "Keep playing")
    assert tab.playing
    stopped = shown_entry(tab.visit(tab.address).press(re.compile("Ann Continue"), "Menu", "Stop and hand in", "Stop"))
    assert (stopped.name, stopped.level) == ("Ann", 4)
