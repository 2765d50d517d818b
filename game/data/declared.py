"""The table of modules that declare what is stored. Export, import and erasing know of nothing else."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

from game.data.store.kinds import Kind

# Under `game`. Things are imported in this order, so finished games come before games in progress.
MODULES = (
    "data.games.history",
    "data.games.unfinished",
    "data.progress.attempts",
    "data.progress.player_levels",
    "data.progress.stages",
    "data.players.remembered",
    "data.preferences",
    "data.pupils",
    "data.backups",
    "data.store.documents",
    "play.handicaps",
    "features.practice.bookmarks",
    "features.classroom.class_lists.classes",
    "features.classroom.contests.contest_results",
    "features.classroom.class_lists.decisions",
    "features.classroom.pupil.pupil_game",
    "features.keeper.keeper_save",
    "features.together.rooms",
)


@cache
def kinds() -> dict[str, Kind[Any]]:
    """Every declaration, by its name."""
    return _declared_in(MODULES)


@cache
def teachers_kinds() -> list[Kind[Any]]:
    """What a teacher would lose without a backup: contests, results, classes and decisions."""
    found = _declared_in([module for module in MODULES if module.startswith("features.classroom.")])
    return [kind for kind in found.values() if kind.exported]


def _declared_in(modules: Sequence[str]) -> dict[str, Kind[Any]]:
    values = (value for module in modules for value in vars(import_module(f"game.{module}")).values())
    return {value.name: value for value in values if isinstance(value, Kind)}
