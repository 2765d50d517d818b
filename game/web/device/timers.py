"""Runs handlers, coroutines, named timers and animation frames. Its two proxies live as long as the page."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple

from js import window
from pyodide.ffi import create_proxy

from game.play.timers import Task


class _Waiting(NamedTuple):
    handle: int
    task: Task


class Timers:
    """The browser's side of `game.play.timers.Timers`, which describes each method."""

    def __init__(self, on_fault: Callable[[Exception], None]) -> None:
        self._on_fault = on_fault
        self._tasks: set[asyncio.Future[None]] = set()
        self._waiting: dict[str, _Waiting] = {}
        self._for_frame: list[Task] = []
        self._on_timeout = create_proxy(self._timeout)
        self._on_frame = create_proxy(self._frame)

    def run(self, handler: Task) -> None:
        try:
            outcome = handler()
        except Exception as error:
            self._on_fault(error)
            return
        if asyncio.iscoroutine(outcome):
            self.spawn(outcome)

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Future[None]:
        async def guarded() -> None:
            try:
                await work
            except Exception as error:
                self._on_fault(error)

        task = asyncio.ensure_future(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _task: work.close())  # In case it was cancelled before it began.
        return task

    def after(self, name: str, ms: float, task: Task) -> None:
        self.cancel(name)
        self._waiting[name] = _Waiting(window.setTimeout(self._on_timeout, max(0, ms), name), task)

    def cancel(self, name: str) -> None:
        if name in self._waiting:
            window.clearTimeout(self._waiting.pop(name).handle)

    def cancel_all(self) -> None:
        for name in list(self._waiting):
            self.cancel(name)

    def frame(self, task: Task) -> None:
        if not self._for_frame:
            window.requestAnimationFrame(self._on_frame)
        if task not in self._for_frame:
            self._for_frame.append(task)

    def _timeout(self, name: str) -> None:
        self.run(self._waiting.pop(name).task)

    def _frame(self, _time: float) -> None:
        tasks = self._for_frame
        self._for_frame = []
        for task in tasks:
            self.run(task)
