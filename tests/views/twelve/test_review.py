"""What the review of a race says."""

from game.views.twelve.answers import answer_markup, net_points
from tests.views.reviews import best_presses, by_bots, page_of, words


def test_a_hand_is_played_again_with_the_cards():
    page = page_of(by_bots("twelve", teams="on", check="challenge"))
    page.follow(3)
    page.go(page.walk.mistakes[0])
    hand = page.walk.hand
    assert hand.seat == 3 and f"Missed {round(hand.missed, 2):g} net point" in page.parts()["step"]
    page.retry()
    said = [page.walk.press(key) for key in best_presses(hand.position)]
    assert said[-1].startswith(f"Best. That makes {hand.best.total}")


def test_a_try_hides_the_answer_everywhere_until_it_ends():
    page = page_of(by_bots("twelve", players="1", bots="3"))

    def shown():
        return "".join(page.parts().values()) + page.report()

    grades = set()
    for at, hand in enumerate(page.walk.hands):
        if hand.best:
            page.go(at)
            before = shown()
            assert answer_markup(hand.best) in before or not hand.missed
            page.retry()
            row = next(row for row in page.report().split("<li>") if f'id="hand-{at}"' in row).partition("</li>")[0]
            assert answer_markup(hand.best) not in shown() and "=" not in words(row)
            assert page.report().count(f'<th scope="row">{at + 1}</th>') == 1  # Its time, but not its net points.
            page.retry()
            assert shown() == before
            grades.add(hand.grade)
    assert "best" in grades and len(grades) > 1


def test_one_net_point_is_singular_on_either_side_of_zero():
    assert [net_points(net) for net in (1, -1, 1.05, -0.0)] == [
        "1 net point",
        "−1 net point",
        "1.05 net points",
        "0 net points",
    ]
