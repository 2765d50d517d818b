"""One seat of a race, as its own player sees it. A press is ``<seat>/<command>``."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.play.twelve import PAGE, PAGES
from game.table.messages import _, ngettext, pgettext
from game.table.seats import Seat
from game.twelve import plays
from game.twelve.cards import Card
from game.twelve.draft import Draft
from game.twelve.state import Meet, Player
from game.views.art import cards as card_art
from game.views.art import felt
from game.views.common import chrome
from game.views.common.chrome import TARGET, captioned
from game.views.common.html import Child, h
from game.views.common.scene import Box, Motion, Sketch
from game.views.common.widgets import glyph, icon, key_cap, player
from game.views.common.words import Line
from game.views.common.words import who as called
from game.views.twelve.hand import CARD, card_places, draw_hand, face, play_markup
from game.views.twelve.places import GAP, seat_places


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


class Scenario(NamedTuple):
    """What all the seats of one scene have in common."""

    meet: Meet
    time: int
    live: bool  # Otherwise the cards lie face down.
    hints: bool
    alone: bool  # One person is racing, so the extras in the middle are theirs to tap.
    facing: bool  # Two people sit opposite, so a play is shown the other way up.
    deck: Box


def card_commands(who: Player) -> list[str]:
    """The key command for each card in a hand. An extra keeps the key that took it."""
    return [f"card:{k}" for k in range(len(who.hand) - len(who.taken))] + [f"extra:{k}" for k in who.taken]


def challenge_command(play: tuple[int, int] | None) -> str:
    """It names the play, so that a press lands on the one that was showing when it began."""
    return ":".join(map(str, ["challenge", *(play or ())]))


def draw_seat(sketch: Sketch, scenario: Scenario, seat: Seat, who: Player, display: SeatDisplay, line: Line) -> None:
    info, cards, sums, prompt, tools, pad = seat_places(sketch.area, sketch.viewport.text)
    piles = draw_info(sketch, info, scenario, seat, who)
    _draw_cards(sketch, cards, scenario, who, display, piles)
    _draw_sum(sketch, sums, prompt, seat, who, display if scenario.live else SeatDisplay(), line)
    _draw_tools(sketch, tools, scenario, who, display)
    _draw_pad(sketch, pad, scenario, who, display)


def draw_info(sketch: Sketch, row: Box, scenario: Scenario, seat: Seat, who: Player) -> tuple[Box, Box]:
    """Name and gross score, last play and discard pile. Returns where the last two are on the screen."""
    sketch.paint((felt.mat,), row)
    plate, last, pile = row.columns(min(150, row.w * 0.31), None, row.h * CARD + 30, gap=2)
    key = who.seat
    gross = h("span", h("b", who.gross, data_count=f"gross{key}"), h("span.spoken", " ", _("points")))
    sketch.text(f"{key}/plate", plate, "plate bare", player(seat), gross, size=14)
    played = who.done[-1] if who.done else None
    if played and played.play:
        verdict = {"": "", "upheld": " ✓", "struck": " ✗"}[played.verdict]
        shown = h(
            "span",
            h("span.spoken", _("Last play:"), " "),
            play_markup(played.play),
            h("span.term", f" = {played.claim}{verdict}"),
        )
    else:
        shown = h("small", _("Threw a hand in") if played else _("No play yet"))
    css = "line wrap struck" if played and played.verdict == "struck" else "line wrap"
    sketch.text(
        f"{key}/last",
        last._replace(turn=180 if scenario.facing and played and not seat.is_bot else 0),
        css,
        shown,
        size=14,
    )
    card, worth = pile.columns(row.h * CARD * 0.84, None, gap=2)
    card = card.fitted(CARD)
    top = face(who.discards[-1]) if who.discards else (card_art.joker,) if who.jokers else (card_art.slot,)
    sketch.piece(f"pile:{key}", top, card)
    if seat.is_you:
        label = _("Your discard pile, worth {worth}", worth=who.pile)
    else:
        label = _("{name}’s discard pile, worth {worth}", name=called(seat), worth=who.pile)
    if contents := [*(discard.name for discard in who.discards), *[_("joker")] * who.jokers]:
        label += ": " + ", ".join(contents)
    sketch.text(f"{key}/pile", worth, "figure", h("small", _("pile")), who.pile, size=14, label=label)
    return sketch.place(last.middle(card.w, card.h)), sketch.place(card)


def draw_backs(sketch: Sketch, row: Box, scenario: Scenario, who: Player) -> None:
    """A hand, face down."""
    for k, (_strip, box) in enumerate(card_places(row, len(who.hand)) if who.hand else ()):
        sketch.piece(f"back:{who.number}:{k}", (card_art.back,), box, enter=Motion("deal", scenario.deck, 40 * k))


def _draw_cards(
    sketch: Sketch, row: Box, scenario: Scenario, who: Player, display: SeatDisplay, piles: tuple[Box, Box]
) -> None:
    if not scenario.live:
        draw_backs(sketch, row, scenario, who)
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


def _draw_sum(sketch: Sketch, box: Box, prompt: Box, seat: Seat, who: Player, display: SeatDisplay, line: Line) -> None:
    """The play being built, and the prompt. With room for only one, a message comes first, then the play."""
    draft = display.draft
    if prompt.h or (draft.play and not display.message):
        total = (
            h("span.total", f" = {plays.total(draft.play)}".replace("-", "−"))
            if seat.calculator and draft.play
            else None
        )
        shown = (
            h("span", play_markup(draft.play), draft.joining and " × …") if draft.play else h("small", _("Your play"))
        )
        sketch.text(f"{who.seat}/sum", box, "sum", shown, total, size=19)
        if not prompt.h:
            return
    chrome.draw_line(sketch, prompt if prompt.h else box, line, f"{who.seat}/prompt", size=15)


class _Tool(NamedTuple):
    command: str
    picture: Child
    caption: str
    enabled: bool
    label: str = ""  # Its accessible name, where that says more than the caption.


def _tools(scenario: Scenario, who: Player, display: SeatDisplay) -> Iterator[_Tool]:
    meet, active = scenario.meet, scenario.live and bool(who.hand)
    wait = display.wait if active else 0
    ace = display.draft.ace if active else None
    yield _Tool("times", icon("times"), _("Times"), active)
    flip = _("Flip ace to {value}", value=12 - ace.value) if ace else ""
    yield _Tool("ace", glyph(f"A={ace.value}" if ace else "1/11"), _("Flip ace"), bool(ace), flip)
    if scenario.alone:
        yield _Tool("clear", icon("undo"), _("Clear"), active and bool(display.draft.play))
    for k, card in enumerate(() if scenario.alone else meet.race.extras):
        if card and scenario.live:
            picture = glyph(str(card), ".pip-card.red" if card.red else ".pip-card")
            yield _Tool(f"extra:{k}", picture, _("Take"), active and not wait, _("Take extra: {card}", card=card.name))
        else:
            yield _Tool(f"extra:{k}", icon("plus"), _("Extra") if card else _("Taken"), False)
    yield _Tool(
        "throw", glyph(_("{seconds} s", seconds=wait)) if wait else icon("bin"), _("Throw in"), active and not wait
    )
    if scenario.hints:
        yield _Tool("hint", icon("hint"), _("Hint"), active)
    if meet.rules.challenge:
        possible = scenario.live and display.open_play is not None
        yield _Tool("challenge", icon("flag"), pgettext("verb", "Challenge"), possible, _("Challenge the last play"))


def _draw_tools(sketch: Sketch, row: Box, scenario: Scenario, who: Player, display: SeatDisplay) -> None:
    tools = list(_tools(scenario, who, display))
    for tool, box in zip(tools, row.grid(len(tools), 1, GAP), strict=True):
        press = challenge_command(display.open_play) if tool.command == "challenge" else tool.command
        sketch.button(
            f"{who.seat}/{press}",
            box,
            "tool",
            captioned(tool.picture, tool.caption, display.keys.get(tool.command, "")),
            size=15,
            label=tool.label or tool.caption,
            enabled=tool.enabled,
            explains=True,
            pressed=display.draft.joining if tool.command == "times" else None,
            key=f"{who.seat}/{tool.command}",
        )


def _draw_pad(sketch: Sketch, pad: Box, scenario: Scenario, who: Player, display: SeatDisplay) -> None:
    """Every total looks alike, and can be claimed at any time, so that the pad gives nothing away."""
    unlimited = scenario.meet.rules.limit is None
    gap = GAP - 1 if unlimited else GAP
    keys, more = pad.columns(None, TARGET if unlimited else 0, gap=gap)
    enabled = scenario.live and bool(who.hand) and not display.held
    for k, box in enumerate(keys.grid(6, 2, gap)):
        total = 12 * (display.page * PAGE + k + 1)
        if total <= plays.HIGHEST_TOTAL:
            inside: list[Child] = [h("span", total), key_cap(display.keys.get(f"claim:{k}", ""))]
            sketch.button(
                f"{who.seat}/claim:{k}",
                box,
                "key",
                inside,
                size=19,
                label=_("Claim {total}", total=total),
                enabled=enabled,
            )
    if unlimited:
        onward = display.page < PAGES - 1
        inside = captioned(
            icon("next" if onward else "back"), _("More") if onward else _("First"), display.keys.get("more", "")
        )
        sketch.button(
            f"{who.seat}/more",
            more,
            "tool",
            inside,
            size=15,
            label=_("More totals") if onward else _("First totals"),
            enabled=enabled,
        )


def hands_left(meet: Meet) -> str:
    return ngettext("{n} hand left", "{n} hands left", len(meet.race.deck))
