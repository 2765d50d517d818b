"""Games in progress, each in a named slot.

A slot holds a head (the record without its moves) and the moves in chunks, of which only the last is ever rewritten. So
a move costs one small write however long the game is.
"""

from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from game import routes
from game.core.address import read_route
from game.core.messages import N_, _
from game.data.games import record
from game.data.games.record import Record
from game.data.store import validation
from game.data.store.key_value import NotSaved, Stale, Store, WatchedKey
from game.data.store.validation import Damaged

WHAT = N_("A game in progress")
PREFIX = "game/"
FRAME = "-frame"
_NEXT = "-next"
_CLEARING = "cleared"  # It takes the head's place while a slot is being emptied.
CHUNK = 32
UNSEEN = 1500  # The most that a running clock, saved about once a second, can be ahead of its last save.


class Head(NamedTuple):
    record: Record  # Without its moves.
    address: str  # The route that continues it.


def read_address(data: dict[str, Any]) -> str:
    address = validation.field(data, "address", str)
    if not (address.startswith(routes.HOME.address()) and address.isascii() and address.isprintable()):
        raise Damaged(_("Its “address” should be a route, such as #/plink."))
    route = read_route(address)
    return str(route.as_stored()) if route.preferences else address  # Releases before 2.0 stored display options.


def names(store: Store) -> list[str]:
    return sorted({key.split("/")[1] for key in store.keys(PREFIX)})


def frame_of(name: str) -> str:
    """The part of a slot's name that says which embed it belongs to, or ""."""
    _place, mark, rest = name.partition(FRAME)
    return mark + rest.partition("-")[0]


def place_of(name: str, game: Record | None = None) -> str:
    """A slot's place is what it is for: a game, a query, a daily or a link's deal. Each owner has a slot there."""
    if game and game.counts_tries:
        return game.deal if game.daily else challenge_place(game.deal)
    return name.partition(FRAME)[0].partition(_NEXT)[0]


def challenge_place(deal: str) -> str:
    return f"challenge-{deal}"


def free(store: Store, name: str, *, may_wait: bool = True) -> "Slot":
    """The slot with this name if it is empty, and otherwise an empty one with a similar name."""
    neighbours = (Slot(store, f"{name}{_NEXT}{number}" if number else name, may_wait=may_wait) for number in count())
    return next(slot for slot in neighbours if not slot.raw())


