"""What reaches paper."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from game.features.printing.page import printables
from tests.browser.playing import button
from tests.browser.stored import go
from tools.messages import ROOT

WORKSHEETS = [
    f"worksheet?{query}&seed=a"
    for query in ("level=1", "level=5&interval=none", "level=6", "level=6&table=11", "game=plink")
]
_OVERFLOWING = "() => [...document.querySelectorAll('.leaf')].some((leaf) => leaf.scrollHeight > leaf.clientHeight)"
_BROKEN_WORDS = r"""() => {
    const broken = [], range = new Range();
    for (const leaf of document.querySelectorAll(".leaf")) {
        const texts = document.createTreeWalker(leaf, NodeFilter.SHOW_TEXT);
        for (let text; (text = texts.nextNode()); ) {
            if (text.parentElement.closest(".spoken")) continue;
            for (const word of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
                range.setStart(text, word.index);
                range.setEnd(text, word.index + word[0].length);
                if (range.getClientRects().length > 1) broken.push(word[0]);
            }
        }
        for (const cell of leaf.querySelectorAll("th, td")) {
            if (cell.scrollWidth > cell.clientWidth) broken.push(cell.textContent);
        }
    }
    return broken;
}"""
_SIZES = """() => [...document.querySelectorAll(".leaf-frame")].map(
    (frame) => [frame.firstElementChild.offsetWidth, frame.offsetHeight].map((pixels) => (pixels * 25.4) / 96),
)"""
PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
# Millimetres lost across the paper and down it: GTK's defaults, our @page, and half an inch with a header and a footer.
WEBKIT_MARGINS = [(12.7, 20.6), (24, 24), (25.4, 35.4)]
_READ_CODE = """async (png) => {
    const script = document.createElement("script");
    script.src = tableTwelve.address(tableTwelve.plan.files["runtime/qr-reader.js"]);
    await new Promise((resolve) => ((script.onload = resolve), document.head.append(script)));
    const wasmBinary = await tableTwelve.fetchFile("runtime/qr-reader.wasm");
    await zxing.prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
    return (await zxing.readBarcodes(new Blob([new Uint8Array(png)]), { formats: ["QRCode"] }))[0].text;
}"""


def fits_in_webkit(width, height, paper, margins):
    """WebKit prints a CSS pixel as 0.8 pt and not 0.75, and then shrinks the page only if it is too wide."""
    scale = min(0.8 / 0.75, (paper[0] - margins[0]) / width)
    return height * scale <= paper[1] - margins[1]


def check_pages(page):
    for path in (*WORKSHEETS, *printables()):
        assert not go(page, f"#/print/{path}").evaluate(_OVERFLOWING), path
        assert page.evaluate(_BROKEN_WORDS) == [], path
        page.emulate_media(media="print")
        leaves = page.evaluate(_SIZES)
        page.emulate_media(media="null")
        for size, paper in PAPERS.items():
            for leaf, margins in product(leaves, WEBKIT_MARGINS):
                assert fits_in_webkit(*leaf, paper, margins), (path, size, margins)
            pages = len(re.findall(rb"/Type /Page\b", page.pdf(format=size)))
            assert pages == (2 if path in WORKSHEETS else 1), (path, size)


@pytest.mark.parametrize("language", sorted(po.stem for po in (ROOT / "locales").glob("*.po")))
def test_a_translation_needs_no_more_pages_and_breaks_no_word(visit, language):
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
    preview = page.locator(".leaf").first.bounding_box()
    assert preview == pytest.approx(page.locator(".leaf-frame").first.bounding_box(), abs=1)
    assert axe(page) == []

    page.set_viewport_size({"width": 800, "height": 1100})
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("color-scheme", re.compile("light"))
    for part in (".bar", ".print-controls", "#notices"):
        expect(page.locator(part)).to_have_css("display", "none")
    assert (
        page.evaluate(_READ_CODE, list(page.screenshot()))
        == f"{site_url}#/puzzle/sheet?level=4&table=7&interval=none&seed={seed}"
    )

    page.emulate_media(media="null")
    check_pages(page)
    assert axe(go(page, "#/print")) == []
    assert go(page, "#/settings").locator("link[href*=paper]").count() == 0
