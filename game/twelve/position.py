"""A hand, under the rules that decide what its plays are worth."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.options import Option, serialize
from game.core.review import Decision, grade
from game.twelve import discards, levels, plays, solver
from game.twelve.cards import discard_worth
from game.twelve.hands import read_hand
from game.twelve.plays import LIMIT, Play
from game.twelve.solver import Answer
from game.twelve.state import Cards, RaceRules

_LIMIT = Option("limit", "144", words=("144", "none"))


class CardPosition(NamedTuple):
    hand: Cards = ()
    interval: int | None = discards.USUAL
    limit: int | None = LIMIT
    level_number: int = levels.FULL.number

    @classmethod
    def of(cls, hand: Cards, rules: RaceRules) -> "CardPosition":
        return cls(hand, rules.interval, rules.limit, rules.level_number)

    @classmethod
    def at(cls, level: levels.Level, hand: Cards) -> "CardPosition":
        """A hand as the app itself sets it at a level."""
        return cls(hand, discards.interval_at(level), level.highest, level.number)

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> "CardPosition":
        interval, limit, number = (
            option.read(fields.get(option.name, serialize(option.default)))
            for option in (discards.OPTION, _LIMIT, levels.OPTION)
        )
        hand = read_hand(fields["hand"]) if fields.get("hand", "").strip() else ()
        level = levels.LEVELS[int(number)]
        level.check_hand(hand)
        highest = None if limit == "none" and level.is_full else level.highest
        return cls(hand, discards.interval_from(interval), highest, level.number)

    @property
    def level(self) -> levels.Level:
        return levels.LEVELS[self.level_number]

    @property
    def fields(self) -> dict[str, str]:
        fields = {"game": "twelve"}
        if self.hand:
            fields["hand"] = ",".join(card.code for card in self.hand)
        if self.interval != discards.USUAL:
            fields["interval"] = serialize(discards.option_value(self.interval))
        if self.limit is None:
            fields["limit"] = "none"
        if not self.level.is_full:
            fields["level"] = str(self.level_number)
        return fields

    @property
    def answers(self) -> tuple[Answer, ...]:
        """Every scoring play that the level allows, best first."""
        answers = solver.ranked(self.hand, self.interval, self.limit)
        level = self.level
        return answers if level.is_full else tuple(answer for answer in answers if level.allows(answer.play))

    @property
    def best(self) -> Answer | None:
        return next(iter(self.answers), None)

    @property
    def thrown_in(self) -> Answer:
        """The worst answer, which every hand has."""
        return Answer((), 0, discard_worth(self.hand))

    def answer(self, play: Play) -> Answer:
        """A play with its worth. One that doesn't score counts as throwing in."""
        if play:
            plays.check_play(play, self.hand)
            self.level.check_play(play)
        total = plays.total(play)
        if not plays.scores(total, self.limit):
            return self.thrown_in
        return Answer(play, total, discard_worth(self.hand) - discard_worth(plays.cards_in(play)))

    def net(self, answer: Answer) -> float:
        return answer.net(self.interval)

    def judge(self, answer: Answer) -> Decision | None:
        """In net points. None for a hand that holds no play."""
        best = self.best
        if best is None:
            return None
        # Computed from whole numbers, so that rounding can't make a cost of exactly one point slightly less.
        cost = (best.scaled_net(self.interval) - answer.scaled_net(self.interval)) / (self.interval or 1)
        word = grade(cost, mistake=1, blunder=4)
        if cost > 0 and not self.interval:
            word = "right" if answer.play else "blank"
        return Decision(self.net(best), self.net(answer), self.net(self.thrown_in), word)
