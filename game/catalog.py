"""The list of games, and which is the default for what.

A game's modules are imported by name, and only when they are asked for, so mypy does not check those imports.
"""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from game.core.errors import BadOption, quoted
from game.core.match import Match
from game.core.messages import _
from game.core.protocol import Game
from game.core.query import read_setup

if TYPE_CHECKING:
    from game.core.classroom import Examiner
    from game.core.learn import Chapter, Stage
    from game.core.practice import Trainer

# The game and rules of each contest that has a code to type. Codes on teachers' devices depend on these values and
# their order. A new game or rule may take a spare place.
CONTEST_KINDS = (
    ("twelve", "percent=gain"),
    ("twelve", "interval=none"),
    ("twelve", "interval=none&percent=gain"),
    ("plink", "dice=open"),
    None,
    None,
)


class Entry(NamedTuple):
    rules: str  # The module that defines `GAME`.
    kit: str  # The module of views whose `KITS` contains its kit.
    trainer: str = ""  # The module whose `TRAINER` makes its practice puzzles. Games may share one.
    examiner: str = ""  # The module whose `EXAMINER` makes its class contests.
    stages: str = ""  # The module whose `CHAPTERS` has its chapters of Learn, under the game's name.
    variant_views: str = ""  # The package that shows its `Game.variant`. The first table doesn't wait for it.


GAMES = {
    "plink": Entry(
        "game.dozen.plink",
        "game.views.dozen.kit",
        "game.dozen.practice",
        "game.dozen.classroom",
        stages="game.dozen.learn",
        variant_views="game.views.dozen.open_dice",
    ),
    "duel": Entry("game.dozen.duel", "game.views.dozen.kit", "game.dozen.practice", stages="game.dozen.learn"),
    "shootout": Entry("game.dozen.shootout", "game.views.dozen.kit", "game.dozen.practice", stages="game.dozen.learn"),
    "twelve": Entry(
        "game.twelve.game",
        "game.views.twelve.kit",
        "game.twelve.practice",
        "game.twelve.classroom",
        "game.twelve.learn.stages",
    ),
}

# The game that is meant when an address names none. Links and printed QR codes depend on these, so never change them.
DEFAULT_GAME = "plink"  # For the rules, the coach, an embed and a puzzle.
DEFAULT_HAND_PUZZLE = "twelve"  # For a puzzle whose address has a `hand`.
DEFAULT_DAILY = "plink"
DEFAULT_PRACTICE = "twelve"
DEFAULT_SPRINT = "twelve"
DEFAULT_WORKSHEET = "twelve"
DEFAULT_CONTEST = "twelve"
FIRST_TO_LEARN = "twelve"  # Its stages come first on the map.


def entry(name: str) -> Entry:
    if name not in GAMES:
        raise BadOption(_("There is no game called {name}.", name=quoted(name)))
    return GAMES[name]


def find(name: str) -> Game[object]:
    """The game with this name. Shared code can't look inside its states: it only passes them back to the game."""
    game: Game[object] = import_module(entry(name).rules).GAME
    return game


def starting_with(default: str) -> list[str]:
    """The names of all the games, with `default` moved to the front."""
    return [default, *(name for name in GAMES if name != default)]


def dailies() -> list[str]:
    """The games that have a daily."""
    return [name for name in GAMES if find(name).daily_tries]


def trainer(name: str) -> "Trainer[object]":
    """The trainer of a game that is known to have one."""
    found: Trainer[object] = import_module(entry(name).trainer).TRAINER
    return found


def trainer_of(name: str) -> "Trainer[object] | None":
    return trainer(name) if entry(name).trainer else None


def trainers() -> "dict[str, Trainer[object]]":
    """The trainers by subject, in the order in which they are offered."""
    return {each.subject: each for each in map(trainer_of, starting_with(DEFAULT_PRACTICE)) if each}


def examiners() -> "dict[str, Examiner[object]]":
    """The examiners by game, in the order in which they are offered."""
    names = (name for name in starting_with(DEFAULT_CONTEST) if GAMES[name].examiner)
    return {name: import_module(GAMES[name].examiner).EXAMINER for name in names}


def chapters(name: str) -> "Sequence[Chapter]":
    """A game's chapters of Learn, in order. It may have none."""
    module = entry(name).stages
    return import_module(module).CHAPTERS[name] if module else ()


def stages(name: str) -> "list[Stage]":
    return [stage for chapter in chapters(name) for stage in chapter.stages]


def introduction(name: str, level: int) -> str:
    """The name of the stage that introduces a level of a game, or "" if there is none."""
    return next((each.introduction for each in chapters(name) if each.level == level and each.introduction), "")


def new_match(name: str, fields: Mapping[str, str], actions: Iterable[str] = ()) -> Match[object]:
    """A match of the game `name`, set up by a query's fields."""
    game = find(name)
    return Match(game, read_setup(game, fields), actions)
