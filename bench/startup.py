"""Start-up time and bytes: the site beside stock PyScript (the baseline) and beside our bare runtime (the floor).

Each round gives each page a new browser with an empty profile on disk. The pages take turns, so that a busy machine
slows all alike. Times are the page's own, from navigation until `data-state` is `ready`.
"""

import os
import platform
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from bench import references
from game.site.build import build
from game.site.cache import Files
from tests.browser.chromium import launch_options
from tests.browser.hosts import Host, gzipped

ROUNDS = int(os.environ.get("ROUNDS", "7"))
SLOW_ROUNDS = max(1, ROUNDS // 2)
HEADERS = {"Cache-Control": "max-age=600"}
SLOW_LINE = {"offline": False, "latency": 20, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}
FRONT_PAGE_LIMIT_KB = 100
PLAIN_LIMIT_KB = 7000

STOPWATCH = """window.readyAt = new Promise((resolve, reject) => {
    setTimeout(reject, 180_000, new Error("The page did not start within three minutes."));
    const check = () => document.documentElement.dataset.state === "ready" && resolve(performance.now());
    new MutationObserver(check).observe(document, { subtree: true, attributeFilter: ["data-state"] });
})"""
PRESS_PLINK = """addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => {
    document.querySelector("#front a[href^='#/plink']")?.click();
}))"""
KILOBYTES_BEFORE = """(time) => performance.getEntries()
    .filter((entry) => entry.transferSize && entry.startTime < time)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 1000"""
PICTURE_PAINTED = """() => new Promise((resolve, reject) => new PerformanceObserver((painted) => {
    const picture = painted.getEntries().find((entry) => entry.url.includes("pictures/plink"));
    picture ? resolve(picture.startTime) : reject(new Error("The game's picture was never painted."));
}).observe({ type: "largest-contentful-paint", buffered: true }))"""

FIRST = "first visit (ms)"
RETURN = "return visit (ms)"
OFFLINE = "return, server stopped (ms)"
SLOW = "10 Mbit/s, CPU slowed 4× (ms)"
BYTES = "gzipped bytes (kB)"
PRIMER = "its picture and rules (ms)"
PLAIN_SLOW = "the same, plain host (ms)"
PLAIN_BYTES = "plain host's bytes (kB)"
FRONT = "front page to a board (ms)"
FRONT_BYTES = "its bytes, plain host (kB)"
Samples = dict[tuple[str, str], list[float]]


class Target(NamedTuple):
    """Our median of `measure` may be at most `ratio` times the median of `other` on the page `reference`."""

    measure: str
    ratio: float
    reference: str
    other: str


TARGETS = [
    Target(FIRST, 0.4, "baseline", FIRST),
    Target(FIRST, 1.25, "floor", FIRST),
    Target(RETURN, 0.4, "baseline", RETURN),
    Target(OFFLINE, 0.5, "baseline", RETURN),
    Target(SLOW, 0.7, "baseline", SLOW),
    Target(PRIMER, 0.1, "baseline", SLOW),
    Target(BYTES, 0.81, "baseline", BYTES),
]


@contextmanager
def fresh_page(driver: Playwright, **options: Any) -> Iterator[Page]:
    """A browser that has never seen anything, and has finished its own start."""
    with (
        TemporaryDirectory() as profile,
        driver.chromium.launch_persistent_context(profile, **launch_options(driver), **options) as context,
    ):
        context.add_init_script(STOPWATCH)
        context.pages[0].wait_for_timeout(1500)
        yield context.pages[0]


def time_visit(page: Page, host: Host, name: str, route: str = "#/plink") -> float:
    """Milliseconds until the page is ready. For ours, that is a Plink board, which must then accept a roll."""
    page.goto("about:blank")
    page.goto(host.url + route, wait_until="commit")
    ready_at = float(page.evaluate("readyAt"))
    if name == "ours":
        roll(page)
    return ready_at


def roll(page: Page) -> None:
    page.get_by_role("button", name="Roll", exact=True).click()
    page.locator("#status", has_text="Rolled").wait_for(state="attached")


def quick_round(driver: Playwright, name: str, site: Files) -> dict[str, float]:
    with Host(site, headers=HEADERS) as host, fresh_page(driver) as page:
        times = {FIRST: time_visit(page, host, name)}
        if name == "ours":
            page.locator("#offline", has_text="Ready offline").wait_for(state="attached")
        page.wait_for_timeout(1500)
        times[RETURN] = time_visit(page, host, name, "#/plink?seed=second")  # The first game is in mid-turn.
        if name == "ours":
            host.stop()
            page.wait_for_timeout(1500)
            times[OFFLINE] = time_visit(page, host, name, "#/plink?seed=third")
        return times


def front_round(driver: Playwright, name: str, site: Files) -> dict[str, float]:
    """A first visit to the front page, by someone who presses Plink as soon as its link shows."""
    if name != "ours":
        return {}
    with Host(site, headers=HEADERS) as host, fresh_page(driver) as page:
        page.add_init_script(PRESS_PLINK)
        ready_at = time_visit(page, host, name, route="")
        return {FRONT: ready_at, FRONT_BYTES: page.evaluate(KILOBYTES_BEFORE, ready_at)}


def slow_down(page: Page) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})


