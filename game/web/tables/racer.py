"""One person's part of a race: the play that they are building, and what their presses do."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.table.errors import IllegalAction
from game.twelve import actions, plays, race
from game.twelve.actions import Action
from game.twelve.cards import Card
from game.twelve.draft import Draft
from game.twelve.plays import Play
from game.twelve.state import Meet, Player
from game.views.common.words import Line, who
from game.views.twelve import words as race_words
from game.views.twelve.seat import PAGE, SeatDisplay, card_commands
from game.web.tables.table import DOUBLE_TAP

if TYPE_CHECKING:
    from game.web.tables.race import RaceTable


_NEWS = 3000  # For how long news of a challenge may cover a play that is being built.


class Racer:
    def __init__(self, table: "RaceTable", seat: int) -> None:
        self.table = table
        self.seat = seat
        self.draft = Draft()
        self.message: Line | None = None
        self.page = 0
        self.cooling = ""
        self._until = math.inf  # When the message goes by itself.

    @property
    def player(self) -> Player:
        return next(player for player in self.table.state.race.players if player.seat == self.seat)

    def display(self, keys: Mapping[str, str]) -> SeatDisplay:
        advice, marked = self._advice()
        crowded = self.draft.play and len(self.table.racers) > 1  # The play being built has the only line.
        message = None if crowded and self.table.time >= self._until else self.message
        return SeatDisplay(self.draft, message or (None if crowded else advice), self.page, marked, keys, self.cooling)

    def tip(self) -> str:
        advice, _ = self._advice()
        return advice.text if advice else ""

    def _advice(self) -> tuple[Line | None, tuple[Card, ...]]:
        """A lesson's tip or a hint, and the cards that it points at."""
        if self.table.guide == "lesson":
            from game.views.twelve.lesson import tip

            text, cards = tip(self.player, self.draft)
            return Line(text, "lesson"), cards
        if self.player.hint_step:
            from game.twelve.hints import hint

            given = hint(self.table.state, self.seat)
            return Line(given.text, "lesson"), given.cards
        return None, ()

    def notice(self, before: Meet, action: Action) -> None:
        """Anyone's move has been made."""
        was, now = before.race.player(self.seat), self.player
        if action.verb == actions.CHALLENGE:
            self.message = Line(race_words.challenge_words(self.table.state, action, self.table.seats), "lesson")
            self._until = action.time + _NEWS
        elif was and len(was.done) != len(now.done):
            self.draft, self.message, self.page = Draft(), None, 0
        elif was and was.held_until != now.held_until:
            self.message, self._until = Line(race_words.refusal(*action.numbers), "alarm"), now.held_until

    def command(self, command: str) -> None:
        self.message, self._until = None, math.inf
        name, *numbers = command.split(":")
        try:
            if not self.player.hand and name != "challenge":
                raise IllegalAction("The cards have run out, so there is no hand to play.")
            self._do(name, *map(int, numbers))
        except IllegalAction as error:
            self.message = Line(str(error), "alarm")
            self.draft = self.draft._replace(joining=False) if name in ("card", "join") else self.draft
            self._say(str(error))
            self.table.app.sound("refuse")

    def _do(self, name: str, number: int = 0, other: int = 0) -> None:
        hand, commands = self.player.hand, card_commands(self.player)
        if name == "extra" and f"extra:{number}" in commands:
            name, number = "card", commands.index(f"extra:{number}")
        match name:
            case "card" | "join" if max(number, other) >= len(hand):
                return  # The hand changed under the finger.
            case "card":
                self._build(self.draft.tap(hand[number]))
            case "join":
                self._build(self.draft.join(hand[number], hand[other]))
            case "times":
                self._build(self.draft.times())
            case "ace":
                self._build(self.draft.flip())
            case "clear":
                self._build(Draft())
            case "more" if self.table.state.rules.limit is None:
                self.page = (self.page + 1) % (plays.HIGHEST_TOTAL // 12 // PAGE + 1)
                self._say(f"Totals from {12 * (self.page * PAGE + 1)}.")
            case "claim" if (
                not self.draft.play and self.player.done and self.table.time < self.player.dealt + DOUBLE_TAP
            ):
                return
            case "claim":
                self._act(actions.CLAIM, 12 * (self.page * PAGE + number + 1), play=self.draft.play)
                if self.table.guide == "lesson" and not self.message:
                    self._say(f"Right! New hand: {race_words.hand_words(self.player)}. {self.tip()}")
            case "extra":
                self._act(actions.EXTRA, number)
            case "throw" if self.table.guide == "lesson" and self._advice()[1]:
                raise IllegalAction("No need: this hand has a play. Tap the marked cards.")
            case "throw":
                self._act(actions.THROW_IN)
                self._cool("throw")
            case "challenge":
                self._challenge()
            case "hint":
                self._hint()

    def _act(self, verb: str, *numbers: int, play: Play = ()) -> None:
        self.table.play(Action(self.table.time, self.seat, verb, numbers, play))

    def _build(self, draft: Draft) -> None:
        self.draft = draft
        tip = self.tip() if self.table.guide == "lesson" else ""
        self._say(f"{race_words.draft_words(draft, self.table.seats[self.seat])} {tip}".strip())
        self.table.app.sound("pick")

    def _challenge(self) -> None:
        found = race.last_open_play(self.table.state, self.seat)
        if not found and self.table.state.rules.challenge:
            raise IllegalAction("No last play is open to challenge. Earlier ones are in the menu.")
        self._act(actions.CHALLENGE, *(found or (0, 0)))
        self._cool("challenge")

    def _cool(self, command: str) -> None:
        self.cooling = command
        self.table.app.timers.after(f"cool{self.seat}", DOUBLE_TAP, self._cooled)

    def _cooled(self) -> None:
        self.cooling = ""
        self.table.stage.draw()

    def _hint(self) -> None:
        from game.twelve.hints import hint

        if not self.table.sitting.coaching:
            raise IllegalAction("Hints wait until this game is over.")
        if self.player.hint_step < race.HINT_STEPS:
            self._act(actions.HINT)
        given = hint(self.table.state, self.seat)
        self.message = Line(given.text, "lesson")
        self._say(given.spoken)

    def _say(self, text: str) -> None:
        table = self.table
        table.app.announce(f"{who(table.seats[self.seat])}: {text}" if len(table.racers) > 1 else text)
