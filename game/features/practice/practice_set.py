"""A set of ten puzzles: new ones chosen by the player's rating, and earlier mistakes that are due to return."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game import catalog
from game.core.chance import Stream, fresh_seed
from game.core.errors import TableError
from game.core.practice import Task, Trainer
from game.core.query import join_query, split_query
from game.data.progress import player_levels
from game.data.progress.attempts import Attempt, Kind
from game.data.store import validation
from game.features.practice.attempt_log import AttemptLog
from game.features.practice.bookmarks import open_bookmark
from game.play.puzzle_run import PuzzleRun, Verdict
from game.play.turns import Environment

SIZE = 10
_RETURN_PLACES = (2, 5, 8)  # The places in a set that a returning mistake may take.


class Done(NamedTuple):
    """A puzzle of the set, and its first answer."""

    position: str
    right: bool
    skills: str
    overlooked: bool = False  # The sum was right, and there was a better one.


def attempts_for(log: AttemptLog, run: str, number: int, kind: Kind, task: Task, verdict: Verdict) -> list[Attempt]:
    """What to log for an answer: the attempt at the puzzle, and a second entry if a sum was wrong or not the best."""
    clock = log.data.clock
    clock.move_past(log.progress.latest)
    name = f"{run}-{number:03}"
    position = join_query(task.fields)
    used = " ".join(verdict.skills)
    needed = " ".join(task.skills)
    when = (clock.now(), clock.today())
    attempt = Attempt(name, log.owner, *when, log.subject, kind, position, verdict.right, task.difficulty, needed, run)
    if not catalog.trainers()[log.subject].has_sums:
        return [attempt]
    judged = attempt._replace(outcome=verdict.outcome, skills=used if verdict.scores else needed)
    if verdict.outcome == "wrong":
        others = [skill for skill in task.skills if skill not in verdict.skills]  # A slip counts once against a skill.
        refusal = attempt._replace(id=f"{name}-{validation.fingerprint(used)}", kind="refused", skills=used)
        return [judged._replace(skills=" ".join(others)), refusal]
    if judged.overlooked and kind != "sprint":  # A Sprint asks for speed, and not for the best play.
        return [judged, attempt._replace(id=f"{name}-better", kind="overlooked", right=False)]
    return [judged]


class PracticeSet(PuzzleRun):
    """Any method that saves raises `Stale` if another tab has carried on with the same set."""

    id = ""

    def __init__(
        self, environment: Environment, log: AttemptLog, trainer: Trainer[object], focus: Mapping[str, str]
    ) -> None:
        super().__init__(SIZE)
        self.log = log
        self.trainer = trainer
        self.focus = focus
        self._environment = environment
        self._bookmark = open_bookmark(log, "-".join([trainer.subject, *focus.values()]))
        self.first_difficulty = trainer.first_difficulty
        self._begin()

    def _begin(self) -> None:
        self.id = fresh_seed()
        self.number = 0
        self.marks = {}
        self.done: list[Done] = []
        self.task: Task | None = None  # None once the set is over.
        self._mistake = ""  # If the current puzzle is an earlier mistake, the position that the log knows it by.
        self.gain = 0  # This set's own change to the rating, which other sets may also change meanwhile.

    @property
    def is_return(self) -> bool:
        return bool(self._mistake)

    def fields_of(self, number: int) -> Mapping[str, str]:
        return self.task.fields if self.task and number == self.number else split_query(self.done[number].position)

    async def open(self, last_id: str) -> None:
        """Go on with the set in progress, or begin one. A finished set is restored only if its id is `last_id`."""
        if not (await self.log.read()).rated:
            games = (catalog.find(name) for name in catalog.GAMES if catalog.trainer_of(name) is self.trainer)
            for game in (game for game in games if game.levels):
                self.first_difficulty = self.trainer.first_for(await player_levels.current_level(self.log.data, game))
        try:
            await self._restore(self._bookmark.value or {})
            if self.task is None and last_id != self.id:
                raise LookupError
        except (TableError, LookupError, TypeError, ValueError):
            self._begin()
            await self._choose()
        if self.task and self.answered and self.done[-1].right:
            await self.move_to(self.number + 1)

    async def _restore(self, data: dict[str, Any]) -> None:
        self.id = validation.tag(data, "id")
        self.gain = validation.field(data, "gain", int, 0)
        self.done = [
            Done(str(position), bool(right), str(tags), any(rest))
            for position, right, tags, *rest in data["done"][:SIZE]
        ]
        self.marks = {number: each.right for number, each in enumerate(self.done)}
        self.number = validation.number(data, "number", least=max(0, len(self.done) - 1), most=len(self.done))
        position = validation.field(data, "position", str)
        self._mistake = position if validation.field(data, "return", bool) else ""
        self.task = await self._task_at(position) if self.number < SIZE else None

    async def _task_at(self, position: str) -> Task:
        fields = self.trainer.returning(split_query(position))
        await self._environment.fetch(self.trainer.files(fields))
        return self.trainer.task(fields, self.focus.get("skill", ""))

    def _save(self) -> None:
        position = join_query(self.task.fields) if self.task else ""
        place = {"id": self.id, "gain": self.gain, "done": self.done, "number": self.number}
        self._bookmark.write({**place, "position": self._mistake or position, "return": self.is_return})

    def answer(self, verdict: Verdict) -> None:
        """After the first answer to a puzzle, only wrong sums are logged."""
        assert self.task is not None
        kind: Kind = "return" if self.is_return else "set"
        logged = self.task._replace(fields=split_query(self._mistake)) if self.is_return else self.task
        attempts = attempts_for(self.log, self.id, self.number, kind, logged, verdict)
        if self.answered:
            attempts = [attempt for attempt in attempts if attempt.kind == "refused"]
        else:
            super().answer(verdict)
            skills = attempts[0].skills.split() if verdict.right else self.task.skills
            slips = verdict.skills if verdict.outcome == "wrong" else ()
            tags = " ".join(dict.fromkeys([*skills, *slips]))
            self.done.append(Done(join_query(self.task.fields), verdict.right, tags, attempts[0].overlooked))
            self.gain += self.log.progress.gain(attempts[0])
            self._save()
        self._environment.timers.spawn(self.log.add(attempts))

    async def move_to(self, number: int) -> None:
        await super().move_to(number)
        await self.log.read()
        await self._choose()

    async def _choose(self) -> None:
        due = await self._due() if self.number in _RETURN_PLACES and not self.focus else None
        self._mistake, self.task = due or ("", self._new() if self.number < SIZE else None)
        self._save()

    async def _due(self) -> tuple[str, Task] | None:
        """A mistake that is due: its position in the log, and the puzzle to set."""
        seen = {each.position for each in self.done}
        clock = self.log.data.clock
        for position in self.log.progress.due(clock.now(), clock.today()):
            with suppress(TableError):
                if join_query(self.trainer.returning(split_query(position))) not in seen:
                    task = await self._task_at(position)
                    if self.trainer.is_worth_setting(task.fields):
                        return position, task
        return None

    def _new(self) -> Task:
        chance = Stream(self.id, f"puzzle{self.number}")
        seen = {each.position for each in self.done}
        for _retry in range(3):
            task = self.trainer.make(chance, self.log.progress.aim(self.first_difficulty), self.focus)
            if join_query(task.fields) not in seen:
                break
        return task


def went_well_and_badly(done: Sequence[Done], trainer: Trainer[object]) -> tuple[list[str], list[str]]:
    """The skills that were nearly always right in a set, and those that were often wrong. The clearest come first."""
    rights, wrongs = (
        Counter(skill for each in done if each.right == right for skill in each.skills.split() if trainer.knows(skill))
        for right in (True, False)
    )
    weak = sorted((skill for skill in wrongs if wrongs[skill] >= rights[skill]), key=lambda s: rights[s] - wrongs[s])
    well = [skill for skill, times in rights.most_common() if times >= 3 * wrongs[skill]]
    return well, weak or [skill for skill, _times in wrongs.most_common() if skill not in well]
