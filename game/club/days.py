"""Calendar dates, written ``YYYY-MM-DD``. Counting them never involves a clock, so no time zone can upset it."""

from game.table.errors import TableError, quoted

FIRST_DAY = "2025-01-01"  # Daily number 1.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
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


def is_day(text: str) -> bool:
    parts = text.split("-")
    shaped = [len(part) for part in parts] == [4, 2, 2] and text.isascii() and "".join(parts).isdigit()
    return shaped and day_of(number_of(text)) == text


def read_day(text: str) -> str:
    if not is_day(text):
        raise TableError(f"{quoted(text)} is not a date. Write it as year-month-day, like {FIRST_DAY}.")
    return text


def weekday(day: str) -> int:
    """0 for Monday."""
    return (_ordinal(day) - 1) % 7


def in_words(day: str, *, short: bool = False) -> str:
    """``25 December 2026``, or ``25 Dec 2026``."""
    year, month, date = map(int, day.split("-"))
    return f"{date} {MONTHS[month - 1][: 3 if short else None]} {year}"
