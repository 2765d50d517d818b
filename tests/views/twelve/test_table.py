"""What the card table shows and says, played by its buttons."""

import json
import re

import pytest

from game.data import links
from tests.core.games import match_of
from tests.markup import text_of
from tests.play.steps import COUNTDOWN, abandon, hand, play_hand, play_race

# The first hand is 10♣ 4♦ 10♥ 6♠ 6♦, the second 2♣ 6♣ 4♥ 7♠ 5♠, the third holds the A♣; the extras are Q♥ and K♣.
DEAL = "#/twelve?seed=e46671"
SOLO = f"{DEAL}&players=1&timed=off"
PAIR = f"{DEAL}&players=Ann,Bob&timed=off"
SIXTY = ("6 of diamonds", "Times", "10 of hearts")
TAKE_KING = "Take extra: King of clubs"
PHONE = {"size": (360, 640), "touch": True}


def picked(tab, group="You"):
    return {card.label for card in tab.buttons(re.compile(" of "), group) if card.pressed}


def draft_keys(device):
    return [key for key in device.data.store.keys("game/") if key.endswith("/draft")]


def test_half_built_plays_survive_a_reload_without_becoming_moves(device):
    tab = device.open(PAIR).press(*SIXTY[:2], group="Ann").press("7 of spades", group="Bob")
    tab.reload(killed=True).press("Resume").press("10 of hearts", group="Ann")
    assert "6♦ × 10♥" in tab.text("sum", "Ann")
    assert picked(tab, "Bob") == {"7 of spades"}
    assert not tab.match.actions


def test_a_draft_lapses_with_its_hand_and_goes_with_its_game(device):
    tab = device.open(SOLO).press(*SIXTY, "Claim 60").reload().press("Resume")
    assert not picked(tab)
    assert draft_keys(device)
    abandon(tab)
    assert not device.data.store.keys("game/")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[",
        "[1]",
        '{"0": 7}',
        *(json.dumps({"0": bad}) for bad in ("0:AS", "0:6D+6D", "0:6D*6S", "0:6D*10H*", "0:*", "0:?", "1:6D")),
    ],
)
def test_a_draft_that_makes_no_sense_is_dropped_and_the_game_opens(device, text):
    tab = device.open(SOLO).press("6 of diamonds")
    device.data.store.set(*draft_keys(device), text)
    tab.reload().press("Resume")
    assert (len(hand(tab)), picked(tab), tab.notices) == (5, set(), [])


def test_a_draft_makes_no_tab_stale_and_a_stale_tab_saves_none(device):
    first, second = device.open(SOLO), device.open(SOLO).press("Resume")
    first.press("4 of diamonds")
    second.press(*SIXTY, "Claim 60")
    assert (len(second.match.actions), second.notices) == (1, [])
    abandon(second)
    first.press("6 of spades")
    assert not draft_keys(device)


@pytest.mark.parametrize(("players", "group"), [("1", "You"), ("Ann,Bob", "Bob"), ("Ann,Bob,Cy", "Cy")])
def test_an_extra_is_taken_the_same_way_however_many_play(device, players, group):
    tab = device.open(f"{DEAL}&players={players}&timed=off&wait=0").press("About the extras")
    assert "Tap Take on your side" in tab.text("prompt", group)
    tab.press(TAKE_KING, group=group)
    assert hand(tab, group)[-1].code == "KC"
    tab.press("Take extra: Queen of hearts", group=group)
    assert "Tap Take" not in tab.text("prompt")


def test_the_wait_for_an_extra_counts_down_and_then_goes(device):
    tab = device.open(SOLO).press(TAKE_KING)
    assert "10 s to go" in tab.text("alarm")
    assert "3 s to go" in tab.wait(7000).text("alarm")
    assert not tab.wait(3000).text("alarm")


def test_nothing_to_challenge_is_said_only_until_there_is(device):
    tab = device.open(f"{PAIR}&check=challenge").press("Challenge the last play", group="Bob")
    assert "No last play" in tab.text("alarm", "Bob")
    assert not tab.press(*SIXTY, "Claim 60", group="Ann").text("alarm", "Bob")


def dealt(tab):
    """The face-up cards that would fly in from the deck."""
    return [piece for piece in tab.scene.pieces if piece.key.startswith("card:") and piece.enter]


def test_a_new_hand_comes_from_the_deck_but_one_that_is_turned_up_again_does_not(device):
    tab = device.open(SOLO).wait(1000)
    assert not dealt(tab)
    assert len(dealt(tab.press(*SIXTY, "Claim 60"))) == 5
    assert not dealt(tab.wait(1000).press("Pause", "Resume"))


