"""What the scorekeeper's page asks of a game that is played at a real table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.table.protocol import Result, Setup
from game.table.seats import Seat
from game.views.common.html import Child, Html, h
from game.views.common.scene import Scene, Sketch, Viewport


class Work(NamedTuple):
    """What is being entered, and is no entry yet."""

    mode: str = ""
    at: int | None = None  # The entry that is being changed.
    seat: int = 0
    text: str = ""
    suit: str = "S"


class Step(NamedTuple):
    """What a press did."""

    work: Work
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

    def __init__(self, setup: Setup, entries: Sequence[str]) -> None:
        self.setup, self.seats, self.entries = setup, setup.seats, tuple(entries)
        self.work = Work()

    @staticmethod
    @abstractmethod
    def gist() -> str:
        """What it does for the table, in a sentence."""

    @staticmethod
    @abstractmethod
    def rule_fields(fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        """The options that matter at a real table."""

    @abstractmethod
    def standing(self) -> Child: ...

    @abstractmethod
    def lead(self) -> Child:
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
    def pressed(self, key: str) -> Step:
        """A press on one of its controls or pieces. Raises TableError to refuse it."""

    @abstractmethod
    def changing(self, at: int) -> Work:
        """The work of changing an entry."""

    @abstractmethod
    def at_rest(self) -> Work:
        """The work once what was being entered is dropped."""

    @abstractmethod
    def typed(self, key: str) -> str:
        """The press that a key of the keyboard stands for, or ""."""

    def news(self) -> str:
        """What comes next, to be spoken after the entries have changed."""
        return ""

    @property
    def is_correcting(self) -> bool:
        """Whether an entry is open to be changed, and so can be removed."""
        return self.work.at is not None

    @property
    def shows_board(self) -> bool:
        return False

    def scene(self, viewport: Viewport) -> Scene:
        return Sketch(viewport).scene

    def with_entry(self, at: int | None, entry: object) -> list[str]:
        """The entries with one replaced or, with no place given, added."""
        if at is None:
            return [*self.entries, str(entry)]
        return [*self.entries[:at], str(entry), *self.entries[at + 1 :]]

    def without(self, at: int) -> list[str]:
        return [*self.entries[:at], *self.entries[at + 1 :]]


def heading(*title: Child) -> Html:
    return h("h2", title, id="doing", tabindex=-1)


def line(*parts: Child) -> Html:
    """Words, with any buttons after them."""
    return h("div.kept-line", parts)
