"""Worksheets of hands, at a level or for a times table, and their answers."""

from collections.abc import Mapping, Sequence

from game.core.messages import N_, _, ngettext, sentences
from game.twelve import discards, plays
from game.twelve.levels import LEVELS
from game.twelve.printing import TABLE, Problem, Topic, lowest_level, problems
from game.twelve.solver import Answer
from game.views.kit.printing import Exercise, SheetGroup, Worksheet, Worksheets, write_in
from game.views.markup.forms import select
from game.views.markup.html import Child, Html, h, rich
from game.views.twelve.printing.printed_cards import (
    large_card,
    play_in_cards,
    play_in_numbers,
    play_multiplied_out,
    small_card,
)
from game.views.twelve.words import level_title

_RULES = {
    1: N_("Add some of the cards to make 12, 24 or 36."),
    2: N_("Black cards add, and red cards take away. Make 12, 24 or 36."),
    3: N_("Black adds, red takes away. You may multiply two black cards, once."),
    4: N_("Black adds, red takes away. You may multiply two cards of one colour, once."),
    5: N_("Black adds, red takes away. You may multiply two cards of one colour, once."),
    6: N_("Black adds, red takes away. You may multiply any pairs of one colour."),
}


class CardWorksheets(Worksheets):
    options = ("level", "table", "interval")

    def make(self, fields: Mapping[str, str], seed: str) -> Worksheet:
        topic = Topic.read(fields)
        title = _("The {table} times table", table=topic.table) if topic.table else level_title(topic.level)
        has_discards = topic.interval is not None
        about = sentences(
            _("The best play has the highest total and, for that total, the smallest discards. Each twelve is a point.")
            if has_discards
            else _("Every total here is right, and a bigger one is even better. Each twelve is a point."),
            _("Any order is right, and so is another card of the same value. Other totals have one way shown."),
            _("An ace in the discards counts as 11.") if topic.level.has_aces and has_discards else "",
            _("Hollow suits are red.") if topic.level.number > 1 else "",
        )
        exercises = [Exercise(each.position.fields, _question(each), _answer(each)) for each in problems(topic, seed)]
        return Worksheet(topic.fields, title, _(_RULES[topic.level.number]), _task(topic), about, exercises)

    def groups(self) -> Sequence[SheetGroup]:
        by_level = [(level_title(level), {"level": str(number)}) for number, level in LEVELS.items()]
        by_table = [(f"× {table}", {"table": str(table)}) for table in TABLE.numbers]
        return (
            SheetGroup(_("Worksheets of hands"), _("Ten hands, each with a best play to find."), by_level),
            SheetGroup(_("Times-table worksheets"), _("Every hand’s best play uses a fact from one table."), by_table),
        )

    def form(self, fields: Mapping[str, str]) -> Child:
        levels = ((number, level_title(level)) for number, level in LEVELS.items())
        tables = [("", _("Any")), *((table, f"× {table}") for table in TABLE.numbers)]
        return (
            select(_("Level"), "level", levels, fields["level"]),
            select(_("Times table"), "table", tables, fields.get("table", "")),
        )

    def changed(self, fields: Mapping[str, str], name: str, value: str) -> dict[str, str]:
        """Picking a times table raises the level to one that has it. Picking a lower level clears the times table.

        The result is a new sheet, so it gets its level's interval.
        """
        new = {**fields, name: value}
        lowest = lowest_level(int(new.get("table") or 0))
        if int(new["level"]) < lowest:
            new |= {"level": str(lowest)} if name == "table" else {"table": ""}
        return new | {"interval": str(discards.option_value(discards.interval_at(LEVELS[int(new["level"])])))}


def _task(topic: Topic) -> str:
    level = topic.level
    if topic.interval is None:
        aim = _("Make a multiple of 12, up to {most}.", most=level.highest) if level.products else ""
        aim = sentences(aim, _("A bigger total is even better."))
    elif level.products:
        aim = _("Make the highest multiple of 12 that you can, up to {most}.", most=level.highest)
    else:
        aim = _("Make the highest of these that you can.")
    return sentences(
        _("Two reds multiplied make a plus.") if level.red_products else "",
        _("J, Q and K are each worth 10. An ace is 1 or 11, as you like.") if level.has_aces else "",
        aim,
        _("Use each card once at most. If two ways tie, leave out the smaller numbers.")
        if level.number > 1 and topic.interval is not None
        else _("Use each card once at most."),
        _("Look for a fact from the {table} times table.", table=topic.table) if topic.table else "",
    )


def _question(problem: Problem) -> Child:
    cards = h("div.dealt", map(large_card, problem.position.hand))
    return cards, h("p.answer-line", write_in(""), write_in("=", "brief"))


def _answer(problem: Problem) -> Child:
    best, *equals = problem.best
    used = plays.cards_in(best.play)
    left = [[small_card(card), " "] for card in problem.position.hand if card not in used]
    steps = dict.fromkeys([play_in_numbers(best.play), play_multiplied_out(best.play), str(best.total)])
    scored = ngettext("It scores {n} point.", "It scores {n} points.", best.points)
    left_over: Child = rich("Discards: {cards}", cards=left) if left else _("It uses every card.")
    others = rich("<b>Other totals:</b> {plays}", plays=_sums(problem.lesser))
    if problem.position.interval is None:
        left_over = ""
        others = rich("<b>Also right:</b> {plays}", plays=_sums(problem.lesser))
    return (
        h("p.best-answer", play_in_cards(best.play), " ", h("span.one-sum", f"= {best.total}")),
        h("p", " = ".join(steps)),
        h("p", scored, " ", left_over),
        equals and h("p.small-print", rich("<b>Just as good:</b> {plays}", plays=_sums(equals))),
        h("p.small-print", others if problem.lesser else _("No other total scores.")),
    )


def _sums(answers: Sequence[Answer]) -> list[Child]:
    return [[_sum(answer, last=answer is answers[-1]), " "] for answer in answers]


def _sum(answer: Answer, *, last: bool) -> Html:
    return h("span.one-sum", f"{play_in_numbers(answer.play)} = ", h("b", answer.total), None if last else ";")
