"""The offer of a level's introduction, by every way in."""

import pytest

from game import catalog, routes
from game.core.address import read_route
from game.data import links
from game.data.progress import stages
from game.features.classroom.contests.contest import Contest
from game.play import matchmaking
from tests.features.together.air import Air
from tests.play.steps import COUNTDOWN, hand, play_race

pytestmark = pytest.mark.usefixtures("introductions")

TRY = "Try one hand first"
BEGINNING = "Learn from the beginning"
CHALLENGE = "#/challenge/" + links.pack(catalog.new_match("twelve", {"level": "2", "players": "1", "seed": "a"}))
WAYS_IN = {
    "play": lambda device: device.open("#/twelve"),
    "new": lambda device: device.open("#/twelve/new?level=4"),
    "options": lambda device: device.open("#/twelve/options?level=3&seed=mine&players=1&timed=off").press("Start"),
    "address": lambda device: device.open("#/twelve?level=5&players=Ann,Bob"),
    "rival": lambda device: device.open("#/twelve?bots=0,4&timed=off"),
    "daily": lambda device: device.open(f"#/daily/twelve/{device.today()}"),
    "challenge": lambda device: device.open(CHALLENGE),
    "embed": lambda device: device.open("#/twelve?level=1&players=1", frame="-frame"),
}


def stage_shown(tab):
    return routes.STAGE.arguments(read_route(tab.address))["stage"]


def learn(device, level):
    stage = catalog.chapters("twelve")[level - 1].stages[0]
    me = device.data.roster().me
    stages.award(device.data, "twelve", stage, 1, me)
    device.run(matchmaking.note_learnt(device.data, catalog.find("twelve"), stage, me))


@pytest.mark.parametrize("way", WAYS_IN)
def test_the_introduction_costs_nothing_and_leads_back_to_the_same_game(device, way):
    tab = WAYS_IN[way](device).wait(60_000).reload()
    asked = tab.playing.active.record
    level = tab.match.setup.options["level"]
    assert not (hand(tab, None) or tab.playing.table.master.time or device.continues())
    assert stage_shown(tab.press(TRY)) == catalog.introduction("twelve", level)
    tab.wait(60_000).reload().press("Skip")
    assert (tab.playing.active.record, tab.playing.table.master.time, tab.buttons(TRY)) == (asked, 0, [])
    assert (asked.attempt, device.filed()) == (1, [])
    assert hand((tab.press("Start") if way == "challenge" else tab).wait(COUNTDOWN), None)


def test_back_from_the_introduction_starts_no_clock(device):
    tab = WAYS_IN["daily"](device).press(TRY).back().wait(60_000)
    assert not (hand(tab) or tab.playing.table.master.time or device.continues())
    assert hand(tab.press("Resume").wait(COUNTDOWN))


def test_it_is_declined_once_for_each_player_and_level(device):
    device.add_player("Ann")
    assert hand(device.open("#/twelve?level=3&players=1").press("Start").wait(COUNTDOWN), None)
    assert not device.open("#/twelve?level=3&players=1&seed=b").buttons(TRY)
    assert device.open("#/twelve?level=4&players=1").buttons(TRY)
    device.add_player("Bo", choose=False)
    assert device.open("#/twelve?level=3&players=Ann,Bo").buttons(TRY)


def test_a_level_that_was_played_or_a_game_that_was_begun_has_no_offer(device):
    begun = device.open("#/twelve?level=2&players=1").press("Start").wait(COUNTDOWN + 2000).hide()
    play_race(device.open("#/twelve?seed=a&players=1&wait=0").press("Start").wait(COUNTDOWN))
    stages.MET.put(device.data, "twelve", "")  # Release 1.1.0 noted nothing for a link to the full game.
    assert begun.reload().buttons("Resume")
    assert not device.open("#/twelve?seed=b&players=1").buttons(TRY)
    tab = device.open("#/twelve?level=3")
    assert "New to “Times”?" in tab.text() and not tab.buttons(BEGINNING)


def test_a_newcomer_may_begin_at_the_beginning_and_play_then_follows_learn(device):
    tab = device.open("#/twelve")
    assert (tab.match.setup.options["level"], tab.match.setup.seats[1].name) == (6, "Your match")
    assert stage_shown(tab.press(BEGINNING)) == catalog.stages("twelve")[0].name
    for learnt, played in ((1, 1), (3, 3), (2, 3)):
        learn(device, learnt)
        assert (tab.visit("#/twelve").match.setup.options["level"], tab.buttons(TRY)) == (played, [])
    assert tab.visit("#/twelve?level=6&bots=0,5").press("Start").match.state.rules.level.is_full


def test_an_address_with_no_clock_deals_at_once_and_mentions_the_introduction_once(device):
    tab = device.open("#/twelve?players=1&timed=off")
    assert hand(tab) and tab.notices == ["New to this game?"]
    assert not device.open("#/twelve?players=1&timed=off&seed=b").notices


def test_computer_players_and_dice_games_get_no_offer(device):
    assert not device.open("#/twelve?bots=1,2").buttons(TRY)
    assert device.open("#/plink").buttons("Roll")


def test_the_sprint_offers_the_first_level_and_keeps_its_challenge(device):
    tab = device.open("#/practice/sprint?seed=dare&beat=9").press(TRY)
    assert stage_shown(tab) == catalog.introduction("twelve", 1)
    tab.wait(60_000).press("Skip")
    assert (tab.page.run.seed, tab.page.run.phase) == ("dare", "ready") and TRY not in tab.markup.text


@pytest.mark.parametrize(("game", "level", "offer"), [("twelve", 4, TRY), ("plink", 7, "Try one puzzle first")])
def test_a_pupil_keeps_their_name_and_level_and_the_next_pupil_has_the_offer(device, game, level, offer):
    contest = Contest("abcd", game, 0, 1, clock=game == "twelve", hints=False, calculator=False, title="")
    tab = device.open(contest.route).fill("pupil-name", "Ann & Bo").fill("level", level).press(offer, "Skip")
    assert offer not in tab.markup.text
    entry = tab.press("Start").playing.active.pupil_try.entry
    assert (entry.name, entry.level, tab.address) == ("Ann & Bo", level, contest.route)
    assert offer in tab.visit("#/").visit(contest.route).markup.text


def test_a_guest_takes_the_introduction_in_the_room_and_no_clock_runs_until_they_are_back():
    with Air() as air:
        host = air.phone("#/together/twelve?level=3")
        guest = air.phone().join(host).press(TRY).wait(1000)
        assert stage_shown(guest) == catalog.introduction("twelve", 3) and TRY not in host.lobby
        host.tap("Start")
        host.wait(5000)
        assert not (host.playing and host.playing.table.master.time)
        guest.press("Skip").wait(1000)
        assert not guest.playing or not guest.playing.table.master.time
        assert hand(host.press("Resume" if host.playing else "Start").wait(COUNTDOWN + 1000)) and hand(guest)


def test_finishing_a_stage_makes_its_level_the_one_that_play_gives(device):
    stage = catalog.chapters("twelve")[1].stages[0]
    tab = device.open(routes.STAGE.address("twelve", stage.name))
    for _ in range(stage.size - 1):
        tab.press("Show the answer", "Next")
    rules = tab.press("Show the answer").visit("#/twelve").match.state.rules
    assert (rules.level.number, rules.interval, tab.buttons(TRY)) == (2, None, [])
