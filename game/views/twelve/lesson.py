"""The guided first game of Multiple of Twelve: three hands, one new idea in each, and then the rest to play freely."""

from typing import NamedTuple

from game.table.messages import N_, _
from game.twelve import plays
from game.twelve.cards import Card
from game.twelve.draft import Draft
from game.twelve.state import Player

SEED = "learn-3333"


class Step(NamedTuple):
    text: str  # A message whose places are the play's cards, in order.
    play: str  # What to build, as `plays.encode` writes it.


class Tip(NamedTuple):
    text: str
    cards: tuple[Card, ...] = ()  # To point at.


STEPS = (
    Step(N_("Black cards add. Tap {first}, then {second}."), "4S+8S"),
    Step(N_("Red cards subtract. Tap {first}, then {second}, then {third}."), "9S+10S+7H"),
    Step(
        N_("Two cards of one colour can multiply, and two reds make a plus. Tap {first}, then Times, then {second}."),
        "3H*8H",
    ),
)


def tip(player: Player, draft: Draft) -> Tip:
    if not player.hand:
        return Tip(_("That was the last hand."))
    if len(player.done) >= len(STEPS):
        return Tip(
            _("You’ve got it! Bigger totals score more, and unused cards cost a little. Play on, or tap Finish.")
        )
    step = STEPS[len(player.done)]
    play = plays.decode(step.play)
    cards, total = plays.cards_in(play), plays.total(play)
    if {frozenset(term) for term in draft.play} == {frozenset(term) for term in play}:
        return Tip(
            _(
                "That makes {total}, which is {twelves} × 12. Tap {total} to claim a point for each twelve.",
                total=total,
                twelves=total // 12,
            )
        )
    return Tip(_(step.text, **dict(zip(("first", "second", "third"), cards, strict=False))), cards)
