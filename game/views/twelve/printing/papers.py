"""What Multiple of Twelve has to print: its rules for real cards, and score sheets."""

from game.core.messages import _, pgettext
from game.twelve.plays import LIMIT
from game.views.kit.printing import Papers, Printable, needs, tick_box, write_in
from game.views.markup.html import Child, Html, h
from game.views.markup.rule_parts import details
from game.views.markup.widgets import heading_row, table_row
from game.views.twelve import rules
from game.views.twelve.printing.printed_cards import play_in_cards, small_card
from game.views.twelve.printing.worksheet import CardWorksheets

_HANDS = 10


def papers() -> Papers:
    printables = {
        "scores/twelve": Printable(_("Multiple of Twelve score sheet"), _scores),
        "scores/teams": Printable(_("Multiple of Twelve score sheet for Teams"), _team_scores),
    }
    return Papers(_rules, CardWorksheets(), printables)


def _rules() -> Child:
    return (
        needs(
            _(
                "Two players, 52 cards and two jokers. Shuffle the 52, lay two face up in the middle as extras with "
                "the jokers beside them, and deal ten hands of five, face down. Each player takes one."
            )
        ),
        h("p.small-print", _("J, Q and K are worth 10. On this page, red cards have a hollow suit and a broken edge.")),
        rules.steps(small_card, play_in_cards),
        details(
            _(rules.NO_MIXING),
            _("You count as stuck after ten seconds with a hand. An extra is never replaced."),
            _(rules.WHOLE_TWENTIES),
            _("Check each other. A wrong play scores nothing and is discarded; a wrong challenge costs a point."),
        ),
    )


def _game(title: str, first: str, second: str) -> Html:
    """The scores of one race. The quicker player gets more of the ten hands, so both players have ten rows."""
    names = h("tr", h("td"), (h("th", write_in(label), colspan=2, scope="colgroup") for label in (first, second)))
    labels = [_("Hand"), *[pgettext("what a play makes", "Total"), _("Points")] * 2]
    columns = heading_row(labels)
    sums = (_("Gross score"), _("Discards"), _("Penalty"), _("Net score"))
    foot = (h("tr", h("th", label, scope="row"), [h("td", colspan=2)] * 2) for label in sums)
    rows = (table_row(number, *[""] * 4) for number in range(1, _HANDS + 1))
    return h(
        "section", h("h3", title), h("table.ruled", h("thead", names, columns), h("tbody", rows), h("tfoot", foot))
    )


def _options_line() -> Html:
    return h(
        "p.blanks",
        write_in(_("Date")),
        write_in(_("Level"), "brief"),
        tick_box(_("No limit")),
        tick_box(_("Every 10 costs a point")),
    )


def _reminders() -> Child:
    totals = range(12, LIMIT + 1, 12)
    look_up = h(
        "table.ruled.look-up",
        table_row(pgettext("what a play makes", "Total"), *totals),
        table_row(_("Points"), *(total // 12 for total in totals)),
    )
    how = _(
        "Add up your points for the gross score. Then add up your discards: J, Q and K are 10, an ace is 11 "
        "and a joker 20. The penalty is a point for every whole 20. Take it away for the net score."
    )
    return look_up, h("p.small-print", how)


def _scores() -> Child:
    games = (_game(_("Game {number}", number=number), _("Name"), _("Name")) for number in (1, 2))
    return _options_line(), h("div.two-games", games), h("p.blanks", [write_in(_("Winner"))] * 2), _reminders()


def _team_scores() -> Child:
    teams = [_("Team {number}", number=number) for number in (1, 2)]
    games = (_game(_("Game {number}", number=number), *teams) for number in (1, 2))
    head = heading_row((_("Team"), _("Game 1"), _("Game 2"), _("Together")))
    sums = h("table.ruled", h("thead", head), h("tbody", (table_row(team, "", "", "") for team in teams)))
    how = _("One member of each team plays in each game. The higher sum of net scores wins.")
    together = h("section.team-sums", h("p.small-print", how), sums)
    return _options_line(), h("div.two-games", games), together, _reminders()
