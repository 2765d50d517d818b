"""Everything dated, on a device whose clock is wrong and is then put right."""

from datetime import UTC, datetime

import pytest

from game.core.errors import TableError
from game.data import exports
from game.data.games import dailies, history
from game.data.store import clock
from game.data.store.validation import LAST_MOMENT
from game.features.backup import transfer
from game.features.classroom.contests.contest import Contest
from game.features.classroom.pupil import pupil_game
from game.features.practice.attempt_log import AttemptLog
from game.features.practice.progress import SHORTEST_WAIT
from tests.data.games import NOON, daily_plink
from tests.markup import text_of
from tests.play.solving import play_set, score_anything
from tests.play.steps import play_dice, play_like, play_race
from tests.simulated import A_DAY, Device

AN_HOUR = 3_600_000
A_YEAR = 365 * A_DAY
ERRORS = {"an hour ahead": AN_HOUR, "a year ahead": A_YEAR, "a day behind": -A_DAY, "1970": A_DAY - NOON}
CONTEST = Contest("abcd2345", "twelve", 3, 3)

any_error = pytest.mark.parametrize("error", ERRORS.values(), ids=ERRORS)


class WrongDevice(Device):
    """Its clock is wrong by `error`. Its timers and its stopwatch are unaffected, as in a browser."""

    error = 0

    def now(self):
        return self.time + self.error

    def ticks(self):
        return self.time

    def today(self):
        return f"{datetime.fromtimestamp(self.now() / 1000, UTC):%Y-%m-%d}"


@pytest.fixture
def device():
    with WrongDevice() as device:
        yield device


def progress(device):
    return device.run(AttemptLog(device.data, device.data.roster().current, "cards").read())


def play_plink(device, seed):
    play_dice(device.open(f"#/plink?seed={seed}"))
    device.wait(1000)


def seeds_by_end(device):
    return [game.setup.removeprefix("seed=") for game in sorted(device.filed(), key=lambda game: game.ended)]


def whole_log_reads(device):
    """A list that grows whenever the whole log of attempts is read."""
    reads = []
    read = device.database.read

    def watched(shelf, prefix=""):
        if shelf == "attempts" and prefix in ("", "-/"):
            reads.append(prefix)
        return read(shelf, prefix)

    device.database.read = watched
    return reads


@any_error
def test_no_answer_reads_the_whole_log(device, error):
    tab = device.open("#/practice")
    play_set(tab, count=1)
    reads = whole_log_reads(device)
    for device.error in (error, 0):
        play_set(tab.reload(), count=2)
    score_anything(tab.visit("#/practice/sprint").press("Start"))
    assert (reads, progress(device).rated) == ([], 5)


def test_no_answer_reads_the_whole_log_after_one_stored_with_a_time_far_ahead(device):
    device.error = A_YEAR
    tab = device.open("#/practice")
    play_set(tab, count=1)
    device.error = 0
    del device.storage.data[clock.KEY]
    reads = whole_log_reads(device)
    play_set(tab.reload(), count=2)
    assert (reads, progress(device).rated) == ([], 3)


@any_error
def test_a_mistake_made_under_a_wrong_clock_comes_back_until_it_is_right_twice(device, error):
    device.error = error
    tab = device.open("#/practice")
    missed = play_set(tab, wrong=(0,))[0]
    assert play_set(tab.wait(SHORTEST_WAIT).visit("#/practice"))[2] == missed
    device.error = 0
    assert play_set(tab.wait(A_DAY).visit("#/practice"))[2] == missed
    assert not progress(device).returns


@any_error
def test_games_stay_in_the_order_in_which_they_were_played(device, error):
    for seed, device.error in (("a", 0), ("b", error), ("c", 0)):
        play_plink(device, seed)
        device.open(f"#/duel?seed={seed}&first=1").press("Roll").visit("#/").wait(1000)
    assert seeds_by_end(device) == ["a", "b", "c"]
    assert [game.record.setup[:6] for game in device.continues()] == ["seed=c", "seed=b", "seed=a"]


def test_a_game_played_after_an_import_from_a_fast_clock_is_the_latest(device):
    with Device(device.time + A_YEAR) as other:
        play_plink(other, "a")
        data = other.run(exports.export(other.data, lambda *_: None)).encode()
    device.run(transfer.import_file(device.data, data, lambda *_: None, None, None))
    play_plink(device, "b")
    assert seeds_by_end(device) == ["a", "b"]


@any_error
def test_practice_looks_through_every_game_once(device, error):
    tab = device.open("#/")
    for seed, device.error in (("a", 0), ("b", error), ("c", 0)):
        play_race(tab.visit(f"#/twelve?seed={seed}&players=1&timed=off&wait=0"))
        tab.visit("#/practice").wait(200)
    assert len({key.split("-")[1] for key in device.database.shelves["attempts"]}) == 3


@any_error
def test_a_new_player_can_claim_what_was_done_under_a_wrong_clock(device, error):
    device.error = error
    play_plink(device, "a")
    play_set(device.open("#/practice"), count=1)
    device.error = 0
    ann = device.add_player("Ann", claim=True)
    assert (device.data.roster().find(*device.filed()[0].profiles), progress(device).rated) == (ann, 1)


def test_a_dailys_tries_keep_their_order_and_the_streak_goes_on(device):
    day = device.today()
    for perfect, device.error in ((False, AN_HOUR), (True, 0)):
        sheet = play_like(device.open(f"#/daily/plink/{day}"), daily_plink(day, perfect=perfect))
    assert "Won on try 2 of 3" in f"{sheet.title} {text_of(sheet.body)}"
    device.error = A_YEAR
    play_plink(device, "a")
    device.error = 0
    device.wait(A_DAY)
    play_race(device.open(f"#/daily/twelve/{device.today()}"))
    assert device.run(dailies.daily_history(device.data)).streak(device.today()) == (2, 2, 0)


def test_a_daily_left_for_days_keeps_no_streak_after_the_clock_was_put_back(device):
    device.error = A_YEAR
    play_plink(device, "a")
    device.error = 0
    tab = device.open(f"#/daily/plink/{device.today()}")
    play_dice(tab.wait(3 * A_DAY))
    assert [game.in_time for game in device.run(history.summaries(device.data, "daily-"))] == [False]


def test_a_date_before_the_first_daily_is_blamed_on_the_device():
    with pytest.raises(TableError, match="This device thinks it is 2 January 1970"):
        dailies.check("plink", "1970-01-02", "1970-01-02")


@any_error
def test_a_sprint_and_a_race_are_charged_only_for_the_time_played(device, error):
    device.error = error
    sprint = device.open("#/practice/sprint").press("Start").wait(10_000)
    race = device.open("#/twelve?seed=a&players=1").wait(10_000)
    played = race.playing.active.clock
    device.error = 0
    assert "The clock has 2:40 left." in sprint.reload(killed=True).markup.text
    assert played <= race.reload(killed=True).playing.active.clock < played + 5000


@any_error
def test_a_class_keeps_its_tries_in_order(device, error):
    for name, device.error in (("Ann", 0), ("Bo", error), ("Cy", 0)):
        pupil_game.begin(device.data, CONTEST, name, 1)
        device.wait(1000)
    assert [made.entry.name for made in pupil_game.tries(device.data, CONTEST)] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("stored", ["", "x y", "1 2 3", "5 -9", f"{LAST_MOMENT} 0"])
def test_a_damaged_reading_and_an_absurd_time_are_ignored(device, stored):
    device.storage.data[clock.KEY] = stored
    device.data.clock.move_past(LAST_MOMENT)
    assert device.data.clock.now() == device.time
