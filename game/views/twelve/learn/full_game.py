"""The hands of the stages on discards, throwing in and extras."""

from collections.abc import Mapping, Sequence

from game.core.messages import _, listed, ngettext, sentences
from game.twelve.cards import JOKER_WORTH, Card, discard_worth
from game.twelve.learn.ideas import PILE_LIMIT
from game.twelve.plays import cards_in
from game.twelve.solver import Answer
from game.views.art import cards as card_art
from game.views.art import felt
from game.views.markup.html import h
from game.views.markup.remarks import Remark
from game.views.markup.widgets import glyph, icon
from game.views.scenes.scene import Box, Sketch
from game.views.twelve import keys
from game.views.twelve.hand import CARD, GAP, cards_markup, face
from game.views.twelve.keypad import Tool
from game.views.twelve.learn.sums import SumPuzzle

_MAT = 40  # Its least height, at the usual text size.
_ROOM_FOR_MAT = 110  # A hand's area is lower than this while it is shared with the picture of a wrong sum.


def _draw_mat(sketch: Sketch, area: Box, share: float) -> tuple[Box, Box]:
    """A mat across the top of the hand's area. Returns its inside, and what is left for the hand."""
    mat, hand = area.rows(max(min(_MAT * sketch.viewport.text, area.h / 2), area.h * share), None, gap=GAP)
    sketch.paint((felt.mat,), mat)
    return mat.inset(8, 4), hand


class DiscardPuzzle(SumPuzzle):
    """The cards that are not picked are added up as the player goes, so that they see the pile shrink."""

    mat_height = _MAT
    _last_sum: Answer | None = None  # A right sum that left too much. Its pile stays until a card is picked.

    def _judge_right_sum(self, tried: Answer, said: Remark) -> str:
        spoken = super()._judge_right_sum(tried, said)
        self._last_sum = tried
        return spoken

    def _reopen(self) -> None:
        self._last_sum = None
        super()._reopen()

    def _clear(self) -> None:
        self._last_sum = None
        super()._clear()

    def _draw_hand(self, sketch: Sketch, box: Box) -> None:
        if box.h < _ROOM_FOR_MAT:
            super()._draw_hand(sketch, box)
            return
        mat, hand = _draw_mat(sketch, box, 0.2)
        super()._draw_hand(sketch, hand)
        used = cards_in(self._last_sum.play) if self._last_sum else self.draft.cards
        if not used:
            sketch.text("pile", mat, "line wrap", _("Your discards add up here. Red ones add too."), size=15)
            return
        left = [card for card in self.position.hand if card not in used]
        worth = discard_worth(left)
        cost = worth // PILE_LIMIT
        pile, price = mat.columns(None, max(84, 60 * sketch.viewport.text), gap=GAP)
        sums = h("span", cards_markup(left), h("b", f"= {worth}") if left else "0")
        sketch.text("pile", pile, "line wrap", h("small", _("Discards (red adds too)")), sums, size=16)
        if cost:
            sketch.text("cost", price, "prompt alarm", ngettext("−{n} point", "−{n} points", cost), size=15)
        else:
            sketch.text("cost", price, "prompt cheer", icon("tick"), _("Free"), size=15)

    def _after_solving(self, answer: Answer) -> list[str]:
        return [_("You leave {left}. In a race, every 20 costs a point.", left=answer.left)]

    def _ask_for_idea(self, answer: Answer) -> str:
        return _("That leaves {left}. Can you leave less than 20?", left=answer.left)


class ThrowPuzzle(SumPuzzle):
    @property
    def _may_throw_in(self) -> bool:
        return True

    @property
    def _is_led(self) -> bool:
        return super()._is_led or (self.hints > 0 and not self.dealt.play)

    def _next_press(self) -> str:
        return super()._next_press() if self.dealt.play else "throw"

    def _hint(self) -> Remark:
        return super()._hint() if self.dealt.play else Remark(_("These cards can’t make 12. Throw them in."))

    def _throw_in(self) -> str:
        super()._throw_in()
        if self.status == "solved":
            self.said = Remark(_("Right! These cards can’t make 12."), [_("In a race, look for ten seconds first.")])
        else:
            self.said = Remark(_("These cards can make 12. Look again!"))
        return str(self.said)


