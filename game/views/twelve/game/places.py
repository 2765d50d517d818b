"""Where the seats and the shared bar of a race go, for one, two or three people round one screen."""

from functools import lru_cache
from typing import NamedTuple

from game.core.messages import N_
from game.views.scenes.chrome import TARGET
from game.views.scenes.scene import Box, Viewport
from game.views.twelve.hand import GAP

TOO_SMALL = N_("Three people have little room on this screen, and may have to scroll. A larger one is better.")
_BOT = 30
LEAST_ZOOM = 0.85  # A short window scrolls rather than shrink the table further.
_LEAST_FOR_TWO = 0.75  # Two who sit opposite each other must both see their seats, if at all possible.
_LEAST_SIDEWAYS = 540  # In a narrower window, a sideways table would be smaller than that.
_LEAST_SEAT = 346  # The height of an upright seat whose hand is as wide as the seat.
_EDGE = 4


class RaceLayout(NamedTuple):
    """Frames in units of `zoom` pixels. Each seat's frame is turned to face its player."""

    zoom: float
    seats: list[Box]
    bar: Box  # The buttons, the clock, the deck and the extras.
    bots: Box
    caption: Box | None = None  # Says what kind of game this is, where the bar is too narrow for that.

    @property
    def height(self) -> float:
        """In pixels."""
        bottoms = (box.centre[1] + (box.w if box.turn % 180 else box.h) / 2 for box in (*self.seats, self.bar))
        return int((max(bottoms) + _EDGE) * self.zoom)


class SeatPlaces(NamedTuple):
    info: Box
    hand: Box
    sum: Box
    prompt: Box  # It has no height where it must share the sum's line.
    tools: Box
    pad: Box

    @property
    def has_tray(self) -> bool:
        return self.hand.h >= 130 and self.hand.w >= 330

    @property
    def cards(self) -> Box:
        return self.hand.inset(9, 10) if self.has_tray else self.hand


@lru_cache(maxsize=8)
def seat_places(area: Box, text: float) -> SeatPlaces:
    """The parts of a seat. The hand gets the space that the other parts leave."""
    line = TARGET * max(1, min(text, 1.4))
    if area.w < 620 or area.w < area.h * 1.3:
        return _stacked(area.middle(min(area.w, 560), area.h), line)
    return _hand_above(area, line) if area.h >= 370 else _hand_beside(area, line)


def _stacked(area: Box, line: float) -> SeatPlaces:
    if area.h < 420:
        extra = max(0.0, area.h - 290)
        return SeatPlaces(*area.rows(28 + min(6, extra / 8), None, 30 + min(14, extra / 4), 0, TARGET, 91, gap=GAP))
    key = TARGET + min(8, max(0, area.h - 580) / 16)
    prompt = line + min(18, max(0, area.h - 530))
    return SeatPlaces(*area.rows(34, None, TARGET, prompt, key, 2 * key + GAP, gap=GAP + 1))


def _hand_above(area: Box, line: float) -> SeatPlaces:
    """A tablet or a desktop: the hand has the whole width."""
    info, hand, lines, keys = area.rows(36, None, line + 4, 2 * (TARGET + 4) + GAP, gap=7)
    prompt, sums = lines.columns(None, area.w * 0.52, gap=12)
    tools, pad = keys.columns(None, area.w * 0.52, gap=12)
    return SeatPlaces(info, hand, sums, prompt, tools, pad)


def _hand_beside(area: Box, line: float) -> SeatPlaces:
    """A phone on its side."""
    left, right = area.columns(None, max(321, area.w * 0.39), gap=min(10, area.w - 629))
    info, hand, sums = left.rows(34, None, TARGET, gap=GAP + 1)
    key = min(56, max(TARGET, (area.h - line - 40) / 3))
    prompt, tools, pad = right.rows(None, key, 2 * key + GAP, gap=GAP + 1)
    return SeatPlaces(info, hand, sums, prompt.middle(prompt.w, min(prompt.h, 1.7 * line)), tools, pad)


def _area(
    viewport: Viewport, w: float, h: float, least_h: float | None = None, least_zoom: float = LEAST_ZOOM
) -> tuple[float, Box]:
    """The zoom at which a table of w × h just fits, and the table in those units.

    In a short window the table gives up height, down to `least_h`, and is then taller than the window.
    """
    zoom = min(viewport.w / w, max(viewport.h / h, least_zoom))
    return zoom, Box(0, 0, viewport.w / zoom, max(viewport.h / zoom, least_h or h)).inset(_EDGE)


def _turned(box: Box, turn: int) -> Box:
    """The frame that covers `box` when it is turned."""
    return (box.middle(box.h, box.w) if turn % 180 else box)._replace(turn=turn)


