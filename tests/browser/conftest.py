"""The built site, a browser, and pages that fail their test on any error or any request to another host."""

import os
import shutil
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from game.site.downloads import npm_packages
from game.site.serve import open_server
from tests.browser.chromium import NoBrowserError, launch_options
from tests.browser.hosts import Host
from tests.browser.long_words import clipped_when_longer
from tests.browser.relays import Relay
from tests.browser.stored import go
from tests.browser.watching import BARE, Kept, Watch, decline_introductions
from tests.browser.window import Window

# A test's page is closed before it has won back the time that V8 spends on optimising code and tidying its heap.
UNOPTIMISED = (
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation --no-maglev"
    " --max-optimized-bytecode-size=0 --initial-heap-size=256 --min-semi-space-size=16 --no-memory-reducer"
)
DESK = (1024, 640)
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site_url():
    """The address of the site as `./run` serves it, ending in a slash."""
    with open_server(0) as server:
        server.refresh()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.url
        server.shutdown()


@pytest.fixture(scope="package")
def playwright():
    """It keeps an event loop running, so it must stop before other tests start their own."""
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="package")
def whole_chromium(playwright):
    """How to launch the browser that people use."""
    try:
        options = launch_options(playwright)
    except NoBrowserError as error:
        pytest.fail(str(error), pytrace=False)
    return options | {"args": [*options["args"], UNOPTIMISED]}


@pytest.fixture(scope="package")
def chromium_options(whole_chromium):
    """Chromium's headless shell where it is installed: it builds no window round each page, so a visit costs less."""
    shell = None if "CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")
    return whole_chromium | ({"executable_path": shell} if shell else {})


@pytest.fixture(scope="package")
def browser(playwright, chromium_options):
    with playwright.chromium.launch(**chromium_options) as launched:
        yield launched


@pytest.fixture
def watch(site_url):
    """Use `watch.allow(pattern)` in a test that provokes an error."""
    watcher = Watch()
    watcher.allow_origin(site_url)
    yield watcher
    if problems := watcher.unexpected():
        pytest.fail("\n".join(problems), pytrace=False)


@pytest.fixture
def new_page(browser, site_url, watch):
    """Makes blank pages, each in a browser profile of its own. `page.goto("#/plink")` is relative to the site.

    A test that needs them asks for `sound=True`, `introductions=True`, `reduced_motion="no-preference"` or
    `service_workers="allow"`.
    """
    contexts = []

    def make(*, size=DESK, touch=False, scale=1, sound=False, introductions=False, **options):
        screen = {"viewport": {"width": size[0], "height": size[1]}, "has_touch": touch, "device_scale_factor": scale}
        contexts.append(browser.new_context(**{"base_url": site_url, **BARE, **screen, **options}))
        watch.follow(contexts[-1], sound=sound)
        return contexts[-1].new_page() if introductions else decline_introductions(contexts[-1].new_page())

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def new_host(built, watch):
    """Makes plain static hosts, each another origin. They serve the built site unless given other files."""
    with ExitStack() as hosts:

        def make(files=built, **options):
            host = hosts.enter_context(Host(files, **options))
            watch.allow_origin(host.url)
            return host

        yield make


@pytest.fixture
def relay():
    """Ask for it before the pages, so that it outlasts them. Otherwise they call it again, and log the refusal."""
    with Relay().start() as started:
        yield started


@pytest.fixture
def page(new_page):
    """A blank page."""
    return new_page()


@pytest.fixture
def ready(watch):
    """`ready(page)` waits for Python, as after a reload, and returns the page. It takes a frame too."""

    def wait(page):
        root = page.locator("html[data-state=ready], html[data-state=failed]")
        root.wait_for(state="attached")
        if root.get_attribute("data-state") == "failed":
            pytest.fail("\n".join([page.locator("#failure-cause").text_content(), *watch.problems]), pytrace=False)
        return page

    return wait


@pytest.fixture
def visit(new_page, ready):
    """`visit("#/plink?seed=a", size=(360, 640), touch=True)`: a first visit, once the page accepts input."""

    def open_route(route="", **options):
        page = new_page(**options)
        page.goto(route or "./")
        return ready(page)

    return open_route


@pytest.fixture(scope="package")
def running():
    """The page that `revisit` keeps, if there is one just now."""
    return []


@pytest.fixture
def revisit(request, browser, site_url, watch, ready, running):
    """Like `visit`, but in a page that is running already and has been emptied, which saves the seconds of a start.

    It is not for a test that changes the page itself: its clock, scripts, permissions or Python.
    """
    failures = request.session.testsfailed
    if not running:
        running.append(Kept(browser, site_url, has_touch=True, permissions=["clipboard-read", "clipboard-write"]))
        running[0].page.goto("#/link")
    [kept] = running
    kept.lend(watch)

    def open_route(route="#/", *, size=DESK, touch=False, text=16, color_scheme="light", reduced_motion="reduce"):
        page = ready(kept.page)
        kept.devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": touch})
        kept.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(media="null", color_scheme=color_scheme, reduced_motion=reduced_motion)
        return go(page, route)

    yield open_route
    running.clear()
    if request.session.testsfailed > failures:
        kept.page.context.close()
    else:
        kept.empty()
        running.append(kept)


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` lists the accessibility rules that the page breaks, with the elements that break each.

    `only` names the rules to try, where the others have been tried already.
    """
    source = (npm_packages(Path(__file__).with_name("tools")) / "axe-core/axe.min.js").read_text(encoding="utf-8")

    def violations(page, only=()):
        if not page.evaluate("!!window.axe"):
            page.evaluate(f"() => {{ {source} }}")
        options = {"iframes": False, "preload": False, "resultTypes": ["violations"]}
        options |= {"runOnly": list(only)} if only else {}
        found = page.evaluate("(options) => axe.run(options).then((all) => all.violations)", options)
        return [
            {"id": rule["id"], "help": rule["help"], "nodes": [node["html"][:200] for node in rule["nodes"]]}
            for rule in found
        ]

    return violations


@pytest.fixture
def axe_in_both_themes(axe):
    """Only the rules about colour can tell them apart. It leaves the page in the other theme, to save a repaint."""

    def violations(page):
        found, dark = axe(page), page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
        page.emulate_media(color_scheme="light" if dark else "dark")
        return found + axe(page, only=["color-contrast", "link-in-text-block"])

    return violations


@pytest.fixture
def tour_faults(axe_in_both_themes):
    """`tour_faults(page)` gives what is showing the tour's checks, for a screen that the tour can't reach."""

    def faults(page):
        size = page.viewport_size
        found = Window(page).faults() + axe_in_both_themes(page) + clipped_when_longer(page)
        page.set_viewport_size(size)
        return found

    return faults
