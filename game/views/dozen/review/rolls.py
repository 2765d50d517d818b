"""The review of a game of dice, roll by roll."""

from collections.abc import Mapping

from game.core.match import Match
from game.core.messages import _, ngettext, sentences
from game.data.pacing import paced
from game.dozen import duel, figures, hints, review
from game.dozen.board import NONE
from game.dozen.position import Choice
from game.dozen.reasons import reason
from game.dozen.review import ReviewedGame, Step
from game.dozen.state import DiceState
from game.views.dozen.answers import amount, choice_list, runner_up
from game.views.dozen.attempt import DiceAttempt, question
from game.views.dozen.board import Board, board_scene
from game.views.dozen.review import luck
from game.views.kit.review import Review, ReviewStep
from game.views.markup.html import Child, Html, h
from game.views.markup.remarks import Remark, tag
from game.views.markup.words import who
from game.views.scenes.scene import Scene, Viewport

_LISTED = 4  # The best few choices are listed, and the one that was made.


class DiceReview(Review):
    kind = "dice"
    offers_tries = True
    attempt: DiceAttempt | None

    def __init__(self, match: Match[DiceState], reviewed: ReviewedGame) -> None:
        super().__init__(match, [ReviewStep(step.seat, step.decision) for step in reviewed.steps])
        self.reviewed = reviewed
        self._rolls = match.state.rolls

    def first_step(self) -> int:
        return next((at for at, step in enumerate(self.reviewed.steps) if step.kind != "rolloff"), 0)

    @property
    def step(self) -> Step:
        return self.reviewed.steps[self.at]

    def begin_try(self) -> DiceAttempt:
        step = self.step
        return DiceAttempt(step.position, step.made, _question(step, step.made) if step.made and step.cost else None)

    def coach_fields(self) -> Mapping[str, str]:
        return self.step.position.fields

    def outcome(self) -> str:
        if self.reviewed.mode != "plink":
            return super().outcome()
        if self.result.winners:
            return _("Plinked the can!")
        return ngettext("Stuck on {n} point", "Stuck on {n} points", self.result.scores[0])

    def step_name(self) -> str:
        if self.step.kind == "rolloff":
            return _("The roll-off")
        return _("Roll {number} of {count}", number=self.step.after.rolls, count=self._rolls)

    def heading(self) -> str:
        step = self.step
        you = self.seats[step.seat].is_you
        name = who(self.seats[step.seat])
        roll = step.after.roll
        if step.kind == "rolloff":
            return _("You went first") if you else _("{name} went first", name=name)
        if step.kind == "dice":
            return _("You chose the dice") if you else _("{name} chose the dice", name=name)
        return _("You rolled {roll}", roll=roll) if you else _("{name} rolled {roll}", name=name, roll=roll)

    def report(self) -> Html:
        return luck.report(self.reviewed, self.seats, self.seat)

    def scene(self, viewport: Viewport) -> Scene:
        step = self.step
        state = step.facing
        filled = step.after.filled
        board = Board(state.rules.size, self.seats, state.held, state.seat, shared=state.rules.mode == "duel")
        if self.attempt:
            board = board._replace(picked=self.attempt.picked, pressable=step.kind == "fill")
        else:
            held = [own | filled if seat == state.seat else own - filled for seat, own in enumerate(state.held)]
            better = step.position.answers[0].holes if step.cost else NONE
            rings = dict.fromkeys(filled, "picked") | dict.fromkeys(better, "best")
            board = board._replace(held=held, rings=rings, pressable=False)
        dice = () if step.kind == "dice" else step.after.dice
        return board_scene(viewport, board, dice, self.at if self.trying else "still")

    def notes(self) -> Child:
        score = _score_so_far(self.step)
        return score and [" · ", score], self.step.hinted and tag(_("Hinted"))

    def details(self) -> Child:
        step = self.step
        choices = None
        if step.made and len(step.position.answers) > 1:
            choices = choice_list(step.position, step.made, _LISTED, wins=hints.wins_whatever_is_chosen(step.facing))
        return choices, h("p.note", _luck(step))

    def spoken(self) -> str:
        return sentences(super().spoken(), None if self.trying else _luck(self.step))

    def judgement(self) -> Remark:
        step = self.step
        if step.made:
            return _judgement(step, step.made)
        if step.kind == "rolloff":
            return Remark(_("The highest roll starts."))
        return Remark(_("Stuck: no holes add up to {roll}.", roll=step.after.roll), [_after_stuck(step.facing)])


