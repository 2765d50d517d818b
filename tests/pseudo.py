"""A pseudo-language: English made 40% longer, with an accent on every vowel, so that real English stands out."""

import re
from io import BytesIO

from babel.messages.pofile import read_po, write_po

from tools.messages import template

_ACCENTS = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_KEPT = re.compile(r"(\{\w+\}|</?\w+>)")


def pseudo(message):
    """Each word grows by its share, which makes it harder to wrap than words added at the end would."""
    pieces = _KEPT.split(message)
    letters = len(re.findall("[A-Za-z]", "".join(pieces[::2])))
    growth, owed = 0.4 * len("".join(pieces[::2])) / (letters or 1), 0.5

    def stretched(found):
        nonlocal owed
        extra, owed = divmod(owed + growth * len(found[0]), 1)
        return found[0].translate(_ACCENTS) + ("ñís" * 9)[: int(extra)]

    pieces[::2] = [re.sub("[A-Za-z]+", stretched, piece) for piece in pieces[::2]]
    return "".join(pieces)


def pseudo_po():
    catalog = read_po(BytesIO(template()))
    for message in catalog:
        if message.id:
            message.string = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
    written = BytesIO()
    write_po(written, catalog)
    return written.getvalue()
