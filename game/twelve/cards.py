"""Playing cards, and what they are worth."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
JOKER_WORTH = 20
HAND_SIZE = 5
MAX_HAND = 7

_RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class Card(NamedTuple):
    rank: int  # 1 (ace) to 13 (king).
    suit: str  # "S", "H", "D" or "C".

    @property
    def red(self) -> bool:
        return self.suit in "HD"

    @property
    def values(self) -> tuple[int, ...]:
        """What it may count as in a play."""
        return (1, 11) if self.rank == 1 else (min(self.rank, 10),)

    @property
    def code(self) -> str:
        """``6D``"""
        return RANKS[self.rank - 1] + self.suit

    @property
    def name(self) -> str:
        """``6 of diamonds``"""
        return f"{_RANK_NAMES.get(self.rank, self.rank)} of {SUITS[self.suit]}"

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + SYMBOLS[self.suit]


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))  # The order that a seed shuffles.
BY_CODE = {card.code: card for card in DECK}


def discard_worth(cards: Iterable[Card]) -> int:
    """What cards add to a discard pile, where an ace is 11."""
    return sum(card.values[-1] for card in cards)
