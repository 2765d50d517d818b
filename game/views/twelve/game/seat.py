"""One seat of a race, as its own player sees it. A press is ``<seat>/<command>``."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.core.messages import _, ngettext, pgettext
from game.core.seats import Seat
from game.twelve import plays
from game.twelve.cards import Card
from game.twelve.draft import Draft
from game.twelve.levels import LEVELS
from game.twelve.plays import Play
from game.twelve.state import GameState, Player
from game.views.art import cards as card_art
from game.views.art import felt
from game.views.markup.widgets import glyph, icon
from game.views.markup.words import Line
from game.views.scenes import chrome
from game.views.scenes.scene import Box, Motion, Sketch, reused
from game.views.twelve.game.places import SeatPlaces
from game.views.twelve.hand import HandStyle, card_back, card_places, draw_hand, face
from game.views.twelve.keypad import Pad, Tool, building_tools, draw_clear, draw_pad, draw_sum, draw_tools
from game.views.twelve.standing import SeatContext, draw_standing
from game.views.twelve.sum_picture import draw_picture, least_height, share_with_cards


class SeatDisplay(NamedTuple):
    """What one person's seat shows besides the game's state."""

    draft: Draft = Draft()
    message: Line | None = None
    page: int = 0  # With no limit: which dozen of totals is on the pad.
    marked: tuple[Card, ...] = ()
    keys: Mapping[str, str] = {}  # For each command, what is printed on its key.
    wait: int = 0  # Seconds until the player counts as stuck.
    held: bool = False  # The referee has blocked claims for a moment, after a wrong one.
    open_play: tuple[int, int] | None = None  # The play that the Challenge button would challenge.
    pictured: Play = ()  # A refused play, whose picture is shown.
    face_down: int = 0  # Seconds until a handicap lets the player see their hand.
    typed: str = ""  # The digits of a total that is being typed.
    offers_hint: bool = False


class _ToolState(NamedTuple):
    """All that a seat's tools depend on, apart from the play being built."""

    level: int
    live: bool
    active: bool
    wait: int
    shows_wait: bool
    throws_in: bool
    offers_hint: bool
    hints: bool
    extras: tuple[Card | None, ...]
    challenge: bool
    open_play: tuple[int, int] | None
    crowded: bool


def card_commands(player: Player) -> list[str]:
    """The key command for each card in a hand. An extra keeps the key that took it."""
    return [f"card:{k}" for k in range(len(player.hand) - len(player.taken))] + [f"extra:{k}" for k in player.taken]


def challenge_command(play: tuple[int, int] | None) -> str:
    """The command names the play, so that a press challenges the play that was showing when the press began."""
    return ":".join(map(str, ["challenge", *(play or ())]))


def most_tools(state: GameState, *, hints: bool) -> int:
    """How many tools a seat needs room for. The last is Throw in."""
    level = state.rules.level
    return bool(level.products) + level.has_aces + hints + len(state.race.extras) + state.rules.challenge + 1


def draw_seat(
    sketch: Sketch,
    places: SeatPlaces,
    context: SeatContext,
    seat: Seat,
    player: Player,
    display: SeatDisplay,
    line: Line,
) -> None:
    if not context.live:
        display = SeatDisplay(page=display.page, keys=display.keys)
    piles = draw_standing(sketch, places.info, context, seat, player)
    plain = sketch.viewport.large or context.crowded
    if places.has_tray and not (display.pictured or plain):
        sketch.paint((felt.tray, sketch.viewport.dark), places.hand)
    prefix = f"{player.seat}/"
    cards: Box | None = places.hand if plain else places.cards
    over_totals = False
    if pictured := display.pictured:
        text = sketch.viewport.text
        picture, cards = share_with_cards(places.hand, pictured, text)
        must_change = not plays.scores(plays.total(pictured), context.state.rules.limit)
        over_totals = not cards and must_change and places.pad.h >= least_height(pictured, text)
        press = "" if cards else f"{prefix}cards"
        if over_totals:
            picture = places.pad
            cards = places.hand
        draw_picture(sketch, picture, f"{prefix}picture", pictured, press=press, over_totals=over_totals)
    if cards:
        _draw_cards(sketch, cards, context, player, display, piles)
    draft = display.draft
    active = context.live and bool(player.hand) and not display.face_down
    if places.prompt.h or ((draft.play or display.typed) and not display.message):
        shows_total = seat.calculator or bool(display.pictured)
        clear = display.keys.get("clear", "")
        draw_sum(sketch, places.sum, prefix, draft, clear, calculator=shows_total, typed=display.typed)
    else:
        room = (
            draw_clear(sketch, places.sum, prefix, draft, display.keys.get("clear", "")) if draft.play else places.sum
        )
        chrome.draw_line(sketch, room, line, f"{prefix}prompt", size=15)
    if places.prompt.h:
        chrome.draw_line(sketch, places.prompt, line, f"{prefix}prompt", size=15)
    state = context.state
    # Below level 6 every hand holds a play. With no clock to beat, Hint is the way on, and needs no wait.
    has_hint_instead = context.hints and state.rules.wait and not (state.rules.timed or state.rules.level.is_full)
    tool_state = _ToolState(
        state.rules.level_number,
        context.live,
        active,
        display.wait if active else 0,
        not state.rules.unhurried,  # Someone who turned the clock off sees no seconds.
        not has_hint_instead,
        display.offers_hint,
        context.hints,
        state.race.extras,
        state.rules.challenge,
        display.open_play if state.rules.challenge else None,
        context.crowded,
    )
    caps = {} if context.crowded else display.keys  # They would cover the numerals.
    _draw_tools(sketch, places.tools, prefix, _draft_for_tools(draft), tool_state, tuple(caps.items()))
    shows_points = not (state.rules.timed or context.crowded)
    pad = Pad(state.rules.limit, display.page, active and not display.held, shows_points)
    if not over_totals:
        draw_pad(sketch, places.pad, prefix, pad, caps)


