"""Who sits at the table, and what they may be called."""

from collections.abc import Sequence
from typing import NamedTuple

from game.table.errors import BadOption, quoted

LEVELS = ("Person", "Greenhorn", "Deputy", "Sheriff", "Legend")  # Level 0 is a person; the rest are computer players.
COLOUR_COUNT = 12
MAX_NAME = 24  # Characters as a reader counts them.
_MAX_CODE_POINTS = 120
_JOINER = "\u200d"


class Seat(NamedTuple):
    name: str
    level: int = 0
    colour: int = 0
    calculator: bool = False
    profile: str = ""  # The local profile that the result counts for. It never goes into a query.

    @property
    def is_bot(self) -> bool:
        return self.level > 0


def name_length(name: str) -> int:
    """Roughly the characters that a reader sees: accents, skin tones and joined emoji add nothing."""
    if name.isascii():
        return len(name)
    from unicodedata import category

    return sum(
        category(char) not in ("Mn", "Mc", "Me", "Cf", "Sk") and before != _JOINER
        for before, char in zip(" " + name, name, strict=False)
    )


def tidy_name(text: str) -> str:
    """A name as typed, less stray spaces and control characters. It may be empty."""
    kept = "".join(" " if char < " " or "\x7f" <= char <= "\x9f" else char for char in text)
    name = " ".join(kept.encode(errors="replace").decode().split())
    if len(name) > _MAX_CODE_POINTS or name_length(name) > MAX_NAME:
        raise BadOption(f"The name {quoted(name, MAX_NAME)} is too long: {MAX_NAME} characters at most, please.")
    return name if name_length(name) else ""


def named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The same seats, each with a name of its own: blanks are filled in, and repeats are numbered."""
    lone = sum(not seat.is_bot for seat in seats) == 1
    taken: set[str] = set()
    result = []
    for number, seat in enumerate(seats, 1):
        stand_in = LEVELS[seat.level] if seat.is_bot else "You" if lone else f"Player {number}"
        name = base = tidy_name(seat.name) or stand_in
        repeat = 1
        while name.casefold() in taken:
            repeat += 1
            while name_length(base) > MAX_NAME - 3 or len(base) > _MAX_CODE_POINTS - 3:
                base = base[:-1].rstrip()
            name = f"{base} {repeat}"
        taken.add(name.casefold())
        result.append(seat._replace(name=name))
    return tuple(result)
