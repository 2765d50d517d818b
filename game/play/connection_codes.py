"""Converts one end of a direct connection between a short code and the SDP that browsers use.

A code is, in URL-safe base 64: its kind, the ICE name and password (each after its length, and written in base 64
already), then the bytes of the fingerprint, of the offer's mark if it is an answer, and of the addresses, and a check.
No text from a code reaches the SDP but the name and password, whose letters mean nothing there.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32
from collections.abc import Iterator
from typing import NamedTuple

from game.core.errors import TableError
from game.core.messages import _
from game.play.network import HiddenAddress

MOST_ADDRESSES = 4
LONGEST_TEXT = 262_144  # The most bytes in one message that every browser accepts.

_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_OFFER = "o"
_ANSWER = "a"
_FINGERPRINT = 32  # Bytes.
_MARK = 3  # Bytes.
_CHECK = 4  # Characters.
_TOP_PRIORITY = 2_113_937_151
_IPV4, _NAME, _IPV6 = range(3)  # Best first.
_SIZES = {_IPV4: 4, _NAME: 16, _IPV6: 16}
_TO_CODE = str.maketrans("+/", "-_")
_FROM_CODE = str.maketrans("-_", "+/")
_SDP = """\
v=0
o=- 1 1 IN IP4 0.0.0.0
s=-
t=0 0
a=group:BUNDLE 0
m=application 9 UDP/DTLS/SCTP webrtc-datachannel
c=IN IP4 0.0.0.0
a=mid:0
a=ice-ufrag:{name}
a=ice-pwd:{password}
a=ice-options:trickle
a=fingerprint:sha-256 {fingerprint}
a=setup:{role}
a=sctp-port:5000
a=max-message-size:{longest}
"""
_CANDIDATE = "candidate:{number} 1 udp {priority} {host} {port} typ host"


class Address(NamedTuple):
    kind: int
    packed: bytes
    port: int

    @property
    def host(self) -> str:
        if self.kind == _IPV4:
            return ".".join(map(str, self.packed))
        if self.kind == _IPV6:
            return self.packed.hex(":", 2)
        text = self.packed.hex()
        return f"{text[:8]}-{text[8:12]}-{text[12:16]}-{text[16:20]}-{text[20:]}.local"

    @property
    def usable(self) -> bool:
        """Whether another device's browser could be listening there."""
        if len(self.packed) != _SIZES.get(self.kind) or self.port < 1024:
            return False
        first = self.packed[0]
        if self.kind == _IPV4:  # Not unspecified, loopback, multicast or link-local.
            return 0 < first < 224 and first != 127 and self.packed[:2] != bytes([169, 254])
        return self.kind == _NAME or first >> 5 == 1 or first >> 1 == 0x7E  # 2000::/3 or fc00::/7.


class End(NamedTuple):
    """What one browser needs to know about another in order to connect to it."""

    name: str
    password: str
    fingerprint: bytes
    addresses: tuple[Address, ...]
    answers: bytes = b""  # The `mark` of the offer, if this is an answer.

    @property
    def mark(self) -> bytes:
        """A short hash by which an answer names the offer that it is for."""
        return _hash(self.password)

    @property
    def code(self) -> str:
        words = "".join(_DIGITS[len(word)] + word.translate(_TO_CODE) for word in (self.name, self.password))
        packed_addresses = b"".join(bytes([kind]) + packed + port.to_bytes(2) for kind, packed, port in self.addresses)
        letter = _ANSWER if self.answers else _OFFER
        body = letter + words + _encode(self.fingerprint + self.answers + packed_addresses)
        return body + _encode(_hash(body))

    @property
    def candidates(self) -> list[str]:
        return [
            _CANDIDATE.format(number=number, priority=_TOP_PRIORITY - 256 * number, host=each.host, port=each.port)
            for number, each in enumerate(self.addresses)
        ]

    @property
    def sdp(self) -> str:
        """The SDP for this end. The host starts the DTLS handshake: a guest that started it would already be waiting
        between retries by the time the host read its answer.
        """
        text = _SDP.format(
            name=self.name,
            password=self.password,
            fingerprint=self.fingerprint.hex(":").upper(),
            role="passive" if self.answers else "active",
            longest=LONGEST_TEXT,
        )
        return "".join(f"{line}\r\n" for line in [*text.splitlines(), *(f"a={line}" for line in self.candidates)])


