"""Makes races close. A person's recent form decides the strength of "Your match", and handicaps."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.protocol import RaceHistory, RaceStats, Setup
from game.twelve import discards, race
from game.twelve.strength import BEGINNERS, FREE_BEGINNERS, PACE, SKILL, Strength, strength_in

RECENT = 8  # Races that count towards someone's form.
_FADING = 0.8  # The weight of a race, relative to the one played after it.
_ODD_PACE = 2  # A race's pace is clamped to within this factor of the usual pace.
_LONGEST_DELAY = 30  # The longest delay that is suggested. A head start makes up the rest.
_LEAST_DELAY = 2
_RACES_FOR_A_HANDICAP = 2


class Span(NamedTuple):
    """The range of points that a level's hands offer."""

    worst: float  # Mean net points for a hand that is thrown in.
    best: float  # Mean net points for a hand with the best play.
    choice: float  # "Your match" throws in a share of its hands of about (1 − skill) to this power.
    dead: float = 0  # The share of hands that have no play, and so are always thrown in.
    least: float = 0  # Mean points for the lowest total, if "Your match" must score with its first hand.

    def share(self, worth: float) -> float:
        return (worth - self.worst) / (self.best - self.worst)

    def worth(self, share: float) -> float:
        return self.worst + share * (self.best - self.worst)

    def thrown_in(self, share: float) -> float:
        return max(self.dead, math.pow(1 - share, self.choice))


# By level, from the hands of the seeds span-0 to span-199. The tests check them against other hands.
SPANS = {
    1: Span(-1.50, 1.19, 1.6),
    2: Span(-1.55, 0.76, 1.15),
    3: Span(-1.50, 3.22, 1.8),
    4: Span(-1.50, 4.07, 2.6),
    5: Span(-1.88, 6.02, 2.6),
    6: Span(-1.83, 6.58, 2.7, dead=0.02),
}
# The same where discards cost nothing.
FREE_SPANS = {
    1: Span(0, 1.68, 1.6, least=1.15),
    2: Span(0, 1.15, 1.1, least=1.01),
    3: Span(0, 3.71, 2.35, least=1.52),
    4: Span(0, 4.46, 3.65, least=1.74),
    5: Span(0, 6.46, 4.05, least=2.30),
    6: Span(0, 6.95, 4.15, dead=0.02, least=2.19),
}


class Form(NamedTuple):
    pace: float  # Seconds for a hand.
    worth: float  # Net points for a hand.


def form(race_history: RaceHistory, level: int, *, free: bool) -> Form:
    """A person's form, from their latest races at this level or, if there are none, at the nearest level.

    If discards are `free`, it counts their points alone, whatever the interval of those races was.
    Unhurried races count towards what their hands are worth, but not towards their pace.
    """
    spans = FREE_SPANS if free else SPANS
    span = spans[level]
    if not race_history:
        beginner = (FREE_BEGINNERS if free else BEGINNERS)[level]
        return Form(beginner.pace, span.worth(beginner.skill / 100))
    nearest = min(race_history, key=lambda race_stats: abs(race_stats.level - level)).level
    races = [race_stats for race_stats in race_history if race_stats.level == nearest]
    paces = [each.pace for each in races if each.pace is not None][:RECENT]
    pace = _mean_pace(paces) if paces else (FREE_BEGINNERS if free else BEGINNERS)[nearest].pace
    found = Form(pace, _faded([_points(each) if free else each.worth for each in races[:RECENT]]))
    if nearest == level:
        return found
    beginner = BEGINNERS[level]
    share = spans[nearest].share(found.worth) * beginner.skill / BEGINNERS[nearest].skill
    return Form(found.pace * beginner.pace / BEGINNERS[nearest].pace, span.worth(min(share, 1)))


def _points(race_stats: RaceStats) -> float:
    """Mean points for a hand. If an older summary lacks them, they are estimated from the net points."""
    if race_stats.points is not None:
        return race_stats.points
    return FREE_SPANS[race_stats.level].worth(max(0, SPANS[race_stats.level].share(race_stats.worth)))


def _is_free(setup: Setup) -> bool:
    return setup.options[discards.OPTION.name] == discards.FREE


