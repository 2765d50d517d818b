"""Reads what a page has saved, and replays it under CPython."""

from functools import cache

from game.data.games import history, record, slots, summary
from game.data.store.key_value import Store
from tests.browser.stored import database, stored
from tests.screens import STORED


class _Copy(dict):
    """A copy of localStorage, as the backing of a `Store`."""

    def set(self, key, value):
        self[key] = value
        return True

    def remove(self, key):
        self.pop(key, None)


def in_progress(store):
    """Each game in a slot, as (record, match). Raises if one is damaged."""
    heads = (slots.Slot(store, name).load(0) for name in slots.names(store))
    return [(head.record, record.replay(head.record)) for head in heads if head]


def on_the_table(page):
    """The match that the page is showing, from its save. None for a lesson, a filed game or another screen."""
    shown = page.evaluate("history.state?.game")
    store = Store(_Copy(stored(page)))
    for slot in (slots.Slot(store, name) for name in slots.names(store)):
        if (head := slot.head()) and head.record.id == shown:
            return record.replay(slot.load(0).record)
    return None


def replay_everything(page):
    """Every saved game, in progress or in the history, as (record, match). Raises unless all of them are sound."""
    store = Store(_Copy(stored(page)))
    assert not store.keys("set-aside/"), "The page set something aside as damaged."
    games = in_progress(store)
    shelves = database(page)
    planted = {key.removeprefix("games/") for key in STORED}  # Their summaries are made when first wanted.
    assert shelves["games"].keys() - planted == shelves["summaries"].keys() - planted
    assert all(map(summary.loads, shelves["summaries"].values()))
    for key, text in shelves["games"].items():
        game = history.GAMES.loads(text).record
        assert game.id == key and game.ended
        games.append((game, _replayed(text)))
    return games


@cache
def _replayed(text):
    return record.replay(history.GAMES.loads(text).record)
