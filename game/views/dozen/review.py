"""Walking through a game of dice, roll by roll."""

from collections.abc import Sequence

from game.club.pacing import paced
from game.dozen import duel, hints, review, turns
from game.dozen.board import NONE, Holes, sum_text
from game.dozen.hints import Choice
from game.dozen.reasons import reason
from game.dozen.review import Review, Step
from game.dozen.state import DiceState
from game.table.match import Match
from game.views.common import widgets
from game.views.common.html import Html, h, join
from game.views.common.ranking import rank_row, ranking
from game.views.common.scene import Scene, Viewport
from game.views.common.walk import Remark, Walk, remark, try_button
from game.views.dozen import luck as review_luck
from game.views.dozen.board import Board, board_scene

_LISTED = 4  # The best few choices are listed, and the one that was made.


class DiceWalk(Walk):
    kind = "dice"

    def __init__(self, match: Match[DiceState], found: Review) -> None:
        super().__init__(match, [step.seat for step in found.steps], [step.grade for step in found.steps])
        self.review = found
        self.picked: Holes = NONE
        self.go(int(len(found.steps) > 1 and found.steps[0].kind == "rolloff"))

    @property
    def step(self) -> Step:
        return self.review.steps[self.at]

    def go(self, at: int, *, trying: bool = False) -> None:
        super().go(at, trying=trying)
        self.picked = NONE

    def accuracy(self, seat: int) -> float | None:
        return self.review.accuracy(seat)

    def place(self, at: int) -> str:
        step = self.review.steps[at]
        return "The roll-off" if step.kind == "rolloff" else f"Roll {step.after.rolls} of {self.match.state.rolls}"

    def report(self) -> Html:
        return review_luck.report(self.review, self.seats, self.seat)

    def scene(self, viewport: Viewport) -> Scene:
        step = self.step
        state, filled = step.facing, step.after.filled
        board = Board(state.rules.size, self.seats, state.held, state.seat, shared=state.rules.mode == "duel")
        if self.trying and step.kind == "fill":
            board = board._replace(picked=self.picked)
        else:
            held = [own | filled if seat == state.seat else own - filled for seat, own in enumerate(state.held)]
            better = hints.valued(state)[0][0] if step.grade not in (None, "best") else NONE
            rings = dict.fromkeys(filled, "picked") | dict.fromkeys(better, "best")
            board = board._replace(held=held, rings=rings, pressable=False)
        dice = () if step.kind == "dice" else step.after.dice
        return board_scene(viewport, board, dice, self.at if self.trying else "still")

    def panel(self) -> Html:
        step = self.step
        where = h("p.note", self.place(self.at), self._context(), step.hinted and [" ", h("span.tag", "Hinted")])
        head = h("header", where, h("h2", widgets.player(self.seats[step.seat]), " ", _deed(step)))
        if self.trying:
            dice = (try_button("One die", "dice:1"), try_button("Two dice", "dice:2"))
            return join(head, step.kind == "dice" and h("div.actions", dice), remark(self.reply or _task(step)))
        choices = hints.ranked(step.facing) if step.kind in ("fill", "dice") else []
        listed = choice_list(choices, _made(step, choices), _LISTED) if len(choices) > 1 else None
        return join(head, remark(_judged(step)), listed, h("p.note", _luck(step)))

    def spoken(self) -> str:
        step = self.step
        head = f"{self.place(self.at)}. {self.seats[step.seat].name} {_deed(step)}."
        return f"{head} {_task(step)}" if self.trying else f"{head} {_judged(step)} {_luck(step)}".strip()

    def press(self, key: str) -> str:
        state, (kind, _, number) = self.step.facing, key.partition(":")
        said = self._pick(state, int(number)) if kind == "hole" else None
        if said is None:
            choices, tried = hints.ranked(state), (self.picked, 0) if kind == "hole" else (NONE, int(number))
            said = _tried(self.step, choices, next(choice for choice in choices if choice[:2] == tried))
        self.reply = said
        return str(said)

    def _pick(self, state: DiceState, hole: int) -> Remark | None:
        """Pick a hole or put it back. None once the holes make a fill; the next press begins another."""
        if sum(self.picked) == state.roll and hole not in self.picked:
            self.picked = NONE
        if hole not in self.picked and (why := turns.why_not(state, self.picked, hole)):
            return Remark("Not that one.", [why])
        self.picked ^= {hole}
        if sum(self.picked) == state.roll:
            return None
        if not self.picked:
            return _task(self.step)
        return Remark(f"{sum_text(self.picked)} so far.", [f"Pick {state.roll - sum(self.picked)} more."])

    def _context(self) -> str:
        state = self.step.facing
        if state.rules.mode != "shootout" or state.phase == "rolloff":
            return ""
        return f" · turn {len(state.scores[state.seat]) + 1}, {state.totals[state.seat]} of {state.rules.target} scored"


