"""A table shows one game being played: it turns commands into its master's intents, and moves into words and sounds."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.match import Match
from game.core.protocol import Result
from game.play.master import Master, Move
from game.views.markup.html import Child, Html
from game.views.scenes import chrome
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.screen import Stage
from game.views.shell.shell import Shell

if TYPE_CHECKING:
    from game.play.introduction import Introduction
    from game.play.real_time import RealTimeMaster

S = TypeVar("S")


class Invitation(NamedTuple):
    """How a game that came in a link is introduced, by a table whose clock would otherwise start at once."""

    sender: str  # "" if they gave no name.
    counts: bool  # Otherwise this try is practice.
    theirs: "Match[Any] | None" = None  # The game in the link.


class PendingAction(NamedTuple):
    """What a table offers in place of its own buttons, while there is no move to make on this device."""

    line: str  # In place of the prompt, unless it is "".
    buttons: tuple[tuple[str, str], ...]  # Each command with its words. The main key presses the first.
    urged: bool = True  # The game can't go on until this is done, so its button stands out.


class TableMode(Protocol):
    """What a table reads of its game's mode. `game.views.pages.mode` has the rest."""

    invitation: Invitation | None
    introduction: "Introduction | None"
    starts_at_once: bool

    @property
    def label(self) -> str: ...

    @property
    def briefing(self) -> str: ...

    @property
    def instruction(self) -> str: ...

    @property
    def may_skip(self) -> bool: ...

    def pending_action(self) -> PendingAction | None: ...


class Button(NamedTuple):
    """What the guard against second taps needs to know about a command's button."""

    player: str = ""  # Whose button it is, where two people share the screen.
    changing: str = ""  # A name for its place, if a move changes what the button there means.


class Outcome(NamedTuple):
    headline: str
    body: Child
    wide: bool = False
    caption: str = ""  # Under the final scores: what they count, or what settled the game.


class Table(ABC, Generic[S]):
    """`stage` is set before `begin` is called. The page draws it after each command and each move."""

    stage: Stage
    timed_master: "RealTimeMaster[S] | None" = None  # The same as `master`, in a game that has a clock.
    style = ""  # A class for the style sheet.

    def __init__(self, shell: Shell, master: Master[S], mode: TableMode) -> None:
        self.shell = shell
        self.master = master
        self.active = master.active
        self.match = master.match
        self.seats = master.seats
        self.mode = mode
        self.closed = False
        master.listeners.append(self.moved)
        master.on_refusal = self.refused

    @property
    def state(self) -> S:
        return self.match.state

    @abstractmethod
    def scene(self, viewport: Viewport) -> Scene: ...

    @abstractmethod
    def command(self, command: str) -> object:
        """One of the scene's buttons was pressed, or its key. It may return a coroutine, to be spawned."""

    @abstractmethod
    def moved(self, move: Move[S]) -> None:
        """Anyone's move has been made."""

    @abstractmethod
    def describe(self) -> str:
        """The whole table in words."""

    @abstractmethod
    def outcome(self, result: Result) -> Outcome: ...

    def begin(self) -> None:
        """The table is on screen."""
        if self.shell.attended:
            self.master.carry_on()

    def refused(self, seat: int, reason: str) -> None:
        """The host has refused a move that this device sent."""
        self.shell.notify(reason)

    def button_of(self, command: str) -> Button:
        return Button()

    def dragged(self, start: str, end: str) -> str:
        """The command for one control dragged onto another, or ""."""
        return ""

    def key_command(self, code: str) -> str:
        """The command that a key stands for, or ""."""
        return ""

    def key_sheet(self) -> Html | None:
        return None

    def rules(self, usual: Child) -> Child:
        """The rules of the game on this table, given those of the `usual` game."""
        return usual

    def menu_extras(self) -> Child:
        """Further buttons for the menu. Each closes it with a command."""
        return None

    def instruction(self) -> str:
        """What the table now says, to be read aloud."""
        return chrome.lines_of(self.scene(self.stage.viewport)) or self.describe()

    def praise(self) -> str:
        """What the people here did well in a finished game. A game that has praise is celebrated, whoever won."""
        return ""

    def is_triumph(self, result: Result) -> bool:
        return any(self.seats[seat].is_here for seat in result.winners)
