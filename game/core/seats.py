"""The seats of a game, and their names.

A seat that was given no name gets a default one. Saves and links always store default names in English, and
`shown_name` translates them for display.
"""

from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import category, normalize

from game.core.errors import BadOption, quoted
from game.core.invisible import ZERO_WIDTH_JOINER, without_invisible
from game.core.messages import N_, _

# Indexed by strength. 0 is a person, and the rest are computer players.
STRENGTHS = (N_("Person"), N_("Greenhorn"), N_("Deputy"), N_("Sheriff"), N_("Legend"), N_("Your match"))
LEGEND = 4  # The strongest of those whose strength never changes.
YOUR_MATCH = 5  # Its strength is fitted to the people whom it plays.
_WITH_STRENGTH = ("", N_("{name} (easy)"), N_("{name} (medium)"), N_("{name} (hard)"), N_("{name} (best)"))
LONE = N_("You")  # The default name of the only person in a game.
_NUMBERED = "Player"
COLOUR_COUNT = 12
MAX_NAME = 24  # Characters as a reader counts them.
_MAX_CODE_POINTS = 120
_UNREADABLE = "?"


class Seat(NamedTuple):
    name: str  # As it is stored. A player sees `shown`.
    strength: int = 0
    colour: int = 0
    calculator: bool = False
    profile: str = ""  # The local profile that the result counts for. It never goes into a query.
    handicaps: tuple[tuple[str, int], ...] = ()  # The name and amount of each that is not 0, sorted. See `handicap`.
    away: bool = False  # Its person plays on another device. A set-up's seats never set this.

    @property
    def is_here(self) -> bool:
        """Whether a person plays it on this device."""
        return not (self.strength or self.away)

    @property
    def has_handicap(self) -> bool:
        return bool(self.handicaps)

    def handicap(self, kind: str) -> int:
        """This seat's amount of a handicap. `kind` is the name of one of the game's `handicaps`."""
        return dict(self.handicaps).get(kind, 0)

    def with_handicap(self, kind: str, amount: int) -> "Seat":
        amounts = dict(self.handicaps) | {kind: amount}
        return self._replace(handicaps=tuple((name, value) for name, value in sorted(amounts.items()) if value))

    def without_handicap(self) -> "Seat":
        return self._replace(handicaps=())

    @property
    def is_bot(self) -> bool:
        return self.strength > 0

    @property
    def is_you(self) -> bool:
        """Whether this player has no name, so messages address them as "you"."""
        return self.name == LONE

    @property
    def is_your_match(self) -> bool:
        """Whether its name is "Your match". A sentence that says it won could be read as "you win the match"."""
        return self.strength == YOUR_MATCH and self.name == STRENGTHS[YOUR_MATCH]

    @property
    def is_unnamed(self) -> bool:
        """Whether a person's seat has no name, or only a default one."""
        word, _space, number = self.name.partition(" ")
        return not self.name or self.is_you or (word == _NUMBERED and number.isdigit())

    @property
    def shown(self) -> str:
        return shown_name(self.name, self.strength)


def numbered(number: int) -> str:
    """The default name for one of several people, counted from 1."""
    return f"{_NUMBERED} {number}"


def strength_name(strength: int) -> str:
    """A computer player's name, with its strength beside it."""
    if strength == YOUR_MATCH:
        return _(STRENGTHS[strength])
    return _(_WITH_STRENGTH[strength], name=_(STRENGTHS[strength]))


def shown_name(name: str, strength: int = 0) -> str:
    """A stored name as the player should see it."""
    if not name.isascii():  # Old summaries may hold names with invisible characters.
        name = _visible(name) or _UNREADABLE
    stand_in = STRENGTHS[strength] if strength else LONE
    word, space, number = name.rpartition(" ")
    if word == _NUMBERED and number.isdigit():
        return _("Player {number}", number=number)
    if word == stand_in and number.isdigit():
        return _(word) + space + number
    return _(name) if name == stand_in else name


def name_length(name: str) -> int:
    """Roughly the characters that a reader sees: accents, skin tones and joined emoji add nothing."""
    if name.isascii():
        return len(name)
    return sum(
        category(char) not in ("Mn", "Mc", "Me", "Cf", "Sk") and before != ZERO_WIDTH_JOINER
        for before, char in zip(" " + name, name, strict=False)
    )


def tidy_name(text: str) -> str:
    """A typed name in NFC form, without extra spaces and invisible characters. The result may be empty."""
    kept = "".join(" " if char < " " or "\x7f" <= char <= "\x9f" else char for char in text)
    name = normalize("NFC", " ".join(kept.encode(errors="replace").decode().split()))
    if len(name) > _MAX_CODE_POINTS or name_length(name) > MAX_NAME:
        raise BadOption(
            _(
                "The name {name} is too long: {most} characters at most, please.",
                name=quoted(name, MAX_NAME),
                most=MAX_NAME,
            )
        )
    name = _visible(name)
    while name_length(name) > MAX_NAME:  # Letters after a stray joiner were not counted above.
        name = _visible(name[:-1])
    return name if name_length(name) else ""


def _visible(name: str) -> str:
    return name if name.isascii() else normalize("NFC", " ".join(without_invisible(name).split()))


def stored_name(text: str) -> str:
    """A name from a save or a link. Old ones may hold a wholly invisible name, which becomes "?" so they open."""
    return tidy_name(text) or (_UNREADABLE if name_length(text.strip()) else "")


def name_key(name: str) -> str:
    """Equal for two names that differ only in case or in invisible characters."""
    return _visible(name).casefold()


def with_number(name: str, number: int) -> str:
    """A repeated name with a number after it, shortened to make room."""
    room = max(3, len(f" {number}"))
    while name_length(name) > MAX_NAME - room or len(name) > _MAX_CODE_POINTS - room:
        name = name[:-1].rstrip()
    return f"{name} {number}"


def named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The same seats, each with a name of its own: blanks are filled in, and repeats are numbered."""
    lone = sum(not seat.is_bot for seat in seats) == 1
    taken: set[str] = set()
    result = []
    for number, seat in enumerate(seats, 1):
        stand_in = STRENGTHS[seat.strength] if seat.is_bot else LONE if lone else numbered(number)
        name = base = tidy_name(seat.name) or stand_in
        repeat = 1
        while name.casefold() in taken:
            repeat += 1
            name = with_number(base, repeat)
        taken.add(name.casefold())
        result.append(seat._replace(name=name))
    return tuple(result)
