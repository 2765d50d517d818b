"""The line and the main button with which a result ends."""

import asyncio
import re
from itertools import count

from game.data.games import history
from game.data.players import remembered
from game.dozen.daily import perfect_play_wins
from game.dozen.odds import best_plink_dice, best_plink_fill
from game.views.dozen import plinked_can
from game.views.scenes.motion import HIT, Animator
from game.views.scenes.scene import Viewport
from tests.play.steps import fill, offers, play_dice, play_race


def stuck_after(device, holes, *, fields="", hint=False):
    """A Plink with real dice that fills `holes`, among them 2, with one roll."""
    tab = device.open(f"#/plink?dice=own{fields}").press(f"Rolled {sum(holes)}")
    if hint:
        tab.press("Hint").key("Escape")
    return fill(tab, holes).press("Rolled 2", "Yes, it was 2").wait(2000).sheet_text


def test_a_best_score_is_the_players_own_on_the_same_terms(device):
    device.add_player("Ann")
    assert "Your best 5" in stuck_after(device, [2, 3])
    assert "New best! 9" in stuck_after(device, [2, 7])
    assert "Your best 9" in stuck_after(device, [2, 4])
    assert "Your best 6" in stuck_after(device, [2, 4], fields="&holes=9")
    assert "Your best with hints 12" in stuck_after(device, [2, 10], hint=True)
    assert "Your best 9 Best with the rolls made 11" in stuck_after(device, [2, 7])
    device.add_player("Bob")
    assert "Your best 5" in stuck_after(device, [2, 3])


def test_a_lost_plink_leads_to_open_dice_and_leaves_the_usual_game_as_it_was(device):
    tab = device.open("#/plink?seed=a")
    play_dice(tab)
    assert "224" not in tab.sheet_text and "of the time, this beats a perfect player" in tab.sheet_text
    options = tab.press("Play a board you can win").match.setup.options
    assert (options["dice"], options["holes"]) == ("open", 6)
    assert not remembered.is_remembered(device.data, "plink")
    assert device.open("#/plink").match.setup.options["dice"] == "app"


def test_the_result_opens_before_the_history_is_read(device, monkeypatch):
    read = history.summary_texts
    ready = asyncio.Event()

    async def slowly(*arguments):
        await ready.wait()
        return await read(*arguments)

    monkeypatch.setattr(history, "summary_texts", slowly)
    tab = device.open("#/plink?seed=a")
    buttons = offers(play_dice(tab))
    assert "Your best …" in tab.sheet_text
    tab.do(ready.set)
    assert f"Your best {tab.match.result.scores[0]}" in tab.wait(10).sheet_text and offers(tab.sheet) == buttons


def duel(device, strength, *, won):
    """Plays until a Duel ends as wanted. Returns its tab, and whether each game was won."""
    outcomes = []
    while won not in outcomes:
        tab = device.open(f"#/duel?holes=6&bots=0,{strength}&seed=s{len(outcomes)}{won}")
        play_dice(tab)
        outcomes.append(tab.match.result.winners == (0,))
    return tab, outcomes


def test_beating_a_computer_player_offers_the_next_with_the_record_against_each(device):
    device.add_player("Ann")
    tab, first = duel(device, 1, won=False)
    assert offers(tab.sheet)[0] == "Rematch" and re.search(r"Ann came within \d holes? of winning", tab.sheet_text)
    tab, second = duel(device, 1, won=True)
    games = first + second
    assert f"Greenhorn You won {sum(games)}, lost {games.count(False)} Deputy Not played" in tab.sheet_text
    assert "luck" in tab.sheet_text and offers(tab.sheet)[:2] == ["Play Deputy", "Rematch"]
    setup = tab.press("Play Deputy").match.setup
    assert [(seat.name, seat.strength) for seat in setup.seats] == [("Ann", 0), ("Deputy", 2)]
    assert setup.options["holes"] == 6 and "Ann" not in tab.address


def test_beating_the_best_asks_for_one_more_in_a_row(device):
    tab, _games = duel(device, 4, won=True)
    assert "Can you make it 2 wins in a row?" in tab.sheet_text and offers(tab.sheet)[0] == "Rematch"


