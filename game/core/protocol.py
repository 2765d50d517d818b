"""The few questions that every game answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.chance import fresh_seed
from game.core.errors import IllegalAction
from game.core.messages import _
from game.core.options import Option, Value
from game.core.seats import LEGEND, Seat

S = TypeVar("S")


class Setup(NamedTuple):
    """Everything settled before the first action. `options` holds every option of the game."""

    game: str
    seed: str
    seats: tuple[Seat, ...]
    options: Mapping[str, Value]

    @property
    def lone(self) -> Seat | None:
        """The seat of the only person in the game, or None if there is not exactly one."""
        people = [seat for seat in self.seats if not seat.is_bot]
        return people[0] if len(people) == 1 else None


class Result(NamedTuple):
    """How a game ended. Seats are numbered from 0."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]  # Empty for a lost Plink, a solo race and a draw among all.
    hints: tuple[int, ...]  # How many each seat asked for.


class Plan(NamedTuple):
    """The intent that a computer player will submit next and, in a game with a clock, when."""

    intent: str
    time: int = 0


class Facts(NamedTuple):
    """What statistics and challenges know of a game, besides its result."""

    size: int  # Only games of one size are compared: the holes on a board, or the seats in a race.
    own_dice: bool = False
    clock: int = 0  # Milliseconds played.
    paces: Mapping[int, float] = {}  # By seat: mean seconds for a hand.
    rolls: Sequence[str] = ()  # The faces of each roll that was not taken back.
    tiebreak: int = 0  # Of two equal results on one deal, the one with less of this is the better.
    level: int = 0  # Only games of one level are compared. 0 is the game as its authors made it.
    worths: Mapping[int, float] = {}  # By seat: mean net points for a hand, whatever the options and handicaps.
    points: Mapping[int, float] = {}  # By seat: the same before discards are counted.
    scoring: str = ""  # Only games that are scored alike are compared. "" is the usual way. The kit names others.
    take_backs: int = 0  # Counted only in a game where fewer is better.


class RaceStats(NamedTuple):
    """How one person did in one finished race."""

    level: int
    pace: float | None  # Mean seconds for a hand. None if the player was told to take their time.
    worth: float  # Mean net points for a hand.
    points: float | None = None  # The same before discards are counted. Older summaries don't have it.


RaceHistory = Sequence[RaceStats]  # One person's, the latest first.


class Matchmaker(Protocol):
    """Chooses strengths and handicaps that make a game close. `histories` are by seat, for people only."""

    def fitted(self, setup: Setup, histories: Mapping[int, RaceHistory]) -> Setup:
        """The set-up, with each of the game's `strengths` that was left at its default chosen to suit these people."""

    def handicapped(self, setup: Setup, histories: Mapping[int, RaceHistory]) -> Setup | None:
        """The set-up with handicaps that should make it even. None if too little is known of someone."""


