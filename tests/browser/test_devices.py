"""What some devices and hosts refuse or alter: the clipboard, the wake lock, and the page's colours."""

import pytest
from playwright.sync_api import expect

from tests.browser.stored import go, press, shared_text
from tests.browser.watching import BARE

REFUSE_THE_FIRST_LOCK = """
    window.locksAskedFor = 0;
    navigator.wakeLock.request = async () => {
        if (++locksAskedFor === 1) throw new DOMException("Not now.", "NotAllowedError");
        return { released: false, release() { this.released = true; } };
    };
"""


def test_copy_works_over_plain_http(playwright, chromium_options, new_host, watch, ready):
    """A name that stands for loopback is as insecure to the browser as the address of `./run --host`."""
    site = new_host().url.replace("127.0.0.1", "table.test")
    watch.allow_origin(site)
    flags = [*chromium_options["args"], "--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server"]
    with playwright.chromium.launch(**chromium_options | {"args": flags}) as browser:
        context = browser.new_context(**BARE)
        watch.follow(context)
        page = context.new_page()
        page.goto(f"{site}#/plink/options")
        assert not ready(page).evaluate("isSecureContext")
        press(page, "Share these dice")
        press(page, "Copy link")
        expect(page.locator("#share-done")).to_contain_text("Copied")
        expect(page.get_by_role("button", name="Copy link")).to_be_focused()
        address = shared_text(page)
        box = go(page, "#/link").get_by_label("Paste a link")
        box.press("ControlOrMeta+v")
        expect(box).to_have_value(address)


def test_a_refused_wake_lock_is_asked_for_again_at_the_next_press(page, ready):
    page.add_init_script(REFUSE_THE_FIRST_LOCK)
    page.goto("#/keeper/shootout")
    press(ready(page), "Start")
    page.wait_for_function("locksAskedFor >= 1")
    for _press in range(2):
        page.get_by_role("heading", level=1).click()
        page.wait_for_function("locksAskedFor >= 2")
    assert page.evaluate("locksAskedFor") == 2


@pytest.mark.parametrize("name", ["index.html", "embed.html"])
def test_dark_reader_is_told_to_leave_our_qr_codes_alone(built, name):
    assert b'<meta name="darkreader-lock">' in built[name]
