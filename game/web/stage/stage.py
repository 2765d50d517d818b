"""A stage shows scenes in an element, and reports presses and drags on their controls."""

import asyncio
import math
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from js import ResizeObserver, document, window
from pyodide.ffi import create_proxy

from game.play.timers import Timers
from game.views.scenes.motion import Animator, Pose
from game.views.scenes.scene import Control, Piece, Scene, Spare, Viewport
from game.web.device import dom
from game.web.device.clock import ticks
from game.web.stage.counters import Counters
from game.web.stage.overlay import Overlay
from game.web.stage.painter import Painter
from game.web.stage.scroller import Scroller

_EVENTS = ("pointerdown", "pointerup", "pointercancel", "touchend", "click", "contextmenu")
_FONTS = ("600 16px Nunito", "800 16px Nunito", '16px "Alfa Slab One"')
_SLOW_FRAME = 5  # Milliseconds. A device whose frames take longer gets less confetti.
_SPARE_INTERVAL = 4  # Milliseconds between painting one spare piece and the next.
_DRAG = 12  # Pixels that a pointer travels before a tap becomes a drag.


class _Hold(NamedTuple):
    """A pointer that went down on a control."""

    control: Control
    x: float
    y: float
    dx: float = 0
    dy: float = 0


class Stage:
    """`compose` makes the scene for a viewport; call `draw` when it would give another, and `close` at the end.

    The host needs a size of its own in CSS. Changes of size, pixel ratio and font are noticed here. A scene that is
    larger than the host scrolls inside it.
    """

    def __init__(
        self,
        timers: Timers,
        is_dark: Callable[[], bool],
        host: dom.Element,
        compose: Callable[[Viewport], Scene],
        on_press: Callable[[str], object],
        on_drag: Callable[[str, str], object],
    ) -> None:
        self._timers = timers
        self._is_dark = is_dark
        self.host = host
        self._compose = compose
        self._on_press = on_press
        self._on_drag = on_drag
        self._painter = Painter(host)
        self._overlay = Overlay(host, Counters(timers))
        self._animator = Animator()
        self.pieces: list[Piece] = []  # Those of the scene that is showing.
        self._spares: list[Spare] = []
        self._unpainted: Iterator[Piece] = iter(())
        self._holds: dict[int, _Hold] = {}
        self._released = -math.inf  # When a pointer last let go of a control.
        self._closed = False
        self._listener = create_proxy(lambda event: timers.run(lambda: self._handle(event)))
        self._on_change = create_proxy(lambda *_: timers.run(self.refresh))
        for kind in _EVENTS:
            host.addEventListener(kind, self._listener)
        host.addEventListener("contextrestored", self._listener, True)  # It doesn't bubble.
        self._observer = ResizeObserver.new(self._on_change)
        self._observer.observe(host, dom.js_object(box="border-box"))
        self._ratio = 0.0
        self._ratio_watch = None
        self._scroller = Scroller(host)
        self._measured = Viewport(0, 0)
        self.viewport = self._measured  # The same, less any scroll bars.
        self.refresh()
        if any(face.status != "loaded" for face in document.fonts):  # WebKit's `fonts.check` is true too soon.
            timers.spawn(self._repaint_with_fonts())

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        for kind in (*_EVENTS, "pointermove"):
            self.host.removeEventListener(kind, self._listener)
        self.host.removeEventListener("contextrestored", self._listener, True)
        self._observer.disconnect()
        self._watch_ratio(0)
        self._listener.destroy()
        self._on_change.destroy()
        self._painter.close()
        # A closed stage is freed only by the cycle collector, which runs every few games, so drop its caches now.
        self._unpainted = iter(())
        self._overlay.forget()

    def refresh(self) -> None:
        """Measure again, and redraw if anything is different."""
        if self._closed:
            return
        bounds = self.host.getBoundingClientRect()
        ratio = float(window.devicePixelRatio)
        text = float(window.getComputedStyle(dom.root).fontSize.removesuffix("px")) / 16
        text /= 1.375 if dom.matches("(min-width: 1900px) and (min-height: 1100px)") else 1  # As in base.css.
        touch = dom.matches("(pointer: coarse)")
        large = dom.attribute(dom.root, "data-size") == "large"
        viewport = Viewport(bounds.width, bounds.height, self._is_dark(), max(1, text), touch, large)
        if (viewport, ratio) != (self._measured, self._ratio):
            self._measured = viewport
            self.viewport = viewport
            self._watch_ratio(ratio)
            self._scroller.reset()
            self.draw(animate=False)

    def draw(self, *, animate: bool = True) -> None:
        if self._closed or min(self.viewport.w, self.viewport.h) < 40:
            return
        scene = self._compose(self.viewport)
        while smaller := self._scroller.add_bars(scene, self.viewport):
            self.viewport = smaller
            scene = self._compose(smaller)
        self.pieces = scene.pieces
        self._scroller.show(scene)
        self._painter.resize(*scene.size, self._ratio)
        self._overlay.show(scene.controls)
        self._painter.backdrop(scene.backdrop)
        self._painter.prepare(scene.pieces)
        self._queue_spares(scene, afresh=not animate)
        self._animator.update(scene.pieces, ticks(), animate=animate and dom.lively())
        if animate:
            self._timers.frame(self._frame)
        else:
            self._frame()

    def _queue_spares(self, scene: Scene, *, afresh: bool) -> None:
        if afresh or scene.spares != self._spares:
            self._spares = scene.spares
            self._unpainted = chain.from_iterable(map(Spare.pieces, scene.spares))
            self._timers.after("spares", _SPARE_INTERVAL, self._paint_spare)

    def _paint_spare(self) -> None:
        """Paint one spare piece at a time, so that a press never waits for more than one."""
        if not self._closed and self._painter.prepare_one(self._unpainted):
            self._timers.after("spares", _SPARE_INTERVAL, self._paint_spare)

    def throw(self, pieces: list[Piece]) -> None:
        if dom.lively():
            self._painter.prepare(pieces)
            self._animator.throw(pieces, ticks())
            self._timers.frame(self._frame)

    def _frame(self) -> None:
        if self._closed:
            return
        start = ticks()
        poses = self._animator.poses(start)
        self._painter.pieces(self._with_drags(poses) if self._holds else poses)
        if ticks() - start > _SLOW_FRAME:
            self._animator.reduce_confetti(start)
        if self._animator.busy:
            self._timers.frame(self._frame)

    def _with_drags(self, poses: list[Pose]) -> list[Pose]:
        dragged = {hold.control.drags: hold for hold in self._holds.values() if hold.dx or hold.dy}
        lifted = [
            pose._replace(box=pose.box.moved(hold.dx, hold.dy))
            for pose in poses
            if (hold := dragged.get(pose.piece.key))
        ]
        return [pose for pose in poses if pose.piece.key not in dragged] + lifted

    def _watch_ratio(self, ratio: float) -> None:
        """Listen for a new pixel ratio. Moving to another monitor can change it without a resize event."""
        if self._ratio_watch:
            self._ratio_watch.removeEventListener("change", self._on_change)
        self._ratio = ratio
        self._ratio_watch = window.matchMedia(f"(resolution: {ratio}dppx)") if ratio else None
        if self._ratio_watch:
            self._ratio_watch.addEventListener("change", self._on_change)

    async def _repaint_with_fonts(self) -> None:
        # These are Python futures by now, and JavaScript's `allSettled` would not wait for them.
        await asyncio.gather(*map(document.fonts.load, _FONTS), return_exceptions=True)
        if not self._closed:
            self._painter.forget()
            self._overlay.forget()
            self._spares = []
            self.draw()

    # A second finger raises no click, so presses come from pointers, each tracked by its id.

    def _handle(self, event: dom.Event) -> object:
        kind = event.type
        if kind == "contextrestored":  # The browser dropped every canvas, and has given them back blank.
            self._painter.forget()
            self.draw(animate=False)
        elif kind == "pointerdown":
            self._down(event)
        elif kind == "pointermove":
            self._move(event)
        elif kind in ("pointerup", "pointercancel"):
            return self._up(event, cancelled=kind == "pointercancel")
        elif (control := self._overlay.control(event.target)) and control.press:
            if kind != "click":
                if event.cancelable:  # Prevent zoom, the long-press menu, and a late click on what the press opened.
                    event.preventDefault()
            elif control.takes_presses and not (event.detail and event.timeStamp - self._released < 500):
                return self._on_press(control.press)  # From a keyboard or a screen reader.
        return None

    def _down(self, event: dom.Event) -> None:
        control = self._overlay.control(event.target)
        if control and control.press and event.button == 0:
            self._holds[event.pointerId] = _Hold(control, event.clientX, event.clientY)
            if control.drags:
                self.host.addEventListener("pointermove", self._listener)

    def _move(self, event: dom.Event) -> None:
        hold = self._holds.get(event.pointerId)
        if hold and not event.buttons:  # The mouse button was released outside the window.
            self._up(event, cancelled=True)
        elif hold and hold.control.drags:
            dx, dy = event.clientX - hold.x, event.clientY - hold.y
            if hold.dx or hold.dy or math.hypot(dx, dy) > _DRAG:
                self._holds[event.pointerId] = hold._replace(dx=dx, dy=dy)
                self._timers.frame(self._frame)

    def _up(self, event: dom.Event, *, cancelled: bool) -> object:
        hold = self._holds.pop(event.pointerId, None)
        if not self._holds:
            self.host.removeEventListener("pointermove", self._listener)
        if hold is None:
            return None
        self._released = event.timeStamp
        if self._overlay.control(document.activeElement):
            dom.focus(self.host)  # Otherwise Enter would press this button again, even if it is another player's.
        if hold.dx or hold.dy:
            self._timers.frame(self._frame)
        start = hold.control
        end = self._overlay.control(document.elementFromPoint(event.clientX, event.clientY))
        if math.hypot(event.clientX - hold.x, event.clientY - hold.y) <= _DRAG:
            end = self._overlay.control(self._overlay.element(start.key))  # A finger rolls a little as it lifts.
        if cancelled or end is None or not (start.takes_presses and end.takes_presses):
            return None
        if end.key == start.key:  # Report the command that the button had when the finger went down.
            return self._on_press(start.press)
        return self._on_drag(start.press, end.press) if start.drags and end.drags else None
