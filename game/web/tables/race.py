"""The table of Multiple of Twelve: its clock, its computer players and its score sheet."""

from game.twelve import actions
from game.twelve.actions import Action
from game.twelve.state import Meet, Player
from game.views.common.html import Child, Html, h
from game.views.common.keys import printed
from game.views.common.scene import Scene, Viewport
from game.views.common.widgets import closer, count, name
from game.views.common.words import verdict
from game.views.twelve import keys as race_keys
from game.views.twelve import words as race_words
from game.views.twelve.layout import RaceDisplay, race_scene
from game.views.twelve.places import TOO_SMALL, fits
from game.web.device import keyboard
from game.web.tables.race_clock import RaceClock
from game.web.tables.racer import Racer
from game.web.tables.table import Table

_COUNT_FROM = 3
_BEAT = 650
_HURRY = 350  # Between computer players' moves, when no person has cards left.
_SOUNDS = {actions.EXTRA: "deal", actions.THROW_IN: "deal", actions.CHALLENGE: "knock"}


class RaceTable(Table[Meet]):
    phase = "paused"  # Or "countdown", "running" or "ended".
    count = 0
    put_down = False  # The pause was asked for, and didn't just come with a dialog or a hidden tab.
    racers: dict[int, Racer]
    clock: RaceClock

    @property
    def people(self) -> list[Player]:
        return [player for player in self.state.race.players if not self.seats[player.seat].is_bot]

    @property
    def time(self) -> int:
        return max(self.clock.time, self.state.race.clock)

    def seat_people(self, clock: int) -> None:
        self.clock = RaceClock(clock)
        self.racers = {player.seat: Racer(self, player.seat) for player in self.people}
        self.phase = "paused" if self.state.race.phase == "racing" else "ended"

    def open(self, host: object) -> None:
        self.seat_people(self.sitting.clock)
        super().open(host)

    def begin(self) -> None:
        self.stage.host.classList.add("race")
        self.app.spawn(self._show_key_caps())
        if self.phase == "ended":
            if not self.match.result:
                self.app.spawn(self.show_result())
        elif self.sitting.resumed or not self.app.attended:
            self.app.announce("The race is paused. Press Resume to go on.")
        else:
            self.resume()

    async def _show_key_caps(self) -> None:
        await keyboard.learn_layout()
        self.stage.draw()

    def key_caps(self) -> list[dict[str, str]]:
        maps = race_keys.key_maps(len(self.racers))
        return [{command: printed(code, keyboard.layout) for command, code in keys.items()} for keys in maps]

    def scene(self, viewport: Viewport) -> Scene:
        meet = self.state
        caps: list[dict[str, str]] = [{}] * 3 if viewport.touch or viewport.w < 500 else self.key_caps()
        notes = [
            self.sitting.label,
            f"Game {len(meet.races)} of 2" * meet.rules.teams,
            "Challenge" * meet.rules.challenge,
        ]
        learnt = len(meet.race.players[0].done) >= 3
        offers = {"lesson": ("skip", "Finish" if learnt else "Skip lesson"), "tips": ("learn", "Show me how")}
        display = RaceDisplay(
            self.match.game.title,
            " · ".join(filter(None, notes)),
            self.time,
            self.phase,
            self.count,
            {seat: racer.display(keys) for (seat, racer), keys in zip(self.racers.items(), caps, strict=False)},
            str(self.app.preferences["seating"]),
            self.sitting.coaching and self.guide != "lesson",
            offers.get(self.guide),
        )
        return race_scene(viewport, meet, self.seats, display)

    # Presses

    def key_command(self, code: str) -> str:
        if code == "Space":
            return "pause"
        found = race_keys.command_for(code, len(self.racers))
        if found is None:
            return ""
        person, command = found
        return command if command == "read" else f"{list(self.racers)[person]}/{command}"

    def command(self, command: str) -> object:
        seat, _, order = command.partition("/")
        if order:
            self._catch_up()
            if self.phase == "running":
                self.racers[int(seat)].command(order)
        elif command == "resume" or (command == "pause" and self.phase == "paused"):
            self.resume()
        elif command == "pause":
            self.put_down = True
            self.interrupt()
        elif command == "plays":
            return self.show_result()
        elif command == "learn":
            self.app.go("#/learn/twelve")
        elif command == "skip":
            self.stop_guiding()
        self.stage.draw()
        return None

    def drag(self, start: str, end: str) -> None:
        (seat, first), (other, second) = start.split("/"), end.split("/")
        if seat == other:
            self.command(f"{seat}/join:{first.removeprefix('card:')}:{second.removeprefix('card:')}")

    def play(self, action: Action) -> None:
        """Make a move, for a person or a computer player, and tell everyone."""
        before = self.state
        self.sitting.play(str(action))
        after = self.state
        if action.verb == actions.NEXT_RACE:
            self.seat_people(0)
        for racer in self.racers.values():
            racer.notice(before, action)
        if said := race_words.announcement(before, action, after, self.seats):
            self.app.announce(said)
        if before.race.phase == "racing" and after.race.phase != "racing":
            self._stop("ended")
            if not self.match.result:
                self.app.timers.after("result", 700, self.show_result)
        if self.match.result:
            self.end()
        elif action.verb == actions.CLAIM:
            self.app.sound(
                "refuse" if self._refused(before, action) else "score" if action.seat in self.racers else "deal"
            )
        else:
            self.app.sound(_SOUNDS.get(action.verb, ""))
        self._schedule()

    def _refused(self, before: Meet, action: Action) -> bool:
        was, now = before.race.player(action.seat), self.state.race.player(action.seat)
        return bool(was and now and was.done == now.done)

    # The clock

    def resume(self) -> None:
        if self.phase != "paused":
            return
        if not fits(self.stage.viewport, len(self.racers)):
            self.app.notify(TOO_SMALL)
            return
        self.phase, self.count = "countdown", _COUNT_FROM + 1 if self.state.rules.timed and self.racers else 1
        self.put_down = False
        self.app.announce("Get ready…")
        self._beat()

    def _beat(self) -> None:
        self.count -= 1
        if self.count:
            self.app.sound("tick")
            self.app.timers.after("clock", _BEAT, self._beat)
        else:
            self.phase = "running"
            self.clock.start()
            self.sitting.save_clock(self.time, True)
            self.app.sound("go")
            tips = " ".join(racer.tip() for racer in self.racers.values())
            self.app.announce(f"Go! {self.reading()} {tips}".strip())
            self._schedule()
        self.stage.draw()

    def _stop(self, phase: str) -> None:
        self.phase = phase
        self.clock.stop()
        self.app.timers.cancel("clock")
        self.sitting.save_clock(self.time, False)

    def refresh(self) -> None:
        super().refresh()
        if self.phase in ("running", "countdown") and not fits(self.stage.viewport, len(self.racers)):
            self.interrupt()
            self.app.notify(TOO_SMALL)

    def interrupt(self) -> None:
        if self.phase in ("running", "countdown"):
            self._stop("paused")
            if self.app.screen and not self.app.dialogs:
                self.app.announce("Paused.")
            self.stage.draw(animate=False)  # A hidden tab gets no frames, and the cards must be hidden now.

    def carry_on(self) -> None:
        """A race goes on only when a player says so, unless there is no hurry in it."""
        if not (self.state.rules.timed or self.put_down) and len(self.seats) == 1:
            self.resume()

    def next_bot_move(self) -> Action | None:
        levels = [(player.seat, self.seats[player.seat].level) for player in self.state.race.players]
        if not any(level for _, level in levels):
            return None
        from game.twelve.bots import plan

        plans = (plan(self.state, seat, level) for seat, level in levels if level)
        return min(filter(None, plans), key=lambda action: action.time, default=None)

    def _catch_up(self) -> None:
        """Computer players' moves that are due come before anything later, however late their timer is."""
        while self.phase == "running" and (move := self.next_bot_move()) and move.time <= self.time:
            self.play(move)

    def _schedule(self) -> None:
        """Wake at the next moment when anything on the table changes."""
        if self.phase != "running":
            return
        meet, time = self.state, self.time
        holding = [player for player in self.people if player.hand]
        moments = [player.held_until for player in holding]
        moments += [time + (meet.stuck_at(p) - time - 1) % 1000 + 1 for p in holding if meet.stuck_at(p) > time]
        if meet.rules.timed:
            moments.append(time + 1000 - time % 1000)
        waits = [moment - time for moment in moments if moment > time]
        if move := self.next_bot_move():
            waits = [*waits, move.time - time] if holding else [_HURRY]
        if waits:
            self.app.timers.after("clock", min(waits), self._tick)
        else:
            self.app.timers.cancel("clock")

    def _tick(self) -> None:
        if not any(player.hand for player in self.people) and (move := self.next_bot_move()):
            self.clock.skip_to(move.time)
        self._catch_up()
        if self.phase == "running":
            self.sitting.save_clock(self.time, True)
        self._schedule()
        self.stage.draw()

    # Sheets

    async def show_result(self) -> None:
        from game.web.tables.race_sheet import settle

        self.app.timers.cancel("result")
        if self.match.result:
            await super().show_result()
        elif not self.app.dialogs:
            await settle(self)

    def reading(self) -> str:
        if self.phase != "running":
            return "The cards are face down."
        picks = (race_words.draft_words(r.draft, self.seats[seat]) for seat, r in self.racers.items() if r.draft.play)
        return " ".join([race_words.reading(self.state, self.seats), *picks])

    def key_sheet(self) -> Html:
        caps = [keys for keys in self.key_caps() if keys]
        return race_keys.sheet([name(self.seats[seat].name) for seat in self.racers][: len(caps)], caps)

    def menu_extras(self) -> Child:
        return closer("Plays so far", "plays") if self.phase != "ended" else None

    def outcome(self) -> tuple[str, Html]:
        from game.views.twelve.sheet import score_sheet

        result = self.match.result
        scores, winners = (result.scores, result.winners) if result else ((0,), ())
        headline = (
            f"{count(scores[0], 'point')} from ten hands" if len(self.seats) == 1 else verdict(self.seats, winners)
        )
        return headline, h("div.options-list", score_sheet(self.state, self.seats))
