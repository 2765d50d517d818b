"""The scorekeeper's page and its storage, without a browser."""

import json
import random
import re

import pytest

from game.core.errors import TableError
from game.core.query import read_setup, split_query
from game.data import holdings
from game.data.store.key_value import Stale
from game.data.store.validation import TooNew
from game.features.keeper.keeper_save import KeeperSave
from game.views.scenes.scene import Viewport
from tests.markup import text_of


def reopened(device, game):
    """The page in a new tab. Any other tab is closed."""
    device.tabs.clear()
    return device.open(f"#/keeper/{game}").page


def begun(device, game, query):
    save = KeeperSave(device.data, game)
    save.start(save.pad_class(read_setup(save.kit.game, split_query(query)), ()))
    return reopened(device, game)


def press(page, commands):
    """Give commands as the keyboard does, and return what the last one announced."""
    for command in commands.split():
        page.shell.announce("")
        if showing_result := page.press(f"typed:{command}"):
            showing_result.close()
    return page.shell.screen.status


def shown(page):
    return text_of(page.markup())


def test_a_turn_is_refused_entered_corrected_and_taken_back(device):
    page = begun(device, "shootout", "players=Ann,<i>Bob&holes=7")
    assert "a full board is 28" in press(page, "start:1 digit:2 digit:9 enter")
    assert "at least 2" in press(page, "digit:1 enter")
    assert "every roll could still be filled" in press(page, "switch-input hole:3 enter")
    assert press(page, "hole:2 enter") == "<i>Bob: 5 points. Next: Ann, on 0."
    assert "<i>" not in page.markup()
    press(page, "digit:9 enter change:1 digit:2 digit:0 enter")
    assert page.pad.state.totals == (9, 20)
    press(page, "change:1 remove")
    assert "Not counted" in shown(page)
    press(page, "undo undo")
    assert page.pad.state.totals == (9, 5)


def test_a_refused_number_stays_to_be_corrected_or_replaced(device):
    page = begun(device, "shootout", "players=Ann,Bob")
    press(page, "start:0 digit:4 digit:5 digit:5 enter")
    assert page.pad.pending.text == "455" and "No turn scores 455" in shown(page)
    press(page, "back")
    assert "No turn scores" not in shown(page)
    press(page, "enter digit:9 digit:8 enter digit:3 digit:0 enter")
    assert page.pad.state.totals == (45, 30)


def test_claims_disputes_and_piles_make_the_sheet(device):
    page = begun(device, "twelve", "players=Ann,Bob&interval=10")
    assert "costs Bob a point" in press(page, "claim:0:60 last:0 card:6D times card:10H check")
    assert "makes 11, not 12" in press(page, "cancel claim:1:12 last:1 card:AS flip check")
    press(page, "cancel claim:1:144 mode:piles add:A add:K next:1 add:X add:9 finish")
    result = page.pad.ending().result
    assert (result.scores, result.winners) == ((5 - 2, 12 - 2 - 1), (1,))
    press(page, "change:0 claim:0:72")
    assert page.pad.ending().result.scores == (-2, 10)


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("claim:0:12 " * 6 + "claim:2:0 " * 5, "no eleventh hand"),
        ("claim:0:0 claim:2:0 mode:piles add:7 add:7 add:7 seat:2 add:7 add:7", "no fifth 7"),
        ("claim:0:36 last:0 card:6S times card:6C check cancel mode:piles add:6 add:6 add:6", "no fifth 6"),
        ("claim:0:0 claim:2:0 mode:piles add:X add:X seat:2 add:X", "no third joker"),
        ("claim:0:12 last:0 card:6S check cancel claim:2:12 last:2 card:6S check", "another challenged play"),
        ("claim:0:12 last:0 " + " ".join(f"card:{rank}S" for rank in range(2, 10)), "at most seven cards"),
    ],
)
def test_what_one_deck_cannot_give_is_refused_but_teams_have_two(device, keys, why):
    page = begun(device, "twelve", "teams=on")
    assert why in press(page, keys)
    press(page, "game:1 claim:1:12 mode:piles add:7 add:6 add:X")
    assert page.pad.entries[-2:] == ("c1:12", "p1:7.6.X")


