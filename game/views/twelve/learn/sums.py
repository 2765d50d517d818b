"""A hand of a stage. Any right sum that uses the stage's idea solves it."""

from collections.abc import Mapping, Sequence

from game.core.messages import _, sentences
from game.play.puzzle_run import Verdict
from game.play.twelve import total_at
from game.twelve.learn.ideas import IDEAS
from game.twelve.learn.tasks import Task
from game.twelve.race import HINT_STEPS
from game.twelve.solver import Answer
from game.views.markup.html import Child
from game.views.markup.remarks import Remark
from game.views.scenes.finger import point_at
from game.views.scenes.scene import Scene, Viewport
from game.views.twelve.attempt import scores_aloud
from game.views.twelve.learn import pointer
from game.views.twelve.practice import CardPuzzle


class SumPuzzle(CardPuzzle):
    """A finger leads the player through a stage's first hand, and through any other after its last hint."""

    kind = "cards.learning"
    slots = 3  # A short hand has large cards, with pips to count.

    def __init__(self, instruction: str, fields: Mapping[str, str], *, first: bool) -> None:
        super().__init__(fields)
        self.dealt = Task.read(fields)
        self.said = self.task = Remark(instruction)
        self._uses_idea = IDEAS[fields["idea"]]
        self._highest = int(fields["highest"])
        self._first = first

    @property
    def highest(self) -> int:
        return self._highest

    @property
    def _may_throw_in(self) -> bool:
        return False

    def wanted(self) -> Sequence[Answer]:
        return [self.position.answer(self.dealt.play)] if self.dealt.play else []

    # The finger

    @property
    def _is_led(self) -> bool:
        return self._first or self.hints >= HINT_STEPS

    def _next_press(self) -> str:
        return pointer.next_press(self.position.hand, self.draft, self.dealt.play)

    def _pointed_at(self) -> str:
        return self._next_press() if self._is_led and not self.is_over else ""

    @property
    def points_the_way(self) -> bool:
        return bool(self._pointed_at())

    def _pointer_in_words(self) -> str:
        press = self._pointed_at()
        if not press:
            return ""
        name, _colon, number = press.partition(":")
        if name == "card":
            return pointer.in_words(self.position.hand[int(number)].name)
        if name == "claim":
            return pointer.in_words(str(total_at(0, int(number))))
        names = {tool.command: tool.label or tool.caption for tool in self._tools()}
        return pointer.in_words(names.get(press) or _("Clear"))

    def scene(self, viewport: Viewport) -> Scene:
        press = self._pointed_at()
        if self._first and not self.hints:  # The card to tap is lit, as a hint's cards are.
            pointed = [card for k, card in enumerate(self.position.hand) if press == f"card:{k}"]
            self._marked = tuple(card for card in pointed if card.rank != 1)  # A lit ace would show both its values.
        scene = super().scene(viewport)
        if not press:
            return scene
        # On a small screen the picture of a wrong sum covers the cards, until it is pressed.
        is_covered = not any(control.press == press for control in scene.controls)
        return point_at(scene, viewport, "cards" if is_covered else press)

    def describe(self) -> str:
        return sentences(super().describe(), self._pointer_in_words())

    def press(self, command: str, onto: str = "") -> str:
        spoken = super().press(command, onto)
        return spoken and sentences(spoken, self._pointer_in_words())

    # The verdict

    def _judge_right_sum(self, tried: Answer, said: Remark) -> str:
        right = sentences(_("Right!"), scores_aloud(tried))
        if self._uses_idea(tried):
            return self._judge(Remark(right, self._after_solving(tried)), Verdict("best"))
        self._clear()
        self.said = Remark(right, [self._ask_for_idea(tried)])
        self.status = "open"
        return str(self.said)

    def _after_solving(self, answer: Answer) -> list[str]:
        """What more there is to say of a play that solves it."""
        return []

    def _ask_for_idea(self, answer: Answer) -> str:
        """What follows a right sum that did not use the idea."""
        return _("Now find {total}. That is even better!", total=self.wanted()[0].total)

    def _answer(self) -> Remark:
        """The sum and its points, without the working of its discards."""
        said = super()._answer()
        return said._replace(lines=[scores_aloud(answer) for answer in self.wanted()])

    def details(self) -> Child:
        return None
