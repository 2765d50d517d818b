"""One seat of a race, as its own player sees it. A press is ``<seat>/<command>``."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.play.twelve import PAGE, PAGES
from game.table.messages import _, pgettext
from game.table.seats import Seat
from game.twelve import plays
from game.twelve.cards import HAND_SIZE, Card
from game.twelve.draft import Draft
from game.twelve.state import Player
from game.views.art import cards as card_art
from game.views.art import felt
from game.views.common import chrome
from game.views.common.chrome import TARGET, captioned
from game.views.common.html import Child, h
from game.views.common.scene import Box, Motion, Sketch, reused
from game.views.common.widgets import glyph, icon, key_cap, signed
from game.views.common.words import Line
from game.views.twelve.hand import card_places, draw_hand, face, play_markup
from game.views.twelve.places import GAP, SeatPlaces, seat_places
from game.views.twelve.standing import Scenario, draw_standing

_PAD = (*(f"claim:{k}" for k in range(PAGE)), "more")


class Offer(NamedTuple):
    """A further button, beside the prompt."""

    press: str
    words: str
    urged: bool = False


class SeatDisplay(NamedTuple):
    """What one person's seat shows that is no part of the game."""

    draft: Draft = Draft()
    message: Line | None = None
    page: int = 0  # With no limit: which dozen of totals is on the pad.
    marked: tuple[Card, ...] = ()
    keys: Mapping[str, str] = {}  # From command to the cap of its key.
    wait: int = 0  # Seconds until the player counts as stuck.
    held: bool = False  # By the referee.
    open_play: tuple[int, int] | None = None  # The one that Challenge would land on.
    offer: Offer | None = None
    working: bool = False  # The working of a refused claim is on offer.


def card_commands(who: Player) -> list[str]:
    """The key command for each card in a hand. An extra keeps the key that took it."""
    return [f"card:{k}" for k in range(len(who.hand) - len(who.taken))] + [f"extra:{k}" for k in who.taken]


def challenge_command(play: tuple[int, int] | None) -> str:
    """It names the play, so that a press lands on the one that was showing when it began."""
    return ":".join(map(str, ["challenge", *(play or ())]))


def draw_seat(sketch: Sketch, scenario: Scenario, seat: Seat, who: Player, display: SeatDisplay, line: Line) -> None:
    places = seat_places(sketch.area, sketch.viewport.text)
    if not scenario.live:
        display = SeatDisplay(page=display.page, keys=display.keys, offer=display.offer)
    piles = draw_standing(sketch, places.info, scenario, seat, who)
    if places.has_tray:
        sketch.paint((felt.tray, sketch.viewport.dark), places.hand)
    _draw_cards(sketch, places.cards, scenario, who, display, piles)
    if places.prompt.h:
        _draw_sum(sketch, places.sum, seat, who, display)
        _draw_prompt(sketch, places.prompt, who, display, line)
    elif display.draft.play and not display.message:
        _draw_sum(sketch, places.sum, seat, who, display)
    else:
        chrome.draw_line(sketch, places.sum, line, f"{who.seat}/prompt", size=15)
    _draw_tools(sketch, places, scenario, who, display)
    caps = tuple(display.keys.get(command, "") for command in _PAD)
    enabled = scenario.live and bool(who.hand) and not display.held
    _draw_pad(
        sketch, places.pad, who.seat, display.page, caps, unlimited=scenario.meet.rules.limit is None, enabled=enabled
    )


def _draw_cards(
    sketch: Sketch, row: Box, scenario: Scenario, who: Player, display: SeatDisplay, piles: tuple[Box, Box]
) -> None:
    if not scenario.live:
        for k, (_strip, box) in enumerate(card_places(row, len(who.hand)) if who.hand else ()):
            sketch.piece(f"back:{who.number}:{k}", (card_art.back,), box, enter=Motion("deal", scenario.deck, 40 * k))
    elif who.hand:
        keys = [display.keys[command] for command in card_commands(who)] if display.keys else []
        deck = scenario.deck if who.dealt == scenario.meet.race.clock > 0 else None
        draw_hand(
            sketch,
            row,
            who.hand,
            display.draft,
            prefix=f"{who.seat}/",
            marked=display.marked,
            keys=keys,
            deck=deck,
            piles=piles,
        )
        _draw_spares(sketch, row, who.hand, next(iter(scenario.meet.race.deck), ()))


@reused
def _draw_spares(sketch: Sketch, row: Box, hand: tuple[Card, ...], following: tuple[Card, ...]) -> None:
    """Nothing is shown. What a press may bring is painted off screen, so that the press needn't wait for it."""
    (_strip, box), (_strip, dealt) = card_places(row, len(hand))[0], card_places(row, HAND_SIZE)[0]
    sketch.spare((card_art.glow, "picked"), box)
    for card in hand:
        sketch.spare(face(card, max(card.values)), box)
    for card in following:
        sketch.spare(face(card), dealt)


