"""Works out, under CPython, what to tap in a stage of Learn and on a board of open dice."""

import re

from game import routes
from game.core.address import read_route
from game.dozen.open_dice.puzzle import solutions
from game.features.learn.stage_run import StageRun
from game.features.learn.visit import read_visit
from game.twelve import plays
from game.twelve.learn.tasks import Task
from tests.browser.playing import taps_for

PLACE = "[location.hash, history.state?.game ?? '']"  # In JavaScript, the arguments of `card_stage_taps`.


def open_holes(names):
    """The holes that the player may fill, given the names of the buttons."""
    return frozenset(int(found[1]) for name in names if (found := re.match(r"Hole (\d+), (empty|picked|Opp)", name)))


def open_dice_fill(holes, rolls):
    """A fill that leads to the solution, given the names of the holes and of the rolls. None at a dead end."""
    waiting = tuple(sorted(int(name) for name in rolls if name.isdecimal()))
    return next((fills[0] for fills in solutions(open_holes(holes), waiting) if fills), None)


def card_stage_taps(address, run_id):
    """The buttons that make the play which a stage's hand was dealt for. None if no such hand is on show."""
    route = read_route(address)
    if not routes.STAGE.matches(route):
        return None
    stage = read_visit(route).stage
    run = stage.deal and StageRun.restored(stage, run_id)
    if not run or run.is_over or "play" not in (fields := run.fields_of(run.number)):
        return None
    play = Task.read(fields).play
    return [*taps_for(play), f"Claim {plays.total(play)}"] if play else ["Throw in"]
