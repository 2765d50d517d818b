"""One person's side of the race table: what their presses do, and what they are told."""

import math
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.play.master import Move
from game.play.twelve import Racer
from game.table.errors import IllegalAction
from game.table.late import late
from game.table.messages import _, sentences
from game.twelve import actions
from game.twelve.cards import Card
from game.twelve.state import Meet
from game.views.common.shell import Shell
from game.views.common.words import Line, who
from game.views.twelve import words
from game.views.twelve.seat import SeatDisplay, card_commands

if TYPE_CHECKING:
    from game.twelve import hints
    from game.views.twelve import lesson
else:
    hints = late("game.twelve.hints")
    lesson = late("game.views.twelve.lesson")

_NEWS = 3000  # For how long news of a challenge may cover a play that is being built.


class _Advice(NamedTuple):
    """A lesson's tip or a hint, and the cards that it points at."""

    line: Line | None = None
    cards: tuple[Card, ...] = ()


class RacerSide:
    def __init__(self, shell: Shell, racer: Racer, *, guided: bool, shared: bool) -> None:
        """`shared`: other people are racing on this screen too."""
        self.racer = racer
        self._shell = shell
        self._seat = racer.master.seats[racer.seat]
        self._guided = guided
        self._shared = shared
        self._message: Line | None = None
        self._until = math.inf  # When the message gives way to a play that is being built.

    def display(self, keys: Mapping[str, str]) -> SeatDisplay:
        racer, advice = self.racer, self._advice()
        crowded = racer.draft.play and self._shared  # The play being built has the only line.
        message = None if crowded and racer.master.time >= self._until else self._message
        line = message or (None if crowded else advice.line)
        return SeatDisplay(
            racer.draft, line, racer.page, advice.cards, keys, racer.seconds_to_wait, racer.is_held, racer.open_play
        )

    def tip(self) -> str:
        line = self._advice().line
        return line.text if line else ""

    def _advice(self) -> _Advice:
        racer = self.racer
        if self._guided:
            text, cards = lesson.tip(racer.player, racer.draft)
            return _Advice(Line(text, "lesson"), cards)
        if racer.player.hint_step:
            given = hints.hint(racer.master.state, racer.seat)
            return _Advice(Line(given.text, "lesson"), given.cards)
        return _Advice()

    def notice(self, move: Move[Meet], action: actions.Action) -> None:
        """Anyone's move has been made."""
        self.racer.notice(move)
        was, now = move.before.race.player(self.racer.seat), self.racer.player
        if action.verb == actions.CHALLENGE:
            self._message = Line(words.challenge_words(move.after, action, self.racer.master.seats), "lesson")
            self._until = action.time + _NEWS
        elif was and len(was.done) != len(now.done):
            self._message = None
        elif was and was.held_until != now.held_until:
            self._message, self._until = Line(words.refusal(*action.numbers), "alarm"), now.held_until

    def command(self, command: str) -> None:
        self._message, self._until = None, math.inf
        name, *numbers = command.split(":")
        try:
            if name != "challenge":
                self.racer.check_hand()
            self._do(name, list(map(int, numbers)))
        except IllegalAction as error:
            self._message = Line(str(error), "alarm")
            self._say(str(error))
            self._shell.sound("refuse")

    def _do(self, name: str, numbers: list[int]) -> None:
        racer, in_hand = self.racer, card_commands(self.racer.player)
        if name == "extra" and (key := f"extra:{numbers[0]}") in in_hand:
            name, numbers = "card", [in_hand.index(key)]
        building: dict[str, Callable[..., None]] = {
            "card": racer.tap,
            "times": racer.times,
            "ace": racer.flip,
            "clear": racer.clear,
        }
        if name in building:
            building[name](*numbers)
            self._say(sentences(words.draft_words(racer.draft, self._seat), self.tip() if self._guided else ""))
            self._shell.sound("pick")
        elif name == "more":
            racer.turn_page()
            self._say(_("Totals from {total}.", total=racer.total_at(0)))
        elif name == "claim":
            racer.claim(*numbers)
            if self._guided and not self._message and racer.player.hand:
                self._say(sentences(_("Right! New hand: {cards}.", cards=words.hand_words(racer.player)), self.tip()))
        elif name == "extra":
            racer.take_extra(*numbers)
        elif name == "throw":
            if self._guided and self._advice().cards:
                raise IllegalAction(_("No need: this hand has a play. Tap the marked cards."))
            racer.throw_in()
        elif name == "challenge":
            racer.challenge((numbers[0], numbers[1]) if numbers else None)
        elif name == "hint":
            racer.ask_for_hint()
            given = hints.hint(racer.master.state, racer.seat)
            self._message = Line(given.text, "lesson")
            self._say(given.spoken)

    def _say(self, text: str) -> None:
        self._shell.announce(f"{who(self._seat)}: {text}" if self._shared else text)
