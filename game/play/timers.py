"""Waiting, as the middle asks for it."""

from collections.abc import Callable, Coroutine
from typing import Any, Protocol

Task = Callable[[], object]


class Timers(Protocol):
    """What a task raises reaches the player. A task may return a coroutine, which is then spawned."""

    def run(self, handler: Task) -> None:
        """Run a task now."""

    def after(self, name: str, ms: float, task: Task) -> None:
        """Run `task` later, instead of whatever was waiting under this name. Leaving the screen calls it off."""

    def cancel(self, name: str) -> None: ...

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run a coroutine to its end, even if the player leaves."""
