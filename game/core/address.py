"""Reads the address's fragment, undoing the changes that chat apps and blog hosts make to links."""

from typing import NamedTuple

from game.core.display_options import LANGUAGE, OPTIONS
from game.core.query import join_query, split_query, unescape

_APPENDED = ("v", "secret", "ref", "si", "fbclid", "gclid", "msclkid", "igsh", "igshid", "mc_cid", "mc_eid")
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069\ufeff"
_DEBRIS = dict.fromkeys(_INVISIBLE, "") | {"\\" + char: char for char in "_-#&=?"}


class Route(NamedTuple):
    """``#/duel/new?holes=7&theme=dark`` has parts ("duel", "new"), one field and one preference."""

    parts: tuple[str, ...]
    fields: dict[str, str]
    preferences: dict[str, str]

    @property
    def has_query(self) -> bool:
        return bool(self.fields or self.preferences)

    def as_stored(self) -> "Route":
        """The route without its display options, which last for one visit.

        A game's route with a query is another game than one without, so an empty `lang=` stays if nothing else would.
        """
        return self._replace(preferences={LANGUAGE: ""} if self.preferences and not self.fields else {})

    def __str__(self) -> str:
        query = join_query(self.fields | self.preferences)
        return "#/" + "/".join(self.parts) + ("?" + query if query else "")


def without_debris(text: str) -> str:
    """A link without invisible line-break and text-direction characters, and without Markdown's backslashes."""
    for debris, meant in _DEBRIS.items():
        text = text.replace(debris, meant)
    return text


def read_route(fragment: str) -> Route:
    text = without_debris(fragment).strip().removeprefix("#").partition("#")[0].rstrip(".,;!)")
    path, *pieces = (part for piece in _pieces(text) for part in _pieces(_restored(piece)))
    fields = {
        without_debris(name): value if name == "players" else without_debris(value)  # A name may have any character.
        for name, value in split_query("&".join(pieces)).items()
        if name not in _APPENDED and not name.startswith("utm_")
    }
    preferences = {name: fields.pop(name) for name in (*OPTIONS, LANGUAGE) if name in fields}
    parts = [part for part in without_debris(unescape(path)).split("/") if part]
    return Route((parts[0].lower(), *parts[1:]) if parts else (), fields, preferences)


def _pieces(text: str) -> list[str]:
    return text.replace("&amp;", "&").replace("?", "&").split("&")


def _restored(piece: str) -> str:
    """A part of an address as it was written, if its own punctuation has since been percent-encoded."""
    encoded = "=" not in piece and any(code in piece.upper() for code in ("%2F", "%3F", "%3D"))
    return unescape(piece) if encoded else piece
