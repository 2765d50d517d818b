"""Where the seats and the shared bar of a race go, for one, two or three people round one screen."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.messages import N_
from game.views.scenes.chrome import TARGET
from game.views.scenes.scene import Box, Viewport
from game.views.twelve.game.bar import bar_height, title_width
from game.views.twelve.hand import GAP, LEAST_HAND, has_two_rows
from game.views.twelve.keypad import SHORT_KEY, key_height, pad_height, tools_height
from game.views.twelve.standing import strip_height

TOO_SMALL = N_("Three people have little room on this screen, and may have to scroll. A larger one is better.")
_BOT = 30
LEAST_ZOOM = 0.85  # A short window scrolls rather than shrink the table further.
_LEAST_FOR_TWO = 0.75  # Two who sit opposite each other must both see their seats, if at all possible.
_LEAST_SIDEWAYS = 540  # In a narrower window, a sideways table would be smaller than that.
_LEAST_SEAT = 346  # The height of an upright seat whose hand is as wide as the seat.
_EDGE = 4
_PROMPT = 40  # The height of two lines of the prompt, at the usual text size.
_LEAST_WIDE_SEAT = 620
_WIDE_TOOL = 72  # A tool of this width has room for an enlarged caption.


class RaceLayout(NamedTuple):
    """Frames in units of `zoom` pixels. Each seat's frame is turned to face its player."""

    zoom: float
    seats: list[Box]
    bar: Box  # The buttons, the clock, the deck and the extras.
    bots: Box
    caption: Box | None = None  # Says what kind of game this is, where the bar is too narrow for that.
    own_places: "SeatPlaces | None" = None  # Those of a lone seat that scrolls. Then the bar has the scores.

    def places(self, seat: Box, text: float, tools: int) -> "SeatPlaces":
        return self.own_places or _seat_places(Box(0, 0, seat.w, seat.h), text, tools)

    @property
    def height(self) -> float:
        """In pixels."""
        boxes = (box for box in (*self.seats, self.bar, self.bots) if box.h)
        bottoms = (box.centre[1] + (box.w if box.turn % 180 else box.h) / 2 for box in boxes)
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
def _seat_places(area: Box, text: float, tools: int) -> SeatPlaces:
    """The parts of a seat. They grow with the text as far as that leaves room for the hand, which gets the rest."""
    for size in (text, (1 + text) / 2):
        if size > 1 and (places := _enlarged(area, size, tools)):
            return places
    line = TARGET * max(1, min(text, 1.4))
    if area.w < _LEAST_WIDE_SEAT or area.w < area.h * 1.3:
        return _stacked(area.middle(min(area.w, 560), area.h), line)
    return _hand_above(area, line) if area.h >= 370 else _hand_beside(area, line)


def _enlarged(area: Box, text: float, tools: int) -> SeatPlaces | None:
    """The first arrangement for enlarged text that fits, if any does."""
    arrangements = _in_two_columns if area.w >= max(_LEAST_WIDE_SEAT, area.h) else _in_one_column
    return next((places for places in arrangements(area, text, tools) if places.hand.h >= LEAST_HAND), None)


def _in_one_column(area: Box, text: float, tools: int) -> Iterator[SeatPlaces]:
    """The prompt has a line of its own, or else shares the sum's.

    First come the arrangements in which the cards lie in two rows, and first of those, the ones with wide tools.
    """
    area = area.middle(min(area.w, 560), area.h)
    least = tools_height(area.w, tools, text)
    wide = max(least, 2 * TARGET + GAP) if tools * _WIDE_TOOL > area.w else least

    def arranged(tools_h: float) -> Iterator[SeatPlaces]:
        for lines in ((key_height(text), _PROMPT * text), (_PROMPT * text, 0)):
            keys = tools_h, pad_height(area.w, text)
            yield SeatPlaces(*area.rows(strip_height(area.w, text), None, *lines, *keys, gap=GAP + 1))

    yield from (places for places in (*arranged(wide), *arranged(least)) if has_two_rows(places.hand))
    yield from arranged(least)


