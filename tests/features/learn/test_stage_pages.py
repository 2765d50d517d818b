"""Learn's map, stage page, stars and closing races. Each game's own tests check what its stages teach."""

import re
from itertools import combinations

import pytest

from game import catalog, routes
from game.core.protocol import Result
from game.data import holdings, links
from game.data.progress import stages
from game.features.learn import stars
from game.features.learn.stage_run import StageRun
from tests.data.games import played
from tests.play.steps import COUNTDOWN, hand, offers, play_hand, play_race
from tests.simulated import Device

PATH = catalog.stages("twelve")
FIRST = PATH[0]
RACE = next(stage for stage in PATH if stage.query)
ONWARD = re.compile("^(Next|See your stars)$")


def address(stage, **fields):
    return routes.STAGE.address("twelve", stage.name, fields=fields)


def solve(tab):
    pair = next(pair for pair in combinations(hand(tab), 2) if sum(card.rank for card in pair) == 12)
    return tab.press(*(card.name for card in pair), "Claim 12")


def play(tab, hinted=(), count=FIRST.size):
    """Play hands of the first stage, with a hint at the `hinted` places. Returns the hands."""
    hands = []
    for place in range(count):
        hands.append(hand(tab))
        solve(tab.press("Hint") if place in hinted else tab).press(ONWARD)
    return hands


def best(device, stage=FIRST, player=""):
    return stages.stars(device.data, "twelve", stage, player)


def links_of(tab):
    return {each.attributes["href"]: each for each in tab.markup.pressable if each.tag == "a"}


def test_the_map_links_every_stage_and_the_full_game(device):
    tab = device.open("#/learn")
    wanted = {routes.STAGE.address(game, stage.name) for game in catalog.GAMES for stage in catalog.stages(game)}
    assert wanted <= links_of(tab).keys()
    assert tab.press(re.compile("^Start here")).address == address(FIRST)
    options = tab.press("All stages", "Play the full game").address
    assert options == "#/twelve?level=6&bots=0,5"


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_games_address_opens_its_first_stage_and_keeps_the_display_options(device, game):
    tab = device.open(f"#/learn/{game}?theme=dark")
    assert tab.address == f"#/learn/{game}/{catalog.stages(game)[0].name}?theme=dark"


def test_a_stage_is_celebrated_and_leads_on_with_one_button(device):
    tab = device.open(address(FIRST))
    first = play(tab)
    assert "Brilliant!" in tab.markup.text and tab.screen.thrown and tab.sounds[-1] == "win"
    assert [each.name for each in tab.markup.pressable] == ["All stages", "Next stage"]
    assert "Brilliant!" in tab.reload().markup.text
    assert tab.press("Next stage").address == address(PATH[1])
    on_map = links_of(tab.visit("#/learn"))
    assert on_map[address(PATH[1])].attributes["aria-current"] == "step"
    assert "finished" in on_map[address(FIRST)].attributes["class"]
    second = play(tab.visit(address(FIRST)))
    assert first[0] == second[0] and first[1:] != second[1:]


@pytest.mark.parametrize(("hints", "earned"), [(1, 3), (2, 2), (3, 2), (4, 1)])
def test_stars_follow_the_gold_dots(device, hints, earned):
    play(device.open(address(FIRST)), hinted=range(5 - hints, 5))
    assert best(device) == earned


def test_showing_every_answer_still_finishes_and_the_best_stars_are_kept(device):
    tab = device.open(address(FIRST))
    play(tab)
    tab.visit(address(FIRST)).press(*["Show the answer", ONWARD] * FIRST.size)
    assert "You got to the end!" in tab.markup.text and "You keep your best" in tab.markup.text
    assert best(device) == 3


def test_stars_are_saved_before_they_are_shown(device):
    tab = device.open(address(FIRST))
    play(tab, count=FIRST.size - 1)
    assert best(device) == 0
    solve(tab)
    assert best(device) == 3


def test_a_reload_keeps_the_hand_and_does_not_undo_a_hint(device):
    tab = device.open(address(FIRST))
    play(tab, count=2)
    cards = hand(tab)
    assert hand(tab.press("Hint").reload(killed=True)) == cards
    assert solve(tab).page.run.marks == {0: True, 1: True, 2: False}


@pytest.mark.parametrize("run_id", ["", "k7m2", "ann.a.3.1", "ann.a.0.11", "ann.a.6.111111"])
def test_an_impossible_place_is_not_restored(run_id):
    assert StageRun.restored(FIRST, run_id) is None


def test_a_full_device_plays_on_and_says_that_the_stars_are_not_saved(device):
    tab = device.open(address(FIRST))
    device.storage.full = True
    play(tab)
    assert "no room to save your stars" in tab.markup.text and best(device) == 0


def test_stars_go_to_whoever_began_and_the_map_is_the_current_players(device):
    device.add_player("Ann")
    tab = device.open(address(FIRST))
    play(tab, count=2)
    device.add_player("Bob")
    play(tab.reload(), count=3)
    assert (best(device, player="ann"), best(device, player="bob")) == (3, 0)
    assert "Start here" in tab.visit("#/learn").markup.text
    assert tab.back().page.run.player == "bob" and tab.page.run.number == 0
    assert "Start here" not in tab.visit("#/learn").press("Ann").markup.text


def test_a_player_who_is_erased_halfway_gets_no_stars(device):
    ann = device.add_player("Ann")
    tab = device.open(address(FIRST))
    play(tab, count=4)
    device.add_player("Bob")
    device.run(holdings.erase_player(device.data, ann))
    solve(tab).press(ONWARD)
    assert stages.STARS.keys(device.data) == []