@pytest.mark.parametrize(
    ("claim", "cards", "shown_as", "why"),
    [
        (12, "card:6S times card:2H", "6 of spades times 2 of hearts", "A red card can’t be multiplied by a black"),
        (24, "card:2H times card:3H times card:4H", "2 of hearts times 3 of hearts times 4 of hearts", "never three"),
    ],
)
def test_a_play_that_breaks_a_rule_is_struck_though_it_makes_its_total(device, claim, cards, shown_as, why):
    page = begun(device, "twelve", "players=Ann,Bob")
    assert press(page, f"claim:0:{claim} last:0 {cards}") == shown_as
    assert why in press(page, "check")
    pad = reopened(device, "twelve").pad
    assert (pad.score(0), pad.score(1)) == (0, 0)
    assert why in text_of(pad.sheet())


def adding(count):
    return "mode:piles " + " ".join(f"add:{rank}" for rank in "23456789JQKA"[:count])


@pytest.mark.parametrize(
    ("hands", "most"),
    [
        ("claim:1:12", 0),
        ("claim:0:0", 7),
        ("claim:0:12", 6),
        ("claim:0:12 claim:0:24", 10),
        ("claim:0:12 last:0 card:2S card:4S card:6S check cancel", 4),
        ("claim:0:24 last:0 card:2S card:4S card:6S check cancel", 7),
        ("claim:0:0 claim:1:0 mode:piles seat:1 add:X", 6),
    ],
)
def test_a_pile_holds_no_more_than_its_hands_and_the_extras_can_leave(device, hands, most):
    page = begun(device, "twelve", "players=Ann,Bob")
    said = press(page, f"{hands} {adding(12)}")
    assert len(page.pad.tally.pile(0).ranks) == most
    assert said.startswith("Ann: that is too many discards" if most else "Ann: there can be no discards")


def test_a_pile_with_an_extra_needs_its_joker_and_keeps_its_hands(device):
    page = begun(device, "twelve", "players=Ann,Bob")
    assert "Add a joker" in press(page, f"claim:0:0 claim:0:0 {adding(11)} next:1 finish")
    assert "too many discards for 1 hand" in press(page, "change:0 remove")
    press(page, "cancel mode:piles add:X next:1 finish")
    assert page.pad.ending().result.scores == (-4, 0)


def test_a_game_stored_with_too_large_a_pile_opens_and_can_be_put_right(device):
    entries = "c0:144 p0:2.3.4.5.6.7.8.9.J.Q.K.A f"
    device.storage.set(
        "keeper/twelve", json.dumps({"version": 2, "game": "twelve", "setup": "seed=a", "entries": entries})
    )
    page = reopened(device, "twelve")
    assert page.pad.ending().result.scores == (8, 0)
    press(page, "mode:piles take:11 take:10 undo")
    assert len(page.pad.tally.pile(0).ranks) == 11
    assert page.shell.screen.notices == []


def test_a_correction_that_changes_the_result_says_who_wins(device):
    cards = begun(device, "twelve", "players=Ann,Bob")
    press(cards, "claim:0:36 claim:1:24 mode:piles next:1 finish")
    assert "The result" not in press(cards, "change:0 claim:0:48")
    assert "The result has changed. Bob wins!" in press(cards, "change:0 claim:0:12")
    assert "The result has changed. Bob wins!" in shown(cards)
    assert "Bob wins!" in shown(reopened(device, "twelve"))
    assert "Ann wins!" in press(cards, "undo")
    dice = begun(device, "shootout", "players=Ann,Bob&first=1&target=20&fair=on")
    assert "Bob wins!" in press(dice, "digit:3 digit:0 enter digit:2 digit:5 enter change:0 digit:9 enter")
    assert "The game is not over now." in press(dice, "change:1 digit:9 enter")


def test_ranks_and_undo_count_each_brisk_tap(device):
    page = begun(device, "twelve", "")
    for key in ("claim:0:0", "mode:piles", "add:K", "add:K", "add:Q", "add:Q"):
        page.press(key)
    assert page.pad.tally.pile(0).ranks == ("K", "K", "Q", "Q")
    for key in ("undo", "undo", "take:0", "take:0"):
        page.press(key)
    assert page.pad.tally.pile(0).ranks == ("K",)


