"""A Sprint: three minutes of hands that get harder. Any play that scores clears a hand."""

from collections.abc import Callable, Mapping
from typing import Literal

from game.core.chance import fresh_seed, read_seed
from game.core.errors import TableError
from game.core.practice import Trainer
from game.data.store import validation
from game.features.practice.attempt_log import AttemptLog
from game.features.practice.bookmarks import open_bookmark
from game.features.practice.practice_set import attempts_for
from game.play.puzzle_run import PuzzleRun, Verdict
from game.play.real_time import Stopwatch
from game.play.timers import Timers

LENGTH = 180_000  # Milliseconds.
MISSES = 3
_MOST_HANDS = 999

Phase = Literal["ready", "running", "paused", "over"]


class Sprint(PuzzleRun):
    """An answer moves straight on to the next hand. `on_tick` is called each second while the clock runs."""

    id = ""

    def __init__(self, log: AttemptLog, trainer: Trainer[object], timers: Timers, seed: str = "") -> None:
        super().__init__(_MOST_HANDS)
        self.log = log
        self._trainer = trainer
        self._timers = timers
        self._asked_seed = seed
        self._bookmark = open_bookmark(log, f"sprint-{validation.fingerprint(seed)}" if seed else "sprint")
        self.on_tick: Callable[[], object] = lambda: None
        self.id = fresh_seed()
        self.seed = seed or fresh_seed()
        self.best_before = 0
        self.counts = True  # Towards the personal best. It doesn't if this player has run the seed before.
        self.phase: Phase = "ready"
        self._stopwatch = Stopwatch(log.data.clock, 0)

    @property
    def time_left(self) -> int:
        return max(0, LENGTH - self._stopwatch.time)

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def misses(self) -> int:
        return self.number - self.score

    @property
    def missed(self) -> list[int]:
        """The numbers of the hands that were missed."""
        return [number for number, right in self.marks.items() if not right]

    def fields_of(self, number: int) -> Mapping[str, str]:
        return self._trainer.sprint_task(self.seed, number).fields

    @property
    def _log_id(self) -> str:
        return self._log_id_of(self.log.owner)

    def _log_id_of(self, owner: str) -> str:
        return f"sprint-{validation.fingerprint(f'{owner} {self.seed}')}"

    async def open(self, last_id: str = "") -> None:
        """A run in progress is restored, paused. A finished one is restored only if its id is `last_id`."""
        self.best_before = (await self.log.read()).best_sprint
        if not self._restore(last_id):
            owners = (*self.log.profile.ids, "-")  # Release 1.1 made the unnamed player's ids from "-".
            self.counts = not any([await self.log.has(f"{self._log_id_of(owner)}-000") for owner in owners])

    def _restore(self, last_id: str) -> bool:
        data = self._bookmark.value or {}
        try:
            name = validation.tag(data, "id")
            seed = read_seed(validation.field(data, "seed", str))
            score, misses, best = (
                validation.number(data, key, most=_MOST_HANDS) for key in ("score", "misses", "best")
            )
            time = validation.number(data, "time")
            counts = validation.field(data, "counts", bool)
            missed = validation.field(data, "missed", list, [])
        except TableError:
            return False
        over = misses >= MISSES or time >= LENGTH
        if self._asked_seed not in ("", seed) or (over and last_id != name):
            return False
        self.id = name
        self.seed = seed
        self.number = score + misses
        self.counts = counts
        missed = [number for number in missed[:misses] if type(number) is int and 0 <= number < self.number]
        cleared = [number for number in range(self.number) if number not in missed][:score]
        self.marks = dict.fromkeys(missed, False) | dict.fromkeys(cleared, True)
        progress = self.log.progress  # The player may have finished other runs while this one was paused.
        others = [points for run, points in progress.sprints.items() if run != self._log_id]
        self.best_before = max(best, *others, progress.best_sprint if progress.best_sprint > score else 0)
        self._stopwatch = Stopwatch(self.log.data.clock, time)
        self.phase = "over" if over else "paused"
        return True

    def _save(self) -> None:
        figures = {"score": self.score, "misses": self.misses, "best": self.best_before, "time": self._stopwatch.time}
        self._bookmark.write(
            {"id": self.id, "seed": self.seed, "counts": self.counts, "missed": self.missed, **figures}
        )

    def start(self) -> None:
        if self.phase in ("ready", "paused"):
            self._save()
            self.phase = "running"
            self._stopwatch.start()
            self._tick()

    def pause(self) -> None:
        if self.phase == "running":
            self._stop("paused" if self.time_left else "over")

    def _stop(self, phase: Phase) -> None:
        self.phase = phase
        self._stopwatch.stop()
        self._timers.cancel("sprint")
        self._save()

    def _tick(self) -> None:
        if self.time_left:
            self._save()
            self._timers.after("sprint", (self.time_left - 1) % 1000 + 1, self._tick)
        else:
            self._stop("over")
        self.on_tick()

    def answer(self, verdict: Verdict) -> None:
        if self.phase != "running":
            return
        if self.time_left:
            verdict = verdict._replace(outcome="good") if verdict.outcome == "worse" else verdict
            task = self._trainer.sprint_task(self.seed, self.number)
            attempts = attempts_for(self.log, self._log_id, self.number, "sprint", task, verdict)
            super().answer(verdict)
            self.number += 1
            self._save()
            if self.counts:
                self._timers.spawn(self.log.add(attempts))
        if self.misses >= MISSES or not self.time_left:
            self._stop("over")
