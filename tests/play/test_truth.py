"""What the app says of a game is so, and no work is lost or stranded."""

import re

import pytest

from game import catalog
from game.core.address import read_route
from game.core.errors import BadOption, IllegalAction
from game.core.match import Match
from game.core.query import split_query
from game.data import links
from game.data.games import dailies
from game.data.players import remembered
from game.dozen import bots
from game.features.challenge.comparison import side_by_side
from game.features.embed import embedding
from game.play.setup_form import SetupForm
from game.views.pages.result_text import describe_result
from tests.data.games import DAY, NOON, played
from tests.markup import text_of
from tests.play.steps import abandon, fill, offers, play_dice, play_race, rows
from tests.simulated import A_DAY, Device

DAILY = f"#/daily/plink/{DAY}"


def by_the_sheriff(game, query):
    match = catalog.new_match(game, split_query(query))
    while not match.result:
        match.play(bots.choose(match.state, 3))
    return match


def test_a_win_by_a_sweep_from_behind_is_a_win():
    match = by_the_sheriff("shootout", "seed=22&bots=0,3&sweep=on&holes=7")
    assert (match.result.winners, match.result.scores[0] - match.result.scores[1]) == ((0,), -20)
    assert describe_result(match).mine("Shoot Out") == "I won at Shoot Out."


@pytest.mark.parametrize("query", ["bots=0,3&sweep=on&holes=6", "bots=0,1,2&target=30&fair=on"])
def test_a_boast_always_agrees_with_the_result(query):
    for seed in range(60):
        match = by_the_sheriff("shootout", f"seed={seed}&{query}")
        said, (mine, *others) = describe_result(match).alone(), match.result.scores
        assert said.startswith("Won" if 0 in match.result.winners else "Lost")
        assert re.findall(r"\d+", said) in ([], [str(abs(mine - max(others)))])


def test_of_two_duel_wins_the_quicker_is_the_better():
    games = (played("duel", f"s{n}", holes=6, bots="0,1") for n in range(30))
    quick, *_, slow = sorted((game for game in games if game.result.winners == (0,)), key=lambda game: game.state.rolls)
    assert "You win the dare on rolls" in side_by_side(slow, quick, None)
    assert "Your friend wins the dare on rolls" in text_of(side_by_side(quick, slow, None))
    assert "dare is a draw" in side_by_side(quick, quick, None)


def test_the_calculator_counts_as_help():
    aided, plain = (played("twelve", players=1, calculator=on) for on in ("on", "off"))
    assert "Help asked for None Calculator" in text_of(side_by_side(plain, aided, None))
    assert "Calculator" not in side_by_side(*[played("plink", calculator="on")] * 2, None)


def test_a_reply_with_the_very_same_moves_is_a_reply_and_ones_own_link_is_practice(device):
    sender = device.open("#/plink?seed=dare")
    play_dice(sender)
    dare = sender.press("Share", "Dare a friend").shareables[-1].route
    with Device() as other:
        friend = other.open(dare)
        play_dice(friend)
        reply = friend.press("Share", "Answer the dare").shareables[-1].route
        assert "Practice" in friend.visit(reply).text("title")
    assert links.unpack(reply.split("/")[-1]).actions == links.unpack(dare.split("/")[-1]).actions
    assert "dare is a draw" in sender.visit(reply).sheet_text
    assert "Practice" in sender.visit(dare).text("title")
    assert "This was your own dare" in text_of(play_dice(sender).body)


def test_abandoning_says_what_it_costs(device):
    deal = f"#/challenge/{links.pack(played('plink'))}"
    costs = []
    for address in (DAILY, DAILY, DAILY, f"#/daily/twelve/{DAY}", deal, deal, "#/plink"):
        tab = device.open(address).press("Menu", "Abandon this game")
        costs.append(re.search(r"uses up one|no try left|the try that counts|afterwards\.", tab.sheet_text)[0])
        tab.press("Abandon")
    assert costs == ["uses up one"] * 2 + ["no try left"] * 2 + ["the try that counts"] + ["afterwards."] * 2


