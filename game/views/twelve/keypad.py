"""The controls for building and claiming a play: sum, tools and totals. A press is ``<prefix><command>``."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.messages import _, ngettext, pgettext
from game.play.twelve import PAGE, PAGES, total_at
from game.twelve import plays
from game.twelve.draft import Draft
from game.twelve.levels import Level
from game.views.markup.html import Child, h
from game.views.markup.widgets import glyph, icon, key_cap, signed
from game.views.scenes.chrome import TARGET, captioned
from game.views.scenes.scene import Box, Sketch, Viewport, reused
from game.views.twelve.hand import GAP, play_markup

_PAD = (*(f"claim:{k}" for k in range(PAGE)), "more")
_WIDEST_TOOL = 130
# Least widths at the usual text size.
_TOOL = 44
_TOTAL = 40
_LARGE_TOOL = 18  # The text size of a tool with size=large, where it fits.
_LEAST_LARGE_SCORED = 27  # With size=large, smaller totals than this leave out what they score.
_LEAST_FOR_POINTS = 36  # A lower key has room only for its total.
SHORT_KEY = 30  # The height of a key in a window that is too short for full-sized ones.
_CARD_IN_SUM = 80  # The width of a card and its sign in large type. Two lines of the smaller type fit.


class Tool(NamedTuple):
    command: str
    picture: Child
    caption: str  # With none, the picture fills the button.
    enabled: bool
    label: str = ""  # Its accessible name, where that says more than the caption.
    pressed: bool | None = None
    press: str = ""  # The press to report, if it differs from the command.
    offered: bool = False  # It is lit, to catch the eye.


class Pad(NamedTuple):
    limit: int | None
    page: int = 0  # With no limit: which dozen of totals is showing.
    enabled: bool = True
    shows_points: bool = False  # Each total says what it scores.


def key_height(text: float) -> float:
    """The height of a tool, a total or the sum, for a text size."""
    return max(TARGET, 32 * text)


def _in_a_row(width: float, least: float) -> int:
    return max(1, int((width + GAP) // (least + GAP)))


def tools_height(width: float, count: int, text: float) -> float:
    """The height of as many rows of tools as their captions need."""
    rows = math.ceil(count / _in_a_row(width, _TOOL * text)) if text > 1 else min(1, count)
    return max(0, rows * (key_height(text) + GAP) - GAP)


def pad_height(width: float, text: float) -> float:
    """The height of as many rows of totals as their numerals need."""
    rows = max(2, math.ceil(PAGE / _in_a_row(width, _TOTAL * text))) if text > 1 else 2
    return rows * (key_height(text) + GAP) - GAP


@reused
def draw_sum(
    sketch: Sketch,
    row: Box,
    prefix: str,
    draft: Draft,
    clear_cap: str,
    *,
    calculator: bool,
    active: bool = True,
    typed: str = "",
) -> None:
    """The play being built, the digits `typed` of its total and, where the line is tall enough for a button, Clear."""
    box, clear = _beside_clear(row, sketch.viewport)
    total = h("span.total", f" = {signed(plays.total(draft.play))}") if calculator and draft.play else None
    shown = h("span", play_markup(draft.play), draft.joining and " × …") if draft.play else h("small", _("Your play"))
    roomy = clear.w and len(draft.cards) * _CARD_IN_SUM * sketch.viewport.text <= box.w
    typing = typed and h("span.typed", typed)
    size = sketch.capped(22 if roomy else 17.5, max(22, box.h * 0.7))
    sketch.text(f"{prefix}sum", box, "sum", shown, total, typing, size=size)
    if clear.w:
        _draw_tool(sketch, clear, prefix, clear_tool(draft, active=active), clear_cap, explains=False)


def _beside_clear(row: Box, viewport: Viewport) -> list[Box]:
    clear_w = max(52, min(row.h * 1.4, (_TOOL + 6 * viewport.large) * viewport.text))
    return row.columns(None, clear_w if row.h >= TARGET else 0, gap=GAP)


def draw_clear(sketch: Sketch, row: Box, prefix: str, draft: Draft, cap: str) -> Box:
    """Clear stays in its place while a message takes the sum's. Returns the room for that message."""
    rest, clear = _beside_clear(row, sketch.viewport)
    if clear.w:
        _draw_tool(sketch, clear, prefix, clear_tool(draft, active=True), cap, explains=False)
    return rest


def clear_tool(draft: Draft, *, active: bool) -> Tool:
    return Tool("clear", icon("undo"), _("Clear"), active and bool(draft.play))


def building_tools(level: Level, draft: Draft, *, active: bool) -> Iterator[Tool]:
    """The tools for building a play that this level uses."""
    if level.products:
        yield Tool("times", icon("times"), pgettext("a small button", "Times"), active, pressed=draft.joining)
    if level.has_aces:
        ace = draft.ace if active else None
        flip = _("Flip ace to {value}", value=12 - ace.value) if ace else ""
        yield Tool("ace", glyph(f"A={ace.value}" if ace else "1/11"), _("Flip ace"), bool(ace), flip)


