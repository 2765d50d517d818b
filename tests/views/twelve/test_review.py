"""What the review of a race says."""

import re
from fractions import Fraction
from itertools import product

import pytest

from game.catalog import new_match
from game.twelve import actions, solver
from game.twelve.cards import discard_worth
from game.twelve.plays import cards_in
from game.twelve.position import CardPosition
from game.twelve.race import deal
from game.views.twelve.answers import answer_aloud
from game.views.twelve.hand import play_markup
from game.views.twelve.working import why_better
from tests.markup import text_of
from tests.views.reviews import PHONE, best_presses, by_bots, page_of, words

NUMBER = r"−?\d+(?:\.\d+)?"


def figure(text):
    return Fraction(text.replace("−", "-"))


def added(terms):
    """The value of ``3 − (−1.5)``."""
    first, *rest = re.findall(rf"{NUMBER}|[+−]", terms)
    return figure(first) + sum(
        figure(term) * (1 if sign == "+" else -1) for sign, term in zip(rest[::2], rest[1::2], strict=True)
    )


def parts_of(said, interval):
    """What an explanation's points and discards come to, and which way each goes."""
    points = re.search(r"It scores (?:(\d+) points? )?(more|less|the same)", said)
    discards = re.search(rf"It discards (\d+) (more|less), which \w+ ({NUMBER})", said)
    assert not discards or figure(discards[3]) * interval == int(discards[1])
    from_points = int(points[1] or 0) * (-1 if points[2] == "less" else 1)
    from_discards = figure(discards[3]) * (-1 if discards[2] == "more" else 1) if discards else 0
    return from_points + from_discards, (points[2], discards and discards[2])


def shown(page):
    return page.markup() + page.report() + page.review.spoken()


def gives_away(page, hand):
    """Whether the best play is written or spoken anywhere, in either order of its terms."""
    written = (play_markup(hand.best.play), play_markup(solver.readable(hand.best.play)))
    return any(form in shown(page) for form in written) or f"Best: {answer_aloud(hand.best)}." in shown(page)


def first_hand_misclaimed(check):
    """A solo game whose first claim has the best cards and the wrong total."""
    match = new_match(
        "twelve", {"seed": "b", "players": "2" if check == "challenge" else "1", "check": check, "wait": "0"}
    )
    best = solver.ranked(match.state.race.players[0].hand)[0]
    match.play(f"1000:0:{actions.intent(actions.CLAIM, best.total + 12, play=best.play)}")
    while not match.result:
        seat = next(iter(match.game.busy(match.state)), 0)
        intent = "t" if match.game.busy(match.state) else "a"
        if intent == "a":
            seat = match.state.yet_to_accept[0]
        match.play(match.game.action_for(match.state, seat, intent, 5000))
    return page_of(match), best


def test_a_mistake_is_asked_first_and_explained_once_found():
    page = page_of(by_bots("twelve", teams="on", check="challenge"))
    page.choose_seat(3)
    asked = page.go(page.review.mistakes[0])
    hand = page.review.hand
    assert hand.seat == 3 and "There was a play worth" in asked and f"worth {round(hand.missed, 2):g} less" in asked
    assert not gives_away(page, hand) and "Ask the coach" not in shown(page)
    said = [page.review.press(key) for key in best_presses(hand.position)]
    assert said[-1].startswith(f"Best. You found it! Nothing beats that. That makes {hand.best.total}.")
    assert play_markup(solver.readable(hand.best.play)) in page.report() and "Ask the coach" in shown(page)
    page.step(1)
    page.step(-1)
    assert not page.review.trying


