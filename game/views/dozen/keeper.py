"""Keeping the score of a Shoot Out. A turn is entered as a number, or by tapping its final board."""

from collections.abc import Collection, Mapping, Sequence

from game.core.errors import IllegalAction
from game.core.messages import N_, _, ngettext, pgettext, sentences
from game.core.protocol import Setup
from game.core.seats import Seat
from game.dozen import endings
from game.dozen.board import Holes, read_holes
from game.dozen.keeper import DiceTally, Entry, Join, Leave, Return, Score, Start
from game.dozen.shootout import GAME
from game.dozen.turns import FIRST
from game.views.dozen import options, standings
from game.views.dozen.board import Board, board_scene
from game.views.kit.keeper import Ending, PendingEntry, PressResult, Row, Scorepad, heading, left_tag, line
from game.views.markup.html import Child, Html, h
from game.views.markup.remarks import press_button
from game.views.markup.widgets import icon, player
from game.views.markup.words import who
from game.views.scenes.scene import Scene, Viewport

_BOARD = "board"
_MOST_DIGITS = 3  # One more than any score has, so that a stray digit is refused and not dropped.


class DicePad(Scorepad):
    """The pending entry's `text` is the digits so far or, on the board, the filled holes."""

    description = N_("Enter each turn as one number, or tap its final board. For up to twelve players.")
    most_seats = GAME.seats[-1]
    _refused: PendingEntry | None = None  # A refused number stays in view, and the next digit replaces it.

    def __init__(self, setup: Setup, entries: Sequence[str]) -> None:
        super().__init__(setup, entries)
        self.tally = DiceTally(setup, entries)
        self.state = self.tally.state
        self.left = self.tally.left
        self.turn_order = self.tally.seating

    @staticmethod
    def rule_fields(fields: Mapping[str, str], seats: Sequence[Seat]) -> Child:
        return options.shootout_rules(fields, seats)

    @property
    def _entry(self) -> Entry | None:
        """The entry that is being changed or else the next one, which has no points yet."""
        if self.pending.at is not None:
            return self.tally.entries[self.pending.at]
        if self.state.phase == "over":
            return None
        return Start(0) if self.state.phase == "rolloff" else self.tally.next_turn(0)

    @property
    def _holes(self) -> Holes:
        return read_holes(map(int, self.pending.text.split()), self.state.rules.size)

    @property
    def shows_board(self) -> bool:
        return self.pending.mode == _BOARD and isinstance(self._entry, Score)

    def scene(self, viewport: Viewport) -> Scene:
        if not (self.shows_board and (entry := self._entry)):
            return super().scene(viewport)
        return board_scene(viewport, Board(self.state.rules.size, [self.seats[entry.seat]], [self._holes]))

    def scoreboard(self) -> Child:
        state = self.state
        highlighted = state.winners if state.phase == "over" else (state.seat,) if state.phase == "roll" else ()
        totals = (
            h(
                "li.left" if number in self.left else "li" if number in state.order else "li.note",
                player(self.seats[number]),
                number in self.left and h("span.spoken", " ", left_tag()),
                " ",
                h("b", state.totals[number]),
                aria_current=number in highlighted or None,
            )
            for number in self.turn_order
        )
        aim = h("b", standings.heading(state)) if state.phase == "roll" else standings.goal(state)
        return h("p.note", aim), h("ul.kept-totals", totals, aria_label=_("Totals"))

    def prompt(self) -> Child:
        entry = self._entry
        if entry is None:
            return heading(_("The game is over."))
        if isinstance(entry, Start):
            return heading(_("Who rolled highest, and starts?"))
        if not isinstance(entry, Score):
            return heading(player(self.seats[entry.seat]), " ", h("small.note", _describe(entry)))
        other = _("Use the pad") if self.shows_board else _("Tap the board")
        round_ = h("small.note", _("Round {number}", number=entry.round + 1))
        shown = (sum(self._holes) if self.shows_board else self.pending.text) or h("span.note", entry.points or "–")
        return line(
            heading(player(self.seats[entry.seat]), " ", round_),
            h("b.kept-number", shown),
            press_button(other, "switch-input", "small"),
        )

    def controls(self) -> Child:
        entry = self._entry
        if isinstance(entry, Start):
            return h("div.actions", (press_button(player(seat), f"start:{k}") for k, seat in enumerate(self.seats)))
        if not isinstance(entry, Score):
            return None
        enter = press_button(pgettext("write a score down", "Enter"), "enter", "primary")
        if self.shows_board:
            return h("div.actions", press_button(_("Clear"), "clear"), enter)
        back = press_button(icon("back"), "back", aria_label=_("Delete a digit"))
        return h("div.kept-keys.digits", map(_digit, "123456789"), back, _digit("0"), enter)

    def rows(self) -> list[Row]:
        tally = self.tally
        return [Row(entry.seat, _describe(entry), at in tally.waiting) for at, entry in enumerate(tally.entries)]

    def sheet(self) -> Child:
        return standings.score_sheet(self.state, self.seats)

    def ending(self) -> Ending | None:
        result = GAME.result(self.state)
        return result and Ending(result, standings.caption(self.state), self.sheet())

    def score(self, seat: int) -> int:
        return self.state.totals[seat]

    def with_players(self, left: Collection[int], newcomers: Sequence[int]) -> Sequence[str]:
        return self.tally.with_players(left, newcomers)

    def next_setup(self) -> Setup:
        setup = super().next_setup()
        first = self.setup.options["first"]
        if not isinstance(first, int):
            return setup
        starter = self.seats[first - 1]
        first = setup.seats.index(starter) + 1 if starter in setup.seats else FIRST.default
        return setup._replace(options={**setup.options, "first": first})

    def announcement(self) -> str:
        state = self.state
        if state.phase != "roll":
            return ""
        next_ = _("Next: {name}, on {total}.", name=who(self.seats[state.seat]), total=state.totals[state.seat])
        return sentences(standings.goal(state) if state.last_round else "", next_)

    def start_changing(self, at: int) -> PendingEntry:
        return PendingEntry(self.pending.mode, at)

    def cleared(self) -> PendingEntry:
        return PendingEntry(self.pending.mode)

    def could_be_pending(self, pending: PendingEntry) -> bool:
        if pending.mode == _BOARD:
            holes = pending.text.split()
            on_board = {str(hole) for hole in range(1, self.state.rules.size + 1)}
            return len(on_board.intersection(holes)) == len(holes)
        return not pending.mode and len(pending.text) <= _MOST_DIGITS and not pending.text.strip("0123456789")

    def key_command(self, key: str) -> str:
        if not isinstance(self._entry, Score):
            return ""
        if key == "Backspace":
            return "" if self.shows_board else "back"
        return f"digit:{key}" if len(key) == 1 and "0" <= key <= "9" else ""

    def pressed(self, command: str) -> PressResult:
        pending = self.pending
        verb, _colon, argument = command.partition(":")
        if verb == "start":
            said = _("First to play: {name}.", name=who(self.seats[int(argument)]))
            return PressResult(self.cleared(), said, self.with_entry(pending.at, Start(int(argument))))
        if verb == "switch-input":
            return PressResult(PendingEntry("" if self.shows_board else _BOARD, pending.at))
        if verb == "enter":
            return self._enter_score()
        if verb == "hole":
            holes = self._holes ^ {int(argument)}
            said = ngettext("{n} point on the board.", "{n} points on the board.", sum(holes))
            return PressResult(pending._replace(text=" ".join(map(str, sorted(holes)))), said)
        if verb == "clear":
            return PressResult(pending._replace(text=""), _("The board is empty."))
        starts_again = self.shows_board or (verb == "digit" and pending is self._refused)
        digits = "" if starts_again else pending.text
        digits = digits[:-1] if verb == "back" else str(int(digits + argument))[:_MOST_DIGITS]
        return PressResult(PendingEntry("", pending.at, text=digits), digits)

    def _enter_score(self) -> PressResult:
        entry = self._entry
        rules = self.state.rules
        if not (isinstance(entry, Score) and self.pending.text):
            raise IllegalAction(
                _("Tap the filled holes first.") if self.shows_board else _("Tap the turn’s score first.")
            )
        if self.shows_board:
            endings.check_board(self._holes, rules)
            points = sum(self._holes)
        else:
            points = int(self.pending.text)
            self._refused = self.pending  # If it is accepted, another entry becomes the pending one.
            endings.board_for(points, rules)
        said = ngettext("{name}: {n} point.", "{name}: {n} points.", points, name=who(self.seats[entry.seat]))
        return PressResult(self.cleared(), said, self.with_entry(self.pending.at, entry._replace(points=points)))


def _digit(digit: str) -> Html:
    return press_button(digit, f"digit:{digit}")


def _describe(entry: Entry) -> str:
    if isinstance(entry, Start):
        return _("First to play")
    if isinstance(entry, Leave):
        return _("Stops playing from round {round}", round=entry.round + 1)
    if isinstance(entry, Return):
        return _("Plays again from round {round}", round=entry.round + 1)
    if isinstance(entry, Join):
        return _("Joins in round {round}", round=entry.round + 1)
    return ngettext("Round {round}: {n} point", "Round {round}: {n} points", entry.points, round=entry.round + 1)