@lru_cache(maxsize=4)
def race_layout(viewport: Viewport, people: int, bots: int, seating: str, captioned: bool = False) -> RaceLayout:
    wide = viewport.w > viewport.h and viewport.w >= _LEAST_SIDEWAYS
    facing = seating == "facing" or (seating == "auto" and (viewport.touch or viewport.w <= viewport.h))
    if people <= 1:
        return _alone_sideways(viewport, bots) if wide else _alone_upright(viewport, bots, captioned)
    if people == 3:
        return _three(viewport, facing)
    if wide and not facing:
        return _side_by_side(viewport, 2, bots)
    if wide and viewport.h < 640:
        return _end_to_end(viewport, bots)
    return _face_to_face(viewport, bots, 180 if facing else 0)


def fits(viewport: Viewport, people: int) -> bool:
    """Whether this many people have room to spare on this screen."""
    return people < 3 or max(_three_round(viewport).zoom, _side_by_side(viewport, 3, 0).zoom) >= 0.95


def _alone_upright(viewport: Viewport, bots: int, captioned: bool) -> RaceLayout:
    strips = min(bots * 48, 80)
    least_h = 32 + TARGET + 20 * captioned + strips + _LEAST_SEAT
    zoom, area = _area(viewport, *((360, 600) if viewport.w < 480 else (500, 720)), least_h)
    area = area.inset(1 if viewport.w < 480 else 10, 1 if viewport.w < 480 else 6)
    bar, caption, strip, seat = area.rows(TARGET, 16 if captioned else 0, strips, None, gap=GAP + 1)
    return RaceLayout(zoom, [seat], bar, strip, caption if captioned else None)


def _alone_sideways(viewport: Viewport, bots: int) -> RaceLayout:
    if viewport.h < 540:
        zoom, area = _area(viewport, 640, 360, 300 if bots else 256)
        area = area.middle(min(area.w, 900), area.h)
        bar, strip, seat = area.rows(TARGET, 40 if bots else 0, None, gap=GAP + 1)
    else:
        zoom, area = _area(viewport, 720, 540)
        area = area.middle(min(area.w - 24, 860), min(area.h - 12, 580))
        bar, strip, seat = area.rows(TARGET + 4, 48 if bots else 0, None, gap=7)
    return RaceLayout(zoom, [seat], bar, strip)


def _face_to_face(viewport: Viewport, bots: int, turn: int) -> RaceLayout:
    size = (360, 640) if viewport.w < 600 or viewport.h < 900 else (480, 820)
    must_scroll = viewport.h < size[1] * _LEAST_FOR_TWO
    zoom, area = _area(viewport, *size, size[1] + bots * _BOT) if must_scroll else _area(viewport, *size, least_zoom=0)
    far, strip, bar, near = area.rows(None, bots * _BOT, max(TARGET, area.h * 0.06), None, gap=GAP)
    return RaceLayout(zoom, [near, _turned(far, turn)], bar, strip)


def _end_to_end(viewport: Viewport, bots: int) -> RaceLayout:
    """A phone lying sideways between two people."""
    zoom, area = _area(viewport, 640, 360)
    left, bar, strip, right = area.columns(None, 46, bots * _BOT, None, gap=GAP)
    return RaceLayout(zoom, [_turned(left, 90), _turned(right, -90)], _turned(bar, 90), _turned(strip, 90))


def _side_by_side(viewport: Viewport, people: int, bots: int) -> RaceLayout:
    zoom, area = _area(viewport, people * 350, 360 + bots * _BOT)
    roomy = zoom > 1.3
    if roomy:
        zoom, area = _area(viewport, people * 420, 550)
        area = area.inset(14, 8)
    bar, strip, row = area.rows(52 if roomy else TARGET, bots * (44 if roomy else _BOT), None, gap=GAP + 2)
    seats = row.middle(row.w, min(row.h, 490)).columns(*[None] * people, gap=28 if roomy else 12)
    return RaceLayout(zoom, seats, bar, strip.middle(min(strip.w, 460), strip.h))


def _three(viewport: Viewport, facing: bool) -> RaceLayout:
    """All three seats in view if they can be. If not, one under another."""
    round_ = _three_round(viewport)
    row = _side_by_side(viewport, 3, 0)
    preferred, other = (round_, row) if facing else (row, round_)
    best = preferred if preferred.zoom >= min(1, other.zoom) else other
    if best.zoom >= _LEAST_FOR_TWO and best.height <= viewport.h + 1:
        return best
    return row if row.zoom >= _LEAST_FOR_TWO else _three_in_a_column(viewport)


def _three_in_a_column(viewport: Viewport) -> RaceLayout:
    gap = 12
    zoom, area = _area(viewport, 360, TARGET + 3 * (_LEAST_SEAT + gap) + 2 * _EDGE, least_zoom=1)
    bar, *seats = area.middle(min(area.w, 560), area.h).rows(TARGET, None, None, None, gap=gap)
    return RaceLayout(zoom, seats, bar, Box(0, 0, 0, 0))


def _three_round(viewport: Viewport) -> RaceLayout:
    zoom, area = _area(viewport, 680, 670)
    sides, near = area.rows(None, min(340, area.h - 366), gap=8)
    left, bar, right = sides.columns(None, 64, None, gap=6)
    return RaceLayout(zoom, [near, _turned(left, 90), _turned(right, -90)], _turned(bar, 90), Box(0, 0, 0, 0))
