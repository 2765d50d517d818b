"""A dice position's choices, listed."""

from game.core.messages import _, localised
from game.core.position import is_best
from game.dozen import figures
from game.dozen.position import Choice, DicePosition
from game.dozen.reasons import reason
from game.views.markup.html import Html, h
from game.views.markup.ranking import rank_row, ranking

_SHORTEST_BAR = 0.12


def choice_list(
    position: DicePosition, made: Choice | None = None, most: int | None = None, *, wins: bool = False
) -> Html:
    """The best `most` choices, and the one made. Bars are scaled from worst to best, as the values are close."""
    choices = position.answers
    best = choices[0].value
    worst = choices[-1].value
    rows = [
        rank_row(
            rank,
            h("b", choice.name),
            figures.worth(position, choice, wins=wins),
            _SHORTEST_BAR + (1 - _SHORTEST_BAR) * (choice.value - worst) / (best - worst) if best > worst else 1,
            best=is_best(position, choice),
            played=choice == made,
        )
        for rank, choice in enumerate(choices, 1)
        if most is None or rank <= most or choice == made
    ]
    return ranking(_("Choices, best first"), rows)


def runner_up(position: DicePosition) -> Choice | None:
    """The best of the choices that are really worse than the best."""
    return next((choice for choice in position.answers if not is_best(position, choice)), None)


def why_best(position: DicePosition, worse: Choice | None = None) -> str:
    """Why the best choice beats a `worse` one, or else the runner-up."""
    best, *others = position.answers
    if worse := worse or runner_up(position):
        return reason(position, best, worse)
    return _("Every choice is as good.") if others else _("It is the only way.")


def amount(game: str, value: float) -> str:
    """A gain or a loss: points, or a percentage. A small one gets more digits, so that it doesn't read as nothing."""
    shown = value if game == "shootout" else 100 * value
    places = next((places for places in range(1, 4) if shown >= 10 ** (1 - places)), 4)
    return localised(f"{shown:.{places}f}" if game == "shootout" else f"{shown:.{places}f}%")
