"""What every table does, whichever game is on it."""

from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from game.table.match import Match
from game.views.common import chrome
from game.views.common.html import Child, Html
from game.views.common.scene import Scene, Viewport
from game.web.device import dom
from game.web.stage.stage import Stage

if TYPE_CHECKING:
    from game.web.app import App

S = TypeVar("S")

DOUBLE_TAP = 450  # Milliseconds in which a second press is taken for part of the first.
_BEFORE_RESULT = 1100  # Long enough to see the roll or the play that ended the game.
_BEFORE_TRIUMPH = 1900


class Sitting(Protocol):
    """A match and whatever keeps it: a saved `Session`, or a lesson that is kept nowhere."""

    id: str
    match: Match[Any]
    resumed: bool
    rematch_label: str

    @property
    def label(self) -> str: ...
    @property
    def coaching(self) -> bool: ...
    @property
    def clock(self) -> int: ...
    def play(self, action: str) -> None: ...
    def save_clock(self, ms: int, running: bool) -> None: ...
    async def finish(self) -> Html: ...
    async def act(self, name: str) -> None: ...
    async def rematch(self) -> None: ...
    async def abandon(self) -> None: ...
    def close(self) -> None: ...


class Table(Generic[S]):
    """`guide` is "lesson" on a practice table, "tips" in someone's first real game, and otherwise empty."""

    stage: Stage

    def __init__(self, app: "App", sitting: Sitting, guide: str) -> None:
        self.app = app
        self.sitting = sitting
        self.guide = guide
        self.match: Match[S] = sitting.match
        self.seats = self.match.setup.seats
        self.closed = False
        self.result_due = False  # It was held back by another dialog.

    @property
    def state(self) -> S:
        return self.match.state

    def open(self, host: dom.Element) -> None:
        self.stage = Stage(self.app, host, self.scene, self.press, self.drag)
        self.begin()
        if self.match.result:
            self.app.spawn(self.show_result())

    def close(self) -> None:
        self.interrupt()
        self.closed = True
        if hasattr(self, "stage"):
            self.stage.close()
        self.sitting.close()

    def refresh(self) -> None:
        self.stage.refresh()
        self.stage.draw()

    def press(self, command: str) -> object:
        """A button of the table was pressed, or its key."""
        if command in ("menu", "rules", "keys"):
            from game.web.tables import menu

            return menu.OPENERS[command](self)
        if command == "result":
            return self.show_result()
        if command == "read":
            self.app.announce(self.reading())
            return None
        return self.command(command)

    def end(self) -> None:
        """The game has just ended: mark the moment, and then bring the result."""
        result = self.match.result
        if result is None:
            return
        alone = len(self.seats) == 1
        won = any(not self.seats[seat].is_bot for seat in result.winners)
        finished_solo = alone and self.match.game.name == "twelve" and result.scores[0] > 0
        self.app.sound("jackpot" if won and alone else "win" if won or finished_solo else "lose")
        if won or finished_solo:
            self.stage.throw(chrome.confetti(self.stage.viewport, 44 if won and alone else 26))
        wait = _BEFORE_TRIUMPH if won and dom.lively() else _BEFORE_RESULT
        self.app.timers.after("result", wait, self.show_result)

    async def show_result(self) -> None:
        from game.web.tables.result import show_result

        self.app.timers.cancel("result")
        await show_result(self)

    def stop_guiding(self) -> None:
        self.app.storage.set(f"guided:{self.match.game.name}", "yes")
        if self.guide == "lesson":
            self.app.go(f"#/{self.match.game.name}")
        self.guide = ""

    # What each game's table supplies

    def scene(self, viewport: Viewport) -> Scene:
        raise NotImplementedError

    def begin(self) -> None:
        """The table is on screen."""
        raise NotImplementedError

    def command(self, command: str) -> object:
        raise NotImplementedError

    def drag(self, start: str, end: str) -> None:
        """One control was dragged onto another."""

    def key_command(self, code: str) -> str:
        """The command that a key stands for, or ""."""
        raise NotImplementedError

    def interrupt(self) -> None:
        """Nobody is watching: stop all that happens by itself."""
        raise NotImplementedError

    def carry_on(self) -> None:
        raise NotImplementedError

    def reading(self) -> str:
        """The whole table in words."""
        raise NotImplementedError

    def key_sheet(self) -> Html:
        raise NotImplementedError

    def menu_extras(self) -> Child:
        """Further buttons for the menu. Each closes it with a command."""
        return None

    def outcome(self) -> tuple[str, Html]:
        """The result's headline and its body."""
        raise NotImplementedError
