"""What 10,000 stored games cost: start-up and saving a move beside an empty history, and opening the statistics.

Two browsers, each with its storage on disk, take turns. One has imported the games through the page, as a player would.
"""

import re
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench.startup import HEADERS, ROUNDS, fresh_page, spread, verdict
from game import catalog
from game.core.chance import Stream
from game.data import days, exports
from game.data.bundle import Bundle
from game.data.games import record
from game.data.games.history import Finished
from game.data.games.record import Record
from game.data.players.profiles import Profile, Roster
from game.data.players.seating import seated
from game.site.build import build
from tests.browser.hosts import Host

GAMES = 10_000
NOISE = 1.15  # What "no slower" allows for the noise between two browsers.
STATISTICS_MS = 1000
BURSTS = 100  # Of saved moves. They are short and alternate, so that a busy machine slows both histories alike.
MIX = (
    *[("plink", {})] * 5,
    ("duel", {"holes": "7", "bots": "0,2"}),
    ("shootout", {"bots": "0,2"}),
    *[("twelve", {"bots": "0,2", "extras": "off"})] * 3,
)

FRONT = "start-up, front page (ms)"
BOARD = "start-up, Plink board (ms)"
MOVE = "saving a move (µs)"
PAGES = {"statistics (ms)": "#/stats", "history (ms)": "#/stats/history", "dice page (ms)": "#/stats/dice"}

TIME_SAVING = Path(__file__).with_name("saving.py").read_text(encoding="utf-8") + "await microseconds_a_move()"
TIME_OPENING = """(route) => new Promise((resolve) => {
    const root = document.documentElement, began = performance.now();
    const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    const check = () => root.dataset.state === "ready" && painted();
    new MutationObserver(check).observe(root, { attributeFilter: ["data-state"] });
    location.hash = route;
})"""
PLAYER = Profile("bench")


def random_game(number: int) -> Record:
    name, fields = MIX[number % len(MIX)]
    match = catalog.new_match(name, {"seed": f"bench-{number}", **fields})
    chance = Stream("bench", str(number))
    while match.result is None:
        match.play(chance.choice([move for move in match.game.legal(match.state) if move[-1] not in "uh"]))
    return record.new_record(seated(match.setup, Roster((PLAYER,))), 1, days.FIRST_DAY)._replace(
        moves=tuple(match.actions)
    )


def many_games() -> list[Record]:
    """200 different games, repeated under new ids at fifteen a day."""
    sample = [random_game(number) for number in range(200)]
    return [
        sample[n % len(sample)]._replace(id=f"{n:016x}-bench", started=n + 1, ended=n + 2, day=days.day_of(1 + n // 15))
        for n in range(GAMES)
    ]


def in_format_1(game: Record) -> dict[str, object]:
    return record.to_json(game._replace(profiles=("",) * len(game.profiles))) | {"version": 1}


def long_history() -> bytes:
    contents = Bundle([PLAYER], {"games": {game.id: Finished(game) for game in many_games()}})
    return "".join(exports.lines(contents)).encode()


def visit(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url, wait_until="commit")
    return float(page.evaluate("readyAt"))


def import_history(page: Page, url: str, data: bytes) -> float:
    """Milliseconds from choosing the file until the page reports it."""
    visit(page, url + "#/data")
    began = time.perf_counter()
    page.set_input_files("#import-file", {"name": "history.json", "mimeType": "application/json", "buffer": data})
    page.locator("#transfer-report", has_text=re.compile(f"Imported ({GAMES}|{GAMES:,}) ")).wait_for(timeout=180_000)
    return (time.perf_counter() - began) * 1000


def time_saving(page: Page) -> float:
    """Microseconds to apply and save a move."""
    return float(page.evaluate("code => tableTwelve.python.runPythonAsync(code)", TIME_SAVING))


def one_round(page: Page, url: str) -> dict[str, float]:
    times = {FRONT: visit(page, url), BOARD: visit(page, url + "#/plink")}
    for what, route in PAGES.items():
        visit(page, url)
        times[what] = page.evaluate(TIME_OPENING, route)
    page.goto("about:blank")
    return times


def main() -> int:
    """Print the table and the verdicts. Returns how many targets were missed."""
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    names = ["no games", f"{GAMES:,} games"]
    with sync_playwright() as driver, Host(build(), headers=HEADERS) as host, ExitStack() as stack:
        pages = {name: stack.enter_context(fresh_page(driver)) for name in names}
        import_history(pages[names[1]], host.url, long_history())
        for page in pages.values():
            one_round(page, host.url)  # So that both have cached the site.
        for number in range(ROUNDS):
            for name in names[:: -1 if number % 2 else 1]:
                for what, value in one_round(pages[name], host.url).items():
                    samples[what, name].append(value)
        for page in pages.values():
            visit(page, host.url + "#/plink")
        for number in range(BURSTS):
            for name in names[:: -1 if number % 2 else 1]:
                samples[MOVE, name].append(time_saving(pages[name]))
    print(
        f"Median (least–most) of {ROUNDS} rounds, or of {BURSTS} bursts of moves.\n\n{'':30}"
        + "".join(f"{name:22}" for name in names)
    )
    for what in (FRONT, BOARD, MOVE, *PAGES):
        print(f"{what:30}" + "".join(f"{spread(samples[what, name]):22}" for name in names))
    print()
    missed = 0
    for what in (FRONT, BOARD, MOVE):
        ratio = median(samples[what, names[1]]) / median(samples[what, names[0]])
        missed += verdict(f"{what.partition(' (')[0]}: {ratio:.2f} × no games (at most {NOISE})", ratio <= NOISE)
    for what in PAGES:
        taken = median(samples[what, names[1]])
        missed += verdict(
            f"{what.partition(' (')[0]}: {taken:.0f} ms (at most {STATISTICS_MS})", taken <= STATISTICS_MS
        )
    return missed
