"""Who stands where in a dice game: on the table, and in full."""

from collections.abc import Sequence

from game.dozen.board import all_holes
from game.dozen.state import DiceState
from game.table.seats import Seat
from game.views.common.html import Child, Html, h, join
from game.views.common.scene import Box, Sketch
from game.views.common.widgets import name, player, table
from game.views.common.words import listed
from game.views.dozen.lengths import PLINK_ODDS

_ROW = 21


def height(state: DiceState, room: float) -> float:
    """How much of `room` the standings want."""
    count = len(state.held)
    if state.rules.mode != "shootout":
        return 40 if count == 2 else 0
    rows = (count + 0.8) * _ROW + 10
    return min(rows * 1.2, room) if rows <= room else min(room, -(-count // 3) * _ROW + 10)


def draw(sketch: Sketch, box: Box, state: DiceState, seats: Sequence[Seat]) -> None:
    if state.rules.mode == "duel":
        for number, (seat, plate) in enumerate(zip(seats, box.columns(None, None, gap=6), strict=True)):
            chip = h(f"span.marble.colour-{seat.colour}" + ".starred" * number, aria_hidden=True)
            held = h("span", h("b", len(state.held[number])), h("small", f"/{state.rules.size}"))
            figure = _rolloff(state, number) if _rolling_off(state) else held
            sketch.text(
                f"plate:{number}",
                plate,
                "plate" + _turn(state, number, " "),
                h("span.player", chip, name(seat.name)),
                figure,
            )
    elif state.rules.mode == "shootout":
        roomy = box.h >= (len(seats) + 0.8) * _ROW + 9
        sketch.text(
            "slate",
            box,
            "slate",
            _rounds(state, seats, box.w) if roomy else _totals(state, seats),
            size=15 if roomy else 13,
        )


def _turn(state: DiceState, seat: int, before: str = ".") -> str:
    return f"{before}turn" if (seat in state.winners if state.phase == "over" else seat == state.seat) else ""


def _rolling_off(state: DiceState) -> bool:
    return state.phase == "rolloff" or (bool(state.rolloff) and not state.rolls)


def _rolloff(state: DiceState, seat: int) -> Html:
    roll = dict(state.rolloff).get(seat)
    return h("small", f"rolled {roll}" if roll else "")


def _total(state: DiceState, seat: int) -> Child:
    if _rolling_off(state):
        return dict(state.rolloff).get(seat, "–")
    return h("span", state.totals[seat], data_count=f"total{seat}")


def _rounds(state: DiceState, seats: Sequence[Seat], width: float) -> Html:
    """The latest rounds that there is room for, and the totals."""
    latest = max(len(past) + (seat == state.seat and state.phase != "over") for seat, past in enumerate(state.scores))
    shown = range(0) if _rolling_off(state) else range(max(0, latest - max(1, int((width - 165) // 36))), latest)

    def cell(seat: int, round_: int) -> Child:
        past = state.scores[seat]
        if round_ < len(past):
            return past[round_]
        return f"+{sum(state.held[seat])}" if seat == state.seat and state.phase != "over" else ""

    title = "Highest roll starts" if _rolling_off(state) else f"First to {state.rules.target}"
    head = (h("th", text, scope="col") for text in (title, *(f"R{k + 1}" for k in shown), "Total" if shown else "Roll"))
    rows = (
        h(
            "tr" + _turn(state, number),
            h("th" + ".out" * (number not in state.order), player(seat), scope="row"),
            (h("td", cell(number, k)) for k in shown),
            h("td", _total(state, number)),
        )
        for number, seat in enumerate(seats)
    )
    return h("table.standings", h("thead", h("tr", head)), h("tbody", rows))


def _totals(state: DiceState, seats: Sequence[Seat]) -> Html:
    return h(
        "ul.standings", (h("li" + _turn(state, k), player(seat), _total(state, k)) for k, seat in enumerate(seats))
    )


def scoreboard(state: DiceState, seats: Sequence[Seat]) -> Html:
    """Every round of a Shoot Out, each with the running total after it."""
    rounds = range(max(map(len, state.scores)))
    rows = (
        [
            join(player(seat), " ★" * (number in state.winners)),
            h("b", sum(past)),
            *(join(past[k], h("small.note", f" ({sum(past[: k + 1])})")) if k < len(past) else "" for k in rounds),
        ]
        for number, (seat, past) in enumerate(zip(seats, state.scores, strict=True))
    )
    return h("div.scoreboard", table("Scoreboard", ["Player", "Total", *(f"Round {k + 1}" for k in rounds)], rows))


def summary(state: DiceState, seats: Sequence[Seat], *, by_chance: bool) -> Html:
    """The body of a finished game's result. The usual odds hold only for dice that came `by_chance`."""
    rules = state.rules
    if rules.mode == "shootout":
        swept = rules.sweep and not state.stuck
        why = "Filling the whole board ends this game." if swept else f"The target was {rules.target}."
        return h("div.options-list", h("p", why, " Running totals are in brackets."), scoreboard(state, seats))
    if rules.mode == "duel":
        return h("p.scoreline", h("b", state.rolls, data_count="rolls"), f" rolls to take all {rules.size} holes")
    score = h("b", sum(state.held[0]), data_count="score")
    left = listed(sorted(state.available))
    ending = (
        f"Stuck on a roll of {state.roll}, with {left} still open."
        if state.stuck
        else f"Every hole filled, in {state.rolls} rolls."
    )
    rarity = f"Even perfect play wins only once in {PLINK_ODDS[rules.size]} games."
    odds = h("p.note", rarity) if rules.one_die and by_chance else None
    return h(
        "div.options-list", h("p.scoreline", score, f" points of {sum(all_holes(rules.size))}"), h("p", ending), odds
    )
