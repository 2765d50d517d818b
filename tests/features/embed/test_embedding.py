"""The lines that the embed maker gives a blogger."""

from itertools import product

import pytest

from game import catalog
from game.core.errors import BadOption, TableError
from game.core.query import split_query
from game.features.embed.embedding import defaults, first_choices, is_unfinished, make_embed

SITE = "https://example.org/games/"


def embed(**chosen):
    return make_embed(SITE, defaults() | chosen)


def test_the_line_is_one_iframe_with_a_title():
    assert embed(game="duel", theme="dark").iframe == (
        '<iframe src="https://example.org/games/embed.html#/duel?holes=7&amp;bots=0,2&amp;theme=dark" title="The Duel"'
        ' width="100%" height="680" style="border:0;max-width:720px" loading="lazy"'
        ' allow="clipboard-write; web-share"></iframe>'
    )


@pytest.mark.parametrize(("game", "opponent"), list(product(catalog.GAMES, "01234")))
def test_every_choice_starts_the_game_that_it_says(game, opponent, built):
    made = embed(game=game, opponent=opponent, seed="blog")
    setup = catalog.new_match(game, split_query(made.route.partition("?")[2])).setup
    assert [seat.strength for seat in setup.seats] == ([0] if game == "plink" else [0, int(opponent)])
    assert made.picture.split('src="')[1].split('"')[0].removeprefix(SITE) in built


def test_more_options_may_change_the_seats():
    assert embed(game="twelve", more="?players=1").route == "#/twelve?level=6&timed=off&players=1"


def test_a_bloggers_text_stays_text():
    assert "<b>" not in embed(game="duel", more='players="><b>,Bo').iframe


@pytest.mark.parametrize(("chosen", "cause"), [({"seed": "no spaces"}, "seed"), ({"more": "colour=red"}, "colour")])
def test_what_the_game_would_refuse_is_refused_here(chosen, cause):
    with pytest.raises(BadOption, match=cause):
        embed(**chosen)


DUEL = "game=duel&holes=9&mine=1,2&theirs=3&roll=7"


@pytest.mark.parametrize(
    "pasted",
    [
        DUEL,
        f" ?{DUEL} ",
        f"#/puzzle?{DUEL}",
        f"https://elsewhere.example/?v=1#/coach?{DUEL}&theme=light.",
        f"{SITE}embed.html#/puzzle?{DUEL.replace('&', '&amp;').replace(',', '%2C')}#?secret=Ab12",
        "roll=7&theirs=3&mine=2,1&holes=9&game=duel",
    ],
)
def test_a_pasted_position_gives_its_tidy_puzzle(pasted):
    made = embed(game="puzzle", position=pasted, theme="dark", seed="a games seed")
    assert made.link == f"{SITE}#/puzzle?{DUEL}&theme=dark"
    assert made.address == f"{SITE}embed.html#/puzzle?{DUEL}&theme=dark"
    assert 'title="The Duel: a puzzle"' in made.iframe


def test_the_page_opens_with_its_routes_position():
    made = make_embed(SITE, first_choices({"hand": "6d 10h 6s 10c 2s"}))
    assert made.route == "#/puzzle?game=twelve&hand=6D,10H,6S,10C,2S"
    assert first_choices({}) == defaults()


def test_a_puzzles_picture_says_only_where_it_leads():
    picture = embed(game="puzzle", position=DUEL).picture
    assert f'src="{SITE}pictures/duel.svg" alt="Open a puzzle from The Duel"' in picture
    assert "#/puzzle?" in picture


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("hello", "not a position"),
        ("https://example.org/?p=12", "not a position"),
        (f"{SITE}#/duel?holes=7", "holds no position"),
        (f"{SITE}#/coach?game=duel", "holds no position"),
        ("hand=6D,6D", "repeated"),
        ("hand=KS,2S,3S&level=1", "Level 1"),
        ("game=duel&mine=1&theirs=1&roll=7", "Both sides"),
        ("game=chess&roll=7", "chess"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(pasted, cause):
    with pytest.raises(TableError, match=cause):
        embed(game="puzzle", position=pasted)


def test_a_puzzle_with_no_position_is_unfinished():
    assert is_unfinished(defaults() | {"game": "puzzle", "position": " "})
    assert not is_unfinished(defaults())
