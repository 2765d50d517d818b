"""Where the seats and the middle of a race go, for one, two or three people round one screen."""

from typing import NamedTuple

from game.table.messages import N_
from game.views.common.chrome import TARGET
from game.views.common.scene import Box, Viewport

TOO_SMALL = N_(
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


class SeatPlaces(NamedTuple):
    info: Box
    cards: Box
    sum: Box
    prompt: Box  # It has no height where it must share the sum's line.
    tools: Box
    pad: Box


def seat_places(area: Box, text: float) -> SeatPlaces:
    """The parts of a seat: stacked, or in a wide and shallow one, with the pad beside the cards."""
    line = 40 * min(text, 1.5)
    if area.w > 610 and area.w > area.h * 1.7:
        area = area.middle(min(area.w, 860), area.h)
        info, body = area.rows(36, None, gap=GAP + 3)
        left, right = body.columns(None, max(321, area.w * 0.44), gap=min(16, area.w - 629))
        right = right.middle(right.w, min(right.h, 210))
        tools, pad = right.rows(max(TARGET, min(62, right.h * 0.3)), None, gap=GAP + 2)
        cards, sums, prompt = left.rows(None, 36, line, gap=GAP)
        return SeatPlaces(info, cards, sums, prompt, tools, pad)
    area = area.middle(min(area.w, 520), area.h)
    spare = max(0.0, area.h - 290)
    key = TARGET + min(12, spare * 0.06)
    heights = (
        32 + min(8, spare / 8),
        None,
        30 + max(min(10, spare / 8), min(10, 20 * (text - 1))),
        line if spare > 50 else 0,
        key,
        2 * key + GAP,
    )
    return SeatPlaces(*area.rows(*heights, gap=GAP + min(3, spare / 40)))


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
    if wide and viewport.h < 640:
        return _end_to_end(viewport, bots)
    return _face_to_face(viewport, bots, 180 if facing else 0)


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
    zoom, area = _area(viewport, *((640, 360) if viewport.h < 500 else (860, 520)))
    area = area.middle(min(area.w - min(20, (area.w - 632) / 4), 860), area.h - min(14, (area.h - 352) / 6))
    band = max(70, area.h * 0.29 if area.h > 400 else 0)
    bar, middle, seat = area.rows(TARGET, band, None, gap=5 if area.h < 400 else 12)
    strip, centre = middle.columns(None if bots else 0, area.w * 0.44 if bots else None, gap=16)
    return RaceLayout(zoom, [seat.middle(seat.w, min(seat.h, 270))], centre, strip, bar)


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
    roomy = zoom > 1.3
    if roomy:
        zoom, area = _area(viewport, people * 440, 540)
        area = area.inset(14, 8)
    middle, strip, row = area.rows(max(46, area.h * 0.17), bots * _BOT, None, gap=12 if roomy else GAP + 2)
    seats = row.middle(row.w, min(row.h, 460)).columns(*[None] * people, gap=40 if roomy else 12)
    return RaceLayout(zoom, seats, middle, strip.middle(min(strip.w, 460), strip.h))


def _three_round(viewport: Viewport) -> RaceLayout:
    zoom, area = _area(viewport, 680, 670)
    sides, near = area.rows(None, min(340, area.h - 366), gap=8)
    left, middle, right = sides.columns(None, 64, None, gap=6)
    return RaceLayout(zoom, [near, _turned(left, 90), _turned(right, -90)], _turned(middle, 90), Box(0, 0, 0, 0))
