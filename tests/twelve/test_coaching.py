"""Computer players, hints and the review of Multiple of Twelve."""

from statistics import fmean

import pytest

from bench import tournament
from game.catalog import new_match
from game.core.seats import YOUR_MATCH
from game.twelve import actions, bots, hints, plays, review
from game.twelve.hands import read_hand

LEVELS = [1, 2, 3, 4]
EXAMPLE = "6D 10H 6S 10C 2H"
DEAD = "7S 9H 2D 3H 5H"


def played(seed, **fields):
    return tournament.play_out(new_match("twelve", {"seed": str(seed), **fields}))


def holding(hand, *moves, extras="KC 4D", **fields):
    """A match whose first player was dealt `hand`."""
    match = new_match("twelve", {"seed": "a", **fields})
    race = match.state.race
    race = race.with_player(race.players[0]._replace(hand=read_hand(hand)))._replace(extras=read_hand(extras))
    match.state = match.state._replace(races=(race,))
    for move in moves:
        match.play(move)
    return match


def hands_of(level, **fields):
    return [hand for seed in range(30) for hand in review.review(played(seed, bots=str(level), **fields))]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "fields",
    [
        {"players": "1", "extras": "off"},
        {"players": "3", "check": "challenge", "limit": "none", "wait": "0"},
        {"teams": "on", "check": "challenge", "interval": "10", "wait": "60"},
    ],
)
def test_bots_finish_every_game_and_repeat_themselves(fields, level):
    for seed in range(5):
        first = played(seed, bots=str(level), **fields)
        bots._think.cache_clear()
        assert first.result and first.actions == played(seed, bots=str(level), **fields).actions


@pytest.mark.parametrize("level", LEVELS)
def test_bots_never_look_at_the_deck(level):
    for before, _, _ in played(1, bots=str(level), check="challenge").steps():
        blind = before._replace(races=(before.race._replace(deck=(None,) * len(before.race.deck)),))
        assert bots.plan(blind, 0, level) == bots.plan(before, 0, level)


def test_another_players_action_does_not_restart_a_bots_thinking():
    match = holding(EXAMPLE, wait="0")
    plan = bots.plan(match.state, 0, 3)
    assert bots.plan(match.play(f"{plan.time - 1}:1:t"), 0, 3) == plan
    assert bots.plan(match.play(f"{plan.time + 500}:1:t"), 0, 3) == plan._replace(time=plan.time + 500)


def test_higher_levels_are_quicker_and_aim_higher():
    levels = [hands_of(level) for level in LEVELS]
    seconds = [fmean(hand.seconds for hand in hands) for hands in levels]
    claims = [fmean(hand.played.claim for hand in hands) for hands in levels]
    assert seconds == sorted(seconds, reverse=True) and claims == sorted(claims)
    assert seconds[0] > 40 and claims[0] < 24 and seconds[-1] < 10
    assert not any(hand.wrong for hands in levels for hand in hands)


def test_harder_plays_take_longer():
    plain = [hand for hand in hands_of(3) if hand.played.play and len(hand.played.cards) == 5]
    plain.sort(key=lambda hand: bots.effort(hand.played.play))
    assert fmean(hand.seconds for hand in plain[-50:]) > 1.2 * fmean(hand.seconds for hand in plain[:50])


@pytest.mark.parametrize("level", LEVELS)
def test_a_stuck_bot_waits_then_takes_an_extra_or_throws_in(level):
    plan = bots.plan(holding(DEAD, wait="60").state, 0, level)
    assert (plan.verb, plan.time) == (actions.EXTRA, 60_000)
    taken = holding(DEAD, "10000:1:x0", "10000:1:x1")
    assert bots.plan(taken.state, 0, level).verb == actions.THROW_IN


def test_under_challenge_bots_slip_and_catch_slips():
    hands = [hand for hand in hands_of(2, check="challenge") if hand.played.play]
    wrong = [hand for hand in hands if hand.wrong]
    assert 0.04 < len(wrong) / len(hands) < 0.18
    assert {hand.played.verdict for hand in wrong} == {"", "struck"}


