"""Multiple of Twelve, played at a simulated table."""

import re

import pytest

from tests.markup import text_of
from tests.play.steps import CARD_NAME, COUNTDOWN, hand, play_hand, play_race, rows
from tests.simulated import name_of

# The first hand is 10♣ 4♦ 10♥ 6♠ 6♦, the second 2♣ 6♣ 4♥ 7♠ 5♠, the third holds the A♣; the extras are Q♥ and K♣.
DEAL = "#/twelve?seed=e46671"
SOLO = f"{DEAL}&players=1&timed=off"
PAIR = f"{DEAL}&players=Ann,Bob&timed=off"
EXAMPLE = ["6 of diamonds", "Times", "10 of hearts", "6 of spades", "Times", "10 of clubs", "Claim 120"]


def markup(tab, css, group):
    (found,) = [each for each in tab.scene.controls if css in each.css.split() and each.group == group]
    return found.markup


def net(tab, group="You"):
    return int(re.search(r"<b\b[^>]*>(\d+)", markup(tab, "plate", group))[1])


def row(sheet, heading):
    """That row of each player's table."""
    return [cells[1:] for cells in rows(sheet.body) if cells[0].startswith(heading)]


def test_the_referee_holds_a_wrong_claim_and_never_gives_the_total_against_the_clock(device):
    tab = device.open(f"{DEAL}&players=1", touch=True).wait(COUNTDOWN)
    assert not tab.button("Throw in").enabled
    assert "That doesn’t make 108" in tab.press(*EXAMPLE[:-1], "Claim 108").status
    assert not tab.wait(1000).button("Claim 120").enabled
    assert f"{tab.text()} {tab.status}".count("120") == 1  # On the pad.
    assert net(tab.wait(5000).press("Claim 120")) == 10


def test_a_double_tap_throws_in_once_and_challenges_once(device):
    tab = device.open(f"{PAIR}&check=challenge&wait=0").press(*EXAMPLE, group="Ann")
    play_hand(tab, "Ann")
    for name in ("Challenge the last play", "Throw in"):
        tab.press(name, group="Bob").wait(100).tap(name, "Bob")
    assert "5 more hands" in [each.label for each in tab.scene.controls]
    (penalty,) = row(tab.press("Menu", "Plays so far").sheet, "Wrong challenges")
    assert "−1" in penalty


def test_an_early_reach_for_an_extra_names_the_rule_and_a_pause_lasts(device):
    tab = device.open(f"{SOLO}&wait=60").press("Take extra: King of clubs")
    assert "Extras and throwing in are for stuck players" in tab.status
    assert tab.press("Pause", "Menu", "Back to the game").buttons("Resume")
    assert len(hand(tab.key("Space"))) == 5


def test_the_calculator_is_for_one_player(device):
    tab = device.open(f"{PAIR}&calculator=on,off")
    tab.press(*EXAMPLE[:3], group="Ann").press("7 of spades", "2 of clubs", group="Bob")
    assert tab.text("sum", "Ann").endswith(" = 60")
    assert "2♣" in tab.text("sum", "Bob") and "=" not in tab.text("sum", "Bob")


def test_no_limit_reaches_larger_totals(device):
    tab = device.open(f"{SOLO}&limit=none&wait=0").press("Take extra: Queen of hearts", "Take extra: King of clubs")
    tab.press("King of clubs", "Times", "10 of clubs", "Queen of hearts", "Times", "6 of diamonds", "4 of diamonds")
    assert net(tab.press("More totals", "Claim 156")) == 13 - 2  # Two jokers and the unused cards make a pile of 56.


def test_a_bluff_is_challenged_in_the_race_and_a_true_play_on_the_sheet(device):
    tab = device.open(f"{PAIR}&check=challenge&wait=0").press("6 of spades", "Claim 144", group="Ann")
    assert net(tab, "Ann") == 12 - 1  # The unused cards make a pile of 30.
    tab.press("Challenge the last play", group="Bob")
    assert tab.status == "Bob challenges Ann’s 144: it makes 6, so it scores nothing."
    play_race(tab, ("Ann", "Bob"))
    assert "Challenged, and right" in tab.press(re.compile("Challenge Bob’s play 1")).sheet_text
    (penalty,) = row(tab.press("Accept for Ann", "Accept for Bob").wait(2000).sheet, "Wrong challenges")
    assert tab.sheet.kind.startswith("result") and "−1" in penalty


def test_teams_play_two_games_and_computer_players_finish_theirs(device):
    tab = device.open(f"{DEAL}&teams=on&bots=0,2,1,3&wait=0&timed=off")
    play_race(tab)
    sheet = tab.press("Start game 2").wait(60_000).sheet
    assert 'aria-label="Team scores"' in sheet.body and "You and Deputy" in text_of(sheet.body)
    assert len(row(sheet, "Net score")) == 4


def test_the_second_game_of_teams_is_dealt_to_the_other_two_people(device):
    tab = device.open(f"{DEAL}&teams=on&players=Ann,Bob,Cy,Di&wait=0&timed=off")
    for name in ["Ann", "Cy"] * 5:
        tab.press("Throw in", group=name)
    tab.wait(1000).press("Start game 2")
    assert len(hand(tab, "Bob")) == len(hand(tab, "Di")) == 5
    assert tab.notices == []


def test_a_computer_player_races_against_the_clock(device):
    tab = device.open(f"{DEAL}&bots=0,4").wait(COUNTDOWN)
    assert net(tab, "Legend") == 0
    assert any("Legend claims" in tab.wait(250).status for _ in range(120))
    assert net(tab, "Legend") > 0


def test_hints_come_in_three_steps(device):
    tab = device.open(SOLO)
    for said in ("Start with the 10♣.", "Make 120 from", "×"):
        assert said in tab.press("Hint").text("prompt", "You")
    assert play_hand(tab) == 120


def test_a_typed_address_starts_its_race(device):
    tab = device.open("#/")
    tab.history.push(f"{DEAL}&players=1", "")
    tab.do(lambda: tab.shell.reload(by_back=True))  # The browser reports it as it reports Back.
    assert len(hand(tab.wait(COUNTDOWN))) == 5


@pytest.mark.parametrize("size", [(320, 256), (768, 1024)])
def test_three_people_race_on_any_screen(device, size):
    tab = device.open(f"{DEAL}&players=3&wait=0&timed=off", size=size, touch=True)
    assert len(row(play_race(tab, ("Player 1", "Player 2", "Player 3")), "Net score")) == 3


def test_a_hidden_tab_hides_the_cards_until_a_countdown_is_asked_for(device):
    tab = device.open(f"{DEAL}&players=1").wait(COUNTDOWN)
    cards = [name_of(card) for card in tab.buttons(CARD_NAME)]
    assert not tab.hide().hide(False).wait(5000).buttons(CARD_NAME)
    assert not tab.press("Resume").buttons(CARD_NAME)
    assert [card.name for card in hand(tab.wait(COUNTDOWN))] == cards and len(cards) == 5
