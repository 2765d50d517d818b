"""What reaches paper."""

import re

import pytest
from playwright.sync_api import expect

from game.views.pages.printing import fixed_paths
from tests.browser.club import go
from tests.browser.playing import button
from tools.messages import ROOT

WORKSHEETS = [f"worksheet?{query}&seed=a" for query in ("level=1", "level=6", "level=6&table=11", "game=plink")]
_OVERFLOWING = "() => [...document.querySelectorAll('.leaf')].some((leaf) => leaf.scrollHeight > leaf.clientHeight)"
_READ_CODE = """async (png) => {
    const script = document.createElement("script");
    script.src = tableTwelve.address(tableTwelve.plan.files["runtime/qr-reader.js"]);
    await new Promise((resolve) => ((script.onload = resolve), document.head.append(script)));
    const wasmBinary = await tableTwelve.fetchFile("runtime/qr-reader.wasm");
    await zxing.prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
    return (await zxing.readBarcodes(new Blob([new Uint8Array(png)]), { formats: ["QRCode"] }))[0].text;
}"""


def check_pages(page):
    for path in (*WORKSHEETS, *fixed_paths()):
        assert not go(page, f"#/print/{path}").evaluate(_OVERFLOWING), path
        for size in ("A4", "Letter"):
            pages = len(re.findall(rb"/Type /Page\b", page.pdf(format=size)))
            assert pages == (2 if path in WORKSHEETS else 1), (path, size)


@pytest.mark.parametrize("language", sorted(po.stem for po in (ROOT / "locales").glob("*.po")))
def test_a_translation_needs_no_more_pages(visit, language):
    check_pages(visit(f"#/print?lang={language}"))


def test_each_kind_fills_its_pages_on_both_sizes_and_the_code_reads_back(revisit, site_url, axe):
    page = revisit("#/print/worksheet?table=7&theme=dark", size=(360, 640))
    assert page.locator(".leaf figure svg").count() == 1
    drawn = page.url
    button(page, "New sheet").click()
    expect(page.get_by_role("status")).to_contain_text("new sheet")
    seed = re.search(r"seed=(\w+)", page.url)[1]
    assert seed not in drawn
    page.get_by_label("Level").first.select_option("4")
    expect(page.locator(".leaf").first).to_contain_text("two cards of one colour")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe(page) == []

    page.set_viewport_size({"width": 800, "height": 1100})
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("color-scheme", re.compile("light"))
    for part in (".bar", ".print-controls", "#notices"):
        expect(page.locator(part)).to_have_css("display", "none")
    assert page.evaluate(_READ_CODE, list(page.screenshot())) == f"{site_url}#/puzzle/sheet?level=4&table=7&seed={seed}"

    page.emulate_media(media="null")
    check_pages(page)
    assert axe(go(page, "#/print")) == []
    assert go(page, "#/settings").locator("link[href*=paper]").count() == 0
