"""A kit is everything that the screens need to show one game. Shared code asks it, and never which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Generic, TypeVar

from game import catalog
from game.table.match import Match
from game.table.protocol import Game

if TYPE_CHECKING:
    from game.views.common.question import Question
    from game.views.common.walk import Walk

S = TypeVar("S")


class Kit(ABC, Generic[S]):
    def __init__(self, game: Game[S]) -> None:
        self.game = game

    @property
    def short_title(self) -> str:
        return self.game.title

    @abstractmethod
    async def walk(self, match: Match[S]) -> "Walk":
        """The review of a finished game. The game's `files_needed` have been fetched."""

    def question(self, fields: Mapping[str, str]) -> "Question | None":
        """The coach's position that a route's fields spell. None if the game has no coach."""
        return None


def kit_for(name: str) -> Kit[object]:
    kit: Kit[object] = import_module(catalog.entry(name).kit).KITS[name](catalog.find(name))
    return kit
