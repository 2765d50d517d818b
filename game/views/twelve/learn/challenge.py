"""A hand of the stage on challenges: a rival has claimed a total, and the player checks it."""

from collections.abc import Mapping

from game.core.messages import _, pgettext, sentences
from game.play.puzzle_run import Verdict
from game.twelve import plays
from game.twelve.draft import Draft
from game.twelve.learn.tasks import Task
from game.views.kit.puzzle import Puzzle
from game.views.markup.html import Html, h
from game.views.markup.keys import kbd, key_table, printed
from game.views.markup.remarks import Remark
from game.views.markup.widgets import icon
from game.views.scenes.finger import point_at
from game.views.scenes.scene import Scene, Viewport
from game.views.twelve import keys
from game.views.twelve.hand import GAP, HandStyle, draw_hand, play_markup
from game.views.twelve.keypad import Tool, draw_tools, key_height
from game.views.twelve.learn import pointer
from game.views.twelve.practice import puzzle_sketch
from game.views.twelve.sum_picture import draw_picture, in_words, share_with_cards
from game.views.twelve.working import really_makes

_LEAST_TABLE = 192  # Room for a number line above the cards.
_KEYS = {"accept": "KeyA", "challenge": keys.key_maps(1)[0]["challenge"]}


class ChallengePuzzle(Puzzle):
    """The first hint pictures the sum, and the second points at the button."""

    kind = "cards.learning"

    def __init__(self, instruction: str, fields: Mapping[str, str], *, first: bool) -> None:
        super().__init__(Remark(instruction))
        self.dealt = Task.read(fields)
        self._first = first
        self._is_true = plays.total(self.dealt.play) == self.dealt.claim
        self._right_press = "accept" if self._is_true else "challenge"

    @property
    def fields(self) -> dict[str, str]:
        return self.dealt.position.fields

    @property
    def _shows_working(self) -> bool:
        return self._first or self.hints > 0 or self.status != "open"

    @property
    def _is_led(self) -> bool:
        return (self._first or self.hints > 1) and not self.is_over

    def _tools(self) -> list[Tool]:
        return [
            Tool("accept", icon("tick"), _("It’s right"), not self.is_over),
            Tool("challenge", icon("flag"), pgettext("verb", "Challenge"), not self.is_over),
        ]

    def _caps(self) -> dict[str, str]:
        return {command: printed(code, self.key_layout) for command, code in _KEYS.items()}

    def scene(self, viewport: Viewport) -> Scene:
        rows = max(56, 44 * viewport.text), max(64, key_height(viewport.text))
        sketch = puzzle_sketch(viewport, _LEAST_TABLE + sum(rows) + 6 * GAP)
        play = self.dealt.play
        table, sums, tools = sketch.area.rows(None, *rows, gap=3 * GAP)
        picture, cards = share_with_cards(table, play) if self._shows_working else (None, table)
        if picture:
            draw_picture(sketch, picture, "picture", play)
        if cards:
            draw_hand(sketch, cards, self.dealt.position.hand, Draft(), HandStyle(None, slots=3))
        claim = h("span.total", f" = {self.dealt.claim}")
        sketch.text("sum", sums, "sum", h("small", _("Opponent:")), play_markup(play), claim, size=22)
        draw_tools(sketch, tools, "", self._tools(), {} if viewport.touch or viewport.w < 500 else self._caps())
        return point_at(sketch.scene, viewport, self._right_press) if self._is_led else sketch.scene

    def describe(self) -> str:
        play = plays.expression(self.dealt.play, spoken=True)
        claim = _("Your opponent says that {play} makes {total}.", play=play, total=self.dealt.claim)
        button = next(tool.caption for tool in self._tools() if tool.command == self._right_press)
        return sentences(claim, pointer.in_words(button) if self._is_led else "")

    def key_command(self, code: str) -> str:
        return next((command for command, key in _KEYS.items() if key == code), "")

    def key_sheet(self) -> Html:
        caps = self._caps()
        return key_table([[tool.caption, kbd(caps[tool.command])] for tool in self._tools()], "", [], menu=False)

    def _press(self, command: str, onto: str) -> str:
        if command not in _KEYS:
            return ""
        if command == self._right_press:
            outcome = _("Right! Your opponent scores.") if self._is_true else _("Caught! Your opponent scores nothing.")
            return self._judge(Remark(outcome, [self._truth()]), Verdict("best"))
        advice = _("A wrong challenge costs you a point.") if self._is_true else _("So challenge it!")
        spoken = self._judge(Remark(self._truth(), [advice]), Verdict("wrong"))
        return sentences(spoken, in_words(self.dealt.play))

    def _truth(self) -> str:
        if self._is_true:
            return _("That makes {total}.", total=self.dealt.claim)
        return really_makes(self.dealt.play, self.dealt.claim)

    def _clear(self) -> None:
        """Nothing is ever picked."""

    def _hint(self) -> Remark:
        if self.hints > 1:
            return Remark(self._truth())
        return Remark(_("Follow the hops. Do they end on {total}?", total=self.dealt.claim))

    def _answer(self) -> Remark:
        return Remark(self._truth(), [_("So let it score.") if self._is_true else _("So challenge it!")])
