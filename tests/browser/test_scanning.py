"""The QR reader, with a fake camera that looks at codes which the page has drawn; and the wake lock."""

import pytest
from playwright.sync_api import expect

from tests.browser.camera import FakeCamera
from tests.browser.moves import python
from tests.browser.watching import Kept
from tests.browser.window import Window
from tests.play.test_connection_codes import ANSWER, OFFER

REPLY, LINK = ANSWER.code, f"https://example.org/games/table-twelve/#/join?code={OFFER.code}"
# Notes each stream. `refusal` makes the camera fail, and `asking` holds it back as a permission prompt does.
SPY = """
  window.streams = [];
  const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
  if (ask) navigator.mediaDevices.getUserMedia = async (wishes) => {
    if (window.refusal) throw new DOMException("", refusal);
    await window.asking;
    streams.push(await ask(wishes));
    return streams.at(-1);
  };
"""
START = """
    import asyncio, gc, js
    from game.views.pages import qr_code, scanning
    from game.views.shell.navigator import Navigator
    gc.unfreeze()
    shell = next(thing for thing in gc.get_objects() if type(thing) is Navigator)
"""


@pytest.fixture(scope="module")
def camera(tmp_path_factory):
    return FakeCamera(tmp_path_factory.mktemp("camera"))


@pytest.fixture(scope="module")
def kept(playwright, chromium_options, camera, site_url):
    with playwright.chromium.launch(**camera.launch_options(chromium_options)) as browser:
        kept = Kept(browser, site_url, viewport={"width": 360, "height": 640}, permissions=["camera"])
        kept.page.add_init_script(SPY)
        kept.page.goto("./")
        yield kept


@pytest.fixture
def phone(kept, watch, ready, camera):
    camera.show()
    kept.lend(watch)
    python(ready(kept.page), START)
    kept.page.evaluate("streams.length = 0; window.refusal = window.asking = null")
    yield kept.page
    kept.empty()


def drawn(page, text):
    python(page, f"shown = shell.dialog('Code', await qr_code.draw(shell, {text!r}, 'The code'))")
    picture = page.get_by_role("img", name="The code").screenshot()
    python(page, "shown.close()")
    return picture


def begin_scan(page):
    python(page, "scan = asyncio.ensure_future(scanning.scan(shell, 'Scan', 'Hold it up.'))")


def expect_released(page, streams):
    page.wait_for_function(f"streams.length == {streams} && streams.every((stream) => !stream.active)")
    expect(page.locator("video")).to_have_count(0)


def expect_advice(page, words):
    expect(page.locator("dialog").get_by_role("alert")).to_contain_text(words)
    expect(page.locator("dialog").get_by_role("alert")).to_contain_text("paste the code instead", ignore_case=True)
    page.keyboard.press("Escape")
    assert python(page, "await scan") == ""


def test_the_reader_comes_on_first_use_and_reads_tilted_blurred_codes_one_or_many(phone, camera, watch):
    """It must be the first to scan."""
    reply, link = drawn(phone, REPLY), drawn(phone, LINK)
    assert not phone.evaluate("performance.getEntriesByType('resource').some(({ name }) => name.includes('qr-reader'))")
    watch.allow("qr-reader")
    phone.route("**/qr-reader*.js", lambda route: route.abort(), times=1)
    begin_scan(phone)
    expect_advice(phone, "couldn't be fetched")
    expect_released(phone, 1)

    camera.show(reply)
    begin_scan(phone)
    expect_released(phone, 2)
    assert python(phone, "await scan") == REPLY

    camera.show(reply, link)
    many = """
        from game.core.errors import TableError
        read = []
        async def on_code(text):
            read.append(text)
            if len(read) >= 3:
                raise TableError("<Full>")
            return "In"
        scan = asyncio.ensure_future(scanning.scan_many(shell, "Scan", on_code))
    """
    python(phone, many)
    expect(phone.locator(".scanner-line")).to_have_text("<Full>")
    phone.get_by_role("button", name="Done").click()
    expect_released(phone, 3)
    assert python(phone, "' '.join(read[:3])").split() in ([REPLY, LINK, REPLY], [LINK, REPLY, LINK])


def test_trouble_is_explained_and_the_camera_is_always_released(phone, axe):
    for refusal, words in {
        "NotAllowedError": "allowed",
        "NotFoundError": "No camera",
        "NotReadableError": "busy",
    }.items():
        phone.evaluate("(name) => { window.refusal = name }", refusal)
        begin_scan(phone)
        expect_advice(phone, words)

    phone.evaluate("() => { refusal = null; window.asking = new Promise((resolve) => (window.allow = resolve)) }")
    begin_scan(phone)
    expect(phone.locator(".scanner-line")).to_have_text("Starting the camera…")
    phone.keyboard.press("Escape")
    phone.evaluate("allow()")
    expect_released(phone, 1)

    begin_scan(phone)
    expect(phone.locator(".scanner-line")).to_have_text("Looking for a code…")
    assert axe(phone) == []
    assert Window(phone).faults() == []
    phone.evaluate("streams.at(-1).getTracks()[0].stop()")
    expect_advice(phone, "has stopped")

    for streams, leave in enumerate(["scan.cancel()", "shell.go('#/rules')"], 3):
        begin_scan(phone)
        expect(phone.locator(".scanner-line")).to_have_text("Looking for a code…")
        python(phone, leave)
        expect_released(phone, streams)


def test_the_screen_is_kept_awake_and_again_on_coming_back(phone):
    phone.evaluate("""() => {
      window.locks = [];
      navigator.wakeLock.request = async () => {
        if (window.refusal) throw new DOMException("", refusal);
        return locks[locks.push({ released: false, release() { this.released = true } }) - 1];
      };
    }""")

    def expect_locks(code, released):
        python(phone, f"{code}; await asyncio.sleep(0)")
        phone.wait_for_function("(wanted) => `${locks.map((lock) => lock.released)}` == `${wanted}`", arg=released)

    come_back = "js.document.dispatchEvent(js.Event.new('visibilitychange'))"
    expect_locks("from game.web.device.awake import keep; keep(True); keep(True)", [False])
    expect_locks(f"js.locks[0].release(); {come_back}", [True, False])
    expect_locks(f"keep(False); {come_back}", [True, True])
    expect_locks("keep(True); keep(False)", [True, True, True])
    expect_locks("js.refusal = 'NotAllowedError'; keep(True)", [True, True, True])


def test_the_reader_is_kept_for_offline_play(built):
    names = [name for name in built if "qr-reader" in name]
    assert len(names) == 2
    assert all(name.encode() in built["sw.js"] for name in names)
