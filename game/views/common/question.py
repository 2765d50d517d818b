"""What the coach's page asks of a game's position."""

from typing import Protocol


class Question(Protocol):
    @property
    def prompt(self) -> str: ...
