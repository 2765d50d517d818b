"""`interval=none`: where the app uses it, and what a player meets with it."""

import json
import re
from statistics import fmean

import pytest

from bench import rivals
from bench.tournament import play_out
from game.catalog import new_match
from game.core.match import Match
from game.core.protocol import RaceStats
from game.core.query import split_query
from game.data import links
from game.data.players import remembered
from game.features.embed import embedding
from game.twelve import matching, plays
from game.twelve.actions import CHALLENGE
from game.twelve.game import GAME
from game.twelve.position import CardPosition
from game.views.markup.html import join
from tests.markup import text_of
from tests.play.steps import COUNTDOWN, hand, play_race, rows, taps_for

GROWN_UP = re.compile(
    r"\d\.\d|\b(gross|net|discard\w*|piles?|penalty|miss(es|ed)?|mistakes?|blunders?)\b|−\d|against you",
    re.IGNORECASE,
)


def race(query):
    return new_match("twelve", split_query("seed=a&interval=none&" + query))


def interval_of(tab):
    return tab.match.state.rules.interval


def everything_on(tab):
    """What is shown and what is spoken, labels included."""
    markup = [*tab.page.regions().values(), *(dialog.body for dialog in tab.dialogs)]
    labels = re.findall(r'aria-(?:label|valuetext)="([^"]*)"', join(markup))
    scene = [tab.text(), *(each.label or "" for each in tab.scene.controls)] if tab.scene else []
    return " ".join([text_of(*markup), *labels, *scene, tab.status])


def check(tab):
    text = everything_on(tab).replace("Discards cost a point Every 20", "")  # The option that would turn them on.
    assert not (found := GROWN_UP.search(text)), text[max(0, found.start() - 80) : found.end() + 80]
    return text


@pytest.mark.parametrize("query", ["level=1&bots=0,5", "level=3&players=1", "level=5&bots=0,2"])
def test_a_player_of_right_sums_meets_nothing_about_discards_or_mistakes(device, query):
    tab = device.open(f"#/twelve?seed=kind&interval=none&{query}").wait(COUNTDOWN)
    assert "Each twelve is a point" in check(tab.press("Rules"))
    tab.reload()
    if tab.buttons("Resume"):
        tab.press("Resume").wait(COUNTDOWN)
    score = 0
    while cards := hand(tab.wait(7300)):
        least = CardPosition.of(tuple(cards), tab.match.state.rules).answers[-1]
        check(tab.press(*taps_for(least.play), f"Claim {least.total}", group="You"))
        score += least.points
        assert tab.match.state.players[0].net(None) == score
        assert not GROWN_UP.search(tab.playing.table.describe())
    assert "Score" in check(tab.wait(90_000).wait(3000))
    tab.visit(f"#/review/{device.filed()[0].id}")
    seen = check(tab)
    for _step in range(10):
        if tab.page.review.trying:
            seen += check(tab.press("Show the answer"))
        seen += check(tab.command("next-step"))
    assert "Even better" in seen and "Right" in seen
    assert "1 point" in check(tab.visit("#/coach?game=twelve&hand=5S,7C,9S,3C,2S&level=1&interval=none"))
    check(tab.visit("#/coach?game=twelve&hand=5S,2C&level=1&interval=none"))
    check(tab.visit("#/twelve/options?level=2"))


def play_least(tab, group):
    least = CardPosition.of(tuple(hand(tab, group)), tab.match.state.rules).answers[-1]
    check(tab.press(*taps_for(least.play), f"Claim {least.total}", group=group))


def test_challenge_mode_is_as_plain(device):
    tab = device.open("#/twelve?seed=kind&interval=none&level=1&check=challenge&players=Ann,Bo").wait(COUNTDOWN)
    play_least(tab, "Ann")
    check(tab.press("Challenge the last play", group="Bo").wait(3000))  # A wrong challenge, with no point to lose.
    check(tab.press(hand(tab, "Ann")[0].name, "Claim 36", group="Ann").wait(3000))
    check(tab.press("Challenge the last play", group="Bo").wait(3000))
    while holding := [name for name in ("Ann", "Bo") if hand(tab.wait(1000), name)]:
        play_least(tab, holding[0])
    assert tab.wait(3000).dialogs
    check(tab)
    check(tab.press("Accept for Ann").wait(1000))
    check(tab.press("Accept for Bo").wait(3000))
    assert tab.match.result
    check(tab.visit(f"#/review/{device.filed()[0].id}"))


def test_a_challenge_link_is_as_plain(device):
    theirs = race("level=2&players=Ann")
    while cards := theirs.state.players[0].hand:
        best = CardPosition.of(cards, theirs.state.rules).answers[0]
        theirs.play(f"{theirs.state.race.clock + 4321}:0:c{best.total}={plays.encode(best.play)}")
    tab = device.open("#/challenge/" + links.pack(theirs))
    assert "Ann" in check(tab)
    tab.press("Start").wait(COUNTDOWN)
    while hand(tab.wait(7300), None):
        play_least(tab, None)
    assert "Ann" in check(tab.wait(3000)) and tab.dialogs