def _in_two_columns(area: Box, text: float, tools: int) -> Iterator[SeatPlaces]:
    """The hand is above all the keys, or beside them all, or above the tools and beside the totals."""
    gap = GAP + 1
    line = _PROMPT * text

    def halves(box: Box) -> list[Box]:
        return box.columns(None, max(321, area.w * 0.52), gap=10)

    left, right = halves(area)
    tools_h = tools_height(left.w, tools, text)
    pad_h = pad_height(right.w, text)
    info, rest = area.rows(strip_height(area.w, text), None, gap=gap)
    hand, lines, keys = rest.rows(None, line, max(tools_h, pad_h), gap=gap)
    if hand.h >= 1.6 * LEAST_HAND:
        prompt, sums = halves(lines)
        tool_box, pad = halves(keys)
        yield SeatPlaces(info, hand, sums, prompt, tool_box, pad)
    prompt, tool_box, pad = right.rows(None, tools_height(right.w, tools, text), pad_h, gap=gap)
    if prompt.h >= line:
        own_info, hand, sums = left.rows(strip_height(left.w, text), None, key_height(text), gap=gap)
        yield SeatPlaces(own_info, hand, sums, prompt, tool_box, pad)
    left, right = halves(rest)
    hand, sums, tool_box = left.rows(None, key_height(text), tools_h, gap=gap)
    prompt, pad = right.rows(None, pad_h, gap=gap)
    if prompt.h >= line:
        yield SeatPlaces(info, hand, sums, prompt, tool_box, pad)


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
def race_layout(
    viewport: Viewport, people: int, bots: int, seating: str, captioned: bool = False, tools: int = 6
) -> RaceLayout:
    """People who share a screen race at the same time, so larger text never makes their table scroll."""
    wide = viewport.w > viewport.h and viewport.w >= _LEAST_SIDEWAYS
    facing = seating == "facing" or (seating == "auto" and (viewport.touch or viewport.w <= viewport.h))
    if people <= 1:
        usual = _alone_sideways(viewport, bots) if wide else _alone_upright(viewport, bots, captioned)
        if viewport.text > 1 and people:
            return _alone_enlarged(viewport, usual.zoom, bots, captioned, tools)
        must_scroll = usual.height > viewport.h + 1
        return _alone_short(viewport, usual) if must_scroll and people and not wide else usual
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


def _alone_short(viewport: Viewport, usual: RaceLayout) -> RaceLayout:
    """A short window has the hand and all its keys in view, and the strips below them."""
    (seat,) = usual.seats
    seat = seat._replace(y=(usual.caption or usual.bar).bottom + GAP)
    keys = 30, 0, SHORT_KEY + 4, 2 * SHORT_KEY + GAP
    fixed = sum(keys) + 3 * GAP
    hand = max(82, min(LEAST_HAND + 20, viewport.h / usual.zoom - seat.y - fixed - 18))
    area = Box(0, 0, seat.w, hand + fixed + GAP + 30)
    *parts, info = area.rows(hand, *keys, 30, gap=GAP)
    seat = seat._replace(h=area.h)
    bots = usual.bots._replace(y=seat.bottom + GAP)
    return usual._replace(seats=[seat], bots=bots, own_places=SeatPlaces(info, *parts))


def _alone_enlarged(viewport: Viewport, zoom: float, bots: int, captioned: bool, tools: int) -> RaceLayout:
    """A table that is enlarged to fill its window gives that up first. Then it scrolls, and the strips come last."""
    text = viewport.text
    gap = GAP + 1
    while True:
        area = Box(0, 0, viewport.w / zoom, viewport.h / zoom).inset(_EDGE + 1)
        area = area.middle(min(area.w, 720 * text if area.w > area.h else 560), area.h)
        caption_h = 18 * text if captioned and not title_width(area.w, text) else 0
        strips = bots * strip_height(area.w, text)
        bar, caption, strip, seat = area.rows(bar_height(area.w, text), caption_h, strips, None, gap=gap)
        layout = RaceLayout(zoom, [seat], bar, strip, caption if caption_h else None)
        if _enlarged(Box(0, 0, seat.w, seat.h), text, tools):
            return layout
        if zoom <= 1:
            break
        zoom = max(1, zoom * 0.9)
    inside = Box(0, 0, seat.w, seat.h)
    while not (places := _enlarged(inside, text, tools)):
        inside = inside._replace(h=inside.h + 8)
    info, *parts = places
    if all(part.y >= info.bottom for part in parts):
        rise = info.h + gap
        places = SeatPlaces(info._replace(y=inside.h - info.h), *(part.moved(0, -rise) for part in parts))
    seat = seat._replace(y=strip.y, h=inside.h)
    return layout._replace(seats=[seat], bots=strip._replace(y=seat.bottom + gap), own_places=places)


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
