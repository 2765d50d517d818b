"""How a dice table shares out its window. The board gets the room that it needs, and the rest may scroll."""

from typing import NamedTuple

from game.views.scenes.chrome import bar_height, on_felt
from game.views.scenes.scene import Box, Sketch, Viewport

GAP = 6
# In pixels. A narrower stage scrolls sideways.
_LEAST_TABLE = 240
_LEAST_PUZZLE = 190
_LEAST_ZOOM = 0.82  # Shrinking a table any further would undo the browser's own zoom.
SHORT_GAP = 3
SHORT_BAR = 34
SHORT_BOARD = 90  # Two rows of holes.
_LEAST_SIDEWAYS = 525  # In pixels. A narrower window has no room for two columns.


class Room(NamedTuple):
    """The part of a table that is in view before any scrolling."""

    viewport: Viewport
    zoom: float
    area: Box  # In the layout's units, inside the margins.
    sideways: bool

    @property
    def is_short(self) -> bool:
        """Whether it is one column, and needs low rows to show a board and its dice together."""
        return not self.sideways and self.viewport.text == 1 and not self.viewport.large and self.area.h < 350

    @property
    def bar(self) -> float:
        """The height of the top bar."""
        return SHORT_BAR if self.is_short else bar_height(self.viewport.text)

    def grown(self, length: float, most: float = 2) -> float:
        """A length that grows with the text, up to `most` times."""
        return length * min(self.viewport.text, most)

    def sketch(self, *parts: Box) -> Sketch:
        """A sketch on the felt that is tall enough for all these parts."""
        height = (max(part.bottom for part in parts if part.h) + self.area.y) * self.zoom
        return on_felt(self.viewport.at_least(0, height if height > self.viewport.h + 1 else 0), self.zoom)


def table_room(viewport: Viewport) -> Room:
    """The room of a table that fills the window."""
    viewport = viewport.at_least(_LEAST_TABLE, 0)
    sideways = viewport.w > viewport.h * 1.15 and viewport.w >= _LEAST_SIDEWAYS
    across, down = (780, 510) if sideways else (380, 680)
    least_w, least_h = (640, 350) if sideways else (330, 540)
    shrunk = min(1, viewport.w / least_w, viewport.h / least_h)
    if shrunk < _LEAST_ZOOM:  # It may have to scroll, so only its width is made to fit.
        shrunk = max(_LEAST_ZOOM, min(1, viewport.w / least_w))
    zoom = max(min(viewport.w / across, viewport.h / down), shrunk)
    margin = 16 if zoom > 1.25 else GAP
    area = Box(0, 0, viewport.w / zoom, viewport.h / zoom).inset(margin + 2, margin)
    return Room(viewport, zoom, area if sideways else area.middle(min(area.w, 520), area.h), sideways)


def puzzle_room(viewport: Viewport, aspect: float) -> Room:
    """The room of a puzzle's felt, which is sideways if it is `aspect` times as wide as it is high."""
    viewport = viewport.at_least(_LEAST_PUZZLE, 0)
    zoom = max(1, min(viewport.w / 480, viewport.h / 470))
    area = Box(0, 0, viewport.w / zoom, viewport.h / zoom).inset(8)
    return Room(viewport, zoom, area, area.w > area.h * aspect)


def stack(area: Box, least: float, *heights: float | None, gap: float = GAP) -> list[Box]:
    """Rows from the top of `area`. The one that is None takes what is left, but at least `least`: they may overrun."""
    fixed = sum(height + gap for height in heights if height)
    return area._replace(h=max(area.h, fixed + least)).rows(*heights, gap=gap)
