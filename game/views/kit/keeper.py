"""What the scorekeeper's page asks of a game that is played with real dice or cards."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game import catalog
from game.core.messages import _
from game.core.protocol import Result, Setup
from game.core.seats import Seat
from game.views.markup.html import Child, Html, h
from game.views.scenes.scene import Scene, Sketch, Viewport

FEWEST_PLAYERS = 2


class KeptGame(NamedTuple):
    setup: Setup
    entries: tuple[str, ...]


class PendingEntry(NamedTuple):
    """What is half entered. It is stored as a list, so the order of the fields must stay."""

    mode: str = ""
    at: int | None = None  # The index of the entry that is being changed.
    seat: int = 0
    text: str = ""
    suit: str = "S"


class PressResult(NamedTuple):
    """What a press did."""

    pending: PendingEntry
    said: str = ""
    entries: Sequence[str] | None = None  # All of them, if they have changed.


class Row(NamedTuple):
    """An entry, as it is listed."""

    seat: int | None
    text: str
    waiting: bool = False  # It is kept, but doesn't count as things stand.


class Ending(NamedTuple):
    result: Result
    caption: str
    working: Child


class Scorepad(ABC):
    """A kept game and its controls. Making one replays the entries, and raises TableError if they are impossible."""

    description: str  # What the scorekeeper does for this game, in a sentence marked with `N_`.
    most_seats: int  # How many people this game's sheet can hold.
    left: frozenset[int]  # The seats of those who have left. They keep their seats and their scores.
    turn_order: Sequence[int] = ()  # The seats in order of play, or nothing in a game without turns.

    def __init__(self, setup: Setup, entries: Sequence[str]) -> None:
        self.setup = setup
        self.seats = setup.seats
        self.entries = tuple(entries)
        self.kept = KeptGame(setup, self.entries)
        self.pending = PendingEntry()

    @staticmethod
    @abstractmethod
    def rule_fields(fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        """The options that matter with real dice or cards."""

    @abstractmethod
    def scoreboard(self) -> Child:
        """The summary at the top of the page."""

    @abstractmethod
    def prompt(self) -> Child:
        """What goes above the board and the controls. It holds a `heading`."""

    @abstractmethod
    def controls(self) -> Child: ...

    @abstractmethod
    def rows(self) -> list[Row]:
        """One for each entry."""

    @abstractmethod
    def sheet(self) -> Child:
        """The full scores so far."""

    @abstractmethod
    def ending(self) -> Ending | None: ...

    @abstractmethod
    def pressed(self, command: str) -> PressResult:
        """A press on one of its controls or pieces. Raises TableError to refuse it."""

    @abstractmethod
    def start_changing(self, at: int) -> PendingEntry:
        """The pending entry for changing the entry at this index."""

    @abstractmethod
    def cleared(self) -> PendingEntry:
        """The pending entry with nothing entered, in the same mode."""

    @abstractmethod
    def key_command(self, key: str) -> str:
        """The command that a key of the keyboard stands for, or ""."""

    @abstractmethod
    def score(self, seat: int) -> int: ...

    @abstractmethod
    def with_players(self, left: Collection[int], newcomers: Sequence[int]) -> Sequence[str]:
        """The entries once the seats in `left` have left. Each newcomer is given as the seat that it plays after."""

    @abstractmethod
    def could_be_pending(self, pending: PendingEntry) -> bool:
        """Whether presses could have led to this. Its fields have the right types, and its numbers are in range."""

    def restore(self, pending: PendingEntry) -> None:
        """Take up a stored pending entry, unless it is damaged."""
        has_texts = all(isinstance(text, str) for text in (pending.mode, pending.text, pending.suit))
        has_seat = type(pending.seat) is int and 0 <= pending.seat < len(self.seats)
        has_entry = pending.at is None or (type(pending.at) is int and 0 <= pending.at < len(self.entries))
        if has_texts and has_seat and has_entry and self.could_be_pending(pending):
            self.pending = pending

    def next_setup(self) -> Setup:
        """The same rules, for those who are still here."""
        order = self.turn_order or range(len(self.seats))
        seats = tuple(self.seats[seat] for seat in order if seat not in self.left)
        if len(seats) < FEWEST_PLAYERS:
            return self.setup
        options = catalog.find(self.setup.game).reseated(self.setup.options, len(seats))
        return self.setup._replace(seats=seats, options=options)

    def check_change(self, before: "Scorepad") -> None:
        """Raise TableError to refuse the change that led here from `before`. Stored games don't have to pass this."""
        return

    def is_repeatable(self, command: str) -> bool:
        """Whether a quick second press of this counts, and is not taken for a double tap."""
        return False

    def announcement(self) -> str:
        """What comes next, to be spoken after the entries have changed."""
        return ""

    @property
    def is_correcting(self) -> bool:
        """Whether an entry is open to be changed, and so can be removed."""
        return self.pending.at is not None

    @property
    def shows_board(self) -> bool:
        return False

    def scene(self, viewport: Viewport) -> Scene:
        return Sketch(viewport).scene

    def with_entry(self, at: int | None, entry: object) -> list[str]:
        """The entries with one replaced or, if `at` is None, added."""
        if at is None:
            return [*self.entries, str(entry)]
        return [*self.entries[:at], str(entry), *self.entries[at + 1 :]]

    def without(self, at: int) -> list[str]:
        return [*self.entries[:at], *self.entries[at + 1 :]]


def heading(*title: Child) -> Html:
    return h("h2", title, id="doing", tabindex=-1)


def left_tag() -> Html:
    return h("span.tag", _("Has left"))


def line(*parts: Child) -> Html:
    """Words, with any buttons after them."""
    return h("div.kept-line", parts)
