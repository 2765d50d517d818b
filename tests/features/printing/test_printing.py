"""Things to print, and a worksheet's puzzles on the table."""

import asyncio
import re

import pytest

from game import routes
from game.core.address import read_route
from game.core.errors import TableError
from game.dozen.board import sum_text
from game.features.printing.worksheet import leaves, open_worksheet
from game.views.markup.html import join
from tests.markup import text_of
from tests.play.solving import play_set, solve


def opened(query):
    return open_worksheet(read_route(f"#/print/worksheet?{query}").fields)


def papers(tab):
    return [each.attributes["aria-label"] for each in tab.markup.elements if each.tag == "article"]


def test_everything_on_offer_opens(device):
    tab = device.open("#/print")
    addresses = [each.attributes["href"] for each in tab.markup.pressable][1:]
    assert len(addresses) == 6 + 10 + 1 + 5 + 4 + 4
    for address in addresses:
        text = tab.visit(address).markup.text
        if routes.is_route_of(address, routes.WORKSHEET):
            assert len(papers(tab)) == 2
        else:
            assert papers(tab) == [tab.screen.title]
            assert "/scores/" in address or ("Danial K. Miller" in text and "Jack Boettcher" in text)
    assert tab.press("Print").browser.printed == 1
    assert tab.visit("#/print/cake").notices[-1] == "There is nothing called “cake” to print."


def test_the_address_follows_the_form_and_keeps_its_display_options(device):
    tab = device.open("#/print/worksheet?level=1&seed=a&theme=dark").fill("table", 11)
    assert tab.address == "#/print/worksheet?level=5&table=11&interval=none&seed=a&theme=dark"
    assert (tab.field("level").value, papers(tab)[0]) == ("5", "The 11 times table")
    assert tab.notices[-1].startswith("This sheet has no QR code.")
    seed = read_route(tab.press("New sheet").address).fields["seed"]
    assert seed != "a" and f"Sheet {seed}" in tab.markup.text
    assert tab.status == "Here is a new sheet."


def test_the_preview_keeps_the_last_complete_sheet_until_the_next_has_its_code(device):
    tab = device.open("#/print/worksheet?table=7&seed=a")
    fetched = asyncio.Event()
    tab.browser.need_package = lambda _name: fetched.wait()
    tab.fill("table", 8).fill("table", 9)
    assert (tab.field("table").value, papers(tab)[0]) == ("9", "The 7 times table")
    tab.do(fetched.set)
    assert papers(tab)[0] == "The 9 times table" and "Scan to play these" in tab.markup.text


def test_a_sheet_of_open_dice_has_ten_boards_and_its_code_opens_the_same(device):
    sheet = opened("game=plink&dice=open&holes=6&grade=medium&seed=a")
    tab = device.open(routes.SHEET_PUZZLES.address(fields=sheet.fields))
    boards = set()
    for exercise in sheet.sheet.exercises:
        board = tab.page.puzzle.board
        boards.add(board)
        assert re.findall(r"(\d+) =", text_of(join(exercise.question))) == list(map(str, board.rolls))
        for fill in board.solution:
            assert f"{sum(fill)} = {sum_text(fill)}" in text_of(join(exercise.answer))
        tab.press("Skip this puzzle")
    assert len(boards) == 10


def test_the_form_of_open_dice_keeps_to_boards_that_fill_a_sheet(device):
    tab = device.open("#/print/worksheet?game=plink&dice=open&holes=6&grade=easy&seed=a")
    assert "holes=8&grade=hard" in tab.fill("grade", "hard").address
    assert "holes=7&grade=medium" in tab.fill("holes", 7).address


def test_a_missing_seed_is_chosen_and_the_address_gives_the_sheet_again():
    first = opened("level=&table=7&seed=")
    assert re.fullmatch(
        r"#/print/worksheet\?level=3&table=7&interval=none&seed=\w{12}", routes.WORKSHEET.address(fields=first.fields)
    )
    assert open_worksheet(first.fields).sheet == first.sheet != opened("table=7").sheet
    assert opened("seed=ABC").sheet == opened("level=6&seed=abc").sheet


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("level=7", "“level” must be a whole number from 1 to 6"),
        ("game=plink&holes=8", "Only a sheet of open dice takes “holes”"),
        ("game=plink&dice=own", "“dice” must be"),
        ("game=plink&dice=open&holes=7&grade=hard", "only 7 such puzzles"),
        ("table=1", "“table” must be a whole number from 2 to 11"),
        ("table=12", "No card is worth 12"),
        ("table=7&level=2", "The 7 times table first comes at level 3"),
        ("table=11&level=4", "first comes at level 5"),
        ("interval=10", "“interval” must be"),
        ("seed=a_b", "A seed is 1 to 64"),
        ("game=chess", "no game called"),
        ("game=duel", "The Duel has no worksheets"),
        ("game=plink&level=2", "has no option “level”"),
    ],
)
def test_an_impossible_sheet_is_refused_with_the_cause(device, query, cause):
    with pytest.raises(TableError, match=cause):
        opened(query)
    assert cause in device.open(f"#/puzzle/sheet?{query}").notices[-1]


def test_the_form_never_asks_for_an_impossible_sheet():
    maker = opened("").maker
    assert maker.changed({"level": "1"}, "table", "11") == {"level": "5", "table": "11", "interval": "none"}
    assert maker.changed({"level": "3", "table": "7"}, "level", "2") == {"level": "2", "table": "", "interval": "none"}
    assert maker.changed({"level": "3", "interval": "none"}, "level", "6") == {"level": "6", "interval": "20"}


def test_the_key_shows_the_working_and_the_questions_do_not():
    questions, key = map(text_of, leaves(opened("table=7&seed=a"), None))
    assert "7 × 5 − 4 − 7 = 35 − 4 − 7 = 24" in key
    assert "Other totals: 7 + 5 = 12" in key
    assert "×" not in questions
    assert "Just as good:" in text_of(leaves(opened("level=1&seed=friday"), None), leaves(opened("seed=friday"), None))


@pytest.mark.parametrize("query", ["level=2&seed=a", "table=8&level=6&seed=a", "game=plink&seed=a"])
def test_the_code_leads_to_the_same_puzzles_in_order(device, query):
    seeded = opened(query)
    tab = device.open(routes.SHEET_PUZZLES.address(fields=seeded.fields))
    assert play_set(tab, wrong=[3]) == [each.fields for each in seeded.sheet.exercises]
    assert "9 of 10 right" in tab.status
    assert not device.database.shelves["attempts"]


def test_puzzles_can_be_skipped_and_a_reload_keeps_the_place(device):
    tab = device.open("#/puzzle/sheet?level=1")
    first = tab.page.puzzle.fields
    assert tab.reload().page.puzzle.fields == first
    solve(tab).press("Next puzzle").press("Skip this puzzle")
    assert "Puzzle 3 of 10" in tab.reload().status
    assert tab.press("Previous puzzle").press("Previous puzzle").page.puzzle.fields == first
    assert tab.page.run.marks == {0: True}
