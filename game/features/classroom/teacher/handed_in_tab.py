"""The part of the Collect tab that shows who has handed in, who is missing, and the questions about whose is whose."""

from collections.abc import Sequence
from contextlib import suppress

from game import routes
from game.core.errors import TableError, quoted
from game.core.messages import _, alphabetical, ngettext
from game.features.classroom.class_lists import classes
from game.features.classroom.class_lists.classes import SchoolClass
from game.features.classroom.class_lists.matching import VISITOR, Matcher
from game.features.classroom.class_lists.names import FullName
from game.features.classroom.collecting.handing_in import MOST_PUPILS
from game.features.classroom.contests import attribution, contest_results, marks
from game.features.classroom.contests.attribution import Result
from game.features.classroom.teacher import run_again
from game.features.classroom.teacher.name_dialog import NameDialog
from game.features.classroom.teacher.tab import Tab
from game.views.markup.forms import select
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import button, close_button, link, name
from game.views.shell.inputs import Input

_MOST_ASKED = 5  # At once. The others follow as these are answered.
_NEW = "+"  # The answer that adds a pupil to the class.


class HandedInTab(Tab):
    async def read(self) -> None:
        self._results = await contest_results.results(self.data, self.contest)
        self._group = classes.class_of(self.data, self.contest.id)
        self._matcher = self._group and Matcher(self._group)
        self.handed_in_card = self._card()

    def _card(self) -> Html:
        results = self._results
        counting = alphabetical((each for each in results if each.counts), lambda each: each.name)
        limit = _("Handing in twice counts once. A contest takes up to {most} pupils.", most=MOST_PUPILS)
        return h(
            "section.card",
            h("h2", ngettext("{n} result", "{n} results", len(results))),
            self._questions(),
            self._missing(),
            bool(results) and self._group is not None and h("h3", _("Handed in")),
            bool(results) and h("ul.names-in", map(self._name_button, counting)),
            bool(results) and h("p.note", _("Pick a name to correct it.")),
            [self._repeat(same) for same in attribution.namesakes(results) if not all(each.counts for each in same)],
            self._class_choice(),
            h("p.note", limit),
            len(results) > MOST_PUPILS
            and h("p.note", _("This one has more. They all count, but no more can be handed in.")),
            bool(results) and h("div.actions", run_again.again_button(self.contest.id)),
            id="handed-in",
        )

    def _name_button(self, result: Result) -> Html:
        """If it is this pupil's only by the teacher's answer, perhaps an earlier week's, it shows what was typed."""
        fitting = [each.id for each in self._matcher.fitting(result.written)] if self._matcher else []
        is_answered = result.pupil_id and fitting != [result.pupil_id] and result.written != result.name
        label = h("span", name(result.name), bool(is_answered) and [" ", h("small", quoted(result.written))])
        return h("li", button(label, "correct", "small", value=result.entry.id))

    def _missing(self) -> Child:
        if not (self._group and self._group.pupils):
            return None
        missing = attribution.missing(self._group, self._results)
        heading = (
            ngettext("{n} still missing", "{n} still missing", len(missing)) if missing else _("Nobody is missing ✓")
        )
        names = bool(missing) and h("ul.names-in", (h("li.tag", name(each.name)) for each in missing))
        return h("div.step", h("h3", heading), names, id="missing")

    def _class_choice(self) -> Child:
        stored = classes.everything(self.data)
        options = [("", _("No class")), *((each.id, each.name) for each in stored)]
        if self._group:
            onward = link(_("The class’s list"), routes.CLASS_LIST.address(self._group.id), "quiet")
        else:
            address = routes.CLASS_LIST.address(fields={"contest": self.contest.id})
            onward = link(_("Paste a class list, to see who is missing"), address, "quiet")
        chosen = self._group.id if self._group else ""
        return bool(stored) and select(_("Class"), "class", options, chosen, "class"), h("div.actions", onward)

    # Questions

    def _questions(self) -> Child:
        repeats = [same for same in attribution.namesakes(self._results) if same[0].may_repeat]
        doubtful = [each for each in self._results if each.is_doubtful]
        asked = [self._ask_if_one(same) for same in repeats[:_MOST_ASKED]]
        if self._matcher:
            asked += [self._ask_whose(self._matcher, each) for each in doubtful[: _MOST_ASKED - len(asked)]]
        more = len(repeats) + len(doubtful) - len(asked)
        return asked, more > 0 and h(
            "p.note", ngettext("{n} more question follows.", "{n} more questions follow.", more)
        )

    def _ask_whose(self, matcher: Matcher, result: Result) -> Html:
        entry_id = result.entry.id
        suggested = [
            button(name(each.name), "whose", "small", name=entry_id, value=each.id)
            for each in matcher.suggested(result.written)
        ]
        others = button(_("Someone else") if suggested else _("Pick the pupil"), "pick_pupil", "small", value=entry_id)
        same = [each for each in self._results if each.owner == result.owner]
        question = _("Who is {name}?", name=quoted(result.name))
        details = len(same) > 1 and h("p.note", _described(result, same))
        answers = h("div.actions", suggested, others)
        return _question_box(f"whose-{entry_id}", question, details, answers)

    def _ask_if_one(self, same: Sequence[Result]) -> Html:
        entry_id = same[0].entry.id
        question = ngettext(
            "{n} result is under the name {name}. Is it one pupil?",
            "{n} results are under the name {name}. Is it one pupil?",
            len(same),
            name=quoted(min(same, key=lambda each: each.number).name),
        )
        answers = h(
            "div.actions",
            button(_("One pupil"), "one", "small", value=entry_id),
            button(_("Different pupils"), "several", "small", value=entry_id),
        )
        details = [
            h("p.note", _described(each, same)) for each in sorted(same, key=lambda each: each.number)[:_MOST_ASKED]
        ]
        return _question_box(f"one-{entry_id}", question, details, answers)

    def _repeat(self, same: Sequence[Result]) -> Html:
        """One pupil's results, of which one counts."""
        counting = next(each for each in same if each.counts)
        rows = (
            h(
                "li",
                h("small", _described(each, same)),
                h("b", _("Counts"))
                if each.counts
                else button(_("Count this one"), "swap", "small", value=each.entry.id),
            )
            for each in same
        )
        heading = h("h3", _("{name} played more than once", name=quoted(counting.name)))
        undo = button(_("They are different pupils"), "several", "quiet", value=counting.entry.id)
        return h("div.step", heading, h("ul.rows.repeats", rows), h("div.actions", undo))

    # Answers

    def _result(self, entry_id: str) -> Result:
        found = next((each for each in self._results if each.entry.id == entry_id), None)
        if found is None:
            raise TableError(_("That result has been removed."))
        return found

    def _same_name(self, entry_id: str) -> list[Result]:
        owner = self._result(entry_id).owner
        return [each for each in self._results if each.owner == owner]

    async def _answered(self) -> None:
        """The next question takes this one's place, so a double tap must not answer it."""
        await self.refresh()
        self.shell.guard_second_tap()

    async def do_class(self, field: Input) -> None:
        classes.set_class(self.data, self.contest.id, field.value)
        await self.read()

    def do_again(self, _button: Input) -> None:
        run_again.run_again(self.shell, self.contest.id)

    async def do_one(self, pressed: Input) -> None:
        attribution.say_one_pupil(self.data, self._same_name(pressed.value))
        await self._answered()

    async def do_several(self, pressed: Input) -> None:
        attribution.say_several_pupils(self.data, self._group, self._same_name(pressed.value))
        await self._answered()

    async def do_swap(self, pressed: Input) -> None:
        attribution.count_instead(self.data, self._result(pressed.value))
        await self._answered()

    async def do_whose(self, pressed: Input) -> None:
        await self._say_whose(pressed.name, pressed.value)

    async def _say_whose(self, entry_id: str, whose: str) -> None:
        result = self._result(entry_id)
        if self._group and whose:
            if whose == _NEW:
                pupil = FullName(result.written, result.written.split()[0])
                whose = classes.add_pupils(self.data, self._group.id, [pupil]).members[-1].id
            attribution.say_whose(self.data, self._group, self._results, result, whose)
        await self._answered()

    async def do_pick_pupil(self, pressed: Input) -> None:
        result = self._result(pressed.value)
        if self._group:
            body = _pupils_to_pick(self._group, self._results)
            whose = await self.shell.dialog(_("Who is {name}?", name=quoted(result.written)), body).answer()
            await self._say_whose(pressed.value, whose)

    async def do_correct(self, pressed: Input) -> None:
        result = self._result(pressed.value)
        same = self._same_name(pressed.value)
        are_apart = len(same) > 1 and all(each.counts for each in same)
        typed = result.entry.name != result.name and h(
            "p.note", _("The pupil typed {name}.", name=quoted(result.entry.name))
        )
        buttons = h(
            "div.actions",
            self._group is not None and close_button(_("It is another pupil’s"), "pick_pupil"),
            are_apart and close_button(_("One pupil played more than once"), "one"),
        )

        def save(text: str) -> None:
            attribution.correct_name(self.data, self._results, self._result(pressed.value), text)

        answer = await NameDialog(self.shell, result.name, result.written, save, (typed, buttons)).answer()
        if answer:
            await (self.do_pick_pupil if answer == "pick_pupil" else self.do_one)(pressed)
        else:
            await self.refresh()


