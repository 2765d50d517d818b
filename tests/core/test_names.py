"""A name holds nothing invisible, and names that were stored with such characters still open."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import catalog
from game.core.errors import TableError
from game.core.seats import MAX_NAME, Seat, named, shown_name, tidy_name
from game.data.players.profiles import Profile, Roster
from game.features.classroom.contests.contest import read_entry
from tests.data.games import ALONE

BLANKS = ["\u200b", "\u3164", "\u2800\u2800", "\u115f\u1160", "\uffa0", "\u202e \u2060", "\U000e0041", "\ufe0f"]
STRAYS = ["\u200b", "\u200c", "\u200d", "\u202e", "\u2066", "\u00ad", "\ufeff", "\ufe0f", "\u034f", "\u3164"]
WHOLE = {
    "family": "👨\u200d👩\u200d👧",
    "skin tone": "👩🏽\u200d🚀",
    "rainbow flag": "🏳\ufe0f\u200d🌈",
    "nodding": "🙂\u200d↕\ufe0f",
    "heart": "Ann ❤\ufe0f",
    "keycap": "7\ufe0f\u20e3",
    "Wales": "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "Persian": "علی\u200cرضا",
    "Sinhala": "ශ්\u200dරී",
    "Malayalam": "രാമന്\u200d",
    "Mongolian": "ᠰᠠᠷ\u180eᠠ",
    "Japanese variant": "葛\U000e0100城",
}


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_a_name_of_invisible_characters_is_no_name(blank):
    assert tidy_name(blank) == ""
    with pytest.raises(TableError, match="Type a name first"):
        ALONE.with_profile(Profile("a", blank))


@pytest.mark.parametrize("stray", STRAYS, ids=ascii)
def test_an_invisible_character_makes_no_second_name(stray):
    twin = f"{stray}An{stray}n{stray} {stray}"
    assert [seat.name for seat in named([Seat("Ann"), Seat(twin)])] == ["Ann", "Ann 2"]
    with pytest.raises(TableError, match="already a player called"):
        Roster((Profile("a", "Ann"),)).with_profile(Profile("b", twin))


@pytest.mark.parametrize("name", WHOLE.values(), ids=WHOLE)
def test_emoji_and_scripts_keep_the_characters_that_they_need(name):
    assert tidy_name(name) == name


@given(st.text(st.sampled_from([*"".join([*BLANKS, *STRAYS, *WHOLE.values()]), "\u061c", "\u0301"]), max_size=12))
def test_a_tidy_name_stays_as_it_is(text):
    assert tidy_name(tidy_name(text)) == tidy_name(text)


def test_stored_players_with_such_names_still_open(device):
    names = ["Ann", "An\u200bn", "\u3164", "\u202eBo", "a\u200d" * 30]
    players = [{"id": f"p{at}", "name": name} for at, name in enumerate(names)]
    device.format_1.set("players", json.dumps({"version": 1, "players": players, "current": "p1"}))
    roster = device.open("#/").data.roster()
    assert [profile.name for profile in roster.profiles] == ["Ann", "Ann 2", "?", "Bo", "a" * MAX_NAME]
    assert roster.with_profile(roster.current._replace(colour=3)).current.colour == 3


def test_games_and_results_with_such_names_still_open():
    match = catalog.new_match("duel", {"players": "\u3164,\u202eBo", "seed": "a"})
    assert [seat.name for seat in match.setup.seats] == ["Player 1", "Bo"]
    assert read_entry("id=abcd&game=twelve&level=1&length=5|e1|%E3%85%A4|1").name == "?"


def test_a_guests_earlier_games_are_still_theirs():
    assert ALONE.player_key("", "An\u200bn") == ALONE.player_key("", "Ann")
    assert shown_name("\u202eAnn") == "Ann"
