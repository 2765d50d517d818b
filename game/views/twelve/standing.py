"""The strip that shows one player's net score, last play and discard pile."""

from typing import NamedTuple

from game.core.messages import _, ngettext
from game.core.seats import Seat
from game.twelve.cards import JOKER_WORTH, discard_worth
from game.twelve.plays import cards_in
from game.twelve.state import Cards, GameState, Played, Player
from game.views.art import cards as card_art
from game.views.art import felt
from game.views.markup import widgets
from game.views.markup.faces import Mood
from game.views.markup.html import h
from game.views.markup.words import who
from game.views.scenes.scene import Box, Motion, Sketch, reused
from game.views.twelve import reactions
from game.views.twelve.hand import CARD, GAP, card_back, face, play_markup

# Multiples of the font size, used to estimate the size that fits so that the browser lays a play out only once.
_CARD_IN_LINE = 2.9
_TWO_LINES = 2.7
_FACE_AND_SCORE = 4.8
_WIDEST_PLAY = 146  # A width that holds five cards and their total on two lines.
_THROWN_IN = 100  # The width of "Threw a hand in".
_UPPER_LINE = 27  # The height of a strip's upper line, if it has two, at the usual text size.


class SeatContext(NamedTuple):
    """What all the seats of one scene have in common."""

    state: GameState
    live: bool  # Otherwise the cards lie face down.
    hints: bool
    facing: bool  # Two people sit opposite, so a play is shown the other way up.
    deck: Box
    leader: int | None
    turned_up: int  # When the cards were last turned face up, by the race's clock.
    crowded: bool = False  # The text is enlarged, but several people share too small a screen for all of it to grow.


class _Setting(NamedTuple):
    interval: int | None
    facing: bool
    deck: Box
    crowded: bool


class _Strip(NamedTuple):
    plate: Box
    fan: Box
    last: Box
    card: Box
    worth: Box
    stacked: bool  # The score goes under the name, which leaves more room for the play.


def strip_height(width: float, text: float) -> float:
    """The height of a strip with enlarged text. In a narrow one, the last play has a line of its own."""
    if width >= 400 * text or text < 1.2:
        return max(40, 32 * text)
    return (_UPPER_LINE + 30) * text if text > 1.4 else min(37 * text, 50)


def has_two_lines(strip: Box, text: float) -> bool:
    return text > 1 and strip.h >= 56 and strip.w < 9 * strip.h


def draw_standing(sketch: Sketch, row: Box, context: SeatContext, seat: Seat, player: Player) -> tuple[Box, Box]:
    """Returns the boxes of the last play and the pile. A computer or remote player's strip also shows their hand.

    Where discards cost nothing there is no pile, and unused cards go to the deck.
    """
    setting = _Setting(context.state.rules.interval, context.facing, context.deck, context.crowded)
    mood = reactions.mood(context.state, player) if seat.is_bot else "calm"
    return _draw_standing(sketch, row, setting, seat, player, mood, ahead=context.leader == player.seat)


@reused
def _draw_standing(
    sketch: Sketch, row: Box, setting: _Setting, seat: Seat, player: Player, mood: Mood, *, ahead: bool
) -> tuple[Box, Box]:
    strip, played, pile = _draw_mat(
        sketch,
        row,
        _plate_width(seat),
        _play_width(player.done[-1]) if player.done else 0,
        with_hand=not seat.is_here,
        with_pile=bool(setting.interval),
    )
    draw_plate(
        sketch,
        strip.plate,
        seat,
        player.seat,
        player.net(setting.interval),
        ahead=ahead,
        stacked=strip.stacked,
        mood=mood,
    )
    if strip.fan.w:
        _draw_face_down_hand(sketch, strip, setting.deck, played, player.number, len(player.hand))
    if player.done:
        box = strip.last._replace(turn=180) if setting.facing and seat.is_here else strip.last
        _draw_last(sketch, box, seat, player.seat, player.done[-1])
    if not setting.interval:
        return played, setting.deck
    _draw_pile(sketch, strip, seat, player.seat, player.discards, player.jokers, captioned=not setting.crowded)
    if seat.is_here:
        sketch.spare(_draw_next_discards, strip.card, player.hand)
    return played, pile


