"""Named timers and animation frames, through two proxies that live as long as the page."""

from collections.abc import Callable

from js import window
from pyodide.ffi import create_proxy

Task = Callable[[], object]


def now() -> float:
    """Milliseconds on a clock that never goes back."""
    return float(window.performance.now())


class Timers:
    def __init__(self, run: Callable[[Task], None]) -> None:
        self._run = run
        self._waiting: dict[str, tuple[int, Task]] = {}
        self._for_frame: list[Task] = []
        self._on_timeout = create_proxy(self._timeout)
        self._on_frame = create_proxy(self._frame)

    def after(self, name: str, ms: float, task: Task) -> None:
        """Run `task` later, instead of whatever was waiting under this name."""
        self.cancel(name)
        self._waiting[name] = (window.setTimeout(self._on_timeout, max(0, ms), name), task)

    def cancel(self, name: str) -> None:
        if name in self._waiting:
            window.clearTimeout(self._waiting.pop(name)[0])

    def cancel_all(self) -> None:
        for name in list(self._waiting):
            self.cancel(name)

    def frame(self, task: Task) -> None:
        """Run `task` before the next paint, once however often it is asked for."""
        if not self._for_frame:
            window.requestAnimationFrame(self._on_frame)
        if task not in self._for_frame:
            self._for_frame.append(task)

    def _timeout(self, name: str) -> None:
        self._run(self._waiting.pop(name)[1])

    def _frame(self, _time: float) -> None:
        tasks, self._for_frame = self._for_frame, []
        for task in tasks:
            self._run(task)
