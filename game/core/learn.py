"""What Learn needs from a game: its stages, in chapters. The catalog names the module that has its `CHAPTERS`."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

MOST_STARS = 3


class Stage(NamedTuple):
    """One idea, learnt by doing it. A stage is either a few puzzles, given by `deal`, or a game, given by `query`.

    Its `picture` on the map is up to four words, such as ``5♠ + 7♣``. A rank with a suit is drawn as a card, ``d3`` as
    a die that shows 3, ``o7`` as hole 7, ``flag`` as a chequered flag, and any other word as it is written.
    """

    name: str  # In its address, and in the stored stars, so it never changes: small letters, digits and hyphens.
    title: str  # A message.
    instruction: str  # A message of twelve words at most.
    picture: str
    # Given a seed and a puzzle's number, from 0, the fields of that puzzle. Puzzle 0 is the same for every seed.
    deal: Callable[[str, int], Mapping[str, str]] | None = None
    size: int = 5  # How many puzzles it has.
    query: str = ""  # The game's options and seats, without a seed. The learner has the first seat.
    # The score that earns a game's second star. With no goal, playing without a hint earns it. Finishing the game
    # earns one star, and winning earns three.
    goal: int = 0


class Chapter(NamedTuple):
    """Stages that stand together on the map."""

    title: str  # A message.
    stages: tuple[Stage, ...]
    level: int = 0  # The level of the game that it teaches, or 0 if it teaches none.
    introduction: str = ""  # The name of the stage whose first puzzle introduces that level.
