"""The page while Python loads, and when it cannot."""

import gzip

import pytest
from playwright.sync_api import expect

from game.data.preferences import PREFERENCES
from game.site.cache import write_folder
from game.site.sources import Sources
from tests.browser.moves import NO_PAUSES, python, saved_for_offline
from tests.browser.playing import SHORTEST_PLINK, play_dice, result, roll
from tests.browser.stored import FORMAT_1_PREFIX, stored

WASM, LIBRARY, APP = "pyodide-wasm", r"/library\.", r"^app\."
ENGINE, PYSCRIPT, INTERPRETER = r"pyodide\.asm\.js", r"/core-", r"/interpreter\."
REST = r"/rest-of-app\."
STYLES = r"/base\b.*\.css$"
CUT_NOISE = "Failed to load|Failed to fetch"
ON_A_SWITCHED_STACK = """
    import asyncio
    from pyodide.ffi import can_run_sync
    await asyncio.sleep(0)
    can_run_sync()
"""


def expect_failure(page, cause):
    expect(page.locator("html")).to_have_attribute("data-state", "failed", timeout=60_000)
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()


def test_the_front_page_is_usable_while_python_loads_and_a_stall_is_reported_but_may_pass(new_host, page):
    host = new_host()
    wasm = host.hold(WASM)
    page.clock.install()
    page.goto(host.url)
    expect(page.get_by_role("progressbar")).to_have_accessible_name("Setting the table…")
    page.wait_for_function("() => document.querySelector('progress').position > 0.55")
    assert page.get_by_role("progressbar").evaluate("bar => bar.position") < 0.7  # Half of the wasm is to come.
    page.locator("#front a[href^='#/plink']").first.click()
    expect(page.locator("html")).to_have_attribute("data-route", "other")
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    expect(page.get_by_role("heading")).to_have_text(["Plink the Can"])
    expect(page.get_by_role("listitem")).to_have_count(3)
    page.wait_for_function("() => document.querySelector('.primer.plink img').naturalWidth > 0")
    while page.locator("html").get_attribute("data-state") == "loading":
        page.clock.fast_forward(31_000)
    expect_failure(page, "no progress for 30 seconds")
    wasm.set()
    expect(page.locator("html")).to_have_attribute("data-state", "ready", timeout=60_000)
    expect(page.locator("#failure")).to_be_hidden()
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    # There, Chromium's allocation sampler now and then kills the tab. See `interpreter.js`.
    assert python(page, ON_A_SWITCHED_STACK) is False


def test_the_front_page_weighs_under_100_kb(new_host, page, built):
    host = new_host(compress=True)
    host.hold(WASM)
    page.goto(host.url)
    page.evaluate("document.fonts.ready")
    front = {name for name, _ in host.log if not name.startswith(("runtime/", "app.", "assets/scripts/"))}
    assert any(name.endswith(".woff2") for name in front)
    assert sum(len(gzip.compress(built[name])) for name in front if "/icon-" not in name) <= 100_000


def test_the_first_board_takes_at_most_7_mb_from_a_host_that_compresses_nothing(new_host, new_page, ready, built):
    """By the way that fetches the most: the front page with its pictures, all our code, and a language."""
    host = new_host()
    page = new_page(locale="es")
    page.goto(host.url)
    ready(page).locator("#front a[href^='#/plink']").first.click()
    expect(page.locator(".control.piece")).to_have_count(12)
    sent = dict(host.log)
    assert {host.find(WASM), host.find(REST), host.find(r"languages/es\..*bin")} <= sent.keys()
    assert len(built[host.find(WASM)]) < sum(size for _, size in host.log) <= 7_000_000


def test_a_chosen_theme_and_language_are_there_before_python_in_either_format(new_host, page):
    host = new_host()
    host.hold(WASM)
    root = page.locator("html")
    page.goto(f"{host.url}embed.html")
    stored(page, {"theme": "dark", "lang": "es"}, FORMAT_1_PREFIX)
    page.goto(host.url)
    expect(root).to_have_attribute("data-theme", "dark")
    expect(root).to_have_attribute("lang", "es")

    stored(page, {"preference/theme": PREFERENCES.dumps("light"), "preference/lang": PREFERENCES.dumps("en")})
    page.reload()
    expect(root).to_have_attribute("data-theme", "light")
    expect(root).to_have_attribute("lang", "en")
    expect(root).not_to_have_attribute("data-translating", "")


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
        (STYLES, missing, "is missing"),
        (r"/app\b.*\.css$", missing, "is missing"),
        (STYLES, mistyped, "is damaged, or was not sent as a stylesheet"),
    ],
)
def test_a_bad_file_is_named(new_host, page, watch, file, fault, cause):
    watch.allow("Failed to load|Failed to fetch|Refused to apply")
    host = new_host()
    name = host.find(file)
    fault(host, name)
    if file != WASM:
        host.hold(WASM)  # Compiling it would be most of this test's work.
    page.add_init_script(NO_PAUSES)
    page.goto(host.url)
    expect_failure(page, f"{name.rpartition('/')[2]} {cause}")


