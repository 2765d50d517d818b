"""Keeps real buttons and text over the canvas in step with a scene's controls, touching only what changed."""

from collections.abc import Iterable, Set

from js import document

from game.views.scenes.scene import Box, Control
from game.web.device import dom
from game.web.stage.counters import Counters
from game.web.stage.fitting import Fitter

_BLANK = Control("", Box(0, 0, 0, 0), "")


def _set(element: dom.Element, name: str, value: str) -> None:
    if value:
        dom.set_attribute(element, name, value)
    else:
        dom.remove_attribute(element, name)


class Overlay:
    def __init__(self, host: dom.Element, counters: Counters) -> None:
        self._counters = counters
        self._host = host
        self._fitter = Fitter()
        self._groups: dict[str, dom.Element] = {}
        self._shown: dict[str, tuple[Control, dom.Element]] = {}

    def control(self, target: dom.Element) -> Control | None:
        """The control that an event's target is in."""
        element = dom.closest(target, "[data-key]") if target else None
        found = self._shown.get(dom.attribute(element, "data-key")) if element else None
        return found[0] if found else None

    def element(self, key: str) -> dom.Element:
        return self._shown[key][1] if key in self._shown else None

    def forget(self) -> None:
        """Fit all the text again next time."""
        self._fitter.forget()
        self._shown = {key: (control._replace(size=0), element) for key, (control, element) in self._shown.items()}

    def show(self, controls: list[Control]) -> None:
        before = self._shown
        self._shown = {}
        last: dict[str, dom.Element] = {}
        for control in controls:
            old, element = before.pop(control.key, (_BLANK, None))
            if control is not old and control != old:
                element = element or self._create(control, last.get(control.group))
                self._update(element, old, control)
            self._shown[control.key] = (control, element)
            last[control.group] = element
        if before:
            self._remove(before.values(), last.keys())
        self._fitter.settle()

    def _remove(self, gone: Iterable[tuple[Control, dom.Element]], groups_left: Set[str]) -> None:
        active = document.activeElement
        focused = None
        by_keyboard = False
        for control, element in gone:
            if element == active:
                focused = control
                by_keyboard = active.matches(":focus-visible")
            (element.parentElement if control.listed else element).remove()
        for name in self._groups.keys() - groups_left:
            self._groups.pop(name).remove()
        if focused:
            dom.focus((by_keyboard and self._successor(focused)) or self._host)

    def _successor(self, gone: Control) -> dom.Element:
        """Where the focus goes when its button is removed: to the main button, or else to a seat's first button."""
        buttons = [(control, element) for control, element in self._shown.values() if control.press]
        ranked = sorted(
            buttons,
            key=lambda each: (each[0].key != "main", each[0].group != gone.group if gone.group else not each[0].group),
        )
        return ranked[0][1] if ranked else None

    def _create(self, control: Control, previous: dom.Element) -> dom.Element:
        element = document.createElement("button" if control.press else "div")
        dom.set_attribute(element, "data-key", control.key)
        outer = element
        if control.listed:
            outer = document.createElement("div")
            outer.setAttribute("role", "listitem")
            outer.append(element)
        if previous:
            (previous.parentElement if control.listed else previous).after(outer)
        else:
            self._group(control.group, "list" if control.listed else "group").prepend(outer)
        return element

    def _group(self, name: str, role: str) -> dom.Element:
        if name not in self._groups:
            group = self._groups[name] = document.createElement("div")
            group.className = "layer"
            if name:
                group.setAttribute("role", role)
                group.setAttribute("aria-label", name)
            self._host.append(group)
        return self._groups[name]

    def _update(self, element: dom.Element, old: Control, new: Control) -> None:
        if new.css != old.css:
            element.className = f"control {new.css}"
        if new.label != old.label:
            _set(element, "aria-label", new.label)
            if not (new.press or (new.label and old.label)):
                _set(element, "role", new.label and "img")
        if new.enabled != old.enabled:
            _set(element, "aria-disabled", "" if new.enabled else "true")  # Unlike `disabled`, it keeps the focus.
        if new.pressed != old.pressed:
            _set(element, "aria-pressed", "" if new.pressed is None else str(new.pressed).lower())
        if new.markup != old.markup:
            element.innerHTML = new.markup  # Replaced whole, since a page translator may have rearranged it.
            if "data-count" in new.markup:
                self._counters.watch(element)
        if (new.markup, new.box, new.size) != (old.markup, old.box, old.size):
            self._fitter.place(element, old, new)
