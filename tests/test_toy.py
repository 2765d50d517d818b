"""A fifth game is its rules, its kit and one line in the catalog."""

import ast
import random
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import catalog
from game.data import links
from tests.features.together.air import Air
from tests.markup import text_of
from tests.play.steps import BEFORE_RESULT
from tests.screens import SCREENS, STORED
from tests.simulated import Device, name_of

PACKAGE = Path(catalog.__file__).parent
OURS = set(catalog.GAMES)


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(catalog.GAMES, "matches", catalog.Entry("tests.toy", "tests.toy"))


def win(tab):
    while not tab.match.result:
        tab.press(f"Take {tab.match.state.left % 3}").wait(1000)
    return tab.wait(BEFORE_RESULT).sheet


def test_it_is_played_saved_resumed_filed_listed_linked_and_reviewed(device):
    tab = device.open("#/matches").press("Take 1").wait(1000)
    assert (tab.text("prompt"), tab.status) == ("5 left", "Took 1.")
    assert "Continue Matches" in device.open("#/").markup.text
    assert tab.reload().text("prompt") == "5 left"
    assert (
        win(tab).title == "You win!"
        and tab.sheet_text.startswith("You 5 Deputy 2")
        and "No match is left." in tab.sheet_text
    )

    other_tab = device.open("#/stats").wait(1000)
    assert "2 players 1 1 5 5" in other_tab.markup.text
    assert "Matches" in other_tab.visit("#/stats/history").markup.text

    dare, shared = (
        shareable.route for shareable in tab.press("Share", "Dare a friend", "Share", "Send a replay").shareables
    )
    with Device() as other:
        assert "dare is a draw" in text_of(win(other.open(links.route_in(f"https://example.org/{dare}"))).body)
        (exported,) = other_tab.visit("#/data").press("Export").browser.downloads.values()
        other.open("#/data").upload("import-file", "all.json", exported.encode()).press("Yes, it’s me")
        assert len(other.filed()) == 2

    for address in (tab.press("Review").address, shared):
        assert "Best choice in 3 of 3 decisions" in tab.visit(address).wait(100).markup.text


def test_every_page_that_lists_games_takes_it_in(device):
    tab = device.open("#/matches").press("Menu", "Keys")
    assert "Played by" in tab.visit("#/matches/options?heap=9").markup.text
    assert "Take the last match" in tab.visit("#/rules/matches").markup.text
    assert "Theme" in tab.visit("#/settings").markup.text
    assert "#/matches?bots=0,2" in tab.visit("#/embed").fill("game-matches").shell.text_in("embed-iframe")
    assert "Matches" not in tab.visit("#/coach").markup.text
    assert "no daily called" in tab.visit("#/daily/matches/2026-01-01").notices[-1]


def documented_routes():
    """Those that the manual writes out in full, and the tours' own."""
    manual = "\n".join(page.read_text(encoding="utf-8") for page in (PACKAGE.parent / "docs").rglob("*.md"))
    written = {
        address for address in re.findall(r"(?:`|^    )(#/[^\s`]*)", manual, re.MULTILINE) if not {*"<…"} & {*address}
    }
    bare = {"#/learn", "#/rules", "#/print/worksheet", "#/puzzle/sheet?seed=a", "#/puzzle?hand=6D,10H,6S,10C,2H"}
    return {address: address for address in sorted(written | bare)} | {
        name: stop.route for name, stop in SCREENS.items()
    }


ROUTES = documented_routes()


@pytest.mark.parametrize("address", ROUTES.values(), ids=ROUTES)
def test_every_documented_route_opens_as_it_did_without_it(address, monkeypatch):
    def seen():
        monkeypatch.setattr("game.core.chance.os", SimpleNamespace(urandom=random.Random(address).randbytes))
        with Air() as air:
            tab = air.phone()
            for key, text in STORED.items():
                tab.data.store.set(key, text)
            tab.visit(address).wait(100)
            words = tab.markup.text.replace(" Matches", "")  # A page that lists the games now lists one more.
            pieces = [name_of(each) for each in tab.buttons()]
            return tab.address, tab.screen.title, tab.notices, words, pieces, tab.scene and tab.text()

    with_it = seen()
    monkeypatch.delitem(catalog.GAMES, "matches")
    assert with_it == seen()


def test_no_shared_file_names_a_game():
    def names_in(path):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        return OURS & {node.value for node in nodes if isinstance(node, ast.Constant)}

    own = {"dozen", "twelve", "catalog"}
    shared = [path for path in PACKAGE.rglob("*.py") if not own & set(path.relative_to(PACKAGE).with_suffix("").parts)]
    found = {path.relative_to(PACKAGE).as_posix(): names for path in shared if (names := names_in(path))}
    assert len(shared) > 100 and found == {}


def test_with_no_stages_it_is_left_off_the_map_and_learnt_from_its_rules(device):
    tab = device.open("#/learn")
    assert "Matches" not in tab.markup.text
    assert tab.visit("#/learn/matches").address == "#/rules/matches"
