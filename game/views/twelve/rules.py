"""The rules of Multiple of Twelve, with pictures. What is the authors', our reading, or our own is kept apart."""

from game.twelve.cards import BY_CODE
from game.twelve.plays import decode, total
from game.views.common.html import Child, Html, h
from game.views.common.rules import HOUSE, READING, notes_under, step
from game.views.common.widgets import signed
from game.views.twelve.hand import card_markup, play_markup


def _example(text: str) -> Html:
    play = decode(text)
    return h("span.example", play_markup(play), f" = {signed(total(play))}")


def twelve() -> Child:
    worth = [[card_markup(BY_CODE[code]), f" = {value}"] for code, value in (("7C", 7), ("QS", 10), ("AS", "1 or 11"))]
    return (
        h(
            "ol.steps",
            step(
                [
                    "It’s a race, with no turns. From your five cards, make ",
                    h("b", "12, 24, 36 … up to 144"),
                    ". Each twelve is a point.",
                ],
                h("div.picture", (h("span.example", each) for each in worth)),
            ),
            step([h("b", "Black cards add, and red cards subtract.")], h("div.picture", _example("9S+10C+7H"))),
            step(
                [
                    "Two cards of ",
                    h("b", "one colour"),
                    " may be multiplied, and that is always added: two reds are two negatives. Never three.",
                ],
                h("div.picture", _example("3H*8D"), _example("6D*10H+6S*10C")),
            ),
            step(
                "Show your play and draw a new hand. There are ten hands, so the quicker player gets more. Cards "
                "that you didn’t use go to your discard pile."
            ),
            step(
                [
                    "Stuck? Take one or both ",
                    h("b", "extras"),
                    " from the middle, at the cost of a joker each, or throw the hand in.",
                ]
            ),
            step(
                [
                    "At the end, add up your discards: an ace is 11 and a joker 20. ",
                    h("b", "Every 20 costs a point."),
                    " The higher score wins.",
                ]
            ),
            step(
                "The inventor’s variations: no upper limit; every 10 costs a point; a calculator as a handicap; "
                "and Teams, where two pairs meet in two games and add their scores."
            ),
        ),
        notes_under(
            *READING,
            "No red × black, no brackets, and a product is never subtracted. Each card is used once, and each "
            "ace is chosen on its own.",
            "You count as stuck after ten seconds with a hand (a setting). An extra is never replaced.",
            "Only whole twenties cost: a pile of 39 costs one point. Equal scores are a draw.",
            "With the Referee, a wrong claim is refused, and you wait two seconds.",
            "With Challenge, a claim stands unless it is challenged. A wrong play then scores nothing and joins "
            "the discards; a wrong challenge costs a point.",
        ),
        notes_under(*HOUSE, "Solo: all ten hands, timed or untimed."),
    )
