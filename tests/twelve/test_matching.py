"""Your match, handicaps and readiness, as rules and as arithmetic."""

from random import Random
from statistics import fmean

import pytest

from bench import rivals
from bench.tournament import play_out
from game.catalog import new_match
from game.core.chance import Stream
from game.core.errors import BadOption, IllegalAction
from game.core.protocol import RaceStats
from game.core.query import split_query
from game.data import links
from game.data.games import record
from game.twelve import bots, levels, matching, rival
from game.twelve.position import CardPosition
from game.twelve.strength import BEGINNERS, Strength


def race(query, game="twelve"):
    return new_match(game, split_query("seed=a&" + query))


@pytest.mark.parametrize("interval", [20, None])
@pytest.mark.parametrize("level", levels.LEVELS)
def test_the_spans_are_those_of_the_hands_dealt_and_skill_is_a_share_of_them(level, interval):
    span = (matching.SPANS if interval else matching.FREE_SPANS)[level]
    decks = (race(f"level={level}&seed=s{n}").state.race.deck for n in range(60))
    hands = [CardPosition.at(levels.LEVELS[level], hand)._replace(interval=interval) for deck in decks for hand in deck]
    skills = (0, 40, 80, 100)
    by_hand = (  # So that each is solved once.
        [rival.choose(hand, Strength(9, skill), Stream(str(n), "whim")) for skill in skills]
        for n, hand in enumerate(hands)
    )
    for skill, made in zip(skills, zip(*by_hand, strict=True), strict=True):
        assert span.share(fmean(answer.net(interval) for answer in made)) == pytest.approx(skill / 100, abs=0.05)
        assert fmean(not answer.play for answer in made) == pytest.approx(span.thrown_in(skill / 100), abs=0.07)


@pytest.mark.parametrize("check", ["referee", "challenge"])
@pytest.mark.parametrize("level", levels.LEVELS)
def test_your_match_plays_a_legal_game_at_its_pace_and_a_link_replays_it(level, check):
    match = play_out(race(f"level={level}&check={check}&bots=5,3&matchpace=20&matchskill=70"))
    assert 13 <= match.facts.paces[0] <= 27
    assert links.unpack(links.pack(match)).state == match.state


def test_your_match_plays_a_hand_alike_whether_it_is_ahead_or_behind():
    plans = {bots.plan(race(f"bots=0,5&headstart={points}").state, 1, 5) for points in ("0", "99,0", "0,99")}
    assert len(plans) == 1


def test_without_a_strength_it_has_a_beginners():
    assert race("bots=0,5&level=2").state.rules.rival == BEGINNERS[2]
    assert race("bots=0,5&level=2&matchpace=7").state.rules.rival == (7, BEGINNERS[2].skill)


@pytest.mark.parametrize(
    ("game", "query", "cause"),
    [
        ("duel", "bots=0,5", "“Your match”, doesn’t play The Duel"),
        ("plink", "bots=6", "from 0 to 4"),
        ("twelve", "bots=0,6", "from 0 to 5"),
        ("duel", "delay=0,5", "no option “delay”"),
        ("twelve", "matchpace=0", "“matchpace” must be auto or a whole number from 1 to 300"),
        ("twelve", "matchskill=101", "from 0 to 100"),
        ("twelve", "delay=0,61", "“delay” must be a whole number from 0 to 60"),
        ("twelve", "headstart=1,2,3", "lists 3 seats"),
        ("twelve", "players=1&headstart=4", "at least two players"),
    ],
)
def test_an_impossible_value_is_refused_with_its_cause(game, query, cause):
    with pytest.raises(BadOption, match=cause):
        race(query, game)


def fit(*past, query=""):
    options = matching.fitted(race("bots=0,5&" + query).setup, {0: past}).options
    return Strength(options["matchpace"], options["matchskill"])


