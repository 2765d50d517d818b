"""Finds the links to results in pasted text, whatever mail has done to them, and where each one lies."""

import json
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game import routes
from game.core.errors import TableError, quoted
from game.core.messages import _, number
from game.data import exports
from game.views.shell.inputs import File

MOST_PASTED = 1_000_000

# What is never part of a link: spaces, line breaks, quoting marks, invisible characters, Markdown's backslashes, and
# the "=" with which quoted-printable ends a line.
_GAP = re.compile(r"(?:=(?=\s)|&gt;|&nbsp;|<w?br ?/?>|[\s>|\\\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff])+")
_ESCAPE = re.compile(r"[%=](?:25){0,3}([0-9A-Fa-f]{2})")
_START = re.compile(
    r"#?/?class(?:/|2F)result(?P<batch>s)?(?:/|2F)"  # A fold after the "=" of "=2F" looks like a soft line break.
    r"|result(?P<headless_batch>s)?/(?=1[0-9a-f]{4})"  # The link has lost its beginning.
    r"|(?P<stub>#/cl(?:a(?:s(?:s(?:/(?:r(?:e(?:s(?:u(?:l(?:ts?)?)?)?)?)?)?)?)?)?)?)",  # It may have been cut here.
    re.IGNORECASE,
)
_HEADER = re.compile(r"1([0-9a-f]{4})")
_NOT_PAYLOAD = re.compile(r"[^A-Za-z0-9_-]")
_WHOLE = re.compile(r".*[0-9a-f]{8}")  # It ends with a checksum.
_AROUND_BODY = 13  # The characters of a payload's version, length and checksum.


class Link(NamedTuple):
    payload: str
    is_batch: bool = False
    source: str = ""  # Its lines, as they were pasted.


class _Cleaned(NamedTuple):
    text: str
    places: list[int]  # Where each character was in the pasted text. One more marks the end.

    def replaced(self, pattern: re.Pattern[str], by: Callable[[re.Match[str]], str]) -> "_Cleaned":
        """`by` gives one character or none."""
        pieces: list[str] = []
        places: list[int] = []
        done = 0
        for found in pattern.finditer(self.text):
            new = by(found)
            pieces += self.text[done : found.start()], new
            places += self.places[done : found.start() + len(new)]
            done = found.end()
        return _Cleaned("".join(pieces) + self.text[done:], places + self.places[done:])


def _unescaped(escape: re.Match[str]) -> str:
    """A byte outside ASCII is part of a special space, or of text that is no link."""
    char = chr(int(escape[1], 16))
    return char if char.isascii() else ""


def _cleaned(text: str) -> _Cleaned:
    """A fold may lie inside an escape, and an escape may stand for a fold, so the two are undone in turn."""
    cleaned = _Cleaned(text, list(range(len(text) + 1))).replaced(_GAP, lambda _gap: "")
    for _layer in range(3):
        if _ESCAPE.search(cleaned.text):
            cleaned = cleaned.replaced(_ESCAPE, _unescaped).replaced(_GAP, lambda _gap: "")
    return cleaned


def _starts(text: str, cleaned: _Cleaned) -> Iterator[re.Match[str]]:
    """A stub that runs straight on is another of the app's links, such as the contest's own."""
    for start in _START.finditer(cleaned.text):
        after = cleaned.text[start.end() : start.end() + 5] if start["stub"] else ""
        was_apart = any(map(str.isspace, text[cleaned.places[start.end() - 1] : cleaned.places[start.end()]]))
        if not after[:1].isalnum() or (was_apart and not after.startswith(("play/", "join", "list", "term"))):
            yield start


def links_in(text: str) -> list[Link]:
    """Every link to a result or to a batch of them, whole or not."""
    if len(text) > MOST_PASTED:
        raise TableError(_("That is too long: paste {most} characters at most at once.", most=number(MOST_PASTED)))
    cleaned = _cleaned(text)
    starts = list(_starts(text, cleaned))
    if not starts:
        mark = routes.CONTEST_RESULT.address() + "/"
        raise TableError(_("There is no pupil’s result in that. A result’s link has “{mark}” in it.", mark=mark))
    found = []
    begin = text.rfind("\n", 0, cleaned.places[starts[0].start()]) + 1
    for start, limit in zip(starts, [*(each.start() for each in starts[1:]), len(cleaned.text)], strict=True):
        payload = "" if start["stub"] else _payload(cleaned.text[start.end() : limit])
        last = cleaned.places[start.end() + len(payload) - 1]
        following = len(text)
        if limit < len(cleaned.text):
            following = _beginning(text, cleaned.places[start.end() - 1], cleaned.places[limit], last)
        if _WHOLE.fullmatch(payload) and len(payload) == _size(payload):
            following = max(following, last + 1)
        line_end = text.find("\n", last, following)
        source = text[begin : following if line_end < 0 else line_end].strip()
        found.append(Link(payload, bool(start["batch"] or start["headless_batch"]), source))
        begin = following
    return found


def _size(payload: str) -> int:
    """How long a payload says that it is."""
    header = _HEADER.match(payload)
    return (int(header[1], 16) if header else 0) + _AROUND_BODY


def _payload(text: str) -> str:
    return _NOT_PAYLOAD.split(text[: _size(text)], maxsplit=1)[0]


def _beginning(text: str, earlier: int, start: int, earlier_end: int) -> int:
    """Where a link's own text begins: with its line, unless the link before it reaches into that line.

    A link that was cut short seems to run on into the next one's address, so its end says nothing of where that begins.
    """
    line = text.rfind("\n", earlier, start) + 1
    if line > earlier_end:
        return line
    return max(line, text.rfind(" ", earlier, start) + 1) or earlier_end + 1


async def links_in_file(file: File) -> list[Link]:
    """Links are ASCII, so only UTF-16 and UTF-32 need telling from the other encodings."""
    if file.size > 4 * MOST_PASTED:
        raise TableError(_("{file} is too large to be a file of results.", file=quoted(file.name, 60)))
    content = await file.read()
    text = content.decode(json.detect_encoding(content), errors="replace")
    if re.search(rf'"format":\s*"{exports.FORMAT}"', text):
        raise TableError(_("{file} is a backup. Import it in Your data.", file=quoted(file.name, 60)))
    return links_in(text)
