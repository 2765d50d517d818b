"""A hand of cards on the felt, and plays written out with their signs."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.core.messages import _, language
from game.twelve.cards import HAND_SIZE, Card
from game.twelve.draft import Draft
from game.twelve.plays import Play, expression, term_value
from game.views.art import cards as card_art
from game.views.art import hint
from game.views.markup.html import Html, h, join
from game.views.markup.widgets import key_cap
from game.views.scenes.chrome import on_felt
from game.views.scenes.scene import Art, Box, Motion, Scene, Sketch, Viewport, reused

GAP = 3  # Between neighbouring controls, in pixels.
CARD = 5 / 7  # A card's width divided by its height.
_LIFT = 0.07  # How far a picked card rises, as a share of its height.
LEAST_HAND = 96  # The least height of a hand: a row of cards as wide as a small phone.
_FILL = 0.93  # The share of its strip's width that a card takes.


class _Held(NamedTuple):
    card: Card
    position: int
    value: int
    glow: str
    series: str


class HandStyle(NamedTuple):
    """How a hand is shown."""

    prefix: str | None = ""  # A press is ``<prefix>card:2``. With None the cards can't be pressed.
    marked: tuple[Card, ...] = ()
    keys: tuple[str, ...] = ()
    deck: Box | None = None  # Where new cards come from.
    piles: tuple[Box, Box] | None = None  # When the hand ends, picked cards fly to the first, the rest to the second.
    series: str = ""  # A prefix for the pieces' keys, needed where two hands can hold the same card.
    slots: int = HAND_SIZE  # A hand with fewer cards is drawn at the size of this many.


def card_back(sketch: Sketch) -> Art:
    return (card_art.plain_back if sketch.viewport.large else card_art.back,)


def face(sketch: Sketch, card: Card, value: int = 1) -> Art:
    """An ace shows its `value`, or with 0, both."""
    painter = card_art.plain_card if sketch.viewport.large else card_art.card
    return (painter, card.rank, card.suit, value if card.rank == 1 else 1)


@cache
def card_markup(card: Card, value: int = 0) -> Html:
    """A card in running text. An ace shows its `value`."""
    worth = h("sub", f"={value}") if value and card.rank == 1 else None
    return h("span.pip-card.red" if card.red else "span.pip-card", str(card), worth)


def cards_markup(cards: Sequence[Card]) -> Html:
    shown = h("span", ([card_markup(card), " "] for card in cards), aria_hidden=True)
    return join(shown, h("span.spoken", ", ".join(card.name for card in cards)))


def play_markup(play: Play) -> Html:
    """A play with its signs, and the same in words for a screen reader. Never its total."""
    spoken_in: object = language()
    return _play_markup(play, spoken_in)


@lru_cache(maxsize=32)  # A play is shown as it is built, and again once it is claimed.
def _play_markup(play: Play, _language: object) -> Html:
    terms = (
        [
            " − " if term_value(term) < 0 else " + " if k else "",
            h("span.term", ([" × " if j else "", card_markup(pick.card, pick.value)] for j, pick in enumerate(term))),
        ]
        for k, term in enumerate(play)
    )
    return join(h("span", terms, aria_hidden=True), h("span.spoken", expression(play, spoken=True)))


def row_height(width: float) -> float:
    """The height at which a hand in one row is as large as this width allows."""
    return width / HAND_SIZE * _FILL / CARD * (1 + _LIFT)


@lru_cache(maxsize=16)
def card_places(area: Box, count: int, slots: int = HAND_SIZE) -> tuple[tuple[Box, Box], ...]:
    """For each card, the strip that takes its taps and the card's own box, with room above it to be lifted.

    They lie in one row, or in two where that makes them clearly larger.
    """
    slots = max(count, slots)
    upper = (slots + 1) // 2
    in_one = min(area.w / slots * _FILL, area.h / (1 + _LIFT) * CARD)
    in_two = min(area.w / upper * _FILL, (area.h - 16) / 2 / (1 + _LIFT) * CARD)
    w, counts = (in_two, (upper, count - upper)) if count > upper and in_two > in_one * 1.1 else (in_one, (count,))
    step = min(area.w / max(counts), w * 1.16)
    high = w / CARD * (1 + _LIFT)
    rows = area.middle(area.w, min(area.h, high * len(counts) + 16)).grid(1, len(counts))
    strips = (strip for row, n in zip(rows, counts, strict=True) for strip in row.middle(step * n, row.h).grid(n, 1))
    return tuple((strip, strip.middle(w, w / CARD).moved(0, w / CARD * _LIFT * 0.4)) for strip in strips)


def has_two_rows(area: Box) -> bool:
    return area.h > LEAST_HAND and len({strip.y for strip, _card in card_places(area, HAND_SIZE)}) == 2


@reused
def draw_hand(sketch: Sketch, row: Box, cards: tuple[Card, ...], draft: Draft, style: HandStyle) -> None:
    """Draw the cards, with the picked ones lifted."""
    chosen = draft.cards
    prefix, marked, keys, deck, piles, series, slots = style
    for k, (card, place) in enumerate(zip(cards, card_places(row, len(cards), slots), strict=True)):
        glow = "picked" if card in chosen else "best" if card in marked else ""
        value = 0 if glow == "best" else draft.value_of(card)  # A marked ace may be meant as either.
        _draw_card(sketch, place, _Held(card, k, value, glow, series), prefix, keys[k] if keys else "", deck, piles)


@reused
def _draw_card(
    sketch: Sketch,
    place: tuple[Box, Box],
    held: _Held,
    prefix: str | None,
    cap: str,
    deck: Box | None,
    piles: tuple[Box, Box] | None,
) -> None:
    strip, box = place
    card, k, value, glow, series = held
    played, discarded = piles or (None, None)
    picked = glow == "picked"
    key = f"card:{series}{card.code}"
    if picked:
        box = box.moved(0, -box.h * _LIFT)
    if glow:
        sketch.piece(f"glow:{series}{card.code}", (card_art.glow,) if picked else (hint.marker,), box)
    enter = Motion("deal", deck, 25 * k) if deck else None
    leave = Motion("fly", played if picked else discarded) if piles else None
    sketch.piece(key, face(sketch, card, value), box, enter=enter, leave=leave)
    if prefix is None:
        sketch.text(f"still:{k}", strip, "", label=_("{card}, played", card=card.name) if picked else card.name)
    else:
        press = f"{prefix}card:{k}"
        sketch.button(press, strip, "piece", key_cap(cap), size=13, label=card.name, pressed=picked, drags=key)


def hand_scene(viewport: Viewport, cards: tuple[Card, ...], draft: Draft, style: HandStyle) -> Scene:
    """A hand by itself on the felt, for pages that explain one. With no cards, it shows five empty places."""
    sketch = on_felt(viewport)
    row = sketch.area.inset(6, 10)
    if cards:
        draw_hand(sketch, row, cards, draft, style)
    else:
        for _strip, place in card_places(row, HAND_SIZE):
            sketch.paint((card_art.slot,), place)
    return sketch.scene