def describe(sdp: str, answering: End | None = None) -> End:
    """This device's end of the connection, read from the browser's SDP."""
    name = re.search(r"^a=ice-ufrag:([A-Za-z0-9+/]{4,63})\r?$", sdp, re.MULTILINE)
    password = re.search(r"^a=ice-pwd:([A-Za-z0-9+/]{22,63})\r?$", sdp, re.MULTILINE)
    fingerprint = re.search(r"(?im)^a=fingerprint:sha-256 ((?:[0-9a-f]{2}:){31}[0-9a-f]{2})\r?$", sdp)
    if not (name and password and fingerprint):
        raise TableError(_("This browser connects in a way that Table Twelve doesn't know. Try another browser."))
    usable = dict.fromkeys(address for address in _addresses(sdp) if address.usable)
    found = sorted(usable, key=lambda address: address.kind)
    if not found:
        raise HiddenAddress(
            _(
                "On a network with no internet, this browser can find other devices only if you allow the camera. "
                "No picture is taken."
            )
        )
    # The first address of each kind is chosen before a second of any.
    firsts = {address.kind: address for address in reversed(found)}.values()
    chosen = tuple(sorted(found, key=lambda address: address not in firsts)[:MOST_ADDRESSES])
    digest = bytes.fromhex(fingerprint[1].replace(":", ""))
    return End(name[1], password[1], digest, chosen, answering.mark if answering else b"")


def read_offer(code: str) -> End:
    end = _read(code)
    if end.answers:
        raise TableError(_("That is a guest's reply. To join, use the code that the host shows."))
    return end


def read_answer(code: str, offer: End) -> End:
    end = _read(code)
    if not end.answers:
        raise TableError(_("That is an invitation. Use the reply that the guest's device shows."))
    if end.answers != offer.mark:
        raise TableError(_("That reply is to another invitation. Ask the guest to scan the one that is showing now."))
    return end


def _read(code: str) -> End:
    try:
        return _unpack(code.strip())
    except (ValueError, IndexError):
        raise TableError(_("That code is damaged, or isn't one of ours. Scan it again, or paste all of it.")) from None


def _unpack(code: str) -> End:
    if not re.fullmatch(r"[A-Za-z0-9_-]{80,300}", code):
        raise ValueError
    name, rest = _word(code[1:-_CHECK])
    password, rest = _word(rest)
    data = urlsafe_b64decode(rest + "==")
    start = _FINGERPRINT + (_MARK if code[0] == _ANSWER else 0)
    unread = data[start:]
    addresses = []
    while unread:
        kind = unread[0]
        port_at = 1 + _SIZES.get(kind, 0)
        addresses.append(Address(kind, unread[1:port_at], int.from_bytes(unread[port_at : port_at + 2])))
        unread = unread[port_at + 2 :]
    end = End(name, password, data[:_FINGERPRINT], tuple(addresses), data[_FINGERPRINT:start])
    is_valid = len(name) >= 4 and len(password) >= 22 and all(address.usable for address in addresses)
    if not (is_valid and 1 <= len(addresses) <= MOST_ADDRESSES and end.code == code):
        raise ValueError
    return end


def _word(text: str) -> tuple[str, str]:
    stop = 1 + _DIGITS.index(text[0])
    return text[1:stop].translate(_FROM_CODE), text[stop:]


def _addresses(sdp: str) -> Iterator[Address]:
    """Read without `ipaddress`, which would add 17 kB to every first visit."""
    for host, port in re.findall(r"(?im)^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host\b", sdp):
        if re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local", host):
            yield Address(_NAME, bytes.fromhex(host.removesuffix(".local").replace("-", "")), int(port))
        elif re.fullmatch(r"\d+(\.\d+){3}", host):
            yield Address(_IPV4, bytes(map(int, host.split("."))), int(port))
        elif re.fullmatch(r"[0-9a-fA-F:]+", host):
            head, _gap, tail = ("".join(group.zfill(4) for group in part.split(":")) for part in host.partition("::"))
            yield Address(_IPV6, bytes.fromhex(head + tail.zfill(32 - len(head))), int(port))


def _hash(text: str) -> bytes:
    return crc32(text.encode()).to_bytes(4)[:_MARK]


def _encode(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
