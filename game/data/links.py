"""A deal or a whole game as the last part of a link. The format is in docs/contributors/links.md."""

import binascii
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

from game import catalog, routes
from game.core.address import without_debris
from game.core.errors import TableError
from game.core.match import Match
from game.core.messages import _, number
from game.core.protocol import Setup
from game.core.query import split_query, unescape
from game.core.seats import named
from game.data.games.record import setup_query

S = TypeVar("S")

VERSION = "1"
MAX_PAYLOAD = 16_000  # Characters. A Duel of a thousand rolls takes about 1,200.
MAX_TEXT = 200_000  # Bytes, once inflated.
MAX_PASTED = 100_000
_MARK = 6
# Messages on iOS ends a link after about 300 characters with no hyphen. This leaves half for the site's address.
_LONGEST_RUN = 150
REPLY = "reply"  # The field in which a reply to a challenge identifies the game that it carries.

_JOINERS = str.maketrans("", "", "\u200c\u200d")  # A name may need these, but a payload never does.
_TO_LINK = str.maketrans("+/", "-_", "=\n")
_FROM_LINK = str.maketrans("-_", "+/")


class BadLink(TableError):
    """A link that can't be opened."""


def pack(match: Match[S], *heading: str) -> str:
    """The payload for a match: a deal if it has no moves yet. A turn's link has a `heading` before it."""
    moves = (match.game.abridged(match.setup, action) for action in match.actions)
    text = " ".join([*heading, match.setup.game, setup_query(match.setup), *moves]).encode()
    payload = seal(text)
    if len(text) > MAX_TEXT or len(payload) > MAX_PAYLOAD:
        raise BadLink(_("This game is too long to fit in a link. Export your games to pass it on."))
    return payload


def seal(text: bytes) -> str:
    body = _hyphenated(binascii.b2a_base64(zlib.compress(text, 9, -15)).decode().translate(_TO_LINK))
    sealed = f"{VERSION}{len(body):04x}{body}"
    return f"{sealed}{zlib.crc32(sealed.encode()):08x}"


def _hyphenated(body: str) -> str:
    """If the body has a long run with no hyphen, split all of it into equal groups and put a hyphen before each.

    Compressed ASCII never begins with a hyphen, so the first one tells a reader that this was done.
    """
    if all(len(run) <= _LONGEST_RUN for run in body.split("-")):
        return body
    return "".join("-" + body[at : at + _LONGEST_RUN] for at in range(0, len(body), _LONGEST_RUN))


def _unhyphenated(body: str) -> str:
    if not body.startswith("-"):
        return body
    return "".join(body[at : at + _LONGEST_RUN] for at in range(1, len(body), _LONGEST_RUN + 1))


def unpack(payload: str) -> Match[object]:
    """The match in a payload, checked by replaying it. It is either not begun or finished."""
    *_earlier, match = unpacking(payload)
    return match


def unpacking(payload: str) -> Iterator[Match[object]]:
    """Like `unpack`, but yields after each move so the page can draw. It yields the same match object each time."""
    for match in replaying(unseal(payload)):
        yield match
    if match.actions and match.result is None:
        raise BadLink(_("The game in this link stops short of a result."))


def replaying(text: str) -> Iterator[Match[object]]:
    """Replay a payload's text, yielding the match before each move and at the end."""
    name, query, *moves = [*text.split(" "), ""]
    fields = split_query(query)
    try:
        if "seed" not in fields:
            raise BadLink(_("It names no deal."))
        match = catalog.new_match(name, fields)
        for move in filter(None, moves):
            yield match
            match.play(match.game.restored(match.state, move))
    except TableError as error:
        raise BadLink(_("The game in this link breaks the rules. {why}", why=error)) from None
    yield match


def _unescaped(text: str) -> str:
    """Undo repeated percent-encoding: chat apps encode links, some of them twice."""
    return without_debris(unescape(unescape(unescape(text)))).translate(_JOINERS)


def unseal(payload: str) -> str:
    too_long = BadLink(_("This link is too long: no real one passes {most} characters.", most=number(MAX_PAYLOAD)))
    if len(payload) > MAX_PASTED:
        raise too_long
    sealed = re.split(r"[^A-Za-z0-9_-]", _unescaped(payload).strip(), maxsplit=1)[0]
    if len(sealed) > MAX_PAYLOAD:
        raise too_long
    cut = BadLink(_("This link has been cut short. Ask for it again, and copy all of it."))
    altered = BadLink(_("This link has been altered. Ask for it again, and copy all of it."))
    if len(sealed) < 5:
        raise cut
    if not re.match("[1-9][0-9a-f]{4}", sealed):
        raise altered
    end = 5 + int(sealed[1:5], 16)
    if sealed[0] != VERSION:
        raise BadLink(_("This link was made by a newer version of Table Twelve, or altered. Update, and try it again."))
    if len(sealed) < end + 8:
        raise cut
    if sealed[end:].rstrip("-_") != f"{zlib.crc32(sealed[:end].encode()):08x}":
        raise altered
    inflater = zlib.decompressobj(-15)
    body = _unhyphenated(sealed[5:end])
    try:
        text = inflater.decompress(binascii.a2b_base64(body.translate(_FROM_LINK) + "=="), MAX_TEXT + 1)
        if len(text) > MAX_TEXT:
            raise BadLink(_("The game in this link is too long to be a real one."))
        if not inflater.eof:
            raise cut
        return text.decode("ascii")
    except (zlib.error, binascii.Error, UnicodeDecodeError):
        raise altered from None


