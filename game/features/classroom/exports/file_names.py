"""Names for the files that a teacher saves."""

import unicodedata

_FORBIDDEN = '<>:"/\\|?*'  # By Windows, which forbids the most.
_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{digit}" for port in ("com", "lpt") for digit in "0123456789¹²³")}
_MOST_BYTES = 200  # File systems allow 255, and a browser may add a number to the name.


def file_name(title: str, day: str, extension: str) -> str:
    """The title of a class or a contest, less what a file's name can't hold, and then the date.

    >>> file_name("5º B: Año 2026/27", "2026-05-28", "xlsx")
    '5º B- Año 2026-27 2026-05-28.xlsx'
    """
    visible = "".join(letter for letter in " ".join(title.split()) if letter.isprintable())
    stem = "".join("-" if letter in _FORBIDDEN else letter for letter in unicodedata.normalize("NFC", visible))
    stem = stem.encode(errors="ignore")[:_MOST_BYTES].decode(errors="ignore").strip(" .-~")
    if stem.partition(".")[0].strip().casefold() in _DEVICES:
        stem = stem.replace(".", " ")  # Windows takes “con.1” for the console, whatever follows the dot.
    return f"{stem} {day}.{extension}".lstrip()
