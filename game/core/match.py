"""A match is its set-up and its list of actions. Everything else is worked out from those."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from game.core.errors import TableError
from game.core.messages import _
from game.core.protocol import Facts, Game, Result, Setup

S = TypeVar("S")


class Match(Generic[S]):
    """A game in progress or finished. Making one from stored actions checks them all, by replaying them."""

    def __init__(self, game: Game[S], setup: Setup, actions: Iterable[str] = ()) -> None:
        self.game: Game[S] = game.variant(setup)
        self.setup = setup
        self.actions: list[str] = []
        self.state = self.game.start(setup)
        for number, action in enumerate(actions, 1):
            try:
                self.play(action)
            except TableError as error:
                raise type(error)(_("Move {number} can't be played. {why}", number=number, why=error)) from None

    def play(self, action: str, save: Callable[[str], None] | None = None) -> S:
        """Apply one action, and `save` it once it is known to be legal. If either raises, nothing has changed."""
        state = self.game.apply(self.state, action)
        if save:
            save(action)
        self.state = state
        self.actions.append(action)
        return self.state

    @property
    def result(self) -> Result | None:
        return self.game.result(self.state)

    @property
    def facts(self) -> Facts:
        return self.game.facts(self.setup, self.actions, self.state)

    def steps(self) -> Iterator[tuple[S, str, S]]:
        """Each action, with the states before and after it."""
        before = self.game.start(self.setup)
        for action in self.actions:
            after = self.game.apply(before, action)
            yield before, action, after
            before = after
