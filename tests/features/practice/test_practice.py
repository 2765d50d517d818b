"""Sets, returning mistakes, the Sprint, and the log of attempts."""

import json

import pytest

from game import catalog
from game.core.query import join_query
from game.data import exports
from game.data.progress import attempts
from game.features.backup import transfer
from game.features.practice.attempt_log import AttemptLog
from game.features.practice.progress import LOWEST, SHORTEST_WAIT, Progress, Return
from game.features.practice.skills import files_needed, subject_page
from tests.markup import Markup, text_of
from tests.play.solving import ONWARD, misclaim, play_set, score_anything, solve
from tests.play.steps import hand, play_dice, play_race
from tests.simulated import A_DAY, Device

AN_HOUR = 3_600_000


def log(device):
    return sorted(
        map(attempts.ATTEMPTS.loads, device.database.shelves["attempts"].values()),
        key=lambda each: (each.time, each.id),
    )


def progress(device, subject="cards"):
    return device.run(AttemptLog(device.data, device.data.roster().current, subject).read())


def export(device):
    return device.run(exports.export(device.data, lambda *_: None)).encode()


def take_in(device, data):
    async def same(namesakes):
        return namesakes

    return device.run(transfer.import_file(device.data, data, lambda *_: None, same, None))


@pytest.mark.parametrize("subject", ["cards", "dice"])
def test_a_set_is_ten_puzzles_and_ends_with_what_to_work_on(device, subject):
    tab = device.open(f"#/practice/{subject}")
    puzzles = play_set(tab, wrong=(0, 3, 4))
    assert len(set(map(join_query, puzzles))) == 10
    said = tab.markup.text
    assert all(words in said for words in ("7 of 10 right", "What went well", "What to work on"))
    assert "The tricky ones will come back. Can you get 8 right next time? Another set" in said
    assert "7 of 10 right" in tab.reload().markup.text
    assert [each.right for each in log(device)] == [place not in (0, 3, 4) for place in range(10)]
    assert "Puzzle 1 of 10" in tab.press("Another set").markup.text
    assert tab.visit("#/practice").page.trainer.subject == subject


def test_a_mistake_in_a_duel_is_not_counted_until_its_odds_are_here():
    trainer = catalog.trainers()["dice"]
    waiting = Progress(returns={"game=duel&holes=6&mine=1&theirs=6&roll=6": Return(0, 0)})
    files = files_needed(trainer, waiting)
    assert "Mistakes to come back –" in text_of(subject_page(trainer, waiting, set(), own=True))
    assert "Mistakes to come back –" not in text_of(subject_page(trainer, waiting, files, own=True))


def test_a_reload_resumes_the_set_and_a_hint_still_counts_as_wrong(device):
    tab = device.open("#/practice")
    play_set(tab, count=2)
    cards = hand(tab)
    assert hand(tab.press("Hint").reload(killed=True)) == cards
    assert "Only the first try counts" in solve(tab).markup.text
    assert [each.right for each in log(device)] == [True, True, False]
    solve(tab.press(ONWARD)).reload()
    assert "Puzzle 5 of 10" in tab.markup.text


def test_a_second_tab_counts_nothing_twice(device):
    first = device.open("#/practice")
    second = device.open("#/practice")
    solve(first).press(ONWARD)
    solve(second)
    assert (len(log(device)), hand(second)) == (1, hand(first))
    assert "moved on in another tab" in second.notices[0]


def test_each_profile_has_its_own_and_a_claim_takes_the_earlier_ones(device):
    tab = device.open("#/practice")
    play_set(tab, count=3)
    device.add_player("Ann", claim=True)
    assert progress(device).rated == 3
    play_set(tab.visit("#/practice"), count=2)
    device.add_player("Bob")
    solve(tab)  # Ann's page is still hers.
    assert "Bob · Puzzle 1 of 10" in tab.visit("#/practice").markup.text
    assert (progress(device).rated, {device.data.roster().find(each.owner).id for each in log(device)}) == (0, {"ann"})
    solve(tab)
    roster = device.data.roster()
    device.data.save_roster(roster.merged(roster.find("ann"), roster.find("bob")))
    assert progress(device).rated == 7


