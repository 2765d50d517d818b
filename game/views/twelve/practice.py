"""One hand as a puzzle, played as in a race: pick the cards, and claim their total."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from game.core.errors import IllegalAction
from game.core.messages import _, listed, sentences
from game.core.position import is_best
from game.core.practice import Outcome
from game.core.seats import LONE, Seat
from game.play.puzzle_run import Verdict
from game.play.twelve import PAGES, total_at
from game.twelve import hints, plays, typed_total
from game.twelve.cards import HAND_SIZE, Card
from game.twelve.draft import Draft
from game.twelve.position import CardPosition
from game.twelve.practice import best_answers, read_puzzle
from game.twelve.race import HINT_STEPS
from game.twelve.skills import skills_of
from game.twelve.solver import Answer, readable
from game.views.kit.puzzle import Puzzle
from game.views.markup.html import Child, Html, h
from game.views.markup.remarks import Remark
from game.views.markup.widgets import icon
from game.views.scenes.chrome import TARGET, on_felt
from game.views.scenes.scene import Box, Scene, Sketch, Viewport
from game.views.twelve import keys, slips, words
from game.views.twelve.answers import answer_markup
from game.views.twelve.attempt import CardAttempt, scores_aloud
from game.views.twelve.hand import GAP, LEAST_HAND, HandStyle, cards_markup, draw_hand
from game.views.twelve.keypad import (
    SHORT_KEY,
    Pad,
    Tool,
    building_tools,
    clear_tool,
    draw_pad,
    draw_sum,
    draw_tools,
    key_height,
    pad_height,
    tools_height,
)
from game.views.twelve.sum_picture import draw_picture, enlarged_height, least_height, share_with_cards
from game.views.twelve.working import why_better, working, worth_aloud

_GAP = GAP + 2
_WIDE = 460
_MARGIN = 5
_SHORT_HAND = 68  # The least height of a hand where the felt is too short for full-sized keys.
_SHORT_ROWS = (26, SHORT_KEY + 3, 2 * SHORT_KEY - 1)


class CardPuzzle(Puzzle):
    """A subclass may ask for other plays than the best: see `wanted`, `highest` and `_judge_right_sum`."""

    kind = "cards"
    slots = HAND_SIZE  # See `HandStyle`.
    has_extras = False
    mat_height: float = 0  # Of what a subclass draws above the hand, at the usual text size.

    def __init__(self, fields: Mapping[str, str]) -> None:
        position = read_puzzle(fields)
        self.position = position
        super().__init__(_task(position))
        self._attempt = CardAttempt(position, task=self.task)
        self.page = 0  # Which page of totals the pad shows.
        self._marked: tuple[Card, ...] = ()  # The cards that a hint points out.
        self._worse: Answer | None = None  # The last play that scored but was not the best.

    @property
    def fields(self) -> dict[str, str]:
        return self.position.fields

    def wanted(self) -> Sequence[Answer]:
        """The plays that solve it, the easiest first. The hints and the answer lead to the first."""
        return best_answers(self.position)

    @property
    def highest(self) -> int | None:
        """The highest total on the pad, or None for no limit."""
        return self.position.limit

    @property
    def draft(self) -> Draft:
        return self._attempt.draft

    @cached_property
    def _typed(self) -> typed_total.TypedTotal:
        return typed_total.TypedTotal(self.highest)

    @property
    def takes_enter(self) -> bool:
        return self._typed.needs_enter

    @property
    def _may_throw_in(self) -> bool:
        """Below level 6 a dealt hand always holds a play, but one from a link may not."""
        return self.position.level.is_full or self.from_link

    def describe(self) -> str:
        return _("Your hand: {cards}.", cards=listed(card.name for card in self.position.hand))

    def one_line(self) -> Child:
        return cards_markup(self.position.hand)

    def best_answer(self) -> Child:
        best = self.wanted()
        return answer_markup(best[0]) if best else None

    def scene(self, viewport: Viewport) -> Scene:
        active = not self.is_over
        caps = self._shown_caps(viewport)
        tools = self._tools()
        text = viewport.text
        pictured = () if self.timed else self._attempt.pictured
        width = puzzle_sketch(viewport, 0).area.w
        rows = _rows(width, len(tools), text)
        least_hand = LEAST_HAND + (self.mat_height * text if text > 1 else 0)
        keeps_cards = bool(pictured) and not plays.scores(plays.total(pictured), self.highest)  # They must change.
        if pictured and text > 1 and not keeps_cards:
            least_hand = max(least_hand, enlarged_height(pictured, text))
        short = text == 1 and viewport.h < _height(least_hand, rows, _GAP) + 2 * _MARGIN
        if short:
            least_hand = least_hand if pictured and not keeps_cards else _SHORT_HAND
            tools.append(clear_tool(self.draft, active=active))  # The sum's line is too low to hold it.
            rows = _SHORT_ROWS if len(tools) > 1 else (_SHORT_ROWS[1], 0, _SHORT_ROWS[2])
        gap = GAP if short else _GAP
        if width < _WIDE and self.status == "shown" and self.position.interval:  # The explanation needs the space.
            tools = []
            rows = (rows[0], 0, 0)
        sketch = puzzle_sketch(viewport, _height(least_hand, rows, gap))
        hand, sums, tool_box, pad = _layout(sketch.area, len(tools), rows, gap, crowded=bool(pictured) and text == 1)
        picture, cards = share_with_cards(hand, pictured, text) if pictured else (None, hand)
        over_totals = keeps_cards and not cards
        if over_totals:
            line = 0 if short and rows[1] else rows[0]  # Under a row of tools, a short felt has no room for both.
            rows = (line, rows[1], least_height(pictured, text))
            sketch = puzzle_sketch(viewport, _height(least_hand, rows, gap))
            spare = sketch.area.h - _height(least_hand, rows, gap)
            rows = (*rows[:2], rows[2] + spare / 2)
            cards, sums, tool_box, picture = _layout(sketch.area, len(tools), rows, gap, crowded=False)
        if picture:
            press = "cards" if over_totals or not cards else ""
            draw_picture(sketch, picture, "picture", pictured, press=press, over_totals=over_totals)
        if cards:
            self._draw_hand(sketch, cards)
        shows_total = self.is_over or bool(pictured)
        clear = caps.get("clear", "")
        if sums.h:
            typed = self._typed.digits
            draw_sum(sketch, sums, "", self.draft, clear, calculator=shows_total, active=active, typed=typed)
        draw_tools(sketch, tool_box, "", tools, caps)
        if pad.h and not over_totals:
            draw_pad(sketch, pad, "", Pad(self.highest, self.page, active, shows_points=not self.timed), caps)
        return sketch.scene

    def _tools(self) -> list[Tool]:
        tools = list(building_tools(self.position.level, self.draft, active=not self.is_over))
        if self._may_throw_in:
            tools.append(Tool("throw", icon("bin"), _("Throw in"), not self.is_over))
        return tools

    def _draw_hand(self, sketch: Sketch, box: Box) -> None:
        hand = self.position.hand
        caps = self._shown_caps(sketch.viewport)
        card_caps = [caps[command] for command in _card_commands(len(hand))] if caps else []
        draw_hand(
            sketch,
            box,
            hand,
            self.draft,
            HandStyle(marked=() if self.is_over else self._marked, keys=tuple(card_caps), slots=self.slots),
        )

    def _shown_caps(self, viewport: Viewport) -> dict[str, str]:
        return {} if viewport.touch or viewport.w < 500 else self._caps()

    def _caps(self) -> dict[str, str]:
        return keys.key_caps(1, self.position.level, self.key_layout)[0]

    def key_command(self, code: str) -> str:
        _person, command = keys.command_for(code, 1, self.position.level) or (0, "")
        cards = _card_commands(len(self.position.hand))
        if command.startswith(("card", "extra")):
            return f"card:{cards.index(command)}" if command in cards else ""
        command = self._typed.command_for(command)
        return "" if command == "challenge" or (command == "throw" and not self._may_throw_in) else command

    def key_sheet(self) -> Html:
        used = {"challenge": False, "extra:0": self.has_extras, "throw": self._may_throw_in}
        caps = {command: cap for command, cap in self._caps().items() if used.get(command, True)}
        return keys.sheet([], [caps], self.position.level, racing=False)

    def _press(self, command: str, onto: str) -> str:
        name, _colon, number = command.partition(":")
        if name in typed_total.COMMANDS:
            return self._type(command)
        self._typed.clear()
        if name == "cards":
            self._attempt.put_picture_away()
            return self.describe()
        if name == "claim":
            return self._claim(total_at(self.page, int(number)))
        if name == "throw":
            return self._throw_in()
        if name == "more":
            self.page = 0 if self.highest else (self.page + 1) % PAGES
            return _("Totals from {total}.", total=total_at(self.page, 0))
        attempt = self._attempt
        attempt.drag(command, onto)
        if attempt.has_verdict:  # The card or the tool was refused.
            attempt.draft = attempt.draft._replace(joining=False)
            self.said = attempt.said
            return str(self.said)
        self._reopen()
        return words.draft_words(attempt.draft, Seat(LONE))

    def _reopen(self) -> None:
        self.said = self._hint() if self.hints else self.task
        self.status = "open"

    def _type(self, command: str) -> str:
        typed = self._typed
        try:
            total = typed.press(command)
        except IllegalAction as error:
            self.said = Remark(str(error))
            return str(self.said)
        if total:
            return self._claim(total)
        self._reopen()
        if typed.prompt:
            self.said = Remark(typed.prompt)
        return typed.spoken

    def _claim(self, total: int) -> str:
        if total > (self.highest or plays.HIGHEST_TOTAL):
            return ""
        said = self._attempt.claim(total)
        play = self._attempt.draft.play
        tried = self._attempt.tried
        if not play:
            self.said = said
            return str(said)
        if tried is None:
            step = slips.next_step(play, total, self.position.level, self.highest)
            said = said._replace(lines=[step or self._other_cards()])
            spoken = self._judge(said, Verdict("wrong", skills_of(play)))
            return spoken if self.timed else sentences(spoken, self._attempt.picture_in_words())
        return self._judge_right_sum(tried, said)

    def _other_cards(self) -> str:
        """What to do after a wrong claim whose cards are not the right ones."""
        if not self.position.best:
            return _("No cards work here. Throw the hand in.")
        needs_black = any(not card.red for answer in self.wanted()[:1] for card in plays.cards_in(answer.play))
        if needs_black and all(card.red for card in self.draft.cards):
            return _("Try a black card too.")
        return _("Change the cards, and try again.")

    def _judge_right_sum(self, tried: Answer, said: Remark) -> str:
        """The claim was right. `said` compares it with the best play."""
        outcome = self._outcome(tried)
        self.has_better = outcome == "good"
        if said.grade != "best" and self.position.interval:
            self._worse = tried
            said = said._replace(lines=[*said.lines, *_unusual_rules(self.position)])
        return self._judge(said, Verdict(outcome, skills_of(tried.play)))

    def _outcome(self, tried: Answer) -> Outcome:
        """Where discards cost nothing, every right sum is a right answer."""
        if is_best(self.position, tried):
            return "best"
        return "good" if self.position.interval is None else "worse"

    def _throw_in(self) -> str:
        if self.position.best:
            return self._judge(Remark(_("This hand does hold a play."), [_("Keep looking.")]), Verdict("skipped"))
        self._attempt.draft = Draft()
        return self._judge(Remark(_("Right: this hand holds no play."), (), "best"), Verdict("best"))

    def _clear(self) -> None:
        self._attempt.draft = Draft()
        self._attempt.put_picture_away()
        self._typed.clear()
        self._marked = ()

    def _hint(self) -> Remark:
        best = self.wanted()
        if not best:
            return Remark(_("Not every hand holds a play."))
        given = hints.hint_for(self.position, best[0], min(self.hints, HINT_STEPS))
        self._marked = given.cards
        return Remark(given.text)

    def _answer(self) -> Remark:
        position = self.position
        best = self.wanted()
        self._clear()
        if not best:
            return Remark(_("This hand holds no play, so throw it in."))
        self._attempt.draft = Draft(readable(best[0].play))
        headline = f"{plays.expression(self.draft.play)} = {best[0].total}"
        if position.interval is None:
            return Remark(headline, [scores_aloud(best[0])])
        worse = self._worse or next((answer for answer in position.answers if not is_best(position, answer)), None)
        lines = [worth_aloud(position, best[0])]
        if worse:
            lines.append(
                sentences(_("It beats making {total}.", total=worse.total), why_better(position, best[0], worse))
            )
        elif len(best) == 1:
            lines.append(_("No other play scores."))
        return Remark(headline, lines)

    def details(self) -> Child:
        if self.status != "shown" or not self.draft.play or self.position.interval is None:
            return None
        answer = self.position.answer(self._attempt.draft.play)
        return h("div.aside", working(self.position, answer, answer_markup(answer)))


def _task(position: CardPosition) -> Remark:
    rule = _rule(position.level_number)
    how = _("Pick cards, then tap their total.")
    if position.interval is None:
        return Remark(how, [rule or _("Make any multiple of 12."), *_unusual_rules(position)])
    return Remark(_("Find the play that is worth most."), [rule or how, *_unusual_rules(position)])


def _rule(level: int) -> str:
    rules = {
        1: _("Add cards to make 12, 24 or 36."),
        2: _("Black adds, red takes away. Make 12, 24 or 36."),
        3: _("You may multiply two black cards, once."),
        4: _("You may multiply two cards of one colour, once."),
        5: _("An ace is 1 or 11. You may multiply once."),
    }
    return rules.get(level, "")


def _unusual_rules(position: CardPosition) -> list[str]:
    """The options that can change which play is best, where they are not the usual ones."""
    rules = []
    if position.interval not in (None, CardPosition().interval):
        rules.append(
            _(
                "Here, add up the cards you don’t use. A total of {interval} costs one point.",
                interval=position.interval,
            )
        )
    if position.limit is None:
        rules.append(_("Here, totals over 144 score too."))
    return rules


def _card_commands(count: int) -> list[str]:
    """A sixth and a seventh card use the keys that the extra cards have in a race."""
    return [f"card:{k}" if k < HAND_SIZE else f"extra:{k - HAND_SIZE}" for k in range(count)]


def puzzle_sketch(viewport: Viewport, height: float) -> Sketch:
    """The middle of a puzzle's felt, which is at least `height` high. Larger text takes the place of enlarging it."""
    text = viewport.text
    zoom = max(1, min(viewport.w / 480, viewport.h / 470) / max(1, text / 1.25))
    whole = on_felt(viewport.at_least(0, (height + 2 * _MARGIN) * zoom), zoom)
    area = whole.area.inset(_MARGIN)
    return whole.part(area.middle(min(area.w, 640 * text), min(area.h, max(520 * text, height))), _(LONE))


def _rows(width: float, tools: int, text: float) -> tuple[float, float, float]:
    """The heights of the sum, the tools and the pad. In a wide area the tools go beside the sum, and have none."""
    if width < _WIDE * max(1, text / 1.25):
        return key_height(text), tools_height(width, tools, text), pad_height(width, text)
    return key_height(text) + 2, 0, pad_height(width, text) + 6


def _height(hand: float, rows: Sequence[float], gap: float) -> float:
    return hand + sum(row + gap for row in rows if row)


def _layout(area: Box, tools: int, rows: Sequence[float], gap: float, *, crowded: bool) -> list[Box]:
    """Boxes for the hand, the sum, the tools and the pad.

    One or two tools give up their own row while the hand is `crowded` by a picture.
    """
    line_h, tools_h, pad_h = rows
    squeezed = crowded and tools <= 2 and tools_h and line_h >= TARGET
    hand, sums, tool_box, pad = area.rows(None, line_h, 0 if squeezed else tools_h, pad_h, gap=gap)
    if not tool_box.h:
        tool_box, sums = sums.columns((TARGET + 4 if squeezed else max(60, 1.3 * line_h)) * tools, None, gap=gap)
    return [hand, sums, tool_box, pad]
