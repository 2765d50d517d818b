"""The offline app, and its updates. Offline here means that the server has really stopped."""

import threading
from collections import Counter

import pytest
from playwright.sync_api import expect

from game.site.build import build
from game.site.cache import write_folder
from game.site.serve import open_server
from game.site.sources import Sources
from tests.browser.moves import holes, python, saved_for_offline
from tests.browser.playing import roll
from tests.site.editing import edit_python

TEN_MINUTES = {"Cache-Control": "max-age=600"}
GAME = "#/plink?seed=update"
KEPT = """async () => {
    const kept = {};
    for (const name of await caches.keys()) kept[name] = (await (await caches.open(name)).keys()).map(({ url }) => url);
    return kept;
}"""
KEPT_WASM_IS_INFLATED = """async () => {
    const copy = await caches.match(tableTwelve.plan.downloads.wasm);
    return WebAssembly.validate(await copy.arrayBuffer());
}"""
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state ?? (registration.waiting ? "installed" : "redundant");
}"""


def edit(sources):
    """Change the page, a stylesheet and the Python, each in a way that `edition` can see."""
    edit_python(sources)
    additions = {"index.html": "<p id=edition hidden></p>", "assets/styles/embed.css": ":root { --edition: 2 }"}
    for name, text in additions.items():
        with (sources.page / name).open("a", encoding="utf-8") as file:
            file.write(text)


def edition(page):
    """Whether the page is the old or the new one. Fails if it is a mixture."""
    [edited] = set(
        page.evaluate("""() => [
            document.getElementById("edition"),
            getComputedStyle(document.documentElement).getPropertyValue("--edition"),
            document.documentElement.dataset.edition,
        ].map(Boolean)""")
    )
    return "new" if edited else "old"


@pytest.fixture(scope="module")
def second_build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("second")
    write_folder(folder, Sources.ours().read())
    edit(sources := Sources(folder, folder / "game"))
    return build(sources)


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


@pytest.fixture
def restart(playwright, whole_chromium, watch, tmp_path):
    """Starts a browser on one lasting profile, closing the one before, and returns its page."""
    running = []

    def start():
        if running:
            running.pop().close()
        options = whole_chromium | {"reduced_motion": "reduce"}
        running.append(playwright.chromium.launch_persistent_context(tmp_path / "profile", **options))
        watch.follow(running[0])
        return running[0].pages[0]

    yield start
    running.pop().close()


@pytest.fixture
def installed(new_host, page, ready):
    """A host with GitHub Pages' caching and sub-path, and a page that is in mid-game and saved for offline play."""
    host = new_host(folder="/games/", headers=TEN_MINUTES)
    page.goto(host.url + GAME)
    roll(saved_for_offline(ready(page)))
    return host


def test_one_visit_is_enough_for_everything(new_host, restart, ready):
    host = new_host(folder="/games/", headers=TEN_MINUTES)
    page = restart()
    page.goto(host.url + "#/plink")
    expect(saved_for_offline(ready(page)).get_by_text("Ready offline").first).to_be_visible()
    roll(page)
    expect(page.get_by_text("Ready offline")).to_be_hidden()
    assert [name for name, times in Counter(name for name, _ in host.log).items() if times > 1] == []
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert devtools.send("Page.getAppManifest")["errors"] == []
    devtools.send("Network.clearBrowserCache")
    host.stop()

    page = restart()
    page.goto(host.url + "index.html?v=7")
    expect(ready(page).get_by_text("Ready offline")).to_be_visible()
    assert page.evaluate("[...document.images].every((picture) => picture.naturalWidth)")
    assert use_every_late_file(page) == "used"
    for route in ["duel", "shootout", "twelve?bots=0,5", "daily", "rules", "stats", "embed", "plink?seed=offline"]:
        page.goto(f"{host.url}#/{route}")
        expect(ready(page).locator("#screen")).not_to_be_empty()
        assert f"#/{route}" in page.url
    assert 2 <= roll(page) <= 12


def use_every_late_file(page):
    return python(
        page,
        """
        import js
        from game.web.device.files import need_file, need_package
        tables = [name for name in js.Object.keys(js.tableTwelve.plan.files) if name.startswith("game/")]
        for table in tables:
            await need_file(table)
        await need_package("segno")
        await need_package("xlsxwriter")
        import segno, xlsxwriter
        from game.dozen import duel_win_chance
        "used" if tables and 0.4 < duel_win_chance([], []) < 0.6 and segno.make("twelve").svg_inline() else ""
        """,
    )


