"""Plink the Can: fill every hole to win; get stuck and you lose."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.core.errors import BadOption
from game.core.late import late
from game.core.messages import _
from game.core.options import Option, Value
from game.core.protocol import Facts, Game, Setup
from game.dozen import turns
from game.dozen.game import DiceGame
from game.dozen.state import DiceState

if TYPE_CHECKING:
    from game.dozen import daily
    from game.dozen.open_dice import dealing
    from game.dozen.open_dice import game as open_dice
else:
    daily = late("game.dozen.daily")
    dealing = late("game.dozen.open_dice.dealing")
    open_dice = late("game.dozen.open_dice.game")

OPEN = "open"
TWO_DICE = "two-dice"  # The `Facts.scoring` of a game in which one die is never allowed.
GRADE = Option("grade", "any", words=("any", "easy", "medium", "hard"))


class Plink(DiceGame):
    name = "plink"
    seats = range(1, 2)
    usual_seats = 1
    options = (turns.HOLES, turns.ONE_DIE, turns.DICE, GRADE)
    daily_tries = 3

    @property
    def title(self) -> str:
        return _("Plink the Can")

    @property
    def daily_title(self) -> str:
        return _("Daily Plink")

    def variant(self, setup: Setup) -> Game[Any]:
        return open_dice.OpenDice(self) if setup.options["dice"] == OPEN else self

    def start(self, setup: Setup) -> DiceState:
        if setup.options.get(GRADE.name, GRADE.default) != GRADE.default:
            raise BadOption(_("Only open dice has a grade. Add “dice=open”, or leave “grade” out."))
        return super().start(setup)

    def with_option(self, options: Mapping[str, Value], name: str, value: Value) -> dict[str, Value]:
        """An option that no longer applies goes back to its default. A grade that a board lacks becomes medium."""
        chosen = super().with_option(options, name, value)
        if chosen["dice"] != OPEN:
            return chosen | {GRADE.name: GRADE.default}
        if not dealing.how_many(int(chosen["holes"]), str(chosen[GRADE.name])):
            chosen[GRADE.name] = "medium"
        return chosen | {turns.ONE_DIE.name: turns.ONE_DIE.default}

    def end_turn(self, state: DiceState) -> DiceState:
        return state._replace(phase="over", winners=() if state.stuck else (0,))

    def scores(self, state: DiceState) -> tuple[int, ...]:
        return (sum(state.held[0]),)

    def facts(self, setup: Setup, actions: Sequence[str], state: DiceState) -> Facts:
        return super().facts(setup, actions, state)._replace(scoring="" if state.rules.one_die else TWO_DICE)

    def daily_fields(self, day: str) -> Mapping[str, str]:
        return {"seed": daily.seed(day)}


GAME = Plink()
