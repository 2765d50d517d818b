"""Asking the coach about a board and a roll."""

from collections.abc import Mapping, Sequence

from game.core.messages import _, ngettext, sentences
from game.core.seats import LONE, Seat
from game.dozen import figures, odds
from game.dozen.board import NONE, SIZES
from game.dozen.position import Choice, DicePosition
from game.views.dozen.answers import choice_list, why_best
from game.views.dozen.board import Board, board_scene
from game.views.dozen.options import two_dice
from game.views.kit.coach import Change, CoachForm, Reply
from game.views.markup import widgets
from game.views.markup.html import Html, h, join
from game.views.markup.remarks import Remark
from game.views.scenes.scene import Scene, Viewport


class DiceCoachForm(CoachForm):
    kind = "dice"

    def __init__(self, game: str, fields: Mapping[str, str]) -> None:
        self.position = DicePosition.read(game, fields)
        self._duel = game == "duel"

    @property
    def fields(self) -> dict[str, str]:
        return self.position.fields

    @property
    def files(self) -> Sequence[str]:
        return self.position.files

    @property
    def table_name(self) -> str:
        return _("The board")

    @property
    def prompt(self) -> str:
        if self._duel:
            return _("Tap a hole once for your marble, twice for your opponent’s.")
        return _("Tap the holes that already have a marble.")

    def pressed(self, key: str) -> Change:
        """In a Duel, each press changes a hole from empty, to yours, to the opponent's, and back to empty."""
        position = self.position
        if key == "clear":
            return Change(position._replace(mine=NONE, theirs=NONE, roll=0).fields, _("The board is empty."))
        hole = int(key.removeprefix("hole:"))
        mine = position.mine - {hole}
        theirs = position.theirs - {hole}
        if hole in position.mine and self._duel:
            theirs = theirs | {hole}
            spoken = _("Hole {hole} is the opponent’s.", hole=hole)
        elif hole in position.mine | position.theirs:
            spoken = _("Hole {hole} is empty.", hole=hole)
        else:
            mine = mine | {hole}
            spoken = _("Hole {hole} is yours.", hole=hole)
        return Change(position._replace(mine=mine, theirs=theirs).fields, spoken)

    def scene(self, viewport: Viewport, *, answered: bool = True) -> Scene:
        position = self.position
        best = position.answers[0].holes if answered and position.answers else NONE
        seats = (Seat(LONE), Seat(_("Opponent"), colour=1))
        held = (position.mine, position.theirs)
        board = Board(position.size, seats, held, rings=dict.fromkeys(best, "best"), shared=self._duel)
        return board_scene(viewport, board, position.state.dice, position.roll)

    def picker(self) -> Html:
        rolls = [*((str(roll), str(roll)) for roll in self.position.rolls), ("0", _("Not yet"))]
        return h("div.rolls", widgets.choices(_("Your roll"), "roll", rolls, str(self.position.roll)))

    def chosen(self, field: str, value: str) -> dict[str, str]:
        if field == "onedie:not":
            return super().chosen("onedie", "off" if value == "on" else "on")
        return super().chosen(field, value)

    def settings(self) -> Html:
        sizes = ((str(size), size) for size in SIZES)
        return join(
            h("div.sizes", widgets.choices(_("Holes"), "holes", sizes, str(self.position.size))),
            not self._duel and two_dice(one_die=self.position.one_die),
        )

    def answer(self) -> Reply:
        position = self.position
        if not position.answers:
            return Reply.of(self._without_a_choice())
        advice = Remark(self._advice(position.answers[0]), [why_best(position)], "best")
        return Reply.of(advice, choice_list(position))

    def _advice(self, best: Choice) -> str:
        worth = figures.worth(self.position, best)
        if not best.dice:
            return _("Fill {holes}: {worth}.", holes=best.name, worth=worth)
        return _("Roll one die: {worth}.", worth=worth) if best.dice == 1 else _("Roll two dice: {worth}.", worth=worth)

    def _without_a_choice(self) -> Remark:
        position = self.position
        if position.finished:
            headline = _("Every hole is filled.") if position.mine else _("Your opponent holds every hole.")
            return Remark(headline, [_("Tap one to change it.")])
        if position.roll:
            score = _("You score {points}.", points=sum(position.mine))
            ending = _("The dice pass to your opponent.") if self._duel else score
            return Remark(_("Stuck: no holes add up to {roll}.", roll=position.roll), [ending])
        figure = figures.figure(position.game, position.value_before_rolling())
        if position.game == "shootout":
            headline = _("Before you roll: {points} points on average for this turn.", points=figure)
        else:
            headline = _("Before you roll: {chance} to win.", chance=figure)
        playable = odds.playable_throws(position.available)
        if not playable:
            return Remark(headline, [_("Only hole 1 is missing, and two dice never make 1.")])
        throws = ngettext("{n} roll in 36 can be played.", "{n} rolls in 36 can be played.", playable)
        return Remark(headline, [sentences(throws, _("Pick your roll to see its fills, best first."))])
