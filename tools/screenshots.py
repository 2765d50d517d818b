"""Take the pictures of the game that the README and the manifest show: `python -m tools.screenshots`."""

from itertools import islice
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from bench.keystrokes import dice_rolls
from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.hosts import Host

PICTURES = Path(__file__).parent.parent / "assets/pictures"
DUEL = "seed=c&first=1&players=Red,Blue"


def _open(browser: Browser, url: str, w: int, h: int, **options: Any) -> Page:
    page = browser.new_page(viewport={"width": w, "height": h}, service_workers="block", **options)
    page.goto(url)
    page.wait_for_selector("html[data-state=ready]", state="attached")
    return page


def _save(page: Page, name: str) -> None:
    page.evaluate("document.activeElement.blur()")
    page.wait_for_timeout(1200)
    page.screenshot(path=PICTURES / name, quality=86)


def main() -> None:
    with (
        sync_playwright() as driver,
        driver.chromium.launch(**launch_options(driver)) as browser,
        Host(build()) as host,
    ):
        duel = _open(browser, host.url + f"#/duel?{DUEL}", 1280, 800)
        for keys in islice(dice_rolls("duel", DUEL), 16):
            for key in keys:
                duel.keyboard.press(key)
            duel.wait_for_timeout(500)
        _save(duel, "screenshot-wide.jpg")
        duel.close()
        phone = _open(browser, host.url + "#/learn", 360, 640, device_scale_factor=2, has_touch=True)
        _save(phone, "screenshot-learn.jpg")
        phone.goto(host.url + "#/twelve?seed=e46671&bots=0,1")
        for name in ("Start", "6 of diamonds", "Times", "10 of hearts", "6 of spades", "Times", "10 of clubs"):
            phone.get_by_role("button", name=name, exact=True).tap()
        _save(phone, "screenshot-narrow.jpg")


if __name__ == "__main__":
    main()
