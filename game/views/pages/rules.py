"""The rules for players, with pictures. What is the authors', our reading, or our own option is kept apart."""

from game.twelve.cards import BY_CODE
from game.twelve.plays import decode, total
from game.views.common.html import Child, Html, h, join
from game.views.common.widgets import link, signed
from game.views.twelve.hand import card_markup, play_markup

_PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}


def _die(face: int) -> Html:
    pips = (h("circle", cx=9 + 9 * (k % 3), cy=9 + 9 * (k // 3), r=3) for k in _PIPS[face])
    return h("svg.die", h("rect", x=1, y=1, width=34, height=34, rx=7), pips, viewBox="0 0 36 36")


def _holes(*marbles: int) -> Html:
    """A row of holes from 1: 0 is empty, 1 a red marble and 2 a blue one."""
    cells = (
        h("span", h(f"span.marble.colour-{m - 1}" + ".starred" * (m == 2) if m else "span.pit"), k)
        for k, m in enumerate(marbles, 1)
    )
    return h("span.slab", cells)


def _picture(said: str, *parts: Child) -> Html:
    return h("div.picture", parts, role="img", aria_label=said)


def _example(text: str) -> Html:
    play = decode(text)
    return h("span.example", play_markup(play), f" = {signed(total(play))}")


def _step(text: Child, picture: Child = None) -> Html:
    return h("li", h("p", text), picture)


def _notes(title: str, tag: str, *notes: str) -> Html:
    return join(h("h3", title, " ", h("span.tag", tag)), h("ul.notes", (h("li", note) for note in notes)))


def _filling() -> list[Html]:
    return [
        _step(
            [
                "Roll two dice, and put marbles in ",
                h("b", "any holes that add up to exactly the roll"),
                ". Then roll again.",
            ],
            _picture("A roll of 5 and 2 fills holes 3 and 4.", _die(5), _die(2), "→", _holes(0, 0, 1, 1, 0, 0, 0)),
        ),
        _step(
            ["If no holes that you can use add up to the roll, you are ", h("b", "stuck"), "."],
            _picture(
                "A roll of 3 is stuck, with holes 1 and 3 filled.", _die(2), _die(1), "✗", _holes(1, 0, 1, 1, 0, 1, 0)
            ),
        ),
    ]


def _one_die() -> Html:
    picture = _picture("Only holes 1 and 3 are open.", _die(4), "→", _holes(0, 1, 0, 1, 1, 1, 1))
    return _step(["When no hole above 3 is open, you may choose to roll ", h("b", "just one die"), "."], picture)


_MUST_FILL = "If you can fill, you must. Doubles are nothing special."
_SHORT = "Short boards, from 6 holes up."
_READING = ("Where the rules are silent", "Our reading")
_HOUSE = ("House options", "Ours")


def _plink() -> Child:
    return (
        h(
            "ol.steps",
            _filling(),
            _step(["Fill every hole and you ", h("b", "win"), ". Get stuck and you lose."]),
            _one_die(),
        ),
        _notes(*_READING, _MUST_FILL, "One die or two is a fresh choice at each roll."),
        _notes(
            *_HOUSE,
            f"{_SHORT} Perfect play wins one game in 224 on twelve holes, and one in five on six.",
            "Always two dice.",
        ),
    )


def _duel() -> Child:
    knock = _picture(
        "A roll of 5 knocks the rival out of hole 5.",
        _holes(1, 0, 2, 0, 2),
        _die(4),
        _die(1),
        "→",
        _holes(1, 0, 2, 0, 1),
    )
    return (
        h(
            "ol.steps",
            _filling(),
            _step(
                [
                    "Two players share one board. You may also fill a hole that your rival holds: their marble is ",
                    h("b", "knocked out"),
                    ".",
                ],
                knock,
            ),
            _step("Your turn lasts until you are stuck. The marbles stay where they are."),
            _step(["The first to ", h("b", "hold every hole at once"), " wins."]),
            _step(
                "It is always two dice, which never make 1. If you lack only hole 1, you must wait until your "
                "rival takes a hole back."
            ),
        ),
        _notes(*_READING, _MUST_FILL, "One fill may mix empty holes and your rival’s.", "The highest roll starts."),
        _notes(
            *_HOUSE,
            f"{_SHORT} A game takes about 28 rolls on seven holes, 62 on nine and 305 on twelve.",
            "A named or random first player.",
        ),
    )


def _shootout() -> Child:
    score = _picture("Holes 1, 3, 4 and 6 score 14.", _holes(1, 0, 1, 1, 0, 1, 0), "= 14")
    return (
        h(
            "ol.steps",
            _filling(),
            _step(
                [
                    "Each turn starts on an empty board. When you are stuck, you ",
                    h("b", "score the numbers that you filled"),
                    ": 78 for all twelve.",
                ],
                score,
            ),
            _step(["The first to the ", h("b", "target"), " wins: 200 is a short game, and 500 a long one."]),
            _step("If everyone agrees beforehand, filling the whole board ends the game."),
        ),
        _notes(
            *_READING,
            _MUST_FILL,
            "Up to twelve play, in the order of the list. The highest roll starts, and those who tie roll again.",
            "A turn is always played out, and then scored. With no hole above 3 open, you may roll one die.",
            "Where a full board ends the game, the player who filled it wins.",
        ),
        _notes(
            *_HOUSE,
            "Fair finish: the round is completed, the highest total wins, and those who tie for it play on. "
            "Without it, the first of two equal players wins 70% of games to 200.",
            f"Any target. A named or random first player. {_SHORT} Always two dice.",
        ),
    )


def _twelve() -> Child:
    worth = [[card_markup(BY_CODE[code]), f" = {value}"] for code, value in (("7C", 7), ("QS", 10), ("AS", "1 or 11"))]
    return (
        h(
            "ol.steps",
            _step(
                [
                    "It’s a race, with no turns. From your five cards, make ",
                    h("b", "12, 24, 36 … up to 144"),
                    ". Each twelve is a point.",
                ],
                h("div.picture", (h("span.example", each) for each in worth)),
            ),
            _step([h("b", "Black cards add, and red cards subtract.")], h("div.picture", _example("9S+10C+7H"))),
            _step(
                [
                    "Two cards of ",
                    h("b", "one colour"),
                    " may be multiplied, and that is always added: two reds are two negatives. Never three.",
                ],
                h("div.picture", _example("3H*8D"), _example("6D*10H+6S*10C")),
            ),
            _step(
                "Show your play and draw a new hand. There are ten hands, so the quicker player gets more. Cards "
                "that you didn’t use go to your discard pile."
            ),
            _step(
                [
                    "Stuck? Take one or both ",
                    h("b", "extras"),
                    " from the middle, at the cost of a joker each, or throw the hand in.",
                ]
            ),
            _step(
                [
                    "At the end, add up your discards: an ace is 11 and a joker 20. ",
                    h("b", "Every 20 costs a point."),
                    " The higher score wins.",
                ]
            ),
            _step(
                "The inventor’s variations: no upper limit; every 10 costs a point; a calculator as a handicap; "
                "and Teams, where two pairs meet in two games and add their scores."
            ),
        ),
        _notes(
            *_READING,
            "No red × black, no brackets, and a product is never subtracted. Each card is used once, and each "
            "ace is chosen on its own.",
            "You count as stuck after ten seconds with a hand (a setting). An extra is never replaced.",
            "Only whole twenties cost: a pile of 39 costs one point. Equal scores are a draw.",
            "With the Referee, a wrong claim is refused, and you wait two seconds.",
            "With Challenge, a claim stands unless it is challenged. A wrong play then scores nothing and joins "
            "the discards; a wrong challenge costs a point.",
        ),
        _notes(*_HOUSE, "Solo: all ten hands, timed or untimed."),
    )


def rules_of(game: str) -> Html:
    return h("div.rules", {"plink": _plink, "duel": _duel, "shootout": _shootout, "twelve": _twelve}[game]())


def lesson_link(game: str, *more: Child) -> Html:
    return h("div.actions", more, link("Try a guided game", f"#/learn/{game}"))


def credits() -> Html:
    return h(
        "p.note",
        "The Dirty Dozen™ is a wooden table game whose board is © 2003 Danial K. Miller. Multiple of Twelve was "
        "invented "
        "by Jack Boettcher. We are affiliated with neither, and draw our own board.",
    )