def test_a_double_tap_records_once_and_a_second_tab_never_overwrites(device):
    page = begun(device, "twelve", "")
    other = reopened(device, "twelve")
    for wait in (0, 200, 500):
        device.wait(wait)
        page.press("claim:0:24")
    with pytest.raises(Stale):
        other.press("claim:1:12")
    assert reopened(device, "twelve").pad.entries == ("c0:24", "c0:24")


@pytest.mark.parametrize(
    "text",
    ["", "[", "7", '{"version":1}']
    + [
        json.dumps({"version": 2, "game": "twelve", "setup": setup, "entries": entries})
        for setup, entries in [
            ("players=1", ""),
            ("", "c2:12"),
            ("", "c0:13"),
            ("", "f f"),
            ("", "c0:12:0:6S"),
            ("", "p"),
        ]
    ],
)
def test_damage_is_told_and_set_aside(device, text):
    device.storage.set("keeper/twelve", text)
    assert KeeperSave(device.data, "twelve").kept is None
    assert "set aside" in device.told[0]
    assert [item.data for item in device.set_aside()] == [{"keeper/twelve": text}]


@pytest.mark.parametrize(("text", "error"), [('{"version":3}', TooNew), ("{", TableError)])
def test_what_is_newer_or_cannot_be_set_aside_is_left_alone(device, text, error):
    device.storage.set("keeper/twelve", text)
    device.storage.full = True
    with pytest.raises(error):
        KeeperSave(device.data, "twelve")
    assert device.storage.data == {"keeper/twelve": text}


def test_it_is_exported_imported_and_erased(device):
    press(begun(device, "shootout", "players=Zoë,[{&first=1"), "digit:9 enter digit:4")
    content = device.export()
    device.run(holdings.erase_everything(device.data))
    assert device.storage.data == {}
    device.import_file(content)
    page = reopened(device, "shootout")
    assert (page.pad.seats[0].name, page.pad.state.totals) == ("Zoë", (9, 0))


@pytest.mark.parametrize(
    ("game", "query"),
    [("shootout", "players=3&fair=on&target=40"), ("twelve", "players=3&limit=none"), ("twelve", "teams=on")],
)
def test_any_presses_leave_a_page_that_a_reload_brings_back(device, game, query):
    page, chance = begun(device, game, query), random.Random(query)
    for _ in range(500):
        buttons = re.findall("<button[^>]*>", page.markup())
        keys = [re.search('data-press="(.*?)"', tag)[1] for tag in buttons if 'aria-disabled="true"' not in tag]
        assert len(set(keys)) == len(keys)
        keys += [control.press for control in page.pad.scene(Viewport(300, 300)).controls]
        verb = chance.choice(sorted({key.split(":")[0] for key in keys} - {"result", "again"}))
        press(page, chance.choice([key for key in keys if key.split(":")[0] == verb]))
        again = reopened(device, game)
        assert again.pad.entries == page.pad.entries
        assert again.pad.pending == page.pad.pending
        assert again.shell.screen.notices == []


def test_the_first_page_leads_to_a_form_and_then_offers_to_continue(device):
    tab = device.open("#/keeper/twelve")
    assert tab.address == "#/keeper/twelve/new"
    tab.fill("name:0", "Ann").press("Start")
    assert tab.browser.awake
    assert "Ann and Player 2" in tab.press("Back").markup.text
    assert tab.press("Continue").address == "#/keeper/twelve"


def test_a_dispute_is_withdrawn_under_the_same_name(device):
    page = begun(device, "twelve", "players=Ann,Bob")
    press(page, "claim:0:12 last:0 card:6S check")
    device.tabs[0].press("Withdraw the challenge")
    assert page.pad.entries == ("c0:12",)


def test_keys_enter_a_turn_and_escape_cancels_a_correction(device):
    page = begun(device, "shootout", "players=Ann,Bob&first=1")
    tab = device.tabs[0].key("Digit2", "Digit2")
    assert tab.screen.focused == "#try-enter"
    tab.press("Enter", "Change")
    assert tab.screen.focused == "#doing"
    tab.key("Escape")
    assert (page.pad.pending.at, page.pad.state.totals) == (None, (22, 0))
