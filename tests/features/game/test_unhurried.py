"""The setting ``clock=off``: no clock in new games, and computer players who wait."""

import pytest

from game import catalog
from game.core.protocol import RaceStats
from game.core.query import read_setup
from game.data import links
from game.data.progress import race_stats
from game.twelve import matching
from game.twelve.game import GAME
from game.views.pages import sharing
from tests.features.classroom.test_class import CARDS, start
from tests.play.steps import COUNTDOWN, abandon, hand, play_hand

HOUR = 3_600_000
PROMPTLY = 4000


def set_clock(device, value):
    return device.open("#/settings").fill("clock", value)


def timing(tab):
    rules = tab.match.state.rules
    return "timed" if rules.timed else "unhurried" if rules.unhurried else "untimed"


def finish(tab):
    tab.wait(COUNTDOWN)
    while hand(tab):
        play_hand(tab)
        tab.wait(PROMPTLY)
    return tab.wait(PROMPTLY)


def move_bots(match, until):
    seats = match.setup.seats
    while due := sorted(
        (plan.time, seat, plan.intent)
        for seat in GAME.may_act(match.state)
        if seats[seat].is_bot and (plan := GAME.plan(match.state, seat, seats[seat].strength)) and plan.time <= until
    ):
        time, seat, intent = due[0]
        match.play(GAME.action_for(match.state, seat, intent, time))


@pytest.mark.parametrize(
    ("fields", "hands"),
    [
        ({"bots": "0,4"}, [5, 5]),
        ({"bots": "1,0", "wait": "60"}, [5, 5]),
        ({"bots": "0,5", "matchskill": "0", "wait": "60"}, [5, 5]),
        ({"bots": "0,2", "check": "challenge", "delay": "0,2"}, [5, 5]),
        ({"bots": "0,3,4"}, [4, 3, 3]),
        ({"bots": "0,0,4"}, [4, 3, 3]),
        ({"bots": "0,1,4,2", "teams": "on"}, [5, 5]),
    ],
)
@pytest.mark.parametrize("seed", ["a", "b"])
def test_a_rival_never_runs_ahead_and_follows_promptly(fields, hands, seed):
    match = catalog.new_match("twelve", {"seed": seed, "hurry": "off", **fields})
    time = 0
    while holding := [each for each in match.state.race.players if each.hand and each.seat in match.state.people]:
        person = min(holding, key=lambda each: len(each.done))
        before = match.state.race
        time += HOUR // 10
        move_bots(match, time)
        assert match.state.race.deck == before.deck and match.state.race.extras == before.extras
        match.play(f"{time}:{person.seat}:t")
        move_bots(match, time + PROMPTLY + 2000)
        players = match.state.race.players
        slowest = min(len(each.done) for each in players if each.seat in match.state.people)
        assert all(
            len(each.done) == slowest or not each.hand for each in players if each.seat not in match.state.people
        )
    assert [len(each.done) for each in match.state.race.players] == hands


@pytest.mark.parametrize(("bots", "hands"), [("0,5", [5, 5]), ("0,2,5", [4, 3, 3])])
@pytest.mark.parametrize("pause", [0, 400])
def test_a_very_quick_person_cannot_draw_a_rivals_hands(device, bots, hands, pause):
    tab = device.open(f"#/twelve?seed=a&level=4&bots={bots}&clock=off").wait(COUNTDOWN)
    while hand(tab):
        play_hand(tab)
        tab.wait(pause)
    assert [len(each.done) for each in tab.wait(PROMPTLY).match.state.players] == hands


def test_bots_that_take_over_two_seats_do_not_wait_for_each_other():
    state = catalog.new_match("twelve", {"seed": "a", "hurry": "off"}).state
    assert GAME.plan(state, 0, 2) and GAME.plan(state, 1, 2)


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("#/twelve", "unhurried"),
        ("#/twelve/new?level=2", "unhurried"),
        ("#/twelve?bots=0,2", "unhurried"),
        ("#/twelve?bots=0,2&timed=off", "unhurried"),
        ("#/twelve?bots=0,2&timed=on", "timed"),
        ("#/twelve?bots=0,2&hurry=on", "timed"),
        ("#/twelve?bots=0,2&clock=on", "timed"),
        ("#/learn/twelve/race-1", "unhurried"),
        ("#/daily/twelve/2026-03-29", "timed"),
        (sharing.deal(read_setup(GAME, {"seed": "a", "bots": "0,2"})).route, "timed"),
    ],
)
def test_which_games_follow_the_setting(device, address, expected):
    assert timing(set_clock(device, "off").visit(address)) == expected


