"""The few edits that turn one control's markup into the next. The browser makes them far sooner than new elements."""

import re
from typing import NamedTuple

_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')
_EDITABLE = frozenset({"class", "hidden"})


class Edit(NamedTuple):
    element: int  # In document order. The control itself is 0.
    attribute: str  # Or "" for the element's text.
    value: str | None  # None removes the attribute.
    counted: str = ""  # The name under which the text counts up, if it does.


def edits(old: str, new: str) -> list[Edit] | None:
    """None unless they differ only in classes, in what is hidden, and in the plain text of childless elements.

    >>> edits('<b>7</b> <i>roll</i>', '<b>11</b> <i hidden>roll</i>')
    [Edit(element=1, attribute='', value='11', counted=''), Edit(element=2, attribute='hidden', value='', counted='')]
    """
    before, after = f">{old}</".split("<"), f">{new}</".split("<")  # Each part is a tag and the text that follows it.
    if len(before) != len(after):
        return None
    found, element = [], -1
    for at, (was, part) in enumerate(zip(before, after, strict=True)):
        closes = part[0] == "/"
        element += not closes
        if was == part:
            continue
        (old_tag, _end, old_text), (tag, _end, text) = was.partition(">"), part.partition(">")
        if closes or old_tag.partition(" ")[0] != tag.partition(" ")[0]:
            return None
        if tag != old_tag:
            had, has = (dict(_ATTRIBUTE.findall(each)) for each in (old_tag, tag))
            changed = {name for name, _value in had.items() ^ has.items()}
            if not changed <= _EDITABLE or "&" in tag:
                return None
            found += [Edit(element, name, has.get(name)) for name in sorted(changed)]
        if text != old_text:
            if "&" in text or not after[at + 1].startswith("/" + tag.partition(" ")[0] + ">" * bool(tag)):
                return None
            found.append(Edit(element, "", text, tag.partition(' data-count="')[2].partition('"')[0]))
    return found