def streak(device):
    return device.run(dailies.daily_history(device.data)).streak(device.today())


@pytest.mark.parametrize("left", [abandon, lambda tab: tab.visit("#/")], ids=["given up", "left open"])
@pytest.mark.parametrize("hours", [9, 50])
def test_a_late_finish_does_not_mend_a_streak(device, left, hours):
    left(device.open(DAILY).press("Roll"))
    device.wait(hours * 3_600_000)
    assert device.today() > DAY
    play_dice(device.open(DAILY))
    assert streak(device) == (0, 0, 0)


def test_a_daily_that_runs_over_midnight_counts(device):
    device.wait(A_DAY - NOON % A_DAY - 1000)
    tab = device.open(f"#/daily/twelve/{DAY}")
    assert "Your streak: 1 day" in text_of(play_race(tab).body)
    assert device.today() > DAY


def test_with_real_dice_take_back_goes_as_far_as_needed(device):
    tab = device.open("#/shootout?dice=own&first=1&players=Ann,Bob&holes=6").press("Rolled 3")
    at_the_slip = fill(tab, [1, 2]).match.state
    fill(tab.press("Rolled 2", "Rolled 9"), [4, 5]).press("Rolled 6")
    assert (tab.match.state.seat, tab.match.state.totals) == (1, (3, 0))
    assert tab.reload().press(*["Take back"] * 4).match.state == at_the_slip
    tab.press("Take back", "Take back")
    assert not tab.button("Take back").enabled


def test_take_back_reaches_over_a_computer_players_turn_to_the_persons_own_roll(device):
    tab = device.open("#/shootout?seed=a&dice=own&first=1&bots=0,2&holes=6").press("Rolled 3")
    at_the_slip = fill(tab, [1, 2]).match.state
    tab.press("Rolled 2").wait(60_000)
    assert (tab.match.state.seat, len(tab.match.state.scores[1])) == (0, 1)
    assert tab.press("Take back").wait(60_000).match.state == at_the_slip


def test_the_apps_own_dice_are_never_rolled_again(device):
    tab = fill(device.open("#/duel?seed=w6&first=1").press("Roll"), [6]).press("Roll")
    assert not tab.button("Take back").enabled
    with pytest.raises(IllegalAction, match="isn’t your turn"):
        tab.playing.table.master.submit(1, "f9")


@pytest.mark.parametrize(
    ("last", "game", "asked", "seats"),
    [
        ("", "twelve", "players=1", 1),
        ("", "shootout", "players=3", 3),
        ("", "twelve", "teams=on", 4),
        ("teams=on&interval=10", "twelve", "players=2", 2),
        ("teams=on&interval=10", "twelve", "teams=off", 2),
        ("players=A,B,C&first=3&target=77", "shootout", "players=2", 2),
        ("players=A,B&target=77", "shootout", "bots=0,1,2", 3),
    ],
)
def test_what_a_route_asks_for_is_never_refused_over_what_was_remembered(device, last, game, asked, seats):
    if last:
        remembered.remember(device.data, catalog.find(game), catalog.new_match(game, split_query(last)).setup, [""])
    form = SetupForm(device.data, catalog.find(game), split_query(asked))
    tab = device.open(f"#/{game}/new?{asked}")
    for setup in (form.confirm(), tab.match.setup):
        assert len(Match(catalog.find(game), setup).setup.seats) == seats
        assert not last or setup.options.get("target") == 77 or setup.options["interval"] == 10


def test_the_form_keeps_its_seed_and_a_typed_name_seats_a_person(device):
    form = SetupForm(device.data, catalog.find("duel"), {"seed": "Friday"})
    assert form.seats[1].is_bot
    form.name(1, "Bob")
    setup = form.confirm()
    assert (setup.seed, setup.seats[1].name, setup.seats[1].is_bot) == ("friday", "Bob", False)