def test_the_display_option_makes_a_rival_wait_at_the_table(device):
    tab = device.open("#/twelve?seed=a&bots=0,4&clock=off").wait(HOUR)
    assert not tab.match.actions
    play_hand(tab)
    assert [len(each.done) for each in tab.wait(PROMPTLY).match.state.players] == [1, 1]
    assert hand(tab.hide().hide(hidden=False))  # Nothing has run on, so there is no need to press Resume.


@pytest.mark.parametrize(("first", "then"), [("on", "off"), ("off", "on")])
def test_a_saved_game_keeps_its_timing_and_its_rematch_follows_the_setting(device, first, then):
    expected = {"on": "timed", "off": "unhurried"}
    tab = set_clock(device, first).visit("#/twelve/options?level=1&bots=0,1&wait=0").press("Start")
    play_hand(tab.wait(COUNTDOWN))
    tab.visit("#/settings").fill("clock", then).visit("#/twelve").reload()
    assert timing(tab) == expected[first]
    match = finish(tab.press("Resume")).match
    assert links.unpack(links.pack(match)).state == match.state
    assert timing(tab.press("Rematch")) == expected[then]
    assert timing(abandon(tab.wait(COUNTDOWN)).visit("#/twelve/new")) == expected[then]


@pytest.mark.parametrize(("then", "expected"), [("off", "unhurried"), ("on", "timed")])
def test_the_next_rival_follows_the_setting(device, then, expected):
    tab = finish(set_clock(device, "off").visit("#/twelve?seed=a&level=3&bots=0,1"))
    tab.shell.preferences.choose("clock", then)
    assert timing(tab.press("Play Deputy")) == expected


def test_the_options_form_offers_no_clock_that_it_would_ignore(device):
    tab = device.open("#/twelve/options?players=1")
    assert "Timed" in tab.markup.text
    assert "Timed" not in tab.fill("clock", "off").markup.text and "There is no clock." in tab.markup.text


def test_your_match_learns_skill_from_an_unhurried_race_but_not_pace(device):
    finish(device.open("#/twelve?seed=a&level=3&bots=0,5&clock=off"))
    ((played,),) = device.run(race_stats.of_everyone(device.data, GAME)).values()
    assert played.pace is None
    usual = RaceStats(3, 12, 1)
    form = matching.form([played] * 8 + [usual], 3, free=False)
    assert form == pytest.approx((12, played.worth))


@pytest.mark.parametrize(("bots", "hands"), [("0,5", 5), ("0,5,5", 4)])
def test_your_match_expects_an_even_score_whatever_the_players_pace(bots, hands):
    setup = read_setup(GAME, {"bots": bots, "level": "3", "hurry": "off"})
    (skill,) = {matching.fitted(setup, {0: [RaceStats(3, pace, 2)]}).options["matchskill"] for pace in (3, None, 200)}
    own = 10 // len(setup.seats)
    assert own * matching.SPANS[3].worth(skill / 100) == pytest.approx(hands * 2, abs=0.2)


@pytest.mark.parametrize(("clock", "expected"), [(True, "timed"), (False, "untimed")])
def test_a_contest_keeps_its_own_clock(device, clock, expected):
    set_clock(device, "off")
    tab = start(device.open(CARDS._replace(clock=clock).route + "?clock=off"), "Ann")
    assert timing(tab) == expected


@pytest.mark.parametrize(("hurry", "counts"), [("on", True), ("off", False)])
def test_no_seconds_count_down_to_throwing_in(device, hurry, counts):
    tab = device.open(f"#/twelve?seed=a&players=1&level=6&timed=off&hurry={hurry}").wait(100)
    (throw_in,) = (each.markup for each in tab.scene.controls if "Throw in" in each.markup)
    assert ("10 s" in throw_in) == counts
