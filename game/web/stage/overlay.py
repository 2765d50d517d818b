"""Keeps real buttons and text over the canvas in step with a scene's controls, touching only what changed."""

from collections.abc import Iterable, Set
from functools import cache

from js import document

from game.views.common.scene import Box, Control
from game.web.device import dom
from game.web.stage.counters import Counters

_SMALLEST_TEXT = 9
_SMALLEST_SCALE = 0.4  # Where the browser keeps text large, and the whole control is scaled instead.
_SMALLEST_FOR_NAMES = 0.85
_BLANK = Control("", Box(0, 0, 0, 0), "")


def _set(element: dom.Element, name: str, value: str) -> None:
    if value:
        element.setAttribute(name, value)
    else:
        element.removeAttribute(name)


class Overlay:
    def __init__(self, host: dom.Element, counters: Counters) -> None:
        self._counters = counters
        self._host = host
        self._shrunk: set[str] = set()
        self._groups: dict[str, dom.Element] = {}
        self._shown: dict[str, tuple[Control, dom.Element]] = {}

    def control(self, target: dom.Element) -> Control | None:
        """The control that an event's target is in."""
        element = target.closest("[data-key]") if target else None
        found = self._shown.get(dom.attribute(element, "data-key")) if element else None
        return found[0] if found else None

    def element(self, key: str) -> dom.Element:
        return self._shown[key][1] if key in self._shown else None

    def forget(self) -> None:
        """Fit all the text again next time."""
        self._shown = {key: (control._replace(size=0), element) for key, (control, element) in self._shown.items()}

    def show(self, controls: list[Control]) -> None:
        before, self._shown = self._shown, {}
        last: dict[str, dom.Element] = {}
        to_fit, counting = [], []
        for control in controls:
            old, element = before.pop(control.key, (_BLANK, None))
            if element is None:
                element = self._create(control, last.get(control.group))
            if control is not old and control != old:
                if self._update(element, old, control):
                    to_fit.append((element, control))
                if control.markup != old.markup and "data-count" in control.markup:
                    counting.append(element)
            self._shown[control.key] = (control, element)
            last[control.group] = element
        if before:
            self._remove(before.values(), last.keys())
        self._shrunk.update(control.key for element, control in to_fit if _fit(element, control) < 1)
        for element in counting:
            self._counters.watch(element)

    def _remove(self, gone: Iterable[tuple[Control, dom.Element]], groups_left: Set[str]) -> None:
        active, focused, by_keyboard = document.activeElement, None, False
        for control, element in gone:
            if element == active:
                focused, by_keyboard = control, active.matches(":focus-visible")
            element.remove()
        for name in self._groups.keys() - groups_left:
            self._groups.pop(name).remove()
        if focused:
            dom.focus((by_keyboard and self._successor(focused)) or self._host)

    def _successor(self, gone: Control) -> dom.Element:
        """Where the focus goes when its button is gone: the main button, or else the first of a seat."""
        buttons = [(control, element) for control, element in self._shown.values() if control.press]
        ranked = sorted(
            buttons,
            key=lambda each: (each[0].key != "main", each[0].group != gone.group if gone.group else not each[0].group),
        )
        return ranked[0][1] if ranked else None

    def _create(self, control: Control, previous: dom.Element) -> dom.Element:
        element = document.createElement("button" if control.press else "div")
        element.setAttribute("data-key", control.key)
        if previous:
            previous.after(element)
        else:
            self._group(control.group).prepend(element)
        return element

    def _group(self, name: str) -> dom.Element:
        if name not in self._groups:
            group = self._groups[name] = document.createElement("div")
            group.className = "layer"
            if name:
                group.setAttribute("role", "group")
                group.setAttribute("aria-label", name)
            self._host.append(group)
        return self._groups[name]

    def _update(self, element: dom.Element, old: Control, new: Control) -> bool:
        """Bring an element up to date. True if its text needs fitting."""
        if new.css != old.css:
            element.className = f"control {new.css}"
        if new.label != old.label:
            _set(element, "aria-label", new.label)
            if not new.press:
                _set(element, "role", new.label and "img")
        if new.enabled != old.enabled:
            _set(element, "aria-disabled", "" if new.enabled else "true")  # Unlike `disabled`, it keeps the focus.
        if new.pressed != old.pressed:
            _set(element, "aria-pressed", "" if new.pressed is None else str(new.pressed).lower())
        if new.markup != old.markup:
            element.innerHTML = new.markup
        moved = (new.box, new.size) != (old.box, old.size)
        if not moved and new.markup == old.markup:
            return False
        if moved or new.key in self._shrunk:
            element.style.cssText = _style(new)
            self._shrunk.discard(new.key)
        return bool(new.markup)


def _fit(element: dom.Element, control: Control) -> float:
    """Shrink text until it fits, and give its scale. A long name gives way a little too, before it is cut short."""
    names, scale = list(element.querySelectorAll("bdi")) if "<bdi" in control.markup else [], 1.0
    while control.size * scale > _SMALLEST_TEXT or (scale > _SMALLEST_SCALE and _has_minimum_font()):
        if not (
            element.scrollWidth > element.clientWidth + 1
            or element.scrollHeight > element.clientHeight + 1
            or (scale > _SMALLEST_FOR_NAMES and any(name.scrollWidth > name.clientWidth for name in names))
        ):
            break
        scale *= 0.9
        if _has_minimum_font():
            element.style.cssText = _style(control, scale)
        else:
            element.style.fontSize = f"{control.size * scale:.1f}px"
    return scale


def _style(control: Control, scale: float = 1) -> str:
    """With a `scale`, the control is laid out larger and drawn smaller, so that it still covers exactly its box."""
    box = control.box
    w, h = box.w / scale, box.h / scale
    style = f"left:{box.x - (w - box.w) / 2:.2f}px;top:{box.y - (h - box.h) / 2:.2f}px;width:{w}px;height:{h}px"
    style += f";font-size:{control.size}px"
    if box.turn:
        style += f";rotate:{box.turn}deg"
    if scale != 1:
        style += f";scale:{scale}"
    return style


@cache
def _has_minimum_font() -> bool:
    """Whether the browser is set to refuse small text, so that a smaller font size would change nothing."""
    probe = document.createElement("span")
    probe.textContent = "M" * 10
    document.body.append(probe)
    widths = []
    for size in (_SMALLEST_TEXT, 10 * _SMALLEST_TEXT):
        probe.style.cssText = f"position:fixed;white-space:nowrap;font:{size}px monospace"
        widths.append(probe.offsetWidth)
    probe.remove()
    small, large = widths
    return bool(small > large / 10 * 1.2)
