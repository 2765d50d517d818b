"""The bar that the racers share: the menu, the clock, the deck, and the extras with their jokers."""

from functools import lru_cache
from typing import NamedTuple

from game.core.messages import _, ngettext
from game.play.real_time import Phase
from game.twelve.cards import Card
from game.twelve.state import GameState
from game.views.art import cards as card_art
from game.views.markup.html import h
from game.views.markup.widgets import clock_text, icon
from game.views.scenes import chrome
from game.views.scenes.chrome import TARGET, tool
from game.views.scenes.scene import Box, Motion, Sketch, reused
from game.views.twelve.hand import CARD, GAP, card_back, face

_WIDTH_FOR_TITLE = 600  # The smallest width at which the bar has room for the title.
_CAPTION = 42


class _Stock(NamedTuple):
    hands: int  # How many are left in the deck.
    extras: tuple[Card | None, ...]
    live: bool


def draw_bar(sketch: Sketch, state: GameState, title: str, subtitle: str, seconds: int, phase: Phase) -> Box:
    """Returns where the deck is on the screen."""
    going = phase in ("running", "countdown")
    stock, clock = _draw_buttons(sketch, title, subtitle, timed=state.rules.timed, going=going)
    if clock.w:
        _draw_clock(sketch, clock, seconds)
    hands = len(state.race.deck)
    extras = state.race.extras
    if hands:
        sketch.spare(_draw_stock, stock, _Stock(hands - 1, extras, live=True))
    return _draw_stock(sketch, stock, _Stock(hands, extras, live=phase == "running"))


@reused
def _draw_buttons(sketch: Sketch, title: str, subtitle: str, *, timed: bool, going: bool) -> tuple[Box, Box]:
    """Returns the places that it leaves for the stock and the clock."""
    row = sketch.area
    clock_w = (54 if row.w > 400 else 38) if timed else 0
    title_w = row.w - 450 if row.w >= _WIDTH_FOR_TITLE else 0
    menu, rules, heading, stock, clock, pause = row.columns(TARGET, TARGET, title_w, None, clock_w, TARGET, gap=GAP)
    tool(sketch, "menu", menu.middle(TARGET, TARGET), "menu", _("Menu"))
    tool(sketch, "rules", rules.middle(TARGET, TARGET), "?", _("Rules"))
    if title_w:
        chrome.draw_title(sketch, heading.inset(4, 0), title, subtitle)
    sketch.button(
        "pause",
        pause.middle(TARGET, TARGET),
        "tool",
        icon("pause"),
        size=sketch.capped(17, 22),
        label=_("Pause"),
        enabled=going,
    )
    return stock, clock


@reused
def _draw_clock(sketch: Sketch, box: Box, seconds: int) -> None:
    sketch.text("clock", box, "line", h("span", clock_text(seconds * 1000), role="timer"), size=box.w / 3 + 2)


@lru_cache(maxsize=4)
def _stock_places(box: Box, count: int) -> tuple[Box, Box, Box, Box]:
    """The boxes of the deck, its caption, `count` extras, and their caption."""
    pairs = (1.7 if box.w >= 240 else 1.3) * count  # The width, in cards, of extras with jokers behind.
    w = min(min(box.h - 4, 42) * CARD, (box.w - 20) / (1 + pairs))
    left_over = box.w - 16 - w * (1 + pairs)
    extras_word = _CAPTION if pairs and left_over >= _CAPTION - 2 else 0
    deck_word = _CAPTION if left_over - extras_word >= _CAPTION else 0
    widths = (w, deck_word, 10 if pairs else 0, w * pairs, extras_word)
    deck, deck_caption, _gap, extras, extras_caption = box.middle(sum(widths), box.h).columns(*widths)
    return deck.fitted(CARD), deck_caption, extras, extras_caption


@reused
def _draw_stock(sketch: Sketch, box: Box, stock: _Stock) -> Box:
    """The deck and the extras, each with a caption if there is room."""
    deck, deck_caption, extras, extras_caption = _stock_places(box, len(stock.extras))
    caption = sketch.capped(12, 13)
    if not stock.hands:
        sketch.piece("deck-slot", (card_art.slot,), deck)
    for k in range(min(3, stock.hands)):
        sketch.piece(f"deck:{k}", card_back(sketch), deck.moved(1 - k, 1 - k))
    left = ngettext("{n} more hand", "{n} more hands", stock.hands)
    sketch.text("left", deck.middle(21, 21).moved(-1, -1), "prompt lesson badge", stock.hands, size=14, label=left)
    if deck_caption.w:
        word = ngettext("more hand", "more hands", stock.hands)
        sketch.text("left-caption", deck_caption, "line wrap caption", h("span", word, aria_hidden=True), size=caption)
    if stock.extras:
        _draw_extras(sketch, extras, deck, stock.extras, live=stock.live)
    if extras_caption.w:
        sketch.text("extras-caption", extras_caption, "line wrap caption", _("extras"), size=caption)
    return sketch.place(deck)


@reused
def _draw_extras(sketch: Sketch, box: Box, size: Box, extras: tuple[Card | None, ...], *, live: bool) -> None:
    """A tap here can't tell which player made it, so it only explains that extras are taken at each seat."""
    for k, (card, pair) in enumerate(zip(extras, box.grid(len(extras), 1), strict=True)):
        place = size._replace(x=pair.x)
        if card is None:
            sketch.piece(f"extra-slot:{k}", (card_art.slot,), place)
            continue
        behind = place.inset(2, 2 / CARD).moved((pair.w - size.w) * 0.8, 0)._replace(turn=9)
        sketch.piece(f"joker:{k}", (card_art.joker,), behind, leave=Motion("fade"))
        if live:
            sketch.piece(f"card:{card.code}", face(sketch, card), place, leave=Motion("fade"))
        else:
            sketch.piece(f"extra-back:{k}", card_back(sketch), place)
    if live and any(extras):
        sketch.button("extras", box, "piece", label=_("About the extras"))
