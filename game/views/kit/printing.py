"""What a game has to print, and the parts that its pages are made of. Their styles are in paper.css."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.core.messages import _
from game.views.markup.html import Child, Html, h


class Exercise(NamedTuple):
    fields: dict[str, str]  # The fields of its address as a puzzle.
    question: Child
    answer: Child


class Worksheet(NamedTuple):
    fields: dict[str, str]  # The fields of its address, without the game and the seed.
    title: str
    rule: str  # The rule of the game, in one line.
    task: Child
    about_answers: Child
    exercises: Sequence[Exercise]


class Worksheets(ABC):
    """A game's worksheets. Their `options` are the fields that they take besides `game` and `seed`."""

    options: tuple[str, ...] = ()

    @abstractmethod
    def make(self, fields: Mapping[str, str], seed: str) -> Worksheet:
        """Raises TableError, naming the cause, for impossible values."""

    @abstractmethod
    def groups(self) -> "Sequence[SheetGroup]":
        """The sheets to list under “Things to print”."""

    def form(self, fields: Mapping[str, str]) -> Child:
        """The controls of a sheet with these fields. A change calls ``do_choose(field)``."""
        return None

    def changed(self, fields: Mapping[str, str], name: str, value: str) -> dict[str, str]:
        """The fields after a change in the form, with the others made to fit it."""
        return {**fields, name: value}


class SheetGroup(NamedTuple):
    """Worksheets of one kind, as they are listed under “Things to print”."""

    title: str
    about: str
    sheets: Sequence[tuple[str, dict[str, str]]]  # Each one's label and fields.


class Printable(NamedTuple):
    """A page that is the same every time, to play or to write on."""

    title: str
    body: Callable[[], Child]


class Papers(NamedTuple):
    """Everything that one game has to print."""

    rules: Callable[[], Child]  # For playing with real cards or dice. They must fit one side of paper.
    worksheets: Worksheets | None = None
    printables: Mapping[str, Printable] = {}  # By their paths in `routes.PRINTABLE`.


def write_in(label: str, kind: str = "") -> Html:
    """A label, and a line to write on."""
    return h(f"span.write-in.{kind}", label)


def tick_box(label: str) -> Html:
    return h("span.tick-box", label)


def needs(text: str) -> Html:
    return h("p.needs", h("b", _("What you need")), " ", text)
