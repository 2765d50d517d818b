"""The finger that points at the next thing to tap, so that a stage needs no reading."""

from game.views.markup.html import h
from game.views.scenes.scene import Box, Control, Scene, Viewport

_FINGER = (
    "M9 3a2 2 0 014 0v6.2a1.7 1.7 0 013.2.8 1.6 1.6 0 013 .9 1.5 1.5 0 012.8.8V16c0 4-2.4 7-6.5 7"
    "-3 0-4.6-1-6.1-3.2L5.3 14c-1-1.7 1-3 2.3-1.7L9 14z"
)
_TIP = 11 / 24  # How far across its picture the fingertip is.
ON_HOLE = (0.78, 0.36)  # To one side, since a hole's number is under it.
_ON_CARD = (0.25, 0.7)  # How far across and down a card it points. A picture card has its 10 on the right.


def point_at(scene: Scene, viewport: Viewport, press: str, *, on_piece: tuple[float, float] = _ON_CARD) -> Scene:
    """The scene with one button ringed, and the finger on it. The finger keeps to one side, clear of its words."""
    target = next((control for control in scene.controls if control.press == press), None)
    if target is None:
        return scene
    box = target.box
    viewport = viewport.at_least(*scene.size)
    size = max(44, min(viewport.w, viewport.h) / 9)
    across, down = on_piece if target.css == "piece" else (0.8, 0.58)
    x = max(0, min(box.x + box.w * across - size * _TIP, viewport.w - size))
    y = min(box.y + box.h * down, viewport.h - size)
    finger = h("svg", h("path", d=_FINGER), viewBox="0 0 24 24", aria_hidden=True)
    controls = [each._replace(css=f"{each.css} pointed") if each is target else each for each in scene.controls]
    return scene._replace(controls=[*controls, Control("finger", Box(x, y, size, size), "finger", finger)])
