"""How soon a hint and a review show, in the browser.

Each measure is the first of its kind on a freshly loaded page, so it includes importing the solver, solving, and
fetching the Duel's table. Times are the page's own, from the press until the frame after the answer is in the page.
Beside each is the processor time of the page's thread, which other work on the machine disturbs far less.
"""

import os
from collections.abc import Callable
from itertools import count
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, expect, sync_playwright

from bench.startup import HEADERS, fresh_page, spread, verdict
from bench.tournament import play_out
from game.core.match import Match
from game.core.query import read_setup
from game.data import links
from game.dozen.duel import GAME as DUEL
from game.site.build import build
from tests.browser.hosts import Host

ROUNDS = int(os.environ.get("ROUNDS", "7"))
HINT_MS = 100
REVIEW_MS = 1000
FREEZE_MS = 250

_PRESS = """(button) => new Promise((resolve, reject) => {
    setTimeout(reject, 15000, "No hint showed.");
    const start = performance.now();
    const shown = () => document.querySelector("dialog[open]") || /Start with|Bad luck/.test(document.body.textContent);
    const finish = () => resolve([performance.now() - start, 0]);
    const poll = () => shown() ? setTimeout(finish) : requestAnimationFrame(poll);
    if (shown()) reject("A hint was showing before the press.");
    button.click();
    requestAnimationFrame(poll);
})"""
_OPEN = """(route) => new Promise((resolve, reject) => {
    setTimeout(reject, 15000, "No review showed.");
    const start = performance.now();
    let last = start, longest = 0;
    const lap = () => { longest = Math.max(longest, performance.now() - last); last = performance.now(); };
    const finish = () => { lap(); resolve([last - start, longest]); };
    const poll = () => { lap(); document.querySelector(".ledger") ? setTimeout(finish) : requestAnimationFrame(poll); };
    location.hash = route;
    requestAnimationFrame(poll);
})"""


class Timing(NamedTuple):
    """In milliseconds."""

    whole: float
    longest: float  # The longest wait for a frame, where that is watched.
    busy: float  # Processor time.


def long_duel() -> str:
    """The route of the first seeded Duel between perfect players that lasts 1,000 to 1,100 rolls."""
    games = (play_out(Match(DUEL, read_setup(DUEL, {"seed": f"long-{number}", "bots": "4"}))) for number in count())
    return "#/shared/" + links.pack(next(game for game in games if 1000 <= game.state.rolls <= 1100))


def load(page: Page, url: str) -> None:
    page.goto("about:blank")
    page.goto(url)
    page.locator("html[data-state=ready]").wait_for(state="attached")
    page.wait_for_timeout(1000)


def timed(page: Page, script: str, argument: object) -> Timing:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(1000 * float(metric["value"]) for metric in metrics if metric["name"] == "TaskDuration")

    before = busy()
    whole, longest = page.evaluate(script, argument)
    return Timing(whole, longest, busy() - before)


def race_hint(page: Page) -> Timing:
    page.get_by_role("button", name="Start").click()  # A new player's race waits, with the offer of an introduction.
    return press_hint(page)


def press_hint(page: Page) -> Timing:
    hint = page.get_by_role("button", name="Hint", exact=True).first
    expect(hint).to_be_enabled(timeout=15_000)
    page.wait_for_timeout(1000)  # A player looks before asking.
    return timed(page, _PRESS, hint.element_handle())


def dice_hint(page: Page) -> Timing:
    page.get_by_role("button", name="Roll", exact=True).click()
    return press_hint(page)


HINTS: dict[str, tuple[str, Callable[[Page], Timing]]] = {
    "Plink": ("#/plink?", dice_hint),
    "Duel": ("#/duel?first=1&", dice_hint),
    "Shoot Out": ("#/shootout?first=1&", dice_hint),
    "Multiple of Twelve": ("#/twelve?players=1&", race_hint),
}


def report(what: str, timings: list[Timing], most: int) -> int:
    times = [timing.whole for timing in timings]
    busy = [timing.busy for timing in timings]
    return verdict(f"{what}: {spread(times)} ms (at most {most}); processor {spread(busy)}", median(times) <= most)


def main() -> int:
    """Print the times and the verdicts. Returns how many targets were missed."""
    route = long_duel()
    hints: dict[str, list[Timing]] = {name: [] for name in HINTS}
    reviews = []
    with sync_playwright() as driver, Host(build(), headers=HEADERS) as host:
        for number in range(ROUNDS):
            with fresh_page(driver) as page:
                load(page, host.url)
                page.locator("#offline", has_text="Ready offline").wait_for(state="attached")
                reviews.append(timed(page, _OPEN, route))
                for name, (start, ask) in HINTS.items():
                    load(page, f"{host.url}{start}seed=hint-{number}")
                    hints[name].append(ask(page))
    print(f"Median (least–most) of {ROUNDS} rounds.")
    missed = sum(report(f"first hint, {name}", timings, HINT_MS) for name, timings in hints.items())
    missed += report("review of a 1,000-roll Duel", reviews, REVIEW_MS)
    waits = [timing.longest for timing in reviews]
    frozen = f"longest wait for a frame in it: {spread(waits)} ms (at most {FREEZE_MS})"
    return missed + verdict(frozen, median(waits) <= FREEZE_MS)