def test_statistics_show_no_decimal_and_keep_the_intervals_apart(device):
    def finish(seed, interval):
        tab = device.open(f"#/twelve?seed={seed}&level=3&players=1&interval={interval}").wait(COUNTDOWN + 1234)
        play_race(tab)
        return tab.match.result.scores[0]

    assert sum(finish(seed, "none") for seed in "abcf") % 4
    assert "Accuracy" in check(device.open("#/stats").wait(2000))
    finish("d", 20)
    finish("e", 10)
    shown = [row[:2] for row in rows(join(device.open("#/stats").page.body)) if row[0].startswith("Level")]
    assert shown == [
        ["Level 3 · Solo", "1"],
        ["Level 3 · Solo · every 10 costs a point", "1"],
        ["Level 3 · Solo · simple scoring", "4"],
    ]


def test_a_wrong_challenge_never_takes_a_score_below_zero_or_eats_a_later_point():
    match = race("level=1&check=challenge")

    def claim(seat, extra=0):
        best = CardPosition.of(match.state.players[seat].hand, match.state.rules).answers[-1]
        match.play(f"0:{seat}:c{best.total + extra}={plays.encode(best.play)}")
        return best.points

    def challenge(seat):
        match.play(next(action for action in GAME.legal(match.state) if re.match(rf"0:{seat}:{CHALLENGE}", action)))
        return match.state.players[0].net(None)

    claim(1)
    assert challenge(0) == 0
    assert (points := claim(0, extra=12) + 1) == match.state.players[0].net(None)
    claim(1)
    assert challenge(0) == points - 1
    assert challenge(1) == 0  # The play that paid for the challenge is struck.
    assert claim(0) == match.state.players[0].net(None)


def test_an_address_that_names_no_interval_keeps_twenty(device):
    assert interval_of(device.open("#/twelve?level=2")) == 20


@pytest.mark.parametrize(
    ("stored", "address", "interval"),
    [
        ({}, "#/twelve/new?level=1", None),
        ({"level": "2"}, "#/twelve", None),  # As release 1.1.0 stored it.
        ({"level": "2", "interval": "10"}, "#/twelve", 10),
        ({"interval": "10"}, "#/twelve/new?level=2", None),
        ({"level": "5", "interval": "none"}, "#/twelve/new?level=6", 20),
        ({"level": "5", "interval": "none"}, "#/twelve/new?interval=20", 20),
    ],
)
def test_a_one_tap_game_takes_the_interval_of_its_level(device, stored, address, interval):
    remembered.OPTIONS.put(device.data, "twelve", json.dumps([{"bots": "0,5", **stored}, []]))
    assert interval_of(device.open(address)) == interval


@pytest.mark.parametrize(
    ("choices", "interval"),
    [("level-2", None), ("level-2 level-6", 20), ("level-2 interval-20", 20), ("interval-none", None)],
)
def test_the_form_follows_the_level_and_remembers_a_choice(device, choices, interval):
    tab = device.open("#/twelve/options")
    for choice in choices.split():
        tab.fill(choice)
    assert interval_of(tab.press("Start")) == interval
    assert interval_of(tab.visit("#/twelve/new")) == interval


@pytest.mark.parametrize(
    ("level", "more", "written"),
    [("2", "", ["none"]), ("6", "", []), ("2", "interval=10", ["10"]), ("2", "level=6", [])],
)
def test_the_embed_maker_writes_the_interval_of_the_level(level, more, written):
    chosen = embedding.defaults() | {"game": "twelve", "level": level, "more": more}
    assert re.findall(r"interval=(\w+)", embedding.make_embed("/", chosen).address) == written


@pytest.mark.parametrize("level", range(1, 6))
def test_even_the_weakest_match_scores_so_doing_nothing_never_draws(level):
    assert play_out(race(f"level={level}&bots=5,4&matchskill=0")).result.scores[0] > 0


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_slow_child_gets_half_the_hands_of_a_first_race(level):
    def hands(seed):
        match = new_match("twelve", {"seed": seed, "level": str(level), "interval": "none", "bots": "0,5"})
        match = Match(GAME, matching.fitted(match.setup, {0: []}))
        while match.result is None:
            own = match.state.players[0]
            plan = GAME.plan(match.state, 1, 5)
            if own.hand and (plan is None or own.dealt + 30_000 <= plan.time):
                match.play(f"{own.dealt + 30_000}:0:t")
            else:
                match.play(f"{plan.time}:1:{plan.intent}")
        return len(match.state.players[0].done)

    assert 4.5 <= fmean(hands(str(seed)) for seed in range(10)) <= 5.5


def test_form_counts_points_alone_and_estimates_them_for_older_races():
    history = rivals.History()
    match = history.race_your_match("Kit", rivals.CHILD, 1, "a")
    own = match.state.players[0]
    found = matching.form(history.histories(match.setup)[0], 1, free=True)
    assert found.worth == pytest.approx(own.gross / len(own.done), abs=0.01)
    assert matching.form([RaceStats(1, 20, matching.SPANS[1].best)], 1, free=True).worth == pytest.approx(1.68)
