"""What The Dirty Dozen has to print: its rules, a board for coins, and Shoot Out's score sheet."""

from game.core.messages import _
from game.dozen.board import faces
from game.views.dozen import rules
from game.views.dozen.printing.worksheet import DiceWorksheets
from game.views.kit.printing import Papers, Printable, needs, tick_box, write_in
from game.views.markup.html import Child, Html, h
from game.views.markup.rule_parts import credits
from game.views.markup.widgets import heading_row, table_row

_PLAYERS = 6
_ROUNDS = 18


def plink() -> Papers:
    equipment = needs(_("One player, a board with holes 1 to 12, two dice, and twelve marbles or coins."))
    return Papers(
        lambda: (equipment, rules.plink()), DiceWorksheets(), {"board": Printable(_("A board for coins"), _board)}
    )


def duel() -> Papers:
    equipment = needs(
        _(
            "Two players, a board with holes 1 to 12, two dice, and twelve marbles in each of two colours. "
            "With coins, one player is heads and the other tails."
        )
    )
    return Papers(lambda: (equipment, rules.duel()))


def shootout() -> Papers:
    equipment = needs(
        _("Two or more players, a board with holes 1 to 12, two dice, twelve marbles or coins, and a pencil.")
    )
    printables = {"scores/shootout": Printable(_("Shoot Out score sheet"), _scores)}
    return Papers(lambda: (equipment, rules.shootout()), printables=printables)


def _hole(number: int) -> Html:
    dice = faces(number) if number > 6 else (number,)
    return h("div", h("span.coin-hole", number), h("span", map(rules.die, dice), aria_hidden=True))


def _board() -> Child:
    how = _(
        "Roll two dice, and put coins on any holes that add up to the roll. Roll again until you are stuck. "
        "In a Duel, one player is heads and the other tails: turn a coin over to knock it out."
    )
    return h("p", how), h("div.coin-board", map(_hole, range(1, 13))), credits()


def _scores() -> Child:
    options = h(
        "p.blanks",
        write_in(_("Date")),
        write_in(_("Target"), "brief"),
        tick_box(_("Fair finish")),
        tick_box(_("A full board wins at once")),
    )
    names = h("tr.players-names", h("th", _("Name"), scope="row"), [h("td", colspan=2)] * _PLAYERS)
    columns = heading_row([_("Round"), *[_("Turn"), _("Total")] * _PLAYERS])
    rows = (table_row(number, *[""] * 2 * _PLAYERS) for number in range(1, _ROUNDS + 1))
    how = _(
        "A turn scores the numbers of the holes filled: 78 for all twelve. The first to the target wins: 200 is a "
        "short game, and 500 a long one. With a fair finish, the round is completed and the highest total wins."
    )
    grid = h("table.ruled.rounds", h("thead", names, columns), h("tbody", rows))
    return options, grid, h("p.blanks", write_in(_("Winner"))), h("p.small-print", how)
