"""The master of a game without turns: its countdown, its clock, and computer players who move by that clock."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeVar

from game.core.errors import IllegalAction
from game.core.messages import _
from game.core.protocol import RealTimeGame
from game.data.store.clock import Clock
from game.play.active_game import ActiveGame
from game.play.master import Master, Move
from game.play.timers import Timers

S = TypeVar("S")

Phase = Literal["paused", "countdown", "running", "ended"]
News = Literal["ready", "beat", "go", "tick", "paused"]

_NEWS_OF: dict[Phase, News] = {"paused": "paused", "countdown": "beat", "running": "go"}
_COUNT_FROM = 3
_BEAT = 650
_HURRY = 350  # Between computer players' moves, when no person has anything left to play.
_FOLLOWS_WITHIN = 4000  # In an unhurried game, a computer player finishes its hand this soon after a person.


class Stopwatch:
    """The milliseconds for which a game has been in view."""

    def __init__(self, clock: Clock, reading: int) -> None:
        self._clock = clock
        self._reading = reading
        self._since: float | None = None

    @property
    def time(self) -> int:
        return self._reading + (0 if self._since is None else int(self._clock.ticks() - self._since))

    def start(self) -> None:
        self._reading = self.time
        self._since = self._clock.ticks()

    def stop(self) -> None:
        self._reading = self.time
        self._since = None

    def skip_to(self, time: int) -> None:
        self._reading += max(0, time - self.time)


class _Due(NamedTuple):
    time: int
    seat: int
    intent: str


class RealTimeMaster(Master[S]):
    """Starts paused. The `news_listeners`, which begin with `on_news`, are told of every change that is not a move."""

    def __init__(
        self,
        game: RealTimeGame[S],
        active: ActiveGame[S],
        timers: Timers,
        clock: Clock,
        on_news: Callable[[News], object],
    ) -> None:
        super().__init__(active, timers)
        self.game = game
        self.phase: Phase = "paused" if game.under_way(self.state) else "ended"
        self.count = 0
        self._clock = clock
        self.news_listeners = [on_news]
        self.moments: Sequence[int] = ()  # Further times at which the table has something new to show.
        self._watch = Stopwatch(clock, active.clock)
        self._paused_by_player = False  # False if a dialog or a hidden tab caused the pause.

    @property
    def time(self) -> int:
        return max(self._watch.time, self.game.clock(self.state))

    @property
    def people(self) -> list[int]:
        """The seats of the people on this device who may act."""
        return [seat for seat in self.game.may_act(self.state) if self.seats[seat].is_here]

    def take(self, seat: int, intent: str) -> None:
        self.act(seat, intent)

    def act(self, seat: int, intent: str) -> None:
        """Submit a person's intent now, after any computer players' moves that are due."""
        if self.phase == "running" and self.game.unhurried(self.state):
            self._let_rivals_follow()
        self.catch_up()
        if self.phase in ("paused", "countdown") and not self.game.allowed_in_pause(intent):
            raise IllegalAction(_("The game is paused."))
        self.submit(seat, intent, self.time)

    def _let_rivals_follow(self) -> None:
        """Cut short the moment that a waiting rival takes, or a very quick person would draw its share of the hands."""
        until = self.time + _FOLLOWS_WITHIN
        while (due := self._next_due()) and due.time <= until:
            self._watch.skip_to(due.time)
            self.submit(due.seat, due.intent, due.time)

    def catch_up(self) -> None:
        """Make the bots' moves that are due, even if their timer is late. Once the clock ends, all are due."""
        while (due := self._next_due()) and (
            self.phase == "ended" or (self.phase == "running" and due.time <= self.time)
        ):
            self.submit(due.seat, due.intent, due.time)

    def resume(self) -> None:
        if self.phase != "paused":
            return
        if self.remote and not self.makes_moves:
            self.remote.ask_to_run(run=True)
            return
        anyone = any(not self.seats[seat].is_bot for seat in self.game.may_act(self.state))
        counted = self.game.timed(self.state) and anyone
        self.phase = "countdown"
        self.count = _COUNT_FROM + 1 if counted else 1
        self._paused_by_player = False
        self._on_news("ready")
        self._beat()

    def pause(self) -> None:
        self._paused_by_player = True
        if self.remote and not self.makes_moves:
            self.remote.ask_to_run(run=False)
        else:
            self.interrupt()

    def follow(self, phase: Phase, count: int, time: int) -> None:
        """Set the clock from the host's. It runs slightly behind the host's, so no wait ends early on this device."""
        was = self.phase, self.count
        if "ended" in (phase, self.phase):  # Only a move can enter or leave the "ended" phase.
            return
        self.phase = phase
        self.count = count
        self._watch = Stopwatch(self._clock, time)
        if phase == "running":
            self._watch.start()
            self._schedule()
        elif was != (phase, count):
            self._stop(phase)
        if was != (phase, count):
            self._on_news(_NEWS_OF[phase])

    def _on_news(self, news: News) -> None:
        for listener in list(self.news_listeners):
            listener(news)

    def interrupt(self) -> None:
        if self.phase in ("running", "countdown"):
            self._stop("paused")
            self._on_news("paused")

    def carry_on(self) -> None:
        """A timed race stays paused until a player resumes it. A race with no hurry resumes by itself."""
        no_rival_runs = len(self.seats) == 1 or (self.game.unhurried(self.state) and self.match.setup.lone)
        if no_rival_runs and not (self.game.timed(self.state) or self._paused_by_player):
            self.resume()

    def _beat(self) -> None:
        self.count -= 1
        if self.count:
            self.timers.after("clock", _BEAT, self._beat)
            self._on_news("beat")
            return
        self.phase = "running"
        self._watch.start()
        self.active.save_clock(self.time, running=True)
        self._schedule()
        self._on_news("go")

    def _stop(self, phase: Phase) -> None:
        self.phase = phase
        self._watch.stop()
        self.timers.cancel("clock")
        self.active.save_clock(self.time, running=False)

    def _moved(self, move: Move[S]) -> None:
        was = self.game.under_way(move.before)
        is_now = self.game.under_way(move.after)
        if is_now and not was:
            self._watch = Stopwatch(self._clock, 0)
            self._stop("paused")
        elif was and not is_now:
            self._stop("ended")
        self._schedule()

    def _next_due(self) -> _Due | None:
        plans = ((seat, self.game.plan(self.state, seat, self.seats[seat].strength)) for seat in self.bots_to_act())
        return min((_Due(plan.time, seat, plan.intent) for seat, plan in plans if plan), default=None)

    def _busy_people(self) -> list[int]:
        return [seat for seat in self.game.busy(self.state) if not self.seats[seat].is_bot]

    def _schedule(self) -> None:
        """Wake at the next moment when anything on the table changes."""
        if self.phase != "running":
            return
        time = self.time
        people = self._busy_people()
        moments = [moment for seat in people for moment in self.game.moments(self.state, seat, time)]
        moments += self.moments
        if self.game.timed(self.state):
            moments.append(time + 1000 - time % 1000)
        waits = [moment - time for moment in moments if moment > time]
        if due := self._next_due():
            waits = [*waits, due.time - time] if people else [_HURRY]
        if waits:
            self.timers.after("clock", min(waits), self._tick)
        else:
            self.timers.cancel("clock")

    def _tick(self) -> None:
        if not self._busy_people() and (due := self._next_due()):
            self._watch.skip_to(due.time)
        self.catch_up()
        if self.phase == "running":
            self.active.save_clock(self.time, running=True)
        self._schedule()
        self._on_news("tick")