def test_a_bot_challenges_your_slip_after_checking_it():
    plan = bots.plan(holding(EXAMPLE, "100:0:c144=6D*10H", check="challenge").state, 1, 4)
    assert (plan.verb, plan.numbers) == (actions.CHALLENGE, (0, 0)) and plan.time > 2000


def challenges_in_twenty(claim, level):
    matches = (holding(EXAMPLE, f"100:0:{claim}", check="challenge", seed=str(seed)) for seed in range(20))
    states = (match.state._replace(races=(without_hands(match.state.race),)) for match in matches)
    return sum(bots.plan(state, 1, level) is not None for state in states)


def without_hands(race):
    return race._replace(players=tuple(player._replace(hand=()) for player in race.players))


@pytest.mark.parametrize("level", [*LEVELS, YOUR_MATCH])
@pytest.mark.parametrize(
    "claim", ["c144=6S", "c12=10C", "c144=6D*10H", "c24=6S+10C", "c12=6D+10H", "c144=6D*10H+6S*10C"]
)
def test_every_bot_challenges_a_claim_that_is_plainly_wrong(claim, level):
    assert challenges_in_twenty(claim, level) == 20


@pytest.mark.parametrize("claim", ["c12=6S+10C+2H", "c72=6D*10H"])
def test_greenhorn_lets_some_near_misses_pass(claim):
    assert 2 < challenges_in_twenty(claim, 1) < 15


def test_on_the_sheet_a_bot_only_challenges():
    steps = [step for seed in range(40) for step in played(seed, bots="2", check="challenge").steps()]
    plans = [bots.plan(before, seat, 2) for before, _, _ in steps if before.race.phase == "sheet" for seat in (0, 1)]
    assert None in plans and {plan.verb for plan in plans if plan} == {actions.CHALLENGE}


def test_a_hint_gives_one_card_then_the_cards_then_the_play():
    match = holding(EXAMPLE)
    assert hints.hint(match.state, 0).text == ""
    first, cards, play = (hints.hint(match.play("0:0:h"), 0) for _ in range(3))
    assert (first.text, first.cards, first.play) == ("Start with the 6♦.", read_hand("6D"), ())
    assert (cards.cards, cards.play) == (read_hand("6D 10H 6S 10C"), ())
    assert play.text == "6♦ × 10♥ + 6♠ × 10♣ = 120" and plays.total(play.play) == 120
    assert play.spoken.startswith("6 of diamonds times 10 of hearts")


def test_a_hint_says_when_there_is_no_play():
    assert "Try an extra" in hints.hint(holding(DEAD, "0:0:h").state, 0).text
    assert "Throw it in" in hints.hint(holding(DEAD, "0:0:h", "10000:1:x0", "10000:1:x1").state, 0).text


@pytest.mark.parametrize(
    ("move", "missed", "accuracy"),
    [
        ("c120=6D*10H+6S*10C", 0, 100),
        ("c60=6D*10H", 5.8, 50),  # 5 − 18/20 against 9.9, with 9.9 + 34/20 at stake.
        ("t", 11.6, 0),
        ("c144=6D*10H", 11.6, 0),
    ],
)
def test_the_review_sets_a_play_beside_the_best(move, missed, accuracy):
    match = holding(EXAMPLE, f"12500:0:{move}", check="challenge")
    (hand,) = review.review(match)
    assert (hand.seconds, hand.best.total, hand.missed) == (12.5, 120, pytest.approx(missed))
    assert review.accuracy_of(review.review(match), 0) == pytest.approx(accuracy)
    assert review.accuracy_of(review.review(match), 1) is None


def test_a_hand_with_no_play_is_no_decision():
    match = holding(DEAD, "10000:0:t")
    assert review.review(match)[0].best is None and review.accuracy_of(review.review(match), 0) is None


def test_teams_reviews_both_games_in_order():
    hands = review.review(played(1, teams="on", bots="3"))
    assert [(hand.race, hand.played.number) for hand in hands] == [(race, n) for race in (0, 1) for n in range(10)]
