"""The rules of Multiple of Twelve, with pictures. What is the authors', our reading, or our own is kept apart."""

from game.table.messages import _
from game.twelve.cards import BY_CODE
from game.twelve.plays import decode, total
from game.views.common.html import Child, Html, h, rich
from game.views.common.rules import house_options, readings, step
from game.views.common.widgets import signed
from game.views.twelve.hand import card_markup, play_markup


def _example(text: str) -> Html:
    play = decode(text)
    return h("span.example", play_markup(play), f" = {signed(total(play))}")


def twelve() -> Child:
    worth = [
        [card_markup(BY_CODE[code]), f" = {value}"] for code, value in (("7C", 7), ("QS", 10), ("AS", _("1 or 11")))
    ]
    return (
        h(
            "ol.steps",
            step(
                rich(
                    "It’s a race, with no turns. From your five cards, make <b>12, 24, 36 … up to 144</b>. Each "
                    "twelve is a point."
                ),
                h("div.picture", (h("span.example", each) for each in worth)),
            ),
            step(rich("<b>Black cards add, and red cards subtract.</b>"), h("div.picture", _example("9S+10C+7H"))),
            step(
                rich(
                    "Two cards of <b>one colour</b> may be multiplied, and that is always added: two reds are two "
                    "negatives. Never three."
                ),
                h("div.picture", _example("3H*8D"), _example("6D*10H+6S*10C")),
            ),
            step(
                _(
                    "Show your play and draw a new hand. There are ten hands, so the quicker player gets more. Cards "
                    "that you didn’t use go to your discard pile."
                )
            ),
            step(
                rich(
                    "Stuck? Take one or both <b>extras</b> from the middle, at the cost of a joker each, or throw the"
                    " hand in."
                )
            ),
            step(
                rich(
                    "At the end, add up your discards: an ace is 11 and a joker 20. <b>Every 20 costs a point.</b> "
                    "The higher score wins."
                )
            ),
            step(
                _(
                    "The inventor’s variations: no upper limit; every 10 costs a point; a calculator as a handicap; "
                    "and Teams, where two pairs meet in two games and add their scores."
                )
            ),
        ),
        readings(
            _(
                "No red × black, no brackets, and a product is never subtracted. Each card is used once, and each"
                " ace is chosen on its own."
            ),
            _("You count as stuck after ten seconds with a hand (a setting). An extra is never replaced."),
            _("Only whole twenties cost: a pile of 39 costs one point. Equal scores are a draw."),
            _("With the Referee, a wrong claim is refused, and you wait two seconds."),
            _(
                "With Challenge, a claim stands unless it is challenged. A wrong play then scores nothing and "
                "joins the discards; a wrong challenge costs a point."
            ),
        ),
        house_options(_("Solo: all ten hands, timed or untimed.")),
    )
