"""The embed maker's page."""

import pytest

from game.views.shell.inputs import Input
from tests.simulated_browser import SITE


def preview(tab):
    """The attributes of the preview's iframe, or None while it is hidden."""
    return next((each.attributes for each in tab.markup.elements if each.tag == "iframe"), None)


def problem(tab):
    return tab.markup.find("embed-problem").name


def test_the_line_is_copied_as_text_and_the_picture_is_the_chosen_games(device):
    tab = device.open("#/embed").fill("game-duel").press("Copy the line")
    assert tab.browser.clipboard.startswith(f'<iframe src="{SITE}embed.html#/duel?holes=7&amp;bots=0,2" ')
    assert tab.notices == ["Copied."]
    assert tab.press("Save the picture").browser.downloads == {"table-twelve-duel.png": "assets/pictures/duel.svg"}


def test_the_preview_is_replaced_only_when_its_address_changes(device):
    tab = device.open("#/embed")
    first = preview(tab)
    assert preview(tab.fill("seed", "not a seed")) is None
    assert "seed" in problem(tab)
    assert (preview(tab.fill("seed", " ")), problem(tab)) == (first, "")
    second = preview(tab.fill("seed", "blog"))
    assert second["src"].endswith("seed=blog") and second["id"] != first["id"]


def test_a_puzzle_with_no_position_yet_is_not_an_error(device):
    tab = device.open("#/embed").fill("game-puzzle")
    assert (preview(tab), problem(tab)) == (None, "")
    assert "repeated" in problem(tab.fill("position", "hand=6D,6D"))
    assert "not your position" in tab.fill("position", "hand=6D,10H,6S,10C,2S").markup.text


def test_the_embed_is_beside_the_app_when_that_was_opened_as_index_html(device):
    tab = device.open("#/")
    tab.browser.site_address = lambda: f"{SITE}index.html"
    assert preview(tab.visit("#/embed"))["src"].startswith(f"{SITE}embed.html#/")


def test_an_error_goes_as_soon_as_its_box_is_being_corrected(device):
    tab = device.open("#/embed").fill("seed", "a b")
    assert "a b" in problem(tab)
    tab.do(lambda: tab.shell.change(Input(tab.field("seed").attributes, "abc"), "input"))
    assert problem(tab) == ""


def line(tab):
    return tab.field("embed-link").value.removeprefix(SITE)


def test_the_line_follows_each_letter(device):
    tab = device.open("#/embed")
    for box, text, ending in (("seed", "blo", "?seed=blo"), ("more", "sound=on", "&sound=on")):
        typed = Input(tab.field(box).attributes, text)
        tab.do(lambda typed=typed: tab.shell.change(typed, "input"))
        assert line(tab).endswith(ending)


@pytest.mark.parametrize(
    ("taps", "route"),
    [
        ("game-daily-plink", "#/daily?game=plink"),
        ("game-daily-twelve theme-dark", "#/daily?game=twelve&theme=dark"),
        ("holes-6", "#/plink?holes=6"),
        ("dice-open holes-9 grade-hard", "#/plink?dice=open&holes=9&grade=hard"),
        ("dice-open grade-hard holes-6", "#/plink?dice=open&holes=6"),
        ("dice-open grade-easy dice-app", "#/plink"),
        ("dice-open holes-9 game-duel", "#/duel?holes=7&bots=0,2"),
        ("game-shootout holes-8", "#/shootout?holes=8&bots=0,2"),
        ("game-twelve", "#/twelve?level=6&timed=off&players=1"),
        ("game-twelve timed-on", "#/twelve?level=6&players=1"),
        ("game-twelve level-2 opponent-5", "#/twelve?level=2&interval=none&bots=0,5"),
    ],
)
def test_taps_alone_make_a_line_that_plays(device, taps, route):
    tab = device.open("#/embed")
    for choice in taps.split():
        tab.fill(choice)
    assert line(tab) == route
    reader = device.open(route, frame="post")
    assert reader.match.game.name in route and not reader.notices
