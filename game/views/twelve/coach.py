"""Asking the coach about a hand."""

from collections.abc import Mapping

from game.core.errors import TableError
from game.core.messages import _, sentences
from game.core.options import Option, Value, serialize
from game.core.query import level_fields
from game.twelve import discards, levels, solver
from game.twelve.cards import BY_CODE, HAND_SIZE, MAX_HAND, SUITS, SYMBOLS, Card
from game.twelve.draft import Draft
from game.twelve.game import GAME
from game.twelve.hands import typed_so_far
from game.twelve.plays import LIMIT, cards_in
from game.twelve.position import CardPosition
from game.twelve.state import Cards
from game.views.kit.coach import Change, CoachForm, Reply, TextBox
from game.views.markup import widgets
from game.views.markup.html import Html, h, join
from game.views.markup.remarks import Remark, aloud, press_button, remark
from game.views.scenes.scene import Scene, Viewport
from game.views.twelve import examples, options
from game.views.twelve.answers import answer_aloud, answer_list, answer_markup, points
from game.views.twelve.hand import HandStyle, hand_scene
from game.views.twelve.working import discard_rule, worth_aloud

_SUIT = Option("suit", "s", words=tuple(suit.lower() for suit in SUITS))
_EVERY_PLAY = Option("all", False)


class CardCoachForm(CoachForm):
    kind = "cards"

    def __init__(self, position: CardPosition, suit: str, every_play: bool) -> None:
        self.position = position
        self.level = position.level
        self._suits = [each for each in SUITS if any(card.suit == each for card in self.level.deck)]
        self.suit = suit if suit.upper() in self._suits else str(_SUIT.default)  # The one that the picker shows.
        self.every_play = every_play  # List every play, and not only the best for each total.

    @property
    def fields(self) -> dict[str, str]:
        chosen: dict[Option, Value] = {_SUIT: self.suit, _EVERY_PLAY: self.every_play}
        changed = {option.name: serialize(value) for option, value in chosen.items() if value != option.default}
        return self.position.fields | changed

    @property
    def table_name(self) -> str:
        return _("The hand")

    @property
    def prompt(self) -> str:
        if not self.level.is_full:
            return _("Pick or type up to five cards. Tap one to remove it.")
        return _("Pick or type up to seven cards. Tap one to remove it.")

    @property
    def text_box(self) -> TextBox:
        typed = " ".join(card.code for card in self.position.hand)
        letters = ", ".join(f"{suit}\u00a0=\u00a0{SYMBOLS[suit]}\u00a0{_(SUITS[suit])}" for suit in self._suits)
        return TextBox(_("Or type the hand"), typed, examples.EXAMPLES[self.level.number].hand, letters)

    def chosen(self, field: str, value: str) -> dict[str, str]:
        """A change of level keeps only the cards that the new level could have dealt."""
        if field != levels.OPTION.name:
            return super().chosen(field, value)
        level = levels.LEVELS[int(levels.OPTION.read(value))]
        kept = tuple(card for card in self.position.hand if card in level.deck)
        fields = self._fields_with_hand(kept if level.is_full else kept[:HAND_SIZE]) | {field: value}
        fields.pop(discards.OPTION.name, None)
        return fields | level_fields(GAME, fields)

    def typed(self, text: str, *, finished: bool) -> dict[str, str]:
        return {**self.fields, "hand": text if finished else typed_so_far(text)}

    def changes_answer(self, field: str) -> bool:
        return field != _SUIT.name

    def pressed(self, key: str) -> Change:
        hand = self.position.hand
        if key == "clear":
            return Change(self._fields_with_hand(()), _("The hand is empty."))
        card = BY_CODE.get(key) or hand[int(key.removeprefix("card:"))]
        if card in hand:
            rest = tuple(held for held in hand if held != card)
            return Change(self._fields_with_hand(rest), _("{card} removed.", card=card.name))
        if len(hand) == HAND_SIZE and not self.level.is_full:
            raise TableError(_("At this level a hand has at most five cards. Remove one first."))
        if len(hand) == MAX_HAND:
            raise TableError(_("A hand has at most seven cards. Remove one first."))
        return Change(self._fields_with_hand((*hand, card)), _("{card} added.", card=card.name))

    def scene(self, viewport: Viewport, *, answered: bool = True) -> Scene:
        best = self.position.best if answered else None
        marked = tuple(cards_in(best.play)) if best else ()
        return hand_scene(viewport, self.position.hand, Draft(), HandStyle(marked=marked))

    def picker(self) -> Html:
        suits = (
            (suit.lower(), h("span.suit", _with_spoken_name(SYMBOLS[suit], _(SUITS[suit])))) for suit in self._suits
        )
        cards = (self._card_button(card) for card in self.level.deck if card.suit == self.suit.upper())
        return join(h("div.suits", widgets.choices(_("Suit"), "suit", suits, self.suit)), h("div.ranks", cards))

    def settings(self) -> Html:
        position = self.position
        limits = ((str(LIMIT), str(LIMIT)), ("none", _("No limit")))
        note = _("Otherwise, only the best way to make each total.")
        counts_discards = self.level.is_full or bool(position.interval)
        return join(
            options.level_field(self.level),
            counts_discards and options.interval_field(serialize(discards.option_value(position.interval))),
            self.level.is_full and widgets.choices(_("Highest total"), "limit", limits, str(position.limit or "none")),
            widgets.switch(_("List every play"), "all", self.every_play, note),
        )

    def answer(self) -> Reply:
        position = self.position
        best = position.best
        if not position.hand:
            return Reply.of(Remark(_("Give me a hand, and I’ll rank its plays.")))
        if best is None:
            cost = _("Throwing it in costs {points} in discards.", points=points(-position.net(position.thrown_in)))
            return Reply.of(Remark(_("No play scores."), [cost] if position.interval else []))
        said = Remark(_("Make {total}.", total=best.total), [worth_aloud(position, best)], "best")
        shown = position.answers if self.every_play else solver.best_of_each_total(position.answers)
        spoken = sentences(str(said), aloud(answer_aloud(best)))
        rule = h("p.note", discard_rule(position.interval))
        return Reply(join(remark(said), answer_list(position, shown), rule), answer_markup(best), spoken)

    def _fields_with_hand(self, hand: Cards) -> dict[str, str]:
        return CardCoachForm(self.position._replace(hand=hand), self.suit, self.every_play).fields

    def _card_button(self, card: Card) -> Html:
        label = _with_spoken_name(str(card), _("Pick {card}", card=card.name))
        return press_button(label, card.code, "red" if card.red else "", aria_pressed=card in self.position.hand)


def _with_spoken_name(shown: str, spoken: str) -> Html:
    return join(h("span", shown, aria_hidden=True), h("span.spoken", spoken))


def coach_form(fields: Mapping[str, str]) -> CardCoachForm:
    suit, every_play = (
        option.read(fields.get(option.name, serialize(option.default))) for option in (_SUIT, _EVERY_PLAY)
    )
    return CardCoachForm(CardPosition.read(fields), str(suit), bool(every_play))