class Game(ABC, Generic[S]):
    """A game as pure functions over frozen states.

    A seat submits an *intent*. The game turns it into an *action*, which also carries the dice or the time that it
    needs, and is what a record holds. Both are short ASCII strings without spaces.
    """

    name: str
    seats: range  # How many may play.
    usual_seats: int
    options: tuple[Option, ...] = ()
    daily_tries = 0  # How many tries its daily allows. 0 if it has none.
    # Whether it can be played by sending a link after each turn. Its table then draws a `PendingAction`.
    by_link = False
    bots = range(1, LEGEND + 1)  # The strengths of computer player that it has.
    levels: Option | None = None  # The option that makes the game itself easier. Its default is the hardest.
    strengths: tuple[Option, ...] = ()  # The options that set the strength of the computer player "Your match".
    handicaps: tuple[Option, ...] = ()  # Options with a value for each seat: see `Seat.handicap`.
    seating_options: tuple[str, ...] = ()  # The names of the options that affect how many seats there are.

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def start(self, setup: Setup) -> S:
        """Raises BadOption if options and seats don't go together."""

    @abstractmethod
    def legal(self, state: S) -> Iterable[str]: ...

    @abstractmethod
    def apply(self, state: S, action: str) -> S:
        """Raises InvalidAction or IllegalAction."""

    @abstractmethod
    def result(self, state: S) -> Result | None: ...

    @abstractmethod
    def may_act(self, state: S) -> Sequence[int]:
        """The seats that the game is waiting for."""

    @abstractmethod
    def plan(self, state: S, seat: int, strength: int) -> Plan | None:
        """What a computer player of this strength does next, if nothing else happens first."""

    def variant(self, setup: Setup) -> "Game[Any]":
        """The rules that play a set-up: these, unless an option turns the game into one with other states and moves.

        A variant has the game's name and options. A `Match` asks for it, so `match.game` is always the right one.
        """
        return self

    def next_seed(self, setup: Setup) -> str:
        """The seed of the game that is played after this one."""
        return fresh_seed()

    def matchmaker(self) -> Matchmaker:
        """Called only for a game that has `levels`, `strengths` or `handicaps`."""
        raise NotImplementedError

    def action_for(self, state: S, seat: int, intent: str, time: int) -> str:
        """The action that an intent stands for. Raises IllegalAction if the seat may not act."""
        if seat not in self.may_act(state):
            raise IllegalAction(_("The game is over.") if self.result(state) else _("It isn’t your turn."))
        return intent

    def mover(self, state: S, action: str) -> int:
        """The seat that a legal action comes from."""
        return self.may_act(state)[0]

    def is_hint(self, intent: str) -> bool:
        return False

    def is_take_back(self, action: str) -> bool:
        """Whether an action undoes the latest move. Hints don't count as moves."""
        return False

    def seats_for(self, options: Mapping[str, Value]) -> int:
        """How many play with these options, where a query doesn't say."""
        return self.usual_seats

    def reseated(self, options: Mapping[str, Value], count: int, gone: int | None = None) -> dict[str, Value]:
        """The options, adjusted for a game that now has `count` seats. `gone` is a seat that was removed."""
        return dict(options)

    def options_at(self, level: int) -> dict[str, Value]:
        """The other options that go with a level when the app starts it, or when it is chosen in a form."""
        return {}

    def with_option(self, options: Mapping[str, Value], name: str, value: Value) -> dict[str, Value]:
        """The options, after one of them is chosen in a form."""
        new_level = self.levels and name == self.levels.name and value != options.get(name)
        return {**options, name: value, **(self.options_at(int(value)) if new_level else {})}

    def with_clock(self, options: Mapping[str, Value], asked: Mapping[str, str], *, on: bool) -> dict[str, Value]:
        """The options of a new game, given the setting ``clock``. Timing that an address `asked` for comes first."""
        return dict(options)

    def sides(self, setup: Setup) -> Sequence[Sequence[int]]:
        """The seats that win or lose together."""
        return [(seat,) for seat in range(len(setup.seats))]

    def seeded(self, setup: Setup) -> bool:
        """Whether the seed settles all chance, so that someone else can be given the same deal."""
        return True

    def clock(self, state: S) -> int:
        """The time of the last action, in a game that has a clock."""
        return 0

    def files_needed(self, state: S, strength: int = 0) -> Sequence[str]:
        """The package's files that hints and the review need. With a `strength`, those that a computer player needs."""
        return ()

    def facts(self, setup: Setup, actions: Sequence[str], state: S) -> Facts:
        return Facts(len(setup.seats))

    def accuracies(self, setup: Setup, actions: Sequence[str]) -> Sequence[float | None]:
        """For each seat, from 0 to 100, or None if it had no real decision."""
        return [None] * len(setup.seats)

    def abridged(self, setup: Setup, action: str) -> str:
        """An action as it is written in a link, without the dice that the seed determines."""
        return action

    def restored(self, state: S, move: str) -> str:
        """The action that a link's move stands for."""
        return move

    @property
    def daily_title(self) -> str:
        return _("Daily {game}", game=self.title)

    def daily_fields(self, day: str) -> Mapping[str, str]:
        """The query's fields of a date's daily. Its seed begins ``daily-<date>``."""
        return {"seed": f"daily-{day}"}


class RealTimeGame(Game[S]):
    """A game without turns, whose actions carry the time."""

    @abstractmethod
    def under_way(self, state: S) -> bool:
        """Whether the clock should run. It starts again from 0 each time that this turns true."""

    @abstractmethod
    def timed(self, state: S) -> bool:
        """Whether the players see the clock."""

    def unhurried(self, state: S) -> bool:
        """Whether computer players wait for the people, however long those think."""
        return False

    def allowed_in_pause(self, intent: str) -> bool:
        return False

    @abstractmethod
    def busy(self, state: S) -> Sequence[int]:
        """The seats that still have something to play."""

    @abstractmethod
    def moments(self, state: S, seat: int, time: int) -> Iterable[int]:
        """The future times at which a seat's legal moves or countdown change without anyone acting."""
