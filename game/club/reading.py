"""Reading JSON that may be anything at all. What is wrong with it comes out as one of our own errors."""

import json
import re
from itertools import accumulate
from typing import Any, TypeVar

from game.table.errors import TableError

T = TypeVar("T")

VERSION = 1  # Of every stored and exported format. See docs/saves.md before changing it.
MAX_DEPTH = 16
MAX_CONTAINERS = 1_000_000
LAST_MOMENT = 253_402_000_000_000  # Milliseconds since 1970, late in the year 9999.

_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


class Damaged(TableError):
    """Stored or imported data is not what its format says."""


class TooNew(TableError):
    """The data was written by a later release, and must be left as it is."""


def parse(text: str) -> object:
    """The value that JSON text spells. Its nesting is checked first, since a browser's stack is shallow."""
    containers = text.count("[") + text.count("{")
    if containers > MAX_CONTAINERS:
        raise Damaged(f"It holds more than {MAX_CONTAINERS:,} lists and objects.")
    if containers > MAX_DEPTH:
        brackets = re.sub(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', "", text, flags=re.DOTALL)
        if max(accumulate(map(_STEPS.__getitem__, brackets[: 2 * containers])), default=0) > MAX_DEPTH:
            raise Damaged(f"It is nested more than {MAX_DEPTH} levels deep.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise Damaged("It is cut short." if text.strip() else "It is empty.") from None
        raise Damaged(f"It isn't JSON at line {error.lineno}, column {error.colno}.") from None
    except ValueError:
        raise Damaged("It holds a number that is far too long.") from None


def spell(value: object) -> str:
    """Compact JSON, in ASCII, which no editor or mail program can garble."""
    return json.dumps(value, separators=(",", ":"))


def as_object(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Damaged("It should be a JSON object, in braces.")
    return value


def versioned(value: object) -> dict[str, Any]:
    """An object whose ``version`` this release can read."""
    data = as_object(value)
    if number(data, "version", least=1) > VERSION:
        raise TooNew("It comes from a newer version of Table Twelve, so it was left untouched. Update to open it.")
    return data


def field(data: dict[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    """One field of an object, which must be there unless it has a default."""
    if name not in data and default is None:
        raise Damaged(f"It has no “{name}”.")
    value = data.get(name, default)
    if kind is int and isinstance(value, float) and value.is_integer():  # Some tools write 1 as 1.0.
        value = int(value)
    if type(value) is not kind:
        raise Damaged(f"Its “{name}” should be {_KINDS[kind]}.")
    return value


def number(data: dict[str, Any], name: str, default: int | None = None, least: int = 0, most: int = LAST_MOMENT) -> int:
    value = field(data, name, int, default)
    if not least <= value <= most:
        raise Damaged(f"Its “{name}” should be from {least} to {most:,}.")
    return value


def is_tag(text: object) -> bool:
    """Whether this can be an id or a slot's name: up to 100 small letters, digits and hyphens."""
    return isinstance(text, str) and 0 < len(text) <= 100 and not text.strip("abcdefghijklmnopqrstuvwxyz0123456789-")


def tag(data: dict[str, Any], name: str) -> str:
    value = field(data, name, str)
    if not is_tag(value):
        raise Damaged(f"Its “{name}” should be small letters, digits and hyphens.")
    return value