def _draw_sum(sketch: Sketch, row: Box, seat: Seat, who: Player, display: SeatDisplay) -> None:
    """The play being built and, where the line is tall enough for a button, Clear."""
    draft = display.draft
    box, clear = row.columns(None, 52 if row.h >= TARGET else 0, gap=GAP)
    total = h("span.total", f" = {signed(plays.total(draft.play))}") if seat.calculator and draft.play else None
    shown = h("span", play_markup(draft.play), draft.joining and " × …") if draft.play else h("small", _("Your play"))
    sketch.text(f"{who.seat}/sum", box, "sum", shown, total, size=22 if clear.w else 18)
    if clear.w:
        inside = captioned(icon("undo"), _("Clear"), display.keys.get("clear", ""))
        sketch.button(f"{who.seat}/clear", clear, "tool", inside, size=15, label=_("Clear"), enabled=bool(draft.play))


def _draw_prompt(sketch: Sketch, row: Box, who: Player, display: SeatDisplay, line: Line) -> None:
    offer = Offer(f"{who.seat}/working", _("Show the working"), urged=True) if display.working else display.offer
    box, beside = row.columns(None, 76 if offer else 0, gap=GAP)
    chrome.draw_line(sketch, box, line, f"{who.seat}/prompt", size=15)
    if offer:
        css = "tool wrap urged" if offer.urged else "tool wrap"
        sketch.button(offer.press, beside.middle(beside.w, min(beside.h, 62)), css, offer.words, size=14)


class _Tool(NamedTuple):
    command: str
    picture: Child
    caption: str
    enabled: bool
    label: str = ""  # Its accessible name, where that says more than the caption.


def _tools(scenario: Scenario, who: Player, display: SeatDisplay, *, cramped: bool) -> Iterator[_Tool]:
    """A `cramped` seat has no prompt line, so the offer of the working takes the hint's place."""
    meet, active = scenario.meet, scenario.live and bool(who.hand)
    wait = display.wait if active else 0
    ace = display.draft.ace if active else None
    yield _Tool("times", icon("times"), _("Times"), active)
    flip = _("Flip ace to {value}", value=12 - ace.value) if ace else ""
    yield _Tool("ace", glyph(f"A={ace.value}" if ace else "1/11"), _("Flip ace"), bool(ace), flip)
    if display.working and cramped:
        yield _Tool("working", icon("list"), _("Working"), True, _("Show the working"))
    elif scenario.hints:
        yield _Tool("hint", icon("hint"), _("Hint"), active)
    for k, card in enumerate(meet.race.extras):
        if card and scenario.live:
            picture = glyph(str(card), ".pip-card.red" if card.red else ".pip-card")
            yield _Tool(f"extra:{k}", picture, _("Take"), active and not wait, _("Take extra: {card}", card=card.name))
        else:
            yield _Tool(f"extra:{k}", icon("plus"), _("Extra") if card else _("Taken"), False)
    yield _Tool(
        "throw", glyph(_("{seconds} s", seconds=wait)) if wait else icon("bin"), _("Throw in"), active and not wait
    )
    if meet.rules.challenge:
        possible = scenario.live and display.open_play is not None
        yield _Tool("challenge", icon("flag"), pgettext("verb", "Challenge"), possible, _("Challenge the last play"))


def _draw_tools(sketch: Sketch, places: SeatPlaces, scenario: Scenario, who: Player, display: SeatDisplay) -> None:
    tools = list(_tools(scenario, who, display, cramped=not places.prompt.h))
    rows = places.tools.grid(1, places.tool_rows, GAP)
    gap = GAP if len(tools) < 7 else GAP - 1  # Seven must still be full-sized on a phone.
    boxes = [box for k, row in enumerate(rows) for box in row.grid((len(tools) + k) // len(rows), 1, gap)]
    for tool, box in zip(tools, boxes, strict=True):
        press = challenge_command(display.open_play) if tool.command == "challenge" else tool.command
        pressed = display.draft.joining if tool.command == "times" else None
        _draw_tool(sketch, box, who.seat, tool, press, display.keys.get(tool.command, ""), pressed)


@reused
def _draw_tool(sketch: Sketch, box: Box, seat: int, tool: _Tool, press: str, cap: str, pressed: bool | None) -> None:
    sketch.button(
        f"{seat}/{press}",
        box,
        "tool",
        captioned(tool.picture, tool.caption, cap),
        size=15 if box.w >= 50 else 13.5,
        label=tool.label or tool.caption,
        enabled=tool.enabled,
        explains=True,
        pressed=pressed,
        key=f"{seat}/{tool.command}",
    )


@reused
def _draw_pad(
    sketch: Sketch, pad: Box, seat: int, page: int, caps: tuple[str, ...], *, unlimited: bool, enabled: bool
) -> None:
    """Every total looks alike, and can be claimed at any time, so that the pad gives nothing away."""
    gap = GAP - 1 if unlimited else GAP
    keys, more = pad.columns(None, TARGET if unlimited else 0, gap=gap)
    for k, box in enumerate(keys.grid(6, 2, gap)):
        total = 12 * (page * PAGE + k + 1)
        if total <= plays.HIGHEST_TOTAL:
            inside: list[Child] = [h("span", total), key_cap(caps[k])]
            label = _("Claim {total}", total=total)
            sketch.button(f"{seat}/claim:{k}", box, "key", inside, size=18, label=label, enabled=enabled)
    if unlimited:
        onward = page < PAGES - 1
        inside = captioned(icon("next" if onward else "back"), _("More") if onward else _("First"), caps[PAGE])
        label = _("More totals") if onward else _("First totals")
        sketch.button(f"{seat}/more", more, "tool", inside, size=15, label=label, enabled=enabled)
