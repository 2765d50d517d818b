"""The ten characters that a pupil can type to join a contest. The format is in docs/contributors/links.md.

Eight characters are one number, which holds a seed and the options. The last two are a check.

>>> options = Options("twelve", "interval=none", 3, 5, "on", hints=False, calculator=True)
>>> encode(31415926, options)
'J1A7CPDFNE'
>>> decode("jla7 cpdfne") == (31415926, options)
True
"""

import re
import unicodedata
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from game import catalog
from game.core.errors import TableError
from game.core.messages import _

LENGTH = 10
ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"  # The check relies on there being a prime number of them.
_LOOK_ALIKES = str.maketrans("OØIL|!ZSBU", "001111258V")
_SEPARATORS = "-_.,:;'\"`/\N{MINUS SIGN}"
_DIGITS = LENGTH - 2

# Codes on teachers' devices depend on these values and their order.
_LEVELS = range(13)
_LENGTHS = range(1, 11)
_CLOCKS = ("off", "on", "untimed")
_SIZES = (len(catalog.CONTEST_KINDS), len(_LEVELS), len(_LENGTHS), len(_CLOCKS), 2, 2)

SEEDS: int = len(ALPHABET) ** _DIGITS // prod(_SIZES)

# Parts of rude words in English and Spanish, as the alphabet can spell them.
_RUDE = re.compile(
    "A55|AR5E|ANA1|ANV5|81TC|800[8P]|CACA|C0CK|C0N0|C00N|CRAP|CV[1MN]|DAMN|D1[CK]|DYK|FAG|F[V0]?[CK]K|FVC|GAY|H0M0|JEW|"
    "J0D|KKK|K111|M1ERD|NA21|N[1E]G|PAK1|PED0|PEN[1E]|P155|P00|P0RN|PV[5T]|RAPE|5EX|5H[1A]T|51VT|TETA|T1T|TWAT|WANK|WTF"
)


class Options(NamedTuple):
    game: str
    rules: str
    level: int
    length: int
    clock: str  # "off", "on", or "untimed" for a pupil who has no clock while the others have one.
    hints: bool
    calculator: bool


def encode(seed: int, options: Options) -> str:
    """Raises ValueError if the format has no place for the options."""
    places = (
        catalog.CONTEST_KINDS.index((options.game, options.rules)),
        _LEVELS.index(options.level),
        _LENGTHS.index(options.length),
        _CLOCKS.index(options.clock),
        options.hints,
        options.calculator,
    )
    digits = _split(_joined((seed, *places), (SEEDS, *_SIZES)), [len(ALPHABET)] * _DIGITS)
    return "".join(ALPHABET[digit] for digit in (*digits, *_check(digits)))


def decode(typed: str) -> tuple[int, Options]:
    """The seed and the options. Raises TableError, in words for a pupil, if this is no code."""
    code = _tidied(typed)
    if not code:
        raise TableError(_("Type the code that your teacher is showing."))
    if len(code) != LENGTH:
        text = _(
            "A code has {length} letters and numbers. You typed {count}. Look again.", length=LENGTH, count=len(code)
        )
        raise TableError(text)
    digits = [ALPHABET.find(character) for character in code]
    if -1 in digits or digits[_DIGITS:] != _check(digits[:_DIGITS]):
        raise TableError(_("That isn’t quite the code. Check each letter and number, and try again."))
    number = _joined(digits[:_DIGITS], [len(ALPHABET)] * _DIGITS)
    seed, place, level, length, clock, hints, calculator = _split(number, (SEEDS + 1, *_SIZES))
    if (game := catalog.CONTEST_KINDS[place]) is None or seed == SEEDS:
        raise unknown()
    return seed, Options(*game, _LEVELS[level], _LENGTHS[length], _CLOCKS[clock], bool(hints), bool(calculator))


def unknown() -> TableError:
    """For a code that passes its check, but stands for options that this release does not offer."""
    return TableError(_("That code doesn’t open a contest here. Check it, or ask your teacher for the link."))


def is_rude(code: str) -> bool:
    return bool(_RUDE.search(code))


def _tidied(typed: str) -> str:
    """Capitals, with no spaces, punctuation or accents, and with each look-alike as the character it stands for."""
    plain = unicodedata.normalize("NFKD", typed).upper()
    kept = (each for each in plain if not (each.isspace() or each in _SEPARATORS or _is_ignored(each)))
    return "".join(kept).translate(_LOOK_ALIKES)


def _is_ignored(character: str) -> bool:
    """Accents, invisible characters, dashes and curly quotes."""
    return unicodedata.category(character) in {"Mn", "Cf", "Pd", "Pi", "Pf"}


def _check(digits: Sequence[int]) -> list[int]:
    """Any two codes differ in at least three places, so one or two wrong characters never make another code."""
    sums = (sum(digit * place**power for place, digit in enumerate(digits, 1)) for power in (1, 2))
    return [(total + 1) % len(ALPHABET) for total in sums]  # Without the 1, ten zeros would be a code.


def _joined(digits: Sequence[int], bases: Sequence[int]) -> int:
    number = 0
    for digit, base in zip(digits, bases, strict=True):
        number = number * base + digit
    return number


def _split(number: int, bases: Sequence[int]) -> list[int]:
    digits = []
    for base in reversed(bases):
        number, digit = divmod(number, base)
        digits.append(digit)
    return digits[::-1]
