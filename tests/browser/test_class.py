"""A class contest, where it needs a browser: the camera, the download, and the pages themselves."""

import io

import openpyxl
from playwright.sync_api import expect

from game.features.classroom.contests.contest import Entry, contest_in
from tests.browser.camera import FakeCamera
from tests.browser.playing import button, hand, seat
from tests.browser.together import box
from tests.browser.watching import BARE


def test_two_pupils_on_one_tablet_hand_in_to_the_camera(
    playwright, chromium_options, site_url, watch, ready, axe, tmp_path
):
    camera = FakeCamera(tmp_path)
    with playwright.chromium.launch(**camera.launch_options(chromium_options)) as browser:
        context = browser.new_context(base_url=site_url, permissions=["camera"], **BARE)
        watch.follow(context)
        page = context.new_page()
        page.goto("#/class")
        ready(page).get_by_label("Level").select_option("1")
        assert axe(page) == []
        button(page, "Show the class its code").click()
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        teachers_page = page.url
        codes = []
        page.goto(box(page, "Link").input_value())
        for name in ("Zoë", "=1+1"):
            box(page, "Your name").fill(name)
            button(page, "Start").click()
            hand(seat(page, name))
            for step in ("Menu", "Stop and hand in", "Stop"):
                button(page, step).click()
            codes.append(page.get_by_role("img", name="QR code").screenshot())
            assert axe(page) == []
            button(page, "Next pupil").click()
        camera.show(*codes)
        page.goto(teachers_page)
        page.get_by_role("link", name="Collect results").click()
        button(page, "Scan results").click()
        expect(page.locator("#handed-in")).to_contain_text("2 results")
        button(page, "Done").click()
        for tab in ("Podium", "Marks"):
            page.get_by_role("link", name=tab).click()
            assert axe(ready(page)) == []
        with page.expect_download() as download:
            button(page, "Export as CSV").click()
        assert [line.split(",")[0] for line in download.value.path().read_text("utf-8").splitlines()] == [
            '\ufeff"Name"',
            '"\'=1+1"',
            '"Zoë"',
        ]
        with page.expect_download() as download:
            button(page, "Export for Excel").click()
        assert download.value.suggested_filename.endswith(".xlsx")
        sheet = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes()))["Marks"]
        assert [(cell.value, cell.data_type) for cell in sheet["A"]] == [("Name", "s"), ("=1+1", "s"), ("Zoë", "s")]
        assert sheet["E2"].value == 0


def test_results_that_arrive_in_several_tabs_at_once_are_all_kept(visit, ready):
    first = visit("#/class")
    button(first, "Show the class its code").click()
    contest = contest_in(box(first, "Link").input_value().rpartition("/")[2])
    first.get_by_role("link", name="Collect results").click()
    others = [first.context.new_page() for _ in range(3)]
    for tab in others:
        tab.goto(first.url)
    tabs = [first, *map(ready, others)]

    def route(name):
        return Entry(contest, name, name, contest.level).route

    def at_once(scripts):
        """Each tab waits for one broadcast, so that they all act together."""
        for tab, script in zip(tabs, scripts, strict=False):
            tab.evaluate(
                f"() => {{ (window.go = new BroadcastChannel('go')).onmessage = () => {{ go.close(); {script} }} }}"
            )
        first.evaluate("new BroadcastChannel('go').postMessage('')")

    at_once(f"location.hash = '{route(f'link{n}')}'" for n in range(4))
    for n, tab in enumerate(tabs):
        expect(tab.get_by_text(f"Got link{n} ✓").first).to_be_attached()
        expect(tab.locator("#handed-in h2")).to_have_text("4 results")
    for tab, prefix in zip(tabs, "ab", strict=False):
        tab.locator("#results").fill(" ".join(route(f"{prefix}{n}") for n in range(35)))
    at_once(["document.querySelector('[data-do=paste]').click()"] * 2)
    for tab in tabs[:2]:
        expect(tab.locator("#receipts")).to_have_text("Got 35 new results.")
    for tab in tabs:
        expect(tab.locator("#handed-in h2")).to_have_text("74 results")
    first.reload()
    expect(ready(first).locator("#handed-in h2")).to_have_text("74 results")
