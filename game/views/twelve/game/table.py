"""The table of Multiple of Twelve."""

from functools import lru_cache

from game.core.messages import _, ngettext, sentences
from game.core.protocol import Result
from game.play.active_game import ActiveGame
from game.play.master import Move
from game.play.real_time import News, RealTimeMaster
from game.play.twelve import Racer
from game.twelve import actions
from game.twelve.game import GAME
from game.twelve.state import GameState
from game.views.kit.table import Button, Outcome, Table, TableMode
from game.views.markup.html import Child, Html
from game.views.markup.introduction import TRY_ONE_HAND
from game.views.markup.widgets import close_button, link, name
from game.views.markup.words import verdict
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.shell import Shell
from game.views.twelve import handicaps, keys, reactions, rules, score_sheet, words
from game.views.twelve.challenge import sender
from game.views.twelve.game import provisional_sheet
from game.views.twelve.game.layout import RaceDisplay, race_scene
from game.views.twelve.game.racer import RacerSide
from game.views.twelve.game.seat import card_commands, challenge_command
from game.views.twelve.game.start_card import StartCard

_SHEET_DELAY = 700
_SOUNDS = {actions.EXTRA: "deal", actions.THROW_IN: "deal", actions.CHALLENGE: "knock"}


@lru_cache(maxsize=128)  # It is called for every button, in each drawing that follows a claim.
def _button_of(command: str) -> Button:
    """Guard some buttons from a double tap, which would act on the next hand, play, hint or extra."""
    seat, _slash, order = command.partition("/")
    kind = order.partition(":")[0]
    if kind in ("claim", "extra"):
        return Button(seat, order)
    return Button(seat, kind if kind in ("throw", "challenge", "hint") else "")


