"""One playing of a stage's puzzles."""

import re
from collections.abc import Mapping

from game.core.chance import fresh_seed
from game.core.learn import Stage
from game.play.puzzle_run import PuzzleRun

_ID = re.compile(r"([a-z0-9-]+)\.([a-z0-9-]+)\.([0-9]{1,2})\.([012]*)")


class StageRun(PuzzleRun):
    """Its `id` holds its player, seed, place and marks. So a reload needs no storage, and each tab has its own run."""

    def __init__(self, stage: Stage, size: int, player: str) -> None:
        super().__init__(size)
        self.stage = stage
        self.player = player
        self.seed = fresh_seed()
        self.shown: set[int] = set()  # The puzzles whose answer was shown. Their mark in the id is 2.

    @property
    def id(self) -> str:
        marks = "".join("1" if mark else "2" if at in self.shown else "0" for at, mark in self.marks.items())
        return f"{self.player}.{self.seed}.{self.number}.{marks}"

    @classmethod
    def restored(cls, stage: Stage, run_id: str) -> "StageRun | None":
        """The run that had this id, or None if no run of this stage can have had it."""
        found = _ID.fullmatch(run_id)
        if not found:
            return None
        player, seed, number, marks = found.groups()
        if not int(number) <= len(marks) <= min(stage.size, int(number) + 1):
            return None
        run = cls(stage, stage.size, player)
        run.seed = seed
        run.marks = {place: mark == "1" for place, mark in enumerate(marks)}
        run.shown = {place for place, mark in enumerate(marks) if mark == "2"}
        run.number = int(number)
        if run.marks.get(run.number):  # It was solved, so it is not asked again.
            run.number += 1
        return run

    def fields_of(self, number: int) -> Mapping[str, str]:
        assert self.stage.deal
        return self.stage.deal(self.seed, number)