def test_a_mistake_returns_at_growing_intervals_until_it_is_right_twice(device):
    device.time += 12 * AN_HOUR - device.time % A_DAY  # Midday.
    tab = device.open("#/practice")
    missed = play_set(tab, wrong=(0,))[0]

    def comes_back(after, *, rightly=True):
        puzzles = play_set(tab.wait(after).visit("#/practice"), wrong=() if rightly else (2,))
        return puzzles[2] == missed

    assert not comes_back(0)
    assert comes_back(SHORTEST_WAIT)
    assert not comes_back(SHORTEST_WAIT)
    assert not comes_back(9 * AN_HOUR)  # The same evening.
    assert comes_back(10 * AN_HOUR, rightly=False)  # The next morning, less than a day later.
    assert not comes_back(2 * A_DAY)
    assert comes_back(A_DAY - AN_HOUR)
    assert not progress(device).returns


def test_real_games_give_their_mistakes_and_their_refused_claims(device):
    tab = device.open("#/twelve?seed=a&players=1&timed=off&wait=0")
    first = hand(tab)
    reds = [card for card in first if card.red and card.rank > 1][:2]
    tab.press(reds[0].name, "Times", reds[1].name, "Claim 132").wait(2000).press("Throw in")
    play_race(tab)
    play_dice(tab.visit("#/plink?seed=s27&holes=8"), lambda state: state.fills[-1])
    for _visit in range(2):
        tab.visit("#/stats").visit("#/practice/dice").wait(200).visit("#/practice/cards").wait(200)
    kinds = [(each.subject, each.kind) for each in log(device)]
    assert [kinds.count(kind) for kind in (("cards", "refused"), ("cards", "missed"))] == [1, 1]
    assert ("dice", "missed") in kinds
    (refused,) = [each for each in log(device) if each.kind == "refused"]
    assert refused.skills == "times reds {}x{}".format(*sorted(card.values[0] for card in reds))
    play_set(tab.wait(SHORTEST_WAIT), count=2)
    assert (hand(tab), "Another try" in tab.markup.text) == (first, True)


def test_a_daily_with_tries_left_is_not_given_away(device):
    tab = device.open(f"#/daily/plink/{device.today()}")
    play_dice(tab, lambda state: state.fills[-1])
    tab.visit("#/practice/dice").wait(200)
    assert not log(device)


def test_statistics_say_when_there_is_too_little_and_one_tap_practises_the_weakest(device):
    trainer = catalog.trainers()["cards"]
    tab = device.open("#/practice?skill=8x7")
    assert "Nothing to judge by" in text_of(subject_page(trainer, progress(device), set(), own=True))
    play_set(tab, wrong=range(2), count=2)
    assert "too little yet" in text_of(subject_page(trainer, progress(device), set(), own=True))
    play_set(tab, wrong=range(3), count=3)
    play_set(tab.visit("#/practice?level=4"))
    play_set(tab.visit("#/practice?level=4"))
    page = Markup(subject_page(trainer, progress(device), set(), own=True))
    assert "not been calibrated on people" in page.text
    (weakest,) = [each for each in page.pressable if each.name == "Find better plays: 7 × 8"]
    assert "7x8" in tab.visit(weakest.attributes["href"]).page.run.task.skills


def test_import_merges_the_log_and_nothing_counts_twice(device):
    device.add_player("Ann")
    play_set(device.open("#/practice"), wrong=(1,))
    with Device(device.time - 20_000) as other:
        take_in(other, export(device))
        misclaim(tab := other.open("#/practice")).press("Show the answer", ONWARD)
        play_set(tab, count=4)
        assert [take_in(device, export(other)).kept["attempts"] for _time in range(2)] == [6, 0]
        assert progress(device) == progress(other)
    assert progress(device).rated == 15


