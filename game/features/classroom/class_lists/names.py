"""Pupils' names: tidying them, and comparing them whatever their case, accents and spacing."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category, normalize

from game.core.errors import TableError, quoted
from game.core.invisible import without_invisible
from game.core.messages import _

LONGEST_NAME = 80  # On a class's list, which has whole names. What a pupil types is shorter.

_LATIN_ACCENT = re.compile("[\u0300-\u036f]")  # In other scripts, such as Devanagari, a mark makes another name.
# Letters that Unicode does not split into a letter and an accent, and apostrophes, which don't part words.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"} | dict.fromkeys("'’‘`´ʼ", ""))


class FullName(NamedTuple):
    text: str  # With the given name first.
    given: str


def tidy_full_name(text: str) -> str:
    """Without extra spaces and invisible characters. The result may be empty."""
    name = " ".join(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())
    if not name.isascii():
        name = normalize("NFC", " ".join(without_invisible(name).split()))
    if len(name) > LONGEST_NAME:
        raise TableError(
            _("The name {name} is too long: {most} characters at most, please.", name=quoted(name), most=LONGEST_NAME)
        )
    return name


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    """Its words, in small letters with no accents. A name with no letters, such as an emoji, is one word.

    >>> words_of(" José-Luis  O’NEILL ")
    ('jose', 'luis', 'oneill')
    """
    bare = _LATIN_ACCENT.sub("", normalize("NFKD", name.casefold().translate(_PLAIN))).casefold()
    return tuple("".join(char if category(char)[0] in "LMN" else " " for char in bare).split()) or (name,)


def match_key(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing or punctuation."""
    return "".join(words_of(name))


def numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} ({number})"
