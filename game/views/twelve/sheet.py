"""The score sheet of Multiple of Twelve, set out so that a child can check it."""

from collections.abc import Sequence

from game.table.messages import _, listed, ngettext, pgettext
from game.table.seats import Seat
from game.twelve import actions, plays, race
from game.twelve.cards import JOKER_WORTH, discard_worth
from game.twelve.state import Meet, Played, Player
from game.views.common.forms import presser
from game.views.common.html import Child, Html, h, join, nrich, rich
from game.views.common.widgets import clock_text, icon, marble, player, signed, table
from game.views.common.words import who
from game.views.twelve.hand import cards_markup, play_markup


def score_sheet(meet: Meet, seats: Sequence[Seat]) -> Html:
    """Everyone's sheet so far. A play that a person may still challenge has a `presser`: ``<seat>:<intent>``."""
    sheets = h("div.sheets", (_sheet(meet, seats, each) for round_ in meet.races for each in round_.players))
    if race.result(meet) is None:
        return sheets
    if meet.rules.teams:
        return join(_teams(meet, seats), sheets)
    return join(meet.rules.timed and h("p", _("All ten hands in {time}.", time=clock_text(meet.race.clock))), sheets)


def _row(label: Child, points: str, css: str = "") -> Html:
    return h(f"tr{css}", h("th", label, scope="row"), h("td", points))


def _sheet(meet: Meet, seats: Sequence[Seat], own: Player) -> Html:
    interval, penalty = meet.rules.interval, own.penalty(meet.rules.interval)
    rows = [
        _row(
            h("span.checkable", h("span", _play(played)), _challenges(meet, seats, own.seat, k, played)),
            str(played.points),
        )
        for k, played in enumerate(own.done)
    ]
    why = ngettext(
        "{pile} holds {n} whole {interval}",
        "{pile} holds {n} whole {interval}s",
        penalty,
        pile=own.pile,
        interval=interval,
    )
    rows += [
        _row(_("Gross score"), str(own.gross), ".sum-row"),
        _row(_discards(own), ""),
        _row([_("Penalty"), h("span.note", why)], signed(-penalty)),
    ]
    if own.wrong_challenges:
        rows.append(_row(_("Wrong challenges"), signed(-own.wrong_challenges)))
    rows.append(_row(_("Net score"), signed(own.net(interval)), ".sum-row.net"))
    head = h("thead", h("tr", h("th", pgettext("cards shown", "Play"), scope="col"), h("th", _("Points"), scope="col")))
    return h("div.sheet", h("h3", player(seats[own.seat])), h("table", head, h("tbody", rows)))


def _discards(own: Player) -> Child:
    cards = cards_markup(own.discards)
    worths = [str(discard_worth([card])) for card in own.discards] + [str(JOKER_WORTH)] * own.jokers
    if not worths:
        return _("Discards: none")
    if not own.jokers:
        what = rich("Discards: {cards}", cards=cards)
    elif own.discards:
        what = nrich("Discards: {cards} and {n} joker", "Discards: {cards} and {n} jokers", own.jokers, cards=cards)
    else:
        what = nrich("Discards: {n} joker", "Discards: {n} jokers", own.jokers)
    adding = f"{' + '.join(worths)} = {own.pile}" if len(worths) > 1 else _("Worth {pile}", pile=own.pile)
    return what, h("span.note", adding)


def _play(played: Played) -> Html:
    if not played.play:
        return h("span.note", _("Thrown in"))
    notes = []
    if played.verdict == "upheld":
        notes.append(_("✓ Challenged, and right"))
    elif played.verdict == "struck":
        notes.append(_("✗ Challenged: it makes {total}", total=signed(plays.total(played.play))))
    if played.hinted:
        notes.append(_("With a hint"))
    return join(
        play_markup(played.play), h("span.term", f" = {played.claim}"), notes and h("span.note", " · ".join(notes))
    )


def _challenges(meet: Meet, seats: Sequence[Seat], seat: int, index: int, played: Played) -> list[Html]:
    people = (each.seat for each in meet.race.players if each.seat in meet.people)
    able = [by for by in people if (seat, index) in race.open_to_challenge(meet, by)]
    name, number, claim = who(seats[seat]), index + 1, played.claim

    def button(by: int) -> Html:
        if len(able) > 1:
            label = _(
                "Challenge {name}’s play {number}, for {claim}, as {by}",
                by=who(seats[by]),
                name=name,
                number=number,
                claim=claim,
            )
        else:
            label = _("Challenge {name}’s play {number}, for {claim}", name=name, number=number, claim=claim)
        inside = [marble(seats[by].colour) if len(able) > 1 else icon("flag"), pgettext("verb", "Challenge")]
        return presser(inside, f"{by}:{actions.intent(actions.CHALLENGE, seat, index)}", "small", aria_label=label)

    return list(map(button, able))


def _teams(meet: Meet, seats: Sequence[Seat]) -> Html:
    nets = [each.net(meet.rules.interval) for each in meet.players]
    rows = (
        [listed([who(seats[a]), who(seats[b])]), signed(nets[a]), signed(nets[b]), h("b", signed(nets[a] + nets[b]))]
        for a, b in race.TEAMS
    )
    return table(_("Team scores"), [_("Team"), _("Game 1"), _("Game 2"), _("Together")], rows)