class RaceTable(Table[GameState]):
    master: RealTimeMaster[GameState]
    style = "race"

    def __init__(self, shell: Shell, active: ActiveGame[GameState], mode: TableMode) -> None:
        self.timed_master = RealTimeMaster(GAME, active, shell.timers, shell.data.clock, self._on_clock_event)
        super().__init__(shell, self.timed_master, mode)
        self._seat_people()
        has_clock = self.state.rules.timed or any(seat.is_bot for seat in self.seats)
        self._introduction = mode.introduction if has_clock or not mode.starts_at_once else None
        waits = self.state.rules.timed or self._introduction is not None
        self._unseen = waits and not active.resumed  # The cards have yet to be turned over.
        self._offered = ""  # The words of the notice that offers the introduction, until the first hand ends.
        self._turned_up = 0
        self._level = self.state.rules.level
        self._sender: sender.Sender | None = None
        theirs = self.mode.invitation.theirs if self.mode.invitation else None
        if theirs and theirs.result and len(self.seats) == 1 and self.seats[0].is_here:
            self._sender = sender.Sender(theirs, self.seats[0])
            self.master.moments = self._sender.pace.moments

    @property
    def _waiting(self) -> StartCard | None:
        """The card that stands in for the table until Start is pressed, if this race has one."""
        mode = self.mode
        if self._unseen and self.master.phase == "paused" and (mode.invitation or self._introduction):
            return StartCard(self._level, mode.label, mode.invitation, self._introduction, mode.briefing)
        return None

    def _seat_people(self) -> None:
        people = [player.seat for player in self.state.race.players if self.seats[player.seat].is_here]
        shared = len(people) > 1
        self.sides = {seat: RacerSide(self.shell, Racer(self.master, seat), shared=shared) for seat in people}

    def begin(self) -> None:
        came_back = self._unseen and self.shell.shown.came_back  # Back, as from an introduction, starts no clock.
        if self.master.phase == "ended":
            if not self.match.result:
                self.shell.timers.spawn(self._settle(unasked=True))
        elif self._waiting:
            self.shell.announce(self._waiting.spoken())
        elif not (self.master.makes_moves or (self.master.phase == "paused" and self.master.time)):
            self.shell.announce(_("Get ready…"))
        elif self.active.resumed or came_back or not (self.shell.attended and self.master.makes_moves):
            self.shell.announce(_("The game is paused. Press Resume to go on."))
        else:
            self._resume()
            self._mention_introduction()

    def _mention_introduction(self) -> None:
        """A race with no clock has begun at once, so the offer is a notice, which goes with the first hand."""
        if (offer := self.mode.introduction) and self.master.phase == "running":
            offer.note_answered(self.shell.data)
            self._offered = offer.question
            self.shell.notify(offer.question, link(_(TRY_ONE_HAND), offer.address, "small.try-first"))

    def _key_caps(self) -> list[dict[str, str]]:
        return keys.key_caps(len(self.sides), self._level, self.shell.key_layout)

    def scene(self, viewport: Viewport) -> Scene:
        if self._waiting:
            return self._waiting.scene(viewport)
        return race_scene(viewport, self.state, self.seats, self._display(viewport))

    def _display(self, viewport: Viewport) -> RaceDisplay:
        state = self.state
        master = self.master
        caps = [{} for _side in self.sides] if viewport.touch or viewport.w < 500 else self._key_caps()
        notes = [
            self.mode.label,
            "" if self._level.is_full else words.level_title(self._level),
            _("Handicap") if any(seat.has_handicap for seat in self.seats) else "",
            _("Game {number} of 2", number=len(state.races)) if state.rules.teams else "",
            _("Challenge") if state.rules.challenge else "",
        ]
        seats = {seat: side.display(own) for (seat, side), own in zip(self.sides.items(), caps, strict=True)}
        return RaceDisplay(
            self.match.game.title,
            " · ".join(filter(None, notes)),
            master.time,
            master.phase,
            master.count,
            seats,
            str(self.shell.preferences["seating"]),
            self.active.coaching,
            self._sender,
            self._turned_up,
            self.mode.instruction,
        )

    # Presses

    def key_command(self, code: str) -> str:
        if code == "Space":
            return "pause"
        found = keys.command_for(code, len(self.sides), self._level)
        if found is None:
            return ""
        person, command = found
        seat = list(self.sides)[person]
        racer = self.sides[seat].racer
        in_hand = card_commands(racer.player)
        if command == "challenge":
            command = challenge_command(racer.open_play)
        elif command.startswith("extra") and command in in_hand:  # The key that took an extra now picks it.
            command = f"card:{in_hand.index(command)}"
        command = racer.typed.command_for(command)
        return command if command in ("", "read") else f"{seat}/{command}"

    button_of = staticmethod(_button_of)

    def dragged(self, start: str, end: str) -> str:
        seat, _first = start.split("/")
        other, second = end.split("/")
        return f"{start}:{second.removeprefix('card:')}" if seat == other else ""

    def command(self, command: str) -> object:
        seat, _slash, order = command.partition("/")
        if order:
            self.master.catch_up()
            if self.master.phase == "running":
                self.sides[int(seat)].command(order)
        elif command == "resume" or (command == "pause" and self.master.phase == "paused"):
            self._resume()
        elif command == "pause":
            self.master.pause()
        elif command == "introduction" and self._introduction:
            self._introduction.note_answered(self.shell.data)
            self.shell.go(self._introduction.address)
        elif command == "first-stage" and self._introduction:
            self.shell.go(self._introduction.first_stage)
        elif command == "extras":
            for side in self.sides.values():
                side.explain_extras()
            self.shell.announce(words.about_extras())
        elif command in ("plays", "result"):
            return self._settle()
        return None

    def _resume(self) -> None:
        if self._introduction:
            self._introduction.note_answered(self.shell.data)
            self._introduction = None
        self.master.resume()

    # What happens

    def _on_clock_event(self, news: News) -> None:
        if news == "ready":
            self.shell.announce(sentences(_("Get ready…"), *self._handicaps()))
            return
        if news == "tick" and (turned := sentences(*(side.turned_up() for side in self.sides.values()))):
            self.shell.announce(turned)
            self.shell.sound("deal")
        if news == "beat":
            self.shell.sound("tick")
        elif news == "go":
            self._unseen = False
            self._turned_up = self.master.time
            self.shell.sound("go")
            for side in self.sides.values():
                side.idle.restart()
            self.shell.announce(sentences(_("Go!"), self.describe()), aloud=sentences(_("Go!"), self.instruction()))
        elif news == "paused" and not (self.closed or self.shell.covered):
            self.shell.announce(_("Paused."))
        self.stage.draw(animate=news != "paused")  # A hidden tab gets no frames, and the cards must be hidden now.

    def _handicaps(self) -> list[str]:
        return [handicaps.describe_for_all(seat) for seat in self.seats if seat.has_handicap]

    def moved(self, move: Move[GameState]) -> None:
        action = actions.read_action(move.action)
        before = move.before
        after = move.after
        if action.verb == actions.NEXT_RACE:
            self._seat_people()
        for side in self.sides.values():
            side.notice(move, action)
        if said := words.announcement(before, action, after, self.seats):
            self.shell.announce(said, aloud=said if move.seat in self.sides else "")  # A rival must not interrupt.
        if self.match.result:
            return
        if before.race.phase == "racing" and after.race.phase != "racing":
            self.shell.timers.after("sheet", _SHEET_DELAY, lambda: self._settle(unasked=True))
        was = before.race.player(move.seat)
        now = after.race.player(move.seat)
        if self._offered and was and now and was.done != now.done:
            self.shell.withdraw(self._offered)
            self._offered = ""
        if action.verb != actions.CLAIM:
            self.shell.sound(_SOUNDS.get(action.verb, ""))
        elif was and now and was.done == now.done:
            self.shell.sound("refuse")
        else:
            self.shell.sound("score" if move.seat in self.sides else "deal")

    def refused(self, seat: int, reason: str) -> None:
        if side := self.sides.get(seat):
            side.tell_refusal(reason)
            self.stage.draw()

    # Sheets

    async def _settle(self, *, unasked: bool = False) -> None:
        self.shell.timers.cancel("sheet")
        if self.shell.covered or self.closed:
            return
        if await provisional_sheet.settle(self.shell, self.master, unasked=unasked):
            self._resume()

    def describe(self) -> str:
        if self._waiting:
            return self._waiting.spoken()
        if self.master.phase != "running":
            return _("The cards are face down.")
        drafts = ((side.racer.draft, self.seats[seat]) for seat, side in self.sides.items())
        picks = (words.draft_words(draft, seat) for draft, seat in drafts if draft.play)
        theirs = self._sender.describe(self.master.time) if self._sender else ""
        return sentences(words.describe(self.state, self.seats, self.master.time), theirs, *picks)

    def key_sheet(self) -> Html:
        caps = [own for own in self._key_caps() if own]
        return keys.sheet([name(self.seats[seat].shown) for seat in self.sides][: len(caps)], caps, self._level)

    def rules(self, usual: Child) -> Child:
        return rules.at_table(self.state.rules, self._handicaps(), usual)

    def menu_extras(self) -> Child:
        under_way = self.master.phase != "ended" and not self._waiting
        return under_way and close_button(_("Plays so far"), "plays")

    def praise(self) -> str:
        return reactions.praise(self.state, self.seats)

    def is_triumph(self, result: Result) -> bool:
        return result.scores[0] > 0 if len(self.seats) == 1 else super().is_triumph(result)

    def outcome(self, result: Result) -> Outcome:
        if len(self.seats) == 1:
            headline = _("All done!")
            caption = ngettext("point from ten hands", "points from ten hands", result.scores[0])
        else:
            headline = verdict(self.seats, result.winners)
            caption = score_sheet.caption(self.state.rules.interval)
        body = score_sheet.score_sheet(self.state, self.seats)
        return Outcome(headline, body, wide=len(self.seats) > 1, caption=caption)
