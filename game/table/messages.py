"""Everything that a player reads is a gettext message: a whole sentence, with named places for names and numbers.

>>> _("{name} rolled {roll}.", name="Ann", roll=7)
'Ann rolled 7.'
>>> ngettext("{n} point", "{n} points", -3)
'−3 points'

Messages are English until `use` is given another language. Babel finds them by the names of these functions.
"""

from collections.abc import Iterable
from typing import Protocol


class Translations(Protocol):
    """What we ask of a language. English needs none."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, n: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...
    def figure(self, english: str, /) -> str: ...


_language: Translations | None = None


def use(chosen: Translations | None) -> None:
    """Speak another language from now on, or with None, English."""
    global _language
    _language = chosen


def language() -> Translations | None:
    return _language


def template(message: str) -> str:
    """A message in the player's language, with its places still open."""
    return _language.gettext(message) if _language else message


def plural_template(singular: str, plural: str, n: int) -> str:
    if _language:
        return _language.ngettext(singular, plural, abs(n))
    return singular if abs(n) == 1 else plural


def _(message: str, /, **places: object) -> str:
    return template(message).format_map(places)


def ngettext(singular: str, plural: str, n: int, /, **places: object) -> str:
    """A message whose form depends on a number, which fills the place ``{n}``."""
    return plural_template(singular, plural, n).format_map({"n": number(n), **places})


def pgettext(context: str, message: str, /, **places: object) -> str:
    """A message that is spelt like another in English but means something else, such as the noun “Play”."""
    return (_language.pgettext(context, message) if _language else message).format_map(places)


def N_(message: str) -> str:
    """Mark a constant as a message. It is translated where it is shown, by `_`."""
    return message


def localised(figure: str) -> str:
    """A number as Python formats it, such as ``-1,234.5%``, with the language's own signs."""
    figure = figure.replace("-", "−")
    return _language.figure(figure) if _language else figure


def number(amount: int) -> str:
    """``−3``, ``12,000``"""
    return localised(f"{amount:,}")


def listed(things: Iterable[object]) -> str:
    """``1, 2 and 5``"""
    *most, last = [*map(str, things)] or [pgettext("empty list", "none")]
    return _("{most} and {last}", most=", ".join(most), last=last) if most else last


def either(things: Iterable[object]) -> str:
    """``1, 2 or 5``"""
    *most, last = map(str, things)
    return _("{most} or {last}", most=", ".join(most), last=last) if most else last


def sentences(*said: str | None) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, said))
