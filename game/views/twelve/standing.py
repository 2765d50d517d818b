"""How one player stands, on a strip of the felt: their net score, their last play and their discard pile."""

from typing import NamedTuple

from game.table.messages import _, ngettext
from game.table.seats import Seat
from game.twelve.state import Meet, Player
from game.views.art import cards as card_art
from game.views.art import felt
from game.views.common.html import h
from game.views.common.scene import Box, Motion, Sketch, reused
from game.views.common.widgets import icon, player, signed
from game.views.common.words import who as called
from game.views.twelve.hand import CARD, face, play_markup
from game.views.twelve.places import GAP


class Scenario(NamedTuple):
    """What all the seats of one scene have in common."""

    meet: Meet
    live: bool  # Otherwise the cards lie face down.
    hints: bool
    facing: bool  # Two people sit opposite, so a play is shown the other way up.
    deck: Box
    leader: int | None


@reused
def draw_standing(sketch: Sketch, row: Box, scenario: Scenario, seat: Seat, who: Player) -> tuple[Box, Box]:
    """A computer player's strip holds their hand too. Returns where the last play and the pile are on the screen."""
    sketch.paint((felt.mat,), row)
    card_w = min(row.h - 6, 40 if row.w > 420 else 34) * CARD
    fan_w = card_w * (3.4 if row.w > 520 else 1.4) if seat.is_bot else 0
    stacked = row.w < 420 and row.h >= 38  # The score goes under the name, which leaves more room for the play.
    plate_w = 120 if stacked else min(170, row.w * (0.42 if seat.is_bot else 0.34))
    plate, fan, last, card, worth = row.columns(plate_w, fan_w, None, card_w, 32, gap=GAP)
    card = card.fitted(CARD)
    _draw_plate(sketch, plate, scenario, seat, who, stacked=stacked)
    if seat.is_bot:
        _draw_fan(sketch, fan, card, sketch.place(last.middle(card.w, card.h)), scenario, who)
    if who.done:
        _draw_last(sketch, last._replace(turn=180 if scenario.facing and not seat.is_bot else 0), seat, who)
    _draw_pile(sketch, card, worth, seat, who)
    return sketch.place(last.middle(card.w, card.h)), sketch.place(card)


def _draw_plate(sketch: Sketch, box: Box, scenario: Scenario, seat: Seat, who: Player, *, stacked: bool) -> None:
    net, ahead = who.net(scenario.meet.rules.interval), scenario.leader == who.seat
    figure = h("b", net, data_count=f"net{who.seat}") if net >= 0 else h("b", signed(net))
    said = ngettext("net point", "net points", abs(net))
    lead = (icon("star"), h("span.spoken", " ", _("Ahead"))) if ahead else None
    score = h("span.score", figure, h("span.spoken", " ", said), lead)
    css = "plate stacked" if stacked else "plate"
    sketch.text(
        f"{who.seat}/plate", box, f"{css} ahead" if ahead else css, player(seat), score, size=13 if stacked else 14
    )


def _draw_fan(sketch: Sketch, box: Box, card: Box, played: Box, scenario: Scenario, who: Player) -> None:
    """A hand face down. It is laid on the table as it is finished, and the next is dealt."""
    for k in range(len(who.hand)):
        along = k / (len(who.hand) - 1)
        place = card._replace(x=box.x + (box.w - card.w) * along, turn=14 * (along - 0.5)).inset(1, 1 / CARD)
        enter, leave = Motion("deal", scenario.deck, 40 * k), Motion("fly", played)
        sketch.piece(f"back:{who.number}:{k}", (card_art.back,), place, enter=enter, leave=leave)


def _draw_last(sketch: Sketch, box: Box, seat: Seat, who: Player) -> None:
    played = who.done[-1]
    if played.play:
        verdict = {"": "", "upheld": " ✓", "struck": " ✗"}[played.verdict]
        claim = h("span.term.claim", f"= {played.claim}{verdict}")
        shown = h("span.news", h("span.spoken", _("Last play:"), " "), play_markup(played.play), " ", claim)
    else:
        shown = h("small.news", _("Threw a hand in"), data_hand=played.number)  # The number makes each one news.
    css = "line wrap last struck" if played.verdict == "struck" else "line wrap last"
    sketch.text(f"{who.seat}/last", box, css, shown, size=17 if seat.is_bot and box.w > 240 else 14)


def _draw_pile(sketch: Sketch, card: Box, box: Box, seat: Seat, who: Player) -> None:
    discards, worth = who.discards, who.pile
    top = face(discards[-1], 11) if discards else (card_art.joker,) if who.jokers else (card_art.slot,)
    sketch.piece(f"pile:{who.seat}", top, card)
    if seat.is_you:
        label = _("Your discard pile, worth {worth}", worth=worth)
    else:
        label = _("{name}’s discard pile, worth {worth}", name=called(seat), worth=worth)
    if contents := [*(discard.name for discard in discards), *[_("joker")] * who.jokers]:
        label += ": " + ", ".join(contents)
    sketch.text(f"{who.seat}/pile", box, "figure", h("small", _("pile")), worth, size=13, label=label)
