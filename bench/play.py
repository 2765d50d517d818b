"""Smoothness in play: frames, presses, rest, a very long game, and memory over many games."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from bench.keystrokes import dice_rolls, long_duel, race_hands
from bench.startup import verdict
from game.play.taps import DOUBLE_TAP
from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.hosts import Host

FRAME = 1000 / 60
ACTIONS = 5000
WON_PLINK = "seed=w6&holes=6"
DICE_GAMES = (("plink", WON_PLINK), ("duel", "seed=a&first=1"), ("shootout", "seed=b&first=1"))
RACES = (("a", "timed=off", 2), ("b", "timed=on&players=1", 1), ("c", "timed=on", 2))
SCREENS = ("", "stats", "daily", "coach", "rules/duel", "duel/options", "settings")

Press = dict[str, float]


class Frames(NamedTuple):
    """Milliseconds in each frame's callback. Elapsed time includes any for which the thread had no core to run on."""

    running: list[float]
    elapsed: list[float]


@contextmanager
def phone(browser: Browser, host: Host) -> Iterator[Page]:
    size: Any = {"width": 390, "height": 844}
    with browser.new_context(
        viewport=size, device_scale_factor=2, base_url=host.url, service_workers="block"
    ) as context:
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        page = context.new_page()
        page.goto("./")
        page.wait_for_selector("html[data-state=ready]", state="attached")
        go(page, "twelve?players=1")
        page.get_by_role("button", name="Start").click()  # So that no later race offers its introduction.
        go(page, "")
        page.keyboard.press("Shift")  # A real gesture, so that sounds are played as they would be.
        yield page


def go(page: Page, route: str) -> None:
    page.evaluate("(to) => { document.documentElement.dataset.state = 'loading'; location.hash = to }", f"#/{route}")
    page.wait_for_selector("html[data-state=ready]", state="attached")


def press(page: Page, moves: Iterable[list[str]], pause: int = 0) -> list[Press]:
    """It fails if a press is refused, as the keys would then be out of step with the game."""
    presses: list[Press] = page.evaluate("(given) => probe.press(...given)", [[*chain(*moves)], pause, DOUBLE_TAP])
    return presses


def p95(values: list[float]) -> float:
    return quantiles(values, n=20)[-1]


@contextmanager
def traced(page: Page) -> Iterator[Frames]:
    """The page's animation frames during the block, from Chromium's trace. They are filled in at its end."""
    browser = page.context.browser
    frames = Frames([], [])
    assert browser
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    yield frames
    for event in json.loads(browser.stop_tracing())["traceEvents"]:
        if "tdur" in event and event["args"].get("data", {}).get("functionName") == "pageFrame":
            frames.running.append(event["tdur"] / 1000)
            frames.elapsed.append(event["dur"] / 1000)


def busy_scenes(page: Page) -> tuple[dict[str, Frames], list[Press]]:
    """The frames of the two busiest scenes, and every press that led to them."""
    frames = {}
    presses = []
    for scene, route, moves in (
        ("a Plink win", f"plink?{WON_PLINK}", dice_rolls("plink", WON_PLINK)),
        ("a race of two", "twelve?seed=a&wait=0&timed=off", race_hands("a", 2)),
    ):
        go(page, route)
        page.wait_for_timeout(1000)
        with traced(page) as frames[scene]:
            presses += press(page, moves, 150)
            page.wait_for_selector("dialog.result")
    return frames, presses


def smoothness(page: Page) -> int:
    missed = 0
    frames, presses = busy_scenes(page)
    for scene, (running, elapsed) in frames.items():
        text = f"{len(running)} frames in {scene}: median {median(running):.1f} ms, 95% {p95(running):.1f} ms"
        missed += verdict(f"{text} (at most 4.2); elapsed, 95% {p95(elapsed):.1f} ms", p95(running) <= FRAME / 4)
    late = sum(each["frames"] > 1 for each in presses)
    times = [each["ms"] for each in presses]
    text = f"presses not drawn by the next frame: {late} of {len(presses)}"
    return missed + verdict(f"{text}; each took {median(times):.1f} ms (95% {p95(times):.1f})", late == 0)


def under_the_thumb(page: Page) -> int:
    """From a press to its finished drawing, saving and sound included, less any wait for the screen's next refresh."""
    page.evaluate("probe.timing = true")
    games = {
        "holes": [(f"{game}?{query}", list(dice_rolls(game, query))[:40]) for game, query in DICE_GAMES],
        "cards": [(f"twelve?seed={seed}&wait=0&{query}", list(race_hands(seed, n))) for seed, query, n in RACES],
    }
    missed = 0
    for pieces, routes in games.items():
        times: list[float] = []
        for route, moves in routes:
            go(page, route)
            page.wait_for_timeout(2500 if "timed=on" in route else 1000)
            times += [each["drawn"] for each in press(page, moves, 150)]
        text = f"{len(times)} presses on {pieces}, to the finished drawing: median {median(times):.1f} ms"
        missed += verdict(f"{text}, 95% {p95(times):.1f} (at most 16.7), longest {max(times):.1f}", p95(times) <= FRAME)
    return missed