def _draw_cards(
    sketch: Sketch, row: Box, context: SeatContext, player: Player, display: SeatDisplay, piles: tuple[Box, Box]
) -> None:
    if display.face_down or not context.live:
        for k, (_strip, box) in enumerate(card_places(row, len(player.hand)) if player.hand else ()):
            sketch.piece(
                f"back:{player.number}:{k}", card_back(sketch), box, enter=Motion("deal", context.deck, 40 * k)
            )
        if seconds := display.face_down:
            side = min(56 * sketch.viewport.text, max(56, row.h))
            label = ngettext("Face down for {n} second", "Face down for {n} seconds", seconds)
            sketch.text(f"{player.seat}/face-down", row.middle(side, side), "countdown", seconds, size=30, label=label)
            sketch.spare(draw_hand, row, player.hand, Draft(), HandStyle(None))
    elif player.hand:
        state = context.state
        keys = tuple([display.keys[command] for command in card_commands(player)]) if display.keys else ()
        deck = None if player.handicap.delay else context.deck

        def style(number: int, keys: tuple[str, ...], marked: tuple[Card, ...], deck: Box | None) -> HandStyle:
            return HandStyle(
                f"{player.seat}/", marked, keys, deck, piles, "" if state.rules.level.is_full else f"{number}:"
            )

        own = style(player.number, keys, display.marked, deck if player.dealt > context.turned_up else None)
        draw_hand(sketch, row, player.hand, display.draft, own)
        sketch.spare(_draw_picked, row, player.hand)
        if following := state.race.deck:
            dealt = style(state.rules.hands - len(following), keys[: len(following[0])], (), deck)
            sketch.spare(draw_hand, row, following[0], Draft(), dealt)


def _draw_picked(sketch: Sketch, row: Box, hand: tuple[Card, ...]) -> None:
    """The spare pieces that picking cards may need: the glow, and aces as 11."""
    _strip, box = card_places(row, len(hand))[0]
    sketch.piece("", (card_art.glow,), box)
    for card in hand:
        sketch.piece("", face(sketch, card, max(card.values)), box)


def _draft_for_tools(draft: Draft) -> Draft:
    """Only the parts of a draft that the tools depend on, so that their cached drawing is reused more often."""
    return Draft(((ace,),) if (ace := draft.ace) else (), draft.joining)


@reused
def _draw_tools(
    sketch: Sketch, box: Box, prefix: str, draft: Draft, tool_state: _ToolState, caps: tuple[tuple[str, str], ...]
) -> None:
    draw_tools(sketch, box, prefix, list(_tools(draft, tool_state)), dict(caps))


def _tools(draft: Draft, tool_state: _ToolState) -> Iterator[Tool]:
    active = tool_state.active
    wait = tool_state.wait
    yield from building_tools(LEVELS[tool_state.level], draft, active=active)
    if tool_state.hints:
        yield Tool("hint", icon("hint"), _("Hint"), active, offered=tool_state.offers_hint)
    for k, card in enumerate(tool_state.extras):
        if card and tool_state.live:
            picture = glyph(str(card), ".pip-card.red" if card.red else ".pip-card")
            caption = "" if tool_state.crowded else _("Take")
            yield Tool(f"extra:{k}", picture, caption, active and not wait, _("Take extra: {card}", card=card.name))
        else:
            yield Tool(f"extra:{k}", icon("plus"), _("Extra") if card else _("Taken"), False)
    if tool_state.throws_in:
        picture = glyph(_("{seconds} s", seconds=wait)) if wait and tool_state.shows_wait else icon("bin")
        yield Tool("throw", picture, _("Throw in"), active and not wait)
    if tool_state.challenge:
        possible = tool_state.live and tool_state.open_play is not None
        yield Tool(
            "challenge",
            icon("flag"),
            pgettext("verb", "Challenge"),
            possible,
            _("Challenge the last play"),
            press=challenge_command(tool_state.open_play),
        )