def _mean_pace(paces: Sequence[float]) -> float:
    usual = sorted(paces)[(len(paces) - 1) // 2]
    return max(0.5, _faded([min(max(pace, usual / _ODD_PACE), usual * _ODD_PACE) for pace in paces]))


def _faded(values: Sequence[float]) -> float:
    weights = [_FADING**age for age in range(len(values))]
    return sum(value * weight for value, weight in zip(values, weights, strict=True)) / sum(weights)


def _hands(paces: Sequence[float]) -> list[float]:
    """How many of the ten hands each player can expect. When the deck empties, each is about halfway through one."""
    speed = sum(1 / pace for pace in paces)
    return [max(1, 0.5 + (race.HANDS - len(paces) / 2) / pace / speed) for pace in paces]


def _lead(rival: Strength, person: Form, span: Span, wait: int) -> float:
    """By how much Your match expects to win. However quick it is, it can't throw a hand in before the `wait` is up."""
    share = rival.skill / 100
    theirs, own = _hands([person.pace, rival.pace + span.thrown_in(share) * max(0, wait - rival.pace)])
    return own * span.worth(share) + span.thrown_in(share) * span.least - theirs * person.worth


def equal_of(person: Form, span: Span, wait: int) -> Strength:
    """The strength that expects the same score. It keeps the person's pace unless even perfect play would not do."""
    (quickest, *_rest, slowest) = PACE.numbers
    pace = min(max(round(person.pace), quickest), slowest)
    while pace > quickest and _lead(Strength(pace, SKILL.numbers[-1]), person, span, wait) < 0:
        pace -= 1
    rivals = (Strength(pace, skill) for skill in SKILL.numbers)
    return min(rivals, key=lambda rival: abs(_lead(rival, person, span, wait)))


def _unhurried_equal_of(person: Form, span: Span, racing: int, people: int) -> Strength:
    """The same where Your match waits. Each computer player then gets a fixed number of hands, and people the rest."""
    own = race.HANDS // racing
    theirs = (race.HANDS - own * (racing - people)) / people
    pace = min(max(round(person.pace), PACE.numbers[0]), PACE.numbers[-1])  # It matters only if it races no person.
    rivals = (Strength(pace, skill) for skill in SKILL.numbers)
    return min(rivals, key=lambda rival: abs(own * span.worth(rival.skill / 100) - theirs * person.worth))


def fitted(setup: Setup, histories: Mapping[int, RaceHistory]) -> Setup:
    """Choose the strength of "Your match". Against several people, it matches their mean."""
    level = int(setup.options["level"])
    free = _is_free(setup)
    forms = [form(race_history, level, free=free) for race_history in list(histories.values()) or [()]]
    mean = Form(sum(each.pace for each in forms) / len(forms), sum(each.worth for each in forms) / len(forms))
    span = (FREE_SPANS if free else SPANS)[level]
    if setup.options[race.HURRY.name] or not histories:
        equal = equal_of(mean, span, int(setup.options["wait"]))
    elif setup.options["teams"]:
        equal = _unhurried_equal_of(mean, span, racing=2, people=1)
    else:
        equal = _unhurried_equal_of(mean, span, len(setup.seats), len(histories))
    pace, skill = strength_in(setup, equal)
    return setup._replace(options={**setup.options, PACE.name: pace, SKILL.name: skill})


def handicapped(setup: Setup, histories: Mapping[int, RaceHistory]) -> Setup | None:
    """Delays give everyone about as many hands, and head starts make up for what those hands are worth."""
    numbers = range(len(setup.seats))
    level = int(setup.options["level"])
    if len(numbers) < 2 or any(len(histories.get(number, ())) < _RACES_FOR_A_HANDICAP for number in numbers):
        return None
    seats = list(setup.seats)
    for racing in zip(*race.TEAMS, strict=True) if setup.options["teams"] else [tuple(numbers)]:
        forms = [form(histories[number], level, free=_is_free(setup)) for number in racing]
        gaps = (round(max(other.pace for other in forms) - each.pace) for each in forms)
        delays = [min(gap, _LONGEST_DELAY) if gap >= _LEAST_DELAY else 0 for gap in gaps]
        hands = _hands([each.pace + delay for each, delay in zip(forms, delays, strict=True)])
        scores = [count * each.worth for count, each in zip(hands, forms, strict=True)]
        for number, delay, score in zip(racing, delays, scores, strict=True):
            points = min(round(max(scores) - score), race.HEADSTART.numbers[-1])
            delayed = seats[number].with_handicap(race.DELAY.name, delay)
            seats[number] = delayed.with_handicap(race.HEADSTART.name, points)
    return setup._replace(seats=tuple(seats))
