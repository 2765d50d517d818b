import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import catalog
from game.core.address import read_route
from game.core.errors import BadOption
from game.core.query import join_query, read_setup, setup_fields, split_query
from game.core.seats import Seat, named
from tests.core.games import match_of


def names(query, game="shootout"):
    return [seat.name for seat in match_of(game, query).setup.seats]


def test_a_query_seats_people_and_plays_the_authors_game():
    setup = match_of("shootout").setup
    assert [seat.strength for seat in setup.seats] == [0, 0]
    assert setup.options == {
        "holes": 12, "target": 200, "fair": False, "sweep": False, "first": "rolloff", "onedie": True, "dice": "app",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("players=3", ["Player 1", "Player 2", "Player 3"]),
        ("players=Ann,,ann", ["Ann", "Player 2", "ann 2"]),
        ("players=Ann%2CBob", ["Ann", "Bob"]),
        ("players=+Mary++Ann+,%3Cb%3E", ["Mary Ann", "<b>"]),
        ("players=Smith\\,+J,ليلى,👨‍👩‍👧‍👦", ["Smith, J", "ليلى", "👨‍👩‍👧‍👦"]),
        ("bots=0,3,3", ["You", "Sheriff", "Sheriff 2"]),
        ("players=%E2%80%8B,a%0Ab", ["Player 1", "a b"]),
    ],
)
def test_names_are_kept_as_typed_and_told_apart(query, expected):
    assert names(query) == expected


def test_a_name_is_measured_as_a_reader_would():
    assert names(f"players={'👩‍🚀' * 24},{'é' * 24}")[0] == "👩‍🚀" * 24
    assert names(f"players={'x' * 24},{'x' * 24}")[1] == "x" * 21 + " 2"


@pytest.mark.parametrize(
    ("game", "query", "cause"),
    [
        ("plink", "holes=5", "“holes” must be a whole number from 6 to 12, not “5”"),
        ("plink", "holes=13", "from 6 to 12"),
        ("plink", "holes=٩", "from 6 to 12"),
        ("plink", "target=9", "no option “target”"),
        ("plink", "players=2", "for 1 player, not 2"),
        ("duel", "onedie=on", "no option “onedie”"),
        ("duel", "first=3", "Player 3 can't go first"),
        ("duel", "bots=0,9", "“bots” must be"),
        ("shootout", "players=13", "2 to 12 players, not 13"),
        ("shootout", "players=3&bots=0,1", "lists 2 seats, but the game has 3"),
        ("shootout", "target=0", "from 1 to 99999"),
        ("shootout", "fair=maybe", "on or off"),
        ("shootout", f"players=a,{'b' * 25}", "too long: 24 characters"),
        ("twelve", "interval=15", "none, 10 or 20"),
        ("twelve", "wait=61", "from 0 to 60"),
        ("twelve", "players=4", "as Teams"),
        ("twelve", "teams=on&players=3", "four players, not 3"),
        ("chess", "", "no game called “chess”"),
    ],
)
def test_a_bad_option_names_its_cause(game, query, cause):
    with pytest.raises(BadOption, match=cause):
        match_of(game, query)


@given(
    st.lists(
        st.builds(
            Seat,
            st.text(max_size=20),
            st.integers(0, 4),
            st.integers(0, 11),
            st.booleans(),
            *map(st.just, ("", (), False)),
        ),
        min_size=2,
        max_size=12,
    )
)
def test_any_seats_survive_the_address_bar(seats):
    game = catalog.find("shootout")
    setup = match_of("shootout", "fair=on").setup._replace(seats=named(seats))
    route = read_route("#/shootout?" + join_query(setup_fields(game, setup)))
    assert read_setup(game, route.fields) == setup


@given(st.sampled_from(list(catalog.GAMES)), st.text("seedplayrbotchi=&,%0123456789", max_size=30) | st.text())
def test_any_query_gives_a_setup_or_our_own_error(game, query):
    try:
        setup = read_setup(catalog.find(game), split_query(query))
    except BadOption as error:
        assert str(error).endswith(".")
    else:
        assert len(setup.seats) in catalog.find(game).seats


@pytest.mark.parametrize(
    "fragment",
    [
        "#/duel?seed=abc&holes=7",
        "#/Duel/?seed=abc&holes=7.",
        "#/duel?seed=abc&holes=7#?secret=Xy12",
        "#/duel?seed=abc&holes=7?v=1732313",
        "#/duel?seed=abc&amp;holes=7&utm_source=chat&fbclid=1",
        "#%2Fduel%3Fseed%3Dabc%26holes%3D7",
        "#/duel?seed%3Dabc%26holes%3D7&utm_medium=x",
    ],
)
def test_routes_forgive_what_is_done_to_them_on_the_way(fragment):
    assert read_route(fragment) == (("duel",), {"seed": "abc", "holes": "7"}, {})


def test_an_accent_typed_apart_from_its_letter_makes_no_other_name():
    assert [seat.name for seat in named([Seat("Zoe\u0308"), Seat("Zo\u00eb")])] == ["Zo\u00eb", "Zo\u00eb 2"]
