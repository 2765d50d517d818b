"""Lets a stage scroll when its scene is larger than it is. The rules that it switches on are in table.css."""

from game.views.scenes.scene import Scene, Viewport
from game.web.device import dom


class Scroller:
    """A scroll bar stays until the stage is resized, so that the table does not jump about during a game."""

    def __init__(self, host: dom.Element) -> None:
        self._host = host
        self._axes: set[str] = set()
        self._shown: tuple[str, tuple[float, float]] | None = None

    def reset(self) -> None:
        self._axes = set()

    def add_bars(self, scene: Scene, viewport: Viewport) -> Viewport | None:
        """If the scene needs a scroll bar that the stage lacks, add it, and return the room that is left."""
        w, h = scene.size
        needed = {axis for axis, excess in (("x", w - viewport.w), ("y", h - viewport.h)) if excess > 1}
        if needed <= self._axes:
            return None
        self._axes |= needed
        self.show(scene)
        return viewport._replace(w=self._host.clientWidth, h=self._host.clientHeight)

    def show(self, scene: Scene) -> None:
        axes = " ".join(sorted(self._axes))
        if (axes, scene.size) != self._shown:
            self._shown = axes, scene.size
            w, h = scene.size
            dom.set_attribute(self._host, "data-scrolls", axes)
            self._host.style.cssText = f"--scene-w:{w}px;--scene-h:{h}px" if axes else ""
