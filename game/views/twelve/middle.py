"""What the racers share: the menu, the clock, the deck, and the extras with their jokers."""

from typing import NamedTuple

from game.play.real_time import Phase
from game.table.messages import _, ngettext
from game.twelve.state import Meet, Race
from game.views.art import cards as card_art
from game.views.common import chrome
from game.views.common.chrome import TARGET, tool
from game.views.common.html import h
from game.views.common.scene import Box, Motion, Sketch, reused
from game.views.common.widgets import clock_text, icon
from game.views.twelve.hand import CARD, face
from game.views.twelve.places import GAP

_TITLED = 600  # The least width of a middle that has room for the title.
_CAPTION = 42


class Heading(NamedTuple):
    title: str
    subtitle: str = ""


@reused
def draw_middle(sketch: Sketch, meet: Meet, heading: Heading, seconds: int, stage: Phase) -> Box:
    """Returns where the deck is on the screen."""
    row = sketch.area
    clock_w = (54 if row.w > 400 else 38) if meet.rules.timed else 0
    title_w = row.w - 450 if row.w >= _TITLED else 0
    menu, rules, title, stock, clock, pause = row.columns(TARGET, TARGET, title_w, None, clock_w, TARGET, gap=GAP)
    tool(sketch, "menu", menu.middle(TARGET, TARGET), "menu", _("Menu"))
    tool(sketch, "rules", rules.middle(TARGET, TARGET), "?", _("Rules"))
    if title_w:
        chrome.draw_title(sketch, title.inset(4, 0), *heading)
    deck = _draw_stock(sketch, stock, meet.race, live=stage == "running")
    if clock_w:
        sketch.text("clock", clock, "line", h("span", clock_text(seconds * 1000), role="timer"), size=clock_w / 3 + 2)
    going, place = stage in ("running", "countdown"), pause.middle(TARGET, TARGET)
    sketch.button("pause", place, "tool", icon("pause"), size=17, label=_("Pause"), enabled=going)
    return deck


def _draw_stock(sketch: Sketch, box: Box, race: Race, *, live: bool) -> Box:
    """The deck and the extras, each with a word beside it as far as there is room."""
    pairs = (1.7 if box.w >= 240 else 1.3) * len(race.extras)  # The width, in cards, of extras with jokers behind.
    w = min(min(box.h - 4, 42) * CARD, (box.w - 20) / (1 + pairs))
    spare = box.w - 16 - w * (1 + pairs)
    extras_word = _CAPTION if pairs and spare >= _CAPTION - 2 else 0
    deck_word = _CAPTION if spare - extras_word >= _CAPTION else 0
    widths = (w, deck_word, 10 if pairs else 0, w * pairs, extras_word)
    deck, deck_caption, _gap, extras, extras_caption = box.middle(sum(widths), box.h).columns(*widths)
    deck = deck.fitted(CARD)
    if not race.deck:
        sketch.piece("deck-slot", (card_art.slot,), deck)
    for k in range(min(3, len(race.deck))):
        sketch.piece(f"deck:{k}", (card_art.back,), deck.moved(1 - k, 1 - k))
    left = ngettext("{n} hand left", "{n} hands left", len(race.deck))
    sketch.text("left", deck.middle(21, 21).moved(-1, -1), "prompt lesson badge", len(race.deck), size=14, label=left)
    if deck_word:
        word = ngettext("hand left", "hands left", len(race.deck))
        sketch.text("left-caption", deck_caption, "line wrap caption", h("span", word, aria_hidden=True), size=12)
    if pairs:
        _draw_extras(sketch, extras, deck, race, live=live)
    if extras_word:
        sketch.text("extras-caption", extras_caption, "line wrap caption", _("extras"), size=12)
    return sketch.place(deck)


def _draw_extras(sketch: Sketch, box: Box, size: Box, race: Race, *, live: bool) -> None:
    """They are taken from each player's own side. A tap here can't tell whose it is, so it says that."""
    for k, (card, pair) in enumerate(zip(race.extras, box.grid(len(race.extras), 1), strict=True)):
        place = size._replace(x=pair.x)
        if card is None:
            sketch.piece(f"extra-slot:{k}", (card_art.slot,), place)
            continue
        behind = place.inset(2, 2 / CARD).moved((pair.w - size.w) * 0.8, 0)._replace(turn=9)
        sketch.piece(f"joker:{k}", (card_art.joker,), behind, leave=Motion("fade"))
        if live:
            sketch.piece(f"card:{card.code}", face(card), place, leave=Motion("fade"))
        else:
            sketch.piece(f"extra-back:{k}", (card_art.back,), place)
    if live and any(race.extras):
        sketch.button("extras", box, "piece", label=_("About the extras"))
