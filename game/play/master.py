"""The master of a game: the one path by which anyone's move is made."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from game.play.sitting import Sitting
from game.play.timers import Timers
from game.table.match import Match

S = TypeVar("S")


class Move(NamedTuple, Generic[S]):
    seat: int
    action: str
    before: S
    after: S


class Master(ABC, Generic[S]):
    """A seat hands in an intent. The game says whether it may and which action that is; the master applies and saves
    it, and tells the `listeners`. It does nothing by itself until `carry_on` is called.
    """

    def __init__(self, sitting: Sitting[S], timers: Timers) -> None:
        self.sitting = sitting
        self.timers = timers
        self.match: Match[S] = sitting.match
        self.seats = self.match.setup.seats
        self.listeners: list[Callable[[Move[S]], object]] = []

    @property
    def state(self) -> S:
        return self.match.state

    def hand_in(self, seat: int, intent: str, time: int = 0) -> None:
        """If this raises, nothing has changed."""
        before = self.state
        action = self.match.game.action_for(before, seat, intent, time)
        self.sitting.play(action)
        if self.match.result:
            self.timers.spawn(self.sitting.file())  # It counts even if the player doesn't wait for the result.
        move = Move(seat, action, before, self.state)
        self._moved(move)
        for listener in self.listeners:
            listener(move)

    def bots_to_act(self) -> list[int]:
        return [seat for seat in self.match.game.may_act(self.state) if self.seats[seat].is_bot]

    @abstractmethod
    def _moved(self, move: Move[S]) -> None:
        """Arrange what follows from a move."""

    @abstractmethod
    def interrupt(self) -> None:
        """Nobody is watching: stop all that happens by itself."""

    @abstractmethod
    def carry_on(self) -> None:
        """The table is in view."""
