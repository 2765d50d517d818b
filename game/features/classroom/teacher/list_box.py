"""The box into which a teacher pastes names, with what was understood of them."""

from collections import Counter

from game.core.errors import TableError, quoted
from game.core.messages import _, listed, ngettext
from game.features.classroom.class_lists import classes
from game.features.classroom.class_lists.classes import MOST_MEMBERS, SchoolClass
from game.features.classroom.class_lists.name_list import NameList, Reading, read_names
from game.features.classroom.class_lists.names import FullName, match_key
from game.views.markup.html import Child, Html, h
from game.views.markup.widgets import name

BOX = "names"
_EXAMPLES = 3
_MOST_LEFT_OUT_SHOWN = 8


class ListBox:
    """Its page passes on ``do_type`` to `read`, ``do_reading`` to `pick` and ``do_tick`` to `tick`."""

    def __init__(self) -> None:
        self._text = ""
        self._problem = ""
        self._list = NameList([], True)
        self._picked: int | None = None
        self._ticks: dict[int, bool] = {}  # Those that the teacher has changed, by their place in the list.

    def read(self, text: str) -> None:
        if text == self._text:
            return
        was = self._list
        self._text = text
        self._problem = ""
        self._list = NameList([], True)
        self._ticks = {}
        try:
            if text.strip():
                self._list = read_names(text)
        except TableError as error:
            self._problem = str(error)
        # The teacher's pick stays while they type more names under the same first one.
        firsts = [(found.is_sure, [each.names[0] for each in found.readings]) for found in (was, self._list)]
        if firsts[0] != firsts[1]:
            self._picked = 0 if self._list.is_sure and self._list.readings else None

    def pick(self, reading: int) -> None:
        if reading < len(self._list.readings):
            self._picked = reading
            self._ticks = {}

    def tick(self, place: int, is_on: bool) -> None:
        self._ticks[place] = is_on

    @property
    def _reading(self) -> Reading:
        return Reading((), ()) if self._picked is None else self._list.readings[self._picked]

    def _are_new(self, group: SchoolClass | None) -> list[bool]:
        names = self._reading.names
        return classes.are_new(group, names) if group else [True] * len(names)

    def _ticked(self, group: SchoolClass | None) -> list[bool]:
        return [self._ticks.get(at, is_new) for at, is_new in enumerate(self._are_new(group))]

    def names(self, group: SchoolClass | None) -> list[FullName]:
        """Those to keep. Raises TableError if the list is not understood yet."""
        if self._problem:
            raise TableError(self._problem)
        if self._list.readings and self._picked is None:
            raise TableError(_("First pick the line that shows the names rightly."))
        return [each for each, is_on in zip(self._reading.names, self._ticked(group), strict=True) if is_on]

    def markup(self, group: SchoolClass | None) -> Child:
        box = h("textarea", id=BOX, rows=5, spellcheck="false", dir="auto", data_input="type")
        note = _("One a line, or a spreadsheet’s columns. Up to {most} pupils.", most=MOST_MEMBERS)
        understood = h("p.bad", self._problem) if self._problem else [self._choices(), self._preview(group)]
        field = h("label.field", _("Paste or type the names"), box, h("span.note", note))
        return field, h("div.step", understood, id="understood")

    def _choices(self) -> Child:
        if len(self._list.readings) < 2:
            return None
        radios = [self._radio(at, each) for at, each in enumerate(self._list.readings)]
        question = h("fieldset.readings", h("legend", _("Which line has the given names first?")), radios)
        return (
            h("details", h("summary", _("Are the names the wrong way round?")), question)
            if self._list.is_sure
            else question
        )

    def _radio(self, at: int, reading: Reading) -> Html:
        is_on = at == self._picked
        radio = h(
            "input", type="radio", name="reading", id=f"reading-{at}", value=at, checked=is_on, data_change="reading"
        )
        others = [each for each in self._list.readings if each is not reading]
        # A name that every reading agrees on would not help to choose.
        telling = sorted(reading.names, key=lambda each: sum(each in other.names for other in others))
        return h(
            "label.tick",
            radio,
            h("span", ([bool(at) and " · ", name(each.text)] for at, each in enumerate(telling[:_EXAMPLES]))),
        )

    def _preview(self, group: SchoolClass | None) -> Child:
        names, left_out = self._reading
        if not names:
            return None
        ticked = self._ticked(group)
        counts = Counter(match_key(each.text) for each in names)
        rows = []
        for at, (each, is_new) in enumerate(zip(names, self._are_new(group), strict=True)):
            box = h("input", type="checkbox", name=str(at), id=f"keep-{at}", checked=ticked[at], data_change="tick")
            note = _("listed already") if not is_new else _("same name") if counts[match_key(each.text)] > 1 else ""
            rows.append(h("li", h("label.tick", box, h("span", name(each.text), " ", note and h("small.tag", note)))))
        lines = [quoted(line) for line in left_out[:_MOST_LEFT_OUT_SHOWN]]
        skipped = ngettext(
            "{n} line was left out: {lines}", "{n} lines were left out: {lines}", len(left_out), lines=listed(lines)
        )
        count = h("p", h("b", ngettext("{n} pupil to add", "{n} pupils to add", sum(ticked))), role="status")
        return count, bool(lines) and h("p.note", skipped), h("ul.name-columns", rows)
