"""The few questions that every game answers."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from game.table.options import Option, Value
from game.table.seats import Seat

S = TypeVar("S")


class Setup(NamedTuple):
    """Everything settled before the first action. `options` holds every option of the game."""

    game: str
    seed: str
    seats: tuple[Seat, ...]
    options: Mapping[str, Value]


class Result(NamedTuple):
    """How a game ended. Seats are numbered from 0."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]  # Empty for a lost Plink, a solo race and a draw among all.
    hints: tuple[int, ...]  # How many each seat asked for.


class Game(NamedTuple, Generic[S]):
    """A game as pure functions over frozen states. An action is a short ASCII string without spaces."""

    name: str
    title: str
    seats: range  # How many may play.
    usual_seats: int
    options: tuple[Option, ...]
    start: Callable[[Setup], S]  # Raises BadOption if options and seats don't go together.
    legal: Callable[[S], Iterable[str]]
    apply: Callable[[S, str], S]  # Raises InvalidAction or IllegalAction.
    result: Callable[[S], Result | None]