def choice_list(choices: Sequence[Choice], made: Choice | None = None, most: int | None = None) -> Html:
    """The choices, best first. Bars run from the worst to the best, since a Duel's chances all lie close together."""
    best, worst = choices[0].value, choices[-1].value
    rows = [
        rank_row(
            rank,
            h("b", choice.name),
            choice.text,
            0.12 + 0.88 * (choice.value - worst) / (best - worst) if best > worst else 1,
            best=choice.value == best,
            played=choice is made,
        )
        for rank, choice in enumerate(choices, 1)
        if most is None or rank <= most or choice is made
    ]
    return ranking("Choices, best first", rows)


def _made(step: Step, choices: Sequence[Choice]) -> Choice:
    made = (NONE, len(step.after.dice)) if step.kind == "dice" else (step.after.filled, 0)
    return next(choice for choice in choices if choice[:2] == made)


def _deed(step: Step) -> str:
    return {"rolloff": "went first", "dice": "chose the dice"}.get(step.kind, f"rolled {step.after.roll}")


def _task(step: Step) -> Remark:
    if step.kind == "dice":
        return Remark("Your turn.", ["Would you roll one die or two?"])
    return Remark("Your turn.", [f"Pick the holes that you think make the best {step.facing.roll}."])


def _judged(step: Step) -> Remark:
    if step.kind == "rolloff":
        return Remark("The highest roll starts.")
    if step.kind == "stuck":
        return Remark(f"Stuck: no holes add up to {step.after.roll}.", [_after_stuck(step.facing)])
    choices = hints.ranked(step.facing)
    made, best = _made(step, choices), choices[0]
    did = f"Rolled {made.name.lower()}" if made.dice else f"Filled {made.name}"
    if len(choices) == 1:
        return Remark(f"{did}, the only way.", ["That fills the board!" * (made.holes == step.facing.available)])
    if step.decision is None:
        return Remark(f"{did}.", ["Nothing was at stake: no other choice would have changed the chance of winning."])
    if step.grade == "best":
        error = best.value - made.value
        runner_up = next((choice for choice in choices if choice.value < made.value - error), choices[-1])
        return Remark(f"{did}.", [reason(step.facing, made, runner_up)], "best")
    cost = f"That cost {review_luck.amount(step.facing.rules.mode, step.cost)}."
    return Remark(f"{did}; the best was {best.name.lower()}.", [cost, reason(step.facing, best, made)], step.grade)


def _after_stuck(state: DiceState) -> str:
    if state.rules.mode != "duel":
        return f"The turn scores {sum(state.held[state.seat])}."
    lacks_one = duel.lacks_only_hole_one(state, state.seat)
    return "Only hole 1 is missing, and two dice never make 1." if lacks_one else "The dice pass over."


def _luck(step: Step) -> str:
    if step.kind == "dice" or abs(step.luck) < 1e-9:
        return ""
    amount = review_luck.amount(step.facing.rules.mode, abs(step.luck))
    return f"Luck: this roll {'gave' if step.luck > 0 else 'took away'} {amount}."


def _tried(step: Step, choices: Sequence[Choice], tried: Choice) -> Remark:
    """How a second try compares with the first and with the best, which it doesn't give away."""
    mode, made = step.facing.rules.mode, _made(step, choices)
    decision = review.judge(step.facing, [choice.value for choice in choices], tried.value)
    grade = review.grade(mode, decision) if decision else "best"
    if grade == "best":
        worse = made if step.grade != "best" else choices[-1]
        return Remark(f"{tried.name}: {tried.text}. Nothing beats it.", [reason(step.facing, tried, worse)], grade)
    against = "Better than in the game" if tried.value > made.value else "No better than in the game"
    short = review_luck.amount(mode, choices[0].value - tried.value)
    lines = [f"{'The same as in the game' if tried is made else against}, and {short} short of the best. Try another."]
    return Remark(f"{tried.name}: {tried.text}.", lines, grade)


async def walk(match: Match[DiceState]) -> Walk:
    return DiceWalk(match, Review(match.game.start(match.setup), await paced(review.steps(match))))
