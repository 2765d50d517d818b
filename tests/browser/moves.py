"""Steps that the tests of shipping share."""

import re
from textwrap import dedent

from playwright.sync_api import expect

# An init script, so that the loader tries a failed download again at once.
NO_PAUSES = "{ const real = setTimeout; setTimeout = (task, ms, ...rest) => real(task, ms < 5000 ? 0 : ms, ...rest) }"


def holes(page):
    """What the board says of each of its holes."""
    buttons = page.get_by_role("button", name=re.compile(r"^Hole \d+,"))
    expect(buttons.first).to_be_visible()
    return buttons.evaluate_all("all => all.map((hole) => hole.ariaLabel ?? hole.textContent)")


def saved_for_offline(page):
    """Wait until the page says that it is ready offline."""
    expect(page.locator("#offline")).to_contain_text(re.compile("ready offline", re.IGNORECASE), timeout=60_000)
    return page


def python(page, code):
    """Run Python in the page's own interpreter, and return the value of its last line."""
    return page.evaluate("code => tableTwelve.python.runPythonAsync(code)", dedent(code))