def slowed(page: Page) -> int:
    missed = 0
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for scene, (running, elapsed) in busy_scenes(page)[0].items():
        long, late = (sum(time > FRAME for time in times) for times in (running, elapsed))
        text = f"CPU slowed 4×, frames in {scene} over 16.7 ms: {long} of {len(running)}"
        missed += verdict(f"{text}, longest {max(running):.1f} ms; elapsed, {late}, {max(elapsed):.1f} ms", long == 0)
    return missed


def rest(page: Page) -> int:
    """Frames and timers in three idle seconds on each kind of screen."""
    found = {}
    for route in ("plink?seed=a", "duel?seed=a", "twelve?players=1&timed=off&wait=0", *SCREENS):
        go(page, route)
        page.wait_for_timeout(1000)
        page.evaluate("probe.frames = probe.timers = 0")
        page.wait_for_timeout(3000)
        found[route] = page.evaluate("probe.frames + probe.timers")
    restless = {route: number for route, number in found.items() if number}
    return verdict(f"frames and timers at rest, on {len(found)} screens: {restless or 'none'}", not restless)


def long_game(young: Page, old: Page) -> int:
    """Rolls 10 to 70 of a Duel on one page, in turn with rolls 1,000 to 1,060 of it on another."""
    query = long_duel(1100)
    rolls = list(dice_rolls("duel", query))
    for page in (young, old):
        page.evaluate("probe.hurry = probe.timing = true")
    go(young, "duel?seed=warm-up&first=1")  # So that the young page's code is as warm as the old one's.
    press(young, list(dice_rolls("duel", "seed=warm-up&first=1"))[:100])
    for page, first in ((young, 9), (old, 999)):
        go(page, f"duel?{query}")
        press(page, rolls[:first])
    early = []
    late = []
    for k in range(60):
        early.append(press(young, [rolls[9 + k]])[0]["drawn"])
        late.append(press(old, [rolls[999 + k]])[0]["drawn"])
    ratio = median(late) / median(early)
    return verdict(f"1,000th roll: {median(late):.1f} ms, {ratio:.2f} × the 10th (at most 1.2)", ratio <= 1.2)


def holdings(page: Page) -> dict[str, float]:
    """What the page holds on to, on the front page, once both collectors have run."""
    go(page, "")
    devtools = page.context.new_cdp_session(page)
    for _ in range(3):
        page.evaluate("void tableTwelve.python.runPython('__import__(\"gc\").collect()')")
        devtools.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(200)
    found = {
        "wasm heap (MB)": page.evaluate("tableTwelve.python._module.HEAPU8.length") / 1e6,
        "JS heap (MB)": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "DOM nodes": devtools.send("Memory.getDOMCounters")["nodes"],
        "JS objects held by Python": page.evaluate("tableTwelve.python._module._hiwire_num_refs()"),
        "Python objects held by JS": page.evaluate("probe.proxies"),
    }
    devtools.detach()
    return found


def tour(page: Page, seeds: Iterator[int], actions: int) -> None:
    """Play whole games of every kind, with their reviews and the other screens between, for so many actions."""
    while actions > 0:
        seed = f"tour-{next(seeds)}"
        for game, query in (
            ("plink", ""),
            ("duel", "holes=7&first=1"),
            ("shootout", "first=1"),
            ("twelve", "wait=0&timed=off"),
        ):
            route = f"seed={seed}&{query}"
            moves = list(race_hands(seed, 2) if game == "twelve" else dice_rolls(game, route))
            go(page, f"{game}?{route}")
            press(page, moves)
            page.get_by_role("link", name="Review").click()
            page.wait_for_selector("html[data-state=ready]", state="attached")
            actions -= len(moves) if game == "twelve" else sum(min(2, len(keys)) for keys in moves)
        for screen in SCREENS:
            go(page, screen)


def memory(page: Page) -> int:
    page.evaluate("probe.hurry = true; probe.countProxies(tableTwelve.python._module)")
    seeds = count()
    tour(page, seeds, 1000)  # Until every module is imported and every cache is full.
    before = holdings(page)
    tour(page, seeds, ACTIONS)
    return sum(
        verdict(
            f"{what} over {ACTIONS} actions: {before[what]:g} to {now:g} (at most 10% more)", now <= before[what] * 1.1
        )
        for what, now in holdings(page).items()
    )


def main() -> int:
    with (
        sync_playwright() as driver,
        driver.chromium.launch(**launch_options(driver)) as browser,
        Host(build()) as host,
    ):
        missed = 0
        for measure in (under_the_thumb, smoothness, slowed, rest, memory):
            with phone(browser, host) as page:
                missed += measure(page)
        with phone(browser, host) as young, phone(browser, host) as old:
            return missed + long_game(young, old)