def plain_round(driver: Playwright, name: str, site: Files) -> dict[str, float]:
    """The slow visit again, from a host that compresses nothing."""
    with Host(site, headers=HEADERS) as host, fresh_page(driver) as page:
        slow_down(page)
        ready_at = time_visit(page, host, name)
        return {PLAIN_SLOW: ready_at, PLAIN_BYTES: page.evaluate(KILOBYTES_BEFORE, ready_at)}


def slow_round(driver: Playwright, name: str, site: Files) -> dict[str, float]:
    with Host(site, headers=HEADERS, compress=True) as host, fresh_page(driver) as page:
        slow_down(page)
        ready_at = time_visit(page, host, name)
        found = {SLOW: ready_at, BYTES: page.evaluate(KILOBYTES_BEFORE, ready_at)}
        if name == "ours":
            found[PRIMER] = page.evaluate(PICTURE_PAINTED)
        return found


def front_page_kilobytes(driver: Playwright, site: Files) -> float:
    """What the front page fetches, gzipped, with scripts off: so it is painted without Python."""
    with Host(site, compress=True) as host, fresh_page(driver, java_script_enabled=False) as page:
        page.goto(host.url, wait_until="networkidle")
        page.locator("#front a[href^='#/plink']").first.wait_for()
        return sum(size for _, size in host.log) / 1000


def measure(driver: Playwright, sites: dict[str, Files]) -> Samples:
    samples: Samples = defaultdict(list)
    names = list(sites)
    rounds = [quick_round, front_round] * ROUNDS + [slow_round, plain_round] * SLOW_ROUNDS
    for number, one_round in enumerate(rounds):
        for name in names[number % 3 :] + names[: number % 3]:
            for what, value in one_round(driver, name, sites[name]).items():
                samples[what, name].append(value)
    return samples


def spread(values: list[float]) -> str:
    return f"{median(values):.0f} ({min(values):.0f}–{max(values):.0f})" if values else ""


def verdict(text: str, met: bool) -> int:
    print(f"{'met   ' if met else 'MISSED'} {text}")
    return not met


def main() -> int:
    """Print the table and the verdicts. Returns how many targets were missed."""
    sites = {"baseline": references.baseline(), "floor": references.floor(), "ours": build()}
    for content in (content for site in sites.values() for name, content in site.items() if not name.endswith(".map")):
        gzipped(content)  # Now, not while the clock runs.
    print(f"{platform.platform()}, {os.cpu_count()} cores. Median (least–most) of {ROUNDS} rounds; {SLOW_ROUNDS} slow.")
    with sync_playwright() as driver:
        samples = measure(driver, sites)
        front = front_page_kilobytes(driver, sites["ours"])
    print(f"\n{'':32}" + "".join(f"{name:24}" for name in sites))
    for what in (FIRST, FRONT, FRONT_BYTES, RETURN, OFFLINE, SLOW, PRIMER, PLAIN_SLOW, BYTES, PLAIN_BYTES):
        print(f"{what:32}" + "".join(f"{spread(samples[what, name]):24}" for name in sites))
    print()
    missed = verdict(f"front page: {front:.0f} kB (at most {FRONT_PAGE_LIMIT_KB})", front <= FRONT_PAGE_LIMIT_KB)
    for visit, what in (("a link", PLAIN_BYTES), ("the front page", FRONT_BYTES)):
        sent = median(samples[what, "ours"])
        missed += verdict(f"plain host, by {visit}: {sent:.0f} kB (at most {PLAIN_LIMIT_KB})", sent <= PLAIN_LIMIT_KB)
    for what, most, reference, other in TARGETS:
        ratio = median(samples[what, "ours"]) / median(samples[other, reference])
        missed += verdict(f"{what.partition(' (')[0]}: {ratio:.2f} × {reference} (at most {most})", ratio <= most)
    return missed
