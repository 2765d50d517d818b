"""What a class costs the teacher: the usual 40 contests of 35 pupils, and ten times as many contests.

Each size is imported through the page into a new browser. Beside each time is the longest that the page went without
answering. ``CONTESTS=40`` runs one size alone.
"""

import json
import os
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from bench.history import visit
from bench.startup import HEADERS, ROUNDS, fresh_page, spread, verdict
from game import routes
from game.core.chance import Stream
from game.data import days, exports
from game.data.bundle import Bundle
from game.features.classroom.class_lists.classes import CLASSES, Member, SchoolClass
from game.features.classroom.class_lists.decisions import CLASS, DECISIONS, Decision
from game.features.classroom.contests.contest import Contest, Entry
from game.features.classroom.contests.contest_results import CONTESTS, ENTRIES, HandedIn, StoredContest
from game.site.build import build
from game.twelve import plays
from game.twelve.position import CardPosition
from game.twelve.state import GameState
from tests.browser.hosts import Host

USUAL = 40
SIZES = [int(size) for size in os.environ.get("CONTESTS", f"{USUAL},{USUAL * 10}").split(",")]
USUAL_MS = 1000  # For any page, at the usual size.
STALL_MS = 1000  # At any size.
PATIENCE_MS = 1_800_000
NAMES = [
    f"{given} {surname}"
    for given in ("Ana", "Bartholomew", "Chloé", "Dev", "Emeka", "Fátima", "Gus")
    for surname in ("Núñez", "O’Brien", "Park", "Quist", "Rossi")
]
GROUP = SchoolClass("bench", "5º B", 1, tuple(Member(f"p{at}", name, name.split()[0]) for at, name in enumerate(NAMES)))
TERM = routes.TERM.address(GROUP.id)
_FIRST_NOON = 1_735_732_800_000  # Of `days.FIRST_DAY`.
_DAY_MS = 86_400_000
_WAYS_TO_PLAY = 5

WATCH = """() => {
    window.stall = 0;
    window.watcher ??= new PerformanceObserver((tasks) => {
        for (const task of tasks.getEntries()) window.stall = Math.max(window.stall, task.duration);
    });
    window.watcher.observe({ type: "longtask" });
    window.began = performance.now();
}"""
PAINTED = """() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => {
    const taken = performance.now() - window.began;
    setTimeout(() => resolve([taken, window.stall]), 100);
})))"""


def played(contest: Contest, way: int) -> list[list[str]]:
    """Five hands, each with one of its few best plays."""
    chance = Stream(contest.id, str(way))
    (match,) = Entry(contest, "bench", "Ann", contest.level).matches()
    while not match.result:
        state = match.state
        assert isinstance(state, GameState)
        answer = chance.choice(CardPosition.of(state.race.players[0].hand, state.rules).answers[: way + 1])
        match.play(f"{21_345 * (len(match.actions) + 1)}:0:c{answer.total}={plays.encode(answer.play)}")
    return [list(match.actions)]


def contest_numbered(number: int) -> Contest:
    return Contest(f"bench{number:05}", "twelve", 3, 5, clock=True, title=f"Sums {number}", rules="interval=none")


def entries(contest: Contest, moment: int) -> list[Entry]:
    ways = [played(contest, way) for way in range(_WAYS_TO_PLAY)]
    chance = Stream(contest.id, "ways")
    return [
        Entry(contest, f"result{at:06}", name, contest.level, chance.choice(ways), moment + at)
        for at, name in enumerate(NAMES)
    ]


def backup(size: int) -> bytes:
    """Every contest has its own cards. They are spread over 40 weeks."""
    contests: dict[str, object] = {}
    results: dict[str, object] = {}
    for number in range(size):
        contest = contest_numbered(number)
        day = 5 + number * 40 // size * 7
        contests[contest.id] = StoredContest(contest, days.day_of(1 + day))
        for entry in entries(contest, _FIRST_NOON + day * _DAY_MS):
            results[f"{contest.id}/{entry.id}"] = HandedIn(entry, entry.began + 600_000)
    stored: dict[str, dict[str, object]] = {
        CLASSES.name: {GROUP.id: GROUP},
        CONTESTS.name: contests,
        DECISIONS.name: {key: {CLASS: Decision(1, GROUP.id)} for key in contests},
        ENTRIES.name: results,
    }
    return "".join(exports.lines(Bundle([], stored))).encode()


def measure(page: Page, url: str, size: int) -> dict[str, list[list[float]]]:
    """For each step, the milliseconds that it took and the longest stall, in each round."""
    samples: dict[str, list[list[float]]] = {}

    def timed(what: str, act: Callable[[], object], sign: str) -> None:
        page.evaluate(WATCH)
        act()
        page.wait_for_function(f"document.querySelector({json.dumps(sign)})", timeout=PATIENCE_MS)
        samples.setdefault(what, []).append(page.evaluate(PAINTED))

    def opening(what: str, route: str, sign: str) -> None:
        visit(page, url)
        timed(what, lambda: page.evaluate("route => location.hash = route", route), f"[data-state=ready] {sign}")

    def export() -> None:
        with page.expect_download(timeout=PATIENCE_MS):
            page.click("[data-do=workbook]")

    with TemporaryDirectory() as folder:
        # Given bytes in place of a path, Playwright decodes them in the page, and that would count as the app's stall.
        file = Path(folder, "class.json")
        file.write_bytes(backup(size))
        visit(page, url + "#/data")
        report = "#transfer-report:is(.report, .problem)"
        timed("importing it all", lambda: page.set_input_files("#import-file", file), report)
    print(f"{size} contests: {page.inner_text('#transfer-report')}", flush=True)
    opening("the term, marking it all", TERM, ".term-screen")
    last = contest_numbered(size - 1)
    for number in range(ROUNDS):
        opening("all contests", routes.CLASS.address(), ".contest")
        opening("the class list", routes.CLASS_LIST.address(GROUP.id), ".contest")
        opening("a contest's marks", routes.CONTEST.address(last.id, "marks"), "[data-do=csv]")
        opening("the term", TERM, ".term-screen")
        timed("the workbook, with installing", export, ".term-screen")
        opening("a contest's Collect", routes.CONTEST.address(last.id, "collect"), "#results")
        visitor = Entry(last, f"visitor{number}", f"Visitor {number}", last.level, played(last, number))
        page.fill("#results", url + visitor.route)
        timed("handing in one result", lambda: page.click("[data-do=paste]"), "#receipts > *")
    return samples


def main() -> int:
    """Print the table and the verdicts. Returns how many targets were missed."""
    missed = 0
    with sync_playwright() as driver, Host(build(), headers=HEADERS) as host:
        for size in SIZES:
            with fresh_page(driver) as page:
                samples = measure(page, host.url, size)
            print(f"\n{f'{size * len(NAMES):,} results':32}{'ms':26}longest stall, ms")
            for what, rounds in samples.items():
                print(f"{what:32}{spread([taken for taken, _ in rounds]):26}{max(stall for _, stall in rounds):.0f}")
            stall = max(stall for rounds in samples.values() for _, stall in rounds)
            missed += verdict(f"longest stall: {stall:.0f} ms (at most {STALL_MS})", stall <= STALL_MS)
            for what in ("the class list", "a contest's marks", "the term") if size == USUAL else ():
                taken = median(taken for taken, _ in samples[what])
                missed += verdict(f"{what}: {taken:.0f} ms (at most {USUAL_MS})", taken <= USUAL_MS)
    return missed