def embed(game, more):
    return embedding.make_embed("https://example.org/", embedding.defaults() | {"game": game, "more": more})


@pytest.mark.parametrize(
    ("game", "more"),
    [
        ("duel", "players=A,"),
        ("twelve", "teams=on"),
        ("twelve", "players=3"),
        ("shootout", "bots=0,1,2"),
        ("plink", "sound=on&pace=fast"),
    ],
)
def test_a_line_that_the_embed_maker_accepts_plays(device, game, more):
    line = embed(game, more)
    tab = device.open(line.route, size=(360, 640))
    assert (tab.notices, tab.match.game.name) == ([], game)
    assert split_query(more).items() <= (read_route(line.route).fields | read_route(line.route).preferences).items()
    assert "clipboard-write" in line.iframe


@pytest.mark.parametrize(
    ("more", "words"), [("players=4", "Four players play as Teams"), ("sound=loud", "“sound” must be on or off")]
)
def test_the_embed_maker_refuses_what_would_not_play(more, words):
    with pytest.raises(BadOption, match=words):
        embed("twelve", more)


def test_a_challenge_claims_only_that_no_help_was_asked_for(device):
    tab = device.open("#/plink/new?seed=s25").press("Roll")
    play_dice(tab)
    with Device() as other:
        sheet = play_dice(other.open(tab.press("Share", "Dare a friend").shareables[0].route))
        assert ["Help asked for", "None", "None"] in rows(sheet.body)


@pytest.mark.parametrize(
    ("last", "asked", "names"),
    [
        ("players=Ann,Bob", "bots=0,1", ["You", "Greenhorn"]),
        ("players=Ann,&bots=0,4", "bots=0,1", ["You", "Greenhorn"]),
        ("players=Ann,&bots=0,4", "bots=0,4", ["Ann", "Legend"]),
        ("players=Ann,Bob", "holes=7", ["Ann", "Bob"]),
    ],
)
def test_remembered_names_go_only_with_the_seats_that_they_had(device, last, asked, names):
    SetupForm(
        device.data, catalog.find("duel"), split_query(f"bots=0&{last}" if "bots" not in last else last)
    ).confirm()
    assert [seat.name for seat in device.open(f"#/duel/new?{asked}").match.setup.seats] == names


def test_the_last_sheet_says_which_plays_can_be_challenged(device):
    options = "seed=e46671&timed=off&check=challenge&wait=0"
    tab = device.open(f"#/twelve?{options}&teams=on&players=Ann,Bob,Cy,Di")
    assert "An opponent’s plays can still be challenged" in text_of(play_race(tab, ["Ann", "Cy"]).body)
    tab.press("Accept for Ann", "Accept for Cy", "Start game 2")
    assert "plays in game 2 can still be challenged" in text_of(play_race(tab, ["Bob", "Di"]).body)

    tab = device.open(f"#/twelve?{options}&teams=on&bots=0,1,1,1")
    play_race(tab)
    sheet = tab.press("Accept the score sheet", "Start game 2").wait(200_000).sheet
    assert "no play for you to challenge" in text_of(sheet.body) and not any(
        "Challenge" in each for each in offers(sheet)
    )


@pytest.mark.parametrize(("moves", "fills"), [(0, 0), (1, 0), (2, 1)])
def test_a_try_says_that_it_was_given_up_wherever_that_happened(device, moves, fills):
    tab = device.open(DAILY)
    if moves:
        tab.press("Roll")
    if fills:
        fill(tab, tab.match.state.fills[0])
    sheet = play_dice(abandon(tab).wait(500).visit(DAILY))
    first, second = (row for row in rows(sheet.body) if row[0].startswith("Try"))
    assert (first[1 + fills :], second[-1]) == (["–Abandoned"], "✕Stuck")