class Slot:
    """One tab's view of a slot. It remembers what it last read or wrote, so it never overwrites another tab's save."""

    def __init__(self, store: Store, name: str, *, may_wait: bool = True) -> None:
        """Unless it `may_wait`, a write that the device refuses raises `NotSaved`."""
        self.name = name
        self._store = store
        self._may_wait = may_wait
        self._key = PREFIX + name
        self._draft_key = f"{self._key}/draft"
        self._head = WatchedKey(store, self._key)
        self._head.text = None  # Nothing counts as read until `head` is called.
        self.follow((), 0)

    def follow(self, moves: tuple[str, ...], clock: int) -> None:
        """Take these as the moves and the clock that are stored."""
        self.clock = clock
        self._chunks = len(moves) // CHUNK
        self._tail_moves = list(moves[self._chunks * CHUNK :])
        self._tail = WatchedKey(self._store, f"{self._key}/{self._chunks}")

    def head(self) -> Head | None:
        """What is in the slot, without reading its moves."""
        self._head = WatchedKey(self._store, self._key)
        text = self._head.text
        if text == _CLEARING:  # A tab was killed before it had finished.
            self.clear()
            return None
        if text is None:
            if self.touched:
                raise Damaged(_("Its set-up is missing."))
            return None
        data = validation.versioned(validation.parse(text))
        return Head(record.from_json(data), read_address(data))

    @property
    def touched(self) -> bool:
        """Whether a move has been made, or the cards have been seen."""
        return any(self._store.get(f"{self._key}/{part}") is not None for part in (0, "clock"))

    def load(self, now: int) -> Head | None:
        """The slot's game, with its moves. It sets `clock`."""
        head = self.head()
        if head is None:
            return None
        moves = self.moves()
        clock, running_since = self._stored_clock()
        self.follow(moves, clock)
        if running_since:  # The tab was killed with the clock running, so add the time that may not have been saved.
            self.save_clock(self.clock + (min(now - running_since, UNSEEN) if now >= running_since else UNSEEN))
        return head._replace(record=head.record._replace(moves=moves))

    @property
    def saved_clock(self) -> int:
        return self._stored_clock()[0]

    def moves(self) -> tuple[str, ...]:
        """The slot's moves. Unlike `load`, this never writes, so it can't disturb a tab that is playing the game."""
        moves: list[str] = []
        for index in range(sum(key.rpartition("/")[2].isdigit() for key in self._store.keys(self._key + "/"))):
            text = self._store.get(f"{self._key}/{index}")
            chunk = validation.parse(text) if text is not None and len(moves) == index * CHUNK else None
            if not (isinstance(chunk, list) and 0 < len(chunk) <= CHUNK and all(isinstance(m, str) for m in chunk)):
                raise Damaged(_("Some of its moves are missing."))
            moves += chunk
        return tuple(moves)

    def start(self, game: Record, address: str) -> None:
        """Put a game in the slot, in place of whatever is there."""
        self.clear()
        self.write_head(game, address)
        for move in game.moves:
            self.append(move)

    def write_head(self, game: Record, address: str) -> None:
        text = validation.serialize(record.to_json(game._replace(moves=())) | {"address": address})
        self._head.write(text, may_wait=self._may_wait)

    @property
    def stale(self) -> bool:
        """Whether another tab has played on, spent more time, or put the game away."""
        if self._head.text is None or self._head.is_stale or self._tail.is_stale:
            return True
        try:
            return self._stored_clock()[0] > self.clock
        except Damaged:
            return False  # The next save repairs it.

    def append(self, move: str) -> None:
        if self.stale:
            raise Stale
        self._tail.write(validation.serialize([*self._tail_moves, move]), may_wait=self._may_wait)
        self._tail_moves.append(move)
        if len(self._tail_moves) == CHUNK:
            self._chunks += 1
            self._tail_moves = []
            self._tail = WatchedKey(self._store, f"{self._key}/{self._chunks}")

    def save_clock(self, ms: int, running_since: int = 0) -> None:
        """Note the race clock and, if it is still running, the time of day."""
        if self.stale:
            raise Stale
        write = self._store.set_or_wait if self._may_wait else self._store.set
        write(f"{self._key}/clock", validation.serialize({"ms": ms, "running": running_since}))
        self.clock = ms

    def drafts(self) -> dict[str, str]:
        """The play that each seat was building. A damaged draft is ignored, since it costs only a few taps."""
        try:
            data = validation.as_object(validation.parse(self._store.get(self._draft_key) or "{}"))
        except Damaged:
            return {}
        return {seat: text for seat, text in data.items() if isinstance(text, str)}

    def save_drafts(self, drafts: dict[str, str]) -> None:
        """Save the drafts, unless another tab has played further."""
        if not self.stale:
            self._store.set_or_wait(self._draft_key, validation.serialize(drafts))

    def raw(self) -> dict[str, str]:
        """Everything stored for the slot's game, except its drafts."""
        keys = [self._key, *self._store.keys(self._key + "/")]
        return {key: text for key in keys if key != self._draft_key and (text := self._store.get(key)) is not None}

    def clear(self) -> None:
        """Empty the slot. The head is spoilt first, so that a kill half way can't leave the game's beginning."""
        keys = list(self.raw())
        if len(keys) > 1 and self._key in keys:
            with suppress(NotSaved):
                self._store.set(self._key, _CLEARING)
        self._store.remove(self._draft_key)
        for key in reversed(keys):
            self._store.remove(key)
        self._head.text = None
        self.follow((), 0)

    def on_device(self) -> dict[str, str]:
        """Like `raw`, but without the changes that are waiting in memory."""
        return self._store.on_device(self.raw())

    def release(self) -> None:
        """Empty the slot, unless another game has taken it since."""
        if not self._head.is_stale:
            self.clear()

    def _stored_clock(self) -> tuple[int, int]:
        text = self._store.get(f"{self._key}/clock")
        if text is None:
            return 0, 0
        data = validation.as_object(validation.parse(text))
        return validation.number(data, "ms", most=999_999_999), validation.number(data, "running")
