"""A race's clock: the milliseconds for which its cards have been in view."""

from game.web.device.timers import now


class RaceClock:
    def __init__(self, reading: int) -> None:
        self._reading = reading
        self._since: float | None = None

    @property
    def time(self) -> int:
        return self._reading + (0 if self._since is None else int(now() - self._since))

    def start(self) -> None:
        self._reading, self._since = self.time, now()

    def stop(self) -> None:
        self._reading, self._since = self.time, None

    def skip_to(self, time: int) -> None:
        self._reading += max(0, time - self.time)