def test_the_stored_total_is_what_the_log_adds_up_to_even_if_damaged(device):
    play_set(device.open("#/practice"), wrong=(1, 6))
    kept = progress(device)
    totals = device.database.shelves["totals"]
    totals.update({key: text.replace('"rated":10', '"rated":"x"') for key, text in totals.items()})
    device.database.shelves["attempts"][f"{device.data.roster().me}/broken"] = "[1,"
    assert progress(device) == kept
    assert [item.what for item in device.set_aside()] == ["A practice try"]


def test_a_damaged_attempt_refuses_the_import_and_is_named(device):
    play_set(device.open("#/practice"), count=2)
    data = json.loads(export(device))
    max(data["stored"]["attempts"].items())[1]["attempt"][3] = "2026-95-28"
    with Device() as other, pytest.raises(ValueError, match=r"A practice try in it, “.*-001”"):
        take_in(other, json.dumps(data).encode())


def test_practice_goes_on_without_a_database_and_is_logged_when_that_comes_back(device):
    device.database.blocked = True
    tab = device.open("#/practice")
    play_set(tab)
    assert "10 of 10 right" in tab.markup.text
    device.database.blocked = False
    assert (progress(device).rated, len(log(device))) == (10, 10)


@pytest.mark.parametrize(
    ("route", "why"),
    [
        ("practice?level=0", "from 1 to 6"),
        ("practice?skill=13x2", "no skill called “13x2”"),
        ("practice?skill=aces&level=2", "“Using an ace as 1 or 11” first comes at level 5"),
        ("practice/dice?level=2", "no option “level”"),
        ("practice/chess", "no page called"),
        ("practice/sprint?from=Ann&beat=3", "lost its seed"),
        ("practice/sprint?beat=x", "“beat” must be"),
    ],
)
def test_a_bad_address_names_its_cause(device, route, why):
    assert why in device.open(f"#/{route}").notices[0]


def test_a_sprint_gets_harder_ends_at_the_third_miss_and_keeps_the_best(device):
    tab = device.open("#/practice/sprint")
    assert not hand(tab)
    tab.press("Start")
    levels = [score_anything(tab).page.puzzle.position.level_number for _hand in range(16)]
    assert (levels == sorted(levels), levels[0], levels[-1]) == (True, 1, 6)
    assert "2 more slips end it" in misclaim(tab).status
    misclaim(tab.press("Skip, for a slip"))
    assert "You cleared 16 hands. That is your best yet!" in tab.markup.text
    assert "your best yet" in tab.reload().markup.text
    score_anything(tab.press("New Sprint", "Start")).wait(180_000)
    assert "Time’s up! You cleared 1 hand. Can you beat your best of 16? This run 1 Your best 16" in tab.markup.text


def test_a_sprints_result_shows_the_missed_hands_each_with_an_answer(device):
    tab = device.open("#/practice/sprint?seed=a").press("Start")
    first = hand(score_anything(tab))
    second = hand(score_anything(misclaim(tab)))
    assert "to try again" not in tab.press("Skip, for a slip", "Pause").markup.text
    tab.reload().press("Resume").wait(180_000)
    said = tab.reload().markup.text
    assert "Hands to try again" in said
    assert said.count("Best answer:") == 2
    assert hand(tab.press("Try it: hand 1")) == first
    assert hand(tab.back().press("Try it: hand 2")) == second


def test_a_sprints_clock_stops_while_paused_and_survives_a_reload(device):
    tab = device.open("#/practice/sprint").press("Start")
    cards = hand(score_anything(tab).wait(30_000))
    assert not hand(tab.press("Pause").wait(60_000))
    tab.press("Resume").wait(10_000).reload(killed=True)
    assert "The clock has 2:20 left." in tab.markup.text
    assert hand(tab.press("Resume")) == cards


def test_a_link_challenges_a_friend_to_the_same_run(device):
    device.add_player("Ann")
    tab = device.open("#/practice/sprint").press("Start")
    first = hand(tab)
    score_anything(tab).wait(180_000).press("Dare a friend")
    with Device() as other:
        friend = other.open(tab.shareables[0].route)
        assert "Ann dares you!" in friend.markup.text
        assert friend.status.startswith("Ann dares you! Make")
        assert hand(friend.press("Start")) == first
        assert "You win the dare." in score_anything(score_anything(friend)).wait(180_000).markup.text
        assert "can’t be a personal best" in friend.visit("#/").visit(tab.shareables[0].route).markup.text
        score_anything(score_anything(score_anything(friend.press("Start")))).wait(180_000)
        assert progress(other).best_sprint == 2


