"""What practice needs from a game: puzzles of a given difficulty, and the mistakes made in real games."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from game.core.chance import Stream
from game.core.errors import BadOption, quoted
from game.core.match import Match
from game.core.messages import _
from game.core.options import Option

S = TypeVar("S")

FACTORS = range(2, 12)  # The numbers of the times table that cards can multiply.


Outcome = Literal[
    "best",  # Right, and nothing beats it.
    "good",  # Right, though a better answer was overlooked.
    "worse",  # The sum is right but a better answer was overlooked, in a puzzle that accepts only the best.
    "wrong",  # The cards don't make the total that was claimed.
    "skipped",  # A hand that holds a play was thrown in.
    "helped",  # A hint or the answer was asked for.
]


class Task(NamedTuple):
    """A position to be solved."""

    fields: Mapping[str, str]  # The query fields that open it.
    difficulty: int  # The rating of a player who would get it right half of the time.
    skills: tuple[str, ...]  # What its answer needs.


class Finding(NamedTuple):
    """Something from a real game: a sum done rightly, a sum done wrongly, or a better answer that was missed."""

    kind: Literal["played", "refused", "missed"]
    task: Task


def fact(left: int, right: int) -> str:
    """The tag of a times-table fact, which is the same either way round."""
    return f"{min(left, right)}x{max(left, right)}"


FACTS = {fact(left, right): (left, right) for left in FACTORS for right in FACTORS if left <= right}


class Trainer(ABC, Generic[S]):
    subject: str  # Its name in routes and in the log.
    title: str  # A message.
    skills: Mapping[str, str]  # Each tag's name, as a message. Times-table facts are not listed.
    has_facts = False
    has_sums = False  # The player works out a total, so an answer can be a wrong sum and not merely a poor choice.
    options: tuple[Option, ...] = ()  # The options that can restrict a set of puzzles, besides a skill.
    first_difficulty: int

    @abstractmethod
    def make(self, chance: Stream, difficulty: float, focus: Mapping[str, str]) -> Task:
        """A new puzzle, as close to that difficulty as a few attempts can get. `focus` is from `read_focus`."""

    @abstractmethod
    def task(self, fields: Mapping[str, str], skill: str = "") -> Task:
        """The puzzle for these fields. Raises TableError if the position is not a puzzle.

        If any of the best answers needs `skill`, the task lists that skill.
        """

    def returning(self, fields: Mapping[str, str]) -> Mapping[str, str]:
        """The puzzle that a stored position is set as, which may have other rules than it had then."""
        return fields

    def is_worth_setting(self, fields: Mapping[str, str]) -> bool:
        """Whether a stored mistake should come back. Fetch its `files` first. Raises TableError if it is no puzzle."""
        return True

    def first_for(self, level: int | None) -> int:
        """The difficulty of a first puzzle, for someone who plays the game at this level, if that is known."""
        return self.first_difficulty

    def files(self, fields: Mapping[str, str]) -> Sequence[str]:
        """The package's files that must be fetched before a position can be solved."""
        return ()

    @abstractmethod
    def findings(self, match: Match[S], seat: int) -> Iterable[Finding]:
        """What a finished game shows of a player's skills. Fetch the game's `files_needed` first."""

    def sprint_task(self, seed: str, number: int) -> Task:
        """A seed always gives the same task. Only the trainer of the catalog's `DEFAULT_SPRINT` is asked."""
        raise NotImplementedError

    def knows(self, skill: str) -> bool:
        return skill in self.skills or (self.has_facts and skill in FACTS)

    def skill_name(self, skill: str) -> str:
        return _(self.skills[skill]) if skill in self.skills else "{} × {}".format(*FACTS[skill])

    def read_focus(self, fields: Mapping[str, str]) -> dict[str, str]:
        """The skill and options to which a route restricts a set of puzzles."""
        options = {option.name: option for option in self.options}
        focus = {}
        for name, text in sorted(fields.items()):
            if name in options:
                focus[name] = str(options[name].read(text))
            elif name == "skill":
                focus[name] = self._read_skill(text)
            else:
                known = ", ".join(["skill", *options])
                raise BadOption(_("Practice has no option {name}. It takes {known}.", name=quoted(name), known=known))
        return focus

    def _read_skill(self, text: str) -> str:
        word = text.lower().replace("×", "x").replace("*", "x").replace(" ", "")
        turned = "x".join(reversed(word.split("x")))
        for skill in (word, turned):
            if self.knows(skill):
                return skill
        known = ", ".join([*self.skills, *(["2x2 … 11x11"] if self.has_facts else [])])
        raise BadOption(_("There is no skill called {name} here. There are {known}.", name=quoted(text), known=known))
