"""A game, a try and a slot each have one owner, who is fixed when it begins."""

import pytest

from game.core.errors import TableError
from game.data import exports, links
from game.data.games import dailies, history
from game.data.players.profiles import Profile, Roster
from game.features.backup import transfer
from game.features.home import continue_list
from game.features.stats import statistics
from tests.data.games import DAY, NOON, played
from tests.markup import text_of
from tests.play.steps import COUNTDOWN, hand, play_dice, play_hand, play_race
from tests.simulated import Device

DAILY_PLINK = f"#/daily/plink/{DAY}"
DAILY_TWELVE = f"#/daily/twelve/{DAY}"


@pytest.fixture
def family(device):
    device.add_player("B")
    device.add_player("A")
    return device


def games_by_player(device):
    found = statistics.players(device.run(history.summaries(device.data)), device.data.roster())
    return {player.name: len(player.entries) for player in found}


def standing(device, game, player=""):
    return device.run(dailies.daily_history(device.data, DAY, player)).standing(game, DAY)


def export_of(device):
    return device.run(exports.export(device.data, lambda done, total: None)).encode()


def import_into(device, data, *answers):
    """Import through the dialog that asks about namesakes, pressing these buttons."""
    tab = device.open("#/data").upload("import-file", "export.json", data)
    assert not tab.press(*answers).dialogs
    return tab


@pytest.mark.parametrize("address", ["#/plink", "#/plink?seed=a", "#/plink/new"])
def test_the_next_player_gets_a_game_of_their_own_and_the_first_keeps_theirs(family, address):
    tab = family.open(address).press("Roll")
    first = tab.playing.active.id
    tab.visit("#/")
    family.data.choose("b")
    assert family.continues() == []
    tab.visit(address)
    assert (tab.match.actions, tab.match.setup.seats[0].name, tab.dialogs) == ([], "B", [])
    play_dice(tab)
    play_dice(tab.press("Play again"))
    assert games_by_player(family) == {"A": 0, "B": 2}
    family.data.choose("a")
    assert [head.record.id for head in family.continues()] == [first]
    assert tab.visit("#/").visit(address.removesuffix("/new")).playing.active.id == first


def test_back_does_not_hand_over_another_players_game(family):
    tab = family.open("#/plink").press("Roll").visit("#/")
    family.data.choose("b")
    assert (tab.back().match.setup.seats[0].name, tab.match.actions) == ("B", [])


def test_a_game_of_several_is_there_for_each_of_them_beside_their_own(family):
    tab = family.open("#/duel/new?players=A,B&first=1").press("Roll")
    together = tab.playing.active.id
    family.add_player("C")
    own = tab.visit("#/duel/new?players=C,&bots=0,1&first=1").press("Roll").playing.active.id
    assert {head.record.id for head in family.continues()} == {together, own}
    assert f'data-game="{together}"' in continue_list.links(
        family.continues(), family.data.roster(), family.data.clock.today()
    )
    assert tab.visit("#/").visit("#/duel", together).playing.active.id == together
    family.data.choose("b")
    assert tab.visit("#/").visit("#/duel").playing.active.id == together


def test_the_lone_players_game_stays_theirs_when_they_are_named(device):
    tab = device.open("#/plink").press("Roll")
    game = tab.playing.active.id
    tab.visit("#/")
    device.add_player("B")
    assert tab.visit("#/plink").playing.active.id != game
    tab.visit("#/")
    device.add_player("A", claim=True)
    assert tab.visit("#/plink").playing.active.id == game
    play_dice(tab)
    assert games_by_player(device) == {"A": 1, "B": 0}


def test_two_devices_first_players_keep_their_own_games_across_an_import(device):
    with Device(NOON - 60_000) as first:
        tab = first.open("#/plink")
        play_dice(tab)
        first.add_player("A", claim=True)
        begun = tab.visit(DAILY_PLINK).press("Roll").playing.active.id
        data = export_of(first)
    for _ in range(2):
        play_dice(device.open("#/plink"))
    device.add_player("B", claim=True)
    import_into(device, data)
    assert games_by_player(device) == {"A": 1, "B": 2}
    tab = device.open(DAILY_PLINK)
    assert (tab.match.setup.seats[0].name, tab.match.actions) == ("B", [])
    device.data.choose("a")
    assert tab.visit("#/").visit(DAILY_PLINK).playing.active.id == begun


