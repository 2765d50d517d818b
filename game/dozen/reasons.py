"""Why one choice is better than another. A reason is something that the player can count on the board."""

from typing import Literal

from game.core.messages import _, either, listed, ngettext, sentences
from game.core.position import is_best
from game.dozen import figures, odds
from game.dozen.board import Holes, legal_fills, sum_text
from game.dozen.position import Choice, DicePosition

# What to count: the rolls that leave the player stuck, the marbles knocked out, or the rolls that fill a hard hole.
Count = Literal["stuck", "knocked", "hardest"]

_MOST_NAMED = 7  # More rolls than this are counted, but not listed.
_CLEAR_SHARE = 0.1  # In Plink, a clearly worse choice loses this share of the win chance.
_CLEAR_CHANCE = 0.005  # In Plink and the Duel, it loses this much of the chance itself.
_CLEAR_POINTS = 0.5  # In Shoot Out, it loses this many points on average.


def reason(position: DicePosition, better: Choice, worse: Choice) -> str:
    """The count that favours the better choice or, if there is none, what each choice is worth."""
    if better.dice == 1:
        return _about_dice(position)
    if better.holes and (counted := counted_reason(position, better.holes, worse.holes)):
        return counted
    worths = (_("{choice}: {worth}.", choice=c.name, worth=figures.worth(position, c)) for c in (better, worse))
    return sentences(_("No simple count shows why."), *worths)


def is_clear(position: DicePosition) -> bool:
    """Whether a position makes a fair puzzle: every wrong choice is clearly worse, and a count shows why."""
    best = [choice for choice in position.answers if is_best(position, choice)]
    wrong = position.answers[len(best) :]
    if not wrong:
        return False
    lead = best[0].value - wrong[0].value
    least = _CLEAR_POINTS if position.game == "shootout" else _CLEAR_CHANCE
    if lead < least or (position.game == "plink" and lead < _CLEAR_SHARE * best[0].value):
        return False
    return all(good.dice == 1 or what_to_count(position, good.holes, bad.holes) for good in best for bad in wrong)


def what_to_count(position: DicePosition, better: Holes, worse: Holes) -> Count | None:
    """The first count that favours one fill over another. It needs no odds, and so does not say which is best."""
    safer = times_stuck(position.after(worse)) - times_stuck(position.after(better))
    if safer > 0:
        return "stuck"
    if len(better & position.theirs) > len(worse & position.theirs):
        return "knocked"
    if safer < 0 or position.after(better).may_roll_one or position.after(worse).may_roll_one:
        return None
    easier, _hole = _hardest_hole(position, better, worse)
    harder, _hole = _hardest_hole(position, worse, better)
    return "hardest" if easier > harder else None


def counted_reason(position: DicePosition, better: Holes, worse: Holes) -> str:
    """`what_to_count` in words, or "" if no count favours the better fill."""
    count = what_to_count(position, better, worse)
    if count == "stuck":
        return sentences(risk_after(position, better), risk_after(position, worse))
    if count == "knocked":
        return sentences(_knocks_out(position, better), _knocks_out(position, worse))
    if count == "hardest":
        return sentences(_hole_left(position, better, worse), _hole_left(position, worse, better))
    return ""


def stuck_rolls(position: DicePosition) -> list[int]:
    """The totals that have no fill, rolling one die where that is allowed."""
    return [roll for roll in _ways(position) if not legal_fills(position.available, roll)]


def times_stuck(position: DicePosition) -> int:
    """The chance of being stuck on the next roll, in 36ths."""
    return sum(_ways(position)[roll] for roll in stuck_rolls(position))


def risk_after(position: DicePosition, fill: Holes) -> str:
    """``Fill 8, and you get stuck on 2 or 3. That is 3 rolls in 36.``"""
    after = position.after(fill)
    rolls = stuck_rolls(after)
    name = sum_text(fill)
    if after.may_roll_one and not rolls:
        return _("Fill {fill}, and one die can’t get you stuck next.", fill=name)
    if not rolls:
        return _("Fill {fill}, and you can’t get stuck next roll.", fill=name)
    if after.may_roll_one:
        return ngettext(
            "Fill {fill}, and one die gets you stuck on {rolls}. That is {n} roll in 6.",
            "Fill {fill}, and one die gets you stuck on {rolls}. That is {n} rolls in 6.",
            len(rolls),
            fill=name,
            rolls=either(rolls),
        )
    if len(rolls) > _MOST_NAMED:
        return ngettext(
            "Fill {fill}, and you get stuck on {n} roll in 36.",
            "Fill {fill}, and you get stuck on {n} rolls in 36.",
            times_stuck(after),
            fill=name,
        )
    return ngettext(
        "Fill {fill}, and you get stuck on {rolls}. That is {n} roll in 36.",
        "Fill {fill}, and you get stuck on {rolls}. That is {n} rolls in 36.",
        times_stuck(after),
        fill=name,
        rolls=either(rolls),
    )


def _ways(position: DicePosition) -> dict[int, int]:
    return odds.WAYS[1 if position.may_roll_one else 2]


def _hardest_hole(position: DicePosition, fill: Holes, other: Holes) -> tuple[int, int]:
    """Of the holes that only `fill` leaves empty, the one that the fewest rolls in 36 can fill: (rolls, hole)."""
    left = position.available - fill

    def rolls_filling(hole: int) -> int:
        return sum(ways for roll, ways in odds.WAYS[2].items() if any(hole in each for each in legal_fills(left, roll)))

    return min((rolls_filling(hole), hole) for hole in other - fill)


def _hole_left(position: DicePosition, fill: Holes, other: Holes) -> str:
    rolls, hole = _hardest_hole(position, fill, other)
    return ngettext(
        "{fill} leaves hole {hole}, which {n} roll in 36 can fill.",
        "{fill} leaves hole {hole}, which {n} rolls in 36 can fill.",
        rolls,
        fill=sum_text(fill),
        hole=hole,
    )


def _knocks_out(position: DicePosition, fill: Holes) -> str:
    name = sum_text(fill)
    if marbles := len(fill & position.theirs):
        return ngettext("{fill} knocks out {n} marble.", "{fill} knocks out {n} marbles.", marbles, fill=name)
    return _("{fill} knocks out no marble.", fill=name)


def _about_dice(position: DicePosition) -> str:
    return _(
        "With only {holes} empty, one die fits {one} of its 6 rolls. Two dice fit {two} of their 36.",
        holes=listed(sorted(position.available)),
        one=odds.playable_throws(position.available, 1) // 6,
        two=odds.playable_throws(position.available, 2),
    )