def draw_tools(sketch: Sketch, box: Box, prefix: str, tools: Sequence[Tool], caps: Mapping[str, str]) -> None:
    text = sketch.viewport.text
    wanted = math.ceil(len(tools) / min(3, _in_a_row(box.w, _TOOL * text)))
    rows = box.grid(1, max(1, min(wanted, round(box.h / (key_height(text) + GAP)))), GAP)
    gap = GAP if len(tools) < 7 else GAP - 1  # Seven must still be full-sized on a phone.
    counts = [(len(tools) + k) // len(rows) for k in range(len(rows))]
    strips = (
        row.middle(min(row.w, n * _WIDEST_TOOL * text), min(row.h, 64 * text))
        for row, n in zip(rows, counts, strict=True)
    )
    places = [place for strip, n in zip(strips, counts, strict=True) if n for place in strip.grid(n, 1, gap)]
    for tool, place in zip(tools, places, strict=True):
        _draw_tool(sketch, place, prefix, tool, caps.get(tool.command, ""), explains=True)


@reused
def _draw_tool(sketch: Sketch, box: Box, prefix: str, tool: Tool, cap: str, *, explains: bool) -> None:
    large = sketch.viewport.large  # Its captions are larger for their size.
    usual = 15 if large or box.w >= 50 else 13.5
    most = max(usual, min(box.h / 2.3, box.w / (3.7 if large else 3.35)))
    if large:
        usual = _LARGE_TOOL
    size = sketch.capped(usual, most) if tool.caption else sketch.capped(20, min(box.h / 1.5, box.w / 2.6))
    sketch.button(
        prefix + (tool.press or tool.command),
        box,
        "tool offered" if tool.offered else "tool",
        captioned(tool.picture, tool.caption, cap),
        size=size,
        label=tool.label or tool.caption,
        enabled=tool.enabled,
        explains=explains,
        pressed=tool.pressed,
        key=prefix + tool.command,
    )


def _largest_numerals(key: Box, digits: int, *, captioned: bool) -> float:
    """The text size at which the longest total fills its key. All the keys share it, so that they look alike."""
    return min(key.w / (0.62 * digits + 0.36), key.h / (1.75 if captioned else 1.3))


def _points_fit(most: int, width: float, size: float) -> bool:
    """Whether the longest caption fits its key in whole words. A letter is about half as wide as it is high."""
    return len(ngettext("{n} point", "{n} points", most)) * max(size * 0.56, 10.5) * 0.53 <= width


def _points(points: int, *, in_full: bool) -> Child:
    """The style sheet draws it, so it is no part of the key's name. A screen reader is told on claiming."""
    words = ngettext("{n} point", "{n} points", points) if in_full else ngettext("{n} pt", "{n} pts", points)
    return h("small", glyph(words))


def draw_pad(sketch: Sketch, box: Box, prefix: str, pad: Pad, caps: Mapping[str, str]) -> None:
    _draw_pad(sketch, box, prefix, pad, tuple([caps.get(command, "") for command in _PAD]))


@reused
def _draw_pad(sketch: Sketch, box: Box, prefix: str, pad: Pad, caps: tuple[str, ...]) -> None:
    """Every total looks alike, and can be claimed at any time, so that the pad gives nothing away."""
    unlimited = pad.limit is None
    count = pad.limit // 12 if pad.limit else PAGE
    gap = GAP - 1 if unlimited else GAP
    text = sketch.viewport.text
    keys, more = box.columns(None, max(TARGET, 38 * text) if unlimited else 0, gap=gap)
    few = count <= PAGE // 2
    highest = total_at(pad.page, count - 1)
    shows_points = pad.shows_points and box.h > 2 * _LEAST_FOR_POINTS

    def numerals(places: list[Box]) -> float:
        return _largest_numerals(places[0], len(str(highest)), captioned=shows_points)

    places = keys.grid(count, 1, 2 * gap) if few else keys.grid(count // 2, 2, gap)
    if text > 1:  # More rows may make the numerals larger.
        places = max(places, *(keys.grid(math.ceil(count / n), n, gap)[:count] for n in (2, 3, 4, 6)), key=numerals)
    if sketch.viewport.large and numerals(places) * sketch.zoom < _LEAST_LARGE_SCORED:
        shows_points = False
    usual = 32 if few else 18
    largest = numerals(places)
    size = sketch.capped(largest if sketch.viewport.large else usual, max(usual, largest))
    in_full = _points_fit(highest // 12, places[0].w * sketch.zoom, size * text * sketch.zoom)
    for k, key in enumerate(places):
        total = total_at(pad.page, k)
        if total <= plays.HIGHEST_TOTAL:
            points = shows_points and _points(total // 12, in_full=in_full)
            inside: list[Child] = [h("span", total), points, key_cap(caps[k])]
            label = _("Claim {total}", total=total)
            css = "key scored" if shows_points else "key"
            sketch.button(f"{prefix}claim:{k}", key, css, inside, size=size, label=label, enabled=pad.enabled)
    if unlimited:
        onward = pad.page < PAGES - 1
        picture = icon("next" if onward else "back")
        caption = _("More") if onward else _("First")
        tool = Tool("more", picture, caption, pad.enabled, _("More totals") if onward else _("First totals"))
        _draw_tool(sketch, more, prefix, tool, caps[PAGE], explains=False)
