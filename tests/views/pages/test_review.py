"""Walking through every kind of game, trying decisions again, and asking the coach."""

import random
import re

import pytest

from bench import tournament
from game.catalog import new_match
from game.dozen import hints
from game.dozen.reasons import reason
from game.dozen.review import review
from game.table.errors import TableError
from game.twelve.plays import Pick
from game.views.common import walk as frame
from game.views.common.scene import Viewport
from game.views.dozen.review import DiceWalk
from game.views.pages import coach
from game.views.twelve.review import CardWalk

PHONE = Viewport(300, 280)
GAMES = [
    ("plink", {"holes": "6"}),
    ("plink", {"dice": "own", "onedie": "off"}),
    ("duel", {"holes": "7", "players": "<i>,B"}),
    ("shootout", {"holes": "6", "players": "12", "target": "30", "fair": "on"}),
    ("shootout", {"holes": "6", "target": "60", "sweep": "on", "first": "2"}),
    ("twelve", {"players": "1", "limit": "none", "interval": "10"}),
    ("twelve", {"players": "<i>,B,C,D", "teams": "on", "check": "challenge"}),
]


def walk_of(name, fields, seed=0):
    match = new_match(name, {"seed": str(seed), "bots": "1", **fields})
    if name == "twelve":
        return CardWalk(tournament.play_cards(match))
    return DiceWalk(match, review(tournament.play_dice(match)))


def words(markup):
    return " ".join(re.sub("<[^>]*>", " ", markup).split())


def best_presses(walk):
    if isinstance(walk, DiceWalk):
        best = hints.ranked(walk.step.facing)[0]
        return [f"dice:{best.dice}"] if best.dice else [f"hole:{hole}" for hole in best.holes]
    presses, cards = [], walk.hand.played.cards
    for term in walk.hand.best.play:
        for factor, pick in enumerate(term):
            presses += (
                ["times"] * factor + [f"card:{cards.index(pick.card)}"] + ["flip"] * (pick == Pick(pick.card, 11))
            )
    return [*presses, "check"]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("name", "fields"), GAMES)
def test_every_step_is_shown_and_every_decision_can_be_put_right(name, fields, seed):
    walk = walk_of(name, fields, seed)
    for at, grade in enumerate(walk.grades):
        walk.go(at)
        assert walk.spoken().startswith(walk.place(at)) and "<i>" not in walk.panel()
        assert not any(control.press for control in walk.scene(PHONE).controls)
        if grade:
            assert grade.capitalize() in words(walk.panel())
            walk.go(at, trying=True)
            assert "Best" not in words(walk.panel())
            said = [walk.press(key) for key in best_presses(walk)]
            assert said[-1].startswith("Best.")
    for seat in range(len(walk.seats)):
        walk.seat = seat
        assert "<i>" not in frame.frame(walk) + frame.verdict(walk) + walk.report()


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("name", "fields"), GAMES[:5])
def test_the_figures_shown_for_luck_and_skill_add_up(name, fields, seed):
    ledger = re.search('<table class="ledger".*?</table>', walk_of(name, fields, seed).report())[0]
    *parts, result = (float(text.replace("−", "-")) for text in re.findall("<b>(.*?)%?</b>", ledger))
    assert sum(parts) == pytest.approx(result, abs=1e-9)


@pytest.mark.parametrize(("name", "fields"), GAMES)
def test_any_presses_during_a_try_get_an_answer(name, fields):
    walk, chance = walk_of(name, fields, 1), random.Random(1)
    for at in (at for at, grade in enumerate(walk.grades) if grade):
        walk.go(at, trying=True)
        for _ in range(15):
            keys = [c.press for c in walk.scene(PHONE).controls if c.press] + re.findall('press="(.*?)"', walk.panel())
            assert walk.press(chance.choice(keys))


def test_next_mistake_visits_the_seats_own_and_comes_round_again():
    walk = walk_of("duel", {"holes": "9"})
    walk.seat, visited = 1, []
    walk.go(0)
    for _ in range(len(walk.mistakes) + 1):
        walk.go(walk.next_mistake())
        assert walk.step.seat == 1 and walk.step.cost > 0
        visited.append(walk.at)
    assert len(visited) > 3 and visited == [*walk.mistakes, walk.mistakes[0]]


def test_only_flawless_play_shows_100():
    assert [frame.accuracy_text(figure) for figure in (100, 99.9, 0, None)] == ["100", "99", "0", "–"]


def test_a_reason_names_the_holes_kept_and_counts_the_throws():
    state = coach.read_question({"game": "duel", "mine": "1,4,9", "theirs": "2,3,12", "roll": "8"}).state
    choices = {choice.name: choice for choice in hints.ranked(state)}
    assert reason(state, choices["8"], choices["2 + 6"]) == (
        "8 keeps 2 and 6 open: 33 throws in 36 can be played next, against 23 after 2 + 6."
    )


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({}, "Before you roll: 0.45% to win."),
        ({"game": "shootout"}, "42.9 points on average"),
        ({"game": "duel"}, "50.4% to win"),
        ({"holes": "6", "mine": "4,5,6"}, "Roll one die: 33.3% to win."),
        ({"holes": "6", "mine": "2,3,4,5,6", "roll": "1"}, "Wins the game"),
        ({"mine": "2", "roll": "2"}, "Stuck: no holes add up to 2. You score 2."),
        ({"game": "duel", "holes": "6", "theirs": "1,2,3,4,5,6", "roll": "5"}, "Your opponent holds every hole."),
        (
            {"game": "twelve", "hand": "6D,10H,6S,10C,2H"},
            "Make 120. It scores 10 points and discards 2, so it nets 9.9.",
        ),
        ({"game": "twelve", "hand": "KS QS KH QH 8D", "limit": "none"}, "Make 192."),
        ({"game": "twelve", "hand": "7S 9H 2D 3H 5H", "interval": "10"}, "Throwing it in costs 2.6"),
    ],
)
def test_the_coach_answers(fields, said):
    question = coach.read_question(fields)
    assert said in question.answer().spoken
    assert coach.read_question({"game": coach.game_of(question), **question.fields}) == question


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"game": "chess"}, "chess"),
        ({"mine": "13"}, "hole 13"),
        ({"mine": "1,x"}, "1,x"),
        ({"roll": "13"}, "roll"),
        ({"game": "duel", "mine": "4", "theirs": "4"}, "hole 4"),
        ({"game": "twelve", "hand": "6D,6D"}, "6D"),
    ],
)
def test_a_bad_question_is_named(fields, named):
    with pytest.raises(TableError, match=named):
        coach.read_question(fields)
