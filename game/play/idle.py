"""Notices that a player has pressed nothing for a while, so that a hint can be offered."""

from collections.abc import Callable

from game.play.timers import Timers

IDLE = 10_000  # Milliseconds.


class IdleWatch:
    """Being idle is not recorded anywhere, so an offer that is ignored costs nothing."""

    def __init__(self, timers: Timers, name: str, on_idle: Callable[[], object]) -> None:
        self.is_idle = False
        self._timers = timers
        self._name = name
        self._on_idle = on_idle

    def restart(self) -> None:
        """Call at each press, and when there is something new to look at."""
        self.is_idle = False
        self._timers.after(self._name, IDLE, self._become_idle)

    def _become_idle(self) -> None:
        self.is_idle = True
        self._on_idle()
