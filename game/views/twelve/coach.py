"""Asking the coach about a hand."""

from collections.abc import Mapping
from typing import NamedTuple

from game.table.errors import TableError
from game.table.options import Option, Value, spell
from game.twelve import solver
from game.twelve.cards import BY_CODE, DECK, HAND_SIZE, MAX_HAND, SUITS, SYMBOLS, discard_worth
from game.twelve.draft import Draft
from game.twelve.hands import read_hand
from game.twelve.plays import LIMIT, cards_in, expression
from game.twelve.solver import Answer
from game.twelve.state import Cards
from game.views.art.cards import slot
from game.views.art.felt import felt
from game.views.common import widgets
from game.views.common.html import Html, h, join
from game.views.common.ranking import Reply, answer_markup, points, rank_row, ranking
from game.views.common.scene import Scene, Sketch, Viewport
from game.views.common.walk import Remark, remark, try_button
from game.views.twelve.hand import card_places, draw_hand

_OPTIONS = (
    Option("interval", 20, numbers=range(10, 21, 10)),
    Option("limit", "144", words=("144", "none")),
    Option("suit", "s", words=tuple(suit.lower() for suit in SUITS)),
    Option("all", False),
)


class CardQuestion(NamedTuple):
    hand: Cards = ()
    interval: int = 20
    limit: int | None = LIMIT
    suit: str = "S"  # The one that the picker shows.
    every: bool = False  # List every play, not only the best for each total.

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> "CardQuestion":
        interval, limit, suit, every = (o.read(fields.get(o.name, spell(o.default))) for o in _OPTIONS)
        hand = read_hand(fields["hand"]) if fields.get("hand", "").strip() else ()
        return cls(hand, int(interval), None if limit == "none" else LIMIT, str(suit).upper(), bool(every))

    @property
    def fields(self) -> dict[str, str]:
        values: tuple[Value, ...] = (self.interval, str(self.limit).lower(), self.suit.lower(), self.every)
        changed = {o.name: spell(value) for o, value in zip(_OPTIONS, values, strict=True) if value != o.default}
        return {"hand": ",".join(card.code for card in self.hand), **changed} if self.hand else changed

    @property
    def files(self) -> tuple[str, ...]:
        return ()

    @property
    def prompt(self) -> str:
        return "Pick or type up to seven cards. Tap one to take it away."

    def pressed(self, key: str) -> tuple[dict[str, str], str]:
        """The fields after a press, and what it did."""
        if key == "clear":
            return self._replace(hand=()).fields, "The hand is empty."
        card = BY_CODE.get(key) or self.hand[int(key.removeprefix("card:"))]
        if card in self.hand:
            return self._replace(hand=tuple(held for held in self.hand if held != card)).fields, f"{card.name} removed."
        if len(self.hand) == MAX_HAND:
            raise TableError("A hand has at most seven cards. Take one away first.")
        return self._replace(hand=(*self.hand, card)).fields, f"{card.name} added."

    def scene(self, viewport: Viewport, *, answered: bool = True) -> Scene:
        best = solver.ranked(self.hand, self.interval, self.limit)[:1] if answered else ()
        sketch = Sketch(viewport)
        row = sketch.area.inset(6, 10)
        sketch.paint((felt, viewport.dark), sketch.area)
        for _, place in () if self.hand else card_places(row, HAND_SIZE):
            sketch.paint((slot,), place)
        if self.hand:
            draw_hand(sketch, row, self.hand, Draft(), marked=cards_in(best[0].play) if best else ())
        return sketch.scene

    def picker(self) -> Html:
        suits = ((suit.lower(), h("span.suit", _named(SYMBOLS[suit], word))) for suit, word in SUITS.items())
        cards = (
            try_button(
                _named(str(card), f"Pick {card.name}"), card.code, "red" * card.red, aria_pressed=card in self.hand
            )
            for card in DECK
            if card.suit == self.suit
        )
        return join(h("div.suits", widgets.choices("Suit", "suit", suits, self.suit.lower())), h("div.ranks", cards))

    def settings(self) -> Html:
        intervals, limits = (("20", "Every 20"), ("10", "Every 10")), (("144", "144"), ("none", "No limit"))
        return join(
            widgets.choices("Discards cost a point", "interval", intervals, str(self.interval)),
            widgets.choices("Highest total", "limit", limits, str(self.limit).lower()),
            widgets.switch("List every play", "all", self.every, "Otherwise, only the best way to make each total."),
        )

    def answer(self) -> Reply:
        answers = solver.ranked(self.hand, self.interval, self.limit)
        if not answers:
            cost = f"Throwing it in costs {points(discard_worth(self.hand) / self.interval)} in discards."
            said = (
                Remark("No play scores.", [cost]) if self.hand else Remark("Give me a hand, and I’ll rank its plays.")
            )
            return Reply(remark(said), said.headline, str(said))
        best, shown = answers[0], answers if self.every else solver.best_of_each_total(answers)
        left = f"discards {best.left}, so it nets {points(best.net(self.interval))}" if best.left else "uses every card"
        said = Remark(f"Make {best.total}.", [f"It scores {widgets.count(best.points, 'point')} and {left}."], "best")
        rows = (self._row(rank, answer, best) for rank, answer in enumerate(shown, 1))
        spoken = f"{said} {expression(solver.readable(best.play), spoken=True)}."
        return Reply(join(remark(said), ranking("Plays, best first", rows)), answer_markup(best), spoken)

    def _row(self, rank: int, answer: Answer, best: Answer) -> Html:
        net, top = answer.net(self.interval), best.net(self.interval)
        return rank_row(rank, answer_markup(answer), f"{points(net)} net", net / top if top > 0 else 0, best=net == top)


def _named(shown: str, spoken: str) -> Html:
    return join(h("span", shown, aria_hidden=True), h("span.spoken", spoken))


def typing_box(hand: Cards) -> Html:
    box = h(
        "input",
        type="text",
        id="typed",
        value=" ".join(card.code for card in hand),
        placeholder="6D 10H 6S 10C 2H",
        maxlength=200,
        autocomplete="off",
        autocapitalize="characters",
        spellcheck="false",
        aria_describedby="typed-problem",
        data_change="typed",
    )
    return h("div", h("label.field", "Or type the hand", box), h("p.note.bad", id="typed-problem"))


def question(game: str, fields: Mapping[str, str]) -> CardQuestion:
    return CardQuestion.read(fields)