def _pupils_to_pick(group: SchoolClass, results: Sequence[Result]) -> Child:
    """Those who are still missing come first."""
    missing = attribution.without_result(group, results)
    parts = {_("Still missing"): missing, _("Handed in"): [each for each in group.pupils if each not in missing]}
    lists = (
        [
            h("h3", heading),
            h("ul.names-in", (h("li", close_button(name(each.name), each.id, "small")) for each in pupils)),
        ]
        for heading, pupils in parts.items()
        if pupils
    )
    others = (
        close_button(_("A new pupil"), _NEW),
        close_button(_("Not in this class"), VISITOR),
    )
    return list(lists), h("div.actions", others)


def _described(result: Result, same: Sequence[Result]) -> str:
    """What tells a result from the others under its name."""
    facts = [quoted(result.entry.name)]
    if all(each.entry.began for each in same):
        order = sorted(same, key=lambda each: each.entry.began)
        facts.append(_("begun first") if order[0] is result else _("begun later"))
    else:
        facts.append(_("handed in first") if same[0] is result else _("handed in later"))
    with suppress(TableError):  # A damaged result is set aside when the marks are next read.
        pupil = marks.mark(result.entry)
        facts.append(marks.score_text(pupil))
    return " · ".join(facts)


def _question_box(box_id: str, question: str, details: Child, answers: Html) -> Html:
    return h("div.step.query", h("b", question), details, answers, role="group", aria_label=question, id=box_id)
