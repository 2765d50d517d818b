"""One person's side of the race table: what their presses do, and what they are told."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.core.errors import IllegalAction
from game.core.messages import _, ngettext, sentences
from game.play.idle import IdleWatch
from game.play.master import Move
from game.play.twelve import Racer, total_at
from game.twelve import actions, hints, race, typed_total
from game.twelve.cards import Card
from game.twelve.plays import Play
from game.twelve.state import GameState
from game.views.markup.words import Line, who
from game.views.shell.shell import Shell
from game.views.twelve import slips, words
from game.views.twelve.game.seat import SeatDisplay

_NEWS_DURATION = 3000  # Milliseconds for which news of a challenge may cover a play that is being built.


class _Advice(NamedTuple):
    """A hint, and the cards that it points at."""

    line: Line | None = None
    cards: tuple[Card, ...] = ()


class RacerSide:
    """A message is stored as a function, so that its text follows the game's state and goes once it is untrue."""

    def __init__(self, shell: Shell, racer: Racer, *, shared: bool) -> None:
        """`shared`: other people are racing on this screen too."""
        self.racer = racer
        self._shell = shell
        self._seat = racer.master.seats[racer.seat]
        self._shared = shared
        self._message: Callable[[], Line | None] | None = None
        self._face_down = racer.seconds_face_down > 0
        self._picture_away = False  # On a small table the picture covers the cards, until it is put away.
        self.idle = IdleWatch(shell.timers, f"idle:{racer.seat}", self._offer_hint)

    def turned_up(self) -> str:
        """The hand in words, if its handicap delay has ended since the last call."""
        racer = self.racer
        was = self._face_down
        self._face_down = racer.seconds_face_down > 0
        return words.held(self._seat, racer.player, racer.master.time) if was and not self._face_down else ""

    def display(self, keys: Mapping[str, str]) -> SeatDisplay:
        racer = self.racer
        advice = self._advice()
        line = self._message() if self._message else None
        if line is None:
            self._message = None
            line = self._typing() or self._refusal() or (None if self._crowded else advice.line)
        return SeatDisplay(
            racer.draft,
            line,
            racer.page,
            advice.cards,
            keys,
            racer.seconds_to_wait,
            racer.is_held,
            racer.open_play,
            self._pictured,
            racer.seconds_face_down,
            racer.typed.digits,
            self._offers_hint,
        )

    @property
    def _timed(self) -> bool:
        return self.racer.master.state.rules.timed

    @property
    def _pictured(self) -> Play:
        """The refused play to show a picture of, where there is time to look at one."""
        refused = self.racer.refused
        if not refused or self._timed or self._picture_away:
            return ()
        return () if slips.is_too_low_to_show(refused.play, self.racer.master.state.rules.interval) else refused.play

    @property
    def _offers_hint(self) -> bool:
        racer = self.racer
        master = racer.master
        may_ask = master.active.coaching and master.phase == "running" and racer.player.hint_step < race.HINT_STEPS
        return self.idle.is_idle and not self._timed and may_ask and bool(racer.player.hand)

    def _offer_hint(self) -> None:
        if self._offers_hint:
            self._shell.draw()
            if not self.racer.player.hint_step:
                self._say(words.hint_offer())

    @property
    def _crowded(self) -> bool:
        """Whether the play being built may need the seat's only line."""
        return self._shared and bool(self.racer.draft.play)

    def _refusal(self) -> Line | None:
        refused = self.racer.refused
        if refused is None or (self._crowded and not self.racer.is_held):
            return None
        if self._timed:
            return Line(words.refusal(refused.claim), "alarm")
        rules = self.racer.master.state.rules
        made = slips.what_it_makes(refused.play, refused.claim, rules.interval)
        step = slips.next_step(refused.play, refused.claim, rules.level, rules.limit)
        return Line(sentences(made, step or _("Tap Clear, and try again.")), "lesson")

    def _typing(self) -> Line | None:
        prompt = self.racer.typed.prompt
        return Line(prompt, "lesson") if prompt else None

    def explain_extras(self) -> None:
        line = Line(words.about_extras(), "lesson")
        self._tell(lambda: line if self.racer.player.hand and any(self.racer.master.state.race.extras) else None)

    def _tell(self, news: Callable[[], Line | None]) -> None:
        """Show something that this player may not have asked for."""
        master = self.racer.master
        until = master.time + _NEWS_DURATION
        self._message = lambda: None if self._crowded and master.time >= until else news()

    def _advice(self) -> _Advice:
        racer = self.racer
        if racer.player.hint_step:
            given = hints.hint(racer.master.state, racer.seat)
            return _Advice(Line(given.text, "lesson"), given.cards)
        if self._offers_hint and not racer.draft.joining:
            return _Advice(Line(words.hint_offer()))
        return _Advice()

    def notice(self, move: Move[GameState], action: actions.Action) -> None:
        """Call after every move, by any player."""
        self.racer.notice(move)
        was = move.before.race.player(self.racer.seat)
        now = self.racer.player
        if action.verb == actions.CHALLENGE:
            line = Line(words.challenge_words(move.before, move.after, action, self.racer.master.seats), "lesson")
            self._tell(lambda: line)
        elif was and len(was.done) != len(now.done):
            self._message = None
            self._face_down = now.is_face_down(action.time)
        elif was and was.refused != now.refused:
            self._picture_away = False
        elif action.verb == actions.HINT and action.seat == now.seat and not self.racer.master.makes_moves:
            self._say(hints.hint(move.after, now.seat).spoken)

    def command(self, command: str) -> None:
        self._message = None
        self.idle.restart()
        name, *numbers = command.split(":")
        if name not in typed_total.COMMANDS:
            self.racer.typed.clear()
        if name != "challenge" and (seconds := self.racer.seconds_face_down):
            self._say(ngettext("Face down for {n} more second.", "Face down for {n} more seconds.", seconds))
            return
        try:
            if name != "challenge":
                self.racer.check_hand()
            if name in typed_total.COMMANDS:
                self._type(command)
            else:
                self._do(name, list(map(int, numbers)))
        except IllegalAction as error:
            self.tell_refusal(str(error), name)

    def tell_refusal(self, reason: str, name: str = "") -> None:
        self._show_objection(name, reason)
        self._say(reason)
        self._shell.sound("refuse")

    def _show_objection(self, name: str, reason: str) -> None:
        """Show why a move was refused, while that holds. The rules are asked at each drawing, so a wait counts down."""
        racer = self.racer
        by_the_rules = racer.objection() == reason

        def line() -> Line | None:
            if name == "challenge" and racer.open_play and not by_the_rules:
                return None
            text = racer.objection() if by_the_rules else reason
            return Line(text, "alarm") if text else None

        self._message = line

    def _type(self, command: str) -> None:
        typed = self.racer.typed
        try:
            total = typed.press(command)
        except IllegalAction as error:
            line = Line(str(error), "lesson")
            self._message = lambda: line
            self._say(line.text)
            return
        if total:
            self.racer.claim_total(total)
            return
        self._say(typed.spoken)
        if typed.needs_enter:
            self._shell.focus("#felt")  # A button that has the focus would take the Enter.

    def _do(self, name: str, numbers: list[int]) -> None:
        racer = self.racer
        building: dict[str, Callable[..., None]] = {
            "card": racer.tap,
            "times": racer.times,
            "ace": racer.flip,
            "clear": racer.clear,
        }
        if name in building:
            building[name](*numbers)
            self._say(words.draft_words(racer.draft, self._seat))
            self._shell.sound("pick")
        elif name == "cards":
            self._picture_away = True
        elif name == "more":
            racer.turn_page()
            self._say(_("Totals from {total}.", total=total_at(racer.page, 0)))
        elif name == "claim":
            racer.claim(*numbers)
        elif name == "extra":
            racer.take_extra(*numbers)
        elif name == "throw":
            racer.throw_in()
        elif name == "challenge":
            racer.challenge((numbers[0], numbers[1]) if numbers else None)
        elif name == "hint":
            racer.ask_for_hint()
            self._picture_away = True
            self._message = lambda: self._advice().line
            self._say(hints.hint(racer.master.state, racer.seat).spoken)

    def _say(self, text: str) -> None:
        self._shell.announce(f"{who(self._seat)}: {text}" if self._shared else text)
