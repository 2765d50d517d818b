"""What a play asks of the person who makes it."""

from collections.abc import Iterator

from game.core.messages import N_
from game.core.practice import FACTS, fact
from game.twelve.plays import Pick, Play, term_value, total

NAMES = {
    "add": N_("Adding cards"),
    "subtract": N_("Taking away red cards"),
    "times": N_("Multiplying two cards"),
    "reds": N_("Multiplying two red cards"),
    "aces": N_("Using an ace as 1 or 11"),
    "products": N_("Multiplying twice in one sum"),
}
LOWEST_LEVEL = {"add": 1, "subtract": 2, "times": 3, "reds": 4, "aces": 5, "products": 6}


def skills_of(play: Play) -> tuple[str, ...]:
    """Its skills' tags, and then its times-table facts."""
    products = [term for term in play if len(term) == 2]
    needs = {
        "add": sum(term_value(term) > 0 for term in play) > 1,
        "subtract": any(term_value(term) < 0 for term in play),
        "times": bool(products),
        "reds": any(left.card.red for left, _right in products),
        "aces": any(pick.card.rank == 1 for term in play for pick in term),
        "products": len(products) > 1,
    }
    facts = dict.fromkeys(fact(left.value, right.value) for left, right in products)
    return (*(skill for skill, needed in needs.items() if needed), *(tag for tag in facts if tag in FACTS))


def lowest_level(skill: str) -> int:
    """The first level whose hands can need a skill."""
    if skill in FACTS:
        return LOWEST_LEVEL["aces" if 11 in FACTS[skill] else "times"]
    return LOWEST_LEVEL.get(skill, 1)


def suspects(play: Play, claim: int) -> tuple[str, ...]:
    """The skills of the usual slips that give exactly this wrong claim. Other claims may be guesses."""
    error = claim - total(play)
    return tuple(dict.fromkeys(skill for skill, change in _usual_slips(play) if change == error))


def _usual_slips(play: Play) -> Iterator[tuple[str, int]]:
    """Each slip's skill, and how much it changes the total."""
    for skill in skills_of(play):
        if skill in ("add", "subtract"):  # The counting was out by one.
            yield from ((skill, 1), (skill, -1))
    if taken_away := sum(min(0, term_value(term)) for term in play):
        yield "subtract", -2 * taken_away  # Every red card was added.
    for term in play:
        value = term_value(term)
        if value < 0:
            yield "subtract", -2 * value  # A red card was added.
        for at, pick in enumerate(term):
            if pick.card.rank == 1:  # An ace was counted as its other value.
                yield "aces", term_value((*term[:at], Pick(pick.card, 12 - pick.value), *term[at + 1 :])) - value
        if len(term) == 2:
            left, right = term
            if left.card.red:
                yield "reds", -2 * value  # The product was taken away.
            else:
                yield "times", left.value + right.value - value  # The two cards were added.
            if (tag := fact(left.value, right.value)) in FACTS:  # The answer next to it in the times table was used.
                yield from ((tag, sign * pick.value) for pick in term for sign in (1, -1))
