"""A pupil's side of a contest: their name, coming back to a try, skipping a board, and the finish."""

import json
import re

import pytest

from game.data import pupils
from game.features.classroom.contests.contest import new_contest, read_entry
from game.features.classroom.pupil import pupil_game
from tests.features.classroom.test_class import CARDS, PLINK, play_cards, shown_entry, start
from tests.features.classroom.test_marks import OPEN
from tests.play.steps import COUNTDOWN, hand

NEXT_WEEK = CARDS._replace(id="next2345", title="Next week")
TIMED = CARDS._replace(clock=True)
OFFER = "Try one hand first"
CONTINUE = re.compile("Continue the class contest")
SHOW_CODE = re.compile("Show your code")


def stop(tab):
    return tab.press("Menu", "Stop and hand in", "Stop")


def name_offered(tab):
    return tab.visit(NEXT_WEEK.route).shell.text_in("pupil-name")


def solve(tab):
    for fill in tab.match.state.puzzle.solution:
        tab.do(lambda fill=fill: tab.playing.table.master.submit(0, "f" + ".".join(map(str, sorted(fill)))))
    return tab.wait(2000)


def test_a_pupils_own_device_offers_their_name_and_introduces_only_a_new_level(device):
    tab = stop(start(device.open(CARDS.route), "Ann"))
    assert name_offered(tab) == "Ann" and OFFER not in tab.markup.text
    assert OFFER in tab.fill("pupil-name", "Bob").markup.text
    assert OFFER in tab.visit(NEXT_WEEK._replace(level=4).route).markup.text
    assert tab.press("I am someone else").shell.text_in("pupil-name") == ""


def test_a_shared_tablet_offers_nobodys_name(device):
    tab = stop(start(device.open(CARDS.route), "Ann")).press("Next pupil")
    assert name_offered(tab) == ""
    stop(start(tab.visit(CARDS.route), "Bob"))  # The last pupil of the day presses nothing.
    assert name_offered(tab) == "" and OFFER in tab.markup.text


def test_the_front_page_continues_a_try_whose_clock_stood_still(device):
    tab = play_cards(start(device.open(TIMED.route), "Ann"), hands=1)
    cards = hand(tab, "Ann")
    clock = tab.playing.table.timed_master.time
    tab.press("Menu", "Home").wait(60_000)
    assert "Ann · Friday sums" in tab.markup.text and "in progress" not in tab.markup.text
    assert tab.press(CONTINUE).playing.active.clock == clock
    assert hand(tab.visit("#/continue").press(CONTINUE, "Resume").wait(COUNTDOWN), "Ann") == cards


def test_a_shared_tablet_asks_before_it_continues_a_try(device):
    tab = start(device.open(CARDS.route), "Ann")
    start(tab.visit("#/").visit(CARDS.route), "Bob")
    assert "Are you Bob" in tab.visit("#/").press(CONTINUE).markup.text
    assert tab.press("Yes, continue").reload().playing.active.pupil_try.entry.name == "Bob"
    tab.visit("#/continue").press(re.compile("contest Ann"))
    assert not tab.playing and tab.press("I am someone else").shell.text_in("pupil-name") == ""
    assert not CONTINUE.search(tab.visit("#/").markup.text) and "2 games in progress" in tab.markup.text


def test_back_does_not_reopen_the_last_pupils_try(device):
    tab = stop(start(device.open(CARDS.route), "Ann"))
    tab.visit("#/").press(SHOW_CODE, "Next pupil").back().back()
    assert tab.address == CARDS.route and tab.markup.find("pupil-name")


def test_the_code_stays_until_it_is_handed_in_and_can_be_got_back(device):
    tab = stop(start(device.open(CARDS.route), "Ann"))
    result = shown_entry(tab)
    assert result.began == pupil_game.tries(device.data, CARDS)[0].began > 0
    assert tab.press("Practise while you wait").page.run.focus == {"level": "3"}
    assert shown_entry(tab.visit("#/").reload(killed=True).press(SHOW_CODE)) == result
    assert not tab.press("I have handed it in").reload().markup.find("code")
    assert not SHOW_CODE.search(tab.visit("#/").markup.text)
    assert shown_entry(tab.visit(CARDS.route).press("Ann Handed in", "Show my code again")) == result
    assert SHOW_CODE.search(tab.visit("#/").markup.text)