def _plate_width(seat: Seat) -> float:
    """The width that shows the whole name beside the score, at the usual text size."""
    return 8 * len(seat.shown) + (104 if seat.is_bot else 76)


def _play_width(played: Played) -> float:
    """The width that a last play needs, at the usual text size."""
    if not played.play:
        return _THROWN_IN
    return min(_WIDEST_PLAY, 14 * _CARD_IN_LINE * (len(cards_in(played.play)) + 1))


@reused
def _draw_mat(
    sketch: Sketch, row: Box, whole_plate: float, play_w: float, *, with_hand: bool, with_pile: bool
) -> tuple[_Strip, Box, Box]:
    """The plate widens towards `whole_plate`, with any room that the last play can spare."""
    sketch.paint((felt.mat,), row)
    text = max(1, min(sketch.viewport.text, row.h / _UPPER_LINE))
    two_lines = has_two_lines(row, text)
    upper, lower = row.rows(min(_UPPER_LINE * text, row.h * 0.56), None) if two_lines else (row, row)
    card_w = min(upper.h - 6, (40 if row.w > 420 else 34) * text) * CARD
    fan_w = card_w * (3.4 if row.w > 520 * text else 1.4) if with_hand else 0
    stacked = row.w < 420 and row.h >= 38 and not two_lines
    if stacked and text > 1:  # The last play needs the room more than a face-down hand does.
        fan_w = 0
    if two_lines:
        plate, card, worth = upper.columns(None, card_w, 48 * text, gap=GAP)
        fan, last = lower.inset(6, 0).columns(fan_w, None, gap=GAP)
    else:
        plate_w = 132 * min(text, 1.15) if stacked else min(170 * text, row.w * (0.42 if with_hand else 0.34))
        pile_w, worth_w = (card_w, max(52, 48 * text)) if with_pile else (0, 0)
        spare = row.w - fan_w - pile_w - worth_w - 4 * GAP - max(play_w * text, card_w)
        plate_w = max(plate_w, min(whole_plate * text, spare))
        plate, fan, last, card, worth = row.columns(plate_w, fan_w, None, pile_w, worth_w, gap=GAP)
    card = card.middle(card_w, upper.h).fitted(CARD)
    if not with_pile and two_lines:
        plate = upper
    return _Strip(plate, fan, last, card, worth, stacked), sketch.place(last.middle(card.w, card.h)), sketch.place(card)


@reused
def draw_plate(
    sketch: Sketch,
    box: Box,
    seat: Seat,
    number: int,
    net: int,
    *,
    ahead: bool,
    stacked: bool = False,
    mood: Mood = "calm",
) -> None:
    figure = h("b", net, data_count=f"net{number}") if net >= 0 else h("b", widgets.signed(net))
    said = ngettext("point", "points", abs(net))
    lead = h("span.star", widgets.icon("star"), h("span.spoken", " ", _("Ahead")), hidden=not ahead)
    score = h("span.score", figure, h("span.spoken", " ", said), lead)
    css, size = ("plate stacked", 13) if stacked else ("plate", 14 if box.w > 130 else 12.5)
    most = max(size, min(box.w / 9, box.h / (2.9 if stacked else 1.6)))
    if sketch.viewport.large and seat.is_you:  # A longer name would be cut short.
        size = most = max(most, min(box.w / 6.5, box.h / (2.9 if stacked else 1.6)))
    size = sketch.capped(size, most)
    if seat.is_bot:
        css += " with-face"
    sketch.text(f"{number}/plate", box, f"{css} ahead" if ahead else css, widgets.player(seat, mood), score, size=size)


