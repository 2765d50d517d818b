"""The time, as a device tells it."""

from typing import Protocol


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since 1970."""

    def today(self) -> str:
        """The date on the device's own calendar."""

    def ticks(self) -> float:
        """Milliseconds on a clock that never goes back."""
