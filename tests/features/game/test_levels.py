"""Levels, Your match and handicaps, as a player meets them."""

import pytest

from game import catalog
from game.core.address import read_route
from game.data.games import history, summary
from game.data.players import remembered
from game.data.progress import player_levels, race_stats
from game.features.game.opening import own_choices
from game.features.stats import markup, statistics
from game.play.setup_form import SetupForm
from game.twelve import plays
from game.twelve.hands import read_hand
from game.twelve.levels import LEVELS
from game.twelve.position import CardPosition
from game.views.kit.kit import kit_for
from game.views.pages import options_form
from game.views.shell.inputs import Key
from game.views.twelve.examples import EXAMPLES
from tests.markup import text_of
from tests.play.steps import COUNTDOWN, hand, play_hand, play_race

GAME = catalog.find("twelve")


def begin(device):
    return device.open("#/twelve/new?level=1")


def finish(tab, think=0):
    """Play to the result, taking `think` milliseconds over each hand."""
    tab.wait(COUNTDOWN)
    for _ in range(200):
        if tab.wait(think or 500).dialogs:
            return tab.sheet
        for seat in tab.match.setup.seats:
            if not tab.dialogs and hand(tab, seat.shown):
                play_hand(tab, seat.shown)
    raise AssertionError("No sheet came.")


def level_now(device):
    return device.run(player_levels.current_level(device.data, GAME))


def form_of(device, address="#/twelve/options"):
    form = SetupForm(device.data, GAME, device.run(own_choices(device.data, GAME, read_route(address))))
    device.run(form.read_history())
    return form


def test_a_query_asks_nothing_and_the_full_game_starts_at_once(device):
    assert hand(device.open("#/twelve?bots=0,5").wait(COUNTDOWN))


def test_someone_with_earlier_races_or_options_is_not_new(device):
    play_race(device.open("#/twelve?seed=a&players=1&wait=0"))
    tab = device.open("#/twelve")
    assert (tab.dialogs, tab.match.setup.seats[1].name, level_now(device)) == ([], "Deputy", 6)


def test_released_options_are_kept(device):
    remembered.OPTIONS.put(device.data, "twelve", '[{"bots": "0,3", "interval": "10"}, ["", ""]]')
    tab = device.open("#/twelve")
    assert (tab.dialogs, tab.match.setup.seats[1].name, tab.match.state.rules.interval) == ([], "Sheriff", 10)


def test_each_profile_keeps_its_own_level_and_rival(device):
    device.add_player("Ann")
    form = form_of(device)
    assert form.seats[1].strength == 5
    form.set_strength(1, 4)
    form.confirm()
    device.add_player("Bo")
    setup = begin(device).match.setup
    assert ([seat.name for seat in setup.seats], setup.options["level"]) == (["Bo", "Your match"], 1)
    form_of(device).confirm()
    device.data.choose("ann")
    setup = device.open("#/twelve").match.setup
    assert ([seat.name for seat in setup.seats], setup.options["level"]) == (["Ann", "Legend"], 6)


def test_a_damaged_choice_is_ignored(device):
    player_levels.CHOSEN.put(device.data, "twelve", "level=9")
    assert device.open("#/twelve").match.setup.options["level"] == 6


@pytest.mark.parametrize("blocked", [False, True])
def test_a_rematch_is_fitted_afresh_and_a_reload_changes_nothing(device, blocked):
    device.database.blocked = blocked
    tab = device.open("#/twelve?level=1&bots=0,5&seed=a")  # The fitted skill varies with the deal.
    finish(tab, 6000)
    fitted = tab.press("Rematch").match.state.rules.rival
    assert fitted.pace <= 7 and fitted.skill > 80
    play_hand(tab.wait(COUNTDOWN))
    assert tab.reload().match.state.rules.rival == fitted


def test_a_strength_in_the_route_outlasts_a_rematch_but_is_not_remembered(device):
    tab = device.open("#/twelve?level=1&bots=0,5&matchpace=50")
    finish(tab)
    assert tab.press("Rematch").match.state.rules.rival.pace == 50
    form_of(device, "#/twelve/options?bots=0,5&matchpace=50").confirm()
    assert form_of(device).options["matchpace"] == "auto"


@pytest.mark.parametrize("level", LEVELS.values())
def test_each_example_is_its_hands_best_play_and_shows_the_idea(level):
    example = EXAMPLES[level.number]
    cards, play = read_hand(example.hand), plays.decode(example.play)
    level.check_hand(cards)
    position = CardPosition.at(level, cards)
    assert position.net(position.answer(play)) == position.net(position.best)
    assert level.shows_its_idea(play)