@pytest.mark.parametrize("first", [TIMED, TIMED._replace(title="", untimed=True)])
def test_a_try_is_the_same_by_any_copy_of_its_contest(device, first):
    tab = play_cards(start(device.open(first.route), "Ann"), hands=1)
    other = TIMED._replace(untimed=not first.untimed)
    result = shown_entry(play_cards(tab.visit(other.route).press("Ann Continue", "Resume").wait(COUNTDOWN)))
    assert (result.contest, len(result.moves[0])) == (TIMED._replace(untimed=True), 3)
    assert len(pupil_game.tries(device.data, TIMED)) == 1
    assert tab.press("Next pupil").address == TIMED.route


def test_a_try_that_has_gone_leaves_no_link(device):
    tab = start(device.open(CARDS.route), "Ann").visit("#/")
    device.run(pupil_game.TRIES.delete(device.data, pupil_game.TRIES.keys(device.data)))
    assert tab.press(CONTINUE).markup.find("pupil-name") and not pupils.reminders(device.data)


def test_a_skipped_board_comes_back_and_the_last_can_be_given_up(device):
    contest = new_contest({"game": "plink", "level": "7", "length": "3"})
    tab = device.open(contest.route).press("Try one puzzle first")
    assert tab.page.visit.stage.name == "one-way"
    start(tab.press("Skip"), "Ann").press("Skip")
    assert "Board 2 of 3" in tab.reload(killed=True).text("title")
    assert "Board 1 of 3" in solve(solve(tab)).text("title") and "You skipped" in tab.notices[-1]
    assert tab.press("Skip", "Keep playing").playing
    result = shown_entry(tab.press("Skip", "Finish now"))
    assert [bool(match.result) for match in result.matches()] == [False, True, True]
    puzzle = tab.press("Practise while you wait").match.state.puzzle
    assert puzzle.size == 7 and puzzle not in [match.state.puzzle for match in result.matches()]


def test_a_try_stored_before_2_0_continues_and_shows_its_code(device):
    entry = "id=838xq6gj&game=twelve&level=1&length=5|6g45jn3c|Zo%C3%AB|1|385:0:c12=9S+3C"
    stored = {"entry": entry, "began": 1774785690410, "clock": 801, "over": False}
    device.storage.data["pupil/838xq6gj-6g45jn3c"] = json.dumps(stored | {"version": 2})
    tab = device.open(read_entry(entry).contest.route).press("Zoë Continue", "Yes, continue")
    assert len(tab.match.actions) == 1
    assert shown_entry(stop(tab)).text == entry


def test_play_again_deals_real_puzzles_and_none_of_the_contests(device):
    contest = new_contest({"game": "plink", "level": "6", "length": "10"})
    tab = start(device.open(contest.route), "Ann").press("Menu", "Stop and hand in")
    assert "Boards that you have not played score nothing" in tab.sheet_text
    puzzles = [match.state.puzzle for match in shown_entry(tab.press("Stop")).matches()]
    match = tab.press("Practise while you wait").match
    setup = match.setup
    for _again in range(62):  # Six holes have 72 puzzles of three rolls or more.
        puzzles.append(match.game.start(setup).puzzle)
        setup = setup._replace(seed=match.game.next_seed(setup))
    assert len(set(puzzles)) == 72
    assert min(len(each.rolls) for each in puzzles) == 3


@pytest.mark.parametrize("level", [3, 6])
def test_the_rules_say_how_many_hands_the_contest_has(device, level):
    tab = start(device.open(CARDS._replace(level=level).route), "Ann")
    assert "This game has 3 hands." in tab.press("Rules").sheet_text


def test_the_front_page_does_not_count_finished_results_as_games_in_progress(device):
    tab = stop(start(device.open(CARDS.route), "Ann")).press("Next pupil")
    text = stop(start(tab, "Bob")).press("Next pupil").visit("#/").markup.text
    assert "2 results for your teacher" in text and "in progress" not in text


@pytest.mark.parametrize("contest", [CARDS, PLINK, OPEN])
def test_a_pupil_who_stops_at_once_is_thanked_and_not_praised(device, contest):
    tab = stop(start(device.open(contest.route), "Ann"))
    assert "Thank you!" in tab.markup.text and "Well done" not in tab.markup.text and "win" not in tab.sounds


@pytest.mark.parametrize(("solved", "heading"), [(1, "Good try!"), (2, "Well done!")])
def test_praise_follows_the_score(device, solved, heading):
    tab = start(device.open(OPEN.route), "Ann")
    for _ in range(solved):
        solve(tab)
    assert heading in stop(tab).markup.text
