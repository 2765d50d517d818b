"""Takes a page round the screens of `tests/screens.py`."""

from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tests.browser.playing import button
from tests.browser.stored import go, stored
from tests.screens import EMBEDS, SCREENS, STORED

_PIECES = "[...document.querySelectorAll('.piece')].map((each) => each.ariaLabel).join()"


def every_screen(page, translate=str, names=SCREENS):
    """Gives each screen's name while it shows. `translate` gives the page's words for a button or a sign."""
    for name in names:
        stored(page, STORED)  # The last stop's steps may have changed it.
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


def every_lobby(host, guest, translate=str):
    """Takes two pages through a race together. Gives each state's name, and the page that shows it.

    It uses WebRTC, so it is only for a namespace.
    """

    def press(page, *names):
        for name in names:
            page.keyboard.press("Shift")
            button(page, translate(name)).press("Enter")

    def wait_for(page, words):
        expect(page.get_by_text(translate(words)).filter(visible=True).first).to_be_visible()

    def code(page):
        expect(page.locator("#qr svg")).to_be_visible()
        return page.locator("#code").input_value()

    invitation = code(go(host, "#/together/twelve?seed=tour&wait=0"))
    yield "lobby with an open seat", host
    press(host, "Options")
    wait_for(host, "Done")
    yield "lobby's options", host
    press(host, "Done")
    guest.goto(invitation)
    guest.locator("#guest-name").fill("Bartholomew Featherstone")
    yield "invitation", guest
    press(guest, "Join")
    host.locator("#pasted-reply").fill(code(guest))
    yield "reply", guest
    press(host, "Connect")
    wait_for(guest, "You are in. The host starts the game.")
    yield "guest's lobby", guest
    wait_for(host, "Everyone has a seat. Press Start when you are ready.")
    yield "full lobby", host
    press(host, "Close the table")
    wait_for(host, "Close the table?")
    yield "closing the table", host
    press(host, "Stay", "Start")
    expect(button(guest, translate("Throw in"))).to_be_enabled()
    yield "shared table", guest
    press(host, "Menu")
    wait_for(host, "Devices and seats")
    yield "host's menu", host
    press(host, "Back to the game")
    go(guest, "#/")
    expect(host.locator(".must-cover")).to_be_visible()
    yield "lobby with a guest missing", host
    guest.go_back()
    press(guest, "Resume")
    for page, hands in ((guest, 9), (host, 1)):
        throw_in = button(page, translate("Throw in"))
        expect(throw_in).to_be_enabled()
        for _ in range(hands):
            before = page.evaluate(_PIECES)
            throw_in.click()
            page.wait_for_function(f"(before) => {_PIECES} !== before", arg=before)
    expect(guest.locator("dialog.result")).to_be_visible()
    yield "shared result", guest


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
