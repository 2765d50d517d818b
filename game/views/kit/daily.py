"""The words and pictures that a game supplies for its daily."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from game.core.match import Match
from game.data.games.dailies import Standing
from game.views.kit.goal import Goal
from game.views.markup.html import Child

S = TypeVar("S")


class Solution(NamedTuple):
    title: str
    body: Child


def best_try(tries: Sequence[Match[S]]) -> tuple[int, Match[S]]:
    """The number and the match of the finished try with the highest score. Of equals, it is the latest."""
    return max(enumerate(tries, 1), key=lambda each: (each[1].result.scores if each[1].result else (), each[0]))


class DailyKit(ABC, Generic[S]):
    has_accuracy = True  # False if its deal is picked, so that judging choices by their odds would mislead.

    @abstractmethod
    def pitch(self) -> str:
        """What it is, for someone who has yet to try."""

    @abstractmethod
    def outcome(self, standing: Standing) -> str:
        """How it stands after at least one try, in a line."""

    @abstractmethod
    def shared_lines(self, title: str, standing: Standing, match: Match[S] | None) -> list[str]:
        """A result that gives nothing away. `match` is the last try, unless that was given up."""

    @abstractmethod
    def marks(self) -> dict[str, str]:
        """The calendar's marks, "done" and perhaps "tried", each with what it means."""

    @abstractmethod
    def mark(self, standing: Standing) -> tuple[str, str]:
        """A day's mark on the calendar, and the same in words."""

    @abstractmethod
    def invitation(self) -> str:
        """Why to play it, in a line, for someone who has just finished another daily."""

    @abstractmethod
    def afterwards(self) -> Goal:
        """What to do once this daily and the others are over."""

    def rank(self, standing: Standing) -> Child:
        """The name that a score has earned, and the next one to aim for. Asked after at least one try."""
        return None

    def solution(self, standing: Standing, tries: Sequence[Match[S]]) -> Solution | None:
        """How it could have been won. This is asked only when no try is left."""
        return None

    def picture(self, standing: Standing, tries: Sequence[Match[S]]) -> Child:
        """The tries at a glance. `tries` is given on a result sheet, and is empty in the list of dailies."""
        return None

    def tiles(self, standings: Sequence[Standing]) -> dict[str, Child]:
        """Figures over all of a player's days."""
        return {}
