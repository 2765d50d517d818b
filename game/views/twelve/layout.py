"""The scene of the race: the seats, and the deck, extras and jokers between them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.play.real_time import Phase
from game.table.messages import _
from game.table.seats import Seat
from game.twelve.state import Meet, Player
from game.views.art import cards as card_art
from game.views.art import felt
from game.views.common import chrome
from game.views.common.chrome import TARGET, tool
from game.views.common.html import h
from game.views.common.scene import Box, Motion, Scene, Sketch, Viewport
from game.views.common.widgets import clock_text, icon, key_cap
from game.views.common.words import Line
from game.views.twelve import words
from game.views.twelve.hand import CARD, face
from game.views.twelve.places import RaceLayout, race_layout, seat_places
from game.views.twelve.seat import Scenario, SeatDisplay, draw_backs, draw_info, draw_seat, hands_left


class Offer(NamedTuple):
    """A further button beside the title."""

    press: str
    words: str


class RaceDisplay(NamedTuple):
    """What the table shows that is no part of the game."""

    title: str
    subtitle: str
    time: int
    stage: Phase
    countdown: int
    seats: Mapping[int, SeatDisplay]  # For each person racing.
    seating: str = "auto"
    hints: bool = True
    offer: Offer | None = None


def race_scene(viewport: Viewport, meet: Meet, seats: Sequence[Seat], display: RaceDisplay) -> Scene:
    people = [who for who in meet.race.players if not seats[who.seat].is_bot]
    bots = [who for who in meet.race.players if seats[who.seat].is_bot]
    layout = race_layout(viewport, len(people), len(bots), display.seating)
    sketch = Sketch(viewport, layout.zoom)
    sketch.paint((felt.felt, viewport.dark), sketch.area)
    middle = sketch.part(layout.middle)
    centre = _draw_bar(sketch, middle, layout, meet, display)
    facing = len(people) == 2 and layout.seats[0].turn != layout.seats[1].turn
    deck = middle.place(_centre_places(centre, meet.rules.extras)[0])
    scenario = Scenario(meet, display.time, display.stage == "running", display.hints, len(people) == 1, facing, deck)
    _draw_centre(middle, centre, scenario, people[0] if scenario.alone else None, display)
    strips = sketch.part(layout.bots)
    for who, row in zip(bots, strips.area.grid(1, len(bots), 3) if bots else (), strict=True):
        strips.group = seats[who.seat].shown
        info, cards = row.rows(36, None, gap=4) if row.h >= 66 else (row.middle(row.w, min(row.h, 36)), None)
        draw_info(strips, info, scenario, seats[who.seat], who)
        if cards:
            draw_backs(strips, cards, scenario, who)
    for who, frame in zip(people, layout.seats, strict=False):
        seat, own = seats[who.seat], display.seats[who.seat]
        part = sketch.part(frame, seat.shown)
        if scenario.live:
            brief = not seat_places(part.area, viewport.text).prompt.h
            line = own.message or Line(words.prompt(meet, who, own.draft, display.time, brief=brief))
        else:
            line = Line(words.standing_by(meet, seats, who.seat, display.stage))
        draw_seat(part, scenario, seat, who, own, line)
    _draw_overlay(sketch, layout, display)
    return sketch.scene


def _draw_bar(sketch: Sketch, middle: Sketch, layout: RaceLayout, meet: Meet, display: RaceDisplay) -> Box:
    """The buttons and the clock: in a bar of their own, or at the ends of the middle. Returns what is left of that."""
    on, row = (sketch, layout.bar) if layout.bar else (middle, middle.area)
    clock_w = (54 if row.w > 400 or layout.bar else 34) if meet.rules.timed else 0
    offer_w = 64 if display.offer and layout.bar else 0
    menu, rules, centre, offer, clock, pause = row.columns(TARGET, TARGET, None, offer_w, clock_w, TARGET, gap=3)
    tool(on, "menu", menu.middle(TARGET, TARGET), "menu", _("Menu"))
    tool(on, "rules", rules.middle(TARGET, TARGET), "?", _("Rules"))
    if layout.bar:
        chrome.draw_title(on, centre.inset(4, 0), display.title, display.subtitle)
        if display.offer:
            on.button(display.offer.press, offer, "tool wrap", display.offer.words, size=14)
    if clock_w:
        on.text("clock", clock, "line", h("span", clock_text(display.time), role="timer"), size=clock_w / 3 + 2)
    resting = display.stage != "running" and display.stage != "countdown"
    on.button(
        "pause", pause.middle(TARGET, TARGET), "tool", icon("pause"), size=17, label=_("Pause"), enabled=not resting
    )
    return middle.area if layout.bar else centre


def _centre_places(box: Box, extras: bool) -> list[Box]:
    """The deck, two extras and two jokers, with a line for captions under them if there is room."""
    high = box.h - 17 if box.h >= 66 else box.h
    w = min(high * CARD, box.w / 4.8)
    step = min(max(w * 1.08, TARGET if box.h >= 66 else 0), box.w / 4.4)
    gap = min(w * 0.7, (box.w - step * 4.2) / 3)
    at = box.x + (box.w - step * 4.2 - 2 * gap) / 2 + (step - w) / 2 if extras else box.x + (box.w - w) / 2
    lefts = (0, step + gap, 2 * step + gap, 3 * step + 2 * gap, 3.2 * step + 2 * gap)
    return [Box(at + left, box.y + (high - w / CARD) / 2, w, w / CARD) for left in lefts]


def _draw_centre(sketch: Sketch, box: Box, scenario: Scenario, alone: Player | None, display: RaceDisplay) -> None:
    race = scenario.meet.race
    deck, *places = _centre_places(box, bool(race.extras))
    captions = box.h >= 66

    def caption(key: str, first: Box, last: Box, text: str) -> None:
        if captions:
            under = Box(first.x, first.y + first.h + 1, last.x + last.w - first.x, 16)
            sketch.text(key, under.inset(-9, 0), "line", h("small", text), size=16)

    sketch.piece("deck-slot", (card_art.slot,), deck)
    for k in range(min(3, len(race.deck))):
        sketch.piece(f"deck:{k}", (card_art.back,), deck.moved(-k * deck.w * 0.025, -k * deck.w * 0.025))
    badge = deck.middle(min(26, deck.w * 0.7), min(26, deck.w * 0.7))
    sketch.text("left", badge, "prompt lesson badge", len(race.deck), size=16, label=hands_left(scenario.meet))
    caption("left-caption", deck, deck, _("Hands left"))
    if not race.extras:
        return
    wait = display.seats[alone.seat].wait if alone and alone.hand and scenario.live else 0
    for k, (card, place, joker) in enumerate(zip(race.extras, places[:2], places[2:], strict=True)):
        sketch.piece(f"extra-slot:{k}", (card_art.slot,), place)
        if card is None:
            continue
        sketch.piece(f"joker:{k}", (card_art.joker,), joker, leave=Motion("fade"))
        if not scenario.live:
            sketch.piece(f"extra-back:{k}", (card_art.back,), place)
            continue
        sketch.piece(f"card:{card.code}", face(card), place, leave=Motion("fade"))
        if alone:
            target = place.middle(max(place.w, TARGET), max(place.h, TARGET))
            cap = key_cap(display.seats[alone.seat].keys.get(f"extra:{k}", ""))
            enabled = bool(alone.hand) and not wait
            sketch.button(
                f"{alone.seat}/extra:{k}",
                target,
                "piece",
                cap,
                size=13,
                label=_("Take extra: {card}", card=card.name),
                explains=True,
                enabled=enabled,
            )
    caption(
        "extras-caption",
        places[0],
        places[1],
        _("Extras in {seconds} s", seconds=wait) if wait and any(race.extras) else _("Extras"),
    )
    caption("jokers-caption", places[2], places[3], _("Jokers"))


def _draw_overlay(sketch: Sketch, layout: RaceLayout, display: RaceDisplay) -> None:
    """What lies over the face-down cards: the countdown, or the button that goes on."""
    if display.stage == "countdown":
        for k, frame in enumerate(layout.seats):
            seat = sketch.part(frame)
            seat.text(f"countdown:{k}", _over_cards(seat).middle(64, 64), "countdown", display.countdown, size=38)
    elif display.stage != "running":
        press, label = ("resume", _("Resume")) if display.stage == "paused" else ("result", _("Score sheet"))
        seat = sketch.part(layout.seats[0])
        seat.button(press, _over_cards(seat).middle(190, 56), "main raised", label, size=22, key="main")


def _over_cards(seat: Sketch) -> Box:
    return seat_places(seat.area, seat.viewport.text).cards