def readable_start(payload: str) -> str:
    """As much of the text of a payload that was cut short as can be read. It is unchecked."""
    body = _unhyphenated(re.split(r"[^A-Za-z0-9_-]", payload[5:MAX_PAYLOAD], maxsplit=1)[0])
    try:
        packed = binascii.a2b_base64(body[: len(body) // 4 * 4].translate(_FROM_LINK))
    except binascii.Error:
        return ""
    inflater = zlib.decompressobj(-15)
    text = b""
    with suppress(zlib.error):  # Whatever followed the cut is not compressed text.
        for at in range(0, min(len(packed), 600), 4):
            text += inflater.decompress(packed[at : at + 4])
    return text.decode("ascii", "replace")


def for_another(setup: Setup, *, keep_players: bool = False) -> Setup:
    """The same deal without the sender's name or calculator. `keep_players` keeps them if several people played."""
    keep = keep_players and sum(not seat.is_bot for seat in setup.seats) > 1
    seats = [seat if keep or seat.is_bot else seat._replace(name="", calculator=False) for seat in setup.seats]
    return setup._replace(seats=named([seat._replace(profile="") for seat in seats]))


def mark_of(game_id: str) -> str:
    """A short fingerprint of the game in a reply. The moves alone won't do: they may equal the challenger's."""
    return game_id[-_MARK:]


def payload_at(text: str) -> tuple[str, str]:
    """The payload that pasted text begins with, though mail may have folded its lines, and what follows it."""
    wrapped = re.sub(r"[\s>]+", "", _unescaped(text)).removeprefix("/")
    size = re.match("1([0-9a-f]{4})", wrapped)
    end = int(size[1], 16) + 13 if size else len(wrapped)
    return wrapped[:end], wrapped[end:]


def _unfolded(text: str) -> str:
    """The text as one line, without the spaces and quoting marks that mail puts round a line break."""
    return re.sub(r"\s[\s>]*", lambda gap: "" if "\n" in gap[0] else gap[0], text)


def route_in(pasted: str) -> str:
    """The route of the first link of ours in a pasted message, whatever site it points at."""
    if len(pasted) > MAX_PASTED:
        raise BadLink(_("That is too long to be a link to a game."))
    if not pasted.strip():
        raise BadLink(_("Paste a link into the box first."))
    sealed = [
        routes.CONTEST_PLAY.address(),
        routes.CONTEST_RESULT.address(),
        routes.CONTEST_RESULTS.address(),
        *(kind.address(game) for game in catalog.GAMES for kind in (routes.TURN, routes.RESUME)),
    ]
    packed = [routes.CHALLENGE.address(), routes.REPLAY.address()]
    without_payload = [
        *(kind.address() for kind in (routes.DAILIES, routes.PUZZLE, routes.PRACTICE)),
        *(routes.GAME.address(game) for game in catalog.GAMES),
    ]
    kinds = "|".join([*sealed, *packed, routes.JOIN.address(), *without_payload])
    pattern = rf"({kinds})(?![A-Za-z0-9])([^\s<>\"]*)"
    decoded = _unescaped(pasted)
    folded = re.search(rf"(?:{'|'.join(sealed)})/1.*", _unfolded(decoded))
    if folded and not re.search(pattern, decoded.partition(folded[0][:4])[0]):
        # Otherwise a turn's link that is split across lines or half decoded would be mistaken for a plain game's route.
        pasted = decoded = folded[0]
    for text in (without_debris(pasted), without_debris(unescape(pasted)), decoded):
        if not (found := re.search(pattern, text)):
            continue
        kind, rest = found.groups()
        if kind in without_payload:
            return f"{kind}{rest}".rstrip(".,;:!?)]'’”")
        payload, after = payload_at(text[found.start(2) :])
        (unpack if kind in packed else unseal)(payload)
        reply = re.match(rf"\?{REPLY}=[a-z0-9]{{{_MARK}}}", after)
        return f"{kind}/{payload}{reply[0] if reply else ''}"
    raise BadLink(_("That isn't a link to a game. Copy the whole link, and paste it again."))
