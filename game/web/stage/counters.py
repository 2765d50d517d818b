"""Scores that count up. A figure marked ``data-count="<name>"`` rises from the last value seen under that name."""

from game.web.device import dom
from game.web.device.clock import ticks
from game.web.device.timers import Timers

_LASTS = 450


class Counters:
    def __init__(self, timers: Timers, start: int | None = None) -> None:
        """A name that is new rises from `start`, or with None just appears."""
        self._timers = timers
        self._start = start
        self._values: dict[str, int] = {}
        self._rising: dict[str, tuple[dom.Element, int, float]] = {}

    def watch(self, parent: dom.Element) -> None:
        """Call when the markup in `parent` is new."""
        for element in parent.querySelectorAll("[data-count]"):
            name, value = dom.attribute(element, "data-count"), int(element.textContent)
            before = self._values.get(name, value if self._start is None else self._start)
            self._values[name] = value
            self._rising.pop(name, None)
            if value > before and dom.lively():
                self._rising[name] = (element, before, ticks())
                self._timers.frame(self._step)

    def _step(self) -> None:
        time = ticks()
        for name, (element, before, began) in list(self._rising.items()):
            part = min(1.0, (time - began) / _LASTS)
            element.textContent = str(round(before + (self._values[name] - before) * (1 - (1 - part) ** 2)))
            if part == 1:
                del self._rising[name]
        if self._rising:
            self._timers.frame(self._step)
