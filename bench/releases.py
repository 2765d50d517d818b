"""Start-up beside the last release, in paired rounds. Each round starts both, and they take turns to go first.

`AGAINST` names a commit to compare with instead.
"""

import os
from statistics import median

from playwright.sync_api import sync_playwright

from bench.startup import FIRST, RETURN, ROUNDS, quick_round, spread, verdict
from game.site.build import build
from tests.browser.release import RELEASES, site_at

LAST_RELEASE = "1.1.0"
AGAINST = os.environ.get("AGAINST", LAST_RELEASE)
SLOWEST = 1.05


def main() -> int:
    """Print the times and the median of the rounds' ratios. Returns how many targets were missed."""
    sites = {"now": build(), AGAINST: site_at(RELEASES.get(AGAINST, AGAINST))}
    rounds: dict[str, list[dict[str, float]]] = {name: [] for name in sites}
    with sync_playwright() as driver:
        for number in range(ROUNDS):
            for name in sorted(sites, reverse=bool(number % 2)):
                rounds[name].append(quick_round(driver, "ours", sites[name]))
    missed = 0
    for what in (FIRST, RETURN):
        now, then = ([times[what] for times in rounds[name]] for name in sites)
        ratio = median(new / old for new, old in zip(now, then, strict=True))
        text = f"{what}: {spread(now)} against {spread(then)}, {ratio:.2f} × {AGAINST} (at most {SLOWEST})"
        missed += verdict(text, ratio <= SLOWEST)
    return missed