def _score_so_far(step: Step) -> str:
    state = step.facing
    if state.rules.mode != "shootout" or step.kind == "rolloff":
        return ""
    turn = len(state.scores[state.seat]) + 1
    score = state.totals[state.seat]
    return _("turn {turn}, {score} of {target} scored", turn=turn, score=score, target=state.rules.target)


def _judgement(step: Step, made: Choice) -> Remark:
    position = step.position
    best, *others = position.answers
    if not others:
        lines = [_("That fills the board!")] if made.holes == position.available else []
        return Remark(_("Filled {holes}, the only way.", holes=made.name), lines)
    worse = runner_up(position)
    if step.decision is None or worse is None:
        if hints.wins_whatever_is_chosen(step.facing):
            return Remark(_choice_made(made), [_("Nothing was at stake: the game was already safely won.")])
        return Remark(_choice_made(made), [_("Nothing was at stake: every choice was as good.")])
    if not step.decision.is_mistake:
        return Remark(_choice_made(made), [reason(position, made, worse)], "best")
    gap = figures.gap(position, best, made)
    if position.game == "shootout":
        exact = _("Points on average: {best} − {made} = {gap} more.", best=gap.better, made=gap.worse, gap=gap.between)
    else:
        exact = _("Chance to win: {best} − {made} = {gap} more.", best=gap.better, made=gap.worse, gap=gap.between)
    return Remark(_choice_and_best(made, best), [reason(position, best, made)], step.grade, exact)


def _question(step: Step, made: Choice) -> Remark:
    """Describes a mistake without giving its answer."""
    position = step.position
    gap = figures.gap(position, position.answers[0], made).between
    if position.game == "shootout":
        exact = _("The best choice is worth {points} more points on average.", points=gap)
    else:
        exact = _("The best choice adds {chance} to the chance to win.", chance=gap)
    if made.dice:
        headline = _("There was a better choice of dice.")
    elif step.grade == "slip":
        headline = _("There was a slightly better fill than {holes}.", holes=made.name)
    elif step.grade == "mistake":
        headline = _("There was a better fill than {holes}.", holes=made.name)
    else:
        headline = _("There was a much better fill than {holes}.", holes=made.name)
    return Remark(headline, [question(position)], step.grade, exact)


def _choice_made(made: Choice) -> str:
    if not made.dice:
        return _("Filled {holes}.", holes=made.name)
    return _("Rolled one die.") if made.dice == 1 else _("Rolled two dice.")


def _choice_and_best(made: Choice, best: Choice) -> str:
    if not made.dice:
        return _("Filled {holes}; the best was {best}.", holes=made.name, best=best.name)
    return (
        _("Rolled one die; the best was two dice.") if made.dice == 1 else _("Rolled two dice; the best was one die.")
    )


def _after_stuck(state: DiceState) -> str:
    if state.rules.mode != "duel":
        return _("The turn scores {points}.", points=sum(state.held[state.seat]))
    lacks_one = duel.lacks_only_hole_one(state, state.seat)
    return _("Only hole 1 is missing, and two dice never make 1.") if lacks_one else _("The dice pass over.")


def _luck(step: Step) -> str:
    if step.kind == "dice" or abs(step.luck) < luck.NEGLIGIBLE:
        return ""
    game = step.facing.rules.mode
    figure = amount(game, abs(step.luck))
    if game == "shootout":
        if step.luck > 0:
            return _("A lucky roll: it was worth {points} more points than usual.", points=figure)
        return _("An unlucky roll: it was worth {points} fewer points than usual.", points=figure)
    if step.luck > 0:
        return _("A lucky roll: it added {chance} to the chance to win.", chance=figure)
    return _("An unlucky roll: it took {chance} off the chance to win.", chance=figure)


async def open_review(match: Match[DiceState]) -> DiceReview:
    return DiceReview(match, ReviewedGame(match.game.start(match.setup), await paced(review.steps(match))))
