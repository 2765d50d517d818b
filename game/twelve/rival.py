"""How Your match plays a hand. It looks at its own cards and its strength, and never at anyone else's score."""

from collections.abc import Iterable

from game.core.chance import Stream
from game.twelve import solver
from game.twelve.position import CardPosition
from game.twelve.solver import Answer
from game.twelve.state import Played, RaceRules
from game.twelve.strength import Strength

_UNEVEN_PACE = 0.35  # By how much a hand's time may stray from the mean, either way.
_UNEVEN_SKILL = 0.6  # The same for skill, as a share of the room that there is above or below it.


def time_for(strength: Strength, chance: Stream) -> int:
    """How long it takes over a hand, in milliseconds."""
    return round(1000 * strength.pace * (1 + _UNEVEN_PACE * _either_way(chance)))


def shortfall(done: Iterable[Played], rules: RaceRules) -> float:
    """By how many net points its hands so far fell short of what its skill should make of them. It may be negative."""
    short = 0.0
    for played in done:
        position = CardPosition.of(played.cards, rules)
        worst = position.net(position.thrown_in)
        best = position.net(position.best or position.thrown_in)
        short += worst + rules.rival.skill / 100 * (best - worst) - position.net(position.answer(played.play))
    return short


def choose(position: CardPosition, strength: Strength, chance: Stream, short: float = 0) -> Answer:
    """Choose an answer. The target is a share of the hand's best value, which is set by the skill, plus `short`.

    It picks at random between the answers just above and just below the target. The nearer is the likelier, so that the
    mean is exactly the target.
    """
    skill = strength.skill / 100
    skill += _UNEVEN_SKILL * min(skill, 1 - skill) * _either_way(chance)
    answers = [*solver.best_of_each_total(position.answers), position.thrown_in]
    best = position.net(answers[0])
    worst = position.net(answers[-1])
    aim = max(worst, min(best, worst + skill * (best - worst) + short))
    above = min((answer for answer in answers if position.net(answer) >= aim), key=position.net)
    below = max((answer for answer in answers if position.net(answer) <= aim), key=position.net)
    gap = position.net(above) - position.net(below)
    return above if chance.unit() * gap <= aim - position.net(below) else below


def _either_way(chance: Stream) -> float:
    return 2 * chance.unit() - 1
