"""Scores that count up. A figure marked ``data-count="<name>"`` rises from the last value seen under that name."""

from typing import NamedTuple

from game.web.device import dom
from game.web.device.clock import ticks
from game.web.device.timers import Timers

_LASTS = 450


class _Rise(NamedTuple):
    element: dom.Element
    start: int
    began: float
    shown: int


class Counters:
    def __init__(self, timers: Timers, start: int | None = None) -> None:
        """A name that is new rises from `start`, or with None just appears."""
        self._timers = timers
        self._start = start
        self._values: dict[str, int] = {}
        self._rising: dict[str, _Rise] = {}

    def watch(self, parent: dom.Element) -> None:
        """Call when the markup in `parent` is new."""
        for element in dom.find_all("[data-count]", parent):
            value = int(element.textContent)
            self._count(element, dom.attribute(element, "data-count"), value, shown=value)

    def change(self, element: dom.Element, name: str, value: int) -> None:
        """Give a figure that has been watched another value."""
        shown = self._rising[name].shown if name in self._rising else self._values[name]
        self._count(element, name, value, shown)

    def _count(self, element: dom.Element, name: str, value: int, shown: int) -> None:
        before = self._values.get(name, value if self._start is None else self._start)
        rises = value > before and dom.lively()
        self._values[name], self._rising[name] = value, _Rise(element, before, ticks(), shown)
        same_room = len(str(before)) == len(str(value))  # Then it can be fitted as it starts.
        self._show(name, before if rises and same_room else value)
        if rises:
            self._timers.frame(self._step)
        else:
            del self._rising[name]

    def _show(self, name: str, figure: int) -> None:
        rise = self._rising[name]
        if figure != rise.shown:
            rise.element.textContent = str(figure)
            self._rising[name] = rise._replace(shown=figure)

    def _step(self) -> None:
        time = ticks()
        for name, (_element, start, began, _shown) in list(self._rising.items()):
            part = min(1.0, (time - began) / _LASTS)
            self._show(name, round(start + (self._values[name] - start) * (1 - (1 - part) ** 2)))
            if part == 1:
                del self._rising[name]
        if self._rising:
            self._timers.frame(self._step)