@pytest.mark.parametrize("seed", range(4))
def test_nothing_gives_a_mistakes_answer_until_it_is_asked_for(seed):
    page = page_of(by_bots("twelve", seed=str(seed), players="1", bots="2"))
    review = page.review
    assert len(review.mistakes) > 1
    for at in review.mistakes:
        hand = review.hands[at]
        assert not gives_away(page, hand)
        page.go(at)
        assert not gives_away(page, hand) and '<th scope="col"><bdi>Best' not in page.report()
        assert not any(piece.key.startswith("glow") for piece in review.scene(PHONE).pieces)
        page.retry()
        assert gives_away(page, hand)
    assert '<th scope="col"><bdi>Best' in page.report()


def test_trying_a_best_play_again_hides_it_until_the_try_ends():
    page = page_of(by_bots("twelve", players="1", bots="4"))
    at, hand = next((at, hand) for at, hand in enumerate(page.review.hands) if hand.grade == "best")
    page.go(at)
    before = shown(page)
    played = play_markup(hand.played.play)
    assert played in before
    page.retry()
    assert played not in shown(page)
    page.retry()
    assert shown(page) == before


def test_a_refused_claim_is_shown_with_what_it_made_but_not_before_the_answer():
    page, best = first_hand_misclaimed("referee")
    lesson = f"That makes {best.total}, not {best.total + 12}."
    assert "1 slip" in page.text("heading") and "1 slip" in page.report()
    assert lesson not in shown(page) and not gives_away(page, page.review.hand)
    assert lesson in page.retry() and lesson in page.text("step") and lesson in page.report()


def test_a_wrong_claim_that_had_the_best_cards_does_not_give_them_away():
    page, best = first_hand_misclaimed("challenge")
    assert "The wrong claim was worth" in shown(page) and not gives_away(page, page.review.hand)
    assert f"really {best.total}" in page.retry()


@pytest.mark.parametrize("interval", [10, 20])
def test_every_explanation_adds_up_as_printed(interval):
    for seed in range(15):
        page = page_of(by_bots("twelve", seed=str(seed), bots="1,3", check="challenge", interval=str(interval)))
        for at, hand in enumerate(page.review.hands):
            page.go(at)
            page.review.show_answer()
            panel = page.review.panel()
            worths = []
            answers = [hand.best, hand.made] if hand.missed else [hand.made]
            for table, answer in zip(re.findall("</caption>(.*?)</table>", panel), answers, strict=True):
                scored, cost, worth = map(figure, re.findall("<td>(.*?)</td>", table))
                pile = discard_worth(card for card in hand.played.cards if card not in cards_in(answer.play))
                assert (scored * 12, -cost * interval, scored + cost) == (answer.total, pile, worth)
                for terms, total in re.findall(r"<small> ([\d +]*)= (\d+)", table):
                    assert added(terms or total) == int(total) == pile
                worths.append(worth)
            if not hand.missed:
                continue
            said = text_of(panel)
            gap = worths[0] - worths[1]
            for terms, total in re.findall(rf"(?:Exactly|Together): (.*?) = ({NUMBER})", said):
                assert added(terms) == figure(total) == gap
            assert parts_of(said, interval)[0] == gap
            about, roughly = re.search(r"play worth (about )?(\d+|a little) more", words(panel)).groups()
            assert gap < 1 if roughly == "a little" else abs(gap - int(roughly)) <= (0.5 if about else 0)


def test_the_gap_from_any_play_to_the_best_is_its_points_and_its_discards():
    kinds = set()
    for seed, interval in product(range(15), (10, 20)):
        for hand in deal(str(seed))[1]:
            position = CardPosition(hand, interval)
            for made in position.answers:
                gap = Fraction(position.best.scaled_net(interval) - made.scaled_net(interval), interval)
                said = why_better(position, position.best, made)
                total, kind = parts_of(said, interval)
                assert total == gap
                for terms, printed in re.findall(rf"Together: (.*?) = ({NUMBER})", said):
                    assert added(terms) == figure(printed) == gap
                kinds.add(kind)
    assert {("more", "more"), ("more", "less"), ("more", None), ("the same", "less"), ("less", "less")} <= kinds
