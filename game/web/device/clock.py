"""The device's date and time."""

from js import Date, window


def now() -> int:
    return int(Date.now())


def today() -> str:
    date = Date.new()
    return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"


def ticks() -> float:
    return float(window.performance.now())


def until_midnight() -> float:
    """Milliseconds."""
    date = Date.new()
    return float(Date.new(date.getFullYear(), date.getMonth(), date.getDate() + 1).getTime() - date.getTime())
