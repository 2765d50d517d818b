"""Takes a page round the screens of `tests/screens.py`."""

from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tests.browser.playing import button
from tests.browser.stored import go, stored
from tests.screens import EMBEDS, SCREENS, STORED


def every_screen(page, translate=str, names=SCREENS):
    """Gives each screen's name while it shows. `translate` gives the page's words for a button or a sign."""
    stored(page, STORED)
    for name in names:
        stop = SCREENS[name]
        go(page, stop.route)
        assert page.url.endswith("#/") == (stop.route == "#/"), f"{name}: {page.locator('#notices').inner_text()}"
        for step in stop.steps:
            field, _, text = step.partition("=")
            page.keyboard.press("Shift")  # Two Enters in quick succession would be taken for one double press.
            page.locator(field).fill(text) if text else button(page, translate(step)).press("Enter")
        if stop.sign:
            expect(page.get_by_text(translate(stop.sign)).filter(visible=True).first).to_be_visible()
        with suppress(PlaywrightTimeout):  # A race deals after a countdown. The caller reports what never comes.
            page.wait_for_function("(count) => document.querySelectorAll('.piece').length >= count", arg=stop.pieces)
        yield name


def every_embed(page, ready):
    """The same for the embed: one poster, then each of its games, and its front page."""
    page.goto("embed.html" + EMBEDS["puzzle"])
    expect(page.locator("html")).to_have_attribute("data-puzzle", "drawn")
    yield "embedded poster"
    button(page, "Play").click()
    ready(page)
    for name, route in (EMBEDS | {"front": "#/"}).items():
        assert go(page, route).url.endswith("#/") == (route == "#/"), name
        yield f"embedded {name}"
