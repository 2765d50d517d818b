"""One position to solve, with its answer hidden. `PuzzlePage` shows it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from game.core.messages import _, sentences
from game.play.puzzle_run import Verdict
from game.views.markup.html import Child, Html
from game.views.markup.remarks import Remark
from game.views.scenes.scene import Scene, Viewport

Status = Literal["open", "wrong", "solved", "shown"]


class Puzzle(ABC):
    """Presses return what to tell a screen reader. `on_verdict` is called for each answer, hint or giving up."""

    kind = ""  # For the style sheet.
    key_layout: Mapping[str, str] = {}
    from_link = False  # It came from a link, so it may be a position that no game would deal.
    timed = False  # A clock is running, so there is no time to teach.

    def __init__(self, task: Remark) -> None:
        self.said = self.task = task
        self.status: Status = "open"
        self.hints = 0
        self.has_better = False  # The last answer was right, and the player may look for a better one.
        self._seeks_better = False
        self.on_verdict: Callable[[Verdict], object] = lambda _verdict: None

    @property
    @abstractmethod
    def fields(self) -> dict[str, str]: ...

    @property
    def files(self) -> Sequence[str]:
        """What must be fetched before it is played."""
        return ()

    @abstractmethod
    def scene(self, viewport: Viewport) -> Scene: ...

    @abstractmethod
    def describe(self) -> str:
        """The position in words."""

    @abstractmethod
    def key_command(self, code: str) -> str: ...

    @abstractmethod
    def key_sheet(self) -> Html: ...

    @abstractmethod
    def _press(self, command: str, onto: str) -> str: ...

    @abstractmethod
    def _clear(self) -> None:
        """Put back whatever is picked."""

    @abstractmethod
    def _hint(self) -> Remark:
        """The hint to show. It gives more away as `hints` grows."""

    @abstractmethod
    def _answer(self) -> Remark:
        """Show the answer in the scene, and return the reason for it."""

    def one_line(self) -> Child:
        """The position in one line of a list."""
        return self.describe()

    def best_answer(self) -> Child:
        """The answer in one line, for a list of a Sprint's missed hands."""
        return None

    def details(self) -> Child:
        """What follows the remark, once the answer is known."""
        return None

    @property
    def is_over(self) -> bool:
        return self.status in ("solved", "shown")

    @property
    def takes_enter(self) -> bool:
        """Whether something that was typed waits for Enter."""
        return False

    @property
    def points_the_way(self) -> bool:
        """Whether the scene shows what to tap next, so that no button should ask to be pressed."""
        return False

    @property
    def may_go_on(self) -> bool:
        return self.is_over or self._seeks_better

    def press(self, command: str, onto: str = "") -> str:
        """A piece was pressed, or dragged `onto` another."""
        return "" if self.is_over else self._press(command, onto or command)

    def _judge(self, said: Remark, verdict: Verdict) -> str:
        self.said = said
        self.status = "solved" if verdict.right else "wrong"
        self.on_verdict(verdict)
        return str(said)

    def hint(self) -> str:
        if self.is_over:
            return ""
        self.hints += 1
        self._clear()
        self.said = self._hint()
        self.status = "open"
        self.on_verdict(Verdict("helped"))
        return str(self.said)

    def show_answer(self) -> str:
        if self.is_over:
            return ""
        self.has_better = False
        self.said = self._answer()
        self.status = "shown"
        self.on_verdict(Verdict("helped"))
        return str(self.said)

    def seek_better(self) -> str:
        """Open the puzzle again. The player has answered it, and may still go on at any time."""
        if not (self.is_over and self.has_better):
            return ""
        self.try_again()
        self._seeks_better = True
        self.said = self.task._replace(headline=_("Can you make a bigger total?"))
        return sentences(self.describe(), str(self.said))

    def try_again(self) -> str:
        if self.is_over:
            self.hints = 0
            self._seeks_better = False
        self._clear()
        self.said = self._hint() if self.hints else self.task
        self.status = "open"
        return sentences(self.describe(), str(self.said))
