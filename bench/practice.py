"""What 50,000 attempts cost: start-up, practice and its statistics, beside a browser that has none."""

import json
import random
import time
from collections import defaultdict
from contextlib import ExitStack
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from bench.history import NOISE, STATISTICS_MS, TIME_OPENING, visit
from bench.startup import HEADERS, ROUNDS, fresh_page, spread, verdict
from game import catalog
from game.core.chance import Stream
from game.core.query import join_query
from game.data import days, exports
from game.data.bundle import Bundle
from game.data.players.profiles import Profile
from game.data.progress.attempts import Attempt
from game.site.build import build
from tests.browser.hosts import Host

ATTEMPTS = 50_000
TWO_FRAMES = 2000 / 60
START = "start-up, front page"
OPENING = "opening practice"
STATISTICS = "statistics"

# Gives up on each of a set's puzzles. Times Next until the new puzzle is in the page.
_NINE_PUZZLES = """async () => {
    const press = (key) => document.querySelector(`[data-press=${key}]`).click();
    const rest = () => new Promise((done) => setTimeout(done, 500));
    const times = [];
    for (let k = 0; k < 9; k++) {
        await rest(), press("answer"), await rest();
        const began = performance.now();
        await new Promise((done) => {
            const watch = new MutationObserver(() => queueMicrotask(() => (watch.disconnect(), done())));
            watch.observe(document.querySelector("#offers"), { childList: true, subtree: true });
            press("next");
        });
        times.push(performance.now() - began);
    }
    return times;
}"""
_MAKING = """
import time
from game import catalog
from game.core.chance import Stream
times = []
for k in range(200):
    began = time.perf_counter()
    catalog.trainers()["{subject}"].make(Stream(str(k), "bench"), 300 + 8 * k, {{}})
    times.append(1000 * (time.perf_counter() - began))
str(times)
"""


def long_log() -> bytes:
    """An export of 400 different puzzles, repeated at a hundred a day, three in four of them right."""
    chance = random.Random(0)
    trainers = list(catalog.trainers().values())
    tasks = [(trainers[k % 2], trainers[k % 2].make(Stream(str(k), "bench"), 500 + 2 * k, {})) for k in range(400)]
    attempts = []
    for n in range(ATTEMPTS):
        trainer, (fields, difficulty, skills) = tasks[n % len(tasks)]
        when = f"bench-{n}", "bench", n, days.day_of(1 + n // 100)
        right = chance.random() < 0.75
        attempts.append(Attempt(*when, trainer.subject, "set", join_query(fields), right, difficulty, " ".join(skills)))
    contents = Bundle([Profile("bench")], {"attempts": {attempt.key: attempt for attempt in attempts}})
    return "".join(exports.lines(contents)).encode()


def import_log(page: Page, url: str) -> None:
    data = long_log()
    visit(page, url + "#/data")
    began = time.perf_counter()
    page.set_input_files("#import-file", {"name": "log.json", "mimeType": "application/json", "buffer": data})
    page.locator("#transfer-report", has_text=f"{ATTEMPTS:,} practice").wait_for(timeout=600_000)
    print(f"Importing {ATTEMPTS:,} attempts ({len(data) / 1e6:.1f} MB) took {time.perf_counter() - began:.0f} s.")


def one_round(page: Page, url: str) -> dict[str, float]:
    times = {START: visit(page, url), OPENING: page.evaluate(TIME_OPENING, "#/practice")}
    visit(page, url)
    times[STATISTICS] = page.evaluate(TIME_OPENING, "#/stats/practice")
    page.goto("about:blank")
    return times


def main() -> int:
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    names = ["no attempts", f"{ATTEMPTS:,} attempts"]
    missed = 0
    with sync_playwright() as driver, Host(build(), headers=HEADERS) as host, ExitStack() as stack:
        pages = {name: stack.enter_context(fresh_page(driver)) for name in names}
        import_log(pages[names[1]], host.url)
        for page in pages.values():
            one_round(page, host.url)  # So that both have cached the site.
        for number in range(ROUNDS):
            for name in names[:: -1 if number % 2 else 1]:
                for what, value in one_round(pages[name], host.url).items():
                    samples[what, name].append(value)
        for subject in catalog.trainers():
            for name, page in pages.items():
                visit(page, f"{host.url}#/practice/{subject}")
                samples[f"next puzzle, {subject}", name] = page.evaluate(_NINE_PUZZLES)
            code = _MAKING.format(subject=subject)
            times = json.loads(page.evaluate("code => tableTwelve.python.runPython(code)", code))
            slow = quantiles(times, n=20)[-1]
            text = f"making 200 puzzles of {subject}: median {median(times):.1f} ms, 95% {slow:.1f} (at most 33)"
            missed += verdict(text, slow <= TWO_FRAMES)
    print(f"\nMedian (least–most), in ms.\n{'':30}" + "".join(f"{name:22}" for name in names))
    for what in dict.fromkeys(what for what, _name in samples):
        print(f"{what:30}" + "".join(f"{spread(samples[what, name]):22}" for name in names))
    ratio = median(samples[START, names[1]]) / median(samples[START, names[0]])
    missed += verdict(f"start-up: {ratio:.2f} × no attempts (at most {NOISE})", ratio <= NOISE)
    limits = {f"next puzzle, {subject}": TWO_FRAMES for subject in catalog.trainers()} | {STATISTICS: STATISTICS_MS}
    for what, most in limits.items():
        taken = median(samples[what, names[1]])
        missed += verdict(f"{what}: {taken:.0f} ms (at most {most:.0f})", taken <= most)
    return missed