class ExtraPuzzle(SumPuzzle):
    """Two extras lie above the hand. One that is taken joins the hand, and a joker takes its place."""

    has_extras = True
    mat_height = _MAT

    def __init__(self, instruction: str, fields: Mapping[str, str], *, first: bool) -> None:
        super().__init__(instruction, fields, first=first)
        self._needed = next(card for card in self.dealt.extras if card in cards_in(self.dealt.play))

    def _is_taken(self, extra: Card) -> bool:
        return extra in self.position.hand

    def _take(self, extra: Card) -> str:
        if self._is_taken(extra):
            return ""
        self.position = self._attempt.position = self.position._replace(hand=(*self.position.hand, extra))
        self._attempt.put_picture_away()
        self._reopen()
        step = _("Now make 12.") if self._is_taken(self._needed) else _("This card doesn’t help. Take the other one.")
        self.said = Remark(_("An extra comes with a joker. It costs 1 point."), [step])
        return sentences(_("You take the {card}, and a joker.", card=extra.name), step)

    def _other_cards(self) -> str:
        return super()._other_cards() if self._is_taken(self._needed) else _("You need an extra card. Take one.")

    def _press(self, command: str, onto: str) -> str:
        name, _colon, number = command.partition(":")
        if name in ("extra", "lying"):
            return self._take(self.dealt.extras[int(number)])
        return super()._press(command, onto)

    def _tools(self) -> list[Tool]:
        tools = super()._tools()
        for k, card in enumerate(self.dealt.extras):
            if self._is_taken(card):
                tools.append(Tool(f"extra:{k}", icon("plus"), _("Taken"), False))
            else:
                picture = glyph(str(card), ".pip-card.red" if card.red else ".pip-card")
                label = _("Take extra: {card}", card=card.name)
                tools.append(Tool(f"extra:{k}", picture, _("Take"), not self.is_over, label))
        return tools

    def _draw_hand(self, sketch: Sketch, box: Box) -> None:
        if box.h < _ROOM_FOR_MAT:
            super()._draw_hand(sketch, box)
            return
        mat, hand = _draw_mat(sketch, box, 0.33)
        super()._draw_hand(sketch, hand)
        width = max(44, mat.h * CARD)
        title, *places, cost = mat.columns(None, width, width, None, gap=2 * GAP)
        sketch.text("extras", title, "line", _("Extras"), size=16)
        for k, (card, place) in enumerate(zip(self.dealt.extras, places, strict=True)):
            if self._is_taken(card):
                sketch.piece(f"joker:{k}", (card_art.joker,), place.fitted(CARD))
            else:
                sketch.piece(f"card:{card.code}", face(sketch, card), place.fitted(CARD))
                label = _("Extra: {card}", card=card.name)
                sketch.button(f"lying:{k}", place, "piece", label=label, enabled=not self.is_over)
        if jokers := sum(map(self._is_taken, self.dealt.extras)):
            price = ngettext("−{n} point", "−{n} points", jokers * JOKER_WORTH // PILE_LIMIT)
            sketch.text("cost", cost, "line", price, size=16)
        else:
            sketch.text("cost", cost, "line wrap", _("Each costs 1 point"), size=15)

    def describe(self) -> str:
        lying = [card.name for card in self.dealt.extras if not self._is_taken(card)]
        return sentences(_("Extras: {cards}.", cards=listed(lying)) if lying else "", super().describe())

    def key_command(self, code: str) -> str:
        """As in a race, an extra's key takes it, and then picks it."""
        for k, card in enumerate(self.dealt.extras):
            if code == keys.key_maps(1)[0][f"extra:{k}"]:
                return f"card:{self.position.hand.index(card)}" if self._is_taken(card) else f"extra:{k}"
        return super().key_command(code)

    def wanted(self) -> Sequence[Answer]:
        return super().wanted() if self._is_taken(self._needed) else []

    def _next_press(self) -> str:
        if self._is_taken(self._needed):
            return super()._next_press()
        return f"extra:{self.dealt.extras.index(self._needed)}"

    def _hint(self) -> Remark:
        if self._is_taken(self._needed):
            return super()._hint()
        return Remark(_("Take the {card}.", card=str(self._needed)))

    def _answer(self) -> Remark:
        self._take(self._needed)
        return super()._answer()

    def _after_solving(self, answer: Answer) -> list[str]:
        return [_("Each extra gives you a joker, which costs a point.")]
