"""The rules of The Dirty Dozen, with pictures. What is the authors', our reading, or our own option is kept apart."""

from game.views.common.html import Child, Html, h
from game.views.common.rules import HOUSE, READING, notes_under, step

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


def _filling() -> list[Html]:
    return [
        step(
            [
                "Roll two dice, and put marbles in ",
                h("b", "any holes that add up to exactly the roll"),
                ". Then roll again.",
            ],
            _picture("A roll of 5 and 2 fills holes 3 and 4.", _die(5), _die(2), "→", _holes(0, 0, 1, 1, 0, 0, 0)),
        ),
        step(
            ["If no holes that you can use add up to the roll, you are ", h("b", "stuck"), "."],
            _picture(
                "A roll of 3 is stuck, with holes 1 and 3 filled.", _die(2), _die(1), "✗", _holes(1, 0, 1, 1, 0, 1, 0)
            ),
        ),
    ]


def _one_die() -> Html:
    picture = _picture("Only holes 1 and 3 are open.", _die(4), "→", _holes(0, 1, 0, 1, 1, 1, 1))
    return step(["When no hole above 3 is open, you may choose to roll ", h("b", "just one die"), "."], picture)


_MUST_FILL = "If you can fill, you must. Doubles are nothing special."
_SHORT = "Short boards, from 6 holes up."


def plink() -> Child:
    return (
        h(
            "ol.steps",
            _filling(),
            step(["Fill every hole and you ", h("b", "win"), ". Get stuck and you lose."]),
            _one_die(),
        ),
        notes_under(*READING, _MUST_FILL, "One die or two is a fresh choice at each roll."),
        notes_under(
            *HOUSE,
            f"{_SHORT} Perfect play wins one game in 224 on twelve holes, and one in five on six.",
            "Always two dice.",
        ),
    )


def duel() -> Child:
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
            step(
                [
                    "Two players share one board. You may also fill a hole that your rival holds: their marble is ",
                    h("b", "knocked out"),
                    ".",
                ],
                knock,
            ),
            step("Your turn lasts until you are stuck. The marbles stay where they are."),
            step(["The first to ", h("b", "hold every hole at once"), " wins."]),
            step(
                "It is always two dice, which never make 1. If you lack only hole 1, you must wait until your "
                "rival takes a hole back."
            ),
        ),
        notes_under(*READING, _MUST_FILL, "One fill may mix empty holes and your rival’s.", "The highest roll starts."),
        notes_under(
            *HOUSE,
            f"{_SHORT} A game takes about 28 rolls on seven holes, 62 on nine and 305 on twelve.",
            "A named or random first player.",
        ),
    )


def shootout() -> Child:
    score = _picture("Holes 1, 3, 4 and 6 score 14.", _holes(1, 0, 1, 1, 0, 1, 0), "= 14")
    return (
        h(
            "ol.steps",
            _filling(),
            step(
                [
                    "Each turn starts on an empty board. When you are stuck, you ",
                    h("b", "score the numbers that you filled"),
                    ": 78 for all twelve.",
                ],
                score,
            ),
            step(["The first to the ", h("b", "target"), " wins: 200 is a short game, and 500 a long one."]),
            step("If everyone agrees beforehand, filling the whole board ends the game."),
        ),
        notes_under(
            *READING,
            _MUST_FILL,
            "Up to twelve play, in the order of the list. The highest roll starts, and those who tie roll again.",
            "A turn is always played out, and then scored. With no hole above 3 open, you may roll one die.",
            "Where a full board ends the game, the player who filled it wins.",
        ),
        notes_under(
            *HOUSE,
            "Fair finish: the round is completed, the highest total wins, and those who tie for it play on. "
            "Without it, the first of two equal players wins 70% of games to 200.",
            f"Any target. A named or random first player. {_SHORT} Always two dice.",
        ),
    )