def test_the_big_files_come_once_and_again_when_they_leave_the_cache(new_host, page, ready, watch):
    watch.allow("Failed to load")
    host = new_host(headers={"Cache-Control": "no-store"})
    page.goto(host.url)
    saved_for_offline(ready(page))
    sent = [name for name, _ in host.log]
    assert [sent.count(host.find(file)) for file in ("pyodide-wasm", r"/library\.", r"^app\.")] == [1, 1, 1]
    assert page.evaluate(KEPT_WASM_IS_INFLATED)

    whole = {name: sorted(urls) for name, urls in page.evaluate(KEPT).items()}
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name) }")
    host.cut = {host.find("segno")}
    page.evaluate(COME_BACK)
    expect(page.locator("#offline")).to_contain_text("Some files for offline play are gone")
    host.cut = set()
    page.evaluate("dispatchEvent(new Event('online'))")
    assert {name: sorted(urls) for name, urls in saved_for_offline(page).evaluate(KEPT).items()} == whole
    assert page.evaluate(KEPT_WASM_IS_INFLATED)
    host.stop()
    page.reload()
    saved_for_offline(ready(page))


def interrupt_updates(installed, page, built, second_build):
    [app] = [name for name in second_build if name.startswith("app.")]
    half_uploaded = [
        {name: content for name, content in second_build.items() if name != app},
        second_build | {app: second_build[app][:-100]},
        second_build | {"index.html": built["index.html"]},
    ]
    for installed.files in half_uploaded:
        assert page.evaluate(UPDATE) == "redundant"
    installed.files, installed.cut = second_build, {"index.html"}
    assert page.evaluate(UPDATE) == "redundant"


def test_only_a_whole_update_is_offered_and_it_changes_everything_at_once_in_the_tab_that_asks(
    installed, page, ready, built, second_build, watch
):
    watch.allow("is not part of version|Failed to fetch|ERR_CONTENT_LENGTH|network error")
    installed.log = []
    interrupt_updates(installed, page, built, second_build)
    page.reload()
    assert edition(ready(page)) == "old"
    expect(saved_for_offline(page).get_by_role("button", name="Update")).to_be_hidden()

    board = holes(page)
    neighbours = ["their-site", f"workbox-precache-v2-{installed.url}other/", f"table-twelve:files:{installed.url}old/"]
    page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", neighbours)
    page.evaluate("window.untouched = true")
    installed.cut = set()
    page.evaluate(COME_BACK)

    expect(page.get_by_role("button", name="Update")).to_be_visible()
    assert page.evaluate("window.untouched")
    assert [name for name, _ in installed.log if name.startswith("runtime/")] == []
    other = page.context.new_page()
    other.goto(installed.url)
    assert edition(ready(other)) == "old"

    installed.stop()
    with other.expect_navigation():
        other.get_by_role("button", name="Update").click()
    assert edition(ready(other)) == "new"
    assert (edition(page), page.evaluate("window.untouched")) == ("old", True)
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    assert edition(ready(page)) == "new"
    assert holes(page) == board
    expect(saved_for_offline(page).get_by_role("button", name="Update")).to_be_hidden()
    kept = page.evaluate(KEPT)
    ours = [url.removeprefix(installed.url).split("?")[0] for url in kept.pop(f"table-twelve:files:{installed.url}")]
    assert sorted(kept) == sorted(neighbours)
    assert len(set(ours)) == len(ours)
    assert set(ours) <= set(second_build)


def test_under_run_a_reload_shows_an_edit(sources, page, ready, watch):
    with open_server(0, sources) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        watch.allow_origin(server.url)
        page.goto(server.url)
        assert edition(saved_for_offline(ready(page))) == "old"
        edit(sources)
        page.reload()
        assert edition(saved_for_offline(ready(page))) == "new"
        expect(page.get_by_role("button", name="Update")).to_be_hidden()
        server.shutdown()


def test_the_ways_to_install_and_the_lack_of_service_workers(new_page, ready, axe):
    """The browser's offer comes first. Once that is used, this page is left looking like an iPhone's."""
    page = new_page(size=(360, 640), touch=True, service_workers="allow")
    page.add_init_script("navigator.standalone = false; delete Navigator.prototype.serviceWorker")
    page.goto("./")
    page.evaluate(
        "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.asked = 1) }))"
    )
    expect(ready(page).locator("#offline")).to_contain_text("not available")
    page.get_by_role("button", name="Install").click()
    page.wait_for_function("() => window.asked")
    expect(page.get_by_role("button", name="Install")).to_be_hidden()
    page.get_by_text("Install on iPhone").click()
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    assert axe(page) == []
