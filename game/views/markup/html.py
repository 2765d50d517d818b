"""Markup that is safe by construction: every plain string put into it stays text."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from game.core import messages

_VOID = frozenset({"br", "hr", "img", "input"})
_NUMBERS = (int, float)


class Html(str):
    """Markup. Anything else that is handed to `h` is escaped."""

    __slots__ = ()


Child: TypeAlias = "str | int | float | Iterable[Child] | None"


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def join(*children: Child) -> Html:
    """Children one after another. None and False are left out, and lists are flattened."""
    return Html(_joined(children))


def _joined(children: Iterable[Child]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child))
        elif isinstance(child, _NUMBERS):
            parts.append("" if isinstance(child, bool) else str(child))
        elif child is not None:
            parts.append(_joined(child))
    return "".join(parts)


@lru_cache(maxsize=512)
def _opening(selector: str) -> tuple[str, str]:
    tag, *classes = filter(None, selector.split("."))
    return tag, f'<{tag} class="{escape(" ".join(classes))}"' if classes else f"<{tag}"


def h(selector: str, /, *children: Child, **attributes: str | float | bool | None) -> Html:
    """An element. In attribute names ``_`` becomes ``-``, and a trailing one is dropped (``for_``).

    An empty class is left out, so ``f"p.{kind}"`` works when `kind` is "".

    >>> h("a.button.primary", "<Ann>", href="#/plink", aria_current=None)
    '<a class="button primary" href="#/plink">&lt;Ann&gt;</a>'
    """
    tag, text = _opening(selector)
    for key, value in attributes.items():
        name = key.rstrip("_").replace("_", "-")
        if isinstance(value, bool) and name.startswith("aria-"):
            text += f' {name}="{str(value).lower()}"'
        elif value is True:
            text += f" {name}"
        elif value is not None and value is not False:
            text += f' {name}="{escape(str(value))}"'
    return Html(f"{text}>" if tag in _VOID else f"{text}>{_joined(children)}</{tag}>")


def rich(message: str, /, **places: Child) -> Html:
    """A message whose places may hold markup, and which may put words of its own in bold.

    >>> rich("{name} is <b>stuck</b>.", name=h("bdi", "<Ann>"))
    '<bdi>&lt;Ann&gt;</bdi> is <b>stuck</b>.'
    """
    return _filled(messages.template(message), places)


def nrich(singular: str, plural: str, n: int, /, **places: Child) -> Html:
    """`rich`, for a message whose form depends on a number."""
    return _filled(messages.plural_template(singular, plural, n), {"n": messages.number(n), **places})


def _filled(template: str, places: Mapping[str, Child]) -> Html:
    markup = escape(template).replace("&lt;b&gt;", "<b>").replace("&lt;/b&gt;", "</b>")
    return Html(markup.format_map({place: join(child) for place, child in places.items()}))
