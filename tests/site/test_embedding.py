"""The lines that the Embed screen gives a blogger."""

from itertools import product

import pytest

from game import catalog
from game.table.errors import BadOption
from game.table.query import split_query
from game.views.pages.embedding import defaults, make_embed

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
    assert [seat.level for seat in setup.seats] == ([0] if game == "plink" else [0, int(opponent)])
    assert made.picture.split('src="')[1].split('"')[0].removeprefix(SITE) in built


def test_more_options_may_change_the_seats():
    assert embed(game="twelve", more="?players=1").route == "#/twelve?level=6&players=1"


def test_a_bloggers_text_stays_text():
    assert "<b>" not in embed(game="duel", more='players="><b>,Bo').iframe


@pytest.mark.parametrize(("chosen", "cause"), [({"seed": "no spaces"}, "seed"), ({"more": "colour=red"}, "colour")])
def test_what_the_game_would_refuse_is_refused_here(chosen, cause):
    with pytest.raises(BadOption, match=cause):
        embed(**chosen)
