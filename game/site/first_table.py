"""Which of our modules a link to a dice table waits for. The rest are fetched once that table is showing."""

from collections.abc import Mapping

from game import catalog, routes
from game.site.imports import imported_by

_KIT = catalog.entry(catalog.DEFAULT_GAME).kit
GAMES = [name for name, entry in catalog.GAMES.items() if entry.kit == _KIT]
"""The games that start without the rest."""
IMPORTED_BY_NAME = {
    "game.web.app",
    _KIT,
    *(pattern.module for pattern in routes.FIRST_TABLE),
    *(entry.rules for entry in catalog.GAMES.values()),  # The history may hold any game.
}
_FOR_OTHER_PAGES = (
    *(entry.variant_views for entry in catalog.GAMES.values() if entry.variant_views),
    *(f"{_KIT.rpartition('.')[0]}.{name}" for name in ("coach", "exercise", "keeper", "practice", "printing")),
    "game.web.device.camera",
    "game.web.device.network",
)
"""The first table's modules name these as late imports, but only pages that wait for the rest use them."""


def rest_of(package: Mapping[str, bytes]) -> set[str]:
    """The paths of the modules that such a table never imports. A variant's table waits for the rest."""
    paths = {_module(path): path for path in package if path.endswith(".py")}
    early = {name for name in paths if not name.startswith(_FOR_OTHER_PAGES)}
    needed: set[str] = set()
    found = IMPORTED_BY_NAME
    while new := (found & early) - needed:
        needed |= new
        found = imported_by({paths[name]: package[paths[name]] for name in new})
        found |= {name.rpartition(".")[0] for name in new}
    return {path for name, path in paths.items() if name not in needed}


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