def test_each_challenge_is_resumed_separately_and_the_best_score_is_right(device):
    first = "#/practice/sprint?seed=a"
    second = "#/practice/sprint?seed=b"
    tab = device.open(first).press("Start")
    cards = hand(score_anything(tab))
    score_anything(score_anything(tab.visit(second).press("Start")))
    assert hand(tab.visit(first).press("Resume")) == cards
    assert (
        "You cleared 2 hands. Can you beat your best of 2? This run 2 Your best 2"
        in score_anything(tab).wait(180_000).markup.text
    )
    assert "your best yet" in score_anything(tab.visit(second).press("Resume")).wait(180_000).markup.text
    assert progress(device).best_sprint == 3


def test_a_sets_change_of_rating_is_its_own(device):
    tab = device.open("#/practice")
    for _set in range(2):
        play_set(tab.visit("#/practice?level=4"))
    before = round(progress(device).rating)
    play_set(tab.visit("#/practice"), count=4)
    play_set(tab.reload(), count=6)
    assert f"In this set +{round(progress(device).rating) - before}" in tab.markup.text


def test_without_a_database_no_rating_best_or_return_is_promised(device):
    device.database.blocked = True
    tab = device.open("#/practice")
    assert "come back" not in solve(tab.press("Hint")).markup.text
    play_set(tab.press(ONWARD), count=9)
    assert not any(words in tab.markup.text for words in ("come back", "rating"))
    assert "best" not in score_anything(tab.visit("#/practice/sprint").press("Start")).wait(180_000).markup.text


def test_a_damaged_attempt_is_reported_and_an_import_repairs_it(device):
    play_set(device.open("#/practice"), count=3)
    backup = export(device)
    kept = progress(device)
    shelves = device.database.shelves
    shelves["attempts"][min(shelves["attempts"])] = "[1,"
    shelves["totals"].clear()
    assert (progress(device).rated, "A practice try was damaged" in device.told[0]) == (2, True)
    assert take_in(device, backup).kept["attempts"] == 1
    assert progress(device) == kept


@pytest.mark.parametrize(
    ("place", "value", "why"),
    [
        (3, "28/05/2026", "“day” can’t be “28/05/2026”"),
        (3, "", "“day” can’t be “”"),
        (5, "Set", "“kind” can’t be “Set”"),
        (7, "true", "“right” should be true or false"),
        (2, True, "“time” should be a whole number"),
        (8, None, "“difficulty”"),
    ],
)
def test_a_damaged_attempt_names_its_field(device, place, value, why):
    play_set(device.open("#/practice"), count=1)
    fields = list(log(device)[0])
    fields[place] = value
    with pytest.raises(ValueError, match=why):
        attempts.from_json(fields)


def test_an_attempt_dated_far_ahead_does_not_delay_a_returning_mistake(device):
    now = device.time
    device.time += 1000 * A_DAY
    tab = device.open("#/practice?level=1")
    play_set(tab, count=1)
    device.time = now
    missed = play_set(tab.visit("#/practice"), wrong=(0,))[0]
    assert play_set(tab.wait(SHORTEST_WAIT).visit("#/practice"), count=3)[2] == missed


def test_no_run_of_misses_makes_a_rating_negative(device):
    tab = device.open("#/practice")
    for _set in range(3):
        play_set(tab.visit("#/practice?level=1"), wrong=range(10))
    assert progress(device).rating == LOWEST


def test_a_stored_attempt_with_no_day_is_left_out_of_the_total(device):
    play_set(device.open("#/practice"), wrong=(0,), count=2)
    missed = log(device)[0]
    device.database.shelves["attempts"][missed.key] = attempts.ATTEMPTS.dumps(missed._replace(day=""))
    device.database.shelves["totals"].clear()
    assert progress(device).rated == 1
    assert "A practice try was damaged" in device.told[0]
