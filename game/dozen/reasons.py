"""Why one choice is better than another, in plain words. Every figure in them can be counted on the board."""

from game.core.messages import _, listed, ngettext
from game.dozen import odds
from game.dozen.position import Choice, DicePosition


def reason(position: DicePosition, better: Choice, worse: Choice) -> str:
    """``3 + 4 keeps 1, 2 and 5 open. ...``"""
    if better.dice:
        return _about_dice(position)
    kept = listed(sorted(worse.holes - better.holes))
    good, bad = (_throws(position.after(choice.holes)) for choice in (better, worse))
    if good > bad:
        return ngettext(
            "{better} keeps {kept} empty. Then {n} roll in 36 can be played. After {worse}, only {fewer} can.",
            "{better} keeps {kept} empty. Then {n} rolls in 36 can be played. After {worse}, only {fewer} can.",
            good,
            fewer=bad,
            better=better.name,
            worse=worse.name,
            kept=kept,
        )
    more = len(better.holes & position.theirs)
    fewer = len(worse.holes & position.theirs)
    if more > fewer:
        return _about_knocking_out(more, fewer, better, worse, kept)
    highest = max(better.holes ^ worse.holes)
    if highest in better.holes:
        return _(
            "{better} keeps {kept} empty. Small holes fit into more rolls, so fill hole {hole} while you can.",
            hole=highest,
            better=better.name,
            kept=kept,
        )
    return _(
        "{better} keeps {kept} empty. The next roll is no safer, but those holes fit together better later "
        "than the ones that {worse} leaves.",
        better=better.name,
        worse=worse.name,
        kept=kept,
    )


def _throws(position: DicePosition) -> int:
    """How many throws in 36 have a fill, with the better number of dice."""
    return max(odds.playable_throws(position.available, dice) for dice in ((1, 2) if position.may_roll_one else (2,)))


def _about_knocking_out(more: int, fewer: int, better: Choice, worse: Choice, kept: str) -> str:
    if not fewer:
        return ngettext(
            "{better} keeps {kept} empty and knocks out {n} marble. {worse} knocks out none.",
            "{better} keeps {kept} empty and knocks out {n} marbles. {worse} knocks out none.",
            more,
            better=better.name,
            worse=worse.name,
            kept=kept,
        )
    return ngettext(
        "{better} keeps {kept} empty and knocks out {n} marble. {worse} knocks out only {fewer}.",
        "{better} keeps {kept} empty and knocks out {n} marbles. {worse} knocks out only {fewer}.",
        more,
        fewer=fewer,
        better=better.name,
        worse=worse.name,
        kept=kept,
    )


def _about_dice(position: DicePosition) -> str:
    return ngettext(
        "With only {holes} empty, one die can be played {often} times in 36, and two dice {n} time.",
        "With only {holes} empty, one die can be played {often} times in 36, and two dice {n} times.",
        odds.playable_throws(position.available, 2),
        holes=listed(sorted(position.available)),
        often=odds.playable_throws(position.available, 1),
    )
