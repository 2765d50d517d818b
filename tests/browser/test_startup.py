"""The page while Python loads, and when it cannot."""

import gzip

import pytest
from playwright.sync_api import expect

from game.site.build import build
from game.site.cache import write_folder
from game.site.sources import Sources
from tests.browser.moves import python

WASM, LIBRARY, APP = r"\.wasm$", r"/library\.", r"^app\."
ENGINE, PYSCRIPT, INTERPRETER = r"pyodide\.asm\.js", r"/core-", r"/interpreter\."


def expect_failure(page, cause):
    expect(page.locator("html")).to_have_attribute("data-state", "failed", timeout=60_000)
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()


def test_the_front_page_is_usable_while_python_loads(new_host, page, ready):
    host = new_host()
    wasm = host.hold(WASM)
    page.goto(host.url)
    expect(page.get_by_role("progressbar")).to_have_accessible_name("Setting the table…")
    page.wait_for_function("() => document.querySelector('progress').position > 0.4")
    assert page.get_by_role("progressbar").evaluate("bar => bar.position") < 0.6
    page.locator("#front a[href^='#/plink']").first.click()
    expect(page.locator("html")).to_have_attribute("data-route", "other")
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    wasm.set()
    ready(page)
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_the_front_page_weighs_under_100_kb(new_host, page, built):
    host = new_host(compress=True)
    host.hold(WASM)
    page.goto(host.url)
    page.evaluate("document.fonts.ready")
    front = {name for name, _ in host.log if not name.startswith(("runtime/", "app.", "assets/scripts/"))}
    assert any(name.endswith(".woff2") for name in front)
    assert sum(len(gzip.compress(built[name])) for name in front if "/icon-" not in name) <= 100_000


def test_a_chosen_theme_is_there_before_python(new_host, page):
    host = new_host()
    host.hold(WASM)
    page.add_init_script("localStorage.setItem('table-twelve:theme', 'dark')")
    page.goto(host.url)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def missing(host, name):
    del host.files[name]


def truncated(host, name):
    host.files[name] = host.files[name][: len(host.files[name]) // 2]


def dropped(host, name):
    host.cut.add(name)


def mistyped(host, name):
    host.types[name] = "application/octet-stream"


def garbled(host, name):
    host.files[name] = bytes(len(host.files[name]))


def replaced_by_a_page(host, name):
    host.files[name], host.types[name] = b"<h1>Not here</h1>", "text/html"


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        (WASM, missing, "is missing"),
        (WASM, truncated, "was cut short"),
        (WASM, dropped, "was cut short"),
        (WASM, garbled, "is damaged"),
        (WASM, replaced_by_a_page, "is damaged"),
        (LIBRARY, missing, "is missing"),
        (LIBRARY, truncated, "was cut short"),
        (APP, missing, "is missing"),
        (APP, garbled, "is damaged"),
        (ENGINE, missing, "is missing"),
        (ENGINE, truncated, "was cut short"),
        (ENGINE, mistyped, "was sent as application/octet-stream"),
        (PYSCRIPT, missing, "is missing"),
        (PYSCRIPT, mistyped, "was sent as application/octet-stream"),
        (INTERPRETER, missing, "is missing"),
        (r"\.css$", missing, "is missing"),
        (r"\.css$", mistyped, "is missing, or was not sent as a stylesheet"),
    ],
)
def test_a_bad_file_is_named(new_host, page, watch, file, fault, cause):
    watch.allow("Failed to load|Failed to fetch|Refused to apply")
    host = new_host()
    name = host.find(file)
    fault(host, name)
    page.goto(host.url)
    expect_failure(page, f"{name.rpartition('/')[2]} {cause}")


def test_retry_gets_past_a_damaged_copy_in_the_browsers_cache(new_host, page, built, ready):
    host = new_host(headers={"Cache-Control": "max-age=600"})
    truncated(host, host.find(LIBRARY))
    page.goto(host.url)
    expect_failure(page, "was cut short")
    host.files = built
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    expect(ready(page).get_by_role("alert")).to_be_hidden()


def test_a_mistyped_wasm_still_runs(new_host, page, ready):
    host = new_host()
    mistyped(host, host.find(WASM))
    page.goto(host.url + "#/plink")
    expect(ready(page).get_by_role("button", name="Roll", exact=True)).to_be_visible()


def test_a_stalled_download_is_reported_and_may_still_finish(new_host, page):
    host = new_host()
    wasm = host.hold(WASM)
    page.clock.install()
    page.goto(host.url)
    while page.locator("html").get_attribute("data-state") == "loading":
        page.clock.fast_forward(31_000)
    expect_failure(page, "no progress for 30 seconds")
    wasm.set()
    expect(page.locator("html")).to_have_attribute("data-state", "ready", timeout=60_000)
    expect(page.locator("#failure")).to_be_hidden()


def test_without_webassembly(page, axe):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto("./")
    expect_failure(page, "no WebAssembly")
    assert axe(page) == []


def test_an_error_in_our_own_start_up(new_host, page, watch, sources):
    watch.allow("out of marbles")
    (sources.package / "web/app.py").write_text("raise RuntimeError('out of marbles')")
    page.goto(new_host(build(sources)).url)
    expect_failure(page, "RuntimeError: out of marbles")


def test_opened_from_disk(page, watch, built, tmp_path):
    watch.allow("CORS policy|Failed to load")
    write_folder(tmp_path, built)
    page.goto((tmp_path / "index.html").as_uri())
    expect_failure(page, "opened from disk")


def test_unbuilt(new_host, page, watch):
    watch.allow("CORS policy|Failed to load")
    for url in [new_host(Sources.ours().read()).url, (Sources.ours().page / "index.html").as_uri()]:
        page.goto(url)
        expect_failure(page, "start it with ./run")


def test_coroutines_run_on_the_ordinary_stack(visit):
    """On a switched stack, Chromium's allocation sampler now and then kills the tab. See `interpreter.js`."""
    switched = """
        import asyncio
        from pyodide.ffi import can_run_sync
        await asyncio.sleep(0)
        can_run_sync()
    """
    assert python(visit(), switched) is False
