"""Where the seats and the middle of a race go, for one, two or three people round one screen."""

from typing import NamedTuple

from game.views.chrome import TARGET
from game.views.scene import Box, Viewport

TOO_SMALL = (
    "Three people need a tablet or a larger window. On this screen, two can race, with or without a computer player."
)
GAP = 3
_BOT = 30


class RaceLayout(NamedTuple):
    """Frames in units of `zoom` pixels. Each seat's frame is turned to face its player."""

    zoom: float
    seats: list[Box]
    middle: Box  # The deck, extras and jokers. Without a `bar`, it holds the bar's buttons too.
    bots: Box
    bar: Box | None = None


def _area(viewport: Viewport, w: float, h: float) -> tuple[float, Box]:
    """The zoom at which a table of w × h just fits, and the screen in those units."""
    zoom = min(viewport.w / w, viewport.h / h)
    return zoom, Box(0, 0, viewport.w / zoom, viewport.h / zoom).inset(4)


def _turned(box: Box, turn: int) -> Box:
    """The frame that covers `box` when it is turned."""
    return (box.middle(box.h, box.w) if turn % 180 else box)._replace(turn=turn)


def race_layout(viewport: Viewport, people: int, bots: int, seating: str) -> RaceLayout:
    wide = viewport.w > viewport.h
    facing = seating == "facing" or (seating == "auto" and (viewport.touch or not wide))
    if people <= 1:
        return _alone_sideways(viewport, bots) if wide else _alone_upright(viewport, bots)
    if people == 3:
        round_, row = _three_round(viewport), _side_by_side(viewport, 3, 0)
        preferred, other = (round_, row) if facing else (row, round_)
        return preferred if preferred.zoom >= min(1, other.zoom) else other
    if wide and not facing:
        return _side_by_side(viewport, 2, bots)
    return _end_to_end(viewport, bots) if wide and viewport.h < 640 else _face_to_face(viewport, bots, 180 * facing)


def fits(viewport: Viewport, people: int) -> bool:
    """Whether so many can race here. One or two always can; three need a tablet."""
    return people < 3 or race_layout(viewport, people, 0, "auto").zoom >= 0.95


def _alone_upright(viewport: Viewport, bots: int) -> RaceLayout:
    zoom, area = _area(viewport, *((360, 560) if viewport.w < 480 else (440, 720)))
    area = area.inset(2)
    strips = bots * (_BOT + 8)
    middle = min(130, max(78, (area.h - strips) * 0.17))
    bar, strip, centre, seat = area.rows(TARGET, strips, middle, None, gap=6)
    return RaceLayout(zoom, [seat], centre, strip, bar)


def _alone_sideways(viewport: Viewport, bots: int) -> RaceLayout:
    zoom, area = _area(viewport, *((640, 360) if viewport.h < 500 else (820, 500)))
    area = area.inset(min(10, (area.w - 632) / 8), min(6, (area.h - 352) / 12))
    bar, band, seat = area.rows(TARGET, max(70, area.h * 0.22), None, gap=5)
    strip, centre = band.columns(None if bots else 0, None, gap=12)
    return RaceLayout(zoom, [seat], centre, strip.middle(strip.w, min(strip.h, bots * TARGET)), bar)


def _face_to_face(viewport: Viewport, bots: int, turn: int) -> RaceLayout:
    zoom, area = _area(viewport, 360, 640)
    far, strip, middle, near = area.rows(None, bots * _BOT, max(46, area.h * 0.07), None, gap=GAP)
    return RaceLayout(zoom, [near, _turned(far, turn)], middle, strip)


def _end_to_end(viewport: Viewport, bots: int) -> RaceLayout:
    """A phone lying sideways between two people."""
    zoom, area = _area(viewport, 640, 360)
    left, middle, strip, right = area.columns(None, 46, bots * _BOT, None, gap=GAP)
    return RaceLayout(zoom, [_turned(left, 90), _turned(right, -90)], _turned(middle, 90), _turned(strip, 90))


def _side_by_side(viewport: Viewport, people: int, bots: int) -> RaceLayout:
    zoom, area = _area(viewport, people * 350, 360 + bots * _BOT)
    zoom, area = _area(viewport, people * 420, 500) if zoom > 1.5 else (zoom, area)
    middle, strip, row = area.rows(max(46, area.h * 0.17), bots * _BOT, None, gap=GAP + 2)
    row = row.middle(row.w, min(row.h, 460))
    return RaceLayout(zoom, row.columns(*[None] * people, gap=12), middle, strip.middle(min(strip.w, 460), strip.h))


def _three_round(viewport: Viewport) -> RaceLayout:
    zoom, area = _area(viewport, 680, 670)
    sides, near = area.rows(None, min(340, area.h - 366), gap=8)
    left, middle, right = sides.columns(None, 64, None, gap=6)
    return RaceLayout(zoom, [near, _turned(left, 90), _turned(right, -90)], _turned(middle, 90), Box(0, 0, 0, 0))