def test_two_people_see_their_wins_against_each_other(device):
    tab = device.open("#/duel?holes=6&players=Ann,Bob&seed=a")
    play_dice(tab)
    winners = tab.match.result.winners
    play_dice(tab.press("Rematch"))
    winners += tab.match.result.winners
    assert f"Wins so far: Ann {winners.count(0)}, Bob {winners.count(1)}." in tab.sheet_text


def test_solo_cards_set_a_score_to_beat_and_a_lost_race_offers_a_closer_one(device):
    tab = device.open("#/twelve?players=1&timed=off&wait=0&seed=a")
    play_race(tab)
    assert f"Can you beat your best of {tab.match.result.scores[0]}?" in tab.sheet_text
    tab = device.open("#/twelve?bots=0,4&wait=0&seed=a").wait(300_000).press("Throw in").wait(20_000)
    assert [seat.strength for seat in tab.press("Play the chameleon").match.setup.seats] == [0, 5]


def test_a_newcomer_who_loses_heavily_is_offered_an_easier_level_and_keeps_their_opponent(device):
    tab = device.open("#/twelve").wait(3_000_000).press("Throw in").wait(20_000)
    assert tab.sheet.title == "The chameleon wins!" and offers(tab.sheet)[:2] == ["Play level 3", "Rematch"]
    assert [seat.strength for seat in device.open("#/twelve").match.setup.seats] == [0, 5]
    setup = tab.press("Play level 3").match.setup
    assert (setup.options["level"], setup.options["interval"], setup.seats[1].strength) == (3, "none", 5)
    assert "matchpace" not in tab.address


def test_a_plink_that_could_not_have_gone_better_says_so_once(device):
    tab = device.open("#/plink?dice=own").press("Rolled 2")
    tab = fill(tab, [2]).press("Rolled 2", "Yes, it was 2").wait(2000)
    assert tab.sheet.title == "Best with these rolls!" and "Best with the rolls made" not in tab.sheet_text


def test_the_opening_says_whose_dice_are_in_the_tray(device):
    tab = device.open("#/shootout?dice=own&players=Ann,Bob").press("Rolled 6").wait(1000).press("Rolled 3")
    assert "Bob rolled 3. Ann starts, with 6." in tab.text("prompt")


def test_a_won_plink_knocks_the_can_off_until_the_result_comes(device):
    tab = device.open(f"#/plink?seed={next(filter(perfect_play_wins, map(str, count())))}")
    while not tab.match.result:
        state = tab.match.state
        if state.phase == "fill":
            fill(tab, best_plink_fill(state.available, state.roll))
        else:
            tab.press("Roll" if best_plink_dice(state.available) == 2 else "One die")
    assert "can" in [piece.key for piece in tab.scene.pieces]
    assert "once in 224 games" in tab.wait(2000).sheet_text and "can" not in [piece.key for piece in tab.scene.pieces]


def test_the_can_stands_until_the_marble_reaches_it():
    animator = Animator()
    animator.update(plinked_can.pieces(Viewport(360, 640), 0), 0)
    start, hit, end = ([pose.box for pose in animator.poses(now)[1:]] for now in (0, HIT, 1500))
    assert start[0] == hit[0] and hit[0].turn == 0 and hit[0].overlaps(hit[1]) and not start[0].overlaps(start[1])
    assert end[0].y > hit[0].y and not animator.busy


def test_a_shoot_out_says_why_a_player_had_a_turn_fewer(device):
    seen = set()
    for seed in range(8):
        tab = device.open(f"#/shootout?players=Ann,Bob&holes=6&target=50&seed=s{seed}")
        play_dice(tab)
        is_uneven = len(set(map(len, tab.match.state.scores))) > 1
        assert ("not everyone had a last turn" in tab.sheet_text) == is_uneven
        seen.add(is_uneven)
    assert seen == {True, False}


def test_a_timed_race_at_level_1_says_what_throw_in_does_once_it_can_be_used(device):
    tab = device.open("#/twelve?level=1&players=1").wait(15_000)
    assert "Throw in for new cards" in tab.text("prompt", "You")
