"""The score sheet of Multiple of Twelve, set out so that a child can check it."""

from collections.abc import Sequence

from game.table.seats import Seat
from game.twelve import plays, race
from game.twelve.cards import JOKER_WORTH
from game.twelve.state import Meet, Played, Player
from game.views.common.html import Child, Html, h, join
from game.views.common.widgets import button, clock_text, count, icon, marble, player, signed, table
from game.views.common.words import who, whose
from game.views.twelve.hand import cards_markup, play_markup


def score_sheet(meet: Meet, seats: Sequence[Seat]) -> Html:
    """Everyone's sheet so far. A play that a person may still challenge has a button: ``do_challenge``."""
    sheets = h("div.sheets", (_sheet(meet, seats, each) for round_ in meet.races for each in round_.players))
    finished = race.result(meet) is not None
    time = (
        h("p", f"All ten hands in {clock_text(meet.race.clock)}.")
        if finished and meet.rules.timed and not meet.rules.teams
        else None
    )
    return join(_teams(meet, seats) if finished and meet.rules.teams else None, time, sheets)


def _row(label: Child, points: str, css: str = "") -> Html:
    return h(f"tr{css}", h("th", label, scope="row"), h("td", points))


def _sheet(meet: Meet, seats: Sequence[Seat], own: Player) -> Html:
    interval = meet.rules.interval
    rows = [
        _row(
            h("span.checkable", h("span", _play(played)), _challenges(meet, seats, own.seat, k, played)),
            str(played.points),
        )
        for k, played in enumerate(own.done)
    ]
    rows.append(_row("Gross score", str(own.gross), ".sum-row"))
    worths = [str(card.values[-1]) for card in own.discards] + [str(JOKER_WORTH)] * own.jokers
    adding = f"{' + '.join(worths)} = {own.pile}" if len(worths) > 1 else f"Worth {own.pile}"
    rows.append(
        _row(
            [
                "Discards: ",
                cards_markup(own.discards) if own.discards else "none" * (not own.jokers),
                f" and {count(own.jokers, 'joker')}"
                if own.jokers and own.discards
                else count(own.jokers, "joker") * bool(own.jokers),
                h("span.note", adding) if worths else None,
            ],
            "",
        )
    )
    penalty = own.penalty(interval)
    why = f"{own.pile} holds {count(penalty, f'whole {interval}')}"
    rows.append(_row(["Penalty", h("span.note", why)], signed(-penalty)))
    if own.wrong_challenges:
        rows.append(_row("Wrong challenges", signed(-own.wrong_challenges)))
    rows.append(_row("Net score", signed(own.net(interval)), ".sum-row.net"))
    head = h("thead", h("tr", h("th", "Play", scope="col"), h("th", "Points", scope="col")))
    return h("div.sheet", h("h3", player(seats[own.seat])), h("table", head, h("tbody", rows)))


def _play(played: Played) -> Html:
    if not played.play:
        return h("span.note", "Thrown in")
    notes = {
        "": "",
        "upheld": "✓ Challenged, and right",
        "struck": f"✗ Challenged: it makes {signed(plays.total(played.play))}",
    }
    note = " · ".join(filter(None, (notes[played.verdict], "With a hint" * played.hinted)))
    return join(play_markup(played.play), h("span.term", f" = {played.claim}"), note and h("span.note", note))


def _challenges(meet: Meet, seats: Sequence[Seat], seat: int, index: int, played: Played) -> list[Html]:
    able = [
        p.seat
        for p in meet.race.players
        if not seats[p.seat].is_bot and (seat, index) in race.open_to_challenge(meet, p.seat)
    ]
    return [
        button(
            [marble(seats[by].colour) if len(able) > 1 else icon("flag"), "Challenge"],
            "challenge",
            "small",
            data_which=f"{by}.{seat}.{index}",
            aria_label=f"Challenge {whose(seats[seat])} play {index + 1}, for {played.claim}"
            + f", as {who(seats[by])}" * (len(able) > 1),
        )
        for by in able
    ]


def _teams(meet: Meet, seats: Sequence[Seat]) -> Html:
    nets = [each.net(meet.rules.interval) for each in meet.players]
    rows = (
        [f"{who(seats[a])} and {who(seats[b])}", signed(nets[a]), signed(nets[b]), h("b", signed(nets[a] + nets[b]))]
        for a, b in race.TEAMS
    )
    return table("Team scores", ["Team", "Game 1", "Game 2", "Together"], rows)