@pytest.mark.parametrize(("route", "group"), [(SOLO, "You"), (PAIR, "Bob"), (f"{SOLO}&level=3", "You")])
def test_the_next_hand_is_drawn_before_the_claim_that_brings_it(device, route, group):
    tab = device.open(route)
    tab.wait(1000)
    before = {piece.key for piece in tab.scene.pieces}
    ready = [piece for spare in tab.scene.spares for piece in spare.pieces()]
    play_hand(tab, group)
    new = [piece for piece in dealt(tab) if piece.key not in before]
    assert len(new) == len(hand(tab, group))
    assert all(any(piece is each for each in ready) for piece in new)


def test_the_lead_goes_by_net_score(device):
    tab = device.open(f"{PAIR}&wait=0")
    assert not tab.text("ahead")
    tab.press("7 of spades", "5 of spades", "Claim 12", group="Bob")
    assert tab.text("ahead") == "Bob1 point Ahead"
    tab.press(TAKE_KING, "Take extra: Queen of hearts", group="Bob")
    assert tab.text("ahead").startswith("Ann0")


@pytest.mark.parametrize(("address", "group"), [(SOLO, "You"), (PAIR, "Ann")])
def test_an_untimed_refusal_is_pictured_while_the_play_stands(device, address, group):
    tab = device.open(address, **PHONE).press(*SIXTY, "4 of diamonds", "Claim 60", group=group)
    assert "That makes 56, not 60." in tab.text()
    assert "6 rows of 10 dots make 60. Start at 0. Hop on 60 to 60. Hop back 4 to 56." in tab.status
    assert "6 × 10 = 60" in tab.text("pictured")
    if address == PAIR:  # Half a phone has no room for both, so the picture covers the cards until it is tapped.
        tab.press(re.compile(".*Back to the cards"))
    assert not tab.press("4 of diamonds", group=group).text("pictured")


def test_a_timed_refusal_is_brief_and_reaches_the_sheet_when_the_hand_is_over(device):
    tab = device.open(f"{DEAL}&players=1&wait=0").wait(COUNTDOWN).press(*SIXTY, "4 of diamonds", "Claim 60")
    assert "That doesn’t make 60" in tab.text("alarm")
    assert not tab.text("pictured") and "56" not in tab.text() + tab.status
    so_far = tab.wait(2000).press("Menu", "Plays so far").sheet_text
    assert "1 claim refused in this hand" in so_far and "56" not in so_far
    tab.press("Back to the game", "Resume").wait(COUNTDOWN).press("Throw in")
    assert re.search("Refused: 6♦ × 10♥ − 4♦.* makes 56, not 60", text_of(play_race(tab).body))


def test_the_sheet_opens_on_the_plays_that_may_be_challenged(device):
    tab = device.open(f"{DEAL}&bots=0,4&check=challenge&timed=off").wait(30_000).press("Menu", "Plays so far")
    assert tab.sheet_text.index("Legend") < tab.sheet_text.index("You")


def test_the_games_of_teams_are_labelled_and_the_one_in_play_comes_first(device):
    tab = device.open(f"{DEAL}&teams=on&players=Ann,Bob,Cy,Di&wait=0&timed=off&check=challenge")
    play_race(tab, ("Ann", "Cy"))
    tab.press("Accept for Ann", "Accept for Cy", "Start game 2")
    text = text_of(play_race(tab, ("Bob", "Di")).body)
    assert text.index("Game 2: Bob against Di") < text.index("Game 1: Ann against Cy")


def challenge_from(name):
    return "#/challenge/" + links.pack(match_of("twelve", f"players={name}&seed=e46671&wait=0", ["1:0:t"] * 10))


def test_a_timed_challenge_waits_through_a_reload_until_start(device):
    tab = device.open(challenge_from("Ann")).wait(60_000).reload().press("Menu", "Back to the game")
    assert re.search("Ann dares you.*is a race.*first try is the one that counts", tab.text("invitation"))
    assert not (hand(tab) or device.continues())
    tab.press("Start").wait(COUNTDOWN + 1000)
    assert (len(hand(tab)), tab.playing.table.master.time) == (5, 1000)
    assert tab.reload().buttons("Resume")


def test_a_later_try_at_a_challenge_is_not_said_to_count(device):
    tab = device.open(challenge_from("Ann")).press("Start").wait(COUNTDOWN)
    card = abandon(tab).visit(challenge_from("Ann")).text("invitation")
    assert "this try is practice" in card and "counts" not in card


def test_a_last_play_is_set_small_enough_for_two_lines_only_when_it_is_long(device):
    tab = device.open(PAIR, **PHONE).press(*SIXTY, "Claim 60", group="Ann")
    tab.press("2 of clubs", "Times", "6 of clubs", "7 of spades", "5 of spades", "Claim 24", group="Bob")
    short, long = (control for control in tab.scene.controls if control.key.endswith("/last"))
    assert short.size == 14
    assert 2 * 1.3 * long.size <= long.box.h
