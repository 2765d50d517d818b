"""A form or a menu offers what applies to the seats chosen, and hides nothing that acts."""

import pytest

PACE = "Computer players’ pace"
SEATS = "Seats in a card race"


@pytest.mark.parametrize(
    ("game", "query", "words", "shown"),
    [
        ("plink", "holes=6", PACE, False),
        ("duel", "players=Ann,Bob", PACE, False),
        ("duel", "bots=0,2", PACE, True),
        ("plink", "dice=app", "Roll for me", True),
        ("plink", "dice=own", "Roll for me", False),
        ("twelve", "level=1&bots=0,2", SEATS, False),
        ("twelve", "level=1&players=Ann,Bob", SEATS, True),
    ],
)
def test_a_setting_is_offered_only_where_it_acts(device, game, query, words, shown):
    tab = device.open(f"#/{game}/options?{query}")
    assert (words in tab.markup.text) == shown
    assert (words in tab.visit(f"#/{game}?{query}").press("Menu").sheet_text) == shown
    assert words in tab.visit("#/settings").markup.text


@pytest.mark.parametrize(
    ("query", "words", "shown"),
    [
        ("players=1", "Play on several devices", False),
        ("players=2", "Play on several devices", True),
        ("players=2", "Timed", False),
        ("players=2&timed=off", "Timed", True),
        ("level=6", "Extras", False),
        ("level=6&extras=off", "Extras", True),
    ],
)
def test_the_card_games_form_shows_every_option_that_acts(device, query, words, shown):
    assert (words in device.open(f"#/twelve/options?{query}").markup.text) == shown