def test_the_better_stars_survive_import_and_merging_and_go_with_erasing(device):
    ann = device.add_player("Ann")
    bob = device.add_player("Bob")
    for player, stage, count in ((ann, FIRST, 1), (bob, FIRST, 3), (ann, RACE, 2)):
        stages.award(device.data, "twelve", stage, count, player.id)
    with Device() as other:
        other.add_player("Bob")
        stages.award(other.data, "twelve", FIRST, 2, "bob")
        other.import_file(device.export())
        assert (best(other, player="bob"), best(other, RACE, "ann")) == (3, 2)
    device.data.save_roster(device.data.roster().merged(bob, ann))
    assert (best(device, player="ann"), best(device, RACE, "ann")) == (3, 2)
    device.run(holdings.erase_player(device.data, device.data.roster().find("ann")))
    assert stages.STARS.keys(device.data) == []


def test_what_a_player_has_learnt(device):
    data = device.data
    third = catalog.chapters("twelve")[2].stages
    assert (stages.highest_level(data, "twelve"), stages.next_stage(data)) == (None, ("twelve", FIRST))
    stages.award(data, "twelve", third[0], 1, data.roster().me)
    assert (stages.highest_level(data, "twelve"), stages.next_stage(data)) == (3, ("twelve", third[1]))
    stages.note_met(data, "twelve", 6)
    assert [level for level in range(1, 7) if stages.has_met(data, "twelve", level)] == [1, 2, 3, 6]
    for stage in PATH:
        stages.award(data, "twelve", stage, 1, data.roster().me)
    assert stages.next_stage(data, "twelve") is None
    assert stages.next_stage(data) == ("plink", catalog.stages("plink")[0])


def test_an_introduction_is_one_hand_and_can_be_skipped(device):
    tab = device.open(address(FIRST, then="#/stats/history"))
    assert solve(tab).press("Let’s play!").address == "#/stats/history"
    assert best(device) == 0 and stages.has_met(device.data, "twelve", 1)
    assert tab.visit(address(FIRST, then="#/settings")).press("Skip").address == "#/settings"
    assert tab.back().address == "#/stats/history"


def test_a_released_link_leads_back_to_its_challenge(device):
    challenge = routes.CHALLENGE.address(links.pack(played("plink", "dare")))
    tab = device.open(routes.FIRST_STAGE.address("plink", fields={"then": challenge}))
    assert tab.press("Show the answer", "Let’s play!").address == challenge


@pytest.mark.parametrize(
    ("route", "message"),
    [
        (address(FIRST, then="https://example.org/"), "must be an address in Table Twelve"),
        ("#/learn/twelve/juggling", "no page called"),
        ("#/learn/chess", "no game called"),
        (f"#/twelve/stage/{FIRST.name}", "no page called"),
    ],
)
def test_a_bad_address_is_explained(device, route, message):
    tab = device.open(route)
    assert tab.address == "#/" and message in str(tab.notices)


def test_a_closing_race_is_saved_earns_stars_and_leads_on(device):
    tab = device.open(address(RACE)).wait(COUNTDOWN)
    play_hand(tab)
    moves = list(tab.match.actions)
    with Device() as other:
        other.import_file(device.export())
        assert list(other.open(other.continues()[0].address).match.actions) == moves
    tab.visit("#/learn").visit(address(RACE)).press("Resume")
    assert list(tab.match.actions) == moves
    sheet = play_race(tab)
    assert offers(sheet) == ["Next stage", "Home"] and best(device, RACE) == 3
    assert len(device.filed()) == 1
    assert tab.press("Next stage").address == address(PATH[PATH.index(RACE) + 1])


def test_a_closing_race_shows_its_instruction_and_no_clock(device):
    tab = device.open(address(RACE)).wait(COUNTDOWN)
    assert tab.text("prompt", "You") == RACE.instruction
    assert not (tab.buttons(re.compile("Throw in|Extra|Take")) or re.search(r"\d s\b", tab.text()))
    play_hand(tab)
    assert RACE.instruction not in tab.text()


@pytest.mark.parametrize("stage", ["make-12", "discards", "extras"])
def test_only_the_stage_on_extras_lists_their_keys(device, stage):
    sheet = device.open(routes.STAGE.address("twelve", stage)).page.puzzle.key_sheet()
    assert ("Take an extra" in sheet) == (stage == "extras")


def test_a_right_answer_in_a_stage_is_not_graded(device):
    text = solve(device.open(address(FIRST))).markup.text
    assert "Right!" in text and "Best" not in text


def test_a_lost_race_in_an_embed_still_earns_a_star_and_leads_on(device):
    tab = device.open(address(RACE), frame="-frame-1").wait(COUNTDOWN)
    play_race(tab.wait(900_000))
    assert tab.match.result.winners == (1,) and best(device, RACE) == 1
    assert tab.press("Next stage").address == address(PATH[PATH.index(RACE) + 1])


@pytest.mark.parametrize(("scores", "winners", "earned"), [((4, 9), (1,), 1), ((5, 5), (), 2), ((3, 2), (0,), 3)])
def test_the_stars_of_a_game(scores, winners, earned):
    assert stars.earned(stars.game_goals(RACE._replace(goal=5), Result(scores, winners, (0, 0)))) == earned


def test_the_last_stage_leads_to_the_full_game(device):
    assert device.open(address(PATH[-1])).playing.mode.visit.onward.address == "#/twelve?level=6&bots=0,5"