def test_the_fit_follows_the_latest_races_at_the_level():
    assert fit() == BEGINNERS[6]
    assert fit(RaceStats(6, 20, 2.4)) == (20, 50)
    assert fit(RaceStats(1, 3, 1), RaceStats(6, 20, 2.4)) == (20, 50)
    assert fit(RaceStats(6, 15, 4), RaceStats(6, 25, 2)).pace < fit(RaceStats(6, 25, 2), RaceStats(6, 15, 4)).pace + 1
    assert fit(RaceStats(6, 20, 2.4), query="matchskill=9") == (20, 9)


def test_a_race_left_running_hardly_counts_and_perfect_play_is_met_by_pace():
    assert fit(RaceStats(6, 900, 2), *[RaceStats(6, 20, 2)] * 4).pace < 30
    assert fit(RaceStats(6, 20, 9)).pace < 20


@pytest.mark.parametrize("race_stats", [RaceStats(6, 0, 29), RaceStats(1, 10**6, -5), RaceStats(2, 0.2, 0)])
def test_any_history_gives_a_strength_that_a_route_can_spell(race_stats):
    race("matchpace={}&matchskill={}".format(*fit(race_stats)))


def test_a_delay_keeps_every_new_hand_face_down_and_is_no_part_of_the_pace():
    match = race("delay=5,0&wait=0")
    for early in ("4999:0:t", "4999:0:h", "0:0:x0"):
        with pytest.raises(IllegalAction, match="face down"):
            match.play(early)
    match.play("7000:0:t")
    with pytest.raises(IllegalAction, match="face down"):
        match.play("11999:0:t")
    match.play("14000:0:t")
    assert match.facts.paces[0] == 2


def test_a_head_start_counts_in_the_result_but_not_in_a_players_form():
    plain, given = (play_out(race(f"bots=2,2&headstart={points}")) for points in ("0", "40,0"))
    assert given.result.scores == (plain.result.scores[0] + 40, plain.result.scores[1])
    assert given.facts.worths == plain.facts.worths
    assert record.deal_name(given.setup) != record.deal_name(plain.setup)


def suggested(query, *forms):
    setup = matching.handicapped(race(query).setup, {n: [RaceStats(6, *form)] * 2 for n, form in enumerate(forms)})
    return setup and [(seat.handicap("delay"), seat.handicap("headstart")) for seat in setup.seats]


def test_the_suggestion_evens_the_pace_and_then_the_points():
    assert suggested("", (30, 2), (10, 5)) == [(0, 15), (20, 0)]
    assert suggested("", (10, 3), (11, 3)) == [(0, 0), (0, 1)]
    assert suggested("", (90, 3), (10, 3))[1] == (30, 0)
    assert suggested("teams=on", (30, 3), (8, 3), (10, 3), (8, 3)) == [(0, 0), (0, 0), (20, 0), (0, 0)]
    assert suggested("", (30, 2)) is None


def test_a_scripted_child_wins_about_half():
    races = [match for number in range(4) for match in list(rivals.career(rivals.CHILD, 1, number))[9:]]
    assert 0.35 < fmean(rivals.share(match.result) for match in races) < 0.65


@pytest.mark.parametrize("level", [1, 4])
def test_a_rival_that_waits_keeps_to_its_skill_in_every_race(level):
    for number in range(15):
        setup = rivals.at_level(level, seed=f"s{number}", bots="0,5", hurry="off", matchskill="50")
        state = rivals.play(setup, {0: rivals.CASUAL}, Random(number)).state
        own = state.players[1]
        best = sum(CardPosition.of(played.cards, state.rules).best.total // 12 for played in own.done)
        assert len(own.done) == 5 and abs(own.gross - best / 2) <= max(1, best / 5)


def test_a_scripted_child_wins_about_half_against_a_rival_that_waits():
    races = [match for number in range(3) for match in list(rivals.career(rivals.CHILD, 4, number, 21, "off"))[1:]]
    assert 0.35 < fmean(rivals.share(match.result) for match in races) < 0.65