@pytest.mark.parametrize(
    ("answer", "games"), [("Yes, it’s me", {"B": 1}), ("No, someone else", {"B": 0, "No name 1": 1})]
)
def test_an_import_asks_once_whether_an_unnamed_player_is_the_player_now(device, answer, games):
    with Device() as other:
        play_dice(other.open("#/plink"))
        data = other.export()
    device.add_player("B")
    import_into(device, data, answer)
    import_into(device, data)
    assert games_by_player(device) == games


def test_naming_needs_no_database(device):
    play_dice(device.open("#/plink"))
    device.database.blocked = True
    device.add_player("A", claim=True)
    device.database.blocked = False
    assert games_by_player(device) == {"A": 1}


def test_back_does_not_show_the_answers_of_another_players_daily(family):
    tab = family.open(DAILY_TWELVE)
    play_race(tab, ["A"])
    tab.press("Home")
    family.data.choose("b")
    assert (tab.back().address, tab.playing) == (f"#/daily/{DAY}", None)
    assert (family.continues(), standing(family, "twelve").tries) == ([], ())
    assert tab.visit(f"#/daily/twelve/{DAY}").match.actions == []


@pytest.mark.parametrize("change", ["chosen", "removed"])
@pytest.mark.parametrize("reload", [False, True])
def test_a_daily_stays_its_players_whatever_another_tab_does(family, change, reload):
    tab = family.open(DAILY_TWELVE).wait(COUNTDOWN)
    play_hand(tab, "A")
    cards = hand(tab, "A")
    family.data.choose("b") if change == "chosen" else family.data.save_roster(family.data.roster().without("a"))
    if reload:
        tab.reload().press("Resume").wait(COUNTDOWN)
    assert hand(tab, "A") == cards
    sheet = play_race(tab, ["A"])
    assert "of a possible" in text_of(sheet.body) and "Your streak: 1 day" in text_of(sheet.body)
    assert (standing(family, "twelve", "a").over, standing(family, "twelve", "b").over) == (True, False)


def test_try_again_is_the_same_players_next_try(family):
    tab = family.open(DAILY_PLINK)
    family.data.choose("b")
    assert "2 tries left" in text_of(play_dice(tab).body)
    assert "try 2 of 3" in tab.press("Try again").text("title")
    assert tab.match.setup.seats[0].profile == "a"


@pytest.fixture(params=["no profile", "removed"])
def give_way(request, device):
    """Someone is playing. Calling this leaves B to play, and that someone without a profile."""
    if request.param == "removed":
        device.add_player("A")

    def to_b():
        device.data.save_roster(device.data.roster().without("a"))
        device.add_player("B")

    return to_b


@pytest.mark.parametrize("kind", ["daily", "challenge"])
def test_back_does_not_show_the_next_player_the_result_of_a_player_without_a_profile(device, give_way, kind):
    tab = device.open(DAILY_PLINK if kind == "daily" else f"#/challenge/{links.pack(played('plink'))}")
    play_dice(tab)
    give_way()
    assert tab.reload().match.result
    assert tab.press("Home").back().playing is None


@pytest.mark.parametrize("address", [DAILY_PLINK, "#/plink"])
def test_a_game_waits_for_its_own_player_to_come_back(device, give_way, address):
    owner = device.data.roster().me
    game = device.open(address).press("Roll").playing.active.id
    give_way()
    assert device.continues() == []
    device.data.save_roster(device.data.roster().restored(owner))
    device.data.choose(owner)
    assert [head.record.id for head in device.continues()] == [game]
    assert device.open(address).playing.active.id == game


def test_a_named_guests_game_is_anyones(family):
    family.open("#/plink?players=Gran").press("Roll")
    assert len(family.continues()) == 1