def test_retry_gets_past_a_damaged_copy_in_the_browsers_cache(new_host, page, built, ready):
    host = new_host(headers={"Cache-Control": "max-age=600"})
    truncated(host, host.find(LIBRARY))
    page.add_init_script(NO_PAUSES)
    page.goto(host.url)
    expect_failure(page, "was cut short")
    host.files = built
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    expect(ready(page).get_by_role("alert")).to_be_hidden()


def test_it_starts_on_a_host_that_minifies_pages_and_sniffs_gzip(new_host, new_page, ready, watch, built):
    watch.allow("inline script violates")
    minified = built["index.html"].replace(b'"use strict";\n', b'"use strict";')
    host = new_host(built | {"index.html": minified}, sniff=True)
    page = new_page(service_workers="allow")
    page.goto(host.url + "#/plink")
    assert 2 <= roll(ready(page)) <= 12
    assert any("inline script violates" in problem for problem in watch.problems)
    saved_for_offline(page)


def test_a_page_whose_plan_is_damaged_says_so(new_host, page, built):
    page.goto(new_host(built | {"index.html": built["index.html"].replace(b'{"downloads"', b"{downloads")}).url)
    expect_failure(page, "This page is damaged")


@pytest.mark.parametrize("files", [(WASM, LIBRARY, APP), (ENGINE,), (STYLES,)])
def test_a_download_that_is_cut_once_is_tried_again(new_host, page, watch, files):
    watch.allow(CUT_NOISE)
    host = new_host()
    host.cut_once = set(map(host.find, files))
    page.goto(host.url + "#/plink", wait_until="commit")
    page.locator("html[data-state=ready], html[data-state=failed]").wait_for(state="attached")
    assert (page.locator("#failure-cause").text_content(), host.cut_once) == ("", set())
    expect(page.locator(".playing")).to_have_css("position", "fixed")
    assert 2 <= roll(page) <= 12


def test_a_script_that_always_fails_is_given_only_one_more_page(new_host, page, watch):
    watch.allow("Invalid or unexpected token")
    host = new_host()
    host.hold(WASM)
    garbled(host, host.find(INTERPRETER))
    page.goto(host.url, wait_until="commit")
    expect_failure(page, "Python could not start")
    assert [name for name, _ in host.log].count("index.html") == 2


def test_an_embed_remembers_its_route_and_its_play_button_and_takes_a_way_out(new_host, page, ready, watch):
    watch.allow(CUT_NOISE)
    host = new_host()
    host.cut_once = {host.find(ENGINE)}
    page.goto(host.url + "embed.html#/plink?holes=7#?secret=x")
    page.get_by_role("button", name="Play").click()
    way_out = ready(page).get_by_role("link", name="Open the full app")
    page.evaluate("tableTwelve.setWayOut('#/shared/abc')")
    expect(way_out).to_have_attribute("href", host.url + "#/shared/abc")
    page.evaluate("document.documentElement.dataset.state = 'ready'")
    expect(page.get_by_label("Address of the full app")).to_have_value(host.url + "#/shared/abc")
    page.evaluate("location.hash = '#/rules/duel'")
    expect(way_out).to_have_attribute("href", host.url + "#/rules/duel")


def test_without_webassembly(page, axe):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto("./")
    expect_failure(page, "no WebAssembly")
    assert axe(page) == []


def test_an_error_in_our_own_start_up(new_host, page, watch, built):
    watch.allow("out of marbles")
    broken = built["index.html"].replace(b"; main()<", b"; raise RuntimeError('out of marbles')<")
    page.goto(new_host(built | {"index.html": broken}).url)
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


def test_a_dice_table_does_not_wait_for_the_rest_of_the_code_but_other_screens_do(new_host, page, ready):
    host = new_host()
    rest = host.hold(REST)
    page.goto(host.url + SHORTEST_PLINK)
    play_dice(ready(page))
    expect(result(page)).to_be_visible()
    page.evaluate("location.hash = '#/twelve/options'")
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    rest.set()
    expect(ready(page).get_by_role("heading", level=1)).to_contain_text("Multiple of Twelve")


COUNT_TRAMPOLINES = """
    window.trampolines = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, args) {
        const instance = new Instance(...args);
        if (instance.exports.trampoline_call) window.trampolines += 1;
        return instance;
      },
    });
"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Version/18.3 Mobile Safari/604.1"


@pytest.mark.parametrize(("device", "trampolines"), [({"user_agent": IPHONE}, 0), ({}, 1)], ids=["iphone", "desktop"])
def test_an_iphone_is_spared_the_wasm_gc_trampoline_that_crashes_it(new_page, ready, device, trampolines):
    """Pyodide 314.0.8 fails this. The desktop's case shows that the count still finds the trampoline."""
    page = new_page(**device)
    page.add_init_script(COUNT_TRAMPOLINES)
    page.goto("#/plink?seed=a")
    roll(ready(page))
    assert page.evaluate("trampolines") == trampolines
