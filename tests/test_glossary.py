"""No message has a word that docs/players/glossary.md retires, in English or in Spanish."""

import re
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from tools.messages import TEMPLATE

GLOSSARY = TEMPLATE.parent.parent / "docs/players/glossary.md"
COLUMNS = {"en": (0, 3), "es": (1, 4)}  # The word to use, and the words not to use.


def retired(language):
    """A pattern for each retired word, with the word to use instead."""
    use, avoid = COLUMNS[language]
    lines = GLOSSARY.read_text(encoding="utf-8").splitlines()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line.startswith("| ")]
    return [
        (re.compile(r"(?<![\w{])" + re.escape(word).replace(r"\*", r"\w*") + r"(?!\w)", re.IGNORECASE), row[use])
        for row in rows
        if row[0] != "word" and row[avoid]
        for word in row[avoid].split(", ")
    ]


def faults(texts, language):
    patterns = retired(language)
    return [f"say “{use}”: {text}" for text in texts for pattern, use in patterns if pattern.search(text)]


@pytest.mark.parametrize("language", COLUMNS)
def test_no_message_has_a_retired_word(language):
    catalog = read_po(BytesIO((TEMPLATE.parent / "es.po").read_bytes()))
    forms = [message.id if language == "en" else message.string for message in catalog if message.id]
    texts = [text for form in forms for text in ([form] if isinstance(form, str) else form)]
    assert not (found := faults(texts, language)), "\n".join(found)


@pytest.mark.parametrize(
    ("language", "wrong", "right"),
    [
        ("en", "Your pile", "It is compiled"),
        ("en", "Disputed by", "Challenged by"),
        ("en", "Your rival’s turn", "{rival}’s turn"),
        ("en", "3 throws in 36", "Ann throws a hand in"),
        ("es", "Siguiente pila", "El sitio compilado"),
    ],
)
def test_a_retired_word_is_found_but_not_inside_another_or_as_a_place(language, wrong, right):
    assert (len(faults([wrong], language)), faults([right], language)) == (1, [])