def test_try_again_without_a_profile_does_not_open_a_profiles_try(device):
    tab = device.open(DAILY_PLINK)
    play_dice(tab)
    unnamed = device.data.roster().me
    device.add_player("B")
    device.open(DAILY_PLINK).press("Roll")
    assert (tab.press("Try again").match.actions, tab.match.setup.lone.profile) == ([], unnamed)


def merge_b_into_a(device):
    roster = device.data.roster()
    device.data.save_roster(roster.merged(roster.find("b"), roster.find("a")))


@pytest.fixture
def spare(family):
    """The tab of B, who began a daily before A played it to the end, and has since been merged into A."""
    family.data.choose("b")
    tab = family.open(DAILY_TWELVE).wait(COUNTDOWN)
    play_hand(tab, "B")
    family.data.choose("a")
    play_race(family.open(DAILY_TWELVE), ["A"])
    merge_b_into_a(family)
    return tab


def test_a_spare_try_is_dropped_once_the_daily_history_is_read(family, spare):
    family.open(DAILY_PLINK).press("Roll")
    daily_history = family.run(dailies.daily_history(family.data))
    assert dailies.drop_spare_tries(family.data, daily_history, [head.record for head in family.continues()])
    assert [head.record.game for head in family.continues()] == ["plink"]


def test_a_daily_that_is_over_opens_on_its_result_and_not_on_a_spare_try(family, spare):
    assert "doesn’t count" not in family.open(DAILY_TWELVE).sheet_text
    assert family.continues() == []


def test_a_spare_try_that_is_finished_says_so_and_displaces_nothing(family, spare):
    counted = standing(family, "twelve")
    assert "This try doesn’t count" in text_of(play_race(spare, ["B"]).body)
    assert standing(family, "twelve").tries == counted.tries


def test_a_try_in_progress_takes_the_next_number_after_a_merge(family):
    play_dice(family.open(DAILY_PLINK))
    family.data.choose("b")
    family.open(DAILY_PLINK).press("Roll")
    merge_b_into_a(family)
    tab = family.open(DAILY_PLINK)
    assert "try 2 of 3" in tab.text("title") and "1 try left" in text_of(play_dice(tab).body)


@pytest.fixture
def namesake(device):
    """An export of another A, who has played one game, and a device whose own A has played two."""
    with Device() as other:
        other.data.save_roster(Roster((Profile("elsewhere", "a"),)))
        play_dice(other.open("#/plink"))
        device.add_player("A")
        for _ in range(2):
            play_dice(device.open("#/plink"))
        return export_of(other)


@pytest.mark.parametrize(("answer", "games"), [("Same person", {"A": 3}), ("Different people", {"A": 2, "a 2": 1})])
def test_an_import_asks_once_whether_a_namesake_is_the_same_person(device, namesake, answer, games):
    import_into(device, namesake, answer)
    assert games_by_player(device) == games
    import_into(device, namesake)
    assert games_by_player(device) == games


def test_an_unanswered_question_imports_nothing(device, namesake):
    before = export_of(device)

    async def dismissed(namesakes):
        raise TableError("Unanswered")

    with pytest.raises(TableError):
        device.run(transfer.import_file(device.data, namesake, lambda done, total: None, dismissed, None))
    assert export_of(device) == before


def test_merged_profiles_share_their_games_and_dailies_here_and_after_an_import(family):
    before = export_of(family)
    tab = family.open(DAILY_PLINK)
    play_dice(tab)
    begun = tab.visit("#/plink").press("Roll").playing.active.id
    family.data.choose("b")
    play_dice(tab.visit("#/plink?seed=a"))
    roster = family.data.roster()
    family.data.save_roster(roster.merged(roster.find("a"), roster.find("b")))
    assert (games_by_player(family), len(standing(family, "plink").tries)) == ({"B": 2}, 1)
    assert tab.visit("#/plink").playing.active.id == begun
    assert "B · Begun" in text_of(
        continue_list.links(family.continues(), family.data.roster(), family.data.clock.today())
    )
    with Device() as other:
        import_into(other, before)
        import_into(other, export_of(family), "Merge")
        assert games_by_player(other) == {"B": 2}


def test_a_game_played_alone_says_whose_it_is(family):
    assert family.open("#/plink?holes=7").text("title").endswith("A · 7 holes")
