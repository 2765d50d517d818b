"""Each player's stars in Learn, and the levels that they have been introduced to.

A `player` is an id. Where there is none, the current player is meant.
"""

from itertools import pairwise

from game import catalog
from game.core.learn import MOST_STARS, Stage
from game.core.messages import N_, ngettext
from game.data.device_data import DeviceData
from game.data.store import validation
from game.data.store.documents import Documents, settings


def _in_either(ours: str, theirs: str) -> str:
    return "".join(sorted({*ours, *theirs}))


STARS: Documents[int] = Documents(  # By game and stage: the most that the player has earned.
    "stars",
    read=lambda fields: validation.number(fields, "stars", least=1, most=MOST_STARS),
    write=lambda count: {"stars": count},
    what=N_("The stars of a stage"),
    counted=lambda count: ngettext("{n} finished stage", "{n} finished stages", count),
    per_player=True,
    if_refused="warn",
    combine=max,
)
MET = settings("levels-seen", per_player=True, combine=_in_either)  # By game: a digit for each level.


def stars(data: DeviceData, game: str, stage: Stage, player: str = "") -> int:
    """0 if the player has never finished the stage."""
    return STARS.get(data, f"{game}-{stage.name}", player) or 0


def award(data: DeviceData, game: str, stage: Stage, count: int, player: str) -> None:
    """Keep these stars, unless the player has more already or has been erased."""
    if data.roster().resolve(player) and count > stars(data, game, stage, player):
        STARS.put(data, f"{game}-{stage.name}", count, player)


def is_saved(data: DeviceData, game: str, stage: Stage, player: str) -> bool:
    """False while a stage's stars are waiting in memory, because the device has no room for them."""
    return STARS.is_saved(data, f"{data.ids_of(player)[0]}/{game}-{stage.name}")


def highest_level(data: DeviceData, game: str, player: str = "") -> int | None:
    """The highest level of a game at which a player has finished a stage."""
    levels = (
        chapter.level
        for chapter in catalog.chapters(game)
        if chapter.level and any(stars(data, game, stage, player) for stage in chapter.stages)
    )
    return max(levels, default=None)


def has_met(data: DeviceData, game: str, level: int, player: str = "") -> bool:
    """Whether a player has been offered a level's introduction, or has learnt that level or a higher one."""
    return str(level) in (MET.get(data, game, player) or "") or level <= (highest_level(data, game, player) or 0)


def note_met(data: DeviceData, game: str, level: int, player: str = "") -> None:
    MET.put(data, game, _in_either(MET.get(data, game, player) or "", str(level)), player)


def next_stage(data: DeviceData, game: str = "") -> tuple[str, Stage] | None:
    """The game and stage that the current player should try next, in one game or in any. None if all are finished.

    It is the first unfinished stage that follows a finished one, so someone who began halfway is not sent back to the
    start. If there is no such stage, it is the first unfinished one.
    """
    games = [game] if game else catalog.starting_with(catalog.FIRST_TO_LEARN)
    path = [(name, stage) for name in games for stage in catalog.stages(name)]
    finished = [stars(data, name, stage) > 0 for name, stage in path]
    following = [number for number, (before, this) in enumerate(pairwise(finished), 1) if before and not this]
    unfinished = following or [number for number, this in enumerate(finished) if not this]
    return path[unfinished[0]] if unfinished else None
