"""Pasting, importing and exporting grow linearly, and let the page answer. Work is counted, never timed.

`python -m tests.test_linear_time` prints each job's time at two sizes.
"""

import asyncio
import sys
import time

import pytest

from game.data import exports, pacing
from game.data.players.profiles import Profile, Roster
from game.features.backup import transfer
from game.features.classroom.collecting import handing_in, pasted
from game.features.classroom.contests import contest_results
from game.features.classroom.contests.contest import Entry
from game.features.practice.bookmarks import LAST_SUBJECT
from tests.features.classroom.test_class import CARDS, entry, hand_in
from tests.simulated import Device


def results(count, contest=CARDS):
    """Links to finished tries, all by pupils of one name."""
    with Device() as tablet:
        moves = entry(tablet, "Ann").moves
    return " ".join(Entry(contest, f"p{n}", "Ann", 3, moves).route for n in range(count))


def pasting(device, count):
    contest_results.create(device.data, CARDS)
    return handing_in.hand_in(device.data, CARDS, pasted.links_in(results(count)))


def importing_players(device, count):
    with Device() as other:
        players = tuple(Profile(f"p{n}", f"Player {n}") for n in range(count))
        other.data.save_roster(Roster(players))
        for player in players:
            LAST_SUBJECT.put(other.data, "last", "dice", player.id)
        content = other.export()
    device.data.save_roster(Roster(players[::2]))

    async def nobody(newcomers):
        return ()

    return transfer.import_file(device.data, content, lambda *_: None, nobody, None)


def add_contests(device, count):
    for n in range(count):
        contest = CARDS._replace(id=f"c{n}")
        contest_results.create(device.data, contest)
        handed_in = contest_results.HandedIn(Entry(contest, "ann", "Ann", 3), n)
        contest_results.ENTRIES.append_to_store(device.data, f"{contest.id}/ann", handed_in)


def exporting_contests(device, count):
    add_contests(device, count)
    return exports.export(device.data, lambda *_: None)


def exporting_results(device, count):
    hand_in(device, results(count))
    return exports.export(device.data, lambda *_: None)


def listing_contests(device, count):
    add_contests(device, count)
    return contest_results.everything(device.data)


JOBS = {pasting: 150, importing_players: 100, exporting_contests: 100, exporting_results: 150, listing_contests: 100}


class Work:
    """Counts the lines of Python that a job runs: in all, and the most between two turns of the event loop."""

    def __init__(self):
        self.total = 0
        self.longest = 0
        self.listings = 0  # Of all the device's keys.

    def _trace(self, frame, event, argument):
        self.total += 1
        return self._trace

    async def count(self, job):
        task = asyncio.ensure_future(job)
        tracer = sys.gettrace()
        sys.settrace(self._trace)
        try:
            while not task.done():
                before = self.total
                await asyncio.sleep(0)
                self.longest = max(self.longest, self.total - before)
        finally:
            sys.settrace(tracer)
        await task


def work_of(job, count):
    work = Work()
    with Device() as device:
        steps = job(device, count)
        device.storage.listings = 0
        device.run(work.count(steps))
        work.listings = device.storage.listings
    return work


@pytest.mark.parametrize("job", JOBS)
def test_four_times_as_much_is_four_times_the_work_in_small_steps(job, monkeypatch):
    monkeypatch.setattr(pacing, "_SLICE", -1)  # Pause wherever a pause is offered.
    monkeypatch.setattr(handing_in, "replayed", lambda entry: None)  # A replay's cost depends only on its deal.
    monkeypatch.setattr(contest_results, "replayed", lambda entry: None)
    work_of(job, 50)  # This fills the caches.
    small = work_of(job, 50)
    large = work_of(job, 200)
    assert large.total < 4.1 * small.total
    assert large.longest < large.total / 5
    assert large.listings == small.listings


def test_a_burst_of_results_from_another_tab_is_read_twice_at_most(device, monkeypatch):
    hand_in(device, results(50))
    tab = device.open(f"#/class/{CARDS.id}/collect")
    read = contest_results.results
    readings = []
    monkeypatch.setattr(contest_results, "results", lambda *arguments: readings.append(1) or read(*arguments))
    for key in list(device.storage.data):
        tab.shell.timers.run(lambda key=key: tab.shell.stored_elsewhere(key))
    device.settle()
    assert len(readings) in (1, 2)


def seconds(job, count):
    with Device() as device:
        work = job(device, count)
        began = time.process_time()
        device.run(work)
        return time.process_time() - began


if __name__ == "__main__":
    for job, size in JOBS.items():
        times = (f"{count}: {1000 * min(seconds(job, count) for _ in range(3)):.0f} ms" for count in (size, 2 * size))
        print(job.__name__, *times, sep="  ")