def test_only_the_levels_keys_are_listed_or_work(device):
    tab = begin(device).wait(COUNTDOWN)
    assert [tab.page.key_command(Key(code)) for code in ("KeyZ", "KeyX", "KeyC", "KeyQ", "Enter")] == [""] * 5
    sheet = tab.press("Menu", "Keys").sheet_text
    assert "Claim a total: type it" in sheet
    assert not any(word in sheet for word in ("Times", "ace", "extra", "120") if f" {word}" in sheet)


def test_the_form_hides_what_does_nothing_below_the_full_game(device):
    def shown(level):
        return text_of(
            options_form.rule_fields(kit_for("twelve"), form_of(device, f"#/twelve/options?level={level}").setup)
        )

    assert "Highest total" in shown(6) and "an extra" in shown(6)
    assert "Highest total" not in shown(3) and "extra" not in shown(3)


def test_the_coach_keeps_what_a_level_could_deal_and_offers_only_its_cards(device):
    tab = device.open("#/coach?game=twelve&hand=AS,5S,7C,6D&suit=h&limit=none").fill("level-1")
    assert tab.page.fields == {"game": "twelve", "hand": "5S,7C", "level": "1", "interval": "none"}
    picker = text_of(tab.page.form.picker())
    assert "2 of spades" in picker and "hearts" not in picker and "king" not in picker


def test_statistics_keep_levels_and_handicaps_apart(device):
    for query in ("level=1", "level=6", "level=1&headstart=0,5"):
        tab = device.open(f"#/twelve?seed=a&bots=0,1&wait=0&{query}")
        finish(tab)
    games = device.run(history.summaries(device.data))
    assert [summary.loads(summary.dumps(game)) for game in games] == games
    (you,) = statistics.players(games, device.data.roster())
    assert [markup.group_name(group).partition(": ")[2] for group in statistics.grouped(you.entries)] == [
        "Level 1 · Two players",
        "Level 1 · Two players, handicap",
        "Two players",
    ]
    assert text_of(markup.history(games, 0, (), device.data.roster())).count("Level 1") == 2


def test_a_face_down_hand_is_neither_shown_nor_spoken_until_it_turns(device):
    tab = device.open("#/twelve?seed=a&players=Ann,Bo&delay=5,0&headstart=0,4&wait=0")
    assert "Ann’s hands lie face down for 5 seconds. Bo starts with 4 points." in tab.status
    first = tab.wait(COUNTDOWN).match.state.race.players[0].hand[0].name
    assert not hand(tab, "Ann") and hand(tab, "Bo") and first not in tab.status
    assert tab.key("KeyA", "KeyB").status == "Ann: Face down for 5 more seconds."
    assert not hand(tab.wait(2000).reload().press("Resume").wait(COUNTDOWN + 2900), "Ann")
    assert first in tab.wait(100).status and hand(tab, "Ann")
    play_hand(tab, "Ann")
    assert tab.status.endswith("The new hand turns up in 5 seconds.") and not hand(tab, "Ann")
    sheet = text_of(finish(tab, 2000).body)
    assert "Head start +4" in sheet and "face down for 5 seconds" in sheet


def test_the_form_suggests_a_handicap_from_the_seated_profiles_races(device):
    for name, think in (("Ann", 4000), ("Bo", 16_000)):
        profile = device.add_player(name)
        tab = begin(device)
        finish(tab, think)
        finish(tab.press("Rematch"), think)
    form = form_of(device)
    assert form.suggestion is None
    form.pick(0, device.data.roster().find("ann"))
    form.pick(1, profile)
    assert "Ann’s hands lie face down for 12 seconds." in options_form.handicap_note(kit_for("twelve"), form)
    form.use_handicaps(on=True)
    form.confirm()
    assert [seat.handicap("delay") for seat in device.open("#/twelve").match.setup.seats] == [12, 0]
    form.resize(1)
    assert not form.setup.seats[0].has_handicap


def test_a_rematch_is_fitted_to_its_own_player_whoever_is_chosen_meanwhile(device):
    device.add_player("Ann")
    tab = begin(device)
    device.add_player("Bo")
    finish(tab, 5000)
    match = tab.press("Rematch").match
    assert (match.setup.seats[0].name, match.state.rules.rival.pace <= 6) == ("Ann", True)
    assert tab.visit("#/").visit("#/twelve").match.setup.options["level"] == 6


def test_a_summary_is_parsed_once_however_often_a_players_form_is_asked_for(device, monkeypatch):
    finish(begin(device))
    before, parsed, loads = device.run(race_stats.of_everyone(device.data, GAME)), [], summary.loads
    monkeypatch.setattr(summary, "loads", lambda text: parsed.append(text) or loads(text))
    assert (device.run(race_stats.of_everyone(device.data, GAME)), parsed) == (before, [])
    unnamed = device.data.roster().me
    device.add_player("Ann", claim=True)
    assert device.run(race_stats.of_everyone(device.data, GAME)) == {"ann": before[unnamed]}
