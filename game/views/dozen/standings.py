"""The scores of a dice game: the standings on the table, and the full scoreboard."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.core.messages import _, ngettext, pgettext, sentences
from game.core.seats import Seat
from game.dozen.board import all_holes
from game.dozen.state import DiceState
from game.views.markup.faces import Mood
from game.views.markup.html import Child, Html, h, join
from game.views.markup.widgets import heading_row, html_table, name, player, portrait, strength_bars
from game.views.scenes.scene import Box, Sketch, reused

_ROW = 21
_TALL_ROW = 30  # Where there is room, so that a face can be larger.
_GAP = 6
# Widths at the usual text size: of the standings, of a Duel's plate, and of a column of names and totals.
_LEAST_WIDTH = 215
_LEAST_PLATE = 135
_LEAST_COLUMN = 94
_ROOMY_COLUMN = 110
_GOOD_ROLL = 8  # Filling this much or more is a play worth a reaction.


class Plan(NamedTuple):
    """How the standings are arranged."""

    height: float
    scale: float = 1  # How much their text is enlarged.
    columns: int = 1
    tall: bool = False


def plan(state: DiceState, width: float, available: float, text: float, spare: float = 0) -> Plan:
    """The roomiest arrangement that is no higher than `available` or, if there is none, the lowest.

    It may be as high as `spare` if names would otherwise be cut short.
    """
    count = len(state.held)
    scale = max(1, min(text, width / _LEAST_WIDTH))
    if state.rules.mode != "shootout":
        if count != 2:
            return Plan(0)
        return Plan(40 * scale, scale, 2) if width / scale >= 2 * _LEAST_PLATE else Plan(64 * scale + _GAP, scale)
    tall = ((count + 0.7) * _TALL_ROW + 8) * scale
    if tall <= available:
        return Plan(tall, scale, tall=True)
    rows = ((count + 0.8) * _ROW + 10) * scale
    if rows <= available or count == 2:
        return Plan(max(rows, min(rows * 1.2, available)), scale)
    two, three = (Plan(((math.ceil(count / n) + 1) * _ROW + 10) * scale, scale, n) for n in (2, 3))
    if width / scale < 3 * _ROOMY_COLUMN:
        available = max(available, spare)
    return two if two.height <= max(available, three.height) or width / scale < 3 * _LEAST_COLUMN else three


def draw(sketch: Sketch, box: Box, arranged: Plan, state: DiceState, seats: Sequence[Seat]) -> None:
    scale = arranged.scale / sketch.viewport.text  # The sketch enlarges every text by the viewport's own factor.
    if state.rules.mode == "duel":
        plates = _side_by_side(box, seats, arranged.scale) if arranged.columns == 2 else box.grid(1, 2, gap=_GAP)
        for number, (seat, plate) in enumerate(zip(seats, plates, strict=True)):
            figure = (
                _rolloff(state, number) if _rolling_off(state) else _held(len(state.held[number]), state.rules.size)
            )
            look = mood(state, number)
            _draw_plate(sketch, plate, number, seat, figure, look, 16 * scale, highlighted=_is_current(state, number))
    elif state.rules.mode == "shootout" and arranged.columns > 1:
        css = " ".join(["slate", "crowded", f"across-{arranged.columns}"])
        sketch.text("slate", box, css, _totals(state, seats), size=(14 if arranged.columns == 2 else 13) * scale)
    elif state.rules.mode == "shootout":
        rounds = _rounds(state, seats, box.w / arranged.scale)
        sketch.text("slate", box, "slate tall" if arranged.tall else "slate", rounds, size=15 * scale)


def _name_width(seat: Seat) -> float:
    """About how wide a name is, with a computer player's face and strength, at the usual text size."""
    return 8.5 * len(seat.shown) + 24 * seat.is_bot


def _side_by_side(box: Box, seats: Sequence[Seat], scale: float) -> list[Box]:
    """Two plates of one width, unless one name needs room that the other can spare."""
    half = (box.w - _GAP) / 2
    first, second = ((_name_width(seat) + 96) * scale - half for seat in seats)
    moved = max(0, min(first, -second)) - max(0, min(second, -first))
    return box.columns(half + moved, None, gap=_GAP)


@cache
def _held(count: int, size: int) -> Html:
    return h("span", h("b", count), h("small", f"/{size}"))


@reused
def _draw_plate(
    sketch: Sketch, box: Box, number: int, seat: Seat, figure: Html, look: Mood, size: float, *, highlighted: bool
) -> None:
    chip = h(f"span.marble.colour-{seat.colour}{'.starred' if number else ''}", aria_hidden=True)
    owner = h("span.player", seat.is_bot and portrait(seat, look), chip, name(seat.shown), strength_bars(seat.strength))
    sketch.text(f"plate:{number}", box, "plate turn" if highlighted else "plate", owner, figure, size=size)


def mood(state: DiceState, seat: int) -> Mood:
    """How a computer player takes the last roll. It is never pleased by another's trouble."""
    if state.phase == "over":
        return "pleased" if seat in state.winners else "glum"
    own = state.roller == seat
    if state.stuck:
        return "glum" if own else "calm"
    if sum(state.filled) >= _GOOD_ROLL:
        return "pleased" if own else "impressed"
    return "calm"


def _is_current(state: DiceState, seat: int) -> bool:
    """Whether it is this seat's turn or, at the end, its win."""
    return seat in state.winners if state.phase == "over" else seat == state.seat


def _rolling_off(state: DiceState) -> bool:
    return state.phase == "rolloff" or (bool(state.rolloff) and not state.rolls)


def _rolloff(state: DiceState, seat: int) -> Html:
    roll = state.rolloff_round.get(seat)
    return h("small", _("rolled {roll}", roll=roll) if roll else "")


