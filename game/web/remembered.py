"""The options that each game was last started with."""

import json
from typing import TYPE_CHECKING

from game import catalog
from game.table.errors import TableError
from game.table.protocol import Setup
from game.table.query import read_setup, setup_fields

if TYPE_CHECKING:
    from game.web.app import App

_FIRST_TIME = {"duel": {"bots": "0,2"}, "shootout": {"bots": "0,2"}, "twelve": {"bots": "0,2"}}


def fields_for(app: "App", name: str) -> tuple[dict[str, str], list[str]]:
    """The query's fields for a one-tap start, and the profile in each seat ("" for none; the list may be short)."""
    stored = app.storage.get(f"options:{name}")
    if stored:
        try:
            fields, profiles = json.loads(stored)
            read_setup(catalog.find(name), fields)
            return dict(fields), [str(profile) for profile in profiles]
        except (TableError, ValueError, TypeError, AttributeError):
            pass  # Damaged options cost nothing but a visit to the options screen.
    return dict(_FIRST_TIME.get(name, {})), []


def remember(app: "App", setup: Setup) -> None:
    fields = setup_fields(catalog.find(setup.game), setup)
    del fields["seed"]
    app.storage.set(f"options:{setup.game}", json.dumps([fields, [seat.profile for seat in setup.seats]]))
