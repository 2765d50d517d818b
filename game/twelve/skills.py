"""What a play asks of the person who makes it."""

from game.core.messages import N_
from game.core.practice import FACTS, fact
from game.twelve.plays import Play, term_value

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
