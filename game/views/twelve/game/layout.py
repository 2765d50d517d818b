"""The scene of the race: the seats, the computer and remote players, and the shared bar."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.messages import _
from game.core.seats import Seat
from game.play.real_time import Phase
from game.play.twelve import leader
from game.twelve.state import GameState
from game.views.markup.html import h
from game.views.markup.words import Line
from game.views.scenes.chrome import on_felt
from game.views.scenes.scene import Box, Scene, Sketch, Viewport
from game.views.twelve import words
from game.views.twelve.challenge.sender import Sender
from game.views.twelve.game.bar import draw_bar
from game.views.twelve.game.places import RaceLayout, race_layout
from game.views.twelve.game.seat import SeatDisplay, draw_seat, most_tools
from game.views.twelve.hand import GAP
from game.views.twelve.standing import SeatContext, draw_scores, draw_standing


class RaceDisplay(NamedTuple):
    """What the table shows besides the game's state."""

    title: str
    subtitle: str
    time: int
    phase: Phase
    countdown: int
    seats: Mapping[int, SeatDisplay]  # For each person racing.
    seating: str = "auto"
    hints: bool = True
    sender: "Sender | None" = None  # The person who sent this solo challenge.
    turned_up: int = 0  # When the cards were last turned face up, by the race's clock.
    instruction: str = ""  # It stands in for the prompt until a player has begun their first hand.


def race_scene(viewport: Viewport, state: GameState, seats: Sequence[Seat], display: RaceDisplay) -> Scene:
    people = [player for player in state.race.players if seats[player.seat].is_here]
    bots = [player for player in state.race.players if not seats[player.seat].is_here]
    tools = most_tools(state, hints=display.hints)
    layout = race_layout(
        viewport, len(people), len(bots) + bool(display.sender), display.seating, bool(display.subtitle), tools
    )
    sketch = on_felt(viewport.at_least(0, layout.height), layout.zoom)
    seconds = display.time // 1000
    bar = sketch.part(layout.bar)
    scrolls = layout.own_places is not None
    deck, score_line = draw_bar(
        bar, state, display.title, display.subtitle, seconds, display.phase, with_scores=scrolls
    )
    if layout.caption:
        sketch.text("title", layout.caption, "title", h("small", display.subtitle), size=19)
    facing = len(people) == 2 and layout.seats[0].turn != layout.seats[1].turn
    ahead = leader(state)
    scores = [(seats[player.seat], player.net(state.rules.interval), player.seat == ahead) for player in people + bots]
    if display.sender:
        mark = display.sender.pace.at(display.time)
        net = people[0].net(state.rules.interval)
        display.sender.draw(sketch.part(layout.bots), mark, ahead=mark.net > net)
        ahead = people[0].seat if net > mark.net else None
        scores = [(scores[0][0], net, net > mark.net), (display.sender.seat, mark.net, mark.net > net)]
    if score_line:
        draw_scores(bar, score_line, tuple(scores))
    crowded = len(people) > 1 and viewport.text > max(1, layout.zoom)
    live = display.phase == "running"
    context = SeatContext(state, live, display.hints, facing, deck, ahead, display.turned_up, crowded)
    strips = sketch.part(layout.bots if people else _bots_only_box(layout.seats[0], len(bots)))
    for player, row in zip(bots, _strips(strips.area, len(bots)), strict=True):
        strips.group = seats[player.seat].shown
        draw_standing(strips, row, context, seats[player.seat], player)
    for player, frame in zip(people, layout.seats, strict=False):
        seat = seats[player.seat]
        own = display.seats[player.seat]
        part = sketch.part(frame, seat.shown)
        places = layout.places(frame, viewport.text, tools)
        if context.live and display.instruction and not (player.done or own.draft.play or own.message):
            line = Line(display.instruction, "lesson")
        elif context.live:
            brief = not places.prompt.h
            line = own.message or Line(
                words.prompt(state, player, own.draft, display.time, brief=brief, hints=display.hints)
            )
        else:
            line = Line(words.face_down_prompt(state, seats, player.seat, display.phase))
        draw_seat(part, places, context, seat, player, own, line)
    _draw_overlay(sketch, layout, display, tools)
    return sketch.scene


def _bots_only_box(seat: Box, bots: int) -> Box:
    """When only computer players are racing, their strips go in the empty seat."""
    return seat.middle(min(seat.w, 600), bots * 60)


def _strips(area: Box, count: int) -> list[Box]:
    if not count:
        return []
    return area.grid(count, 1, 2 * GAP) if area.h < count * 30 else area.grid(1, count, GAP)


def _draw_overlay(sketch: Sketch, layout: RaceLayout, display: RaceDisplay, tools: int) -> None:
    """What lies over the face-down cards: the countdown, or the button for Resume or the score sheet."""
    text = sketch.viewport.text
    if display.phase == "countdown":
        for k, frame in enumerate(layout.seats):
            disc = layout.places(frame, text, tools).cards.middle(64, 64)
            sketch.part(frame).text(f"countdown:{k}", disc, "countdown", display.countdown, size=38)
    elif display.phase != "running":
        press, label = ("resume", _("Resume")) if display.phase == "paused" else ("result", _("Score sheet"))
        cards = layout.places(layout.seats[0], text, tools).cards
        box = cards.middle(min(220 * text, cards.w), 56)
        sketch.part(layout.seats[0]).button(press, box, "main raised", label, size=22, key="main")
