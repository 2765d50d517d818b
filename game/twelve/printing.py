"""The hands of a worksheet. A seed gives the same ten for ever, so nothing that chooses them may change."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.core.chance import Stream
from game.core.errors import BadOption
from game.core.messages import _
from game.core.options import Option, whole_number
from game.twelve import discards, levels, skills
from game.twelve.cards import HAND_SIZE, Card
from game.twelve.levels import LEVELS, Level
from game.twelve.plays import Play, term_value
from game.twelve.position import CardPosition
from game.twelve.solver import Answer, best_of_each_total, readable

HANDS = 10
TABLE = Option("table", 0, numbers=range(2, 12))
_INTERVAL = Option("interval", "", words=(discards.FREE, str(discards.USUAL)))
_MOST_BEST = 3  # The most equally good plays for which the answer key has room.
_MOST_TOTALS = 7  # The most totals for which it has room.


class Topic(NamedTuple):
    level: Level
    table: int = 0  # A times table, if the sheet keeps to one.
    interval: int | None = discards.USUAL

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> "Topic":
        """A times table with no level gets the first level that has it.

        A seed with no interval means 20, as it did on sheets that are already printed. A new sheet gets its level's.
        """
        if whole_number(fields.get("table", "").strip()) == 12:
            raise BadOption(_("No card is worth 12, so the times tables go from 2 to 11."))
        table = int(TABLE.read(fields["table"])) if "table" in fields else 0
        lowest = lowest_level(table)
        usual = lowest if table else levels.FULL.number
        number = int(levels.OPTION.read(fields["level"])) if "level" in fields else usual
        if number < lowest:
            raise BadOption(_("The {table} times table first comes at level {level}.", table=table, level=lowest))
        level = LEVELS[number]
        if "interval" in fields:
            return cls(level, table, discards.interval_from(_INTERVAL.read(fields["interval"])))
        return cls(level, table, discards.USUAL if "seed" in fields else discards.interval_at(level))

    @property
    def fields(self) -> dict[str, str]:
        fields = {"level": str(self.level.number)}
        if self.table:
            fields["table"] = str(self.table)
        if self.interval is None:
            fields["interval"] = discards.FREE
        return fields


class Problem(NamedTuple):
    position: CardPosition
    best: tuple[Answer, ...]  # The best answers, each sum once. The first uses the sheet's topic.
    lesser: tuple[Answer, ...]  # One play for each other total, highest first.


def lowest_level(table: int) -> int:
    return skills.LOWEST_LEVEL["aces" if table == 11 else "times"] if table else 1


@lru_cache(maxsize=4)
def problems(topic: Topic, seed: str) -> tuple[Problem, ...]:
    """In each, the best play has the highest total and, if discards cost anything, the least left over."""
    name = f"sheet-level{topic.level.number}-table{topic.table}"
    factors = Stream(seed, name).shuffled(range(2, 12 if topic.level.has_aces else 11))
    found: list[Problem] = []
    for place in range(HANDS):
        chance = Stream(seed, f"{name}-hand{place + 1}")
        factor = factors[place % len(factors)]
        while len(found) == place:
            hand = _deal_with(chance, topic, factor) if topic.table else levels.draw_hand(topic.level, chance)
            if all(set(hand) != set(other.position.hand) for other in found):
                position = CardPosition.at(topic.level, hand)._replace(interval=topic.interval)
                problem = _problem(position, topic, factor, place)
                found += [problem] if problem else []
    return tuple(found)


def _deal_with(chance: Stream, topic: Topic, factor: int) -> tuple[Card, ...]:
    """Two cards of one colour that make the table's fact, and any three others."""
    deck = list(topic.level.deck)
    hand = []
    red = topic.level.red_products and chance.below(2) == 1
    for value in (topic.table, factor):
        hand.append(chance.choice([card for card in deck if card.red == red and value in card.values]))
        deck.remove(hand[-1])
    while len(hand) < HAND_SIZE:
        hand.append(deck.pop(chance.below(len(deck))))
    return tuple(chance.shuffled(hand))


def _problem(position: CardPosition, topic: Topic, factor: int, place: int) -> Problem | None:
    """The problem for a hand, or None if the hand does not suit the sheet."""
    answers = [answer._replace(play=readable(answer.play)) for answer in position.answers]
    if not answers:
        return None
    top = answers[0]
    best = [each for each in answers if each.scaled_net(position.interval) == top.scaled_net(position.interval)]
    totals = sorted(best_of_each_total(answers), key=lambda answer: -answer.total)
    if any(each.total != totals[0].total for each in best) or len(totals) > _MOST_TOTALS:
        return None
    distinct: dict[object, Answer] = {}
    for each in sorted(best, key=lambda answer: not _is_on_topic(answer.play, topic, factor, place)):
        distinct.setdefault(_as_numbers(each.play), each)
    shown = tuple(distinct.values())
    if len(shown) > _MOST_BEST or not _is_on_topic(shown[0].play, topic, factor, place):
        return None
    return Problem(position, shown, tuple(totals[1:]))


def _is_on_topic(play: Play, topic: Topic, factor: int, place: int) -> bool:
    """In the full game, every second hand needs two products."""
    products = [sorted(pick.value for pick in term) for term in play if len(term) == 2]
    if topic.table:
        return sorted((topic.table, factor)) in products
    if topic.level.is_full:
        return len(products) > place % 2
    return topic.level.shows_its_idea(play)


def _as_numbers(play: Play) -> tuple[tuple[int, int], ...]:
    """A play's numbers without their suits, for finding plays that are the same sum."""
    return tuple(sorted((term_value(term), min(pick.value for pick in term) if term[1:] else 0) for term in play))
