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

# At the usual text size.
_CAPTION = 42
_LEAST_FOR_ONE_LINE = 270
# Widths in a bar that shows the scores on the same line.
_STOCK_BESIDE_SCORES = 150
_DECK_BESIDE_SCORES = 44
_LEAST_FOR_BOTH = 380  # For the scores and the extras.


class _Stock(NamedTuple):
    hands: int  # How many are left in the deck.
    extras: tuple[Card | None, ...]
    live: bool


def bar_height(width: float, text: float) -> float:
    """The height of the bar with enlarged text. In a narrow one, the deck and the extras have a line of their own."""
    if width < _LEAST_FOR_ONE_LINE * text:
        return TARGET + GAP + max(TARGET, 26 * text)
    return chrome.bar_height(text) if title_width(width, text) else max(TARGET, 26 * text)


def title_width(width: float, text: float) -> float:
    """It is 0 if a bar of this width has no room for the title."""
    spare = width - 230 - 220 * text
    return spare if spare >= 150 * text else 0


def draw_bar(
    sketch: Sketch, state: GameState, title: str, subtitle: str, seconds: int, phase: Phase, *, with_scores: bool
) -> tuple[Box, Box | None]:
    """Returns where the deck is on the screen, and the box that it leaves for the scores, if it is `with_scores`."""
    going = phase in ("running", "countdown")
    stock, below, clock = _draw_buttons(sketch, title, subtitle, timed=state.rules.timed, going=going)
    if clock.w:
        _draw_clock(sketch, clock, seconds)
    hands = len(state.race.deck)
    extras = state.race.extras
    scores = None
    if with_scores and below:
        scores = below
    elif with_scores:
        if stock.w < _LEAST_FOR_BOTH:
            extras = ()  # The keys that take them show them too.
        stock, scores = stock.columns(_STOCK_BESIDE_SCORES if extras else _DECK_BESIDE_SCORES, None, gap=GAP)
    elif below:
        stock = below
    if hands:
        sketch.spare(_draw_stock, stock, _Stock(hands - 1, extras, live=True))
    return _draw_stock(sketch, stock, _Stock(hands, extras, live=phase == "running")), scores


@reused
def _draw_buttons(
    sketch: Sketch, title: str, subtitle: str, *, timed: bool, going: bool
) -> tuple[Box, Box | None, Box]:
    """Returns the places that it leaves: between the buttons, on the second line if there is one, and the clock's."""
    row = sketch.area
    text = _text_in(sketch, row)
    below = None
    if text > 1 and row.h > 2 * TARGET and row.w < _LEAST_FOR_ONE_LINE * text:
        row, below = row.rows(TARGET, None, gap=GAP)
    clock_w = (54 if row.w > 400 else 38) * text if timed else 0
    title_w = title_width(row.w, text)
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
    return stock, below, clock


def _text_in(sketch: Sketch, box: Box) -> float:
    """The player's text size, or as much of it as a box of this height can hold."""
    return max(1, min(sketch.viewport.text, box.h / 26))


@reused
def _draw_clock(sketch: Sketch, box: Box, seconds: int) -> None:
    size = box.w / 3 / sketch.viewport.text + 2
    sketch.text("clock", box, "line", h("span", clock_text(seconds * 1000), role="timer"), size=size)


@lru_cache(maxsize=4)
def _stock_places(box: Box, count: int, text: float, *, captioned: bool) -> tuple[Box, Box, Box, Box]:
    """The boxes of the deck, its caption, `count` extras, and their caption."""
    pairs = (1.7 if box.w >= 240 else 1.3) * count  # The width, in cards, of extras with jokers behind.
    w = min(min(box.h - 4, 42 * text) * CARD, (box.w - 20) / (1 + pairs))
    left_over = box.w - 16 - w * (1 + pairs) if captioned else 0
    word = max(_CAPTION, 36 * text)
    extras_word = word if pairs and left_over >= word - 2 else 0
    deck_word = word if left_over - extras_word >= word else 0
    widths = (w, deck_word, 10 if pairs else 0, w * pairs, extras_word)
    deck, deck_caption, _gap, extras, extras_caption = box.middle(sum(widths), box.h).columns(*widths)
    return deck.fitted(CARD), deck_caption, extras, extras_caption


@reused
def _draw_stock(sketch: Sketch, box: Box, stock: _Stock) -> Box:
    """The deck and the extras, each with a caption if there is room."""
    text = _text_in(sketch, box)
    captioned = text == sketch.viewport.text  # A box that is too low for the player's text size has no captions.
    deck, deck_caption, extras, extras_caption = _stock_places(box, len(stock.extras), text, captioned=captioned)
    caption = sketch.capped(12, max(12, 11.4 * text))
    if not stock.hands:
        sketch.piece("deck-slot", (card_art.slot,), deck)
    for k in range(min(3, stock.hands)):
        sketch.piece(f"deck:{k}", card_back(sketch), deck.moved(1 - k, 1 - k))
    left = ngettext("{n} more hand", "{n} more hands", stock.hands)
    side = max(21, 17 * text)
    badge = deck.middle(side, side).moved(-1, -1)
    sketch.text("left", badge, "prompt lesson badge", stock.hands, size=sketch.capped(14, side / 1.3), label=left)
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
