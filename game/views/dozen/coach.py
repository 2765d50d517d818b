"""Asking the coach about a board and a roll."""

from collections.abc import Mapping
from typing import NamedTuple

from game.dozen import hints, odds, turns
from game.dozen.board import NONE, ONE_DIE_HOLES, SIZES, Holes, all_holes, faces, read_holes
from game.dozen.reasons import reason
from game.dozen.state import DiceRules, DiceState, Phase
from game.table.errors import BadOption, quoted
from game.table.options import Option, spell, whole_number
from game.table.seats import Seat
from game.views.common import widgets
from game.views.common.html import Html, h, join
from game.views.common.ranking import Reply
from game.views.common.scene import Scene, Viewport
from game.views.common.walk import Remark, remark
from game.views.dozen.board import Board, board_scene
from game.views.dozen.review import choice_list

_ROLL = Option("roll", 0, numbers=range(13))
_SEATS = (Seat("You"), Seat("Opponent", colour=1))
_OUT_OF_REACH = 10**6  # A Shoot Out's target, so that only the turn's mean counts.


class DiceQuestion(NamedTuple):
    game: str
    size: int = 12
    mine: Holes = NONE
    theirs: Holes = NONE
    roll: int = 0  # 0 before the roll.
    one_die: bool = True

    @classmethod
    def read(cls, game: str, fields: Mapping[str, str]) -> "DiceQuestion":
        size, roll, one_die = (
            o.read(fields.get(o.name, spell(o.default))) for o in (turns.HOLES, _ROLL, turns.ONE_DIE)
        )
        mine, theirs = (_read_side(fields.get(side, "")) for side in ("mine", "theirs"))
        if mine & theirs:
            raise BadOption(f"Both sides hold hole {min(mine & theirs)}: a hole takes one marble.")
        board = all_holes(int(size))
        question = cls(
            game, int(size), mine & board, theirs & board if game == "duel" else NONE, int(roll), bool(one_die)
        )
        return question if roll in question.rolls else question._replace(roll=0)

    @property
    def fields(self) -> dict[str, str]:
        mine, theirs = (",".join(map(str, sorted(side))) for side in (self.mine, self.theirs))
        found = {
            "holes": self.size,
            "mine": mine,
            "theirs": theirs,
            "roll": self.roll,
            "onedie": "off" * (not self.one_die),
        }
        return {name: str(value) for name, value in found.items() if value}

    @property
    def state(self) -> DiceState:
        rules = DiceRules(self.game, "", self.size, True, self.one_die and self.game != "duel", _OUT_OF_REACH)
        phase: Phase = "fill" if self.roll else "roll"
        return DiceState(rules, phase, 0, (0, 1), (self.mine, self.theirs), ((), ()), (0, 0), (self.roll,))

    @property
    def rolls(self) -> range:
        """What may be rolled."""
        one = self.one_die and self.game != "duel" and all_holes(self.size) - self.mine <= ONE_DIE_HOLES
        return range(1 if one else 2, 13)

    @property
    def files(self) -> tuple[str, ...]:
        return hints.files_needed(self.state)

    def pressed(self, key: str) -> tuple[dict[str, str], str]:
        """The fields after a press, and what it did. A Duel's hole goes from empty to yours to the opponent's."""
        if key == "clear":
            return self._replace(mine=NONE, theirs=NONE, roll=0).fields, "The board is empty."
        hole = int(key.removeprefix("hole:"))
        if hole in self.theirs or (hole in self.mine and self.game != "duel"):
            return self._replace(mine=self.mine - {hole}, theirs=self.theirs - {hole}).fields, f"Hole {hole} is empty."
        if hole in self.mine:
            handed = self._replace(mine=self.mine - {hole}, theirs=self.theirs | {hole})
            return handed.fields, f"Hole {hole} is the opponent’s."
        return self._replace(mine=self.mine | {hole}).fields, f"Hole {hole} is yours."

    def scene(self, viewport: Viewport, *, answered: bool = True) -> Scene:
        best = hints.valued(self.state)[:1] if answered and not self._finished else []
        rings = {hole: "best" for holes, _, _ in best for hole in holes}
        board = Board(self.size, _SEATS, (self.mine, self.theirs), rings=rings, shared=self.game == "duel")
        return board_scene(viewport, board, tuple(filter(None, faces(self.roll))), self.roll)

    @property
    def prompt(self) -> str:
        if self.game == "duel":
            return "Tap a hole once for your marble, twice for your opponent’s."
        return "Tap the holes that already have a marble."

    def picker(self) -> Html:
        rolls = [*((str(roll), str(roll)) for roll in self.rolls), ("0", "Not yet")]
        return h("div.rolls", widgets.choices("Your roll", "roll", rolls, str(self.roll)))

    def settings(self) -> Html:
        sizes, note = ((str(size), size) for size in SIZES), "Allowed once no hole above 3 is open."
        return join(
            h("div.sizes", widgets.choices("Holes on the board", "holes", sizes, str(self.size))),
            self.game != "duel" and widgets.switch("One die may be rolled", "onedie", self.one_die, note),
        )

    def answer(self) -> Reply:
        """Raises `MissingTable` in a Duel whose table is not there."""
        state = self.state
        choices = [] if self._finished else hints.ranked(state)
        if choices:
            best = choices[0]
            worse = next((choice for choice in choices if choice.value < best.value), None)
            why = (
                reason(state, best, worse)
                if worse
                else "Every choice is as good."
                if choices[1:]
                else "It is the only way."
            )
            said = Remark(f"{'Roll' if best.dice else 'Fill'} {best.name.lower()}: {best.text}.", [why], "best")
            return Reply(join(remark(said), choice_list(choices)), said.headline, str(said))
        said = self._without_a_choice(state)
        return Reply(remark(said), said.headline, str(said))

    @property
    def _finished(self) -> bool:
        return self.size in (len(self.mine), len(self.theirs))

    def _without_a_choice(self, state: DiceState) -> Remark:
        if self._finished:
            return Remark(
                "Every hole is filled." if self.mine else "Your opponent holds every hole.", ["Tap one to change it."]
            )
        if self.roll:
            ending = "The dice pass to your opponent." if self.game == "duel" else f"You score {sum(self.mine)}."
            return Remark(f"Stuck: no holes add up to {self.roll}.", [ending])
        figure = hints.figure(self.game, hints.value_before_rolling(state))
        worth = f"{figure} points on average for this turn" if self.game == "shootout" else f"{figure} to win"
        throws = f"{odds.playable_throws(state.available)} throws in 36 can be played."
        return Remark(f"Before you roll: {worth}.", [f"{throws} Pick your roll to see its fills, best first."])


def _read_side(text: str) -> Holes:
    numbers = [whole_number(part.strip()) for part in text.split(",") if part.strip()]
    if None in numbers:
        raise BadOption(f"Holes are numbers between commas, which {quoted(text)} is not.")
    return read_holes(number or 0 for number in numbers)


def question(game: str, fields: Mapping[str, str]) -> DiceQuestion:
    return DiceQuestion.read(game, fields)
