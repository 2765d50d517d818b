"""The fields that options forms are made of. A change calls ``do_choose(field)``.

A field's name is its option's. ``:any`` marks a second field for one, and ``:not`` a switch that is reversed.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.core.errors import BadOption
from game.core.messages import _
from game.core.options import Option, Value
from game.views.markup.html import Child, Html, h


class Offered(NamedTuple):
    """One of a game's options, as the embed maker offers it."""

    label: str
    name: str
    values: list[tuple[str, str]]  # Each with its label.
    default: str

    def value_in(self, chosen: Mapping[str, str]) -> str:
        """What was chosen for it, if that is on offer."""
        return chosen[self.name] if chosen.get(self.name) in dict(self.values) else self.default


def two_lines(top: str, bottom: str) -> Child:
    return [top, " ", h("small", bottom)]


def select(label: Child, field: str, options: Iterable[tuple[object, str]], chosen: object, do: str = "choose") -> Html:
    items = (h("option", text, value=str(value), selected=str(value) == str(chosen)) for value, text in options)
    return h("label.field", label, h("select", items, name=field, id=field, data_change=do))


def number_field(label: Child, field: str, value: str, numbers: range, note: Child = None, *, called: str) -> Html:
    """`called` names the field in the message that refuses its value."""
    is_valid = value.isdecimal() and len(value) <= len(str(numbers[-1])) and int(value) in numbers
    box = h(
        "input",
        type="number",
        name=field,
        id=field,
        value=value,
        min=numbers[0],
        max=numbers[-1],
        inputmode="numeric",
        aria_invalid=not is_valid or None,
        data_change="choose",
        data_called=called,
    )
    return h("label.field", label, box, note and h("span.note", note))


def read_option(option: Option, text: str, called: str) -> Value:
    """The value in an option's field. Raises BadOption with a message that names the field as `called`."""
    try:
        return option.read(text)
    except BadOption:
        raise BadOption(_("“{field}” needs to be {expected}.", field=called, expected=option.expected())) from None