def _total(state: DiceState, seat: int) -> Child:
    if _rolling_off(state):
        return state.rolloff_round.get(seat, "–")
    return h("span", state.totals[seat], data_count=f"total{seat}")


def _rounds(state: DiceState, seats: Sequence[Seat], width: float) -> Html:
    """The latest rounds that there is room for beside the whole names, and the totals."""
    names = 46 + max(map(_name_width, seats))
    room = max(1, int((width - 62 - names) // 36))
    latest = max(len(past) + (seat == state.seat and state.phase != "over") for seat, past in enumerate(state.scores))
    shown = range(0) if _rolling_off(state) else range(max(0, latest - room), latest)

    def cell(seat: int, round_: int) -> Child:
        past = state.scores[seat]
        if round_ < len(past):
            return past[round_]
        return f"+{sum(state.held[seat])}" if seat == state.seat and state.phase != "over" else ""

    # Translators: short for “Round 3”, over a column two digits wide.
    rounds = (_("R{number}", number=k + 1) for k in shown)
    last = _("Total") if shown else pgettext("what was rolled", "Roll")
    head = heading_row((heading(state), *rounds, last))
    rows = (
        h(
            "tr.turn" if _is_current(state, number) else "tr",
            h("th" if number in state.order else "th.out", player(seat, mood(state, number)), scope="row"),
            (h("td", cell(number, k)) for k in shown),
            h("td", _total(state, number)),
        )
        for number, seat in enumerate(seats)
    )
    return h("table.standings", h("thead", head), h("tbody", rows))


def heading(state: DiceState) -> str:
    if _rolling_off(state):
        return _("Highest roll starts")
    if state.tie_break:
        return _("Tie-break")
    if state.last_round:
        return _("Last round")
    if state.rules.fair:
        return _("Target {target}", target=state.rules.target)
    return _("First to {target}", target=state.rules.target)


def _totals(state: DiceState, seats: Sequence[Seat]) -> Html:
    items = (
        h("li.turn" if _is_current(state, k) else "li", player(seat, mood(state, k)), _total(state, k))
        for k, seat in enumerate(seats)
    )
    playing = state.phase != "over" and not _rolling_off(state)
    turn = playing and h("b", _("This turn: +{points}", points=sum(state.held[state.seat])))
    return join(h("p.aim", h("span", heading(state)), " ", turn), h("ul.standings", items))


def scoreboard(state: DiceState, seats: Sequence[Seat]) -> Html:
    """Every round of a Shoot Out, each with the running total after it."""
    rounds = range(max(map(len, state.scores)))
    rows = (
        [
            join(player(seat), " ★" if number in state.winners else None),
            h("b", sum(past)),
            *(_round_score(past, k) for k in rounds),
        ]
        for number, (seat, past) in enumerate(zip(seats, state.scores, strict=True))
    )
    head = [_("Player"), _("Total"), *(_("Round {number}", number=k + 1) for k in rounds)]
    length = f".from-{min(12, len(rounds) // 3 * 3)}-rounds"  # The styles say how much width each length needs.
    return h(f"div.scoreboard{length}", html_table(_("Scoreboard"), head, rows))


def _round_score(past: Sequence[int], round_: int) -> Child:
    """A score of 0 is a round that the player was not there for."""
    if round_ >= len(past):
        return ""
    score = join(past[round_], h("small.note", f" ({sum(past[: round_ + 1])})")) if past[round_] else "–"
    return h("span", score, data_round=_("Round {number}", number=round_ + 1))


def goal(state: DiceState) -> str:
    """What wins a Shoot Out from here or, once it is over, what did."""
    rules = state.rules
    if state.phase == "over":
        return _how_it_ended(state)
    if state.tie_break:
        aim = _("Tie-break: the leaders were tied, and play on. The highest total after this round wins.")
    elif state.last_round:
        aim = _("Last round: {target} has been reached. The highest total after this round wins.", target=rules.target)
    elif rules.fair:
        aim = _(
            "The round in which someone reaches {target} is the last, and the highest total wins.", target=rules.target
        )
    else:
        aim = _("First to {target}.", target=rules.target)
    return sentences(aim, _("Filling the whole board wins at once.") if rules.sweep else "")


def _swept(state: DiceState) -> bool:
    return state.rules.sweep and not state.stuck


def _how_it_ended(state: DiceState) -> str:
    rules = state.rules
    if _swept(state):
        return _("Filling the whole board ends this game.")
    if state.tie_break:
        return _(
            "The target was {target}. The last round left the leaders tied, and a tie-break settled it.",
            target=rules.target,
        )
    if rules.fair:
        return _(
            "The target was {target}. The last round was completed, and the highest total won.", target=rules.target
        )
    if len(set(map(len, state.scores))) > 1:
        return _(
            "The first to reach {target} wins at once, so not everyone had a last turn. "
            "For equal turns, choose Fair finish in Options.",
            target=rules.target,
        )
    return _("The target was {target}.", target=rules.target)


def caption(state: DiceState) -> str:
    """What goes under a finished game's scores."""
    rules = state.rules
    if rules.mode == "duel":
        return _("Most holes held at once")
    if rules.mode == "shootout":
        return _("Won by filling the whole board") if _swept(state) else _("Target {target}", target=rules.target)
    most = sum(all_holes(rules.size))
    return ngettext("point of {most}", "points of {most}", sum(state.held[0]), most=most)


def score_sheet(state: DiceState, seats: Sequence[Seat]) -> Html:
    """A Shoot Out's scoreboard, with what wins the game or what won it."""
    return join(scoreboard(state, seats), h("p.note", sentences(goal(state), _("Running totals are in brackets."))))
