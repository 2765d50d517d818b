"""Keeps the second half of a double tap, and a key that is still down, from whatever has only just appeared."""

from js import document
from pyodide.ffi import to_js

from game.play.taps import DOUBLE_TAP, SecondTaps
from game.web.device import dom
from game.web.device.clock import ticks

_REACH = 40  # Pixels by which a second tap may miss the first.
_ANSWER = 1000  # A change within this many milliseconds of a press is taken to be caused by it.
_PRESSING = ("Enter", "NumpadEnter", "Space")
_KEYS = "keyboard"


class Shield:
    """A pointer is stopped by an invisible patch where it last went down, which lies over the page for a moment."""

    def __init__(self, taps: SecondTaps) -> None:
        self._taps = taps
        self._patch: dom.Element = None
        self._point: tuple[float, float] | None = None
        self._key = ""
        self._pressed_at = float("-inf")
        self._key_answered = False  # Something has appeared since the key went down.
        self._focused: dom.Element = None
        self._click_began = float("-inf")

    @property
    def is_mid_click(self) -> bool:
        """Whether a click has begun, and would miss if the page moved now. Its end is not always reported."""
        return ticks() - self._click_began < _ANSWER

    def mouse_down(self, _event: dom.Event) -> None:
        self._click_began = ticks()

    def mouse_up(self, _event: dom.Event) -> None:
        self._click_began = float("-inf")

    def pointer_down(self, event: dom.Event) -> None:
        self._point = (event.clientX, event.clientY)
        self._key = ""
        self._pressed_at = ticks()

    def key_down(self, event: dom.Event) -> None:
        code = str(event.code)
        if event.repeat:
            stale = self._key_answered and code in (*_PRESSING, "Escape")
        else:
            stale = self._taps.ignores(_KEYS, code) and document.activeElement == self._focused
            self._point = None
            self._key = code
            self._pressed_at = ticks()
            self._key_answered = stale
        if stale and not (code == "Space" and event.target.closest("textarea, input[type=text]")):
            event.preventDefault()
            event.stopPropagation()
        elif not event.repeat:
            self._taps.moved_on(_KEYS)

    def changed(self, over: dom.Element, *, unasked: bool = False) -> None:
        """Something new is showing in `over`. If it came `unasked`, all of it is guarded."""
        answered = ticks() - self._pressed_at < _ANSWER
        self._key_answered = True
        if answered and self._key in _PRESSING:
            self._taps.changed(_KEYS, self._key)
            self._focused = document.activeElement
        if unasked or (answered and self._point):
            self._cover(over, None if unasked else self._point)

    def _cover(self, over: dom.Element, point: tuple[float, float] | None) -> None:
        if self._patch is None:
            self._patch = document.createElement("div")
            self._patch.id = "shield"
            dom.listen(self._patch, "touchend", _prevent_click)
        patch = self._patch
        over.append(patch)
        position = "fixed" if over == document.body else "absolute"
        patch.style.cssText = f"position:{position};inset:0;z-index:99;visibility:hidden"
        if point:
            (x, y) = point
            bounds = patch.getBoundingClientRect()
            patch.style.clipPath = f"circle({_REACH}px at {x - bounds.left}px {y - bounds.top}px)"
        patch.animate(dom.js_object(visibility=to_js(["visible", "visible"])), DOUBLE_TAP)


def _prevent_click(touch_end: dom.Event) -> None:
    """Otherwise a slow finger would click once the patch has gone. A touch that scrolls can't be cancelled."""
    if touch_end.cancelable:
        touch_end.preventDefault()
