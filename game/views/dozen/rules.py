"""The rules of The Dirty Dozen, with pictures."""

from game.core.messages import N_, _, sentences
from game.views.art.dice import PIPS
from game.views.markup.html import Child, Html, h, rich
from game.views.markup.rule_parts import details, step, variations


def die(face: int) -> Html:
    pips = (h("circle", cx=18 + 9 * across, cy=18 + 9 * down, r=3) for across, down in PIPS[face])
    return h("svg.die", h("rect", x=1, y=1, width=34, height=34, rx=7), pips, viewBox="0 0 36 36")


def _holes(*marbles: int) -> Html:
    """A row of holes from 1: 0 is empty, 1 a red marble and 2 a blue one."""
    looks = {0: "span.pit", 1: "span.marble.colour-0", 2: "span.marble.colour-1.starred"}
    return h("span.slab", (h("span", h(looks[marble]), hole) for hole, marble in enumerate(marbles, 1)))


def _picture(said: str, *parts: Child) -> Html:
    return h("div.picture", parts, role="img", aria_label=said)


def _filling() -> list[Html]:
    return [
        step(
            rich(
                "Roll two dice, and put marbles in <b>any holes that add up to exactly the roll</b>. Then roll again."
            ),
            _picture(_("A roll of 5 and 2 fills holes 3 and 4."), die(5), die(2), "→", _holes(0, 0, 1, 1, 0, 0, 0)),
        ),
        step(
            rich("If no holes that you can use add up to the roll, you are <b>stuck</b>."),
            _picture(
                _("A roll of 3 is stuck, with holes 1 and 3 filled."),
                die(2),
                die(1),
                "✗",
                _holes(1, 0, 1, 1, 0, 1, 0),
            ),
        ),
    ]


def _one_die() -> Html:
    picture = _picture(_("Only holes 1 and 3 are empty."), die(4), "→", _holes(0, 1, 0, 1, 1, 1, 1))
    return step(rich("When no hole above 3 is empty, you may choose to roll <b>just one die</b>."), picture)


_MUST_FILL = N_("If you can fill, you must. Doubles are nothing special.")
OPEN_DICE = N_("Open dice: a puzzle. You see every roll from the start, and there is one way to fill the board.")
_SHORT = N_("Short boards, from 6 holes up.")


def plink() -> Child:
    return (
        h(
            "ol.steps",
            _filling(),
            step(rich("Fill every hole and you <b>win</b>. Get stuck and you lose.")),
            _one_die(),
        ),
        details(_(_MUST_FILL), _("One die or two is a fresh choice at each roll.")),
        variations(
            sentences(_(_SHORT), _("Perfect play wins one game in 224 on twelve holes, and one in five on six.")),
            _("Always two dice."),
            _(OPEN_DICE),
        ),
    )


def open_dice() -> Child:
    picture = _picture(_("A roll of 5 and 2 fills holes 3 and 4."), die(5), die(2), "→", _holes(0, 0, 1, 1, 0, 0, 0))
    return (
        h(
            "ol.steps",
            step(rich("You can see <b>every roll</b> from the start. Use them in any order.")),
            step(rich("Pick a roll, then pick <b>empty holes that add up to it</b>."), picture),
            step(rich("Use every roll to fill every hole, and you <b>win</b>. There is only one way to do it.")),
            step(_("You can’t lose. Tap a marble or its roll to take that fill back.")),
        ),
        details(
            _("Look for a roll with only one way to make it, or a hole that only one roll can fill."),
            _("White marbles are there from the start, and stay."),
        ),
    )


def duel() -> Child:
    knock = _picture(
        _("A roll of 5 knocks the opponent out of hole 5."),
        _holes(1, 0, 2, 0, 2),
        die(4),
        die(1),
        "→",
        _holes(1, 0, 2, 0, 1),
    )
    return (
        h(
            "ol.steps",
            _filling(),
            step(
                rich(
                    "Two players share one board. You may also fill a hole that your opponent holds: their marble is "
                    "<b>knocked out</b>."
                ),
                knock,
            ),
            step(_("Your turn lasts until you are stuck. The marbles stay where they are.")),
            step(rich("The first to <b>hold every hole at once</b> wins.")),
            step(
                _(
                    "It is always two dice, which never make 1. If you lack only hole 1, you must wait until your "
                    "opponent takes a hole back."
                )
            ),
        ),
        details(_(_MUST_FILL), _("One fill may mix empty holes and your opponent’s."), _("The highest roll starts.")),
        variations(
            sentences(_(_SHORT), _("A game takes about 28 rolls on seven holes, 62 on nine and 305 on twelve.")),
            _("A named or random first player."),
        ),
    )


def shootout() -> Child:
    score = _picture(_("Holes 1, 3, 4 and 6 score 14."), _holes(1, 0, 1, 1, 0, 1, 0), "= 14")
    return (
        h(
            "ol.steps",
            _filling(),
            step(
                rich(
                    "Each turn starts on an empty board. When you are stuck, you <b>score the numbers that you "
                    "filled</b>: 78 for all twelve."
                ),
                score,
            ),
            step(rich("The first to the <b>target</b> wins: 200 is a short game, and 500 a long one.")),
            step(_("If everyone agrees beforehand, filling the whole board ends the game.")),
        ),
        details(
            _(_MUST_FILL),
            _("Up to twelve play, in the order of the list. The highest roll starts, and those who tie roll again."),
            _("A turn is always played out, and then scored. With no hole above 3 empty, you may roll one die."),
            _("Where a full board ends the game, the player who filled it wins."),
        ),
        variations(
            _(
                "Fair finish: the round is completed, the highest total wins, and those who tie for it play on. "
                "Without it, the first of two equal players wins 70% of games to 200."
            ),
            sentences(_("Any target. A named or random first player."), _(_SHORT), _("Always two dice.")),
        ),
    )
