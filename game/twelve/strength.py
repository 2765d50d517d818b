"""How strong a racer is, as two figures: the pace and the skill that Your match is given."""

from typing import NamedTuple

from game.core.options import Option
from game.core.protocol import Setup

AUTO = "auto"
PACE = Option("matchpace", AUTO, words=(AUTO,), numbers=range(1, 301))
SKILL = Option("matchskill", AUTO, words=(AUTO,), numbers=range(101))


class Strength(NamedTuple):
    pace: int  # Mean seconds for a hand.
    skill: int  # The percentage that it keeps of what a hand offers: 0 always throws in, and 100 plays the best.


# By level, an estimate of the strength of someone who is new to it.
BEGINNERS = {
    1: Strength(20, 60),
    2: Strength(26, 55),
    3: Strength(30, 50),
    4: Strength(32, 50),
    5: Strength(34, 45),
    6: Strength(34, 45),
}
# Where discards cost nothing, the player may be a young child, who needs half a minute for a hand.
FREE_BEGINNERS = {level: usual._replace(pace=max(30, usual.pace)) for level, usual in BEGINNERS.items()}


def strength_in(setup: Setup, otherwise: Strength) -> Strength:
    """The strength that a set-up gives "Your match". Values that it leaves out come from `otherwise`."""
    pace = setup.options[PACE.name]
    skill = setup.options[SKILL.name]
    return Strength(otherwise.pace if pace == AUTO else int(pace), otherwise.skill if skill == AUTO else int(skill))
