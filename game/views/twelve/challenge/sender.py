"""The progress that a solo challenge's sender had made at this time in their race. Their cards stay hidden."""

from game.core.match import Match
from game.core.messages import _, number
from game.core.seats import COLOUR_COUNT, Seat
from game.twelve.pace import Mark, Pace
from game.twelve.state import GameState
from game.views.art import felt
from game.views.markup.html import h
from game.views.markup.widgets import clock_text
from game.views.markup.words import who
from game.views.scenes.scene import Sketch, reused
from game.views.twelve.hand import GAP
from game.views.twelve.standing import draw_plate, has_two_lines

NUMBER = 1  # The seat that they would have.


class Sender:
    def __init__(self, theirs: Match[GameState], beside: Seat) -> None:
        self.pace = Pace(theirs)
        self._timed = theirs.state.rules.timed
        (seat,) = theirs.setup.seats
        colour = (seat.colour + (seat.colour == beside.colour)) % COLOUR_COUNT
        self.seat = seat._replace(name=_("Your friend") if seat.is_you else seat.name, colour=colour, away=True)

    def draw(self, sketch: Sketch, mark: Mark, *, ahead: bool) -> None:
        sketch.group = self.seat.shown
        _draw_strip(sketch, self.seat, mark, self.pace.hands, timed=self._timed, ahead=ahead)

    def describe(self, time: int) -> str:
        mark = self.pace.at(time)
        name = who(self.seat)
        if mark.done == self.pace.hands:
            return _("{name} had finished by now, with a score of {net}.", name=name, net=number(mark.net))
        return _(
            "{name} was on hand {hand} of {hands} by now, with a score of {net}.",
            name=name,
            hand=mark.done + 1,
            hands=self.pace.hands,
            net=number(mark.net),
        )


@reused
def _draw_strip(sketch: Sketch, seat: Seat, mark: Mark, hands: int, *, timed: bool, ahead: bool) -> None:
    row = sketch.area
    sketch.paint((felt.mat,), row)
    if has_two_lines(row, sketch.viewport.text):
        plate, progress = row.rows(None, None)
    else:
        plate, progress = row.columns(min(170 * sketch.viewport.text, row.w * 0.42), None, gap=GAP)
    draw_plate(sketch, plate, seat, NUMBER, mark.net, ahead=ahead)
    if mark.done < hands:
        words = _("Hand {hand} of {hands}", hand=mark.done + 1, hands=hands)
    else:
        words = _("Finished in {time}", time=clock_text(mark.time)) if timed else _("Finished")
    pips = h("span.strides", (h("i.done" if hand < mark.done else "i") for hand in range(hands)), aria_hidden=True)
    sketch.text(f"{NUMBER}/pace", progress.inset(6, 0), "line pace", pips, h("span", words), size=13)
