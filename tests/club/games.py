"""Whole games, and a device to keep them on."""

from game import catalog
from game.club import record, summary
from game.club.store import Store
from game.table.chance import Stream

NOON = 1_780_000_000_000
DAY = "2026-05-28"


class Device:
    """Storage that counts what is written, and refuses all of it while `full`."""

    def __init__(self):
        self.data = {}
        self.full = False
        self.written = 0

    def get(self, key):
        return self.data.get(key)

    def set(self, key, value):
        if not self.full:
            self.data[key] = value
            self.written += len(value)
        return not self.full

    def remove(self, key):
        self.data.pop(key, None)

    def keys(self):
        return list(self.data)


def new_store():
    return Store(Device())


def played(name, seed="a", moves=None, aids=False, **fields):
    """A match of random moves, to its end unless `moves` stops it. With `aids` it takes hints and takes back."""
    match = catalog.new_match(name, {"seed": seed, **{key: str(value) for key, value in fields.items()}})
    chance = Stream(seed, "test")
    while match.result is None and len(match.actions) != moves:
        legal = list(match.game.legal(match.state))
        match.play(chance.choice(legal if aids else [move for move in legal if move[-1] not in "uh"]))
    return match


def record_of(match, *, at=NOON, day=DAY, daily="", **changes):
    game = record.new_record(match.setup, at, day, daily=daily)
    return game._replace(**{"moves": tuple(match.actions), "ended": at + 1 if match.result else 0, **changes})


def summary_of(match, **changes):
    game = record_of(match, **changes)
    return summary.summarise(game, record.replay(game))
