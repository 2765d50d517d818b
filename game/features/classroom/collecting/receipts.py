"""What became of results that were handed in, and how the teacher is told."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.messages import _, ngettext, sentences
from game.core.seats import Seat
from game.views.markup.html import Child, h
from game.views.markup.widgets import button
from game.views.markup.words import who

FILE_FIELD = "results-file"


class Receipt(NamedTuple):
    """What happened when one result was handed in."""

    name: str
    is_new: bool = False
    problem: str = ""
    is_unsaved: bool = False  # The problem is that storage refused it.
    source: str = ""  # The pasted text that it came from.

    @property
    def message(self) -> str:
        if self.problem:
            return self.problem
        pupil = who(Seat(self.name))
        return _("Got {name} ✓", name=pupil) if self.is_new else _("{name} has handed in already.", name=pupil)


def summarise(receipts: Sequence[Receipt]) -> tuple[str, list[str]]:
    """How many pasted results were new, repeated, unsaved and refused; and the reasons for the last two."""
    new = sum(each.is_new for each in receipts)
    unsaved = sum(each.is_unsaved for each in receipts)
    problems = [each.problem for each in receipts if each.problem and not each.is_unsaved]
    again = len(receipts) - new - unsaved - len(problems)
    summary = sentences(
        ngettext("Got {n} new result.", "Got {n} new results.", new) if new else "",
        ngettext("{n} was in already.", "{n} were in already.", again) if again else "",
        ngettext("{n} result was not saved.", "{n} results were not saved.", unsaved) if unsaved else "",
        ngettext("{n} was refused:", "{n} were refused:", len(problems)) if problems else "",
    )
    if unsaved:
        problems.append(_("This browser's storage is blocked or full. Make room, and add the results again."))
    return summary or _("There are no results in that yet."), list(dict.fromkeys(problems))


def in_words(receipts: Sequence[Receipt]) -> str:
    summary, problems = summarise(receipts)
    return sentences(summary, *problems)


def report(receipts: Sequence[Receipt]) -> Child:
    summary, problems = summarise(receipts)
    return h("p", h("b", summary)), [h("p.bad", each) for each in problems]


def left_over(receipts: Sequence[Receipt]) -> str:
    """The pasted text of each result that was not taken."""
    return "\n".join(dict.fromkeys(each.source for each in receipts if each.problem))


def file_button() -> Child:
    """Its page needs a ``do_choose_file`` that clicks `FILE_FIELD`, and a ``do_open_file``."""
    field = h("input", type="file", id=FILE_FIELD, hidden=True, data_change="open_file")
    return button(_("Open a file…"), "choose_file"), field
