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


class Outcome(NamedTuple):
    position: str
    right: bool
    skills: str


def attempts_for(log: AttemptLog, run: str, number: int, kind: Kind, task: Task, verdict: Verdict) -> list[Attempt]:
    """What to log for an answer: the attempt at the puzzle, and a second entry if a sum was wrong."""
    skills = verdict.skills if verdict.right else task.skills
    clock = log.data.clock
    clock.move_past(log.progress.latest)
    time = clock.now()
    position = join_query(task.fields)
    tags = " ".join(skills)
    name = f"{run}-{number:03}"
    attempt = Attempt(
        name, log.owner, time, clock.today(), log.subject, kind, position, verdict.right, task.difficulty, tags, run
    )
    if verdict.outcome != "wrong":
        return [attempt]
    others = [skill for skill in skills if skill not in verdict.skills]  # One slip counts once against a skill.
    tags = " ".join(verdict.skills)
    refusal = attempt._replace(id=f"{name}-{validation.fingerprint(tags)}", kind="refused", skills=tags)
    return [attempt._replace(skills=" ".join(others)), refusal]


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
        self.done: list[Outcome] = []
        self.task: Task | None = None  # None once the set is over.
        self.is_return = False  # The current puzzle is an earlier mistake.
        self.gain = 0  # This set's own change to the rating, which other sets may also change meanwhile.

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
        self.done = [Outcome(str(position), bool(right), str(tags)) for position, right, tags in data["done"][:SIZE]]
        self.marks = {number: outcome.right for number, outcome in enumerate(self.done)}
        self.number = validation.number(data, "number", least=max(0, len(self.done) - 1), most=len(self.done))
        self.is_return = validation.field(data, "return", bool)
        self.task = await self._task_at(validation.field(data, "position", str)) if self.number < SIZE else None

    async def _task_at(self, position: str) -> Task:
        fields = split_query(position)
        await self._environment.fetch(self.trainer.files(fields))
        return self.trainer.task(fields, self.focus.get("skill", ""))

    def _save(self) -> None:
        position = join_query(self.task.fields) if self.task else ""
        place = {"id": self.id, "gain": self.gain, "done": self.done, "number": self.number}
        self._bookmark.write({**place, "position": position, "return": self.is_return})

    def answer(self, verdict: Verdict) -> None:
        """After the first answer to a puzzle, only wrong sums are logged."""
        assert self.task is not None
        kind: Kind = "return" if self.is_return else "set"
        attempts = attempts_for(self.log, self.id, self.number, kind, self.task, verdict)
        if self.answered:
            del attempts[0]
        else:
            super().answer(verdict)
            self.done.append(Outcome(attempts[0].position, verdict.right, " ".join(each.skills for each in attempts)))
            self.gain += self.log.progress.gain(attempts[0])
            self._save()
        self._environment.timers.spawn(self.log.add(attempts))

    async def move_to(self, number: int) -> None:
        await super().move_to(number)
        await self.log.read()
        await self._choose()

    async def _choose(self) -> None:
        task = None
        if self.number in _RETURN_PLACES and not self.focus:
            task = await self._due()
        self.is_return = task is not None
        if task is None and self.number < SIZE:
            task = self._new()
        self.task = task
        self._save()

    async def _due(self) -> Task | None:
        seen = {outcome.position for outcome in self.done}
        clock = self.log.data.clock
        for position in self.log.progress.due(clock.now(), clock.today()):
            if position not in seen:
                with suppress(TableError):
                    return await self._task_at(position)
        return None

    def _new(self) -> Task:
        chance = Stream(self.id, f"puzzle{self.number}")
        seen = {outcome.position for outcome in self.done}
        for _retry in range(3):
            task = self.trainer.make(chance, self.log.progress.aim(self.first_difficulty), self.focus)
            if join_query(task.fields) not in seen:
                break
        return task


def went_well_and_badly(done: Sequence[Outcome], trainer: Trainer[object]) -> tuple[list[str], list[str]]:
    """The skills that were nearly always right in a set, and those that were often wrong. The clearest come first."""
    rights, wrongs = (
        Counter(skill for each in done if each.right == right for skill in each.skills.split() if trainer.knows(skill))
        for right in (True, False)
    )
    weak = sorted((skill for skill in wrongs if wrongs[skill] >= rights[skill]), key=lambda s: rights[s] - wrongs[s])
    well = [skill for skill, times in rights.most_common() if times >= 3 * wrongs[skill]]
    return well, weak or [skill for skill, _times in wrongs.most_common() if skill not in well]
