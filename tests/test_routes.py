"""The table of routes is the only place that knows an address, and no route can be added without joining the tours."""

import ast
import re
from pathlib import Path

import pytest

from game import routes
from game.core.address import read_route
from game.core.errors import TableError
from game.features.classroom.teacher import teacher_page
from game.views.pages import stats_tabs
from game.views.shell.navigator import page_class
from game.views.shell.page import Page
from tests.screens import LOBBIES, SCREENS

PACKAGE = Path(routes.__file__).parent
TOURED = [read_route(address) for address in (*(stop.route for stop in SCREENS.values()), *LOBBIES)]
# The app makes these addresses itself, from a live room or a saved game. Their features' tests open them.
MADE_BY_THE_APP = {routes.JOIN, routes.HOST, routes.GUEST, routes.LINK_GAME}


def sources():
    for path in PACKAGE.rglob("*.py"):
        name = path.relative_to(PACKAGE).as_posix()
        if not name.startswith("site/"):
            yield name, ast.parse(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("pattern", routes.PATTERNS, ids=lambda pattern: pattern.path)
def test_an_address_built_from_a_pattern_opens_that_patterns_page(pattern):
    places = re.findall(r"<(\w+)", pattern.path)
    values = ["duel" if place == "game" else f"some-{place}" for place in places]
    route = read_route(pattern.address(*values, fields={"a": "b&c"}, preferences={"theme": "dark"}))
    assert routes.find(route) is pattern
    assert pattern.arguments(route) == dict(zip(places, values, strict=True))
    assert (route.fields, route.preferences) == ({"a": "b&c"}, {"theme": "dark"})
    assert issubclass(page_class(pattern), Page)


@pytest.mark.parametrize("address", ["#/chess", "#/chess/new", "#/duel/old", "#/duel/host"])
def test_an_unknown_address_is_refused_by_name(address):
    with pytest.raises(TableError, match=f"no page called .{address[2:]}"):
        routes.find(read_route(address))


def test_every_route_is_toured():
    assert set(routes.PATTERNS) - set(map(routes.find, TOURED)) == MADE_BY_THE_APP


def test_every_tab_is_toured():
    assert {"/".join(route.parts[1:]) for route in TOURED if route.parts[:1] == ("stats",)} == stats_tabs.TABS.keys()
    assert {route.parts[-1] for route in TOURED if routes.CONTEST.matches(route)} >= teacher_page.TABS.keys()


def test_nothing_else_writes_an_address_or_takes_one_apart():
    found = set()
    for name, tree in sources():
        docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            writes = isinstance(node, ast.Constant) and id(node) not in docstrings and str(node.value).startswith("#/")
            if writes or (isinstance(node, ast.Attribute) and node.attr == "parts"):
                found.add(name)
    assert found == {"routes.py", "core/address.py"}


def test_shared_code_never_asks_which_mode_it_has():
    asked = [
        (name, ast.unparse(node))
        for name, tree in sources()
        for node in ast.walk(tree)
        if not name.startswith("features/")
        and isinstance(node, ast.Call)
        and ast.unparse(node.func) == "isinstance"
        and re.search(r"(Game|Mode)\b", ast.unparse(node.args[1]))
    ]
    assert asked == []
