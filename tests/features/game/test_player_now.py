"""One tap starts the game of the player now, whoever played last and whatever has become of them."""

import pytest

from game.data.players.profiles import Profile
from tests.play.steps import abandon, play_dice

ONE_TAP = ["#/duel", "#/duel/new?holes=7", "#/shootout", "#/twelve"]


def people(tab):
    return [(seat.name, seat.profile) for seat in tab.match.setup.seats if not seat.is_bot]


def start(device, *names, game="duel", rules=""):
    """Type the names into the options form, and start."""
    tab = device.open(f"#/{game}/options?players={len(names)}&bots=0{rules}")
    for number, name in enumerate(names):
        tab.fill(f"name:{number}", name)
    return tab.press("Start")


def tap(device, address="#/duel"):
    return device.open(address)


def change(device, edit):
    device.data.save_roster(edit(device.data.roster()))


def rename(device, player, name):
    change(device, lambda roster: roster.with_profile(roster.find(player)._replace(name=name)))


def merge(device, gone, kept):
    change(device, lambda roster: roster.merged(roster.find(gone), roster.find(kept)))


@pytest.fixture
def family(device):
    for name in ("Cy", "Bo", "Ann"):
        device.add_player(name)
    return device


@pytest.mark.parametrize("address", ONE_TAP)
@pytest.mark.parametrize("set_up_by", ["ann", "cy"])
@pytest.mark.parametrize("names", [("Ann", "Bo"), ("Gran", "Zed")])
def test_a_third_player_gets_a_game_of_their_own(family, address, set_up_by, names):
    family.data.choose(set_up_by)
    theirs = start(family, *names, game=address.split("/")[1])
    if theirs.buttons("Roll"):
        theirs.press("Roll")
    family.data.choose("cy")
    assert people(tap(family, address)) == [("Cy", "cy")]
    assert [name for name, _player in people(theirs.reload())] == list(names)


def test_the_unnamed_player_gets_a_game_of_their_own(device):
    unnamed = device.data.roster().me
    change(device, lambda roster: roster.with_profile(Profile("ann", "Ann")).with_profile(Profile("bo", "Bo")))
    start(device, "Ann", "Bo").press("Roll")
    assert people(tap(device)) == [("You", unnamed)]


def test_either_of_two_players_continues_their_game_and_gets_the_same_again(family):
    game = start(family, "Ann", "Bo").press("Roll").playing.active.id
    family.data.choose("bo")
    tab = tap(family)
    assert tab.playing.active.id == game
    assert people(abandon(tab).visit("#/duel")) == [("Ann", "ann"), ("Bo", "bo")]


def test_a_game_between_others_leaves_ones_own_options(family):
    abandon(start(family, "Ann", "Gran", rules="&holes=9").press("Roll"))
    family.data.choose("bo")
    start(family, "Bo", "Cy", rules="&holes=6")
    family.data.choose("ann")
    tab = tap(family)
    assert (people(tab), tab.match.setup.options["holes"]) == ([("Ann", "ann"), ("Gran", "")], 9)


def test_the_form_opens_with_the_player_nows_own_choices(family):
    start(family, "Ann", "Bo")
    family.data.choose("cy")
    assert people(family.open("#/duel/options").press("Start")) == [("Cy", "cy")]


@pytest.mark.parametrize("name", ["", "Ann"])
def test_a_seat_left_blank_is_the_player_nows(device, name):
    player = device.add_player(name).id if name else device.data.roster().me
    expected = [("Gran", ""), (name or "Player 2", player)]
    tab = start(device, "Gran", "")
    assert people(tab) == expected
    assert people(abandon(tab.press("Roll")).visit("#/duel")) == expected
    assert tab.visit("#/duel/options").field("name:1").value == name


def test_names_typed_on_a_device_with_no_named_player_are_kept(device):
    tab = abandon(start(device, "Ann", "Bo").press("Roll"))
    assert people(tab.visit("#/duel")) == [("Ann", ""), ("Bo", "")]


def test_an_address_that_names_the_players_is_obeyed(family):
    assert people(family.open("#/duel/new?players=Bo,Zed")) == [("Bo", "bo"), ("Zed", "")]


def test_remembered_seats_follow_a_rename_a_removal_a_restoring_and_a_merge(family):
    start(family, "Ann", "Bo")
    rename(family, "bo", "Bob")
    assert people(tap(family)) == [("Ann", "ann"), ("Bob", "bo")]
    change(family, lambda roster: roster.without("bo"))
    assert people(tap(family)) == [("Ann", "ann"), ("Bo", "")]
    change(family, lambda roster: roster.restored("bo"))
    assert people(tap(family)) == [("Ann", "ann"), ("Bob", "bo")]
    merge(family, "ann", "cy")
    assert people(tap(family)) == [("Cy", "cy"), ("Bob", "bo")]


def test_a_level_follows_its_player(device):
    def level():
        return device.open("#/twelve").match.setup.options["level"]

    first = device.data.roster().me
    device.open("#/twelve/new?level=3")
    rename(device, first, "Ann")
    assert level() == 3
    device.add_player("Bo")
    assert level() == 6
    change(device, lambda roster: roster.without(first))
    assert level() == 6
    change(device, lambda roster: roster.restored(first))
    merge(device, first, "bo")
    assert level() == 3


@pytest.mark.parametrize(
    ("happens", "expected"),
    [
        (lambda device: device.data.choose("cy"), [("Ann", "ann"), ("Bo", "bo")]),
        (lambda device: rename(device, "bo", "Bob"), [("Ann", "ann"), ("Bob", "bo")]),
        (lambda device: merge(device, "bo", "ann"), [("Ann", "ann"), ("Player 2", "")]),
        (lambda device: change(device, lambda roster: roster.without("bo")), [("Ann", "ann"), ("Bo", "")]),
        (lambda device: change(device, lambda roster: roster.without("bo").without("ann")), [("Cy", "cy")]),
    ],
    ids=["switch", "rename", "merge", "remove one", "remove both"],
)
def test_a_rematch_has_the_same_players_as_they_are_now(family, happens, expected):
    tab = start(family, "Ann", "Bo", game="shootout", rules="&target=20")
    play_dice(tab)
    happens(family)
    assert people(tab.press("Rematch")) == expected


def test_a_review_opens_on_the_player_now_under_their_present_name(family):
    tab = start(family, "Ann", "Bo", game="shootout", rules="&target=20")
    play_dice(tab)
    rename(family, "bo", "Bob")
    family.data.choose("bo")
    review = tab.press("Review").page.review
    assert review.seats[review.seat].name == "Bob"
