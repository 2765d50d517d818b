"""What every page is."""

from collections.abc import Mapping

from game import routes
from game.core.address import Route
from game.views.markup.html import Child
from game.views.scenes.scene import Scene, Viewport
from game.views.shell.inputs import Input, Key
from game.views.shell.shell import Shell


class Page:
    """A page opens on a route, gives its markup and perhaps a scene, and takes presses. It knows no browser.

    In its markup, a click on ``data-do="x"`` calls ``do_x(input)``, which may be async. So do a change of
    ``data-change="x"``, typing in ``data-input="x"``, and Enter in ``data-enter="x"``. The page is then drawn again.
    A `TableError` from one of those is shown to the player. One from `open` is shown on the front page.
    """

    title = ""

    def __init__(self, shell: Shell, route: Route) -> None:
        self.shell = shell
        self.data = shell.data
        self.route = route
        self.pattern = routes.find(route)
        self.arguments = self.pattern.arguments(route)
        self.closed = False  # The player has left. Check it after a wait, before acting on the screen.

    async def open(self) -> None:
        """Load what `markup` needs, or send the player on with `shell.go`. It is cancelled if they leave meanwhile."""

    def opened(self) -> None:
        """The page has been drawn for the first time."""

    def close(self) -> None:
        """The player is leaving, perhaps before `open` has finished. The shell cancels timers and closes dialogs."""

    # What it shows

    def markup(self) -> Child:
        """The whole page. Only what differs from the last is changed, so controls keep their focus and their typing."""
        return None

    def regions(self) -> Mapping[str, Child]:
        """Markup by the id of its element. Most pages have one region; the front page fills several in index.html.

        A costly part of a page can be a region too. Mark its element ``data-live``, and list it after the page.
        """
        return {"screen": self.markup()}

    def scene(self, viewport: Viewport) -> Scene:
        """What is drawn on the `widgets.stage` in the markup, if it has one."""
        raise NotImplementedError

    @property
    def fills_window(self) -> bool:
        """Whether it fits the window exactly, and so does not scroll."""
        return False

    @property
    def keeps_awake(self) -> bool:
        """Whether the screen should be kept from locking."""
        return False

    def full_app_address(self) -> str | None:
        """Where an embed's “Open the full app” should lead, if not to this page's own address."""
        return None

    # What the player does

    def press(self, command: str) -> object:
        """A button of the scene, a key or a `command_button` was pressed. This may return a coroutine."""
        return None

    def drag(self, command: str, onto: str) -> object:
        """One button of the scene was dragged onto another."""
        return None

    def key_command(self, key: Key) -> str:
        """The command that a key stands for, or ""."""
        return ""

    def repeats(self, command: str) -> bool:
        """Whether holding a key down presses this command again and again."""
        return False

    def do_press(self, button: Input) -> object:
        return self.press(button.data("press"))

    # What happens around it, once it has opened

    def interrupt(self) -> None:
        """The tab was hidden, or a dialog now covers the page."""

    def carry_on(self) -> None:
        """The tab is visible again, and no dialog covers the page."""

    def players_changed(self) -> object:
        """Another tab has changed the profiles, or who is playing. This may be async."""
        return None

    def stored_elsewhere(self, key: str) -> object:
        """Another tab has written any other key of the store. Call `shell.draw` if it matters. This may be async."""
        return None