@reused
def draw_scores(sketch: Sketch, row: Box, scores: tuple[tuple[Seat, int, bool], ...]) -> None:
    """Each seat's net score, and whether it is ahead, in one line. It is for a table whose strips are out of view.

    Screen readers have the strips. A name that does not fit is left out, and the face or marble remains.
    """
    boxes = row.middle(min(row.w, len(scores) * 7 * row.h), row.h).grid(len(scores), 1, GAP)
    size = min(14 * sketch.viewport.text, row.h / 2.1, boxes[0].w / _FACE_AND_SCORE)
    for k, (box, (seat, net, ahead)) in enumerate(zip(boxes, scores, strict=True)):
        fits = (_FACE_AND_SCORE + 0.5 + 0.7 * len(seat.shown)) * size <= box.w
        whose = h("span.player", widgets.portrait(seat, "calm"), fits and widgets.name(seat.shown), aria_hidden=True)
        score = h("b", widgets.signed(net), aria_hidden=True)
        sketch.text(
            f"score:{k}", box, "plate ahead" if ahead else "plate", whose, score, size=size / sketch.viewport.text
        )


@reused
def _draw_face_down_hand(sketch: Sketch, strip: _Strip, deck: Box, played: Box, hand_number: int, count: int) -> None:
    """A hand face down. When it ends, its cards fly to `played` and the next hand is dealt."""
    box = strip.fan
    card = strip.card
    for k in range(count):
        along = k / (count - 1)
        place = box.middle(card.w, card.h)._replace(x=box.x + (box.w - card.w) * along, turn=14 * (along - 0.5))
        place = place.inset(1, 1 / CARD)
        enter = Motion("deal", deck, 40 * k)
        leave = Motion("fly", played)
        sketch.piece(f"back:{hand_number}:{k}", card_back(sketch), place, enter=enter, leave=leave)


def _draw_next_discards(sketch: Sketch, pile: Box, hand: Cards) -> None:
    """Any card of the hand may be the next on top of the pile."""
    for card in hand:
        sketch.piece("", face(sketch, card, 11), pile)


@reused
def _draw_last(sketch: Sketch, box: Box, seat: Seat, number: int, played: Played) -> None:
    if played.play:
        verdict = {"": "", "upheld": " ✓", "struck": " ✗"}[played.verdict]
        claim = h("span.term.claim", f"= {played.claim}{verdict}")
        words = h("span.spoken", _("Last play:"), " "), play_markup(played.play), " ", claim
        shown = h("span.news", words, data_hand=played.number)  # With the number, a repeated play still animates.
    else:
        shown = h("small.news", _("Threw a hand in"), data_hand=played.number)
    css = "line wrap last struck" if played.verdict == "struck" else "line wrap last"
    size: float = 17 if sketch.viewport.large or (not seat.is_here and box.w > 240) else 14
    in_one_line = box.w / ((len(cards_in(played.play)) + 1) * _CARD_IN_LINE)
    size = sketch.capped(size, max(in_one_line, box.h / _TWO_LINES))
    sketch.text(f"{number}/last", box, css, shown, size=size)


@reused
def _draw_pile(
    sketch: Sketch, strip: _Strip, seat: Seat, number: int, discards: Cards, jokers: int, *, captioned: bool
) -> None:
    worth = discard_worth(discards) + jokers * JOKER_WORTH
    top = face(sketch, discards[-1], 11) if discards else (card_art.joker,) if jokers else (card_art.slot,)
    sketch.piece(f"pile:{number}", top, strip.card)
    if seat.is_you:
        label = _("Your discards, worth {worth}", worth=worth)
    else:
        label = _("{name}’s discards, worth {worth}", name=who(seat), worth=worth)
    if contents := [*(discard.name for discard in discards), *[_("joker")] * jokers]:
        label += ": " + ", ".join(contents)
    caption = captioned and h("small", _("discards"))
    size = 13 if captioned else sketch.capped(20, strip.worth.h / 1.3)
    sketch.text(f"{number}/pile", strip.worth, "figure", caption, h("span", worth), size=size, label=label)
