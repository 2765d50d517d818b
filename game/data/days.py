"""Calendar dates, written ``YYYY-MM-DD``. Counting them never involves a clock, so no time zone can upset it."""

from functools import lru_cache

from game.core.messages import N_, _

FIRST_DAY = "2025-01-01"  # Daily number 1.
_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_SHORT_MONTHS = (
    *(N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun")),
    *(N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")),
)


def _ordinal(day: str) -> int:
    """As `datetime.date.toordinal`, whose module is too heavy for start-up."""
    year, month, date = map(int, day.split("-"))
    year, month = divmod(year * 12 + month - 3, 12)  # Years that begin in March end with their leap day.
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date - 306


def number_of(day: str) -> int:
    """The number of a date's dailies."""
    return _ordinal(day) - _ordinal(FIRST_DAY) + 1


def day_of(number: int) -> str:
    """The date of daily `number`."""
    year = int(FIRST_DAY[:4]) + number // 365
    while number_of(f"{year}-01-01") > number:
        year -= 1
    while number_of(f"{year + 1}-01-01") <= number:
        year += 1
    month = max(month for month in range(1, 13) if number_of(f"{year}-{month}-01") <= number)
    return f"{year:04}-{month:02}-{number - number_of(f'{year}-{month}-00'):02}"


@lru_cache(maxsize=4096)  # A long history has many games to a day.
def is_day(text: str) -> bool:
    parts = text.split("-")
    if not ([len(part) for part in parts] == [4, 2, 2] and text.isascii() and "".join(parts).isdigit()):
        return False
    year, month, date = map(int, parts)
    return year >= 1 and 1 <= month <= 12 and date >= 1 and _ordinal(text) < _ordinal(f"{year}-{month + 1}-01")


def weekday(day: str) -> int:
    """0 for Monday."""
    return (_ordinal(day) - 1) % 7


def in_words(day: str, *, short: bool = False) -> str:
    """``25 December 2026``, or ``25 Dec 2026``."""
    return _("{date} {month} {year}", date=int(day[8:]), month=_month(day, short=short), year=int(day[:4]))


def without_year(day: str) -> str:
    """``25 Dec``"""
    return _("{date} {month}", date=int(day[8:]), month=_month(day, short=True))


def month_in_words(day: str) -> str:
    """``December 2026``"""
    return _("{month} {year}", month=_month(day, short=False), year=int(day[:4]))


def _month(day: str, *, short: bool) -> str:
    return _((_SHORT_MONTHS if short else _MONTHS)[int(day[5:7]) - 1])
