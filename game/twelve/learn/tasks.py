"""One hand of a stage, with all that lies on the table beside it."""

from collections.abc import Mapping
from typing import NamedTuple

from game.twelve import plays
from game.twelve.cards import Card
from game.twelve.hands import read_hand
from game.twelve.plays import Play
from game.twelve.position import CardPosition


class Task(NamedTuple):
    position: CardPosition
    play: Play  # The play that the hand was dealt for, which is empty if it should be thrown in. Or else the rival's.
    extras: tuple[Card, ...] = ()
    claim: int = 0  # The total that a rival claims for the play.

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> "Task":
        extras = read_hand(fields["extras"]) if "extras" in fields else ()
        return cls(CardPosition.read(fields), plays.decode(fields["play"]), extras, int(fields.get("claim", 0)))

    @property
    def fields(self) -> dict[str, str]:
        fields = self.position.fields | {"play": plays.encode(self.play)}
        if self.extras:
            fields["extras"] = ",".join(card.code for card in self.extras)
        if self.claim:
            fields["claim"] = str(self.claim)
        return fields
