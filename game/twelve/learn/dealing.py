"""How a stage deals its hands: a play of a given shape is drawn first, and spare cards are put with it.

A shape is written as a sum, such as ``b*b-r``, and then its spare cards, one by one. Its letters are ``b`` for a
black number, ``r`` for a red one, ``p`` for a black picture, ``a`` for a black ace as 1, and ``e`` for one as 11.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from game.core.chance import Stream
from game.twelve import plays
from game.twelve.cards import DECK, Card
from game.twelve.hands import read_hand
from game.twelve.learn.ideas import IDEAS
from game.twelve.learn.tasks import Task
from game.twelve.levels import LEVELS
from game.twelve.plays import Pick, Play, cards_in
from game.twelve.position import CardPosition

HANDS = 5  # In a stage.

_BLACK = [card for card in DECK if not card.red]
_PICKS = {
    "b": [Pick(card, card.rank) for card in _BLACK if 2 <= card.rank <= 10],
    "r": [Pick(card, card.rank) for card in DECK if card.red and 2 <= card.rank <= 10],
    "p": [Pick(card, 10) for card in _BLACK if card.rank > 10],
    "a": [Pick(card, 1) for card in _BLACK if card.rank == 1],
    "e": [Pick(card, 11) for card in _BLACK if card.rank == 1],
}
_MOST_TRIES = 5000
_SLIPS = (-2, -1, 1, 2)  # How far a rival's wrong claim may be from the truth.


@dataclass(frozen=True)
class Dealer:
    """Deals hands in which every scoring play uses the idea."""

    level: int
    idea: str  # A key of IDEAS.
    first: str  # The first hand: its play as `plays.encode` writes it, then its spare cards.
    shapes: str  # Of the later hands, in turn, with commas between them.
    totals: tuple[int, ...] = (12,)

    def __call__(self, seed: str, number: int) -> dict[str, str]:
        return _dealt(self, seed, number).fields | {"idea": self.idea, "highest": str(self.highest)}

    @property
    def highest(self) -> int:
        """The highest total on the pad. A few large keys are easier for a child than a dozen small ones."""
        return 36 if max(self.totals) <= 36 else 96

    def position(self, hand: tuple[Card, ...]) -> CardPosition:
        return CardPosition.at(LEVELS[self.level], hand)

    def first_task(self) -> Task:
        written, _space, spare = self.first.partition(" ")
        play = plays.decode(written)
        return Task(self.position(cards_in(play) + (read_hand(spare) if spare else ())), play)

    def draw(self, chance: Stream, shape: str, *, contrary: bool) -> Task | None:
        """One try at a hand. Where a stage asks yes or no, a `contrary` hand has the other answer than its first."""
        play, spare = _draw_cards(chance, shape, self.totals)
        task = Task(self.position(tuple(chance.shuffled(cards_in(play) + spare))), play)
        return task if self.suits(task) else None

    def suits(self, task: Task) -> bool:
        return all(IDEAS[self.idea](answer) and answer.total <= self.highest for answer in task.position.answers)


class ChoiceDealer(Dealer):
    """Deals hands in which two cards make an easy 12, but a play that uses the idea does better."""

    @property
    def highest(self) -> int:
        return LEVELS[self.level].highest

    def suits(self, task: Task) -> bool:
        uses_idea = IDEAS[self.idea]
        others = (answer for answer in task.position.answers if not uses_idea(answer))
        tempts = any(answer.total == 12 and len(cards_in(answer.play)) == 2 for answer in others)
        return tempts and uses_idea(task.position.answer(task.play))


class ThrowDealer(Dealer):
    """Deals hands that hold no play, mixed with some that do, so that the player has to look."""

    def first_task(self) -> Task:
        return Task(self.position(read_hand(self.first)), ())

    def draw(self, chance: Stream, shape: str, *, contrary: bool) -> Task | None:
        if contrary:
            return super().draw(chance, shape, contrary=contrary)
        play, spare = _draw_cards(chance, shape, tuple(range(4, 22)))
        position = self.position(tuple(chance.shuffled(cards_in(play) + spare)))
        return None if position.answers else Task(position, ())


class ExtraDealer(Dealer):
    """Deals hands that hold no play until the right one of two extras is taken.

    The extras are the last card of the play and the last of the spare cards.
    """

    @property
    def highest(self) -> int:
        return LEVELS[self.level].highest

    def first_task(self) -> Task:
        task = super().first_task()
        return self._set_out(task.play, task.position.hand[len(cards_in(task.play)) :])

    def draw(self, chance: Stream, shape: str, *, contrary: bool) -> Task | None:
        task = self._set_out(*_draw_cards(chance, shape, self.totals))
        _needed, other = task.extras
        if self.position((*task.position.hand, other)).answers:
            return None
        position = self.position(tuple(chance.shuffled(task.position.hand)))
        return Task(position, task.play, tuple(chance.shuffled(task.extras)))

    def _set_out(self, play: Play, spare: tuple[Card, ...]) -> Task:
        used = cards_in(play)
        return Task(self.position(used[:-1] + spare[:-1]), play, (used[-1], spare[-1]))


class ClaimDealer(Dealer):
    """Deals a rival's plays, some claimed rightly and some not."""

    def first_task(self) -> Task:
        return super().first_task()._replace(claim=self.totals[0])

    def draw(self, chance: Stream, shape: str, *, contrary: bool) -> Task | None:
        claims = {claim + slip: claim for claim in self.totals for slip in ((0,) if contrary else _SLIPS)}
        play, _spare = _draw_cards(chance, shape, tuple(claims))
        return Task(self.position(cards_in(play)), play, claim=claims[plays.total(play)])


def _draw_cards(chance: Stream, shape: str, totals: tuple[int, ...]) -> tuple[Play, tuple[Card, ...]]:
    """A play of this shape that makes one of the totals, and its spare cards."""
    written, *spare_letters = shape.split()
    terms = [[_PICKS[letter] for letter in term.split("*")] for term in re.split("[+-]", written)]
    while True:
        play = tuple([tuple(map(chance.choice, term)) for term in terms])
        if plays.total(play) in totals:
            spare = tuple(chance.choice(_PICKS[letter]).card for letter in spare_letters)
            cards = cards_in(play) + spare
            if len(set(cards)) == len(cards):
                return play, spare


def _ranks(task: Task) -> set[tuple[int, ...]]:
    """The ranks of a hand, and those of its play. Neither may come twice in a run."""
    return {tuple(sorted(card.rank for card in cards)) for cards in (task.position.hand, cards_in(task.play)) if cards}


@lru_cache(maxsize=2 * HANDS)
def _dealt(dealer: Dealer, seed: str, number: int) -> Task:
    if number == 0:
        return dealer.first_task()
    earlier = {ranks for before in range(number) for ranks in _ranks(_dealt(dealer, seed, before))}
    shapes = dealer.shapes.split(", ")
    shape = shapes[(number - 1) % len(shapes)]
    contrary = number in Stream(seed, "contrary").shuffled(range(1, HANDS))[:2]
    chance = Stream(seed, f"{dealer.idea}-hand{number}")
    for _try in range(_MOST_TRIES):
        task = dealer.draw(chance, shape, contrary=contrary)
        if task and earlier.isdisjoint(_ranks(task)):
            return task
    raise ValueError(dealer, shape)  # The shape has too few hands that suit the idea.
